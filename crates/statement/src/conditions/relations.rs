//! Habits that tie a value to those of other lines, or to a term of a doubtful sentence.

use super::known::Known;
use super::scope::Indexing;
use super::sheet::{Sheet, Source};
use crate::layout::Shape;
use crate::math::{Expr, listed};
use crate::pattern::has_any;
use crate::styles::{Cue, Topic};

const MOST_SPELLED: i64 = 100_000;

impl<'a> Sheet<'a> {
    pub fn keep_relations(&mut self) {
        let scope = self.scope;
        for known in scope.known.iter().filter(|it| it.is_whole_number()) {
            self.keep_low_end(known);
            self.keep_high_end(known);
            self.keep_among_things(known);
            self.keep_off_zero(known);
            self.keep_zero_digit_out(known);
            self.keep_below_amounts(known);
            self.keep_strictly_below(known);
            self.keep_total_within(known);
        }
        for (sentence, _) in self.doubts.clone().into_iter().filter(|(_, is_layout)| !is_layout) {
            let skeleton = &self.evidence.sentences[sentence].skeleton;
            skeleton.terms(&skeleton.text).for_each(|term| self.keep_to_term(term));
        }
        for (sentence, _) in self.doubts.clone() {
            let skeleton = &self.evidence.sentences[sentence].skeleton;
            skeleton.terms(&skeleton.text).for_each(|term| self.keep_total_to(term, sentence));
        }
        let lines: Vec<_> = scope.known.chunk_by(|a, b| a.row == b.row).collect();
        lines.iter().for_each(|line| self.keep_adjacent(line));
        lines.windows(2).for_each(|two| self.keep_lists_apart(two[0], two[1]));
    }

    /// A guessed 0, such as a time's, that none of many values reaches.
    fn keep_low_end(&mut self, known: &Known) {
        let (name, own) = (known.name(), format!("0 <= {} ", known.name()));
        let is_from_zero = self
            .lines
            .iter()
            .any(|it| it.1 == Source::Guess && format!("{} ", it.0).starts_with(&own));
        if is_from_zero && known.seen.len() > 3 && self.scope.clock_limit(known).is_none() {
            self.guess([format!("1 <= {name}")], Source::Chance);
        }
    }

    /// A guessed bound may go past the samples, but hardly past the codes that an unread sentence lists.
    fn keep_high_end(&mut self, known: &Known) {
        let name = &known.value.name;
        let Some(most) = known.seen_range().and_then(|(_, most)| most.constant()) else { return };
        let greatest = |it: usize| {
            let skeleton = &self.evidence.sentences[it].skeleton;
            let codes = Vec::from_iter(skeleton.terms(&skeleton.text).filter_map(Expr::constant));
            codes.iter().copied().max().filter(|_| codes.len() > 2)
        };
        let is_tighter = |it: &i64| most <= *it && Some(it) < self.ceilings.get(name);
        let listed = self.doubts_on(known).into_iter().filter_map(greatest).find(is_tighter);
        if let Some(listed) = listed.filter(|_| !known.is_count && self.vague.contains(name)) {
            self.guess([format!("{name} <= {listed}")], Source::Chance);
        }
    }

    /// A value that no formula bounds, that has got the bound of a size, and that comes close to that
    /// size in the samples, most likely names one of so many things.
    fn keep_among_things(&mut self, known: &Known) {
        let name = &known.value.name;
        let is_free = !self.named.contains(name) && !self.placed.contains(name);
        if known.is_count
            || !is_free
            || !self.is_doubted(known)
            || self.scope.clock_limit(known).is_some()
        {
            return;
        }
        let greatest = |it: &Known| it.seen_numbers::<i64>().max().unwrap_or(0);
        let is_its_size = |size: &&Known| {
            self.ceilings.get(name) == self.ceilings.get(&size.value.name)
                && greatest(size) <= greatest(known).saturating_mul(2)
                && (size.is_count || self.told(known, Topic::Vertices).is_some())
        };
        let sizes = self.scope.sizes_for(known).into_iter().filter(is_its_size);
        self.guess(
            Vec::from_iter(sizes.map(|it| format!("{name} <= {}", it.name()))),
            Source::Chance,
        );
    }

