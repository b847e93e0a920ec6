use crate::choice::{ProblemFlags, megabytes, seconds};
use crate::console::Console;
use crate::console::files::Folder;
use multong_base::failure::Result;
use multong_base::text::{Text, counted, text};
use multong_document::{Document, Span};
use multong_engine::problem::{Jury, Problem, Resources, Series, Sizes, Spec, folder};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXAMPLES: usize = 3;

/// Save a problem as a folder that you can edit and keep in git
#[derive(clap::Args)]
#[command(
    override_usage = "multong new [OPTIONS] [PROBLEM] DIR",
    after_help = "\
Examples:
  multong new hide-and-seek --input 'N K; 0 <= N, K <= 100000' --against right.py
  multong new 2251 my-jugs"
)]
pub struct New {
    /// The folder to make. A problem to start from may come first
    #[arg(value_name = "DIR", required = true, num_args = 1..=2, value_hint = clap::ValueHint::DirPath)]
    words: Vec<PathBuf>,
    /// The problem's title [default: the statement's, or the folder's name]
    #[arg(long)]
    title: Option<String>,
    /// The address of the problem's page
    #[arg(long, value_name = "URL")]
    link: Option<String>,
    /// Whose problem it is, for exported packages
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// The time limit, before any language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory limit, before any language's allowance
    #[arg(long, value_name = "MB", value_parser = megabytes())]
    memory_limit: Option<u64>,
    /// Write into a folder that is not empty, in place of the problem that was saved there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    any: ProblemFlags,
}

impl New {
    pub fn run(self, console: &Console) -> Result<()> {
        let (path, before) = self.words.split_last().expect("one is required");
        let folder = Folder::claim(path, self.force)?;
        let spec = self.any.choose(before.first().map(|name| name.as_os_str()), None)?;
        let mut problem = self.completed(spec, path).open()?;
        if problem.is_trusted {
            problem.drop_doubts();
        }
        problem.admit_own()?;
        multong_toolchains::catch_interrupts();
        let jury = Jury::convene(&problem)?;
        let (problem, mut examples) = (jury.problem, Vec::new());
        if problem.ensure_generable().is_ok() {
            let mut series = Series::new(&jury, Sizes::Small, 1)?;
            for _ in 0..EXAMPLES {
                examples.push(series.take()?.0.text().to_owned());
            }
        }
        console.caveats(
            folder
                .renew([folder::files(problem, console.lang)], &[folder::SAMPLES, folder::CASES])?,
        );
        if !console.json {
            let document = summary(problem, path, &examples);
            return console.print(
                &jury
                    .notes()
                    .iter()
                    .cloned()
                    .chain(jury.several_answers())
                    .fold(document, Document::note),
            );
        }
        console.print_json(&json!({
            "path": path.to_string_lossy(),
            "input": problem.stated_description().map(|description| description.text()),
            "unread": problem.unread,
            "samples": problem.samples.len(),
            "examples": examples,
            "notes": jury.notes().iter().map(|note| note.get(console.lang)).collect::<Vec<_>>(),
        }))
    }

    fn completed(&self, mut spec: Spec, path: &Path) -> Spec {
        if spec.title.en.is_empty() {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
            spec.title = Text::same(path.file_name().unwrap_or_default().display());
        }
        if std::mem::take(&mut spec.resources.is_guess) {
            (spec.resources.time, spec.resources.megabytes) = (None, None);
        }
        let (time, megabytes) = (self.time_limit, self.memory_limit);
        let given = Spec {
            title: self.title.as_ref().map(Text::same).unwrap_or_default(),
            link: self.link.clone(),
            author: self.author.clone(),
            resources: Resources { time, megabytes, ..Resources::default() },
            ..Spec::default()
        };
        given.over(spec)
    }
}

fn summary(problem: &Problem, path: &Path, examples: &[String]) -> Document {
    let (settings, samples) = (path.join(folder::SETTINGS), problem.samples.len());
    let (path, settings) = (path.display(), settings.display());
    let mut document = Document::new(problem.title.clone()).paragraph(text!(
        "Saved to {path}, with {}. Its settings are in {settings}.", counted(samples, "sample");
        "예제 {samples}개와 함께 {path}에 저장했습니다. 설정은 {settings}에 있습니다."
    ));
    document = match problem.stated_description() {
        Some(description) => document.listing(text!("The input", "입력 설명"), Span::lines(description.text())),
        None if problem.programs.has_validator() || problem.takes_no_input() => document,
        None => document.paragraph(text!(
            "It has no description of the input yet: add one there, as `input = \"N; 1 <= N <= 100\"`.",
            "입력 설명은 아직 없습니다. 그 파일에 `input = \"N; 1 <= N <= 100\"`처럼 적어 주세요."
        )),
    };
    if !problem.unread.is_empty() {
        document = document
            .paragraph(text!("Not understood, or only guessed:", "해석하지 못했거나 추측한 조건:"))
            .list(problem.unread.iter().map(Text::same).collect());
    }
    (1..).zip(examples).fold(document, |document, (number, example)| {
        document.listing(
            text!("Example input {number}", "입력 예 {number}"),
            crate::report::start_of(example),
        )
    })
}
