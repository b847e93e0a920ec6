//! Bounds that only the samples suggest. They keep close to what the samples show, since an input
//! beyond the true bounds could get a right program blamed.

use std::collections::BTreeSet;

use super::known::Known;
use super::scope::Scope;
use super::sheet::Source;
use crate::layout::Shape;
use crate::math::{Chain, Expr, is_index_letter};

/// Hardly any problem keeps a count below this.
const SAFE_COUNT: i64 = 8;
const LONGEST_CODE: usize = 8;

impl Known<'_> {
    /// The least and the greatest in the samples; for text, of the lengths.
    pub fn seen_range(&self) -> Option<(Expr, Expr)> {
        if self.is_text() {
            let lengths = self.seen.iter().map(|word| word.chars().count() as i64);
            return Some((Expr::number(lengths.clone().min()?), Expr::number(lengths.max()?)));
        }
        // Numbers too long for a float to tell apart are told by their digits.
        let order = |a: &&&str, b: &&&str| {
            let [x, y] = [a, b].map(|word| word.parse::<f64>().unwrap_or_default());
            let by_digits = (a.len(), a).cmp(&(b.len(), b));
            x.total_cmp(&y).then(if x < 0.0 { by_digits.reverse() } else { by_digits })
        };
        let number = |word: &&str| self.written(&Expr::Number((*word).to_owned()));
        Some((number(self.seen.iter().min_by(order)?), number(self.seen.iter().max_by(order)?)))
    }

    pub fn guessed_range(&self) -> (Expr, Expr) {
        let Some((least, most)) = self.seen_range() else {
            return (Expr::number(1), Expr::number(SAFE_COUNT));
        };
        let (Some(low), Some(high)) = (least.constant(), most.constant()) else {
            return (least, most);
        };
        match (low, high) {
            _ if !self.is_plain_number() || (low < high && !self.is_count) => (least, most),
            // One value alone says nothing of a range. Sizes seldom must be more than 3.
            (1.., _) if self.is_count => {
                (Expr::number(low.min(3)), Expr::number(high.max(SAFE_COUNT)))
            }
            (1.., _) => {
                let is_small = high == 1 || (high <= 3 && self.dimensions() == 0);
                (Expr::number(low.min(3)), Expr::number(if is_small { SAFE_COUNT } else { high }))
            }
            _ => (least, Expr::number(high.max(1))),
        }
    }

    pub fn seen_letters(&self) -> BTreeSet<char> {
        let letters: BTreeSet<char> = self.seen.iter().flat_map(|word| word.chars()).collect();
        if letters.is_empty() { ('a'..='c').collect() } else { letters }
    }

    /// The few words that the samples have, if they look like a fixed set of commands or names.
    pub fn seen_words(&self) -> Option<Vec<Expr>> {
        let words: BTreeSet<_> = self.seen.iter().collect();
        let is_few = words.len() <= 6
            && self.seen.len() >= 2 * words.len() + 2
            && words.iter().any(|word| word.len() > 1);
        (is_few && self.value.shape == Shape::One)
            .then(|| words.into_iter().map(|word| Expr::Literal((*word).to_owned())).collect())
    }

    /// For a text, the bounds are on its length.
    pub fn within(&self, least: Option<Expr>, most: Option<Expr>) -> Chain {
        let size = if self.is_text() { self.name().length() } else { self.name() };
        let sides: Vec<_> =
            [least, Some(size), most].into_iter().flatten().map(|side| vec![side]).collect();
        Chain { relations: vec!['≤'; sides.len() - 1], sides }
    }
}

