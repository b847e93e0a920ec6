//! Which problem a command is about: the one that is named or found, and the flags laid over it.

use crate::finding::Finder;
use clap::ValueHint::{DirPath, FilePath};
use multong_base::failure::{Failure, Result};
use multong_base::input::read_whole;
use multong_base::site::Site;
use multong_base::text::{Text, counted, id_of, text};
use multong_engine::check::GuessedLayout;
use multong_engine::problem::drafted::{self, Drafted};
use multong_engine::problem::{Comparison, ProgramFile, Programs, Spec, Written, folder, samples};
use multong_toolchains::{Rights, Whose};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Any problem")]
pub struct ProblemFlags {
    /// The input's layout and conditions, as in 'N; A[N]; 1 <= N, A <= 100'; @FILE reads a file
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub input: Option<String>,
    /// Draft the description, samples and limits from a saved page, Markdown or copied text; - is standard input
    #[arg(long, value_name = "FILE", value_hint = FilePath)]
    pub statement: Option<PathBuf>,
    /// Add conditions to a draft or a folder's description, in place of the guesses on their values
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub also: Vec<String>,
    /// Treat the draft as complete: what it did not understand makes no failure inconclusive
    #[arg(long)]
    pub trust_draft: bool,
    /// The reference: a right program, or a brute force. Repeat it, and they vote
    #[arg(long, value_name = "SOURCE", value_hint = FilePath)]
    pub against: Vec<PathBuf>,
    /// The folder of the samples [default: those beside the source]
    #[arg(long, value_name = "DIR", value_hint = DirPath)]
    pub samples: Option<PathBuf>,
    /// Use no samples, even if some are found
    #[arg(long, conflicts_with = "samples")]
    pub no_samples: bool,
    /// The absolute or relative error that numbers may have, as in 1e-6
    #[arg(long, value_name = "E", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// Accept an answer in either letter case
    #[arg(long)]
    pub ignore_case: bool,
    /// For several right answers: gets `input output answer`; exit 0 accepts, 1 or 2 refuses
    #[arg(long, value_name = "SOURCE", value_hint = FilePath)]
    pub checker: Option<PathBuf>,
    /// For what a description cannot say: reads an input; exit 0 or 42 accepts
    #[arg(long, value_name = "SOURCE", value_hint = FilePath)]
    pub validator: Option<PathBuf>,
    /// Prints an input, given a seed as its argument
    #[arg(long, value_name = "SOURCE", value_hint = FilePath)]
    pub generator: Option<PathBuf>,
    /// Further arguments for the checker, after its three files
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true, requires = "checker")]
    checker_args: Option<String>,
    /// Arguments for the validator
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true, requires = "validator")]
    validator_args: Option<String>,
    /// Arguments for the generator; the seed comes last, or where they say {seed}
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true, requires = "generator")]
    generator_args: Option<String>,
    #[command(flatten)]
    pub finder: Finder,
    /// Whose compiler flags and allowances apply
    #[arg(id = "judge", long = "judge", value_name = "JUDGE", value_enum, ignore_case = true)]
    pub site: Option<Site>,
}

pub fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 to 1000000")
}

pub fn megabytes() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1 << 20)
}

fn tolerance(word: &str) -> Result<f64, &'static str> {
    let tolerance = word.parse().ok().filter(|&value| Comparison::is_tolerance(value));
    tolerance.ok_or("expected a number from 0 to below 1, such as 1e-6")
}

impl ProblemFlags {
    /// Whether they say what the inputs are, so that no problem need be named.
    pub fn describe_inputs(&self) -> bool {
        self.input.is_some() || self.statement.is_some() || self.generator.is_some()
    }

    /// Whether `word` is a problem, and not a source.
    pub fn names_a_problem(&self, word: &OsStr) -> bool {
        self.finder.knows(word)
    }

    /// Whether `problem` has a program that no flag names.
    pub fn leave_programs_to(&self, problem: &Spec) -> bool {
        let Self { against, checker, validator, generator, .. } = self;
        let named: Vec<_> =
            against.iter().chain(checker).chain(validator).chain(generator).collect();
        problem.programs.clone().files().iter().any(|file| !named.contains(&&file.path))
    }

