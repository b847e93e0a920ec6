//! Finds the smallest input on which a program fails. Nothing here knows a particular problem.
//!
//! `search` runs the `feed` until something fails. To `investigate` that, `shrink` makes it small,
//! `confirm` runs it once more alone, and `diagnose` tries to name the mistake. All of them run
//! through the `pool`, where an `examiner` decides each case, under an `audit` of its warm starts.
//! Last, `review` asks for the `causes` of a failure, or for what is `fragile` in a pass.

mod audit;
mod causes;
mod confirm;
mod diagnose;
mod examiner;
mod feed;
mod fragile;
mod investigate;
mod observer;
mod outcome;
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
pub use outcome::{Finding, Minimality, Outcome};
pub use preparing::{prepare, run_prepared};
pub use search::ensure_feasible;
pub use verdict::{Attempt, Verdict};

use crate::failure::Result;
use crate::problem::{Jury, dictionary};
use crate::submission::Program;
use investigate::investigate;
use multong_inputs::Input;
use pool::Pool;
use search::Search;
use std::time::Duration;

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
    /// Whether an input on which the program is merely slow is shrunk, at a time limit for each step.
    pub shrinks_slowness: bool,
    pub observer: &'a dyn Observer,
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
        search.forgive();
    }
    let mut tally = search.tally();
    if tally.cases == tally.unanswered && (tally.cases == 0 || jury.problem.has_answers()) {
        return Err(jury.answers_nothing());
    }
    tally.fragilities = review::fragilities(&pool, settings, &tally.few)?;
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
