//! The references after the first. They are asked only before an answer is held against someone or
//! kept, so a check that passes never builds an optional one.

use super::JuryLane;
use super::pace::Scale;
use super::program::{JuryProgram, Role, abridged, on_the_input};
use crate::problem::together::side_by_side;
use crate::problem::{ProgramFile, fingerprint};
use multong_base::failure::{Failure, Result};
use multong_base::text::{Text, particle, text};
use multong_inputs::Input;
use multong_toolchains::{Ending, Start};
use std::sync::Mutex;

/// A package may have dozens of accepted programs.
const MOST_OPTIONAL_VOTERS: usize = 3;

pub struct Voter {
    file: ProgramFile,
    /// Once it has been built and held to the samples: `None` if it is broken.
    seated: Mutex<Option<Option<JuryProgram>>>,
}

impl Voter {
    pub fn new(file: ProgramFile) -> Self {
        Self { file, seated: Mutex::default() }
    }
}

impl JuryLane<'_> {
    /// A slip in one that the user chose shows at once.
    pub(super) fn seat_chosen_voters(&mut self) -> Result<()> {
        let jury = self.jury;
        let chosen: Vec<&Voter> = jury.voters.iter().filter(|it| !it.file.is_optional).collect();
        side_by_side(&chosen, |voter| jury.lane().seat(voter).map(drop)).into_iter().collect()
    }

    fn seat(&mut self, voter: &Voter) -> Result<Option<JuryProgram>> {
        let jury = self.jury;
        let mut seated = voter.seated.lock().expect("no lane panics");
        if seated.is_none() {
            let built =
                JuryProgram::build(Role::Reference, &voter.file, jury.problem, &jury.checked);
            let vetted = built.and_then(|built| self.vet_voter(&built).map(|()| built));
            *seated = Some(jury.unless_broken(&voter.file, vetted)?);
        }
        Ok(seated.clone().flatten())
    }

    /// Whether another reference crashes on `input`, or gives another answer than `expected`.
    pub fn is_disputed(&mut self, input: &Input, expected: &str) -> Result<bool> {
        let jury = self.jury;
        if jury.voters.is_empty() || jury.known_answer(input).is_some() {
            return Ok(false);
        }
        let prints = [input.text(), expected].map(fingerprint);
        if let Some(&is_disputed) = jury.memory().votes.get(&prints) {
            return Ok(is_disputed);
        }
        let (mut heard, mut objection) = (0, None);
        for (index, voter) in jury.voters.iter().enumerate() {
            if objection.is_some() || (heard >= MOST_OPTIONAL_VOTERS && voter.file.is_optional) {
                break;
            }
            let Some(program) = self.seat(voter)? else { continue };
            let vote = self.vote(index, &program, input, expected);
            objection = jury.unless_broken(&voter.file, vote)?.flatten();
            heard += 1;
        }
        let mut memory = jury.memory();
        let is_first = !memory.votes.values().any(|&is_disputed| is_disputed);
        memory.votes.insert(prints, objection.is_some());
        if let Some(objection) = objection.as_ref().filter(|_| is_first) {
            let first = jury.reference.as_ref().map(|it| it.name.clone()).unwrap_or_default();
            let (occasion, answer) = (on_the_input(input.text()), abridged(expected));
            let dispute = text!(
                "{}, {} printed `{answer}` and {}", occasion.en, first.en, objection.en;
                "{} {}의 답은 `{answer}`인데, {}", occasion.ko, first.ko, objection.ko
            );
            jury.notes.add(text!(
                "Where the references disagree, nobody is blamed: {}.", dispute.en;
                "정답 코드끼리 답이 다른 입력으로는 판정하지 않았습니다. {}.", dispute.ko
            ));
            memory.first_defeat.get_or_insert(Failure::bad_input(dispute));
        }
        Ok(objection.is_some())
    }

    /// What it did in place of agreeing. One that runs into a limit abstains.
    fn vote(
        &mut self,
        index: usize,
        voter: &JuryProgram,
        input: &Input,
        expected: &str,
    ) -> Result<Option<Text>> {
        let quick = self.jury.memory().pace.quick_time(Scale::of(input));
        let start = (Start::Cold, Some(quick.max(self.jury.problem.resources.time())));
        let (run, name) = (voter.run(&mut self.voters[index], input.text(), start)?, &voter.name);
        let output = String::from_utf8_lossy(&run.stdout);
        let agrees = match run.ending {
            // A checker that finds this answer better than the first gives no ruling.
            Ending::Finished => match self.fault(input, expected, &output) {
                Err(failure) if failure.details().message.is_none() => return Err(failure),
                fault => matches!(fault, Ok(None)),
            },
            Ending::Exited(_) | Ending::Signalled(_) => {
                return Ok(Some(
                    text!("{} crashed", name.en; "{} 비정상 종료했습니다", particle::topic(&name.ko)),
                ));
            }
            _ => true,
        };
        let output = abridged(&output);
        Ok((!agrees)
            .then(|| text!("{} `{output}`", name.en; "{}의 답은 `{output}`입니다", name.ko)))
    }
}
