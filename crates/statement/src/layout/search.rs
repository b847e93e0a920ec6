//! The cheapest layout that covers every sample, found by a uniform-cost search over its lines.
//! With no sentences to go by, that is the simplest one.

use std::collections::BTreeMap;

use super::fit::{Cursor, Lines};
use super::place::Place;
use super::prose::Group;
use super::readings::Cost;
use super::{Item, Layout, Node, Rounds, Shape, Value, is_numeral, rows, values};
use crate::math::Expr;

/// The search gives up after so many steps or so many words, which keeps a first try to milliseconds.
const MOST_STEPS: usize = 2000;
const MOST_WORDS: usize = 900_000;
/// Trying a reading takes as long as this many words.
const READING_WORDS: usize = 100;
const MOST_LINES: usize = 12;
/// For a line that no sentence speaks of.
const UNTOLD: Cost = 4;
/// For a value that is now a number and now a word.
pub const MIXED: Cost = 6;
/// A layout that costs more strays too far from the sentences to be called theirs.
const STRAINED: Cost = 9;

pub struct Found {
    pub layout: Layout,
    /// Pairs of values that the samples cannot tell apart, where one was taken as a count.
    pub ties: Vec<(String, String)>,
    /// Whether the sentences account for every line.
    pub is_told: bool,
    pub cost: Cost,
}

/// How the statement says that the input ends.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    pub by_last_line: bool,
    pub by_end_of_file: bool,
}

#[derive(Clone, Default)]
struct State<'a> {
    nodes: Vec<Node>,
    /// The nodes from this one on are the body of a repeat that lasts to the end of the input.
    block: Option<(usize, Rounds)>,
    /// Within the block, these are in its first round.
    cursors: Vec<Cursor<'a, 'a>>,
    group: usize,
    ties: Vec<(String, String)>,
    is_told: bool,
}

/// The layouts that fit, the cheapest first.
pub fn search(groups: &[Group], ending: Ending, samples: &[Lines]) -> impl Iterator<Item = Found> {
    // In a small sample many counts are equal by chance, and crowd out the right way to a place.
    let tries =
        [1, 8].into_iter().map(move |it| search_with(it, groups, ending, samples).peekable());
    tries.filter_map(|mut found| found.peek().is_some().then_some(found)).take(1).flatten()
}

fn search_with(
    patience: usize,
    groups: &[Group],
    ending: Ending,
    samples: &[Lines],
) -> impl Iterator<Item = Found> {
    let cursors = samples.iter().map(Cursor::new).collect();
    let start = State { cursors, is_told: true, ..State::default() };
    let mut queue = BTreeMap::from([((0, 0), start)]);
    let (mut order, mut words, mut visited) = (0, 0, BTreeMap::new());
    let size: usize = samples.iter().map(Lines::words).sum();
    let step = move |_| {
        let ((cost, _), state) = queue.pop_first().filter(|_| words < patience * MOST_WORDS)?;
        // Dearer ways to the same place seldom lead further.
        let places: Vec<usize> = state.cursors.iter().map(|cursor| cursor.rest.len()).collect();
        let block = state.block.as_ref();
        let block = block.map(|(start, it)| (*start == state.nodes.len(), format!("{it:?}")));
        let visits = visited.entry((state.group, block, places)).or_insert(0);
        *visits += 1;
        if *visits > patience * if state.block.is_some() { 4 } else { 2 } {
            return Some(None);
        }
        if state.group == groups.len() && !state.nodes.is_empty() {
            let layout = state.layout();
            words += size;
            if layout.fit(samples).is_some() {
                let ignores_tests =
                    groups.first().is_some_and(|it| it.is_about_tests) && has_idle_count(&layout);
                let is_told = state.is_told && !ignores_tests && cost <= STRAINED && patience == 1;
                return Some(Some(Found { layout, ties: state.ties, is_told, cost }));
            }
        }
        for (extra, next) in state.steps(groups, ending, &mut words) {
            order += 1;
            queue.insert((cost + extra, order), next);
        }
        Some(None)
    };
    (0..patience * MOST_STEPS).map_while(step).flatten()
}

