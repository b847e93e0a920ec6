//! Collects the edits that the kinds propose, and ranks them.

use crate::edit::{Site, Splice};
use crate::kinds::{KINDS, LARGER_KINDS, Propose};
use crate::syntax::{Level, Node, Role};
use crate::{Clues, Dialect, Edit, Kind, Source, weave};
use std::collections::HashSet;

/// Parts of the names of classes and functions that people paste to read and print quickly.
const PLUMBING: [&str; 9] =
    ["scanner", "reader", "writer", "printer", "fastio", "input", "nextint", "nextlong", "readint"];
/// What the weight of an edit is multiplied by there, and in a statement that reads the input.
const IN_PLUMBING: f64 = 0.02;
const WHILE_READING: f64 = 0.4;
/// More could never be tried.
const MOST_EDITS: usize = 100_000;

pub struct Proposals<'a> {
    pub clues: &'a Clues<'a>,
    pub dialect: Dialect,
    source: &'a Source,
    kind: Kind,
    edits: Vec<Edit>,
}

impl Source {
    /// Likeliest first, and each once.
    pub fn edits(&self, clues: &Clues) -> Vec<Edit> {
        ranked(self.proposed(&KINDS, clues))
    }

    /// The same, with the many larger edits that change more than one thing.
    pub fn all_edits(&self, clues: &Clues) -> Vec<Edit> {
        let (small, larger) = (self.edits(clues), self.proposed(&LARGER_KINDS, clues));
        let pairs = self.combinations(&small, &larger);
        ranked([small, pairs, larger].concat())
    }

    fn proposed(&self, kinds: &[(Kind, Propose)], clues: &Clues) -> Vec<Edit> {
        let (dialect, kind) = (self.dialect, Kind::Comparison);
        let mut proposals = Proposals { clues, dialect, source: self, kind, edits: Vec::new() };
        for node in self.live_nodes() {
            let first = proposals.edits.len();
            for &(kind, propose) in kinds.iter().filter(|_| first < MOST_EDITS) {
                proposals.kind = kind;
                propose(node, &mut proposals);
            }
            if let new @ [_, ..] = &mut proposals.edits[first..] {
                let share = share_of_suspicion(node);
                new.iter_mut().for_each(|edit| edit.weight *= share);
            }
        }
        proposals.edits
    }
}

fn ranked(mut edits: Vec<Edit>) -> Vec<Edit> {
    let mut seen = HashSet::new();
    edits.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits
}

fn is_in_reading(node: Node) -> bool {
    let statement = node.outwards().find(|it| it.role().is_statement());
    let is_simple = |it: &Node| matches!(it.role(), Role::Simple | Role::Declaration);
    statement.filter(is_simple).is_some_and(|it| it.reads_input() && !it.prints())
}

fn share_of_suspicion(node: Node) -> f64 {
    let names = node.outwards().filter_map(|it| {
        it.function_name()
            .or(it.field("name").filter(|_| it.kind().starts_with("class")).map(Node::text))
    });
    if names.map(str::to_lowercase).any(|name| PLUMBING.iter().any(|part| name.contains(part))) {
        IN_PLUMBING
    } else if is_in_reading(node) {
        WHILE_READING
    } else {
        1.0
    }
}

