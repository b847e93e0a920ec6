//! Turns a check into a [`Row`], and puts its reports on the shelf.

use super::grader::{Checked, Grader};
use super::likeness::{first_error, likeness};
use crate::grade::row::{Counterexample, Reports, Row, Standing, Usage, abridged};
use crate::grade::shelf::digest;
use crate::grade::sorting::Submission;
use crate::report::{Report, marks, start_of};
use multong_base::failure::{Failure, Obstacle, Result};
use multong_base::text::{Text, text};
use multong_document::{Document, Tone};
use multong_engine::check::{Attempt, Outcome, Score, Settings, Verdict};
use multong_toolchains::Ending;
use serde_json::{Value, json};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

/// A longer input is not written into a command.
const COMMAND_BYTES: usize = 2000;
/// JSON has this much of an output beyond twice the answer's length.
const SURPLUS_BYTES: usize = 64 << 10;

impl Grader<'_> {
    /// Of `known` there stay the key, the score, and what it says of classmates.
    pub fn record(
        &self,
        submission: &Submission,
        checked: &Checked,
        settings: &Settings,
        known: Row,
    ) -> Result<Row> {
        let (Checked { program, outcome }, lang) = (checked, self.terms.lang);
        let flags =
            self.request_for(submission).toolchain.arguments().into_iter().map(OsString::from);
        let arguments = flags.chain([Path::new(".").join(&submission.path).into()]).collect();
        let report =
            Report { name: submission.name.clone(), arguments, ..self.report(checked, settings) };
        let (mut json, gaps) = (report.json(lang), report.gaps());
        let attempt =
            if let Outcome::Failed(finding) = outcome { Some(&finding.attempt) } else { None };
        let counts = outcome.tally().map(|tally| tally.counts).unwrap_or_default();
        let seeks_a_fix =
            self.terms.fix_time.is_some() && outcome.calls_for_a_fix(&self.jury, program.as_ref());
        let mut row = Row {
            standing: match outcome.verdict() {
                Verdict::Passed if counts.samples + counts.compared == 0 => Standing::NotCompared,
                Verdict::Passed if !gaps.is_empty() => Standing::PassedInPart,
                verdict => Standing::Judged(verdict),
            },
            usage: usage(outcome, known.usage),
            searched: if known.is_caught {
                known.searched
            } else {
                [counts.cases(), counts.compared]
            },
            cause: cause(&json).map(abridged),
            lines: marks::at_fault(&report),
            is_line_a_lead: false,
            counterexample: attempt.map(|attempt| self.counterexample(attempt)).transpose()?,
            doubts: [gaps, report.doubts()]
                .concat()
                .iter()
                .map(|it| abridged(it.get(lang)))
                .collect(),
            awaits_a_fix: seeks_a_fix.then_some(Duration::ZERO),
            ..known
        };
        // A mere lead is shown with its own sentence, or not at all.
        let lead = report.causes().into_iter().find(|it| it.comes_from_edits());
        if let Some(lead) = lead.filter(|_| outcome.fix().is_none()) {
            row.is_line_a_lead = cause(&json) == Some(lead.message().get(lang));
            row.lines.retain(|&line| row.is_line_a_lead || Some(line) != lead.line);
        }
        for change in outcome.fix().iter().flat_map(|fix| &fix.changes) {
            row.lines.extend((change.line..).take(change.before.len()));
        }
        if !row.standing.is_a_pass() && row.standing != Standing::NotCompared {
            row.likeness = digest(likeness(&report, &row, &submission.contents));
        }
        let mut whole = report.document();
        if row.is_caught {
            whole = whole.note(text!(
                "It passed the usual cases. This input was found for another student's program.",
                "기본 테스트는 모두 통과했습니다. 이 입력은 다른 학생의 코드에서 찾은 반례입니다."
            ));
        }
        if attempt.is_some_and(|attempt| attempt.input.text().len() > COMMAND_BYTES) {
            whole = whole.without_commands();
        }
        (json["cases"], json["compared"]) = (json!(row.searched[0]), json!(row.searched[1]));
        json["error"] = Value::Null;
        if let Some(attempt) = attempt {
            let most = SURPLUS_BYTES + 2 * attempt.expected.as_deref().map_or(0, str::len);
            let parts = &mut json["counterexample"];
            (parts["input"], parts["expected"]) = (Value::Null, Value::Null);
            if let Value::String(actual) = &mut parts["actual"] {
                actual.truncate(actual.floor_char_boundary(most));
            }
        }
        let fix = outcome.fix().map(|_| report.mending().to_fragment(lang));
        self.shelve(&row, Reports { json, fix, ..Reports::default() }, whole, report.brief())?;
        Ok(row)
    }

    /// Makes what would have ended a `check` a result.
    pub fn record_failure(
        &self,
        submission: &Submission,
        key: &str,
        failure: &Failure,
    ) -> Result<Row> {
        let (details, lang) = (failure.details(), self.terms.lang);
        let message = details.message.clone().unwrap_or_default();
        let standing = match details.obstacle {
            Some(Obstacle::MissingLibrary) => Standing::MissingLibrary,
            Some(Obstacle::CompileLimit) => Standing::Judged(Verdict::CompileError),
            None => Standing::NotGraded(details.exit),
        };
        let mut json = self.blank();
        json["error"] = json!(message.get(lang));
        let row = Row {
            key: key.into(),
            cause: Some(abridged(message.get(lang))),
            likeness: digest([message.get(lang)]),
            score: standing.is_at_fault().then(Score::default),
            ..Row::of(standing)
        };
        let (headline, rest) =
            message.get(lang).split_once('\n').unwrap_or((message.get(lang), ""));
        let said = Document::default().paragraph(Text::same(headline));
        let tone = standing.tone().unwrap_or(Tone::Open);
        let mut whole = Document::new(Text::same(&submission.name))
            .verdict(tone, standing.name())
            .append(said.clone());
        if !rest.is_empty() {
            whole = whole.listing(Text::default(), start_of(rest));
        }
        // What the problem's own programs said is not for a student's eyes.
        let brief = if details.obstacle.is_some() { said } else { Document::default() };
        let help = details.help.iter().filter(|_| details.obstacle.is_none()).cloned();
        self.shelve(
            &row,
            Reports { json, ..Reports::default() },
            help.fold(whole, Document::note),
            brief,
        )?;
        Ok(row)
    }

    /// The keys of `check`'s JSON, for where no check was made.
    pub fn blank(&self) -> Value {
        let unchecked =
            Checked { program: None, outcome: Outcome::CompileError(Default::default()) };
        let mut json = self.report(&unchecked, &self.settings(1)).json(self.terms.lang);
        (json["compiler_output"], json["error"]) = (Value::Null, Value::Null);
        json
    }

    fn shelve(&self, row: &Row, reports: Reports, whole: Document, brief: Document) -> Result<()> {
        let whole = self.terms.reword.unwrap_or(|whole| whole)(whole);
        let [whole, brief] = [whole, brief]
            .map(|part| Document::default().append(part).to_fragment(self.terms.lang));
        self.shelf.put_reports(&row.key, &Reports { whole, brief, ..reports })
    }

    fn report<'r>(&'r self, checked: &'r Checked, settings: &'r Settings) -> Report<'r> {
        Report {
            jury: &self.jury,
            settings,
            program: checked.program.as_ref(),
            outcome: &checked.outcome,
            name: String::new(),
            problem_arguments: self.task.arguments.clone(),
            arguments: Vec::new(),
            saved_input: None,
        }
    }

    fn counterexample(&self, attempt: &Attempt) -> Result<Counterexample> {
        let (input, expected) = (attempt.input.text(), attempt.expected.as_deref());
        Ok(Counterexample {
            input_key: self.shelf.put_once(input)?,
            expected_key: expected.map(|text| self.shelf.put_once(text)).transpose()?,
            bytes: input.len(),
            is_a_sample: self.jury.sample_of(&attempt.input).is_some(),
            is_late: attempt.run.ending == Ending::TimeLimit { slept: false },
            input: abridged(input),
            expected: abridged(expected.unwrap_or_default()),
            actual: abridged(&attempt.actual()),
        })
    }
}

fn cause(report: &Value) -> Option<&str> {
    let sentence =
        [&report["diagnosis"], &report["causes"][0]["message"]].into_iter().find_map(Value::as_str);
    sentence.or_else(|| first_error(report["compiler_output"].as_str()?))
}

fn usage(outcome: &Outcome, earlier: Option<Usage>) -> Option<Usage> {
    let tally = outcome.tally()?;
    let (mut time, mut bytes) = (tally.slowest_time(), tally.peak_memory);
    if let Outcome::Failed(finding) = outcome {
        let run = &finding.attempt.run;
        (time, bytes) = (time.max(run.cpu_time), bytes.max(run.peak_memory));
    }
    Some(Usage {
        milliseconds: (time.as_micros().div_ceil(1000) as u64)
            .max(earlier.map_or(0, |it| it.milliseconds)),
        megabytes: bytes.div_ceil(1 << 20).max(earlier.map_or(0, |it| it.megabytes)),
    })
}
