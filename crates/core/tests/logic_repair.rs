//! Parsing and repairing expressions, against brute force and a recursive evaluator.

use multong_core::logic::{
    Changes, Error, Expression, MAX_DEPTH, MAX_TOKENS, Obstacle, Order, parse_value, textbook,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ORDERS: [Order; 2] = [Order::LeftToRight, Order::Precedence];

/// Evaluates unspaced one-letter tokens by splitting at the operator that is applied last.
fn recursive_value(text: &str, order: Order) -> bool {
    let last_outer = |operators: &str| {
        let mut depth = 0;
        text.rfind(|symbol| {
            depth += i32::from(symbol == ')') - i32::from(symbol == '(');
            depth == 0 && operators.contains(symbol)
        })
    };
    let weakest = last_outer("|").filter(|_| order == Order::Precedence);
    if let Some(at) = weakest.or_else(|| last_outer("&|")) {
        let [left, right] = [&text[..at], &text[at + 1..]].map(|side| recursive_value(side, order));
        return if text[at..].starts_with('&') { left && right } else { left || right };
    }
    match text.split_at(1) {
        ("!", rest) => !recursive_value(rest, order),
        ("(", rest) => recursive_value(&rest[..rest.len() - 1], order),
        _ => text == "T",
    }
}

fn compare(text: &str) {
    let expression = Expression::parse(text).unwrap();
    let bare = |text: &str| text.replace(['[', ']'], "");
    for order in ORDERS {
        assert_eq!(expression.value(order), recursive_value(&bare(text), order), "{text}");
        for (changes, free) in
            [(Changes::Any, "TF&|"), (Changes::Operators, "&|"), (Changes::Values, "TF")]
        {
            for target in [false, true] {
                let fewest = expression.fewest_changes(target, order, changes);
                let plain = textbook::brute_force(&expression, target, order, changes);
                assert_eq!(fewest.ok(), plain, "{text} {target} {order:?} {changes:?}");
                let repair = expression.repair(target, order, changes);
                assert_eq!(repair.clone().map(|repair| repair.changes()), fewest);
                let Ok(repair) = repair else { continue };
                let repaired = repair.to_string();
                assert_eq!(recursive_value(&bare(&repaired), order), target, "{text} {repaired}");
                let differing = (0..text.len()).filter(|&i| text[i..=i] != repaired[i..=i]);
                assert!(differing.eq(repair.edits().map(|edit| edit.span.start)));
                for edit in repair.edits() {
                    let before = &text[..edit.span.start];
                    assert!(free.contains(edit.from) && !before.ends_with('['));
                    assert_eq!(edit.index, bare(before).len());
                }
            }
        }
    }
}

/// Visits every well-formed expression that goes on from `text` with at most `room` tokens.
fn sweep(text: &str, room: usize, depth: usize, values: &[&str], operators: &[&str]) {
    let go = |token: &str, depth| {
        if room > depth {
            sweep(&format!("{text}{token}"), room - 1, depth, values, operators);
        }
    };
    if text.trim_end_matches(']').ends_with(['T', 'F', ')']) {
        if depth == 0 {
            compare(text)
        } else {
            go(")", depth - 1)
        }
        operators.iter().for_each(|operator| go(operator, depth));
    } else {
        values.iter().chain(&["!"]).for_each(|token| go(token, depth));
        go("(", depth + 1);
    }
}

#[test]
fn every_short_expression_equals_brute_force() {
    sweep("", 9, 0, &["T", "F"], &["&", "|"]);
    sweep("", 7, 0, &["T", "F", "[T]", "[F]"], &["&", "|", "[&]", "[|]"]);
}

#[test]
fn a_plain_chain_changes_only_in_its_last_two_tokens() {
    for code in 0..1 << 11 {
        let token = |i: usize| [['F', 'T'], ['&', '|']][i % 2][code >> i & 1];
        let text: String = (0..11).map(token).collect();
        let expression = Expression::parse(&text).unwrap();
        let target = !expression.value(Order::LeftToRight);
        let repair = expression.repair(target, Order::LeftToRight, Changes::Any).unwrap();
        assert!(repair.edits().next().unwrap().index >= 9, "{text}");
    }
}

#[test]
fn repairs_keep_the_spelling() {
    for (text, target, repaired) in [
        ("f&f", true, "f|t"),
        (" 0 && 0\r\n", true, " 0 || 1\r\n"),
        ("TRUE OR True", false, "TRUE AND False"),
        ("true\u{a0}Or\ttRuE", false, "true\u{a0}And\tfalse"),
        ("FandF", true, "ForT"),
        ("NOT[ true ] aNd [!][1]||[0]", true, ""),
        ("not not [(] false [)]", true, "not not [(] true [)]"),
    ] {
        let expression = Expression::parse(text).unwrap();
        let repair = expression.repair(target, Order::LeftToRight, Changes::Any);
        assert_eq!(repair.map(|repair| repair.to_string()).unwrap_or_default(), repaired);
    }
    let values = ["t", "FALSE", "1", "", "&", "tr", "10"].map(parse_value);
    assert_eq!(values, [Some(true), Some(false), Some(true), None, None, None, None]);
}

#[test]
fn an_impossible_repair_says_why() {
    for (text, changes, obstacle) in [
        ("F", Changes::Operators, Obstacle::NothingMayChange),
        ("[T] [&] ![T]", Changes::Any, Obstacle::NothingMayChange),
        ("F | !(T & !F) & F", Changes::Operators, Obstacle::EveryValueOpposes),
        ("[F] | [F]", Changes::Any, Obstacle::EveryValueOpposes),
        ("T & [F]", Changes::Values, Obstacle::Forced),
        ("F | !F [&] F", Changes::Operators, Obstacle::Forced),
    ] {
        let fewest = Expression::parse(text).unwrap().fewest_changes(true, ORDERS[0], changes);
        assert_eq!(fewest, Err(obstacle), "{text}");
    }
}

#[test]
fn errors_point_at_the_fault() {
    for (text, error) in [
        (" \n", Error::Empty),
        ("T & foo", Error::UnknownToken(4..7)),
        ("T & 참", Error::UnknownToken(4..7)),
        ("T ∧ F", Error::UnknownToken(2..5)),
        ("T &\n", Error::ExpectedValue(3..3)),
        ("T &&& F", Error::ExpectedValue(4..5)),
        ("()", Error::ExpectedValue(1..2)),
        ("T false", Error::ExpectedOperator(2..7)),
        ("T !F", Error::ExpectedOperator(2..3)),
        ("(T & (F)", Error::UnclosedParenthesis(0..1)),
        ("T)", Error::UnopenedParenthesis(1..2)),
        ("[T & F]", Error::BadLock(0..1)),
        ("T & []", Error::BadLock(4..5)),
        ("T]", Error::BadLock(1..2)),
        ("[", Error::BadLock(0..1)),
    ] {
        assert_eq!(Expression::parse(text).err(), Some(error), "{text}");
    }
}

#[test]
fn the_deepest_nesting_needs_no_stack() {
    let nested = |depth| format!("{}F{}", "F&(".repeat(depth), ")".repeat(depth));
    let text = nested(MAX_DEPTH);
    let repair =
        Expression::parse(&text).unwrap().repair(true, ORDERS[1], Changes::Values).unwrap();
    assert_eq!(repair.changes(), MAX_DEPTH as u64 + 1);
    assert!(Expression::parse(&repair.to_string()).unwrap().value(ORDERS[1]));
    assert!(matches!(Expression::parse(&nested(MAX_DEPTH + 1)), Err(Error::TooDeep(_))));
}

#[test]
fn the_first_token_past_the_limit_is_refused() {
    let text = "T&".repeat(MAX_TOKENS / 2) + "T";
    let error = Error::TooManyTokens(MAX_TOKENS..MAX_TOKENS + 1);
    assert_eq!(Expression::parse(&text).err(), Some(error));
}

fn expressions() -> impl Strategy<Value = String> {
    let value = prop::sample::select(&["T", "F", "[T]", "[F]"][..]).prop_map(str::to_owned);
    value.prop_recursive(6, 24, 2, |inner| {
        let operator = prop::sample::select(&["&", "|", "[&]", "[|]"][..]);
        prop_oneof![
            4 => (inner.clone(), operator, inner.clone()).prop_map(|(a, op, b)| a + op + &b),
            1 => inner.clone().prop_map(|text| format!("({text})")),
            1 => inner.prop_map(|text| format!("!({text})")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(31835),
        failure_persistence: None,
        cases: 1000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn longer_expressions_equal_brute_force(text in expressions()) {
        prop_assume!(text.matches(['T', 'F', '&', '|']).count() - text.matches('[').count() <= 11);
        compare(&text);
    }

    #[test]
    fn any_text_is_read_or_blamed_in_place(text in "[TFtrueandor01&|!()\\[\\] \u{a0}참∧]{0,8}") {
        match Expression::parse(&text) {
            Ok(expression) => prop_assert!(expression.token_count() <= text.len()),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
