//! Indexes, and the free `i` and `j` among them.
//!
//! A free index is pinned to the row at hand where that means the same: `1 <= A[i] <= i` is then
//! a plain condition on each row, which bounds and the generator understand. Else it is a loop.

use super::{Binding, Meaning, Resolved, Resolver};
use crate::condition::{FREE_SLOTS, Free, FreeRange, Test};
use crate::error::{ErrorKind, Limit, Span};
use crate::expr::{Binary, Expr, Relation};
use crate::syntax::{Clause, ClauseKind, Term, TermKind};
use crate::tree::{AxisId, VariableId};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// One index of one name, as in the `i+1` of `A[i+1]`.
pub struct Use<'t, 'a> {
    variable: VariableId,
    before: &'t [Term<'a>],
    index: &'t Term<'a>,
    /// `None` for a text's letters.
    axis: Option<AxisId>,
    dimension: usize,
}

#[derive(Default)]
pub struct Survey<'t, 'a> {
    uses: Vec<Use<'t, 'a>>,
    /// The axes whose rows are meant without an index.
    axes: Vec<AxisId>,
}

/// What became of the free indexes.
#[derive(Default)]
pub struct Loops {
    pub frees: Vec<Free>,
    /// Pairs that go into one dimension.
    apart: Vec<(Expr, Expr)>,
}

/// The `c` of `name + c`.
fn shift(index: &Term, name: &str) -> Option<i64> {
    match &index.kind {
        TermKind::Binary(operator @ (Binary::Add | Binary::Subtract), rest, step) => {
            let TermKind::Number(step, _) = &step.kind else { return None };
            let step = i64::from(i32::try_from(step.small()?).ok()?);
            Some(shift(rest, name)? + if *operator == Binary::Add { step } else { -step })
        }
        _ => (index.bare()?.text == name).then_some(0),
    }
}

pub fn compares_with_letter(clause: &Clause) -> bool {
    let is_letter =
        |term: &&Term| matches!(&term.kind, TermKind::Quoted(word) if word.chars().count() == 1);
    clause.terms().iter().any(is_letter)
}

impl<'a> Resolver<'a> {
    /// How many of so many indexes go into rows. One more, if there is one, picks a letter.
    pub(super) fn row_indexes(&self, id: VariableId, count: usize) -> Option<usize> {
        let (variable, brackets) = (&self.tree.variables[id], self.declarations[id].brackets);
        let depth = self.tree.axes[variable.axis].depth;
        let is_one_text = depth == 0 || self.tree.tests == Some(variable.axis);
        let means_letter =
            is_one_text || (self.wants_letter && self.kinds.may_be_long(&variable.name));
        let has_letter = variable.text().is_some()
            && (count > brackets.max(1) || (brackets == 0 && means_letter));
        let rows = count - usize::from(has_letter);
        (brackets..=depth).contains(&rows).then_some(rows)
    }

