//! Properties that few values have, such as being prime. Where the statement leaves something
//! open, the samples' values seldom all have one by chance.

use std::collections::BTreeSet;

use super::coincidences::{UNLIKELY, span};
use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::layout::Shape;
use crate::math::{Chain, Expr, listed};
use crate::pattern::has_any;
use crate::styles::Topic;

impl Sheet<'_> {
    pub fn keep_oddities(&mut self) {
        let scope = self.scope;
        for known in scope.known.iter().filter(|it| !it.seen.is_empty() && !it.is_count) {
            self.keep_primes(known);
            self.keep_palindromes(known);
            self.keep_first_and_last(known);
            self.keep_named_words(known);
            self.keep_mark(known);
            self.keep_below_place(known);
            self.keep_member(known);
            self.keep_one_length(known);
        }
        for line in scope.known.chunk_by(|a, b| a.row == b.row) {
            if line.iter().all(|it| it.value.shape == Shape::One && !it.is_count) {
                self.keep_multiples(line);
                self.keep_triangle(line);
                self.keep_ranking(line);
                self.keep_intervals(line);
                self.keep_same_length(line);
            }
        }
        self.keep_days_of_month();
    }

    fn keep_if_unlikely(&mut self, known: &Known, condition: String, chance: f64) {
        if self.is_open(known) && chance < UNLIKELY {
            self.guess([condition], Source::Chance);
        }
    }

    fn keep_primes(&mut self, known: &Known) {
        let values = BTreeSet::from_iter(known.seen_numbers::<f64>().map(|it| it as u64));
        let chance: f64 = values.iter().map(|&it| (it as f64).max(3.0).ln().recip()).product();
        let is_named = known.value.base.eq_ignore_ascii_case("p") && self.is_said("소수|prime");
        let chance = if is_named { 0.0 } else { chance };
        if known.is_whole_number() && !self.has_line(&format!("prime({})", known.name())) {
            self.keep_if_unlikely(known, format!("prime({})", known.name()), chance);
        }
    }

    /// The one -1 of a list or a table, and where it stands, if a doubt speaks of that number.
    fn keep_mark(&mut self, known: &Known) {
        let (name, Some(length)) = (known.name(), known.value.shape.length()) else { return };
        let is_alone = known.seen_numbers::<f64>().all(|it| it >= -1.0)
            && known.seen_numbers::<f64>().any(|it| it > 1.0);
        let tells = |it: usize| {
            let skeleton = &self.evidence.sentences[it].skeleton;
            let terms = skeleton.terms(&skeleton.text);
            let items =
                skeleton.formulas(&skeleton.text).filter(|it| it.has("=")).flat_map(Chain::items);
            terms
                .chain(items)
                .any(|it| it.constant() == Some(-1) || *it == Expr::Literal("-1".into()))
        };
        if is_alone && self.doubts_on(known).into_iter().any(tells) {
            let once = format!("count({name}, -1) = 1");
            let place = match known.rounds {
                Some(height) => format!("{name}[{height}][{length}] = -1"),
                None => format!("{name}[1] != -1; {name}[{length}] != -1"),
            };
            // As one guess, so that the search looks beyond both at once.
            self.guess([format!("{once}; {place}"), once], Source::Chance);
        }
    }

    /// A rank among those so far, or the number of an earlier line.
    fn keep_below_place(&mut self, known: &Known) {
        let name = &known.value.name;
        // A lazy sample, such as 1 2 3 4, keeps to that too.
        let is_telling = known.seen_numbers::<f64>().any(|it| it > 2.0)
            && !known.seen_numbers::<f64>().is_sorted()
            && !self.keeps(Topic::Order, known);
        if known.dimensions() == 1 && self.vague.contains(name) && is_telling {
            self.guess(["<", "<="].map(|it| format!("{name}[i] {it} i")), Source::Chance);
        }
    }

    /// A value that is one of an earlier list's, though most of that list's range is not.
    fn keep_member(&mut self, known: &Known) {
        if !known.is_whole_number() || !self.is_open(known) {
            return;
        }
        let is_list =
            |it: &&Known| it.row < known.row && it.dimensions() == 1 && it.is_whole_number();
        let draws = BTreeSet::from_iter(known.seen).len() as i32;
        for list in self.scope.known.iter().filter(is_list) {
            let values = BTreeSet::from_iter(list.seen_numbers::<f64>().map(|it| it as i64));
            let share = values.len() as f64 / span(values.into_iter());
            if share.powi(draws) < 0.2 {
                self.guess([format!("{} in {}", known.name(), list.name())], Source::Chance);
            }
        }
    }

    fn keep_multiples(&mut self, line: &[Known]) {
        let [a, b] = line else { return };
        for (whole, part) in [(a, b), (b, a)] {
            if whole.is_whole_number() && part.is_whole_number() && whole.seen != part.seen {
                let condition = format!("{} % {} = 0", whole.name(), part.name());
                if self.is_backed(part, Topic::Divisor) {
                    self.guess([condition], Source::Guess);
                } else {
                    // Round numbers divide one another often enough.
                    let divisors = part.seen_numbers::<f64>().filter(|it| it % 5.0 != 0.0);
                    let chance = divisors.map(|it| it.abs().recip()).product();
                    self.keep_if_unlikely(part, condition, chance);
                }
            }
        }
    }

    fn keep_triangle(&mut self, line: &[Known]) {
        if let [a, b, c] = line
            && line.iter().all(Known::is_whole_number)
            && self.is_said("세 변|변의 길이|sides of")
            && self.is_said("삼각형|triangle")
        {
            let [a, b, c] = [a, b, c].map(Known::name);
            self.guess(
                [format!("{a} < {b} + {c}; {b} < {a} + {c}; {c} < {a} + {b}")],
                Source::Chance,
            );
        }
    }

    /// A start and an end, after what else the line says.
    fn keep_intervals(&mut self, line: &[Known]) {
        let [_, .., start, end] = line else { return };
        let ceiling = |it: &Known| self.ceilings.get(&it.value.name).copied();
        if start.is_whole_number() && ceiling(start).is_some() && ceiling(start) == ceiling(end) {
            let chance = 0.5_f64.powi(start.seen.len() as i32 + 1);
            self.keep_if_unlikely(end, format!("{} < {}", start.name(), end.name()), chance);
        }
    }

    /// Each line has 1, 2 and 3 in some order.
    fn keep_ranking(&mut self, line: &[Known]) {
        let names = Vec::from_iter(line.iter().map(Known::name));
        if names.len() > 2 && line[0].seen.len() > 2 && line.iter().all(Known::is_whole_number) {
            let differ = super::line_habits::each_two_differ(&names);
            self.guess(
                [format!("{differ}; {} <= {}", listed(&names), names.len())],
                Source::Chance,
            );
        }
    }

    fn keep_same_length(&mut self, line: &[Known]) {
        let [a, b] = line else { return };
        let lengths = BTreeSet::from_iter(a.seen.iter().map(|it| it.len()));
        if a.is_text() && b.is_text() && lengths.len() + a.seen.len() / 4 > 2 {
            self.guess([format!("len({}) = len({})", a.name(), b.name())], Source::Chance);
        }
    }

    /// The words of each test are as long as one another, though not those of different tests.
    fn keep_one_length(&mut self, words: &Known) {
        let lengths = BTreeSet::from_iter(words.seen.iter().map(|it| it.len()));
        let is_free =
            !self.lengths.contains_key(&words.value.name) && words.value.shape == Shape::One;
        if words.is_text()
            && words.dimensions() == 1
            && is_free
            && lengths.len() > 1
            && self.is_open(words)
        {
            let name = words.name();
            self.guess([format!("len({name}[i]) = len({name}[i+1])")], Source::Chance);
        }
    }

    fn keep_palindromes(&mut self, known: &Known) {
        let is_varied =
            |it: &&&str| it.len() > 2 && it.chars().any(|letter| !it.starts_with(letter));
        let are_all = known.seen.iter().all(|it| it.chars().eq(it.chars().rev()));
        let is_listed = known.dimensions() == 1 || self.scope.is_in_short_tests(known);
        let is_word = known.is_text()
            && known.dimensions() < 2
            && !matches!(known.value.shape, Shape::Letters(_));
        if is_word && are_all && known.seen.iter().filter(is_varied).count() > 2 {
            let each = format!("{}{}", known.name(), if is_listed { "[i]" } else { "" });
            self.guess([format!("{each}[j] = {each}[len({each})+1-j]")], Source::Chance);
        }
    }

    /// A doubt speaks of a list's first or last value, and each sample has the same one there.
    fn keep_first_and_last(&mut self, known: &Known) {
        let length = known.extent();
        let (Some(length), 1, true) = (length, known.dimensions(), known.is_whole_number()) else {
            return;
        };
        let ends = [
            (Expr::number(1), known.seen[0], "1번|첫 |처음|_{0}|_{1} =|the first"),
            (length.clone(), known.seen[known.seen.len() - 1], "N번|마지막|-1} =|_{N} =|the last"),
        ];
        for (place, value, cues) in ends {
            let tells = |&(it, is_layout): &(usize, bool)| {
                let text = &self.evidence.sentences[it].text;
                let rest = cues.split('|').fold(text.clone(), |text, cue| text.replace(cue, ""));
                (!is_layout || has_any(text, "항상|always"))
                    && rest != *text
                    && (value == "0" || rest.contains(value))
            };
            let is_edge = self.keeps(Topic::Edges, known);
            if ["0", "1", "-1"].contains(&value) && !is_edge && self.doubts.iter().any(tells) {
                self.guess([format!("{}[{place}] = {value}", known.name())], Source::Chance);
            }
        }
    }

    /// Among free words, those that a doubt names are in every sample.
    fn keep_named_words(&mut self, known: &Known) {
        let words = BTreeSet::from_iter(known.seen.iter().copied());
        let is_named = |word: &&&str| {
            let has = |&(it, _): &(usize, bool)| self.evidence.sentences[it].text.contains(**word);
            word.len() > 2 && self.doubts.iter().any(has)
        };
        let named: Vec<_> = words.iter().filter(is_named).collect();
        if known.is_text() && known.dimensions() == 1 && named.len() < words.len().min(3) {
            for word in named {
                let word = Expr::Literal((*word).into());
                let (name, is_first) = (known.name(), self.is_said("첫 번째 주|처음"));
                let mut options = Vec::from_iter(is_first.then(|| format!("{name}[1] = {word}")));
                options.push(format!("some i: {name}[i] = {word}"));
                self.guess(options, Source::Chance);
            }
        }
    }

    /// One value goes up to 12 and its neighbour to 31.
    fn keep_days_of_month(&mut self) {
        let up_to = |most| {
            let mut known = self.scope.known.iter().filter(|it| !it.is_count && !it.is_array());
            known.find(|it| self.ceilings.get(&it.value.name) == Some(&most)).map(Known::name)
        };
        if let (Some(month), Some(day), true) = (up_to(12), up_to(31), self.is_said("월|month")) {
            let long = format!("{day} <= 30 or {month} in {{1, 3, 5, 7, 8, 10, 12}}");
            let options = [28, 29].map(|most| format!("{long}; {month} != 2 or {day} <= {most}"));
            self.guess(options, Source::Guess);
        }
    }
}
