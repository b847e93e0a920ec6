//! Makes a whole description of what the sentences gave.

use std::collections::BTreeSet;

use multong_inputs::{Description, ErrorKind};

use super::known::Known;
use super::sheet::{Sheet, Side, Source};
use super::{Claim, guess, numerals};
use crate::layout::{self, Item, Shape};
use crate::math::{Chain, Expr, listed};
use crate::styles::{Cue, Topic};

/// A description that still fails after so many repairs is given up.
const MOST_REPAIRS: usize = 24;

impl Sheet<'_> {
    /// Lists the powers that a value may be, up to its bound.
    pub fn complete_powers(&mut self) {
        for (name, base, source) in std::mem::take(&mut self.powers) {
            let most = self.ceilings.get(&name).copied();
            let most = most.or(self.ceilings.values().copied().max()).unwrap_or(i64::MAX);
            let powers = std::iter::successors(Some(1), |it: &i64| it.checked_mul(base));
            let powers = listed(&Vec::from_iter(powers.take_while(|&it| it <= most)));
            // An empty cell may be 0 all the same.
            let has_zero = self.scope.get(&name).is_some_and(|it| self.explains_zero(it));
            let zeros = ["", "0, "].into_iter().skip(usize::from(has_zero));
            let options = Vec::from_iter(zeros.map(|zero| format!("{name} in {{{zero}{powers}}}")));
            if !self.add(Claim::Any(options), source) {
                self.lose(source.sentence());
            }
        }
    }

    /// Bounds a value by the widest of the ranges that it has in each case.
    fn complete_cases(&mut self, known: &Known) {
        let range = |(chain, source): &(Chain, Source)| {
            let equation = chain.around('=').map(|(items, only)| (&only[0], items, &only[0]));
            // The case itself stays on the sheet, so an end that it leaves out does no harm.
            let between = match &chain.sides[..] {
                [least, items, most] if !chain.has("≥>=≠∈∉") => {
                    Some((&least[0], &items[..], &most[0]))
                }
                _ => None,
            };
            let (least, items, most) = between.or(equation)?;
            items.contains(&known.name()).then(|| (least.clone(), most.clone(), *source))
        };
        let (least, most, sources): (Vec<_>, Vec<_>, Vec<_>) =
            self.cases.iter().filter_map(range).collect();
        let widest = |function: &str, mut ends: Vec<Expr>| {
            ends.dedup();
            ends.into_iter().reduce(|a, b| Expr::Call(function.into(), vec![a, b]))
        };
        // Equations alone are the cases, and not a range.
        if let [source, _, ..] = sources[..]
            && least != most
        {
            self.add(Claim::Chain(known.within(widest("min", least), widest("max", most))), source);
        }
    }

    /// Gives a value its pattern, and guesses the bounds that no sentence gave.
    pub fn complete(&mut self, known: &Known) {
        if known.is_text() && self.complete_text(known) {
            return;
        }
        let name = &known.value.name;
        if !known.is_text() && !self.has(known, Side::Most) {
            self.complete_cases(known);
        }
        let is_open = !self.has(known, Side::Least) && !self.has(known, Side::Most);
        if let Some(most) = self.scope.clock_limit(known).filter(|_| is_open) {
            // A dial has twelve hours.
            let is_whole_day = known.seen_numbers::<i64>().any(|it| it > 12) || most == 59;
            let [least, most] = [0, most].map(|it| Some(known.written(&Expr::number(it))));
            let told = self.evidence.sentences.get(known.value.sentence);
            let is_a_time = is_whole_day
                && told.is_some_and(|it| self.evidence.style.says(Cue::Time, &it.text));
            let source =
                if is_a_time { Source::Sentence(known.value.sentence) } else { Source::Guess };
            if self.add(Claim::Chain(known.within(least, most)), source) {
                return;
            }
        }
        let is_long = known.dimensions() > 0 && known.seen.len() >= 4;
        let is_alone = self.scope.beside(known)[0].value == known.value
            && self.scope.edges(false).is_none_or(|it| it[0].value != known.value);
        if is_open && is_long && is_alone && self.keep_permutation(known) {
            return;
        }
        if !self.has(known, Side::Most) && self.place_by_samples(known) {
            for (options, source) in self.scope.likely_beside(known) {
                self.guess(options, source);
            }
            return;
        }
        let is_unbounded = self.guess_range(known)
            || self.sources(known).any(|it| matches!(it, Source::Likely(_)));
        // Any other size would take vertices out of its graph.
        if is_unbounded && !self.placed.contains(name) {
            self.keep_likely(known);
        }
    }

    /// `3 1 2 4` is also what an author types for any list, so it takes a hint to rule out repeats.
    fn keep_permutation(&mut self, known: &Known) -> bool {
        let (name, whole) = (known.name(), format!("permutation({})", known.name()));
        let is_hinted =
            [Topic::Distinct, Topic::Vertices].iter().any(|&it| self.hinted(it).is_some());
        match known.extent() {
            Some(length) if !is_hinted && known.dimensions() == 1 && self.allows(&whole) => {
                self.note(&known.within(Some(Expr::number(1)), None), Source::Guess);
                self.note(&known.within(None, Some(length.clone())), Source::Guess);
                self.guess([format!("distinct({name})")], Source::Chance);
                true
            }
            _ => self.guess([whole], Source::Guess),
        }
    }

    /// A value with no upper bound of its own may be bounded by another.
    fn keep_likely(&mut self, known: &Known) {
        for (options, source) in self.scope.likely(known, self.first_index()) {
            self.guess(options, source);
        }
    }

    /// Tells whether that settles the text's length too.
    fn complete_text(&mut self, known: &Known) -> bool {
        let name = &known.value.name;
        let stated = self.letters.get(name).cloned();
        if stated.is_none() && self.has(known, Side::Letters) {
            return true;
        }
        let stated = stated.or_else(|| Some((self.listed_letters(known)?, Source::Guess)));
        let among = |words| format!("{name} in {}", Expr::Set(words));
        let is_listed = |(letters, _): &(BTreeSet<char>, Source)| letters.len() < 10;
        if let Some(words) =
            self.offered_words(known).filter(|_| !stated.as_ref().is_some_and(is_listed))
        {
            self.write(among(words), Source::Guess);
            return true;
        }
        let is_told = |(letters, _): &(BTreeSet<char>, Source)| {
            letters.len() >= 10 || known.seen_letters().is_subset(letters)
        };
        if !stated.as_ref().is_some_and(is_told) {
            let is_row = matches!(known.value.shape, Shape::Letters(_));
            let shapes = numerals::shapes(known.seen)
                .filter(|_| !is_row)
                .map(|shapes| format!("{name} matches {shapes}"));
            let stated = || self.stated_words(known).map(among);
            let mixed = || Some(format!("{name} matches {}", self.words_or_numbers(known)?));
            let listed = || self.short_words(known).filter(|_| !is_row).map(among);
            let firm = stated().or(shapes).or_else(mixed).or_else(listed);
            let mentioned = || self.mentioned_words(known).filter(|_| !is_row);
            let seen = || Some((among(known.seen_words().or_else(mentioned)?), Source::Chance));
            if let Some((condition, source)) = firm.map(|it| (it, Source::Guess)).or_else(seen) {
                self.write(condition, source);
                return true;
            }
        }
        let (mut letters, mut source) =
            stated.unwrap_or_else(|| (self.likely_letters(known), Source::Guess));
        let mut seen = known.seen_letters();
        // The story, or a sentence on a whole line, may have spoken of another text's letters.
        let is_shared = known.value.base.is_empty()
            && known.seen.len() > 3
            && self.scope.beside(known).iter().filter(|it| it.is_text()).count() > 1;
        if (source.is_guess() || is_shared) && !known.seen.is_empty() {
            let kinds = [char::is_ascii_digit, char::is_ascii_lowercase, char::is_ascii_uppercase];
            for is_kind in kinds.into_iter().filter(|is_kind| !seen.iter().any(is_kind)) {
                let beside = self.scope.beside(known).into_iter().filter(|it| it.is_text());
                if source.is_guess() || beside.flat_map(Known::seen_letters).any(|it| is_kind(&it))
                {
                    letters.retain(|it| !is_kind(it));
                }
            }
        }
        // A sign that only another text or a command has was said of that one.
        let others = self.scope.known.iter().filter(|it| it.is_text() && it.value != known.value);
        let rows = layout::rows(&self.scope.layout.nodes);
        let commands = rows
            .iter()
            .flat_map(|it| it.items)
            .filter_map(|it| if let Item::Word(it) = it { Some(it.chars()) } else { None });
        let theirs =
            BTreeSet::from_iter(others.flat_map(Known::seen_letters).chain(commands.flatten()));
        if known.seen.concat().len() >= 8 && !self.evidence.has_list {
            letters.retain(|it| it.is_alphanumeric() || seen.contains(it) || !theirs.contains(it));
        }
        if known.value.shape == Shape::Line && seen.remove(&' ') {
            letters.insert(' ');
        } else {
            letters.remove(&' ');
        }
        if !known.seen.is_empty() && !letters.is_superset(&seen) {
            letters.extend(seen);
            source = Source::Guess;
        }
        // Samples of one length suggest that length, and single letters leave no doubt of it.
        let same = known.seen_range().filter(|it| it.0 == it.1 && !self.has(known, Side::Most));
        let mut same = same.map(|(length, _)| length);
        if same.as_ref().is_some_and(|it| it.constant() != Some(1)) {
            same = same.filter(|_| !self.has(known, Side::Least));
            source = if same.is_some() { Source::Guess } else { source };
        }
        let is_letter = known.seen.iter().all(|it| it.len() == 1) && known.seen.len() > 1;
        if is_letter && same.is_none() && !self.named.contains(name) {
            (same, source) = (Some(Expr::number(1)), Source::Guess);
        }
        if let Some(width) = self.width_by_samples(known) {
            self.lengths.insert(name.clone(), width);
            source = if source.is_guess() { source } else { Source::Guess };
        }
        let length = match &known.value.shape {
            Shape::Letters(length) => Some(length.clone()),
            _ => self.lengths.get(name).cloned().or(same),
        };
        let mark = self.lone_mark(known).filter(|it| source.is_guess() && letters.remove(it));
        let mark = mark.map(|it| numerals::escaped(&it.to_string()) + "|").unwrap_or_default();
        let mut pattern = guess::pattern(&letters, length.as_ref(), known.seen);
        if length.is_none()
            && letters.len() > 1
            && letters.contains(&' ')
            && self.waives(Topic::Trimmed)
        {
            // Such a text may be one space and nothing else.
            pattern = format!("[ ]?{pattern}[ ]?|[ ]");
        }
        self.write(format!("{name} matches {mark}{pattern}"), source);
        length.is_some()
    }

    /// Makes the whole description hold: guesses a bound that does not follow after all, and drops
    /// a condition that fails beside the others. Tells whether it then holds.
    pub fn repair(&mut self) -> bool {
        for _ in 0..MOST_REPAIRS {
            let description = self.description();
            let (span, kind) = match Description::parse(&description) {
                Err(error) => (error.span, Some(error.kind)),
                Ok(parsed) => {
                    match self.evidence.all_samples.iter().find_map(|it| parsed.tidy(it).err()) {
                        Some(fault) => (fault.span, None),
                        None => return true,
                    }
                }
            };
            let cause = description.get(span.start..span.end).unwrap_or_default();
            match (kind, cause.split('[').next().and_then(|name| self.scope.get(name))) {
                (Some(ErrorKind::NoLowerBound), Some(known)) => {
                    self.note(&known.within(Some(known.guessed_range().0), None), Source::Guess);
                }
                (Some(ErrorKind::NoUpperBound | ErrorKind::NoLongest), Some(known)) => {
                    self.note(&known.within(None, Some(known.guessed_range().1)), Source::Guess);
                    self.keep_likely(known);
                }
                _ => {
                    let after =
                        description.get(span.start..).map_or(0, |rest| rest.lines().count());
                    let Some(line) = self.lines.len().checked_sub(after).filter(|_| after > 0)
                    else {
                        break;
                    };
                    let (_, source) = self.lines.remove(line);
                    self.lose(source.sentence());
                }
            }
        }
        false
    }
}
