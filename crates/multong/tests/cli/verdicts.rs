//! A verdict says no more than the evidence does.

use crate::any_problem::{READS, in_one_line, input, programs};
use crate::support::*;
use serde_json::{Value, json};

const PROMISE: &str = "It is guaranteed that some lamp outshines all the others together.";
const CHECK: &str = "check main.py --against right.py --statement p.md --cases 200";

fn page(more: &str, output: &str, sample: [&str; 2]) -> String {
    let [input, answer] = sample;
    format!(
        "# Lamps\n\nTime limit: 5 seconds\n\n## Input\n\nThe first line holds N (1 ≤ N ≤ 9). \
         The second line holds N integers A_i (1 ≤ A_i ≤ 50). {more}\n\n## Output\n\n{output}\n\n\
         ## Sample Input 1\n\n```\n{input}\n```\n\n## Sample Output 1\n\n```\n{answer}\n```\n"
    )
}

/// The two programs agree wherever the promise holds.
fn promised(main: &str) -> Option<Desk> {
    let desk = programs(READS, &[("right.py", "print(max(a))"), ("main.py", main)])?;
    std::fs::write(desk.path("p.md"), page(PROMISE, "Print its brightness.", ["3\n4 20 7", "20"]))
        .unwrap();
    Some(desk)
}

const RELIES_ON_IT: &str = "print([x for x in a if 2 * x > sum(a)][0])";

#[test]
fn a_failure_that_may_break_an_unread_sentence_asks_about_it_and_blames_no_line() {
    let Some(desk) = promised(RELIES_ON_IT) else { return };
    let outcome = desk.multong(&format!("{CHECK} --json"));
    let report = outcome.json();
    let told = ["verdict", "suspected", "doubts", "causes"].map(|key| report[key].clone());
    let expected = [json!("inconclusive"), json!("runtime-error"), json!([PROMISE]), json!([])];
    assert_eq!((outcome.code, told, input(&report)), (4, expected, "2\n1 1\n"));

    let printed = desk.multong(&format!("{CHECK} --html r.html")).stdout;
    for words in ["? Inconclusive", PROMISE, "--also", "--validator", "--trust-draft"] {
        assert!(in_one_line(printed.clone()).contains(words), "{words}: {printed}");
    }
    assert!(!printed.contains("main.py:") && desk.read("r.html").contains("verdict open"));
    let replay = printed.lines().find(|line| line.contains("multong check")).unwrap();
    assert_eq!(desk.shell(replay).code, 4);
}

#[test]
fn each_way_to_settle_it_works() {
    let Some(desk) = promised(RELIES_ON_IT) else { return };
    std::fs::write(desk.path("valid.py"), format!("{READS}assert 2 * max(a) > sum(a)")).unwrap();
    std::fs::write(desk.path("lax.py"), "").unwrap();
    for (flags, code) in [
        ("--also '2 * max(A) > sum(A)'", 0),
        ("--validator valid.py", 0),
        ("--validator lax.py", 1),
        ("--trust-draft", 1),
    ] {
        let outcome = desk.multong(&format!("{} {flags} --json", CHECK.replace("200", "30")));
        assert_eq!((outcome.code, &outcome.json()["suspected"]), (code, &Value::Null), "{flags}");
    }
}

#[test]
fn a_saved_folder_gives_the_verdict_that_its_statement_did() {
    let Some(desk) = promised(RELIES_ON_IT) else { return };
    for (new, code) in [("doubted", 4), ("trusted --trust-draft", 1)] {
        desk.multong(&format!("new {new} --against right.py --statement p.md")).answer();
        let folder = new.split(' ').next().unwrap();
        assert_eq!(desk.multong(&format!("check {folder} main.py --cases 30")).code, code);
    }
}

#[test]
fn a_failing_sample_is_not_given_up_for_a_doubtful_input() {
    let Some(desk) = promised("print(a[0])") else { return };
    let outcome = desk.multong(&format!("{CHECK} --json"));
    let report = outcome.json();
    assert_eq!((outcome.code, input(&report), &report["doubts"]), (1, "3\n4 20 7\n", &json!([])));
}

