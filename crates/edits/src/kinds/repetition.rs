//! A statement that the program has, and needs in one more place.

use crate::proposals::Proposals;
use crate::syntax::{Node, Role};

const MOST_STATEMENTS: usize = 10;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    node.is_in_sequence().then_some(())?;
    let function = |it: Node| it.outwards().find(|it| it.role() == Role::Function).map(|it| it.id);
    let is_copyable = |it: &Node| {
        let is_plain = it.role() == Role::Simple && !it.text().contains('\n') && !it.reads_input();
        is_plain && function(*it) == function(node)
    };
    let mut statements: Vec<Node> = node.source.live_nodes().filter(is_copyable).collect();
    statements.sort_by_key(|it| it.line().abs_diff(node.line()));
    statements.truncate(MOST_STATEMENTS);
    for statement in statements {
        if edits.is_python() || statement.parent()?.contains(node) {
            edits.insert_after(node, statement.text(), 0.08);
        }
        if edits.is_python() && node.role() == Role::If {
            edits.add_else(node, statement.text(), 0.3);
        }
    }
    None
}
