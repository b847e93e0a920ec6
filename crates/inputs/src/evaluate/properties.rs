//! The tests that look at a whole array or repeat. On an unfinished table they fail as soon as
//! the values so far rule them out.

use super::{Evaluator, Links, Way, related};
use crate::condition::{Graph, GraphProperty, Tuples};
use crate::expr::{Expr, Relation};
use crate::number::{Gap, Number, Outcome};
use crate::table::Place;
use crate::tree::VariableId;
use crate::value::Value;
use rustc_hash::{FxHashMap, FxHashSet};
use std::hint::select_unpredictable;

/// The tuples that are present, laid end to end.
#[derive(Default)]
pub(super) struct Gathered {
    pub values: Vec<Value>,
    /// For each tuple, where the file has it; only when a fault is being placed.
    offsets: Vec<u32>,
    is_unfinished: bool,
}

impl Gathered {
    pub fn so_far(&self) -> Outcome<bool> {
        if self.is_unfinished { Err(Gap::Unread) } else { Ok(true) }
    }

    /// Equal values get equal numbers, all below the count that is returned.
    fn numbered(&self) -> (Vec<u32>, usize) {
        let extremes = self.values.iter().try_fold((i64::MAX, i64::MIN), |(least, most), value| {
            value.as_small().map(|value| (least.min(value), most.max(value)))
        });
        if let Some((least, most)) = extremes
            && most.abs_diff(least) < 4 * self.values.len() as u64
        {
            let numbers =
                self.values.iter().filter_map(Value::as_small).map(|value| (value - least) as u32);
            return (numbers.collect(), (most - least) as usize + 1);
        }
        let mut known = FxHashMap::with_capacity_and_hasher(self.values.len(), Default::default());
        let numbers = self.values.iter().map(|value| {
            let next = known.len() as u32;
            *known.entry(value).or_insert(next)
        });
        (numbers.collect(), known.len())
    }
}

