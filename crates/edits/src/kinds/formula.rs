//! A formula that needs another of the program's values: in its place, beside it, or as its bound.

use super::pieces;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role};

const MOST_NUMBERS: usize = 12;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    (node.is_value() && !node.reads_input()).then_some(())?;
    if edits.is_python() {
        own_functions(node, edits);
    }
    (node.may_be_integer() && node.role() != Role::Group).then_some(())?;
    let parent = node.parent()?;
    let is_bound = node.caller().is_some_and(|it| it.call_of("range").is_some());
    let (weight, is_whole) = match parent.role() {
        _ if node.is_printed() => (0.3, true),
        _ if is_bound || parent.is("slice") => (0.15, true),
        Role::Assignment | Role::Return | Role::Declarator | Role::Choice => (0.1, true),
        Role::Binary if parent.level() >= Level::Sum => (0.03, false),
        Role::Binary => (0.06, true),
        _ => (0.05, node.caller().is_some() || node.is_index()),
    };
    let is_constant = node.integer().is_some();
    let (term, factor) = (node.at(Level::Sum), node.at(Level::Product));
    let pieces = pieces::numbers(node, MOST_NUMBERS);
    for piece in pieces.iter().filter(|it| it.at(Level::Any) != node.text()) {
        let (weight, other) = (weight * piece.share, piece.at(Level::Prefix));
        edits.put_at(node, piece.at(Level::Sum), piece.level.max(Level::Sum), weight * 2.0);
        if is_constant && !is_whole {
            continue;
        }
        edits.put_at(node, format!("{term} + {}", piece.at(Level::Sum)), Level::Sum, weight);
        edits.put_at(node, format!("{term} - {}", piece.at(Level::Product)), Level::Sum, weight);
        if !is_constant {
            edits.put_at(node, format!("{factor} * {other}"), Level::Product, weight / 2.0);
        }
        if is_whole && !is_constant {
            for sign in ["%", edits.spelt("//", "/")] {
                edits.put_at(
                    node,
                    format!("{factor} {sign} {other}"),
                    Level::Product,
                    weight / 4.0,
                );
            }
        }
        // C has no `min`, and that of C++ wants two of one type.
        let has_both = is_whole && !edits.dialect.is_c();
        for function in ["min", "max"].into_iter().filter(|_| has_both) {
            let call = format!("{}({node}, {})", edits.math(function), piece.at(Level::Any));
            edits.put(node, call, weight * 0.7);
        }
    }
    None
}

/// A call of one of the program's own functions that was left out.
fn own_functions(node: Node, edits: &mut Proposals) {
    let takes_one = |it: &Node| it.field("parameters").is_some_and(|it| it.parts().count() == 1);
    let is_result = node.is_printed() || node.within(Role::Assignment).is_some();
    let functions = node.source.root().parts().filter(|it| is_result && takes_one(it));
    for name in functions.filter(|it| !it.contains(node)).filter_map(Node::function_name) {
        edits.wrap(node, name, 0.3);
    }
}
