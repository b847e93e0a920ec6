//! What a search has got through.

use super::examiner::Skip;
use super::feed::File;
use super::review::Case;
use super::verdict::Attempt;
use crate::problem::Coverage;
use crate::text::Text;
use multong_inputs::Input;
use std::time::Duration;

const FEW: usize = 16;
/// A checked build would be slow on more.
const FEW_BYTES: usize = 100_000;

#[derive(Clone, Default)]
pub struct Tally {
    pub cases: u64,
    /// Of those, how many had no answer to compare with, and so tried crashes and limits alone.
    pub unanswered: u64,
    pub coverage: Coverage,
    /// One of the smallest cases was not judged, so no claim reaches past it.
    pub has_gap: bool,
    pub elapsed: Duration,
    pub slowest: Option<(Duration, Input)>,
    pub peak_memory: u64,
    /// Failures that did not come back when run alone.
    pub forgiven: u64,
    /// Cases that the reference crashed on, or had no time for.
    pub crashed: u64,
    pub too_slow: u64,
    /// Files on which the program ran out of time, and the reference did no better.
    pub both_slow: u64,
    /// Cases that the validator or a promise refused.
    pub invalid: u64,
    /// Some of the files that passed, from ever further apart.
    pub few: Vec<Case>,
    /// How many files `few` was picked from.
    pub files: u64,
    /// What the program only got away with.
    pub fragilities: Vec<Text>,
}

impl Tally {
    /// The cases that the reference did not answer.
    pub fn skipped(&self, has_reference: bool) -> u64 {
        self.crashed + self.too_slow + if has_reference { self.unanswered } else { 0 }
    }

    pub fn slowest_time(&self) -> Duration {
        self.slowest.as_ref().map_or(Duration::ZERO, |(time, _)| *time)
    }

    pub(super) fn count_pass(&mut self, file: &File, attempt: &Attempt) {
        self.cases += file.cases;
        self.files += 1;
        let is_due =
            self.files <= FEW as u64 / 2 || self.files >= 1 << (self.few.len().saturating_sub(4));
        if is_due && self.few.len() < FEW && attempt.input.text().len() <= FEW_BYTES {
            self.few.push((attempt.input.clone(), attempt.expected.clone()));
        }
        self.peak_memory = self.peak_memory.max(attempt.run.peak_memory);
        if attempt.run.cpu_time >= self.slowest_time() {
            self.slowest = Some((attempt.run.cpu_time, attempt.input.clone()));
        }
        if attempt.expected.is_none() {
            self.unanswered += file.cases;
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
            Skip::Invalid => &mut self.invalid,
            Skip::ReferenceCrashed => &mut self.crashed,
            Skip::ReferenceSlow | Skip::BothSlow => &mut self.too_slow,
        } += file.cases;
    }

    pub(super) fn cover(&mut self, file: File, is_judged: bool) {
        self.has_gap |= !is_judged && file.is_in_order;
        match file.coverage {
            Some(coverage) if self.has_gap => self.coverage.count_as(&coverage),
            Some(coverage) => self.coverage = coverage,
            None => {}
        }
    }
}
