//! Every program that comes with a problem gets the verdict that it declares. The suite takes
//! those of one problem, and the long sweep all the others.

use crate::support::*;
use std::path::Path;

/// Its programs are in six languages.
const IN_THE_SUITE: &str = "boj-2251";

fn declared_verdict(path: &Path) -> String {
    let source = std::fs::read_to_string(path).unwrap();
    source
        .lines()
        .next()
        .unwrap()
        .split_once("verdict: ")
        .map_or("passed", |(_, verdict)| verdict)
        .into()
}

fn flags_for(verdict: &str) -> &'static str {
    match verdict {
        "memory-limit" => "--cases 30",
        // A lower limit keeps the test short. Exported packages are verified under the real ones.
        "time-limit" => "--cases 30 --time-limit 0.4",
        _ => "--cases 200",
    }
}

fn check_all(ids: &[impl AsRef<str>], is_wanted: impl Fn(&str) -> bool) {
    let mut surprises = Vec::new();
    for id in ids.iter().map(AsRef::as_ref) {
        for path in solutions(id) {
            let verdict = declared_verdict(&path);
            if !is_wanted(&verdict) || !installed(toolchain(&path)) {
                continue;
            }
            let flags = flags_for(&verdict);
            let outcome =
                finish(command(&format!("check {id} --json --seed 1 {flags}")).arg(&path), "");
            // No hint and no note of fragility may fire on a right program.
            let is_remarked =
                ["despite a fault", "breaks if", "presentation error", "UVa does not"]
                    .iter()
                    .any(|words| outcome.stdout.contains(words));
            if outcome.json()["verdict"] != verdict.as_str()
                || (verdict == "passed" && is_remarked)
                || outcome.code != i32::from(verdict != "passed")
            {
                surprises.push((path, outcome));
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

fn the_others() -> Vec<String> {
    problem_ids().into_iter().filter(|id| id != IN_THE_SUITE).collect()
}

#[test]
fn right_programs_pass() {
    check_all(&[IN_THE_SUITE], |verdict| verdict == "passed");
}

#[test]
fn wrong_programs_are_caught() {
    check_all(&[IN_THE_SUITE], |verdict| verdict != "passed");
}

#[test]
#[ignore = "a long sweep"]
fn all_other_right_programs_pass() {
    check_all(&the_others(), |verdict| verdict == "passed");
}

#[test]
#[ignore = "a long sweep"]
fn all_other_wrong_programs_are_caught() {
    check_all(&the_others(), |verdict| verdict != "passed");
}
