//! What is learnt after the verdict: why a program failed, or what one that passed got away with.

use super::causes::{self, Cause, Trial};
use super::observer::{Observer, Step};
use super::pool::Pool;
use super::verdict::{Attempt, Verdict};
use super::{Effort, Fragility, Settings, fragile};
use crate::problem::Jury;
use multong_base::failure::{Failure, Result};
use multong_base::text::Text;
use multong_inputs::Input;
use multong_toolchains::{Program, interrupted};
use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

/// The processor time for running the tests of a file one by one, to find the one that fails.
const TO_FIND_THE_TEST: Duration = Duration::from_secs(3);
const LEAST_A_RUN: Duration = Duration::from_millis(5);
/// Who asks for fewer wants a quick look, and a second build would more than double the wait.
const LEAST_CASES_FOR_A_BUILD: u64 = 10;

/// An input, and its answer if that is known.
pub type Case = (Input, Option<Arc<str>>);

pub fn causes(
    jury: &Jury,
    program: &Program,
    settings: &Settings,
    failed: &Attempt,
) -> Result<Vec<Cause>> {
    let description = jury.problem.description.as_ref();
    let smallest = description.and_then(|description| description.in_order().next());
    let is_smallest = smallest.is_some_and(|smallest| smallest.size() >= failed.input.size());
    let stage = Text::fixed("Looking for the cause", "원인 찾는 중");
    let case = (failed.input.clone(), failed.expected.clone());
    with_trials(jury, program, (settings.observer, stage), &[case], |trials| {
        let mut causes = causes::of_failure(trials[0], &failed.run, is_smallest);
        if settings.studies_slowness {
            causes::study_slowness(trials[0], description.zip(Some(&failed.input)), &mut causes);
        }
        causes
    })
}

pub fn fragilities(
    jury: &Jury,
    program: &Program,
    settings: &Settings,
    passed: &[Case],
) -> Result<Vec<Fragility>> {
    let stage = Text::fixed("Looking for hidden faults", "숨은 문제 찾는 중");
    let may_build = !matches!(settings.effort, Effort::Cases(..LEAST_CASES_FOR_A_BUILD));
    let notes = |trials: &[Trial]| fragile::notes(trials, may_build);
    with_trials(jury, program, (settings.observer, stage), passed, notes)
}

fn with_trials<T>(
    jury: &Jury,
    program: &Program,
    (observer, stage): (&dyn Observer, Text),
    cases: &[Case],
    study: impl FnOnce(&[Trial]) -> T,
) -> Result<T> {
    observer.show(Some(Step { stage, share: 1.0, detail: Text::default() }));
    let lane = &RefCell::new(jury.lane());
    let judge_of = |(input, expected): &Case| {
        let (input, expected) = (input.clone(), expected.clone());
        move |output: &[u8]| {
            let fault = |expected| {
                lane.borrow_mut().fault(&input, expected, &String::from_utf8_lossy(output))
            };
            expected.as_deref().is_none_or(|expected| matches!(fault(expected), Ok(None)))
        }
    };
    let judges: Vec<_> = cases.iter().map(judge_of).collect();
    let trials = cases.iter().zip(&judges).map(|((input, expected), accepts)| Trial {
        program,
        input: input.text(),
        expected: expected.as_deref(),
        accepts,
    });
    let found = study(&trials.collect::<Vec<_>>());
    if interrupted() || observer.is_cancelled() { Err(Failure::quiet()) } else { Ok(found) }
}

/// In a file of several tests, the first that fails: its index, and a file of it alone.
pub fn failing_test(pool: &mut Pool, failed: &Attempt) -> Result<Option<(usize, Input)>> {
    let problem = pool.jury.problem;
    let Some(description) = problem.description.as_ref().filter(|_| failed.cases() > 1) else {
        return Ok(None);
    };
    let mut tests: Vec<_> = description.split(&failed.input).into_iter().enumerate().collect();
    // The tests before it printed their answers.
    if let Some(index) = failed.wrong_test(problem).filter(|&index| index < tests.len()) {
        if failed.verdict == Verdict::WrongAnswer {
            return Ok(Some(tests.swap_remove(index)));
        }
        tests.drain(..index);
    }
    let mut spent = Duration::ZERO;
    for (index, test) in tests {
        if failed.verdict.depends_on_load() || spent > TO_FIND_THE_TEST {
            break;
        }
        let alone = pool.run_alone(&test)?;
        if alone.as_ref().is_some_and(|alone| alone.verdict == failed.verdict) {
            return Ok(Some((index, test)));
        }
        spent += alone.map_or(LEAST_A_RUN, |alone| alone.run.cpu_time.max(LEAST_A_RUN));
    }
    Ok(None)
}
