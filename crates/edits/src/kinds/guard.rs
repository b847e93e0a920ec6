//! A test that is missing: from a condition, before a statement, or at the top of a loop.

use super::pieces::{self, Piece};
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Type, Variable};

const MOST_NUMBERS: usize = 8;
const MOST_COLLECTIONS: usize = 4;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    // Among so many tests, one would single out any lone failure.
    edits.clues.has_several_failures().then_some(())?;
    if let Some(condition) = node.condition().filter(|it| it.role() != Role::Truth) {
        let (and, or) = (edits.spelt("and", "&&"), edits.spelt("or", "||"));
        let weight = if node.role().is_loop() { 0.02 } else { 0.08 };
        for (test, share) in tests(condition) {
            let (all, any) = (condition.at(Level::And), condition.at(Level::Or));
            edits.put(condition, format!("{all} {and} {test}"), weight * share);
            edits.put(condition, format!("{any} {or} {test}"), weight * share * 0.7);
            // `a and b` may need the test beside `b` alone.
            if let Some(last) = condition.binary().filter(|it| it.is_logical()) {
                let (inner, weight) = (last.right.at(Level::And), weight * share * 0.3);
                let joint = if last.sign.text() == and { or } else { and };
                edits.put(last.right, format!("({inner} {joint} {test})"), weight);
            }
            edits.put(condition, test, weight * share * 0.6);
        }
    }
    (node.is_in_sequence() && !node.reads_input()).then_some(())?;
    let is_in_loop = node.outwards().nth(2).is_some_and(|it| it.role().is_loop());
    let is_conditional = node.outwards().skip(1).any(|it| it.role().is_loop());
    let may_skip = is_in_loop && node.previous().is_none_or(|it| it.role() == Role::Simple);
    let may_guard = is_conditional && node.role() == Role::Simple && !node.text().contains('\n');
    (may_skip || may_guard).then_some(())?;
    let (blanks, line_break) = (node.indentation()?, node.source.line_break());
    let weight = if node.previous().is_none() { 0.02 } else { 0.005 };
    for (test, share) in tests(node) {
        let head = edits.spelt(format!("if {test}:"), format!("if ({test})"));
        if may_guard {
            edits.put(node, format!("{head} {node}"), 0.015 * share);
        }
        for jump in ["break", "continue"].into_iter().filter(|_| may_skip) {
            let (at, end) = (node.range().start, edits.spelt("", ";"));
            let line = format!("{head} {jump}{end}{line_break}{blanks}");
            edits.splice(node, vec![(at..at, line)], weight * share);
        }
    }
    None
}

/// Each with a factor for its weight.
fn tests(place: Node) -> Vec<(String, f64)> {
    let own = pieces::comparisons(place, MOST_NUMBERS);
    let mut tests: Vec<_> = own.iter().map(|it| (it.at(Level::Not), 3.0 * it.share)).collect();
    let numbers = pieces::numbers(place, MOST_NUMBERS);
    let written = |it: &Piece| it.at(Level::Sum);
    for (index, left) in numbers.iter().enumerate() {
        for test in ["> 0", "== 0", "< 0", ">= 0", "!= 0", "== 1", "> 1"] {
            tests.push((format!("{} {test}", written(left)), left.share));
        }
        for right in &numbers[..index] {
            for sign in ["<", "<=", "==", "!=", ">=", ">"] {
                let test = format!("{} {sign} {}", written(right), written(left));
                tests.push((test, left.share * right.share));
            }
        }
    }
    if place.dialect() == crate::Dialect::Python {
        tests.extend(of_collections(place, &numbers));
    }
    tests
}

/// Whether a value is in a collection, and whether two texts or lists are equal.
fn of_collections(place: Node, numbers: &[Piece]) -> Vec<(String, f64)> {
    let is_collection = |it: &&Variable| !it.holds.is_number() && it.holds != Type::Bool;
    let all: Vec<_> = place.visible().filter(is_collection).take(MOST_COLLECTIONS).collect();
    let mut tests = Vec::new();
    for (index, Variable { name, .. }) in all.iter().enumerate() {
        for (value, sign) in numbers.iter().flat_map(|it| [(it, "in"), (it, "not in")]) {
            let test = format!("{} {sign} {name}", value.at(Level::Sum));
            tests.extend(value.is_name.then_some((test, value.share / 2.0)));
        }
        for (other, sign) in all[..index].iter().flat_map(|it| [(it, "=="), (it, "!=")]) {
            tests.push((format!("{name} {sign} {}", other.name), 0.7));
        }
    }
    tests
}
