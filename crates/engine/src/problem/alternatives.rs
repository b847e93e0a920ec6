//! What can be said of two different outputs where several answers may be right.

use multong_base::failure::Failure;
use multong_base::text::{Text, text};
use multong_calls::Json;
use multong_statement::opens_with_optimum;

/// How outputs begin that say whether there is an answer at all.
const EXISTS: [&str; 2] = ["yes", "possible"];
const NONE_EXISTS: [&str; 2] = ["no", "impossible"];

const WITHOUT_AN_ANSWER: &str = " no |not |n't|cannot|impossible|otherwise|없|불가능|않";

/// A sample to which the reference, or the solver, gives another answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Dissent {
    pub who: Text,
    pub sample: Text,
    pub expected: String,
    pub printed: String,
}

impl Dissent {
    pub fn failure(&self, advice: Option<Text>) -> Failure {
        let Self { who, sample, expected, printed } = self;
        Failure::bad_input(text!(
            "{} does not answer {} rightly: expected `{expected}`, but it printed `{printed}`", who.en, sample.en;
            "{}: {}의 답이 다릅니다. 예제 출력: `{expected}`, 실제 출력: `{printed}`", who.ko, sample.ko
        ))
        .help(advice.unwrap_or_else(|| text!(
            "if several answers are right, give --checker; otherwise it is wrong, or solves another problem",
            "정답이 여러 개라면 --checker를 주세요. 아니라면 틀린 코드이거나 다른 문제의 코드입니다"
        )))
    }
}

/// Whether `actual` is wrong under any reading, given that `expected` is right: it is empty, or
/// just one of the two says that there is no answer.
pub fn contradicts(expected: &str, actual: &str) -> bool {
    let (expected, actual) = (expected.trim(), actual.trim());
    let opens_with = |output: &str, words: [&str; 2]| {
        let first = output.split_whitespace().next().unwrap_or_default();
        words.iter().any(|word| first.eq_ignore_ascii_case(word))
    };
    let is_denied = |answer: &str, denial: &str| {
        let is_construction = answer.contains(char::is_whitespace) && !answer.contains('-');
        (opens_with(denial, NONE_EXISTS) && opens_with(answer, EXISTS))
            || (denial == "-1" && is_construction)
    };
    (actual.is_empty() && !expected.is_empty())
        || is_denied(expected, actual)
        || is_denied(actual, expected)
}

/// Whether one of two outputs is just the word that `statement` asks for where there is no answer.
/// No other output can then be right beside it.
pub fn only_one_denies(statement: &str, expected: &str, actual: &str) -> bool {
    let statement = statement.replace('−', "-");
    let is_asked_for = |word: &str| {
        statement.split(['.', '\n']).any(|sentence| {
            let has = |cues: &str| cues.split('|').any(|it| sentence.to_lowercase().contains(it));
            let mut words = sentence.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
            words.any(|it| it == word) && has("print|output|return|출력") && has(WITHOUT_AN_ANSWER)
        })
    };
    let is_denial = |output: &str, other: &str| {
        let is_a_word = NONE_EXISTS.iter().any(|it| output.eq_ignore_ascii_case(it));
        // Beside a number, -1 may be an answer too. A small "no" may be the sentence's own word.
        let is_no_number = output == "-1" && other.contains(char::is_alphabetic);
        (is_no_number || (is_a_word && output != "no")) && is_asked_for(output)
    };
    let (expected, actual) = (expected.trim(), actual.trim());
    !expected.eq_ignore_ascii_case(actual)
        && (is_denial(expected, actual) || is_denial(actual, expected))
}

/// Whether the outputs begin with different numbers, where `statement` asks first for the best one.
pub fn misses_the_optimum(statement: &str, expected: &str, actual: &str) -> bool {
    let number = |word: Option<&str>| word?.trim().parse::<i128>().ok();
    let (best, own) = (number(expected.lines().next()), number(actual.split_whitespace().next()));
    best.zip(own).is_some_and(|(best, own)| best != own) && opens_with_optimum(statement)
}

/// Whether a function's result lacks what `statement` makes all right ones share with `expected`:
/// being empty or not, a length, or the very items of an argument.
pub fn is_unlike(statement: &str, input: &str, expected: &str, actual: &str) -> bool {
    let Some((Some(expected), Some(actual))) =
        Json::parse(expected).zip(Json::parse(actual)).map(|(a, b)| (items(&a), items(&b)))
    else {
        return false;
    };
    let statement = statement.to_lowercase().replace('`', "");
    let asks = |words: &str| {
        let task = |it| str::split_once(it, "return").or(str::split_once(it, "your task is"));
        let mut tasks = statement.split(['.', '\n']).filter_map(task);
        tasks.any(|(_, task)| words.split('|').any(|word| task.contains(word)))
    };
    let may_be_none =
        asks("empty|[]|\"\"|the root|the head") || statement.contains("answer is \"\"");
    // A path of least weight may have any number of steps.
    let is_extreme = (asks("longest|shortest|largest subset") && !asks("path|route|distance"))
        || ["remove", "add"].iter().any(|verb| {
            let mut things = ["character", "letter", "parenthes", "element"].iter();
            things.any(|it| statement.contains(&format!("{verb} the minimum number of {it}")))
        });
    let is_rearranged = ["permutation of", "rearrange", "reorder"]
        .iter()
        .any(|it| statement.contains(it))
        && input.lines().filter_map(Json::parse).any(|it| items(&it).as_ref() == Some(&expected));
    (may_be_none && expected.is_empty() != actual.is_empty())
        || (is_extreme && expected.len() != actual.len())
        || (is_rearranged && expected != actual)
}

