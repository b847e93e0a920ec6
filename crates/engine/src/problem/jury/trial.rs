//! Builds a problem's programs and tries each. An optional one that fails is named and left out, so
//! that everything after this sees a problem whose programs all work.

use super::notes::left_out;
use super::program::{JuryProgram, Role};
use super::{Jury, sketch};
use crate::problem::together::side_by_side;
use crate::problem::{Problem, ProgramFile, fingerprint};
use multong_base::failure::{Failure, Result};
use multong_base::text::{Text, text};
use multong_inputs::Input;
use multong_toolchains::ToolchainOptions;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// The generators share this many runs, and each has at least this many.
const GENERATOR_RUNS: (usize, usize) = (24, 4);
/// A generator that is this slow, or this wordy, has shown enough after its least runs.
const ENOUGH: (Duration, usize) = (Duration::from_secs(3), 256 << 10);
/// Unlike any `--seed` that people type, so that a search does not repeat these inputs.
const SEED: u64 = 1_234_567_891;
const MOST_FIXED_EXAMPLES: usize = 30;

/// The programs that every check needs, and so are built at once.
#[derive(Clone, Default)]
pub struct Members {
    pub reference: Option<JuryProgram>,
    pub checker: Option<JuryProgram>,
    pub validators: Vec<JuryProgram>,
    pub generators: Vec<JuryProgram>,
}

pub struct Trial {
    problem: Problem,
    members: Members,
    checked: ToolchainOptions,
}

impl Trial {
    pub fn hold(problem: &Problem, checked: &ToolchainOptions) -> Result<(Problem, Members)> {
        let mut problem = problem.clone();
        problem.spec.cases.sort_by_cached_key(|case| case.bytes());
        let mut trial = Self { problem, members: Members::default(), checked: checked.clone() };
        trial.build()?;
        trial.try_validators()?;
        if let Some(checker) = trial.members.checker.clone() {
            let vetted = trial.jury()?.lane().vet_checker();
            trial.heed(Role::Checker, &checker.file, vetted)?;
        }
        trial.choose_reference()?;
        let generated = trial.try_generators()?;
        if trial.problem.awaits_a_sketch() {
            trial.problem.description = trial.sketch(&generated)?;
            trial.problem.is_sketched = true;
        }
        Ok((trial.problem, trial.members))
    }

