//! Phrases whose subject is a noun and not a name, such as "each weight is at most 100".

use super::Claim;
use super::hearing::Heard;
use super::known::Known;
use super::nouns::called;
use super::phrases::{Clause, Phrase};
use super::scope::Scope;
use super::sheet::{Sheet, Side, Source};
use crate::layout::{Node, Rounds, Shape};
use crate::math::Expr;
use crate::pattern::{has_any, pattern};
use crate::styles::{Cue, Meaning, Topic};

/// The values of the last line told of, at or before a sentence.
pub fn nearest<'a, 'b>(scope: &'b Scope<'a>, index: usize) -> Vec<&'b Known<'a>> {
    let last = scope.known.iter().map(|known| known.value.sentence).filter(|&it| it <= index).max();
    scope.known.iter().filter(|known| Some(known.value.sentence) == last).collect()
}

fn is_point(values: &[&Known]) -> bool {
    values.iter().map(|it| it.value.base.to_lowercase()).eq(["x", "y", "z"])
}

impl<'a> Sheet<'a> {
    /// Adds what the sentence says of values that it calls by a noun, or calls positive.
    ///
    /// A noun may stand for more values than it was found to. So once all is heard `by_noun`, the
    /// bounds go to the values that still have none.
    pub fn hear_unnamed(&mut self, heard: &Heard, by_noun: bool) {
        let (scope, style) = (self.scope, self.evidence.style);
        let is_listed = |term: &Expr| {
            scope.only(term).and_then(|it| scope.of(&it)).is_some_and(|it| it.dimensions() > 0)
        };
        let has_words = scope
            .known
            .iter()
            .any(|it| it.is_text() && it.dimensions() > 0 && it.seen.iter().any(|it| it.len() > 1));
        // Both ends of a range are about the same values.
        let mut targets: Vec<(&Phrase, Vec<&Known>)> = Vec::new();
        for phrase in heard.said.phrases.iter().filter(|it| !it.stands_alone()) {
            let is_bound = matches!(
                phrase.meaning,
                Meaning::Compared(_) | Meaning::Long(_) | Meaning::From(_) | Meaning::Letters(_)
            );
            match (phrase.meaning, &phrase.subjects[..]) {
                _ if !by_noun
                    && (!is_bound
                        || called(heard, phrase, &Vec::from_iter(&scope.known)).is_empty()) => {}
                _ if self.is_explained(heard, phrase) || self.is_last_line(phrase) => {}
                (Meaning::From(_), [_, ..]) => {
                    let named = scope.each(&phrase.subjects).unwrap_or_default();
                    let named = named.iter().filter_map(|it| scope.of(it));
                    targets.push((phrase, named.filter(|it| !self.has(it, Side::Least)).collect()));
                }
                (Meaning::Graph(_) | Meaning::Text, _) | (_, [_, ..]) => {}
                _ if !phrase.formulas.is_empty() => {}
                _ if self.lists_names(heard, phrase) => {}
                // It is the letters that differ, and not the words of a list.
                (Meaning::Distinct, _)
                    if has_words && style.says(Cue::Hints(Topic::Letters), heard.text) =>
                {
                    self.doubt_unless(false, heard)
                }
                (Meaning::Compared(_), _)
                    if phrase.measure == Meaning::SumOf && heard.is_layout =>
                {
                    self.hear_line_total(heard, phrase)
                }
                // "The sum from x to y" tells what a query asks, and bounds nothing.
                (Meaning::Compared("≥≤"), _) if phrase.terms.iter().all(is_listed) => {
                    let ends = Vec::from_iter(phrase.terms.iter().filter_map(|it| scope.only(it)));
                    let is_ordered = |(line, from): &(String, Source)| {
                        let has = |sign| line.contains(&format!("{} {sign} {}", ends[0], ends[1]));
                        !from.is_guess() && (has("<") || has("<="))
                    };
                    self.doubt_unless(ends.len() == 2 && self.lines.iter().any(is_ordered), heard)
                }
                _ if heard.said.is_about_answer => self.doubt_unless(heard.is_layout, heard),
                _ => targets.push((phrase, self.meant(heard, phrase, by_noun))),
            }
        }
        targets.retain(|(phrase, values)| !heard.is_gloss(phrase, values));
        targets.sort_by_key(|(phrase, _)| matches!(phrase.meaning, Meaning::From(_)));
        for (phrase, mut values) in targets {
            if phrase.meaning == Meaning::Distinct && self.hear_two_that_differ(heard) {
                continue;
            }
            let is_sign = matches!(phrase.meaning, Meaning::From(_));
            let is_minor = matches!(phrase.meaning, Meaning::Letters(_) | Meaning::Long("="));
            // "The towns are numbered from 1 to N" is about the ends of the roads.
            let is_numbering = phrase.meaning == Meaning::Compared("≥≤")
                && matches!(&phrase.terms[..], [first, last] if first.constant().is_some() && !last.names().is_empty())
                && style.says(Cue::Hints(Topic::Vertices), heard.text);
            let is_among = |end: &&Known| values.iter().any(|it| it.value == end.value);
            let ends = scope.edges(false).filter(|ends| is_numbering && ends.iter().all(is_among));
            let is_called = !called(heard, phrase, &values).is_empty() || ends.is_some();
            values = ends.map_or(values, Vec::from);
            let is_rival = |it: &Known| {
                it.dimensions() > 0
                    && it.value.sentence <= heard.index
                    && values.iter().all(|value| value.row != it.row)
            };
            let is_sure = if is_called && (phrase.meaning != Meaning::Distinct || values.len() == 1)
            {
                true
            } else if phrase.meaning == Meaning::Distinct {
                // Of a few values and no list, it can only say that they all differ.
                let is_everything = values.len() == scope.known.len()
                    && values.len() <= 3
                    && values.iter().all(|it| it.dimensions() == 0);
                let is_cell = |it: &&Known| {
                    it.rounds.is_none() || "xyrcuv".contains(&it.value.base.to_lowercase())
                };
                (values.len() < 2
                    || is_everything
                    || (values.len() == 2 && values.iter().all(is_cell))
                    || is_point(&values))
                    && (heard.is_layout || is_called || !scope.known.iter().any(is_rival))
            } else {
                // "Each" reaches over one line of several values, and only "all" over more.
                let is_apart = |it: &&Known| it.row != values[0].row && scope.beside(it).len() > 1;
                let overreaches = values.iter().any(is_apart)
                    && heard.text.starts_with("각 ")
                    && !has_any(heard.text, "모두|모든| 수는|정수는|값은|문자열|단어|줄");
                values.len() == 1
                    || phrase.meaning == Meaning::Places
                    || is_sign
                    || is_minor
                    || heard.is_of_all_texts()
                    || (style.every.is_match(&heard.sentence.text) && !overreaches)
            };
            // Another sentence lets something repeat, and that may well be these.
            if phrase.meaning == Meaning::Distinct
                && !is_sure
                && self.plainly_waives(Topic::Distinct)
            {
                values.clear();
            }
            let is_told = !phrase.subjects.is_empty()
                || (heard.is_binding && !self.has_a_derived_subject(heard, phrase));
            values.retain(|it| !is_sign || !self.has(it, Side::Least));
            let names: Vec<_> = values.iter().map(|it| it.name()).collect();
            let subjects = match (phrase.meaning, &values[..]) {
                (Meaning::Distinct, _) if is_point(&values) => vec![vec![Expr::Tuple(names)]],
                (Meaning::Distinct, [a, _, ..]) if a.rounds.is_some() && !a.is_array() => {
                    vec![vec![Expr::Tuple(names[..2].into())]]
                }
                (Meaning::Distinct | Meaning::SameLength, [_, ..]) => vec![names],
                _ => names.into_iter().map(|name| vec![name]).collect(),
            };
            let (source, mut is_used) = (Source::of(heard.index, is_sure && is_told), false);
            for subjects in subjects {
                is_used |= self.add_all(scope.phrase(phrase, &subjects), source);
            }
            let is_numbering = (is_numbering && values.is_empty())
                || (phrase.meaning == Meaning::Compared("≥≤")
                    && style.explains.is_match(heard.text));
            let is_optional =
                is_sign || !by_noun || ((is_minor || is_numbering) && !heard.is_strict());
            // "She moves at most W (1 ≤ W ≤ 9) times" is how the story brings in W.
            let is_introduced =
                heard.is_aside && phrase.terms.iter().any(|it| it.named().is_some());
            let is_missed = heard.is_binding && !(is_used || is_optional || is_introduced);
            self.unread.extend(is_missed.then_some(heard.index));
            if is_missed || (is_used && source.is_guess()) {
                self.loose.insert((heard.index, phrase.place.start));
            }
        }
    }

