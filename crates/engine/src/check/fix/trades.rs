//! Edits that mend most failures at the price of some inputs that passed. A second edit may win
//! those back. Without one, their line is not named: it is the faulty one only a third of the time.

use super::rig::Rig;
use super::round::{MOST_PARTIALS, Partial, Round};
use super::specimens::{Specimen, Specimens};
use crate::problem::interleave;
use multong_edits::{Edit, Kind, Woven};

/// How many edits are weighed, and on how many inputs of each sort.
const WEIGHED: (usize, usize) = (40, 10);
/// How many of each sort a second round starts from.
const HANDED_ON: usize = 60;

/// `most` of them, evenly apart.
fn spread(all: &[Specimen], most: usize) -> impl Iterator<Item = &Specimen> + Clone {
    all.iter().step_by((all.len() / most).max(1)).take(most)
}

impl Round<'_> {
    /// The best first. `spoilers` are the edits of `woven` that mend the counterexample.
    pub fn best_trades(&self, rig: &mut Rig, woven: &Woven, spoilers: &[usize]) -> Vec<Partial> {
        // Printing the other word mends every failure of a yes-or-no problem, wherever its fault is.
        let telling = spoilers.iter().filter(|&&it| woven.edits[it].kind != Kind::Word);
        let weigh = |&edit: &usize| {
            let mut count = |all: &[Specimen]| {
                let tried = spread(all, WEIGHED.1);
                (
                    tried.clone().filter(|it| rig.attempt(Some(edit), it).is_ok()).count(),
                    tried.count(),
                )
            };
            let mended = Some(count(&self.specimens.failing)).filter(|it| 2 * it.0 >= it.1)?;
            let shares =
                [mended, count(&self.specimens.passing)].map(|it| it.0 as f64 / it.1 as f64);
            // An edit that changed answers at random would come to 1.
            Some((shares[0] + shares[1], edit, mended)).filter(|it| it.0 > 1.0)
        };
        let mut trades: Vec<_> =
            telling.take(WEIGHED.0).take_while(|_| !self.is_over()).filter_map(weigh).collect();
        trades.sort_by(|a, b| b.0.total_cmp(&a.0));
        let partial = |(_, index, mended): (f64, usize, _)| {
            let edit @ &Edit { kind, line, .. } = woven.edits[index];
            let left = (!self.is_over()).then(|| self.left_by(rig, index)).flatten();
            Partial { text: self.source.with(edit), kind, line, mended, spoils: true, left }
        };
        trades.into_iter().take(MOST_PARTIALS).map(partial).collect()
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
