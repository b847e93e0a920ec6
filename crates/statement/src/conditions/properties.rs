//! Phrases about many values at once: distinct values, permutations, queries and graphs.

use std::collections::BTreeSet;

use super::known::Known;
use super::phrases::Phrase;
use super::scope::Scope;
use super::{Claim, Claims, just};
use crate::layout::{self, Item, Rounds, Shape};
use crate::math::{Chain, Expr, listed};

/// A line with more values lists something else than an edge.
const WIDEST_EDGE: usize = 4;

pub fn is_one_fewer(rounds: Option<&Expr>) -> bool {
    matches!(rounds, Some(Expr::Binary('-', _, one)) if one.constant() == Some(1))
}

impl Scope<'_> {
    /// `are_runs` if the sentence spells them out, as in `A_1, …, A_N, B_1, …, B_N`.
    pub fn distinct(&self, subjects: &[Expr], are_runs: bool) -> Claims {
        let known: Option<Vec<_>> = subjects.iter().map(|subject| self.of(subject)).collect();
        let is_scalar = |name: &str| self.get(name).is_some_and(|it| it.dimensions() == 0);
        let together = format!("distinct({})", listed(subjects));
        let apart =
            subjects.iter().map(|it| format!("distinct({it})")).collect::<Vec<_>>().join("; ");
        let options = match (subjects, known.as_deref()) {
            ([text], Some([known])) if known.dimensions() == 0 => {
                // Of a text with signs, only the letters or the numbers may be meant.
                let is_word =
                    known.is_text() && known.seen_letters().iter().all(|it| it.is_alphanumeric());
                return just(format!("{text}[i] != {text}[j]")).filter(|_| is_word);
            }
            // In "all 2n names differ", the term is how many there are.
            ([count @ Expr::Binary(..)], _) if count.names().iter().all(|it| is_scalar(it.0)) => {
                return None;
            }
            ([_, _, ..], Some(known)) if are_runs || known.iter().all(|it| it.is_array()) => {
                vec![together, apart]
            }
            ([left, right], _) => vec![format!("{left} != {right}"), apart],
            _ => vec![together],
        };
        Some(vec![Claim::Any(options)])
    }

    pub fn permutation(&self, subject: &Expr, of: &[Expr]) -> Claims {
        let source = match of {
            [Expr::Tuple(inner) | Expr::Set(inner)] => inner.first(),
            of => of.first(),
        };
        let known = self.of(subject)?;
        match source {
            Some(Expr::Literal(word)) if known.is_text() && known.dimensions() == 0 => {
                let letters: BTreeSet<char> = word.chars().collect();
                let length = Chain::of(subject.length(), '=', Expr::number(letters.len() as i64));
                (letters.len() == word.chars().count()).then(|| {
                    vec![
                        Claim::Letters(known.value.name.clone(), letters),
                        Claim::Chain(length),
                        Claim::text(format!("{subject}[i] != {subject}[j]")),
                    ]
                })
            }
            Some(other)
                if let Some(other) = self.only(other).filter(|it| {
                    self.of(it).is_some_and(|it| it.is_text() && it.dimensions() == 0)
                }) =>
            {
                just(format!("anagram({subject}, {other})"))
            }
            None if known.is_text() && known.is_array() => just(format!("distinct({subject})")),
            _ => {
                let others = source.and_then(Expr::named).map(|(name, _)| self.lookup(name, &[]));
                let is_of_array = others.iter().flatten().any(|it| it.dimensions() > 0);
                let options = ["", ", 0"].map(|first| format!("permutation({subject}{first})"));
                (known.dimensions() > 0 && !is_of_array).then(|| vec![Claim::Any(options.into())])
            }
        }
    }

    /// At least one line has the form that the phrase numbers or quotes.
    pub fn form_occurs(&self, phrase: &Phrase) -> Claims {
        let wanted = phrase.terms.first().or(phrase.number.as_ref())?.word();
        let wanted = wanted.split(' ').next()?;
        let rows = layout::rows(&self.layout.nodes);
        let is_form = |row: &layout::Row| {
            row.is_form && row.items.first() == Some(&Item::Word(wanted.to_owned()))
        };
        if rows.iter().any(is_form) {
            return just(format!("count(\"{wanted}\") >= 1"));
        }
        let kind =
            rows.last().filter(|row| row.rounds().is_some() && !row.is_form)?.values().next()?;
        just(format!("count({}, {wanted}) >= 1", kind.name))
    }

    /// The ends of the edges: the first two numbers of the first repeated line that has two.
    /// A tree has one edge fewer than vertices.
    pub fn edges(&self, is_tree: bool) -> Option<[&Known<'_>; 2]> {
        let rows = layout::rows(&self.layout.nodes);
        let ends = rows.iter().filter(|row| !row.is_form).filter_map(|row| {
            // A list up to a last line may follow the number of vertices.
            let is_open =
                matches!(row.repeats[..], [Rounds::Until(_)]) && rows[0].repeats.is_empty();
            ((row.rounds().is_some() || is_open) && row.values().count() <= WIDEST_EDGE)
                .then_some(())?;
            let ends = row.values().filter(|it| it.shape == Shape::One);
            // A letter before them may tell the edge's kind.
            let mut ends = ends.filter_map(|it| self.get(&it.name)).skip_while(|it| it.is_text());
            Some([ends.next()?, ends.next()?])
                .filter(|ends| {
                    (is_one_fewer(row.rounds()) || !is_tree) && ends.iter().all(|it| !it.is_text())
                })
                .filter(|[u, v]| is_tree || !v.is_flag_beside(u))
                .filter(|ends| is_tree || ends.map(|it| it.value.base.to_lowercase()) != ["l", "r"])
        });
        ends.min_by_key(|ends| match &*ends[0].value.base.to_lowercase() {
            _ if is_one_fewer(ends[0].rounds) => 0,
            "u" | "v" => 0,
            "x" => 2,
            _ => 1,
        })
    }
}
