//! Well-known kinds of text, which a statement names and does not spell out. Each pattern allows
//! only texts of its kind, though not always all of them.

use crate::conditions::numerals::{between, escaped};
use crate::pattern::{Pattern, words};

const OPERANDS: [&str; 6] =
    ["[A-Z]", "[a-z]", "[1-9]", "[0-9]", "[1-9][0-9]{0,2}", "(0|[1-9][0-9]{0,2})"];

/// The ways to keep the text `name` to a kind that `sentence` names, the narrowest first.
pub fn conditions(sentence: &str, name: &str, seen: &[&str]) -> Vec<String> {
    let byte = between(0, 255, 0);
    let blank = if seen.iter().any(|it| it.contains('?')) { "?" } else { "" };
    let hours = match words!("12-hour|11:59").is_match(sentence) {
        true => "([0_][0-9_]|1[01_])",
        false => "([01_][0-9_]|2[0-3_])",
    };
    let clock = format!("{hours}:[0-5_][0-9_]").replace('_', blank);
    let table: [(Pattern, &[&str]); 9] = [
        (
            words!("roman numeral|로마 ?숫자"),
            &["M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"],
        ),
        (words!("ipv4|ip address|ip ?주소"), &[&format!(r"{byte}(\.{byte}){{3}}")]),
        (words!("version (number|string)|revisions"), &[r"[0-9]{1,9}(\.[0-9]{1,9})*"]),
        (
            words!("valid email|'@'|(local|domain) names|이메일 주소"),
            &[r"[a-z]+([.+][a-z]+)*@[a-z]+(\.[a-z]+)*\.com"],
        ),
        (words!(r"hh:mm|23:59|valid time|hour format|\b(hh|mm) <=|replac.*\?"), &[&clock]),
        (words!("chessboard square|the letter first|체스판"), &["[a-h][1-8]", "[A-H][1-8]"]),
        (words!("MBTI"), &["[EI][NS][FT][JP]"]),
        (words!("#ABCDEF|hex(adecimal)? colou?r"), &["[#][0-9a-f]{6}", "[#][0-9A-F]{6}"]),
        (words!("path.* valid|format of a path|valid.* path"), &["(/[a-z]+)+"]),
    ];
    let named = table.iter().filter(|(cue, _)| cue.is_match(sentence)).flat_map(|it| it.1);
    named.map(|it| format!("{name} matches {it}")).chain(infix(sentence, name, seen)).collect()
}

/// Whether `sentence` promises nothing of the texts `names` but what their patterns keep.
pub fn says_no_more(sentence: &str, names: &[&str]) -> bool {
    const PLAIN: &str = "the a an given each every all both and is are will be always it guaranteed \
        that you may assume string strings input valid represents in format follows i roman numeral \
        ipv4 ip address version number numbers email hh mm time chessboard square coordinate \
        expression arithmetic mathematical path";
    let kept = words!(
        r#"in the range \[1, 3999\]|(operands|integers in the expression) are (non-negative integers )?in the range \[0, (9|2\^31 - 1)\]|have the letter first.*and the number second[^.]*|consists of lowercase English letters and '/'|^'\+' is not used as a unary operation.*|^'-' could be used as a unary operation.*|^there will be no two consecutive operators in|, return .*|consists of integers and operators \([^a-z]*\) separated by some number of spaces|revisions in|can be stored in a 32-bit integer|can produce a valid time from"#
    );
    let rest = kept.replace_all(sentence, " ");
    let mut words = rest.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.all(|word| {
        names.contains(&word) || PLAIN.split_whitespace().any(|it| it.eq_ignore_ascii_case(word))
    })
}

/// An expression has an operator between each two operands.
fn infix(sentence: &str, name: &str, seen: &[&str]) -> Vec<String> {
    let has = |letter: &char| seen.iter().any(|it| it.contains(*letter));
    let operators: Vec<_> = "*+-/".chars().filter(has).map(|it| escaped(&it.to_string())).collect();
    let cue = words!(r"expression|operator|operand|unary|수식|표기식|(올바른|짝이 맞는) ?식|괄호");
    if operators.is_empty() || !cue.is_match(sentence) {
        return Vec::new();
    }
    let gap = if has(&' ') { "[ ]{0,2}" } else { "" };
    let is_signed = seen.iter().any(|it| it.starts_with('-') || it.contains("(-"));
    let (sign, opening) = if is_signed { (r"\-?", r"(\(\-?)*") } else { ("", r"\(*") };
    let ([open, close], nested) = match has(&'(') {
        true => ([opening, r"\)*"], format!("; balanced({name})")),
        false => (["", ""], String::new()),
    };
    let grammar = |operand| {
        let term = format!("{open}{gap}{operand}{gap}{close}");
        format!("{name} matches {sign}{term}(({}){term})*{nested}", operators.join("|"))
    };
    let is_short = words!(r"\[0, 9\]|0-9|single.digit|one.digit|한 자리").is_match(sentence);
    OPERANDS.into_iter().filter(|it| !(is_short && it.contains('{'))).map(grammar).collect()
}