#[test]
fn several_answers_give_no_grounds_for_a_difference() {
    let any =
        "Print the position of a brightest lamp. If there are several answers, print any of them.";
    let (first, last) = ("print(a.index(max(a)) + 1)", "print(n - a[::-1].index(max(a)))");
    for (output, sample, main, code) in [
        (any, ["3\n4 20 7", "2"], last, 4),
        (any, ["3\n4 20 7", "2"], &format!("if n > 1: {last}"), 1),
        (any, ["3\n4 20 7", "2"], &format!("assert n != 5\n{last}"), 1),
        // Only the reference's other answer tells.
        ("Print the position of a brightest lamp.", ["3\n4 20 20", "3"], last, 4),
    ] {
        let Some(desk) = programs(READS, &[("right.py", first), ("main.py", main)]) else { return };
        std::fs::write(desk.path("p.md"), page("", output, sample)).unwrap();
        let outcome = desk.multong(CHECK);
        assert!(
            outcome.code == code && (code == 1 || outcome.stdout.contains("--checker")),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_pass_lists_its_guesses_and_also_replaces_them() {
    let endings = [("right.py", "print(n)"), ("main.py", "print(min(n, 3 * 3 * 3))")];
    let Some(desk) = programs(READS, &endings) else { return };
    let unbounded = page("", "Print N.", ["3\n4 20 7", "3"]).replace(" (1 ≤ N ≤ 9)", "");
    std::fs::write(desk.path("p.md"), unbounded).unwrap();
    let report = desk.multong(&format!("{CHECK} --json")).json();
    let told = ["verdict", "doubts", "compared"].map(|key| report[key].clone());
    assert_eq!(told, [json!("passed"), json!(["guessed: 1 <= N <= 8"]), json!(199)]);
    assert!(desk.multong(CHECK).answer().contains("1 <= N <= 8"));
    let outcome = desk.multong(&format!("{CHECK} --also '1 <= N' --also 'N <= 100' --json"));
    assert_eq!((outcome.code, input(&outcome.json()).lines().next()), (1, Some("28")));
}

#[test]
fn nothing_compared_is_no_pass() {
    let endings = [
        ("silent.py", "def solve(): return n"),
        ("echo.py", "print(n)"),
        ("valid.py", "assert n == 7"),
    ];
    let Some(desk) = programs("n = int(input())\n", &endings) else { return };
    std::fs::write(desk.path("same.py"), "print(5)").unwrap();
    let check = |rest: &str| desk.multong(&format!("check --input 'n; 1 <= n <= 10^9' {rest}"));
    assert!(
        check("silent.py --against silent.py --cases 9").refusal(2).contains("printed nothing")
    );
    assert_eq!(check("echo.py --against silent.py --cases 9").code, 4);
    assert!(
        check("echo.py --against echo.py --generator same.py")
            .refusal(2)
            .contains("ignores its seed")
    );

    std::fs::write(desk.path("1.in"), "7").unwrap();
    std::fs::write(desk.path("1.out"), "7").unwrap();
    std::fs::write(desk.path("once.py"), "if input() == '7': print(7)").unwrap();
    let once = check("once.py --against once.py --cases 9 --json").json();
    assert_eq!(once["gaps"], json!(["empty-outputs"]));
    for sample in ["1.in", "1.out"] {
        std::fs::remove_file(desk.path(sample)).unwrap();
    }

    let starved = check("echo.py --against echo.py --validator valid.py --cases 4 --json").json();
    let told = ["cases", "compared", "gaps"].map(|key| starved[key].clone());
    assert_eq!(told, [json!(1), json!(1), json!(["few-valid-inputs"])]);
    let alone = check("echo.py --cases 9 --html r.html").answer();
    assert!(alone.contains("~ Passed 9 cases") && desk.read("r.html").contains("verdict partial"));
}

#[test]
fn grade_counts_an_inconclusive_result_as_no_failure_and_marks_a_partial_pass() {
    let Some(desk) = promised(RELIES_ON_IT) else { return };
    let line = "grade main.py right.py --statement p.md --cases 40";
    let printed =
        desk.multong(&format!("{line} --against right.py --csv a.csv --html a.html")).answer();
    assert!(printed.contains("? 1 of 2 passed, 1 inconclusive"), "{printed}");
    let sheet = desk.read("a.csv");
    assert!(sheet.contains("main,Inconclusive,,") && sheet.contains(PROMISE), "{sheet}");
    assert!(!desk.read("a.html").contains("verdict bad\""));
    desk.multong(&format!("{line} --csv b.csv")).answer();
    assert!(desk.read("b.csv").contains("right,\"Passed, partly compared\",,"));
}

#[test]
fn grade_blames_nobody_by_a_reference_that_varies() {
    let endings = [("varies.py", "print(time.time_ns())"), ("main.py", "print(n)")];
    let Some(desk) = programs(READS, &endings) else { return };
    let line =
        "grade main.py --against varies.py --input 'N; A[N]; 1 <= N, A <= 9' --cases 5 --json";
    let outcome = desk.multong(line);
    assert_eq!((outcome.code, &outcome.json()["results"][0]["verdict"]), (2, &json!("not-graded")));
}

#[test]
fn a_reference_that_overflows_to_zero_accuses_nobody() {
    let statement = "## Input\n\nThe only line holds N (1 ≤ N ≤ 40). \
        It is guaranteed that the answer fits in a 64-bit integer.\n\n\
        ## Sample Input 1\n\n```\n1\n```\n\n## Sample Output 1\n\n```\n4\n```\n";
    let reference = "#include <cstdio>\nint main() { unsigned long long n, p = 1; \
        scanf(\"%llu\", &n); while (n--) p *= 4; printf(\"%llu\\n\", p); }\n";
    if !installed("g++") {
        return;
    }
    let exact = "print(4 ** int(input()))\n";
    let desk = Desk::with(&[("jug.md", statement), ("right.cpp", reference), ("mine.py", exact)]);
    let outcome = desk.multong("check mine.py --statement jug.md --against right.cpp --cases 60");
    assert_eq!(outcome.code, 4, "{outcome:?}");
}
