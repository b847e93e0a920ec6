//! The ways to read the next line of the samples, each with a cost: how far it strays from the
//! sentences, and how complicated it is.

use super::fit::Cursor;
use super::place::{Count, Place};
use super::prose::Mention;
use super::{Item, Node, Rounds, Shape, Value, are_mixed, is_numeral, resolved};
use crate::math::Expr;

pub type Cost = u32;
/// More values than this on a line are an array.
const MOST_SCALARS: usize = 10;

#[derive(Clone)]
pub struct Reading {
    pub nodes: Vec<Node>,
    pub cost: Cost,
    /// The counts that only the samples suggest.
    pub unstated: Vec<Expr>,
}

impl Reading {
    pub fn new(nodes: Vec<Node>, cost: Cost) -> Self {
        Self { nodes, cost, unstated: Vec::new() }
    }

    fn line(values: Vec<Value>, cost: Cost) -> Self {
        Self::new(vec![Node::Line(values.into_iter().map(Item::Value).collect())], cost)
    }

    /// With the cost of a count that it uses.
    pub fn by(mut self, count: &Count) -> Self {
        self.cost += count.cost;
        self.unstated.extend((count.cost > 0).then(|| count.expr.clone()));
        self
    }

    fn repeated(self, rounds: fn(Expr) -> Rounds, count: &Count) -> Self {
        Self { nodes: vec![Node::Repeat(rounds(count.expr.clone()), self.nodes)], ..self }.by(count)
    }
}

