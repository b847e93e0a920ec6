use crate::support::{multong, multong_with};
use serde_json::json;

#[test]
fn json_keeps_the_spelling_and_counts_tokens_from_one() {
    assert_eq!(
        multong("logic 'not (True OR false) [and] 1' --to true --only operators --json").json(),
        json!({"possible": true, "changes": 1, "edits": [{"token": 4, "from": "OR", "to": "AND"}],
            "expression": "not (True AND false) [and] 1"})
    );
}

#[test]
fn untidy_text_reads_as_the_clean_form() {
    let clean = multong("logic 'F & F | F' --to T --json").answer();
    let utf16 = "\u{feff}F & F | F\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = ["\u{feff}예제 입력 1 복사\r\n\r\nＦ\u{a0}＆\tF\u{200b} \r\n| F \r\n", "F,&,F;|;F"];
    for text in texts.map(Vec::from).into_iter().chain([utf16]) {
        assert_eq!(multong_with("logic --to T --json", text).answer(), clean);
    }
}

#[test]
fn a_note_comes_only_where_precedence_matters() {
    let outcome = multong("logic 'T|T&F' --to T --count");
    assert!(outcome.stderr.contains("--precedence"));
    assert_eq!(outcome.answer(), "1\n");
    assert_eq!(multong("logic 'T|T&F' --to T --count --precedence").answer(), "0\n");
    assert_eq!(multong("logic 'T&F' --to T").stderr, "");
}

#[test]
fn a_huge_expression_is_shown_around_its_change() {
    let side = "[false] [or] ".repeat(1000);
    let shown = multong_with("logic --to T", format!("{side}false [or] {side}[false]")).answer();
    let lines: Vec<&str> = shown.lines().collect();
    let column = |line: &str, mark| line.split_once(mark).unwrap().0.chars().count();
    assert_eq!(column(lines[1], "true"), column(lines[2], "^^^^"));
    assert!(shown.len() < 400, "{shown}");
}

#[test]
fn refusals_point_at_the_place_and_noes_give_a_reason() {
    let refusal = multong_with("logic --to T", "Input\r\nＴ &\r\n(F x)").refusal(2);
    assert!(refusal.contains("line 3, column 4"), "{refusal}");
    multong("logic T --to maybe").refusal(2);
    let answer = multong("logic '[F]' --to T --json").json();
    assert!(answer["reason"].as_str().unwrap().contains("none of its tokens"));
}
