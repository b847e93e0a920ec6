//! `--statement`, BaekjoonHub's README, and samples alone.

use crate::any_problem::{READS, in_one_line, input, programs};
use crate::support::*;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

const PAGE: &str = "\
<title>99998번: 등불</title>
<table><tr><th>시간 제한<th>메모리 제한<tr><td>3 초<td>512 MB</table>
<h2>문제</h2><p>가장 밝은 등불을 찾자.
<h2>입력</h2><p>첫째 줄에 등불의 수 N(1 ≤ N ≤ 10<sup>5</sup>)이 주어진다.
<p>둘째 줄에 밝기가 주어진다. 밝기는 절댓값이 100 이하인 정수이다.
<h2>출력</h2><p>가장 큰 밝기를 출력한다.
<h2>예제 입력 1</h2><pre>3\n4 -1 2\n</pre><h2>예제 출력 1</h2><pre>4\n</pre>";

const README: &str = "\
# [Bronze III] 등불 - 99998\n\n[문제 링크](https://www.acmicpc.net/problem/99998)\n
### 입력\n\n<p>첫째 줄에 N이 주어진다. 둘째 줄에 N개의 밝기 A<sub>i</sub>가 주어진다. (-9 ≤ A<sub>i</sub> ≤ 9)</p>\n
### 출력\n\n<p>가장 큰 밝기를 출력한다.</p>\n";

/// A right program, one that is wrong on negative numbers alone, and these files.
fn desk(files: &[(&str, &str)]) -> Option<Desk> {
    let desk =
        programs(READS, &[("right.py", "print(max(a))"), ("main.py", "print(max(a + [0]))")])?;
    std::fs::create_dir(desk.path("test")).unwrap();
    for (name, text) in files {
        std::fs::write(desk.path(name), text).unwrap();
    }
    Some(desk)
}

const SAMPLE: [(&str, &str); 2] = [("test/1.in", "3\n4 -1 2\n"), ("test/1.out", "4\n")];
const CHECK: &str = "check main.py --against right.py --cases 300";

#[test]
fn a_page_is_enough_for_a_smallest_counterexample() {
    // These samples are another problem's, and the page's own come first.
    let Some(desk) = desk(&[("p.html", PAGE), ("test/1.in", "x\n"), ("test/1.out", "y\n")]) else {
        return;
    };
    let report = desk.multong(&format!("{CHECK} --statement p.html --json")).json();
    assert_eq!((input(&report), &report["unread"]), ("1\n-1\n", &json!([])));
}

#[test]
fn new_saves_the_draft_in_any_encoding() {
    let desk = Desk::with(&[]);
    let utf16: Vec<u8> =
        format!("\u{feff}{PAGE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (cp949, decomposed) = (encoding_rs::EUC_KR.encode(PAGE).0, String::from_iter(PAGE.nfd()));
    for bytes in [PAGE.as_bytes(), &cp949, &utf16, decomposed.as_bytes()] {
        std::fs::write(desk.path("p.html"), bytes).unwrap();
        let made = desk.shell("multong new lamps --force --statement - --json < p.html").json();
        assert_eq!((&made["samples"], &made["unread"]), (&json!(1), &json!([])));
        let description = in_one_line(made["input"].as_str().unwrap().into());
        assert!(description.starts_with("N A[N] 1 <= N <= 10^5 # 첫째 줄에"), "{description}");
    }
    let read = |name: &str| std::fs::read_to_string(desk.path(name)).unwrap();
    for setting in ["\"등불\"", "acmicpc.net/problem/99998", "baekjoon", "512"] {
        assert!(read("lamps/problem.toml").contains(setting), "{setting}");
    }
    assert!(read("lamps/statement.md").contains("가장 밝은 등불을 찾자."));
    assert_eq!(desk.shell("printf '1\\n101\\n' | multong validate lamps -").code, 1);
}

#[test]
fn baekjoonhubs_readme_is_found_and_its_guesses_stand_beside_the_counterexample() {
    let Some(desk) = desk(&[("README.md", README), SAMPLE[0], SAMPLE[1]]) else { return };
    let report = desk.multong(&format!("{CHECK} --json")).json();
    assert_eq!(input(&report), "3\n-1 -1 -1\n");
    assert_eq!(report["unread"], json!(["guessed: 1 <= N <= 8", "guessed: 3 <= N"]));
    assert!(report["notes"].to_string().contains("Read the statement in README.md"), "{report}");
}

#[test]
fn samples_alone_give_a_layout_that_is_said_to_be_guessed() {
    let Some(desk) = desk(&SAMPLE) else { return };
    let report = desk.multong(&format!("{CHECK} --json")).json();
    assert_eq!(input(&report), "3\n-1 -1 -1\n");
    assert_eq!(report["unread"][0], "guessed: a; A[a]");
}

#[test]
fn the_page_of_a_built_in_problem_is_that_problem() {
    let desk = Desk::with(&[]);
    std::fs::write(desk.path("p.html"), PAGE.replace("99998", "2251")).unwrap();
    assert_eq!(
        desk.multong("generate --statement p.html").stdout,
        desk.multong("generate 2251").stdout
    );
    let other = desk.multong("generate 14867 --statement p.html");
    assert!(other.code == 2 && other.stderr.contains("not the page of boj-14867"), "{other:?}");
}

#[test]
fn what_cannot_be_drafted_says_why() {
    let desk = Desk::with(&[]);
    let misfit = format!(
        "{PAGE}<h2>예제 입력 2</h2><pre>x y\n\n\nz\n1 2 3</pre><h2>예제 출력 2</h2><pre>1</pre>"
    );
    for (page, code, words) in [
        (misfit, 2, "1 <= N <= 10^5"),
        (PAGE.replace("찾자.", "찾자. 인터랙티브 문제이다."), 2, "등불 is an interactive problem"),
        ("print(1)".into(), 2, "no section on the input"),
        ("<div>".repeat(300) + "</div>", 3, "256 elements"),
        (" ".repeat(5 << 20), 3, "4 MB"),
    ] {
        std::fs::write(desk.path("p.html"), page).unwrap();
        let ran = desk.multong("generate --statement p.html");
        assert!(ran.code == code && in_one_line(ran.stderr.clone()).contains(words), "{ran:?}");
    }
}

#[test]
fn generate_and_validate_own_up_to_what_was_mended_or_not_read() {
    let copied = "Input\nOne integer n (1≤n≤109). It is guaranteed that n is lucky.\nOutput\nn.\n\
        Sample Input\n5\nSample Output\n5\n";
    let desk = Desk::with(&[("p.txt", copied), ("1.in", "7\n")]);
    for command in ["generate", "generate --out made", "validate 1.in"] {
        let ran = desk.multong(&format!("{command} --statement p.txt"));
        let says = |words| ran.stderr.contains(words) && !ran.stdout.contains(words);
        assert!(says("109 → 10^9") && says("n is lucky"), "{command}: {}", ran.stderr);
    }
}

#[test]
fn mended_powers_are_named_and_input_overrides_the_draft() {
    let desk = Desk::with(&[]);
    let copied = "Input\nOne integer n (1≤n≤109).\nOutput\nn.\nSample Input\n5\nSample Output\n5\n";
    std::fs::write(desk.path("p.txt"), copied).unwrap();
    assert!(in_one_line(desk.multong("new a --statement p.txt").stdout).contains("109 → 10^9"));
    let made = desk.multong("new b --statement p.txt --input 'n; 1 <= n <= 109' --json").json();
    assert_eq!((&made["input"], &made["samples"]), (&json!("n; 1 <= n <= 109"), &json!(1)));
}
