//! Finds every state, in no particular order and with no record of the way there.

use super::meter::Meter;
use super::packing::{Code, Packing};
use super::seen::Seen;
use crate::OverBudget;

pub(super) fn states<const W: usize>(
    packing: &Packing<'_, W>,
    meter: &mut Meter<'_>,
) -> Result<Seen<W>, OverBudget> {
    let mut seen = Seen::new(packing.codes);
    let (mut frontier, mut next) = (Vec::new(), Vec::new());
    let start = packing.encode(&packing.space.start);
    seen.insert(start, meter)?;
    meter.push(&mut frontier, start)?;
    while !frontier.is_empty() {
        for code in frontier.drain(..) {
            meter.count(1);
            packing.successors(code, |after, _| {
                if seen.insert(after, meter)? { meter.push(&mut next, after) } else { Ok(()) }
            })?;
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    meter.free(frontier);
    meter.free(next);
    Ok(seen)
}

/// What `jug` holds in the states where `while_empty` is empty, ascending.
pub(super) fn amounts<const W: usize>(
    packing: &Packing<'_, W>,
    jug: usize,
    while_empty: Option<usize>,
    meter: &mut Meter<'_>,
) -> Result<Vec<u64>, OverBudget> {
    let mut listed = Seen::new(Some(packing.space.capacities[jug] + 1));
    let mut amounts = Vec::new();
    for point in states(packing, meter)?.iter().map(|code| packing.decode(code)) {
        let counts = while_empty.is_none_or(|empty| point[empty] == 0);
        if counts && listed.insert(Code([point[jug]]), meter)? {
            meter.push(&mut amounts, point[jug])?;
        }
    }
    amounts.sort_unstable();
    Ok(amounts)
}
