//! Finds the smallest input on which a program fails. Nothing here knows a particular problem.
//!
//! `search` runs the `feed` until something fails. To `investigate` that, `shrink` makes it small,
//! `confirm` runs it once more alone, and `grounded` looks for a better one if it is in doubt. All
//! of them run through the `pool`, where a `case_runner` tries each case, under an `audit` of its warm
//! starts. The `decision` gives the verdict. Last, `review` asks for the `causes` of a fault, or
//! for what is `fragile` in a pass. Before a pass, the search goes `beyond` the draft's guesses,
//! and a function is tried for `leftovers` of an earlier call.
//! The `fix` is sought apart, once the verdict has been shown.

mod audit;
mod beyond;
mod case_runner;
pub mod causes;
mod confirm;
mod crowding;
mod decision;
mod diagnose;
mod efficiency;
mod feed;
pub mod fix;
mod fragile;
mod grounded;
mod investigate;
mod layouts;
mod leftovers;
mod listed;
mod objection;
mod observer;
mod outcome;
mod pool;
mod preparing;
mod proof;
mod review;
mod round;
mod scoring;
#[cfg(test)]
mod scripted;
mod search;
mod shrink;
mod tally;
mod verdict;
mod wording;

pub use causes::Cause;
pub use decision::{Doubt, Gap};
pub use diagnose::Diagnosis;
pub use fragile::Fragility;
pub use layouts::GuessedLayout;
pub use observer::{Observer, Step};
pub use outcome::{Finding, Minimality, Outcome, Pass};
pub use preparing::{prepare, run_prepared};
pub use scoring::{Score, first_suspect, score};
pub use search::ensure_feasible;
pub use tally::{Counts, Tally};
pub use verdict::{Attempt, Verdict, cases_in};

use crate::problem::{Jury, dictionary};
use confirm::Confirmed;
use decision::{Decision, Evidence, Grounds, Obstacle, decide};
use investigate::{Smallest, investigate};
use multong_base::failure::Result;
use multong_inputs::{Input, Literal};
use multong_toolchains::{Executor, Program};
pub use objection::Objector;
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
    /// Whether the numbers and words in the program's source are tried, beside the reference's.
    pub tries_own_literals: bool,
    /// Whether an input on which the program is merely slow is shrunk and studied, and a pass is tried
    /// for slowness beyond its bounds. Both take long.
    pub studies_slowness: bool,
    /// Inputs to try before all others, such as earlier counterexamples. Those that the problem
    /// does not allow are left out.
    pub earlier: &'a [String],
    pub observer: &'a dyn Observer,
}

impl Default for Settings<'_> {
    fn default() -> Self {
        Self {
            effort: Effort::Time(DEFAULT_TIME),
            seed: 1,
            jobs: default_jobs(),
            tries_own_literals: true,
            studies_slowness: true,
            earlier: &[],
            observer: &(),
        }
    }
}

/// Fails if one of the problem's own programs is at fault, or if no input could be judged.
pub fn run(jury: &Jury, program: &Program, settings: &Settings) -> Result<Outcome> {
    let dictionary = dictionary_for(jury, program, settings);
    let grounds = Grounds::of(jury, program);
    let mut pool = Pool::new(jury, program, settings)?;
    let mut outcome = judge(&mut pool, grounds, settings, &dictionary)?;
    if let Outcome::Passed(pass) = &outcome
        && let Some(finding) = leftovers::seek(&mut pool, program, settings, &pass.tally)?
    {
        outcome = Outcome::Failed(finding);
    }
    match &mut outcome {
        Outcome::Passed(pass) => {
            pass.fragilities = review::fragilities(jury, program, settings, &pass.tally.few)?;
            if settings.studies_slowness && matches!(settings.effort, Effort::Time(_)) {
                pass.fragilities.extend(crowding::study(jury, program));
            }
        }
        Outcome::Failed(finding) if finding.doubts.is_empty() && finding.causes.is_empty() => {
            finding.causes = review::causes(jury, program, settings, &finding.attempt)?;
            finding.unsteady |= finding.causes.iter().any(Cause::proves_unsteady);
            if finding.unsteady && finding.minimality == Minimality::Proved {
                finding.minimality = Minimality::Local;
            }
            if !finding.unsteady && finding.minimality != Minimality::Given {
                finding.diagnosis = diagnose::diagnose(&mut pool, settings.seed, &finding.attempt)?;
            }
        }
        _ => {}
    }
    if program.is_called() && settings.studies_slowness {
        efficiency::study(jury, program, &mut outcome);
    }
    Ok(outcome)
}

