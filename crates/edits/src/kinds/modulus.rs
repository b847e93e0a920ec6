//! A remainder that is not taken, or that comes out negative.

use super::constant::value_of;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Source};

pub const USUAL_MODULI: [&str; 2] = ["1000000007", "998244353"];
/// The letters, the hours and the minutes wrap too.
const CYCLES: [&str; 3] = ["26", "24", "60"];

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    (node.id == 0).then_some(())?;
    let (source, weight) = (node.source, if edits.clues.is_large() { 30.0 } else { 3.0 });
    let own = moduli(source);
    let usual = USUAL_MODULI.into_iter().filter(|_| own.is_empty() && edits.clues.is_large());
    let large: Vec<&str> = own.iter().copied().chain(usual).collect();
    for node in source.live_nodes().filter(|it| it.role().is_expression()) {
        for modulus in &large {
            reduce(node, modulus, weight, edits);
        }
        if node.binary().is_some_and(|it| it.sign.reads("+ - //"))
            && node.is_value()
            && node.may_be_integer()
        {
            let is_letters = node.descendants().any(|it| {
                it.role() == Role::Letter || it.call_of("ord charAt charCodeAt").is_some()
            });
            let cycles = CYCLES.into_iter().filter(|it| {
                is_letters && *it == "26" || source.text.contains("60") && *it != "26"
            });
            for cycle in cycles {
                let sum =
                    if edits.is_python() { node.to_string() } else { format!("{node} + {cycle}") };
                edits.put_at(node, format!("({sum}) % {cycle}"), Level::Product, 1.0);
            }
        }
        if let Some(step) =
            node.assignment().filter(|it| it.sign.reads("+=") && it.right.reads("1"))
            && source.text.contains("60")
        {
            edits.put(node, format!("{0} = ({0} + 1) % 24", step.left), 1.0);
        }
        if let Some(remainder) = node.binary().filter(|it| it.sign.reads("%") && !edits.is_python())
        {
            let modulus = remainder.right;
            edits.put(node, format!("({node} + {modulus}) % {modulus}"), 4.0);
        }
    }
    None
}

/// The large numbers that the program has for moduli, as it spells them.
fn moduli(source: &Source) -> Vec<&str> {
    let is_modulus = |it: Node| {
        value_of(it).is_some_and(|it| it > 9000.0 && it % 10.0 != 0.0 && it % 2.0 == 1.0)
    };
    let spelling = |node: Node<'_>| match (node.definition(), node.binary().or(node.assignment())) {
        (Some((name, value)), _) if is_modulus(value) && name.role() == Role::Name => {
            Some(name.range())
        }
        (_, Some(it)) if it.sign.reads("% %=") && is_modulus(it.right) => Some(it.right.range()),
        _ => node
            .field("value")
            .filter(|&it| node.is("preproc_def") && is_modulus(it))
            .and(node.field("name"))
            .map(Node::range),
    };
    let mut moduli: Vec<&str> =
        source.live_nodes().filter_map(spelling).map(|range| &source.text[range]).collect();
    moduli.sort_unstable();
    moduli.dedup();
    moduli.truncate(2);
    moduli
}

fn reduce(node: Node, modulus: &str, weight: f64, edits: &mut Proposals) -> Option<()> {
    let is_known = !modulus.starts_with(char::is_alphabetic)
        || !edits.dialect.is_compiled()
        || edits.dialect.is_c()
        || node.visible().any(|it| it.name == modulus);
    (is_known && node.may_be_integer()).then_some(())?;
    if let Some(update) = node.assignment().filter(|it| it.sign.reads("+= -= *=")) {
        let (left, sign) = (update.left, &update.sign.text()[..1]);
        let right = update.right.at(if sign == "+" { Level::Sum } else { Level::Prefix });
        let lifted =
            if sign == "-" && !edits.is_python() { format!(" + {modulus}") } else { String::new() };
        edits.put(node, format!("{left} = ({left} {sign} {right}{lifted}) % {modulus}"), weight);
    }
    node.is_value().then_some(())?;
    let is_stored = node.parent()?.definition().is_some() || node.within(Role::Return).is_some();
    let operation = node.binary().filter(|it| it.sign.reads("+ - *"));
    let is_factor = node.parent()?.binary().is_some_and(|it| it.sign.reads("*"));
    if node.is_printed()
        || operation.is_some() && is_stored
        || is_factor && node.integer().is_none()
    {
        let share = if node.is_printed() { 5.0 } else { 0.3 };
        edits.put_at(
            node,
            format!("{} % {modulus}", node.at(Level::Product)),
            Level::Product,
            weight * share,
        );
    }
    if node.is_printed() && !edits.is_python() {
        edits.put_at(
            node,
            format!("({} + {modulus}) % {modulus}", node.at(Level::Sum)),
            Level::Product,
            weight,
        );
    }
    None
}
