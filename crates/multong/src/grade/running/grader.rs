//! Runs `check` on one student's program after another, with one jury for all.

use super::crew::Crew;
use super::keys::{self, Installations};
use super::{Task, Terms};
use crate::grade::row::{Row, Standing};
use crate::grade::shelf::Shelf;
use crate::grade::sorting::Submission;
use multong_base::failure::{Failure, Result};
use multong_base::text::text;
use multong_engine::check::{self, Effort, Observer, Outcome, Score, Settings, Verdict, fix};
use multong_engine::problem::Jury;
use multong_inputs::Input;
use multong_toolchains::{Language, Prepared, Program, Request, Source};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

pub struct Grader<'a> {
    pub task: &'a Task,
    pub terms: &'a Terms<'a>,
    pub jury: Jury<'a>,
    pub shelf: Arc<Shelf>,
    /// How every program is built and run, apart from its source.
    request: Request,
    installations: &'a Installations,
    crew: &'a Crew<'a>,
}

/// A program, if it compiled, and what a check of it came to.
pub struct Checked {
    pub program: Option<Program>,
    pub outcome: Outcome,
}

impl<'a> Grader<'a> {
    pub fn new(
        task: &'a Task,
        terms: &'a Terms,
        request: Request,
        installations: &'a Installations,
        crew: &'a Crew,
    ) -> Result<Self> {
        let jury = Jury::convene_for(&task.problem, &terms.toolchain)?.shared();
        let key = keys::of_problem(task, &jury, terms, &request, installations);
        let shelf = Shelf::open(request.cache.clone(), key.as_deref())?.into();
        Ok(Self { task, terms, jury, shelf, request, installations, crew })
    }

    /// The name of its result on the shelf, and whether an earlier grading's may be taken.
    pub fn key(&self, submission: &Submission) -> (String, bool) {
        let installations = self.shelf.lasts().then_some(self.installations);
        keys::of_program(submission, &self.request_for(submission), installations)
    }

    /// Its own search, and its share of the cases.
    pub fn grade(&self, submission: &Submission, key: &str, jobs: usize) -> Result<Row> {
        self.guarded(submission, key, || {
            let settings = self.settings(jobs);
            let checked = self.check(submission, &settings)?;
            let score = self.score(&checked, &settings)?;
            self.record(
                submission,
                &checked,
                &settings,
                Row { key: key.into(), score, ..Row::default() },
            )
        })
    }

    /// Makes whatever goes wrong in `work` this one program's result.
    pub fn guarded<T: From<Row>>(
        &self,
        submission: &Submission,
        key: &str,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let fault = || text!("multong met a fault of its own", "multong 내부에서 오류가 났습니다");
        match catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Failure::limit(fault())))
        {
            // A compiler that was stopped looks like one that refused the program.
            _ if self.crew.is_cancelled() => Err(Failure::quiet()),
            Err(failure) => self.record_failure(submission, key, &failure).map(T::from),
            done => done,
        }
    }

    pub fn check(&self, submission: &Submission, settings: &Settings) -> Result<Checked> {
        let prepared = Program::prepare(&self.request_for(submission))?;
        let (program, outcome) = check::run_prepared(&self.jury, prepared, settings)?;
        Ok(Checked { program, outcome })
    }

    /// `None` if it does not compile.
    pub fn build(&self, submission: &Submission) -> Result<Option<Program>> {
        Ok(match Program::prepare(&self.request_for(submission))? {
            Prepared::Ready(program) => Some(program),
            Prepared::CompileError(_) => None,
        })
    }

    fn score(
        &self,
        Checked { program, outcome }: &Checked,
        settings: &Settings,
    ) -> Result<Option<Score>> {
        Ok(match (outcome, program) {
            (Outcome::Passed(pass), _) => {
                let counts = pass.tally.counts;
                let is_telling = counts.compared > 0 || pass.gaps.is_empty();
                is_telling.then(|| Score { passed: counts.cases(), ..Score::default() })
            }
            (Outcome::Failed(finding), _) if !finding.doubts.is_empty() => None,
            (Outcome::Failed(_), Some(program)) => {
                let score = check::score(
                    &self.jury,
                    program,
                    settings,
                    outcome.verdict() == Verdict::TimeLimit,
                )?;
                // It may fail only now and then.
                (score.total() > 0).then(|| Score { failed: score.failed.max(1), ..score })
            }
            _ => Some(Score::default()),
        })
    }

    /// Whether a program that ran out of processor time does not when nothing else runs.
    pub fn finishes_alone(&self, submission: &Submission, row: &Row) -> Result<bool> {
        let (Some(program), Some(failed)) = (self.build(submission)?, &row.counterexample) else {
            return Ok(false);
        };
        let input = self.input(&failed.input_key)?;
        let verdict = check::first_rejection(&self.jury, &program, &self.settings(1), [&input])?;
        Ok(verdict != Some(Verdict::TimeLimit))
    }

    /// `row` after a search for a fix, and the time that this took. Outcomes are too large to hold
    /// for a whole class, so the check is made again.
    pub fn mend(
        &self,
        submission: &Submission,
        row: &Row,
        time: Duration,
    ) -> Result<(Row, Duration)> {
        let settled = Row { awaits_a_fix: None, ..row.clone() };
        let Some(failed) = &row.counterexample else { return Ok((settled, Duration::ZERO)) };
        let (input, settings) = (self.input(&failed.input_key)?, self.settings(self.crew.jobs));
        let given = Settings { effort: Effort::Only(input.clone()), ..self.settings(1) };
        let mut checked = self.check(submission, if row.is_caught { &given } else { &settings })?;
        let is_alike = Standing::Judged(checked.outcome.verdict()) == row.standing
            && matches!(&checked.outcome, Outcome::Failed(again) if again.attempt.input == input);
        let Some(program) = checked.program.as_ref().filter(|_| is_alike) else {
            return Ok((settled, Duration::ZERO));
        };
        fix::seek(&self.jury, program, &settings, &mut checked.outcome, time);
        if self.crew.is_cancelled() {
            return Err(Failure::quiet());
        }
        let spent = checked.outcome.mending().map_or(time, |mending| mending.time);
        let mended = self.record(submission, &checked, &settings, settled)?;
        // The groups are the same whoever the time reached.
        Ok((Row { likeness: row.likeness.clone(), awaits_a_fix: None, ..mended }, spent))
    }

    /// The one that lies on the shelf under `key`.
    pub fn input(&self, key: &str) -> Result<Input> {
        Ok(self.jury.problem.as_it_is(self.shelf.get(key)?))
    }

    /// No student's own numbers are tried, so that all get the same cases.
    pub fn settings(&self, jobs: usize) -> Settings<'a> {
        Settings {
            effort: Effort::Cases(self.terms.cases),
            seed: self.terms.seed,
            jobs,
            tries_own_literals: false,
            studies_slowness: false,
            earlier: &[],
            observer: self.crew,
        }
    }

    /// Each option goes only to the languages that it is for.
    pub fn request_for(&self, submission: &Submission) -> Request {
        let mut request = self.request.clone();
        let language = Language::of_source(submission.name.as_ref());
        request.toolchain.pypy &= language == Some(Language::Python);
        request.toolchain.flags.take_if(|_| !matches!(language, Some(Language::C | Language::Cpp)));
        request.toolchain.neighbours.clone_from(&submission.neighbours);
        request.source = Source::File(submission.name.clone().into());
        request.contents = Some(submission.contents.clone());
        request
    }
}
