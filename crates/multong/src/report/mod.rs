//! What `check` found, for people and for scripts.

mod brief;
mod call;
mod caveats;
mod commands;
mod cut;
mod difference;
mod ending;
mod exception;
mod failed;
mod fix;
mod inconclusive;
pub mod marks;
mod passed;
mod powershell;
mod screen;
mod shell;
#[cfg(test)]
mod tests;

#[cfg(fuzzing)]
pub use difference::marked;
pub use ending::ending_sentence;

use multong_base::failure::{Failure, Result};
use multong_base::input::Reader;
use multong_base::text::{Lang, Text, text};
use multong_document::{Document, Span};
use multong_engine::check::causes::{self, Cause};
use multong_engine::check::{Fragility, Minimality, Outcome, Settings, Verdict};
use multong_engine::problem::{Jury, Problem};
use multong_toolchains::Program;
use screen::{AMPLE, Room};
use serde_json::{Value, json};
use std::ffi::OsString;
use std::path::Path;

/// How much of a flood is kept.
const FLOOD_BYTES: usize = 64 * 1024;

pub struct Report<'a> {
    pub jury: &'a Jury<'a>,
    pub settings: &'a Settings<'a>,
    /// `None` if it did not compile.
    pub program: Option<&'a Program>,
    pub outcome: &'a Outcome,
    /// The source file or the command, for people.
    pub name: String,
    /// The words that, after `multong check`, name the same problem.
    pub problem_arguments: Vec<OsString>,
    /// The words that then run the same program under the same limits.
    pub arguments: Vec<OsString>,
    /// Where the failing input was saved.
    pub saved_input: Option<&'a Path>,
}