impl Proposals<'_> {
    pub fn is_python(&self) -> bool {
        self.dialect == Dialect::Python
    }

    /// Python's spelling, or that of the languages with braces.
    pub fn spelt<T>(&self, in_python: T, elsewhere: T) -> T {
        if self.is_python() { in_python } else { elsewhere }
    }

    /// The name of `abs`, `min` or `max`.
    pub fn math(&self, name: &str) -> String {
        let is_in_math = matches!(self.dialect, Dialect::Java | Dialect::JavaScript);
        format!("{}{name}", if is_in_math { "Math." } else { "" })
    }

    /// `text` in place of `node`.
    pub fn put(&mut self, node: Node, text: impl ToString, weight: f64) {
        self.put_all(vec![(node, text.to_string())], weight);
    }

    /// The same for an expression that holds together at `level`, in parentheses if it needs them.
    pub fn put_at(&mut self, node: Node, text: String, level: Level, weight: f64) {
        self.put(node, node.fitted(text, level), weight);
    }

    /// Another node of the program in place of `node`.
    pub fn put_node(&mut self, node: Node, other: Node, weight: f64) {
        self.put_at(node, other.to_string(), other.level(), weight);
    }

    /// `function(node)` in place of `node`.
    pub fn wrap(&mut self, node: Node, function: &str, weight: f64) {
        self.put(node, format!("{function}({})", node.without_parentheses()), weight);
    }

    pub fn exchange(&mut self, first: Node, second: Node, weight: f64) {
        let moved = |from: Node, to: Node| match from.role().is_expression() {
            true => to.fitted(from.to_string(), from.level()),
            false => from.to_string(),
        };
        self.put_all(vec![(first, moved(second, first)), (second, moved(first, second))], weight);
    }

    /// One edit of several nodes, none of them within another.
    pub fn put_all(&mut self, mut changes: Vec<(Node, String)>, weight: f64) {
        changes.retain(|(node, text)| node.text() != text);
        changes.sort_by_key(|(node, _)| node.id);
        changes.dedup_by_key(|(node, _)| node.id);
        let (Some(&(first, _)), Some(&(last, _))) = (changes.first(), changes.last()) else {
            return;
        };
        let around = first.outwards().find(|it| it.contains(last)).unwrap_or(self.source.root());
        let splices = changes.into_iter().map(|(node, text)| (node.range(), text)).collect();
        self.splice(around, splices, weight);
    }

    /// One edit of the text, all within `around` but for blanks and comments.
    pub fn splice(&mut self, around: Node, splices: Vec<Splice>, weight: f64) {
        self.add(around, weave::site_for(around), splices, weight);
    }

    /// Takes out `statements`, with their lines where they have those to themselves.
    pub fn remove(&mut self, statements: &[Node], weight: f64) {
        let [first, .., last] = [statements[0], statements[statements.len() - 1]];
        let around = first.outwards().find(|it| it.contains(last)).unwrap_or(self.source.root());
        let removal = |&statement: &Node| {
            let mut others = statement.parent().into_iter().flat_map(Node::parts);
            let is_needed = !statement.is_in_sequence()
                || self.is_python() && others.all(|it| statements.contains(&it));
            match (statement.indentation(), statement.end_of_line()) {
                (Some(blanks), Some(end)) if !is_needed => {
                    let line_break = self.source.text[end..].find('\n').map_or(0, |at| at + 1);
                    (statement.range().start - blanks.len()..end + line_break, String::new())
                }
                _ if is_needed || self.is_python() => {
                    (statement.range(), self.spelt("pass", "{}").into())
                }
                _ => (statement.range(), String::new()),
            }
        };
        self.splice(around, statements.iter().map(removal).collect(), weight);
    }

    /// New lines after `statement`, which are indented as it is.
    pub fn insert_after(&mut self, statement: Node, lines: &str, weight: f64) {
        if !statement.is_in_sequence() || matches!(statement.role(), Role::Return | Role::Jump) {
            return;
        }
        let (at, text) = match (statement.indentation(), statement.end_of_line()) {
            (Some(blanks), Some(end)) => {
                let line_break = self.source.line_break();
                (end, lines.lines().map(|line| format!("{line_break}{blanks}{line}")).collect())
            }
            _ if lines.contains('\n') => return,
            _ => (statement.range().end, format!("{}{lines}", self.spelt("; ", " "))),
        };
        self.add(statement, Site::After(statement.id), vec![(at..at, text)], weight);
    }

    /// Gives a Python statement an `else` with this line, unless it has one. `None` if its body is
    /// not indented below it.
    pub fn add_else(&mut self, statement: Node, line: &str, weight: f64) -> Option<()> {
        if !statement.parts().any(|it| it.is("else_clause")) {
            let inner = statement.body()?.parts().next()?.indentation()?;
            let step = inner.get(statement.indentation()?.len()..)?;
            self.insert_after(statement, &format!("else:\n{step}{line}"), weight);
        }
        Some(())
    }

    fn add(&mut self, around: Node, site: Site, splices: Vec<Splice>, weight: f64) {
        let (start, from) = (splices[0].0.start, around.range().start);
        let line = around.line() + self.source.text[from..start.max(from)].matches('\n').count();
        // A `def` is reached when the function is defined, and not when it is called.
        let within_function = around.outwards().take_while(|it| it.function_name().is_none());
        let reached_at = within_function.filter(|it| it.is_step()).map(Node::line).next();
        let kind = self.kind;
        let is_felt_elsewhere =
            matches!(kind, Kind::Removal | Kind::Flow | Kind::Reset | Kind::Unfinished)
                || around.is_target()
                || matches!(around.role(), Role::Assignment | Role::Truth);
        // Only a statement that moves, or is new, can change a run that never came to it.
        let reached_at = reached_at.filter(|_| !matches!(kind, Kind::Flow | Kind::Unfinished));
        let is_in_reading = is_in_reading(around);
        self.edits.push(Edit {
            kind,
            line,
            weight,
            reached_at,
            is_in_reading,
            splices,
            site,
            is_felt_elsewhere,
        });
    }
}
