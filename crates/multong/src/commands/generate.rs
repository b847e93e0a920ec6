use crate::choice::ProblemFlags;
use crate::console::Console;
use crate::console::files::Folder;
use crate::console::progress::Progress;
use multong_base::failure::{Failure, Result};
use multong_base::text::{counted, text};
use multong_engine::check::Objector;
use multong_engine::problem::{Jury, Series, Sizes};
use serde_json::json;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const DEFAULT_COUNT: u32 = 10;

/// Make inputs that keep to a problem's conditions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  multong generate --input 'N; P[N]; 1 <= N <= 8; permutation(P)' --seed 3
  multong generate 2251 --count 20 --out tests
  multong generate my-problem --largest")]
pub struct Generate {
    /// A problem's number, id, title or URL, or a folder or package [default: from the flags]
    problem: Option<OsString>,
    /// How many inputs to write to --out [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Fixes the inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Make only inputs at the limits
    #[arg(long)]
    largest: bool,
    /// Write 1.in, 2.in… to this folder, with .out files where there is a reference
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write into a folder that is not empty, in place of the cases of an earlier run
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    any: ProblemFlags,
}

impl Generate {
    pub fn run(self, console: &Console) -> Result<()> {
        if self.out.is_none() && self.count.is_some_and(|count| count > 1) {
            return Err(Failure::bad_input(text!(
                "several inputs would run together on the screen; name a folder for them with --out",
                "입력 여러 개를 화면에 출력하면 구분할 수 없습니다. --out으로 저장할 폴더를 적어 주세요"
            )));
        }
        let mut problem = self.any.choose(self.problem.as_deref(), None)?.open()?;
        problem.ensure_generable()?;
        let folder = self.out.as_deref().map(|path| Folder::claim(path, self.force)).transpose()?;
        if folder.is_none() {
            problem.drop_needless_answers();
        }
        problem.admit_own()?;
        multong_toolchains::catch_interrupts();
        let jury = Jury::convene(&problem)?;
        console.caveats(jury.caveats());
        let sizes = if self.largest { Sizes::Largest } else { Sizes::Mixed };
        if self.largest {
            multong_runner::prefer_huge_pages();
        }
        let mut series = Series::new(&jury, sizes, self.seed)?;
        Objector::new(&jury).watch(&mut series);
        match folder.zip(self.out.as_deref()) {
            Some((folder, path)) => self.write(&mut series, folder, path, console),
            None => {
                let (input, _) = series.take()?;
                if console.json {
                    return console.print_json(
                        &json!({"input": input.text(), "seed": self.seed.to_string()}),
                    );
                }
                // The process ends next, so freeing each value would be time lost.
                let input = std::mem::ManuallyDrop::new(input);
                console.stream(|output| output.text(input.text()))
            }
        }
    }

    fn write(
        &self,
        series: &mut Series,
        folder: Folder,
        path: &Path,
        console: &Console,
    ) -> Result<()> {
        let count = self.count.unwrap_or(DEFAULT_COUNT);
        let progress = Progress::bar(text!("Making cases", "테스트 만드는 중").get(console.lang));
        let pair = |number| {
            progress.update(|| (f64::from(number - 1) / f64::from(count), String::new()));
            let (input, answer) = series.take()?;
            let input = (format!("{number}.in"), input.text().into());
            let answer = answer.map(|answer| (format!("{number}.out"), answer.as_bytes().to_vec()));
            Ok([input].into_iter().chain(answer))
        };
        folder
            .ensure_spares((1..=count).flat_map(|it| [format!("{it}.in"), format!("{it}.out")]))?;
        let notes = folder.renew((1..=count).map(pair), &[])?;
        drop(progress);
        console.caveats(notes);
        let (path, skipped) = (path.display(), series.skipped);
        if skipped > 0 {
            console.note(&text!(
                "Left out {} on which the reference crashed, ran out of time or had no answer.", counted(skipped, "input");
                "정답 코드가 비정상 종료하거나, 시간을 초과하거나, 답을 내지 못한 입력 {skipped}개는 뺐습니다."
            ));
        }
        if console.json {
            let (path, seed) = (path.to_string(), self.seed.to_string());
            return console.print_json(
                &json!({"path": path, "count": count, "seed": seed, "skipped": skipped}),
            );
        }
        let done = text!("Wrote {} to {path}.", counted(count, "input"); "입력 {count}개를 {path}에 저장했습니다.");
        console.print_line(&multong_document::harmless(done.get(console.lang)))
    }
}
