//! The plain searches that a learner would write, against which the fast methods are tested.

use rustc_hash::FxHashSet;

use super::error::{Error, check_capacities};

/// What jug C can hold while jug A is empty, ascending, by breadth-first search from a full C.
///
/// Takes O(a + b) time and memory, with no budget: for large jugs use
/// [`ThreeJugs`](super::ThreeJugs).
///
/// # Errors
/// If a capacity is 0 or above [`MAX_CAPACITY`](super::MAX_CAPACITY).
///
/// ```
/// assert_eq!(multong_core::jugs::textbook::amounts(8, 9, 10), Ok(vec![1, 2, 8, 9, 10]));
/// ```
pub fn amounts(a: u64, b: u64, c: u64) -> Result<Vec<u64>, Error> {
    let capacities = [a, b, c];
    check_capacities(&capacities)?;
    let mut queue = vec![[0, 0, c]];
    // The total is constant, so two numbers name a state.
    let mut seen = FxHashSet::from_iter([(0, 0)]);
    let mut next = 0;
    while let Some(&state) = queue.get(next) {
        next += 1;
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let amount = state[from].min(capacities[to] - state[to]);
            let mut after = state;
            after[from] -= amount;
            after[to] += amount;
            if amount > 0 && seen.insert((after[0], after[1])) {
                queue.push(after);
            }
        }
    }
    let mut amounts: Vec<u64> = queue.iter().filter(|s| s[0] == 0).map(|s| s[2]).collect();
    amounts.sort_unstable();
    Ok(amounts)
}