    pub(super) fn survey_clause<'t>(&mut self, clause: &'t Clause<'a>) -> Survey<'t, 'a> {
        let mut survey = Survey::default();
        clause.walk(&mut |clause| {
            self.wants_letter = compares_with_letter(clause);
            let is_of_one =
                |name: &str| matches!(name, "prime" | "balanced" | "anagram" | "subsequence");
            if !matches!(clause.kind, ClauseKind::Property(name, _) if !is_of_one(name.text)) {
                clause.terms().into_iter().for_each(|term| self.survey(term, &mut survey));
            }
        });
        survey
    }

    pub(super) fn survey<'t>(&mut self, term: &'t Term<'a>, survey: &mut Survey<'t, 'a>) {
        if self.ranges_by_itself(term) {
            return;
        }
        // Within `len`, an index picks a text and not a letter.
        let wants_letter = self.wants_letter;
        self.wants_letter &= !matches!(&term.kind, TermKind::Call(name, _) if name.text == "len");
        term.parts().into_iter().for_each(|part| self.survey(part, survey));
        self.wants_letter = wants_letter;
        let TermKind::Named(name, indexes) = &term.kind else { return };
        let id = match self.names.get(name.text) {
            Some(Meaning::Variable(id)) => *id,
            Some(Meaning::Counter(axis)) => return survey.axes.push(*axis),
            None => return,
        };
        let rows =
            if indexes.is_empty() { 0 } else { self.row_indexes(id, indexes.len()).unwrap_or(0) };
        let own = self.tree.variables[id].axis;
        survey.axes.push(self.tree.above(own, rows));
        for (at, index) in indexes.iter().enumerate() {
            let axis = (at < rows).then(|| self.tree.above(own, rows - 1 - at));
            let dimension =
                axis.map(|axis| self.declarations[id].dimensions[self.tree.axes[axis].depth - 1]);
            let dimension = dimension.unwrap_or(usize::MAX - id);
            survey.uses.push(Use { variable: id, before: &indexes[..at], index, axis, dimension });
        }
    }

    /// The small letters that are not declared. Beside `N`, `A[n]` is more likely a slip.
    pub(super) fn free_names(&self) -> Vec<&'a str> {
        let is_declared = |name: &str| self.names.contains_key(name);
        let is_slip = |name: &str| !matches!(name, "i" | "j") && is_declared(&name.to_uppercase());
        let letters = (0..LETTERS.len()).map(|at| &LETTERS[at..=at]);
        letters.filter(|name| !is_declared(name) && !is_slip(name)).collect()
    }

    /// Binds those of the names that are used as indexes.
    pub(super) fn bind(
        &mut self,
        names: &[&'a str],
        survey: &Survey<'_, 'a>,
        may_pin: bool,
        span: Span,
    ) -> Resolved<Loops> {
        let (mut loops, mut axes, mut waiting) =
            (Loops::default(), survey.axes.clone(), names.to_vec());
        let is_ready = |used: &Use, waiting: &[&str]| {
            !used.before.iter().any(|index| index.mentions(&|name| waiting.contains(&name)))
        };
        loop {
            let ready = survey.uses.iter().filter(|used| is_ready(used, &waiting));
            let mut found = ready.filter_map(|used| {
                Some((
                    *waiting.iter().find(|&&name| used.index.mentions(&|other| other == name))?,
                    used,
                ))
            });
            let Some((name, _)) = found.next() else { return Ok(loops) };
            let uses: Vec<_> = survey
                .uses
                .iter()
                .filter(|used| used.index.mentions(&|other| other == name))
                .collect();
            let mut ready: Vec<_> = uses.iter().filter(|used| is_ready(used, &waiting)).collect();
            ready.sort_by_key(|used| {
                std::cmp::Reverse((used.before.len(), shift(used.index, name)))
            });
            let mut pinned = None;
            for used in ready.iter().filter(|used| may_pin && shift(used.index, name).is_some()) {
                if pinned.is_none() && self.can_pin(used, &axes)? {
                    pinned = used.axis.map(|axis| (axis, shift(used.index, name)));
                }
            }
            let (index, shift) = if let Some((axis, shift)) = pinned {
                axes.push(axis);
                (Expr::Position(axis), shift)
            } else {
                let slot = self.bindings.len();
                if slot >= FREE_SLOTS {
                    return Err(ErrorKind::Limit(Limit::Nesting).at(span));
                }
                loops.frees.push(Free { slot, range: self.range_of(ready[0])? });
                (Expr::Free(slot), shift(ready[0].index, name))
            };
            let value = index.offset(-shift.unwrap_or(0));
            let dimensions: Vec<_> = uses.iter().map(|used| used.dimension).collect();
            let shares = |other: &&Binding| {
                other.name != name && other.dimensions.iter().any(|d| dimensions.contains(d))
            };
            loops.apart.extend(
                self.bindings
                    .iter()
                    .filter(shares)
                    .map(|other| (other.value.clone(), value.clone())),
            );
            self.bindings.push(Binding { name, value, dimensions });
            waiting.retain(|other| *other != name);
        }
    }

    fn can_pin(&mut self, used: &Use<'_, 'a>, axes: &[AxisId]) -> Resolved<bool> {
        let Some(axis) = used.axis else { return Ok(false) };
        for (levels, index) in used.before.iter().rev().enumerate() {
            if self.number(index)? != Expr::Position(self.tree.above(axis, levels + 1)) {
                return Ok(false);
            }
        }
        Ok(axes.iter().all(|&other| other != axis && self.tree.is_within(axis, other)))
    }

    fn range_of(&mut self, used: &Use<'_, 'a>) -> Resolved<FreeRange> {
        Ok(match used.axis {
            Some(axis) => {
                let before = used.before.iter().map(|index| self.number(index));
                FreeRange::Rows(axis, before.collect::<Resolved<_>>()?)
            }
            None if used.before.len() > self.declarations[used.variable].dimensions.len() => {
                return Err(ErrorKind::Indexes.at(used.index.span));
            }
            None if self.tree.variables[used.variable].text().is_none() => {
                return Err(ErrorKind::Indexes.at(used.index.span));
            }
            None => FreeRange::Letters(self.element(used.variable, used.before)?),
        })
    }
}

impl Loops {
    pub fn every(self, test: Test) -> Test {
        self.around(test, Relation::Equal, Test::Any, Test::Every)
    }

    pub fn exists(self, test: Test) -> Test {
        self.around(test, Relation::Unequal, Test::All, Test::Exists)
    }

    fn around(
        self,
        test: Test,
        relation: Relation,
        join: fn(Vec<Test>) -> Test,
        quantify: fn(Free, Box<Test>) -> Test,
    ) -> Test {
        let test = self
            .apart
            .into_iter()
            .fold(test, |test, (i, j)| join(vec![Test::Compare(i, relation, j), test]));
        self.frees.into_iter().rfold(test, |test, free| quantify(free, Box::new(test)))
    }
}