    /// A doubt rules out something, and the samples have both signs but never 0.
    fn keep_off_zero(&mut self, known: &Known) {
        let (name, style) = (known.name(), self.evidence.style);
        let negates = |it: usize| style.says(Cue::Negates, &self.evidence.sentences[it].text);
        let is_signed = known.dimensions() > 0
            && known.seen.len() > 4
            && known.seen_numbers::<i64>().any(|it| it < 0);
        if is_signed && self.doubts_on(known).into_iter().any(negates) {
            self.guess([format!("{name} != 0")], Source::Chance);
        }
    }

    fn keep_zero_digit_out(&mut self, known: &Known) {
        let name = known.name();
        // The condition grows with each digit, and a person is to read it.
        let most = self.ceilings.get(&known.value.name).copied().filter(|&it| it <= MOST_SPELLED);
        if let Some(most) =
            most.filter(|_| !known.is_count && self.is_backed(known, Topic::ZeroDigit))
        {
            let digit = |unit: i64| format!("{name} < {unit} or {name} % {} >= {unit}", 10 * unit);
            let digits = (1..=most.max(1).ilog10()).map(|place| digit(10_i64.pow(place)));
            let all = Vec::from_iter([format!("{name} % 10 != 0")].into_iter().chain(digits));
            self.guess([all.join("; ")], Source::Chance);
        }
    }

    /// A doubt compares two things, and a single value has the range of a list's.
    fn keep_below_amounts(&mut self, known: &Known) {
        let ceiling = self.ceilings.get(&known.value.name).copied();
        if known.dimensions() == 0 || ceiling.is_none() || !self.is_backed(known, Topic::Compared) {
            return;
        }
        for amount in self.scope.known.iter().filter(|it| it.dimensions() == 0 && !it.is_count) {
            if self.ceilings.get(&amount.value.name).copied() == ceiling {
                let below = |relation| format!("{} {relation} {}", known.name(), amount.name());
                self.guess(["<", "<="].map(below), Source::Chance);
            }
        }
    }

    /// A guess keeps a value within a size, and a doubt says that something is less than another.
    fn keep_strictly_below(&mut self, known: &Known) {
        let own = format!("{} <= ", known.name());
        let guessed = self.lines.iter().filter(|(_, from)| from.is_guess());
        let sizes = guessed.filter_map(|(line, _)| line.strip_prefix(&own));
        let sizes = sizes.filter(|it| it.starts_with(char::is_alphabetic) && !it.contains(' '));
        for below in Vec::from_iter(sizes.map(|size| format!("{} < {size}", known.name()))) {
            if self.is_backed(known, Topic::Less) {
                self.guess([below], Source::Chance);
            }
        }
    }

    /// With no bounds given, a list that nearly fills an amount may have to fit in it.
    fn keep_total_within(&mut self, list: &Known) {
        if list.dimensions() != 1 || !self.vague.contains(&list.value.name) {
            return;
        }
        for amount in self.scope.sizes_for(list).into_iter().filter(|it| !it.is_count) {
            let (total, amount) = (format!("sum({})", list.name()), amount.name());
            if self.allows(&format!("{amount} <= 2*{total}")) {
                self.guess(["<", "<="].map(|it| format!("{total} {it} {amount}")), Source::Chance);
            }
        }
    }

    /// A doubt speaks of a total, which the term may give or bound.
    fn keep_total_to(&mut self, term: &Expr, sentence: usize) {
        let (scope, text) = (self.scope, &self.evidence.sentences[sentence].text);
        let is_single = |name: &str| scope.get(name).is_some_and(|it| it.dimensions() == 0);
        let Some(term) = scope.only(term).filter(|it| it.names().iter().all(|it| is_single(it.0)))
        else {
            return;
        };
        let is_read = self
            .lines
            .iter()
            .any(|(line, from)| from.sentence() == Some(sentence) && line.contains("sum("));
        let is_total = has_any(text, "합은|합이|총합|총 합|총 개수|sum of|in total");
        if is_read
            || !(is_total || has_any(text, "개까지|개 이하|개를 넘|개수는 최대|마리|at most"))
            || term.constant().is_some_and(|it| it < 3)
        {
            return;
        }
        let relation = if has_any(text, "이상|at least") { ">=" } else { "<=" };
        for list in scope.known.iter().filter(|it| !it.is_count) {
            if !self.doubts_on(list).contains(&sentence) {
                continue;
            }
            let name = list.name();
            let has_amounts = list.dimensions() == 1
                && list.is_whole_number()
                && !self.placed.contains(&list.value.name);
            if let Some(grid) = self.grid_of(list).filter(|it| it.codes.len() <= 5) {
                for code in grid.few_codes().skip(1).filter(|it| *it != "\"#\"") {
                    self.guess(
                        [format!("count({name}, {code}) {relation} {term}")],
                        Source::Chance,
                    );
                }
            } else if list.is_text() && list.dimensions() == 0 && !is_total {
                let signs = list.seen_letters().into_iter().filter(char::is_ascii_punctuation);
                for sign in signs.map(|it| Expr::Literal(it.into())) {
                    self.guess(
                        [format!("count({name}, {sign}) {relation} {term}")],
                        Source::Chance,
                    );
                }
            } else if is_total && has_amounts {
                self.guess(
                    ["=", relation].map(|it| format!("sum({name}) {it} {term}")),
                    Source::Chance,
                );
            }
        }
    }