    /// A range on a name that no line has is that of the one number that has no name and no bound.
    pub fn hear_strange_names(&mut self, heard: &[Heard]) {
        let lacks_a_name =
            |it: &&Known| it.value.base.is_empty() && !it.is_text() && !self.has(it, Side::Most);
        let [value] = Vec::from_iter(self.scope.known.iter().filter(lacks_a_name))[..] else {
            return;
        };
        let formulas = heard.iter().filter(|it| it.sentence.is_about_input());
        let formulas =
            formulas.flat_map(|heard| heard.said.formulas.iter().map(|it| (heard.index, &it.1)));
        let strange = formulas.filter_map(|(index, chain)| {
            Some((index, self.scope.strange_range(chain)?.map(|it| self.scope.only(it))))
        });
        if let [(index, [least @ Some(_), most @ Some(_)])] = &Vec::from_iter(strange)[..] {
            self.add(
                Claim::Chain(value.within(least.clone(), most.clone())),
                Source::Likely(*index),
            );
        }
    }

    /// "Two different towns" differ from each other, and may come again on another line.
    fn hear_two_that_differ(&mut self, heard: &Heard) -> bool {
        let is_of_two = pattern!(
            r"서로 다른 (두 (개의 )?(정수|자연수|정점|노드)[ 가이]|두 [가-힣]+의 번호|[가-힣 ]+의 번호 두 ?개)|(two|pair of) (different|distinct) (numbers|integers|vertices|nodes)\b"
        );
        let line = nearest(self.scope, heard.index);
        let mut pairs = line.chunk_by(|a, b| a.row == b.row).filter(|it| it.len() == 2);
        let Some([a, b]) = pairs.next().filter(|_| pairs.next().is_none()) else { return false };
        heard.is_layout
            && is_of_two.is_match(heard.text)
            && [a, b].iter().all(|it| !it.is_array() && !it.is_count)
            && self.add(
                Claim::text(format!("{} != {}", a.name(), b.name())),
                Source::Sentence(heard.index),
            )
    }