/// Whether the first of several lines is one value, which counts nothing.
fn has_idle_count(layout: &Layout) -> bool {
    let [Node::Line(items), _, ..] = &layout.nodes[..] else { return false };
    matches!(&items[..], [Item::Value(count)] if count.shape == Shape::One && !layout.counts_with(&count.name))
}

impl<'a> State<'a> {
    fn layout(&self) -> Layout {
        let mut nodes = self.nodes.clone();
        if let Some((start, rounds)) = self.block.clone().filter(|(start, _)| *start < nodes.len())
        {
            let body = nodes.split_off(start);
            nodes.push(Node::Repeat(rounds, body));
        }
        Layout { nodes }
    }

    fn scalars(&self) -> Vec<&Value> {
        let lines = rows(&self.nodes).into_iter().filter(|row| row.repeats.is_empty());
        let scalars = lines.flat_map(|row| row.values()).filter(|it| it.shape == Shape::One);
        // The number of tests counts nothing within a test.
        scalars.skip(usize::from(matches!(self.block, Some((_, Rounds::Tests(_)))))).collect()
    }

    fn steps(&self, groups: &[Group], ending: Ending, words: &mut usize) -> Vec<(Cost, Self)> {
        let mut steps = Vec::new();
        let group = groups.get(self.group);
        let taken = values(&self.nodes);
        if let Some(group) = group {
            let is_new = |base: &str| taken.iter().all(|value| value.base != base);
            let is_named = group.mentions.iter().any(|it| it.weight > 2 && is_new(&it.base));
            let cost = match (group.is_placed, is_named) {
                (_, true) => 8,
                (true, _) if !group.is_about_tests && group.is_filled => 3,
                _ => 1,
            };
            let is_told = self.is_told && !is_named;
            steps.push((cost, Self { group: self.group + 1, is_told, ..self.clone() }));
        }
        if self.block.is_none() {
            steps.extend(self.blocks(groups, ending));
        }
        let is_over = !self.cursors.is_empty() && self.cursors.iter().all(|it| it.rest.is_empty());
        if is_over || self.nodes.len() >= MOST_LINES {
            return steps;
        }
        if !self.cursors.is_empty()
            && self.cursors.iter().all(|it| matches!(it.rest, [("", _), ..]))
        {
            let cost = Cost::from(self.block.is_none() && self.nodes.len() == 1);
            steps.extend(self.after(vec![Node::Line(Vec::new())], words).map(|it| (cost, it.1)));
            return steps;
        }
        let (used, scalars) = (&Layout { nodes: self.nodes.clone() }, &self.scalars());
        // With one test in each sample, its lines fit just as well without their repeat.
        let is_one = |count: &Value| {
            self.cursors.iter().all(|it| it.count(&Expr::name(&count.name)) == Some(1))
        };
        let has_one_test = matches!(scalars[..], [count] if is_one(count))
            && groups[..self.group].iter().any(|it| it.is_about_tests);
        // An untold line goes with the sentence of the line before it.
        let sentences = taken.last().map(|value| value.sentence).into_iter().collect();
        let untold = (!self.cursors.is_empty()).then(|| Group { sentences, ..Group::default() });
        for (group, is_told) in [(group, true), (untold.as_ref(), false)] {
            let Some(group) = group else { continue };
            let place = Place { group, cursors: &self.cursors, taken: &taken, scalars, used };
            for reading in place.readings() {
                *words += READING_WORDS;
                let ignores_tests =
                    has_one_test && !matches!(reading.nodes[..], [Node::Repeat(..)]);
                let is_sure = is_told && !place.may_fit_by_luck(&reading);
                let Some((mixed, mut next)) = self.after(reading.nodes, words) else { continue };
                next.group += usize::from(is_told);
                next.is_told &= is_sure;
                next.ties.extend(reading.unstated.iter().flat_map(|count| self.ties(count)));
                let is_outside_tests = (group.is_about_tests || ignores_tests)
                    && self.block.is_none()
                    && self.nodes.len() == 1;
                let strain = if is_told { 0 } else { UNTOLD } + Cost::from(is_outside_tests);
                // A text may well be all digits now and then.
                let mixed = if group.is_text { 0 } else { mixed };
                steps.push((reading.cost + strain + mixed, next));
            }
        }
        steps
    }

