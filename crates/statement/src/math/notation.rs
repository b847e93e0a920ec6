//! One plain notation for all the ways in which statements write formulas.
//!
//! Relations are single signs (`≤`), scripts are braced (`A_{i}`, `10^{9}`), numbers have no
//! separators, and literals stand in backticks.

use std::iter::Peekable;
use std::str::Chars;

use regex_lite::Captures;

use super::numbers;
use crate::pattern::pattern;

const DEEPEST: usize = 24;

pub fn plain(text: &str) -> String {
    let text: String = text.chars().filter_map(ordinary).collect();
    let mut reader = Reader { rest: text.chars().peekable(), in_math: false, depth: 0 };
    let text = reader.until(None);
    let text =
        pattern!(r#"(^|[^A-Za-z0-9}`])(?:'`?([^`]|[^'`]{2,20})`?'|"`?([^"`]{1,30})`?")|`[^`]*`"#)
            .replace_all(&text, |found: &Captures| match found.get(2).or(found.get(3)) {
                Some(quoted) => format!("{}`{}`", &found[1], quoted.as_str()),
                None => found[0].to_owned(),
            });
    let parts = text.split('`').enumerate();
    let parts =
        parts.map(|(index, part)| if index % 2 == 0 { signs(part) } else { unquoted(part) });
    parts.collect::<Vec<_>>().join("`").trim().to_owned()
}

/// `{a \over b}`.
fn fraction(group: String) -> String {
    match group.split_once("\\over ") {
        Some((above, below)) => format!("(({})/({}))", above.trim(), below.trim()),
        None => group,
    }
}

fn unquoted(literal: &str) -> String {
    let inner = ['\'', '"'].iter().find_map(|&it| literal.strip_prefix(it)?.strip_suffix(it));
    inner.filter(|inner| !inner.is_empty()).unwrap_or(literal).to_owned()
}

/// The same for text outside literals.
fn signs(text: &str) -> String {
    let mut text = text.to_owned();
    for (from, to) in [
        ("<=", "≤"),
        (">=", "≥"),
        ("!=", "≠"),
        ("==", "="),
        ("---", "—"),
        ("....", "…"),
        ("...", "…"),
        ("・・・", "…"),
        ("×××", "…"),
        (". . .", "…"),
        ("……", "…"),
        ("i.e.", "that is"),
        ("e.g.", "for example"),
        (" – ", " — "),
        ("–", "-"),
        ("ﬁ", "fi"),
        ("θ", "theta"),
        ("λ", "lambda"),
        ("}^{^", "}^{"),
        ("}_{-", "-"),
        ("}_{+", "+"),
    ] {
        text = text.replace(from, to);
    }
    while text.contains("  ") {
        text = text.replace("  ", " ");
    }
    if text.contains(['만', '억']) {
        let bare = pattern!(r"(^|[^\d ] )(?:일|([십백천]))([만억][을이보 개명글])");
        text = bare.replace_all(&text, "${1}1$2$3").into_owned();
    }
    if text.contains(|it: char| it.is_ascii_digit()) { numbers::plain(&text) } else { text }
}

fn ordinary(letter: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(letter as u32 - from as u32 + to as u32);
    match letter {
        '\u{200b}'..='\u{200f}' | '\u{2061}'..='\u{2064}' | '\u{feff}' | '\u{ad}' => None,
        '\u{e000}'..='\u{f8ff}' => Some('\u{fffd}'),
        '！'..='～' => shifted('！', '!'),
        '𝐴'..='𝑍' => shifted('𝐴', 'A'),
        '𝑎'..='𝑧' => shifted('𝑎', 'a'),
        'ℎ' => Some('h'),
        'ℓ' => Some('l'),
        '≦' | '⩽' => Some('≤'),
        '≧' | '⩾' => Some('≥'),
        '−' | '‐' | '‑' => Some('-'),
        '⋅' | '·' | '∗' | '∙' => Some('×'),
        '⋯' | '⋮' | '‥' | '︙' => Some('…'),
        '‘' | '’' | '′' => Some('\''),
        '“' | '”' | '«' | '»' | '「' | '」' => Some('"'),
        '∣' => Some('|'),
        '∼' | '〜' => Some('~'),
        'Σ' => Some('∑'),
        '⟹' | '→' => Some('⇒'),
        _ if letter.is_whitespace() || letter.is_control() => Some(' '),
        _ => Some(letter),
    }
}

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋ᵢⱼₙ";

struct Reader<'a> {
    rest: Peekable<Chars<'a>>,
    in_math: bool,
    depth: usize,
}

