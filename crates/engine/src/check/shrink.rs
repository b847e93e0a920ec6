//! Makes a failing file small, keeping its verdict and whatever grounds it has.
//!
//! Each [`Round`] offers smaller files until one fails, and that one starts the next. Every file
//! tried is a smaller one, so none is wasted on the way to a proof.

use super::case_runner::{Examined, Job, Skip};
use super::decision::Grounds;
use super::grounded::Sieve;
use super::objection::lacks_an_answer;
use super::observer::Step;
use super::pool::{Pool, Quest};
use super::round::{Round, landmarks};
use super::verdict::{Attempt, Verdict};
use super::{DEFAULT_TIME, Effort, Settings};
use crate::problem::{Problem, fingerprint};
use multong_base::failure::Result;
use multong_base::text::{grouped, text};
use multong_inputs::Input;
use multong_toolchains::Clock;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// Among a few numbers, failures are often sparse. After this many runs and a third of the time
/// without progress, only a proof is worth waiting for.
const PATIENCE: u64 = 5000;
/// Elsewhere greedy steps do the work. These many other runs follow, or as many for a proof.
const AFTER_GREEDY: u64 = 40;
const SHORT_PROOF: usize = 200;
/// How many of a generator's inputs are looked through for a smaller failure.
const GENERATED: u64 = 300;
/// A failure with more items is worth that look even where a sketch has had its turn.
const READABLE_ITEMS: usize = 30;

pub struct Trail {
    /// Ever smaller failures: the one that was found, and the last few.
    pub attempts: Vec<Attempt>,
    /// Every input smaller than the last was tried.
    pub is_proved: bool,
}

/// `passed` holds the fingerprints of files that need not be run. With `hang`, a run that takes
/// that long counts as out of time, and all the runs together get about one time limit.
pub fn shrink(
    pool: &mut Pool,
    grounds: Grounds,
    settings: &Settings,
    passed: HashSet<u64>,
    found: Attempt,
    hang: Option<Duration>,
) -> Result<Trail> {
    let (problem, clock) = (pool.jury.problem, pool.program);
    let is_kept_as_found = match found.verdict {
        Verdict::WrongAnswer => !problem.has_answers(),
        Verdict::TimeLimit => hang.is_none() && !settings.studies_slowness,
        _ => false,
    };
    if is_kept_as_found {
        return Ok(Trail { attempts: vec![found], is_proved: false });
    }
    let (time, runs) = match settings.effort {
        Effort::Time(time) => (Some(time.max(DEFAULT_TIME / 2)), u64::MAX),
        // A count makes the outcome repeatable, but runs into the time limit are too slow for one.
        Effort::Cases(cases) => {
            ((found.verdict == Verdict::TimeLimit).then_some(DEFAULT_TIME), cases.max(500))
        }
        Effort::Exhaustive | Effort::Only(_) => (Some(DEFAULT_TIME), u64::MAX),
    };
    let landmarks = landmarks(problem, settings.seed);
    let mut shrink = Shrink {
        problem,
        grounds,
        clock,
        sieve: Sieve::unless_doubted(grounds, &found.input),
        has_grounds: grounds.hold_for(&found),
        seed: settings.seed,
        verdict: found.verdict,
        // A file that runs far longer than the failure did is unlikely to fail in the same way.
        time_cap: hang.or((!found.verdict.depends_on_load())
            .then(|| found.run.cpu_time * 10 + Duration::from_secs(1))),
        started: clock.now(),
        time,
        processor_time: hang.map(|_| pool.program.limits().time),
        runs_allowed: runs,
        runs: 0,
        tried: passed,
        has_gap: false,
        round: Round::new(problem, &found, &landmarks, settings.seed, Default::default()),
        round_started: (clock.now(), 0),
        is_proof_in_reach: None,
        generator_from: None,
    };
    let mut attempts = vec![found];
    while let Some(smaller) = pool.find(&mut shrink)? {
        shrink.runs += 1;
        shrink.charge(&smaller);
        shrink.sieve = Sieve::unless_doubted(grounds, &smaller.input);
        shrink.has_grounds = grounds.hold_for(&smaller);
        let (seed, cursor) =
            (settings.seed.wrapping_add(shrink.runs), shrink.round.cursor_of(&smaller.input));
        shrink.round = Round::new(problem, &smaller, &landmarks, seed, cursor);
        (shrink.round_started, shrink.is_proof_in_reach) = ((clock.now(), shrink.runs), None);
        shrink.generator_from = None;
        if attempts.len() == 3 {
            attempts.remove(1);
        }
        attempts.push(smaller);
    }
    let is_proved = shrink.round.has_tried_all && !shrink.has_gap && !problem.is_sketched;
    Ok(Trail { attempts, is_proved })
}

