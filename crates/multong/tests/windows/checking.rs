//! Fixes, functions, collections and assignments, with Windows' own toolchains.

use crate::support::Desk;
use serde_json::{Value, json};

const EFFORT: &str = "--time-limit 60 --cases 16 --json";
const LARGER: &str = "a, b = map(int, input().split())\r\nprint(max(a, b))\r\n";

#[test]
fn a_fix_is_found_in_python_and_c_and_keeps_the_line_ends() {
    for (name, code) in [
        ("풀이.py", "a, b = map(int, input().split())\r\nprint(min(a, b))\r\n"),
        (
            "main.c",
            "#include <stdio.h>\r\nint main() { int a, b; scanf(\"%d %d\", &a, &b);\r\nprintf(\"%d\", a < b ? a : b); }\r\n",
        ),
    ] {
        let desk = Desk::with(&[("정답.py", LARGER), (name, code)]);
        let problem = "--against 정답.py --input 'A B; 1 <= A, B <= 3'";
        let outcome = desk.multong(&format!("check {name} {problem} --fix-seconds 600 {EFFORT}"));
        let fixed = outcome.json()["fix"]["source"].take();
        let edits = ["a > b ? a : b", "a >= b ? a : b", "a < b ? b : a", "b < a ? a : b"];
        let mended = edits.map(|it| code.replace("a < b ? a : b", it).replace("min(", "max("));
        assert!(mended.iter().any(|it| fixed == *it), "{outcome:?}");
    }
}

#[test]
fn a_function_is_called_in_python_node_and_java() {
    let statement = "문제 설명\r\n큰 쪽을 return 하도록 solution 함수를 완성하세요.\r\n제한사항\r\n\
        1 ≤ a ≤ 4\r\n1 ≤ b ≤ 4\r\n입출력 예\r\na\tb\tresult\r\n3\t2\t3\r\n";
    for (name, code) in [
        ("풀이.py", "def solution(a, b):\r\n    return a\r\n"),
        ("풀이.js", "function solution(a, b) { return a; }"),
        ("Solution.java", "class Solution { public int solution(int a, int b) { return a; } }"),
    ] {
        let right = "def solution(a, b):\r\n    return max(a, b)\r\n";
        let desk = Desk::with(&[("문제.txt", statement), ("정답.py", right), (name, code)]);
        let problem = "--statement 문제.txt --against 정답.py --no-fix";
        let outcome = desk.multong(&format!("check {name} {problem} {EFFORT}"));
        assert_eq!(outcome.json()["counterexample"]["input"], "1\n2\n", "{outcome:?}");
    }
}

#[test]
fn a_class_is_graded_on_a_collections_problem_and_a_built_in_one() {
    let desk = Desk::with(&[
        ("모음/testcase/boj/7001/metadata.yaml", "title: 큰 수\r\n"),
        ("모음/testcase/boj/7001/sample_1.in", "3 2\r\n"),
        ("모음/testcase/boj/7001/sample_1.out", "3\r\n"),
        ("모음/testcase/boj/7001/correct.py", LARGER),
        (
            "모음/testcase/boj/7001/generator.py",
            "import sys\r\nprint(1, 2 + int(sys.argv[1]) % 97)",
        ),
        ("반/20240001_김민준_1번.py", LARGER),
        ("반/20240002_이서연_1번.py", "print(input().split()[0])"),
        ("반/20240002_이서연_2번.py", "print(0)"),
    ]);
    let outcome = desk.multong(
        "grade 7001 2251 반 --collection 모음 --no-sandbox --no-fix --time-limit 60 --cases 4 --handouts 결과 --json",
    );
    let report = outcome.json();
    let verdicts = report["results"].as_array().unwrap().iter().map(|it| it["verdict"].clone());
    let expected = json!(["passed", "missing", "wrong-answer", "wrong-answer"]);
    assert_eq!(Value::from_iter(verdicts), expected, "{outcome:?}");
    assert_eq!(desk.names("결과"), ["김민준.html", "이서연.html"]);
}
