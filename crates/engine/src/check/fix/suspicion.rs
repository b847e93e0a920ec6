//! What the traces say of each line: which edits to try first, and where to point without a fix.

use super::round::{Partial, Round, TRACED};
use super::specimens::Specimen;
use crate::check::causes::{Cause, Flaw};
use multong_edits::{Edit, Trace};

/// With fewer traces than these, no line is named for them.
const FEWEST_TRACED: (usize, usize) = (4, 12);
/// An edit on a line that no passing input reaches is this many times as likely.
const ONLY_WHEN_FAILING: f64 = 5.0;
/// The same for one on a line that a cause names.
const AT_A_CAUSE: f64 = 3.0;

impl Round<'_> {
    /// The edit's own, given which inputs reach it.
    pub fn weight(&self, edit: &Edit) -> f64 {
        let is_at_a_cause = self.task.finding.causes.iter().any(|it| it.line == Some(edit.line));
        let weight = edit.weight * if is_at_a_cause && self.is_first { AT_A_CAUSE } else { 1.0 };
        let (Some(line), Some(first)) = (edit.reached_at, &self.specimens.failing[0].trace) else {
            return weight;
        };
        let share_reaching = |specimens: &[Specimen]| {
            let reaching = traces(specimens).filter(|it| it.lines.contains(&line)).count();
            (reaching + 1) as f64 / (traces(specimens).count() + 1) as f64
        };
        let [failing, passing] =
            [&self.specimens.failing, &self.specimens.passing].map(|it| share_reaching(it));
        match first.lines.contains(&line) {
            true => {
                weight * failing * failing * (1.0 + (ONLY_WHEN_FAILING - 1.0) * (1.0 - passing))
            }
            false => 0.0,
        }
    }

    pub fn rank(&self, edits: &mut Vec<&Edit>) {
        let mut weighed: Vec<_> =
            edits.iter().map(|&it| (self.weight(it), it)).filter(|it| it.0 > 0.0).collect();
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        *edits = weighed.into_iter().map(|(_, edit)| edit).collect();
    }

    pub fn partly_mended(&self) -> Option<Cause> {
        let &Partial { line, mended: (mended, of), .. } = self.partials.first()?;
        (mended > 1).then(|| Flaw::PartlyMended { mended, of }.at(Some(line)))
    }

    pub fn reached_by_failures(&self) -> Option<Cause> {
        let [failing, passing] =
            [&self.specimens.failing, &self.specimens.passing].map(|it| Vec::from_iter(traces(it)));
        (failing.len() >= FEWEST_TRACED.0 && passing.len() >= FEWEST_TRACED.1).then_some(())?;
        let tells = |line: &&usize| {
            failing.iter().all(|it| it.lines.contains(line))
                && !passing.iter().any(|it| it.lines.contains(line))
        };
        let line = failing[0].lines.iter().filter(tells).min()?;
        Some(
            Flaw::ReachedByFailures { failing: failing.len(), passing: passing.len() }
                .at(Some(*line)),
        )
    }
}

fn traces(specimens: &[Specimen]) -> impl Iterator<Item = &Trace> {
    specimens.iter().take(TRACED.0.max(TRACED.1)).filter_map(|it| it.trace.as_ref())
}
