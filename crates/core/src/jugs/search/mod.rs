//! Searches over packed states, inside a memory budget.

mod cheapest;
mod facets;
mod flood;
mod meter;
mod packing;
mod parents;
mod rows;
mod seen;
mod shortest;

use super::Cost;
use super::route::Route;
use super::space::{Space, Target};
use crate::{Budget, OverBudget};
use meter::Meter;
use packing::Packing;

/// Evaluates `$search` with the narrowest of four packings that holds the space's states.
macro_rules! packed {
    ($space:expr, |$packing:ident| $search:expr) => {
        if let Some($packing) = &Packing::<1>::new($space) {
            $search
        } else if let Some($packing) = &Packing::<2>::new($space) {
            $search
        } else if let Some($packing) = &Packing::<4>::new($space) {
            $search
        } else {
            let widest = Packing::<{ super::MAX_JUGS }>::new($space);
            let $packing = &widest.expect("a word for each jug is enough");
            $search
        }
    };
}

pub(super) fn route(
    space: &Space,
    target: &Target,
    cost: Cost,
    budget: Budget<'_>,
) -> Result<Option<Route>, OverBudget> {
    let meter = &mut Meter::new(budget);
    packed!(space, |packing| match cost {
        Cost::Moves => shortest::route(packing, target, meter),
        Cost::Water => cheapest::route(packing, target, meter),
    })
}

pub(super) fn count_states(space: &Space, budget: Budget<'_>) -> Result<u64, OverBudget> {
    let meter = &mut Meter::new(budget);
    packed!(space, |packing| flood::count_states(packing, meter))
}

/// What `jug` can hold, ascending. It stops once it has found `most` amounts.
pub(super) fn amounts(
    space: &Space,
    jug: usize,
    while_empty: Option<usize>,
    most: u64,
    budget: Budget<'_>,
) -> Result<Vec<u64>, OverBudget> {
    let meter = &mut Meter::new(budget);
    packed!(space, |packing| flood::amounts(packing, jug, while_empty, most, meter))
}
