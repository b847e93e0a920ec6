mod concluding;
mod given;
mod watching;

use super::fixing::FixFlags;
use super::overrides::Overrides;
use crate::choice::{ProblemFlags, seconds};
use crate::console::Console;
use crate::console::progress::Progress;
use crate::console::watch::Terminal;
use crate::report::json_of_failure;
use clap::value_parser;
use concluding::Searched;
use multong_base::failure::{Exit, Failure, Result};
use multong_base::input::note_read;
use multong_base::text::text;
use multong_engine::check::{self, Effort, Observer, Outcome, Settings};
use multong_engine::problem::{Problem, Spec, folder};
use multong_toolchains::{Source, ToolchainOptions, Whose};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use watching::Memory;

/// Find the smallest input on which your program fails
///
/// On Linux every program is confined. Elsewhere, check only code that you trust.
#[derive(clap::Args)]
#[command(
    group = clap::ArgGroup::new("written").multiple(true),
    override_usage = "multong check [OPTIONS] [PROBLEM] SOURCE\n       multong check [OPTIONS] [PROBLEM] -- COMMAND...",
    after_help = "\
Examples:
  multong check 2251 main.py
  multong check main.py --against blog.cpp --input 'N K; 0 <= N, K <= 100000'
  multong check main.py --samples test/
  multong check abc363/d.cpp --seconds 30
  multong check 2251 main.py --watch
  multong check 12886 -- ./target/release/stones"
)]
pub struct Check {
    /// A problem's number, id, title or URL, or a folder or package [default: from the flags or the path]
    problem: Option<OsString>,
    /// A C, C++, Python, Java, JavaScript, Rust, Go, Kotlin, C# or Ruby file
    #[arg(value_hint = clap::ValueHint::FilePath)]
    source: Option<PathBuf>,
    /// Run this command instead of a source file
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,
    /// Search for this long [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, group = "effort")]
    seconds: Option<Duration>,
    /// Try this many cases, instead of searching for a time
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), group = "effort")]
    cases: Option<u64>,
    /// Try every input that the judge allows, if a day is enough
    #[arg(long, group = "effort")]
    exhaustive: bool,
    /// Try only this input; `-` is standard input
    #[arg(long, value_name = "F", group = "effort")]
    file: Option<PathBuf>,
    /// Check again at each save of the source, earlier counterexamples first
    #[arg(long, conflicts_with_all = ["command", "save"])]
    watch: bool,
    /// Fixes the order of the cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many cases run at once [default: one for each core]
    #[arg(long, value_name = "J", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[command(flatten)]
    fixing: FixFlags,
    #[command(flatten)]
    overrides: Overrides,
    /// Save a failure as input.txt, expected.txt, actual.txt and stderr.txt in this folder
    #[arg(long, value_name = "DIR", group = "written")]
    save: Option<PathBuf>,
    /// Let --save write into a folder that is not empty, and --html replace any page
    #[arg(long, requires = "written")]
    force: bool,
    /// Also write the report, with the explanation, as a self-contained page
    #[arg(long, value_name = "FILE", group = "written")]
    html: Option<PathBuf>,
    #[command(flatten)]
    toolchain: ToolchainOptions,
    #[command(flatten)]
    any: ProblemFlags,
}

/// What the words after `check` name.
struct Named<'a> {
    problem: Option<&'a OsString>,
    source: Source,
}

impl Check {
    pub fn run(self, console: &Console) -> Result<Exit> {
        let named = self.named()?;
        let path = if let Source::File(path) = &named.source { Some(&**path) } else { None };
        let spec = self.any.choose(named.problem.map(OsString::as_os_str), path);
        let spec = with_a_limit_as_json(spec, console)?;
        let once = |spec: Spec, observer: &dyn Observer, memory: &mut Memory| {
            with_a_limit_as_json(self.check(&named, spec, observer, memory, console), console)?
        };
        let Some(path) = path.filter(|_| self.watch) else {
            return once(spec, &Terminal::new(console.lang), &mut Memory::default());
        };
        if self.file.as_ref().is_some_and(|file| file.as_os_str() == "-") {
            return Err(Failure::bad_input(text!(
                "--watch cannot read standard input again; give --file a file",
                "--watch에서는 표준 입력을 다시 읽을 수 없습니다. --file에 파일을 적어 주세요"
            )));
        }
        watching::watch(path, &spec.files(), console, |observer, memory| {
            once(spec.clone(), observer, memory)
        })
    }

