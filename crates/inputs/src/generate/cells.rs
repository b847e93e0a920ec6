//! Mends one comparison by trying other values for what it mentions.

use super::builder::Builder;
use crate::expr::{Binary, Expr, Test};
use crate::table::Place;
use crate::tree::{Kind, VariableId};
use crate::value::Value;
use rand::RngExt;

const TRIES: usize = 24;
/// After so many tries with the last value alone, the earlier ones change too.
pub const TRIES_WITH_LAST: usize = 8;

/// A value, or one letter of it, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub id: VariableId,
    pub row: usize,
    pub letter: Option<usize>,
}

/// What to put back, last first.
pub type Undo = Vec<(Cell, Value)>;

impl Builder<'_> {
    /// Rows have been laid out by an earlier size or form, so those must stay.
    pub fn is_editable(&self, id: VariableId) -> bool {
        let shapes =
            self.roles.of[id].is_count || matches!(self.tree.variables[id].kind, Kind::Choice(_));
        let is_used = |axis: usize| {
            !self.table.ends[axis].is_empty()
                && self.tree.axes[axis].span.start >= self.tree.variables[id].span.start
        };
        id == self.current
            || (id < self.current
                && (!shapes
                    || self.tree.variables[id].kind.is_number()
                        && !(1..self.tree.axes.len()).any(is_used)))
    }

    pub fn place_of(&self, cell: Cell) -> Place {
        Place { axis: self.tree.variables[cell.id].axis, row: cell.row }
    }

    /// A fold stands for one of its rows, at random.
    pub fn collect_cells(&mut self, expr: &Expr, place: Place, cells: &mut Vec<Cell>) {
        let tree = self.tree;
        match expr {
            Expr::Variable(id) => cells.push(Cell {
                id: *id,
                row: self.table.row_in(tree, place, tree.variables[*id].axis),
                letter: None,
            }),
            Expr::At(id, indexes) => {
                let row = self.judge().row_at(tree.variables[*id].axis, indexes, place);
                cells.extend(row.map(|row| Cell { id: *id, row, letter: None }));
                indexes
                    .iter()
                    .filter(|_| row.is_err())
                    .for_each(|index| self.collect_cells(index, place, cells));
            }
            Expr::Fold(id) => {
                let fold = &tree.folds[*id];
                let rows = self.rows(fold.over, self.table.place_in(tree, place, fold.group));
                self.work += rows.len() / 8;
                if !rows.is_empty() {
                    let row = self.random.random_range(rows);
                    self.collect_cells(&fold.item, Place { axis: fold.over, row }, cells);
                }
            }
            Expr::Binary(Binary::Letter, text, index) => {
                let judge = self.judge();
                let at = judge.value(expr, place).and_then(|_| judge.length(index, place)).ok();
                let before = cells.len();
                self.collect_cells(text, place, cells);
                if let (Some(cell), Expr::Variable(_) | Expr::At(..)) =
                    (cells.get_mut(before), &**text)
                {
                    cell.letter = at.map(|at| at - 1);
                }
            }
            Expr::Unary(_, inner) => self.collect_cells(inner, place, cells),
            Expr::Binary(_, a, b) => {
                [a, b].into_iter().for_each(|part| self.collect_cells(part, place, cells))
            }
            _ => {}
        }
    }

    /// Sets a cell, and returns what it held.
    pub fn put(&mut self, cell: Cell, value: Value) -> Value {
        let held = &mut self.table_mut().columns[cell.id][cell.row];
        match (cell.letter, value.as_word().and_then(|word| word.letter(0))) {
            (Some(at), Some(letter)) => {
                held.replace_letter(at, letter).map_or(Value::Absent, Value::letter)
            }
            (Some(_), None) => Value::Absent,
            (None, _) => std::mem::replace(held, value),
        }
    }

    pub fn undo(&mut self, undo: Undo) {
        for (cell, value) in undo.into_iter().rev() {
            let dropped = self.put(cell, value);
            self.note_holder(cell, dropped);
        }
    }

    fn group_of(&self, cell: Cell) -> usize {
        self.table.row_in(self.tree, self.place_of(cell), self.tree.variables[cell.id].group)
    }

    fn note_holder(&mut self, cell: Cell, dropped: Value) {
        if cell.id == self.current && cell.letter.is_none() && !self.holders.is_empty() {
            let (group, key) = (self.group_of(cell), (self.group_of(cell), dropped));
            if self.holders.get(&key) == Some(&cell.row) {
                self.holders.remove(&key);
            }
            self.holders.insert((group, self.table.columns[cell.id][cell.row].clone()), cell.row);
        }
    }

    /// In a distinct column, the row that has the value already takes this one's in exchange.
    fn set(&mut self, cell: Cell, value: Value, undo: &mut Undo) {
        let mut holder = None;
        if cell.id == self.current && cell.letter.is_none() && self.roles.of[cell.id].is_distinct {
            if self.holders.is_empty() {
                let rows = self.table.columns[cell.id].iter().enumerate();
                self.holders = rows
                    .map(|(row, value)| ((self.group_of(Cell { row, ..cell }), value.clone()), row))
                    .collect();
            }
            holder = self
                .holders
                .get(&(self.group_of(cell), value.clone()))
                .map(|&row| Cell { row, ..cell });
        }
        let mut value = value;
        for cell in [cell].into_iter().chain(holder.filter(|holder| *holder != cell)) {
            value = self.put(cell, value);
            self.note_holder(cell, value.clone());
            undo.push((cell, value.clone()));
        }
    }

    /// Whether the cheap conditions on a value hold in its row.
    pub fn fits_its_row(&self, cell: Cell) -> bool {
        let (judge, place) = (self.judge(), self.place_of(cell));
        let mut tests =
            self.roles.of[cell.id].row_tests.iter().map(|&index| &self.tree.conditions[index].test);
        cell.letter.is_some() || tests.all(|test| judge.allows(test, place))
    }

    pub fn mend_cells(&mut self, test: &Test, place: Place) -> bool {
        let operands = test.operands();
        for attempt in 0..TRIES {
            let mut cells = Vec::new();
            operands.iter().for_each(|operand| self.collect_cells(operand, place, &mut cells));
            cells.retain(|cell| {
                self.is_editable(cell.id)
                    && self.table.columns[cell.id]
                        .get(cell.row)
                        .is_some_and(|value| *value != Value::Absent)
            });
            cells.sort_unstable();
            cells.dedup();
            if cells.iter().any(|cell| !self.locked.contains(cell)) {
                cells.retain(|cell| !self.locked.contains(cell));
            }
            let Some(&last) = cells.last().filter(|_| !self.is_tired()) else { return false };
            // What lies outside the row serves other rows too.
            cells.retain(|cell| {
                *cell == last
                    || (attempt >= TRIES_WITH_LAST
                        && self.tree.is_within(self.place_of(*cell).axis, place.axis))
            });
            let mut undo = Undo::new();
            for &cell in &cells {
                if let Some(value) =
                    self.candidate(cell, test, place, if cell == last { attempt } else { 1 })
                {
                    self.set(cell, value, &mut undo);
                }
            }
            self.work += 1;
            // Its row may be at odds with a condition that is yet to be mended.
            let is_lenient = last.id == self.current
                && attempt % TRIES_WITH_LAST == TRIES_WITH_LAST - 1
                && self.tree.variables[last.id].text().is_some();
            if self.judge().allows(test, place)
                && (is_lenient || undo.iter().all(|(cell, _)| self.fits_its_row(*cell)))
            {
                self.locked.extend(cells.into_iter().filter(|_| !self.tree.is_local(test)));
                return true;
            }
            self.undo(undo);
        }
        false
    }
}
