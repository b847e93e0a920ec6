//! Whole arrays whose values share their bounds: plain, distinct, or in order.

use crate::draft::{Draft, Temper};
use crate::draw::{Flavor, Stretch};
use crate::expr::Relation;
use crate::number::{Bounds, Number};
use crate::random::shuffle;
use crate::table::Place;
use crate::tree::{ROOT, VariableId};
use crate::value::Value;
use rand::RngExt;

const MOST_MENDED: usize = 12;

impl Draft<'_> {
    /// `first` is the place of the first of the `count` values.
    pub(super) fn sequence(
        &mut self,
        id: VariableId,
        first: Place,
        bounds: &Bounds,
        count: usize,
    ) -> Vec<Value> {
        let role = &self.roles.of[id];
        if let Some(members) = self.members(id, first, bounds) {
            let range = Stretch { least: 0, most: members.len() as i64 - 1 };
            return self
                .indexes(id, range, count, None)
                .into_iter()
                .map(|at| members[at as usize].clone().into())
                .collect();
        }
        let is_modest = self.mood.scale.is_some();
        let Some(range) = Stretch::of(bounds).or(Stretch::within(bounds).filter(|_| is_modest))
        else {
            let (flavor, room) = (
                if role.is_distinct { Flavor::Uniform } else { self.flavor(false) },
                self.share(id),
            );
            return (0..count).map(|_| self.draw_number(flavor, bounds, room).into()).collect();
        };
        if let Some(values) = self.echo_of_array(id, first, range, count) {
            return values;
        }
        let stride =
            if role.has_stride && !role.varies { self.stride(id, first, range) } else { 1 };
        let (rest, slope) = (range.least.rem_euclid(stride), self.slope(id, first, range, count));
        let gap = slope.map(|(gap, _)| gap);
        let steps = Stretch {
            least: range.least.div_euclid(stride),
            most: range.most.saturating_sub(rest).div_euclid(stride),
        };
        let room = if role.is_distinct || gap.is_some() || role.drift.is_some() {
            count.saturating_mul(gap.unwrap_or(1) as usize)
        } else {
            0
        };
        let mut steps = self.indexes(
            id,
            self.scaled(steps, room),
            count,
            gap.map(|gap| gap.div_ceil(stride as u64)),
        );
        if slope.is_some_and(|(_, falls)| falls) {
            steps.sort_unstable_by(|a, b| b.cmp(a));
        }
        steps
            .into_iter()
            .map(|step| Value::small(step.wrapping_mul(stride).wrapping_add(rest)))
            .collect()
    }

    /// Now and then an array is the one before it, shifted, in another order or with one change,
    /// since "yes" is rare between unrelated arrays.
    fn echo_of_array(
        &mut self,
        id: VariableId,
        first: Place,
        range: Stretch,
        count: usize,
    ) -> Option<Vec<Value>> {
        let (role, variables) = (&self.roles.of[id], &self.tree.variables);
        let is_free = !role.is_distinct && role.order.is_none() && !role.looks_back && !role.weighs;
        let is_twin = |&other: &VariableId| {
            variables[other].group == variables[id].group
                && variables[other].axis != ROOT
                && variables[other].kind.is_number()
        };
        let other = (0..id).rfind(is_twin).filter(|_| {
            is_free && self.mood.temper == Temper::Varied && self.random.random_ratio(1, 8)
        })?;
        let shift =
            if self.random.random_ratio(1, 5) { self.random.random_range(-2..=2) } else { 0 };
        let model = self.pool(other, first).iter().filter_map(Value::as_small);
        let mut values: Vec<_> =
            model.cycle().take(count).map(|value| range.clamp(i128::from(value) + shift)).collect();
        (values.len() == count).then_some(())?;
        if self.random.random() {
            self.disorder(&mut values);
        }
        if self.random.random() {
            let at = self.random.random_range(0..count);
            values[at] = range.around(values[at], 2).uniform(self.random);
        }
        Some(values.into_iter().map(Value::small).collect())
    }

    /// How far apart the allowed values are, as with `A % 100 = 0`.
    fn stride(&self, id: VariableId, place: Place, range: Stretch) -> i64 {
        let above = Bounds::new(Number::Small(range.least).offset(1), Number::Small(range.most));
        let next = self
            .eval()
            .bounds_within(id, place, Some(&above), None)
            .and_then(|above| above.least.small());
        next.and_then(|next| next.checked_sub(range.least)).unwrap_or(1)
    }

    /// How far each value must be from the last, as with `A[i] + K <= A[i+1]`, and whether below
    /// it. Found by trying.
    fn slope(
        &mut self,
        id: VariableId,
        first: Place,
        range: Stretch,
        count: usize,
    ) -> Option<(u64, bool)> {
        if !self.roles.of[id].looks_back || count < 2 {
            return None;
        }
        let mut after = |value: i64| {
            self.table_mut().columns[id].resize(first.row, Value::Absent);
            self.table_mut().columns[id].push(Value::small(value));
            Stretch::within(&self.eval().bounds(id, Place { row: first.row + 1, ..first })?)
        };
        let ends = (after(range.least), after(range.most));
        self.table_mut().columns[id].truncate(first.row);
        match ends {
            (Some(next), None) => Some((next.least.abs_diff(range.least), false)),
            (None, Some(next)) => Some((next.most.abs_diff(range.most), true)),
            _ => None,
        }
        .filter(|(gap, _)| *gap > 0)
    }

    fn indexes(
        &mut self,
        id: VariableId,
        range: Stretch,
        count: usize,
        gap: Option<u64>,
    ) -> Vec<i64> {
        let role = &self.roles.of[id];
        // Few values can be mended into any order, but many only come out well if all are in it.
        let order = role.order.or(role.drift.filter(|_| gap.is_none() && count > MOST_MENDED));
        if order.is_none() && !role.is_distinct && gap.is_none() {
            if let Some(values) = self.extremes(id, range, count) {
                return values;
            }
            // Values that are indexes make long chains and cycles only as a permutation. In a wider
            // range, a run without a gap takes a search for a missing value to its end.
            let spare = range.width().checked_sub(count.saturating_sub(1) as u64);
            let rarity = match spare.filter(|_| count > 2) {
                Some(0) => Some(6),
                Some(_) if self.mood.temper == Temper::Largest => Some(8),
                _ => None,
            };
            if rarity.is_some_and(|rarity| self.random.random_ratio(1, rarity)) {
                let first = range.origin().min(range.most - (count as i64 - 1));
                let mut values: Vec<_> = (0..count as i64).map(|step| first + step).collect();
                self.disorder(&mut values);
                return values;
            }
            if let Some(values) = self.terrain(id, range, count) {
                return values;
            }
            let mut values = self.drawn(range, count);
            self.arrange(&mut values);
            return values;
        }
        let gap =
            gap.unwrap_or((role.is_distinct || order.is_some_and(Relation::is_strict)).into());
        let mut values = self.rising(range, count, |_| gap);
        match order {
            Some(Relation::Greater | Relation::AtLeast) => values.reverse(),
            None if role.is_distinct && !role.looks_back || role.is_permutation => {
                self.disorder(&mut values)
            }
            _ => {}
        }
        values
    }

    fn drawn(&mut self, range: Stretch, count: usize) -> Vec<i64> {
        // Values of about the array's length meet its indexes, and fill a range with few gaps.
        if self.mood.temper == Temper::Varied && self.random.random_ratio(1, 7) {
            let range = range
                .around(range.origin(), count as u64 * self.random.random_range(1..=4) / 2 + 1);
            return (0..count).map(|_| range.uniform(self.random)).collect();
        }
        match self.flavor(false) {
            Flavor::Uniform => (0..count).map(|_| range.uniform(self.random)).collect(),
            flavor => {
                let mut values: Vec<_> = (0..count).map(|_| self.draw(flavor, range)).collect();
                if self.random.random_ratio(1, 4) {
                    let (at, outlier) =
                        ([0, count - 1, self.random.random_range(0..count)], self.flavor(true));
                    values[at[self.random.random_range(0..3)]] = self.draw(outlier, range);
                }
                values
            }
        }
    }

    /// Values that rise by at least `gap(k)` after the k-th: sorted draws from a shorter range,
    /// spread out again. So a thousand distinct values of 1 to 1,000 take no luck.
    pub(super) fn rising(
        &mut self,
        range: Stretch,
        count: usize,
        gap: impl Fn(usize) -> u64,
    ) -> Vec<i64> {
        let needed: i128 = (1..count).map(|at| i128::from(gap(at - 1))).sum();
        let shorter = Stretch { most: range.clamp(i128::from(range.most) - needed), ..range };
        let mut values = if shorter.width() == 0 {
            vec![range.least; count]
        } else {
            self.drawn(shorter, count)
        };
        values.sort_unstable();
        let mut lift = 0;
        for (at, value) in values.iter_mut().enumerate() {
            *value = range.clamp(i128::from(*value) + lift);
            lift += i128::from(gap(at));
        }
        values
    }

    /// Leaves most draws as they came, and gives the rest an order.
    fn arrange(&mut self, values: &mut [i64]) {
        let (count, rarity) =
            (values.len(), if self.mood.temper == Temper::Varied { 16 } else { 30 });
        match self.random.random_range(0..rarity) {
            _ if count < 2 => {}
            0 => values.sort_unstable(),
            1 => values.sort_unstable_by(|a, b| b.cmp(a)),
            2 => {
                let (rise, fall) = values.split_at_mut(self.random.random_range(0..count));
                rise.sort_unstable();
                fall.sort_unstable_by(|a, b| b.cmp(a));
            }
            3 => (1..count).for_each(|at| {
                values[at] = values[at - usize::from(self.random.random_ratio(2, 3))]
            }),
            4 if self.random.random() => {
                (0..count / 2).for_each(|at| values[count - 1 - at] = values[at])
            }
            4 => {
                let period = self.random.random_range(1..count.min(5));
                (period..count).for_each(|at| values[at] = values[at - period]);
            }
            _ => {}
        }
    }

    /// From rising order to any: mostly shuffled, sometimes kept, reversed, rotated or nearly kept.
    pub(crate) fn disorder<T>(&mut self, values: &mut [T]) {
        let count = values.len().max(1);
        match self.random.random_range(0..12) {
            _ if count < 2 => {}
            0 => {}
            1 => values.reverse(),
            2 => values.rotate_left(if self.random.random() {
                1
            } else {
                self.random.random_range(0..count)
            }),
            3 => (0..self.random.random_range(1..3)).for_each(|_| {
                values.swap(self.random.random_range(0..count), self.random.random_range(0..count))
            }),
            _ => shuffle(values, self.random),
        }
    }
}
