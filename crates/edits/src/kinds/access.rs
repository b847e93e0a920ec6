//! The wrong part of a list or a text: an item for a slice, a whole for an item, or the wrong list.

use super::off_by_one::shifted;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Type, Variable};

/// How many lists, and how many counters, are tried in one place.
const MOST_NAMES: usize = 3;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    node.is_value().then_some(())?;
    if edits.is_python() {
        slices(node, edits);
    }
    let is_step = node.parent()?.assignment().is_some_and(|it| it.sign.reads("+= -="));
    if is_step && matches!(node.role(), Role::Name | Role::Number) && node.may_be_integer() {
        // A count where a sum was meant.
        for (list, counter) in lists(node).flat_map(|it| counters(node).map(move |at| (it, at))) {
            edits.put(node, format!("{}[{}]", list.name, counter.name), 1.0);
        }
    }
    let (subject, index) = (node.subject()?, node.index().filter(|it| !it.is("slice"))?);
    if index.integer() == Some(-1) || index.integer().is_none() {
        for counter in counters(node).filter(|it| it.name != index.text()) {
            edits.put(index, format!("{} - 1", counter.name), 0.3);
            for list in lists(node).filter(|it| it.name != subject.text()) {
                edits.put(node, format!("{}[{} - 1]", list.name, counter.name), 0.1);
            }
        }
    }
    if matches!(index.role(), Role::Index | Role::Call | Role::Binary) {
        counters(node).for_each(|counter| edits.put(index, &counter.name, 0.5));
    }
    if index.binary().is_some_and(|it| it.sign.reads("+ -")) {
        let sizes = node.visible().filter(|it| it.holds == Type::Int && it.name.len() == 1);
        for size in sizes.filter(|it| "nmhwNMHW".contains(&it.name)) {
            edits.put(index, format!("({index}) % {}", size.name), 0.4);
        }
    }
    None
}

fn lists<'a>(node: Node<'a>) -> impl Iterator<Item = &'a Variable> {
    let is_indexed = move |it: &&Variable| {
        matches!(&it.holds, Type::List(item) if item.is_integer() || **item == Type::Unknown)
            && (node.dialect() != crate::Dialect::Java || it.spelling == "int[]")
    };
    node.visible().filter(is_indexed).take(MOST_NAMES)
}

/// Of the loops around `node`.
fn counters<'a>(node: Node<'a>) -> impl Iterator<Item = &'a Variable> {
    let is_counter = move |it: &&Variable| {
        let heads = |name: Node| name.role() == Role::Name && name.text() == it.name;
        let mut loops = node.outwards().filter(|it| it.role().is_loop());
        it.holds == Type::Int
            && loops.any(|it| it.parts().next().is_some_and(|it| it.descendants().any(heads)))
    };
    node.visible().filter(is_counter).take(MOST_NAMES)
}

fn slices(node: Node, edits: &mut Proposals) -> Option<()> {
    let whole = node.at(Level::Atom);
    let is_walked = node.field_name() == "right" && node.within(Role::ForEach).is_some();
    if node.role() == Role::Name && is_walked {
        for part in ["[1:]", "[:-1]"] {
            edits.put(node, format!("{whole}{part}"), 1.0);
        }
    }
    if node.role() == Role::Name && node.is_printed() && edits.clues.printed.contains('[') {
        let sizes = node.visible().filter(|it| it.holds == Type::Int).map(|it| &*it.name);
        for index in ["-1", "0"].into_iter().chain(sizes.take(MOST_NAMES)) {
            edits.put(node, format!("{whole}[{index}]"), 20.0);
        }
    }
    if node.role() == Role::Name
        && node.caller().is_some_and(|it| it.call_of("max min sum").is_some())
    {
        (!node.may_be_integer()).then(|| edits.put(node, format!("{whole}.values()"), 1.0));
    }
    let (subject, index) = (node.subject()?, node.index()?);
    if index.is("slice") {
        let (start, end) = index.text().split_once(':')?;
        edits.put(index, format!("{start}:"), 4.0);
        edits.put(index, format!(":{end}"), 3.0);
        edits.put(index, format!("{}:", end.trim()), 1.0);
    } else if matches!(subject.value_type(), Type::Text | Type::Unknown) {
        let is_beside_text = node.parent()?.parts().any(|it| it.role() == Role::Text);
        let weight = if is_beside_text || node.is_printed() { 4.0 } else { 0.2 };
        edits.put(index, format!("{index}:"), weight);
        edits.put(index, format!(":{}", shifted(index, 1)), weight / 2.0);
    }
    None
}
