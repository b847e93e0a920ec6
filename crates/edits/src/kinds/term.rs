//! A term or a factor that is missing from a result.

use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Type, Variable};

const MOST_VARIABLES: usize = 6;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    if let Some([end]) = node.call_of("range").as_ref().map(|it| &it.arguments[..]) {
        for start in node.visible().filter(|it| it.holds == Type::Int).take(MOST_VARIABLES / 2) {
            edits.put(*end, format!("{}, {end}", start.name), 0.4);
        }
    }
    (node.is_value() && node.may_be_integer() && node.integer().is_none()).then_some(())?;
    let is_bound = node.caller().is_some_and(|it| it.call_of("range").is_some());
    let is_compared = node.parent()?.binary().is_some_and(|it| it.compares());
    let is_stored = node.within(Role::Assignment).or(node.within(Role::Return)).is_some();
    let weight = match node.is_printed() {
        true => 0.5,
        false if is_bound => 0.3,
        false if is_compared && node.field_name() != "left" && node.previous().is_some() => 0.05,
        false => (is_stored && !node.reads_input()).then_some(0.1)?,
    };
    let (term, factor) = (node.at(Level::Sum), node.at(Level::Product));
    edits.put_at(node, format!("{factor} * 2"), Level::Product, weight * 2.0);
    edits.put_at(node, format!("{factor} {} 2", edits.spelt("//", "/")), Level::Product, weight);
    if edits.is_python() {
        edits.put_at(node, format!("{} ** 2", node.at(Level::Atom)), Level::Power, weight);
    }
    let is_narrow =
        edits.dialect == Dialect::Java && node.value_type() != Type::Long && !node.is_printed();
    let fits = |it: &&Variable| it.holds == Type::Int || it.holds == Type::Long && !is_narrow;
    for Variable { name, .. } in node.visible().filter(fits).take(MOST_VARIABLES) {
        edits.put_at(node, format!("{term} + {name}"), Level::Sum, weight);
        edits.put_at(node, format!("{term} - {name}"), Level::Sum, weight);
        edits.put_at(node, format!("{name} - {factor}"), Level::Sum, weight / 2.0);
        edits.put_at(node, format!("{factor} * {name}"), Level::Product, weight / 2.0);
    }
    None
}