    /// The problem that `name` gives. Without one, it comes from the flags, and from the path and
    /// the neighbours of `source`, the program that is to be checked.
    pub fn choose(&self, name: Option<&OsStr>, source: Option<&Path>) -> Result<Spec> {
        let mut spec = match (name, source) {
            (Some(name), _) => self.with_samples(self.finder.named(name)?)?,
            (None, Some(source)) => self.around(source)?,
            (None, None) => self.with_samples(Spec::default())?,
        };
        if let Some(statement) = &self.statement {
            spec = self.drafted(statement, spec)?;
        }
        spec = self.spec()?.over(spec);
        spec.heed_functions(source)?;
        Ok(self.with_layout_corrected(&spec).unwrap_or(spec))
    }

    /// Only a reference that a flag names is run before the command has admitted the problem.
    fn with_layout_corrected(&self, spec: &Spec) -> Option<Spec> {
        (self.input.is_none() && !self.against.is_empty() && !self.leave_programs_to(spec))
            .then_some(())?;
        let layout = GuessedLayout::of(spec)?;
        Rights::of_process().admit(Whose::Named).ok()?;
        multong_toolchains::catch_interrupts();
        layout.corrected()
    }

    fn with_samples(&self, spec: Spec) -> Result<Spec> {
        Ok(match &self.samples {
            Some(folder) => samples::named(folder)?.laid_over(spec),
            None if self.no_samples => Spec { samples: Vec::new(), ..spec },
            None => spec,
        })
    }

    /// What the statement says over `spec`, or the built-in problem whose page it is.
    fn drafted(&self, statement: &Path, mut spec: Spec) -> Result<Spec> {
        let drafted = Drafted::open(statement, &spec.samples)?;
        if let Some(built_in) = drafted
            .built_in(multong_catalog::spec_named)
            .filter(|it| spec.id().is_none_or(|id| it.id() == Some(id)))
        {
            return self.with_samples(Spec { programs: spec.programs, ..built_in });
        }
        if let Some(id) = spec.id() {
            let name = statement.display();
            return Err(Failure::bad_input(text!(
                "{name} is not the page of {id}; give only one of the two",
                "{name}: {id} 문제의 페이지가 아닙니다. 둘 중 하나만 주세요"
            )));
        }
        let mut said = drafted.spec(&spec.samples);
        if said.samples != spec.samples {
            spec.notes.clear();
        }
        let misfit = drafted.ensure_fits().err();
        if self.input.is_some() || misfit.is_some() {
            (said.input, said.notes, spec.input) = (None, Vec::new(), None);
        }
        // A generator needs no description, and the samples need none where nobody asked.
        let is_asked =
            self.statement.is_some() || !self.against.is_empty() || spec.samples.is_empty();
        match misfit.filter(|_| is_asked && self.input.is_none() && self.generator.is_none()) {
            Some(misfit) => Err(misfit),
            None => self.with_samples(said.over(spec)),
        }
    }

    fn around(&self, source: &Path) -> Result<Spec> {
        let (mut unnamed, mut readme) = (None, None);
        if !self.describe_inputs() {
            if let Some(folder) = source.parent().and_then(folder::at) {
                return self.with_samples(folder::read(folder)?);
            }
            let nothing_else =
                || Ok(self.against.is_empty() && self.beside(source)?.samples.is_empty());
            // The number in a function's path is of its own site, and no built-in problem's.
            readme = drafted::beside_a_function(source);
            if readme.is_none() {
                match self.finder.in_path(source, nothing_else)? {
                    Ok(found) => return self.with_samples(found),
                    Err(failure) => unnamed = Some(failure),
                }
                readme = drafted::beside(source);
            }
        }
        let mut spec = self.beside(source)?;
        if let Some(readme) = readme {
            let name = readme.display();
            spec.notes.push(text!("Read the statement in {name}", "{name}에서 문제를 읽었습니다"));
            return self.drafted(&readme, spec);
        }
        let is_unknown = spec.samples.is_empty() && self.against.is_empty();
        unnamed.filter(|_| is_unknown).map_or(Ok(spec), Err)
    }

