//! Weaves C, C++, Java and JavaScript: each site becomes a choice among its edited copies.

use super::{Woven, sites};
use crate::edit::Site;
use crate::syntax::{Node, Role};
use crate::{Dialect, Edit, Source};
use std::collections::HashMap;
use std::ops::Range;

/// Of copies, in one build. Java allows a method 64 KB of code.
const MOST_BYTES: usize = 40_000;
const BYTES_A_CHOICE: usize = 12;

struct Weaver<'a> {
    source: &'a Source,
    edits: &'a [&'a Edit],
    at: HashMap<Site, Vec<usize>>,
    text: String,
    line: usize,
    lines: Vec<Range<usize>>,
}

/// How the text names the edit that is chosen, and the function that counts a statement.
fn names(dialect: Dialect) -> (&'static str, &'static str) {
    match dialect {
        Dialect::Java => ("MultongOrders.EDIT", "MultongOrders.step"),
        Dialect::JavaScript => ("multongOrders.edit", "multongOrders.step"),
        _ => ("multong_edit()", "multong_step"),
    }
}

pub fn weave<'a>(source: &'a Source, edits: &[&'a Edit]) -> Woven<'a> {
    let mut bytes = 0;
    let fits = |edit: &&Edit| {
        bytes += BYTES_A_CHOICE + copy(source, edit).len();
        bytes <= MOST_BYTES
    };
    let edits: Vec<&Edit> = edits.iter().copied().take_while(fits).collect();
    let (at, text, lines) = (HashMap::new(), String::new(), vec![0..0; edits.len()]);
    let mut weaver = Weaver { source, edits: &edits, at, text, line: 1, lines };
    for (index, edit) in edits.iter().enumerate() {
        weaver.at.entry(edit.site).or_default().push(index);
    }
    weaver.program();
    let Weaver { text, lines, .. } = weaver;
    Woven { source, text, edits, lines }
}

/// The site with the edit made. Its conditions count as steps, since it may loop for ever.
fn copy(source: &Source, edit: &Edit) -> String {
    let Site::Instead(id) = edit.site else {
        return edit.splices.iter().map(|(_, text)| text.as_str()).collect();
    };
    let (node, (_, step)) = (source.node(id), names(source.dialect));
    let statements = node.descendants().filter(|it| it.role().is_statement() && it.is_live());
    // Java knows that nothing follows `while (true)`.
    let is_plain = |it: &Node| !matches!(it.role(), Role::Truth | Role::Assignment);
    let starts = statements.filter_map(Node::condition).filter(is_plain).map(|it| it.range().start);
    let is_kept =
        |&at: &usize| edit.splices.iter().all(|(gone, _)| at <= gone.start || gone.end <= at);
    let steps = starts.filter(is_kept).map(|at| (at..at, format!("{step}(0) && ")));
    let mut splices: Vec<_> = steps.chain(edit.splices.iter().cloned()).collect();
    splices.sort_by_key(|(place, _)| place.start);
    source.spliced(node.range(), &splices)
}

/// For a local variable of Java's that is declared without a value. Were one edit to leave it unset,
/// the compiler would refuse every use of it.
fn stand_in_value(declarator: Node) -> Option<&'static str> {
    let declaration = declarator.parent().filter(|it| it.is("local_variable_declaration"))?;
    let is_bare = declarator.role() == Role::Declarator && declarator.parts().count() == 1;
    let kind = declaration
        .field("type")
        .filter(|_| is_bare && !declaration.text().starts_with("final"))?;
    Some(match kind.kind() {
        "integral_type" | "floating_point_type" => "0",
        "boolean_type" => "false",
        _ => "null",
    })
}

impl Weaver<'_> {
    fn push(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.text += text;
    }

    fn program(&mut self) {
        let (source, root) = (self.source, self.source.root());
        // The opening headers stay first, where a compiler has them ready.
        let is_opening = |it: &Node| it.is("preproc_include hash_bang_line");
        let opening = root.parts().take_while(is_opening).last().map_or(0, |it| it.range().end);
        self.push(&source.text[..opening]);
        match source.dialect {
            Dialect::JavaScript => {
                let is_module = root.parts().any(|it| it.is("import_statement"));
                self.push(match is_module {
                    true => "\nimport * as multongFiles from \"fs\";\n",
                    false => "\nconst multongFiles = require(\"fs\");\n",
                });
                self.push(include_str!("orders.js"));
            }
            Dialect::Java => {}
            _ => self.push(concat!("\n", include_str!("orders.c"))),
        }
        self.children(root, opening..source.text.len());
        if source.dialect == Dialect::Java {
            self.push(concat!("\n", include_str!("MultongOrders.java")));
        }
    }

    /// Writes `range` of the source, with the children of `node` that lie in it woven.
    fn children(&mut self, node: Node, range: Range<usize>) {
        let (source, mut done) = (self.source, range.start);
        for child in node.children().filter(|it| it.range().start >= range.start) {
            self.push(&source.text[done..child.range().start]);
            self.node(child);
            done = child.range().end;
        }
        self.push(&source.text[done..range.end]);
    }

    fn node(&mut self, node: Node) {
        let is_empty_loop = node.field_name() == "body"
            && node.parent().is_some_and(|it| it.role().is_loop())
            && node.parts().next().is_none()
            && node.is_live();
        let is_counted = node.is_step() || is_empty_loop;
        let needs_braces = is_counted && !node.is_in_sequence();
        self.push(if needs_braces { "{" } else { "" });
        if is_counted {
            self.push(&format!("{}({});", names(node.dialect()).1, node.line()));
        }
        match self.at.remove(&Site::Instead(node.id)) {
            None => self.children(node, node.range()),
            Some(indexes) if node.role().is_statement() || node.role() == Role::Block => {
                self.push("{");
                indexes.into_iter().for_each(|it| self.choice(it, ["if (", ") {", "} else "]));
                self.push("{");
                self.children(node, node.range());
                self.push("}}");
            }
            Some(indexes) => {
                // A stream and a number are both conditions, but have no type in common. And Java
                // would blame a number among truths on the line of another choice.
                let is_tested = node.dialect().is_compiled() && sites::is_condition(node);
                let (then, otherwise) = if is_tested { (" ? !!(", "!!(") } else { (" ? (", "(") };
                self.push("(");
                indexes.into_iter().for_each(|it| self.choice(it, ["", then, ") : "]));
                self.push(otherwise);
                self.children(node, node.range());
                self.push("))");
            }
        }
        if let Some(value) = stand_in_value(node) {
            self.push(&format!(" = {value}"));
        }
        for index in self.at.remove(&Site::After(node.id)).unwrap_or_default() {
            self.choice(index, ["if (", ") {", "}"]);
        }
        self.push(if needs_braces { "}" } else { "" });
    }

    /// On lines of its own, so that a compiler's complaint points at the edit.
    fn choice(&mut self, index: usize, [before, between, after]: [&str; 3]) {
        let (first, copy) = (self.line + 1, copy(self.source, self.edits[index]));
        self.push(&format!(
            "\n{before}{} == {}{between}{copy}{after}\n",
            names(self.source.dialect).0,
            index + 1
        ));
        self.lines[index] = first..self.line;
    }
}
