//! Problems that ask for a function, from their statements to their reports.

use crate::support::*;
use serde_json::{Value, json};

/// As BaekjoonHub saves one.
const ON_PROGRAMMERS: &str = "# [level 1] 큰 물통 - 2251 \n\n\
    [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/2251) \n\n### 문제 설명\n\n\
    <p>물통의 크기를 담은 배열 <code>jugs</code>와 정수 <code>k</code>가 주어집니다. 크기가 k 이상인 물통을 차례로 return 하도록 solution 함수를 완성하세요.</p>\n\n\
    <h5>제한사항</h5>\n<ul>\n<li>1 ≤ <code>jugs</code>의 길이 ≤ 50</li>\n<li>1 ≤ <code>jugs</code>의 원소 ≤ 100</li>\n\
    <li><code>k</code>는 1 이상 100 이하인 자연수입니다.</li>\n</ul>\n\n<h5>입출력 예</h5>\n\
    <table><thead><tr><th>jugs</th><th>k</th><th>result</th></tr></thead>\n\
    <tbody><tr><td>[3, 9, 5]</td><td>4</td><td>[9, 5]</td></tr></tbody></table>\n";
const BIG_JUGS: &str = "def solution(jugs, k):\n    return [it for it in jugs if it >= k]\n";
const STRICT: &str = "def solution(jugs, k):\n    print('k is', k)\n    return [it for it in jugs if it > k]\n\n\
    print(solution([1], 0))\n";

/// As copied from the page.
pub const ON_LEETCODE: &str = "9001. Wet Leaves\n\nGiven the root of a binary tree, return the values of its leaves. \
    You may return the answer in any order.\n\nExample 1:\n\nInput: root = [1,2,3]\nOutput: [2,3]\n\n\
    Constraints:\n\nThe number of nodes in the tree is in the range [1, 30].\n0 <= Node.val <= 9\n";
pub const LEAVES: &str = "class Solution:
    def leaves(self, root: Optional[TreeNode]) -> List[int]:
        if not root: return []
        return self.leaves(root.left) + self.leaves(root.right) or [root.val]
";

fn desk(main: &str) -> Option<Desk> {
    installed("python3").then(|| {
        Desk::with(&[
            ("2251. 큰 물통/README.md", ON_PROGRAMMERS),
            ("2251. 큰 물통/main.py", main),
            ("right.py", BIG_JUGS),
        ])
    })
}

const CHECK: &str = "check '2251. 큰 물통/main.py' --against right.py --cases 60";

fn report(main: &str) -> Option<Value> {
    Some(desk(main)?.multong(&format!("{CHECK} --json")).json())
}

#[test]
fn a_readme_beside_the_source_is_enough_and_the_report_names_the_arguments() {
    let Some(desk) = desk(STRICT) else { return };
    let found = desk.multong(&format!("{CHECK} --json")).json();
    assert_eq!(found["verdict"], "wrong-answer");
    let counterexample = &found["counterexample"];
    assert_eq!(counterexample["arguments"], json!({"jugs": "[1]", "k": "1"}));
    assert_eq!([&counterexample["actual"], &counterexample["stderr"]], ["[]\n", "k is 1\n"]);
    let shown = desk.multong(CHECK).stdout;
    assert!(
        shown.contains("  jugs = [1]\n  k = 1\n") && shown.contains("테스트 케이스 추가하기"),
        "{shown}"
    );
}

#[test]
fn an_old_table_is_read_in_the_functions_order_and_with_its_quotes() {
    let joined = "def solution(k, jugs):\n    answer = ''\n    for it in jugs:\n        answer += str(it) * (it >= k)\n    return answer\n";
    let Some(desk) = desk(joined) else { return };
    let old = ON_PROGRAMMERS.replace("[9, 5]", "95");
    std::fs::write(desk.path("right.py"), joined).unwrap();
    for (page, verdict) in
        [(old.clone(), json!("passed")), (old.replace("2251", "42251"), json!(null))]
    {
        std::fs::write(desk.path("2251. 큰 물통/README.md"), page).unwrap();
        let outcome = desk.multong(&format!("{CHECK} --json"));
        let report = serde_json::from_str::<Value>(&outcome.stdout).unwrap_or_default();
        assert_eq!(report["verdict"], verdict, "{outcome:?}");
    }
}

#[test]
fn a_function_that_spoils_its_arguments_spoils_no_other_call() {
    let spoils = "def solution(jugs, k):\n    kept = [it for it in jugs if it >= k]\n    jugs.clear()\n    return kept\n";
    let Some(report) = report(spoils) else { return };
    assert_eq!((&report["verdict"], &report["unread"]), (&json!("passed"), &json!([])));
}

