//! What a sentence says, and of whom: its phrases are taken out one by one, and what is left over
//! shows whether all of it was understood.

use std::ops::Range;

use crate::math::{Chain, Expr, Piece, Skeleton, is_index_letter, plain};
use crate::pattern::pattern;
use crate::styles::{Cue, Meaning, Rule, Style};

#[derive(Clone, Debug)]
pub struct Phrase {
    pub meaning: Meaning,
    /// `LengthOf` or the like, or `Nothing` for the subject itself.
    pub measure: Meaning,
    /// Empty if the sentence calls it by a noun.
    pub subjects: Vec<Expr>,
    pub terms: Vec<Expr>,
    pub formulas: Vec<Chain>,
    /// A number given as a word.
    pub number: Option<Expr>,
    pub place: Range<usize>,
}

#[derive(Debug, Default)]
pub struct Said {
    pub phrases: Vec<Phrase>,
    /// Those that are part of no phrase, each with its place.
    pub formulas: Vec<(usize, Chain)>,
    pub clauses: Vec<Clause>,
    pub is_about_answer: bool,
}

#[derive(Debug)]
pub struct Clause {
    pub start: usize,
    pub text: String,
    /// The same, with blanks for what was understood.
    pub rest: String,
    /// Every word is accounted for.
    pub is_whole: bool,
    /// It has mathematics that was not understood.
    pub has_signs: bool,
    /// Where its first condition begins.
    pub after_claim: Option<usize>,
}

impl Clause {
    /// "Each weight is at most 9": only the subject is left.
    pub fn is_a_claim(&self, style: &Style) -> bool {
        self.after_claim.is_some_and(|at| is_empty(&self.rest[at..], style))
    }
}

impl Phrase {
    /// Whether it needs no subject.
    pub fn stands_alone(&self) -> bool {
        use Meaning::*;
        matches!(self.meaning, Given | Either | ForSome(_) | FormOccurs)
            || (self.meaning == OneOf && !self.formulas.is_empty())
    }
}