    /// The outer failure comes before there is a report, and the inner one after.
    fn check(
        &self,
        named: &Named,
        spec: Spec,
        observer: &dyn Observer,
        memory: &mut Memory,
        console: &Console,
    ) -> Result<Result<Exit>> {
        let (mut problem, earlier) = (spec.open()?, memory.counterexamples.clone());
        let settings = Settings {
            effort: self.effort(&mut problem, console)?,
            seed: self.seed,
            jobs: self.jobs.map_or_else(check::default_jobs, usize::from),
            earlier: &earlier,
            observer,
            ..Settings::default()
        };
        check::ensure_feasible(&problem, &settings.effort)?;
        let request =
            self.overrides.laid_over(problem.request(named.source.clone(), self.toolchain.clone()));
        problem.files().iter().chain(&request.named_paths()).for_each(|file| note_read(file));
        let claimed = self.claim()?;

        let found = problem
            .folder
            .as_ref()
            .filter(|_| named.problem.is_none() && self.any.leave_programs_to(&problem));
        let settings_file = found.map(|found| found.join(folder::SETTINGS));
        problem.admit(settings_file.as_deref().map_or(Whose::Named, Whose::Found))?;

        multong_toolchains::catch_interrupts();
        let progress = Progress::spinner(text!("Compiling", "컴파일하는 중").get(console.lang));
        let (jury, prepared) = check::prepare(&problem, &request)?;
        drop(progress);
        let (program, outcome) = check::run_prepared(&jury, prepared, &settings)?;
        if let Outcome::Failed(finding) = &outcome
            && finding.doubts.is_empty()
        {
            memory.add(finding.attempt.input.text());
        }
        let (jury, settings, program) = (&jury, &settings, program.as_ref());
        let searched = Searched { named, jury, settings, program, outcome };
        Ok(self.conclude(searched, claimed, memory, console))
    }

    fn named(&self) -> Result<Named<'_>> {
        match (self.problem.as_ref(), &self.source, &self.command[..]) {
            // `-- -a.py` is how any command takes such a file, and no program is named so.
            (problem, None, [path]) if path.as_encoded_bytes().starts_with(b"-") => {
                Ok(Named { problem, source: Source::File(path.into()) })
            }
            (problem, Some(path), _) => Ok(Named { problem, source: Source::File(path.clone()) }),
            (problem, None, [_, ..]) if problem.is_some() || !self.any.arguments().is_empty() => {
                Ok(Named { problem, source: Source::Command(self.command.clone()) })
            }
            (Some(path), None, []) if !self.any.names_a_problem(path) => {
                Ok(Named { problem: None, source: Source::File(path.into()) })
            }
            _ => Err(Failure::bad_input(text!(
                "say which problem and which program to check",
                "어느 문제의 어느 프로그램을 검사할지 적어 주세요"
            ))
            .help(text!(
                "as in `multong check 2251 main.py` or `multong check 2251 -- ./main`",
                "예: `multong check 2251 main.py` 또는 `multong check 2251 -- ./main`"
            ))),
        }
    }

    fn effort(&self, problem: &mut Problem, console: &Console) -> Result<Effort> {
        if let Some(file) = &self.file {
            return given::input(problem, file, console).map(Effort::Only);
        }
        Ok(match self.cases {
            Some(cases) => Effort::Cases(cases),
            None if self.exhaustive => Effort::Exhaustive,
            None => Effort::Time(self.seconds.unwrap_or(check::DEFAULT_TIME)),
        })
    }
}

/// A script that asked for JSON gets an object also when the machine cannot do the check.
fn with_a_limit_as_json<T>(done: Result<T>, console: &Console) -> Result<T> {
    if let Err(failure) = &done
        && failure.details().exit == Exit::Limit
        && console.json
        && !multong_toolchains::interrupted()
    {
        console
            .print_json(&json_of_failure(failure, console.lang))
            .or_else(Failure::unless_quiet)?;
    }
    done
}
