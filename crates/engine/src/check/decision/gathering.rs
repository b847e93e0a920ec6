//! Gathers the evidence from a jury and a check's runs.

use super::{Decision, Doubt, Evidence, Failed, Origin, Reference, decide};
use crate::check::Attempt;
use crate::check::causes::is_tiny;
use crate::check::tally::Counts;
use crate::problem::{Jury, is_unlike, misses_the_optimum, only_one_denies, wrong_sort};
use multong_inputs::Input;
use multong_toolchains::Program;
use std::time::Duration;

/// What a verdict can rest on, apart from the program's runs.
#[derive(Clone, Copy)]
pub struct Grounds<'a> {
    pub jury: &'a Jury<'a>,
    /// The program's time limit, if a statement was read and gave none.
    pub guessed_time: Option<Duration>,
}

impl<'a> Origin<'a> {
    pub fn of(jury: &Jury<'a>, input: &Input) -> Self {
        if jury.sample_of(input).is_some() {
            Self::Sample
        } else if jury.problem.programs.has_validator() {
            Self::Validator
        } else if jury.has_generated(input) {
            Self::Generator
        } else {
            Self::Description(jury.doubts().bearing_on(input))
        }
    }
}

impl<'a> Evidence<'a> {
    /// All but what the search got through.
    pub fn of(grounds: Grounds<'a>, failed: Option<&'a Attempt>) -> Self {
        let (jury, problem) = (grounds.jury, grounds.jury.problem);
        let statement = problem.statement.as_deref().unwrap_or_default();
        let is_of_another_kind = || {
            let Some((it, expected)) = failed.and_then(|it| Some((it, it.expected.as_deref()?)))
            else {
                return false;
            };
            let actual = it.actual();
            let is_unlike_result = || {
                wrong_sort(expected, &actual).is_some()
                    || is_unlike(statement, it.input.text(), expected, &actual)
            };
            only_one_denies(statement, expected, &actual)
                || misses_the_optimum(statement, expected, &actual)
                || (problem.signature.is_some() && is_unlike_result())
        };
        let failed = failed.map(|attempt| Failed {
            verdict: attempt.verdict,
            expected: attempt.expected.as_deref(),
            actual: &attempt.run.stdout,
            origin: match Origin::of(jury, &attempt.input) {
                Origin::Description(doubts) => {
                    let of_answer =
                        jury.doubts_on_answer(attempt.expected.as_deref(), &attempt.actual());
                    Origin::Description([doubts, of_answer].concat())
                }
                origin => origin,
            },
            is_tiny: is_tiny(attempt.input.text()),
        });
        let stated = problem.comparison.any_answer.then(|| problem.any_answer_sentence.clone());
        let is_checked = problem.programs.has_checker() || problem.solver.is_some();
        Self {
            failed,
            counts: Counts::default(),
            reference: match (problem.has_answers(), jury.is_reference_silent()) {
                (false, _) => Reference::Absent,
                (true, true) => Reference::Silent,
                (true, false) => Reference::Speaking,
            },
            other_answers: (stated.map(Doubt::SeveralAnswers))
                .or_else(|| jury.dissent().cloned().map(Doubt::Dissent))
                .filter(|_| !is_checked && !is_of_another_kind()),
            guesses: Vec::new(),
            broken: None,
            guessed_time: grounds.guessed_time,
            is_trusted: problem.is_trusted,
            is_complete: false,
        }
    }
}

impl<'a> Grounds<'a> {
    pub fn of(jury: &'a Jury<'a>, program: &Program) -> Self {
        let is_guess =
            jury.problem.lacks_a_stated_time() && program.request().time_override.is_none();
        Self { jury, guessed_time: is_guess.then_some(program.limits().time) }
    }

    /// Whether `failed` would put the program at fault, once confirmed.
    pub fn hold_for(self, failed: &Attempt) -> bool {
        decide(&Evidence::of(self, Some(failed))) == Decision::AtFault
    }

    /// Whether the input of `failed` might not be valid, its answer considered.
    pub fn lack_for_answer(self, failed: &Attempt) -> bool {
        let origin = Evidence::of(self, Some(failed)).failed.map(|it| it.origin);
        !self.jury.problem.is_trusted
            && matches!(origin, Some(Origin::Description(doubts)) if !doubts.is_empty())
    }

    /// Whether `input` might not be valid.
    pub fn lack_for(self, input: &Input) -> bool {
        !self.jury.problem.is_trusted
            && matches!(Origin::of(self.jury, input), Origin::Description(doubts) if !doubts.is_empty())
    }
}
