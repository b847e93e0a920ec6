//! From the statement's names to the values of the layout.

use std::slice::from_ref;

use super::for_all;
use super::known::{Kind, Known, kind};
use crate::layout::{self, Item, Layout, Node, Rounds, Seen};
use crate::math::{Chain, Expr, is_index_letter};

/// One formula may stand for so many conditions, as `x_i ≤ y_i` does for `x_1 y_1 x_2 y_2`.
const MOST_READINGS: usize = 64;

pub struct Scope<'a> {
    pub layout: &'a Layout,
    pub known: Vec<Known<'a>>,
    /// The row that is meant where several have a value of one name.
    focus: Option<usize>,
}

/// How a formula's free indexes are to be read.
#[derive(Default)]
pub struct Indexing {
    /// The statement's letters for `i` and `j`. With none, a name means each of its values.
    pub letters: Vec<String>,
    /// What the statement's index exceeds the description's by.
    pub shift: i64,
}

impl<'a> Scope<'a> {
    pub fn new(layout: &'a Layout, seen: &'a Seen) -> Self {
        let mut known: Vec<Known> = Vec::new();
        for (index, row) in layout::rows(&layout.nodes).iter().enumerate() {
            let is_count = |it: &&Rounds| matches!(it, Rounds::Count(_) | Rounds::Counted(_));
            let is_in_tests = !row.repeats.iter().all(is_count);
            for value in row.values() {
                if known.iter().any(|earlier| earlier.value.name == value.name) {
                    continue;
                }
                let seen = seen.get(&value.name).map_or(&[][..], |seen| seen);
                known.push(Known {
                    value,
                    kind: kind(value, seen),
                    seen,
                    row: index,
                    rounds: row.rounds(),
                    is_in_tests,
                    is_count: layout.counts_with(&value.name),
                    noun: Vec::new(),
                });
            }
        }
        let mut scope = Self { layout, known, focus: None };
        // 13:52 shows no zeros, where 14:00 does.
        let padded = Kind::Number { width: 2, places: 0 };
        let is_of_clock =
            |it: &Known| scope.clock_limit(it).is_some() && it.seen.iter().all(|it| it.len() == 2);
        let parts: Vec<_> =
            (0..scope.known.len()).filter(|&at| is_of_clock(&scope.known[at])).collect();
        if parts.iter().any(|&at| scope.known[at].kind == padded) {
            parts.into_iter().for_each(|at| scope.known[at].kind = padded);
        }
        scope
    }

    pub fn focused_on(&self, row: usize) -> Self {
        Self { layout: self.layout, known: self.known.clone(), focus: Some(row) }
    }

    /// The greatest hour, minute or second, if the value is a part of `12:30` or `12:30:15`.
    pub fn clock_limit(&self, known: &Known) -> Option<i64> {
        layout::rows(&self.layout.nodes)[known.row].items.iter().find_map(|item| {
            let Item::Joined(parts, ':') = item else { return None };
            let at = parts.iter().position(|it| it == known.value)?;
            let minutes = self.get(&parts.get(1)?.name)?;
            minutes.seen.iter().all(|it| it.len() == 2).then_some(if at == 0 { 23 } else { 59 })
        })
    }

