//! Any problem, built in or a user's own: a [`Spec`], opened as a [`Problem`]. `check`, `generate`,
//! `grade` and `export` see nothing else of it.
//!
//! A [`Jury`] builds its programs and gives the answers. A [`Schedule`] chooses inputs to search
//! with, and a [`Series`] inputs to keep.

mod alternatives;
mod calling;
mod comparison;
mod corpus;
pub mod dictionary;
pub mod doubts;
pub mod drafted;
mod fixed;
pub mod folder;
mod hints;
mod jury;
pub mod names;
mod old_tables;
mod packing;
mod picture;
pub mod prepared;
mod programs;
mod results;
pub mod samples;
mod schedule;
mod series;
mod spec;
mod together;
pub mod wording;

pub use alternatives::{Dissent, contradicts, is_unlike, misses_the_optimum, only_one_denies};
pub use comparison::Comparison;
pub use fixed::FixedCase;
pub use hints::{Hints, KnownMistake, Solver};
pub use jury::{Answer, Convention, Jury, JuryLane, Lag};
pub use packing::{interleave, pack, tests_in_a_file};
pub use programs::{ProgramFile, Programs};
pub use results::{Sort, wrong_sort};
pub use samples::Sample;
pub use schedule::{Coverage, KINDS, Kind, Schedule, fingerprint};
pub use series::{Series, Sizes};
pub use spec::{Resources, Spec, Written};
pub(crate) use together::side_by_side;

use multong_base::failure::{Failure, Result};
use multong_base::input::with_plain_line_breaks;
use multong_base::text::{Lang, Text, text};
use multong_inputs::{Description, Input};
use multong_toolchains::{Rights, Whose};
use std::sync::OnceLock;

/// A [`Spec`] whose description has been read.
#[derive(Clone)]
pub struct Problem {
    spec: Spec,
    pub description: Option<Description>,
    /// Nobody wrote the description, if there is one. It was sketched from valid inputs, and only
    /// proposes others to the validator: it neither rules an input out nor holds them all.
    pub is_sketched: bool,
    /// What a [`Jury`] made of it, without the programs that were broken.
    tried: OnceLock<Box<Self>>,
}

impl std::ops::Deref for Problem {
    type Target = Spec;

    fn deref(&self) -> &Spec {
        &self.spec
    }
}

impl Spec {
    /// Reads the description, or else drafts one from the samples where a search could use it.
    pub fn open(mut self) -> Result<Problem> {
        self.heed_functions(None)?;
        let is_left_to_a_sketch =
            self.programs.has_validator() && self.also.is_none() && self.signature.is_none();
        let is_undescribed = self.input.is_none() && !self.programs.has_generator();
        let has_inputs = !self.samples.is_empty() && !self.takes_no_input();
        if is_undescribed && !is_left_to_a_sketch && self.has_answers() && has_inputs {
            let mut drafted = drafted::from_samples(&self.samples, self.signature.as_ref());
            if self.signature.is_some() {
                drafted.unread.extend(self.unread.clone());
            }
            self = drafted.over(self);
        }
        self.calling = self.calling().map(Into::into);
        self.comparison.as_values = self.signature.as_ref().map(results::Unordered::of);
        self.comparison.heed_pictures(&self.samples);
        let description = self.input.as_ref().map(|it| describe(&self.programs, it)).transpose()?;
        let mut problem =
            Problem { spec: self, description, is_sketched: false, tried: OnceLock::new() };
        doubts::drop_stale(&mut problem);
        if let Some(conditions) = problem.also.clone() {
            doubts::amend(&mut problem, conditions.source, &conditions.text)?;
        }
        if let (Some(description), Some(_)) = (&problem.description, problem.solver) {
            // A built-in problem is described again to narrow it, which may leave samples out.
            let is_kept =
                |it: &Sample| it.file.is_some() || description.validate(&it.input).is_ok();
            problem.spec.samples.retain(is_kept);
        }
        Ok(problem)
    }
}

impl Problem {
    pub fn note(&mut self, note: Text) {
        self.spec.notes.push(note);
    }

    /// For a command that wants inputs alone. Only a promise about the output then needs answers.
    pub fn drop_needless_answers(&mut self) {
        self.spec.programs.checkers.clear();
        if !self.has_promises() {
            (self.spec.programs.references, self.spec.solver) = (Vec::new(), None);
        }
    }

    /// For a command that is given its inputs. A sample may be the very file in question.
    pub fn drop_sources_of_inputs(&mut self) {
        let Spec { samples, cases, programs, .. } = &mut self.spec;
        (*samples, *cases, programs.generators, programs.single_generators) = Default::default();
        // With no other to fall back on, a broken validator must not pass every file.
        programs.validators.iter_mut().for_each(|validator| validator.is_optional = false);
    }

    /// The description, unless it is a sketch.
    pub fn stated_description(&self) -> Option<&Description> {
        self.description.as_ref().filter(|_| !self.is_sketched)
    }

