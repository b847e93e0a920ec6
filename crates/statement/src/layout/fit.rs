//! Follows a layout through samples. Only the shape counts here, since bounds come later.

use std::collections::BTreeMap;

use super::{Item, Layout, List, Node, Rounds, Shape, Value};
use crate::math::Expr;

/// What the samples hold for each value.
pub type Seen<'a> = BTreeMap<String, Vec<&'a str>>;

/// `inf` and `nan` are words, though they parse as numbers.
pub fn is_numeral(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.contains(|it: char| it.is_ascii_digit())
}

/// Whether some are numbers and some are not.
pub fn are_mixed(words: &[&str]) -> bool {
    words.iter().any(|it| is_numeral(it)) && !words.iter().all(|it| is_numeral(it))
}

/// A sample's lines, each with its words.
pub struct Lines<'a>(Vec<(&'a str, Vec<&'a str>)>);

impl<'a> Lines<'a> {
    pub fn of_each(samples: &[&'a str]) -> Vec<Self> {
        let split = |line: &'a str| (line.trim_end(), line.split_whitespace().collect());
        samples.iter().map(|sample| Self(sample.trim_end().lines().map(split).collect())).collect()
    }

    pub fn words(&self) -> usize {
        self.0.iter().map(|(_, words)| words.len().max(1)).sum()
    }
}

#[derive(Clone)]
pub struct Cursor<'a, 'b> {
    pub rest: &'b [(&'a str, Vec<&'a str>)],
    numbers: BTreeMap<String, Option<i64>>,
}

type Observer<'a, 'c> = &'c mut dyn FnMut(&Value, &'a str);

impl Layout {
    /// `None` unless the layout covers each sample from its first line to its last.
    pub fn fit<'a>(&self, samples: &[Lines<'a>]) -> Option<Seen<'a>> {
        let mut seen = Seen::new();
        for sample in samples {
            let mut cursor = Cursor::new(sample);
            cursor.nodes(&self.nodes, &mut |value, word| match seen.get_mut(&value.name) {
                Some(words) => words.push(word),
                None => drop(seen.insert(value.name.clone(), vec![word])),
            })?;
            cursor.rest.is_empty().then_some(())?;
        }
        Some(seen)
    }
}

impl<'a, 'b> Cursor<'a, 'b> {
    pub fn new(sample: &'b Lines<'a>) -> Self {
        Self { rest: &sample.0, numbers: BTreeMap::new() }
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        *self.numbers.get(name)?
    }

    pub fn count(&self, count: &Expr) -> Option<usize> {
        count.value(&|name| self.number(name))?.try_into().ok()
    }

    pub fn nodes(&mut self, nodes: &[Node], see: Observer<'a, '_>) -> Option<()> {
        nodes.iter().try_for_each(|node| match node {
            Node::Line(items) => self.line(items, see),
            Node::Forms(forms) => {
                let form =
                    forms.iter().find(|form| self.clone().line(form, &mut |_, _| {}).is_some())?;
                self.line(form, see)
            }
            Node::Repeat(rounds, body) => self.repeat(rounds, body, see),
        })
    }

    fn repeat(&mut self, rounds: &Rounds, body: &[Node], see: Observer<'a, '_>) -> Option<()> {
        if let Some(count) = rounds.count() {
            // The last rounds may be empty lines, which samples lose.
            let count = self.count(count).filter(|&count| count <= self.rest.len() + 2)?;
            return (1..=count as i64).try_for_each(|round| {
                if matches!(rounds, Rounds::Counted(_)) {
                    self.numbers.insert("i".into(), Some(round));
                }
                self.nodes(body, see)
            });
        }
        loop {
            match (rounds, self.rest) {
                (Rounds::Until(last), [(line, _), rest @ ..]) if line == last => {
                    self.rest = rest;
                    return Some(());
                }
                (_, []) => return (*rounds == Rounds::UntilEnd).then_some(()),
                (_, before) => {
                    self.nodes(body, see)?;
                    (self.rest.len() < before.len()).then_some(())?;
                }
            }
        }
    }

    fn list(&mut self, list: &List, text: &'a str, see: Observer<'a, '_>) -> Option<()> {
        let (words, (array, unprinted)) = (list.split(text)?, list.values.split_last()?);
        match unprinted {
            [length] => see(length, List::numeral(words.len())?),
            _ => (self.count(array.shape.length()?)? == words.len()).then_some(())?,
        }
        words.into_iter().for_each(|word| see(array, word));
        Some(())
    }

    fn wrapped(&mut self, array: &Value, width: usize, see: Observer<'a, '_>) -> Option<()> {
        let mut left = self.count(array.shape.length()?)?;
        while left > 0 {
            let ((_, words), rest) = self.rest.split_first()?;
            (words.len() == left.min(width)).then_some(())?;
            words.iter().for_each(|word| see(array, word));
            (self.rest, left) = (rest, left - words.len());
        }
        Some(())
    }

    fn line(&mut self, items: &[Item], see: Observer<'a, '_>) -> Option<()> {
        if let [Item::Wrapped(array, wrap)] = items {
            return self.wrapped(array, wrap.width(), see);
        }
        let is_empty = |item: &Item| matches!(item, Item::Value(Value { shape: Shape::Array(length) | Shape::Letters(length), .. }) if self.count(length) == Some(0));
        if items.iter().all(is_empty) {
            let is_blank = matches!(self.rest, [("", _), ..]);
            self.rest = &self.rest[usize::from(is_blank)..];
            return (is_blank || self.rest.is_empty() || !items.is_empty()).then_some(());
        }
        let ((line, words), rest) = self.rest.split_first()?;
        let mut words = words.iter().copied();
        for item in items {
            match item {
                Item::Wrapped(..) => return None,
                Item::Word(word) => (words.next()? == word).then_some(())?,
                Item::Joined(values, sign) => {
                    let mut parts = words.next()?.split(*sign);
                    for value in values {
                        see(value, parts.next().filter(|part| is_numeral(part))?);
                    }
                    parts.next().is_none().then_some(())?;
                }
                Item::Turns(values) => {
                    for _ in 0..self.count(values[0].shape.length()?)? {
                        values.iter().try_for_each(|it| words.next().map(|word| see(it, word)))?;
                    }
                }
                Item::List(list) => {
                    let start = words.next()?.as_ptr().addr() - line.as_ptr().addr();
                    words.by_ref().for_each(drop);
                    self.list(list, &line[start..], see)?;
                }
                Item::Value(value) => match &value.shape {
                    Shape::One => {
                        let word = words.next()?;
                        self.numbers.insert(value.name.clone(), word.parse().ok());
                        see(value, word);
                    }
                    Shape::Array(length) => {
                        for _ in 0..self.count(length)? {
                            see(value, words.next()?);
                        }
                    }
                    Shape::Letters(length) => {
                        let length = self.count(length)?;
                        see(value, words.next().filter(|word| word.chars().count() == length)?);
                    }
                    Shape::Line => {
                        words.by_ref().last()?;
                        see(value, line);
                    }
                },
            }
        }
        self.rest = rest;
        words.next().is_none().then_some(())
    }
}
