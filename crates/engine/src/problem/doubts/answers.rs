//! What the reference's answer shows of a doubtful input. Where a statement promises that there is
//! an answer, a right program often prints nothing, or its "infinity", for an input that has none.

use super::ceilings;
use crate::problem::Problem;
use std::cell::LazyCell;
use std::collections::HashSet;

/// What programs start a minimum from.
const INFINITIES: [u128; 15] = [
    10_000_000,
    100_000_000,
    123_456_789,
    987_654_321,
    1_000_000_000,
    2_000_000_000,
    0x3f3f_3f3f,
    1 << 30,
    1 << 31,
    10_u128.pow(18),
    2 * 10_u128.pow(18),
    0x3f3f_3f3f_3f3f_3f3f,
    1 << 60,
    1 << 62,
    1 << 63,
];
/// A little may have been added to one.
const NEAR: u128 = 1000;
const NO_NUMBERS: [&str; 6] = ["inf", "infinity", "nan", "none", "null", "undefined"];
/// A statement with one of these may have an answer below 0.
const SIGNED: [&str; 12] = [
    " negative",
    "minus",
    "subtract",
    "difference",
    "음수",
    " 음의",
    "빼",
    "뺀",
    "뺄",
    "차이",
    "負",
    "差",
];

/// Whether the first word of `expected` that `actual` lacks can hardly be an answer to `input`.
pub fn is_no_answer(problem: &Problem, input: &str, expected: &str, actual: &str) -> bool {
    let mut own = actual.split_whitespace();
    let word = expected.split_whitespace().find(|&it| own.next() != Some(it));
    word.or(expected.trim().is_empty().then_some(""))
        .is_some_and(|it| shows_no_answer(problem, input, it))
}

/// Whether `output` is empty or has a word that can hardly be an answer to `input`.
pub fn shows_no_answer(problem: &Problem, input: &str, output: &str) -> bool {
    let answers: Vec<_> = problem.samples.iter().filter_map(|it| it.output.as_deref()).collect();
    if answers.is_empty() || output.trim().is_empty() {
        return !answers.is_empty() && answers.iter().all(|it| !it.trim().is_empty());
    }
    let magnitude = |word: &str| word.trim_start_matches('-').parse::<u128>().ok();
    let weight = LazyCell::new(|| {
        ceilings::words(input).filter_map(magnitude).fold(0, u128::saturating_add)
    });
    let bound = problem.unread.iter().filter_map(|it| ceilings::bound_on_the_answer(it)).min();
    let has_negatives = input.contains('-') || answers.iter().any(|it| it.contains('-'));
    let statement = problem.statement.as_deref().unwrap_or_default().replace('−', "-");
    let may_be_negative = LazyCell::new(|| SIGNED.iter().any(|it| statement.contains(it)));
    let is_odd = |word: &&str| {
        let Some(size) = magnitude(word) else {
            return NO_NUMBERS
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word.trim_start_matches('-')));
        };
        let is_infinite =
            INFINITIES.iter().any(|it| it.abs_diff(size) <= NEAR) && *weight < size / 100;
        // A search that finds nothing often ends with -1, and a broken promise with a count below 0.
        let is_below_zero = *word == "-1" || (word.starts_with('-') && !*may_be_negative);
        is_infinite || (is_below_zero && !has_negatives) || bound.is_some_and(|it| size > it)
    };
    let is_explained = |word: &str| {
        has_word(&statement, word)
            || answers.iter().any(|it| it.split_whitespace().any(|it| it == word))
    };
    !HashSet::<&str>::from_iter(output.split_whitespace().filter(is_odd))
        .into_iter()
        .all(is_explained)
}

/// A search that finds nothing often ends with the 0 that it began with. That is reason enough not
/// to keep an input, though not to pass over a failure: 0 may be the right answer.
pub fn is_empty_handed(problem: &Problem, output: &str) -> bool {
    let mut answers = problem.samples.iter().filter_map(|it| it.output.as_deref());
    let is_zero = |text: &str| text.trim() == "0";
    let asked = multong_statement::output_section(problem.statement.as_deref().unwrap_or_default());
    is_zero(output)
        && !asked.split(|it: char| !it.is_ascii_digit()).any(is_zero)
        && answers.all(|it| it.split_whitespace().count() == 1 && !is_zero(it))
        && problem.unread.iter().any(|it| multong_statement::promises_an_answer(it))
}

/// The -1 of `N-1` is none.
fn has_word(statement: &str, word: &str) -> bool {
    let ends_a_term = |before: &str| before.ends_with(|it: char| it.is_ascii_alphanumeric());
    statement.match_indices(word).any(|(at, _)| word != "-1" || !ends_a_term(&statement[..at]))
}

#[test]
fn an_infinity_a_silence_or_a_broken_promise_is_no_answer() {
    use crate::problem::{Sample, Spec};
    let sample = Sample { input: "1\n".into(), output: Some("7\n".into()), file: None };
    let unread = vec!["정답은 항상 2^63보다 작다.".into()];
    let statement = Some("Print None if N-1 lamps are dark.".into());
    let problem =
        Spec { samples: vec![sample], unread, statement, ..Spec::default() }.open().unwrap();
    for (input, expected, is_none) in [
        ("3", "", true),
        ("3", "5 1000000007", true),
        ("3", "5 -inf", true),
        ("3", "null", true),
        ("3", "99999999999999999999", true),
        ("1000000000", "1000000007", false),
        ("3", "4 1000000007", false),
        ("3", "123456789012", false),
        ("3", "None", false),
        ("3", "-1", true),
        ("-3", "-1", false),
        ("3", "-49", true),
        ("-3", "-49", false),
    ] {
        assert_eq!(is_no_answer(&problem, input, expected, "5 6"), is_none, "{expected}");
    }
    let statement = Some("Print the difference.".into());
    let signed = Spec { samples: problem.samples.clone(), statement, ..Spec::default() };
    assert!(!is_no_answer(&signed.open().unwrap(), "3", "-49", "5"));
    let long = |last: &str| "4 ".repeat(100_000) + last;
    assert_eq!(
        ["4", "inf"].map(|it| shows_no_answer(&problem, &long("4"), &long(it))),
        [false, true]
    );
}

#[test]
fn a_zero_is_no_answer_only_where_one_is_promised_and_nothing_explains_it() {
    use crate::problem::{Sample, Spec};
    const PROMISE: &str = "It is always possible to fill the jug.";
    for (sentence, asked, answer, is_none) in [
        ("물통을 채울 수 있는 경우만 주어진다.", "", "7", true),
        (PROMISE, "Print it modulo 10.", "7", true),
        (PROMISE, "If it is full, print 0.", "7", false),
        (PROMISE, "", "0", false),
        (PROMISE, "", "7 2", false),
        ("No jug is round.", "", "7", false),
    ] {
        let sample = Sample { input: "1\n".into(), output: Some(answer.into()), file: None };
        let statement = Some(format!("Jugs 0 to 9.\n\n## Output\n\n{asked}"));
        let spec = Spec {
            samples: vec![sample],
            unread: vec![sentence.into()],
            statement,
            ..Spec::default()
        };
        let problem = spec.open().unwrap();
        assert_eq!(is_empty_handed(&problem, "0\n"), is_none, "{sentence}");
        assert!(!is_no_answer(&problem, "3", "0\n", "-2\n"));
    }
}
