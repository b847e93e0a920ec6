//! Problems that are told in prose: grids, graphs and operations.

use crate::any_problem::{READS, in_one_line, input, programs};
use crate::support::*;
use serde_json::json;

const CHECK: &str = "check main.py --against right.py --statement p.md --cases 60";

fn told(
    reads: &str,
    [right, main]: [&str; 2],
    prose: &str,
    [input, answer]: [&str; 2],
) -> Option<Desk> {
    let desk = programs(reads, &[("right.py", right), ("main.py", main)])?;
    let page = format!(
        "# Lamps\n\nTime limit: 5 seconds\n\n## Input\n\n{prose}\n\n## Output\n\nOne number.\n\n\
         ## Sample Input 1\n\n```\n{input}\n```\n\n## Sample Output 1\n\n```\n{answer}\n```\n"
    );
    std::fs::write(desk.path("p.md"), page).unwrap();
    Some(desk)
}

#[test]
fn a_walk_in_a_walled_pond_is_judged_on_valid_ponds_alone() {
    let reads = "n, m = map(int, input().split())\nr, c = map(int, input().split())\n\
        g = [input().split() for _ in range(n)]\n";
    let prose = "첫째 줄에 N과 M(3 ≤ N, M ≤ 6)이 주어진다. 둘째 줄에 배가 있는 칸의 좌표 r, c가 주어진다. \
        다음 N개의 줄에 M개의 정수가 주어진다. 0은 물, 1은 둑이다. \
        연못의 가장자리는 모두 둑이다. 배가 있는 칸은 항상 물이다.";
    let sample = ["3 4\n1 1\n1 1 1 1\n1 0 0 1\n1 1 1 1", "3"];
    let walks = "assert g[r][c] == '0'\nwhile g[r][c] == '0': c += 1\nprint(c)";
    let right = "print((g[r] + ['1']).index('1', c))";
    for (main, code) in [(walks, 0), ("print(m - 1)", 1)] {
        let Some(desk) = told(reads, [right, main], prose, sample) else { return };
        let page = desk.read("p.md").replace("## Input", "왼쪽 위 칸은 (0, 0)이다.\n\n## Input");
        std::fs::write(desk.path("p.md"), page).unwrap();
        let outcome = desk.multong(CHECK);
        assert_eq!(outcome.code, code, "{outcome:?}");
    }
}

/// The sample's values differ, and nothing says that they must.
fn unbounded(right: &str, main: &str) -> Option<Desk> {
    let prose = "The first line holds N (1 ≤ N ≤ 9). The second line holds N integers A_i.";
    told(READS, [right, main], prose, ["4\n4 9 7 1", "21"])
}

#[test]
fn a_failure_beyond_a_guess_is_asked_about_and_either_answer_settles_it() {
    let Some(desk) = unbounded("print(sum(a))", "print(sum(set(a)))") else { return };
    let outcome = desk.multong(&format!("{CHECK} --json"));
    assert_eq!((outcome.code, input(&outcome.json())), (4, "2\n1 1\n"));
    let printed = in_one_line(desk.multong(CHECK).stdout);
    for (flag, code) in [("--also 'distinct(A)'", 0), ("--also 'not always distinct(A)'", 1)] {
        assert!(cfg!(windows) || printed.contains(flag), "{printed}");
        assert_eq!(desk.multong(&format!("{CHECK} {flag}")).code, code, "{flag}");
    }
}

#[test]
fn neither_a_lazy_sample_nor_guesses_that_overlap_hide_a_bug_with_repeats() {
    let list = "The first line holds N (1 ≤ N ≤ 9). The second line holds N integers A_i.";
    let points = "The first line holds N (1 ≤ N ≤ 9). Each of the next N lines holds x and y.";
    let pairs = "n = int(input())\na = [input() for _ in range(n)]\n";
    for (reads, prose, sample) in [
        (READS, list, "5\n1 2 3 4 5"),
        (READS, list, "5\n3 1 5 4 2"),
        (pairs, points, "5\n1 2\n4 2\n3 1\n2 3\n6 1"),
    ] {
        let Some(desk) = told(reads, ["print(n)", "print(len(set(a)))"], prose, [sample, "5"])
        else {
            return;
        };
        let outcome = desk.multong(&CHECK.replace("60", "400"));
        assert_eq!(outcome.code, 4, "{outcome:?}");
    }
}

