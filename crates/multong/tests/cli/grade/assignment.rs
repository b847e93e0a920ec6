//! Several problems, the roster, and what comes out.

use super::*;
use crate::browser::Browser;

#[test]
fn each_student_has_a_result_for_each_problem() {
    let Some(desk) = with_problems(&[
        ("c/20240001_김민준/1번.py", "0"),
        ("c/20240001_김민준/1번 (1).py", "a + b"),
        ("c/20240001_김민준/foo.py", "0"),
        ("c/20240001_김민준/foo (1).py", "a * b"),
        ("c/20240002_이서연/add.py", "a * b"),
        ("c/20240002_이서연/bar.py", "a - b"),
        ("c/20240003_박지호/보고서.hwp", ""),
        ("c/stranger/tools.py", "a * b"),
    ]) else {
        return;
    };
    std::fs::write(desk.path("c/stranger/times.py"), "import tools").unwrap();
    let roster =
        "학번,이름\r\n20240004,홍창호\r\n20240001,김민준\r\n20240002,이서연\r\n20240003,박지호\r\n";
    std::fs::write(desk.path("names.csv"), encoding_rs::EUC_KR.encode(roster).0).unwrap();
    let outcome = grade(&desk, "add/ times/ c --roster names.csv --cases 8 --csv out.csv --json");
    let (report, results) = (outcome.json(), outcome.json()["results"].take());
    assert_eq!(outcome.code, 0);
    let students = ["홍창호", "김민준", "이서연", "박지호", "stranger"];
    assert_eq!(column(&results, "student"), json!(students.map(|it| [it, it]).concat()));
    assert_eq!(column(&results, "problem"), json!([["add", "times"]; 5].concat()));
    let verdicts =
        "missing missing passed passed wrong-answer missing missing missing missing passed";
    assert_eq!(column(&results, "verdict"), json!(Vec::from_iter(verdicts.split(' '))));
    assert_eq!(
        [&results[0]["file"], &results[2]["file"]],
        [&json!(null), &json!("c/20240001_김민준/1번 (1).py")]
    );
    let reasons = column(&report["skipped"], "reason").to_string();
    for words in
        ["a part of times.py", "an earlier version of 1번 (1).py", "its problem is not clear"]
    {
        assert!(reasons.contains(words), "{reasons}");
    }

    let rows = sheet(&desk, "out.csv");
    let cells = |title: &str| Vec::from_iter(rows.iter().map(|row| row[title].as_str()));
    assert_eq!(cells("Student"), students);
    assert_eq!(cells("times"), ["Missing", "Passed", "Missing or unmatched", "Missing", "Passed"]);
    assert_eq!(cells("times: Share (%)"), ["", "100", "", "", "100"]);
    assert!(rows[2]["add: Share (%)"].parse::<u8>().unwrap() < 100);
    let remarks = cells("Remarks");
    assert!(
        remarks[1].contains("later than 1번.py") && remarks[2].contains("bar.py"),
        "{remarks:?}"
    );
    assert!(remarks[1].contains("later than foo.py"), "{remarks:?}");
    assert_eq!(remarks[3..], ["Handed in, but no program: 보고서.hwp", "Not on the roster."]);
}

#[test]
fn the_classs_numbers_win_over_the_order_of_the_arguments() {
    let programs = ["c/ann/1.py", "c/bob/1.py", "c/cy/1.py"].map(|name| (name, "a + b"));
    let Some(desk) = with_problems(&programs) else { return };
    let report = grade(&desk, "times add c --cases 2 --json").json();
    assert_eq!(column(&report["results"], "verdict"), json!([["missing", "passed"]; 3].concat()));
    assert!(report["notes"].to_string().contains("would mean times answer add"), "{report}");
}

#[test]
fn a_handout_is_one_students_and_names_the_line_but_not_the_edit() {
    let Some(desk) =
        with_problems(&[("c/annabel/add.py", "a - b"), ("c/roberto/times.py", "a * b")])
    else {
        return;
    };
    let line = "add times c --cases 8 --fix-seconds 600 --handouts back";
    grade(&desk, &format!("{line} --html out.html")).answer();
    assert_eq!(desk.names("back"), ["annabel.html", "roberto.html"]);
    let handout = desk.read("back/annabel.html");
    assert!(
        handout.contains("Look at line 2") && handout.contains("<mark>2 │ print(a - b)</mark>"),
        "{handout}"
    );
    for secret in ["roberto", "a + b", "a * b", "multong check"] {
        assert!(!handout.contains(secret), "{secret}");
    }
    grade(&desk, &format!("{line} --show-fixes")).answer();
    assert!(desk.read("back/annabel.html").contains("print(a + b)"));
    std::fs::write(desk.path("back/roberto.html"), "Well done!").unwrap();
    assert!(grade(&desk, line).refusal(2).contains("--force"));

    let Some(browser) = Browser::chromium() else { return };
    browser.open_file(&desk.path("out.html"));
    browser.click(".results .bad a");
    browser.wait_for(":target pre:last-of-type mark", "print(a - b)");
    browser.click(":target .back");
    browser.wait_for(".results :target", "Wrong answer");
    assert_eq!(browser.complaints(), [""; 0]);
}

#[test]
fn a_large_input_is_cut_short_on_paper_and_whole_in_json() {
    if !installed("python3") {
        return;
    }
    let desk = Desk::with(&[("right.py", "print(input())"), ("ann.py", "print(0)")]);
    let line = "ann.py --against right.py --input 'N; A[N]; N = 5000; 7777 <= A <= 7777' --cases 1";
    let report = grade(&desk, &format!("{line} --handouts back --html out.html --json")).json();
    assert_eq!(
        report["results"][0]["counterexample"]["input"].as_str().unwrap().matches("7777").count(),
        5000
    );
    for page in ["back/ann.html", "out.html"] {
        assert!((1..100).contains(&desk.read(page).matches("7777").count()), "{page}");
    }
}
