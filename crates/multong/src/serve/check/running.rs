//! One check, from the page's fields to its report.

use super::jobs::{Finished, Job};
use super::own_input::{self, Case};
use super::problem;
use super::program::{Pasted, PastedFiles};
use crate::finding::Finder;
use crate::report::Report;
use crate::report::marks;
use multong_base::failure::{Failure, Result};
use multong_base::text::{Lang, Text, text};
use multong_document::Document;
use multong_engine::check::{self, Effort, Observer, Outcome, Settings, Step, Verdict, fix};
use multong_engine::problem::Jury;
use multong_toolchains::{Prepared, Program, Source, ToolchainOptions, Whose};
use serde::Deserialize;
use serde_json::json;
use std::time::Duration;

const MOST_SECONDS: f64 = 600.0;
/// A longer counterexample is not kept, since every check would have to send it.
const KEPT_BYTES: usize = 100_000;

#[derive(Deserialize)]
pub struct Form {
    #[serde(flatten)]
    problem: problem::Form,
    program: String,
    #[serde(default)]
    program_language: String,
    seconds: String,
    #[serde(default)]
    cases: Vec<Case>,
    /// The one input to run, in place of a search.
    only: Option<String>,
    /// The tab's last check, which is stopped first.
    #[serde(default)]
    pub replaces: u64,
}

impl Form {
    fn search(&self) -> Result<Effort> {
        let seconds = self.seconds.parse().ok().filter(|it| (0.001..=MOST_SECONDS).contains(it));
        seconds.map(|it| Effort::Time(Duration::from_secs_f64(it))).ok_or_else(|| {
            Failure::bad_input(text!(
                "a check searches for up to {MOST_SECONDS} seconds",
                "한 번에 {MOST_SECONDS}초까지 찾을 수 있습니다"
            ))
        })
    }
}

pub fn run(
    form: &Form,
    finder: &Finder,
    fix_time: Option<Duration>,
    job: &Job,
) -> Result<Finished> {
    let files = PastedFiles::new()?;
    job.folder.get_or_init(|| files.prefix());
    let Some(Pasted { path, language, is_guessed }) =
        files.save("main", &form.program, &form.program_language)?
    else {
        return Err(Failure::bad_input(text!(
            "paste your program first",
            "검사할 코드를 먼저 붙여 넣으세요"
        )));
    };
    let mut spec = form.problem.spec(finder, &files)?;
    spec.heed_functions(Some(&path))?;
    let mut problem = spec.open()?;
    problem.admit(Whose::Named)?;
    let mut effort = form.search()?;
    if form.only.is_none() {
        check::ensure_feasible(&problem, &effort)?;
    }
    let toolchain = ToolchainOptions { language: Some(language), ..Default::default() };
    let request = problem.request(Source::File(path.clone()), toolchain);
    let (jury, prepared) = check::prepare(&problem, &request)?;

    let (mut earlier, mut note) = (Vec::new(), None);
    match (&form.only, &prepared) {
        (Some(text), Prepared::Ready(program)) => match own_input::vetted(&jury, text)? {
            Ok(input) => effort = Effort::Only(input),
            Err(why) => {
                let run = own_input::transcript(program, text, job)?;
                return Ok(Finished {
                    document: own_input::unjudged(&why).append(run),
                    facts: json!({}),
                });
            }
        },
        (None, Prepared::Ready(_)) => (earlier, note) = own_input::usable(&jury, &form.cases)?,
        _ => {
            note = is_guessed.then(|| text!(
                "The program was taken to be {}. If it is not, pick its language.", language.name();
                "{} 코드로 보고 검사했습니다. 아니라면 언어를 직접 골라 주세요.", language.name()
            ));
        }
    }
    let settings = Settings { effort, earlier: &earlier, observer: job, ..Settings::default() };
    let (program, mut outcome) = check::run_prepared(&jury, prepared, &settings)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if let Some((program, time)) = program.as_ref().zip(fix_time)
        && outcome.calls_for_a_fix(&jury, Some(program))
    {
        let so_far = finished(&report_of(&jury, &settings, Some(program), &outcome, &name), &note)?;
        job.so_far.get_or_init(|| so_far);
        fix::seek(&jury, program, &settings, &mut outcome, time);
    }
    finished(&report_of(&jury, &settings, program.as_ref(), &outcome, &name), &note)
}

fn report_of<'a>(
    jury: &'a Jury,
    settings: &'a Settings,
    program: Option<&'a Program>,
    outcome: &'a Outcome,
    name: &str,
) -> Report<'a> {
    let (name, (problem_arguments, arguments, saved_input)) = (name.into(), Default::default());
    Report { jury, settings, program, outcome, name, problem_arguments, arguments, saved_input }
}

fn finished(report: &Report, note: &Option<Text>) -> Result<Finished> {
    let mut document = report.page()?;
    let counterexample = match (report.outcome, &report.settings.effort, report.program) {
        (Outcome::Passed(_), Effort::Only(input), Some(program)) => {
            document = document.append(own_input::transcript(
                program,
                input.text(),
                report.settings.observer,
            )?);
            None
        }
        (Outcome::Failed(finding), ..) if report.outcome.verdict() != Verdict::Inconclusive => {
            Some(finding.attempt.input.text()).filter(|input| input.len() <= KEPT_BYTES)
        }
        _ => None,
    };
    let facts = json!({
        "lines": marks::at_fault(report),
        "fix": report.json(Lang::En)["fix"],
        "counterexample": counterexample,
        "has_doubts": !report.doubts().is_empty(),
    });
    Ok(Finished { document: note.iter().cloned().fold(document, Document::note), facts })
}

impl Observer for Job {
    fn show(&self, step: Option<Step>) {
        if let Some(Step { stage, share, detail }) = step {
            self.advance(share, Text::join(&[stage, detail], " "));
        }
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(std::sync::atomic::Ordering::SeqCst)
    }
}
