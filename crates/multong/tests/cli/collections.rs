//! Problems that others have prepared, in a collection.

use crate::any_problem::{in_one_line, input};
use crate::support::*;
use serde_json::{Value, json};

const METADATA: &str =
    "title: \"가장 큰 수\"\nexternalLink: \"https://www.acmicpc.net/problem/7001\"
timeLimitMs: 1500\nmemoryLimitMb: 300\n";
const READS: &str = "n = int(input())\na = list(map(int, input().split()))\n";
/// Wants an even sum, which no sketch knows.
const VALIDATOR: &str = "assert 1 <= n == len(a) <= 50 and 1 <= min(a) and max(a) <= 99
assert sum(a) % 2 == 0";
/// Its inputs are all long.
const GENERATOR: &str = "import random, sys\nrandom.seed(sys.argv[1])
a = [2 * random.randint(1, 49) for _ in range(random.randint(35, 50))]\nprint(len(a))\nprint(*a)";
const CHECK: &str = "--collection c --cases 12 --json";

/// A collection `c` of the problem 7001, which has `more` files too, and two that are only titles.
fn collection(more: &[(&str, &str)]) -> Option<Desk> {
    let desk = Desk::with(&[
        ("c/testcase/boj/7001/metadata.yaml", METADATA),
        ("c/testcase/boj/7001/sample_1.in", "3\n1 5 2\n"),
        ("c/testcase/boj/7001/sample_1.out", "5\n"),
        ("c/testcase/boj/7001/correct.py", &format!("{READS}print(max(a))")),
        ("c/testcase/boj/7001/validator.py", &format!("{READS}{VALIDATOR}")),
        ("c/testcase/boj/7001/generator_long.py", GENERATOR),
        ("c/testcase/boj/2251/metadata.yaml", "title: Not the built-in one"),
        ("c/testcase/koi/2019/1/metadata.yaml", "title: 가장 작은 수"),
        ("right.py", &format!("{READS}print(sorted(a)[-1])")),
    ]);
    for (name, text) in more {
        std::fs::write(desk.path(&format!("c/testcase/boj/7001/{name}")), text).unwrap();
    }
    installed("python3").then_some(desk)
}

fn with_program(desk: &Desk, path: &str, ending: &str) {
    std::fs::create_dir_all(desk.path(path).parent().unwrap()).unwrap();
    std::fs::write(desk.path(path), format!("{READS}{ending}\n")).unwrap();
}

/// With settings of its own.
fn at_home(desk: &Desk, line: &str) -> Outcome {
    finish(
        command(line).env("MULTONG_CONFIG_HOME", desk.path("home")).current_dir(desk.path("")),
        "",
    )
}

fn notes(report: &Value) -> String {
    report["notes"].to_string()
}

#[test]
fn a_collection_is_added_once_remembered_and_removed() {
    let Some(desk) = collection(&[]) else { return };
    let advice = at_home(&desk, "check 7001 right.py").refusal(2);
    assert!(advice.contains("testcase-ac") && advice.contains("collection add"), "{advice}");
    desk.shell("python3 -m zipfile -c c.zip c").answer();
    for path in ["c.zip", "./c.zip"] {
        assert_eq!(at_home(&desk, &format!("collection add {path} --json")).json()["problems"], 3);
    }
    let stored = desk.read("home/multong/collections.toml");
    assert!(stored.starts_with("format = 1\n") && stored.matches("c.zip").count() == 1, "{stored}");
    assert_eq!(at_home(&desk, "check 7001 right.py --cases 3").code, 0);
    assert!(at_home(&desk, "collection add home").refusal(2).contains("no collection"));

    std::fs::remove_file(desk.path("c.zip")).unwrap();
    assert!(at_home(&desk, "show 7001").refusal(2).contains("c.zip"));
    assert_eq!(
        at_home(&desk, "collection list --json").json()["collections"][0]["problems"],
        json!(null)
    );
    at_home(&desk, "collection remove c.zip").answer();
    assert_eq!(at_home(&desk, "collection list --json").json(), json!({"collections": []}));

    std::fs::write(desk.path("home/multong/collections.toml"), "format = 2").unwrap();
    assert!(at_home(&desk, "collection add c").refusal(2).contains("newer multong"));
    assert_eq!(desk.read("home/multong/collections.toml"), "format = 2");
}

