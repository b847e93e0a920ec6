//! After a failure that lacks grounds, looks for one that has them.

use super::case_runner::{Examined, Job};
use super::decision::Grounds;
use super::observer::Step;
use super::pool::{Pool, Quest};
use super::search::Search;
use super::{Attempt, DEFAULT_TIME, Effort, Settings, Verdict};
use crate::problem::{Schedule, fingerprint, interleave};
use multong_base::failure::Result;
use multong_base::text::{grouped, text};
use multong_inputs::{Input, Literal, seeded};
use multong_toolchains::Clock;
use std::collections::HashSet;
use std::iter::repeat_with;
use std::time::{Duration, Instant};

/// A sieve gives up after refusing this many inputs in a row, or this many bytes of them.
const MOST_REFUSED: (usize, usize) = (2000, 8 << 20);
/// However late the first failure came, the search for another gets this share of the time.
const LEAST_SHARE: u32 = 4;
/// Each run that is too slow takes a whole time limit, so the search ends after this many.
const MOST_TOO_SLOW: usize = 2;
/// It also ends after so many inputs in a row that would be too slow as well.
const MOST_TOO_LARGE: usize = 100;

/// Lets through the inputs on which no doubt bears.
pub struct Sieve<'a> {
    grounds: Grounds<'a>,
    refused: (usize, usize),
    has_refused: bool,
}

impl<'a> Sieve<'a> {
    fn new(grounds: Grounds<'a>) -> Self {
        Self { grounds, refused: (0, 0), has_refused: false }
    }

    pub fn unless_doubted(grounds: Grounds<'a>, input: &Input) -> Option<Self> {
        (!grounds.lack_for(input)).then(|| Self::new(grounds))
    }

    /// `None` once it has given up.
    pub fn admits(&mut self, input: &Input) -> Option<bool> {
        if !self.grounds.lack_for(input) {
            self.refused = (0, 0);
            return Some(true);
        }
        let (count, bytes) = &mut self.refused;
        (*count, *bytes, self.has_refused) = (*count + 1, *bytes + input.text().len(), true);
        (*count < MOST_REFUSED.0 && *bytes < MOST_REFUSED.1).then_some(false)
    }

    pub fn has_refused(&self) -> bool {
        self.has_refused
    }
}

pub fn seek(
    pool: &mut Pool,
    grounds: Grounds,
    search: &Search,
    settings: &Settings,
    doubted: &Attempt,
) -> Result<Option<Attempt>> {
    let (time, cases) = match settings.effort {
        Effort::Only(_) => return Ok(None),
        Effort::Cases(cases) => (Duration::MAX, cases),
        Effort::Time(time) => {
            (time.saturating_sub(search.time_to_failure()).max(time / LEAST_SHARE), u64::MAX)
        }
        Effort::Exhaustive => (DEFAULT_TIME, u64::MAX),
    };
    let (clock, jobs) = (pool.program, jobs(grounds, search.dictionary, settings.seed));
    let (started, too_slow) = (clock.now(), Vec::from_iter(items_if_too_slow(doubted)));
    pool.find(&mut Seek { grounds, jobs, clock, started, time, cases, handed_out: 0, too_slow })
}

fn items_if_too_slow(attempt: &Attempt) -> Option<usize> {
    (attempt.verdict == Verdict::TimeLimit).then(|| attempt.input.size().items())
}

/// `None` for a draw that came to nothing, which has taken time all the same.
type Jobs<'a> = Box<dyn Iterator<Item = Option<Job>> + 'a>;

fn jobs<'a>(grounds: Grounds<'a>, dictionary: &'a [Literal], seed: u64) -> Jobs<'a> {
    let (jury, problem) = (grounds.jury, grounds.jury.problem);
    let samples = jury.samples().iter().cloned().map(Job::Given).map(Some);
    if problem.programs.has_generator() {
        let generated = move |index| Some(Job::Generated { seed, index, below: None });
        return Box::new(samples.chain((0..).map(generated)));
    }
    let schedule = Schedule::new(problem, jury.samples(), dictionary, seed)
        .filter(|_| problem.is_vouched_for() || !jury.doubts().spare_only_samples());
    let Some(schedule) = schedule else { return Box::new(samples) };
    let mut random = seeded(seed, u64::MAX);
    let varied = repeat_with(move || jury.doubts().vary_a_sample(dictionary, &mut random));
    let sources: [Box<dyn Iterator<Item = Option<Input>>>; 2] =
        [Box::new(schedule.map(|(_, input)| Some(input))), Box::new(varied)];
    let (mut sieve, mut seen, mut idle) = (Sieve::new(grounds), HashSet::new(), 0);
    let admitted = interleave(sources).map_while(move |input| {
        let input = input.filter(|input| seen.insert(fingerprint(input.text())));
        idle = if input.is_some() { 0 } else { idle + 1 };
        match input {
            Some(input) => Some(sieve.admits(&input)?.then_some(Job::Given(input))),
            None => (idle < MOST_REFUSED.0).then_some(None),
        }
    });
    Box::new(samples.chain(admitted.fuse()))
}

struct Seek<'a> {
    grounds: Grounds<'a>,
    jobs: Jobs<'a>,
    clock: &'a dyn Clock,
    started: Instant,
    time: Duration,
    cases: u64,
    handed_out: u64,
    /// The items of each input on which the program ran out of time. A slow program may be wrong as
    /// well, which a clearly smaller input can show.
    too_slow: Vec<usize>,
}

impl Quest for Seek<'_> {
    const WORKS_AHEAD: bool = true;

    fn next_job(&mut self) -> Option<Job> {
        (self.handed_out < self.cases && self.too_slow.len() <= MOST_TOO_SLOW).then_some(())?;
        let most_items = self.too_slow.iter().min().map_or(usize::MAX, |items| items / 3 * 2);
        let is_light = |job: &Job| !matches!(job, Job::Given(it) if it.size().items() > most_items);
        let in_time = self.jobs.by_ref().take_while(|_| self.clock.since(self.started) < self.time);
        let job = in_time.flatten().take(MOST_TOO_LARGE).find(is_light)?;
        self.handed_out += 1;
        Some(job)
    }

    fn is_sought(&self, attempt: &Attempt) -> bool {
        attempt.verdict != Verdict::Passed && self.grounds.hold_for(attempt)
    }

    fn pass_over(&mut self, examined: Examined) {
        if let Examined::Judged(attempt) = examined {
            self.too_slow.extend(items_if_too_slow(&attempt));
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.clock.since(self.started) >= self.time
    }

    fn step(&self) -> Step {
        let by_time = self.clock.since(self.started).div_duration_f64(self.time);
        let runs = grouped(self.handed_out);
        Step {
            stage: text!("Looking for a failure beyond doubt", "확실한 반례 찾는 중"),
            share: by_time.max(self.handed_out as f64 / self.cases.max(1) as f64),
            detail: text!("{runs} inputs tried", "입력 {runs}개 시도"),
        }
    }
}
