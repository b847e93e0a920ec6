//! Reads the longest expression that starts at a token, where prose may follow at any point.

use super::expr::Expr;
use super::numbers::is_magnitude;
use super::token::{Kind, Token};

pub const RELATIONS: &str = "≤<≥>=≠∈∉";
const DEEPEST: usize = 16;
/// After these, `a` is a name and not an article.
const AFTER_NAMES: &[&str] = &[
    "and",
    "or",
    "is",
    "are",
    "of",
    "has",
    "have",
    "contains",
    "consists",
    "consisting",
    "does",
    "in",
    "to",
    "with",
    "itself",
    "over",
    "can",
    "will",
    "respectively",
];

pub struct Parser<'a> {
    pub tokens: &'a [Token<'a>],
    pub at: usize,
    /// Whether a word of several letters is a name here.
    pub is_name: &'a dyn Fn(&str) -> bool,
    /// After a relation, where a space does not end a product.
    pub in_formula: bool,
    pub depth: usize,
}

impl Parser<'_> {
    pub fn peek(&self) -> Option<Token<'_>> {
        self.tokens.get(self.at).copied()
    }

    pub fn sign(&mut self, signs: &str) -> Option<char> {
        let Kind::Sign(sign) = self.peek()?.kind else { return None };
        signs.contains(sign).then(|| self.at += 1).map(|()| sign)
    }

    /// Goes back to where it was if `read` fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (at, depth) = (self.at, self.depth);
        self.depth += 1;
        let found = if depth < 4 * DEEPEST { read(self) } else { None };
        self.depth = depth;
        if found.is_none() {
            self.at = at;
        }
        found
    }

    /// Whether what follows a number makes it another, by an amount that we do not know.
    fn is_scaled(&self) -> bool {
        match self.tokens[self.at..] {
            [next, ..] if next.kind == Kind::Word => is_magnitude(next.text),
            [sign, digits, ..] if digits.kind == Kind::Number && !digits.spaced => {
                !sign.spaced && matches!(sign.text, "'" | ".")
            }
            _ => false,
        }
    }

    /// Whether the bound that was just read goes on, in a way that was not understood.
    pub fn is_cut_short(&self) -> bool {
        let (read, rest) = self.tokens.split_at(self.at);
        let Some(last) = read.last().filter(|it| it.kind == Kind::Number || it.text == "}") else {
            return false;
        };
        // `100.000` is a hundred only among other decimals.
        let may_be_grouped = |it: &Token| it.text.ends_with(".000") && !it.text.starts_with('0');
        let is_decimal =
            |it: &Token| it.kind == Kind::Number && it.text.contains('.') && !may_be_grouped(it);
        if may_be_grouped(last) && !self.tokens.iter().any(is_decimal) {
            return true;
        }
        // In `N ≤ 10, 2 ≤ M` the next comparison has begun.
        let is_stray = |from: usize| {
            let mut ahead = Parser { at: self.at + from, ..*self };
            ahead.term().is_none() || ahead.sign(RELATIONS).is_none()
        };
        let [next, after @ ..] = rest else { return false };
        let after = after.first();
        match next.kind {
            Kind::Number => is_stray(0),
            Kind::Word => {
                is_magnitude(next.text)
                    || !(next.spaced || ["cm", "mm", "km", "kg", "ml", "ms"].contains(&next.text))
            }
            Kind::Sign(',') => {
                after.is_some_and(|it| it.kind == Kind::Number && !it.spaced) && is_stray(1)
            }
            Kind::Sign('-' | '!' | '\'' | '{') => !next.spaced,
            Kind::Sign('\\') => after.is_none_or(|it| !["land", "wedge"].contains(&it.text)),
            Kind::Sign(sign) => {
                "^*×/+_√".contains(sign) || (!next.spaced && is_magnitude(next.text))
            }
            Kind::Literal => false,
        }
    }

    /// An expression, or a run of them.
    pub fn term(&mut self) -> Option<Expr> {
        let first = self.sum()?;
        Some(self.attempt(|it| it.run(&first)).unwrap_or(first))
    }

    fn run(&mut self, first: &Expr) -> Option<Expr> {
        let base = match first {
            Expr::Name(base, subscripts) if !subscripts.is_empty() => Some(&**base),
            Expr::Number(_) => None,
            _ => return None,
        };
        let (mut last, mut count, mut dotted, mut joined) = (None::<Expr>, 1, false, false);
        loop {
            let next = self.attempt(|it| {
                let touches = it.sign(",、").is_none() && !it.peek()?.spaced;
                if it.sign("…").is_some() {
                    return Some((Expr::Dots, false));
                }
                if dotted && it.peek()?.text == "and" {
                    it.at += 1;
                }
                let word = it.peek()?.text;
                let next = match base {
                    // Copied text: `a1, a2, …, an`.
                    Some(base)
                        if dotted && word.len() == 2 && word.starts_with(base) && word != base =>
                    {
                        let name = Expr::Name(base.to_owned(), vec![flattened(&word[1..])]);
                        it.at += 1;
                        it.attempt(|it| it.shifted(&name)).unwrap_or(name)
                    }
                    Some(base) => it.name().filter(|next| next.indexed_name() == Some(base))?,
                    None if dotted && last.is_none() => it.sum()?,
                    None => it.atom().filter(|next| !dotted && matches!(next, Expr::Number(_)))?,
                };
                Some((next, touches && !dotted))
            });
            match next {
                Some((Expr::Dots, _)) => (dotted, last) = (true, None),
                Some((next, touches)) => {
                    joined |= touches;
                    count += 1;
                    last = Some(next);
                }
                None => break,
            }
        }
        let last = last?;
        let is_whole =
            || Expr::extent(first, &last).is_some_and(|it| it.0.constant() == Some(count));
        (dotted || ((count >= 3 || joined) && is_whole())).then(|| Expr::Run {
            first: Box::new(first.clone()),
            last: Box::new(last),
            joined,
        })
    }

    /// The `-1` of a flattened `an-1`.
    fn shifted(&mut self, name: &Expr) -> Option<Expr> {
        let (base, subscripts) = name.named()?;
        let sign = self.sign("+-")?;
        let amount = self.atom().filter(|amount| amount.constant().is_some())?;
        Some(Expr::Name(base.to_owned(), vec![Expr::binary(sign, subscripts[0].clone(), amount)]))
    }

    pub fn sum(&mut self) -> Option<Expr> {
        let first = self.product()?;
        let (mut sum, mut dotted) = (first.clone(), false);
        while let Some((sign, next)) = self.attempt(|it| {
            let sign = it.sign("+-")?;
            Some((sign, if it.sign("…").is_some() { Expr::Dots } else { it.product()? }))
        }) {
            dotted |= next == Expr::Dots;
            sum = Expr::binary(sign, sum, next);
        }
        Some(if dotted { Expr::Sum(Box::new(first)) } else { sum })
    }

    fn product(&mut self) -> Option<Expr> {
        let mut product = self.power()?;
        while let Some((sign, next)) = self.attempt(|it| match it.sign("×*/%") {
            Some(sign) => Some((if sign == '×' { '*' } else { sign }, it.power()?)),
            None => Some(('*', it.unsigned_factor(&product)?)),
        }) {
            product = Expr::binary(sign, product, next);
        }
        Some(product)
    }

    /// The second factor of `2N` or `N(N-1)`.
    fn unsigned_factor(&mut self, first: &Expr) -> Option<Expr> {
        let next = self.peek()?;
        let is_number = matches!(first, Expr::Number(_));
        let may_follow = match next.kind {
            Kind::Word => {
                (!next.spaced && (is_number || self.in_formula || first.named().is_none()))
                    || (self.in_formula && is_number && next.text.len() == 1 && next.text != "a")
            }
            Kind::Sign('(') => self.in_formula || !next.spaced,
            _ => false,
        };
        let is_group = next.kind == Kind::Sign('(');
        let factor = (may_follow && !matches!(first, Expr::Literal(_))).then(|| self.power())??;
        (!is_group || matches!(factor, Expr::Binary(..))).then_some(factor)
    }

    fn power(&mut self) -> Option<Expr> {
        self.attempt(|it| {
            if it.sign("-").is_some() {
                return Some(it.power()?.negated());
            }
            let base = it.atom()?;
            Some(match it.script("^").as_deref() {
                Some([exponent]) => Expr::binary('^', base, exponent.clone()),
                Some(_) => return None,
                None => base,
            })
        })
    }

    fn script(&mut self, sign: &str) -> Option<Vec<Expr>> {
        self.attempt(|it| {
            it.sign(sign)?;
            it.sign("{")?;
            it.subscripts("}")
        })
    }

    /// Any word is a name here.
    fn subscripts(&mut self, end: &str) -> Option<Vec<Expr>> {
        let mut inner = Parser { is_name: &|_| true, in_formula: true, ..*self };
        let items = inner.list(end)?;
        self.at = inner.at;
        let split = items.into_iter().flat_map(|item| match &item {
            Expr::Name(name, below) if name.len() == 2 && name.starts_with('i') && name != "i'" => {
                vec![Expr::name("i"), Expr::Name(name[1..].to_owned(), below.clone())]
            }
            Expr::Name(name, below) if name == "i" && below.len() == 1 => {
                vec![Expr::name("i"), below[0].clone()]
            }
            _ => vec![item],
        });
        Some(split.collect())
    }

    fn list(&mut self, end: &str) -> Option<Vec<Expr>> {
        let mut items = vec![self.term()?];
        while self.sign(",").is_some() {
            items.push(self.term()?);
        }
        self.sign(end).map(|_| items)
    }

    fn atom(&mut self) -> Option<Expr> {
        let token = *self.tokens.get(self.at)?;
        let is_call = matches!(token.text, "min" | "max" | "gcd" | "abs")
            && self.tokens.get(self.at + 1).is_some_and(|it| matches!(it.text, "(" | "{"));
        if token.kind == Kind::Word && !is_call {
            return self.name();
        }
        self.at += 1;
        Some(match token.kind {
            Kind::Number if self.is_scaled() => return None,
            Kind::Number => Expr::Number(token.text.to_owned()),
            Kind::Literal => Expr::Literal(token.text.trim_matches('`').to_owned()),
            Kind::Word => {
                self.sign("({")?;
                Expr::Call(token.text.to_owned(), self.list(")}")?)
            }
            Kind::Sign('(') => match <[Expr; 1]>::try_from(self.list(")")?) {
                Ok([only]) => only,
                Err(items) => Expr::Tuple(items),
            },
            Kind::Sign('{') => Expr::Set(self.list("}")?),
            Kind::Sign('[') => {
                let [first, last] = <[Expr; 2]>::try_from(self.list("]")?).ok()?.map(Box::new);
                Expr::Run { first, last, joined: false }
            }
            Kind::Sign('|') => {
                Expr::Bars(Box::new(self.sum().filter(|_| self.sign("|").is_some())?))
            }
            Kind::Sign('⌊') => match self.sum().filter(|_| self.sign("⌋").is_some())? {
                Expr::Binary('/', above, below) => Expr::Binary('⌊', above, below),
                _ => return None,
            },
            Kind::Sign('∑') => {
                while self.sign("_^").is_some() {
                    self.skip_braces()?;
                }
                Expr::Sum(Box::new(self.product()?))
            }
            Kind::Sign(_) => return None,
        })
    }

    fn skip_braces(&mut self) -> Option<()> {
        let mut depth = 0;
        loop {
            match self.peek()?.kind {
                Kind::Sign('{') => depth += 1,
                Kind::Sign('}') => depth -= 1,
                _ => {}
            }
            self.at += 1;
            if depth <= 0 {
                return Some(());
            }
        }
    }

    fn name(&mut self) -> Option<Expr> {
        let word = self.tokens.get(self.at).filter(|token| token.kind == Kind::Word)?.text;
        self.at += 1;
        let mut subscripts = self.script("_").unwrap_or_default();
        while let Some(more) = self.attempt(|it| {
            it.peek().filter(|token| !token.spaced)?;
            it.sign("[")?;
            it.subscripts("]")
        }) {
            subscripts.extend(more);
        }
        if !subscripts.is_empty() {
            return Some(Expr::Name(word.to_owned(), subscripts));
        }
        let (letter, rest) = word.split_at(1);
        let is_article = matches!(word, "a" | "A" | "I")
            && !(self.is_name)("")
            && self.peek().is_some_and(|next| {
                let is_noun = next.kind == Kind::Word && next.text.len() > 1;
                next.spaced
                    && (is_noun || (next.kind == Kind::Literal && word == "a"))
                    && !AFTER_NAMES.contains(&next.text)
            });
        match rest {
            "" | "'" => (!is_article).then(|| Expr::name(word)),
            // Subscripts that were never lowered: `x1`, `Ai`, `aij`.
            "i" | "j" | "ij" => {
                Some(Expr::element(letter, rest.split_inclusive(|_| true).map(flattened)))
            }
            _ if rest.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(Expr::element(letter, [flattened(rest)]))
            }
            _ => (self.is_name)(word).then(|| Expr::name(word)),
        }
    }
}

fn flattened(subscript: &str) -> Expr {
    match subscript.starts_with(|letter: char| letter.is_ascii_digit()) {
        true => Expr::Number(subscript.to_owned()),
        false => Expr::name(subscript),
    }
}
