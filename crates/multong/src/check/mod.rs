//! Finds the smallest input on which a program fails. Nothing here knows a particular problem.
//!
//! `search` runs the `schedule` until something fails, `shrink` makes that small, `confirm` runs it
//! once more alone, and `diagnose` tries to name the mistake. All of them run through the `pool`.

mod confirm;
mod diagnose;
mod pool;
pub mod report;
mod schedule;
mod search;
mod shrink;
mod verdict;

#[cfg(fuzzing)]
pub use verdict::Attempt;
pub use verdict::Verdict;

use crate::failure::Result;
use crate::problem::{Case, Problem};
use crate::program::Program;
use crate::text::Lang;
use confirm::Confirmed;
use diagnose::Diagnosis;
use pool::Pool;
use search::{Search, Tally};
use shrink::Trail;
use std::time::Duration;
#[cfg(not(fuzzing))]
use verdict::Attempt;

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub enum Effort {
    Time(Duration),
    Cases(u64),
    Exhaustive,
    /// The tests of one input, which is not shrunk.
    Only(Vec<Case>),
}

pub struct Settings {
    pub effort: Effort,
    pub seed: u64,
    pub jobs: usize,
    /// For the progress bar.
    pub lang: Lang,
}

pub enum Outcome {
    CompileError(String),
    Passed(Tally),
    Failed(Box<Finding>),
}

pub struct Finding {
    /// How many cases the search ran, up to the one that failed.
    pub cases: u64,
    pub attempt: Attempt,
    pub minimality: Minimality,
    /// The program does not do the same each time it gets this input.
    pub unsteady: bool,
    pub diagnosis: Option<Diagnosis>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Minimality {
    /// Every smaller input was tried.
    Proved,
    Local,
    /// The user chose the input.
    Given,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Passed(_) => Verdict::Passed,
            Self::Failed(finding) => finding.attempt.verdict,
        }
    }
}

/// Refuses an effort that no program could finish, before anything is compiled.
pub fn ensure_feasible(problem: &dyn Problem, effort: &Effort) -> Result<()> {
    if matches!(effort, Effort::Exhaustive) {
        Search::ensure_finite(problem)?;
    }
    Ok(())
}

pub fn run(problem: &dyn Problem, program: &Program, settings: &Settings) -> Result<Outcome> {
    let mut pool = Pool::new(problem, program, settings.jobs)?;
    let is_given = matches!(settings.effort, Effort::Only(_));
    if is_given {
        pool.start_cold_from_now_on();
    }
    let mut search = Search::new(problem, settings);
    while let Some(found) = search.next_failure(&mut pool)? {
        let cases = search.cases() + found.cases.len() as u64;
        let is_proved = search.has_swept_up_to(&found);
        let mut trail = if is_given || is_proved {
            Trail { attempts: vec![found], is_proved }
        } else {
            search.announce(&found);
            shrink::shrink(&mut pool, settings, search.passed.clone(), found)?
        };
        // A failure at the very edge of a limit may not come back, where a larger one does.
        for (step_back, failed) in trail.attempts.iter().rev().enumerate() {
            let Some(Confirmed { attempt, unsteady }) = confirm::confirm(&mut pool, failed)? else {
                continue;
            };
            let minimality = if is_given {
                Minimality::Given
            } else if trail.is_proved && step_back == 0 && !unsteady {
                Minimality::Proved
            } else {
                Minimality::Local
            };
            let diagnosis = if unsteady || is_given {
                None
            } else {
                diagnose::diagnose(&mut pool, settings.seed, &attempt)?
            };
            return Ok(Outcome::Failed(Box::new(Finding {
                cases,
                attempt,
                minimality,
                unsteady,
                diagnosis,
            })));
        }
        search.forgive(trail.attempts.swap_remove(0));
    }
    Ok(Outcome::Passed(search.into_tally()))
}
