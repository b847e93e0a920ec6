//! What the Explain screen asks of the server.

use super::{Server, assert_shows};
use crate::support::{multong, problem_ids};
use serde_json::json;

#[test]
fn every_problem_and_puzzle_is_explained() {
    let server = Server::start();
    for id in problem_ids() {
        let input = &multong(&format!("show {id} --json")).json()["samples"][0]["input"];
        assert_shows(&server.call("explain", json!({"subject": id, "input": input})), "\"player\"");
    }
    for (form, words) in [
        (json!({"subject": "jugs", "input": "3 5", "--tap": true, "--measure": "4"}), "6 moves"),
        (
            json!({"subject": "jugs", "input": "3 5 8", "--states": true, "--start": ""}),
            "16 states",
        ),
        (json!({"subject": "stones", "input": "10 15 35", "--shortest": true}), "the fewest"),
        (json!({"subject": "logic", "input": "T & F", "--to": "T"}), "1 change"),
        (json!({"subject": "palindrome", "question": "nth", "input": "46"}), "363"),
        (
            json!({"subject": "palindrome", "question": "count", "input": "7",
                   "--length": "5", "--alphabet": "ACGT"}),
            "64",
        ),
    ] {
        let answer = server.call("explain", form);
        assert_shows(&answer, words);
        assert!(answer["failed"].is_null(), "{answer}");
    }
}

#[test]
fn mistakes_are_shown_at_their_place_and_as_text() {
    let server = Server::start();
    let answer = server.call("explain?lang=ko", json!({"subject": "2251", "input": "8\n<b> 10"}));
    assert_shows(&answer, "2행 1열");
    assert_shows(&answer, "<mark>&#60;b&#62;</mark>");
    for input in ["", "-"] {
        let form = json!({"subject": "stones", "input": input});
        assert_eq!(server.call("explain", form)["failed"], true);
    }
    assert_shows(&server.call("explain", json!({"subject": "jugs", "input": "3 5"})), "--measure");
}

#[test]
fn a_game_counts_what_remains_and_knows_a_lost_cause() {
    let server = Server::start();
    let play = |input, moves: &[usize]| {
        let form = json!({"subject": "boj-12886", "input": input});
        server.call("play", json!({"form": form, "game": 0, "moves": moves}))
    };
    assert_eq!(play("10 15 35", &[])["status"], "0 moves so far. The fewest that remain: 2.");
    assert_eq!(play("10 15 35", &[9])["failed"], true);
    let lost = play("1 2 6", &[0]);
    assert!(
        lost["status"].as_str().unwrap().contains("cannot be reached") && lost["hint"].is_null()
    );
    assert!(play("1 2 6", &[0; 2000])["status"].is_string());
    assert_eq!(play("1 2 6", &[0; 2001])["failed"], true);
}