    /// The description, if inputs are drawn from it. A generator stands for conditions that it may
    /// lack, and so has the search to itself unless a validator knows them.
    pub fn description_to_draw_from(&self) -> Option<&Description> {
        let is_allowed = !self.programs.has_generator() || self.programs.has_validator();
        self.description.as_ref().filter(|_| is_allowed)
    }

    fn awaits_a_sketch(&self) -> bool {
        let has_inputs = !self.samples.is_empty() || !self.cases.is_empty();
        self.description.is_none()
            && !self.is_sketched
            && self.signature.is_none()
            && self.programs.has_validator()
            && (self.programs.has_generator() || (has_inputs && !self.takes_no_input()))
    }

    /// Takes the draft for complete, for good.
    pub fn drop_doubts(&mut self) {
        (self.spec.unread, self.spec.comparison.any_answer) = (Vec::new(), false);
    }

    /// In Markdown.
    pub fn statement_in(&self, lang: Lang) -> String {
        let own = self.statement.clone().or_else(|| Some(self.solver?.statement(lang)));
        own.unwrap_or_else(|| format!("# {}\n", self.title.get(lang)))
    }

    /// Whether an answer costs no run.
    pub fn is_answered_by_solver(&self) -> bool {
        self.solver.is_some() && !self.programs.has_reference()
    }

    /// Whether a statement was read, and gave no time limit. Whoever keeps a folder or types a
    /// description has chosen to leave it at ours.
    pub fn lacks_a_stated_time(&self) -> bool {
        self.statement.is_some() && self.folder.is_none() && self.resources.time.is_none()
    }

    /// Whether only its answer can tell that an input is valid.
    pub fn has_promises(&self) -> bool {
        self.description.as_ref().is_some_and(Description::has_promises)
    }

    /// Whether a program that agrees on every input is thereby correct.
    pub fn is_as_built_in(&self) -> bool {
        let is_original = |solver: &dyn Solver| {
            self.description.as_ref().is_some_and(|given| given.text() == solver.description())
        };
        self.solver.is_some_and(is_original)
            && self.programs == Programs::default()
            && self.comparison == Comparison::default()
    }

    /// Stops if its programs, or those to be checked, may not run here; notes if they are unconfined.
    pub fn admit(&mut self, whose: Whose) -> Result<()> {
        self.spec.notes.extend(Rights::of_process().admit(whose)?);
        Ok(())
    }

    /// The same, for a command that runs no program but the problem's own.
    pub fn admit_own(&mut self) -> Result<()> {
        let has_programs = self.programs != Programs::default();
        if has_programs { self.admit(Whose::Named) } else { Ok(()) }
    }

    /// `text` in the judge's form, which forgives what editors and browsers do to an input.
    pub fn tidy(&self, source: Text, text: &str) -> Result<Input> {
        match self.stated_description() {
            Some(description) => description
                .tidy(text)
                .map_err(|fault| wording::of_fault(source, text, description, &fault)),
            None if let Some(signature) = &self.signature => {
                let tidied = calling::tidy(signature, &source, &with_plain_line_breaks(text))?;
                Ok(self.as_it_is(tidied))
            }
            None => Ok(self.as_it_is(with_plain_line_breaks(text))),
        }
    }

    /// `text`, with its values if the description can read them.
    pub fn as_it_is(&self, text: String) -> Input {
        let described = self.description.as_ref().and_then(|it| it.validate(&text).ok());
        described.unwrap_or_else(|| Input::undescribed(text))
    }

    /// The inputs among `texts` that the description allows.
    pub fn allowed(&self, texts: impl IntoIterator<Item = String>) -> Vec<Input> {
        let allowed = |text: String| self.description.as_ref()?.validate(&text).ok();
        texts.into_iter().filter_map(allowed).collect()
    }

    /// Refuses a problem that has no way to make an input.
    pub fn ensure_generable(&self) -> Result<()> {
        if self.description.is_some() || self.programs.has_generator() || self.awaits_a_sketch() {
            return Ok(());
        }
        Err(Failure::bad_input(text!(
            "nothing says what this problem's inputs look like",
            "이 문제의 입력이 어떻게 생겼는지 알 수 없습니다"
        ))
        .help(text!(
            "describe them, as in --input 'N; A[N]; 1 <= N <= 1000; 1 <= A <= 10^9', or give --statement or --generator",
            "--input 'N; A[N]; 1 <= N <= 1000; 1 <= A <= 10^9'처럼 입력을 적거나, --statement 또는 --generator를 주세요"
        )))
    }
}

/// Reads a description, and refuses one that no input meets, unless a generator among `programs`
/// may make inputs that are too rare for us to find.
fn describe(programs: &Programs, Written { source, text }: &Written) -> Result<Description> {
    multong_inputs::give_up_when(multong_toolchains::interrupted);
    let satisfiable = |description: Description| match programs.has_generator() {
        true => Ok(description),
        false => description.ensure_satisfiable().map(|()| description),
    };
    Description::parse(text)
        .and_then(satisfiable)
        .map_err(|error| wording::of_error(source.clone(), text, &error))
}
