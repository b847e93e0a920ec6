//! The right answer to an input: the one that it came with, the solver's or the reference's. The reference
//! can fail, and is run once for each input.

use super::pace::{Lag, Pace, Scale};
use super::program::{JuryProgram, abridged, on_the_input};
use super::{Jury, JuryLane};
use crate::problem::fingerprint;
use multong_base::failure::{Failure, Result};
use multong_base::text::{Text, text};
use multong_inputs::{Aim, Input, Style, seeded};
use multong_toolchains::{Ending, Run, Start};
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Past this many bytes, further answers are worked out again when needed.
const REMEMBERED_BYTES: usize = 256 << 20;
const BYTES_AN_ENTRY: usize = 128;
/// An input is far smaller than another with this fraction of its items, or this many bits fewer.
const FAR_SMALLER: (usize, f64) = (16, 6.0);

#[derive(Clone)]
pub enum Answer {
    Given {
        output: Arc<str>,
        /// The reference's processor time.
        time: Duration,
    },
    /// The problem has no reference.
    Unknown,
    /// The description rules the answer out, or another reference does, so the input is not valid.
    Forbidden,
    Crashed,
    Slow,
}

/// An answer, with the time that was allowed for it. Its lock is held while it is worked out.
type Slot = Arc<Mutex<Option<(Answer, Duration)>>>;

#[derive(Default)]
pub struct Memory {
    slots: HashMap<(u64, usize), Slot>,
    bytes: usize,
    pub pace: Pace,
    /// A warm start changed one of the reference's answers.
    needs_cold_start: bool,
    /// What to say if the reference answers nothing at all.
    pub first_defeat: Option<Failure>,
    pub has_printed: bool,
    /// Fingerprints of the generators' inputs, and of the fixed cases.
    pub generated: HashSet<u64>,
    /// The answers that came with fixed cases, by the same.
    pub fixed_answers: HashMap<u64, Arc<str>>,
    /// For an input and an answer, whether another reference disputes it.
    pub votes: HashMap<[u64; 2], bool>,
    /// Those of each input with an answer that a shared reference has given twice.
    repeated: HashSet<[u64; 2]>,
}

impl Memory {
    fn slot(&mut self, input: &Input) -> Slot {
        let key = (fingerprint(input.text()), input.text().len());
        if self.bytes > REMEMBERED_BYTES {
            return self.slots.get(&key).cloned().unwrap_or_default();
        }
        self.slots.entry(key).or_default().clone()
    }
}

impl Jury<'_> {
    /// Why the reference is not expected to get as far as `input`, if it is not.
    pub fn lag_at(&self, input: &Input) -> Option<Lag> {
        self.reference.as_ref().filter(|_| self.known_answer(input).is_none())?;
        self.memory().pace.lag_at(Scale::of(input))
    }

    /// Notes that the reference had its chance on `input`, and ran out of time.
    pub fn note_missed(&self, input: &Input, lag: Lag) {
        self.memory().pace.note_missed(Scale::of(input), lag);
    }

    /// Whether size alone has kept the reference from an input that a program finished.
    pub fn is_brute_force(&self) -> bool {
        self.memory().pace.is_brute_force()
    }

    /// The failure for when no input could be judged.
    pub fn answers_nothing(&self) -> Failure {
        match self.memory().first_defeat.take() {
            Some(defeat) => defeat.help(text!(
                "so nothing could be judged; see that it solves this problem, and that the input is described rightly",
                "그래서 아무것도 채점하지 못했습니다. 이 문제의 코드가 맞는지, 입력 설명이 정확한지 확인하세요"
            )),
            None => Failure::bad_input(text!(
                "no input could be judged: the validator, the solver or a promise about the output ruled out every one",
                "채점할 수 있는 입력이 없습니다. 검증기, 내장 풀이 또는 출력 조건이 모든 입력을 걸러 냈습니다"
            )),
        }
    }

    /// The failure for when all that the reference ever did was to print nothing.
    pub fn prints_nothing(&self) -> Failure {
        let name = self.reference.as_ref().map(|it| it.name.clone()).unwrap_or_default();
        Failure::bad_input(text!(
            "{} printed nothing on any input, so there was nothing to compare", name.en;
            "{}: 어떤 입력에서도 아무것도 출력하지 않아서 비교할 답이 없습니다", name.ko
        ))
        .help(text!(
            "each program must read standard input and print its answer; a function that nothing calls does neither, and we call one only if each argument has a line of the input",
            "프로그램은 표준 입력을 읽고 답을 출력해야 합니다. 함수를 정의만 하고 부르지 않았는지 확인하세요. 입력이 인자마다 한 줄씩일 때만 함수를 대신 호출합니다"
        ))
    }

    /// The answer that came with `input`, if it is a sample or a fixed case.
    pub(super) fn known_answer(&self, input: &Input) -> Option<Arc<str>> {
        let of_sample =
            self.sample_of(input).and_then(|it| self.problem.samples[it].output.as_deref());
        of_sample.map(Into::into).or_else(|| self.fixed_answer(input))
    }

    fn given(&self, input: &Input, output: &str, time: Duration) -> Answer {
        let description = self.problem.description.as_ref();
        if description
            .is_some_and(|it| it.has_promises() && !it.allows_output(input, output.trim()))
        {
            return Answer::Forbidden;
        }
        Answer::Given { output: output.into(), time }
    }
}