impl Scope<'_> {
    /// Relations that a value with guessed bounds may have to keep: each list from the strongest
    /// down. They are worth keeping wherever all samples do.
    pub fn likely(&self, known: &Known, first_index: Option<i64>) -> Vec<(Vec<String>, Source)> {
        let Some((least, most)) = known.seen_range() else { return Vec::new() };
        let name = &known.value.name;
        let earlier = self.known.iter().take_while(|other| other.value.name != *name);
        let texts = earlier.clone().filter(|it| it.is_text() && it.dimensions() == 0);
        let earlier = earlier.filter(|it| !it.is_text());
        let is_tests = |other: &Known| known.is_in_tests && !other.is_in_tests && other.is_count;
        // A vertex, a position, or so many out of N.
        let sizes = earlier.clone().filter(|it| it.dimensions() == 0 && !is_tests(it)).take(2);
        if known.is_text() {
            let widths = sizes.clone().map(|size| format!("len({name}) = {}", size.value.name));
            // So many codes of one length.
            let idle = sizes.filter(|it| !it.is_count && it.seen.iter().any(|it| *it != "1"));
            let multiples = idle.flat_map(|it| {
                (2..=LONGEST_CODE)
                    .map(move |times| format!("len({name}) = {times}*{}", it.value.name))
            });
            return vec![(widths.collect(), Source::Guess), (multiples.collect(), Source::Chance)];
        }
        let is_index = is_index_letter(&known.value.base);
        let is_code =
            known.dimensions() > 0 && !is_index && most.constant().is_some_and(|it| it <= 2);
        let is_from_zero =
            least.constant() == Some(0) || (first_index == Some(0) && known.dimensions() > 0);
        let relations = if is_from_zero { &["<", "<="][..] } else { &["<="] };
        let source = if known.seen.len() >= 4 { Source::Guess } else { Source::Chance };
        let is_signed = least.constant().is_some_and(|it| it < -1);
        let magnitude = if is_signed { format!("abs({name})") } else { name.clone() };
        let below = |size: &Known| {
            (
                relations
                    .iter()
                    .map(|it| format!("{magnitude} {it} {}", size.value.name))
                    .collect(),
                source,
            )
        };
        let is_namesake =
            |size: &Known| !size.value.base.is_empty() && size.value.base == known.value.base;
        let mut likely: Vec<_> =
            sizes.filter(|it| !is_code || is_namesake(it)).map(below).collect();
        let place = |text: &Known| (vec![format!("{name} <= {}", text.name().length())], source);
        likely.extend(texts.filter(|_| !known.is_count).map(place));
        likely.extend(self.likely_beside(known));
        likely
    }

    /// The same among its own values, and to those before it on its line.
    pub fn likely_beside(&self, known: &Known) -> Vec<(Vec<String>, Source)> {
        let (name, mut likely) = (&known.value.name, Vec::new());
        let earlier = self.known.iter().take_while(|other| other.value.name != *name);
        let is_alone = self.known.iter().filter(|other| other.row == known.row).count() == 1;
        if known.dimensions() == 1 && is_alone && known.seen.len() >= 5 {
            let orders = ["strictly_increasing", "sorted", "distinct"];
            likely.push((orders.map(|it| format!("{it}({name})")).into(), Source::Chance));
        }
        let related = |other: &Known, relations: &[&str]| {
            let options = relations.iter().map(|it| format!("{} {it} {name}", other.value.name));
            (options.collect(), Source::Chance)
        };
        // The corners `x_1 y_1 x_2 y_2`.
        let beside = earlier.filter(|other| other.row == known.row && !other.is_text());
        let is_twin = |it: &&Known| !it.value.label.is_empty() && it.value.base == known.value.base;
        likely.extend(beside.clone().find(is_twin).map(|twin| related(twin, &["<", "<="])));
        let before = beside.filter(|other| !other.is_array() && !known.is_array()).last();
        likely.extend(before.map(|before| match known.seen.len() {
            4.. => related(before, &["<", ">", "<=", ">=", "!="]),
            2.. => related(before, &["<", "<=", ">="]),
            _ => related(before, &["<"]),
        }));
        likely
    }
}

/// `[a-z]`, `[#.]`.
pub fn class(letters: &BTreeSet<char>) -> String {
    let letters: Vec<char> = letters.iter().copied().collect();
    let is_run = |a: &char, b: &char| {
        a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && *b as u32 == *a as u32 + 1
    };
    let escaped = |letter: &char| {
        if "\\[]^-".contains(*letter) { format!("\\{letter}") } else { letter.to_string() }
    };
    let runs = letters.chunk_by(is_run).map(|run| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        short => short.iter().map(escaped).collect(),
    });
    format!("[{}]", runs.collect::<String>())
}

/// A pattern of these letters: so many, or any number.
pub fn pattern(letters: &BTreeSet<char>, length: Option<&Expr>, seen: &[&str]) -> String {
    let mut solid = letters.clone();
    match (solid.remove(&' ') && !solid.is_empty(), length) {
        (_, Some(one)) if one.constant() == Some(1) => class(letters),
        (_, Some(length)) => format!("{}{{{length}}}", class(letters)),
        // Spaces at the ends or side by side are seldom allowed, so it takes a sample to show it.
        (true, None) => {
            let lead = if seen.iter().any(|it| it.starts_with(' ')) { "[ ]*" } else { "" };
            let gap = if seen.iter().any(|it| it.contains("  ")) { "[ ]*" } else { " ?" };
            format!("{lead}{0}({gap}{0})*", class(&solid))
        }
        (false, None) => format!("{}+", class(letters)),
    }
}