#[test]
fn a_guess_that_leaves_no_large_input_does_not_hide_a_bug_there() {
    let prose = "첫째 줄에 N(1 ≤ N ≤ 5000)이 주어진다. 다음 N개의 줄에 이름이 주어진다.";
    let reads = "n = int(input())\na = [input() for _ in range(n)]\n";
    for (main, code) in [("print(n)", 0), ("print(n if n < 1000 else 0)", 4)] {
        let Some(desk) = told(reads, ["print(n)", main], prose, ["4\nabb\nbab\ncc\nbcaa", "4"])
        else {
            return;
        };
        let outcome = desk.multong(&CHECK.replace("60", "200"));
        assert_eq!(outcome.code, code, "{outcome:?}");
    }
}

#[test]
fn a_failure_at_a_size_that_the_samples_only_seem_to_rule_out_is_asked_about() {
    let prose = "The first line holds N. The second line holds N integers A_i (1 ≤ A_i ≤ 9).";
    let programs = ["print(sum(a))", "print(sum(a) if n > 1 else 0)"];
    let Some(desk) = told(READS, programs, prose, ["4\n4 9 4 1", "18"]) else { return };
    let outcome = desk.multong(&format!("{CHECK} --json"));
    assert_eq!((outcome.code, input(&outcome.json())), (4, "1\n1\n"));
}

#[test]
fn a_guess_is_dropped_where_the_programs_agree_beyond_it_and_kept_where_the_reference_crashes() {
    let picky = "assert len(set(a)) == n\nprint(sum(a))";
    for (right, main, doubts) in [
        ("print(sum(a))", "print(sum(a))", json!(["guessed: 1 <= A <= 9"])),
        (picky, "print(sum(set(a)))", json!(["guessed: 1 <= A <= 9", "guessed: distinct(A)"])),
    ] {
        let Some(desk) = unbounded(right, main) else { return };
        let report = desk.multong(&format!("{CHECK} --json")).json();
        assert_eq!((&report["verdict"], &report["doubts"]), (&json!("passed"), &doubts));
    }
}

#[test]
fn a_doubtful_input_on_which_the_reference_leaves_its_array_is_set_aside() {
    let prose =
        "The only line holds N and K (1 ≤ N, K ≤ 9). Lamp K is always one of those that hang.";
    let main = "assert k <= n\nprint(0)";
    let Some(desk) = told("n, k = map(int, input().split())\n", ["", main], prose, ["3 2", "0"])
    else {
        return;
    };
    if !installed("g++") {
        return;
    }
    let reference = "#include <iostream>\n#include <vector>\nint main() { int n, k; std::cin >> n >> k;\n\
        std::vector<char> lit(n); volatile char seen = lit[k - 1]; std::cout << (seen & 0) << '\\n'; }\n";
    std::fs::write(desk.path("right.cpp"), reference).unwrap();
    let outcome = desk.multong(&CHECK.replace("right.py", "right.cpp"));
    assert!(
        outcome.code == 0 && in_one_line(outcome.stdout.clone()).contains("misbehaved"),
        "{outcome:?}"
    );
}

#[test]
fn a_doubtful_input_to_which_the_reference_has_no_answer_is_set_aside() {
    let prose = "The first line holds N (1 ≤ N ≤ 9). The second line holds N integers A_i (1 ≤ A_i ≤ 9). \
        It is guaranteed that some lamp is brighter than five.";
    let right = "print(min([x for x in a if x > 5] + [10**9]))";
    for (main, code) in [("print(min(x for x in a if x > 5))", 0), ("print(max(a))", 4)] {
        let Some(desk) = told(READS, [right, main], prose, ["2\n4 7", "7"]) else { return };
        let outcome = desk.multong(CHECK);
        assert_eq!(outcome.code, code, "{outcome:?}");
    }
}

#[test]
fn a_doubtful_failure_is_not_shrunk_to_an_input_without_an_answer() {
    let prose = "The first line holds N (1 ≤ N ≤ 9). The second line holds N integers A_i (1 ≤ A_i ≤ 9). \
        It is guaranteed that some lamp is brighter than five.";
    let sources = ["print(min([x for x in a if x > 5] + [10**9]))", "print(7)"];
    let Some(desk) = told(READS, sources, prose, ["2\n4 7", "7"]) else { return };
    let report = desk.multong(&format!("{CHECK} --json")).json();
    assert_eq!(report["counterexample"]["input"], "1\n6\n", "{report}");
}

