//! Which of a student's programs for one problem count.

use super::Submission;

/// Files that were unpacked together differ by less.
const A_MOMENT: i64 = 10;
/// Between a zip's time and a file's, the zone may make this much difference.
const A_ZONE: i64 = 15 * 3600;

impl Submission {
    /// Whether their names make the two versions of one file.
    pub fn is_kin_of(&self, other: &Self) -> bool {
        self.lineage == other.lineage
    }

    /// Whether it is clearly a later version of `other`. With one problem, every program is graded
    /// for it, so only their names can say that two are versions of one.
    pub fn supersedes(&self, other: &Self, is_only_problem: bool) -> bool {
        let is_kin = self.is_kin_of(other);
        let lead = self.time.zip(other.time).map(|(own, other)| {
            let margin = if own.is_local == other.is_local { A_MOMENT } else { A_ZONE };
            (own.seconds - other.seconds) / margin
        });
        match lead.unwrap_or(0) {
            _ if is_only_problem && !is_kin => false,
            0 => is_kin && self.version > other.version,
            lead => lead > 0,
        }
    }
}
