//! Edits that mend most failures at the price of some inputs that passed. A second edit may win
//! those back. Without one, the line is named only where no other line does as well.

use super::loom;
use super::rig::Rig;
use super::round::{MOST_PARTIALS, Partial, Round};
use super::specimens::{Specimen, Specimens};
use crate::check::causes::{Cause, Flaw};
use crate::problem::interleave;
use multong_edits::{Edit, Kind};
use std::collections::BTreeMap;

/// How many edits are weighed, and on how many inputs of each sort.
const WEIGHED: (usize, usize) = (300, 10);
/// How many of each sort a second round starts from.
const HANDED_ON: usize = 60;
/// A line is named for a trade that is worth this, and this much more than any on another line.
const TELLING: (f64, f64) = (1.35, 0.05);

#[derive(Default)]
pub struct Trades {
    /// The best first.
    pub partials: Vec<Partial>,
    pub lead: Option<Cause>,
}

struct Trade {
    index: usize,
    line: usize,
    /// Each of how many were tried.
    mended: (usize, usize),
    kept: (usize, usize),
}

impl Trade {
    /// An edit that changed answers at random would come to 1.
    fn worth(&self) -> f64 {
        [self.mended, self.kept].map(|(some, all)| some as f64 / all.max(1) as f64).iter().sum()
    }
}

/// `most` of them, evenly apart.
fn spread(all: &[Specimen], most: usize) -> impl Iterator<Item = &Specimen> + Clone {
    all.iter().step_by((all.len() / most).max(1)).take(most)
}

/// `trades` come best first.
fn lead(trades: &[Trade]) -> Option<Cause> {
    let best @ &Trade { line, mended, kept, .. } = trades.first()?;
    let rival = trades.iter().find(|it| it.line != line);
    let is_ahead = rival.is_none_or(|it| best.worth() >= it.worth() + TELLING.1);
    (is_ahead && best.worth() >= TELLING.0).then(|| Flaw::BestTrade { mended, kept }.at(Some(line)))
}

impl Round<'_> {
    pub fn trades(&self) -> Option<Trades> {
        let mut lines: BTreeMap<usize, Vec<&Edit>> = BTreeMap::new();
        // Another word, or another input, mends every failure of a yes-or-no problem.
        for edit in self.spoilers.iter().filter(|it| it.kind != Kind::Word && !it.is_in_reading) {
            lines.entry(edit.line).or_default().push(edit);
        }
        // The lines take turns, since the time may run out.
        let turns = interleave(lines.into_values().map(Vec::into_iter));
        let mut telling: Vec<&Edit> = turns.take(WEIGHED.0).collect();
        (!telling.is_empty() && !self.is_over()).then_some(())?;
        let (woven, program) = loom::build(self.task, self.source, &mut telling)?;
        let rig = &mut Rig::new(self.task, &program, Some(&woven))?;
        let weigh = |index: usize| {
            let mut count = |all: &[Specimen]| {
                let tried = spread(all, WEIGHED.1);
                (
                    tried.clone().filter(|it| rig.attempt(Some(index), it).is_ok()).count(),
                    tried.count(),
                )
            };
            let mended = Some(count(&self.specimens.failing)).filter(|it| 2 * it.0 >= it.1)?;
            let (line, kept) = (woven.edits[index].line, count(&self.specimens.passing));
            Some(Trade { index, line, mended, kept })
        };
        let indexes = (0..woven.edits.len()).take_while(|_| !self.is_over());
        let mut trades: Vec<Trade> = indexes.filter_map(weigh).collect();
        trades.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
        let partial = |&Trade { index, line, mended, .. }: &Trade| {
            let (edit, left) = (woven.edits[index], self.left_by(rig, index));
            Partial { text: self.source.with(edit), kind: edit.kind, line, mended, left }
        };
        let best = trades.iter().take(MOST_PARTIALS).filter(|it| it.worth() > 1.0);
        let partials = best.take_while(|_| !self.is_over()).map(partial).collect();
        Some(Trades { partials, lead: lead(&trades) })
    }

    fn left_by(&self, rig: &mut Rig, edit: usize) -> Option<Specimens> {
        let Specimens { failing, passing, exposing, .. } = &self.specimens;
        let mut tried =
            Vec::from_iter(interleave([failing, passing].map(|it| spread(it, HANDED_ON))));
        tried.sort_by_key(|it| it.input.size());
        let mut left = Specimens { exposing: exposing.clone(), ..Specimens::default() };
        for specimen in tried {
            match rig.attempt(Some(edit), specimen) {
                Ok(()) => left.passing.push(specimen.clone()),
                Err(output) if left.failing.is_empty() => {
                    left.printed = String::from_utf8_lossy(&output).into_owned();
                    left.failing.push(specimen.clone());
                }
                Err(_) => left.failing.push(specimen.clone()),
            }
        }
        (!left.failing.is_empty()).then_some(left)
    }
}

#[test]
fn a_line_is_named_only_if_no_other_does_as_well() {
    let trade = |&(line, mended, kept): &_| Trade {
        index: 0,
        line,
        mended: (mended, 10),
        kept: (kept, 10),
    };
    for (trades, named) in [
        (&[(3, 9, 8), (3, 9, 7), (5, 9, 6)][..], Some(3)),
        (&[(3, 9, 8), (5, 8, 9)], None),
        (&[(3, 6, 6), (5, 5, 1)], None),
        (&[(3, 10, 4)], Some(3)),
        (&[(3, 10, 0)], None),
        (&[], None),
    ] {
        assert_eq!(lead(&Vec::from_iter(trades.iter().map(trade))).and_then(|it| it.line), named);
    }
}
