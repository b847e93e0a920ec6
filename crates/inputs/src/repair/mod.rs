//! Changes a draft where a condition fails, for the generator and the shrinker alike.
//!
//! [`Draft::mend`] has a way for each kind of test. An edit first tries the [`nearest`] values, to
//! keep what its failure rests on. Mending only has to work often: a draft is checked at the end.

mod binary_trees;
mod brackets;
mod candidates;
mod counts;
mod duplicates;
mod givens;
mod kinship;
mod nearest;
mod paths;
mod redrawing;
mod stock;
mod tallies;

use crate::condition::{Free, GraphProperty, Test};
use crate::draft::{Built, Draft};
use crate::evaluate::Break;
use crate::expr::{Expr, Relation};
use crate::input::Input;
use crate::number::Number;
use crate::table::Place;
use crate::tree::VariableId;
use crate::value::Value;
use rand::RngExt;

/// Mending one condition can break another.
const PASSES: usize = 4;
/// A draft can be drawn again, but an edit cannot.
const PASSES_FOR_AN_EDIT: usize = 6;
const WITNESS_TRIES: usize = 12;

impl Draft<'_> {
    /// Mends these conditions in every row. A trusted one waits until another changes something.
    pub fn repair(&mut self, conditions: &[usize], is_trusted: impl Fn(&Test) -> bool) -> Built {
        let (tree, last) = (self.tree, if self.is_edit() { PASSES_FOR_AN_EDIT } else { PASSES });
        for pass in 0..=last {
            let mut has_changed = false;
            let due = conditions.iter().map(|&index| &tree.conditions[index]);
            for condition in due.filter(|condition| pass > 0 || !is_trusted(&condition.test)) {
                let mut from = 0;
                while let Some(Break { place, limit }) = self.eval().next_break(condition, from) {
                    from = place.row + 1;
                    if self.is_spoiled(place) {
                        continue;
                    }
                    if pass == last || limit.is_some() || !self.mend(&condition.test, place) {
                        // An edit goes on, since mending the others may yet meet this one.
                        if self.is_edit() {
                            break;
                        }
                        self.dead_end(place, condition.span)?;
                    }
                    has_changed = true;
                }
                // In an edit, mending may have lowered a count.
                if from > 0 && self.is_edit() {
                    self.trim().ok_or(condition.span)?;
                }
            }
            if !has_changed {
                break;
            }
        }
        Ok(())
    }

    /// Brings the rest of an input into line with an edit.
    pub fn repaired(mut self) -> Option<Input> {
        self.trim()?;
        let mut is_listed = vec![false; self.tree.conditions.len()];
        let due = self.roles.of.iter().flat_map(|role| &role.due).copied();
        let due: Vec<_> =
            due.filter(|&index| !std::mem::replace(&mut is_listed[index], true)).collect();
        self.repair(&due, |_| false).and_then(|()| self.finish()).ok()
    }

    fn ensure(&mut self, test: &Test, place: Place) -> bool {
        self.work += 1;
        !self.is_tired() && (self.eval().allows(test, place) || self.mend(test, place))
    }

    /// The test is known to fail.
    fn mend(&mut self, test: &Test, place: Place) -> bool {
        match test {
            _ if self.is_tired() => false,
            _ if self.is_edit() && self.move_least(test, place) => true,
            Test::All(tests) => tests.iter().all(|test| self.ensure(test, place)),
            Test::Any(options) => {
                let start = self.random.random_range(0..options.len());
                options[start..]
                    .iter()
                    .chain(&options[..start])
                    .any(|option| self.mend(option, place))
            }
            Test::Every(free, test) => self.indexes_of(free, place).all(|index| {
                self.frees[free.slot] = index;
                self.ensure(test, place)
            }),
            Test::Exists(free, inner) => {
                let indexes = self.indexes_of(free, place);
                (0..WITNESS_TRIES).take_while(|_| !indexes.is_empty()).any(|_| {
                    self.frees[free.slot] = self.random.random_range(indexes.clone());
                    self.eval().holds(inner, place) == Ok(false) && self.mend(inner, place)
                })
            }
            Test::Graph(graph) if !graph.stops.is_empty() => self.move_stops(graph, place),
            Test::BinaryTree(tree) => self.regrow(tree, place).is_some(),
            Test::Maze(maze) => self.carve(maze, place).is_some(),
            Test::Stock(stock, _) => self.restock(stock, place),
            Test::Balanced(text) if self.balance(text, place).is_some() => true,
            Test::Kin(kinship, texts) => self.make_kin(*kinship, texts, place).is_some(),
            Test::Tally(id, tally) => self.retally(*id, tally, place).is_some(),
            Test::SortedRows(ids, relation) => self.sort_rows(ids, *relation, place),
            // These are mended by drawing most values afresh, which would lose an edit.
            Test::Distinct { .. } | Test::Graph(_) | Test::Matches(..) if self.is_edit() => false,
            Test::Distinct { sources, group } => {
                self.remove_duplicates(sources, *group, place, false)
                    && self.restore_order(test, place)
            }
            Test::Graph(graph) if graph.property == GraphProperty::Simple => {
                self.remove_duplicates(std::slice::from_ref(&graph.edges), graph.group, place, true)
            }
            Test::Graph(_) => false,
            Test::Sorted(id, relation) => self.rewrite(*id, place, |values| {
                values.sort();
                if relation.is_falling() {
                    values.reverse();
                }
            }),
            Test::Permutation(id, start) => self
                .eval()
                .number(start, place)
                .is_ok_and(|start| self.rewrite(*id, place, |values| rank(values, &start))),
            Test::Compare(a, relation, b)
                if self.tree.parts_of(test).into_iter().any(Expr::is_counting)
                    && self.recount([a, b], *relation, place) =>
            {
                true
            }
            Test::Compare(a, Relation::Equal, b) if self.mirror(a, b, place).is_some() => true,
            _ => (!self.is_edit() && self.aim(test, place)) || self.redraw(test, place),
        }
    }

    /// `A[i][j] = A[j][i]` needs no search, since the two cells have the same bounds.
    fn mirror(&mut self, a: &Expr, b: &Expr, place: Place) -> Option<()> {
        let (a, b) = (self.pinpoint(a, place)?, self.pinpoint(b, place)?);
        let (from, to) = (a.min(b), a.max(b));
        let role = &self.roles.of[to.id];
        let is_plain = !role.varies && !role.is_distinct && role.counted.is_empty();
        let is_free = is_plain && to.letter.is_none() && !self.locked.contains(&to);
        (from.id == self.current && to.id == self.current && is_free).then_some(())?;
        self.put(to, self.content(from));
        Some(())
    }

    fn indexes_of(&self, free: &Free, place: Place) -> std::ops::Range<i64> {
        self.eval().indexes(free, place).unwrap_or_default()
    }

    /// Mending `test` may have changed one of its columns that is to be in order. Whole rows move, so
    /// that what was mended stays so.
    fn restore_order(&mut self, test: &Test, place: Place) -> bool {
        let (tree, roles) = (self.tree, self.roles);
        let variables = tree.variables_of(test);
        let mut columns = variables.iter().copied().filter(|_| variables.len() > 1);
        let Some((key, order)) =
            columns.find_map(|id| Some((id, roles.of[id].order.or(roles.of[id].drift)?)))
        else {
            return true;
        };
        let line = |id: VariableId| (tree.variables[id].axis, tree.variables[id].guard);
        let others = (0..=self.current)
            .filter(|&id| id != key && line(id) == line(key) && self.is_editable(id));
        self.sort_rows(&Vec::from_iter([key].into_iter().chain(others)), order, place)
    }

    fn sort_rows(&mut self, ids: &[VariableId], relation: Relation, place: Place) -> bool {
        let rows = self.table.group(self.tree, ids[0], place).unwrap_or_default();
        let row = |row: usize| ids.iter().map(|&id| self.table.columns[id][row].clone()).collect();
        let mut rows: Vec<Vec<Value>> = self.rows_with(ids[0], rows).into_iter().map(row).collect();
        rows.sort_by(|a, b| if relation.is_falling() { b.cmp(a) } else { a.cmp(b) });
        ids.iter().enumerate().all(|(at, &id)| {
            self.rewrite(id, place, |values| {
                values.iter_mut().zip(&rows).for_each(|(value, row)| *value = row[at].clone());
            })
        })
    }

    /// Changes all the values of a variable's group at once.
    fn rewrite(&mut self, id: VariableId, place: Place, change: impl Fn(&mut [Value])) -> bool {
        if !self.is_editable(id) {
            return false;
        }
        let rows = self.rows_with(id, self.table.group(self.tree, id, place).unwrap_or_default());
        let mut values: Vec<_> =
            rows.iter().map(|&row| self.table.columns[id][row].clone()).collect();
        change(&mut values);
        let column = &mut self.table_mut().columns[id];
        rows.into_iter().zip(values).for_each(|(row, value)| column[row] = value);
        self.holders.clear();
        true
    }
}

/// Replaces values by their ranks, from `start` on.
fn rank(values: &mut [Value], start: &Number) {
    let mut by_value: Vec<_> = values.iter_mut().collect();
    by_value.sort();
    by_value.into_iter().zip(0..).for_each(|(value, rank)| *value = start.offset(rank).into());
}