#[test]
fn another_way_to_the_best_value_may_be_right_but_a_worse_value_is_not() {
    let prose =
        "The first line holds N (1 ≤ N ≤ 9). The second line holds N integers A_i (1 ≤ A_i ≤ 9).";
    let asked = "On the first line, print the maximum total of one lamp, and on the second its place. \
        If there are several answers, print any.";
    let right = "print(max(a))\nprint(a.index(max(a)) + 1)";
    for (main, code) in
        [("print(max(a))\nprint(n - a[::-1].index(max(a)))", 4), ("print(a[-1])\nprint(n)", 1)]
    {
        let Some(desk) = told(READS, [right, main], prose, ["2\n4 7", "7\n2"]) else { return };
        std::fs::write(desk.path("p.md"), desk.read("p.md").replace("One number.", asked)).unwrap();
        let outcome = desk.multong(CHECK);
        assert_eq!(outcome.code, code, "{outcome:?}");
    }
}

#[test]
fn a_line_of_one_space_is_tried_where_it_is_allowed_and_pointed_out() {
    let prose = "첫째 줄에 소문자와 공백으로 이루어진 쪽지가 주어진다. 길이는 20 이하이다. 쪽지는 공백으로 시작하거나 끝날 수 있다.";
    let sources = ["print(len(s.split()))", "print(len(s.strip().split(' ')))"];
    let Some(desk) = told("s = input()\n", sources, prose, ["fill it", "2"]) else { return };
    let outcome = desk.multong(CHECK);
    assert!(outcome.code == 1 && outcome.stdout.contains("ends with a space"), "{outcome:?}");
}

#[test]
fn an_inconclusive_report_suggests_the_condition() {
    let prose = "The first line holds N (1 ≤ N ≤ 9). The second line holds N integers A_i (0 ≤ A_i ≤ 9). \
        Lamps of zero brightness were taken down.";
    let Some(desk) =
        told(READS, ["print(n)", "print(sum(x // x for x in a))"], prose, ["2\n4 4", "2"])
    else {
        return;
    };
    let outcome = desk.multong(CHECK);
    assert!(outcome.code == 4 && outcome.stdout.contains("A >= 1"), "{outcome:?}");
}

/// The sample fits three values to a line as well as one and then M.
#[test]
fn the_reference_chooses_among_the_layouts_that_fit_the_sample() {
    let prose = "첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다. \
        다음 N개의 줄에 물통의 크기와 각 샘이 주는 물이 주어진다. 모든 수는 9 이하의 자연수이다.";
    let reads = "import sys\nn, m, *rest = map(int, sys.stdin.read().split())\n";
    let right = "print(sum(rest[at] for at in range(n * (m + 1))))";
    let Some(desk) = told(reads, [right, "print(sum(rest))"], prose, ["1 2\n3 4 5", "12"]) else {
        return;
    };
    let report = desk.multong(&format!("{CHECK} --also 'distinct(a)' --json")).json();
    assert_eq!((&report["verdict"], &report["compared"]), (&json!("passed"), &json!(59)));
    assert_eq!(report["doubts"][0], "guessed: N M; repeat N: a A[M]");
}

#[test]
fn a_doubtful_input_on_which_the_reference_varies_is_set_aside() {
    let right = "import random\nprint(sum(a) if len(set(a)) == n else random.random())";
    let Some(desk) = unbounded(right, "print(sum(a))") else { return };
    let outcome = desk.multong(CHECK);
    assert_eq!(outcome.code, 0, "{outcome:?}");
}

#[test]
fn a_pass_warns_of_many_tests_only_where_their_number_is_open() {
    let reads = "t = int(input())\na = [int(input()) for _ in range(t)]\n";
    let slow = "while t > 100: pass\nprint(*a)";
    for (bound, main, warns) in
        [("", slow, true), ("(1 ≤ T ≤ 9)", slow, false), ("", "print(*a)", false)]
    {
        let prose = format!(
            "첫째 줄에 테스트 케이스의 개수 T{bound}가 주어진다. 각 테스트 케이스는 한 줄에 n(1 ≤ n ≤ 99)이 주어진다."
        );
        let Some(desk) = told(reads, ["print(*a)", main], &prose, ["2\n4\n7", "4 7"]) else {
            return;
        };
        let outcome = desk.multong(&CHECK.replace("--cases 60", "--seconds 0.2 --time-limit 3"));
        let is_warned = in_one_line(outcome.stdout).contains("With T = 10,000 the program");
        assert_eq!((outcome.code, is_warned), (0, warns), "{bound} {main}");
    }
}
