//! `<` for `<=`, `==` for `=`, and `s == "a" or "b"`.

use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Operation, Role, Type};

/// The sign, and its replacements with their weights.
const SIGNS: [(&str, [(&str, f64); 5]); 6] = [
    ("<", [("<=", 40.0), (">", 3.0), ("!=", 1.0), (">=", 1.5), ("==", 1.0)]),
    (">", [(">=", 50.0), ("<", 4.0), ("!=", 1.0), ("<=", 1.5), ("==", 1.5)]),
    ("<=", [("<", 20.0), (">=", 3.0), ("==", 2.0), (">", 1.5), ("!=", 0.5)]),
    (">=", [(">", 25.0), ("<=", 4.0), ("==", 2.0), ("<", 1.5), ("!=", 0.5)]),
    ("==", [(">=", 10.0), ("!=", 6.0), ("<=", 4.0), (">", 1.5), ("<", 1.0)]),
    ("!=", [("==", 6.0), ("<", 3.0), (">", 3.0), ("<=", 0.5), (">=", 0.5)]),
];

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    if let Some(condition) = node.condition() {
        all_at_once(condition, edits);
    }
    let is_tested = node.parent().is_some_and(|it| {
        it.condition() == Some(node) || it.binary().is_some_and(|it| it.is_logical())
    });
    if is_tested && node.is_value() && node.may_be_integer() && node.integer().is_none() {
        for test in ["== 1", "== 0", "> 1", "> 0"] {
            edits.put(node, format!("{} {test}", node.at(Level::Sum)), 4.0);
        }
    }
    for operation in node.operations() {
        match operation.sign.text() {
            "in" => edits.put(operation.sign, "not in", 5.0),
            "not in" => edits.put(operation.sign, "in", 5.0),
            "==" if node.within(Role::Simple).is_some() => edits.put(operation.sign, "=", 500.0),
            "=" if node.within(Role::Group).is_some() => edits.put(operation.sign, "==", 200.0),
            "or" | "||" => _ = compare_each(node, operation, edits),
            _ if operation.compares() => other_signs(node, operation, edits),
            _ => {}
        }
    }
    None
}

/// The same slip at both ends of a range.
fn all_at_once(condition: Node, edits: &mut Proposals) {
    let signs = condition.descendants().flat_map(Node::operations).map(|it| it.sign);
    let signs: Vec<Node> = signs.collect();
    for (olds, news, weight) in [
        (["<", ">"], ["<=", ">="], 10.0),
        (["<=", ">="], ["<", ">"], 8.0),
        (["==", "=="], ["<=", "<="], 1.0),
    ] {
        let changed = |&sign: &Node<'_>| olds.iter().position(|it| sign.text() == *it);
        let changes = signs.iter().filter_map(|it| Some((*it, news[changed(it)?].to_owned())));
        let changes: Vec<_> = changes.collect();
        (changes.len() > 1).then(|| edits.put_all(changes, weight));
    }
}

fn other_signs(node: Node, Operation { left, sign, right }: Operation, edits: &mut Proposals) {
    let is_ordered = !edits.dialect.is_compiled()
        || [left, right]
            .iter()
            .any(|it| it.value_type().is_number() || it.value_type() == Type::Letter);
    let (plain, strictly) = sign.text().split_at(sign.text().len().min(2));
    let is_of_text = [left, right].iter().any(|it| matches!(it.role(), Role::Text | Role::Letter));
    for (new, weight) in SIGNS.iter().filter(|(old, _)| *old == plain).flat_map(|(_, new)| *new) {
        match new {
            "==" | "!=" => edits.put(sign, format!("{new}{strictly}"), weight),
            _ if is_of_text && sign.reads("== != === !==") => {}
            _ if is_ordered || !sign.reads("== !=") => edits.put(sign, new, weight),
            _ => {}
        }
    }
    if [left, right].iter().all(|it| it.role() == Role::Name && it.value_type().is_integer()) {
        let both = [left, right].map(|it| (it, format!("{}({it})", edits.math("abs"))));
        edits.put_all(both.into(), 0.4);
    }
    // Java compares objects by identity, and so boxed numbers past 127.
    let is_object =
        |it: Node| it.value_type() == Type::Text || it.call_of("get peek poll").is_some();
    if edits.dialect == Dialect::Java && sign.reads("== !=") && is_object(left) && is_object(right)
    {
        let not = if sign.reads("!=") { "!" } else { "" };
        edits.put(node, format!("{not}{left}.equals({right})"), 200.0);
    }
}

/// `a == 1 or 9` as `a == 1 or a == 9`, down the whole chain.
fn compare_each(node: Node, last: Operation, edits: &mut Proposals) -> Option<()> {
    let is_or = |it: &Operation| it.sign.text() == last.sign.text();
    node.parent()?.binary().filter(is_or).is_none().then_some(())?;
    let chain: Vec<_> =
        std::iter::successors(Some(last), |it| it.left.binary().filter(is_or)).collect();
    let first = chain.last()?.left.binary().filter(|it| it.compares())?;
    let bare = chain
        .iter()
        .map(|it| it.right)
        .filter(|it| matches!(it.role(), Role::Number | Role::Text | Role::Letter));
    edits.put_all(
        bare.map(|it| (it, format!("{} {} {it}", first.left, first.sign))).collect(),
        500.0,
    );
    None
}