    /// With the cost of taking numbers and words for one value.
    fn after(&self, nodes: Vec<Node>, words: &mut usize) -> Option<(Cost, Self)> {
        let (mut cursors, mut kinds) = (Vec::new(), [false; 2]);
        for mut cursor in self.cursors.iter().cloned() {
            cursor.nodes(&nodes, &mut |_, word| {
                *words += 1;
                kinds[usize::from(is_numeral(word))] = true;
            })?;
            cursors.push(cursor);
        }
        let is_shown = self.cursors.is_empty() || kinds.contains(&true);
        let is_blank = nodes == [Node::Line(Vec::new())];
        let is_mixed = kinds == [true; 2] && values(&nodes).len() == 1;
        let nodes = [self.nodes.clone(), nodes].concat();
        (is_shown || is_blank)
            .then(|| (MIXED * Cost::from(is_mixed), Self { nodes, cursors, ..self.clone() }))
    }

    fn ties(&self, count: &Expr) -> Vec<(String, String)> {
        let [(name, _)] = count.names()[..] else { return Vec::new() };
        // A size that counts nothing else is there to count this.
        let used = Layout { nodes: self.nodes.clone() };
        let is_equal = |other: &&Value| {
            other.name != name
                && (!used.counts_with(&other.name) || used.counts_with(name))
                && !self.cursors.is_empty()
                && self.cursors.iter().all(|it| it.number(&other.name) == it.number(name))
        };
        let scalars = self.scalars().into_iter();
        scalars.filter(is_equal).map(|other| (name.to_owned(), other.name.clone())).collect()
    }

    /// The ways in which all that follows may be repeated.
    fn blocks(&self, groups: &[Group], ending: Ending) -> Vec<(Cost, Self)> {
        let open = |rounds| Self { block: Some((self.nodes.len(), rounds)), ..self.clone() };
        let mut blocks = Vec::new();
        let near = &groups[self.group.saturating_sub(1)..groups.len().min(self.group + 1)];
        let is_about_tests = near.iter().any(|group| group.is_about_tests);
        let scalars = self.scalars();
        if let [only] = scalars[..]
            && self.nodes.len() == 1
        {
            let state = open(Rounds::Tests(Expr::name(&only.name)));
            blocks.push((if is_about_tests { 0 } else { 3 }, state));
        } else if self.group + 1 < groups.len() || groups.is_empty() {
            blocks.extend(
                scalars.iter().map(|count| (5, open(Rounds::Count(Expr::name(&count.name))))),
            );
        }
        // "There are three tests", with no count in the input.
        let opening = groups.first().filter(|it| it.is_about_tests && self.nodes.is_empty());
        let fixed = opening.iter().flat_map(|it| &it.lengths).filter(|it| it.constant() > Some(1));
        blocks.extend(fixed.map(|count| (2, open(Rounds::Count(count.clone())))));
        let mut last_lines =
            self.cursors.iter().map(|cursor| cursor.rest.last().filter(|_| cursor.rest.len() > 1));
        if let Some(Some((last, words))) = last_lines.next()
            && last_lines.all(|it| it.is_some_and(|it| it.0 == *last))
        {
            let is_usual = words.iter().all(|word| {
                matches!(*word, "0" | "-1" | "-1.0")
                    || !word.contains(char::is_alphanumeric)
                    || word.eq_ignore_ascii_case("end")
            });
            let cost = match (ending.by_last_line, is_usual) {
                (true, true) => Some(0),
                (true, false) => Some(4).filter(|_| words.len() <= 4),
                (false, true) => Some(5),
                (false, false) => None,
            };
            blocks.extend(cost.map(|cost| (cost, open(Rounds::Until((*last).to_owned())))));
        }
        if ending.by_end_of_file || self.cursors.iter().any(|cursor| cursor.rest.len() > 1) {
            let mut state = open(Rounds::UntilEnd);
            state.is_told &= ending.by_end_of_file;
            // What the first sentence calls tests begins with the first line.
            let is_late =
                !self.nodes.is_empty() && groups.first().is_some_and(|it| it.is_about_tests);
            blocks.push((
                if ending.by_end_of_file { 1 } else { 10 } + 3 * Cost::from(is_late),
                state,
            ));
        }
        blocks
    }
}
