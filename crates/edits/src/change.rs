//! What differs between two sources, line by line.

use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::ops::Range;

/// A line that moved over this many others is shown as one change.
const FURTHEST_MOVE: usize = 4;

/// Whole lines, and those that take their place. Either may be none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The first, from 1, in the old source; or where the new ones go, which may be its end.
    pub line: usize,
    pub before: Vec<String>,
    pub after: Vec<String>,
}

pub fn changes(old: &str, new: &str) -> Vec<Change> {
    let [old, new] = [old, new].map(|text| text.lines().map(String::from).collect::<Vec<_>>());
    let mut stretches: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for step in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (tag, gone, come) = step.as_tag_tuple();
        match stretches.last_mut() {
            _ if tag == DiffTag::Equal => {}
            Some((before, after))
                if gone.start <= before.end + FURTHEST_MOVE
                    && old[before.clone()] == new[come.clone()]
                    && new[after.clone()] == old[gone.clone()] =>
            {
                (before.end, after.end) = (gone.end, come.end);
            }
            _ => stretches.push((gone, come)),
        }
    }
    let change = |(before, after): (Range<usize>, Range<usize>)| Change {
        line: before.start + 1,
        before: old[before].to_vec(),
        after: new[after].to_vec(),
    };
    stretches.into_iter().map(change).collect()
}
