//! An array that is too short, where a run was seen to leave one.

use super::off_by_one::shifted;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role};

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    let line = edits.clues.overrun_at?;
    node.variable().filter(|it| it.declared_at == node.id)?;
    let declarator = node.outwards().take_while(|it| !it.role().is_statement()).last()?;
    let mut lengths: Vec<_> =
        declarator.descendants().filter(|it| it.is_part() && it.is_length()).collect();
    // The `n` of `vector<int> a(n);`, which the parser takes for a type.
    lengths.extend(declarator.field("parameters").and_then(|it| it.parts().next()?.field("type")));
    let is_use =
        |it: Node| it.role() == Role::Name && it.line() == line && it.text() == node.text();
    (!lengths.is_empty() && node.source.live_nodes().any(is_use)).then_some(())?;
    edits.put_all(lengths.iter().map(|&it| (it, shifted(it, 1))).collect(), 400.0);
    for (factor, weight) in [(2, 150.0), (10, 100.0)] {
        let longer = |length: Node| match length.integer() {
            Some(number) => number.saturating_mul(factor).to_string(),
            None => format!("{} * {factor}", length.at(Level::Product)),
        };
        edits.put_all(lengths.iter().map(|&it| (it, longer(it))).collect(), weight);
    }
    None
}
