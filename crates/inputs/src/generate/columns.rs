//! The first draft of a column, before it is mended.

use super::mutate::Guide;
use crate::draft::{Built, Draft, Temper, weighted};
use crate::draw::{Flavor, Stretch};
use crate::error::Limit;
use crate::number::{Bounds, Number};
use crate::table::Place;
use crate::tree::{Kind, ROOT, VariableId};
use crate::value::Value;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

/// Fills a column up to `end` with a group's values. If only some rows have one, they are `present`.
pub fn append_group(
    column: &mut Vec<Value>,
    values: Vec<Value>,
    present: Option<&[usize]>,
    end: usize,
) {
    match present {
        None if column.is_empty() => *column = values,
        None => column.extend(values),
        Some(present) => {
            column.resize(end, Value::Absent);
            present.iter().zip(values).for_each(|(&row, value)| column[row] = value);
        }
    }
}

impl Draft<'_> {
    /// `waiting` has the columns that were made together with an earlier one.
    pub(super) fn column(
        &mut self,
        id: VariableId,
        guide: Guide,
        waiting: &mut FxHashMap<VariableId, Vec<Value>>,
    ) -> Built<Vec<Value>> {
        if let Some(column) = waiting.remove(&id) {
            return Ok(column);
        }
        let variable = &self.tree.variables[id];
        let mut column = match self.pair_columns(id) {
            Some(mut columns) => {
                let (_, own) = columns.remove(0);
                for (other, mut column) in columns {
                    self.follow_guide(guide, other, &mut column);
                    waiting.insert(other, column);
                }
                own
            }
            None => self.draft(id)?,
        };
        self.round_now_and_then(id, &mut column);
        self.fit_sums(id, &mut column);
        if variable.text().is_some() {
            let letters = column.iter().filter_map(Value::as_small).fold(0, i64::saturating_add);
            (letters <= Limit::InputBytes.most() as i64).then_some(()).ok_or(variable.span)?;
            self.spell_column(id, &mut column);
        }
        self.follow_guide(guide, id, &mut column);
        Ok(column)
    }

    /// Ties and thresholds lie at whole numbers, halves and tenths, which random decimals miss.
    fn round_now_and_then(&mut self, id: VariableId, column: &mut [Value]) {
        let (variable, role) = (&self.tree.variables[id], &self.roles.of[id]);
        let unit = variable.unit().small().filter(|&unit| unit > 1);
        let is_free = !role.is_distinct && role.choices.is_none() && role.among.is_none();
        let Some(unit) = unit.filter(|_| is_free && self.mood.temper == Temper::Varied) else {
            return;
        };
        let grain = weighted(self.random, &[(4, 1), (1, unit), (3, unit / 2), (1, unit / 10)]);
        for value in column {
            let rounded = value.as_small().map(|digits| Number::Small(digits - digits % grain));
            if let Some(rounded) = rounded.filter(|it| variable.bounds.contains(it)) {
                *value = rounded.into();
            }
        }
    }

    /// For a text, its lengths.
    fn draft(&mut self, id: VariableId) -> Built<Vec<Value>> {
        let variable = &self.tree.variables[id];
        let mut column = Vec::new();
        for group in self.table.places(variable.group) {
            let rows = self.rows(variable.axis, group);
            let present = variable.guard.map(|_| self.rows_with(id, rows.clone()));
            let count = present.as_ref().map_or(rows.len(), Vec::len);
            let place = |at: usize| Place {
                axis: variable.axis,
                row: present.as_ref().map_or(rows.start + at, |rows| rows[at]),
            };
            let values =
                if count == 0 { Vec::new() } else { self.group(id, group, count, &place)? };
            append_group(&mut column, values, present.as_deref(), rows.end);
        }
        Ok(column)
    }

    /// The bounds at a place; after a dead end, anything that lets the other tests go on.
    pub(super) fn bounds_or_any(&mut self, id: VariableId, place: Place) -> Built<Bounds> {
        if let Some(bounds) = self.eval().bounds(id, place) {
            return Ok(bounds);
        }
        let blamed = self.roles.of[id].due.last().map(|&index| self.tree.conditions[index].span);
        self.dead_end(place, blamed.unwrap_or(self.tree.variables[id].span))?;
        let Bounds { least, most } = self.tree.variables[id].bounds.clone();
        Ok(Bounds::point(Number::ZERO.min(most).max(least)))
    }

    fn group(
        &mut self,
        id: VariableId,
        group: Place,
        count: usize,
        place: &dyn Fn(usize) -> Place,
    ) -> Built<Vec<Value>> {
        let (variable, role) = (&self.tree.variables[id], &self.roles.of[id]);
        if let Kind::Choice(forms) = variable.kind {
            return Ok(self.forms(id, forms, group, count));
        }
        let is_alone = variable.axis == ROOT || Some(variable.axis) == self.tree.tests;
        let has_shape = variable.text().is_none()
            && variable.axis != ROOT
            && (role.is_distinct || role.order.is_some() || role.looks_back);
        if has_shape || !(is_alone || role.weighs || role.varies) {
            let mut bounds = self.bounds_or_any(id, group)?;
            if role.weighs && !role.is_distinct {
                bounds = self.affordable(id, place(0), &bounds, self.share(id));
            }
            return Ok(self.sequence(id, place(0), &bounds, count));
        }
        let is_size = role.is_count || variable.text().is_some();
        let (share, mut flavor, mut known) = (self.share(id), None, None::<(Bounds, Bounds)>);
        // Now and then one row takes half of the budget.
        let giant = (count > 1 && role.weighs && self.random.random_ratio(1, 5))
            .then(|| self.random.random_range(0..count));
        let follows_size = self
            .roles
            .sizes
            .iter()
            .any(|&other| other < id && self.tree.variables[other].axis == variable.axis);
        let mut values = Vec::with_capacity(count);
        for at in 0..count {
            let share = giant
                .map_or(share, |giant| if giant == at { share * count / 2 } else { share / 2 });
            let is_same = !(role.varies || (role.weighs && follows_size))
                && giant.is_none_or(|giant| at != giant && at != giant + 1);
            let (bounds, affordable) = match known.take().filter(|_| is_same) {
                Some(known) => known,
                None => {
                    let bounds = self.bounds_or_any(id, place(at))?;
                    let affordable = if role.weighs && !self.is_pinned_to_one_test(id) {
                        self.affordable(id, place(at), &bounds, share)
                    } else {
                        bounds.clone()
                    };
                    (bounds, affordable)
                }
            };
            if is_alone || flavor.is_none() {
                flavor = Some(match is_size {
                    true => self.size_flavor(),
                    false if !is_alone && let Some(end) = self.end_of_range(id, count) => end,
                    false => self.flavor(is_alone),
                });
            }
            let value =
                self.single(id, place(at), &affordable, flavor.unwrap_or(Flavor::Uniform), share);
            values.push(self.snapped(id, place(at), value, &bounds).into());
            known = Some((bounds, affordable));
        }
        Ok(values)
    }

    fn is_pinned_to_one_test(&self, id: VariableId) -> bool {
        id == 0 && self.mood.one_test && self.tree.tests.is_some()
    }

    fn single(
        &mut self,
        id: VariableId,
        place: Place,
        bounds: &Bounds,
        flavor: Flavor,
        share: usize,
    ) -> Number {
        let (variable, role) = (&self.tree.variables[id], &self.roles.of[id]);
        let is_alone = variable.axis == ROOT || Some(variable.axis) == self.tree.tests;
        if self.is_pinned_to_one_test(id) {
            return Number::ONE.clamp(bounds.least.clone(), bounds.most.clone());
        }
        if let Some(range) =
            Stretch::within(bounds).filter(|_| role.is_count || variable.text().is_some())
        {
            let same = self.count_before(id, place).filter(|&it| range.clamp(it.into()) == it);
            return Number::Small(same.unwrap_or_else(|| self.draw(flavor, range)));
        }
        if let Some(member) =
            self.members(id, place, bounds).and_then(|members| members.choose(self.random).cloned())
        {
            return member;
        }
        if role.is_span
            && is_alone
            && let Some(range) = self.near_the_budget(bounds, share)
        {
            return Number::Small(self.draw(Flavor::Uniform, range));
        }
        // In the largest input the spans are at their limits, and without sizes, the last value.
        let is_leading = role.is_span
            || role.weighs
            || (self.roles.sizes.len() <= usize::from(self.tree.tests.is_some())
                && self.tree.variables[id + 1..].iter().all(|later| later.axis != variable.axis));
        let flavor = if self.mood.temper == Temper::Largest && is_alone && is_leading {
            self.near_the_top(id, bounds)
        } else {
            flavor
        };
        // A lone value is often a total or a threshold, on a larger scale than the columns.
        let scale = self.mood.scale;
        if is_alone && self.tree.axes.len() > 1 && self.random.random_ratio(1, 3) {
            self.mood.scale = scale.map(|scale| {
                scale.saturating_mul(self.random.random_range(1..=share.clamp(2, 100) as u64))
            });
        }
        let value = self.draw_number(flavor, bounds, share);
        self.mood.scale = scale;
        value
    }

    /// The values that a set or an earlier column offers within the bounds, as they are kept.
    pub(super) fn members(
        &self,
        id: VariableId,
        place: Place,
        bounds: &Bounds,
    ) -> Option<Vec<Number>> {
        let (role, variables) = (&self.roles.of[id], &self.tree.variables);
        let mut members: Vec<Number> = if let Some(choices) = &role.choices {
            let unit = variables[id].unit();
            choices.iter().filter_map(|choice| choice.as_number()?.times(&unit).ok()).collect()
        } else {
            let pool = self.pool(role.among?, place);
            // For one row among many, a few of them are enough to choose from.
            let step = if role.varies { pool.len() / 16 + 1 } else { 1 };
            pool.iter().step_by(step).filter_map(Value::as_number).cloned().collect()
        };
        members.retain(|member| member.is_whole() && bounds.contains(member));
        members.sort();
        members.dedup();
        (!members.is_empty()).then_some(members)
    }

    /// Each form gets a weight, often none. Forms whose values have no room are left out.
    fn forms(&mut self, id: VariableId, forms: usize, group: Place, count: usize) -> Vec<Value> {
        let mut possible = u64::MAX;
        for (other, variable) in self.tree.variables.iter().enumerate().skip(id) {
            if let Some(guard) = variable
                .guard
                .filter(|guard| guard.choice == id && variable.axis == self.tree.variables[id].axis)
            {
                possible &= if self.eval().bounds(other, group).is_none() {
                    !guard.forms
                } else {
                    u64::MAX
                };
            }
        }
        let is_even = self.random.random();
        let mut weights: Vec<(u32, i64)> = (0..forms as i64)
            .map(|form| {
                (
                    if is_even {
                        1
                    } else {
                        weighted(self.random, &[(1, 0), (2, 1), (2, 3), (1, 10)])
                    },
                    form,
                )
            })
            .filter(|(_, form)| {
                possible >> form & 1 == 1 || possible.trailing_zeros() as usize >= forms
            })
            .collect();
        let possible = Vec::from_iter(weights.iter().map(|(_, form)| *form));
        if let Some(forms) = self.filling_forms(id, &possible, count) {
            return forms.into_iter().map(Value::small).collect();
        }
        if weights.iter().all(|(weight, _)| *weight == 0) {
            weights.iter_mut().for_each(|(weight, _)| *weight = 1);
        }
        let mut chosen: Vec<_> = (0..count).map(|_| weighted(self.random, &weights)).collect();
        if self.random.random_ratio(1, 8) {
            chosen.sort_unstable();
        }
        chosen.into_iter().map(Value::small).collect()
    }
}
