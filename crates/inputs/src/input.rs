//! One input file.

use crate::condition::Test;
use crate::error::{Limit, Span};
use crate::evaluate::{Evaluator, Memory};
use crate::number::Bounds;
use crate::print::print;
use crate::read::{Manner, read};
use crate::size::Size;
use crate::table::{Place, Table};
use crate::tree::{Format, Kind, Tree, Variable};
use crate::value::Value;
use std::hash::{Hash, Hasher};
use std::panic::resume_unwind;
use std::sync::{Arc, OnceLock};

/// So many values take longer to print than a thread takes to start.
const WORTH_A_THREAD: usize = 50_000;

/// The text of a file, with its values if a description made it. Cheap to clone.
#[derive(Clone)]
pub struct Input(Arc<Contents>);

struct Contents {
    text: String,
    values: Option<(Arc<Tree>, Table)>,
    size: OnceLock<Size>,
}

impl Input {
    /// A file that no description vouches for. Its size counts its words.
    pub fn undescribed(text: String) -> Self {
        Self(Arc::new(Contents { text, values: None, size: OnceLock::new() }))
    }

    /// What the program reads.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// How large it is, for finding the smallest.
    pub fn size(&self) -> &Size {
        self.0.size.get_or_init(|| match &self.0.values {
            Some((tree, table)) => Size::of(tree, table),
            None => Size::of_words(self.text()),
        })
    }

    /// Checks a table in full, and prints it. `None` if it is not valid.
    pub(crate) fn new(tree: &Arc<Tree>, table: Table) -> Option<Self> {
        Self::checked(tree, table, &Memory::default()).ok()
    }

    /// Like [`Self::new`], but names the condition that fails, if one does. `memory` is of this table.
    pub(crate) fn checked(
        tree: &Arc<Tree>,
        table: Table,
        memory: &Memory,
    ) -> Result<Self, Option<Span>> {
        let mut eval = Evaluator::new(tree, &table);
        eval.inherited = Some(memory);
        is_well_formed(&eval).then_some(()).ok_or(None)?;
        let text = printed_if_valid(&eval)?;
        let table = if tree.may_be_misread || may_pass_a_limit(tree, &table, &text) {
            read(tree, &text, Manner::Strict).or(Err(None))?
        } else {
            table
        };
        Ok(Self::trusted(tree, table, text))
    }

    pub(crate) fn trusted(tree: &Arc<Tree>, table: Table, text: String) -> Self {
        Self(Arc::new(Contents {
            text,
            values: Some((tree.clone(), table)),
            size: OnceLock::new(),
        }))
    }

    /// Its values, if this very tree gave them.
    pub(crate) fn table(&self, tree: &Arc<Tree>) -> Option<&Table> {
        self.0.values.as_ref().filter(|(own, _)| Arc::ptr_eq(own, tree)).map(|(_, table)| table)
    }
}

/// Else the condition that fails. A large table is printed by another thread while it is checked.
fn printed_if_valid(eval: &Evaluator) -> Result<String, Span> {
    let (tree, table) = (eval.tree, eval.table);
    let printed = || print(tree, table);
    let check = || {
        let broken = tree.conditions.iter().find(|it| eval.first_break(it).is_some());
        broken.map_or(Ok(()), |it| Err(it.span))
    };
    let is_large = table.columns.iter().map(Vec::len).sum::<usize>() >= WORTH_A_THREAD;
    let only_compares = || tree.conditions.iter().all(|it| matches!(it.test, Test::Compare(..)));
    if !is_large || only_compares() {
        return check().map(|()| printed());
    }
    std::thread::scope(|scope| {
        let helper = std::thread::Builder::new().spawn_scoped(scope, printed);
        check()?;
        Ok(helper.map_or_else(|_| printed(), |it| it.join().unwrap_or_else(|it| resume_unwind(it))))
    })
}

