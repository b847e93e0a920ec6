//! The habits that relate the values of one line, and those of lines that take several forms.

use std::collections::BTreeSet;

use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::layout::{self, Item};
use crate::math::{Expr, listed};
use crate::pattern::has_any;
use crate::styles::{Cue, Topic};

/// Within each line, where `distinct` would reach over all rounds.
pub fn each_two_differ(names: &[Expr]) -> String {
    let pairs = names
        .iter()
        .enumerate()
        .flat_map(|(at, later)| names[..at].iter().map(move |it| format!("{it} != {later}")));
    pairs.collect::<Vec<_>>().join("; ")
}

/// Two dates, or two times.
fn halves(names: &[Expr]) -> [Expr; 2] {
    <[_; 2]>::from(names.split_at(names.len() / 2)).map(|it| Expr::Tuple(it.into()))
}

impl<'a> Sheet<'a> {
    /// "At least one query asks for output."
    pub fn keep_each_form(&mut self) {
        let asks = |&(it, _): &(usize, bool)| {
            self.evidence.style.says(Cue::Hints(Topic::Occurs), &self.evidence.sentences[it].text)
        };
        if (!self.has_vague_count() || self.evidence.has_list) && !self.doubts.iter().any(asks) {
            return;
        }
        for occurs in self.each_form_occurs() {
            self.guess([occurs], Source::Chance);
        }
    }

    pub fn each_form_occurs(&self) -> Vec<String> {
        let rows = layout::rows(&self.scope.layout.nodes);
        let occurs = |row: &layout::Row| match row.items.first() {
            Some(Item::Word(word)) if row.is_form => {
                Some(format!("count({}) >= 1", Expr::Literal(word.clone())))
            }
            _ => None,
        };
        rows.iter().filter_map(occurs).collect()
    }

