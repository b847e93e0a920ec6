//! The range of a value that no sentence bounds. A failure outside the samples' range is in doubt
//! whatever is guessed, so a guess may be as wide as the statement makes likely.

use super::hearing::Heard;
use super::known::Known;
use super::sheet::{Sheet, Side, Source};
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::pattern;
use crate::styles::{Cue, Meaning, Topic};

impl Sheet<'_> {
    /// Notes the ranges that the story gives to things without a name of the input's.
    pub fn hear_story_ranges(&mut self, heard: &[Heard]) {
        let is_telling = |it: &&Heard| {
            it.sentence.section == Section::Story
                && !it.said.is_about_answer
                && !self.evidence.style.says(Cue::Example, it.text)
                && !pattern!("§ ?번|출력|[Pp]rint|[Oo]utput").is_match(it.text)
        };
        let mut ranges = Vec::new();
        for Heard { said, .. } in heard.iter().filter(is_telling) {
            let phrases = said
                .phrases
                .iter()
                .filter(|it| it.subjects.is_empty() && it.measure == Meaning::Nothing);
            let terms = |relation| {
                let found =
                    phrases.clone().filter(move |it| it.meaning == Meaning::Compared(relation));
                found.map(|it| &it.terms[..])
            };
            let apart = terms("≥").zip(terms("≤")).map(|(least, most)| [least, most].concat());
            let formulas = said.formulas.iter().filter_map(|it| self.scope.strange_range(&it.1));
            let formulas = formulas.map(|ends| ends.map(Expr::clone).to_vec());
            let all = terms("≥≤").map(<[_]>::to_vec).chain(apart).chain(formulas);
            let constants = all.filter_map(|ends| {
                let [least, most] = &ends[..] else { return None };
                Some([least.constant()?, most.constant()?])
            });
            ranges.extend(constants);
        }
        self.story_ranges = ranges;
    }

    /// The narrowest of the story's ranges that the samples keep to.
    fn story_range(&self, known: &Known) -> Option<[i64; 2]> {
        (known.is_plain_number() && !known.is_count).then_some(())?;
        let [low, high] = seen_ends(known)?;
        let fitting = self.story_ranges.iter().filter(|it| it[0] <= low && high <= it[1]);
        fitting.min_by_key(|[least, most]| most.abs_diff(*least)).copied()
    }

    /// Nameless numbers side by side, of about one size, are most likely of one kind.
    fn range_of_line(&self, known: &Known) -> Option<[i64; 2]> {
        let is_like = |it: &&Known| {
            let (ours, theirs) = (known.value, it.value);
            (&ours.base, &ours.shape, &known.noun) == (&theirs.base, &theirs.shape, &it.noun)
                && it.is_plain_number()
                && !it.is_count
                && !self.named.contains(&theirs.name)
        };
        (is_like(&known) && !self.has(known, Side::Most)).then_some(())?;
        let line = self.scope.beside(known).into_iter().filter(is_like);
        let ranges: Vec<_> = line.map(seen_ends).collect::<Option<_>>()?;
        let [lows, highs] = [0, 1].map(|end| ranges.iter().map(move |it| it[end]));
        let (least_high, most) = (highs.clone().min()?, highs.max()?);
        (lows.clone().max()? <= least_high && most / 2 <= least_high).then_some([lows.min()?, most])
    }

    fn likely_range(&self, known: &Known) -> (Expr, Expr) {
        let (mut least, mut most) = known.guessed_range();
        if let Some([low, high]) = self.range_of_line(known) {
            least = least.constant().map_or(least, |it| Expr::number(it.min(low)));
            most = most.constant().map_or(most, |it| Expr::number(it.max(high)));
        }
        let may_be_negative = !known.is_count && !known.is_text() && least.constant() >= Some(0);
        if may_be_negative && !self.has(known, Side::Least) && self.waives(Topic::NonNegative) {
            least = most.negated();
        }
        (least, most)
    }

    /// Guesses the bounds that `known` lacks. Tells whether the upper one is among them.
    pub fn guess_range(&mut self, known: &Known) -> bool {
        let [has_least, has_most] = [Side::Least, Side::Most].map(|it| self.has(known, it));
        if let Some(ends) = self.story_range(known).filter(|_| !has_most) {
            let [least, most] = ends.map(|it| Some(Expr::number(it)));
            self.note(&known.within(least.filter(|_| !has_least), most), Source::Guess);
            return true;
        }
        // A text has at least one letter without being told.
        if has_most && (has_least || known.is_text()) {
            return false;
        }
        let (likely, most) = self.likely_range(known);
        let is_above_one = known.is_plain_number() && likely.constant() > Some(1);
        // A statement that gives the upper bound would give any lower one but the natural.
        let starts_at_one = is_above_one && (has_most || known.is_count);
        let least = if starts_at_one { Expr::number(1) } else { likely.clone() };
        let range = known.within((!has_least).then_some(least), (!has_most).then_some(most));
        self.note(&range, Source::Guess);
        let floor = match likely.constant().filter(|_| is_above_one && !has_most) {
            Some(low) if known.is_count && !has_least && !self.scope.counts_tests(known) => low,
            // Years and heights are "positive" too.
            Some(low @ 10..) if has_least && known.seen.len() >= 3 => 10_i64.pow(low.ilog10()),
            _ => return !has_most,
        };
        self.write(format!("{floor} <= {}", known.name()), Source::Chance);
        true
    }

    /// The line that guesses the greatest value of `known`.
    pub fn guessed_ceiling(&self, known: &Known) -> Option<usize> {
        let end = format!("{} <= {}", known.name(), self.ceilings.get(&known.value.name)?);
        let is_it = |line: &str| line == end || line.ends_with(&format!(" {end}"));
        self.lines.iter().position(|(line, source)| *source == Source::Guess && is_it(line))
    }

    /// Lets a guessed range grow with the stated size that the habits tie it to. The samples' range
    /// would leave no large input.
    pub fn lift_ceiling(&mut self, known: &Known) -> Option<()> {
        let at =
            self.guessed_ceiling(known).filter(|_| known.is_plain_number() && !known.is_count)?;
        let needed = self.size_above(known).max(self.room_to_differ(known))?;
        let ceiling = self.ceilings.get_mut(&known.value.name).filter(|it| **it < needed)?;
        *ceiling = needed;
        let (start, _) = self.lines[at].0.rsplit_once(' ')?;
        self.lines[at].0 = format!("{start} {needed}");
        Some(())
    }

    fn stated_ceiling(&self, size: &Known) -> Option<i64> {
        self.ceilings
            .get(&size.value.name)
            .copied()
            .filter(|_| self.guessed_ceiling(size).is_none())
    }

    /// The greatest value of a size that `known` is taken to stay within.
    fn size_above(&self, known: &Known) -> Option<i64> {
        let is_above = |size: &&Known| {
            let lines = ["<", "<="].map(|it| format!("{} {it} {}", known.name(), size.name()));
            self.lines.iter().any(|it| it.1 == Source::Guess && lines.contains(&it.0))
        };
        (self.may_be_places(known) && self.story_range(known).is_none()).then_some(())?;
        self.scope.known.iter().filter(is_above).filter_map(|it| self.stated_ceiling(it)).min()
    }

    /// Values that differ need as wide a range as their list may be long.
    fn room_to_differ(&self, list: &Known) -> Option<i64> {
        let differ = list.ways_to_differ().iter().any(|it| self.has_line(it));
        (differ && list.dimensions() == 1).then_some(())?;
        let count = self.scope.get(list.extent()?.bare_name()?)?;
        self.stated_ceiling(count)?.checked_add(list.seen_numbers::<i64>().min()?.max(0) - 1)
    }
}

fn seen_ends(known: &Known) -> Option<[i64; 2]> {
    let (least, most) = known.seen_range()?;
    Some([least.constant()?, most.constant()?])
}
