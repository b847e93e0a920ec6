//! Works out expressions and decides conditions, on a table that may be unfinished.

mod binary_trees;
mod brackets;
mod exprs;
mod links;
mod mazes;
mod properties;
mod stock;
mod tallies;
mod truth;

use crate::condition::{Condition, FREE_SLOTS, Test};
use crate::error::Limit;
use crate::expr::{Expr, Relation};
use crate::number::{Gap, Number, Outcome};
use crate::pattern::Steps;
use crate::table::{Place, Table};
use crate::tree::{AxisId, Guard, ROOT, Tree, VariableId};
use crate::value::Value;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::{Cell, RefCell};
use std::cmp::Ordering::{Equal, Greater, Less};

pub use brackets::{BRACKETS, is_bracket, unmatched};
pub use links::{Links, Way};
pub use mazes::{Board, Ground};
pub use properties::Forest;
pub use stock::{Act, Shelf};
pub use truth::related;

/// A shorter column is looked through again more quickly than its ends are looked up.
const LONG_COLUMN: usize = 64;

/// It borrows the table, since it remembers sums and sets. Making one allocates nothing.
pub struct Evaluator<'a> {
    pub tree: &'a Tree,
    pub table: &'a Table,
    /// The reference's output, for the promises.
    pub output: Option<&'a str>,
    /// For each value, where the file has it; and the furthest of those that were looked at.
    pub offsets: Option<&'a [Vec<u32>]>,
    furthest: Cell<u32>,
    pub frees: Cell<[i64; FREE_SLOTS]>,
    steps: Steps,
    /// What earlier evaluators worked out, to be used in place of its own.
    pub inherited: Option<&'a Memory>,
    own: Memory,
}

/// The sums and sets of a table, each for the last row of its group in which it was needed.
#[derive(Default)]
pub struct Memory {
    folds: RefCell<FxHashMap<usize, (usize, Outcome)>>,
    members: RefCell<FxHashMap<VariableId, (usize, FxHashSet<Value>)>>,
    /// For [`Evaluator::ends`].
    ends: RefCell<FxHashMap<VariableId, Option<[i64; 2]>>>,
}

impl Memory {
    /// For when a value changes on which no sum or set depends.
    pub fn forget_ends(&mut self) {
        self.ends.get_mut().clear();
    }

    /// The ends of the columns but one that `changed`.
    pub fn only_ends(mut self, changed: Option<VariableId>) -> Self {
        self.ends.get_mut().retain(|&id, _| Some(id) != changed);
        Self { ends: self.ends, ..Self::default() }
    }
}

/// Where a condition first fails.
#[derive(Clone, Copy, Debug)]
pub struct Break {
    /// It could not be decided.
    pub limit: Option<Limit>,
    pub place: Place,
}

impl<'a> Evaluator<'a> {
    pub fn new(tree: &'a Tree, table: &'a Table) -> Self {
        Self {
            tree,
            table,
            output: None,
            offsets: None,
            furthest: Cell::new(0),
            frees: Cell::default(),
            steps: Steps::default(),
            inherited: None,
            own: Memory::default(),
        }
    }

    fn memory(&self) -> &Memory {
        self.inherited.unwrap_or(&self.own)
    }

    /// Whether nothing known so far goes against the test. `place` lies within its frame.
    pub fn allows(&self, test: &Test, place: Place) -> bool {
        matches!(self.holds(test, place), Ok(true) | Err(Gap::Absent | Gap::Unread))
    }

    pub fn first_break(&self, condition: &Condition) -> Option<Break> {
        self.next_break(condition, 0)
    }

    /// The first from this row of the condition's frame on.
    pub fn next_break(&self, condition: &Condition, from: usize) -> Option<Break> {
        let axis = condition.frame;
        let from = if from == 0 { self.rows_plainly_holding(condition) } else { from };
        (from..self.table.row_count(axis)).find_map(|row| {
            let place = Place { axis, row };
            match self.holds(&condition.test, place) {
                Ok(true) | Err(Gap::Absent | Gap::Unread) => None,
                Err(Gap::Limit(limit)) => Some(Break { limit: Some(limit), place }),
                Ok(false) | Err(Gap::Undefined) => Some(Break { limit: None, place }),
            }
        })
    }