    pub fn get(&self, name: &str) -> Option<&Known<'a>> {
        self.known.iter().find(|known| known.value.name == name)
    }

    /// The value that a translated expression is, or is an element of.
    pub fn of(&self, expr: &Expr) -> Option<&Known<'a>> {
        self.get(expr.named()?.0)
    }

    /// The values of the same line, itself among them.
    pub fn beside(&self, known: &Known) -> Vec<&Known<'a>> {
        self.known.iter().filter(|other| other.row == known.row).collect()
    }

    /// Whether its line is one of several forms, as a command is.
    pub fn is_of_a_form(&self, known: &Known) -> bool {
        layout::rows(&self.layout.nodes)[known.row].is_form
    }

    /// The ends of a closed range on one name that no line has.
    pub fn strange_range<'c>(&self, chain: &'c Chain) -> Option<[&'c Expr; 2]> {
        let (least, [item], most) = chain.range()? else { return None };
        (!self.is_declared(item.named()?.0) && !chain.has("<")).then_some([least, most])
    }

    /// The single numbers of earlier lines that may be a size for `known`.
    pub fn sizes_for(&self, known: &Known) -> Vec<&Known<'a>> {
        let is_size = |it: &&Known| {
            it.row < known.row
                && it.dimensions() == 0
                && it.is_whole_number()
                && !(known.is_in_tests && !it.is_in_tests && self.counts_tests(it))
        };
        self.known.iter().filter(is_size).collect()
    }

    pub fn counts_tests(&self, known: &Known) -> bool {
        let name = known.name();
        let is_it = |node: &Node| matches!(node, Node::Repeat(Rounds::Tests(it), _) if *it == name);
        self.layout.nodes.iter().any(is_it)
    }

    pub fn is_in_short_tests(&self, known: &Known) -> bool {
        let is_short = |it: &Node| matches!(it, Node::Repeat(_, body) if body.len() == 1);
        known.is_in_tests && self.layout.nodes.last().is_some_and(is_short)
    }

    pub fn is_declared(&self, base: &str) -> bool {
        self.known.iter().any(|known| known.value.base == base)
    }

    pub fn is_a_name(&self, term: &Expr) -> bool {
        term.named().is_some_and(|(name, _)| self.is_declared(name))
    }

    pub fn is_free(&self, name: &str) -> bool {
        (is_index_letter(name) || name.len() == 1) && !self.is_declared(name)
    }

    /// The values that the statement may mean by a name.
    pub fn lookup(&self, base: &str, subscripts: &[Expr]) -> Vec<&Known<'a>> {
        let mut family: Vec<_> =
            self.known.iter().filter(|known| known.value.base == base).collect();
        if family.is_empty() && !is_index_letter(base) {
            family.extend(self.known.iter().filter(|it| it.value.base.eq_ignore_ascii_case(base)));
        }
        let parts = layout::label(subscripts);
        let is_labelled = |known: &&Known| {
            let label = &known.value.label;
            !label.is_empty() && (parts.ends_with(label) || parts.starts_with(label))
        };
        let is_picked = subscripts.iter().flat_map(Expr::names).all(|it| !self.is_free(it.0));
        let narrowings: [&dyn Fn(&&Known) -> bool; 3] = [
            &is_labelled,
            &|known| {
                subscripts.is_empty() && known.value.label.is_empty() && known.dimensions() == 0
            },
            &|known| {
                !subscripts.is_empty()
                    && (known.dimensions() > 0 || (!is_picked && !known.value.label.is_empty()))
            },
        ];
        if let Some(narrowing) = narrowings.iter().find(|narrowing| family.iter().any(narrowing)) {
            family.retain(narrowing);
        }
        // An index that is spelled out picks from one list.
        let is_element =
            !subscripts.is_empty() && is_picked && family.iter().all(|it| it.dimensions() > 0);
        let first = family.first().map(|it| it.row).filter(|_| is_element);
        if let Some(row) = self.focus.or(first).filter(|&row| family.iter().any(|it| it.row == row))
        {
            family.retain(|it| it.row == row);
        }
        family
    }

    /// The expressions of the description that `expr` stands for.
    pub fn translate(&self, expr: &Expr, indexing: &Indexing) -> Option<Vec<Expr>> {
        let each = |items: &[Expr], build: &dyn Fn(Vec<Expr>) -> Expr| {
            Some(self.combinations(items, indexing)?.into_iter().map(build).collect())
        };
        match expr {
            Expr::Number(_) | Expr::Literal(_) => Some(vec![expr.clone()]),
            Expr::Name(base, subscripts) => self.name(base, subscripts, indexing),
            Expr::Run { first, .. } => {
                let family = self.lookup(first.named()?.0, &[Expr::name("i")]);
                (!family.is_empty()).then(|| family.into_iter().map(Known::name).collect())
            }
            Expr::Negative(inner) => each(from_ref(inner), &|it| it[0].negated()),
            Expr::Bars(inner) => each(from_ref(inner), &|it| match self.of(&it[0]) {
                Some(known) if known.is_text() => it[0].length(),
                _ => Expr::Bars(Box::new(it[0].clone())),
            }),
            Expr::Sum(inner) => {
                let parts = self.each(&[freed(inner)])?;
                Some(vec![Expr::total(parts.into_iter().map(|part| self.summed(part)))?])
            }
            Expr::Binary(operator, left, right) => {
                let build = |it: Vec<Expr>| Expr::binary(*operator, it[0].clone(), it[1].clone());
                each(&[(**left).clone(), (**right).clone()], &build)
            }
            Expr::Call(function, items) => each(items, &|it| Expr::Call(function.clone(), it)),
            Expr::Tuple(items) => each(items, &Expr::Tuple),
            Expr::Set(items) => each(items, &Expr::Set),
            Expr::Dots => None,
        }
    }

    /// Each value that `terms` stand for.
    pub fn each(&self, terms: &[Expr]) -> Option<Vec<Expr>> {
        for_all(terms, |term| self.translate(term, &Indexing::default()))
    }

    /// The value that `term` stands for, if there is just one.
    pub fn only(&self, term: &Expr) -> Option<Expr> {
        self.each(from_ref(term)).filter(|each| each.len() == 1)?.pop()
    }

    /// Its sum over every round.
    pub fn summed(&self, part: Expr) -> Expr {
        let mut values = part.names().into_iter().filter_map(|(name, _)| self.get(name));
        let varies = values.any(|it| it.dimensions() > 0 || it.is_in_tests);
        if varies { Expr::Sum(Box::new(part)) } else { part }
    }

    fn combinations(&self, items: &[Expr], indexing: &Indexing) -> Option<Vec<Vec<Expr>>> {
        let mut combinations: Vec<Vec<Expr>> = vec![Vec::new()];
        for item in items {
            let readings = self.translate(item, indexing)?;
            (combinations.len() * readings.len() <= MOST_READINGS).then_some(())?;
            combinations = for_all(&combinations, |so_far| {
                Some(readings.iter().map(|it| [&so_far[..], from_ref(it)].concat()).collect())
            })?;
        }
        Some(combinations)
    }

    fn name(&self, base: &str, subscripts: &[Expr], indexing: &Indexing) -> Option<Vec<Expr>> {
        if let Some(at) =
            indexing.letters.iter().position(|letter| letter == base && subscripts.is_empty())
        {
            return Some(vec![Expr::name(["i", "j"].get(at)?).plus(indexing.shift)]);
        }
        let family = self.lookup(base, subscripts);
        if family.is_empty() {
            // `HW` is a product, and `AN` a subscript that was never lowered.
            let (first, second) =
                base.split_at_checked(1).filter(|(_, second)| second.len() == 1)?;
            let second = Expr::element(second, subscripts.to_vec());
            let is_indexed = |it: &&Known| it.dimensions() > 0 || !it.value.label.is_empty();
            let meant = match self.lookup(first, &[]).iter().any(is_indexed) {
                true => Expr::element(first, [second]),
                false => Expr::binary('*', Expr::name(first), second),
            };
            return self.translate(&meant, indexing);
        }
        family.into_iter().map(|known| self.element(known, subscripts, indexing)).collect()
    }

    fn element(&self, known: &Known, subscripts: &[Expr], indexing: &Indexing) -> Option<Expr> {
        let mut indexes = subscripts.to_vec();
        let (parts, label) = (layout::label(subscripts), &known.value.label);
        if parts.ends_with(label) || known.dimensions() == 0 {
            indexes.truncate(indexes.len().saturating_sub(label.len()));
        } else if !label.is_empty() && indexes.len() > known.dimensions() {
            indexes.remove(0);
        }
        let is_free = |index: &Expr| {
            index.names().iter().any(|(name, _)| self.is_free(name) || is_index_letter(name))
        };
        // The `v` of `a_v` means every vertex, though the edges have a `v` too.
        let is_other = |name: &str| {
            known.dimensions() > 0
                && self
                    .lookup(name, &[])
                    .iter()
                    .any(|it| it.rounds.is_some() && it.row != known.row)
        };
        let is_every = |it: &Expr| {
            (it.named().is_some() && is_free(it)) || it.bare_name().is_some_and(is_other)
        };
        if indexes.iter().all(is_every)
            && (indexing.letters.is_empty() || (known.dimensions() == 0 && !known.is_text()))
        {
            return Some(known.name());
        }
        let inner = Indexing { letters: indexing.letters.clone(), shift: 0 };
        let positions = indexes.iter().map(|index| {
            let [position] = <[Expr; 1]>::try_from(self.translate(index, &inner)?).ok()?;
            Some(if is_free(index) { position } else { position.plus(1 - known.value.first) })
        });
        Some(Expr::Name(known.value.name.clone(), positions.collect::<Option<_>>()?))
    }
}

/// `A_1` as `A_i`: the first term of a sum stands for them all.
fn freed(expr: &Expr) -> Expr {
    match expr {
        Expr::Name(base, below) if !below.is_empty() => Expr::element(base, [Expr::name("i")]),
        Expr::Bars(inner) => Expr::Bars(Box::new(freed(inner))),
        Expr::Binary(operator, left, right) => Expr::binary(*operator, freed(left), freed(right)),
        other => other.clone(),
    }
}
