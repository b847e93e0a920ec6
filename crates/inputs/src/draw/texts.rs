//! Turns a column of lengths into texts.

use super::spelling::{Plan, Speller};
use crate::draft::{Draft, Temper};
use crate::error::Limit;
use crate::random::shuffle;
use crate::table::Place;
use crate::tree::{Shape, VariableId};
use crate::value::Value;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// For each of a text's shapes, its plan for the counts that it last had.
pub type Plans = Vec<Option<(Vec<usize>, Plan)>>;

impl Draft<'_> {
    pub fn spell_column(&mut self, id: VariableId, column: &mut [Value]) {
        let (variable, mut plans) = (&self.tree.variables[id], Plans::new());
        let is_test = Some(variable.axis) == self.tree.tests;
        let groups = if is_test { variable.axis } else { variable.group };
        for group in self.table.places(groups) {
            let rows = self.rows(variable.axis, group);
            let is_crowded = self.roles.of[id].is_distinct && rows.len() > 1000;
            let shared =
                self.kinship(rows.len()).filter(|_| !is_crowded).map(|it| it.speller.clone());
            let is_akin = shared.is_some();
            let temper = if is_crowded { Temper::Uniform } else { self.mood.temper };
            let mut speller = shared.unwrap_or_else(|| Speller::new(temper, self.random));
            let echoes =
                self.mood.temper == Temper::Varied && !is_akin && self.random.random_ratio(2, 5);
            let quoting = if is_crowded { None } else { self.quoting(id) };
            let nests = self.has_brackets(id) && self.random.random_ratio(1, 3);
            for row in rows.clone() {
                let Some(length) = column[row].as_small() else { continue };
                let place = Place { axis: variable.axis, row };
                let fresh = self.text(id, place, length as usize, &mut speller, &mut plans);
                let fresh = (quoting.as_ref().zip(fresh.as_word()))
                    .and_then(|(it, word)| it.quote(&word.text, self.random).map(Value::text))
                    .filter(|it| self.can_replace(id, place, &fresh, it))
                    .unwrap_or(fresh);
                let earlier = &column[rows.start..row];
                let text = match () {
                    () if is_akin => self.akin(id, place, fresh, earlier),
                    () if echoes => self.echo(id, place, &fresh, earlier).unwrap_or(fresh),
                    () => fresh,
                };
                let nested = if nests { self.nested(id, place, &text) } else { None };
                column[row] = nested.unwrap_or(text);
            }
        }
    }

    pub fn text(
        &mut self,
        id: VariableId,
        place: Place,
        length: usize,
        speller: &mut Speller,
        plans: &mut Plans,
    ) -> Value {
        let Some(text) = self.tree.variables[id].text() else { return Value::Absent };
        let chosen = speller.pick(text.shapes.len(), 0, self.random);
        plans.resize_with(text.shapes.len(), || None);
        match &text.shapes[chosen] {
            Shape::Word(word) => word.clone(),
            Shape::Copy(other) => {
                let (share, pool) =
                    (self.random.random::<u32>() as usize, self.pool(*other, place));
                let is_beside = self.roles.of[id].among.is_none()
                    && self.tree.is_within(place.axis, self.tree.variables[*other].axis);
                let own = is_beside.then(|| {
                    &self.table.columns[*other]
                        [self.table.row_in(self.tree, place, self.tree.variables[*other].axis)]
                });
                own.or(pool.get(share % pool.len().max(1)))
                    .filter(|value| value.as_word().is_some())
                    .cloned()
                    .unwrap_or(Value::text(""))
            }
            Shape::Pattern(pattern) => {
                // A count that comes later in the file will have to follow the text.
                let eval = self.eval();
                let counts: Vec<_> = pattern
                    .counts
                    .iter()
                    .map(|count| eval.length(count, place).unwrap_or(length))
                    .collect();
                let known = plans[chosen].take().filter(|(known, _)| *known == counts);
                let (counts, plan) =
                    known.unwrap_or_else(|| (counts.clone(), Plan::new(pattern, &counts, text)));
                let mut spelled = String::new();
                if plan.shortest() <= Limit::InputBytes.most() {
                    speller.spell(
                        &plan,
                        length.min(Limit::InputBytes.most()),
                        &mut spelled,
                        self.random,
                    );
                }
                plans[chosen] = Some((counts, plan));
                Value::text(spelled)
            }
        }
    }

    /// A text that resembles an earlier one, or itself: equal, one edit away, mirrored, enciphered.
    fn echo(
        &mut self,
        id: VariableId,
        place: Place,
        fresh: &Value,
        earlier: &[Value],
    ) -> Option<Value> {
        let other = (0..id).rfind(|&other| self.tree.variables[other].text().is_some());
        let (tree, table) = (self.tree, &self.table);
        let beside = other.and_then(|other| {
            let (axis, group) = (tree.variables[other].axis, tree.variables[id].group);
            let place = if tree.is_within(place.axis, axis) {
                place
            } else {
                table.place_in(tree, place, group)
            };
            tree.deeper(axis, place.axis)?;
            table.columns[other].get(table.rows(tree, axis, place).ok()?)
        });
        let models = [earlier, beside.unwrap_or_default()];
        let model =
            models.choose(self.random)?.choose(self.random).or(models[1].first()).unwrap_or(fresh);
        let (mut letters, own): (Vec<char>, Vec<char>) = (
            model.as_word()?.text.chars().take(4 * fresh.as_word()?.letters + 8).collect(),
            fresh.as_word()?.text.chars().collect(),
        );
        let (count, spare) = (letters.len(), *own.choose(self.random)?);
        let at = self.random.random_range(0..count.max(1));
        match self.random.random_range(0..13) {
            _ if count == 0 => return None,
            0 => letters[at] = spare,
            1 => letters.insert(at, spare),
            2 => {
                letters.remove(at);
            }
            3 => letters.swap(at, (at + 1) % count),
            4 => letters.reverse(),
            5 => letters.rotate_left(at),
            6 => shuffle(&mut letters, self.random),
            7 => (0..count / 2).for_each(|at| letters[count - 1 - at] = letters[at]),
            8 => {
                letters = letters
                    .iter()
                    .cycle()
                    .skip(if self.random.random() { at } else { 0 })
                    .take(own.len())
                    .copied()
                    .collect()
            }
            9 => {
                letters = [
                    &own[..own.len().saturating_sub(count)],
                    &letters[count.saturating_sub(own.len())..],
                ]
                .concat()
            }
            10 | 11 => {
                let alphabet: Vec<char> =
                    tree.variables[id].text()?.alphabet.letters().take(128).collect();
                let shift = self.random.random_range(0..alphabet.len().max(1));
                for letter in &mut letters {
                    *letter = alphabet
                        .binary_search(letter)
                        .map_or(*letter, |rank| alphabet[(rank + shift) % alphabet.len()]);
                }
            }
            _ => {}
        }
        Some(Value::text(String::from_iter(letters)))
            .filter(|it| self.can_replace(id, place, fresh, it))
    }

    pub(super) fn can_replace(
        &self,
        id: VariableId,
        place: Place,
        old: &Value,
        new: &Value,
    ) -> bool {
        let Some((old_word, new_word)) = old.as_word().zip(new.as_word()) else { return false };
        let has_room = || {
            self.roles.of[id].sums.is_empty()
                && self
                    .eval()
                    .bounds(id, place)
                    .is_some_and(|it| it.contains(&new_word.letters.into()))
        };
        (new_word.letters == old_word.letters || has_room()) && self.can_hold(id, new, place)
    }

    pub fn can_hold(&self, id: VariableId, text: &Value, place: Place) -> bool {
        let both = self.tree.variables[id].text().zip(text.as_word());
        both.is_some_and(|(kind, word)| kind.has_room_for(word))
            && self.eval().has_shape(id, text, place)
    }
}
