//! What the samples would hardly all keep by chance, even where no sentence is in doubt. A story
//! often implies it: that a die has six different faces, or that a set has no member twice.

use std::collections::BTreeSet;

use super::Claim;
use super::known::Known;
use super::line_habits::each_two_differ;
use super::sheet::{Sheet, Source};
use crate::layout::Shape;
use crate::pattern::has_any;
use crate::styles::Topic;

/// Anything likelier than this is taken for an accident.
pub const UNLIKELY: f64 = 0.02;

/// How likely it is that `count` values drawn from so many kinds all differ.
pub fn all_differ(count: usize, kinds: f64) -> f64 {
    (0..count).map(|taken| (1.0 - taken as f64 / kinds).max(0.0)).product()
}

pub fn span(values: impl Iterator<Item = i64>) -> f64 {
    let values = BTreeSet::from_iter(values);
    values
        .first()
        .zip(values.last())
        .map_or(1.0, |(least, most)| most.abs_diff(*least) as f64 + 1.0)
}

impl<'a> Sheet<'a> {
    pub fn keep_coincidences(&mut self) {
        let scope = self.scope;
        for line in scope.known.chunk_by(|a, b| a.row == b.row) {
            self.keep_faces_apart(line);
            self.keep_numbering(&line[0]);
            self.keep_signs(line);
            self.keep_start_before_end(line);
        }
        for known in scope.known.iter().filter(|it| !it.seen.is_empty()) {
            self.keep_set(known);
            self.keep_either_sign(known);
            self.keep_choice(known);
            self.keep_columns_rising(known);
            self.keep_rearrangement(known);
            self.keep_restated(known);
            self.keep_parents_first(known);
            self.keep_within_size(known);
        }
    }

    fn keep_faces_apart(&mut self, line: &[Known]) {
        let is_plain = |it: &Known| it.is_whole_number() && it.value.shape == Shape::One;
        let chance = all_differ(line.len(), span(line.iter().flat_map(Known::seen_numbers)));
        if line.len() > 3
            && line.iter().all(is_plain)
            && chance.powi(line[0].seen.len() as i32) < UNLIKELY
        {
            let apart = each_two_differ(&Vec::from_iter(line.iter().map(Known::name)));
            if self.allows(&apart) {
                self.write(apart, Source::Chance);
            }
        }
    }

    /// Lines that begin with their own number, or each with another.
    fn keep_numbering(&mut self, first: &Known) {
        let is_listed = self.scope.beside(first).len() > 1 || first.is_array();
        let rounds = first.seen_numbers::<i64>().max().unwrap_or(0);
        let is_edge = self.keeps(Topic::Edges, first);
        if first.rounds.is_some() && first.is_whole_number() && is_listed && rounds > 3 && !is_edge
        {
            let each = if first.is_array() { "[i][1]" } else { "[i]" };
            let is_a_table = first.is_array() && first.seen.len() > 3 * self.evidence.samples.len();
            let name = &first.value.name;
            let is_shuffled = !first.is_array()
                && self.scope.beside(first).len() > 2
                && all_differ(
                    first.seen.len() / self.evidence.samples.len(),
                    span(first.seen_numbers::<i64>()),
                ) < UNLIKELY;
            if is_a_table || first.seen.len() > 3 {
                let shuffled = is_shuffled.then(|| format!("distinct({name})"));
                self.guess(
                    Vec::from_iter([format!("{name}{each} = i")].into_iter().chain(shuffled)),
                    Source::Chance,
                );
            }
        }
    }

    /// A command whose value is only ever 1 or -1.
    fn keep_signs(&mut self, line: &[Known]) {
        let [kind, value] = line else { return };
        let is_a_command = kind.rounds.is_some() && kind.is_text() && value.is_whole_number();
        for word in BTreeSet::from_iter(kind.seen).into_iter().filter(|_| is_a_command).take(4) {
            let own = kind.seen.iter().zip(value.seen).filter(|it| it.0 == word);
            if BTreeSet::from_iter(own.map(|it| *it.1)) == ["-1", "1"].into() {
                let (tag, word) = (&kind.value.name, kind.cell((*word).into()));
                self.guess(
                    [format!("{tag} != {word} or {} in {{-1, 1}}", value.value.name)],
                    Source::Chance,
                );
            }
        }
    }

    fn keep_set(&mut self, known: &Known) {
        let is_alone = self.scope.beside(known).len() == 1 && known.dimensions() == 1;
        if is_alone && self.told(known, Topic::Set).is_some() && !self.keeps(Topic::Distinct, known)
        {
            self.guess([format!("distinct({})", known.value.name)], Source::Guess);
        }
    }

    /// Where some are told to be positive and some negative, none may be zero.
    fn keep_either_sign(&mut self, known: &Known) {
        if known.seen_numbers::<i64>().any(|it| it < -1)
            && self.is_said("양의 정수|양수로")
            && self.is_said("음의 정수|음수로")
        {
            self.guess([format!("{} != 0", known.value.name)], Source::Chance);
        }
    }

