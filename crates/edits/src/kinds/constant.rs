//! The wrong starting value, an infinity or a bound that is too small, or a mistyped modulus.

use super::modulus::USUAL_MODULI;
use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Type};

/// From here on, a number may be meant as "large".
const LARGE: f64 = 90.0;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    if node.role() == Role::Truth {
        let other = match (node.reads("True true"), edits.is_python()) {
            (true, true) => "False",
            (true, false) => "false",
            (false, true) => "True",
            (false, false) => "true",
        };
        let is_endless = node.outwards().take(3).any(|it| it.condition() == Some(node));
        return (!is_endless).then(|| edits.put(node, other, 4.0));
    }
    let is_defined = node.is("preproc_arg") && node.parent()?.is("preproc_def");
    let is_whole = node.is_value() && node.parent().and_then(value_of).is_none();
    let value = value_of(node).filter(|_| is_defined || is_whole)?;
    let is_stored = node.parent()?.definition().is_some()
        || node
            .outwards()
            .take(3)
            .any(|it| it.is("list expression_list") || it.call_of("fill").is_some());
    if value.abs() >= LARGE {
        larger(node, value, edits);
        // Where the failures are large, a sieve or a table may simply be too short.
        if let Some(power) =
            node.binary().filter(|it| it.sign.reads("** <<") && edits.clues.is_large())
        {
            power.right.integer().inspect(|it| edits.put(power.right, it * 2, 20.0));
        }
    } else if node.integer().is_some() {
        // A loop or a list that was sized for the samples.
        if value >= 5.0
            && (node.is_length() || node.caller().is_some_and(|it| it.call_of("range").is_some()))
        {
            edits.put(node, value * 10.0 + 1.0, 4.0);
        }
        let weight = if is_stored { 1.0 } else { 0.4 };
        let suffix = node.text().trim_start_matches(|it: char| !it.is_alphabetic());
        for other in [0, 1, -1, 2] {
            edits.put_at(node, format!("{other}{suffix}"), Level::Prefix, weight);
        }
    }
    if is_stored {
        let weight = match value.abs() {
            ..LARGE => 2.0,
            _ if edits.clues.is_large() => 150.0,
            _ => 20.0,
        };
        let huge = infinity(node)?;
        let (same, opposite) = if value.abs() >= LARGE { (1.0, 0.05) } else { (0.5, 1.0) };
        let (up, down) = if value < 0.0 { (opposite, same) } else { (same, opposite) };
        edits.put_at(node, format!("-{huge}"), Level::Prefix, weight * down);
        edits.put_at(node, huge.into(), Level::Prefix, weight * up);
    }
    None
}

fn larger(node: Node, value: f64, edits: &mut Proposals) {
    for modulus in USUAL_MODULI.into_iter().filter(|it| it.parse() != Ok(value)) {
        if strsim::levenshtein(modulus, &format!("{value}")) <= 2 && value % 10.0 != 0.0 {
            edits.put(node, modulus, 300.0);
        }
    }
    // A multiple of a hash's prime is a worse modulus, which only a rare input shows.
    if value > 1e8 && value % 2.0 != 0.0 && value % 5.0 != 0.0 {
        return;
    }
    let is_wide = !node.dialect().is_compiled() || node.value_type() == Type::Long;
    for (factor, weight) in [(2.0, 5.0), (10.0, 5.0), (1000.0, 1.0)] {
        let new = value * factor;
        if new.abs() < f64::from(i32::MAX) || is_wide && new.abs() < 4e18 {
            let suffix = if node.text().ends_with(['L', 'l']) { "L" } else { "" };
            edits.put_at(node, format!("{new:.0}{suffix}"), Level::Prefix, weight);
        }
    }
}

/// Larger than any answer, with room to add to it.
fn infinity(node: Node) -> Option<&'static str> {
    let target = node.parent()?.definition().map(|(target, _)| target.value_type());
    let filled = node
        .caller()
        .and_then(Node::call)
        .and_then(|it| Some(it.arguments.first()?.value_type().item(node.dialect())));
    Some(match (node.dialect(), target.or(filled)) {
        (Dialect::Python, _) => "float('inf')",
        (Dialect::JavaScript, _) => "Infinity",
        (Dialect::Java, Some(Type::Long | Type::Real)) => "Long.MAX_VALUE / 2",
        (Dialect::Java, Some(Type::Int)) => "Integer.MAX_VALUE",
        (_, Some(Type::Long | Type::Real)) => "4000000000000000000",
        (_, Some(Type::Int)) => "2147483647",
        _ => return None,
    })
}

/// Of a constant such as `2 * 10**5`, `1 << 30` or `(int) 1e9`.
pub fn value_of(node: Node) -> Option<f64> {
    match node.role() {
        Role::Number => node.integer().map(|it| it as f64).or(node.text().parse().ok()),
        Role::Group | Role::Cast => value_of(node.parts().next_back()?),
        Role::Unary if node.text().starts_with('-') => Some(-value_of(node.parts().next()?)?),
        Role::Member if node.reads("Integer.MAX_VALUE") => Some(i32::MAX.into()),
        Role::Binary => {
            let operation = node.binary()?;
            let (left, right) = (value_of(operation.left)?, value_of(operation.right)?);
            match operation.sign.text() {
                "+" => Some(left + right),
                "-" => Some(left - right),
                "*" => Some(left * right),
                "/" | "//" => Some(left / right),
                "**" => Some(left.powf(right)),
                "<<" => Some(left * right.exp2()),
                _ => None,
            }
        }
        _ => node.is("preproc_arg").then(|| node.text().trim().parse().ok())?,
    }
    .filter(|value| value.is_finite())
}