/// Is told the name of each rule that applies, and its words.
type Observer<'a> = &'a mut dyn FnMut(&'static str, &str);

impl Said {
    pub fn is_whole(&self) -> bool {
        self.clauses.iter().all(|clause| clause.is_whole)
    }

    /// The sentence without its quantifiers, in which all places are counted.
    pub fn text(&self) -> String {
        self.clauses.iter().map(|it| &*it.text).collect()
    }

    pub fn clause_of(&self, phrase: &Phrase) -> Option<&Clause> {
        self.clauses.iter().rfind(|clause| clause.start <= phrase.place.start)
    }

    /// Whether `premise` governs the formula at a place. Bounds in brackets, before the "if" or after
    /// the full stop, hold in any case.
    pub fn governs(&self, premise: &Phrase, at: usize) -> bool {
        let text = self.text();
        (premise.place.start..full_stop(&text)).contains(&at)
            || !pattern!(r"\([^()]*\)").find_iter(&text).any(|it| it.range().contains(&at))
    }

    pub fn new(
        skeleton: &Skeleton,
        style: &Style,
        is_declared: &dyn Fn(&str) -> bool,
        see: Observer,
    ) -> Self {
        let is_quantifier = |letter| matches!(skeleton.piece(letter), Some(Piece::Formula(it)) if it.is_quantifier(is_declared));
        let text = skeleton.text.replace(is_quantifier, "");
        let text = pattern!(r" ?\([ ,]*\)").replace_all(&text, "");
        let clauses = clauses(&text, style);
        let mut rest: String =
            clauses.iter().map(|it| unless_permitted(&text[it.clone()], skeleton, style)).collect();
        let mut said =
            Self { is_about_answer: style.says(Cue::AboutAnswer, &rest), ..Self::default() };
        for rule in style.phrases {
            for phrase in take(rule, &mut rest, skeleton, style) {
                // A match may begin or end among the blanks that stand for one wide letter.
                let Range { start, end } = phrase.place;
                see(
                    rule.name,
                    &text[text.floor_char_boundary(start)..text.floor_char_boundary(end)],
                );
                said.phrases.push(phrase);
            }
        }
        said.phrases.retain(|phrase| phrase.meaning != Meaning::Nothing);
        said.phrases.sort_by_key(|phrase| phrase.place.start);
        for (at, letter) in rest.char_indices() {
            if let Some(Piece::Formula(chain)) = skeleton.piece(letter) {
                said.formulas.push((at, chain.clone()));
            }
        }
        let is_value = |(name, below): &(&str, &[Expr])| {
            !below.is_empty() || !is_index_letter(name) || is_declared(name)
        };
        let is_subject = |letter| matches!(skeleton.piece(letter), Some(Piece::Term(it)) if it.names().iter().any(is_value));
        said.bind(&rest, &is_subject, skeleton, style);

        for Range { start, end } in clauses {
            let rest = &rest[start..end];
            let has_signs = rest.contains(['\\', '≤', '≥', '<', '>', '≠', '∈', '∑', '^', '×', '|']);
            let has_number = skeleton.terms(rest).any(|term| term.names().is_empty());
            let claims = said.phrases.iter().filter(|it| it.meaning != Meaning::Text);
            let formula = pattern!("¶").find(rest).map(|it| it.start());
            let claims = claims.map(|it| it.place.start).filter(|at| (start..end).contains(at));
            said.clauses.push(Clause {
                start,
                text: text[start..end].to_owned(),
                rest: rest.to_owned(),
                is_whole: is_empty(rest, style) && !has_signs && !has_number,
                has_signs,
                after_claim: claims.map(|at| at - start).chain(formula).min(),
            });
        }
        said
    }

    /// Gives each phrase its subjects, and the measure that goes with them.
    fn bind(
        &mut self,
        rest: &str,
        is_subject: &dyn Fn(char) -> bool,
        skeleton: &Skeleton,
        style: &Style,
    ) {
        let mut groups: Vec<Range<usize>> = Vec::new();
        for (at, letter) in rest.char_indices().filter(|&(_, letter)| is_subject(letter)) {
            let is_apart = |group: &Range<usize>| {
                let is_between = |it: &Phrase| {
                    !is_measure(it.meaning)
                        && it.meaning != Meaning::Text
                        && (group.end..at).contains(&it.place.start)
                };
                self.phrases.iter().any(is_between) || !style.joiner.is_match(&rest[group.end..at])
            };
            match groups.last_mut().filter(|group| !is_apart(group)) {
                Some(group) => group.end = at + letter.len_utf8(),
                None => groups.push(at..at + letter.len_utf8()),
            }
        }
        let measures: Vec<_> = self.phrases.extract_if(.., |it| is_measure(it.meaning)).collect();
        let is_clear = |from: usize, to: usize| from >= to || is_empty(&rest[from..to], style);
        for phrase in &mut self.phrases {
            let Range { start, end } = phrase.place;
            let within = groups.iter().find(|group| (start..end).contains(&group.start));
            let before = groups.iter().rfind(|group| group.end <= start);
            let before = before.filter(|group| is_clear(group.end, start));
            let after = groups.iter().find(|group| group.start >= end).filter(|group| {
                let gap = &rest[end..group.start];
                let opens_clause = before.is_some()
                    && (style.topic.is_match(&rest[group.end..])
                        || pattern!(r"[,;(¶]|\band\b|이고|이며").is_match(gap));
                let is_next_subject = gap.contains(',') && style.topic.is_match(&rest[group.end..])
                    || pattern!("^ *[며고],").is_match(gap);
                is_clear(end, group.start) && !opens_clause && !is_next_subject
            });
            let group = within.or(after).or(before);
            let terms = skeleton.terms(group.map_or("", |group| &rest[group.clone()]));
            phrase.subjects = terms.filter(|it| !it.names().is_empty()).cloned().collect();
            let governs = |measure: &&Phrase| {
                let between = measure.place.end.min(start)..start;
                let others =
                    groups.iter().any(|it| between.contains(&it.start) && Some(it) != group);
                // "The sum of their weights" is no bound on one weight, whatever the words between.
                measure.place.start < start
                    && (measure.meaning == Meaning::SumOf || !others)
                    && (group.is_none() || is_clear(between.start, start))
            };
            phrase.measure =
                measures.iter().rfind(governs).map_or(Meaning::Nothing, |it| it.meaning);
            let sums = measures.iter().filter(|it| it.meaning == Meaning::SumOf).count();
            if phrase.measure == Meaning::SumOf && sums == 1 {
                phrase.subjects = Vec::from_iter(Expr::total(phrase.subjects.drain(..)));
            }
        }
    }
}

/// The rules that read a sentence, each with the words that it used.
pub fn rules_used(sentence: &str, style: &Style) -> Vec<(&'static str, String)> {
    let text = plain(sentence);
    let skeleton = crate::sentence::skeleton(&text, &|_| false);
    let spelled = |letter| match skeleton.piece(letter) {
        Some(Piece::Term(term)) => term.to_string(),
        Some(Piece::Formula(chain)) => chain.to_string(),
        None => letter.to_string(),
    };
    let mut used = Vec::new();
    let mut see = |name, words: &str| used.push((name, words.chars().map(spelled).collect()));
    Said::new(&skeleton, style, &|name| !is_index_letter(name), &mut see);
    for rule in style.cues {
        if let Some(found) = rule.find(&skeleton.text).or_else(|| rule.find(&text)) {
            see(rule.name, &found[0]);
        }
    }
    used
}

fn clauses(text: &str, style: &Style) -> Vec<Range<usize>> {
    let ends = style.clause.captures_iter(text).filter_map(|it| it.name("end").or(it.name("end2")));
    let ends: Vec<_> = [0].into_iter().chain(ends.map(|it| it.end())).chain([text.len()]).collect();
    ends.windows(2).map(|ends| ends[0]..ends[1]).collect()
}

/// Of a clause that only says what may happen, just the formulas are left.
fn unless_permitted(clause: &str, skeleton: &Skeleton, style: &Style) -> String {
    if let Some(denial) = style.find(Cue::Denies, clause).and_then(|it| it.get(0)) {
        let rest = [&clause[..denial.start()], &" ".repeat(denial.len()), &clause[denial.end()..]];
        return unless_permitted(&rest.concat(), skeleton, style);
    }
    let is_small = |term: &Expr| term.constant().is_none_or(|it| it.unsigned_abs() <= 2);
    if !style.permits.is_match(clause)
        || style.confines.is_match(clause)
        || !skeleton.terms(clause).all(is_small)
    {
        return clause.to_owned();
    }
    // What stands in brackets after the full stop holds in any case.
    let stop = full_stop(clause);
    let kept = |(at, letter): (usize, char)| match skeleton.piece(letter) {
        Some(Piece::Formula(chain)) if chain.sides.len() > 2 || at > stop => letter.to_string(),
        _ => " ".repeat(letter.len_utf8()),
    };
    clause.char_indices().map(kept).collect()
}

/// Where the full stop stands that brackets follow, or else the end.
fn full_stop(text: &str) -> usize {
    pattern!(r"\. ?\(").find(text).map_or(text.len(), |it| it.start())
}

fn is_measure(meaning: Meaning) -> bool {
    matches!(
        meaning,
        Meaning::LengthOf | Meaning::AbsoluteOf | Meaning::SumOf | Meaning::SumOfLengths
    )
}

pub fn is_empty(words: &str, style: &Style) -> bool {
    !words.contains(char::is_alphabetic)
        || !style.filler.replace_all(words, "").contains(char::is_alphabetic)
}

/// The phrases that `rule` finds, which leave blanks behind so that places stay the same.
fn take(
    rule: &Rule<Meaning>,
    rest: &mut String,
    skeleton: &Skeleton,
    style: &Style,
) -> Vec<Phrase> {
    let (mut phrases, mut from) = (Vec::new(), 0);
    while let Some(found) = rule.pattern.captures_at(rest, from)
        && let Some(place) = found.get(0).map(|it| it.range()).filter(|it| !it.is_empty())
    {
        let kept = ["keep", "keep2"].iter().find_map(|name| found.name(name));
        let kept = kept.map_or(place.end..place.end, |kept| kept.range());
        let (before, after) = (place.start..kept.start, kept.end..place.end);
        let words = format!("{} {}", &rest[before.clone()], &rest[after.clone()]);
        from = if after.is_empty() && !before.is_empty() { kept.start } else { place.end };
        phrases.push(Phrase {
            meaning: rule.meaning,
            measure: Meaning::Nothing,
            subjects: Vec::new(),
            terms: skeleton.terms(&words).cloned().collect(),
            formulas: skeleton.formulas(&words).cloned().collect(),
            number: style.number(&words),
            place: place.start..from,
        });
        for blank in [before, after] {
            rest.replace_range(blank.clone(), &" ".repeat(blank.len()));
        }
    }
    phrases
}
