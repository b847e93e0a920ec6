//! What the texts of all samples have in common.

use std::collections::BTreeSet;

use super::coincidences::{UNLIKELY, all_differ};
use super::known::Known;
use super::sheet::{Sheet, Source};
use crate::math::Expr;
use crate::pattern::{has_any, pattern};
use crate::styles::Topic;

/// Words that agree in this many bits at an end do not do so by chance; nor, where the statement
/// leaves something open, those that agree in the smaller number.
const TELLING_BITS: [u32; 2] = [16, 4];

impl<'a> Sheet<'a> {
    pub fn keep_text_habits(&mut self, known: &'a Known<'a>) {
        let name = &known.value.name;
        self.keep_anagrams(known);
        self.keep_letters_apart(known);
        self.keep_spelling(known);
        let has_brackets = known.seen.iter().any(|it| it.contains(['(', '[']));
        if let Some(source) = self.standing(known, Topic::Brackets).filter(|_| has_brackets) {
            self.guess([format!("balanced({name})")], source);
        }
        if self.is_open(known) && known.dimensions() == 0 {
            self.keep_letter_habits(known);
        }
        let is_long = known.seen.iter().all(|it| it.len() > 2);
        if self.is_backed(known, Topic::Distinct) && known.seen.iter().any(|it| it.len() > 5) {
            self.guess([format!("distinct({name})")], self.distinctly(known));
        }
        let texts = self.scope.known.iter().take_while(|it| it.value != known.value);
        let texts: Vec<_> = texts.filter(|it| it.is_text()).collect();
        let rolls = texts.iter().filter(|it| it.dimensions() == 1 && it.row < known.row);
        let has_all = |it: &&&Known| known.seen.iter().all(|word| it.seen.contains(word));
        let roll = rolls.clone().find(has_all).or(rolls.clone().next_back());
        let is_varied = |it: &Known| BTreeSet::from_iter(it.seen).len() > 3;
        if let Some(roll) = roll.filter(|it| known.seen.len() > 1 && (is_long || is_varied(it))) {
            self.keep_names_from(roll, known);
        }
        let Some(earlier) = texts.last().filter(|it| roll.is_none_or(|roll| roll.row < it.row))
        else {
            return;
        };
        let other = &earlier.value.name;
        if self.is_open(known) && earlier.rounds == known.rounds && !known.is_array() && is_long {
            let is_tied = self.lengths.contains_key(name) || known.value.shape.length().is_some();
            let lengths = ["=", "<", "<=", ">="].map(|it| format!("len({other}) {it} len({name})"));
            let likely =
                if self.is_backed(known, Topic::Compared) { &lengths } else { &lengths[..3] };
            self.guess(if is_tied { &[] } else { likely }, Source::Chance);
        }
    }

    fn keep_letters_apart(&mut self, text: &Known) {
        let (name, kinds) = (&text.value.name, text.seen_letters().len() as f64);
        let chance: f64 = text.seen.iter().map(|it| all_differ(it.len(), kinds)).product();
        let is_sized = self.lengths.contains_key(name) || text.value.shape.length().is_some();
        let is_telling = is_sized && chance < UNLIKELY / 10.0 && !self.keeps(Topic::Distinct, text);
        let is_listed = text.dimensions() == 1 || self.scope.is_in_short_tests(text);
        let is_word = !text.is_array() && (is_listed || !text.is_in_tests);
        if is_word && (is_telling || self.is_backed(text, Topic::Letters)) {
            let apart = match ["k", "p", "z"]
                .into_iter()
                .find(|it| self.scope.lookup(it, &[]).is_empty())
            {
                Some(other) if is_listed => format!("{name}[i][j] != {name}[i][{other}]"),
                _ => format!("distinct({name})"),
            };
            self.guess([apart], Source::Chance);
        }
    }

    /// Only a pattern that lists letters leaves their order open.
    fn keep_spelling(&mut self, known: &Known) {
        let own = format!("{} matches ", known.value.name);
        let is_plain = |line: &str| {
            line.strip_prefix(&own)
                .is_some_and(|it| pattern!(r"^\[([^\]\\]|\\.)+\](\+|\{\d+\})$").is_match(it))
        };
        let Some((line, source)) = self.lines.iter().find(|(line, _)| is_plain(line)) else {
            return;
        };
        // A sign that only ever stands between words is seldom free to stand anywhere.
        let is_joined = known.seen_letters().iter().any(char::is_ascii_punctuation);
        if source.is_guess() || self.is_open(known) || is_joined {
            let patterns = super::spelling::patterns(known.seen, line.ends_with('}')).into_iter();
            self.guess(Vec::from_iter(patterns.map(|it| format!("{own}{it}"))), Source::Chance);
        }
    }

    /// Names that come again are hardly an accident.
    fn keep_names_from(&mut self, roll: &Known, known: &Known) {
        let (name, other) = (&known.value.name, &roll.value.name);
        let is_taken = known.dimensions() == 1 && !self.has_line("adds(");
        let taken = is_taken.then(|| format!("adds({other}); removes({name})"));
        if self.guess([format!("{name} in {other}")], Source::Guess) {
            // Its guessed letters would keep out most of the names.
            let own = format!("{name} matches ");
            self.lines.retain(|(line, from)| !(from.is_guess() && line.starts_with(&own)));
            self.guess(Vec::from_iter(taken), Source::Guess);
        }
    }

