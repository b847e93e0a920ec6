//! Finds the columns that belong together: the ends of a graph's edges, or of disjoint intervals.

use crate::condition::{Graph, GraphProperty, Test};
use crate::expr::{Expr, Relation};
use crate::tree::{Tree, VariableId};

#[derive(Clone, Debug)]
pub struct Pair {
    /// The later variables; none when the other end is the row's own index.
    pub others: Vec<VariableId>,
    pub shape: Pairing,
}

#[derive(Clone, Debug)]
pub enum Pairing {
    Graph(Wants),
    /// The least step from each variable to the next, and from the last to the next row's first.
    Ladder(Vec<u64>),
}

/// What must be reached from where.
#[derive(Clone, Debug)]
pub struct Route {
    pub stops: Vec<Expr>,
    /// For directed edges, whether they run from the second end to the first.
    pub is_backward: Option<bool>,
    /// Every vertex is reached from every other.
    pub is_round_trip: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Wants {
    pub is_connected: bool,
    pub is_simple: bool,
    pub is_acyclic: bool,
    pub is_forest: bool,
    pub is_loopless: bool,
    pub has_distinct_pairs: bool,
    pub route: Option<Route>,
    /// Whether the first end is the smaller, if a condition says.
    pub rises: Option<bool>,
    /// The end whose values must all differ, which in a tree is the child.
    pub child: Option<usize>,
    /// No condition asks for a graph, so it is only one more style.
    pub is_optional: bool,
}

impl Pair {
    /// Whether the pair that starts at `first` must hold, and has this variable.
    pub fn binds(&self, first: VariableId, id: VariableId) -> bool {
        (id == first || self.others.contains(&id))
            && !matches!(self.shape, Pairing::Graph(Wants { is_optional: true, .. }))
    }

    pub fn starting_at(tree: &Tree, id: VariableId) -> Option<Self> {
        let variable = &tree.variables[id];
        let is_plain = |id: VariableId| {
            let other = &tree.variables[id];
            other.is_integer() && (other.axis, other.guard) == (variable.axis, variable.guard)
        };
        is_plain(id).then_some(())?;
        let later: Vec<_> =
            (id + 1..tree.variables.len()).filter(|&it| is_plain(it)).take(4).collect();
        let graph = |other: &Expr| wants(tree, &Expr::Variable(id), other).map(Pairing::Graph);
        let with_later = (0..later.len()).find_map(|at| match graph(&Expr::Variable(later[at])) {
            Some(shape) => Some(Self { others: vec![later[at]], shape }),
            None => Self::ladder(tree, id, &later[at..]),
        });
        with_later.or_else(|| {
            Some(Self { others: Vec::new(), shape: graph(&Self::vertex_of(tree, id))? })
        })
    }

    /// The vertex whose parent a value would be: its place, numbered as a graph of the two does.
    pub fn vertex_of(tree: &Tree, id: VariableId) -> Expr {
        let place = Expr::Position(tree.variables[id].axis);
        let renumbered = tree.asked().find_map(|test| match test {
            Test::Graph(graph) if graph.edges.items[1] == Expr::Variable(id) => {
                Some(&graph.edges.items[0])
                    .filter(|it| it.shifted().is_some_and(|it| *it.0 == place))
            }
            _ => None,
        });
        renumbered.cloned().unwrap_or(place)
    }

    /// Values that rise along their line, and on into the next.
    fn ladder(tree: &Tree, first: VariableId, later: &[VariableId]) -> Option<Self> {
        let step = |from: &Expr, to: VariableId| {
            let to = Expr::Variable(to);
            let steps = tree.relations(from, &to).filter(|relation| relation.is_rising());
            steps.map(|relation| u64::from(relation.is_strict())).max()
        };
        let previous = Expr::Position(tree.variables[first].axis).offset(-1);
        let (mut others, mut steps) = (Vec::new(), Vec::new());
        for &next in later {
            let last = others.last().copied().unwrap_or(first);
            let Some(up) = step(&Expr::Variable(last), next) else { continue };
            others.push(next);
            steps.push(up);
            if let Some(onward) = step(&Expr::At(next, vec![previous.clone()]), first) {
                steps.push(onward);
                return Some(Self { others, shape: Pairing::Ladder(steps) });
            }
        }
        None
    }
}

impl Wants {
    pub fn may_loop(&self) -> bool {
        !(self.is_simple || self.is_loopless || self.is_acyclic)
    }

    fn note_route(&mut self, graph: &Graph, is_reversed: bool) {
        if graph.stops.is_empty() && graph.property != GraphProperty::Strong {
            return;
        }
        let is_backward = graph.property.is_directed().then_some(is_reversed);
        let route = self.route.get_or_insert_with(|| Route {
            stops: graph.stops.clone(),
            is_backward,
            is_round_trip: false,
        });
        let returns = route.is_backward.zip(is_backward).is_some_and(|(a, b)| a != b);
        route.is_round_trip |= graph.property == GraphProperty::Strong || returns;
        route.is_backward = route.is_backward.or(is_backward);
    }
}

fn wants(tree: &Tree, first: &Expr, second: &Expr) -> Option<Wants> {
    let (mut wants, mut is_graph) = (Wants::default(), false);
    let is_pair = |items: &[Expr]| matches!(items, [a, b] if (a, b) == (first, second) || (a, b) == (second, first));
    for test in tree.asked() {
        match test {
            Test::Graph(graph) if is_pair(&graph.edges.items) => {
                is_graph = true;
                wants.is_connected |= graph.property.spans_all_vertices();
                wants.is_simple |= graph.property == GraphProperty::Simple;
                wants.is_acyclic |= graph.property == GraphProperty::Dag;
                wants.is_forest |= graph.property == GraphProperty::Forest;
                wants.note_route(graph, graph.edges.items[0] != *first);
            }
            Test::Distinct { sources, .. } => match &sources[..] {
                [source] if is_pair(&source.items) => wants.has_distinct_pairs = true,
                [source] if source.items == [first.clone()] => wants.child = Some(0),
                [source] if source.items == [second.clone()] => wants.child = Some(1),
                _ => {}
            },
            _ => {}
        }
    }
    for relation in tree.relations(first, second) {
        wants.is_loopless |= relation.is_strict() || relation == Relation::Unequal;
        match relation {
            Relation::Less | Relation::AtMost => wants.rises = Some(true),
            Relation::Greater | Relation::AtLeast => wants.rises = Some(false),
            Relation::Equal | Relation::Unequal => {}
        }
    }
    // Statements often describe a graph only as pairs that differ.
    wants.is_optional = !is_graph;
    let has_ladder =
        tree.asked().any(|test| matches!(test.compares(first), Some((_, Expr::At(..)))));
    let may_be_graph = wants.is_loopless && matches!(second, Expr::Variable(_)) && !has_ladder;
    (is_graph || may_be_graph).then_some(wants)
}