    /// `2M-1` is likely to be within a count, `N-i` to bound a list, and a number to stand in one.
    fn keep_to_term(&mut self, term: &Expr) {
        let scope = self.scope;
        let lists = scope.known.iter().filter(|it| it.dimensions() == 1 && it.is_whole_number());
        if let Some(number) = term.constant().filter(|it| it.unsigned_abs() > 2) {
            for list in lists.filter(|it| it.seen.len() > 3 && it.seen.contains(&&*term.word())) {
                if self.is_backed(list, Topic::Occurs) {
                    let count = |relation| format!("count({}, {number}) {relation} 1", list.name());
                    self.guess(["=", ">="].map(count), Source::Chance);
                }
            }
            return;
        }
        let indexing = Indexing { letters: vec!["i".into()], shift: 0 };
        let translated =
            scope.translate(term, &indexing).filter(|_| matches!(term, Expr::Binary(..)));
        let Some([term]) = translated.as_deref() else { return };
        let has = |name: &str| term.names().iter().any(|it| it.0 == name);
        let is_single =
            |name: &str| name == "i" || scope.get(name).is_some_and(|it| it.dimensions() == 0);
        if term.names().is_empty() || !term.names().iter().all(|it| is_single(it.0)) {
            return;
        }
        let counts = scope.known.iter().filter(|it| it.is_count && it.dimensions() == 0);
        let bounded: Vec<String> = match has("i") {
            true => lists.map(|it| format!("{}[i] <= {term}", it.name())).collect(),
            false => counts
                .filter(|it| {
                    !has(&it.value.name)
                        && !scope.counts_tests(it)
                        && term
                            .names()
                            .iter()
                            .all(|name| scope.get(name.0).is_some_and(|it| !it.is_count))
                })
                .map(|it| format!("{term} <= {}", it.name()))
                .collect(),
        };
        self.guess(bounded, Source::Chance);
    }

    /// Two cells that lie side by side on every line are no accident.
    fn keep_adjacent(&mut self, line: &[Known]) {
        if let [a, b, c, d] = line
            && a.seen.len() >= 3
            && line.iter().all(|it| it.is_whole_number() && it.value.shape == Shape::One)
        {
            let [a, b, c, d] = [a, b, c, d].map(Known::name);
            if self.guess([format!("abs({a} - {c}) + abs({b} - {d}) = 1")], Source::Guess) {
                self.guess([format!("distinct(({a} + {c}, {b} + {d}))")], Source::Chance);
            }
        }
    }

    /// Two lists of one kind, whose values a doubt may say all differ.
    fn keep_lists_apart(&mut self, first: &[Known], second: &[Known]) {
        let all: Vec<_> = first.iter().chain(second).collect();
        let are_alike = first.len() == second.len()
            && all.iter().all(|it| it.dimensions() == 1 && it.kind == first[0].kind);
        let is_each_distinct =
            |it: &&Known| self.keeps(Topic::Distinct, it) && !self.keeps(Topic::Edges, it);
        if are_alike
            && all.iter().all(is_each_distinct)
            && self.is_backed(&second[0], Topic::Distinct)
        {
            let names = Vec::from_iter(all.iter().map(|it| it.name()));
            self.guess([format!("distinct({})", listed(&names))], Source::Chance);
        }
    }
}
