//! Finds the smallest input on which a program fails. Nothing here knows a particular problem.
//!
//! `search` runs the `feed` until something fails, `shrink` makes that small, `confirm` runs it
//! once more alone, and `diagnose` tries to name the mistake. All of them run through the `pool`,
//! where an `examiner` decides each case, under an `audit` of its warm starts. Last, `review` asks for the `causes` of a failure, or for
//! what is `fragile` in a pass.

mod audit;
mod causes;
mod confirm;
mod diagnose;
mod examiner;
mod feed;
mod fragile;
mod observer;
mod pool;
mod preparing;
pub mod report;
mod review;
mod round;
mod search;
mod shrink;
mod tally;
#[cfg(test)]
mod tests;
mod verdict;

pub use causes::Cause;
pub use observer::{Observer, Step, Terminal};
pub use preparing::{prepare, run_prepared};
pub use search::ensure_feasible;
pub use verdict::{Attempt, Verdict};

use crate::failure::Result;
use crate::problem::{Jury, dictionary};
use crate::submission::{CompileError, Fill, Program};
use confirm::{Confirmed, confirm};
use diagnose::Diagnosis;
use multong_inputs::Input;
use pool::Pool;
use search::Search;
use shrink::{Trail, shrink};
use std::collections::HashSet;
use std::time::Duration;
use tally::Tally;

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

pub fn default_jobs() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub enum Effort {
    Time(Duration),
    Cases(u64),
    Exhaustive,
    /// One input, which is not shrunk.
    Only(Input),
}

pub struct Settings<'a> {
    pub effort: Effort,
    pub seed: u64,
    pub jobs: usize,
    /// Whether the numbers in the program's source are tried, beside the reference's.
    pub tries_own_numbers: bool,
    pub observer: &'a dyn Observer,
}

pub enum Outcome {
    CompileError(CompileError),
    Passed(Box<Tally>),
    Failed(Box<Finding>),
}

pub struct Finding {
    /// What passed before it.
    pub tally: Tally,
    /// How many cases the search ran, up to the one that failed.
    pub cases: u64,
    /// The index of the sample that failed, if the search got no further than the samples.
    pub sample: Option<usize>,
    pub attempt: Attempt,
    pub minimality: Minimality,
    /// The program does not do the same each time it gets this input.
    pub unsteady: bool,
    pub diagnosis: Option<Diagnosis>,
    pub causes: Vec<Cause>,
    /// In a file of several tests, the first that fails: its index, and a file of it alone.
    pub test: Option<(usize, Input)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Minimality {
    /// Every smaller input was tried.
    Proved,
    Local,
    /// The user chose the input.
    Given,
}

impl Minimality {
    fn of(is_proved: bool) -> Self {
        if is_proved { Self::Proved } else { Self::Local }
    }
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Passed(_) => Verdict::Passed,
            Self::Failed(finding) => finding.attempt.verdict,
        }
    }

    pub fn tally(&self) -> Option<&Tally> {
        match self {
            Self::CompileError(_) => None,
            Self::Passed(tally) => Some(tally),
            Self::Failed(finding) => Some(&finding.tally),
        }
    }
}

/// Fails if one of the problem's own programs is at fault, or if no input could be judged.
pub fn run(jury: &Jury, program: &Program, settings: &Settings) -> Result<Outcome> {
    let mut pool = Pool::new(jury, program, settings)?;
    while matches!(settings.effort, Effort::Only(_)) && pool.takes_shortcuts() {
        pool.drop_a_shortcut();
    }
    // A built-in problem's cases are the same for every program.
    let dictionary = match jury.problem.hints {
        Some(_) => Vec::new(),
        None if settings.tries_own_numbers => {
            [jury.dictionary(), &dictionary::of(program)].concat()
        }
        None => jury.dictionary().into(),
    };
    let mut search = Search::new(jury, settings, &dictionary);
    while let Some(found) = search.next_failure(&mut pool)? {
        if let Some(finding) = investigate(&mut pool, &search, settings, &found)? {
            return Ok(Outcome::Failed(Box::new(finding)));
        }
        // Either a shortcut broke a right program, or a wrong one fails only now and then. With no
        // shortcut left, the first passes, and the next failure of the second is evidence.
        if !found.verdict.depends_on_load() || pool.stays_resident() {
            pool.drop_a_shortcut();
        }
        search.forgive(&found);
    }
    let mut tally = search.tally();
    if tally.cases == tally.unanswered && (tally.cases == 0 || jury.problem.has_answers()) {
        return Err(jury.answers_nothing());
    }
    tally.fragilities = review::fragilities(&pool, settings.observer, &tally.few)?;
    Ok(Outcome::Passed(Box::new(tally)))
}

