//! The problem as the page's fields hold it, and the calls that are about it alone.

use super::super::shown::shown;
use super::super::wording::CONDITIONS;
use super::known;
use super::program::PastedFiles;
use crate::finding::Finder;
use crate::{choice, export};
use base64::prelude::{BASE64_STANDARD, Engine};
use clap::ValueEnum;
use multong_base::failure::{Failure, Result};
use multong_base::site::Site;
use multong_base::text::{Lang, Text, id_of, text};
use multong_document::Document;
use multong_engine::problem::drafted::Drafted;
use multong_engine::problem::{
    self, Comparison, Jury, Programs, Resources, Sample, Series, Sizes, Spec, Written,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// In place of a picked problem's id.
const OWN: &str = "own";
const EXAMPLES: usize = 3;

/// Each field is as it was typed, and blank where nothing is known.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Form {
    #[serde(skip_serializing)]
    problem: Option<String>,
    statement: String,
    title: String,
    link: String,
    #[serde(rename = "judge")]
    site: String,
    description: String,
    /// A sentence a line.
    unread: String,
    trust_draft: bool,
    #[serde(skip_serializing)]
    also: String,
    samples: Vec<Pair>,
    time_limit: String,
    memory_limit: String,
    no_extra_time: bool,
    tolerance: String,
    ignore_case: bool,
    any_answer: bool,
    #[serde(skip_serializing)]
    reference: String,
    #[serde(skip_serializing)]
    reference_language: String,
    #[serde(skip_serializing)]
    checker: String,
    #[serde(skip_serializing)]
    checker_language: String,
}

#[derive(Deserialize, Serialize)]
pub struct Pair {
    input: String,
    output: String,
}

impl Pair {
    pub fn sample(&self) -> Option<Sample> {
        let ended = |text: &str| text.strip_suffix('\n').unwrap_or(text).to_owned() + "\n";
        let (input, output) = (filled(&self.input).map(ended)?, filled(&self.output).map(ended));
        Some(Sample { input, output, file: None })
    }
}

fn filled(field: &str) -> Option<&str> {
    Some(field).filter(|field| !field.trim().is_empty())
}

/// A field that holds a number, or nothing.
fn number<T>(field: &str, read: impl Fn(&str) -> Option<T>, wanted: Text) -> Result<Option<T>> {
    filled(field)
        .map(|word| read(word.trim()).ok_or_else(|| Failure::bad_input(wanted)))
        .transpose()
}

impl Form {
    pub fn of(problem: Spec, statement: String) -> Self {
        let Spec { resources, comparison, .. } = problem;
        let pair = |sample: &Sample| Pair {
            input: sample.input.clone(),
            output: sample.output.clone().unwrap_or_default(),
        };
        let typed = |number: Option<f64>| number.map(|it| it.to_string()).unwrap_or_default();
        Self {
            statement,
            title: problem.title.en.to_string(),
            link: problem.link.clone().unwrap_or_default(),
            site: problem.site.as_ref().map(id_of).unwrap_or_default(),
            description: problem.input.map(|written| written.text).unwrap_or_default(),
            unread: problem.unread.join("\n"),
            samples: problem.samples.iter().map(pair).collect(),
            time_limit: typed(resources.time.map(|time| time.as_secs_f64())),
            memory_limit: typed(resources.megabytes.map(|megabytes| megabytes as f64)),
            no_extra_time: resources.no_extra_time,
            tolerance: typed(comparison.tolerance),
            ignore_case: comparison.ignore_case,
            any_answer: comparison.any_answer,
            ..Self::default()
        }
    }

