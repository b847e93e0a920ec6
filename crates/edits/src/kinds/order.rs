//! A missing sort, or the wrong direction.

use crate::Dialect;
use crate::proposals::Proposals;
use crate::syntax::{Call, Level, Node, Role, Type, Variable};

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    if node.is_in_sequence() {
        sort_afterwards(node, edits);
    }
    if let Some(call) = node.call_of("sort sorted") {
        direction(node, &call, edits);
    }
    if edits.dialect == Dialect::Java && node.is("type_identifier") && node.reads("HashSet HashMap")
    {
        let creation = node.outwards().nth(2).filter(|it| it.is("object_creation_expression"))?;
        let is_wanted =
            creation.outwards().nth(2).is_some_and(|it| it.text().matches("Hash").count() > 1);
        (!is_wanted).then(|| edits.put(node, node.text().replace("Hash", "Tree"), 5.0));
        edits.put(node, format!("Linked{node}"), 5.0);
    }
    (edits.is_python() && node.is_value()).then_some(())?;
    let parent = node.parent()?;
    let is_walked = node.field_name() == "right"
        && (parent.role() == Role::ForEach || parent.is("for_in_clause"));
    let is_sequence = node.value_type().is_list() && node.call_of("range sorted").is_none();
    if parent.is("list_splat") || is_walked && node.call_of("range").is_none() {
        edits.wrap(node, "sorted", if is_walked { 2.0 } else { 15.0 });
    }
    if is_walked {
        edits.wrap(node, "reversed", 1.5);
    } else if is_sequence && parent.definition().is_some() && node.role() == Role::Call {
        edits.put(node, format!("sorted(set({node}))"), 1.5);
        edits.put(node, format!("{}[::-1]", node.at(Level::Atom)), 1.0);
    } else if node.role() == Role::Call && parent.definition().is_some() {
        let inner = node.call_of("sorted").and_then(|it| it.arguments.first().copied());
        inner.inspect(|it| edits.wrap(*it, "set", 3.0));
    }
    None
}

fn direction(
    node: Node,
    Call { receiver, name, arguments }: &Call,
    edits: &mut Proposals,
) -> Option<()> {
    let list = node.field("arguments")?;
    match (edits.dialect, &arguments[..]) {
        (Dialect::JavaScript, []) => edits.put(list, "((a, b) => a - b)", 400.0),
        (Dialect::Python, _) => {
            let is_reversal = |it: &&Node| it.text().starts_with("reverse");
            let mut kept: Vec<_> =
                arguments.iter().filter(|it| !is_reversal(it)).map(|it| it.text()).collect();
            if kept.len() == arguments.len() {
                kept.push("reverse=True");
            }
            edits.put(list, format!("({})", kept.join(", ")), 6.0);
            if receiver.is_some() && arguments.is_empty() {
                edits.put(*name, "reverse", 4.0);
                edits.put(list, "(key=lambda item: item[1])", 4.0);
            }
        }
        (Dialect::Cpp, [first, last])
            if first.call_of("begin").is_some() && last.call_of("end").is_some() =>
        {
            let reversed =
                |it: &Node| it.text().replace(".begin", ".rbegin").replace(".end", ".rend");
            edits.put_all(vec![(*first, reversed(first)), (*last, reversed(last))], 6.0);
        }
        _ => {}
    }
    None
}

/// After the statement that fills a list.
fn sort_afterwards(statement: Node, edits: &mut Proposals) {
    let is_nested = statement.outwards().skip(1).any(|it| it.role().is_loop());
    let mut filled: Vec<&Variable> = Vec::new();
    for name in statement.descendants().filter(|it| it.role() == Role::Name && !it.is_index()) {
        let is_grown = name.outwards().take(3).any(|it| {
            it.call_of("add append push push_back").is_some_and(|it| it.receiver == Some(name))
        });
        let is_set = name.within(Role::Index).is_some_and(Node::is_target);
        let is_read = name.parent().and_then(Node::definition).is_some_and(|it| it.0 == name)
            && statement.reads_input();
        let is_filled = if statement.role().is_loop() { is_grown || is_set } else { is_read };
        let list = name.variable().filter(|it| is_filled && it.holds.is_list());
        let is_outside = |it: &&Variable| {
            !statement.role().is_loop()
                || it.declared_at < name.id && (edits.is_python() || it.declared_at < statement.id)
        };
        filled.extend(
            list.filter(is_outside).filter(|it| filled.iter().all(|known| known.name != it.name)),
        );
    }
    let mut sorts = Vec::new();
    for Variable { name, holds, spelling, .. } in filled {
        let has_numbers = holds.item(edits.dialect).is_number();
        let sort = match edits.dialect {
            Dialect::Python => format!("{name}.sort()"),
            Dialect::JavaScript => format!("{name}.sort((a, b) => a - b);"),
            _ if !has_numbers && holds.item(edits.dialect) != Type::Text => continue,
            Dialect::Java if spelling.ends_with("[]") => format!("java.util.Arrays.sort({name});"),
            Dialect::Java if spelling.contains("List") => format!("{name}.sort(null);"),
            Dialect::Cpp
                if spelling.starts_with('v')
                    && ["bits/", "algorithm"]
                        .iter()
                        .any(|it| statement.source.text.contains(it)) =>
            {
                format!("sort({name}.begin(), {name}.end());")
            }
            _ => continue,
        };
        sorts.push(sort);
    }
    let all = (sorts.len() > 1).then(|| sorts.join("\n"));
    for sort in sorts.iter().chain(&all) {
        edits.insert_after(statement, sort, if is_nested { 1.5 } else { 6.0 });
    }
}
