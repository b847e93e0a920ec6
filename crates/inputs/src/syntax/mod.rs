//! A description as it is written: every node keeps its place, and names are still words.

mod arithmetic;
mod conditions;
mod layout;
mod lexer;
mod parser;
mod patterns;
mod signature;
mod typing;

use crate::error::Span;
use crate::expr::{Binary, Relation};
use crate::number::Number;
use crate::tree::Format;

pub use parser::parse;
pub use signature::signature_in;

pub const FUNCTIONS: [&str; 8] = ["min", "max", "abs", "gcd", "len", "sum", "count", "border"];
pub const PROPERTIES: [&str; 26] = [
    "distinct",
    "sorted",
    "strictly_increasing",
    "strictly_decreasing",
    "permutation",
    "prime",
    "occurs",
    "covers",
    "balanced",
    "anagram",
    "subsequence",
    "quoted",
    "tree",
    "forest",
    "rooted",
    "binary_tree",
    "simple",
    "connected",
    "reachable",
    "dag",
    "path",
    "region",
    "adds",
    "adds_new",
    "removes",
    "needs",
];

/// The language's own words, apart from its [`calls`].
pub const KEYWORDS: [&str; 9] =
    ["repeat", "until", "end", "in", "not", "or", "and", "some", "matches"];

/// The names of the language's functions and properties.
pub fn calls() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.into_iter().chain(PROPERTIES)
}

#[derive(Debug, Default)]
pub struct Written<'a> {
    pub layout: Vec<Statement<'a>>,
    pub clauses: Vec<Clause<'a>>,
    /// How the bounds of these names are written.
    pub formats: Vec<(&'a str, Format)>,
    pub signature: Option<(multong_calls::Signature, Span)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Debug)]
pub enum Statement<'a> {
    Line(Vec<Vec<Entry<'a>>>, Span),
    Repeat { head: Head<'a>, body: Vec<Statement<'a>>, has_braces: bool, span: Span },
}

#[derive(Debug)]
pub enum Head<'a> {
    Counted(Option<Name<'a>>, Extent<'a>),
    Until(Option<String>),
}

/// `N`, or `first..last`.
#[derive(Debug)]
pub struct Extent<'a> {
    pub first: Option<Term<'a>>,
    pub last: Term<'a>,
}

#[derive(Debug)]
pub struct Entry<'a> {
    pub kind: EntryKind<'a>,
    pub touches: bool,
    /// It stands within the square brackets of a list.
    pub is_listed: bool,
    pub span: Span,
}

#[derive(Debug)]
pub enum EntryKind<'a> {
    Word(String),
    Named(Name<'a>, Vec<Dimension<'a>>),
    /// Forms that are repeated within their line.
    Group(Vec<Vec<Entry<'a>>>, Dimension<'a>),
}

/// What one pair of brackets holds.
#[derive(Debug)]
pub struct Dimension<'a> {
    pub length: Length<'a>,
    /// What follows `by`.
    pub joint: Option<String>,
    /// What follows `wrap`. A `?` after the brackets stands for the greatest number.
    pub wrap: Option<usize>,
}

#[derive(Debug)]
pub enum Length<'a> {
    Stated(Extent<'a>),
    /// `?N`.
    Unstated(Name<'a>),
}

#[derive(Clone, Debug)]
pub struct Term<'a> {
    pub kind: TermKind<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TermKind<'a> {
    Number(Number, Format),
    Quoted(String),
    /// A name with its indexes, if any.
    Named(Name<'a>, Vec<Term<'a>>),
    Call(Name<'a>, Vec<Term<'a>>),
    Tuple(Vec<Term<'a>>),
    Negated(Box<Term<'a>>),
    Bars(Box<Term<'a>>),
    Binary(Binary, Box<Term<'a>>, Box<Term<'a>>),
}

#[derive(Clone, Debug)]
pub struct Clause<'a> {
    pub kind: ClauseKind<'a>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ClauseKind<'a> {
    Compare(Term<'a>, Relation, Term<'a>),
    InSet(Term<'a>, Vec<Term<'a>>),
    Among(Term<'a>, Name<'a>),
    Matches(Term<'a>, Regex<'a>),
    Property(Name<'a>, Vec<Term<'a>>),
    All(Vec<Clause<'a>>),
    Any(Vec<Clause<'a>>),
    Some(Vec<Name<'a>>, Box<Clause<'a>>),
}

/// A pattern whose counts are taken out, and numbered from [`crate::pattern::FIRST_COUNT`].
#[derive(Clone, Debug)]
pub struct Regex<'a> {
    pub source: String,
    /// The least and the most of each.
    pub counts: Vec<(Term<'a>, Option<Term<'a>>)>,
    pub span: Span,
}

impl<'a> Term<'a> {
    pub fn parts(&self) -> Vec<&Self> {
        match &self.kind {
            TermKind::Number(..) | TermKind::Quoted(_) => Vec::new(),
            TermKind::Named(_, parts) | TermKind::Call(_, parts) | TermKind::Tuple(parts) => {
                parts.iter().collect()
            }
            TermKind::Negated(inner) | TermKind::Bars(inner) => vec![inner],
            TermKind::Binary(_, a, b) => vec![a, b],
        }
    }

    /// The name, if that is all there is to it.
    pub fn bare(&self) -> Option<Name<'a>> {
        match &self.kind {
            TermKind::Named(name, indexes) if indexes.is_empty() => Some(*name),
            _ => None,
        }
    }

    /// The name, with or without indexes.
    pub fn name(&self) -> Option<Name<'a>> {
        match &self.kind {
            TermKind::Named(name, _) => Some(*name),
            _ => None,
        }
    }

    pub fn mentions(&self, wanted: &impl Fn(&str) -> bool) -> bool {
        self.name().is_some_and(|name| wanted(name.text))
            || self.parts().iter().any(|part| part.mentions(wanted))
    }
}

impl<'a> Clause<'a> {
    /// Visits it and every clause inside it.
    pub fn walk<'s>(&'s self, visit: &mut impl FnMut(&'s Self)) {
        visit(self);
        match &self.kind {
            ClauseKind::All(clauses) | ClauseKind::Any(clauses) => {
                clauses.iter().for_each(|clause| clause.walk(visit));
            }
            ClauseKind::Some(_, clause) => clause.walk(visit),
            _ => {}
        }
    }

    /// Its own terms.
    pub fn terms(&self) -> Vec<&Term<'a>> {
        match &self.kind {
            ClauseKind::Compare(a, _, b) => vec![a, b],
            ClauseKind::InSet(term, members) => [term].into_iter().chain(members).collect(),
            ClauseKind::Among(term, _) => vec![term],
            ClauseKind::Matches(term, regex) => {
                let counts =
                    regex.counts.iter().flat_map(|(least, most)| [least].into_iter().chain(most));
                [term].into_iter().chain(counts).collect()
            }
            ClauseKind::Property(_, terms) => terms.iter().collect(),
            ClauseKind::All(_) | ClauseKind::Any(_) | ClauseKind::Some(..) => Vec::new(),
        }
    }

    pub fn mentions(&self, wanted: &impl Fn(&str) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |clause| found |= clause.terms().iter().any(|term| term.mentions(wanted)));
        found
    }
}
