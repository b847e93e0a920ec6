//! Several tests in a file, and several right answers.

use crate::support::*;

fn check(id: &str, program: &str, flags: &str) -> Option<Outcome> {
    let path = solutions(id).into_iter().find(|path| path.ends_with(program)).unwrap();
    installed(toolchain(&path))
        .then(|| finish(command(&format!("check {id} --cases 200 {flags}")).arg(&path), ""))
}

#[test]
fn state_left_between_tests_shrinks_to_two_tests() {
    let Some(outcome) = check("spoj-pour1", "keeps_best_between_tests.cpp", "--json") else {
        return;
    };
    let report = outcome.json();
    assert!(report["counterexample"]["input"].as_str().unwrap().starts_with("2\n"), "{report}");
}

#[test]
fn another_best_plan_passes() {
    let Some(outcome) = check("cses-3213", "right_other.cpp", "--json") else { return };
    assert_eq!(outcome.json()["verdict"], "passed");
}

#[test]
fn an_illegal_move_is_named() {
    let Some(outcome) = check("cses-3213", "move_names_swapped.cpp", "") else { return };
    assert!(outcome.code == 1 && outcome.stdout.contains("is illegal"), "{outcome:?}");
}

#[test]
fn bad_input_prints_no_answer() {
    for input in [
        "uva-12050 1 12",
        "uva-10603 1 2 3 4 2 2 3 4 2",
        "spoj-palin 2 808",
        "boj-14867 3 5 4 0",
        "gcj-boolean-tree 1 3 1 2 0 1 1",
    ] {
        assert!(!multong(&format!("solve {input}")).refusal(2).is_empty());
    }
    assert!(multong("solve cses-3213 1e18 1 5e17").refusal(3).contains("10^9"));
}

#[test]
fn a_third_jug_that_runs_dry_needs_no_search() {
    // B is a litre smaller than A, so each round of filling A and then B leaves a litre more in A.
    let (a, d) = (10_u128.pow(17), 10_u128.pow(16));
    let (b, c) = (a - 1, 2 * a - 3);
    let (filled, passed, emptied) = (d * a, d * b, (d - 1) * b);
    let answer = multong(&format!("solve uva-10603 1 {a} {b} {c} {d}")).answer();
    assert_eq!(answer, format!("{} {d}\n", filled + passed + emptied));
}

#[test]
fn a_forgotten_count_of_tests_is_pointed_out() {
    assert!(multong("solve spoj-palin 808").refusal(2).contains("808, is the number of tests"));
    assert!(!multong("solve spoj-palin 1 x").refusal(2).contains("number of tests"));
}