struct Shrink<'a> {
    problem: &'a Problem,
    grounds: Grounds<'a>,
    clock: &'a dyn Clock,
    /// Once the input is sure to be valid, only such inputs are tried.
    sieve: Option<Sieve<'a>>,
    has_grounds: bool,
    seed: u64,
    verdict: Verdict,
    time_cap: Option<Duration>,
    started: Instant,
    time: Option<Duration>,
    /// What is left for the program's runs. Unlike the clock's time, it does not vary with the load.
    processor_time: Option<Duration>,
    runs_allowed: u64,
    runs: u64,
    tried: HashSet<u64>,
    /// A run was stopped by `time_cap`, had no answer or lacked grounds, so its outcome is unknown.
    has_gap: bool,
    round: Round<'a>,
    /// When, and after how many runs.
    round_started: (Instant, u64),
    is_proof_in_reach: Option<bool>,
    /// The index at which this round turned from the description to the generator.
    generator_from: Option<u64>,
}

impl Shrink<'_> {
    fn charge(&mut self, attempt: &Attempt) {
        let is_late = attempt.verdict == Verdict::TimeLimit;
        let used = self.time_cap.filter(|_| is_late).unwrap_or(attempt.run.cpu_time);
        self.processor_time = self.processor_time.map(|left| left.saturating_sub(used));
    }

    /// The round's next input that the sieve lets through.
    fn next_input(&mut self) -> Option<Input> {
        loop {
            let input = self.round.next_input(&self.tried)?;
            let Some(sieve) = &mut self.sieve else { return Some(input) };
            if sieve.admits(&input)? {
                return Some(input);
            }
            (self.has_gap, self.round.handed_out) = (true, self.round.handed_out - 1);
        }
    }

    fn time_left(&self) -> Option<Duration> {
        self.time.map(|time| time.saturating_sub(self.clock.since(self.started)))
    }

    fn is_spent(&self) -> bool {
        self.round_started.1 + self.round.handed_out >= self.runs_allowed
            || [self.time_left(), self.processor_time].contains(&Some(Duration::ZERO))
    }

    /// A generator's own inputs are valid, where the description's may not be.
    fn next_generated(&mut self) -> Option<Job> {
        let (problem, size) = (self.problem, self.round.best.size().clone());
        let is_needed = problem.description.is_none()
            || self.sieve.as_ref().is_some_and(Sieve::has_refused)
            || (problem.is_sketched && size.items() > READABLE_ITEMS);
        (is_needed && problem.programs.has_generator()).then_some(())?;
        let index = self.round_started.1 + self.round.handed_out;
        let from = if problem.description.is_some() {
            *self.generator_from.get_or_insert(index)
        } else {
            0
        };
        self.round.handed_out += 1;
        (index < from + GENERATED).then_some(Job::Generated {
            seed: self.seed,
            index,
            below: Some(size),
        })
    }

    fn is_worth_going_on(&mut self) -> bool {
        let (round_started, runs) = (self.round_started.0, self.round.handed_out);
        let affordable = match (self.round.rewards_patience(), self.time.zip(self.time_left())) {
            (false, _) if self.round.runs_since_greedy() < AFTER_GREEDY => return true,
            (false, _) => SHORT_PROOF,
            (true, Some((time, left)))
                if runs >= PATIENCE && self.clock.since(round_started) >= time / 3 =>
            {
                (runs as f64 * left.div_duration_f64(self.clock.since(round_started))) as usize
                    + self.tried.len()
            }
            (true, _) => return true,
        };
        *self.is_proof_in_reach.get_or_insert_with(|| self.round.aim_for_proof(affordable))
    }
}

impl Quest for Shrink<'_> {
    fn next_job(&mut self) -> Option<Job> {
        if self.round.has_tried_all || self.is_spent() {
            return None;
        }
        if self.problem.description.is_some()
            && self.generator_from.is_none()
            && self.is_worth_going_on()
            && let Some(input) = self.next_input()
        {
            return Some(Job::Given(input));
        }
        self.next_generated()
    }

    fn is_sought(&self, attempt: &Attempt) -> bool {
        let is_void =
            || self.grounds.lack_for_answer(attempt) && lacks_an_answer(self.problem, attempt);
        attempt.verdict == self.verdict
            && if self.has_grounds { self.grounds.hold_for(attempt) } else { !is_void() }
    }

    fn pass_over(&mut self, examined: Examined) {
        self.runs += 1;
        self.has_gap |= match examined {
            Examined::Judged(attempt) => {
                self.tried.insert(fingerprint(attempt.input.text()));
                self.charge(&attempt);
                [Verdict::TimeLimit, self.verdict].contains(&attempt.verdict)
                    || (self.verdict == Verdict::WrongAnswer && attempt.expected.is_none())
            }
            Examined::Skipped(skip) => skip != Skip::Invalid,
        };
    }

    fn time_cap(&self) -> Option<Duration> {
        self.time_cap
    }

    fn step(&self) -> Step {
        let by_time =
            self.time.map_or(0.0, |time| self.clock.since(self.started).div_duration_f64(time));
        let runs = grouped(self.runs);
        Step {
            stage: text!("Shrinking", "반례 줄이는 중"),
            share: by_time.max(self.runs as f64 / self.runs_allowed as f64),
            detail: text!("{runs} smaller inputs tried", "더 작은 입력 {runs}개 시도"),
        }
    }
}
