use crate::console::{Console, Values};
use crate::finding::Finder;
use multong_base::failure::{Failure, Result};
use multong_base::input::read_whole;
use multong_base::text::{Text, text};
use multong_catalog::built_in::SolveOptions;
use multong_engine::problem::{Answer, Jury, Spec};
use serde_json::json;

/// Print the answer as the judge expects it, even far past the judge's limits
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  multong solve 2251 8 9 10
  multong solve abc363_d 1e100
  multong solve 12886 --batch --file inputs.txt")]
pub struct Solve {
    /// An id, a Baekjoon number, a title or a URL
    problem: String,
    #[command(flatten)]
    values: Values,
    /// Answer one input after another, until the end
    #[arg(long)]
    batch: bool,
    /// Threads for a large batch [default: one for each core]
    #[arg(long, value_name = "J", requires = "batch")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Refuse values past the judge's upper limits
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    finder: Finder,
}

impl Solve {
    pub fn run(self, console: &Console) -> Result<()> {
        let Ok(problem) = multong_catalog::find(&self.problem) else {
            return self.by_reference(self.finder.named(self.problem.as_ref())?, console);
        };
        let mut reader = console.read(&self.values, &problem.facts().input)?.strict(self.strict);
        let jobs = self.jobs.and_then(|jobs| std::num::NonZero::new(jobs.into()));
        let options = SolveOptions { batch: self.batch, json: console.json, jobs };
        console.stream(|output| problem.solve(&mut reader, output, options))
    }

    /// A problem that is not built in is answered by its reference, and so only within its limits.
    fn by_reference(&self, spec: Spec, console: &Console) -> Result<()> {
        let name = &self.problem;
        if self.batch || !spec.has_answers() {
            return Err(Failure::bad_input(text!(
                "{name} is not built in, so `solve` needs its reference, and takes no --batch",
                "{name}: 내장 문제가 아니어서 정답 코드가 있어야 하고, --batch는 쓸 수 없습니다"
            )));
        }
        let typed = match &self.values {
            Values { file: Some(file), .. } => read_whole(file)?,
            Values { values, .. } if !values.is_empty() || spec.takes_no_input() => {
                values.join(" ")
            }
            _ => read_whole("-".as_ref())?,
        };
        let mut problem = Spec { samples: Vec::new(), ..spec }.open()?;
        problem.drop_sources_of_inputs();
        problem.admit_own()?;
        multong_toolchains::catch_interrupts();
        let (jury, source) = (Jury::convene(&problem)?, text!("the input", "입력"));
        let (mut lane, input) = (jury.lane(), problem.tidy(source.clone(), &typed)?);
        if let Some(objection) = lane.objection_to(&input)? {
            return Err(Failure::bad_input(Text::join(&[source, objection], ": ")));
        }
        let Answer::Given { output, .. } = lane.answer_in_full(&input)? else {
            return Err(jury.answers_nothing());
        };
        if console.json {
            return console.print_json(&json!({"problem": name, "answer": output.trim_end()}));
        }
        console.stream(|printed| printed.text(&output))
    }
}
