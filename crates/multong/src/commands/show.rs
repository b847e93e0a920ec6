use super::Console;
use crate::document::{Document, Span};
use crate::failure::Result;
use crate::problem::Problem;
use crate::problems;
use crate::text::{Lang, Text, text};
use serde_json::{Value, json};

/// Show a problem's rules, format, limits, samples and link
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  multong show 2251\n  multong show 2251 --solution py")]
pub struct Show {
    /// An id, a Baekjoon number, a title or a URL
    problem: String,
    /// Print the textbook solution in this language instead
    #[arg(long, value_parser = ["cpp", "py"])]
    solution: Option<String>,
}

impl Show {
    pub fn run(self, console: &Console) -> Result<()> {
        let problem = problems::find(&self.problem)?;
        let Some(language) = self.solution else {
            return if console.json {
                console.print_json(&to_json(problem, console.lang))
            } else {
                console.print(&statement(problem))
            };
        };
        let file_name = format!("right.{language}");
        let programs = problem.facts().programs();
        let source = programs
            .iter()
            .find(|program| program.file_name == file_name)
            .expect("every problem has both")
            .source;
        if console.json {
            return console.print_json(
                &json!({"id": problem.facts().id, "language": language, "source": source}),
            );
        }
        console.stream(|output| output.text(source))
    }
}

fn statement(problem: &dyn Problem) -> Document {
    let facts = problem.facts();
    let (seconds, megabytes) = (facts.seconds(), facts.megabytes());
    let mut document = Document::new(facts.heading())
        .paragraph(facts.rules.clone())
        .heading(text!("Input", "입력"))
        .paragraph(facts.input.clone())
        .heading(text!("Output", "출력"))
        .paragraph(facts.output.clone())
        .heading(text!("Limits", "제한"))
        .table(vec![text!("On the judge", "채점 사이트"), Text::same("multong solve")], problem.limits().into_iter().map(Vec::from).collect())
        .paragraph(match (facts.resources, facts.extra_time) {
            (None, _) => text!(
                "{seconds} s and {megabytes} MB. These are multong's defaults: the judge's own are unconfirmed.",
                "{seconds}초, {megabytes} MB. 채점 사이트의 제한을 확인하지 못해 multong의 기본값을 씁니다."
            ),
            (_, true) => text!("{seconds} s and {megabytes} MB.", "{seconds}초, {megabytes} MB."),
            (_, false) => text!(
                "{seconds} s and {megabytes} MB, with no extra time for any language.",
                "{seconds}초, {megabytes} MB. 언어별 추가 시간은 없습니다."
            ),
        });
    if facts.framing.has_default_limit() {
        document = document.note(text!(
            "The number of tests in a file, T, is limited by multong's default: the judge's own is unconfirmed.",
            "한 파일의 테스트 개수 T는 채점 사이트의 제한을 확인하지 못해 multong의 기본값을 씁니다."
        ));
    }
    for (number, sample) in (1..).zip(facts.samples) {
        document = document
            .listing(
                text!("Sample input {number}", "예제 입력 {number}"),
                Span::lines(sample.input),
            )
            .listing(
                text!("Sample output {number}", "예제 출력 {number}"),
                Span::lines(sample.output),
            );
    }
    document.command(text!("The judge's page", "문제 원문"), facts.url.into())
}

fn to_json(problem: &dyn Problem, lang: Lang) -> Value {
    let facts = problem.facts();
    let samples: Vec<Value> = facts
        .samples
        .iter()
        .map(|sample| json!({"input": sample.input, "output": sample.output}))
        .collect();
    let limits: Vec<Value> =
        problem.limits().iter().map(|[judge, _]| judge.get(lang).into()).collect();
    json!({
        "id": facts.id,
        "title": facts.title.get(lang),
        "url": facts.url,
        "rules": facts.rules.get(lang),
        "input": facts.input.get(lang),
        "output": facts.output.get(lang),
        "limits": limits,
        "seconds": facts.seconds(),
        "megabytes": facts.megabytes(),
        "samples": samples,
    })
}