    /// "Four numbers whose sum is at most N."
    fn hear_line_total(&mut self, heard: &Heard, phrase: &Phrase) {
        let line = nearest(self.scope, heard.index);
        let total = Expr::total(line.iter().map(|it| it.name()))
            .filter(|_| line.iter().all(|it| it.is_whole_number()));
        let claims = total.and_then(|it| self.scope.phrase(phrase, &[it]));
        let is_added = self.add_all(claims, Source::Likely(heard.index));
        self.doubt_unless(is_added, heard);
        self.lost.insert(heard.index);
    }

    /// "Each test is made of n and m" offers no choice.
    pub fn lists_names(&self, heard: &Heard, phrase: &Phrase) -> bool {
        let is_idle = |it: &Clause| self.evidence.style.says(Cue::Idle, &it.text);
        phrase.meaning == Meaning::OneOf
            && heard.said.clause_of(phrase).is_some_and(is_idle)
            && phrase.terms.iter().all(|it| self.scope.is_a_name(it))
    }

    /// Whether the phrase quotes the line that ends the input, which is no value's.
    fn is_last_line(&self, phrase: &Phrase) -> bool {
        let Some(Node::Repeat(Rounds::Until(last), _)) = self.scope.layout.nodes.last() else {
            return false;
        };
        matches!(phrase.meaning, Meaning::Letters("") | Meaning::Occurs(_))
            && phrase.terms.iter().all(|it| it.word() == *last)
    }

