//! The right values, printed in the wrong form.

use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Type};

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    let [expected, printed] = [edits.clues.expected(), edits.clues.printed]
        .map(|it| it.split_whitespace().collect::<String>());
    let is_spacing = !expected.is_empty() && expected == printed;
    let spacing = if is_spacing { 300.0 } else { 0.3 };
    match node.quoted().filter(|_| node.role() == Role::Text && node.is_value()) {
        Some("") => edits.put(node, "\" \"", spacing),
        Some(" " | r"\n") => edits.put(node, "\"\"", spacing),
        Some(format) => _ = in_format(node, format, is_spacing, edits),
        None => {}
    }
    if let Some(call) = node.call_of("print println").filter(|_| edits.dialect == Dialect::Java) {
        let other = if call.name.reads("print") { "println" } else { "print" };
        (!call.arguments.is_empty()).then(|| edits.put(call.name, other, spacing));
    }
    if edits.is_python() && edits.clues.expected().contains('0') {
        padding(node, edits);
    }
    if node.is("list_splat") && node.caller().is_some_and(|it| it.call_of("print").is_some()) {
        edits.put(node, format!("{node}, sep=\"\""), spacing);
    }
    (node.is_printed() && node.quoted().is_none()).then_some(())?;
    let kind = node.value_type();
    match edits.dialect {
        Dialect::Python if kind.is_list() || kind == Type::Unknown => {
            let weight = if printed.contains(['[', '(']) {
                300.0
            } else if kind.is_list() {
                20.0
            } else {
                0.5
            };
            edits.put(node, format!("*{}", node.at(Level::Bitwise)), weight);
            edits.put(node, format!("\"\".join(map(str, {node}))"), weight / 2.0);
        }
        Dialect::JavaScript if printed.contains('[') => {
            for gap in [" ", ""] {
                edits.put(node, format!("{}.join(\"{gap}\")", node.at(Level::Atom)), 100.0);
            }
        }
        Dialect::JavaScript if printed.ends_with('n') => edits.wrap(node, "String", 100.0),
        Dialect::Java if is_spacing => {
            edits.put(node, format!("{} + \" \"", node.at(Level::Sum)), 200.0)
        }
        Dialect::Cpp if is_spacing && node.parent()?.is_stream() => {
            edits.put(node, format!("{node} << ' '"), 200.0)
        }
        _ => {}
    }
    digits(node, &kind, edits)
}

/// Zeros before a number that is put into a text.
fn padding(node: Node, edits: &mut Proposals) {
    let bare = |it: &Node| it.is("interpolation") && it.parts().count() == 1;
    let fields: Vec<Node> = node.parts().filter(bare).filter_map(|it| it.parts().next()).collect();
    for width in [2, 3] {
        let padded = |it: &Node<'_>| format!("{it}:0{width}");
        fields.iter().for_each(|it| edits.put(*it, padded(it), 10.0));
        edits.put_all(fields.iter().map(|it| (*it, padded(it))).collect(), 10.0);
        if node.is_value() && node.call_of("str").is_some() {
            edits.put(node, format!("{node}.zfill({width})"), 4.0);
        }
    }
}

/// As many decimals, or leading zeros, as the answer has.
fn digits(node: Node, kind: &Type, edits: &mut Proposals) -> Option<()> {
    let answer =
        edits.clues.expected().split_whitespace().next().filter(|it| it.parse::<f64>().is_ok())?;
    let format = match answer.split_once('.') {
        Some((_, decimals)) if !kind.is_integer() && *kind != Type::Text => {
            format!(".{}f", decimals.len())
        }
        None if answer.len() > 1 && answer.starts_with('0') && node.may_be_integer() => {
            format!("0{}d", answer.len())
        }
        _ => return None,
    };
    match edits.dialect {
        Dialect::Python => edits.put(node, format!("format({node}, \"{format}\")"), 60.0),
        Dialect::Java => edits.put(node, format!("String.format(\"%{format}\", {node})"), 60.0),
        _ => {}
    }
    None
}

/// In a format for `printf`.
fn in_format(node: Node, format: &str, is_spacing: bool, edits: &mut Proposals) -> Option<()> {
    let (before, rest) = format.split_once('%')?;
    if is_spacing {
        edits.put(node, format!("\"{format} \""), 200.0);
    }
    edits.put(node, node.text().replace(',', ""), 30.0);
    let decimals = edits.clues.expected().split_whitespace().next()?.split_once('.')?.1.len();
    let rest = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    rest.starts_with(['f', 'l'])
        .then(|| edits.put(node, format!("\"{before}%.{decimals}{rest}\""), 100.0))
}
