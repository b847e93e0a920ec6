//! The text of `explain`, in both languages. `SNAPSHOTS=overwrite` accepts a change.

use snapbox::cmd::Command;
use snapbox::{Assert, Data};
use std::path::Path;

fn assert_explains(problem: &str, inputs: &[&str]) {
    for lang in ["en", "ko"] {
        let mut transcript = String::new();
        for input in inputs {
            let multong = Command::new(env!("CARGO_BIN_EXE_multong")).env("NO_COLOR", "1");
            let run = multong.args(["explain", problem, "--lang", lang]).stdin(*input).assert();
            let run = run.success().stderr_eq("");
            let text = str::from_utf8(&run.get_output().stdout).unwrap();
            transcript += &format!("======== {input:.60}\n{}\n", text.trim_end());
        }
        let snapshot = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/explain/{problem}.{lang}.txt"));
        Assert::new()
            .action_env("SNAPSHOTS")
            .eq(transcript, Data::read_from(&snapshot, None).raw());
    }
}

#[test]
fn water_jugs() {
    assert_explains("boj-2251", &["8 9 10", "26 34 60", "1000003 2000003 3000000"]);
}

#[test]
fn stone_groups() {
    assert_explains("boj-12886", &["10 15 35", "7 7 7", "1 1 2", "3 3 6", "1 2 6", "1 267 500"]);
}

#[test]
fn expressions() {
    let long = format!("4001 {}F T", "F&T|".repeat(1000));
    assert_explains("boj-31835", &["9 T&F|F|T&F T", "3 F&F T", "1 T T", "1 T F", &long]);
}

#[test]
fn palindromic_numbers() {
    assert_explains("abc363-d", &["46", "1", "1e18", "1e100000"]);
}

#[test]
fn genome_palindromes() {
    assert_explains("boj-29535", &["5 6", "1 15", "100 1e18", "1001 7"]);
}