/// A string's letters or a list's items, in order of their spelling.
fn items(value: &Json) -> Option<Vec<String>> {
    let mut items: Vec<String> = match value {
        Json::Text(text) => text.chars().map(String::from).collect(),
        Json::List(list) => list.iter().map(|it| format!("{it:?}")).collect(),
        Json::Bare(_) => return None,
    };
    items.sort_unstable();
    Some(items)
}

/// Whether `other` looks like an answer to the question that `expected` answers.
pub fn may_both_be_right(expected: &str, other: &str) -> bool {
    let is_numbers =
        |output: &str| output.split_whitespace().all(|word| word.parse::<f64>().is_ok());
    let is_whole = |output: &str| is_numbers(output) && !output.contains('.');
    !contradicts(expected, other)
        && is_numbers(expected) == is_numbers(other)
        && (is_whole(other) || !is_whole(expected))
}

#[test]
fn only_silence_and_a_denied_answer_are_wrong_under_any_reading() {
    for (expected, actual, is_wrong) in [
        ("3\n", " \n", true),
        ("Yes\n1 2\n", "No\n", true),
        ("IMPOSSIBLE\n", "POSSIBLE\n4\n", true),
        ("2 1 3\n", "-1\n", true),
        ("-1\n", "2\n1 2\n", true),
        // Any root of x^2 = 1, or any word of these letters.
        ("1\n", "-1\n", false),
        ("on\n", "no\n", false),
        ("Yes\n1 2\n", "Yes\n2 1\n", false),
        ("\n", "0\n", false),
    ] {
        assert_eq!(contradicts(expected, actual), is_wrong, "{expected} against {actual}");
    }
}

#[test]
fn the_word_for_no_answer_is_the_only_right_output_or_a_wrong_one() {
    const JUG: &str = "Print any full jug. If there is no such jug, print `-1`.";
    const PLAN: &str = "불가능하면 No를 출력한다.";
    for (statement, expected, actual, is_wrong) in [
        (JUG, "b\n", "-1\n", true),
        ("Print any root. If there is no root, print -1.", "-1\n", "0\n", false),
        (JUG, "-1\n", "a\n", true),
        (JUG, "a\n", "b\n", false),
        (PLAN, "No\n", "[1, 2]\nNo\n", true),
        (PLAN, "No\n", "NO\n", false),
        ("Print any label that is not -1000.", "a\n", "-1\n", false),
        ("Print any label, such as -1.", "a\n", "-1\n", false),
        ("If there is no rule against it, print any order.", "on\n", "no\n", false),
    ] {
        assert_eq!(only_one_denies(statement, expected, actual), is_wrong, "{statement} {actual}");
    }
}

#[test]
fn results_differ_in_kind_only_by_what_the_statement_asks() {
    const ORDER: &str = "Return any order of pouring, or an empty list if there is none.";
    const RUN: &str = "Return the longest run of full jugs. Any of them will do.";
    const MIXED: &str =
        "Rearrange the jugs so that no two full ones touch, and return any such list.";
    for (statement, expected, actual, is_wrong) in [
        (ORDER, "[0,1]", "[]", true),
        (ORDER, "[]", "[0,1]", true),
        (ORDER, "[0,1]", "[1]", false),
        ("Return any set of jugs whose sum is 0.", "[1,-1]", "[]", false),
        ("Return the root of the filled tree, any will do.", "[0]", "[]", true),
        ("Your task is to pick the longest run. Return any.", "[1]", "[]", true),
        (RUN, "\"ab\"", "\"b\"", true),
        (RUN, "\"ab\"", "\"cd\"", false),
        ("Remove the minimum number of elements. Return any such row.", "[1]", "[1,0]", true),
        ("Remove the minimum number of words. Return any such text.", "\"a\"", "\"aa\"", false),
        ("Return any shortest path.", "[1,2,3]", "[1,3]", false),
        (MIXED, "[1,0,1]", "[1,1,1]", true),
        (MIXED, "[1,0,1]", "[0,1,1]", false),
        // These are indexes, and not the jugs themselves.
        (MIXED, "[0,2]", "[0,1]", false),
    ] {
        assert_eq!(
            is_unlike(statement, "[1,1,0]\n", expected, actual),
            is_wrong,
            "{statement} {actual}"
        );
    }
}