#[test]
fn a_problem_is_found_by_any_name_and_a_built_in_one_comes_first() {
    let Some(desk) = collection(&[]) else { return };
    let show = |name: &str| desk.multong(&format!("show '{name}' --collection c --json")).json();
    for name in ["7001", "boj-7001", "acmicpc.net/problem/7001", "가장큰 수", "c/testcase/boj/7001"]
    {
        let told = ["title", "seconds", "megabytes"].map(|key| show(name)[key].clone());
        assert_eq!(told, [json!("가장 큰 수"), json!(1.5), json!(300)], "{name}");
    }
    assert_eq!([&show("2251")["id"], &show("koi/2019/1")["title"]], ["boj-2251", "가장 작은 수"]);
    for (query, ids) in
        [("가장 수", vec!["boj/7001", "koi/2019/1"]), ("7001", vec!["boj/7001"]), ("없다", vec![])]
    {
        let found = desk.multong(&format!("list {query} --collection c --json")).json();
        let found: Vec<_> =
            found["problems"].as_array().unwrap().iter().map(|it| it["id"].clone()).collect();
        assert_eq!(found, ids);
    }
    assert!(desk.multong("show 가장 --collection c").refusal(2).contains("boj/7001 (가장 큰 수)"));
    std::fs::write(desk.path("c/testcase/koi/2019/1/metadata.yaml"), "title: Renamed").unwrap();
    assert_eq!(show("renamed")["title"], "Renamed");
}

#[test]
fn a_path_picks_the_problem_unless_its_number_may_be_anothers() {
    let Some(desk) = collection(&[]) else { return };
    let check = |path: &str| {
        with_program(&desk, path, "print(max(a))");
        desk.multong(&format!("check '{path}' --collection c --cases 1 --json"))
    };
    for path in ["백준/Silver/7001. 가장 큰 수/가장 큰 수.py", "own/7001.py"] {
        assert!(notes(&check(path).json()).contains("boj/7001"), "{path}");
    }
    check("SWEA/D2/7001. 다른 문제/main.py").refusal(2);
    std::fs::write(desk.path("own/1.in"), "1\n3\n").unwrap();
    std::fs::write(desk.path("own/1.out"), "3\n").unwrap();
    assert!(!notes(&check("own/7001.py").json()).contains("boj/7001"));
}

#[test]
fn a_failure_is_shrunk_with_no_description_to_what_the_validator_accepts() {
    let Some(desk) = collection(&[]) else { return };
    with_program(&desk, "short.py", "print(max(a[:3]))");
    let report = desk.multong(&format!("check 7001 short.py {CHECK}")).json();
    assert_eq!((&report["verdict"], input(&report)), (&json!("wrong-answer"), "4\n1 1 1 3\n"));
    // No generated input is this short.
    with_program(&desk, "edge.py", "print(max(a[1], *a))");
    let report = desk.multong(&format!("check 7001 edge.py {CHECK}")).json();
    assert_eq!((&report["verdict"], input(&report)), (&json!("runtime-error"), "1\n2\n"));
    with_program(&desk, "trusting.py", "print(max(a) + sum(a) % 2)");
    assert_eq!(desk.multong(&format!("check 7001 trusting.py {CHECK}")).code, 0);
}

#[test]
fn fixed_cases_and_single_generators_are_all_run() {
    let more = [("testcase_1.txt", "2\n3 1\n"), ("singlegen_a.py", "print('2\\n1 3')")];
    let Some(desk) = collection(&more) else { return };
    for rare in ["3 1", "1 3"] {
        with_program(
            &desk,
            "rare.py",
            &format!("print(max(a) + (a == [{}]))", rare.replace(' ', ",")),
        );
        let report = desk.multong("check 7001 rare.py --collection c --cases 1 --json").json();
        assert_eq!(input(&report), format!("2\n{rare}\n"));
    }
}

#[test]
fn nobody_is_blamed_where_references_disagree() {
    let wrong = format!("{READS}print(max(a) + (n == 1))");
    let Some(desk) =
        collection(&[("correct.py", &wrong), ("correct_b.py", &format!("{READS}print(max(a))"))])
    else {
        return;
    };
    let report = desk.multong(&format!("check 7001 right.py {CHECK}")).json();
    assert!(report["verdict"] == "passed" && notes(&report).contains("disagree"), "{report}");
    let own = "--input 'N; A[N]; 1 <= N, A <= 2' --against c/testcase/boj/7001/correct.py";
    let check = |more: &str| desk.multong(&format!("check right.py {own} {more}")).code;
    assert_eq!(["", "--against c/testcase/boj/7001/correct_b.py"].map(check), [1, 0]);
}

#[test]
fn a_broken_program_is_named_and_the_rest_carry_on() {
    let more = [
        ("correct.py", "raise SystemExit(5)"),
        ("correct_b.py", &format!("{READS}print(max(a))")[..]),
        ("generator_bad.py", "print("),
    ];
    let Some(desk) = collection(&more) else { return };
    let report = desk.multong(&format!("check 7001 right.py {CHECK}")).json();
    let is_named = |name: &str| notes(&report).contains(&format!("Went on without {name}"));
    assert!(
        report["verdict"] == "passed"
            && ["correct.py", "generator_bad.py"].into_iter().all(is_named),
        "{report}"
    );

    std::fs::write(desk.path("c/testcase/boj/7001/metadata.yaml"), "timeLimitMs: soon").unwrap();
    assert!(
        desk.multong(&format!("check 7001 right.py {CHECK}")).refusal(2).contains("metadata.yaml")
    );
}

