//! Largest inputs whose sums, differences and products are as large as they can be.

use crate::description::Description;
use crate::draft::{Draft, Extreme, Temper, weighted};
use crate::draw::{Flavor, Stretch};
use crate::expr::Expr;
use crate::number::Bounds;
use crate::random::log_uniform;
use crate::tree::{ROOT, VariableId};
use rand::RngExt;

/// Fewer values come to every extreme by chance.
const FEWEST_VALUES: usize = 8;

impl Description {
    /// Whether a test has an array or a repeat of numbers, on which [`Extreme`] has a bearing.
    pub fn has_sequences(&self) -> bool {
        self.tree.variables.iter().any(|variable| {
            variable.kind.is_number()
                && variable.axis != ROOT
                && Some(variable.axis) != self.tree.tests
        })
    }
}

impl Draft<'_> {
    /// One for all the columns of an input, since a product needs each factor large.
    fn extreme(&mut self, count: usize) -> Option<Extreme> {
        use Extreme::*;
        (self.mood.temper == Temper::Largest && count >= FEWEST_VALUES).then_some(())?;
        let odds = [
            (8, None),
            (4, Some(Top)),
            (1, Some(Bottom)),
            (1, Some(Apart)),
            (1, Some(Swapped)),
            (3, Some(Rise)),
            (1, Some(Fall)),
            (2, Some(Zigzag)),
        ];
        *self.mood.extreme.get_or_insert_with(|| weighted(self.random, &odds))
    }

    /// For the leading value of each test. Were all tests the same, a program that remembers its
    /// answers would work out only one.
    pub(super) fn near_the_top(&mut self, id: VariableId, bounds: &Bounds) -> Flavor {
        let (role, tests) =
            (&self.roles.of[id], self.table.row_count(self.tree.variables[id].axis));
        if role.weighs || tests < FEWEST_VALUES || self.extreme(tests) == Some(Extreme::Top) {
            return Flavor::High(0);
        }
        let half = Stretch::within(bounds).map_or(u64::MAX, |it| it.width() / 2);
        Flavor::High(half.min(4 * tests as u64))
    }

    /// Which of the `possible` forms each line takes. A queue or a set is slowest to use once it is
    /// full, so a form with a value, which is likely to add it, fills the first half.
    pub(super) fn filling_forms(
        &mut self,
        id: VariableId,
        possible: &[i64],
        count: usize,
    ) -> Option<Vec<i64>> {
        let has_value = |form: &&i64| {
            let mut guards = self.tree.variables.iter().filter_map(|it| it.guard);
            guards.any(|it| it.choice == id && it.forms >> **form & 1 == 1)
        };
        let filling = *possible.iter().find(has_value).unwrap_or(possible.first()?);
        (self.extreme(count)? == Extreme::Top).then_some(())?;
        let form = |at| if at < count / 2 { filling } else { possible[at % possible.len()] };
        Some((0..count).map(form).collect())
    }

    /// Whether another value of its row may not lie below it, or else above it.
    fn bounds_a_range(&self, id: VariableId, is_start: bool) -> bool {
        let (tree, it) = (self.tree, Expr::Variable(id));
        tree.asked().filter_map(|test| test.compares(&it)).any(|(relation, other)| {
            matches!(other, Expr::Variable(other) if tree.variables[*other].axis == tree.variables[id].axis)
                && if is_start { relation.is_rising() } else { relation.is_falling() }
        })
    }

    /// For the `r` of `l <= r`, whose bounds differ from row to row.
    pub(super) fn end_of_range(&mut self, id: VariableId, count: usize) -> Option<Flavor> {
        self.bounds_a_range(id, false).then_some(())?;
        // Ranges that are drawn evenly nearly all meet, and never make a long chain.
        let is_mixed = matches!(self.mood.temper, Temper::Varied | Temper::Uniform);
        if is_mixed && self.random.random_ratio(1, 4) {
            let is_near = self.mood.scale.is_some() || self.random.random();
            return Some(Flavor::Low(log_uniform(
                self.random,
                0,
                if is_near { 7 } else { 1 << 24 },
            )));
        }
        (self.mood.temper == Temper::Largest).then_some(())?;
        Some(if self.extreme(count)? == Extreme::Tiled { Flavor::Low(0) } else { Flavor::High(0) })
    }

    pub(super) fn extremes(
        &mut self,
        id: VariableId,
        range: Stretch,
        count: usize,
    ) -> Option<Vec<i64>> {
        let (Stretch { least, most }, role) = (range, &self.roles.of[id]);
        let extreme = self.extreme(if range.width() > 1 { count } else { 0 })?;
        if self.bounds_a_range(id, true) {
            let spread = if extreme == Extreme::Tiled { i128::from(range.width()) } else { 0 };
            let start = |at| range.clamp(i128::from(least) + spread * at as i128 / count as i128);
            return Some((0..count).map(start).collect());
        }
        // Indexes that are all the same make the work light.
        role.indexes.is_empty().then_some(())?;
        let end = |is_high| if is_high { most } else { least };
        let height = i128::from(range.width()).saturating_add(1).min(count as i128);
        let down = |steps| range.clamp(i128::from(most) - height * steps as i128 / count as i128);
        let value = |at: usize| match extreme {
            Extreme::Top | Extreme::Tiled => most,
            Extreme::Bottom => end(least >= 0),
            Extreme::Zero => range.origin(),
            Extreme::Apart => end(id.is_multiple_of(2)),
            Extreme::Swapped => end(!id.is_multiple_of(2)),
            Extreme::Rise => end(at >= count - count / 8),
            Extreme::Fall => end(at < count / 2),
            Extreme::Zigzag => end(at % 2 == 1),
            Extreme::Ascent => down(count - 1 - at),
            Extreme::Descent => down(at),
        };
        Some((0..count).map(value).collect())
    }
}