    fn jury(&self) -> Result<Jury<'_>> {
        Jury::of(&self.problem, self.members.clone(), &self.checked)
    }

    fn build(&mut self) -> Result<()> {
        let programs = self.problem.programs.clone();
        let kinds = [
            (Role::Reference, &programs.references[..programs.references.len().min(1)]),
            (Role::Checker, &programs.checkers[..]),
            (Role::Validator, &programs.validators[..]),
            (Role::Generator, &programs.generators[..]),
        ];
        let mut wanted: Vec<(Role, &ProgramFile)> = kinds
            .iter()
            .flat_map(|&(role, files)| files.iter().map(move |it| (role, it)))
            .collect();
        // One generator may be listed with several sets of arguments.
        wanted.dedup_by_key(|(role, file)| (*role, file.path.clone()));
        let build = |&(role, file): &(Role, &ProgramFile)| {
            JuryProgram::build(role, file, &self.problem, &self.checked)
        };
        for (built, &(role, file)) in side_by_side(&wanted, build).into_iter().zip(&wanted) {
            let Some(built) = self.heed(role, file, built)? else { continue };
            match role {
                Role::Reference => self.members.reference = Some(built),
                Role::Checker => self.members.checker = Some(built),
                Role::Validator => self.members.validators.push(built),
                Role::Generator => self.members.generators.push(built),
            }
        }
        let (programs, members) = (&self.problem.programs, &mut self.members);
        for (files, built) in [
            (&programs.validators, &mut members.validators),
            (&programs.generators, &mut members.generators),
        ] {
            let with_arguments = |file: &ProgramFile| {
                let same = built.iter().find(|it| it.file.path == file.path)?;
                Some(JuryProgram { file: file.clone(), ..same.clone() })
            };
            *built = files.iter().filter_map(with_arguments).collect();
        }
        Ok(())
    }

    /// `None` if `file` failed, and has been left out. The last source of answers or of inputs cannot be.
    fn heed<T>(&mut self, role: Role, file: &ProgramFile, done: Result<T>) -> Result<Option<T>> {
        let failure = match done {
            Err(failure) if JuryProgram::is_excused(file, &failure) => failure,
            done => return done.map(Some),
        };
        let (spec, members) = (&mut self.problem.spec, &mut self.members);
        let programs = &mut spec.programs;
        let can_go_on = match role {
            Role::Reference => {
                programs.references.retain(|other| other != file);
                members.reference = None;
                programs.has_reference() || spec.cases.iter().any(|case| case.answer.is_some())
            }
            Role::Checker => {
                (programs.checkers, members.checker) = Default::default();
                spec.comparison.any_answer = true;
                true
            }
            // Each may know only some of the conditions, so the yes of the others proves nothing.
            Role::Validator => {
                (programs.validators, members.validators) = Default::default();
                true
            }
            Role::Generator => {
                programs.generators.retain(|other| other.path != file.path);
                members.generators.retain(|other| other.file.path != file.path);
                programs.has_generator() || !spec.samples.is_empty() || spec.fixed_cases() > 0
            }
        };
        if !can_go_on {
            return Err(failure);
        }
        spec.notes.push(left_out(file, &failure));
        Ok(None)
    }

    fn try_validators(&mut self) -> Result<()> {
        let Some(first) = self.members.validators.first().cloned() else { return Ok(()) };
        let mut vetted = self.jury()?.lane().vet_validators();
        // With no description to tidy them by, the samples still have the blanks that a paste left.
        if vetted.is_err() && self.problem.description.is_none() {
            let as_saved = self.problem.samples.clone();
            for sample in &mut self.problem.spec.samples {
                let lines = sample.input.trim().lines();
                let tidy =
                    |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
                sample.input = lines.map(tidy).collect();
            }
            match self.jury()?.lane().vet_validators() {
                Ok(()) => vetted = Ok(()),
                Err(_) => self.problem.spec.samples = as_saved,
            }
        }
        self.heed(Role::Validator, &first.file, vetted).map(drop)
    }

    /// The first that builds and answers the samples. The jury itself holds the last one to them.
    fn choose_reference(&mut self) -> Result<()> {
        while let Some(file) = self.problem.programs.references.first().cloned() {
            if self.members.reference.is_none() {
                let built =
                    JuryProgram::build(Role::Reference, &file, &self.problem, &self.checked);
                self.members.reference = self.heed(Role::Reference, &file, built)?;
                continue;
            }
            let has_others = self.problem.programs.references.len() > 1;
            if !file.is_optional || (!has_others && self.problem.cases.is_empty()) {
                break;
            }
            let vetted = self.jury()?.lane().vet_reference().and_then(|(_, dissent)| {
                let dissent = dissent.filter(|_| has_others && !self.problem.comparison.any_answer);
                dissent.map_or(Ok(()), |dissent| Err(dissent.failure(None)))
            });
            if self.heed(Role::Reference, &file, vetted)?.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Gives the valid inputs that they printed meanwhile.
    fn try_generators(&mut self) -> Result<Vec<Input>> {
        let files = self.problem.programs.generators.clone();
        let runs = match self.problem.awaits_a_sketch() {
            true => (GENERATOR_RUNS.0 / files.len().max(1)).max(GENERATOR_RUNS.1),
            false => 1,
        };
        let turns = (0..files.len()).filter(|&turn| runs > 1 || files[turn].is_optional);
        let (turns, jury) = (Vec::from_iter(turns), self.jury()?);
        let printed = side_by_side(&turns, |&turn| valid_inputs(&jury, turn, runs));
        drop(jury);
        let mut all = Vec::new();
        for (turn, inputs) in turns.into_iter().zip(printed) {
            all.extend(self.heed(Role::Generator, &files[turn], inputs)?.into_iter().flatten());
        }
        Ok(all)
    }

    fn sketch(&self, generated: &[Input]) -> Result<Option<multong_inputs::Description>> {
        let jury = self.jury()?;
        let mut lane = jury.lane();
        let mut examples = [jury.samples(), generated].concat();
        let small = self.problem.cases.iter().take_while(|case| case.bytes() <= ENOUGH.1 as u64);
        for case in small.take(MOST_FIXED_EXAMPLES) {
            let input = Input::undescribed(case.read()?.input);
            if lane.objection_to(&input)?.is_none() {
                examples.push(input);
            }
        }
        // A case that was made by hand may have a form that no layout shares with the rest.
        for examples in [&examples[..], generated] {
            if let Some(sketch) = sketch::of(&mut lane, &distinct_and_few(examples))? {
                return Ok(Some(sketch));
            }
        }
        Ok(None)
    }
}

/// Those among `runs` inputs of the generator at `turn`. An optional one must have some.
fn valid_inputs(jury: &Jury, turn: usize, runs: usize) -> Result<Vec<Input>> {
    let (mut lane, generator) = (jury.lane(), &jury.generators[turn]);
    let (mut valid, mut complaint, mut bytes) = (Vec::new(), None, 0);
    let started = Instant::now();
    for index in 0..GENERATOR_RUNS.0 {
        let has_shown_enough = started.elapsed() > ENOUGH.0 || bytes > ENOUGH.1;
        if (index >= runs && !valid.is_empty()) || (index >= GENERATOR_RUNS.1 && has_shown_enough) {
            break;
        }
        match lane.generate_with(turn, SEED, index as u64) {
            Ok(input) => {
                bytes += input.text().len();
                match lane.objection_to(&input)? {
                    None => valid.push(input),
                    Some(objection) => complaint = Some(refused(&generator.name, &objection)),
                }
            }
            Err(failure) if JuryProgram::is_excused(&generator.file, &failure) => {
                complaint = Some(failure);
            }
            Err(failure) => return Err(failure),
        }
    }
    complaint.filter(|_| valid.is_empty() && generator.file.is_optional).map_or(Ok(valid), Err)
}

fn refused(generator: &Text, objection: &Text) -> Failure {
    Failure::bad_input(text!(
        "{} printed no valid input:\n{}", generator.en, objection.en;
        "{}: 올바른 입력을 하나도 만들지 못했습니다:\n{}", generator.ko, objection.ko
    ))
}

/// The shortest first.
fn distinct_and_few(inputs: &[Input]) -> Vec<&str> {
    let mut texts: Vec<&str> = inputs.iter().map(Input::text).collect();
    texts.sort_by_key(|text| text.len());
    let (mut seen, mut bytes) = (HashSet::new(), 0);
    texts.retain(|text| {
        bytes += text.len();
        seen.insert(fingerprint(text)) && bytes <= ENOUGH.1
    });
    texts
}