fn dictionary_for(jury: &Jury, program: &Program, settings: &Settings) -> Vec<Literal> {
    let own = if settings.tries_own_literals { dictionary::of(program) } else { Vec::new() };
    [jury.dictionary(), &own].concat()
}

/// All of [`run`] up to the verdict.
fn judge<'a>(
    pool: &mut Pool<'a>,
    grounds: Grounds,
    settings: &'a Settings,
    dictionary: &'a [Literal],
) -> Result<Outcome> {
    let (jury, is_given) = (pool.jury, matches!(settings.effort, Effort::Only(_)));
    while is_given && pool.takes_shortcuts() {
        pool.drop_a_shortcut();
    }
    let mut search = Search::new(pool, settings, dictionary);
    let objector = Objector::new(jury);
    let (mut smallest, tally) = loop {
        let Some(found) = search.next_failure(pool)? else { break (None, search.tally()) };
        if !is_given && grounds.lack_for_answer(&found) && objector.objects_to(&found) {
            search.set_aside();
            continue;
        }
        if let Some(smallest) = investigate(pool, grounds, &search, settings, &found)? {
            break (Some(smallest), search.tally_with(&found));
        }
        // Either a shortcut broke a right program, or a wrong one fails only now and then. With no
        // shortcut left, the first passes, and the next failure of the second is evidence.
        if !found.verdict.depends_on_load() || pool.stays_resident() {
            pool.drop_a_shortcut();
        }
        search.forgive(&found);
    };
    let is_drawn = !is_given && !jury.problem.programs.has_generator();
    let (mut guesses, mut broken) =
        (if is_drawn { jury.doubts().guesses() } else { Vec::new() }, None);
    if smallest.is_none() {
        let beyond = beyond::look(pool, &objector, settings, tally.most_bytes)?;
        guesses.retain(|guess| !beyond.cleared.contains(guess));
        if let Some((confirmed, guess)) = beyond.failed {
            smallest = Some(Smallest { confirmed, minimality: Minimality::Local, sample: None });
            broken = Some(guess);
        }
    }
    let decision = decide(&Evidence {
        counts: tally.counts,
        guesses,
        broken,
        is_complete: is_given || tally.coverage.is_complete,
        ..Evidence::of(grounds, smallest.as_ref().map(|it| &it.confirmed.attempt))
    });
    let doubts = match decision {
        Decision::None(Obstacle::NothingJudged) => return Err(jury.answers_nothing()),
        Decision::None(Obstacle::SilentReference) => return Err(jury.prints_nothing()),
        Decision::None(Obstacle::StuckGenerator) => return Err(jury.generates_one_input()),
        Decision::Passed { gaps, guesses } => {
            return Ok(Outcome::Passed(Box::new(Pass {
                tally,
                gaps,
                guesses,
                fragilities: Vec::new(),
            })));
        }
        Decision::AtFault => Vec::new(),
        Decision::Inconclusive(doubts) => doubts,
    };
    let Smallest { confirmed: Confirmed { attempt, unsteady }, minimality, sample } =
        smallest.expect("without a failure there is a pass or no verdict");
    Ok(Outcome::Failed(Box::new(Finding {
        test: review::failing_test(pool, &attempt)?,
        tally,
        sample,
        attempt,
        doubts,
        minimality,
        unsteady,
        diagnosis: None,
        causes: Vec::new(),
        mending: None,
    })))
}

/// The verdict on the first of `inputs` that fails, each run alone and as the judge would.
pub fn first_rejection<'i>(
    jury: &Jury,
    program: &dyn Executor,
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
