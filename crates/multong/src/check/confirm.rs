//! Runs a failure once more, alone and as the judge would, before anyone is accused.

use super::pool::Pool;
use super::verdict::{Attempt, Verdict};
use crate::failure::Result;
use std::time::{Duration, Instant};

/// How hard to look for a failure that did not come back at once.
const MOST_REPEATS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(2);

pub struct Confirmed {
    /// A failing run from a cold start.
    pub attempt: Attempt,
    pub unsteady: bool,
}

fn is_alike(first: &Attempt, second: &Attempt) -> bool {
    first.verdict == second.verdict
        && (first.verdict != Verdict::WrongAnswer || first.run.stdout == second.run.stdout)
}

/// `None` if the failure may have come from the machine's load or from a warm start.
pub fn confirm(pool: &mut Pool, failed: &Attempt) -> Result<Option<Confirmed>> {
    let again = pool.run_alone(&failed.cases)?;
    if is_alike(failed, &again)
        || (failed.verdict.depends_on_load() && again.verdict != Verdict::Passed)
    {
        return Ok(Some(Confirmed { attempt: again, unsteady: false }));
    }
    if failed.verdict.depends_on_load() {
        return Ok(None);
    }
    // Only runs from a cold start are evidence.
    let mut runs = if pool.starts_warm() { vec![again] } else { vec![failed.clone(), again] };
    let differ = |runs: &[Attempt]| runs.iter().any(|run| !is_alike(run, &runs[0]));
    let started = Instant::now();
    while !differ(&runs)
        && runs.len() < MOST_REPEATS
        && (runs.len() < 2 || started.elapsed() < REPEAT_TIME)
    {
        runs.push(pool.run_alone(&failed.cases)?);
    }
    let unsteady = differ(&runs);
    let failing = runs.into_iter().find(|run| run.verdict != Verdict::Passed);
    if failing.is_none() {
        pool.start_cold_from_now_on();
    }
    Ok(failing.map(|attempt| Confirmed { attempt, unsteady }))
}
