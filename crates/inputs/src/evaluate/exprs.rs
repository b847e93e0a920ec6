//! The value of an expression at a place.

use super::Evaluator;
use crate::expr::{Binary, Expr, Fold, Unary};
use crate::number::{Gap, Number, Outcome, any_number};
use crate::table::Place;
use crate::tree::{AxisId, VariableId};
use crate::value::Value;

impl<'a> Evaluator<'a> {
    /// As it is kept.
    #[inline]
    pub fn cell(&self, id: VariableId, row: usize) -> Outcome<&'a Value> {
        let value = self.table.columns[id].get(row).ok_or(Gap::Unread)?;
        if let Some(&offset) = self.offsets.and_then(|offsets| offsets[id].get(row)) {
            self.furthest.set(self.furthest.get().max(offset));
        }
        if matches!(value, Value::Absent) { Err(Gap::Absent) } else { Ok(value) }
    }

    #[inline]
    pub(super) fn true_value(&self, id: VariableId, row: usize) -> Outcome<Value> {
        match (self.cell(id, row)?, self.tree.variables[id].format().places) {
            (Value::Number(digits), places @ 1..) => {
                Ok(digits.over(&Number::power_of_ten(places))?.into())
            }
            (value, _) => Ok(value.clone()),
        }
    }

    #[inline]
    pub fn number(&self, expr: &Expr, place: Place) -> Outcome {
        self.value(expr, place)?.into_number()
    }

    /// `place` must lie within the expression's frame.
    pub fn value(&self, expr: &Expr, place: Place) -> Outcome<Value> {
        let (tree, table) = (self.tree, self.table);
        Ok(match expr {
            Expr::Constant(value) => value.clone(),
            Expr::Variable(id) => {
                self.true_value(*id, table.row_in(tree, place, tree.variables[*id].axis))?
            }
            Expr::At(id, indexes) => {
                self.true_value(*id, self.row_at(tree.variables[*id].axis, indexes, place)?)?
            }
            Expr::Position(axis) => {
                let here = table.place_in(tree, place, *axis);
                let siblings =
                    table.children(*axis, table.row_in(tree, here, tree.axes[*axis].parent))?;
                self.number(&tree.axes[*axis].first, here)?
                    .offset((here.row - siblings.start) as i64)
                    .into()
            }
            Expr::Free(slot) => Value::small(self.frees.get()[*slot]),
            Expr::Fold(id) => self.fold(*id, place)?.into(),
            Expr::Unary(operator, inner) => match (operator, self.value(inner, place)?) {
                (Unary::Abs, Value::Number(number)) => number.abs().into(),
                (Unary::Length, Value::Text(word)) => Number::from(word.letters).into(),
                (Unary::Occurrences(letter), Value::Text(word)) => {
                    Number::from(match u8::try_from(*letter).ok().filter(u8::is_ascii) {
                        Some(byte) => memchr::memchr_iter(byte, word.text.as_bytes()).count(),
                        None => word.text.matches(*letter).count(),
                    })
                    .into()
                }
                _ => return Err(Gap::Undefined),
            },
            Expr::Binary(Binary::Same, a, b) => {
                Value::small((self.value(a, place)? == self.value(b, place)?).into())
            }
            Expr::Binary(Binary::Letter, text, index) => {
                let (text, at) = (self.value(text, place)?, self.number(index, place)?.offset(-1));
                let word = text.as_word().ok_or(Gap::Undefined)?;
                self.steps.spend(if word.letters == word.text.len() {
                    0
                } else {
                    word.letters / 16
                })?;
                let letter = at.small().and_then(|at| word.letter(usize::try_from(at).ok()?));
                Value::letter(letter.ok_or_else(|| out_of_range(index))?)
            }
            Expr::Binary(operator, a, b) => {
                operator.apply(&self.number(a, place)?, &self.number(b, place)?)?.into()
            }
            Expr::Output { as_number } => {
                let output = self.output.ok_or(Gap::Unread)?;
                let number = as_number.then(|| any_number(output)).flatten();
                number.map_or_else(|| Value::text(output), Value::from)
            }
        })
    }

    /// The row of `axis` at these indexes into it and the axes just above it.
    pub fn row_at(&self, axis: AxisId, indexes: &[Expr], place: Place) -> Outcome<usize> {
        let Some((index, outer)) = indexes.split_last() else {
            return Ok(self.table.row_in(self.tree, place, axis));
        };
        let above = self.tree.axes[axis].parent;
        let parent = Place { axis: above, row: self.row_at(above, outer, place)? };
        if !self.passes(self.tree.axes[axis].guard, parent)? {
            return Err(Gap::Absent);
        }
        let mut rows = self.table.children(axis, parent.row)?;
        let steps =
            self.number(index, place)?.minus(&self.number(&self.tree.axes[axis].first, parent)?)?;
        steps
            .small()
            .and_then(|steps| rows.nth(usize::try_from(steps).ok()?))
            .ok_or_else(|| out_of_range(index))
    }

    fn fold(&self, id: usize, place: Place) -> Outcome {
        let fold = &self.tree.folds[id];
        let group = self.table.place_in(self.tree, place, fold.group);
        if let Some((row, outcome)) = self.memory().folds.borrow().get(&id)
            && *row == group.row
        {
            return outcome.clone();
        }
        let outcome = self.rows(fold.over, group).and_then(|rows| {
            // Asking for the last item first keeps an unfinished fold cheap.
            if let Some(row) = rows.clone().last()
                && self.value(&fold.item, Place { axis: fold.over, row }) == Err(Gap::Unread)
            {
                return Err(Gap::Unread);
            }
            if let Some(count) = self.plain_count(fold, rows.clone()) {
                return Ok(count.into());
            }
            let mut total =
                matches!(fold.operator, Binary::Add | Binary::Gcd).then_some(Number::ZERO);
            for row in rows {
                total = match (self.number(&fold.item, Place { axis: fold.over, row }), total) {
                    (Err(Gap::Absent), total) => total,
                    (item, Some(total)) => Some(fold.operator.apply(&total, &item?)?),
                    (item, None) => Some(item?),
                };
            }
            total.ok_or(Gap::Absent)
        });
        self.memory().folds.borrow_mut().insert(id, (group.row, outcome.clone()));
        outcome
    }

    /// The fast path for `count(G, 2)`, which mending a grid asks for again and again.
    fn plain_count(&self, fold: &Fold, rows: std::ops::Range<usize>) -> Option<usize> {
        let Expr::Binary(Binary::Same, subject, wanted) = &fold.item else { return None };
        let (&Expr::Variable(id), Expr::Constant(wanted)) = (&**subject, &**wanted) else {
            return None;
        };
        let (variable, wanted) = (&self.tree.variables[id], wanted.as_small()?);
        let is_plain = fold.operator == Binary::Add
            && variable.axis == fold.over
            && variable.format().places == 0
            && self.offsets.is_none();
        let values = self.table.columns[id].get(rows).filter(|_| is_plain)?;
        Some(values.iter().filter(|it| it.as_small() == Some(wanted)).count())
    }

    /// The rows of `over` in a group, unless it is an array of a form that the line did not take.
    pub(super) fn rows(&self, over: AxisId, group: Place) -> Outcome<std::ops::Range<usize>> {
        let axis = &self.tree.axes[over];
        if axis.parent == group.axis && !self.passes(axis.guard, group)? {
            return Err(Gap::Absent);
        }
        self.table.rows(self.tree, over, group)
    }
}

/// A moving index only means those that exist, but a fixed one must exist.
fn out_of_range(index: &Expr) -> Gap {
    if index.is_moving() { Gap::Absent } else { Gap::Undefined }
}
