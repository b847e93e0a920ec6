//! An input that is being generated or edited, and need not be valid until it is finished.

mod cells;
mod cutting;
mod mood;

use crate::condition::FREE_SLOTS;
use crate::description::Description;
use crate::draw::Kinship;
use crate::error::Span;
use crate::evaluate::{Evaluator, Memory};
use crate::input::Input;
use crate::random::Random;
use crate::roles::Roles;
use crate::table::{Place, Table};
use crate::tree::{AxisId, Item, Line, ROOT, Tree, VariableId};
use crate::value::Value;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use cells::Cell;
pub use cutting::Cut;
pub use mood::{Aim, Extreme, Lean, Literal, Mood, Style, Temper, weighted};

/// The values and mending steps that failed attempts may use up, after the first few.
pub const PATIENCE: usize = 5_000_000;

static IS_INTERRUPTED: OnceLock<fn() -> bool> = OnceLock::new();

/// From now on, generation in any thread finds nothing once `is_interrupted` says so.
pub fn give_up_when(is_interrupted: fn() -> bool) {
    IS_INTERRUPTED.get_or_init(|| is_interrupted);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.get().is_some_and(|is_interrupted| is_interrupted())
}

/// A dead end names what could not be met.
pub type Built<T = ()> = Result<T, Span>;

pub struct Draft<'a> {
    pub tree: &'a Arc<Tree>,
    pub roles: &'a Roles,
    pub mood: Mood<'a>,
    pub random: &'a mut Random,
    /// To be changed through [`Self::table_mut`] or a [`Cell`] alone. An edit borrows it until the
    /// first change, so that one with nothing to do costs nothing.
    pub table: Cow<'a, Table>,
    /// Outlives the evaluators, or each row would add up a sum over all the rows again.
    memory: Memory,
    /// The variable whose column is being made. In an edit, it is past the last.
    pub current: VariableId,
    /// Some of the numbers so far, for later ones to echo.
    pub echoes: Vec<i64>,
    /// It is drawn when a text first has use for it.
    pub kinship: Option<Option<Kinship>>,
    pub items: usize,
    pub work: usize,
    pub frees: [i64; FREE_SLOTS],
    /// Cells that a condition set, which counting must leave alone.
    pub locked: FxHashSet<Cell>,
    /// For a distinct column, the row that holds each value of each group.
    pub holders: FxHashMap<(usize, Value), usize>,
    /// The variables that an edit set on purpose. Mending would rather move the others.
    pub pinned: Vec<VariableId>,
    /// Where to cut whatever an edit has left too long; else at its end.
    pub cut: Option<Cut>,
    /// Tests that met a dead end, and will be left out.
    spoiled: FxHashSet<usize>,
    last_dead_end: Option<Span>,
}

impl<'a> Draft<'a> {
    /// An empty one, to be filled column by column.
    pub fn new(description: &'a Description, mood: Mood<'a>, random: &'a mut Random) -> Self {
        Self::of(description, Cow::Owned(Table::new(&description.tree)), mood, random)
    }

    /// An edit of one of the description's own inputs.
    pub fn edit(
        description: &'a Description,
        input: &'a Input,
        random: &'a mut Random,
    ) -> Option<Self> {
        let table = Cow::Borrowed(input.table(&description.tree)?);
        let draft = Self::of(description, table, Mood::MODEST, random);
        Some(Self { current: VariableId::MAX, items: input.size().items(), ..draft })
    }

    fn of(
        description: &'a Description,
        table: Cow<'a, Table>,
        mood: Mood<'a>,
        random: &'a mut Random,
    ) -> Self {
        Self {
            tree: &description.tree,
            roles: description.roles(),
            mood,
            random,
            table,
            memory: Memory::default(),
            current: 0,
            echoes: Vec::new(),
            kinship: None,
            items: 0,
            work: 0,
            frees: [0; FREE_SLOTS],
            locked: FxHashSet::default(),
            holders: FxHashMap::default(),
            pinned: Vec::new(),
            cut: None,
            spoiled: FxHashSet::default(),
            last_dead_end: None,
        }
    }

    pub fn is_edit(&self) -> bool {
        self.current == VariableId::MAX
    }

    pub fn eval(&self) -> Evaluator<'_> {
        let mut eval = Evaluator::new(self.tree, &self.table);
        eval.inherited = Some(&self.memory);
        eval.frees.set(self.frees);
        eval
    }

    pub fn table_mut(&mut self) -> &mut Table {
        self.memory = Memory::default();
        self.table.to_mut()
    }

    pub fn fill(&mut self, id: VariableId, column: Vec<Value>) {
        self.memory = std::mem::take(&mut self.memory).only_ends(Some(id));
        self.table.to_mut().columns[id] = column;
    }

    pub fn rows(&self, axis: AxisId, place: Place) -> Range<usize> {
        self.table.rows(self.tree, axis, place).unwrap_or_default()
    }

    /// The rows of a variable in a group whose lines take a form that has it.
    pub fn rows_with(&self, id: VariableId, rows: Range<usize>) -> Vec<usize> {
        let (variable, eval) = (&self.tree.variables[id], self.eval());
        rows.filter(|&row| {
            eval.passes(variable.guard, Place { axis: variable.axis, row }) == Ok(true)
        })
        .collect()
    }

    /// An earlier variable's values in its group around a place.
    pub fn pool(&self, id: VariableId, place: Place) -> &[Value] {
        let variable = &self.tree.variables[id];
        if !self.tree.is_within(place.axis, variable.group) {
            return &[];
        }
        let rows = self.table.group(self.tree, id, place).unwrap_or_default();
        self.table.columns[id].get(rows).unwrap_or_default()
    }

    /// Whether mending has cost too much for an input of this size.
    pub fn is_tired(&self) -> bool {
        self.work > (20 * self.items + 20_000).min(3 * self.items + PATIENCE) || is_interrupted()
    }

    /// Gives up the attempt; or, in a file of several tests, only the test at this place.
    pub fn dead_end(&mut self, place: Place, span: Span) -> Built {
        self.last_dead_end = Some(span);
        let tests = self.tree.tests.filter(|_| place.axis != ROOT).ok_or(span)?;
        self.spoiled.insert(self.table.row_in(self.tree, place, tests));
        if self.spoiled.len() < self.table.row_count(tests) { Ok(()) } else { Err(span) }
    }

    pub fn is_spoiled(&self, place: Place) -> bool {
        let tests = self.tree.tests.filter(|_| place.axis != ROOT && !self.spoiled.is_empty());
        tests
            .is_some_and(|tests| self.spoiled.contains(&self.table.row_in(self.tree, place, tests)))
    }

    /// Leaves out the spoiled tests, and checks the rest in full.
    pub fn finish(&mut self) -> Built<Input> {
        if let Some(tests) = self.tree.tests.filter(|_| !self.spoiled.is_empty()) {
            let kept = (0..self.table.row_count(tests)).map(|row| !self.spoiled.contains(&row));
            self.keep_and_recount(tests, kept.collect());
        }
        let span = match self.tree.layout.first() {
            Some(Item::Line(Line { span, .. }) | Item::Repeat { span, .. }) => *span,
            None => Span::default(),
        };
        let memory = std::mem::take(&mut self.memory).only_ends(None);
        let table = std::mem::take(self.table_mut());
        Input::checked(self.tree, table, &memory)
            .map_err(|broken| broken.or(self.last_dead_end).unwrap_or(span))
    }
}
