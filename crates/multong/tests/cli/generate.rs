//! `generate` and `validate`.

use crate::any_problem::{READS, programs};
use crate::support::*;
use serde_json::json;
use std::collections::HashSet;

const ARRAY: &str = "--input 'N; A[N]; 1 <= N <= 5000; 1 <= A <= 10^9'";

#[test]
fn a_seed_fixes_the_input_and_the_largest_reaches_the_limit() {
    let generate = |flags: &str| multong(&format!("generate {ARRAY} {flags}")).answer();
    assert_eq!(generate("--seed 5"), generate("--seed 5"));
    assert!(
        (1..=6).map(|seed| generate(&format!("--seed {seed}"))).collect::<HashSet<_>>().len() > 4
    );
    assert_eq!(generate("--largest").lines().next(), Some("5000"));
}

#[test]
fn a_description_needs_no_values() {
    assert_eq!(multong(r#"generate --input '"hi"'"#).answer(), "hi\n");
    assert_eq!(multong(r#"generate --largest --input 'repeat 2: "x"'"#).answer(), "x\nx\n");
}

#[test]
fn a_problem_with_no_input_has_the_empty_file() {
    assert_eq!(multong("generate --input 'no input'").answer(), "");
    assert_eq!(multong_with("validate --input 'no input' -", "1\n").code, 1);
    let Some(desk) = programs("", &[("right.py", "print(1)"), ("wrong.py", "print(2)")]) else {
        return;
    };
    for (program, code) in [("right.py", 0), ("wrong.py", 1)] {
        let outcome =
            desk.multong(&format!("check {program} --against right.py --input 'no input'"));
        assert_eq!(outcome.code, code, "{outcome:?}");
    }
}

#[test]
fn a_series_mixes_sizes_with_answers_and_validates() {
    let Some(desk) = programs(READS, &[("right.py", "print(sum(a))")]) else { return };
    desk.multong(&format!("generate {ARRAY} --against right.py --count 12 --out data")).answer();
    assert_eq!(desk.names("data").len(), 24);
    let mut lengths = Vec::new();
    for number in 1..=12 {
        let input = desk.read(&format!("data/{number}.in"));
        let values: Vec<u64> =
            input.split_whitespace().map(|value| value.parse().unwrap()).collect();
        assert_eq!(
            desk.read(&format!("data/{number}.out")),
            format!("{}\n", values[1..].iter().sum::<u64>())
        );
        lengths.push(values[0]);
    }
    assert!(lengths.contains(&1) && lengths.contains(&5000), "{lengths:?}");
    assert!(
        desk.shell(&format!("multong validate {ARRAY} data/*.in")).answer().contains("12 of 12")
    );
    assert!(desk.multong(&format!("generate {ARRAY} --out data")).refusal(2).contains("--force"));
}

#[test]
fn a_series_longer_than_the_problem_repeats_and_a_failed_one_writes_nothing() {
    let Some(desk) = programs("", &[("crash.py", "1 / 0")]) else { return };
    desk.multong("generate --input 'X; 1 <= X <= 3' --count 7 --out few").answer();
    let inputs: HashSet<String> =
        (1..=7).map(|number| desk.read(&format!("few/{number}.in"))).collect();
    assert_eq!(inputs.len(), 3);
    assert!(
        desk.multong(&format!("generate {ARRAY} --against crash.py --out none"))
            .refusal(2)
            .contains("crash.py")
    );
    assert_eq!(desk.names(""), ["crash.py", "few"]);
}

#[test]
fn a_generator_makes_what_is_too_rare_to_find() {
    let Some(desk) = programs("", &[("make.py", "print(123456789)")]) else { return };
    let line = "generate --input 'N; 1 <= N <= 10^9; N^3 % 1000000007 = 350575129'";
    assert!(desk.multong(line).refusal(2).contains("--generator"));
    assert_eq!(desk.multong(&format!("{line} --generator make.py")).answer(), "123456789\n");
}

#[test]
fn every_built_in_problem_generates_what_it_solves_and_validates() {
    for id in problem_ids() {
        let input = multong(&format!("generate {id} --seed 4")).answer();
        multong_with(&format!("solve {id} --strict"), input.as_str()).answer();
        multong_with(&format!("validate {id} -"), input).answer();
    }
}

#[test]
fn validate_wants_the_exact_form_and_points_at_the_first_fault() {
    let description = "--input 'N; A[N]; 1 <= N, A <= 9; distinct(A)'";
    for (input, line) in [
        ("2\n1 10\n", json!(2)),
        ("2\n1 1\n", json!(2)),
        ("2\r\n1 2\r\n", json!(1)),
        ("2\n1 2", json!(2)),
        ("2\n1 2 \n", json!(2)),
        ("02\n1 2\n", json!(1)),
        ("\u{feff}2\n1 2\n", json!(null)),
    ] {
        let outcome = multong_with(&format!("validate {description} - --json"), input);
        assert_eq!((outcome.code, &outcome.json()["results"][0]["line"]), (1, &line), "{input:?}");
    }
    assert!(
        multong_with(&format!("validate {description} -"), "2\n1 1\n")
            .stderr
            .contains("distinct(A)")
    );
}

#[test]
fn bad_usage_is_exit_2() {
    for line in [
        "generate",
        "generate --input 'N'",
        "generate --input 'N; 5 <= N <= 4'",
        "generate --input @missing.txt",
        "generate 2251 --count 3",
        "generate 2251 --tolerance nan",
        "validate 2251",
        "validate missing.in",
        "validate 2251 missing.in",
    ] {
        assert!(!multong(line).refusal(2).is_empty(), "{line}");
    }
}

#[test]
fn a_doubtful_input_to_which_the_reference_has_no_answer_is_left_out() {
    let statement = "## Input\n\nThe only line holds N (1 ≤ N ≤ 30). The jug can be filled by ladles.\n\n\
        ## Sample Input 1\n\n```\n6\n```\n\n## Sample Output 1\n\n```\n2\n```\n";
    let reference = "n = int(input())\nprint(n // 3 if n % 3 == 0 else 'inf')\n";
    if !installed("python3") {
        return;
    }
    let desk = Desk::with(&[("jug.md", statement), ("right.py", reference)]);
    for (flags, has_no_answer) in [("--out doubted", false), ("--trust-draft --out trusted", true)]
    {
        let line = format!("generate --statement jug.md --against right.py --count 8 {flags}");
        assert_eq!(desk.multong(&line).code, 0);
        let folder = flags.rsplit(' ').next().unwrap();
        let mut answers = (1..=8).map(|it| desk.read(&format!("{folder}/{it}.out")));
        assert_eq!(answers.any(|it| it == "inf\n"), has_no_answer, "{flags}");
    }
}

#[test]
fn a_doubtful_input_that_overflows_the_reference_is_left_out() {
    let statement = "## Input\n\nThe only line holds N (1 ≤ N ≤ 30). \
        It is guaranteed that the answer fits in a 32-bit integer.\n\n\
        ## Sample Input 1\n\n```\n3\n```\n\n## Sample Output 1\n\n```\n27\n```\n";
    let reference = "#include <cstdio>\nint main() { int n, p = 1; scanf(\"%d\", &n); \
        while (n--) p *= 3; printf(\"%d\\n\", p); }\n";
    if !cfg!(target_os = "linux") || !installed("g++") {
        return;
    }
    let desk = Desk::with(&[("jug.md", statement), ("right.cpp", reference)]);
    let outcome =
        desk.multong("generate --statement jug.md --against right.cpp --count 19 --out cases");
    assert_eq!(outcome.code, 0, "{outcome:?}");
    let exponent = |it| desk.read(&format!("cases/{it}.in")).trim().parse::<u32>().unwrap();
    let exponents: Vec<u32> = (1..=19).map(exponent).collect();
    assert!(
        exponents.iter().all(|&it| it <= 19) && exponents.iter().any(|&it| it > 15),
        "{exponents:?}"
    );
}

#[test]
fn a_reference_may_answer_a_sample_otherwise_only_where_several_answers_are_right() {
    let statement = |output: &str| {
        format!(
            "## Input\n\nThe only line holds N (2 ≤ N ≤ 30).\n\n## Output\n\n{output}\n\n\
            ## Sample Input 1\n\n```\n5\n```\n\n## Sample Output 1\n\n```\n2 3\n```\n"
        )
    };
    if !installed("python3") {
        return;
    }
    let any = statement("Split N in two. If there are several answers, print any of them.");
    let one = statement("Split N in two.");
    let desk = Desk::with(&[
        ("any.md", &any),
        ("one.md", &one),
        ("right.py", "print(1, int(input()) - 1)"),
    ]);
    let run = |line: &str| desk.multong(&format!("{line} --against right.py")).code;
    assert_eq!(run("generate --statement any.md --out cases"), 0);
    assert!(desk.read("cases/1.out").starts_with("1 "));
    assert_eq!(run("generate --statement one.md --out others"), 2);
    assert_eq!(run("export --statement any.md --format plain --out package"), 2);
}