    /// The least and the greatest of a long column, if it has only small numbers.
    pub fn ends(&self, id: VariableId) -> Option<[i64; 2]> {
        let column = Some(&self.table.columns[id]).filter(|column| column.len() >= LONG_COLUMN)?;
        let widen = |[least, most]: [i64; 2], value: &Value| match value.as_small()? {
            // Nearly always, and then the next value need not wait for this one.
            value if (least..=most).contains(&value) => Some([least, most]),
            value => {
                std::hint::cold_path();
                Some([least.min(value), most.max(value)])
            }
        };
        let mut known = self.memory().ends.borrow_mut();
        *known.entry(id).or_insert_with(|| column.iter().try_fold([i64::MAX, i64::MIN], widen))
    }

    /// The fast path for `A <= 10^9` and `u <= N`: how many rows pass on a look at machine words.
    fn rows_plainly_holding(&self, condition: &Condition) -> usize {
        let (tree, axis) = (self.tree, condition.frame);
        let plain = condition.test.sides().find_map(|(side, relation, bound)| match *side {
            Expr::Variable(id) if tree.variables[id].axis == axis => Some((id, relation, bound)),
            _ => None,
        });
        let Some((id, relation, bound)) = plain else { return 0 };
        let Some(outer) = tree.frame(bound).filter(|&outer| outer != axis) else { return 0 };
        let (column, scale) = (&self.table.columns[id], tree.variables[id].unit());
        let mut passed = 0;
        for place in self.table.places(outer) {
            let bound = self.number(bound, place).and_then(|bound| bound.times(&scale));
            let rows = self.table.rows(tree, axis, place).ok().and_then(|rows| column.get(rows));
            let (Ok(Number::Small(bound)), Some(values)) = (bound, rows) else { break };
            let both_pass =
                |ends: [i64; 2]| ends.iter().all(|end| relation.accepts(end.cmp(&bound)));
            if outer == ROOT
                && relation != Relation::Unequal
                && self.ends(id).is_some_and(both_pass)
            {
                return values.len();
            }
            let verdicts = [Less, Equal, Greater].map(|order| relation.accepts(order));
            let passes = |value: &&Value| match value {
                Value::Number(Number::Small(value)) => {
                    verdicts[(value.cmp(&bound) as i8 + 1) as usize]
                }
                other => matches!(other, Value::Absent),
            };
            let count = values.iter().take_while(passes).count();
            passed += count;
            if count < values.len() {
                break;
            }
        }
        passed
    }

    /// The offset in the file of the last value that it takes to see a break. Needs `offsets`.
    pub fn offset_of(&self, condition: &Condition, broken: Break) -> usize {
        let eval = Self { offsets: self.offsets, ..Self::new(self.tree, self.table) };
        if broken.limit != Some(Limit::Steps) {
            eval.allows(&condition.test, broken.place);
        }
        eval.furthest.get() as usize
    }

    /// Whether the line at this place takes one of the guard's forms.
    pub fn passes(&self, guard: Option<Guard>, place: Place) -> Outcome<bool> {
        let Some(Guard { choice, forms }) = guard else { return Ok(true) };
        let form = self
            .cell(choice, self.table.row_in(self.tree, place, self.tree.variables[choice].axis))?;
        Ok(form.as_small().is_some_and(|form| (0..64).contains(&form) && forms >> form & 1 == 1))
    }

    /// How many rows `axis` must have under a row of its parent.
    pub fn count(&self, axis: AxisId, parent: Place) -> Outcome<usize> {
        let axis = &self.tree.axes[axis];
        if self.passes(axis.guard, parent)? { self.length(&axis.count, parent) } else { Ok(0) }
    }

    /// An expression that must be whole and not negative. A huge one is cut down to `i64::MAX`.
    pub fn length(&self, expr: &Expr, place: Place) -> Outcome<usize> {
        let length = self.number(expr, place)?;
        let is_length = length.is_whole() && !length.is_negative();
        is_length
            .then(|| usize::try_from(length.saturated()).unwrap_or(usize::MAX))
            .ok_or(Gap::Undefined)
    }
}
