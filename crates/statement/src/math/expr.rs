//! Expressions, as statements write them and as descriptions do.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(String),
    Literal(String),
    /// A name and its subscripts.
    Name(String, Vec<Expr>),
    Negative(Box<Expr>),
    /// One of `+ - * / % ^`, or `⌊` for a division that rounds down.
    Binary(char, Box<Expr>, Box<Expr>),
    Call(String, Vec<Expr>),
    /// `|x|`: a length or an absolute value.
    Bars(Box<Expr>),
    /// The sum over all indexes.
    Sum(Box<Expr>),
    Tuple(Vec<Expr>),
    Set(Vec<Expr>),
    /// `A_1, A_2, …, A_N`, by its ends. They are `joined` if nothing stands between them.
    Run {
        first: Box<Expr>,
        last: Box<Expr>,
        joined: bool,
    },
    Dots,
}

/// `1 ≤ u, v ≤ N`: lists of expressions, with a relation between each two.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    pub sides: Vec<Vec<Expr>>,
    pub relations: Vec<char>,
}

impl Chain {
    pub fn of(left: Expr, relation: char, right: Expr) -> Self {
        Self { sides: vec![vec![left], vec![right]], relations: vec![relation] }
    }

    /// The two sides, if there is just this relation between them.
    pub fn around(&self, relation: char) -> Option<(&[Expr], &[Expr])> {
        (self.relations == [relation]).then(|| (&self.sides[0][..], &self.sides[1][..]))
    }

    /// The parts of `least ≤ items ≤ most`.
    pub fn range(&self) -> Option<(&Expr, &[Expr], &Expr)> {
        let sides = &self.sides;
        (self.relations == ['≤', '≤']).then(|| (&sides[0][0], &sides[1][..], &sides[2][0]))
    }

    /// Whether it has one of these relations.
    pub fn has(&self, relations: &str) -> bool {
        self.relations.iter().any(|it| relations.contains(*it))
    }

    pub fn items(&self) -> impl DoubleEndedIterator<Item = &Expr> {
        self.sides.iter().flatten()
    }

    pub fn names(&self) -> Vec<(&str, &[Expr])> {
        self.items().flat_map(Expr::names).collect()
    }

    /// Whether it is about indexes alone, as `1 ≤ i ≤ N` and `i ≠ j` are.
    pub fn is_quantifier(&self, is_declared: &dyn Fn(&str) -> bool) -> bool {
        let is_index = |name: &str| is_index_letter(name) && !is_declared(name);
        let last = self.sides.len() - 1;
        let inner = &self.sides[usize::from(last > 1)..last];
        inner.iter().flatten().all(|item| item.bare_name().is_some_and(is_index))
    }
}

pub fn is_index_letter(name: &str) -> bool {
    matches!(name, "i" | "j" | "k" | "q" | "i'" | "j'")
}

impl Expr {
    pub fn number(value: i64) -> Self {
        Self::Number(value.to_string())
    }

    pub fn name(name: &str) -> Self {
        Self::Name(name.to_owned(), Vec::new())
    }

