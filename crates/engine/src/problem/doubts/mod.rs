//! What a draft is not sure of, and the inputs on which each such thing bears. A sample is valid
//! whatever the statement means, so a doubt bears only where an input departs from the samples.

mod amending;
mod answers;
mod ceilings;
pub mod guess;
mod loosening;
mod subject;
mod suggestion;

pub use amending::{NOT_ALWAYS, amend};
pub use answers::{is_empty_handed, is_no_answer, shows_no_answer};
pub use loosening::{Loosening, with_value};

use super::{Problem, drafted};
use ceilings::{Ceiling, Measure};
use guess::Guess;
use multong_base::site::Site;
use multong_inputs::{Aim, Description, Input, Literal, Random, Repeats, Style, Values};
use multong_statement::Safeguard;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::cell::LazyCell;
use std::collections::HashSet;

/// Stands for the sentences that we were not given, where a missing bound suggests that there are some.
pub const LOST_SECTION: &str = "A value has no bound here, and BaekjoonHub leaves out a statement's \
    제한 section. Save the problem's own page, and give it as --statement.";

/// Those of a varied sample, beside the values that it keeps.
const VARIED_ITEMS: [usize; 4] = [8, 20, 60, 400];

const MOST_CODES: usize = 4;
const SHORTEST_CODED: i64 = 7;

/// A longer test is taken to have a repeat, since looking would take longer than running it.
const MOST_COMPARED_BYTES: usize = 20_000;

#[derive(Default)]
pub struct Doubts<'a> {
    description: Option<&'a Description>,
    /// The tests of the samples, each as a file.
    tests: Vec<Input>,
    /// As [`Spec::unread`](super::Spec::unread) words each.
    all: Vec<(&'a str, Reach<'a>)>,
}

