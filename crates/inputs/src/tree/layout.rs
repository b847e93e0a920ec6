//! Where in the file each value stands.

use super::{Axis, AxisId, Kind, Tree, VariableId};
use crate::error::Span;

#[derive(Debug)]
pub enum Item {
    Line(Line),
    /// A matrix is a repeat of a line with an array.
    Repeat {
        axis: AxisId,
        end: End,
        body: Vec<Item>,
        span: Span,
    },
}

#[derive(Debug)]
pub enum End {
    Counted,
    /// At this line, or else with the file. The variable is the axis's count.
    Until(VariableId, Option<String>),
}

#[derive(Debug)]
pub struct Line {
    /// Present when there are several forms.
    pub choice: Option<VariableId>,
    pub forms: Vec<Vec<Piece>>,
    /// The values and arrays of all its forms, each once.
    pub variables: Vec<VariableId>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Piece {
    pub part: Part,
    /// No space parts it from the piece before.
    pub touches: bool,
    /// What parts the rounds of a list: the values of an array, or the rounds of a group.
    pub joint: String,
    /// An array takes as many lines of so many values as it needs, and none if it is empty.
    pub wrap: Option<usize>,
    /// The lengths that it declares with `?`.
    pub lengths: Vec<VariableId>,
    /// Within square brackets, blanks before it and around its joints are forgiven.
    pub is_loose: bool,
    /// What may come right after it. A space also stands for the end, and `""` for any value.
    pub followers: Vec<String>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Part {
    Word(String),
    Value(VariableId),
    Array(VariableId),
    /// Once for each row of the axis, with no line break.
    Group(AxisId, Line),
}

/// Whether something may come after a value with no space between.
pub fn is_touched(followers: &[String]) -> bool {
    followers.iter().any(|follower| follower != " ")
}

/// Whether a digit may come right after a number, so that only its padding shows where it ends.
pub fn may_run_on(followers: &[String]) -> bool {
    followers.iter().any(|follower| follower.bytes().next().is_none_or(|it| it.is_ascii_digit()))
}

impl Tree {
    /// The axis along which a piece repeats.
    pub fn axis_along(&self, piece: &Piece) -> Option<AxisId> {
        match piece.part {
            Part::Array(id) => Some(self.variables[id].axis),
            Part::Group(axis, _) => Some(axis),
            Part::Word(_) | Part::Value(_) => None,
        }
    }

    /// The `N` of `?N`, if that is an axis's count. The first list of that length shows it.
    pub fn unstated_count(&self, axis: AxisId) -> Option<VariableId> {
        let (id, 0) = self.counter_of(axis)? else { return None };
        matches!(self.variables[id].kind, Kind::Length).then_some(id)
    }

    /// The values that a line lacks when it takes this form.
    pub fn values_lacking(&self, line: &Line, form: usize) -> impl Iterator<Item = VariableId> {
        let axis = line.choice.map(|choice| self.variables[choice].axis);
        line.variables.iter().copied().filter(move |&id| {
            let variable = &self.variables[id];
            Some(variable.axis) == axis && variable.guard.is_some_and(|guard| !guard.has(form))
        })
    }

    /// The axes of the lists that a line lacks when it takes this form.
    pub fn lists_lacking(&self, choice: VariableId, form: usize) -> impl Iterator<Item = AxisId> {
        (1..self.axes.len()).filter(move |&axis| {
            let Axis { parent, guard, .. } = self.axes[axis];
            parent == self.variables[choice].axis
                && guard.is_some_and(|guard| guard.choice == choice && !guard.has(form))
        })
    }
}

impl Piece {
    pub fn new(part: Part, span: Span) -> Self {
        let (joint, lengths, followers) = (" ".into(), Vec::new(), Vec::new());
        Self { part, touches: false, joint, wrap: None, lengths, is_loose: false, followers, span }
    }

    pub fn word(&self) -> Option<&str> {
        match &self.part {
            Part::Word(word) => Some(word),
            _ => None,
        }
    }
}

impl Line {
    /// Its array and the most values on a line, if it is wrapped.
    pub fn wrapped(&self) -> Option<(VariableId, usize)> {
        let Piece { part: Part::Array(id), wrap, .. } = self.forms[0][0] else { return None };
        Some((id, wrap?))
    }

    /// Whether no line can be read in two of its forms, since each starts with its own word.
    pub fn is_told_by_words(&self) -> bool {
        let words: Vec<_> = self.forms.iter().map(|form| form[0].word()).collect();
        let is_own = |(at, word): (usize, &Option<&str>)| {
            word.is_some_and(|word| !word.is_empty() && !word.contains(' '))
                && !words[..at].contains(word)
        };
        self.choice.is_none() || words.iter().enumerate().all(is_own)
    }
}