    /// The values that a phrase without a name is about: the nearest that it suits, and that lack
    /// what it gives.
    fn meant(&self, heard: &Heard, phrase: &Phrase, by_noun: bool) -> Vec<&'a Known<'a>> {
        use Meaning::*;
        let scope = self.scope;
        // "From 1 to 9" is about what lacks the 9, though "positive" has given it the 1.
        let has_most =
            heard.said.phrases.iter().any(|it| matches!(it.meaning, Compared("≤" | "<")));
        let side = match phrase.meaning {
            Compared("≥" | ">")
                if has_most
                    && scope.known.iter().all(|it| it.is_text() || self.has(it, Side::Least)) =>
            {
                Side::Most
            }
            Compared("≥" | ">") | Long("≥") | From(_) => Side::Least,
            _ => Side::Most,
        };
        let has_many = scope.known.iter().any(|it| it.dimensions() > 0);
        let has_text = scope.known.iter().any(Known::is_text);
        let is_of_tests = |count: &Known| {
            heard.index <= count.value.sentence + 1
                || self.evidence.style.tests.is_match(heard.text)
        };
        let suits = |known: &&Known| match (phrase.meaning, phrase.measure) {
            (_, SumOf) => false,
            _ if scope.counts_tests(known) && !is_of_tests(known) => false,
            _ if !by_noun && known.dimensions() == 0 && !known.is_text() && has_many => false,
            (Letters(_), _) if !by_noun && self.has(known, Side::Letters) => false,
            (_, SumOfLengths) | (SameLength | Occurs(_) | Letters(_), _) => known.is_text(),
            (Long(_), _) => known.is_text() && !self.has(known, side),
            (Compared(_), LengthOf) if has_text => known.is_text() && !self.has(known, side),
            (Compared("≥≤"), _) if matches!(known.value.shape, Shape::Letters(_)) => {
                !self.has(known, Side::Letters)
            }
            (Compared(_) | From(_) | Within, _) => !known.is_text() && !self.has(known, side),
            (Places, _) => !known.is_text() && !known.is_whole_number(),
            (Digits(_), _) => !self.has(known, side),
            (OneOf, _) => known.is_text() || !self.has(known, side),
            (Permutation | Increasing(_), _) => known.dimensions() > 0,
            (Holds("balanced(_)"), _) => known.is_text(),
            (Holds(_) | Power, _) => !known.is_text(),
            _ => true,
        };
        let is_story = !heard.sentence.is_about_input();
        let near: Vec<_> = nearest(scope, heard.index).into_iter().filter(suits).collect();
        let mut all: Vec<_> = scope.known.iter().filter(suits).collect();
        let earlier: Vec<_> =
            all.iter().copied().filter(|it| it.value.sentence <= heard.index).collect();
        let mut called = called(heard, phrase, &earlier);
        called.retain(|it| phrase.meaning != Distinct || it.dimensions() > 0);
        // "No word comes twice in the set S."
        let holder =
            pattern!("§에 (같은|중복)").find(heard.text).filter(|_| phrase.meaning == Distinct);
        let holder =
            holder.and_then(|it| scope.only(heard.sentence.skeleton.terms(it.as_str()).next()?));
        if let Some(list) = holder.and_then(|it| scope.of(&it)).filter(|it| it.dimensions() > 0) {
            return vec![list];
        }
        if by_noun && !is_story && !called.is_empty() {
            return called;
        }
        let is_the_count =
            |it: &&Known| it.is_count && it.dimensions() == 0 && (!by_noun || suits(it));
        // "There are at most 100 dice" says nothing of their faces.
        let is_counting = heard
            .said
            .clause_of(phrase)
            .is_some_and(|it| pattern!("의 개수는 (최대 )?§ ?개").is_match(&it.text));
        if let Some(count) = scope.known.iter().find(is_the_count).filter(|_| is_counting) {
            return Vec::from_iter(Some(count).filter(suits));
        }
        // "(0 ≤ 개수 ≤ 100)", on a line that counts its own list.
        let words = heard.said.text();
        let counts = Vec::from_iter(near.iter().copied().filter(|it| it.is_count));
        if counts.len() == 1
            && words.get(phrase.place.clone()).is_some_and(|it| it.contains("≤ 개수"))
        {
            return counts;
        }
        let is_bound = matches!(
            phrase.meaning,
            Compared(_) | Long(_) | Digits(_) | From(_) | Letters(_) | OneOf
        );
        let last = near.iter().rfind(|it| it.dimensions() > 0 && !it.is_count).map(|it| it.row);
        // "Positive" may have said it already.
        let is_one = phrase.meaning == Compared("≥") && phrase.terms == [Expr::number(1)];
        if all.is_empty() && is_one && !is_story {
            return nearest(scope, heard.index)
                .into_iter()
                .filter(|it| !it.is_text() && !it.is_count)
                .collect();
        }
        match phrase.meaning {
            Letters(ranges) if is_story => {
                all.retain(|it| !ranges.is_empty() && !self.has(it, Side::Letters));
                all
            }
            _ if is_story && !heard.is_binding => Vec::new(),
            // A sentence of its own may be about any earlier line.
            _ if is_bound && (!heard.is_layout || heard.is_of_all_texts()) => {
                all.retain(|it| it.value.sentence <= heard.index);
                if near.is_empty() || all.iter().all(|it| !it.is_count) { all } else { near }
            }
            Increasing(_) => Vec::from_iter(
                near.iter()
                    .copied()
                    .filter(|it| it.is_array())
                    .chain(near.first().copied().filter(|it| !it.is_array())),
            ),
            Distinct if last.is_some() => {
                near.into_iter().filter(|it| Some(it.row) == last && !it.is_count).collect()
            }
            _ => near,
        }
    }
}
