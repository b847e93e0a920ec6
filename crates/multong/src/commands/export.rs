use crate::choice::ProblemFlags;
use crate::console::Console;
use crate::console::files::{Folder, Target};
use crate::console::watch::Terminal;
use crate::export::{self, Choice, Format};
use multong_base::failure::{Failure, Result};
use multong_base::text::{Text, text};
use multong_engine::problem::Jury;
use serde_json::json;
use std::ffi::OsString;
use std::path::PathBuf;

/// Write a problem with its test data, ready for your own judge
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  multong export 2251 --out jugs
  multong export 2251 --out tests --format plain --zip
  multong export my-problem --out school --format fps --lang ko")]
pub struct Export {
    /// A problem's number, id, title or URL, or a folder or package [default: from the flags]
    problem: Option<OsString>,
    /// The folder to write; with --zip, the folder for the archive, or a name ending in .zip
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t = Format::Icpc)]
    format: Format,
    /// Write one zip archive in place of the files
    #[arg(long)]
    zip: bool,
    /// How many secret cases [default: 45; for icpc, as many as Hydro takes]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    cases: Option<u16>,
    /// Fixes the random cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write into a folder that is not empty, in place of an earlier export
    #[arg(long)]
    force: bool,
    /// Whose problem it is [default: from its folder]
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    #[command(flatten)]
    any: ProblemFlags,
}

impl Export {
    pub fn run(self, console: &Console) -> Result<()> {
        let title = Text::same(self.out.file_stem().unwrap_or("problem".as_ref()).display());
        let mut spec = self.any.choose(self.problem.as_deref(), None)?;
        spec.author = self.author.clone().or(spec.author);
        if spec.title.en.is_empty() {
            spec.title = title;
        }
        let mut problem = spec.open()?;
        if problem.signature.is_some() {
            return Err(Failure::bad_input(text!(
                "this problem asks for a function, and the judges that we export to run only whole programs",
                "함수를 작성하는 문제는 내보낼 수 없습니다. 내보낼 수 있는 채점 시스템은 모두 완전한 프로그램만 실행합니다"
            ))
            .help(text!(
                "`multong generate` writes its cases, and `multong grade` grades a class's functions",
                "테스트 케이스는 `multong generate`로 만들고, 학생들의 함수는 `multong grade`로 채점하세요"
            )));
        }
        if problem.fixed_cases() == 0 {
            problem.ensure_generable()?;
        }
        problem.admit_own()?;
        let id = problem.id().unwrap_or(&problem.title.en);
        let ends_in_zip = self.out.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let names_archive = self.zip && ends_in_zip;
        let folder = if names_archive { None } else { Some(Folder::claim(&self.out, self.force)?) };
        if names_archive && self.out.exists() && !self.force {
            let out = self.out.display();
            return Err(Failure::bad_input(text!(
                "{out} exists; add --force to replace it",
                "{out}: 이미 있는 파일입니다. 덮어쓰려면 --force를 붙이세요"
            )));
        }

        let archive = names_archive.then(|| Target::claim(&self.out, self.force)).transpose()?;

        multong_toolchains::catch_interrupts();
        let (jury, observer) = (Jury::convene(&problem)?, Terminal::new(console.lang));
        let (seed, secret) = (self.seed, self.cases.map(usize::from));
        let mut package =
            export::package(&jury, self.format, Choice { seed, secret }, console.lang, &observer)?;
        let mut path = self.out.clone();
        match folder {
            None => archive.iter().try_for_each(|it| it.write(&export::zip(&package.files)))?,
            Some(folder) if self.zip => {
                let name = Some(export::short_name(id)).filter(|name| !name.is_empty());
                let name = name.unwrap_or("problem".into()) + ".zip";
                path.push(&name);
                folder.write([(name, export::zip(&package.files))])?;
            }
            Some(folder) => package
                .notes
                .extend(folder.renew([Ok(package.files)], self.format.optional_parts())?),
        }
        package.notes.extend(self.advice_on_name(ends_in_zip));
        console.caveats(jury.caveats().chain(package.notes));

        let (path, samples, secret) = (path.display(), package.samples, package.secret);
        if console.json {
            let seed = self.seed.to_string();
            return console.print_json(&json!({"problem": id, "path": path.to_string(), "samples": samples, "secret": secret, "seed": seed}));
        }
        let done = text!(
            "Wrote {id} to {path}: {}, {secret} secret cases.", multong_base::text::counted(samples, "sample");
            "{id} 문제를 {path}에 저장했습니다. 예제 {samples}개, 비공개 테스트 {secret}개."
        );
        console.stream(|output| {
            output.text(&format!("{}\n", multong_document::harmless(done.get(console.lang))))
        })
    }

    fn advice_on_name(&self, ends_in_zip: bool) -> Option<Text> {
        let folder = std::fs::canonicalize(&self.out).unwrap_or_default();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if ends_in_zip && !self.zip {
            return Some(text!(
                "`{name}` is a folder, whatever its name says. Add --zip for an archive.",
                "`{name}`: 이름과 달리 폴더입니다. 압축 파일을 만들려면 --zip을 붙이세요."
            ));
        }
        (self.format == Format::Icpc && !self.zip && export::short_name(&name) != name).then(|| text!(
            "ICPC tools want the folder named with a-z and 0-9 alone; rename `{name}` before importing it.",
            "ICPC 도구는 폴더 이름에 a-z와 0-9만 허용합니다. 가져오기 전에 `{name}` 폴더의 이름을 바꿔 주세요."
        ))
    }
}