impl JuryLane<'_> {
    /// Gives the reference the time that a quick program needs, or `longer` if that is more.
    pub fn answer(&mut self, input: &Input, longer: Duration) -> Result<Answer> {
        let answer = self.find_answer(input, longer)?;
        if let (Some(calling), Answer::Given { output, .. }) = (&self.jury.problem.calling, &answer)
        {
            calling.lengths.note(input.text(), output);
        }
        Ok(answer)
    }

    fn find_answer(&mut self, input: &Input, longer: Duration) -> Result<Answer> {
        let jury = self.jury;
        if let Some(output) = jury.known_answer(input) {
            return Ok(Answer::Given { output, time: Duration::ZERO });
        }
        let Some(reference) = &jury.reference else {
            return Ok(match jury.problem.solver.map(|solver| solver.answer(input.text())) {
                None => Answer::Unknown,
                Some(Ok(output)) => jury.given(input, &output, Duration::ZERO),
                Some(Err(_)) => Answer::Crashed,
            });
        };
        let (slot, quick) = {
            let mut memory = jury.memory();
            (memory.slot(input), memory.pace.quick_time(Scale::of(input)))
        };
        let time = quick.max(longer).min(reference.program.limits().time);
        let mut slot = slot.lock().expect("no lane panics");
        match &*slot {
            Some((Answer::Slow, allowed)) if *allowed < time => {}
            Some((answer, _)) => return Ok(answer.clone()),
            None => {}
        }
        let is_cold = jury.is_shared || jury.memory().needs_cold_start;
        let start = if is_cold { Start::Cold } else { Start::Warm };
        let mut answer = self.ask(reference, input, start, time)?;
        if matches!(answer, Answer::Crashed) && !is_cold && reference.program.can_start_warm() {
            answer = self.ask(reference, input, Start::Cold, time)?;
            jury.memory().needs_cold_start |= !matches!(answer, Answer::Crashed);
        }
        *slot = Some((answer.clone(), time));
        Ok(answer)
    }

    /// `answer` with the time of a cold start, which a resident runtime's compiled code can beat.
    pub fn timed_cold(&mut self, input: &Input, answer: Answer) -> Result<Answer> {
        let jury = self.jury;
        let was_warm = !jury.is_shared && jury.known_answer(input).is_none();
        match (&jury.reference, &answer) {
            (Some(reference), Answer::Given { .. })
                if was_warm && reference.program.can_stay_resident() =>
            {
                let cold = self.ask(reference, input, Start::Cold, Duration::MAX)?;
                let slot = jury.memory().slot(input);
                *slot.lock().expect("no lane panics") = Some((cold.clone(), Duration::MAX));
                Ok(cold)
            }
            _ => Ok(answer),
        }
    }

    /// Gives the reference all its time, except on sizes where that has not been enough.
    pub fn answer_in_full(&mut self, input: &Input) -> Result<Answer> {
        self.answer_within(input, Duration::MAX)
    }

    /// The same, for a doubtful input: with less time if it is no larger than one that was answered.
    /// An invalid input often makes a right program run for ever.
    pub fn answer_unless_stuck(&mut self, input: &Input) -> Result<Answer> {
        let patience = self.jury.memory().pace.patience_for(Scale::of(input));
        self.answer_within(input, patience.unwrap_or(Duration::MAX))
    }

    fn answer_within(&mut self, input: &Input, patience: Duration) -> Result<Answer> {
        if self.jury.lag_at(input).is_some() {
            return Ok(Answer::Slow);
        }
        let answer = self.answer(input, patience)?;
        if matches!(answer, Answer::Slow) {
            self.jury.note_missed(input, Lag::Unexplained);
        }
        match &answer {
            Answer::Given { output, .. } if self.is_disputed(input, output)? => {
                Ok(Answer::Forbidden)
            }
            _ => Ok(answer),
        }
    }

    pub(super) fn consult(
        &mut self,
        reference: &JuryProgram,
        input: &Input,
        start: Start,
        time: Duration,
    ) -> Result<Run> {
        let time = time.min(reference.program.limits().time);
        let run = reference.run(&mut self.reference, input.text(), (start, Some(time)))?;
        if run.ending == Ending::Finished {
            let mut memory = self.jury.memory();
            memory.pace.note_managed(Scale::of(input), run.cpu_time);
            memory.has_printed |= !run.stdout.trim_ascii().is_empty();
        }
        Ok(run)
    }

    fn ask(
        &mut self,
        reference: &JuryProgram,
        input: &Input,
        start: Start,
        time: Duration,
    ) -> Result<Answer> {
        let run = self.consult(reference, input, start, time)?;
        let mut memory = self.jury.memory();
        memory.bytes += BYTES_AN_ENTRY + run.stdout.len();
        if run.ending != Ending::Finished {
            let defeat = || reference.broke_down(&run, &on_the_input(input.text()));
            memory.first_defeat.get_or_insert_with(defeat);
        }
        drop(memory);
        Ok(match run.ending {
            Ending::Finished => {
                self.jury.given(input, &String::from_utf8_lossy(&run.stdout), run.cpu_time)
            }
            Ending::TimeLimit { .. } => Answer::Slow,
            _ => Answer::Crashed,
        })
    }

    /// Whether the reference is slow even on an input far smaller than `input`. That tells a brute
    /// force from a right program on a slow machine.
    pub fn is_slow_far_below(&mut self, input: &Input) -> Result<bool> {
        let Some(description) = &self.jury.problem.description else { return Ok(false) };
        let scale = Scale::of(input);
        let is_far_smaller = |other: &Input| {
            let other = Scale::of(other);
            other.items * FAR_SMALLER.0 <= scale.items || other.bits + FAR_SMALLER.1 <= scale.bits
        };
        let probe = if scale.items > FAR_SMALLER.0 * FAR_SMALLER.0 {
            let most_items = scale.items / FAR_SMALLER.0;
            let aim = Aim { style: Style::Largest, most_items, one_test: true, dictionary: &[] };
            let drawn = description.generate(&aim, &mut seeded(0, 0));
            drawn.filter(|probe| probe.size().items() <= 2 * most_items)
        } else {
            let simpler =
                description.simpler(input, Default::default()).map(|(simpler, _)| simpler);
            simpler.take(500).filter(is_far_smaller).max_by(|a, b| a.size().cmp(b.size()))
        };
        let Some(probe) = probe else { return Ok(false) };
        let quick = self.jury.memory().pace.quick_time(Scale::of(&probe));
        Ok(match self.answer(&probe, Duration::ZERO)? {
            Answer::Given { time, .. } => time > quick,
            answer => matches!(answer, Answer::Slow),
        })
    }

    /// Before `expected` is held against a program: whether the reference gives it from a cold
    /// start too. Fails if the reference varies, or if the checker would refuse it.
    pub fn stands_by(&mut self, input: &Input, expected: &str) -> Result<bool> {
        let jury = self.jury;
        let Some(reference) = jury.reference.as_ref() else { return Ok(true) };
        if jury.known_answer(input).is_some() {
            return Ok(true);
        }
        self.ensure_checker_accepts(input, expected)?;
        let prints = [input.text(), expected].map(fingerprint);
        if jury.is_shared && jury.memory().repeated.contains(&prints) {
            return Ok(true);
        }
        let again = self.ask(reference, input, Start::Cold, Duration::MAX)?;
        if let Answer::Given { output, .. } = &again {
            if self.fault(input, expected, output)?.is_none() {
                jury.memory().repeated.insert(prints);
                return Ok(true);
            }
            if jury.is_shared || jury.memory().needs_cold_start {
                return Err(varies(&reference.name, input, [expected, output]));
            }
            if let Answer::Given { output: third, .. } =
                self.ask(reference, input, Start::Cold, Duration::MAX)?
                && self.fault(input, output, &third)?.is_some()
            {
                return Err(varies(&reference.name, input, [expected, output]));
            }
        }
        let mut memory = jury.memory();
        memory.slots.clear();
        (memory.bytes, memory.needs_cold_start) = (0, true);
        Ok(false)
    }
}

fn varies(reference: &Text, input: &Input, outputs: [&str; 2]) -> Failure {
    let (occasion, [first, second]) = (on_the_input(input.text()), outputs.map(abridged));
    Failure::bad_input(text!(
        "{} printed `{first}` and then `{second}` {}", reference.en, occasion.en;
        "{}: {} 출력이 한 번은 `{first}`, 한 번은 `{second}`입니다", reference.ko, occasion.ko
    ))
    .help(text!(
        "if several answers are right, give --checker; otherwise the reference has a bug",
        "정답이 여러 개라면 --checker를 주세요. 아니라면 정답 코드에 버그가 있습니다"
    ))
}
