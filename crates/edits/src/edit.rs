//! One edit: stretches of the text, and what to put in their place.

use crate::{Kind, Source};
use std::hash::{Hash, Hasher};
use std::ops::Range;

pub type Splice = (Range<usize>, String);

#[derive(Clone, Debug)]
pub struct Edit {
    pub kind: Kind,
    /// From 1.
    pub line: usize,
    /// How likely it is to be the fix, beside the program's other edits.
    pub weight: f64,
    /// The line that a [`Trace`](crate::Trace) has if the edit can change that run. `None` if
    /// it can change any.
    pub reached_at: Option<usize>,
    /// It changes how the input is read.
    pub is_in_reading: bool,
    /// In order, and apart.
    pub(crate) splices: Vec<Splice>,
    pub(crate) site: Site,
    /// It changes which statements run or which variables they set, so that a compiler may complain
    /// of it at another line.
    pub(crate) is_felt_elsewhere: bool,
}

/// Where a woven program makes the edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    /// In place of this node.
    Instead(usize),
    /// After this statement.
    After(usize),
    /// No choice at run time can make it, as with the type of a global.
    Nowhere,
}

/// Edits of one source are the same if they change its text alike.
impl PartialEq for Edit {
    fn eq(&self, other: &Self) -> bool {
        self.splices == other.splices
    }
}

impl Eq for Edit {}

impl Hash for Edit {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.splices.hash(state);
    }
}

impl Edit {
    /// Whether it cannot be woven with others.
    pub fn needs_its_own_build(&self) -> bool {
        self.site == Site::Nowhere
    }
}

impl Source {
    /// The whole text with `edit` made, and the rest as it was typed.
    pub fn with(&self, edit: &Edit) -> String {
        self.spliced(0..self.text.len(), &edit.splices)
    }

    /// The text of `range`, with as much of `splices` as falls within it.
    pub(crate) fn spliced(&self, range: Range<usize>, splices: &[Splice]) -> String {
        let (mut text, mut done) = (String::new(), range.start);
        for (place, new) in splices {
            text += &self.text[done..place.start.clamp(done, range.end)];
            text += new;
            done = place.end.clamp(done, range.end);
        }
        text + &self.text[done..range.end]
    }
}
