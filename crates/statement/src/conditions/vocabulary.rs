//! What a text may be where no sentence says: the statement's own words, and the samples' widths.

use std::collections::BTreeSet;

use super::known::Known;
use super::numerals::between;
use super::sheet::{Sheet, Side};
use crate::layout::Shape;
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::pattern;
use crate::sentence::Sentence;

impl Sheet<'_> {
    /// The words of a table or a list in the statement, if the samples have no others.
    pub fn stated_words(&self, known: &Known) -> Option<Vec<Expr>> {
        let is_word = |it: &&str| it.len() > 2 && it.bytes().all(|it| it.is_ascii_alphabetic());
        let mut stated = BTreeSet::new();
        for Sentence { text, .. } in self.evidence.sentences {
            let is_english = text.split(' ').count() > 4 && text.is_ascii();
            let quoted =
                text.split('`').skip(usize::from(is_english)).step_by(1 + usize::from(is_english));
            stated.extend(
                quoted
                    .flat_map(|it| it.split(|it: char| !it.is_ascii_alphanumeric()))
                    .filter(is_word),
            );
        }
        let texts = self.scope.known.iter().filter(|it| it.is_text());
        let seen: BTreeSet<&str> = texts.flat_map(|it| it.seen).copied().collect();
        let is_alike = |word: &&str| {
            let case =
                |it: &str| [it.contains(char::is_lowercase), it.contains(char::is_uppercase)];
            known.seen.iter().any(|it| case(it) == case(word))
        };
        (seen.len() >= 3
            && known.value.shape == Shape::One
            && seen.is_subset(&stated)
            && stated.len() <= 30)
            .then(|| {
                stated.into_iter().filter(is_alike).map(|it| Expr::Literal(it.into())).collect()
            })
    }

    fn mentions(&self, word: &str) -> bool {
        let has = |it: &Sentence| {
            it.text.split(|it: char| !it.is_ascii_alphabetic()).any(|it| it == word)
        };
        let is_telling = word.len() > 2 || (word.len() == 2 && word.contains(char::is_uppercase));
        is_telling && self.evidence.sentences.iter().any(has)
    }

    /// The samples' words, if the statement has each that is more than a sign.
    pub fn mentioned_words(&self, known: &Known) -> Option<Vec<Expr>> {
        let words: BTreeSet<&str> = known.seen.iter().copied().collect();
        let is_fixed = |it: &&str| self.mentions(it) || !it.contains(char::is_alphanumeric);
        (known.dimensions() > 0
            && words.iter().all(is_fixed)
            && words.iter().any(|it| self.mentions(it)))
        .then(|| words.into_iter().map(|it| Expr::Literal(it.into())).collect())
    }

    /// Grades, units or operators: the samples' short words, if the statement spells out each, with
    /// the others of their kind that it lists.
    pub fn short_words(&self, known: &Known) -> Option<Vec<Expr>> {
        let seen = BTreeSet::from_iter(known.seen.iter().copied());
        let longest = seen.iter().map(|it| it.len()).max();
        (known.value.shape == Shape::One && longest == Some(2)).then_some(())?;
        let kind = |word: &str| {
            let first = word.chars().next()?;
            Some((word.len(), first.is_lowercase(), first.is_uppercase(), first.is_numeric()))
        };
        let is_alike = |word: &&str| {
            seen.contains(word)
                || (seen.iter().any(|it| kind(it) == kind(word)) && !self.scope.is_declared(word))
        };
        let is_gap = |it: char| !it.is_ascii_graphic() || "`,.:()".contains(it);
        let mut words = BTreeSet::new();
        for Sentence { text, .. } in self.evidence.sentences {
            let own = BTreeSet::from_iter(text.split(is_gap).filter(is_alike));
            let is_a_list = own.iter().filter(|it| it.contains(char::is_uppercase)).count() > 2;
            if is_a_list || own.iter().any(|it| it.len() > 1 && seen.contains(it)) {
                words.extend(own);
            }
        }
        let literal = |word: &str| Expr::Literal(word.into());
        seen.is_subset(&words).then(|| words.into_iter().map(literal).collect())
    }

    /// The words that a Korean sentence about the value's line offers, if the samples have no others.
    pub fn offered_words(&self, known: &Known) -> Option<Vec<Expr>> {
        let seen = BTreeSet::from_iter(known.seen.iter().copied());
        let told =
            self.evidence.sentences.get(known.value.sentence).filter(|it| !it.text.is_ascii())?;
        let is_alike = |word: &&str| {
            let kind = |it: &str| (it.len() > 1, it.contains(char::is_lowercase));
            seen.iter().any(|it| kind(it) == kind(word))
                && (seen.contains(word) || (word.len() > 1 && !self.scope.is_declared(word)))
        };
        let words =
            told.text.split(|it: char| !it.is_ascii_alphabetic()).filter(|it| !it.is_empty());
        let offered = BTreeSet::from_iter(words.filter(is_alike));
        (known.value.shape == Shape::One && offered.len() > 1 && seen.is_subset(&offered))
            .then(|| offered.into_iter().map(|it| Expr::Literal(it.into())).collect())
    }

    /// The four directions, or the commands that the story explains one by one, if the samples' single
    /// letters are among them. The samples may show only some.
    pub fn listed_letters(&self, known: &Known) -> Option<BTreeSet<char>> {
        let is_row = matches!(known.value.shape, Shape::Letters(_));
        (is_row || known.seen.iter().all(|it| it.len() == 1)).then_some(())?;
        let texts = self.evidence.sentences.iter().filter(|it| it.section != Section::Output);
        let texts = texts.map(|it| &*it.text);
        let is_listed = |directions: &BTreeSet<char>| {
            texts.clone().any(|text| {
                let capitals = pattern!(r"\b[DELNRSUW]{1,4}\b").find_iter(text);
                directions.is_subset(&capitals.flat_map(|it| it.as_str().chars()).collect())
            })
        };
        let directions = ["ENSW", "DLRU"].map(|it| BTreeSet::from_iter(it.chars()));
        let command =
            |text| pattern!(r"^`?([A-Z])`? ?: ").captures(text).map(|it| it[1].to_owned());
        let commands = texts.clone().filter_map(command).filter(|it| !self.scope.is_declared(it));
        let commands = BTreeSet::from_iter(String::from_iter(commands).chars());
        let mut lists = directions.into_iter().filter(is_listed).chain([commands]);
        lists.find(|it| it.is_superset(&known.seen_letters()))
    }

    /// A pattern for a value that is now a word of the statement, and now a number or a name.
    pub fn words_or_numbers(&self, known: &Known) -> Option<String> {
        let (fixed, rest): (BTreeSet<&str>, Vec<&str>) = {
            let is_fixed = |it: &&str| self.mentions(it);
            let (fixed, rest): (Vec<_>, _) = known.seen.iter().copied().partition(is_fixed);
            (fixed.into_iter().collect(), rest)
        };
        let numbers: Option<BTreeSet<u64>> = rest.iter().map(|it| it.parse().ok()).collect();
        let is_lower = |it: &&str| it.bytes().all(|it| it.is_ascii_lowercase());
        let other = match numbers {
            Some(numbers) => between(*numbers.first()?, *numbers.last()?, 0),
            None if rest.iter().all(is_lower) && !fixed.iter().any(is_lower) => {
                format!("[a-z]{{1,{}}}", rest.iter().map(|it| it.len()).max()?)
            }
            None => return None,
        };
        (1..=3).contains(&fixed.len()).then(|| Vec::from_iter(fixed).join("|") + "|" + &other)
    }

    /// A sign or a digit that stands alone for "none", and is part of no other word.
    pub fn lone_mark(&self, known: &Known) -> Option<char> {
        let (short, long): (Vec<&str>, Vec<_>) = known.seen.iter().partition(|it| it.len() == 1);
        let is_mark = |mark: &char| {
            !mark.is_alphabetic()
                && !long.concat().contains(*mark)
                && self.is_said(&format!("`{mark}`"))
        };
        let has_words = long.iter().any(|it| it.contains(char::is_alphabetic));
        short
            .concat()
            .chars()
            .find(is_mark)
            .filter(|_| has_words && known.value.shape.length().is_none())
    }

    /// The size that every row or word of every sample is as long as, where no length is stated.
    pub fn width_by_samples(&self, known: &Known) -> Option<Expr> {
        let is_wide = known.seen.iter().any(|it| it.len() > 2 + known.dimensions());
        (known.value.shape == Shape::One && is_wide && !self.has(known, Side::Most))
            .then_some(())?;
        let mut sizes = self.scope.sizes_for(known);
        sizes.sort_by_key(|it| Some(&it.name()) == known.rounds);
        let fits = |size: &Expr| self.allows(&format!("{} = {size}", known.name().length()));
        sizes.into_iter().map(Known::name).find(fits)
    }
}
