//! Regular expressions whose counts are expressions, and are never unrolled.

mod class;
mod matching;

use crate::error::{ErrorKind, Limit};
use crate::expr::{Binary, Expr};
use regex_syntax::ast::ErrorKind::NestLimitExceeded;
use regex_syntax::hir::{self, Hir, HirKind, Look};

pub use class::Class;
pub use matching::Steps;

/// In the source given to [`Pattern::new`], `{FIRST_COUNT + k}` stands for the k-th count.
pub const FIRST_COUNT: u32 = 1000;

#[derive(Debug)]
pub struct Pattern {
    pub root: Node,
    /// What the repetitions refer to.
    pub counts: Vec<Expr>,
}

#[derive(Debug)]
pub enum Node {
    Letter(Class),
    Sequence(Vec<Node>),
    Either(Vec<Node>),
    /// `least` and `most` are indexes into [`Pattern::counts`].
    Repeat {
        node: Box<Node>,
        least: usize,
        most: Option<usize>,
    },
}

impl Pattern {
    pub fn new(source: &str, written: &[(Expr, Option<Expr>)]) -> Result<Self, ErrorKind> {
        let mut parser = regex_syntax::ParserBuilder::new();
        let hir = parser.nest_limit(Limit::Nesting.most() as u32).build().parse(source);
        let hir = hir.map_err(|error| match error {
            regex_syntax::Error::Parse(error) if matches!(error.kind(), NestLimitExceeded(_)) => {
                ErrorKind::Limit(Limit::Nesting)
            }
            _ => ErrorKind::BadPattern,
        })?;
        let mut counts = Vec::new();
        let root = lower(&hir, [true; 2], written, &mut counts).ok_or(ErrorKind::BadPattern)?;
        if counts.len() > Limit::Operators.most() {
            return Err(ErrorKind::Limit(Limit::Operators));
        }
        Ok(Self { root, counts })
    }

    /// The least and, if there is one, the greatest length of a match.
    pub fn lengths(&self) -> (Expr, Option<Expr>) {
        self.root.lengths(&self.counts)
    }

    /// No more texts than this match it. `None` if that depends on a value, or is past counting.
    pub fn most_matches(&self) -> Option<i64> {
        self.root.most_matches(&self.counts)
    }
}

/// `edges` says whether nothing can come before it, and after it: only there are `^` and `$` idle.
fn lower(
    hir: &Hir,
    edges: [bool; 2],
    written: &[(Expr, Option<Expr>)],
    counts: &mut Vec<Expr>,
) -> Option<Node> {
    Some(match hir.kind() {
        HirKind::Empty => Node::Sequence(Vec::new()),
        HirKind::Look(Look::Start) if edges[0] => Node::Sequence(Vec::new()),
        HirKind::Look(Look::End) if edges[1] => Node::Sequence(Vec::new()),
        HirKind::Look(_) => return None,
        HirKind::Literal(literal) => Node::literal(str::from_utf8(&literal.0).ok()?),
        HirKind::Class(hir::Class::Unicode(class)) => {
            Node::Letter(Class::new(class.iter().map(|range| (range.start(), range.end()))))
        }
        HirKind::Class(hir::Class::Bytes(class)) => Node::Letter(Class::new(
            class.iter().map(|range| (range.start().into(), range.end().into())),
        )),
        HirKind::Capture(capture) => lower(&capture.sub, edges, written, counts)?,
        HirKind::Concat(parts) => {
            let edges = |at: usize| [edges[0] && at == 0, edges[1] && at + 1 == parts.len()];
            let parts =
                parts.iter().enumerate().map(|(at, part)| lower(part, edges(at), written, counts));
            Node::Sequence(parts.collect::<Option<_>>()?)
        }
        HirKind::Alternation(options) => {
            let options = options.iter().map(|option| lower(option, edges, written, counts));
            Node::Either(options.collect::<Option<_>>()?)
        }
        HirKind::Repetition(repetition) => {
            let small = |count: u32| Expr::small(count.into());
            let (least, most) = match repetition.min.checked_sub(FIRST_COUNT) {
                Some(index) => written.get(index as usize)?.clone(),
                None => (small(repetition.min), repetition.max.map(small)),
            };
            let mut keep = |count: Expr| {
                counts.iter().position(|kept| *kept == count).unwrap_or_else(|| {
                    counts.push(count);
                    counts.len() - 1
                })
            };
            let (least, most) = (keep(least), most.map(keep));
            Node::Repeat {
                node: Box::new(lower(&repetition.sub, [false; 2], written, counts)?),
                least,
                most,
            }
        }
    })
}

/// Joins by halves, so that a long pattern does not make a deep expression.
fn joined(parts: &[(Expr, Option<Expr>)], operators: [Binary; 2]) -> (Expr, Option<Expr>) {
    match parts {
        [] => (Expr::small(0), Some(Expr::small(0))),
        [only] => only.clone(),
        _ => {
            let (left, right) = parts.split_at(parts.len() / 2);
            let (a, b) = (joined(left, operators), joined(right, operators));
            (a.0.binary(operators[0], b.0), a.1.zip(b.1).map(|(a, b)| a.binary(operators[1], b)))
        }
    }
}

impl Node {
    fn lengths(&self, counts: &[Expr]) -> (Expr, Option<Expr>) {
        let of = |nodes: &[Self]| nodes.iter().map(|node| node.lengths(counts)).collect::<Vec<_>>();
        match self {
            Self::Letter(_) => (Expr::small(1), Some(Expr::small(1))),
            Self::Sequence(parts) => joined(&of(parts), [Binary::Add; 2]),
            Self::Either(options) => joined(&of(options), [Binary::Min, Binary::Max]),
            Self::Repeat { node, least, most } => {
                let (shortest, longest) = node.lengths(counts);
                let longest =
                    longest.zip(*most).map(|(longest, most)| longest.times(counts[most].clone()));
                (shortest.times(counts[*least].clone()), longest)
            }
        }
    }

    fn most_matches(&self, counts: &[Expr]) -> Option<i64> {
        match self {
            Self::Letter(class) => class.size().try_into().ok(),
            Self::Sequence(parts) => {
                parts.iter().try_fold(1_i64, |all, it| all.checked_mul(it.most_matches(counts)?))
            }
            Self::Either(options) => {
                options.iter().try_fold(0_i64, |all, it| all.checked_add(it.most_matches(counts)?))
            }
            Self::Repeat { node, least, most } => {
                let count = |at: usize| u8::try_from(counts[at].constant()?.small()?).ok();
                let each = node.most_matches(counts)?;
                (count(*least)?..=count((*most)?)?)
                    .try_fold(0_i64, |all, times| all.checked_add(each.checked_pow(times.into())?))
            }
        }
    }

    /// Itself, and every node inside it.
    pub fn parts(&self) -> Vec<&Self> {
        let inner = match self {
            Self::Letter(_) => &[][..],
            Self::Sequence(nodes) | Self::Either(nodes) => nodes,
            Self::Repeat { node, .. } => std::slice::from_ref(&**node),
        };
        [self].into_iter().chain(inner.iter().flat_map(Self::parts)).collect()
    }

    pub fn classes(&self) -> impl Iterator<Item = &Class> {
        self.parts().into_iter().filter_map(|node| match node {
            Self::Letter(class) => Some(class),
            _ => None,
        })
    }

    /// What matches this text alone.
    pub fn literal(text: &str) -> Self {
        let mut letters: Vec<_> =
            text.chars().map(|letter| Self::Letter(Class::new([(letter, letter)]))).collect();
        if letters.len() == 1 { letters.remove(0) } else { Self::Sequence(letters) }
    }
}
