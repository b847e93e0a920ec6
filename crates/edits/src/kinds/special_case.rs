//! A case at the very bottom of the range, which the general method does not cover.
//!
//! The case is always 0 or 1, and never a value from a failing input. One that is named with `==`
//! must also cover several failures: an edit that singles out one input is no fix.

use super::flow::ending;
use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Level, Node, Role, Variable};

const MOST_VARIABLES: usize = 4;

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    let is_a_whole_case = edits.clues.has_several_failures();
    if is_a_whole_case && node.is_in_sequence() && node.body().is_none() && node.reads_input() {
        answer_early(node, edits);
    }
    let condition = node.condition().filter(|_| matches!(node.role(), Role::If | Role::Choice))?;
    let (and, or) = (edits.spelt("and", "&&"), edits.spelt("or", "||"));
    let compared = condition.descendants().flat_map(Node::operations).filter(|it| it.compares());
    let operands = compared.flat_map(|it| [it.left, it.right]);
    let mut values: Vec<String> = Vec::new();
    for value in operands.filter(|it| {
        it.may_be_integer() && super::constant::value_of(*it).is_none() && !it.reads_input()
    }) {
        let value = value.at(Level::Sum);
        if !values.contains(&value) && values.len() < MOST_VARIABLES {
            values.push(value);
        }
    }
    for value in values {
        let whole = condition.at(Level::And);
        edits.put(condition, format!("{value} > 0 {and} {whole}"), 2.0);
        edits.put(condition, format!("{value} >= 0 {and} {whole}"), 1.0);
        edits.put(condition, format!("{value} <= 0 {or} {}", condition.at(Level::Or)), 1.0);
        if is_a_whole_case {
            edits.put(condition, format!("{value} == 1 {or} {}", condition.at(Level::Or)), 0.6);
            edits.put(condition, format!("{value} > 1 {and} {whole}"), 0.6);
        }
    }
    None
}

/// `if n == 1: print(0)`, right after `n` is read.
fn answer_early(reading: Node, edits: &mut Proposals) -> Option<()> {
    let is_read_here = |it: &&Variable| {
        reading.descendants().any(|name| name.text() == it.name && !name.is_value())
    };
    let read = reading.next()?.visible().filter(|it| it.holds.is_integer()).filter(is_read_here);
    let is_looped = reading.outwards().any(|it| it.role().is_loop());
    let end = if is_looped { edits.spelt("continue", "continue;") } else { ending(reading)? };
    let answer = edits.clues.shared_answer()?;
    (!answer.contains(|it: char| it.is_control() || "\\\"%".contains(it))).then_some(())?;
    let literal = if answer.parse::<i32>().is_ok_and(|it| it.to_string() == answer) {
        answer.into()
    } else {
        format!("\"{answer}\"")
    };
    for (variable, case) in read.take(MOST_VARIABLES).flat_map(|it| [(&it.name, 0), (&it.name, 1)])
    {
        let print = match edits.dialect {
            Dialect::Python => format!("print({literal})"),
            Dialect::JavaScript => format!("console.log({literal});"),
            Dialect::Java => format!("System.out.println({literal});"),
            _ if reading.source.text.contains("cout") => format!("std::cout << \"{answer}\\n\";"),
            _ => format!("puts(\"{answer}\");"),
        };
        let lines = edits.spelt(
            format!("if {variable} == {case}:\n    {print}\n    {end}"),
            format!("if ({variable} == {case}) {{ {print} {end} }}"),
        );
        edits.insert_after(reading, &lines, 0.5);
    }
    None
}
