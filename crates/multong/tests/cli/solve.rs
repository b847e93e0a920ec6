use crate::support::*;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;

#[test]
fn every_sample_holds_from_arguments_a_file_and_standard_input() {
    for id in problem_ids() {
        for sample in multong(&format!("show {id} --json")).json()["samples"].as_array().unwrap() {
            let [input, output] = ["input", "output"].map(|key| sample[key].as_str().unwrap());
            assert_eq!(multong_with(&format!("solve {id} --strict"), input).answer(), output);
            assert_eq!(
                Desk::with(&[("in", input)]).multong(&format!("solve {id} --file in")).answer(),
                output
            );
            assert_eq!(
                finish(command(&format!("solve {id}")).args(input.split_whitespace()), "").answer(),
                output
            );
        }
    }
}

#[test]
fn answers_go_far_past_the_judges_limits_unless_strict() {
    assert_eq!(
        multong("solve 2251 4e17 6e17 1e18").answer(),
        "400000000000000000 600000000000000000 800000000000000000 1000000000000000000\n"
    );
    assert_eq!(multong("solve 12886 1 1 864691128455135230").answer(), "1\n");
    assert_eq!(
        multong("solve abc363_d 1e9999999").answer(),
        format!("9{}9\n", "0".repeat(19_999_995))
    );
    assert_eq!(multong("solve 29535 1e7 2").answer(), format!("{0}CC{0}\n", "A".repeat(4_999_999)));
    assert_eq!(multong("solve 29535 100 1e9999999").answer(), "Impossible\n");
    assert!(multong("solve 2251 8 9 201 --strict").refusal(2).contains("judge's limit of 200"));
}

#[test]
fn a_long_list_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut child = command("solve 2251 1 999999999 1e18")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut start = [0; 37];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"999999999000000001 999999999000000002");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn bad_input_points_at_the_spot_in_either_language() {
    let english = multong_with("solve 2251", "8 9\n１o\n").refusal(2);
    assert!(english.contains("line 2, column 1") && english.contains("^^^"), "{english}");
    let korean = finish(command("solve 2251 8 9").env("LC_ALL", "ko_KR.UTF-8"), "").refusal(2);
    assert!(korean.contains("값이 모자랍니다"), "{korean}");
    assert!(!multong_with("solve 2251", "8 9 \x1b[2J").refusal(2).contains('\x1b'));
    for (input, words) in [
        ("2\nT &\nT", "odd"),
        ("3\nT & F & T\nT", "the target"),
        ("5\nT & F\nT", "token 4 of 5"),
        ("3\nT && F\nT", "token 3"),
        ("3\nT & FT", "token 3"),
    ] {
        assert!(multong_with("solve 31835", input).refusal(2).contains(words), "{input}");
    }
    assert!(multong("solve 2251 --file missing.txt").refusal(2).contains("missing.txt"));
}

#[test]
fn in_a_batch_the_answers_before_an_error_stand() {
    let outcome = multong_with("solve 12886 --batch", "10 15 35\n1 1 2\n1 x 2\n1 1 1\n");
    assert_eq!((outcome.code, outcome.stdout.as_str()), (2, "1\n0\n"));
    assert!(outcome.stderr.contains("line 3"));
}

#[test]
fn a_batch_answers_each_input_before_the_next_arrives() {
    let mut child = command("solve 2251 --batch --json")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (input, answer) in [("8 9 10\n", "1 2 8 9 10"), ("１, 1, 1\r\n", "0 1")] {
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(
            answers.next().unwrap().unwrap(),
            json!({"problem": "boj-2251", "answer": answer}).to_string()
        );
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn show_prints_the_solution_that_the_tests_run() {
    let path = solutions("boj-2251").into_iter().find(|path| path.ends_with("right.py")).unwrap();
    assert_eq!(multong("show 2251 --solution py").answer(), std::fs::read_to_string(path).unwrap());
}

#[test]
fn completions_offer_the_problems_and_every_help_has_an_example() {
    assert!(multong("completions bash").answer().contains("boj-2251"));
    let help = multong("--help").answer();
    let commands =
        help.lines().take_while(|line| *line != "Options:").filter(|line| line.starts_with("  "));
    let names: Vec<&str> = commands
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
        .collect();
    assert!(names.contains(&"solve"));
    for name in names {
        assert!(
            multong(&format!("{name} --help")).answer().contains(&format!("\n  multong {name}")),
            "{name}"
        );
    }
}

#[test]
fn help_follows_the_language() {
    for line in ["solve --help --lang ko", "--lang=ko solve -h", "--lang ko help solve"] {
        let help = multong(line).answer();
        assert!(help.contains("표준 입력") && help.contains("multong solve 2251 8 9 10"), "{help}");
    }
    assert!(multong("solve --help --lang en").answer().contains("standard input"));
}

#[test]
fn a_narrow_space_does_not_split_a_number_in_a_batch() {
    let answer = multong_with("solve abc363-d --batch", "12\u{202f}345\n").answer();
    assert_eq!(answer, multong("solve abc363-d 12345").answer());
}

#[test]
fn solutions_come_in_java_and_with_korean_comments() {
    let code = |source: &str| -> Vec<String> {
        source.lines().map(|line| line.split("// ").next().unwrap().into()).collect()
    };
    for id in ["2251", "12886", "31835", "abc363-d", "29535"] {
        let [english, korean] = ["en", "ko"]
            .map(|lang| multong(&format!("show {id} --solution java --lang {lang}")).answer());
        assert!(english.contains("class Main") && english.is_ascii() && !korean.is_ascii(), "{id}");
        assert_eq!(code(&english), code(&korean));
    }
    assert!(multong("show 14867 --solution java").refusal(2).contains("cpp and py"));
}
