//! Whole checks of scripts in place of programs, on a clock that only their runs move. No process
//! starts and nothing sleeps, so a busy machine is just another row.

use super::*;
use crate::problem::{Sample, Solver, Spec, Written};
use multong_base::input::Reader;
use multong_base::text::Lang;
use multong_base::text::Text;
use multong_document::Document;
use multong_toolchains::{Clock, Ending, Lane, Limits, Run, Start};
use std::sync::{Arc, Mutex};
use std::time::Instant;

const LIMIT: Duration = Duration::from_secs(1);
const QUICK: u64 = 2;

/// The milliseconds that a run on `a b` needs, and what it then prints.
type Behaviour = fn(u64, u64, Start) -> (u64, u64);

#[derive(Clone)]
struct Script {
    behaviour: Behaviour,
    /// How much longer than its processor time a run takes.
    load: u32,
    now: Arc<Mutex<Instant>>,
}

impl Clock for Script {
    fn now(&self) -> Instant {
        *self.now.lock().unwrap()
    }
}

impl Executor for Script {
    fn limits(&self) -> Limits {
        Limits { time: LIMIT, memory_bytes: 1 << 28, output_bytes: 1 << 20 }
    }

    fn can_start_warm(&self) -> bool {
        true
    }

    fn can_stay_resident(&self) -> bool {
        false
    }

    fn lane(&self) -> Result<Box<dyn Lane>> {
        Ok(Box::new(self.clone()))
    }
}

impl Lane for Script {
    fn run(&mut self, input: &[u8], start: Start, time_cap: Option<Duration>) -> Result<Run> {
        let words = std::str::from_utf8(input).unwrap().split_whitespace();
        let numbers: Vec<u64> = words.map(|word| word.parse().unwrap()).collect();
        let (needed, printed) = (self.behaviour)(numbers[0], numbers[1], start);
        let (needed, allowed) =
            (Duration::from_millis(needed), time_cap.unwrap_or(LIMIT).min(LIMIT));
        let ending =
            if needed > allowed { Ending::TimeLimit { slept: false } } else { Ending::Finished };
        let cpu_time = needed.min(allowed);
        *self.now.lock().unwrap() += cpu_time * self.load;
        Ok(Run {
            ending,
            stdout: format!("{printed}\n").into(),
            stderr: String::new(),
            cpu_time,
            peak_memory: 0,
        })
    }
}

/// Answers with no process. A check asks nothing else of it.
struct Sum;

#[rustfmt::skip]
impl Solver for Sum {
    fn answer(&self, input: &str) -> Result<String> {
        Ok(input.split_whitespace().map(|it| it.parse::<u64>().unwrap()).sum::<u64>().to_string())
    }
    fn tidy(&self, _: Reader) -> Result<String> { unreachable!() }
    fn replay(&self, _: &str, _: &str) -> Option<Result<(), Text>> { None }
    fn has_one_answer(&self, _: &str) -> bool { true }
    fn id(&self) -> &'static str { "sum" }
    fn description(&self) -> String { String::new() }
    fn explanation(&self, _: &mut Reader) -> Result<Document> { unreachable!() }
    fn statement(&self, _: Lang) -> String { unreachable!() }
    fn as_python(&self) -> String { unreachable!() }
    fn checker(&self) -> Option<&'static str> { None }
}

/// Adding two numbers up to 48, with the sample `2 3`.
fn adding(unread: &[&str]) -> Spec {
    Spec {
        input: Some(Written::from("A B; 1 <= A, B <= 48")),
        unread: unread.iter().map(|&sentence| sentence.into()).collect(),
        samples: vec![Sample { input: "2 3\n".into(), output: Some("5\n".into()), file: None }],
        solver: Some(&Sum),
        ..Spec::default()
    }
}

fn check(spec: &Spec, behaviour: Behaviour, load: u32) -> Outcome {
    check_within(spec, behaviour, load, None)
}

fn check_within(
    spec: &Spec,
    behaviour: Behaviour,
    load: u32,
    guessed_time: Option<Duration>,
) -> Outcome {
    let problem = &spec.clone().open().unwrap();
    let script = Script { behaviour, load, now: Arc::new(Instant::now().into()) };
    let jury = Jury::convene(problem).unwrap();
    let settings = Settings { jobs: 1, ..Settings::default() };
    let mut pool = Pool::new(&jury, &script, &settings).unwrap();
    judge(&mut pool, Grounds { jury: &jury, guessed_time }, &settings, &[]).unwrap()
}