/// Whether reading the text back might meet one of the reader's limits.
fn may_pass_a_limit(tree: &Tree, table: &Table, text: &str) -> bool {
    let may_be_long = |variable: &Variable| {
        let Bounds { least, most } = &variable.bounds;
        let is_short = least.small().and(most.small()).is_some();
        variable.kind.is_number() && !(is_short && variable.format() == Format::default())
    };
    // Beside the values, the reader counts empty lines, empty arrays and rounds without a line.
    let values: usize = table.columns.iter().map(Vec::len).sum();
    let rounds: usize = (0..tree.axes.len()).map(|axis| table.row_count(axis)).sum();
    let is_over = |lines: usize| {
        lines.saturating_mul(tree.variables.len().max(1)).saturating_add(values + rounds)
            > Limit::Values.most()
    };
    text.len() > Limit::InputBytes.most()
        || (text.len() > Limit::Digits.most() && tree.variables.iter().any(may_be_long))
        || (is_over(text.len()) && is_over(memchr::memchr_iter(b'\n', text.as_bytes()).count()))
}

/// Whether every axis has the rows that its count asks for, and every row a value that can be written.
fn is_well_formed(eval: &Evaluator) -> bool {
    let (tree, table) = (eval.tree, eval.table);
    let is_open = |id: usize| table.ends[id].len() == table.row_count(tree.axes[id].parent);
    let is_full = |(variable, column): (&Variable, &Vec<Value>)| {
        column.len() == table.row_count(variable.axis)
    };
    let has_its_count = |id: usize| {
        let axis = tree.axes[id].parent;
        (0..table.row_count(axis)).all(|row| {
            eval.count(id, Place { axis, row }) == table.children(id, row).map(|rows| rows.len())
        })
    };
    let can_be_written = |(id, (variable, column)): (usize, (&Variable, &Vec<Value>))| {
        let is_plain = variable.guard.is_none() && variable.kind.is_number();
        (is_plain && eval.ends(id).is_some())
            || column.iter().enumerate().all(|(row, value)| {
                let is_there = variable.guard.is_none()
                    || eval.passes(variable.guard, Place { axis: variable.axis, row }) == Ok(true);
                match (value, &variable.kind) {
                    _ if !is_there => *value == Value::Absent,
                    (Value::Number(number), Kind::Number(_)) => {
                        number.is_whole() && !number.is_vast()
                    }
                    (Value::Number(form), Kind::Choice(_)) => variable.bounds.contains(form),
                    (Value::Number(rounds), Kind::Rounds) => rounds.small() > Some(0),
                    (Value::Number(length), Kind::Length) => length.small() >= Some(0),
                    (Value::Text(word), Kind::Text(text)) => text.has_room_for(word),
                    _ => false,
                }
            })
    };
    let columns = || tree.variables.iter().zip(&table.columns);
    (1..tree.axes.len()).all(is_open)
        && columns().all(is_full)
        && columns().enumerate().all(can_be_written)
        && (1..tree.axes.len()).all(has_its_count)
}

impl PartialEq for Input {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Input {}

impl Hash for Input {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text().hash(state);
    }
}

impl std::fmt::Debug for Input {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.text().fmt(formatter)
    }
}

#[test]
fn a_large_table_is_checked_and_printed_as_a_small_one_is() {
    let description = "N; A[N]; 2 <= N <= 10^5; 1 <= A <= N; distinct(A)";
    let description = crate::Description::parse(description).unwrap();
    for count in [WORTH_A_THREAD - 2, WORTH_A_THREAD] {
        let values = Vec::from_iter((1..=count).map(|it| it.to_string()));
        let text = format!("{count}\n{}\n", values.join(" "));
        let (tree, input) = (&description.tree, description.validate(&text).unwrap());
        let mut table = input.table(tree).unwrap().clone();
        assert_eq!(Input::new(tree, table.clone()), Some(input));
        table.columns[1][count - 1] = Value::small(1);
        assert_eq!(Input::new(tree, table), None);
    }
}
