//! Finds where a pattern ends, and takes the expressions out of its counts.

use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::{Regex, Term, TermKind};
use crate::error::{ErrorKind, Expected, Span};
use crate::number::Number;
use crate::pattern::FIRST_COUNT;
use crate::tree::Format;

/// The length of the escape, the class or the single character with which `rest` starts.
fn unit(rest: &str) -> usize {
    let first = |text: &str| text.chars().next().map_or(0, char::len_utf8);
    if rest.starts_with("\\x{") || rest.starts_with("\\u{") {
        return rest.find('}').map_or(rest.len(), |at| at + 1);
    } else if let Some(escaped) = rest.strip_prefix('\\') {
        return 1 + first(escaped);
    } else if !rest.starts_with('[') {
        return first(rest);
    }
    // A `]` that comes first is a member.
    let mut at = ["[^]", "[]", "["]
        .iter()
        .find(|start| rest.starts_with(**start))
        .map_or(1, |start| start.len());
    while at < rest.len() && !rest[at..].starts_with(']') {
        at += member(&rest[at..]);
    }
    rest.len().min(at + 1)
}

/// Like [`unit`], inside a class, where only `[:alpha:]` and its kin nest.
fn member(rest: &str) -> usize {
    let name = rest.strip_prefix("[:").and_then(|rest| rest.split_once(":]")).map(|(name, _)| name);
    match name {
        Some(name) if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()) => {
            name.len() + 4
        }
        _ if rest.starts_with('[') => 1,
        _ => unit(rest),
    }
}

/// A pattern also ends at a block's closing brace, and at a comment set off by two blanks.
pub fn length(rest: &str) -> usize {
    let line = rest.split(super::lexer::BREAKS).next().unwrap_or_default();
    let (mut at, mut end, mut open) = (0, 0, 0_usize);
    while at < line.len() {
        let unit = &line[at..at + unit(&line[at..])];
        match unit {
            ";" | "}" if open == 0 => break,
            "#" if open == 0 && at >= end + 2 => break,
            "(" | "{" => open += 1,
            ")" | "}" => open = open.saturating_sub(1),
            _ => {}
        }
        at += unit.len();
        end = if matches!(unit, " " | "\t") { end } else { at };
    }
    end
}

/// The shorthands mean ASCII, and a class has no set operations, as in Python and JavaScript.
fn plain(unit: &str) -> &str {
    match unit {
        "\\d" => "[0-9]",
        "\\D" => "[^0-9]",
        "\\w" => "[0-9A-Za-z_]",
        "\\W" => "[^0-9A-Za-z_]",
        "\\s" => "[ ]",
        "\\S" => "[^ ]",
        "\\<" => "<",
        "\\>" => ">",
        "[" => "\\[",
        "&" => "\\&",
        "~" => "\\~",
        _ => unit,
    }
}

impl<'a> Parser<'a> {
    pub fn regex(&mut self) -> Parsed<Regex<'a>> {
        let span = self.advance();
        let mut regex = Regex { source: String::new(), counts: Vec::new(), span };
        let mut at = span.start;
        while at < span.end {
            let rest = &self.text[at..span.end];
            let mut length = unit(rest);
            if rest.starts_with('{') {
                let close = rest.find('}').ok_or(ErrorKind::BadPattern.at(span))?;
                regex.source += &format!("{{{}}}", FIRST_COUNT as usize + regex.counts.len());
                regex.counts.push(self.count(Span { start: at + 1, end: at + close })?);
                length = close + 1;
            } else if let Some(mut members) = rest[..length].strip_prefix('[') {
                regex.source.push('[');
                while !members.is_empty() {
                    let (next, others) = members.split_at(member(members));
                    let doubles_dash = next == "-" && regex.source.ends_with('-');
                    regex.source += if doubles_dash { "\\-" } else { plain(next) };
                    members = others;
                }
            } else {
                regex.source += plain(&rest[..length]);
            }
            at += length;
        }
        if span.start == span.end { Err(ErrorKind::BadPattern.at(span)) } else { Ok(regex) }
    }

    /// `N`, `1,N`, `1,` or `,N`. The first comma outside brackets is never a thousands comma.
    fn count(&self, span: Span) -> Parsed<(Term<'a>, Option<Term<'a>>)> {
        let mut open = 0;
        let comma = span.of(self.text).find(|letter| {
            open += i32::from(letter == '(') - i32::from(letter == ')');
            letter == ',' && open == 0
        });
        let Some(comma) = comma.map(|at| span.start + at) else {
            let exact = self.whole_term(span)?.ok_or(ErrorKind::BadPattern.at(span))?;
            return Ok((exact.clone(), Some(exact)));
        };
        let most = Span { start: comma + 1, ..span };
        let zero = Term { kind: TermKind::Number(Number::ZERO, Format::default()), span };
        Ok((self.whole_term(Span { end: comma, ..span })?.unwrap_or(zero), self.whole_term(most)?))
    }

    fn whole_term(&self, span: Span) -> Parsed<Option<Term<'a>>> {
        let mut parser = Parser::new(self.text, span)?;
        let term = if *parser.peek() == Token::End { None } else { Some(parser.term()?) };
        if parser.is_done() { Ok(term) } else { Err(parser.expected(Expected::Symbol("}"))) }
    }
}
