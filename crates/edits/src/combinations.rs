//! Two edits as one, where neither helps alone: the same slip twice, or two slips on one line.

use crate::edit::{Site, Splice};
use crate::{Dialect, Edit, Source};
use std::collections::BTreeMap;

/// So many of a line's edits are paired, and of the lines' pairs so many are kept.
const A_LINE: usize = 45;
const MOST_PAIRS: usize = 8000;
/// The same slip is sought in so many places.
const MOST_PLACES: usize = 8;
/// Weights are per thousand, but one slip makes a second beside it likelier.
const ONE_IN: f64 = 150.0;
const SAME_SLIP: f64 = 0.25;

impl Source {
    /// `edits` come likeliest first. The `larger` ones are only made twice, and not paired.
    pub(crate) fn combinations(&self, edits: &[Edit], larger: &[Edit]) -> Vec<Edit> {
        let mut lines: BTreeMap<usize, Vec<&Edit>> = BTreeMap::new();
        let mut slips: BTreeMap<(&str, &str, Option<usize>), Vec<&Edit>> = BTreeMap::new();
        let all = edits.iter().map(|it| (it, true)).chain(larger.iter().map(|it| (it, false)));
        for (edit, is_small) in all.filter(|it| !it.0.needs_its_own_build()) {
            if is_small {
                lines.entry(edit.line).or_default().push(edit);
            }
            if let [(place, new)] = &edit.splices[..] {
                let line = (!is_small).then_some(edit.line);
                slips.entry((&self.text[place.clone()], new, line)).or_default().push(edit);
            }
        }
        let mut found = Vec::new();
        for mut alike in lines.into_values() {
            alike.truncate(A_LINE);
            let joined = |[a, b]: [&Edit; 2]| self.joined(&[a, b], a.weight * b.weight / ONE_IN);
            found.extend(pairs(&alike).filter_map(joined));
        }
        for mut alike in slips.into_values().filter(|it| it.len() > 1) {
            alike.truncate(MOST_PLACES);
            let joined = |some: &[&Edit]| {
                let apart = some[0].line.abs_diff(some[some.len() - 1].line) as f64;
                self.joined(some, some[some.len() - 1].weight * SAME_SLIP / (1.0 + apart).sqrt())
            };
            found.extend(pairs(&alike).filter_map(|pair| joined(&pair)));
            found.extend(joined(&alike));
        }
        found.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        found.truncate(MOST_PAIRS);
        found
    }

    /// `None` if they overlap, or a woven program could not make them together.
    fn joined(&self, edits: &[&Edit], weight: f64) -> Option<Edit> {
        let mut splices: Vec<Splice> = edits.iter().flat_map(|it| it.splices.clone()).collect();
        splices.sort_by_key(|(place, _)| place.start);
        let are_apart = splices.windows(2).all(|it| it[0].0.end < it[1].0.start);
        let first = *edits.iter().min_by_key(|it| it.line)?;
        let is_woven = self.dialect == Dialect::Python
            || edits.iter().all(|it| it.site == first.site && matches!(it.site, Site::Instead(_)));
        (are_apart && is_woven).then(|| Edit {
            weight,
            splices,
            reached_at: first.reached_at.filter(|_| edits.iter().all(|it| it.line == first.line)),
            is_felt_elsewhere: edits.iter().any(|it| it.is_felt_elsewhere),
            ..*first
        })
    }
}

fn pairs<'a>(edits: &[&'a Edit]) -> impl Iterator<Item = [&'a Edit; 2]> {
    edits.iter().enumerate().flat_map(|(at, &b)| edits[..at].iter().map(move |&a| [a, b]))
}