impl Report<'_> {
    fn problem(&self) -> &Problem {
        self.jury.problem
    }

    pub fn document(&self) -> Document {
        self.titled(self.body(AMPLE))
    }

    fn titled(&self, body: Document) -> Document {
        // A bare command is its own label.
        let label = self.program.map(Program::label).filter(|label| !self.name.starts_with(label));
        let heading = Some(self.problem().heading()).filter(|heading| !heading.en.is_empty());
        let parts = [heading, Some(Text::same(&self.name)), label.map(Text::same)];
        let title = Text::join(&parts.into_iter().flatten().collect::<Vec<_>>(), " · ");
        Document::new(title).append(body)
    }

    fn body(&self, room: Room) -> Document {
        let body = match (self.outcome, self.program) {
            (Outcome::Passed(pass), Some(program)) => {
                passed::document(self, pass, program.limits())
            }
            (Outcome::Failed(finding), Some(program)) if !finding.doubts.is_empty() => {
                inconclusive::document(self, finding, program, room)
            }
            (Outcome::Failed(finding), Some(program)) => {
                failed::document(self, finding, program, room)
            }
            (Outcome::CompileError(error), _) => Document::default()
                .verdict(false, Verdict::CompileError.name())
                .append(failed::causes(&self.causes(), error.code.as_ref()))
                .listing(
                    text!("The compiler says", "컴파일러 메시지"),
                    cut::first_errors(error, room.0 + 4),
                ),
            (_, None) => unreachable!("only a compile error leaves no program"),
        };
        self.notes().into_iter().fold(body, Document::note)
    }

    pub fn causes(&self) -> Vec<Cause> {
        match self.outcome {
            Outcome::Passed(_) => Vec::new(),
            Outcome::Failed(finding) => finding.causes.clone(),
            Outcome::CompileError(error) => {
                error.code.iter().flat_map(|code| causes::of_compile_error(code, error)).collect()
            }
        }
    }

    /// On a failure those that bear on it, and on a pass those that narrowed the search.
    pub fn doubts(&self) -> Vec<Text> {
        match self.outcome {
            Outcome::CompileError(_) => Vec::new(),
            Outcome::Passed(pass) => pass.guesses.iter().map(Text::same).collect(),
            Outcome::Failed(finding) => finding.doubts.iter().map(inconclusive::worded).collect(),
        }
    }

    /// Why a pass says less than usual.
    pub fn gaps(&self) -> Vec<Text> {
        let Outcome::Passed(pass) = self.outcome else { return Vec::new() };
        pass.gaps.iter().map(|&gap| passed::shortfall(self, gap, &pass.tally)).collect()
    }

    /// Whether the limits on time and on memory are ours, and neither the judge's nor the user's.
    fn guessed_limits(&self) -> (bool, bool) {
        let (known, request) = (self.problem().resources, self.program.map(Program::request));
        (
            (known.is_guess || known.time.is_none())
                && request.is_some_and(|it| it.time_override.is_none()),
            (known.is_guess || known.megabytes.is_none())
                && request.is_some_and(|it| it.memory_override_mb.is_none()),
        )
    }

    /// The report, followed by the explanation of the failing input where there is one.
    pub fn page(&self) -> Result<Document> {
        let (Outcome::Failed(finding), Some(solver)) = (self.outcome, self.problem().solver) else {
            return Ok(self.document());
        };
        let mut reader = Reader::of_text(Text::default(), finding.attempt.input.text());
        Ok(self.document().append(solver.explanation(&mut reader)?))
    }

    fn notes(&self) -> Vec<Text> {
        let forgiven = self.program.map_or(&[][..], Program::notes);
        let fragilities =
            if let Outcome::Passed(pass) = self.outcome { &pass.fragilities[..] } else { &[] };
        let fragilities: Vec<Text> = fragilities.iter().map(Fragility::message).collect();
        let (refusal, compared_by) = (self.refusal(), self.jury.comparison_in_force());
        let search = caveats::of_search(self);
        [refusal.as_slice(), forgiven, &fragilities, &compared_by, self.jury.notes(), &search]
            .concat()
    }

    /// What confinement refused the program, if that may be why it failed.
    fn refusal(&self) -> Option<Text> {
        match self.outcome {
            Outcome::CompileError(error) => error.refusal.clone(),
            Outcome::Failed(finding) => {
                self.program?.request().refusal_behind(&finding.attempt.run)
            }
            Outcome::Passed(_) => None,
        }
    }

    /// The input, the expected output if it is known, the actual output and the standard error.
    pub fn counterexample(&self) -> Option<[(&'static str, Option<String>); 4]> {
        let Outcome::Failed(finding) = self.outcome else { return None };
        let (attempt, run) = (&finding.attempt, &finding.attempt.run);
        let kept = if attempt.verdict == Verdict::WrongAnswer { usize::MAX } else { FLOOD_BYTES };
        let actual = String::from_utf8_lossy(&run.stdout[..run.stdout.len().min(kept)]);
        Some([
            ("input", Some(attempt.input.text().into())),
            ("expected", attempt.expected.as_deref().map(Into::into)),
            ("actual", Some(actual.into_owned())),
            ("stderr", Some(run.stderr.clone())),
        ])
    }

    pub fn json(&self, lang: Lang) -> Value {
        let mut counterexample = self.counterexample().map(Value::from_iter);
        if let (Some(found), Some(signature)) = (&mut counterexample, &self.problem().signature) {
            found["arguments"] = call::json(signature, found["input"].as_str().unwrap_or_default());
        }
        let notes: Vec<String> = self.notes().iter().map(|note| note.get(lang).into()).collect();
        let skipped = self.outcome.tally().map(|tally| tally.skipped(self.problem().has_answers()));
        let cause = |it: Cause| json!({"kind": it.kind(), "line": it.line, "message": it.message().get(lang)});
        let causes: Vec<Value> = self.causes().into_iter().map(cause).collect();
        let doubts: Vec<String> = self.doubts().iter().map(|it| it.get(lang).into()).collect();
        let counts = self.outcome.tally().map(|tally| tally.counts).unwrap_or_default();
        let mut report = json!({
            "verdict": self.outcome.verdict().id(),
            "cases": counts.cases(),
            "seed": self.settings.seed.to_string(),
            "counterexample": counterexample,
            "smallest": null,
            "diagnosis": null,
            "mistake": null,
            "unsteady": false,
            "exhaustive": false,
            "compiler_output": null,
            "notes": notes,
            "unread": self.problem().unread,
            "skipped": skipped.unwrap_or(0),
            "causes": causes,
            "doubts": doubts,
            "suspected": null,
            "compared": counts.compared,
            "forgiven": self.outcome.tally().map_or(0, |tally| tally.forgiven),
            "gaps": [],
        });
        for (key, value) in self.json_of_mending(lang) {
            report[key] = value;
        }
        match self.outcome {
            Outcome::CompileError(error) => report["compiler_output"] = json!(error.words),
            Outcome::Passed(pass) => {
                report["exhaustive"] =
                    json!(pass.tally.coverage.is_complete && pass.guesses.is_empty());
                report["gaps"] = pass.gaps.iter().map(|gap| gap.id()).collect();
            }
            Outcome::Failed(finding) => {
                let diagnosis = finding.diagnosis.as_ref();
                if !finding.doubts.is_empty() {
                    report["suspected"] = json!(finding.attempt.verdict.id());
                }
                report["smallest"] = json!(if finding.minimality == Minimality::Proved {
                    "proved"
                } else {
                    "local"
                });
                report["diagnosis"] =
                    json!(diagnosis.map(|diagnosis| diagnosis.message().get(lang).to_owned()));
                report["mistake"] = json!(diagnosis.map(|diagnosis| diagnosis.id));
                report["unsteady"] = json!(finding.unsteady);
            }
        }
        report
    }
}

/// The object for a check that could give no verdict.
pub fn json_of_failure(failure: &Failure, lang: Lang) -> Value {
    let [error, help] = [&failure.details().message, &failure.details().help]
        .map(|text| text.as_ref().map(|text| text.get(lang)));
    json!({"verdict": null, "counterexample": null, "causes": [], "fix": null, "error": error, "help": help})
}

/// As much of `text` as fits a screen.
pub fn start_of(text: &str) -> Vec<Vec<Span>> {
    cut::both_ends(text, AMPLE.0)
}

fn seconds(time: std::time::Duration) -> String {
    let digits = format!("{:.3}", time.as_secs_f64());
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}
