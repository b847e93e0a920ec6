//! The fewest moves, by iterative deepening between a lower bound and the direct plan's length.
//!
//! A *state* is the sorted sizes, divided by the gcd at the start. For three groups the bound is
//! usually within a move of the truth, so even sizes near 10^18 take few states.

use rustc_hash::FxHashMap;

use super::bound::lower_bound;
use super::{Move, Plan};
use crate::{Budget, OverBudget};

type State = Box<[u128]>;

/// Bytes that the allocator is assumed to add to each block.
const BLOCK_OVERHEAD: usize = 16;

impl Plan {
    /// A plan for the same groups with the fewest moves. Exponential at worst, so it stops when the
    /// states that it has stored would pass the budget.
    ///
    /// ```
    /// use multong_core::{Budget, stones::Groups};
    /// let plan = Groups::new([1, 1, (3 << 50) - 2])?.plan().unwrap();
    /// assert_eq!(plan.shortest(Budget::default())?.len(), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shortest(&self, budget: Budget<'_>) -> Result<Vec<Move>, OverBudget> {
        let unit = u128::from(self.groups.gcd());
        let sizes: Vec<u128> = self.groups.widened().into_iter().map(|size| size / unit).collect();
        let share = self.groups.total() / unit / sizes.len() as u128;
        let mut start = State::from(&sizes[..]);
        start.sort_unstable();
        let mut search = Search { share, budget, tried: FxHashMap::default(), path: Vec::new() };
        let direct = self.move_count();
        for allowance in lower_bound(&start, share)..direct {
            if search.solves(&start, allowance)? {
                return Ok(name_groups(sizes, unit, &search.path));
            }
        }
        let states = search.tried.len() as u64;
        drop(search);
        budget.check(direct * size_of::<Move>() as u64, states)?;
        let mut moves = Vec::with_capacity(direct as usize);
        moves.extend(self.moves());
        Ok(moves)
    }
}

/// A state on the path, and the move being tried from it, as places in the state.
struct Step {
    state: State,
    smaller: usize,
    larger: usize,
}

impl Step {
    /// Goes on to the next pair of unequal sizes, and gives the state after that move.
    fn advance(&mut self) -> Option<State> {
        let state = &self.state;
        let next_size = |place: usize| state.partition_point(|&size| size <= state[place]);
        self.larger = next_size(self.larger);
        if self.larger == state.len() {
            self.smaller = next_size(self.smaller);
            self.larger = state.get(self.smaller).map(|_| next_size(self.smaller))?;
        }
        let mut next = state.clone();
        *next.get_mut(self.larger)? -= state[self.smaller];
        next[self.smaller] *= 2;
        // The stable sort merges the few runs that two changes leave, in linear time.
        next.sort();
        Some(next)
    }
}

struct Search<'a> {
    share: u128,
    budget: Budget<'a>,
    /// The most moves that each state has been allowed. It failed with them, or is on the path.
    tried: FxHashMap<State, u64>,
    path: Vec<Step>,
}

impl Search<'_> {
    /// Whether `allowance` moves solve an unsolved state. If so, `path` holds them.
    fn solves(&mut self, start: &State, allowance: u64) -> Result<bool, OverBudget> {
        self.enter(start.clone(), allowance)?;
        while let Some(step) = self.path.last_mut() {
            let Some(next) = step.advance() else {
                self.path.pop();
                continue;
            };
            let left = allowance - self.path.len() as u64;
            match lower_bound(&next, self.share) {
                0 => return Ok(true),
                bound if bound <= left => self.enter(next, left)?,
                _ => {}
            }
        }
        Ok(false)
    }

    fn enter(&mut self, state: State, allowance: u64) -> Result<(), OverBudget> {
        match self.tried.get_mut(&state) {
            Some(before) if *before >= allowance => return Ok(()),
            Some(before) => *before = allowance,
            None => {
                let states = self.tried.len() as u64;
                self.budget.check(self.bytes_with_one_more(&state), states)?;
                if states.is_multiple_of(1 << 16) && states > 0 {
                    self.budget.report(states);
                }
                self.tried.insert(state.clone(), allowance);
            }
        }
        self.path.push(Step { state, smaller: 0, larger: 0 });
        Ok(())
    }

    fn bytes_with_one_more(&self, state: &[u128]) -> u64 {
        let blocks = self.tried.len() + self.path.len() + 2;
        // A full table is copied into one of twice the size. It has 8 slots for each 7 entries.
        let tables = if self.tried.len() == self.tried.capacity() { 3 } else { 1 };
        let slots = tables * self.tried.capacity() * 8 / 7;
        blocks as u64 * (size_of_val(state) + BLOCK_OVERHEAD) as u64
            + slots as u64 * (size_of::<(State, u64)>() + 1) as u64
            + (self.path.capacity() * size_of::<Step>()) as u64
    }
}

/// Turns moves between sizes into moves between the groups that have those sizes.
fn name_groups(mut sizes: Vec<u128>, unit: u128, path: &[Step]) -> Vec<Move> {
    let name = |step: &Step| {
        let [from, to] = [step.larger, step.smaller].map(|place| {
            let group = sizes.iter().position(|&size| size == step.state[place]);
            group.expect("a state is the sizes, sorted")
        });
        let amount = sizes[to];
        sizes[from] -= amount;
        sizes[to] += amount;
        Move { from, to, amount: amount * unit }
    };
    path.iter().map(name).collect()
}
