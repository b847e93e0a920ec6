//! The descriptions that lie beyond a guess.

use super::guess::{self, GUESSED, words};
use crate::problem::Problem;
use multong_inputs::{Description, Input};
use multong_statement::BY_CHANCE;
use std::collections::BTreeSet;

pub struct Loosening<'a> {
    /// As [`Spec::unread`](crate::problem::Spec::unread) words it.
    pub guess: &'a str,
    /// Without that guess.
    pub description: Description,
    /// The same with it.
    narrow: Description,
}

impl<'a> Loosening<'a> {
    pub fn all_of(problem: &'a Problem) -> Vec<Self> {
        let Some(narrow) = &problem.description else { return Vec::new() };
        by_chance(problem, narrow).filter_map(|guess| Self::of(guess, narrow.clone())).collect()
    }

    fn of(guess: &'a str, narrow: Description) -> Option<Self> {
        let loose = without(narrow.text(), guess::unmarked(guess)?);
        Some(Self { guess, description: Description::parse(&loose).ok()?, narrow })
    }

    /// Also without the other such guesses on the same values, if there are any: `distinct(x)`
    /// leaves no input that breaks `distinct((x, y))`.
    pub fn widened(&self, problem: &'a Problem) -> Option<Self> {
        let names = self.narrow.names();
        let own = Vec::from_iter(words(self.guess).filter(|it| names.contains(it)));
        let others = by_chance(problem, &self.narrow).filter(|it| *it != self.guess);
        let others = others.filter_map(guess::unmarked);
        let overlapping = others.filter(|it| words(it).any(|name| own.contains(&name)));
        let text = without_all(&self.narrow, overlapping);
        (text != self.narrow.text()).then_some(())?;
        Self::of(self.guess, Description::parse(&text).ok()?)
    }

    /// For each of `guesses`, what lies beyond them all.
    pub fn together(problem: &Problem, guesses: &[&'a str]) -> Option<Vec<Self>> {
        let conditions = || guesses.iter().copied().filter_map(guess::unmarked);
        let narrow = problem.description.as_ref().filter(|_| !guesses.is_empty())?;
        let loose = without_all(narrow, conditions());
        let description = Description::parse(&loose).ok()?;
        let with = |(&guess, condition)| {
            let narrow = Description::parse(&format!("{loose}{condition}")).ok()?;
            Some(Self { guess, description: description.clone(), narrow })
        };
        guesses.iter().zip(conditions()).map(with).collect()
    }

    /// Whether `input`, which keeps to all else, breaks the guess.
    pub fn is_broken_by(&self, input: &Input) -> bool {
        self.narrow.validate(input.text()).is_err()
    }
}

/// The guesses in `description` that the samples may keep by chance.
fn by_chance<'a>(problem: &'a Problem, description: &Description) -> impl Iterator<Item = &'a str> {
    let mark = format!("# {GUESSED}: {BY_CHANCE}");
    let is_marked = move |condition| {
        let mut lines = description.text().lines();
        lines.any(|line| guess::is_line_of(line, condition) && line.ends_with(&mark))
    };
    let unread = problem.unread.iter().map(String::as_str);
    unread.filter(move |it| guess::unmarked(it).is_some_and(&is_marked))
}

/// `description` without a guess. A text that was kept to the samples' words keeps their letters.
pub fn without(description: &str, condition: &str) -> String {
    // The user may have added the same condition after it.
    let place = description.lines().position(|line| guess::is_line_of(line, condition));
    let others = description.lines().enumerate().filter(|it| Some(it.0) != place).map(|it| it.1);
    let pattern = condition.split_once(" in {\"").map(|(name, set)| {
        let letters: BTreeSet<char> = words(set).flat_map(str::chars).collect();
        let longest = set.split("\", \"").map(|it| it.chars().count()).max().unwrap_or(1);
        format!("{name} matches [{}]{{1,{longest}}}", String::from_iter(letters))
    });
    others.map(str::to_owned).chain(pattern).map(|line| line + "\n").collect()
}

fn without_all<'a>(description: &Description, conditions: impl Iterator<Item = &'a str>) -> String {
    conditions.fold(description.text().to_owned(), |text, it| without(&text, it))
}

/// The description in which `name` is `value`, if its upper bound is a guess.
pub fn with_value(problem: &Problem, name: &str, value: usize) -> Option<Description> {
    let cap =
        problem.unread.iter().find(|it| guess::capped_by(it).is_some_and(|it| it == [name]))?;
    let loose = without(problem.description.as_ref()?.text(), guess::unmarked(cap)?);
    Description::parse(&format!("{loose}{name} = {value}")).ok()
}

/// A validator knows better than any guess that may be chance.
pub fn leave_to_validator(problem: &mut Problem) {
    let guesses = Loosening::all_of(problem).into_iter().filter_map(|it| guess::unmarked(it.guess));
    let Some(narrow) = &problem.description else { return };
    let text = without_all(narrow, guesses);
    if text != narrow.text()
        && let Ok(loose) = Description::parse(&text)
    {
        problem.description = Some(loose);
    }
}
