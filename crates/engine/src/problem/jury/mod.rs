//! A problem with its own programs built: the one place that says which inputs are valid, what
//! their answers are, and whether an output is right. Each thread asks a [`JuryLane`] of its own.

mod answers;
mod checker;
mod inputs;
mod notes;
mod pace;
mod program;
mod sketch;
mod trial;
mod vetting;
mod votes;

pub use answers::Answer;
pub use checker::Convention;
pub use pace::Lag;

use super::doubts::Doubts;
use super::{Dissent, Problem, dictionary, fingerprint};
use answers::Memory;
use multong_base::failure::Result;
use multong_base::text::{Text, text};
use multong_inputs::{Input, Literal};
use multong_toolchains::{Language, Program, ToolchainOptions, Worker};
use notes::Notes;
use program::JuryProgram;
use std::sync::{Mutex, MutexGuard, OnceLock};
use trial::{Members, Trial};
use votes::Voter;

pub struct Jury<'a> {
    /// As it turned out: without its broken programs, and maybe with a sketch for a description.
    pub problem: &'a Problem,
    /// In the judge's form, and in the order of the problem's own.
    samples: Vec<Input>,
    doubts: Doubts<'a>,
    dissent: Option<Dissent>,
    reference: Option<JuryProgram>,
    /// The other references.
    voters: Vec<Voter>,
    checker: Option<JuryProgram>,
    convention: OnceLock<Convention>,
    validators: Vec<JuryProgram>,
    generators: Vec<JuryProgram>,
    /// Each is built when its case is first asked for. `None` if it is broken.
    single_generators: Vec<Mutex<Option<Option<JuryProgram>>>>,
    checked: ToolchainOptions,
    dictionary: Vec<Literal>,
    memory: Mutex<Memory>,
    is_shared: bool,
    notes: Notes,
}

pub struct JuryLane<'a> {
    jury: &'a Jury<'a>,
    reference: Option<Worker>,
    voters: Vec<Option<Worker>>,
    checker: Option<Worker>,
    validators: Vec<Option<Worker>>,
    generators: Vec<Option<Worker>>,
}

impl<'a> Jury<'a> {
    /// Builds the programs, and refuses a problem that does not agree with its own samples.
    pub fn convene(problem: &'a Problem) -> Result<Self> {
        Self::convene_for(problem, &ToolchainOptions::default())
    }

    /// The same, for programs that are `checked` with these options. The problem's own programs
    /// get their folders of headers, and a reference in Python gets their PyPy.
    pub fn convene_for(problem: &'a Problem, checked: &ToolchainOptions) -> Result<Self> {
        vetting::samples(problem)?;
        let (tried, members) = Trial::hold(problem, checked)?;
        let mut jury = Self::of(problem.tried.get_or_init(|| tried.into()), members, checked)?;
        let mut lane = jury.lane();
        let (notes, dissent) = lane.vet_reference()?;
        lane.seat_chosen_voters()?;
        drop(lane);
        jury.dissent = dissent;
        notes.into_iter().for_each(|note| jury.notes.add(note));
        Ok(jury)
    }

    fn of(problem: &'a Problem, members: Members, checked: &ToolchainOptions) -> Result<Self> {
        let (samples, programs) = (vetting::samples(problem)?, &problem.programs);
        let Members { reference, checker, validators, generators } = members;
        Ok(Self {
            problem,
            doubts: Doubts::of(problem, &samples),
            dissent: None,
            samples,
            dictionary: reference.iter().flat_map(|it| dictionary::of(&it.program)).collect(),
            reference,
            voters: programs.references.iter().skip(1).cloned().map(Voter::new).collect(),
            checker,
            convention: OnceLock::new(),
            validators,
            generators,
            single_generators: programs.single_generators.iter().map(|_| None.into()).collect(),
            checked: checked.clone(),
            memory: Mutex::default(),
            is_shared: false,
            notes: Notes::new(problem.notes.clone()),
        })
    }

    /// For checking many programs: the reference then answers each input once, from a cold start,
    /// and is never stopped halfway for one check's sake.
    pub fn shared(self) -> Self {
        Self { is_shared: true, ..self }
    }