impl Reader<'_> {
    fn until(&mut self, end: Option<char>) -> String {
        let mut text = String::new();
        while let Some(letter) = self.rest.next().filter(|&letter| Some(letter) != end) {
            match letter {
                '`' => text += &format!("`{}`", self.verbatim('`')),
                '$' if text.ends_with('\'') && self.rest.peek() == Some(&'\'') => text.push('$'),
                '$' => self.in_math = !self.in_math,
                '\\' => text += &self.command(),
                '~' if self.in_math => text.push(' '),
                '{' if self.in_math => text += &fraction(self.nested(|it| it.until(Some('}')))),
                '_' if self.is_separator(&text) => text.push(','),
                '_' | '^' if self.in_math || self.is_script(&text) => {
                    text.truncate(text.trim_end().len());
                    text += &format!("{letter}{{{}}}", self.argument(true).trim());
                }
                _ if RAISED.contains(letter) => text += &self.small('^', letter, RAISED),
                _ if LOWERED.contains(letter) => text += &self.small('_', letter, LOWERED),
                _ => text.push(letter),
            }
        }
        text
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> String) -> String {
        if self.depth == DEEPEST {
            return "\\".into();
        }
        self.depth += 1;
        let text = read(self);
        self.depth -= 1;
        text
    }

    fn is_script(&mut self, before: &str) -> bool {
        before.ends_with(|it: char| it.is_ascii_alphanumeric() || ")}∑".contains(it))
            && self.rest.peek().is_some_and(|&it| it.is_ascii_alphanumeric() || "{(-".contains(it))
    }

    /// The underscore of `100_000`.
    fn is_separator(&self, before: &str) -> bool {
        let stem = before.trim_end_matches(|it: char| it.is_ascii_digit());
        stem.len() < before.len()
            && !stem.ends_with(|it: char| it.is_ascii_alphabetic())
            && self.rest.clone().take_while(char::is_ascii_digit).take(4).count() == 3
    }

    fn verbatim(&mut self, end: char) -> String {
        self.rest.by_ref().take_while(|&letter| letter != end).collect()
    }

    fn run(&mut self, belongs: impl Fn(&char) -> bool) -> String {
        std::iter::from_fn(|| self.rest.next_if(&belongs)).collect()
    }

    fn small(&mut self, sign: char, first: char, alphabet: &str) -> String {
        let script = format!("{first}{}", self.run(|&letter| alphabet.contains(letter)));
        let full = |small| alphabet.chars().zip("0123456789-ijn".chars()).find(|it| it.0 == small);
        format!("{sign}{{{}}}", script.chars().filter_map(full).map(|it| it.1).collect::<String>())
    }

    fn argument(&mut self, is_script: bool) -> String {
        self.run(|&letter| letter == ' ');
        match self.rest.next() {
            Some('{') => self.nested(|it| it.until(Some('}'))),
            Some('(') if !self.in_math => self.nested(|it| it.until(Some(')'))),
            Some('\\') => self.nested(Self::command),
            // TeX takes one digit of `10^18`, but its author meant both.
            Some(first @ ('0'..='9' | '-')) if is_script => {
                format!("{first}{}", self.run(char::is_ascii_digit))
            }
            Some(first) if !self.in_math => {
                format!("{first}{}", self.run(char::is_ascii_alphabetic))
            }
            other => other.map(String::from).unwrap_or_default(),
        }
    }

    fn command(&mut self) -> String {
        let name = self.run(char::is_ascii_alphabetic);
        if name.is_empty() {
            return match self.rest.next() {
                Some(edge @ ('(' | ')' | '[' | ']')) => {
                    self.in_math = matches!(edge, '(' | '[');
                    String::new()
                }
                Some(',' | ';' | ':' | ' ' | '\\') => " ".into(),
                Some('!') | None => String::new(),
                Some(escaped) => escaped.into(),
            };
        }
        let sign = match &*name {
            "frac" | "dfrac" | "tfrac" | "cfrac" => {
                return format!("(({})/({}))", self.argument(false), self.argument(false));
            }
            "texttt" | "mathtt" => return format!("`{}`", self.argument(false).replace('`', "")),
            "text" | "textrm" | "mathrm" | "mathit" | "textit" | "mathbf" | "textbf" | "bm"
            | "operatorname" | "boldsymbol" | "mathsf" | "mbox" | "underline" => {
                return self.argument(false);
            }
            "hspace" | "color" | "textcolor" | "phantom" | "vspace" => {
                self.argument(false);
                ""
            }
            "not" => match self.argument(false).trim() {
                "=" => "≠",
                "∈" => "∉",
                _ => "\\not",
            },
            "le" | "leq" | "leqq" | "leqslant" => "≤",
            "ge" | "geq" | "geqq" | "geqslant" => "≥",
            "lt" => "<",
            "gt" => ">",
            "ne" | "neq" => "≠",
            "in" => "∈",
            "notin" => "∉",
            "times" | "cdot" | "ast" => "×",
            "dots" | "ldots" | "cdots" | "vdots" | "dotsc" | "dotsb" | "ddots" => "…",
            "lbrace" => "{",
            "rbrace" => "}",
            "lbrack" => "[",
            "rbrack" => "]",
            "lvert" | "rvert" | "vert" | "mid" => "|",
            "lfloor" => "⌊",
            "rfloor" => "⌋",
            "sum" | "Sigma" => "∑",
            "bmod" | "mod" => "%",
            "sim" => "~",
            "prime" => "'",
            "ell" => "l",
            "theta" | "lambda" | "alpha" | "beta" => &name,
            "implies" | "Rightarrow" | "rightarrow" | "Longrightarrow" => "⇒",
            "quad" | "qquad" | "enspace" | "space" | "thinspace" | "forall" => " ",
            "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr"
            | "displaystyle" | "limits" | "rm" | "it" | "bf" | "textstyle" | "small" | "large" => {
                ""
            }
            "min" | "max" | "gcd" => return format!(" {name}"),
            // The backslash stays, so that the sentence counts as unread.
            _ => return format!("\\{name} "),
        };
        sign.into()
    }
}