#[test]
fn a_special_judge_with_no_checker_accuses_nobody() {
    let Some(desk) = collection(&[("metadata.yaml", "isSpecialJudge: true")]) else { return };
    with_program(&desk, "other.py", "print(min(a))");
    assert_eq!(desk.multong("check 7001 other.py --collection c --cases 1").code, 4);
}

#[test]
fn a_checker_sees_no_trailing_blanks_here_or_in_an_export() {
    let in_python = "import sys\noutput, answer = (open(it).read() for it in sys.argv[2:])
sys.exit(output not in [answer, answer + '\\n!'])";
    let in_c = r#"#include <stdio.h>
#include <string.h>
int main(int count, char **files) {
    char texts[2][99] = {""};
    for (int i = 0; i < 2; i++) fread(texts[i], 1, 90, fopen(files[2 + i], "r"));
    return strcmp(texts[0], texts[1]) && strcmp(texts[0], strcat(texts[1], "\n!"));
}"#;
    for checker in [("checker.py", in_python), ("checker.c", in_c)] {
        let Some(desk) = collection(&[checker]).filter(|_| installed("gcc")) else { return };
        with_program(&desk, "blanks.py", "print(max(a), ' \\n! \\n')");
        with_program(&desk, "wrong.py", "print(max(a), '!')");
        desk.multong("new 7001 saved --collection c").answer();
        desk.multong("export saved --out p --cases 1").answer();
        for problem in ["7001 --collection c", "p"] {
            let check = |it| {
                desk.multong(&format!("check {problem} {it}.py --file saved/samples/1.in")).code
            };
            assert_eq!(["blanks", "wrong"].map(check), [0, 1], "{problem}: {}", checker.0);
        }
    }
}

#[test]
fn every_command_takes_a_collections_problem() {
    let Some(desk) = collection(&[("testcase_1.txt", "2\n3 1\n")]) else { return };
    let run = |line: &str| desk.multong(&format!("{line} --collection c"));
    std::fs::write(desk.path("made.in"), run("generate 7001").answer()).unwrap();
    std::fs::write(desk.path("odd.in"), "1\n1\n").unwrap();
    assert_eq!(["made", "odd"].map(|it| run(&format!("validate 7001 {it}.in")).code), [0, 1]);
    assert_eq!(run("solve 7001 --file c/testcase/boj/7001/testcase_1.txt").answer(), "3\n");
    assert!(run("solve 7001 --file odd.in").refusal(2).contains("validator.py refuses"));
    assert_eq!(
        run("grade 7001 right.py --cases 4 --json").json()["results"][0]["verdict"],
        "passed"
    );
    run("export 7001 --out plain --format plain --cases 3").answer();
    assert_eq!((desk.read("plain/2.in"), desk.names("plain").len()), ("2\n3 1\n".into(), 8));

    run("new 7001 saved").answer();
    std::fs::remove_dir_all(desk.path("c")).unwrap();
    let report = in_one_line(desk.multong("check saved right.py --cases 6").answer());
    assert!(report.contains("1 fixed case") && report.contains("from the generator"), "{report}");
}

#[test]
fn a_tight_memory_limit_is_not_used_up_by_the_runtime_and_a_time_limit_of_0_is_unknown() {
    let Some(desk) = collection(&[("metadata.yaml", "timeLimitMs: 0\nmemoryLimitMb: 4")]) else {
        return;
    };
    let program = |bytes: &str| {
        format!(
            "#include <iostream>\nvolatile char spare[{bytes}];\nint main() {{ int n, a, most = 0;
            for (auto &it : spare) it = 1;
            std::cin >> n; while (std::cin >> a) most = std::max(most, a); std::cout << most; }}"
        )
    };
    for (bytes, verdict) in [("1", "passed"), ("40 << 20", "memory-limit")] {
        std::fs::write(desk.path("a.cpp"), program(bytes)).unwrap();
        let report =
            installed("g++").then(|| desk.multong(&format!("check 7001 a.cpp {CHECK}")).json());
        report.inspect(|report| assert_eq!(report["verdict"], verdict, "{report}"));
    }
}

#[test]
fn what_the_generators_inputs_keep_by_chance_does_not_narrow_the_search() {
    let pair = "a, b = map(int, input().split())\n";
    let generator =
        "import random, sys\nrandom.seed(sys.argv[1])\nprint(*random.sample(range(1, 100), 2))";
    let Some(desk) = collection(&[
        ("sample_1.in", "3 5\n"),
        ("correct.py", &format!("{pair}print(max(a, b))")),
        ("validator.py", &format!("{pair}assert 1 <= a <= 99 and 1 <= b <= 99")),
        ("generator_long.py", generator),
    ]) else {
        return;
    };
    std::fs::write(desk.path("a.py"), format!("{pair}print(a * (a > b) + b * (b > a))")).unwrap();
    assert_eq!(input(&desk.multong(&format!("check 7001 a.py {CHECK}")).json()), "1 1\n");
}
