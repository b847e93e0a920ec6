//! A bound, an index or an answer that is one too large or too small.

use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role};

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    whole_range(node, edits);
    counting_loop(node, edits);
    (node.is_value() && node.may_be_integer() && node.role() != Role::Group).then_some(())?;
    let weight = weight_of_place(node)?;
    let is_literal = node.integer().is_some() || offset(node).is_some();
    for (step, share) in [(1, 1.0), (-1, 0.7), (2, 0.08), (-2, 0.05)] {
        if is_literal || share > 0.1 || weight > 5.0 {
            edits.put(
                node,
                shifted(node, step),
                weight * share * if is_literal { 1.5 } else { 1.0 },
            );
        }
    }
    None
}

/// `None` for a place where one more is the same as another edit.
fn weight_of_place(node: Node) -> Option<f64> {
    let place = node.outwards().find(|it| it.within(Role::Group).is_none())?;
    let parent = place.parent()?;
    let is_macro_bound = place.role() == Role::Group && parent.role() == Role::ForEach;
    Some(match parent.role() {
        _ if place.caller().is_some_and(|it| it.call_of("range").is_some()) => 16.0,
        _ if parent.is("slice") || is_macro_bound || parent.is("comma_expression") => 8.0,
        _ if place.is_printed() => 9.0,
        _ if place.is_index() => 1.2,
        _ if place.is_length() => 1.0,
        Role::Binary if parent.operations().iter().any(|it| it.compares()) => {
            let is_equality = parent.binary().is_some_and(|it| it.sign.reads("== != === !=="));
            match (place.field_name() == "left" || place.previous().is_none(), node.integer()) {
                (_, Some(_)) => 3.0,
                (true, None) => return None,
                _ if is_equality => 1.5,
                _ => 2.5,
            }
        }
        Role::Binary if parent.is_stream() => return None,
        Role::Binary if parent.level() == Level::Sum && place == node => {
            // The whole sum has this edit, unless it is no number itself.
            (!parent.may_be_integer()).then_some(5.0)?
        }
        Role::Binary => 1.2,
        Role::Unary => node.integer().is_none().then_some(0.5)?,
        Role::Declarator if parent.outwards().nth(2).is_some_and(|it| it.role() == Role::For) => {
            8.0
        }
        Role::Assignment | Role::Declarator | Role::Return | Role::Choice => 3.0,
        _ if place.caller().is_some_and(|it| it.call_of("substring substr slice").is_some()) => {
            10.0
        }
        _ if place.caller().is_some() => 2.0,
        _ => 1.0,
    })
}

/// Of `a + 3` or `a - 3`: `a`, and the number with its sign.
fn offset(node: Node) -> Option<(Node, i128)> {
    let sum = node.binary().filter(|it| it.sign.reads("+ -"))?;
    let number = sum.right.integer()?;
    Some((sum.left, if sum.sign.reads("-") { -number } else { number }))
}

/// The text for `node + step`, as a person would write it.
pub fn shifted(node: Node, step: i128) -> String {
    let suffix = |literal: Node| {
        literal.text().trim_start_matches(|it: char| !it.is_alphabetic()).to_owned()
    };
    if let Some(number) = node.integer() {
        let number = number.saturating_add(step);
        return node.fitted(
            format!("{number}{}", suffix(node)),
            if number < 0 { Level::Prefix } else { Level::Atom },
        );
    }
    let (base, old) = offset(node).unwrap_or((node, 0));
    let new = old.saturating_add(step);
    if new == 0 {
        return node.fitted(base.to_string(), base.level());
    }
    let is_big =
        node.dialect() == Dialect::JavaScript && node.value_type() == crate::syntax::Type::Long;
    let line = node.source.text.lines().nth(node.line() - 1).unwrap_or_default();
    let is_tight = match node.binary() {
        Some(operation) => operation.left.range().end == operation.sign.range().start,
        None => {
            !line.trim().contains(" = ")
                && !line.contains(", ")
                && ![" + ", " - ", " < ", " > "].iter().any(|it| line.contains(it))
        }
    };
    let (gap, sign) = (if is_tight { "" } else { " " }, if new < 0 { '-' } else { '+' });
    let text = format!(
        "{}{gap}{sign}{gap}{}{}",
        base.at(Level::Sum),
        new.unsigned_abs(),
        if is_big { "n" } else { "" }
    );
    node.fitted(text, Level::Sum)
}

/// Both ends of a `range`, a slice or a substring at once.
fn whole_range(node: Node, edits: &mut Proposals) -> Option<()> {
    let ends = match node.call_of("range substring slice") {
        Some(call) => call.arguments,
        None => node.parts().filter(|_| node.is("slice")).collect(),
    };
    match ends[..] {
        [end] if node.call_of("range").is_some() => {
            edits.put(end, format!("1, {}", shifted(end, 1)), 5.0);
            edits.put(end, format!("1, {end}"), 3.0);
            if let Some(half) = end.binary().filter(|it| it.sign.reads("//")) {
                edits.put(end, format!("0, {}, {}", half.left, half.right), 5.0);
            }
        }
        [start, end, ..] => {
            for step in [1, -1] {
                edits.put_all(vec![(start, shifted(start, step)), (end, shifted(end, step))], 3.0);
            }
        }
        _ => {}
    }
    None
}

/// `i = 0; i < n` for `i = 1; i <= n`, and the reverse.
fn counting_loop(node: Node, edits: &mut Proposals) -> Option<()> {
    let start = node.field("init initializer").filter(|_| node.role() == Role::For)?;
    let (_, start) = start.descendants().find_map(Node::definition)?;
    let sign = node.condition()?.binary()?.sign;
    let (step, new) = match sign.text() {
        "<" => (1, "<="),
        "<=" => (-1, "<"),
        _ => return None,
    };
    edits.put_all(vec![(start, shifted(start, step)), (sign, new.into())], 3.0);
    None
}
