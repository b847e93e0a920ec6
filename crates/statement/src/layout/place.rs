//! Where a line begins: the names and the counts that are at hand there.

use super::fit::Cursor;
use super::prose::{Group, Mention};
use super::readings::{Cost, Reading};
use super::{Item, Layout, Node, Rounds, Shape, Value, resolved};
use crate::math::Expr;

/// What is known where a line begins.
pub struct Place<'a> {
    pub group: &'a Group,
    pub cursors: &'a [Cursor<'a, 'a>],
    /// Every value so far, and those that may be counts here.
    pub taken: &'a [&'a Value],
    pub scalars: &'a [&'a Value],
    /// The layout so far.
    pub used: &'a Layout,
}

/// A count, and whether the sentences give it.
#[derive(Clone)]
pub struct Count {
    pub expr: Expr,
    pub cost: Cost,
}

impl Place<'_> {
    /// The words of the next line, in the first sample that has one.
    pub fn words(&self) -> Option<&[&str]> {
        let lines = self.cursors.iter().filter_map(|it| it.rest.first());
        lines.map(|(_, words)| &words[..]).find(|it| !it.is_empty())
    }

    fn weight(&self, mention: &Mention) -> i32 {
        let is_among = |values: &[&Value]| values.iter().any(|it| mention.is(it));
        let is_scalar = mention.subscripts.is_empty() && is_among(self.scalars);
        mention.weight - if is_scalar { 3 } else { i32::from(is_among(self.taken)) }
    }

    pub fn strong(&self) -> Vec<&Mention> {
        let heaviest = self.group.mentions.iter().map(|it| self.weight(it)).max().unwrap_or(0);
        self.group.mentions.iter().filter(|it| self.weight(it) >= heaviest.clamp(1, 2)).collect()
    }

    /// The likeliest `count` mentions in their order, if there are so many, and the cost of
    /// leaving out the others.
    pub fn best(&self, count: usize) -> (Vec<&Mention>, Cost) {
        let mentions = self.group.mentions.iter().enumerate();
        let mut ranked: Vec<_> = mentions.filter(|(_, it)| self.weight(it) > 0).collect();
        ranked.sort_by_key(|(_, mention)| -self.weight(mention));
        let dropped = ranked.split_off(if ranked.len() < count { 0 } else { count });
        ranked.sort_by_key(|(order, _)| *order);
        let cost = dropped.iter().map(|(_, it)| (self.weight(it) - 1).clamp(0, 2) as Cost).sum();
        (ranked.into_iter().map(|(_, mention)| mention).collect(), cost)
    }

    pub fn value(
        &self,
        mention: Option<&Mention>,
        stem: &str,
        shape: Shape,
        beside: &[Value],
    ) -> Value {
        let taken: Vec<_> = self.taken.iter().copied().chain(beside).collect();
        // A stem may be a name that the sentences use for something else.
        let stem = if self.group.mentions.iter().any(|it| it.base == stem) { "v" } else { stem };
        let label = mention.filter(|_| shape == Shape::One).map(Mention::label).unwrap_or_default();
        Value {
            first: mention.and_then(|it| it.extent.as_ref()).map_or(1, |(_, first)| *first),
            sentence: self.group.sentences.first().copied().unwrap_or(0),
            noun: if let [(only, _)] = &self.group.nouns[..] {
                only.clone()
            } else {
                String::new()
            },
            ..Value::new(mention.map_or("", |it| &it.base), stem, label, shape, &taken)
        }
    }

    pub fn values(&self, named: &[&Mention], count: usize, shape: &Shape) -> Vec<Value> {
        let (mut values, nouns): (Vec<Value>, _) =
            (Vec::new(), self.group.nouns_of(count).unwrap_or_default());
        // "The start, the end and the time T."
        let most_names = nouns.iter().map(|(_, names)| names.len()).max();
        let is_partly_named =
            most_names == Some(1) && nouns.iter().any(|(_, names)| names.is_empty());
        for at in 0..count {
            let is_free =
                |stem: &&str| self.taken.iter().copied().chain(&values).all(|it| it.name != *stem);
            let stem = "a b c d e f g h p q r s".split(' ').find(is_free).unwrap_or("v");
            let listed = nouns.get(at);
            let own = listed.and_then(|(_, names)| Mention::of(names.first()?, 0));
            let mention = if is_partly_named { own.as_ref() } else { named.get(at).copied() };
            let mut value = self.value(mention, stem, shape.clone(), &values);
            value.noun = listed.map(|(noun, _)| noun.clone()).unwrap_or_default();
            values.push(value);
        }
        values
    }

    /// The stated counts, and at a cost of `unstated` those that earlier values suggest.
    pub fn counts(&self, stated: &[Expr], beside: &[Value], unstated: Cost) -> Vec<Count> {
        let known: Vec<_> = self.scalars.iter().copied().chain(beside).collect();
        let stated = stated.iter().filter_map(|count| resolved(count, &known));
        let mut counts: Vec<_> = stated.map(|expr| Count { expr, cost: 0 }).collect();
        let unstated = unstated + 4 * Cost::from(!counts.is_empty());
        let is_number = |value: &&&Value| {
            beside.contains(value) || self.cursors.iter().all(|it| it.number(&value.name).is_some())
        };
        for value in known.iter().filter(is_number) {
            let name = Expr::name(&value.name);
            let twice = Expr::binary('*', Expr::number(2), name.clone());
            let is_as_before = !self.group.rounds.is_empty()
                && self.taken.last().is_some_and(|it| it.shape.length() == Some(&name));
            let is_used =
                self.used.counts_with(&value.name) && self.scalars.len() > 1 && !is_as_before;
            let unstated = unstated + Cost::from(is_used);
            let power = Expr::binary('^', Expr::number(2), name.clone());
            let plain = [(name.plus(0), 0), (name.plus(-1), 2), (name.plus(1), 5), (twice, 5)];
            // The layers of a box, and the leaves or the nodes of a full tree.
            let factors = known.iter().filter(is_number).take_while(|it| it.name != value.name);
            let products = factors.map(|it| Expr::binary('*', name.clone(), Expr::name(&it.name)));
            let pairs = self.cursors.iter().any(|it| it.count(&name) > Some(3)).then(|| {
                let twice = Expr::binary('*', name.clone(), name.plus(-1));
                (Expr::binary('/', twice, Expr::number(2)), 3)
            });
            let rare =
                products.take(3).chain([power.plus(-1), power]).map(|it| (it, 6)).chain(pairs);
            for (expr, extra) in plain.into_iter().chain(rare.filter(|_| known.len() <= 4)) {
                if counts.iter().all(|count| count.expr != expr) {
                    counts.push(Count { expr, cost: unstated + extra });
                }
            }
        }
        counts
    }

    /// Whether the line before has so many single values, and is not the first.
    pub fn follows_line_of(&self, width: usize) -> bool {
        matches!(&self.used.nodes[..], [_, .., Node::Line(items)] if items.len() == width
            && items.iter().flat_map(Item::values).all(|it| it.shape == Shape::One))
    }

    /// Whether a list came last, and the next line is as long as a size that counts nothing so far.
    pub fn may_be_next_list(&self, width: usize) -> bool {
        let is_its_length = |size: &&Value| {
            let size = Expr::name(&size.name);
            self.is_idle(&size) && self.is_always(&size, width)
        };
        width > 1
            && self.taken.last().is_some_and(|it| matches!(it.shape, Shape::Array(_)))
            && self.scalars.iter().any(is_its_length)
    }

    /// Whether `count` is a value that counts nothing so far.
    pub fn is_idle(&self, count: &Expr) -> bool {
        count.bare_name().is_some_and(|it| !self.used.counts_with(it))
    }

    /// Whether `count` comes to `number` in every sample.
    pub fn is_always(&self, count: &Expr, number: usize) -> bool {
        self.cursors.iter().all(|it| it.count(count) == Some(number))
    }

    /// Two or three values on each line are more often a fixed few than a row as wide as `count`.
    pub fn may_be_a_fixed_few(&self, count: &Expr) -> bool {
        !self.group.is_table && !self.group.is_text && (1..=3).any(|it| self.is_always(count, it))
    }

    /// Whether repeated lines rest on a count that no sentence gives and the samples hardly test.
    pub fn may_fit_by_luck(&self, reading: &Reading) -> bool {
        let [Node::Repeat(Rounds::Count(rounds), line)] = &reading.nodes[..] else { return false };
        let (group, width) = (self.group, super::values(line).len());
        let is_untold = self.best(width).0.len() < width
            && group.lengths.is_empty()
            && group.nouns_of(width).is_none();
        // A row may also be one value and then a list.
        let may_be_width = |size: Expr| {
            let is_of_rest = width > 2 && self.is_idle(&size) && self.is_always(&size, width - 1);
            size != *rounds && (is_of_rest || self.is_always(&size, width))
        };
        let mut sizes = self.scalars.iter().map(|it| Expr::name(&it.name));
        // A square's side is both counts, and a sentence may give just one.
        let is_stated =
            group.rounds.iter().any(|it| resolved(it, self.scalars).as_ref() == Some(rounds));
        (width > 1 && is_untold && sizes.any(may_be_width))
            || reading.unstated.iter().any(|count| match count == rounds && !is_stated {
                true => count.constant().is_some() || !self.group.rounds.is_empty(),
                false => self.may_be_a_fixed_few(count),
            })
    }

    /// The lengths that the sentences give, in words or by a run.
    pub fn lengths(&self) -> Vec<Expr> {
        let runs = self.group.mentions.iter().filter_map(|it| Some(&it.extent.as_ref()?.0));
        self.group.lengths.iter().chain(runs).cloned().collect()
    }
}