impl Evaluator<'_> {
    fn gather(&self, source: &Tuples, group: Place, into: &mut Gathered) -> Outcome<()> {
        let rows = self.rows(source.over, group)?;
        into.values.reserve(rows.len() * source.items.len());
        for row in rows {
            let (place, before) = (Place { axis: source.over, row }, into.values.len());
            self.furthest.set(0);
            let tuple = source
                .items
                .iter()
                .try_for_each(|item| self.value(item, place).map(|value| into.values.push(value)));
            match tuple {
                Ok(()) => into.offsets.extend(self.offsets.map(|_| self.furthest.get())),
                Err(Gap::Absent) => into.values.truncate(before),
                Err(Gap::Unread) => {
                    into.values.truncate(before);
                    into.is_unfinished = true;
                    break;
                }
                Err(gap) => return Err(gap),
            }
        }
        Ok(())
    }

    pub(super) fn column(&self, id: VariableId, place: Place) -> Outcome<Gathered> {
        let variable = &self.tree.variables[id];
        let (source, mut gathered) =
            (Tuples { items: vec![Expr::Variable(id)], over: variable.axis }, Gathered::default());
        self.gather(&source, self.table.place_in(self.tree, place, variable.group), &mut gathered)?;
        Ok(gathered)
    }

    /// False if a tuple is to blame, at which a fault will then point.
    fn verdict(&self, gathered: &Gathered, culprit: Option<usize>) -> Outcome<bool> {
        let Some(culprit) = culprit else { return gathered.so_far() };
        self.furthest.set(gathered.offsets.get(culprit).copied().unwrap_or(0));
        Ok(false)
    }

    pub(super) fn is_among(&self, item: &Expr, id: VariableId, place: Place) -> Outcome<bool> {
        let group = self.table.row_in(self.tree, place, self.tree.variables[id].group);
        if self.memory().members.borrow().get(&id).is_none_or(|(row, _)| *row != group) {
            let column = self.column(id, place)?;
            let mut members: FxHashSet<_> = column.values.into_iter().collect();
            // No value is absent, so this can mark the set as unfinished.
            members.extend(column.is_unfinished.then_some(Value::Absent));
            self.memory().members.borrow_mut().insert(id, (group, members));
        }
        self.furthest.set(0);
        let item = self.value(item, place)?;
        let members = &self.memory().members.borrow()[&id].1;
        if !members.contains(&item) && members.contains(&Value::Absent) {
            Err(Gap::Unread)
        } else {
            Ok(members.contains(&item))
        }
    }

    pub(super) fn is_sorted(
        &self,
        id: VariableId,
        relation: Relation,
        place: Place,
    ) -> Outcome<bool> {
        let column = self.column(id, place)?;
        let descent = column
            .values
            .windows(2)
            .position(|pair| related(&pair[0], relation, &pair[1]) != Ok(true));
        self.verdict(&column, descent.map(|at| at + 1))
    }

    pub(super) fn are_sorted(
        &self,
        ids: &[VariableId],
        relation: Relation,
        place: Place,
    ) -> Outcome<bool> {
        let (variable, mut all) = (&self.tree.variables[ids[0]], Gathered::default());
        let items = ids.iter().copied().map(Expr::Variable).collect();
        let group = self.table.place_in(self.tree, place, variable.group);
        self.gather(&Tuples { items, over: variable.axis }, group, &mut all)?;
        let rows = all.values.chunks(ids.len());
        let descent = rows.clone().zip(rows.skip(1)).position(|(a, b)| !relation.accepts(a.cmp(b)));
        self.verdict(&all, descent.map(|at| at + 1))
    }

    pub(super) fn is_permutation(
        &self,
        id: VariableId,
        start: &Expr,
        place: Place,
    ) -> Outcome<bool> {
        let (start, column) = (self.number(start, place)?, self.column(id, place)?);
        let rows = self.table.group(self.tree, id, place)?;
        let mut seen =
            vec![false; if column.is_unfinished { rows.len() } else { column.values.len() }];
        let culprit = column.values.iter().position(|value| {
            let at = value
                .as_number()
                .and_then(|value| usize::try_from(value.minus(&start).ok()?.small()?).ok());
            at.and_then(|at| seen.get_mut(at)).is_none_or(|seen| std::mem::replace(seen, true))
        });
        self.verdict(&column, culprit)
    }

    pub(super) fn is_distinct(&self, sources: &[Tuples], group: Place) -> Outcome<bool> {
        let mut all = Gathered::default();
        for source in sources {
            match self.gather(source, group, &mut all) {
                Err(Gap::Unread) => all.is_unfinished = true,
                Err(Gap::Absent) => {}
                outcome => outcome?,
            }
        }
        let ((numbers, count), width) = (all.numbered(), sources[0].items.len());
        let mut order: Vec<usize> = (0..numbers.len() / width).collect();
        if !all.offsets.is_empty() {
            order.sort_by_key(|&at| all.offsets[at]);
        }
        let culprit = if width == 1 {
            let mut seen = vec![false; count];
            order.into_iter().find(|&at| std::mem::replace(&mut seen[numbers[at] as usize], true))
        } else {
            let mut seen = FxHashSet::with_capacity_and_hasher(order.len(), Default::default());
            order.into_iter().find(|&at| !seen.insert(&numbers[at * width..][..width]))
        };
        self.verdict(&all, culprit)
    }

    /// The fast path of gathering and numbering, for two whole columns of small numbers.
    fn plain_edges(&self, edges: &Tuples, group: Place) -> Option<(Vec<u32>, usize)> {
        let rows = self.rows(edges.over, group).ok().filter(|_| self.offsets.is_none())?;
        let column = |end: usize| match edges.items[end] {
            Expr::Variable(id)
                if self.tree.variables[id].axis == edges.over
                    && self.tree.is_whole(&edges.items[end]) =>
            {
                self.table.columns[id].get(rows.clone())
            }
            _ => None,
        };
        let (mut numbers, mut most) = (Vec::with_capacity(2 * rows.len()), 0);
        for (u, v) in column(0)?.iter().zip(column(1)?) {
            let edge = [u32::try_from(u.as_small()?).ok()?, u32::try_from(v.as_small()?).ok()?];
            most = most.max(edge[0]).max(edge[1]);
            numbers.extend(edge);
        }
        ((most as usize) < 8 * rows.len()).then_some((numbers, most as usize + 1))
    }

    pub(super) fn is_graph(&self, graph: &Graph, place: Place) -> Outcome<bool> {
        let (mut all, group) =
            (Gathered::default(), self.table.place_in(self.tree, place, graph.group));
        let plain = graph.stops.is_empty().then(|| self.plain_edges(&graph.edges, group));
        let (numbers, count) = match plain.flatten() {
            Some(numbered) => numbered,
            None => {
                self.gather(&graph.edges, group, &mut all)?;
                for stop in &graph.stops {
                    self.steps.spend(all.values.len())?;
                    all.values.push(self.value(stop, place)?);
                }
                all.numbered()
            }
        };
        let (edges, stops) = numbers.split_at(numbers.len() - graph.stops.len());
        let edges = edges.as_chunks::<2>().0;
        let mut joins = 0;
        let culprit = match graph.property {
            GraphProperty::Simple => first_repeated(edges, count),
            GraphProperty::Dag => has_cycle(edges, count).then(|| {
                let lengths: Vec<_> = (1..=edges.len()).collect();
                lengths.partition_point(|&length| {
                    self.offsets.is_some() && !has_cycle(&edges[..length], count)
                })
            }),
            GraphProperty::Tree | GraphProperty::Forest => {
                let mut forest = Forest::new(count);
                joins = edges.iter().take_while(|&&[u, v]| forest.join(u, v)).count();
                (joins < edges.len()).then_some(joins)
            }
            GraphProperty::Connected => {
                let mut forest = Forest::new(count);
                joins = edges.iter().filter(|&&[u, v]| forest.join(u, v)).count();
                None
            }
            GraphProperty::Route { .. } | GraphProperty::Rooted | GraphProperty::Strong => None,
        };
        if !self.verdict(&all, culprit)? {
            return Ok(false);
        }
        let reached = |start, way| Links::new(edges, count, way).flood(start);
        let spanned = match graph.property {
            GraphProperty::Simple | GraphProperty::Dag | GraphProperty::Forest => return Ok(true),
            GraphProperty::Route { is_directed } => {
                let way = if is_directed { Way::Forward } else { Way::Both };
                return Ok(reached(stops[0], way).contains(&stops[1]));
            }
            GraphProperty::Tree | GraphProperty::Connected => joins + 1,
            GraphProperty::Rooted => reached(stops[0], Way::Forward).len(),
            GraphProperty::Strong => edges.first().map_or(1, |&[start, _]| {
                reached(start, Way::Forward).len().min(reached(start, Way::Backward).len())
            }),
        };
        let vertices = graph.vertices().ok_or(Gap::Undefined)?;
        Ok(self.number(&vertices, place)? <= Number::from(spanned))
    }
}

