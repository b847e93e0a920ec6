//! Exhaustive runs to the very end, which no built-in problem is small enough for.

use super::Report;
use multong_base::failure::Result;
use multong_base::input::{Field, Reader};
use multong_base::output::Output;
use multong_base::text::{Lang, Text};
use multong_catalog::as_problem;
use multong_catalog::built_in::{
    Definition, Domain, Erased, Facts, Framing, Mistake, Numbers, Random, Sample,
};
use multong_document::Document;
use multong_engine::check::{Effort, Settings, run};
use multong_engine::problem::Jury;
use multong_engine::problem::{Schedule, Spec};

use multong_base::site::Site;
use multong_toolchains::{Prepared, Program, Request, Source};
use rand::RngExt;
use serde_json::Value;

use std::time::Duration;

/// Makes more inputs than the trial takes, so that the sweep has some left.
const MOST: u64 = 48;

struct Sum;

impl Definition for Sum {
    type Domain = Numbers<2>;
    type Input = [u64; 2];

    const FACTS: &Facts = &Facts {
        id: "sum",
        title: Text::fixed("Sum", "합"),
        other_names: &[],
        url: "",
        site: Site::Baekjoon,
        summary: Text::fixed("", ""),
        rules: Text::fixed("", ""),
        input: Text::fixed("", ""),
        output: Text::fixed("", ""),
        framing: Framing::Single,
        samples: &[Sample { input: "2 3\n", output: "5\n" }],
        resources: None,
        extra_time: false,
        solutions: include_dir::Dir::new("", &[]),
    };
    const DOMAIN: &Numbers<2> =
        &Numbers::on_one_line([Field::new("A", 1, MOST), Field::new("B", 1, MOST)]);

    fn read(reader: &mut Reader) -> Result<[u64; 2]> {
        Self::DOMAIN.read(reader)
    }

    fn write([a, b]: &[u64; 2], output: &mut Output) -> Result<()> {
        output.text(&(a + b).to_string())
    }

    fn explain(_: &[u64; 2]) -> Document {
        Document::default()
    }

    fn notable() -> Vec<(&'static str, [u64; 2])> {
        vec![("all-largest", [MOST, MOST])]
    }

    fn rare(random: &mut Random) -> [u64; 2] {
        [(); 2].map(|()| random.random_range(1..=MOST))
    }

    fn mistakes() -> Vec<Mistake<[u64; 2]>> {
        Vec::new()
    }
}

struct Checked {
    text: String,
    json: Value,
    /// What the program was given, in no particular order.
    inputs: Vec<String>,
}

/// Checks a program that adds, wrongly on the input `wrong` alone.
fn check(effort: Effort, wrong: &str) -> Checked {
    let log = tempfile::NamedTempFile::new().unwrap();
    let script = r#"read a b; echo $a $b >>"$0"; [ "$a $b" = "$1" ] || echo $((a + b))"#;
    let words = ["sh", "-c", script, log.path().to_str().unwrap(), wrong];
    let request = Request {
        time: Duration::from_secs(10),
        memory_mb: 256,
        extra_time: false,
        // It writes to the log.
        sandbox: None,
        ..Spec::default().request(Source::Command(words.map(Into::into).into()), Default::default())
    };
    let Ok(Prepared::Ready(program)) = Program::prepare(&request) else { panic!("sh is missing") };
    let settings = Settings { effort, jobs: 3, ..Settings::default() };
    let problem = as_problem(&Erased(Sum));
    let jury = Jury::convene(&problem).unwrap();
    let report = Report {
        jury: &jury,
        settings: &settings,
        program: Some(&program),
        outcome: &run(&jury, &program, &settings).unwrap(),
        name: String::new(),
        problem_arguments: Vec::new(),
        arguments: Vec::new(),
        saved_input: None,
    };
    let inputs = std::fs::read_to_string(log.path()).unwrap().lines().map(Into::into).collect();
    Checked { text: report.document().to_text(Lang::En), json: report.json(Lang::En), inputs }
}

fn all_inputs() -> impl Iterator<Item = (u64, String)> {
    (1..=MOST).flat_map(|a| (1..=MOST).map(move |b| (a + b, format!("{a} {b}"))))
}

#[test]
fn an_exhaustive_run_tries_each_input_once_and_says_correct() {
    let Checked { text, json, mut inputs } = check(Effort::Exhaustive, "");
    let mut all: Vec<String> = all_inputs().map(|(_, input)| input).collect();
    // After the pass, a few are run again in untidy forms.
    inputs.truncate(all.len());
    all.sort();
    inputs.sort();
    assert_eq!(inputs, all);
    assert!(text.contains("Correct") && json["exhaustive"] == true, "{text}");
    assert_eq!(json["cases"], MOST * MOST);
}

#[test]
fn one_input_short_of_all_is_not_correct() {
    let Checked { text, json, .. } = check(Effort::Cases(MOST * MOST - 1), "");
    assert!(text.contains("Passed") && !text.contains("Correct"), "{text}");
    assert_eq!(json["exhaustive"], false);
}

#[test]
fn the_sweep_finds_a_lone_failure_and_proves_it_smallest() {
    // The input that the usual search comes to last, so the trial cannot find it.
    let problem = as_problem(&Erased(Sum));
    let (_, lone) = Schedule::new(&problem, &problem.allowed(["2 3\n".into()]), &[], 1)
        .unwrap()
        .last()
        .unwrap();
    let lone_sum: u64 = lone.text().split_whitespace().map(|it| it.parse::<u64>().unwrap()).sum();
    let Checked { json, inputs, .. } = check(Effort::Exhaustive, lone.text().trim_end());
    assert_eq!(json["counterexample"]["input"], lone.text());
    assert_eq!(json["smallest"], "proved");
    for (_, smaller) in all_inputs().filter(|&(sum, _)| sum < lone_sum) {
        assert!(inputs.contains(&smaller), "{smaller}");
    }
}
