//! The small edit that makes a wrong program agree.

use crate::support::*;
use serde_json::{Value, json};

/// How many of the numbers are at least K.
const RIGHT: &str =
    "k = int(input().split()[1])\nprint(len([1 for it in input().split() if int(it) >= k]))\n";
const PROBLEM: &str =
    "--against right.py --input 'N K; A[N]; 1 <= N <= 30; 0 <= K, A <= 20' --cases 60";
/// Each search here ends by itself, however slow the machine is.
const AMPLE: &str = "--fix-seconds 600";
const WRONG: &str = "n, k = map(int, input().split())
count = 0
for a in map(int, input().split()):
    if a > k:  # 세기
        count += 1
print(count)
";

fn desk(file: &str, code: &str) -> Option<Desk> {
    let is_installed = installed("python3") && installed(toolchain(file.as_ref()));
    is_installed.then(|| Desk::with(&[("right.py", RIGHT), (file, code)]))
}

fn report(file: &str, code: &str, flags: &str) -> Option<Value> {
    let desk = desk(file, code)?;
    let outcome = desk.multong(&format!("check {file} --json {flags}"));
    assert_eq!((outcome.code, desk.read(file)), (1, code.into()), "{outcome:?}");
    Some(outcome.json())
}

#[track_caller]
fn assert_fixed(file: &str, code: &str, line: usize, (old, new): (&str, &str)) {
    let Some(report) = report(file, code, &format!("{PROBLEM} {AMPLE}")) else { return };
    let (fix, before) = (&report["fix"], code.lines().nth(line - 1).unwrap());
    assert_eq!(fix["source"], code.replace(old, new), "{report}");
    assert_eq!(
        json!([
            fix["line"],
            fix["before"],
            fix["after"],
            fix["cases"],
            report["causes"][0]["line"]
        ]),
        json!([line, before, before.replace(old, new), 300, line])
    );
}

#[test]
fn python_is_fixed_and_the_rest_stays_as_typed() {
    assert_fixed("a.py", WRONG, 4, ("a > k", "a >= k"));
}

#[test]
fn c_is_fixed() {
    let code = r#"#include <stdio.h>
int main(void) {
    int n, k, a, count = 0;
    scanf("%d %d", &n, &k);
    for (int i = 1; i < n; i++) { scanf("%d", &a); count += a >= k; }
    printf("%d\n", count);
}"#;
    assert_fixed("a.c", code, 5, ("i < n", "i <= n"));
}

#[test]
fn cpp_is_fixed_within_a_macros_loop() {
    let code = "#include <iostream>
#define rep(i, n) for (int i = 0; i < (n); i++)
int main() {
    int n, k, a, count = 0;
    std::cin >> n >> k;
    rep(i, n) { std::cin >> a; if (a > k) count++; }
    std::cout << count;
}";
    assert_fixed("a.cpp", code, 6, ("a > k", "a >= k"));
}

#[test]
fn java_is_fixed_past_the_edits_that_do_not_compile() {
    let code = "public class Main { public static void main(String[] words) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt(), count;
        count = 0;
        while (n-- > 0) if (in.nextInt() > k) count++;
        System.out.println(count); } }";
    assert_fixed("Main.java", code, 5, ("() > k", "() >= k"));
}

#[test]
fn javascript_is_fixed() {
    let code = "const [, k, ...all] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number)
console.log(all.filter((a) => a > k).length)";
    assert_fixed("a.js", code, 2, ("a > k", "a >= k"));
}

#[test]
fn two_mistakes_get_two_changes() {
    let right = "a, b = map(int, input().split())\nprint(int(a >= 5))\n\nprint(int(b >= 7))\n";
    let Some(desk) = desk("a.py", &right.replace(">=", ">")) else { return };
    std::fs::write(desk.path("right.py"), right).unwrap();
    let line =
        format!("check a.py --against right.py --input 'A B; 1 <= A, B <= 12' --json {AMPLE}");
    let report = desk.multong(&line).json();
    let fix = &report["fix"];
    assert_eq!(json!([fix["source"], fix["line"], fix["cases"]]), json!([right, 2, 144]));
    assert!(report["causes"][0]["message"].as_str().unwrap().ends_with(": 2, 4."), "{report}");
}

#[test]
fn added_lines_say_where_they_go() {
    let search =
        "n = int(input())\nfor d in range(2, n):\n  if n % d == 0:\n    print(d)\n    break\n";
    let Some(desk) = desk("a.py", search) else { return };
    std::fs::write(desk.path("right.py"), format!("{search}else:\n  print(-1)\n")).unwrap();
    let line = format!("check a.py --against right.py --input 'N; 2 <= N <= 60' {AMPLE}");
    let shown = desk.multong(&line).stdout;
    assert!(shown.contains("a.py:6: with this added after line 5,"), "{shown}");
    assert!(shown.contains("+ else:"), "{shown}");
}

/// For the pair of programs that print `wrong` and `right`, of a number `n`.
fn of_one_number(wrong: &str, right: &str, most: &str) -> Option<Value> {
    let program = |answer| format!("n = int(input())\nprint({answer})\n");
    let desk = desk("a.py", &program(wrong))?;
    std::fs::write(desk.path("right.py"), program(right)).unwrap();
    let line = format!(
        "check a.py --against right.py --input 'N; 1 <= N <= {most}' --cases 60 --json {AMPLE}"
    );
    Some(desk.multong(&line).json())
}