/// The first loop, or the first edge that came before in either direction. Grouping the edges by
/// their smaller end misses the cache far less than a set of them.
fn first_repeated(edges: &[[u32; 2]], vertices: usize) -> Option<usize> {
    let mut places = vec![0_u32; vertices];
    edges.iter().for_each(|&[u, v]| places[u.min(v) as usize] += 1);
    places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
    let mut grouped = vec![[0; 3]; edges.len()];
    for (at, &[u, v]) in (0..).zip(edges) {
        let place = &mut places[u.min(v) as usize];
        grouped[*place as usize] = [u.min(v), u.max(v), at];
        *place += 1;
    }
    let mut latest_neighbours = vec![u32::MAX; vertices];
    let repeated = grouped.into_iter().filter(|&[u, v, _]| {
        u == v || std::mem::replace(&mut latest_neighbours[v as usize], u) == u
    });
    repeated.map(|[.., at]| at as usize).min()
}

/// Kahn's method: a cycle is what is left when no vertex without an incoming edge remains.
fn has_cycle(edges: &[[u32; 2]], vertices: usize) -> bool {
    let (mut incoming, mut last_out) = (vec![0_u32; vertices], vec![usize::MAX; vertices]);
    let mut previous_out = Vec::with_capacity(edges.len());
    for (at, &[u, v]) in edges.iter().enumerate() {
        incoming[v as usize] += 1;
        previous_out.push(std::mem::replace(&mut last_out[u as usize], at));
    }
    let mut free: Vec<_> = (0..vertices).filter(|&vertex| incoming[vertex] == 0).collect();
    let mut removed = 0;
    while let Some(vertex) = free.pop() {
        let mut at = last_out[vertex];
        while let Some(&[_, next]) = edges.get(at) {
            incoming[next as usize] -= 1;
            free.extend((incoming[next as usize] == 0).then_some(next as usize));
            (at, removed) = (previous_out[at], removed + 1);
        }
    }
    removed < edges.len()
}

/// Union–find.
pub struct Forest {
    parents: Vec<u32>,
}

impl Forest {
    pub fn new(vertices: usize) -> Self {
        Self { parents: (0..vertices as u32).collect() }
    }

    /// Rem's method: climbs from both ends at once, and hangs each vertex that it leaves under the
    /// other's parent. No parent is larger than its child.
    pub fn join(&mut self, mut u: u32, mut v: u32) -> bool {
        loop {
            let (above_u, above_v) = (self.parents[u as usize], self.parents[v as usize]);
            if above_u == above_v {
                return false;
            }
            let (climber, other) = select_unpredictable(above_u > above_v, (u, v), (v, u));
            self.parents[climber as usize] = above_u.min(above_v);
            (u, v) = (above_u.max(above_v), other);
            if u == climber {
                return true;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::first_repeated;

    #[test]
    fn the_first_repeated_edge_is_the_one_that_a_scan_finds() {
        for code in 0..16_u32.pow(4) {
            let edges = [0, 4, 8, 12].map(|shift| [code >> shift & 3, code >> (shift + 2) & 3]);
            let is_repeated = |&at: &usize| {
                let [u, v] = edges[at];
                u == v || edges[..at].iter().any(|&other| other == [u, v] || other == [v, u])
            };
            assert_eq!(first_repeated(&edges, 4), (0..4).find(is_repeated), "{edges:?}");
        }
    }
}
