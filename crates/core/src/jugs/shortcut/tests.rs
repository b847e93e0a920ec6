//! Every start and every target, against a search on a grid. Going through `Puzzle` would fold each
//! polygon again for each target, and take hours.

use super::{Course, Shortcut, Triple};
use crate::jugs::space::{Point, Space, Target};
use crate::jugs::{Cost, Puzzle};

const LARGEST: usize = 25;
/// Past this the sweep asks for courses, of which routes are made, and keeps the way to each state.
const LARGEST_ROUTED: u64 = 15;
const POURS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

type Price = (u128, u128);

/// Something for each state, which is allocated once for all starts.
struct Grid<T> {
    /// By the amounts in the first two jugs.
    places: [[Option<u16>; LARGEST + 1]; LARGEST + 1],
    entries: Vec<(Triple, T)>,
}

impl<T> Grid<T> {
    fn new() -> Self {
        Self { places: [[None; _]; _], entries: Vec::new() }
    }

    fn clear(&mut self) {
        self.entries
            .drain(..)
            .for_each(|([a, b, _], _)| self.places[a as usize][b as usize] = None);
    }

    fn entry(&mut self, point: &Triple, make: impl FnOnce() -> T) -> &mut T {
        let place = self.places[point[0] as usize][point[1] as usize].get_or_insert_with(|| {
            self.entries.push((*point, make()));
            self.entries.len() as u16 - 1
        });
        &mut self.entries[usize::from(*place)].1
    }
}

struct Sweep {
    /// Each state that can be reached, with the price of the best way there.
    found: Grid<Price>,
    queue: Vec<(Triple, u64, u64)>,
    /// Each state is the end of several targets.
    rounds: Grid<Option<Course>>,
}

impl Sweep {
    fn search(&mut self, space: &Space, cost: Cost) {
        let (Self { found, queue, .. }, [a, b, c, ..]) = (self, space.start);
        found.clear();
        found.entry(&[a, b, c], || (0, 0));
        queue.clear();
        queue.push(([a, b, c], 0, 0));
        let mut next = 0;
        while let Some(&(point, moves, poured)) = queue.get(next) {
            next += 1;
            for pour in POURS {
                let mut after = point;
                let poured = poured + space.pour(&mut after, pour);
                let (price, best) =
                    (cost.rank(moves + 1, poured.into()), found.entry(&after, || (u128::MAX, 0)));
                if price < *best {
                    *best = price;
                    queue.push((after, moves + 1, poured));
                }
            }
        }
    }

    fn compare(&mut self, space: &Space) {
        let Some(shortcut) = Shortcut::new(space, 0) else {
            self.search(space, Cost::Moves);
            return assert_eq!(self.found.entries.len(), 1, "{space:?}");
        };
        let states = shortcut.count_states();
        for cost in [Cost::Moves, Cost::Water] {
            self.search(space, cost);
            self.rounds.clear();
            let found = &self.found.entries;
            let mut price = |target| {
                if space.capacities.iter().all(|&capacity| capacity <= LARGEST_ROUTED) {
                    return shortcut.route(&target, cost).map(|it| cost.rank(it.moves, it.poured));
                }
                let round_to =
                    |end: &Triple| *self.rounds.entry(end, || shortcut.course_round_to(end, cost));
                shortcut.course(&target, cost, round_to).map(|course| course.price(cost))
            };
            for jug in 0..3 {
                let best = &mut [None; LARGEST + 1][..=space.capacities[jug] as usize];
                for &(point, price) in found {
                    let best = &mut best[point[jug] as usize];
                    *best = Some(best.map_or(price, |other| price.min(other)));
                }
                for (amount, &best) in (0..).zip(&*best) {
                    let target = Target::Amount { jugs: jug..jug + 1, amount };
                    assert_eq!(price(target), best, "{space:?} {cost:?} {amount} in {jug}");
                }
                if (jug, cost) == (0, Cost::Moves) {
                    let list = shortcut.amounts(space.bounds(0, None));
                    let plain = (0..).zip(best).filter_map(|(amount, best)| best.and(Some(amount)));
                    assert!((0..list.count()).map(|index| list.get(index)).eq(plain), "{space:?}");
                }
            }
            for &(state, best) in found {
                let mut point = Point::default();
                point[..3].copy_from_slice(&state);
                assert_eq!(price(Target::Point(point)), Some(best), "{space:?} {cost:?} {state:?}");
            }
            // Plans and counts start from the same cycles, so no other state has a plan.
            assert_eq!(states, found.len() as u64, "{space:?}");
        }
    }
}

/// The capacities come in one of their orders, which varies with their sum.
fn compare_up_to(limit: u64) {
    let mut sweep = Sweep { found: Grid::new(), queue: Vec::new(), rounds: Grid::new() };
    for c in 1..=limit {
        for (a, b) in (1..=c).flat_map(|b| (1..=b).map(move |a| (a, b))) {
            let mut sizes = if (a + b + c) % 2 == 0 { [a, b, c] } else { [b, a, c] };
            sizes.rotate_left(((a + b + c) % 3) as usize);
            let puzzle = Puzzle::closed(&sizes).unwrap();
            for (x, y) in (0..=sizes[0]).flat_map(|x| (0..=sizes[1]).map(move |y| (x, y))) {
                for z in 0..=sizes[2] {
                    sweep.compare(&Space::new(&puzzle.starting_at(&[x, y, z]).unwrap()));
                }
            }
        }
    }
}

#[test]
fn three_closed_jugs_to_8_from_every_start() {
    compare_up_to(8);
}

#[test]
#[ignore = "8,000,000 starts: run it with --release"]
fn whole_domain_of_three_closed_jugs_to_25_from_every_start() {
    compare_up_to(LARGEST as u64);
}
