use crate::support::{Desk, multong};
use multong_core::jugs::{Place, Puzzle, Step};
use serde_json::{Value, json};

#[test]
fn a_json_plan_replays_by_the_rules() {
    let plan = multong("jugs 3 5 --tap --measure 4 --in b --least-water --json").json();
    assert_eq!([&plan["moves"], &plan["poured"]], ["6", "19"]);
    let place = |name: &Value| match name.as_str().unwrap() {
        "tap" => Place::Tap,
        "drain" => Place::Drain,
        jug => Place::Jug("AB".find(jug).unwrap()),
    };
    let steps = plan["steps"].as_array().unwrap().iter().map(|step| Step {
        from: place(&step["from"]),
        to: place(&step["to"]),
        amount: step["amount"].as_str().unwrap().parse().unwrap(),
    });
    assert_eq!(*Puzzle::with_tap(&[3, 5]).unwrap().replay(steps).unwrap(), [3, 4]);
    assert_eq!(plan["steps"][5]["state"], json!(["3", "4"]));
}

#[test]
fn amounts_agree_with_the_contest_problem() {
    let question = "jugs 8 9 10 --amounts C --while-empty A";
    assert_eq!(multong(question).answer(), multong("solve 2251 8 9 10").answer());
    assert_eq!(multong(&format!("{question} --count --json")).json(), json!({"count": "5"}));
}

#[test]
fn flags_take_the_usual_spellings() {
    let question = "jugs 3e3 5_000 8000 --start 0,0,8e3 --reach '0; ４０００; 4,000' --count";
    assert_eq!(multong(question).answer(), "7\n");
}

#[test]
fn a_no_has_its_reason() {
    let outcome = multong("jugs 2 4 --tap --measure 3 --count");
    assert!(outcome.stderr.contains("multiple of 2"));
    assert_eq!(outcome.answer(), "Impossible\n");
    let answer = multong("jugs 3 5 8 --reach 1,1,1 --json").json();
    assert_eq!(answer["possible"], false);
    assert!(answer["reason"].as_str().unwrap().contains("8 L in all"));
}

#[test]
fn long_plans_stream_and_endless_ones_are_only_counted() {
    let question = "jugs 999999999999999999 1e18 --tap --measure 5e17";
    assert!(multong(question).refusal(3).contains("--count"));
    assert_eq!(multong(&format!("{question} --count")).answer(), "1999999999999999996\n");
    let script = "multong jugs 199999999 2e8 --tap --measure 1e8 --json | head -c 36";
    assert_eq!(Desk::with(&[]).shell(script).answer(), r#"{"possible":true,"moves":"399999996""#);
}

#[test]
fn limits_are_exit_3_and_nonsense_is_exit_2() {
    for (arguments, code, message) in [
        ("601 701 803 907 1600 --states --max-memory 1M", 3, "stopped after"),
        ("1 1 1 1 1 1 1 1 1 1 1 1 1 --states", 3, "limit of 12"),
        ("3 2e18 --states", 3, "10^18"),
        ("3 0 --states", 2, "at least 1"),
        ("3 5 --measure -1", 2, "at least 0"),
        ("3 5 --measure 1 --in C", 2, "(A, B)"),
        ("3 5 --reach 1", 2, "missing"),
        ("3 5 --start 4,0 --states", 2, "at most 3"),
        ("3 5 --states --in A", 2, "--in"),
        ("3 5 --states --max-memory lots", 2, "512M"),
    ] {
        let refusal = multong(&format!("jugs {arguments}")).refusal(code);
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn the_page_has_the_plan() {
    let desk = Desk::with(&[]);
    desk.multong("jugs 3 5 --tap --measure 4 --html page.html --lang ko").answer();
    assert!(desk.read("page.html").contains("B 채우기"));
}

#[test]
fn what_is_known_needs_no_memory() {
    for (question, answer) in [
        ("999999937 1e9 --tap --start 1,0 --measure 5e8 --count", "1492063444"),
        ("100003 100019 100043 --tap --amounts A --count", "100004"),
        ("1 2 3 4 5 6 7 8 9 10 --tap --amounts J", "0 1 2 3 4 5 6 7 8 9 10"),
    ] {
        assert_eq!(multong(&format!("jugs {question} --max-memory 1B")).answer().trim(), answer);
    }
}

#[test]
fn a_search_that_cannot_fit_does_not_advise_more_memory() {
    let refusal = multong("jugs 6e9 10000000010 15000000015 --tap --states").refusal(3);
    assert!(refusal.contains("not begun") && !refusal.contains("--max-memory"), "{refusal}");
}

#[test]
fn slips_point_to_what_was_meant() {
    for (arguments, meant) in [
        ("3 5 8 --reach 0 4 4", "--reach 0,4,4"),
        ("3 5 8 --start 0, 0, 8 --measure 4", "--start 0,0,8"),
        ("--reach 4 4 0 3 5 8", "--reach 4,4,0"),
        ("3 5 --tap --start 1 0 --reach 0 4", "--start 1,0"),
    ] {
        assert!(multong(&format!("jugs {arguments}")).refusal(2).contains(meant), "{arguments}");
    }
    assert_eq!(multong("jugs --tap --count --reach 5 5").answer(), "1\n");
    assert!(multong("jugs 3 5 --measure 4").stderr.contains("--tap: then it takes 6 moves"));
    assert_eq!(multong("jugs 2 4 --measure 3").stderr, "");
    assert!(multong("jugs 3 5 8 --measure 4 6").stderr.contains("more capacities: 6"));
    assert_eq!(multong("jugs --measure 4 3 5 8").stderr, "");
    assert!(multong("jugs '3,5;8,5' --states").stderr.contains("decimal mark"));
}