    pub fn keep_line_habits(&mut self, line: &'a [Known<'a>]) {
        self.keep_names_apart(line);
        let numbers: Vec<_> =
            line.iter().filter(|it| it.is_whole_number() && !it.is_count).collect();
        let names: Vec<_> = numbers.iter().map(|it| it.name()).collect();
        let ([first, second, ..], [a, b, ..]) = (&numbers[..], &names[..]) else {
            return;
        };
        let is_repeated = first.rounds.is_some();
        let is_form = self.scope.is_of_a_form(first);
        if is_form {
            let is_pair = self.is_open(first) && numbers.len() == 2;
            self.guess(Vec::from_iter(is_pair.then(|| format!("{a} != {b}"))), Source::Chance);
            // A range, or the corners of a rectangle.
            let (starts, ends) = names.split_at(if names.len() >= 4 { 2 } else { 1 });
            let orders = starts.iter().zip(ends).map(|(start, end)| format!("{start} <= {end}"));
            let is_unnamed = first.value.base.is_empty() && first.seen.len() >= 2;
            let orders = Some(orders.collect::<Vec<_>>().join("; ")).filter(|_| is_unnamed);
            self.guess(Vec::from_iter(orders), Source::Chance);
        }
        if is_form || self.keep_form_habits(line) {
            return;
        }
        if self.is_backed(first, Topic::Distinct) {
            let mut options = vec![format!("distinct({})", listed(&names))];
            let points: Vec<_> = names.chunks_exact(2).map(|it| Expr::Tuple(it.into())).collect();
            if is_repeated {
                options.push(format!("distinct({})", points[0]));
            } else if points.len() > 1 {
                let pairs = points
                    .iter()
                    .enumerate()
                    .flat_map(|(at, p)| points[..at].iter().map(move |q| format!("{q} != {p}")));
                let is_point = first.value.base.starts_with(['x', 'X']);
                options.insert(usize::from(!is_point), pairs.collect::<Vec<_>>().join("; "));
                if self.scope.clock_limit(first).is_some() {
                    let [early, late] = halves(&names);
                    options.insert(0, format!("{early} != {late}"));
                }
            }
            self.guess(options, if is_repeated { Source::Chance } else { self.distinctly(first) });
            if is_repeated && names.len() > 2 {
                let apart = names[1..].iter().map(|it| format!("{a} != {it}"));
                let ends = points.get(1).map(|it| format!("{} != {it}", points[0]));
                let all = (names.len() > 4).then(|| each_two_differ(&names));
                let options =
                    all.into_iter().chain([apart.collect::<Vec<_>>().join("; ")]).chain(ends);
                self.guess(Vec::from_iter(options), Source::Chance);
            }
        } else if is_repeated
            && self.is_open(first)
            && !self.keeps(Topic::Distinct, first)
            && first.seen.len() >= 4
        {
            self.guess([format!("distinct(({a}, {b}))")], Source::Chance);
        }
        if names.len() % 2 == 0 && names.len() > 2 && self.is_backed(first, Topic::Order) {
            let [early, late] = halves(&names);
            self.guess([format!("{early} < {late}")], Source::Guess);
        }
        let is_related = self
            .lines
            .iter()
            .any(|(it, _)| first.is_in(it) && second.is_in(it) && !has_any(it, ",|("));
        let is_open = self.is_open(first) || self.is_backed(first, Topic::Other);
        let is_cell = self.spots.iter().any(|it| it.0.value == first.value)
            || (self.rows_of_cells.contains(&first.value.name)
                && self.is_backed(first, Topic::Corner));
        match &names[..] {
            // The corners of a rectangle.
            [_, _, c, d] if is_cell && !self.has_line(&format!("{a} <= {c}")) => {
                self.guess([format!("{a} <= {c}; {b} <= {d}")], Source::Chance);
            }
            [_, _] if is_cell && is_open && is_repeated => {
                self.guess([format!("({a}, {b}) != (1, 1)")], Source::Chance);
            }
            _ if is_repeated && is_open && !is_related && !is_cell && first.seen.len() >= 2 => {
                let relations = if first.seen.len() > 3 { &["<", "<="][..] } else { &["<="] };
                self.guess(
                    Vec::from_iter(relations.iter().map(|it| format!("{a} {it} {b}"))),
                    Source::Chance,
                );
            }
            [_, _] if !is_repeated && is_open && !is_related && self.are_placed(&numbers) => {
                self.guess([format!("{a} != {b}")], Source::Chance);
            }
            _ => {}
        }
        let may_be_zero = |it: &&Known| {
            let mut bounds = self.lines.iter().filter_map(|(line, _)| line.split_once(" <= "));
            bounds.any(|(least, rest)| {
                least.starts_with(['0', '-'])
                    && rest.split(" <").next().is_some_and(|values| it.is_in(values))
            })
        };
        if (!is_repeated || self.is_backed(first, Topic::Origin))
            && is_open
            && numbers.len() == line.len()
            && !self.has_line("(")
            && numbers.iter().all(may_be_zero)
        {
            let zeros = Expr::Tuple(vec![Expr::number(0); names.len()]);
            self.guess([format!("{} != {zeros}", Expr::Tuple(names.clone()))], Source::Chance);
        }
        if self.is_backed(first, Topic::Sum) {
            let total = Expr::total(names.iter().cloned()).into_iter();
            let sizes = self.scope.sizes_for(first);
            let sums = total.flat_map(|total| {
                sizes
                    .iter()
                    .flat_map(move |it| {
                        [0, -1].map(|shift| format!("{total} = {}", it.name().plus(shift)))
                    })
                    .collect::<Vec<_>>()
            });
            self.guess(sums.collect::<Vec<_>>(), Source::Guess);
        }
    }

    /// Two names on a line are like the ends of an edge.
    fn keep_names_apart(&mut self, line: &[Known]) {
        let [a, b, ..] = line else { return };
        let is_edge = a.is_text() && b.is_text() && a.rounds.is_some() && a.seen.len() >= 4;
        if is_edge && a.seen.iter().any(|it| b.seen.contains(it)) {
            let (a, b, is_backed) = (a.name(), b.name(), self.is_backed(a, Topic::Distinct));
            self.guess([format!("{a} != {b}")], Source::Chance);
            self.guess(
                Vec::from_iter(is_backed.then(|| format!("distinct(({a}, {b}))"))),
                Source::Chance,
            );
        }
    }

    fn are_placed(&self, values: &[&Known]) -> bool {
        values.iter().all(|it| self.placed.contains(&it.value.name))
    }

    /// Where a line's first value tells its kind, the others keep what they do in that kind. Tells
    /// whether it is such a line.
    fn keep_form_habits(&mut self, line: &[Known]) -> bool {
        let [kind, others @ ..] = line else { return false };
        let kinds: BTreeSet<_> = kind.seen.iter().filter(|it| it.len() == 1).collect();
        let is_kind = kind.rounds.is_some()
            && kind
                .seen
                .iter()
                .all(|it| it.len() == 1 && !it.contains(['4', '5', '6', '7', '8', '9']))
            && (2..=3).contains(&kinds.len())
            && kind.seen.len() > kinds.len()
            && !self.named.contains(&kind.value.name)
            && !self.placed.contains(&kind.value.name);
        let sizes = self.scope.sizes_for(kind);
        let Some(size) =
            sizes.first().filter(|_| is_kind && others.iter().any(|it| self.is_open(it)))
        else {
            return false;
        };
        let (tag, size) = (&kind.value.name, &size.value.name);
        let kinds: Vec<_> = kinds.into_iter().map(|&it| kind.cell(it.into())).collect();
        self.guess([format!("{tag} in {}", Expr::Set(kinds.clone()))], Source::Guess);
        let names: Vec<_> = others.iter().map(|it| &it.value.name).collect();
        let counts = kind.rounds.iter().flat_map(|it| it.summands()).collect::<Vec<_>>();
        for each in kinds {
            let counted = counts.iter().filter(|_| counts.len() > 1);
            self.guess(
                Vec::from_iter(
                    counted
                        .map(|it| format!("count({tag}, {each}) = {it}"))
                        .skip(usize::from(self.has_line(&format!("count({tag}")))),
                ),
                Source::Guess,
            );
            if self.is_backed(kind, Topic::Occurs) {
                self.guess([format!("count({tag}, {each}) >= 1")], Source::Chance);
            }
            let places = names.iter().map(|it| format!("{it} <= {size} and {it} >= 1"));
            let orders = names.windows(2).map(|it| format!("{} <= {}", it[0], it[1]));
            for (habit, source) in
                places.map(|it| (it, Source::Guess)).chain(orders.map(|it| (it, Source::Chance)))
            {
                self.guess([format!("{tag} != {each} or {habit}")], source);
            }
        }
        true
    }
}
