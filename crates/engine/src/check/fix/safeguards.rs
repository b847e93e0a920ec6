//! What an edited program must pass before it is shown. An edit that merely dodges the inputs that
//! it was chosen by is worse than none, so these are new ones, and any failure counts, in doubt or not.

use super::Task;
use super::budget::Budget;
use super::specimens::{Specimens, Survey};
use crate::check::causes::reported_by;
use crate::check::listed::Listed;
use crate::check::pool::Pool;
use crate::check::search::Search;
use crate::check::{Attempt, Effort, Settings, Tally, Verdict};
use crate::problem::{Kind, Schedule, fingerprint};
use multong_base::failure::Result;
use multong_base::text::Text;
use multong_inputs::Input;
use multong_toolchains::{Clock, Executor, Fill, Lane, Language, Limits, Probe, Program};
use std::time::{Duration, Instant};

/// How many light inputs are tried, and for how long, at most.
const LIGHT: (usize, Duration) = (2000, Duration::from_millis(600));
/// The fresh search takes twice as long as the counterexample took to find, within these bounds.
const FRESH_TIME: (Duration, Duration) = (Duration::from_millis(1200), Duration::from_secs(5));
/// The same where the user gave a number of cases.
const FRESH_CASES: (u64, u64) = (300, 5000);
/// A search's first so many large inputs lead up to one as large as can be.
const LESS_THAN_LARGEST: u64 = 2;
/// Fewer inputs vouch for nothing, unless they are all that there are.
const FEWEST_COMPARED: u64 = 20;
/// For one run of a checked build.
const CHECKED_TIME: Duration = Duration::from_secs(1);

pub enum Ruling {
    /// On this many cases.
    Agrees(u64),
    Fails(Box<Attempt>),
    /// It runs out of time or memory, as the unedited program may too.
    PassesALimit,
    Refused,
}

pub fn rule_on(task: &Task, edited: &Program, specimens: &Specimens) -> Ruling {
    match search_afresh(task, edited, specimens) {
        Ok(Ok((tally, cases))) => {
            let is_enough = tally.coverage.is_complete || cases >= FEWEST_COMPARED;
            if is_enough && !passes_by_luck(task, edited, &tally) {
                Ruling::Agrees(cases)
            } else {
                Ruling::Refused
            }
        }
        Ok(Err(failed)) if failed.verdict.depends_on_load() => Ruling::PassesALimit,
        Ok(Err(failed)) => Ruling::Fails(failed.into()),
        Err(_) => Ruling::Refused,
    }
}

/// The search's tally and how many cases agreed in all, or else the first failure.
fn search_afresh(
    task: &Task,
    edited: &Program,
    specimens: &Specimens,
) -> Result<Result<(Tally, u64), Attempt>> {
    let (jury, seed) = (task.jury, task.settings.seed.wrapping_add(2));
    let timed = || Effort::Time((task.finding.tally.elapsed * 2).clamp(FRESH_TIME.0, FRESH_TIME.1));
    let effort = match task.settings.effort {
        Effort::Cases(cases) => Effort::Cases(cases.clamp(FRESH_CASES.0, FRESH_CASES.1)),
        _ => timed(),
    };
    let settings =
        Settings { effort, seed: seed.wrapping_add(1), observer: task.budget, ..*task.settings };
    // A few cases make the count repeatable, but are no reason to look less closely.
    let uncounted = matches!(settings.effort, Effort::Cases(_)).then(|| Settings {
        effort: timed(),
        seed: seed.wrapping_add(2),
        ..settings
    });
    let (dictionary, on_budget) = (task.dictionary(edited), OnBudget(edited, task.budget));
    let mut pool = Pool::new(jury, &on_budget, &settings)?;
    let survey = Survey { seed, near: &specimens.failing, effort: LIGHT, stops_at_a_failure: true };
    let light = match survey.run(task, &mut pool, &dictionary)? {
        (_, Some(failed)) => return Ok(Err(failed)),
        (attempts, None) => attempts,
    };
    let mut search = Search::new(&pool, &settings, &dictionary);
    if let Some(failed) = search.next_failure(&mut pool)? {
        return Ok(Err(failed));
    }
    if let Some(settings) = &uncounted
        && let Some(failed) = Search::new(&pool, settings, &dictionary).next_failure(&mut pool)?
    {
        return Ok(Err(failed));
    }
    let tally = search.tally();

    let lacks_largest = !tally.coverage.is_complete
        && tally.of_kind(Kind::Largest) <= LESS_THAN_LARGEST
        && !jury.problem.programs.has_generator();
    let schedule = lacks_largest.then(|| Schedule::new(jury.problem, &[], &dictionary, seed));
    let largest = schedule.flatten().and_then(|mut schedule| schedule.draw(Kind::Largest));
    let last = Vec::from_iter([task.finding.attempt.input.clone()].into_iter().chain(largest));
    let mut cold = Listed::new(Text::default(), &last, |it| it.verdict != Verdict::Passed);
    if let Some(failed) = pool.find_cold(&mut cold)? {
        return Ok(Err(failed));
    }

    // The light inputs go by the clock, and a number of cases is to give a repeatable count. A
    // case in a file of several tests cannot be told from those that the search counted.
    let has_tests = jury.problem.description.as_ref().is_some_and(|it| it.most_tests().is_some());
    let is_added = matches!(settings.effort, Effort::Time(_)) && !has_tests;
    let is_new = |it: &&Attempt| {
        it.verdict == Verdict::Passed
            && it.expected.is_some()
            && !search.passed.contains(&fingerprint(it.input.text()))
    };
    let added = if is_added { light.iter().filter(is_new).count() as u64 } else { 0 };
    let cases = tally.counts.samples + tally.counts.compared + added;
    Ok(Ok((tally, cases)))
}

/// In C and C++, an edit may only move undefined behaviour to where it does no harm today.
fn passes_by_luck(task: &Task, edited: &Program, tally: &Tally) -> bool {
    if !edited.code().is_some_and(|it| matches!(it.language, Language::C | Language::Cpp)) {
        return false;
    }
    let is_faulty = |program: &Program, input: &Input| {
        let run = program
            .checked(Fill::Zero)
            .and_then(|it| it.probe(Probe::Plain, input.text(), CHECKED_TIME));
        run.is_some_and(|run| reported_by(program, &run).is_some())
    };
    is_faulty(edited, &task.finding.attempt.input)
        || tally
            .few
            .iter()
            .any(|(input, _)| is_faulty(edited, input) && !is_faulty(task.program, input))
}

/// A program whose search goes by the budget's clock.
struct OnBudget<'a>(&'a Program, &'a Budget<'a>);

impl Clock for OnBudget<'_> {
    fn now(&self) -> Instant {
        self.1.now()
    }
}

impl Executor for OnBudget<'_> {
    fn limits(&self) -> Limits {
        self.0.limits()
    }

    fn can_start_warm(&self) -> bool {
        self.0.can_start_warm()
    }

    fn can_stay_resident(&self) -> bool {
        self.0.can_stay_resident()
    }

    fn lane(&self) -> Result<Box<dyn Lane>> {
        self.0.lane()
    }

    fn cancel(&self) {
        self.0.cancel();
    }
}
