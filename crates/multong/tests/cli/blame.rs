//! The description, the reference or a checker may be what is wrong, and then is named.

use crate::any_problem::{ARRAY, READS, in_one_line, input, programs};
use crate::support::*;
use serde_json::{Value, json};

const SMALL: &str = "--input 'N; A[N]; 1 <= N <= 5; 1 <= A <= 20'";

fn with_sample(desk: &Desk, output: &str) {
    std::fs::create_dir_all(desk.path("test")).unwrap();
    std::fs::write(desk.path("test/1.in"), "3\n1 2 40\n").unwrap();
    std::fs::write(desk.path("test/1.out"), output).unwrap();
}

#[test]
fn what_disagrees_with_a_sample_is_named() {
    let Some(desk) = programs(
        READS,
        &[("main.py", "print(0)"), ("mean.py", "print(sum(a) / n)"), ("crash.py", "a[n]")],
    ) else {
        return;
    };
    for (output, flags, words) in [
        ("1", format!("{SMALL} --against mean.py"), ["description", "test/1.in"]),
        ("14.333333", format!("{ARRAY} --against mean.py"), ["reference mean.py", "--tolerance"]),
        ("7", format!("{ARRAY} --against mean.py"), ["reference mean.py", "--checker"]),
        ("7", format!("{ARRAY} --against crash.py"), ["reference crash.py crashed", "IndexError"]),
        ("7", format!("{ARRAY} --validator crash.py"), ["validator crash.py", "sample 1"]),
    ] {
        with_sample(&desk, output);
        let refusal = in_one_line(desk.multong(&format!("check main.py {flags}")).refusal(2));
        assert!(words.iter().all(|word| refusal.contains(word)), "{refusal}");
    }
}

#[test]
fn a_bare_difference_is_said_to_rest_on_the_reference() {
    let endings = [("main.py", "print(max(a))"), ("last.py", "print(a[-1])")];
    let Some(desk) = programs(READS, &endings) else { return };
    let doubts = || {
        let outcome = desk.multong(&format!("check main.py {ARRAY} --against last.py --cases 99"));
        assert_eq!(outcome.code, 1);
        in_one_line(outcome.stdout).contains("try another reference")
    };
    assert!(doubts());
    // A sample's answer is the judge's own.
    std::fs::write(desk.path("main.py"), "print(0)").unwrap();
    std::fs::create_dir(desk.path("test")).unwrap();
    std::fs::write(desk.path("test/1.in"), "1\n1\n").unwrap();
    std::fs::write(desk.path("test/1.out"), "1\n").unwrap();
    assert!(!doubts());
}

#[test]
fn a_broken_program_of_the_problems_own_is_the_culprit() {
    let endings = [
        ("main.py", "print(n)"),
        ("crash.py", "1 / 0"),
        ("typo.py", "print("),
        ("no.py", "sys.exit(1)"),
        ("hasty.py", "print(0)"),
        ("varies.py", "print(time.time_ns())"),
    ];
    let Some(desk) = programs("import sys, time\nn = 1\n", &endings) else { return };
    for (flags, words) in [
        ("--against typo.py", "reference typo.py does not compile"),
        ("--against crash.py", "reference crash.py crashed"),
        ("--against varies.py", "reference varies.py printed"),
        ("--against main.py --checker crash.py", "checker crash.py crashed"),
        ("--against main.py --checker no.py", "checker no.py refuses the expected answer"),
        ("--against main.py --generator crash.py", "generator crash.py crashed"),
        ("--against main.py --generator hasty.py", "generator hasty.py printed this"),
        ("--against main.py --validator no.py", "no input could be judged"),
    ] {
        let refusal = in_one_line(
            desk.multong(&format!("check main.py {SMALL} {flags} --cases 2")).refusal(2),
        );
        assert!(refusal.contains(words), "{flags}: {refusal}");
    }
}

#[test]
fn an_input_that_defeats_the_reference_is_skipped_and_counted() {
    for trouble in ["assert a != [2]", "while a == [2]: pass"] {
        let ending = format!("{trouble}\nprint(sum(a))");
        let Some(desk) = programs(READS, &[("right.py", &ending), ("main.py", &ending)]) else {
            return;
        };
        let outcome = desk.multong(&format!(
            "check main.py --against right.py {SMALL} --cases 30 --time-limit 0.5 --json"
        ));
        let report = outcome.json();
        assert_eq!(
            (outcome.code, &report["skipped"], &report["cases"]),
            (0, &json!(1), &json!(29)),
            "{report}"
        );
    }
}

const BRUTE_FORCE: &str =
    "print(max(sum(a[i] for i in range(n) if mask >> i & 1) for mask in range(1 << n)))";

fn assert_verdict_against_a_brute_force(ending: &str, verdict: &str) {
    let Some(desk) = programs(READS, &[("brute.py", BRUTE_FORCE), ("main.py", ending)]) else {
        return;
    };
    let line = format!("check main.py --against brute.py {ARRAY} --cases 40 --time-limit 1 --json");
    let report = desk.multong(&line).json();
    assert!(
        report["verdict"] == verdict && report["skipped"].as_u64() > Some(0),
        "{ending}: {}",
        report["notes"]
    );
    assert_eq!(report["counterexample"]["expected"], Value::Null);
}

#[test]
#[ignore = "waits for many time limits"]
fn a_brute_force_is_kept_to_its_sizes_and_larger_inputs_try_crashes() {
    assert_verdict_against_a_brute_force("assert n <= 100000\nprint(sum(a))", "runtime-error");
}

#[test]
#[ignore = "waits for many time limits"]
fn beyond_a_brute_force_a_right_program_passes_and_an_endless_one_is_late() {
    assert_verdict_against_a_brute_force("print(sum(a))", "passed");
    assert_verdict_against_a_brute_force("while n > 100000: pass\nprint(sum(a))", "time-limit");
}

#[test]
fn a_program_is_not_late_where_a_quick_reference_is_late_too() {
    let ending = "while n > 100000: pass\nprint(sum(a))";
    let Some(desk) = programs(READS, &[("right.py", ending), ("main.py", ending)]) else { return };
    let report = desk
        .multong(&format!("check main.py --against right.py {ARRAY} --cases 40 --time-limit 0.5"))
        .answer();
    assert!(in_one_line(report).contains("the reference was slow too"));
}

#[test]
fn a_reference_that_a_warm_start_breaks_accuses_nobody() {
    let right = "print(sum(a) if sys._getframe().f_back is None else 'warm')";
    let Some(desk) = programs(READS, &[("right.py", right), ("main.py", "print(sum(a))")]) else {
        return;
    };
    assert_eq!(
        desk.multong(&format!("check main.py --against right.py {SMALL} --cases 12")).code,
        0
    );
}

#[test]
fn what_was_not_understood_is_shown_beside_a_counterexample() {
    let Some(desk) = programs(READS, &[("right.py", "print(1)"), ("main.py", "print(2)")]) else {
        return;
    };
    let settings =
        "format = 1\ninput = 'N; A[N]; 1 <= N, A <= 5'\nunread = ['The answer is unique.']
[comparison]\nany_answer = true\n[programs]\nreference = 'right.py'";
    std::fs::write(desk.path("problem.toml"), settings).unwrap();
    let report = desk.multong("check . main.py --json").json();
    assert_eq!((input(&report), &report["unread"]), ("1\n1\n", &json!(["The answer is unique."])));
    let report = in_one_line(desk.multong("check main.py").stdout);
    assert!(report.contains("The answer is unique.") && report.contains("--checker"), "{report}");
}