    /// The samples alone: those that the flags name, or else those beside `source`.
    fn beside(&self, source: &Path) -> Result<Spec> {
        let mut spec = self.with_samples(Spec::default())?;
        if self.samples.is_none() && !self.no_samples {
            spec = samples::beside(source)?.laid_over(spec);
            spec.notes.extend(found_beside(&spec));
        }
        Ok(spec)
    }

    /// What the flags themselves say.
    fn spec(&self) -> Result<Spec> {
        let written = |source: &str, text| Written { source: Text::same(source), text };
        let input = self.input.as_ref().map(|input| match input.strip_prefix('@') {
            Some(file) => read_whole(file.as_ref()).map(|text| written(file, text)),
            None => Ok(written("--input", input.clone())),
        });
        let Self { tolerance, ignore_case, .. } = *self;
        Ok(Spec {
            site: self.site,
            input: input.transpose()?,
            is_trusted: self.trust_draft,
            also: (!self.also.is_empty()).then(|| written("--also", self.also.join("\n"))),
            comparison: Comparison { tolerance, ignore_case, ..Comparison::default() },
            programs: Programs {
                references: self.against.iter().cloned().map(Into::into).collect(),
                checkers: program(&self.checker, &self.checker_args)?,
                validators: program(&self.validator, &self.validator_args)?,
                generators: program(&self.generator, &self.generator_args)?,
                ..Programs::default()
            },
            ..Spec::default()
        })
    }

    /// The words that give these flags again.
    pub fn arguments(&self) -> Vec<OsString> {
        let path = |path: &Option<PathBuf>| path.clone().map(OsString::from);

        let valued = [
            ("--input=", self.input.clone().map(OsString::from)),
            ("--statement=", path(&self.statement)),
            ("--trust-draft", self.trust_draft.then(OsString::new)),
            ("--samples=", path(&self.samples)),
            ("--no-samples", self.no_samples.then(OsString::new)),
            ("--tolerance=", self.tolerance.map(|tolerance| format!("{tolerance:e}").into())),
            ("--ignore-case", self.ignore_case.then(OsString::new)),
            ("--checker=", path(&self.checker)),
            ("--validator=", path(&self.validator)),
            ("--generator=", path(&self.generator)),
            ("--checker-args=", self.checker_args.clone().map(OsString::from)),
            ("--validator-args=", self.validator_args.clone().map(OsString::from)),
            ("--generator-args=", self.generator_args.clone().map(OsString::from)),
            ("--judge=", self.site.map(|site| id_of(&site).into())),
        ];
        let word = |(flag, value): (&str, Option<OsString>)| {
            Some([flag.into(), value?].into_iter().collect())
        };
        let added = self.also.iter().map(|conditions| ("--also=", Some(conditions.into())));
        let each = |flag, paths: &[PathBuf]| {
            paths.iter().map(|path| (flag, Some(path.into()))).collect::<Vec<_>>()
        };
        let repeated =
            [each("--against=", &self.against), each("--collection=", &self.finder.collections)];
        valued.into_iter().chain(repeated.concat()).chain(added).filter_map(word).collect()
    }
}

fn program(path: &Option<PathBuf>, arguments: &Option<String>) -> Result<Vec<ProgramFile>> {
    let (Some(path), words) = (path, arguments.as_deref().unwrap_or_default()) else {
        return Ok(Vec::new());
    };
    let arguments = shlex::split(words).ok_or_else(|| {
        Failure::bad_input(text!(
            "the arguments `{words}` have a quotation mark that is never closed",
            "인자 `{words}`의 따옴표가 닫히지 않았습니다"
        ))
    })?;
    Ok(vec![ProgramFile { arguments, ..path.clone().into() }])
}

fn found_beside(problem: &Spec) -> Option<Text> {
    let (first, count) = (problem.samples.first()?.file.as_ref()?.display(), problem.samples.len());
    let more = if count > 1 { ", …" } else { "" };
    Some(text!(
        "Found {} beside the source: {first}{more}", counted(count, "sample");
        "소스 옆에서 예제 {count}개를 찾았습니다: {first}{more}"
    ))
}
