//! What a search has got through.

use super::case_runner::{Job, Skip};
use super::feed::File;
use super::review::Case;
use super::verdict::Attempt;
use crate::problem::{Coverage, KINDS, Kind, fingerprint};
use multong_inputs::Input;
use std::collections::HashSet;
use std::time::Duration;

const FEW: usize = 16;
/// A checked build would be slow on more.
pub const CHECKED_BYTES: usize = 100_000;
/// Cases come again only from one leg of a search to the next, and early legs have no more.
const MOST_COUNTED: usize = 1 << 14;

#[derive(Clone, Copy)]
pub enum Stage {
    Samples,
    Drawn,
}

/// How many cases met each fate. One that ran twice counts once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// Of those that passed: the samples' tests, others whose output was compared with an answer,
    /// and others that tried crashes and limits alone.
    pub samples: u64,
    pub compared: u64,
    pub uncompared: u64,
    /// Of those compared, the ones whose answer is no output at all.
    pub empty: u64,
    /// The generator's different inputs that passed, and the times that it printed one again.
    pub generated: u64,
    pub repeated: u64,
    /// Those that the reference crashed on, or had no time for.
    pub crashed: u64,
    pub too_slow: u64,
    /// Those that the validator or a promise refused.
    pub invalid: u64,
}

impl Counts {
    /// Those that passed.
    pub fn cases(&self) -> u64 {
        self.samples + self.compared + self.uncompared
    }
}

#[derive(Clone, Default)]
pub struct Tally {
    pub counts: Counts,
    /// Those of the schedule that passed, by [`Kind`].
    kinds: [u64; KINDS],
    /// Fingerprints of the cases that may come again: the first ones, and a generator's.
    counted: HashSet<u64>,
    pub coverage: Coverage,
    /// One of the smallest cases was not judged, so no claim reaches past it.
    pub has_gap: bool,
    pub elapsed: Duration,
    pub slowest: Option<(Duration, Input)>,
    pub peak_memory: u64,
    /// The length of the longest file that passed.
    pub most_bytes: usize,
    /// Failures that did not come back when run alone.
    pub forgiven: u64,
    /// Files on which the program ran out of time, and the reference did no better.
    pub both_slow: u64,
    /// The fixed cases that passed, which are among the counts too.
    pub fixed: u64,
    /// Cases on which the program failed, and the references disagree.
    pub disputed: u64,
    /// Some of the files that passed, from ever further apart.
    pub few: Vec<Case>,
    /// How many files `few` was picked from.
    pub files: u64,
}

impl Tally {
    /// Before a search that starts with `earlier`, which count once though they may be drawn again.
    pub(super) fn before(earlier: &[File]) -> Self {
        let counted = earlier.iter().filter_map(|file| match &file.job {
            Job::Given(input) => Some(fingerprint(input.text())),
            _ => None,
        });
        Self { counted: counted.collect(), ..Self::default() }
    }

    /// The cases that the reference did not answer.
    pub fn skipped(&self, has_reference: bool) -> u64 {
        let Counts { crashed, too_slow, uncompared, .. } = self.counts;
        crashed + too_slow + self.disputed + if has_reference { uncompared } else { 0 }
    }

    pub fn of_kind(&self, kind: Kind) -> u64 {
        self.kinds[kind as usize]
    }

    pub fn slowest_time(&self) -> Duration {
        self.slowest.as_ref().map_or(Duration::ZERO, |(time, _)| *time)
    }

    /// Counts the cases of `file`, which ran as `attempt`.
    pub(super) fn count(&mut self, file: &File, attempt: &Attempt, stage: Stage) {
        let mut cases = file.cases;
        if matches!(file.job, Job::Generated { .. }) {
            cases = u64::from(self.counted.insert(fingerprint(attempt.input.text())));
            self.counts.generated += cases;
            self.counts.repeated += 1 - cases;
        }
        self.fixed += u64::from(matches!(file.job, Job::Fixed(_)));
        for &(kind, print) in &file.drawn {
            let is_new = match self.counted.len() < MOST_COUNTED {
                true => self.counted.insert(print),
                false => !self.counted.contains(&print),
            };
            self.kinds[kind as usize] += u64::from(is_new);
            cases -= u64::from(!is_new);
        }
        *match (stage, &attempt.expected) {
            (Stage::Samples, _) => &mut self.counts.samples,
            (_, Some(_)) => &mut self.counts.compared,
            (_, None) => &mut self.counts.uncompared,
        } += cases;
        let is_empty = attempt.expected.as_deref().is_some_and(|it| it.trim().is_empty());
        if is_empty && !matches!(stage, Stage::Samples) {
            self.counts.empty += cases;
        }
    }

    /// Notes what a passing run used.
    pub(super) fn note_pass(&mut self, attempt: &Attempt) {
        self.files += 1;
        let is_due =
            self.files <= FEW as u64 / 2 || self.files >= 1 << (self.few.len().saturating_sub(4));
        if is_due && self.few.len() < FEW && attempt.input.text().len() <= CHECKED_BYTES {
            self.few.push((attempt.input.clone(), attempt.expected.clone()));
        }
        self.most_bytes = self.most_bytes.max(attempt.input.text().len());
        self.peak_memory = self.peak_memory.max(attempt.run.peak_memory);
        if attempt.run.cpu_time >= self.slowest_time() {
            self.slowest = Some((attempt.run.cpu_time, attempt.input.clone()));
        }
    }

    /// Makes room for later files among [`Self::few`].
    pub(super) fn keep_few(&mut self, count: usize) {
        self.few.truncate(count);
        self.files = self.few.len() as u64;
    }

    pub(super) fn count_skip(&mut self, file: &File, skip: Skip) {
        self.both_slow += u64::from(skip == Skip::BothSlow);
        *match skip {
            Skip::Invalid => &mut self.counts.invalid,
            Skip::Disputed => &mut self.disputed,
            Skip::Missing => return,
            Skip::ReferenceCrashed => &mut self.counts.crashed,
            Skip::ReferenceSlow | Skip::BothSlow => &mut self.counts.too_slow,
        } += file.cases;
    }

    pub(super) fn cover(&mut self, file: File, is_judged: bool) {
        self.has_gap |= !is_judged && file.is_in_order();
        if let Some(coverage) = file.coverage.filter(|_| !self.has_gap) {
            self.coverage = coverage;
        }
    }
}
