//! How many distinct tuples, or edges, there is room for.

use super::facts::{Collector, at_most};
use crate::condition::{Graph, GraphProperty, Test, Tuples};
use crate::expr::{Binary, Expr, Relation};
use crate::tree::AxisId;

fn pairs_of(count: Expr) -> Expr {
    count.clone().times(count.offset(-1)).binary(Binary::Divide, Expr::small(2))
}

impl Collector<'_> {
    /// How many tuples there are, if every row has one.
    pub fn count(&self, tuples: &Tuples, group: AxisId) -> Option<Expr> {
        let skips =
            tuples.items.iter().any(|item| item.has(&mut |part| matches!(part, Expr::At(..))));
        let is_full = !skips && self.tree.guards_in(&tuples.items).is_empty();
        self.tree.rows_within(tuples.over, group).filter(|_| is_full)
    }

    /// How many different values there can be.
    fn room(&self, items: &[&Expr], group: AxisId) -> Option<Expr> {
        if let [item] = items {
            let listed = self.tree.asked().filter_map(|test| match test {
                Test::OneOf(other, values) if other == *item => values.len().try_into().ok(),
                Test::Matches(other, pattern) if other == *item => pattern.most_matches(),
                _ => None,
            });
            if let Some(listed) = listed.min() {
                return Some(Expr::small(listed));
            }
        }
        let reaches = items
            .iter()
            .map(|item| self.tree.reach(item, group).filter(|_| self.tree.is_whole(item)));
        let hull = |[a, b]: [Expr; 2], [c, d]: [Expr; 2]| {
            [a.binary(Binary::Min, c), b.binary(Binary::Max, d)]
        };
        let [least, most] = reaches.collect::<Option<Vec<_>>>()?.into_iter().reduce(hull)?;
        Some(most.minus(least.offset(-1)).binary(Binary::Max, Expr::small(0)))
    }

    pub fn distinct(&self, sources: &[Tuples], group: AxisId) -> Option<Test> {
        let count = sources
            .iter()
            .try_fold(Expr::small(0), |sum, source| Some(sum.plus(self.count(source, group)?)))?;
        let column = |at: usize| sources.iter().map(|source| &source.items[at]).collect::<Vec<_>>();
        let mut rooms = (0..sources[0].items.len()).map(|at| self.room(&column(at), group));
        let room = rooms.try_fold(Expr::small(1), |product, room| Some(product.times(room?)))?;
        let pairs = match sources {
            [Tuples { items, .. }] if items.len() == 2 => {
                self.ordered_pairs(&items[0], &items[1], group)
            }
            _ => None,
        };
        Some(Test::All(
            [room].into_iter().chain(pairs).map(|room| at_most(count.clone(), room)).collect(),
        ))
    }

    /// How many pairs there can be, if a condition relates their two halves.
    fn ordered_pairs(&self, a: &Expr, b: &Expr, group: AxisId) -> Option<Expr> {
        let room = self.room(&[a, b], group)?;
        let counts = self.tree.relations(a, b).map(|relation| match relation {
            Relation::Less | Relation::Greater => pairs_of(room.clone()),
            Relation::AtMost | Relation::AtLeast => pairs_of(room.clone().offset(1)),
            Relation::Unequal => pairs_of(room.clone()).times(Expr::small(2)),
            Relation::Equal => room.clone(),
        });
        counts.take(4).reduce(|a, b| a.binary(Binary::Min, b))
    }

    pub fn graph(&self, graph: &Graph) -> Option<Test> {
        let (edges, vertices) = (self.count(&graph.edges, graph.group)?, graph.vertices()?);
        let spanning = at_most(vertices.clone(), edges.clone().offset(1));
        let has_none = at_most(edges.clone(), Expr::small(0));
        Some(match graph.property {
            GraphProperty::Tree => {
                let acyclic =
                    at_most(edges.offset(1), vertices.binary(Binary::Max, Expr::small(1)));
                Test::All(vec![spanning, acyclic])
            }
            GraphProperty::Forest => {
                at_most(edges.offset(1), vertices.binary(Binary::Max, Expr::small(1)))
            }
            GraphProperty::Connected | GraphProperty::Rooted => spanning,
            GraphProperty::Strong => {
                Test::Any(vec![at_most(vertices.clone(), Expr::small(1)), at_most(vertices, edges)])
            }
            GraphProperty::Route { .. } => {
                let [from, to] = <[Expr; 2]>::try_from(graph.stops.clone()).ok()?;
                let stays = Test::Compare(from, Relation::Equal, to);
                Test::Any(vec![stays, at_most(Expr::small(1), edges)])
            }
            GraphProperty::Simple => at_most(edges, pairs_of(vertices)),
            GraphProperty::Dag => Test::Any(vec![has_none, at_most(Expr::small(2), vertices)]),
        })
    }
}