impl Place<'_> {
    pub fn readings(&self) -> Vec<Reading> {
        let group = self.group;
        let mut readings = self.wrapped();
        for mut line in self.lines(false).into_iter().filter(|line| self.may_begin(line)) {
            line.cost += if !group.rounds.is_empty() { 4 } else { Cost::from(group.is_repeated) };
            readings.push(line);
        }
        let mut repeated: Vec<_> = self.lines(true).into_iter().chain(self.forms()).collect();
        repeated.retain(|line| self.may_begin(line));
        for count in self.rounds() {
            for line in &repeated {
                // "M pairs, one to a line" does not count both the lines and their values.
                let is_square = super::values(&line.nodes)
                    .iter()
                    .any(|it| it.shape == Shape::Array(count.expr.clone()));
                let is_narrow = self.words().is_some_and(|it| it.len() <= 3);
                let is_used_twice =
                    is_square && is_narrow && group.rounds.is_empty() && !group.is_table;
                let cost = line.cost
                    + 5 * Cost::from(is_used_twice && group.lengths == [count.expr.clone()]);
                readings.push(Reading { cost, ..line.clone() }.repeated(Rounds::Count, &count));
            }
            if let Some([_]) = self.words() {
                let triangle = Reading::line(self.alone("A", Shape::Array(Expr::name("i"))), 4);
                readings.push(triangle.repeated(Rounds::Counted, &count));
            }
        }
        // "The next two lines hold a and b."
        let (named, _) = self.best(self.strong().len());
        if named.len() > 1 {
            let length = self.counts(&group.lengths, &[], 9).into_iter().take(1);
            for shape in length.map(|it| Shape::Array(it.expr)).chain([Shape::One]) {
                let values = self.values(&named, named.len(), &shape).into_iter();
                let nodes = values.map(|value| Node::Line(vec![Item::Value(value)]));
                let is_counted = group.rounds.iter().any(|it| it.constant().is_none());
                readings.push(Reading::new(nodes.collect(), if is_counted { 5 } else { 1 }));
            }
        }
        readings
    }

    /// An array that the sentences spread over several lines, or leave out when it is empty.
    fn wrapped(&self) -> Vec<Reading> {
        let Some(wrap) = self.group.wrap.filter(|_| self.group.rounds.is_empty()) else {
            return Vec::new();
        };
        let lengths =
            Vec::from_iter(self.lengths().into_iter().filter(|it| it.constant().is_none()));
        let reading = |count: &Count| {
            let array = self.value(
                self.best(1).0.first().copied(),
                "A",
                Shape::Array(count.expr.clone()),
                &[],
            );
            Reading::new(vec![Node::Line(vec![Item::Wrapped(array, wrap)])], 0).by(count)
        };
        self.counts(&lengths, &[], 1)
            .iter()
            .filter(|it| it.expr.named().is_some())
            .map(reading)
            .collect()
    }

    /// A line's only value.
    fn alone(&self, stem: &str, shape: Shape) -> Vec<Value> {
        vec![self.value(self.best(1).0.first().copied(), stem, shape, &[])]
    }

    fn may_begin(&self, line: &Reading) -> bool {
        let fits = |cursor: &Cursor| cursor.clone().nodes(&line.nodes, &mut |_, _| {}).is_some();
        self.cursors.is_empty() || self.cursors.iter().any(fits)
    }

    fn rounds(&self) -> Vec<Count> {
        let group = self.group;
        let unstated = if group.is_repeated { 1 } else { 3 };
        let mut counts = self.counts(&group.rounds, &[], unstated);
        // "N numbers, one to a line."
        let lengths = self.lengths().into_iter().filter_map(|it| resolved(&it, self.scalars));
        let lengths = lengths.filter(|it| it.constant() != Some(1));
        counts.extend(lengths.map(|expr| Count { expr, cost: 1 }));
        if let Some(first) = self.cursors.first().filter(|first| first.rest.len() > 2) {
            counts.push(Count { expr: Expr::number(first.rest.len() as i64), cost: unstated + 6 });
        }
        for cursor in self.cursors {
            counts.retain(|it| cursor.count(&it.expr).is_some_and(|it| it <= cursor.rest.len()));
        }
        counts
    }

    fn lines(&self, is_repeated: bool) -> Vec<Reading> {
        let mut lines = Vec::new();
        let group = self.group;
        let strong = self.strong();
        let has_run = strong.iter().any(|it| it.extent.is_some());
        if let Some(told) = self.as_told(&strong).filter(|_| has_run) {
            lines.push(Reading::line(told, 0));
        }
        let words = self.words().unwrap_or_default();
        let width = if self.cursors.is_empty() { strong.len().max(1) } else { words.len() };
        // "A note of letters and spaces" lists no two values.
        let is_listed = width > 1
            && group.nouns_of(width).is_some()
            && !(group.may_have_spaces && group.nouns.iter().any(|it| it.0.starts_with("공백")));
        let is_stated =
            is_listed || group.lengths.iter().any(|length| length.constant() == Some(width as i64));
        let is_mixed = are_mixed(words);
        let follows_letters =
            self.taken.last().is_some_and(|it| matches!(it.shape, Shape::Letters(_)));
        // A sentence may have counted something else.
        let is_possible = |length: &Expr| {
            let fits = |cursor: &Cursor| {
                let (count, (line, words)) =
                    (cursor.count(&resolved(length, self.scalars)?)?, cursor.rest.first()?);
                Some(
                    count <= words.len() && words.len() <= count + 2
                        || words.last().is_some_and(|it| it.chars().count() == count)
                        || count == line.chars().count(),
                )
            };
            length.constant() != Some(1)
                && self.cursors.iter().all(|cursor| fits(cursor) != Some(false))
        };
        let lengths: Vec<_> = self.lengths().into_iter().filter(is_possible).collect();
        let is_varying = lengths.iter().any(|it| {
            it.constant().is_none()
                && !(is_repeated && group.rounds.iter().all(|rounds| rounds == it))
        });
        let is_wordy = words.iter().any(|word| !is_numeral(word));
        let is_number = matches!(self.best(1).0[..], [only] if only.is_number);
        let misread = 5 * Cost::from(is_number && is_wordy && width == 1);
        let is_text = is_wordy
            || ((group.is_text || (is_repeated && follows_letters)) && !is_number)
            || words.iter().any(|it| it.len() > 1 && it.starts_with('0'));

        if (1..=MOST_SCALARS).contains(&width) {
            let (named, dropped) = self.best(width);
            let unnamed = match (named.is_empty(), width) {
                (false, _) => 0,
                (true, 1) => 1,
                (true, _) if is_listed => 0,
                (true, _) if is_stated || (!is_repeated && self.follows_line_of(width)) => 1,
                (true, width) => 1 + width as Cost / 2,
            };
            // A second list, where the second size is still to be used.
            let is_list =
                named.is_empty() && !is_repeated && !is_stated && self.may_be_next_list(width);
            let is_row = width == 1 && (is_text || is_repeated);
            let cost = dropped
                + misread
                + unnamed
                + 3 * Cost::from(is_varying || is_list)
                + Cost::from(is_row && is_text) * if is_repeated { 3 } else { 2 }
                + Cost::from(has_run)
                + Cost::from(!group.forms.is_empty());
            lines.push(Reading::line(self.values(&named, width, &Shape::One), cost));
            lines.extend(self.numbers_named(words).map(|values| Reading::line(values, 1)));
        }
        let (_, dropped) = self.best(1);
        if width == 1 {
            let word = words.first().map_or(0, |word| word.len());
            for count in self.counts(&lengths, &[], 1) {
                let is_likely = (is_text || (is_repeated && word > 2)) && count.expr.constant() != Some(1)
                    // Two words of two letters are seldom a board.
                    && (word > 2 || group.is_table || count.cost == 0 || !follows_letters);
                if is_likely && (count.cost == 0 || count.expr.named().is_some()) {
                    let letters = self.alone("S", Shape::Letters(count.expr.clone()));
                    // As many words as each has letters make no board of one sample.
                    let is_luck = count.cost > 0
                        && !group.is_table
                        && group.is_text
                        && group.rounds.contains(&count.expr)
                        && self.cursors.len() == 1;
                    lines.push(
                        Reading::line(letters, dropped + misread + 3 * Cost::from(is_luck))
                            .by(&count),
                    );
                }
            }
        }
        if is_wordy {
            let is_sentence = group.may_have_spaces && width > 1 && !is_stated && !is_mixed;
            let cost = match (is_sentence, group.is_text) {
                (true, _) => 1,
                (_, true) => 3,
                _ => 5,
            };
            let cost = dropped + cost + 5 * Cost::from(is_number);
            lines.push(Reading::line(self.alone("S", Shape::Line), cost));
        }
        let is_board = group.is_table && is_repeated && width > 3 && !is_listed;
        // A name or a number, and then so many marks.
        let is_headed = matches!(words, [head, marks @ ..] if marks.len() > 2
            && marks.iter().all(|it| it.len() == 1 && it.parse::<u8>().is_err())
            && (head.len() > 1 || is_mixed));
        for before in 0..3.min(width + 1) {
            let (mut named, mut dropped) = self.best(before + 1);
            if named.is_empty() && before == 1 {
                (named, dropped) = self.best(before);
            }
            if before == 0
                && let Some(run) = strong.iter().find(|it| !it.subscripts.is_empty())
            {
                named = vec![run];
            }
            let scalars = self.values(&named, before, &Shape::One);
            let unstated = if before == 0 || is_headed { 1 } else { 4 };
            let mut counts = self.counts(&lengths, &scalars, unstated);
            if before == 0 {
                counts.push(Count {
                    expr: Expr::number(width as i64),
                    cost: if is_board { 2 } else { 5 },
                });
                // A board is often a square, whatever its side is worked out from.
                let sides = group.rounds.iter().filter_map(|it| resolved(it, self.scalars));
                let sides =
                    sides.filter(|it| is_repeated && matches!(it, Expr::Binary('^' | '*', ..)));
                counts.extend(sides.map(|expr| Count { expr, cost: 2 }));
            }
            let is_own = |count: &Count| {
                count.expr.names().iter().any(|(name, _)| scalars.iter().any(|it| it.name == *name))
            };
            let may_be_earlier = |count: &Count| match before {
                0 => true,
                1 => {
                    is_headed || (is_repeated && strong.len() < width && self.is_idle(&count.expr))
                }
                _ => false,
            };
            counts.retain(|it| (may_be_earlier(it) || is_own(it)) && it.expr.constant() != Some(1));
            let mention = named.get(before).copied();
            for count in &counts {
                let array = self.value(mention, "A", Shape::Array(count.expr.clone()), &scalars);
                let is_short = count.expr.constant().is_some_and(|length| length < 5) && !is_board;
                let is_scalar =
                    mention.is_some_and(|it| it.subscripts.is_empty()) && count.cost > 0;
                let is_few = is_repeated
                    && before == 0
                    && count.cost > 0
                    && width > 1
                    && !group.sentences.is_empty()
                    && self.may_be_a_fixed_few(&count.expr);
                let strain = if is_few { 3 } else { 2 * Cost::from(is_short) }
                    + Cost::from(is_scalar)
                    + Cost::from(width == 1) * if is_repeated && count.cost > 0 { 3 } else { 1 }
                    + 4 * Cost::from((is_mixed || is_headed) && before == 0 && count.cost > 0);
                lines.push(
                    Reading::line([&scalars[..], &[array]].concat(), dropped + strain).by(count),
                );
            }
        }
        lines.extend(
            (1..3).filter(|&before| width > before || is_repeated).map(|before| self.pairs(before)),
        );
        lines.extend(lengths.iter().filter_map(|it| self.stated_pairs(it)));
        lines.extend(self.joined(words));
        lines.extend(self.lists());
        lines
    }

    /// "An integer K, a sign and an integer L": only the numbers among `words` have names.
    fn numbers_named(&self, words: &[&str]) -> Option<Vec<Value>> {
        let is_number = |word: &&str| is_numeral(word);
        let (strong, numbers) = (self.strong(), words.iter().copied().filter(is_number).count());
        (numbers > 0 && numbers < words.len() && strong.len() == numbers).then_some(())?;
        strong.iter().all(|it| it.is_number).then_some(())?;
        let (mut values, mut names) = (Vec::new(), strong.into_iter());
        for word in words {
            let mention = is_number(word).then(|| names.next()).flatten();
            values.push(self.value(mention, "S", Shape::One, &values));
        }
        Some(values)
    }

    /// So many values, of which the last counts the pairs that follow.
    fn pairs(&self, before: usize) -> Reading {
        let (named, dropped) = self.best(before + 2);
        let mut values = self.values(&named, before + 2, &Shape::One);
        let (mut pairs, count) = (values.split_off(before), Expr::name(&values[before - 1].name));
        pairs.iter_mut().for_each(|it| it.shape = Shape::Array(count.clone()));
        let is_listed = self.group.nouns.len() == before + 2;
        let items = values.into_iter().map(Item::Value).chain([Item::Turns(pairs)]).collect();
        Reading::new(vec![Node::Line(items)], dropped + if is_listed { 4 } else { 8 })
    }

    /// "2n integers x_1 y_1 … x_n y_n".
    fn stated_pairs(&self, length: &Expr) -> Option<Reading> {
        let Expr::Binary('*', two, count) = resolved(length, self.scalars)? else { return None };
        let mut named: Vec<_> =
            self.strong().into_iter().filter(|it| !it.subscripts.is_empty()).collect();
        named.dedup_by_key(|it| &it.base);
        let named = named.last_chunk::<2>().filter(|_| two.constant() == Some(2))?;
        let pairs = self.values(named, 2, &Shape::Array(*count));
        Some(Reading::new(vec![Node::Line(vec![Item::Turns(pairs)])], 0))
    }

    /// The mentions as they stand, with runs as arrays.
    fn as_told(&self, mentions: &[&Mention]) -> Option<Vec<Value>> {
        let mut values: Vec<Value> = Vec::new();
        for mention in mentions {
            let known: Vec<_> = self.scalars.iter().copied().chain(&values).collect();
            let shape = match &mention.extent {
                Some((length, _)) => Shape::Array(resolved(length, &known)?),
                None => Shape::One,
            };
            values.push(self.value(Some(mention), "", shape, &values));
        }
        Some(values)
    }

    /// `12:30`, `2024-01-31`, `3,4`.
    fn joined(&self, words: &[&str]) -> Option<Reading> {
        let sign = words.first()?.chars().skip(1).find(|letter| !letter.is_ascii_digit());
        let sign = sign.filter(|it| ":-/,+".contains(*it))?;
        let parts = words[0].split(sign).count();
        let count = Some(parts * words.len()).filter(|&count| count <= MOST_SCALARS)?;
        let (named, dropped) = self.best(count);
        let values = self.values(&named, count, &Shape::One);
        let items =
            values.chunks(parts).map(|values| Item::Joined(values.to_vec(), sign)).collect();
        Some(Reading::new(vec![Node::Line(items)], dropped + 1))
    }
}
