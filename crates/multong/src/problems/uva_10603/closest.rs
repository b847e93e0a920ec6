//! The amount that comes closest to d, and the cheapest way to it.

use crate::failure::{Failure, Result};
use crate::text::text;
use multong_core::Budget;
use multong_core::jugs::{Amounts, Cost, Error, Goal, Plan, Puzzle};

/// More amounts than a search within the budget has room for.
const MOST_SCANNED: usize = 100_000_000;

pub struct Closest {
    pub test: [u64; 4],
    pub amount: u64,
    pub poured: u128,
}

pub fn puzzle([a, b, c, _]: [u64; 4]) -> Puzzle {
    let puzzle = Puzzle::closed(&[a, b, c]).and_then(|puzzle| puzzle.starting_at(&[0, 0, c]));
    puzzle.expect("the fields keep to the library's limits")
}

/// The cheapest way to an `amount` that can be reached.
pub fn cheapest(puzzle: &Puzzle, amount: u64) -> Result<Plan> {
    let plan = puzzle.plan(&Goal::Measure(amount), Cost::Water, Budget::default());
    Ok(plan.map_err(too_large)?.expect("the amount can be reached"))
}

impl Closest {
    pub fn find(test: [u64; 4]) -> Result<Self> {
        let amount = closest_amount(test)?;
        Ok(Self { test, amount, poured: cheapest(&puzzle(test), amount)?.poured() })
    }
}

fn closest_amount(test @ [a, b, c, d]: [u64; 4]) -> Result<u64> {
    let (puzzle, most) = (puzzle(test), d.min(c));
    if puzzle.plan(&Goal::Measure(most), Cost::Moves, Budget::default()).map_err(too_large)?.is_ok()
    {
        return Ok(most);
    }
    let mut closest = 0;
    for jug in 0..3 {
        let amounts = puzzle.amounts(jug, None, Budget::default()).map_err(too_large)?;
        let found =
            if a + b <= c { among_evenly_spaced(&amounts, most) } else { scan(&amounts, most)? };
        closest = closest.max(found.unwrap_or(0));
    }
    Ok(closest)
}

/// With water enough to fill A and B, each jug's amounts are gcd(a, b) apart.
fn among_evenly_spaced(amounts: &Amounts, most: u64) -> Option<u64> {
    let mut ascending = amounts.iter();
    let least = ascending.next()?;
    let gap = ascending.next()? - least;
    Some(least + (most.checked_sub(least)? / gap).min(amounts.count() - 1) * gap)
}

fn scan(amounts: &Amounts, most: u64) -> Result<Option<u64>> {
    match amounts
        .iter()
        .take_while(|&amount| amount <= most)
        .take(MOST_SCANNED + 1)
        .enumerate()
        .last()
    {
        Some((MOST_SCANNED, _)) => Err(Failure::limit(text!(
            "d cannot be reached, and the amounts below it are past the limit of 10^8",
            "d는 만들 수 없고, 그보다 작은 양은 한도인 10^8가지를 넘습니다"
        ))),
        last => Ok(last.map(|(_, amount)| amount)),
    }
}

fn too_large(error: Error) -> Failure {
    let Error::OverBudget(over) = error else {
        unreachable!("the question fits the puzzle: {error}")
    };
    Failure::from(over).help(text!(
        "jugs with a + b ≤ c need no search, at any size",
        "a + b ≤ c이면 크기와 상관없이 탐색 없이 풉니다"
    ))
}
