//! Code that holds one way round only: an edge with no way back, or a test of one order of two.

use crate::edit::Splice;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role};

/// Each two of so many names are exchanged.
const MOST_NAMES: usize = 4;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    if let Some(condition) = node.condition().filter(|_| !node.role().is_loop()) {
        for mirrored in mirrors(condition, condition) {
            let (own, or) = (condition.at(Level::Or), edits.spelt("or", "||"));
            edits.put(condition, format!("{own} {or} {mirrored}"), 1.0);
            edits.put(condition, mirrored, 0.5);
        }
    }
    let inner = node.parts().next().filter(|_| node.role() == Role::Simple)?;
    let grown = inner.call_of("append add push push_back emplace_back");
    let is_edge = match grown {
        Some(call) => call.receiver?.role() == Role::Index,
        None => inner.definition()?.0.subject()?.role() == Role::Index,
    };
    // The graph's own name stays.
    let ends = inner.descendants().find(|it| it.is_index())?.parent()?.range().start;
    for mirrored in mirrors(node, inner).into_iter().filter(|_| is_edge) {
        let is_same_graph = mirrored.get(..ends - node.range().start)
            == node.text().get(..ends - node.range().start);
        is_same_graph.then(|| edits.insert_after(node, &mirrored, 6.0));
    }
    None
}

/// The text of `whole`, for each two single values named within `part` in each other's places.
fn mirrors(whole: Node, part: Node) -> Vec<String> {
    let is_single = |it: &Node| {
        it.role() == Role::Name && it.is_value() && it.may_be_integer() && !it.is_subject()
    };
    let uses: Vec<Node> = part.descendants().filter(is_single).collect();
    let mut names: Vec<&str> = Vec::new();
    for name in uses.iter().map(|it| it.text()) {
        names.extend((!names.contains(&name) && names.len() < MOST_NAMES).then_some(name));
    }
    let exchanged = |(a, b): (&str, &str)| {
        let other = |it: &Node| -> Option<Splice> {
            let new = [(a, b), (b, a)].into_iter().find(|(old, _)| *old == it.text())?.1;
            Some((it.range(), new.into()))
        };
        whole.source.spliced(whole.range(), &Vec::from_iter(uses.iter().filter_map(other)))
    };
    let pairs =
        names.iter().enumerate().flat_map(|(at, &b)| names[..at].iter().map(move |&a| (a, b)));
    pairs.map(exchanged).filter(|it| !it.contains('\n')).collect()
}