/// Where a doubt bears on a test.
enum Reach<'a> {
    /// Unless it is a sample's.
    Whole,
    /// Unless these values stand as in one sample.
    Values(Vec<&'a str>),
    /// Unless it has one sample's lines and words.
    Shape,
    /// Where one of these names has values that, in one of these ways, go past the samples'.
    Range(Vec<(&'a str, Values)>, Vec<Departure>),
    /// Where something comes twice in another way than these, which the samples have.
    Repeats(Repeats),
    /// Where the answer is not far below any bound that keeps a machine's integer from overflowing.
    Answer,
    /// Unless the input is far too small to pass it.
    Below(Ceiling),
    /// Unless it keeps to this narrower description.
    Outside(Description),
    /// Where any of these does.
    Any(Vec<Self>),
}

type Departure = fn(&Values, &Values) -> bool;

/// Baekjoon's own page always has a time limit, and BaekjoonHub's copy never does.
fn is_abridged(problem: &Problem) -> bool {
    problem.resources.time.is_none()
        && problem.link.as_deref().and_then(Site::at) == Some(Site::Baekjoon)
}

/// Forgets the guesses that the description no longer has, since somebody has edited it, and
/// those that a validator makes needless.
pub fn drop_stale(problem: &mut Problem) {
    if problem.programs.has_validator() {
        loosening::leave_to_validator(problem);
    }
    let Some(description) = &problem.description else { return };
    let is_stale = |it: &str| Guess::read(it, description.text()).is_none();
    problem.spec.unread.retain(|it| !guess::unmarked(it).is_some_and(is_stale));
}

impl<'a> Doubts<'a> {
    pub fn of(problem: &'a Problem, samples: &[Input]) -> Self {
        let Some(description) = &problem.description else { return Self::default() };
        let tests: Vec<Input> =
            samples.iter().flat_map(|file| tests_of(description, file)).collect();
        let names = description.names();
        let range = |values: &[&'a str], ways| {
            let named =
                values.iter().copied().flat_map(guess::words).filter(|it| names.contains(it));
            Reach::Range(named.map(|name| (name, description.values(name, &tests))).collect(), ways)
        };
        // LeetCode lists every constraint, so a text of which none speaks has no form.
        let is_leetcodes = problem.site == Some(Site::LeetCode);
        let is_free_text =
            is_leetcodes && problem.unread.iter().all(|it| guess::unmarked(it).is_some());
        let is_a_list = |name: &str| description.text().contains(&format!("[{name}["));
        // So few signs, so often, make no word. A sentence would have told of any form.
        let is_code = |pattern: &str, name: &str| {
            let seen = description.values(name, &tests);
            let letters: HashSet<_> = seen.letters().collect();
            guess::is_plain_class(pattern)
                && letters.len() <= MOST_CODES
                && letters.iter().any(char::is_ascii_punctuation)
                && seen.magnitudes().iter().any(|&it| it >= SHORTEST_CODED)
        };
        let safeguards = LazyCell::new(|| drafted::safeguards(problem, description.text()));
        let reach = |unread: &'a str| {
            let Some(guessed) = guess::unmarked(unread) else {
                if ceilings::bounds_the_answer(unread) {
                    return Some(Reach::Answer);
                }
                if problem.calling.is_none()
                    && let Some(safeguards) = safeguards.get(unread)
                    && let Some(reach) = Reach::guarded_by(safeguards, description, &tests)
                {
                    return Some(reach);
                }
                if let Some(ceiling) = Ceiling::of(unread) {
                    return Some(Reach::Below(ceiling));
                }
                if let Some(name) = subject::of_each_item(unread, &names) {
                    return Some(range(&[name], vec![Values::have_new_values]));
                }
                return Some(subject::of(unread, &names).map_or(Reach::Whole, Reach::Values));
            };
            Some(match Guess::read(guessed, description.text())? {
                Guess::Layout => Reach::Shape,
                Guess::Bounds { least, values, most } => {
                    // Where the upper bound is missing, "positive" is seldom the whole lower one.
                    let below = least.or(most).map(|_| Values::reach_below as Departure);
                    let above = most.map(|_| Values::reach_above as Departure);
                    range(&values, below.into_iter().chain(above).collect())
                }
                // A row is made of cells, but a word may be a name, a date or one of a few.
                Guess::Letters(name)
                    if is_row(guessed) || is_free_text || is_code(guessed, name) =>
                {
                    range(&[name], vec![Values::have_new_letters])
                }
                Guess::Alphabet(name) => range(&[name], vec![Values::have_new_letters]),
                Guess::Letters(name) if is_leetcodes && is_a_list(name) => {
                    range(&[name], vec![Values::have_new_values])
                }
                Guess::Letters(name) => Reach::Values(vec![name]),
                Guess::Habit => Reach::Any(Vec::new()),
            })
        };
        let mut all: Vec<_> =
            problem.unread.iter().filter_map(|it| Some((it.as_str(), reach(it)?))).collect();
        // Many a whole statement leaves the number of tests open.
        let tests_count = description.most_tests().and(description.text().lines().next());
        let lacks_a_bound = |(unread, _): &(&str, _)| {
            guess::capped_by(unread).is_some_and(|it| it != tests_count.as_slice())
        };
        if is_abridged(problem) && all.iter().any(lacks_a_bound) {
            all.insert(0, (LOST_SECTION, Reach::Whole));
        }
        Self { description: Some(description), tests, all }
    }

    /// The guesses, each of which kept some inputs from being tried.
    pub fn guesses(&self) -> Vec<&'a str> {
        let all = self.all.iter().map(|(text, _)| *text);
        all.filter(|text| guess::unmarked(text).is_some()).collect()
    }

    /// Those that `input` might break, sentences first.
    pub fn bearing_on(&self, input: &Input) -> Vec<&'a str> {
        let Some(description) = self.description.filter(|_| !self.all.is_empty()) else {
            return Vec::new();
        };
        let tests = tests_of(description, input);
        let bears = |reach| self.bears_on_file(description, reach, input, &tests);
        self.all.iter().filter(|(_, reach)| bears(reach)).map(|(text, _)| *text).collect()
    }

    /// Those that an input with this answer, or an unknown one, might break.
    pub fn bearing_on_answer(
        &self,
        answer: Option<&str>,
        may_have_overflowed: bool,
    ) -> Vec<&'a str> {
        let about_it = self.all.iter().filter(|(_, reach)| {
            matches!(reach, Reach::Answer | Reach::Below(Ceiling { measure: Measure::Product, .. }))
        });
        let is_spared = |sentence| {
            answer.is_some_and(|it| ceilings::is_small(it, sentence, may_have_overflowed))
        };
        about_it.map(|it| it.0).filter(|it| !is_spared(it)).collect()
    }

    pub fn is_layout_guessed(&self) -> bool {
        self.all.iter().any(|(_, reach)| matches!(reach, Reach::Shape))
    }

    /// A condition for `--also` that would rule out `input`, if the doubts on it suggest one.
    pub fn likely_condition(&self, input: &Input) -> Option<String> {
        suggestion::likely_condition(self.description?, &self.tests, input, &self.bearing_on(input))
    }

    fn bears_on_file(
        &self,
        description: &Description,
        reach: &Reach,
        file: &Input,
        tests: &[Input],
    ) -> bool {
        match reach {
            Reach::Below(ceiling) => ceiling.may_be_passed_by(file),
            Reach::Outside(narrow) => narrow.validate(file.text()).is_err(),
            Reach::Any(all) => {
                all.iter().any(|it| self.bears_on_file(description, it, file, tests))
                    && tests.iter().any(|test| !self.tests.contains(test))
            }
            _ => tests.iter().any(|test| self.bears(description, reach, test)),
        }
    }

    fn bears(&self, description: &Description, reach: &Reach, test: &Input) -> bool {
        let values = |name, test| description.values(name, std::slice::from_ref(test));
        let mut samples = self.tests.iter();
        match reach {
            Reach::Whole => !self.tests.contains(test),
            Reach::Values(names) => !samples
                .any(|sample| names.iter().all(|name| values(name, sample) == values(name, test))),
            Reach::Shape => !samples.any(|sample| shape(sample).eq(shape(test))),
            Reach::Range(seen, ways) => seen.iter().any(|(name, seen)| {
                let own = values(name, test);
                ways.iter().any(|departs| departs(&own, seen))
            }),
            Reach::Repeats(seen) => {
                test.text().len() > MOST_COMPARED_BYTES
                    || description
                        .repeats(std::slice::from_ref(test))
                        .is_none_or(|own| !own.are_among(seen))
            }
            Reach::Answer | Reach::Below(_) | Reach::Outside(_) | Reach::Any(_) => false,
        }
    }

    /// Whether some doubt bears on every test that is not a sample's.
    pub fn spare_only_samples(&self) -> bool {
        self.all.iter().any(|(_, reach)| matches!(reach, Reach::Whole))
    }

    /// A sample's test with what is in doubt kept and the rest drawn anew. No doubt is likely to
    /// bear on it.
    pub fn vary_a_sample(&self, dictionary: &[Literal], random: &mut Random) -> Option<Input> {
        let (description, sample) = (self.description?, self.tests.choose(random)?);
        let mut kept = Vec::new();
        for (_, reach) in &self.all {
            match reach {
                Reach::Values(names) => kept.extend(names),
                Reach::Shape => kept.extend(description.counts()),
                // Left free, such a value may well keep within the samples' range.
                Reach::Range(seen, _) if random.random() => kept.extend(seen.iter().map(|it| it.0)),
                _ => {}
            }
        }
        let style = if random.random_ratio(1, 4) { Style::Boundary } else { Style::Mixed };
        let most_items = sample.size().items() + VARIED_ITEMS.choose(random)?;
        description.vary(
            sample,
            &kept,
            &Aim { style, most_items, one_test: true, dictionary },
            random,
        )
    }
}

