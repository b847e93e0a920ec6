//! Inputs to keep, with their answers: whole files that keep every promise of the problem.

use super::doubts::{is_empty_handed, shows_no_answer};
use super::{Answer, Jury, JuryLane, Kind, Schedule, fingerprint, pack, tests_in_a_file};
use multong_base::failure::{Failure, Result};
use multong_base::text::text;
use multong_inputs::{Aim, Description, Input, Random, Style, log_uniform, seeded};
use std::cell::LazyCell;
use std::collections::HashSet;
use std::sync::Arc;

const TURNS: &[Kind] = {
    use Kind::*;
    &[Random, Boundary, InOrder, Random, Largest, Rare, Random, Telling, Boundary, Random]
};
const SMALL_ITEMS: usize = 16;
/// After this many inputs in a row that came before, one may come again.
const REPEATS: usize = 30;
/// How many inputs in a row may be refused, and how many may defeat the reference.
const REFUSALS: usize = 2000;
const DEFEATS: usize = 20;
/// Only a description can aim at a size, so a generator waits until this many inputs were refused.
const SIZED_TRIES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Sizes {
    /// To be read by a person.
    Small,
    /// As `check` mixes them.
    Mixed,
    Largest,
}

pub struct Series<'a> {
    jury: &'a Jury<'a>,
    lane: JuryLane<'a>,
    schedule: Option<Schedule<'a>>,
    sizes: Sizes,
    seed: u64,
    random: Random,
    turn: usize,
    /// How many of the turns were a generator's.
    generated: u64,
    seen: HashSet<u64>,
    /// Whether the reference shows that an input in doubt is not valid.
    pub veto: Box<dyn Fn(&Input) -> bool + 'a>,
    /// How the latest input was chosen; `None` by a generator.
    pub kind: Option<Kind>,
    /// How many inputs were left out because the reference crashed, ran out of time or had no answer.
    pub skipped: u64,
}

impl<'a> Series<'a> {
    pub fn new(jury: &'a Jury<'a>, sizes: Sizes, seed: u64) -> Result<Self> {
        jury.problem.ensure_generable()?;
        // Its answers would be kept as the only right ones.
        if let Some(dissent) = jury.dissent().filter(|_| !jury.problem.comparison.any_answer) {
            return Err(dissent.failure(None));
        }
        Ok(Self {
            jury,
            lane: jury.lane(),
            schedule: Schedule::new(jury.problem, jury.samples(), jury.dictionary(), seed),
            sizes,
            seed,
            random: seeded(seed, u64::MAX),
            turn: 0,
            generated: 0,
            seen: HashSet::new(),
            veto: Box::new(|_| false),
            kind: None,
            skipped: 0,
        })
    }

    /// An input, new if there is one to be had, and its answer if the problem has answers.
    pub fn take(&mut self) -> Result<(Input, Option<Arc<str>>)> {
        let (mut repeats, mut defeats) = (0, 0);
        for tries in 0..REFUSALS {
            let Some(input) = self.draw(tries)? else { continue };
            if !self.seen.insert(fingerprint(input.text())) && repeats < REPEATS {
                repeats += 1;
                continue;
            }
            if self.lane.objection_to(&input)?.is_some() {
                continue;
            }
            let (jury, drawn) = (self.jury, input.clone());
            let is_doubtful = LazyCell::new(|| is_in_doubt(jury, &drawn));
            let answer = match jury.reference().is_some() && *is_doubtful {
                true => self.lane.answer_unless_stuck(&input)?,
                false => self.lane.answer_in_full(&input)?,
            };
            match answer {
                Answer::Given { output, .. }
                    if !*is_doubtful && !self.is_answer_in_doubt(&output) =>
                {
                    return Ok((input, Some(output)));
                }
                Answer::Given { output, .. }
                    if shows_no_answer(self.jury.problem, input.text(), &output)
                        || is_empty_handed(self.jury.problem, &output) =>
                {
                    self.skipped += 1
                }
                Answer::Given { output, .. } if !(self.veto)(&input) => {
                    return Ok((input, Some(output)));
                }
                Answer::Unknown => return Ok((input, None)),
                Answer::Forbidden => {}
                Answer::Given { .. } | Answer::Crashed | Answer::Slow => {
                    (self.skipped, defeats) = (self.skipped + 1, defeats + 1);
                    if defeats == DEFEATS {
                        return Err(self.jury.answers_nothing());
                    }
                }
            }
        }
        Err(Failure::bad_input(text!(
            "none of {REFUSALS} inputs in a row met the conditions, the validator and the promises about the output",
            "입력을 연달아 {REFUSALS}개 만들었지만 조건, 검증기, 출력 조건을 모두 만족하는 것이 없습니다"
        ))
        .help(text!(
            "say more in the description, or give --generator",
            "입력 설명에 조건을 더 적거나 --generator를 주세요"
        )))
    }

    fn is_answer_in_doubt(&self, answer: &str) -> bool {
        !self.jury.problem.is_vouched_for()
            && !self.jury.doubts_on_answer(Some(answer), "").is_empty()
    }

    fn draw(&mut self, tries: usize) -> Result<Option<Input>> {
        self.turn += 1;
        let problem = self.jury.problem;
        let takes_turns = problem.programs.has_generator()
            && (self.sizes == Sizes::Mixed || tries >= SIZED_TRIES);
        match problem.description_to_draw_from() {
            Some(description) if !takes_turns || self.turn.is_multiple_of(2) => {
                Ok(self.described(description))
            }
            _ => {
                (self.kind, self.generated) = (None, self.generated + 1);
                self.lane.generate(self.seed, self.generated - 1).map(Some)
            }
        }
    }

    fn described(&mut self, description: &Description) -> Option<Input> {
        let kind = match self.sizes {
            Sizes::Small => {
                let (style, most_items) = (Style::Mixed, SMALL_ITEMS);
                let aim = Aim { style, most_items, one_test: false, dictionary: &[] };
                return description.generate(&aim, &mut self.random);
            }
            Sizes::Mixed => TURNS[(self.turn - 1 - self.generated as usize) % TURNS.len()],
            Sizes::Largest => Kind::Largest,
        };
        self.kind = Some(kind);
        let most = if kind == Kind::Largest { 1 } else { tests_in_a_file(description) };
        let count = log_uniform(&mut self.random, 1, most as u64);
        let schedule = self.schedule.as_mut()?;
        let tests: Vec<Input> = (0..count).filter_map(|_| schedule.draw(kind)).collect();
        pack(description, &tests).map(|(file, _)| file)
    }
}

fn is_in_doubt(jury: &Jury, input: &Input) -> bool {
    !jury.problem.is_vouched_for() && !jury.doubts().bearing_on(input).is_empty()
}