    /// Its programs are saved on `pasted`. What is filled in is laid over a picked problem.
    pub fn spec(&self, finder: &Finder, pasted: &PastedFiles) -> Result<Spec> {
        let saved = |name, text, language| {
            pasted
                .save(name, text, language)
                .map(|it| it.into_iter().map(|it| it.path.into()).collect())
        };
        let programs = Programs {
            references: saved("reference", &self.reference, &self.reference_language)?,
            checkers: saved("checker", &self.checker, &self.checker_language)?,
            ..Programs::default()
        };
        let also = filled(&self.also).map(|it| Written { source: CONDITIONS, text: it.into() });
        let typed = Spec {
            title: Text::same(self.title.trim()),
            link: filled(&self.link).map(Into::into),
            statement: filled(&self.statement).map(Into::into),
            site: Site::from_str(&self.site, true).ok(),
            resources: self.resources()?,
            unread: self.unread.lines().filter_map(filled).map(Into::into).collect(),
            is_trusted: self.trust_draft,
            comparison: self.comparison()?,
            programs,
            also,
            ..self.inputs()
        };
        match self.problem.as_deref().filter(|&id| id != OWN) {
            Some(id) => Ok(typed.over(known::spec(finder, id)?)),
            None => Ok(typed),
        }
    }

    /// Only what says how inputs look.
    fn inputs(&self) -> Spec {
        let samples = self.samples.iter().filter_map(Pair::sample).collect();
        Spec { input: filled(&self.description).map(Into::into), samples, ..Spec::default() }
    }

    fn resources(&self) -> Result<Resources> {
        let seconds = text!(
            "the time limit must be a number of seconds, such as 2 or 0.5",
            "시간 제한은 2나 0.5처럼 초 단위의 수로 적어 주세요"
        );
        let size = text!(
            "the memory limit must be a whole number of megabytes, such as 256",
            "메모리 제한은 256처럼 MB 단위의 정수로 적어 주세요"
        );
        let megabytes = |word: &str| word.parse().ok().filter(|it| (1..=1 << 20).contains(it));
        Ok(Resources {
            time: number(&self.time_limit, |word| choice::seconds(word).ok(), seconds)?,
            megabytes: number(&self.memory_limit, megabytes, size)?,
            no_extra_time: self.no_extra_time,
            is_guess: false,
        })
    }

    fn comparison(&self) -> Result<Comparison> {
        let wanted = text!(
            "the tolerance must be a number from 0 to below 1, such as 1e-6",
            "허용 오차는 1e-6처럼 0 이상 1 미만인 수로 적어 주세요"
        );
        let read = |word: &str| word.parse().ok().filter(|&it| Comparison::is_tolerance(it));
        let Self { ignore_case, any_answer, .. } = *self;
        let tolerance = number(&self.tolerance, read, wanted)?;
        // The statement's own tolerance covers what it did when it was drafted.
        let stated = self.stated().map(|it| it.comparison).filter(|it| it.tolerance == tolerance);
        Ok(Comparison { tolerance, ignore_case, any_answer, ..stated.unwrap_or_default() })
    }

    /// What the statement says by itself.
    fn stated(&self) -> Option<Spec> {
        let samples = self.inputs().samples;
        Some(Drafted::read(Text::default(), &self.statement, &samples).ok()?.spec(&samples))
    }
}

/// A few small inputs, once the description accepts the samples. No program runs for these.
pub fn examples(form: &Form, lang: Lang) -> Result<Value> {
    let mut document = Document::default();
    if filled(&form.description).is_some() {
        let problem = form.inputs().open()?;
        let jury = Jury::convene(&problem)?;
        let mut series = Series::new(&jury, Sizes::Small, 1)?;
        for number in 1..=EXAMPLES {
            let example = crate::report::start_of(series.take()?.0.text());
            document = document.listing(text!("Example {number}", "입력 예 {number}"), example);
        }
    }
    Ok(shown(&document, lang))
}

/// The problem's folder, in a zip archive.
pub fn folder(finder: &Finder, form: &Form, lang: Lang) -> Result<Value> {
    let pasted = PastedFiles::new()?;
    let spec = form.spec(finder, &pasted)?;
    // A folder keeps the limits and the samples apart from its statement.
    let statement = form.stated().and_then(|it| it.statement).or(spec.statement.clone());
    let files = problem::folder::files(&Spec { statement, ..spec }.open()?, lang)?;
    let words = form.title.split(|letter: char| !letter.is_alphanumeric()).filter_map(filled);
    let name = words.take(6).collect::<Vec<_>>().join("-");
    let name = format!("{}.zip", filled(&name).unwrap_or("problem"));
    Ok(json!({"name": name, "base64": BASE64_STANDARD.encode(export::zip(&files))}))
}
