//! After a pass, looks beyond the guesses that the samples may keep by chance, one at a time.

use super::case_runner::{Examined, Job, Skip};
use super::confirm::{Confirmed, confirm};
use super::listed::Listed;
use super::objection::Objector;
use super::observer::Step;
use super::pool::{Pool, Quest};
use super::{Attempt, Effort, Settings, Verdict};
use crate::problem::Problem;
use crate::problem::doubts::Loosening;
use multong_base::failure::Result;
use multong_base::text::{Text, text};
use multong_inputs::{Aim, Cursor, Input, Style, seeded};
use multong_toolchains::Clock;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// The search beyond gets this share of the effort again, and so many inputs for a guess at most.
const SHARE: u32 = 5;
const MOST_INPUTS: usize = 200;
/// A turn is given up after so many draws that keep to the guess all the same.
const MOST_DRAWS: usize = 30;
const ITEMS: [usize; 5] = [8, 12, 20, 40, 100];
/// One large input is tried, of up to so many items, if it is so many times the longest so far.
const FAR_ITEMS: usize = 400_000;
const FAR_TIMES: usize = 8;
/// Shrinking takes so many steps, each among so many smaller inputs.
const SHRINKING: (usize, usize) = (40, 60);
/// Of long inputs a step has fewer, with no more bytes than this in all.
const STEP_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Beyond<'a> {
    /// A failure, and the guess that its input breaks.
    pub failed: Option<(Confirmed, &'a str)>,
    /// The guesses beyond which the program agreed too.
    pub cleared: Vec<&'a str>,
}

/// `most_bytes` is the length of the longest input so far.
pub fn look<'a>(
    pool: &mut Pool<'a>,
    objector: &Objector,
    settings: &Settings,
    most_bytes: usize,
) -> Result<Beyond<'a>> {
    let (problem, clock) = (pool.jury.problem, pool.program);
    let (time, cases) = match settings.effort {
        Effort::Time(time) => (time / SHARE, u64::MAX),
        Effort::Cases(cases) => (Duration::MAX, cases.div_ceil(SHARE.into())),
        Effort::Exhaustive | Effort::Only(_) => return Ok(Beyond::default()),
    };
    if problem.is_trusted || problem.programs.has_generator() || !problem.has_answers() {
        return Ok(Beyond::default());
    }
    let fronts = Loosening::all_of(problem).into_iter().map(Front::new).collect();
    let (seed, open, started) = (settings.seed, VecDeque::new(), clock.now());
    let mut quest = Look { problem, fronts, seed, open, turn: 0, clock, started, time, cases };
    while let Some(found) = pool.find(&mut quest)? {
        let Some(turn) = quest.open.pop_front() else { break };
        // The jobs after it were dropped, and are drawn again.
        quest.cases = quest.cases.saturating_add(quest.open.drain(..).count() as u64);
        quest.turn = turn + 1;
        let at = turn % quest.fronts.len();
        let front = &mut quest.fronts[at];
        (front.is_closed, front.passed) = (true, 0);
        let failed = settle(pool, objector, &front.loosening, found)?;
        if failed.is_some() {
            return Ok(Beyond { failed, cleared: Vec::new() });
        }
    }
    let cleared = quest.fronts.iter().filter(|it| it.passed > 0).map(|it| it.loosening.guess);
    let cleared = Vec::from_iter(cleared);
    let all = Loosening::together(problem, &cleared).unwrap_or_default();
    let Some((loosening, input)) = far_larger(&all, most_bytes, seed) else {
        return Ok(Beyond { failed: None, cleared });
    };
    let inputs = [input];
    let mut large = Listed::new(stage(), &inputs, |it: &Attempt| it.verdict != Verdict::Passed);
    let found = pool.find(&mut large)?;
    // Unless it passed, the guesses did narrow the search.
    let cleared = if found.is_none() && !large.has_gap { cleared } else { Vec::new() };
    let failed = found.map(|it| settle(pool, objector, loosening, it)).transpose()?.flatten();
    Ok(Beyond { failed, cleared })
}

/// Guesses that hold small inputs back little may leave no large one. This is one beyond them all,
/// if it is far larger than any so far, with the first that it breaks.
fn far_larger<'l, 'a>(
    all: &'l [Loosening<'a>],
    most_bytes: usize,
    seed: u64,
) -> Option<(&'l Loosening<'a>, Input)> {
    let aim = Aim { style: Style::Largest, most_items: FAR_ITEMS, one_test: true, dictionary: &[] };
    let loose = &all.first().filter(|_| most_bytes < FAR_ITEMS)?.description;
    let input = loose.generate(&aim, &mut seeded(seed, 0))?;
    (input.text().len() > FAR_TIMES * most_bytes).then_some(())?;
    Some((all.iter().find(|it| it.is_broken_by(&input))?, input))
}

