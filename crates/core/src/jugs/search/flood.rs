//! Finds every state, in no particular order and with no record of the way there.

use super::facets::Facets;
use super::meter::Meter;
use super::packing::{Code, Packing};
use super::rows::RowFlood;
use super::seen::Seen;
use crate::OverBudget;
use crate::jugs::space::Point;

/// The facets are worth setting up once there is a state for every so many of their words.
const WORDS_PER_STATE: u64 = 16;

pub(super) enum States<const W: usize> {
    Codes(Seen<W>),
    Rows(Box<RowFlood>),
}

/// Starts one state at a time, and starts again by rows if the states prove to be many.
pub(super) fn states<const W: usize>(
    packing: &Packing<'_, W>,
    meter: &mut Meter<'_>,
) -> Result<States<W>, OverBudget> {
    let facets = Facets::new(packing)
        .filter(|it| it.has_long_rows() && meter.could_hold(RowFlood::bytes(it)));
    let limit = facets.as_ref().map_or(u64::MAX, |facets| facets.words() / WORDS_PER_STATE);
    let seen = one_by_one(packing, limit, meter);
    match facets {
        Some(facets) if seen.is_err() || meter.states() > limit => {
            drop(seen);
            meter.release_all();
            Ok(States::Rows(Box::new(RowFlood::run(facets, packing.space, meter)?)))
        }
        _ => seen.map(States::Codes),
    }
}

/// Stops short once it has more than `limit` states.
fn one_by_one<const W: usize>(
    packing: &Packing<'_, W>,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Result<Seen<W>, OverBudget> {
    let mut seen = Seen::new(packing.codes);
    let (mut frontier, mut next) = (Vec::new(), Vec::new());
    let mut add = |code, list: &mut Vec<Code<W>>, meter: &mut Meter<'_>| {
        if seen.insert(code, meter)? {
            meter.count();
            meter.push(list, code)?;
        }
        Ok(())
    };
    add(packing.encode(&packing.space.start), &mut frontier, meter)?;
    while !frontier.is_empty() {
        for code in frontier.drain(..) {
            if meter.states() > limit {
                return Ok(seen);
            }
            packing.successors(code, |after, _| add(after, &mut next, meter))?;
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
    let states = states(packing, meter)?;
    let mut listed = Seen::new(Some(packing.space.capacities[jug] + 1));
    let mut amounts = Vec::new();
    let mut list = |point: Point| {
        let counts = while_empty.is_none_or(|empty| point[empty] == 0);
        if counts && listed.insert(Code([point[jug]]), meter)? {
            meter.push(&mut amounts, point[jug])?;
        }
        Ok(())
    };
    match states {
        States::Codes(seen) => seen.iter().try_for_each(|code| list(packing.decode(code)))?,
        States::Rows(rows) => list(packing.space.start).and_then(|()| rows.try_for_each(list))?,
    }
    amounts.sort_unstable();
    Ok(amounts)
}