/// The verdict on the first of `inputs` that fails, each run alone and as the judge would.
pub fn first_rejection<'i>(
    jury: &Jury,
    program: &Program,
    settings: &Settings,
    inputs: impl IntoIterator<Item = &'i Input>,
) -> Result<Option<Verdict>> {
    let mut pool = Pool::new(jury, program, settings)?;
    for input in inputs {
        if let Some(failed) = pool.run_alone(input)?.filter(|it| it.verdict != Verdict::Passed) {
            return Ok(Some(failed.verdict));
        }
    }
    Ok(None)
}

/// Confirms, shrinks and diagnoses `found`. `None` if the program cannot be blamed for it.
fn investigate(
    pool: &mut Pool,
    search: &Search,
    settings: &Settings,
    found: &Attempt,
) -> Result<Option<Finding>> {
    let program = pool.program;
    // Compiling beside a run that is near its time limit could push it over.
    let may_be_near = found.verdict == Verdict::TimeLimit
        && pool.jury.sample_of(&found.input).is_none()
        && !causes::is_tiny(found.input.text());
    let shrunk = std::thread::scope(|scope| {
        if !may_be_near {
            scope.spawn(|| program.checked(Fill::Zero));
        }
        smallest(pool, search, settings, found)
    });
    let Some((Confirmed { attempt, unsteady }, minimality)) = shrunk? else { return Ok(None) };
    let test = review::failing_test(pool, &attempt)?;
    let causes = review::causes(pool, settings.observer, &attempt)?;
    let unsteady = unsteady || causes.iter().any(Cause::proves_unsteady);
    let is_proof_void = (unsteady || pool.was_misled()) && minimality == Minimality::Proved;
    let minimality = if is_proof_void { Minimality::Local } else { minimality };
    let diagnosis = if unsteady || minimality == Minimality::Given {
        None
    } else {
        diagnose::diagnose(pool, settings.seed, &attempt)?
    };
    let tally = search.tally();
    let (cases, sample) = (tally.cases + found.cases(), pool.jury.sample_of(&found.input));
    Ok(Some(Finding {
        tally,
        cases,
        sample,
        attempt,
        minimality,
        unsteady,
        diagnosis,
        causes,
        test,
    }))
}

fn smallest(
    pool: &mut Pool,
    search: &Search,
    settings: &Settings,
    found: &Attempt,
) -> Result<Option<(Confirmed, Minimality)>> {
    if matches!(settings.effort, Effort::Only(_)) {
        return Ok(confirm(pool, found)?.map(|confirmed| (confirmed, Minimality::Given)));
    }
    let is_trusted = !pool.was_misled();
    let passed = || if is_trusted { search.passed.clone() } else { HashSet::new() };
    let is_proved = is_trusted && search.has_swept_up_to(found);
    let mut trail = Trail { attempts: vec![found.clone()], is_proved };
    // A false alarm is not worth shrinking. But a run into the time limit is slow to repeat, so
    // until one has proved false, only the last of the trail is.
    let mut original = None;
    if found.verdict != Verdict::TimeLimit || search.has_forgiven() {
        original = confirm(pool, found)?;
        if original.is_none() {
            return Ok(None);
        }
    }
    if !trail.is_proved {
        search.announce(found);
        // An endless loop outlasts any cap, so it can be shrunk under a short one.
        let hang = search.hang_time(found, pool.program.limits().time);
        trail = shrink(pool, settings, passed(), found.clone(), hang)?;
        if let (Some(_), [_, .., last]) = (hang, &trail.attempts[..]) {
            if let Some(confirmed) = confirm(pool, last)? {
                let is_proved = trail.is_proved && confirmed.attempt.verdict == last.verdict;
                return Ok(Some((confirmed, Minimality::of(is_proved))));
            }
            trail = shrink(pool, settings, passed(), found.clone(), None)?;
        }
    }
    let has_varied = original.as_ref().is_some_and(|original| original.unsteady);
    // A failure at the very edge of a limit may not come back, where a larger one does.
    for (step, failed) in trail.attempts.iter().enumerate().rev() {
        let confirmed = match original.take_if(|_| step == 0) {
            None => confirm(pool, failed)?,
            original => original,
        };
        let Some(confirmed) = confirmed else { continue };
        // One run of each smaller input proves nothing about a program that varies.
        let is_reliable =
            !confirmed.unsteady && !has_varied && confirmed.attempt.verdict == failed.verdict;
        let is_proved = trail.is_proved && step + 1 == trail.attempts.len() && is_reliable;
        return Ok(Some((confirmed, Minimality::of(is_proved))));
    }
    Ok(None)
}