/// The smallest failure like `found`, unless the reference shows that the guess was right.
fn settle<'a>(
    pool: &mut Pool,
    objector: &Objector,
    loosening: &Loosening<'a>,
    found: Attempt,
) -> Result<Option<(Confirmed, &'a str)>> {
    if objector.objects_to(&found) {
        return Ok(None);
    }
    let smallest = match found.verdict.depends_on_load() {
        true => found,
        false => shrink(pool, loosening, found)?,
    };
    // The nearer an input comes to the guess's edge, the likelier it trips the reference.
    if objector.objects_to(&smallest) {
        return Ok(None);
    }
    Ok(confirm(pool, &smallest)?.map(|it| (it, loosening.guess)))
}

fn stage() -> Text {
    text!("Looking beyond the guesses", "추측한 조건 밖에서 찾는 중")
}

fn shrink(pool: &mut Pool, loosening: &Loosening, mut failed: Attempt) -> Result<Attempt> {
    let mut from = Cursor::default();
    for _ in 0..SHRINKING.0 {
        let most = SHRINKING.1.min(STEP_BYTES / failed.input.text().len().max(1));
        let simpler = loosening.description.simpler(&failed.input, from);
        let beyond = simpler.take(10 * most).filter(|(it, _)| loosening.is_broken_by(it));
        let (inputs, cursors): (Vec<_>, Vec<_>) = beyond.take(most).unzip();
        let fails_alike = |it: &Attempt| it.verdict == failed.verdict;
        let Some(smaller) = pool.find(&mut Listed::new(stage(), &inputs, fails_alike))? else {
            break;
        };
        let place = inputs.iter().position(|it| *it == smaller.input);
        from = place.and_then(|place| cursors.into_iter().nth(place)).unwrap_or_default();
        failed = smaller;
    }
    Ok(failed)
}

/// How the search beyond one guess stands.
struct Front<'a> {
    loosening: Loosening<'a>,
    passed: u64,
    is_closed: bool,
}

impl<'a> Front<'a> {
    fn new(loosening: Loosening<'a>) -> Self {
        Self { loosening, passed: 0, is_closed: false }
    }
}

struct Look<'a> {
    problem: &'a Problem,
    fronts: Vec<Front<'a>>,
    seed: u64,
    /// The turn of each job that has not been heard of.
    open: VecDeque<usize>,
    turn: usize,
    clock: &'a dyn Clock,
    started: Instant,
    time: Duration,
    cases: u64,
}

impl Quest for Look<'_> {
    fn next_job(&mut self) -> Option<Job> {
        // A round ends when all its jobs have been heard of, so the jobs do not depend on the workers.
        for _ in 0..2 * (ITEMS.len() + 1) * self.fronts.len() {
            let (round, at) = (self.turn / self.fronts.len(), self.turn % self.fronts.len());
            if self.cases == 0 || (at == 0 && !self.open.is_empty()) {
                return None;
            }
            self.turn += 1;
            let front = &mut self.fronts[at];
            if front.is_closed || round >= MOST_INPUTS {
                continue;
            }
            let style = if round % 4 == 3 { Style::Boundary } else { Style::Mixed };
            let aim = Aim {
                style,
                most_items: ITEMS[round % ITEMS.len()],
                one_test: true,
                dictionary: &[],
            };
            let mut random = seeded(self.seed, self.turn as u64);
            let mut drawn = (0..MOST_DRAWS)
                .map_while(|_| front.loosening.description.generate(&aim, &mut random));
            let Some(input) = drawn.find(|it| front.loosening.is_broken_by(it)) else {
                if round >= ITEMS.len() && front.passed == 0 {
                    match front.loosening.widened(self.problem) {
                        Some(wider) => front.loosening = wider,
                        None => front.is_closed = true,
                    }
                }
                continue;
            };
            self.cases -= 1;
            self.open.push_back(self.turn - 1);
            return Some(Job::Given(input));
        }
        None
    }

    /// An invalid input may well make a right program run for ever.
    fn is_sought(&self, attempt: &Attempt) -> bool {
        attempt.verdict != Verdict::Passed && !attempt.verdict.depends_on_load()
    }

    fn pass_over(&mut self, examined: Examined) {
        let Some(at) = self.open.pop_front().map(|turn| turn % self.fronts.len()) else { return };
        let front = &mut self.fronts[at];
        match examined {
            Examined::Judged(Attempt { verdict: Verdict::Passed, .. }) => front.passed += 1,
            Examined::Skipped(Skip::Invalid) => {}
            // What defeats the reference shows that the guess was right.
            _ => (front.is_closed, front.passed) = (true, 0),
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.clock.since(self.started) >= self.time
    }

    fn step(&self) -> Step {
        let share = self.clock.since(self.started).div_duration_f64(self.time);
        Step { stage: stage(), share, detail: Text::default() }
    }
}
