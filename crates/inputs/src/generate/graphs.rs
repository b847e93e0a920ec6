//! Trees and graphs of many shapes, built on vertices 0, 1, 2… and then given their labels.

use crate::draft::{Draft, weighted};
use crate::draw::Stretch;
use crate::random::{log_uniform, shuffle, up_to};
use crate::roles::Wants;
use crate::tree::VariableId;
use crate::value::Value;
use rand::RngExt;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy)]
enum Outline {
    Path,
    Star,
    Caterpillar,
    Broom,
    /// A complete tree with so many children to a vertex.
    Full(u32),
    /// So many paths from one centre.
    Spider(u32),
    /// Each parent is among the last so many vertices.
    Window(u32),
}

/// The smaller vertex first.
pub type Edge = [u32; 2];

fn pairs_of(vertices: usize) -> usize {
    vertices.saturating_mul(vertices.saturating_sub(1)) / 2
}

impl Draft<'_> {
    /// The k-th edge joins vertex k+1 to an earlier one.
    pub(super) fn spanning_tree(&mut self, vertices: u32) -> Vec<Edge> {
        use Outline::*;
        let (few, half) = (
            2 + log_uniform(self.random, 0, 6) as u32,
            self.random.random_range(0..=vertices).max(1),
        );
        let outlines = [
            (4, Path),
            (2, Star),
            (1, Caterpillar),
            (1, Broom),
            (2, Full(few / 2 + 1)),
            (1, Spider(few)),
            (2, Window(few)),
            (6, Window(u32::MAX)),
        ];
        let outline = weighted(self.random, &outlines);
        let mut parent = |child: u32| match outline {
            Path => child - 1,
            Star => 0,
            Caterpillar | Broom if child < half => child - 1,
            Caterpillar => self.random.random_range(0..half),
            Broom => half - 1,
            Full(children) => (child - 1) / children,
            Spider(legs) => child.saturating_sub(legs),
            Window(width) => child - 1 - up_to(self.random, (width.min(child) - 1).into()) as u32,
        };
        (1..vertices).map(|child| [parent(child), child]).collect()
    }

    /// A parent for each index. The root is the vertex that has no row; or, if a mark below the
    /// indexes is counted, the one row that has the mark.
    pub(super) fn parents(&mut self, id: VariableId, parents: Stretch, rows: Stretch) -> Vec<i64> {
        let role = &self.roles.of[id];
        let mark = role.counted.iter().filter_map(Value::as_small).find(|&mark| mark < rows.least);
        let mut labels: Vec<i64> = (rows.least..=rows.most).collect();
        let root =
            if parents.least < rows.least { rows.least - 1 } else { rows.most.saturating_add(1) };
        if root > rows.most {
            labels.reverse();
        }
        if !role.varies {
            let starts_at_root = mark.is_some() && !role.givens.is_empty();
            self.disorder(&mut labels[usize::from(starts_at_root)..]);
        }
        let mut column = vec![mark.unwrap_or(root); labels.len()];
        if mark.is_none() {
            labels.insert(0, root);
        }
        for edge in self.spanning_tree(labels.len() as u32) {
            let [parent, child] = edge.map(|vertex| labels[vertex as usize]);
            column[child.abs_diff(rows.least) as usize] = parent;
        }
        column
    }

    /// `stops` are those of the route, if they are known by now.
    pub(super) fn edges(
        &mut self,
        wants: &Wants,
        ranges: [Stretch; 2],
        stops: [Option<i64>; 2],
        count: usize,
    ) -> Vec<[i64; 2]> {
        let [u, v] = ranges;
        let all = Stretch { least: u.least.min(v.least), most: u.most.max(v.most) };
        if (u.most < v.least || v.most < u.least) && all.width() > 1 {
            return self.bipartite(wants, ranges, count);
        }
        let is_backward = wants.route.as_ref().and_then(|route| route.is_backward);
        // Directed edges whose ends are in order lead only to the vertices between the stops.
        let is_one_way = is_backward.is_some() && wants.rises.is_some();
        let all = match stops {
            [Some(a), Some(b)] if is_one_way && a != b => {
                Stretch { least: a.min(b), most: a.max(b) }
            }
            _ => all,
        };
        let is_simple =
            wants.is_simple || wants.has_distinct_pairs || self.random.random_ratio(1, 3);
        let available = usize::try_from(all.width()).unwrap_or(usize::MAX).saturating_add(1);
        let fewest = if is_simple { (2 * count).isqrt() + 2 } else { 2 };
        let vertices = match self.random.random_range(0..4) {
            _ if wants.is_connected || is_one_way => count + 1,
            _ if wants.is_forest => count + 1 + log_uniform(self.random, 0, count as u64) as usize,
            0 => fewest + log_uniform(self.random, 0, count as u64) as usize,
            1 => (count + 1).max(fewest),
            _ => (3 * count).max(fewest),
        };
        let vertices = vertices.min(available);
        let (mut edges, goal) = match &wants.route {
            Some(route) => self.routed_edges(wants, route, vertices, count, is_simple),
            None => (self.free_edges(wants, vertices, count, is_simple), 0),
        };
        let mut labels = if vertices == available {
            (all.least..=all.most).collect()
        } else {
            self.rising(self.scaled(all, vertices), vertices, |_| 1)
        };
        // With ends in order, a tree's children only differ if the labels keep the order too.
        let is_lopsided = wants.rises.is_none() && u != v;
        match (wants.child.and(wants.rises), wants.child) {
            (Some(rises), Some(child)) if rises != (child == 1) => labels.reverse(),
            (None, _) if is_one_way && wants.rises == is_backward => labels.reverse(),
            (None, _) if !is_lopsided && !is_one_way => self.disorder(&mut labels),
            _ => {}
        }
        for (stop, vertex) in [(stops[1], goal), (stops[0], 0)] {
            let Some(stop) = stop else { continue };
            let holder = labels.iter().position(|&label| label == stop).unwrap_or(vertex);
            labels[holder] = labels[vertex];
            labels[vertex] = stop;
        }
        if self.random.random_ratio(3, 4) {
            shuffle(&mut edges, self.random);
        }
        let is_directed = wants.is_acyclic
            || wants.child.is_some()
            || is_lopsided
            || is_backward.is_some()
            || self.random.random_ratio(1, 3);
        let is_backward = is_backward
            .or(wants.child.map(|child| child == 0))
            .unwrap_or(is_lopsided && u.least > v.least);
        let label = |edge: Edge| {
            let [a, b] = edge.map(|vertex| labels[vertex as usize]);
            let flips = match wants.rises {
                Some(rises) => (a > b) == rises,
                None if is_directed => is_backward,
                None => self.random.random(),
            };
            std::hint::select_unpredictable(flips, [b, a], [a, b])
        };
        edges.into_iter().map(label).collect()
    }

    fn free_edges(
        &mut self,
        wants: &Wants,
        vertices: usize,
        count: usize,
        is_simple: bool,
    ) -> Vec<Edge> {
        let mut edges = Vec::new();
        if wants.is_forest {
            edges = self.spanning_tree(vertices as u32);
            if edges.len() > count {
                shuffle(&mut edges, self.random);
                edges.truncate(count);
            }
        } else if wants.is_connected || self.random.random_ratio(3, 5) {
            edges = self.spanning_tree(vertices.min(count + 1) as u32);
            if !wants.is_connected && self.random.random_ratio(1, 3) {
                let pieces = self.random.random_range(2..=8);
                edges.retain(|_| {
                    !self.random.random_ratio(pieces.min(vertices as u32) / 2, vertices as u32)
                });
            }
        }
        self.add_edges(&mut edges, vertices, count, is_simple, wants.may_loop());
        edges
    }

    pub(super) fn add_edges(
        &mut self,
        edges: &mut Vec<Edge>,
        vertices: usize,
        count: usize,
        is_simple: bool,
        may_loop: bool,
    ) {
        if edges.len() >= count {
            return;
        }
        // The edges so far are a forest, whose parents are quicker to look up than a set.
        let mut parents = vec![u32::MAX; if edges.is_empty() { 0 } else { vertices }];
        edges.iter().for_each(|&[parent, child]| parents[child as usize] = parent);
        let is_in_forest = |[a, b]: Edge| parents.get(b as usize) == Some(&a);
        let last = vertices as u32 - 1;
        if is_simple && pairs_of(vertices) <= 3 * count {
            let all = (0..=last).flat_map(|b| (0..b).map(move |a| [a, b]));
            let mut rest: Vec<_> = all.filter(|&edge| !is_in_forest(edge)).collect();
            if self.random.random_ratio(5, 6) {
                shuffle(&mut rest, self.random);
            }
            edges.extend(rest.into_iter().take(count - edges.len()));
        }
        let is_simple = is_simple && edges.len() < pairs_of(vertices);
        // Short edges keep a path deep, and one from end to end closes it into a cycle.
        let reach =
            if self.random.random_ratio(1, 4) { (4 * count / vertices + 3) as u32 } else { last };
        let mut closes = last > 1 && self.random.random_ratio(1, 4);
        let mut taken = FxHashSet::default();
        taken.reserve(if is_simple { count - edges.len() } else { 0 });
        edges.reserve_exact(count - edges.len());
        let mut is_new =
            |[a, b]: Edge| !is_in_forest([a, b]) && taken.insert(u64::from(a) << 32 | u64::from(b));
        while edges.len() < count {
            let a = up_to(self.random, last.into()) as u32;
            let (low, high) = (a.saturating_sub(reach), last.min(a.saturating_add(reach)));
            let b = low + up_to(self.random, (high - low).into()) as u32;
            let edge = if std::mem::take(&mut closes) { [0, last] } else { [a.min(b), a.max(b)] };
            if (edge[0] != edge[1] || may_loop || last == 0) && (!is_simple || is_new(edge)) {
                edges.push(edge);
            }
        }
    }

    /// Each vertex joins an earlier one of the other side. Mending removes any repeats.
    fn bipartite(&mut self, wants: &Wants, [u, v]: [Stretch; 2], count: usize) -> Vec<[i64; 2]> {
        let mut edges = Vec::with_capacity(count);
        let mut reached = [Stretch { most: u.least, ..u }, Stretch { most: v.least, ..v }];
        if wants.is_connected {
            edges.push([u.least, v.least]);
            while edges.len() < count && reached != [u, v] {
                let side =
                    usize::from(reached[0] == u || (reached[1] != v && self.random.random()));
                reached[side].most += 1;
                let mut edge = reached.map(|range| range.uniform(self.random));
                edge[side] = reached[side].most;
                edges.push(edge);
            }
        }
        let ranges = [u, v].map(|range| self.scaled(range, count));
        edges.resize_with(count, || ranges.map(|range| range.uniform(self.random)));
        edges
    }
}
