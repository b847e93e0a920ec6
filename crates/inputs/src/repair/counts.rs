//! Meets a condition on a `count`, such as exactly one `S` in a grid.
//!
//! It lists, in random order, the changes that would each move the count by one, and then searches
//! for how many of them to make.

use crate::draft::{Cell, Draft};
use crate::expr::{Binary, Expr, Relation, Unary};
use crate::random::{log_uniform, shuffle};
use crate::table::Place;
use crate::value::Value;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::cmp::Ordering;

/// An edit loses few of what is counted, so it need only look at so many places.
const MOST_IN_AN_EDIT: usize = 256;
const MOST_SPARES: usize = 1000;
/// A few markers are added to a large grid from a sample of about so many of its cells.
const SAMPLED: usize = 2000;

impl Draft<'_> {
    pub(super) fn recount(&mut self, sides: [&Expr; 2], relation: Relation, place: Place) -> bool {
        let mut counts = sides.map(Expr::parts).concat();
        counts.retain(|part| matches!(part, Expr::Fold(_)) || part.is_counting());
        shuffle(&mut counts, self.random);
        let adds_first: bool = self.random.random();
        let mut ways = vec![(adds_first, 1), (!adds_first, 1)];
        if self.items > 10 * SAMPLED
            && let Some(is_short) = self.is_short(sides, place)
        {
            let sampled = (is_short && !self.is_edit()).then_some((true, self.items / SAMPLED));
            ways = sampled.into_iter().chain([(is_short, 1)]).collect();
        }
        let mut ways = counts.iter().flat_map(|count| ways.iter().map(move |way| (count, *way)));
        ways.any(|(count, (adds, stride))| {
            self.changes(count, place, adds, stride)
                .is_some_and(|changes| self.make_enough(changes, sides, relation, place, adds))
        })
    }

    /// Whether a count is below the constant that it is compared with, if that is the condition.
    fn is_short(&self, sides: [&Expr; 2], place: Place) -> Option<bool> {
        let (count, bound) = match sides {
            [count @ Expr::Fold(_), bound] | [bound, count @ Expr::Fold(_)] => (count, bound),
            _ => return None,
        };
        Some(self.eval().number(count, place).ok()? <= *bound.constant()?)
    }

    /// The cells or letters of `subject` that are `wanted`, from about one in `stride`. It stops
    /// at the first cell after `most`.
    fn contents(
        &mut self,
        subject: &Expr,
        places: Vec<Place>,
        is_letter: bool,
        stride: usize,
        most: usize,
        is_wanted: impl Fn(&Value) -> bool,
    ) -> Vec<(Cell, Value)> {
        let (mut held, mut skipped) = (Vec::new(), 0);
        let codes = if is_letter { 0..128 } else { 0..0 };
        let ascii: Vec<Option<Value>> =
            codes.map(|it| Some(Value::letter(char::from(it))).filter(&is_wanted)).collect();
        for place in places {
            let cell = self.locate(subject, place).filter(|_| held.len() <= most);
            let Some(cell) = cell else { continue };
            let mut is_sampled = || {
                skipped = if skipped > 0 {
                    skipped - 1
                } else {
                    self.random.random_range(0..2 * stride - 1)
                };
                skipped == 0
            };
            match &self.table.columns[cell.id][cell.row] {
                Value::Absent => {}
                Value::Text(word) if is_letter => {
                    for (at, letter) in
                        word.text.chars().enumerate().filter(|_| stride == 1 || is_sampled())
                    {
                        let other = || Some(Value::letter(letter)).filter(&is_wanted);
                        let value = ascii.get(letter as usize).cloned().unwrap_or_else(other);
                        held.extend(value.map(|value| (Cell { letter: Some(at), ..cell }, value)));
                    }
                    self.work += word.letters / stride;
                }
                value if (stride == 1 || is_sampled()) && is_wanted(value) => {
                    held.push((cell, value.clone()))
                }
                _ => {}
            }
            self.work += 1;
        }
        held
    }

    fn changes(
        &mut self,
        count: &Expr,
        place: Place,
        adds: bool,
        stride: usize,
    ) -> Option<Vec<(Cell, Value)>> {
        let tree = self.tree;
        let (mut item, mut places) = (count, vec![place]);
        while let Expr::Fold(id) = item {
            let (fold, outer) = (&tree.folds[*id], std::mem::take(&mut places));
            let rows = outer.into_iter().flat_map(|place| {
                self.rows(fold.over, self.table.place_in(tree, place, fold.group))
            });
            (item, places) = (&fold.item, rows.map(|row| Place { axis: fold.over, row }).collect());
        }
        let (subject, wanted, is_letter) = match item {
            Expr::Unary(Unary::Occurrences(letter), text) => (text, Value::letter(*letter), true),
            Expr::Binary(Binary::Same, subject, wanted) => {
                (subject, self.eval().value(wanted, *places.first()?).ok()?, false)
            }
            _ => return None,
        };
        let (Expr::Variable(id) | Expr::At(id, _)) = **subject else { return None };
        let (role, variable) = (&self.roles.of[id], &tree.variables[id]);
        if !self.is_editable(id) || variable.format().places > 0 {
            return None;
        }
        let demands = self.demands(id, place, None);
        let first_places = places.iter().copied().take(MOST_SPARES).collect();
        let is_spare = |value: &Value| *value != wanted && !role.counted.contains(value);
        // Replacements are copied from the rest, which keeps its style.
        let spares = self.contents(subject, first_places, is_letter, 1, MOST_SPARES, is_spare);
        let mut spares: Vec<Value> = spares.into_iter().map(|(_, value)| value).collect();
        if spares.is_empty() {
            let others: Vec<Value> = match (variable.text(), &role.choices) {
                (Some(text), _) if is_letter => {
                    text.alphabet.letters().take(100).map(Value::letter).collect()
                }
                (_, Some(choices)) => choices.clone(),
                (None, _) => [-1, 1]
                    .iter()
                    .filter_map(|step| Some(wanted.as_number()?.offset(*step)))
                    .filter(|near| variable.bounds.contains(near))
                    .map(Value::from)
                    .collect(),
                _ => Vec::new(),
            };
            let has_spare = others.iter().any(is_spare);
            spares = others
                .into_iter()
                .filter(|other| if has_spare { is_spare(other) } else { *other != wanted })
                .collect();
        }
        let most = if self.is_edit() { MOST_IN_AN_EDIT + demands.len() } else { usize::MAX };
        let is_to_change = |value: &Value| (*value == wanted) != adds;
        let mut held = self.contents(subject, places, is_letter, stride, most, is_to_change);
        held.retain(|(cell, _)| demands.concern(*cell) || !self.locked.contains(cell));
        // The last ones are spared. Changing millions of others in order saves the cache.
        let scattered = if adds { held.len() } else { held.len().min(10 * SAMPLED) };
        let _ = held.partial_shuffle(self.random, scattered);
        held.sort_by_key(|(_, value)| adds && !is_spare(value));
        let mut changes = Vec::with_capacity(held.len());
        for (cell, _) in held {
            let offered = if adds { std::slice::from_ref(&wanted) } else { &spares };
            let drawn = if adds { &wanted } else { spares.choose(self.random)? };
            let value =
                [drawn].into_iter().chain(offered).find(|value| demands.permit(cell, value));
            changes.extend(value.map(|value| (cell, value.clone())));
        }
        Some(changes)
    }

    /// Each change is swapped with what its cell held, so making it twice takes it back.
    fn make_enough(
        &mut self,
        mut changes: Vec<(Cell, Value)>,
        [a, b]: [&Expr; 2],
        relation: Relation,
        place: Place,
        adds: bool,
    ) -> bool {
        let (total, mut made) = (changes.len(), 0);
        let mut order_after = |draft: &mut Self, count: usize| -> Option<Ordering> {
            for (cell, value) in &mut changes[made.min(count)..made.max(count)] {
                *value = draft.swap(*cell, value.clone());
            }
            made = count;
            let eval = draft.eval();
            Some(eval.number(a, place).ok()?.cmp(&eval.number(b, place).ok()?))
        };
        let before = order_after(self, 0);
        let is_enough = |order: Option<Ordering>| {
            order != before
                && (relation == Relation::Equal
                    || order.is_some_and(|order| relation.accepts(order)))
        };
        let (mut few, mut enough) = (0, total);
        if is_enough(order_after(self, total)) {
            while enough - few > 1 {
                // Most counts are near either end, as when all but one `S` must go.
                let step = ((enough - few) / 2).min(total - enough + 1);
                let middle = enough - step;
                *if is_enough(order_after(self, middle)) { &mut enough } else { &mut few } = middle;
            }
            // "At most 13" should not always come out as 13.
            if !adds && relation != Relation::Equal && !self.is_edit() && self.random.random() {
                enough = total - log_uniform(self.random, 0, (total - enough) as u64) as usize;
            }
            if order_after(self, enough).is_some_and(|order| relation.accepts(order)) {
                return true;
            }
        }
        order_after(self, 0);
        false
    }
}
