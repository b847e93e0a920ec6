//! Adds the user's conditions to a description, in place of the guesses on the values that they
//! name. A guess that nothing replaces stays, since a value needs both its bounds.

use super::guess::{self, GUESSED, Guess, words};
use super::loosening;
use crate::problem::{Problem, Written, describe, wording};
use multong_base::failure::{Failure, Result};
use multong_base::text::{Text, text};
use multong_inputs::Description;
use multong_inputs::ErrorKind::{NoLongest, NoLowerBound, NoUpperBound};
use multong_statement::BY_CHANCE;

/// Before a guess, takes it out.
pub const NOT_ALWAYS: &str = "not always ";

/// `source` names `conditions` in errors.
pub fn amend(problem: &mut Problem, source: Text, conditions: &str) -> Result<()> {
    let Some(old) = problem.description.take() else {
        return Err(Failure::bad_input(text!(
            "{} adds to a description of the input, and there is none", source.en;
            "{}: 조건을 더할 입력 설명이 없습니다", source.ko
        ))
        .help(text!("give --statement or --input", "--statement나 --input을 주세요")));
    };
    let (mut kept, mut added) = (old.text().to_owned(), Vec::new());
    for line in conditions.lines() {
        let Some(denied) = line.trim().strip_prefix(NOT_ALWAYS) else {
            added.push(line);
            continue;
        };
        let is_it = |it: &String| guess::unmarked(it) == Some(denied.trim());
        let Some(place) = problem.unread.iter().position(is_it) else {
            return Err(Failure::bad_input(text!(
                "{}: `{denied}` is not one of the draft's guesses", source.en;
                "{}: 초안이 추측한 조건이 아닙니다: `{denied}`", source.ko
            ))
            .help(text!(
                "copy the guess as the report shows it",
                "보고서에 나온 조건을 그대로 옮겨 적으세요"
            )));
        };
        problem.spec.unread.remove(place);
        kept = loosening::without(&kept, denied.trim());
    }
    let conditions = &*added.join("\n");
    let mut lines: Vec<String> = kept.lines().chain([conditions]).map(Into::into).collect();
    let whole = lines.join("\n");
    let parsed = Description::parse(&whole);
    if parsed.as_ref().is_ok_and(|new| new.names() != old.names()) {
        return Err(Failure::bad_input(text!(
            "{} takes conditions, such as 'N <= 100', and no new values", source.en;
            "{}에는 'N <= 100' 같은 조건만 적을 수 있습니다", source.ko
        ))
        .help(text!(
            "--input replaces the whole description",
            "입력 설명 전체를 바꾸려면 --input을 쓰세요"
        )));
    }
    let names = old.names();
    let mut amendment = Amendment { names: &names, conditions, lines: &mut lines };
    amendment.replace_bounds(&mut problem.spec.unread, old.text());
    amendment.replace_the_rest(&mut problem.spec.unread, old.text());
    let text = lines.join("\n") + "\n";
    let described = describe(&problem.programs, &Written { source: source.clone(), text });
    // A slip in the conditions is plainer where no guess has been taken out for them.
    problem.description = Some(described.map_err(|failure| match parsed {
        Err(error) => wording::of_error(source, &whole, &error),
        Ok(_) => failure,
    })?);
    Ok(())
}

struct Amendment<'a> {
    names: &'a [&'a str],
    conditions: &'a str,
    /// Of the description, the conditions among them.
    lines: &'a mut Vec<String>,
}

