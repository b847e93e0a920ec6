//! A value of the layout, with what the samples show of it.

use std::str::FromStr;

use crate::layout::{Shape, Value};
use crate::math::Expr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// With its digits before and after the point, where those are fixed.
    Number {
        width: usize,
        places: usize,
    },
    Text,
}

#[derive(Clone)]
pub struct Known<'a> {
    pub value: &'a Value,
    pub kind: Kind,
    pub seen: &'a [&'a str],
    /// The row of the layout that holds it.
    pub row: usize,
    /// How often that row is repeated, unless the rounds are separate tests.
    pub rounds: Option<&'a Expr>,
    pub is_in_tests: bool,
    pub is_count: bool,
    /// The words by which the statement calls it.
    pub noun: Vec<String>,
}

impl<'a> Known<'a> {
    pub fn name(&self) -> Expr {
        Expr::name(&self.value.name)
    }

    pub fn is_text(&self) -> bool {
        self.kind == Kind::Text
    }

    pub fn is_array(&self) -> bool {
        matches!(self.value.shape, Shape::Array(_))
    }

    /// How many indexes pick one of its values.
    pub fn dimensions(&self) -> usize {
        usize::from(self.rounds.is_some()) + usize::from(self.is_array())
    }

    /// How long a list it is: along its line, or else down the rounds.
    pub fn extent(&self) -> Option<&'a Expr> {
        self.value.shape.length().or(self.rounds)
    }

    pub fn is_whole_number(&self) -> bool {
        matches!(self.kind, Kind::Number { places: 0, .. })
    }

    /// A whole number with no padding.
    pub fn is_plain_number(&self) -> bool {
        self.kind == Kind::Number { width: 0, places: 0 }
    }

    /// The conditions that keep all its values apart.
    pub fn ways_to_differ(&self) -> [String; 2] {
        ["distinct", "strictly_increasing"].map(|it| format!("{it}({})", self.name()))
    }

    pub fn seen_numbers<T: FromStr>(&self) -> impl Iterator<Item = T> {
        self.seen.iter().filter_map(|it| it.parse().ok())
    }

    /// Whether it is always 0 or 1, and `other` is always more. They are then no two places.
    pub fn is_flag_beside(&self, other: &Self) -> bool {
        let is_bit = |it: &&str| matches!(*it, "0" | "1");
        self.seen.len() > 5 && self.seen.iter().all(is_bit) && !other.seen.iter().any(is_bit)
    }

    pub fn has_unmatched_brackets(&self) -> bool {
        self.seen.iter().any(|it| it.matches('(').count() != it.matches(')').count())
    }

    /// Whether `condition` has its name.
    pub fn is_in(&self, condition: &str) -> bool {
        let mut words = condition.split(|letter: char| !letter.is_ascii_alphanumeric());
        words.any(|word| word == self.value.name)
    }

    /// One of its letters or numbers.
    pub fn cell(&self, word: String) -> Expr {
        if self.is_text() { Expr::Literal(word) } else { Expr::Number(word) }
    }

    /// `constant` as this value is written in an input.
    pub fn written(&self, constant: &Expr) -> Expr {
        let Kind::Number { width, places } = self.kind else { return constant.clone() };
        let (sign, digits) = match (constant, constant.constant()) {
            _ if (width, places) == (0, 0) => return constant.clone(),
            (_, Some(number)) => {
                (if number < 0 { "-" } else { "" }, number.unsigned_abs().to_string())
            }
            (Expr::Number(digits), _) => ("", digits.clone()),
            _ => return constant.clone(),
        };
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let point = if places > 0 { "." } else { "" };
        Expr::Number(format!("{sign}{whole:0>width$}{point}{fraction:0<places$}"))
    }
}

pub fn kind(value: &Value, seen: &[&str]) -> Kind {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let (mut width, mut places) = (0, 0);
    for word in seen {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
        if !is_digits(whole) || !is_digits(fraction) {
            return Kind::Text;
        }
        places = places.max(if digits.contains('.') { fraction.len() } else { 0 });
        width = width.max(if whole.len() > 1 && whole.starts_with('0') { whole.len() } else { 0 });
    }
    let is_padded = (1..=4).contains(&width) && seen.iter().all(|word| word.len() == width);
    match value.shape {
        Shape::One | Shape::Array(_) if width == 0 || is_padded => Kind::Number { width, places },
        _ => Kind::Text,
    }
}