#[test]
fn an_edit_that_mends_only_the_small_inputs_is_no_fix() {
    let Some(report) = of_one_number("n + 1", "n if n < 5 * 10**8 else len(str(n))", "10^9") else {
        return;
    };
    assert_eq!(
        json!([report["fix"], report["causes"][0]["kind"], report["causes"][0]["line"]]),
        json!([null, "partial-fix", 2])
    );
}

#[test]
fn an_edit_that_spoils_a_little_leads_to_a_second_or_else_to_its_line() {
    let program = |it| format!("r, c = map(int, input().split())\nfar = {it}\nprint(far % 2)\n");
    for (wrong, right, kind) in [
        ("min(r, c) + (r > 3)", "max(r, c) + (r > 4)", "fix"),
        ("min(r - 8, c - 8)", "max(abs(r - 8), abs(c - 8))", "likely-line"),
    ] {
        let Some(desk) = desk("a.py", &program(wrong)) else { return };
        std::fs::write(desk.path("right.py"), program(right)).unwrap();
        let problem = "--against right.py --input 'R C; 1 <= R, C <= 15' --cases 225";
        let report = desk.multong(&format!("check a.py {problem} --json {AMPLE}")).json();
        let cause = &report["causes"][0];
        assert_eq!(json!([cause["kind"], cause["line"]]), json!([kind, 2]), "{report}");
    }
}

#[test]
fn no_edit_singles_out_the_failing_input() {
    let Some(report) = of_one_number("n * n if n > 0 else 7", "7 if n == 1 else n * n", "50")
    else {
        return;
    };
    assert_eq!(report["counterexample"]["input"], "1\n");
    // The program's own branch may take it; a new one for that input may not be made.
    assert_eq!(report["fix"]["after"], "print(n * n if n > 1 else 7)");
    let report = of_one_number("n * n", "7 if n == 1 else n * n", "50").unwrap();
    assert_eq!(
        json!([report["fix"], report["causes"], report["nearest_pass"]]),
        json!([null, [], "2\n"])
    );
}

#[test]
fn without_a_fix_it_says_what_the_failures_share() {
    let Some(report) = of_one_number("n", "n if n % 2 else n * n * n + 7", "60") else { return };
    let shared = "It failed only when `N` is even. That holds of all 30 failing inputs tried, and of none of the 30 inputs that passed.";
    assert_eq!(
        json!([report["fix"], report["in_common"], report["nearest_pass"]]),
        json!([null, shared, "1\n"])
    );
}

#[test]
fn the_terminal_shows_the_counterexample_and_then_the_edit() {
    let Some(desk) = desk("a.py", WRONG) else { return };
    let printed = desk.multong(&format!("check a.py {PROBLEM} {AMPLE} --html page.html")).stdout;
    let edit = "\n\na.py:4: with this change it agrees on 300 inputs.
  - if a > k:  # 세기
          ^
  + if a >= k:  # 세기
";
    assert!(printed.contains("Your output") && printed.ends_with(edit), "{printed}");
    assert!(desk.read("page.html").contains("it agrees on 300 inputs"));
}

#[test]
fn there_is_no_fix_when_none_is_wanted_or_the_verdict_is_open() {
    let statement = "## Input\n\nThe first line has two integers N and K (1 ≤ N ≤ 30, 0 ≤ K ≤ 20). The second line has N \
        integers A_i (0 ≤ A_i ≤ 20). It is guaranteed that the gardener is pleased.\n\n## Output\n\nPrint the count.\n\n\
        ## Sample Input 1\n\n```\n2 3\n1 5\n```\n\n## Sample Output 1\n\n```\n1\n```\n";
    let Some(desk) = desk("a.py", WRONG) else { return };
    std::fs::write(desk.path("statement.md"), statement).unwrap();
    for (flags, code) in [
        (format!("{PROBLEM} --no-fix"), 1),
        (format!("--against right.py --statement statement.md --cases 60 {AMPLE}"), 4),
    ] {
        let outcome = desk.shell(&format!("unset {NO_FIX}; multong check a.py --json {flags}"));
        let report = outcome.json();
        assert_eq!(
            json!([outcome.code, report["fix"], report["edits_tried"]]),
            json!([code, null, null])
        );
    }
}

#[test]
fn a_class_shares_the_time_for_fixes() {
    let Some(desk) = desk("class/a.py", WRONG) else { return };
    std::fs::write(desk.path("class/b.py"), WRONG).unwrap();
    // A class's reference starts cold for each input, so there are few.
    let problem = "--against right.py --input 'N K; A[N]; N = 1; 0 <= K, A <= 3'";
    let grade = |flags| desk.multong(&format!("grade class {problem} {flags}"));
    let results = grade(format!("{AMPLE} --json --csv grades.csv")).json()["results"].take();
    for result in [&results[0], &results[1]] {
        assert_eq!(json!([result["group"], result["fix"]["line"]]), json!(["A", 4]), "{results}");
    }
    assert!(desk.read("grades.csv").contains("Look at a comparison.,4,"));
    let hurried = grade("--fix-seconds 0.001 --no-cache".into()).answer();
    assert!(hurried.contains("ran out before 1 of 2 programs"), "{hurried}");
}