fn told(outcome: &Outcome) -> (Verdict, &str, Option<Minimality>) {
    match outcome {
        Outcome::Failed(it) => (outcome.verdict(), it.attempt.input.text(), Some(it.minimality)),
        _ => (outcome.verdict(), "", None),
    }
}

#[test]
fn a_failure_that_no_doubt_touches_is_sought_and_kept() {
    use Minimality::{Local, Proved};
    use Verdict::{Inconclusive, WrongAnswer};
    let (whole, of_a) = (["An answer exists."], ["A is lucky."]);
    let from_ten: Behaviour = |a, b, _| (QUICK, a + b + u64::from(b >= 10));
    let where_a_is_one: Behaviour = |a, b, _| (QUICK, a + b + u64::from(a == 1));
    let always: Behaviour = |_, _, _| (QUICK, 0);
    for (unread, behaviour, expected) in [
        (&[][..], from_ten, (WrongAnswer, "1 10\n", Some(Proved))),
        (&of_a, from_ten, (WrongAnswer, "2 10\n", Some(Local))),
        (&whole, from_ten, (Inconclusive, "1 10\n", Some(Proved))),
        (&of_a, where_a_is_one, (Inconclusive, "1 1\n", Some(Proved))),
        (&[], always, (WrongAnswer, "1 1\n", Some(Proved))),
        (&of_a, always, (WrongAnswer, "2 1\n", Some(Local))),
        (&whole, always, (WrongAnswer, "2 3\n", Some(Local))),
    ] {
        assert_eq!(told(&check(&adding(unread), behaviour, 1)), expected, "{unread:?}");
    }
}

#[test]
fn a_wrong_answer_is_sought_below_the_size_that_passed_a_guessed_time_limit() {
    let behaviour: Behaviour = |a, b, _| match b {
        2000.. => (9000, 0),
        _ => (QUICK, a + b + u64::from(a % 97 == 41 && b > 20)),
    };
    let mut problem = adding(&[]);
    problem.input = Some("A B; C[B]; C = 0; 1 <= A <= 10^6; 1 <= B <= 10^4".into());
    problem.samples[0].input = "2 3\n0 0 0\n".into();
    let outcome = check_within(&problem, behaviour, 1, Some(LIMIT));
    assert_eq!(outcome.verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_failure_that_does_not_come_back_cold_is_forgiven_and_counted_once() {
    let outcome =
        check(&adding(&[]), |a, b, start| (0, a + b + u64::from(start == Start::Warm)), 1);
    let tally = outcome.tally().unwrap();
    assert_eq!((outcome.verdict(), tally.forgiven), (Verdict::Passed, 1));
    assert_eq!((tally.counts.samples, tally.counts.compared), (1, 48 * 48 - 1));
}

#[test]
fn the_smallest_input_is_the_smallest_from_a_cold_start() {
    let behaviour: Behaviour = |a, b, start| {
        (QUICK, a + b + u64::from(b >= 30 || (start == Start::Cold && (a, b) == (7, 9))))
    };
    let outcome = check(&adding(&[]), behaviour, 1);
    assert_eq!(told(&outcome), (Verdict::WrongAnswer, "7 9\n", Some(Minimality::Local)));
}

#[test]
fn a_wrong_answer_met_while_shrinking_a_time_limit_is_found_under_any_load() {
    let behaviour: Behaviour = |a, b, _| match b {
        40.. => (9000, 0),
        20.. => (300, 0),
        6.. => (QUICK, 0),
        _ => (QUICK, a + b),
    };
    let mut problem = adding(&[]);
    problem.input = Some("A B; A = 1; 1 <= B <= 48".into());
    (problem.samples[0].input, problem.samples[0].output) = ("1 45\n".into(), None);
    for load in [1, 3, 8] {
        let outcome = check(&problem, behaviour, load);
        let (verdict, input, _) = told(&outcome);
        assert_eq!((verdict, input), (Verdict::WrongAnswer, "1 6\n"), "load {load}");
    }
}
