//! From the search's first failure to a finding.

use super::confirm::{Confirmed, bring_back, confirm, watch};
use super::pool::Pool;
use super::search::Search;
use super::shrink::{Trail, shrink};
use super::{Attempt, Cause, Effort, Finding, Minimality, Settings, Verdict};
use super::{causes, diagnose, review};
use crate::failure::Result;
use crate::submission::Fill;
use std::collections::HashSet;

/// Confirms, shrinks and diagnoses `found`. `None` if the program cannot be blamed for it.
pub fn investigate(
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
    let shrunk: Result<_> = std::thread::scope(|scope| {
        if !may_be_near {
            scope.spawn(|| program.checked(Fill::Zero));
        }
        match smallest(pool, search, settings, found)? {
            // On a smaller input a slow program may finish and fail otherwise, which shrinks further.
            Some((other, Minimality::Local))
                if found.verdict == Verdict::TimeLimit
                    && !other.attempt.verdict.depends_on_load() =>
            {
                let smaller = smallest(pool, search, settings, &other.attempt)?;
                Ok(smaller.or(Some((other, Minimality::Local))))
            }
            shrunk => Ok(shrunk),
        }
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
    let (cases, sample) = (search.cases_to_failure(), pool.jury.sample_of(&found.input));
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
        original = bring_back(pool, found)?;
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
    // A failure at the very edge of a limit may not come back, where a larger one does.
    for (step, failed) in trail.attempts.iter().enumerate().rev() {
        let confirmed = match original.take_if(|_| step == 0) {
            None => confirm(pool, failed)?,
            Some(original) => Some(watch(pool, original)?),
        };
        let Some(confirmed) = confirmed else { continue };
        // One run of each smaller input proves nothing about a program that varies.
        let is_reliable = !confirmed.unsteady && confirmed.attempt.verdict == failed.verdict;
        let mut is_proved = trail.is_proved && step + 1 == trail.attempts.len() && is_reliable;
        if let Some(original) = original.filter(|_| is_proved) {
            is_proved = !watch(pool, original)?.unsteady;
        }
        return Ok(Some((confirmed, Minimality::of(is_proved))));
    }
    Ok(None)
}