impl Amendment<'_> {
    fn is_named(&self, value: &str) -> bool {
        words(value)
            .any(|name| self.names.contains(&name) && words(self.conditions).any(|it| it == name))
    }

    /// Puts the guesses `new` in place of `old`, unless a value is then unbounded.
    fn replace(&mut self, unread: &mut Vec<String>, old: &[String], new: &[String]) -> bool {
        let is_kept = |line: &&String| {
            *line == self.conditions || !old.iter().any(|guess| guess::is_line_of(line, guess))
        };
        let added = new.iter().map(|guess| format!("{guess}  # {GUESSED}"));
        let lines: Vec<_> = self.lines.iter().filter(is_kept).cloned().chain(added).collect();
        // A guess that is yet to go may still contradict the conditions.
        let error = Description::parse(&lines.join("\n")).err().map(|error| error.kind);
        if matches!(error, Some(NoLowerBound | NoUpperBound | NoLongest)) {
            return false;
        }
        *self.lines = lines;
        unread.retain(|it| !old.iter().any(|guess| guess::unmarked(it) == Some(guess)));
        unread.extend(new.iter().map(|guess| format!("{GUESSED}: {guess}")));
        true
    }

    fn replace_bounds(&mut self, unread: &mut Vec<String>, description: &str) {
        for text in guesses(unread) {
            let Some(Guess::Bounds { least, values, most }) = Guess::read(&text, description)
            else {
                continue;
            };
            let mut kept: Vec<_> = values.iter().map(|value| [least, Some(*value), most]).collect();
            let written = |kept: &[[Option<&str>; 3]]| -> Vec<String> {
                let chains =
                    kept.iter().map(|sides| Vec::from_iter(sides.iter().flatten().copied()));
                chains.filter(|chain| chain.len() > 1).map(|chain| chain.join(" <= ")).collect()
            };
            let mut current = vec![text.clone()];
            for (index, value) in
                values.iter().enumerate().filter(|(_, it)| self.is_named(it)).collect::<Vec<_>>()
            {
                // A count is never negative, which must not pass for a bound that the user gave.
                let sides: &[&[usize]] = if bounds_from_below(self.conditions, value) {
                    &[&[0, 2], &[0], &[2]]
                } else {
                    &[&[2]]
                };
                for sides in sides {
                    let mut fewer = kept.clone();
                    sides.iter().for_each(|&side| fewer[index][side] = None);
                    if fewer != kept && self.replace(unread, &current, &written(&fewer)) {
                        (current, kept) = (written(&fewer), fewer);
                        break;
                    }
                }
            }
        }
    }

    /// Orders and relations were guessed for the sake of values with no known bounds, unless a
    /// sentence gave them.
    fn replace_the_rest(&mut self, unread: &mut Vec<String>, description: &str) {
        let all = guesses(unread);
        let is_still_guessed = |name: &str| {
            all.iter().any(|text| match Guess::of_condition(text) {
                Guess::Bounds { values, .. } => {
                    !self.is_named(name)
                        && values.iter().any(|value| words(value).any(|it| it == name))
                }
                _ => false,
            })
        };
        let has_a_sentence = |text: &str| {
            let line = description.lines().find(|line| guess::is_line_of(line, text));
            let reason = line.and_then(|it| it.split_once(&format!("# {GUESSED}: ")));
            reason.is_some_and(|(_, reason)| reason.trim() != BY_CHANCE)
        };
        let is_replaced = |text: &&String| match Guess::read(text, description) {
            Some(Guess::Letters(name)) => self.is_named(name),
            Some(Guess::Habit) => {
                self.is_named(text) && !words(text).any(is_still_guessed) && !has_a_sentence(text)
            }
            _ => false,
        };
        for text in all.iter().filter(is_replaced).collect::<Vec<_>>() {
            self.replace(unread, std::slice::from_ref(text), &[]);
        }
    }
}

fn guesses(unread: &[String]) -> Vec<String> {
    unread.iter().filter_map(|it| guess::unmarked(it)).map(Into::into).collect()
}

/// Whether one of `conditions` has `value` on the greater side of a comparison, or gives it a set,
/// a pattern or a permutation.
fn bounds_from_below(conditions: &str, value: &str) -> bool {
    let name = words(value).last().unwrap_or_default();
    let names_it = |part: &str| words(part).any(|word| word == name);
    conditions.split([';', '\n']).any(|condition| {
        let gives_all = [" in ", " matches ", "permutation(", " = ", "=="]
            .iter()
            .any(|it| condition.contains(it));
        condition.split(['<', '≤']).skip(1).any(names_it)
            || condition.rsplit(['>', '≥']).skip(1).any(names_it)
            || (gives_all && names_it(condition) && !condition.contains('%'))
    })
}
