//! Regular expressions, compiled when first used.
//!
//! Three signs stand for the pieces that a [`Skeleton`](crate::math::Skeleton) cuts out of a
//! sentence: `§` for a term, `¶` for a formula and `†` for a quoted literal.

use regex_lite::Regex;

pub type Pattern = &'static std::sync::LazyLock<Regex>;

pub fn compile(source: &str) -> Regex {
    // The library knows only ASCII words, and would take Hangul and the pieces for punctuation.
    let source = source.replace(r"\W", r"[^\w가-힣§¶†]");
    let (mut expanded, mut in_class, mut escaped) = (String::new(), false, false);
    for letter in source.chars() {
        let range = match letter {
            '§' => "\u{e000}-\u{e7ff}",
            '¶' => "\u{e800}-\u{efff}",
            '†' => "\u{f000}-\u{f7ff}",
            _ => "",
        };
        match (range, in_class) {
            ("", _) => expanded.push(letter),
            (range, true) => expanded += range,
            (range, false) => expanded += &format!("[{range}]"),
        }
        if !escaped && matches!(letter, '[' | ']') {
            in_class = letter == '[';
        }
        escaped = !escaped && letter == '\\';
    }
    Regex::new(&expanded).expect("the patterns are constants")
}

/// Whether `text` has one of the `words`, which bars part. It is cheaper than compiling a pattern.
pub fn has_any(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.contains(word))
}

macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::pattern::compile($source));
        &PATTERN
    }};
}

/// A pattern that ignores case.
macro_rules! words {
    ($source:expr) => {
        $crate::pattern::pattern!(concat!("(?i)", $source))
    };
}
pub(crate) use {pattern, words};