    pub fn binary(operator: char, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    pub fn element(name: &str, subscripts: impl IntoIterator<Item = Self>) -> Self {
        Self::Name(name.to_owned(), subscripts.into_iter().collect())
    }

    pub fn negated(&self) -> Self {
        Self::Negative(Box::new(self.clone()))
    }

    pub fn length(&self) -> Self {
        Self::Call("len".into(), vec![self.clone()])
    }

    pub fn total(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().reduce(|sum, part| Self::binary('+', sum, part))
    }

    /// As it would stand in an input: a literal has no quotes.
    pub fn word(&self) -> String {
        if let Self::Literal(word) = self { word.clone() } else { self.to_string() }
    }

    /// The name that this is, if it has no subscripts.
    pub fn bare_name(&self) -> Option<&str> {
        if let Self::Name(name, below) = self { below.is_empty().then_some(name) } else { None }
    }

    /// The name that this is an element of, or a run of.
    pub fn indexed_name(&self) -> Option<&str> {
        self.named().filter(|(_, subscripts)| !subscripts.is_empty()).map(|(name, _)| name)
    }

    /// The name that this is, or is a run of.
    pub fn named(&self) -> Option<(&str, &[Self])> {
        match self {
            Self::Name(name, subscripts) => Some((name, subscripts)),
            Self::Run { first, .. } => first.named(),
            _ => None,
        }
    }

    /// Every name within, except in subscripts.
    pub fn names(&self) -> Vec<(&str, &[Self])> {
        match self {
            Self::Name(name, subscripts) => vec![(name, subscripts)],
            Self::Negative(inner) | Self::Bars(inner) | Self::Sum(inner) => inner.names(),
            Self::Run { first, .. } => first.names(),
            Self::Binary(_, left, right) => [left.names(), right.names()].concat(),
            Self::Call(_, items) | Self::Tuple(items) | Self::Set(items) => {
                items.iter().flat_map(Self::names).collect()
            }
            Self::Number(_) | Self::Literal(_) | Self::Dots => Vec::new(),
        }
    }

    pub fn value(&self, lookup: &dyn Fn(&str) -> Option<i64>) -> Option<i64> {
        match self {
            Self::Number(digits) => digits.parse().ok(),
            Self::Name(name, subscripts) if subscripts.is_empty() => lookup(name),
            Self::Negative(inner) => inner.value(lookup)?.checked_neg(),
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.value(lookup)?, right.value(lookup)?);
                match operator {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '^' => left.checked_pow(right.try_into().ok()?),
                    '/' if left.checked_rem(right)? != 0 => None,
                    '%' => left.checked_rem_euclid(right),
                    _ => left.checked_div_euclid(right),
                }
            }
            _ => None,
        }
    }

    pub fn constant(&self) -> Option<i64> {
        self.value(&|_| None)
    }

    pub fn plus(&self, amount: i64) -> Self {
        let (rest, constant) = match self {
            Self::Binary('+', first, rest) if first.constant().is_some() => {
                (&**rest, first.constant())
            }
            Self::Binary('+', rest, last) => (&**rest, last.constant()),
            Self::Binary('-', rest, last) => (&**rest, last.constant().and_then(i64::checked_neg)),
            _ => (self, None),
        };
        let (rest, total) = constant.map_or((self, amount), |it| (rest, it.saturating_add(amount)));
        match (rest, total) {
            (_, 0) => rest.clone(),
            (Self::Number(_), _)
                if let Some(sum) = rest.constant().and_then(|it| it.checked_add(total)) =>
            {
                Self::number(sum)
            }
            (_, ..0) => {
                Self::binary('-', rest.clone(), Self::Number(total.unsigned_abs().to_string()))
            }
            _ => Self::binary('+', rest.clone(), Self::number(total)),
        }
    }

    /// The parts of a sum.
    pub fn summands(&self) -> Vec<&Self> {
        match self {
            Self::Binary('+', left, right) => [left.summands(), right.summands()].concat(),
            _ => vec![self],
        }
    }

    /// How many values a run has, and the index of its first.
    pub fn extent(first: &Self, last: &Self) -> Option<(Self, i64)> {
        let ((_, from), (_, to)) = (first.named()?, last.named()?);
        let (from, to) = from.iter().zip(to).rfind(|(from, to)| from != to)?;
        let start = from.constant().filter(|start| start.unsigned_abs() < 1000)?;
        Some((to.plus(1 - start), start))
    }

    fn tightness(&self) -> u8 {
        match self {
            Self::Binary('+' | '-', ..) => 1,
            Self::Binary('^', ..) => 4,
            Self::Binary(..) => 2,
            Self::Negative(_) => 3,
            _ => 5,
        }
    }
}

pub fn listed(items: &[impl Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// In a description's syntax.
impl Display for Expr {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let within = |inner: &Self, least: u8| match inner.tightness() < least {
            true => format!("({inner})"),
            false => inner.to_string(),
        };
        match self {
            Self::Number(digits) => out.write_str(digits),
            Self::Literal(text) => {
                write!(out, "\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
            }
            Self::Name(name, indexes) => {
                out.write_str(name)?;
                indexes.iter().try_for_each(|index| write!(out, "[{index}]"))
            }
            Self::Negative(inner) => write!(out, "-{}", within(inner, 2)),
            Self::Binary(operator, left, right) => {
                let tightness = self.tightness();
                let left = within(left, tightness + u8::from(*operator == '^'));
                let operator = operator.to_string().replace('⌊', "//");
                write!(out, "{left}{operator}{}", within(right, tightness + 1))
            }
            Self::Call(function, arguments) => write!(out, "{function}({})", listed(arguments)),
            Self::Bars(inner) => write!(out, "abs({inner})"),
            Self::Sum(inner) => write!(out, "sum({inner})"),
            Self::Tuple(items) => write!(out, "({})", listed(items)),
            Self::Set(items) => write!(out, "{{{}}}", listed(items)),
            Self::Run { first, last, .. } => write!(out, "{first}..{last}"),
            Self::Dots => out.write_str(".."),
        }
    }
}

impl Display for Chain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&listed(&self.sides[0]))?;
        for (relation, side) in self.relations.iter().zip(&self.sides[1..]) {
            let relation = match relation {
                '≤' => "<=".into(),
                '≥' => ">=".into(),
                '≠' => "!=".into(),
                '∈' => "in".into(),
                other => other.to_string(),
            };
            write!(out, " {relation} {}", listed(side))?;
        }
        Ok(())
    }
}
