//! Five closed jugs by the `pathfinding` crate's breadth-first search, a byte to a jug in a `u64`.
//!
//! `states` counts the states, `farthest` prints one of the farthest, and `a,b,c,d,e` prints the
//! fewest moves to that state.

use pathfinding::prelude::{bfs, bfs_reach};

const CAPACITIES: [u64; 5] = [61, 71, 83, 97, 160];
const START: u64 = 160 << 32;

fn amount(state: u64, jug: usize) -> u64 {
    state >> (8 * jug) & 0xff
}

fn pours(&state: &u64) -> impl Iterator<Item = u64> + use<> {
    let pairs = (0..5).flat_map(|from| (0..5).map(move |to| (from, to)));
    pairs.filter_map(move |(from, to)| {
        let poured = amount(state, from).min(CAPACITIES[to] - amount(state, to));
        (from != to && poured > 0).then(|| state - (poured << (8 * from)) + (poured << (8 * to)))
    })
}

fn main() -> anyhow::Result<()> {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "states" => println!("{}", bfs_reach(START, pours).count()),
        "farthest" => {
            let state = bfs_reach(START, pours).last().unwrap_or(START);
            println!("{}", [0, 1, 2, 3, 4].map(|jug| amount(state, jug).to_string()).join(","));
        }
        goal => {
            let goal = goal.rsplit(',').try_fold(0, |state, amount| {
                amount.parse().map(|amount: u64| state << 8 | amount)
            })?;
            let path =
                bfs(&START, pours, |&state| state == goal).ok_or(anyhow::anyhow!("no plan"))?;
            println!("{}", path.len() - 1);
        }
    }
    Ok(())
}