impl Reach<'_> {
    fn guarded_by(all: &[Safeguard], description: &Description, tests: &[Input]) -> Option<Self> {
        (!tests.is_empty()).then_some(())?;
        let (mut reaches, mut conditions) = (Vec::new(), String::new());
        for safeguard in all {
            let below = |&bound, measure| Self::Below(Ceiling { bound, measure });
            match safeguard {
                Safeguard::Condition(it) => conditions += &format!("\n{it}"),
                Safeguard::NoNewRepeat => {
                    reaches.push(Self::Repeats(description.repeats(tests)?.harmless()))
                }
                Safeguard::Things(bound) => reaches.push(below(bound, Measure::Letters)),
                Safeguard::Total(bound) => reaches.push(below(bound, Measure::Sum)),
            }
        }
        if !conditions.is_empty() {
            let narrow = Description::parse(&(description.text().to_owned() + &conditions));
            reaches.push(Self::Outside(narrow.ok()?));
        }
        Some(Self::Any(reaches))
    }
}

/// Rounds that no count announces may be one list, and not separate tests.
fn tests_of(description: &Description, file: &Input) -> Vec<Input> {
    match description.text().trim_start().starts_with("repeat until") {
        true => vec![file.clone()],
        false => description.split(file),
    }
}

/// Whether `pattern` ends with a length that the input gives, as `[#.]{W}` does.
fn is_row(pattern: &str) -> bool {
    let length = pattern.strip_suffix('}').and_then(|rest| rest.rsplit_once('{'));
    length.is_some_and(|(_, length)| guess::words(length).next().is_some())
}

/// For each line its words: a number as nothing, and any other word as its length.
fn shape(input: &Input) -> impl Iterator<Item = Vec<Option<usize>>> {
    let word = |word: &str| word.parse::<f64>().is_err().then(|| word.chars().count());
    input.text().lines().map(move |line| line.split_whitespace().map(word).collect())
}

#[cfg(test)]
mod tests;