#[test]
fn causes_are_at_the_learners_own_lines() {
    for (main, kind, line) in [
        ("def solution(jugs, k):\n\n    return [jugs[len(jugs)]]\n", "out-of-bounds", json!(3)),
        (
            "def solution(jugs, k):\n    print([it for it in jugs if it >= k])\n",
            "wrong-type",
            json!(null),
        ),
        (
            "def solution(jugs, k):\n    return [str(it) for it in jugs if it >= k]\n",
            "wrong-type",
            json!(null),
        ),
        ("def solution(jugs, k):\n    exit()\n", "never-returns", json!(null)),
    ] {
        let Some(report) = report(main) else { return };
        assert_eq!(
            (&report["causes"][0]["kind"], &report["causes"][0]["line"]),
            (&json!(kind), &line),
            "{report}"
        );
    }
}

#[test]
fn what_cannot_be_called_is_refused() {
    for (main, said) in [
        ("def solve(jugs, k):\n    return jugs\n", "it defines `solve(jugs, k)`"),
        ("def solution(jugs):\n    return jugs\n", "2 arguments"),
        ("def solution(jugs: Crate, k):\n    return jugs\n", "`Crate`"),
    ] {
        let Some(desk) = desk(main) else { return };
        let refusal = desk.multong(CHECK).refusal(2);
        assert!(refusal.contains(said), "{refusal}");
    }
}

#[test]
fn trees_are_searched_and_any_order_is_accepted() {
    let reversed = LEAVES
        .replace("root.left) + self.leaves(root.right", "root.right) + self.leaves(root.left");
    let lopsided = LEAVES.replace(
        "        return self",
        "        if not root.left: return [root.val]\n        return self",
    );
    if !installed("python3") {
        return;
    }
    let desk = Desk::with(&[
        ("p.txt", ON_LEETCODE),
        ("right.py", LEAVES),
        ("a.py", &reversed),
        ("b.py", &lopsided),
    ]);
    let check = |name| {
        desk.multong(&format!("check {name} --statement p.txt --against right.py --cases 100"))
    };
    assert!(check("a.py").answer().contains("any order"));
    let failed = check("b.py");
    assert_eq!(failed.code, 1, "{failed:?}");
    assert!(
        failed.stdout.contains("Testcase box\n  [") && failed.stdout.contains(",null,"),
        "{failed:?}"
    );
}

#[test]
fn a_folder_keeps_a_function_for_every_command() {
    let Some(desk) = desk(STRICT) else { return };
    desk.multong("new jugs --statement '2251. 큰 물통/README.md' --against right.py").answer();
    let saved = desk.read("jugs/problem.toml");
    assert!(
        saved.contains("format = 2") && saved.contains("function solution(jugs, k)"),
        "{saved}"
    );

    desk.multong("generate jugs --count 3 --out cases").answer();
    let names = desk.names("cases");
    let [input, output] = [0, 1].map(|index| desk.read(&format!("cases/{}", names[index])));
    let values: Vec<Value> = input.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let is_big = |jug: &&Value| jug.as_u64() >= values[1].as_u64();
    let big: Vec<_> = values[0].as_array().unwrap().iter().filter(is_big).collect();
    assert_eq!(output.trim(), json!(big).to_string());

    std::fs::write(desk.path("bad.in"), "[0]\n1\n").unwrap();
    let validate = |file: &str| desk.multong(&format!("validate jugs {file}")).code;
    assert_eq!([validate(&format!("cases/{}", names[0])), validate("bad.in")], [0, 1]);

    let graded =
        desk.multong("grade jugs right.py '2251. 큰 물통/main.py' --cases 40 --json").stdout;
    assert!(graded.contains("\"passed\"") && graded.contains("\"wrong-answer\""), "{graded}");
    assert!(desk.multong("export jugs --out package").refusal(2).contains("asks for a function"));
}

#[test]
fn swea_wants_its_case_numbers() {
    if !installed("python3") {
        return;
    }
    let main = "for _ in range(int(input())):\n    print(int(input()) * 2)\n";
    let desk =
        Desk::with(&[("main.py", main), ("s/1.in", "2\n3\n4\n"), ("s/1.out", "#1 6\n#2 8\n")]);
    let report = desk.multong("check main.py --samples s --judge swea --json").json();
    assert_eq!(report["causes"][0]["kind"], "case-numbers");
}

#[test]
fn a_static_field_starts_afresh_for_every_call() {
    let Some(desk) = desk("").filter(|_| installed("javac")) else { return };
    let source = "import java.util.*;\nclass Solution {\n    static List<Integer> kept = new ArrayList<>();\n    \
        public List<Integer> solution(int[] jugs, int k) {\n        \
        for (int it : jugs) if (it >= k) kept.add(it);\n        return kept;\n    }\n}\n";
    std::fs::write(desk.path("2251. 큰 물통/Solution.java"), source).unwrap();
    let report =
        desk.multong(&format!("{} --json", CHECK.replace("main.py", "Solution.java"))).json();
    assert_eq!((&report["verdict"], &report["forgiven"]), (&json!("passed"), &json!(0)));
}
