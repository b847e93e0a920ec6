//! Numbers as people type them, in the plain notation: digits alone, and braced powers.

use regex_lite::Captures;

use crate::pattern::pattern;

/// The words that multiply the number before them, each with its zeros.
const MAGNITUDES: [(&str, u32); 18] = [
    ("십", 1),
    ("백", 2),
    ("천", 3),
    ("만", 4),
    ("억", 8),
    ("조", 12),
    ("百", 2),
    ("千", 3),
    ("万", 4),
    ("億", 8),
    ("兆", 12),
    ("hundred", 2),
    ("thousand", 3),
    ("lakh", 5),
    ("million", 6),
    ("crore", 7),
    ("billion", 9),
    ("trillion", 12),
];

pub fn plain(text: &str) -> String {
    let mut text = without_separators(text);
    if text.contains(['*', '^']) {
        let power = pattern!(r"(\d) ?(?:\*\*|\^) ?(?:(-?\d+)|\((-?\d+)\))");
        text = power.replace_all(&text, "$1^{$2$3}").into_owned();
    }
    if text.contains("10^") {
        text = pattern!(r"(\d) ?[xX] ?10\^").replace_all(&text, "$1×10^").into_owned();
    }
    if MAGNITUDES.iter().any(|(word, _)| text.contains(word)) {
        text = multiplied_out(&text);
    }
    text
}

/// Whether `word`, after a number, changes how much that is in a way that [`plain`] did not read.
pub fn is_magnitude(word: &str) -> bool {
    let word = word.to_lowercase();
    let word = word.strip_suffix('s').unwrap_or(&word);
    let unread =
        "dozen quadrillion quintillion milliard mil mln mio bn lac squared cubed factorial";
    MAGNITUDES.iter().map(|(known, _)| *known).chain(unread.split(' ')).any(|known| known == word)
}

fn without_separators(text: &str) -> String {
    let text = text.replace("{,}", ",");
    let text = pattern!(r"\^\{[1-9]\d{0,2}(,000)+\}")
        .replace_all(&text, |found: &Captures| found[0].replace(',', ""));
    // A set such as {1,100} is left alone.
    let number = pattern!(concat!(
        r"\{[^{}]*,[^{}]*\}|(\d+(?:\.\d+)?)[eE]\+?(\d\d?)\b|([1-9](?:",
        r"\d?(?:,\d\d)+,000\b|\d{0,3}(?:,0000)+\b|\d{0,2}(?:\.\d{3}){2,}\b|",
        r"\d{0,2}(?:(?:, ?000|[ ,']\d{3})\b)+))|\d+(?:\.\d+)?"
    ));
    let whole = |found: &Captures| match (found.get(1), found.get(3)) {
        (Some(factor), _) => format!("{}×10^{{{}}}", factor.as_str(), &found[2]),
        (_, Some(grouped)) => grouped.as_str().replace(|it: char| !it.is_ascii_digit(), ""),
        _ => found[0].to_owned(),
    };
    number.replace_all(&text, whole).into_owned()
}

/// `1.5 million` and `1억 5천만` in digits.
fn multiplied_out(text: &str) -> String {
    let amount = pattern!(concat!(
        r"(\d[과와] )?((?:\d+(?:\.\d+)?(?:(?: ?[십백천만억조百千万億兆])+|",
        r"(?: ?(?:hundred|thousand|lakh|million|crore|billion|trillion)s?\b)+) ?)+(?:\d+\b)?)",
        r"(큼|으로|[가-힣])?"
    ));
    let in_digits = |found: &Captures| {
        let (words, next) = (found[2].trim_end(), found.get(3).map_or("", |it| it.as_str()));
        let rest = &found[0][found.get(1).map_or(0, |it| it.len()) + words.len()..];
        // 만 also means "only", as in "0과 1만", and these syllables start other words.
        let is_other_word = (found.get(1).is_some() && words == "1만")
            || (rest == next && !"을이보까개원은는의과와명번자글미에인입".contains(next));
        match value(words).filter(|_| !is_other_word) {
            Some(value) => format!("{}{value}{rest}", found.get(1).map_or("", |it| it.as_str())),
            None => found[0].to_owned(),
        }
    };
    amount.replace_all(text, in_digits).into_owned()
}

fn value(words: &str) -> Option<u128> {
    // Each part is smaller than the last magnitude before it. Amounts count in millionths.
    const ONE: u128 = 1_000_000;
    let mut parts: Vec<(u128, u32)> = Vec::new();
    for word in pattern!(r"[\d.]+|[a-z]+|\S").find_iter(words).map(|it| it.as_str()) {
        match MAGNITUDES.iter().find(|(known, _)| word.starts_with(known)) {
            Some(&(_, zeros)) => {
                let smaller = parts.iter().rposition(|part| part.1 >= zeros).map_or(0, |at| at + 1);
                let sum = parts.drain(smaller..).try_fold(0, |sum, it| it.0.checked_add(sum))?;
                parts.push((sum.checked_mul(10_u128.pow(zeros)).filter(|&it| it > 0)?, zeros));
            }
            None => {
                let (whole, places) = word.split_once('.').unwrap_or((word, ""));
                let amount: u128 = format!("{whole}{places:0<6}").parse().ok()?;
                let fits = |last: &(u128, u32)| amount < ONE * 10_u128.pow(last.1);
                (places.len() <= 6 && parts.last().is_none_or(fits)).then_some(())?;
                parts.push((amount, 0));
            }
        }
    }
    let sum = parts.iter().try_fold(0, |sum, it| it.0.checked_add(sum))?;
    sum.is_multiple_of(ONE).then_some(sum / ONE)
}