    pub fn lane(&self) -> JuryLane<'_> {
        let idle = |count| std::iter::repeat_with(|| None).take(count).collect();
        JuryLane {
            jury: self,
            reference: None,
            voters: idle(self.voters.len()),
            checker: None,
            validators: idle(self.validators.len()),
            generators: idle(self.generators.len()),
        }
    }

    pub fn reference(&self) -> Option<&Program> {
        self.reference.as_ref().map(|it| &it.program)
    }

    pub fn samples(&self) -> &[Input] {
        &self.samples
    }

    /// The index of the sample that `input` is.
    pub fn sample_of(&self, input: &Input) -> Option<usize> {
        self.samples.iter().position(|sample| sample == input)
    }

    pub fn doubts(&self) -> &Doubts<'a> {
        &self.doubts
    }

    /// Those that an input with this answer of the reference's, or an unknown one, might break.
    /// `other` is another program's, if one differs.
    pub fn doubts_on_answer(&self, answer: Option<&str>, other: &str) -> Vec<&'a str> {
        let code = self.reference().and_then(Program::code);
        let is_exact =
            code.is_some_and(|it| matches!(it.language, Language::Python | Language::PyPy));
        // A power of two overflows to 0, so only the other answer can show its size.
        let answer = answer.map(|it| if it.trim() == "0" && !is_exact { other } else { it });
        self.doubts.bearing_on_answer(answer, !is_exact)
    }

    /// The first sample to which the reference gives another answer, which may be right too.
    pub fn dissent(&self) -> Option<&Dissent> {
        self.dissent.as_ref()
    }

    /// Whether a generator has printed `input`, or it is a fixed case.
    pub fn has_generated(&self, input: &Input) -> bool {
        (!self.generators.is_empty() || self.problem.fixed_cases() > 0)
            && self.memory().generated.contains(&fingerprint(input.text()))
    }

    /// Whether there is a reference, and it has yet to print a word.
    pub fn is_reference_silent(&self) -> bool {
        self.reference.is_some() && !self.memory().has_printed
    }

    /// The numbers and words in the reference's source.
    pub fn dictionary(&self) -> &[Literal] {
        &self.dictionary
    }

    /// The problem's notes, and what has come of its programs so far.
    pub fn notes(&self) -> &[Text] {
        self.notes.all()
    }

    /// How outputs are compared, where that is not word by word and no checker does it.
    pub fn comparison_in_force(&self) -> Vec<Text> {
        let is_used = self.checker.is_none() && self.problem.solver.is_none();
        if is_used { self.problem.comparison.in_force() } else { Vec::new() }
    }

    /// The notes and the unread conditions, for a command that has no report to list them in.
    pub fn caveats(&self) -> impl Iterator<Item = Text> {
        let unread = self.problem.unread.iter().filter(|_| !self.problem.is_trusted).map(|sentence| {
            match super::doubts::guess::unmarked(sentence) {
                Some(guess) => text!(
                    "The cases keep to this guess: {guess}",
                    "만든 입력은 이 추측을 따릅니다: {guess}"
                ),
                None => text!(
                    "The cases may not keep to this condition, which was not understood: {sentence}",
                    "이 조건은 해석하지 못해서, 만든 입력이 어길 수 있습니다: {sentence}"
                ),
            }
        });
        self.notes().iter().cloned().chain(self.several_answers()).chain(unread)
    }

    /// A note, if the statement allows several answers and nothing can tell them.
    pub fn several_answers(&self) -> Option<Text> {
        let sentence =
            self.problem.any_answer_sentence.as_ref().filter(|_| self.checker.is_none())?;
        Some(text!(
            "Another answer than the reference's may be right too, which only --checker can tell: {sentence}",
            "정답 코드와 다른 답도 맞을 수 있으며, 이는 --checker로만 가릴 수 있습니다: {sentence}"
        ))
    }

    /// Ends the runs now in progress, whose lanes then fail quietly.
    pub fn cancel(&self) {
        let programs = self.reference.iter().chain(&self.checker).chain(&self.validators);
        if !self.is_shared {
            programs.chain(&self.generators).for_each(|it| it.program.cancel());
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().expect("no lane panics")
    }
}
