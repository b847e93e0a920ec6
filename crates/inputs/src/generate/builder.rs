//! One attempt at an input.

use super::mutate::Guide;
use crate::condition::{GraphProperty, Test};
use crate::draft::{Built, Draft, is_interrupted};
use crate::error::Limit;
use crate::input::Input;
use crate::roles::{Pairing, Roles};
use crate::table::Place;
use crate::tree::{AxisId, ROOT, Tree, VariableId};
use crate::value::Value;
use rustc_hash::FxHashMap;

impl Draft<'_> {
    pub(super) fn build(&mut self, guide: Guide) -> Built<Input> {
        let (tree, roles, mut waiting) = (self.tree, self.roles, FxHashMap::default());
        for (id, variable) in tree.variables.iter().enumerate() {
            self.current = id;
            self.open(variable.axis)?;
            let column = self.column(id, guide, &mut waiting)?;
            self.fill(id, column);
            self.holders.clear();
            let column = &self.table.columns[id];
            let letters = |value: &Value| value.as_word().map_or(1, |word| word.letters.max(1));
            let items = if variable.text().is_some() {
                column.iter().map(letters).sum()
            } else {
                column.len()
            };
            self.items += items;
            self.work += items;
            (!is_interrupted()).then_some(()).ok_or(variable.span)?;
            if guide.is_none() {
                self.lay_out_mazes(id);
            }
            // Checking a graph that was built to its shape can wait for the check of the whole.
            self.repair(&roles.of[id].due, |test| {
                guide.is_none() && tree.tests.is_none() && is_built_graph(tree, roles, test)
            })?;
            self.order_all_forms(id);
            self.note_echoes(id);
        }
        (1..tree.axes.len()).try_for_each(|axis| self.open(axis))?;
        self.finish()
    }

    fn open(&mut self, axis: AxisId) -> Built {
        if axis == ROOT {
            return Ok(());
        }
        let (parent, span) = (self.tree.axes[axis].parent, self.tree.axes[axis].span);
        self.open(parent)?;
        let places = (self.table.ends[axis].len()..self.table.row_count(parent))
            .map(|row| Place { axis: parent, row });
        let eval = self.eval();
        let counts: Vec<_> = places.map(|place| (place, eval.count(axis, place).ok())).collect();
        let total = counts
            .iter()
            .fold(self.items, |total, (_, count)| total.saturating_add(count.unwrap_or(0)));
        if total > Limit::Values.most() {
            return Err(span);
        }
        for (place, count) in counts {
            self.table_mut().open(axis, count.unwrap_or(0));
            if count.is_none() {
                self.dead_end(place, span)?;
            }
        }
        Ok(())
    }

    /// A few values of the column, and the sums of its first few and of all: typical thresholds.
    fn note_echoes(&mut self, id: VariableId) {
        let column = &self.table.columns[id];
        self.echoes.extend(column.iter().step_by(column.len() / 4 + 1).filter_map(Value::as_small));
        if (2..=1000).contains(&column.len()) {
            let sum = |values: &[Value]| {
                values.iter().filter_map(Value::as_small).fold(0, i64::saturating_add)
            };
            self.echoes.extend([sum(column), sum(&column[..column.len() / 2 + 1])]);
        }
    }
}

fn is_built_graph(tree: &Tree, roles: &Roles, test: &Test) -> bool {
    let Test::Graph(graph) = test else { return false };
    let is_even =
        graph.ends.as_ref().is_some_and(|[u, v]| u == v) || graph.property != GraphProperty::Simple;
    let is_built = |&id: &VariableId| {
        let pair = roles.of[id].pair.as_ref();
        pair.is_some_and(
            |pair| !matches!(&pair.shape, Pairing::Graph(wants) if wants.route.is_some()),
        )
    };
    is_even && tree.variables_of(test).iter().any(is_built)
}