    /// A sign that stands once among letters, and the ends of a text of few letters.
    fn keep_letter_habits(&mut self, known: &Known) {
        let (name, letters) = (&known.value.name, known.seen_letters());
        let kind = |it: char| (it.is_ascii_digit(), it.is_alphabetic());
        let is_odd =
            |letter: char| letters.iter().filter(|&&it| kind(it) == kind(letter)).count() == 1;
        let signs = letters.iter().filter(|&&it| is_odd(it) && it != ' ' && letters.len() > 2);
        let source = self.standing(known, Topic::Occurs).unwrap_or(Source::Chance);
        for sign in signs.map(|it| Expr::Literal(it.to_string())) {
            let within = format!("{name}[1] != {sign}; {name}[len({name})] != {sign}");
            if self.guess([format!("count({name}, {sign}) = 1")], source)
                && !sign.word().contains(char::is_alphanumeric)
                && known.seen.iter().any(|it| it.len() > 2)
            {
                self.guess([within], Source::Chance);
            }
        }
        if letters.len() <= 3 && self.is_backed(known, Topic::Occurs) {
            for letter in letters.iter().map(|it| Expr::Literal(it.to_string())) {
                self.guess([format!("count({name}, {letter}) >= 1")], Source::Chance);
            }
        }
        if letters.len() <= 3
            && known.value.shape.length().is_some()
            && known.seen.iter().all(|it| it.len() > 2)
            && !self.doubts_on(known).is_empty()
        {
            for place in ["1".to_owned(), format!("len({name})")] {
                let is = |it: &char| format!("{name}[{place}] = {}", Expr::Literal(it.to_string()));
                self.guess(Vec::from_iter(letters.iter().map(is)), Source::Chance);
            }
        }
    }

    /// Words that all have the same letters in some order.
    fn keep_anagrams(&mut self, known: &Known) {
        let sorted = |word: &&str| {
            let mut letters: Vec<char> = word.chars().collect();
            letters.sort_unstable();
            letters
        };
        let kinds: BTreeSet<Vec<char>> = known.seen.iter().map(sorted).collect();
        let (Some(letters), 1) = (kinds.first(), kinds.len()) else { return };
        let are_several = known.seen.iter().any(|it| *it != known.seen[0]);
        if letters.len() < 8 || !(are_several || self.is_backed(known, Topic::Distinct)) {
            return;
        }
        // Tests of one line are written as a plain repeat.
        let is_repeated = known.dimensions() > 0 || self.scope.is_in_short_tests(known);
        let each = format!("{}{}", known.value.name, if is_repeated { "[i]" } else { "" });
        let counts = letters
            .chunk_by(char::eq)
            .map(|run| format!("count({each}, {}) = {}", Expr::Literal(run[0].into()), run.len()));
        let counts = counts.collect::<Vec<_>>().join("; ");
        let differ = (!is_repeated).then(|| format!("distinct({each})"));
        // One word alone shows how often a letter occurs only if all do so equally often.
        let times = BTreeSet::from_iter(letters.chunk_by(char::eq).map(<[_]>::len));
        let counts = (are_several || times.len() == 1).then_some(counts);
        self.guess(Vec::from_iter(differ.into_iter().chain(counts)), Source::Guess);
    }

    /// How many letters the longest text has that a doubt quotes, and that all words begin or end with.
    fn quoted_end(&self, known: &Known, is_back: bool) -> Option<usize> {
        let doubts = self.doubts_on(known).into_iter().map(|it| &self.evidence.sentences[it].text);
        let cue = if is_back { "끝|end" } else { "시작|begin|start" };
        let quoted =
            doubts.filter(|it| has_any(it, cue)).flat_map(|it| it.split('`').skip(1).step_by(2));
        let is_shared = |end: &&str| {
            known
                .seen
                .iter()
                .all(|it| if is_back { it.ends_with(end) } else { it.starts_with(end) })
        };
        quoted.filter(is_shared).map(|it| it.chars().count()).max().filter(|&it| it > 0)
    }

    /// The letters with which all words begin, and those with which they end.
    pub fn keep_ends(&mut self, known: &Known) {
        let words: BTreeSet<Vec<char>> = known.seen.iter().map(|it| it.chars().collect()).collect();
        let (Some(first), Some(shortest)) = (words.first(), words.iter().map(Vec::len).min())
        else {
            return;
        };
        let name = &known.value.name;
        let each = format!("{name}{}", "[i]".repeat(known.dimensions()));
        let bits = known.seen_letters().len().ilog2() * (words.len() as u32 - 1);
        let least = TELLING_BITS[usize::from(self.is_open(known))];
        for is_back in [false, true] {
            let letter = |word: &[char], at| word[if is_back { word.len() - 1 - at } else { at }];
            let is_shared =
                |&at: &usize| words.iter().all(|it| letter(it, at) == letter(first, at));
            let quoted = self.quoted_end(known, is_back);
            let same = (0..quoted.unwrap_or(shortest / 2)).take_while(is_shared).map(|at| {
                let place = match is_back {
                    true => Expr::name(&each).length().plus(-(at as i64)),
                    false => Expr::number(at as i64 + 1),
                };
                format!("{each}[{place}] = {}", Expr::Literal(letter(first, at).into()))
            });
            let same: Vec<_> = same.collect();
            if quoted.is_some() || bits * same.len() as u32 >= least {
                self.guess([same.join("; ")], Source::Chance);
            }
        }
    }
}
