//! Lists with commas or brackets, and lines of unstated length.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use super::place::{Count, Place};
use super::readings::{Cost, Reading};
use super::{Item, List, Shape, Value, is_numeral, resolved};
use crate::math::Expr;
use crate::pattern::pattern;

/// Lengths that no sample prints, as if it did.
static NUMERALS: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..10_000).map(|it| it.to_string()).collect());

impl List {
    /// Its values in `rest`, the end of a line.
    pub fn split<'a>(&self, rest: &'a str) -> Option<Vec<&'a str>> {
        if self.closing.starts_with(' ') && rest == self.closing.trim() {
            return Some(Vec::new());
        }
        let inner = rest.strip_prefix(&self.opening)?.strip_suffix(&self.closing)?;
        let words: Vec<_> = match &*self.joint {
            " " => inner.split_whitespace().collect(),
            joint => inner.split(joint).filter(|_| !inner.is_empty()).collect(),
        };
        let is_number = |word: &&str| is_numeral(word);
        let is_word = |word: &&str| !word.is_empty() && word.chars().all(char::is_alphabetic);
        let is_cut = words.contains(&self.closing.trim());
        (!is_cut && (words.iter().all(is_number) || words.iter().all(is_word))).then_some(words)
    }

    pub fn numeral(length: usize) -> Option<&'static str> {
        NUMERALS.get(length).map(String::as_str)
    }
}

impl Display for List {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let quoted = |word: &str| match word.trim() {
            "" => String::new(),
            word => Expr::Literal(word.into()).to_string(),
        };
        let Some(Value { name, shape: Shape::Array(length), .. }) = self.values.last() else {
            return Ok(());
        };
        let unstated = if self.values.len() > 1 { "?" } else { "" };
        write!(out, "{}{name}[{unstated}{length}", quoted(&self.opening))?;
        if self.joint != " " {
            write!(out, " by {}", Expr::Literal(self.joint.clone()))?;
        }
        let space = if self.closing.starts_with(' ') { " " } else { "" };
        write!(out, "]{space}{}", quoted(&self.closing))
    }
}

impl Place<'_> {
    pub fn lists(&self) -> Vec<Reading> {
        let coming = || self.cursors.iter().flat_map(|cursor| cursor.rest).map(|(line, _)| *line);
        let (Some(line), Some(words)) = (coming().next(), self.words()) else { return Vec::new() };
        let signs = pattern!(r"^([\[({<]?)(?:-?\d+|[A-Za-z]+)(, ?|[;:/|+-])[^\])}>]*(.?)$");
        let opening = pattern!(r"^[\[({<]?").find(line).map_or("", |it| it.as_str());
        let mut alike = coming().take(if opening.is_empty() { 1 } else { 50 });
        if let Some(found) = alike.find_map(|it| signs.captures(it).filter(|it| &it[1] == opening))
        {
            let frame = [opening, &found[2], &found[3]];
            let is_plain = !opening.is_empty() || found[2].starts_with(',');
            let counts = self.counts(&self.lengths(), &[], 1);
            let counted = counts.iter().map(|count| self.list(&[], frame, Some(count), 0));
            let open = self.list(&[], frame, None, if is_plain { 3 } else { 6 });
            return counted.filter(|_| is_plain).chain([open]).collect();
        }
        let mut readings = Vec::new();
        let is_told = self.unprinted().is_some() && coming().any(|it| it.contains(' '));
        let is_unnamed = self.group.is_filled && self.strong().is_empty();
        if is_told || (is_unnamed && words.len() > 1) {
            readings.push(self.list(&[], ["", " ", ""], None, if is_told { 1 } else { 10 }));
        }
        if let [_, .., last @ ("0" | "-1")] = words {
            let (closing, cost) = (format!(" {last}"), if self.group.is_ended { 2 } else { 8 });
            for before in 0..3 {
                let (nouns, mut scalars) =
                    (&self.group.nouns, self.values(&[], before, &Shape::One));
                let is_listed = nouns.len() == 2;
                let listed = scalars.iter_mut().zip(nouns).filter(|_| is_listed);
                listed.for_each(|(value, (noun, _))| value.noun.clone_from(noun));
                let cost = cost
                    + usize::from(is_listed).abs_diff(before) as Cost
                    + Cost::from(words.len() < 3);
                readings.push(self.list(&scalars, ["", " ", &closing], None, cost));
            }
        }
        readings
    }

    /// The name of a length that the sentences give and no earlier line has.
    fn unprinted(&self) -> Option<&str> {
        let lengths = self.group.lengths.iter().filter(|it| resolved(it, self.taken).is_none());
        let is_bounded_aside = |name: &&str| {
            self.group.mentions.iter().any(|it| it.base == *name && it.is_number && it.weight <= 2)
        };
        lengths.filter_map(Expr::bare_name).find(is_bounded_aside)
    }

    fn list(
        &self,
        scalars: &[Value],
        frame: [&str; 3],
        count: Option<&Count>,
        cost: Cost,
    ) -> Reading {
        let mut values = scalars.to_vec();
        let base = self.unprinted().filter(|_| count.is_none()).unwrap_or_default();
        let length = count.map(|it| it.expr.clone()).unwrap_or_else(|| {
            let taken: Vec<_> = self.taken.iter().copied().chain(scalars).collect();
            let sentence = self.group.sentences.first().copied().unwrap_or(0);
            let length =
                Value { sentence, ..Value::new(base, "L", Vec::new(), Shape::One, &taken) };
            let name = Expr::name(&length.name);
            values.push(length);
            name
        });
        let mention = self.strong().into_iter().find(|it| it.base != base);
        let mut array = self.value(mention, "A", Shape::Array(length), &values);
        if let ([_], [_, (noun, _)]) = (scalars, &self.group.nouns[..]) {
            array.noun.clone_from(noun);
        }
        values.push(array);
        let [opening, joint, closing] = frame.map(str::to_owned);
        let list = List { values: values.split_off(scalars.len()), opening, joint, closing };
        let items = values.into_iter().map(Item::Value).chain([Item::List(list)]).collect();
        let reading = Reading::new(vec![super::Node::Line(items)], cost);
        match count {
            Some(count) => reading.by(count),
            None => reading,
        }
    }
}
