//! Scales a drafted column until its sums are within their bounds.

use crate::draft::Draft;
use crate::draw::Stretch;
use crate::expr::{Expr, Relation, Unary};
use crate::number::{Interval, Number};
use crate::random::shuffle;
use crate::roles::summand;
use crate::table::Place;
use crate::tree::VariableId;
use crate::value::Value;
use rand::RngExt;

/// A value that may move within its range.
struct Part {
    row: usize,
    value: i64,
    range: Stretch,
}

impl Draft<'_> {
    pub(super) fn fit_sums(&mut self, id: VariableId, column: &mut [Value]) {
        let (tree, role) = (self.tree, &self.roles.of[id]);
        for &fold in role.sums.iter().filter(|_| !role.is_permutation && role.choices.is_none()) {
            for group in self.table.places(tree.folds[fold].group) {
                let option = self.random.random_range(0..60);
                let total = self.eval().supposing(id, group, Interval::all()).total(fold, option);
                if total.least.is_infinite() && total.most.is_infinite() {
                    continue;
                }
                let mut parts = self.parts(id, group, column);
                let item = summand(tree, fold);
                if matches!(item, Expr::Variable(_) | Expr::Unary(Unary::Length, _)) {
                    self.fit_plain(
                        id,
                        &mut parts,
                        &total.in_units(tree.variables[id].format().places),
                    );
                } else if tree.variables[id].format().places == 0 {
                    self.fit_below(id, item, &mut parts, &total.most);
                }
                parts.into_iter().for_each(|part| column[part.row] = Value::small(part.value));
            }
        }
    }

    fn parts(&self, id: VariableId, group: Place, column: &[Value]) -> Vec<Part> {
        let (variable, eval) = (&self.tree.variables[id], self.eval());
        let varies = self.roles.of[id].varies || variable.group > group.axis;
        let shared = if varies { None } else { eval.bounds(id, group) };
        // Texts that must all differ need the letters to do so.
        let letters = variable
            .text()
            .filter(|_| self.roles.of[id].is_distinct)
            .map(|text| text.alphabet.letters().take(100).count().max(2));
        let shortest = letters.map_or(i64::MIN, |letters| {
            self.rows(variable.axis, group).len().max(1).ilog(letters) as i64 + 1
        });
        let part = |row: usize| {
            let own =
                if varies { eval.bounds(id, Place { axis: variable.axis, row }) } else { None };
            let range = Stretch::within(own.as_ref().or(shared.as_ref())?)?;
            let range = Stretch { least: range.clamp(shortest.into()), ..range };
            Some(Part { row, value: range.clamp(column[row].as_small()?.into()), range })
        };
        self.rows(variable.axis, group).filter_map(part).collect()
    }

    fn fit_plain(&mut self, id: VariableId, parts: &mut [Part], total: &Interval) {
        let role = &self.roles.of[id];
        let wide = |end: &Number| {
            end.integer()
                .ok()
                .and_then(|end| i128::try_from(end).ok())
                .unwrap_or(if end.is_negative() { i128::MIN / 2 } else { i128::MAX / 2 })
        };
        let sum: i128 = parts.iter().map(|part| i128::from(part.value)).sum();
        let change = sum.min(wide(&total.most)).max(wide(&total.least)) - sum;
        if change == 0 {
            return;
        }
        // Distinct values move as their excess over the tightest run, which keeps them apart.
        let is_number = self.tree.variables[id].text().is_none();
        let (count, is_ranked) =
            (parts.len() as i64, is_number && role.is_distinct && !role.varies);
        let mut order: Vec<usize> = (0..parts.len()).collect();
        order.sort_by_key(|&at| if is_ranked { parts[at].value } else { 0 });
        if is_ranked {
            for (rank, &at) in order.iter().enumerate() {
                parts[at].value = parts[at].value.saturating_sub(rank as i64);
                parts[at].range.most =
                    parts[at].range.most.saturating_sub(count - 1).max(parts[at].range.least);
            }
        }
        self.spread(parts, change);
        if is_ranked || (is_number && role.order.is_some()) {
            let mut values: Vec<_> = parts.iter().map(|part| part.value).collect();
            values.sort_unstable();
            if !is_ranked && matches!(role.order, Some(Relation::AtLeast)) {
                values.reverse();
            }
            for (rank, (&at, value)) in order.iter().zip(values).enumerate() {
                parts[at].value = value.saturating_add(if is_ranked { rank as i64 } else { 0 });
            }
        }
    }

    /// Shares a change out in proportion to the room that each has, or gives it to as few as can.
    fn spread(&mut self, parts: &mut [Part], change: i128) {
        let room = |part: &Part| {
            i128::from(if change > 0 { part.range.most } else { part.range.least })
                - i128::from(part.value)
        };
        let (whole, mut left) = (parts.iter().map(room).sum::<i128>(), change);
        if whole != 0 && self.random.random_ratio(4, 5) {
            let share = (change as f64 / whole as f64).min(1.0) * (1.0 - 1e-15);
            for part in parts.iter_mut() {
                let step = (room(part) as f64 * share) as i128;
                (part.value, left) = (part.range.clamp(i128::from(part.value) + step), left - step);
            }
        }
        let mut order: Vec<usize> = (0..parts.len()).collect();
        shuffle(&mut order, self.random);
        // What rounding left over goes one by one, and anything more in lumps.
        let first_most = if left.unsigned_abs() <= parts.len() as u128 { 1 } else { i128::MAX };
        for most in [first_most, i128::MAX] {
            for &at in &order {
                let moved =
                    parts[at].range.clamp(i128::from(parts[at].value) + left.clamp(-most, most));
                (left, parts[at].value) =
                    (left - (i128::from(moved) - i128::from(parts[at].value)), moved);
            }
        }
    }

    /// For `sum(H*W) <= S`: draws all toward their least, until the later variables have room.
    fn fit_below(&mut self, id: VariableId, item: &Expr, parts: &mut [Part], most: &Number) {
        let (axis, later) = (self.tree.variables[id].axis, self.tree.variables_in([item]));
        let leaves_room = later.iter().any(|&other| other > id) && self.random.random_ratio(3, 4);
        let at_share = |part: &Part, share: f64| {
            let origin = i128::from(part.range.origin());
            part.range.clamp(origin + ((i128::from(part.value) - origin) as f64 * share) as i128)
        };
        let eval = self.eval();
        let mut supposing = eval.supposing(id, Place::ROOT, Interval::all());
        let mut fits = |share: f64| {
            let mut least = parts.iter().map(|part| {
                supposing
                    .interval_with(
                        item,
                        Place { axis, row: part.row },
                        Number::Small(at_share(part, share)),
                    )
                    .least
            });
            least
                .try_fold(Number::ZERO, |sum, least| sum.plus(&least))
                .is_ok_and(|sum| sum <= *most)
        };
        if fits(1.0) {
            return;
        }
        let (mut good, mut bad) = (-64.0_f64, 0.0_f64);
        for _ in 0..14 {
            let middle = good.midpoint(bad);
            *if fits(middle.exp2()) { &mut good } else { &mut bad } = middle;
        }
        for part in parts {
            part.value = at_share(part, good.exp2());
            part.value = if leaves_room && part.value > 0 {
                part.range.clamp(part.value.isqrt().into())
            } else {
                part.value
            };
        }
    }
}
