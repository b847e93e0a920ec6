//! A Python statement that does nothing or is commented out, or a missing import or last answer.

use crate::proposals::Proposals;
use crate::syntax::{Node, Role};

pub fn propose(node: Node, edits: &mut Proposals) -> Option<()> {
    edits.is_python().then_some(())?;
    if node.id == 0 {
        commented_out(node, edits);
        unimported(node, edits);
    }
    if edits.clues.printed.trim().is_empty() && node.is_in_sequence() && node.next().is_none() {
        unprinted(node, edits);
    }
    if node.role() == Role::Member && node.is_value() && !node.is_subject() {
        let is_method = node.field("attribute")?.reads("pop popleft split lower upper strip copy");
        is_method.then(|| edits.put(node, format!("{node}()"), 300.0));
    }
    let idle = node.parts().next().filter(|_| node.role() == Role::Simple)?;
    match idle.role() {
        Role::Index => edits.put(idle, format!("{idle} = True"), 200.0),
        Role::Binary if let Some(it) = idle.binary().filter(|it| it.sign.reads("+ - * // %")) => {
            edits.put(it.sign, format!("{}=", it.sign), 400.0);
        }
        Role::Member => edits.put(idle, format!("{idle}()"), 400.0),
        _ => {}
    }
    let is_result = idle.role().is_expression() && idle.role() != Role::Text && !node.prints();
    if is_result && node.next().is_none() && edits.clues.printed.trim().is_empty() {
        let value = idle.definition().map_or(idle, |(_, value)| value);
        edits.put(idle, format!("print({value})"), 30.0);
    }
    None
}

/// The program prints nothing where one word is wanted. That word must serve all the failures.
fn unprinted(last: Node, edits: &mut Proposals) -> Option<()> {
    let answer = edits.clues.shared_answer()?;
    let is_word = answer == "-1" || edits.clues.answer_words().contains(&answer);
    (is_word && last.descendants().any(Node::prints)).then_some(())?;
    let print = format!("print(\"{answer}\")");
    let takes_an_else =
        last.role() == Role::If || last.role().is_loop() && last.text().contains("break");
    if takes_an_else {
        edits.add_else(last, &print, 60.0)?;
    }
    edits.insert_after(last, &print, 20.0);
    None
}

fn unimported(root: Node, edits: &mut Proposals) {
    let text = &root.source.text;
    for module in ["bisect", "collections", "heapq", "itertools", "math", "sys"] {
        let import = format!("import {module}");
        let is_used = |it: Node| it.text() == module && it.is_subject() && it.variable().is_none();
        if !text.contains(&import) && root.descendants().any(is_used) {
            let start = root.range().start;
            let line = import + root.source.line_break();
            edits.splice(root, vec![(start..start, line)], 900.0);
        }
    }
}

fn commented_out(root: Node, edits: &mut Proposals) {
    let text = &root.source.text;
    for (at, _) in text.match_indices('#') {
        let before = text[..at].rsplit('\n').next().unwrap_or_default();
        let comment = text[at + 1..].lines().next().unwrap_or_default();
        let code = comment.trim_start();
        if before.trim().is_empty() && code.is_ascii() && code.contains(['(', '=']) {
            let weight = if code.starts_with("print") && !edits.clues.printed.is_empty() {
                0.5
            } else {
                5.0
            };
            let splice = (at..at + 1 + comment.len() - code.len(), String::new());
            edits.splice(root, vec![splice], weight);
        }
    }
}
