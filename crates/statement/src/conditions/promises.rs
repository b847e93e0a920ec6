//! What a promise that was not understood most often comes to, where the samples agree.

use super::known::{Kind, Known};
use super::sheet::{Sheet, Source};
use crate::formats;
use crate::layout::{self, Item};
use crate::styles::Topic;

impl<'a> Sheet<'a> {
    pub fn keep_promises(&mut self) {
        let scope = self.scope;
        for known in scope.known.iter().filter(|it| it.dimensions() == 1 && !it.seen.is_empty()) {
            self.keep_enough(known);
            self.keep_like_its_neighbours(known);
        }
        for known in scope.known.iter().filter(|it| it.is_text() && !it.seen.is_empty()) {
            self.keep_numeral(known);
            self.keep_format(known);
        }
        self.keep_calendar();
    }

    /// "It can always be done": the values reach an amount, or one of them is within it.
    fn keep_enough(&mut self, known: &Known) {
        let is_amount = |it: &&Known| it.dimensions() == 0 && it.is_whole_number() && !it.is_count;
        let amounts: Vec<_> = self.scope.known.iter().filter(is_amount).collect();
        let ([amount], true) = (&amounts[..], self.is_backed(known, Topic::Feasible)) else {
            return;
        };
        // The amount is no count of vertices.
        if self.lines.iter().any(|(line, _)| known.is_in(line) && amount.is_in(line)) {
            return;
        }
        let (name, amount, line) = (known.name(), amount.name(), self.scope.beside(known));
        let habits = match line[..] {
            [_] if known.is_text() => vec![format!("max(len({name})) >= {amount}")],
            [_] => vec![
                format!("sum({name}) >= {amount}"),
                format!("min({name}) <= {amount}"),
                format!("max({name}) - min({name}) >= {amount}"),
            ],
            [first, second] if first.value == known.value => {
                vec![format!("sum({name} * {}) >= {amount}", second.name())]
            }
            _ => Vec::new(),
        };
        for habit in habits {
            self.guess([habit], Source::Chance);
        }
    }

    /// A sentence that says "all differ" without a name may be about this one too.
    fn keep_like_its_neighbours(&mut self, known: &Known) {
        let is_unnamed = |(line, from): &(String, Source)| {
            let other = line.strip_prefix("distinct(").and_then(|it| it.strip_suffix(')'));
            let other = other.and_then(|it| self.scope.get(it)).filter(|it| it.dimensions() == 1);
            other.zip(from.sentence()).is_some_and(|(other, sentence)| {
                let text = &self.evidence.sentences[sentence].text;
                let subject = text.split(['는', '은']).next().unwrap_or(text);
                let is_own = |noun: &String| subject.contains(noun) && !known.noun.contains(noun);
                let is_named = other.is_in(subject) || other.noun.iter().any(is_own);
                other.is_array() == known.is_array() && !is_named && !text.is_ascii()
            })
        };
        let is_a_place = known.noun.iter().any(|it| it == "위치" || it == "좌표")
            && self.scope.beside(known).iter().filter(|it| it.noun == known.noun).count() == 1
            && known.seen.len() >= 5;
        if !self.keeps(Topic::Distinct, known) && (is_a_place || self.lines.iter().any(is_unnamed))
        {
            self.guess([format!("distinct({})", known.value.name)], Source::Chance);
        }
    }

    /// A number that is read as text has no zero before it.
    fn keep_numeral(&mut self, known: &Known) {
        let told = self.evidence.sentences.get(known.value.sentence);
        let stated = self.letters.get(&known.value.name).is_some_and(|it| it.0.contains(&'0'));
        let is_numeral = (told.is_some_and(|it| it.text.contains("진수")) || self.is_said("진법"))
            && (stated || known.seen.concat().contains(|it: char| it.is_ascii_digit()));
        if is_numeral && known.dimensions() < 2 {
            let each = format!("{}{}", known.name(), "[i]".repeat(known.dimensions()));
            self.guess([format!("len({each}) = 1 or {each}[1] != \"0\"")], Source::Chance);
        }
    }

    /// A kind of text that a sentence names takes the place of the letters that were found for it.
    fn keep_format(&mut self, known: &Known) {
        let name = &known.value.name;
        let sentences = self.doubts_on(known).into_iter().chain([known.value.sentence]);
        let mut formats = sentences
            .filter_map(|it| self.evidence.sentences.get(it))
            .flat_map(|it| formats::conditions(&it.text, name, known.seen));
        if let Some(format) = formats.find(|it| self.allows(it)) {
            let own = [format!("{name} matches "), format!("balanced({name})")];
            self.lines.retain(|(line, _)| !own.iter().any(|it| line.starts_with(it)));
            self.write(format, Source::Guess);
        }
    }

    /// The padded parts of `2024-03` or `07/31`.
    fn keep_calendar(&mut self) {
        let rows = layout::rows(&self.scope.layout.nodes);
        let joined = rows.iter().flat_map(|row| row.items).filter_map(|item| match item {
            Item::Joined(values, '-' | '/') => Some(values),
            _ => None,
        });
        for values in joined {
            let parts = values.iter().filter_map(|it| self.scope.get(&it.name));
            let padded = parts.filter(|it| it.kind == Kind::Number { width: 2, places: 0 });
            for known in padded.collect::<Vec<_>>() {
                let name = &known.value.name;
                self.guess([12, 28].map(|most| format!("01 <= {name} <= {most}")), Source::Guess);
            }
        }
    }
}