    fn keep_start_before_end(&mut self, line: &[Known]) {
        let called = |words: &str| {
            let is_it = |it: &&Known| {
                has_any(&it.noun.concat(), words) && has_any(&it.noun.concat(), "시간|시각")
            };
            line.iter().find(is_it).map(Known::name)
        };
        if let Some((start, end)) = called("시작").zip(called("끝|종료")).filter(|it| it.0 != it.1)
        {
            self.guess([format!("{start} <= {end}")], Source::Guess);
            self.guess([format!("{start} < {end}")], Source::Chance);
        }
    }

    /// M values up to N are M different ones, where M is told to be at most N.
    fn keep_choice(&mut self, list: &Known) {
        let Some(length) = list.extent() else { return };
        let is_chosen_from = |size: &&Known| {
            let fewer = format!("{length} <= {} ", size.name());
            let is_told = |(line, from): &(String, Source)| {
                !from.is_guess() && format!("{line} ").contains(&fewer)
            };
            self.is_within(list, size) && self.lines.iter().any(is_told)
        };
        let is_alone = list.dimensions() == 1 && self.scope.beside(list).len() == 1;
        if is_alone
            && !self.keeps(Topic::Distinct, list)
            && !self.plainly_waives(Topic::Distinct)
            && self.scope.sizes_for(list).iter().any(is_chosen_from)
        {
            self.add(Claim::text(format!("distinct({})", list.name())), Source::Chance);
        }
    }

    fn keep_columns_rising(&mut self, table: &Known) {
        if table.dimensions() == 2
            && table.is_whole_number()
            && table.seen.len() > 8
            && self.is_backed(table, Topic::Compared)
        {
            self.guess([format!("{0}[i][j] < {0}[i+1][j]", table.name())], Source::Chance);
        }
    }

    /// A second list that has the first one's values.
    fn keep_rearrangement(&mut self, known: &Known) {
        let is_twin = |it: &&Known| {
            it.row < known.row && it.value.shape == known.value.shape && it.rounds == known.rounds
        };
        let is_varied = BTreeSet::from_iter(known.seen).len() > 3;
        let twin = self.scope.known.iter().rfind(is_twin);
        let is_open = known.dimensions() == 1
            && is_varied
            && !self.has_line("adds(")
            && !self.has_line("permutation(");
        if let Some(twin) = twin.filter(|it| is_open && it.kind == known.kind) {
            let (first, second) = (&twin.value.name, &known.value.name);
            self.guess([format!("adds({first}); removes({second})")], Source::Chance);
        }
    }

    /// "The second matrix's sizes M and K", where M came before.
    fn keep_restated(&mut self, known: &Known) {
        let Some(sentence) = self.evidence.sentences.get(known.value.sentence) else { return };
        let is_same =
            |it: &&Known| it.is_count && it.seen == known.seen && it.is_in(&sentence.text);
        let earlier = self.scope.sizes_for(known).into_iter().find(is_same);
        let is_single = known.dimensions() == 0
            && !known.is_count
            && self.scope.beside(known).iter().any(|it| it.is_count);
        if let Some(earlier) = earlier.filter(|_| is_single) {
            self.guess([format!("{} = {}", known.value.name, earlier.value.name)], Source::Guess);
        }
    }

    fn keep_parents_first(&mut self, known: &Known) {
        let name = &known.value.name;
        if self.has_line(&format!("rooted({name},")) && self.is_open(known) {
            self.guess([format!("{name}[i] < i"), format!("{name}[1] < 1")], Source::Chance);
        }
    }

    /// A command's values, or a line's list of numbers, where a bound was meant for others too.
    fn keep_within_size(&mut self, known: &Known) {
        let is_of_a_form = self.scope.is_of_a_form(known);
        let lists_things = known.dimensions() == 2
            && self.scope.beside(known).len() > 1
            && self.told(known, Topic::Vertices).is_some();
        let name = &known.value.name;
        let is_unsure = !self.named.contains(name)
            && (known.dimensions() == 2 || !self.placed.contains(name))
            && (lists_things || !self.vague.contains(name))
            && known.is_whole_number();
        let is_other_list = |it: &Known| {
            it.row < known.row && it.is_array() && it.value.shape.length() != known.rounds
        };
        let is_of_a_query = is_of_a_form
            || (known.rounds.is_some()
                && self.scope.beside(known).len() > 1
                && self.scope.known.iter().any(is_other_list));
        if !is_unsure || !(lists_things || (is_of_a_query && !self.doubts_on(known).is_empty())) {
            return;
        }
        for size in self
            .scope
            .sizes_for(known)
            .into_iter()
            .filter(|it| lists_things || Some(&it.name()) != known.rounds)
        {
            self.guess([format!("{name} >= 1; {name} <= {}", size.value.name)], Source::Chance);
        }
        if lists_things {
            self.guess([format!("distinct({name}[i])")], Source::Chance);
            // What must be done first comes first.
            self.guess([format!("{name}[i][j] < i")], Source::Chance);
        }
    }
}
