//! How tokens are spelt.

use std::ops::Range;

use super::Error;
use super::token::{Role, Token};

/// Each spelling comes before its own prefixes, so the first match is the longest.
const SPELLINGS: [(&str, Token); 16] = [
    ("true", Token::TRUE),
    ("false", Token::FALSE),
    ("t", Token::TRUE),
    ("f", Token::FALSE),
    ("1", Token::TRUE),
    ("0", Token::FALSE),
    ("&&", Token::AND),
    ("||", Token::OR),
    ("&", Token::AND),
    ("|", Token::OR),
    ("and", Token::AND),
    ("or", Token::OR),
    ("not", Token::NOT),
    ("!", Token::NOT),
    ("(", Token::OPEN),
    (")", Token::CLOSE),
];

/// The spellings that a change swaps. In mixed case, the last of the three casings is taken.
const OPPOSITES: [[&str; 2]; 11] = [
    ["T", "F"],
    ["&", "|"],
    ["t", "f"],
    ["1", "0"],
    ["&&", "||"],
    ["TRUE", "FALSE"],
    ["True", "False"],
    ["true", "false"],
    ["AND", "OR"],
    ["And", "Or"],
    ["and", "or"],
];

/// The one-byte spellings, by byte: a look-up costs no mispredicted branch.
const SHORT: [Option<Token>; 256] = {
    let mut table = [None; 256];
    let mut row = 0;
    while row < SPELLINGS.len() {
        if let [byte] = SPELLINGS[row].0.as_bytes() {
            table[*byte as usize] = Some(SPELLINGS[row].1);
            table[byte.to_ascii_uppercase() as usize] = Some(SPELLINGS[row].1);
        }
        row += 1;
    }
    table
};

/// Reads one value, `T F 1 0 true false` in any letter case, with nothing around it. O(1).
///
/// ```
/// use multong_core::logic::parse_value;
/// assert_eq!(parse_value("True"), Some(true));
/// assert_eq!(parse_value("yes"), None);
/// ```
pub fn parse_value(text: &str) -> Option<bool> {
    let (token, length) = leading_token(text.as_bytes())?;
    (token.role() == Role::Value && length == text.len()).then(|| token.bit())
}

/// What the spelling of a value or an operator changes into, in the same style.
pub(super) fn opposite(spelling: &str) -> &'static str {
    let mut swaps = OPPOSITES.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
    let exact = swaps.clone().find(|(from, _)| *from == spelling);
    let swap = exact.or_else(|| swaps.rfind(|(from, _)| from.eq_ignore_ascii_case(spelling)));
    swap.expect("every value and operator has an opposite").1
}

#[inline]
fn leading_token(bytes: &[u8]) -> Option<(Token, usize)> {
    let (first, second) = (*bytes.first()?, bytes.get(1).copied().unwrap_or(b' '));
    let may_be_longer =
        (first.is_ascii_alphabetic() & second.is_ascii_alphabetic()) | (first == second);
    match SHORT[usize::from(first)] {
        Some(token) if !may_be_longer => Some((token, 1)),
        _ => SPELLINGS.iter().find_map(|&(spelling, token)| {
            let start = bytes.get(..spelling.len())?;
            start.eq_ignore_ascii_case(spelling.as_bytes()).then_some((token, spelling.len()))
        }),
    }
}

/// Yields each token with its bytes, which leave out the brackets of a lock.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Skips white space, and gives the byte after it.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        self.at += usize::from(*bytes.get(self.at)? == b' ');
        if !bytes.get(self.at)?.is_ascii_graphic() {
            self.at = self.text.len() - self.text[self.at..].trim_start().len();
        }
        bytes.get(self.at).copied()
    }

    #[inline]
    fn bare_token(&mut self) -> Option<(Token, Range<usize>)> {
        let (token, length) = leading_token(&self.text.as_bytes()[self.at..])?;
        self.at += length;
        Some((token, self.at - length..self.at))
    }

    fn locked_token(&mut self) -> Result<(Token, Range<usize>), Error> {
        let bad_lock = Error::BadLock(self.at..self.at + 1);
        self.at += 1;
        if matches!(self.peek(), None | Some(b'[' | b']')) {
            return Err(bad_lock);
        }
        let (token, span) = self.bare_token().ok_or_else(|| self.unknown())?;
        if self.peek() != Some(b']') {
            return Err(bad_lock);
        }
        self.at += 1;
        Ok((token.locked(), span))
    }

    /// Blames the whole word, though it may start like a token, as `foo` does.
    #[cold]
    fn unknown(&self) -> Error {
        let (before, after) = self.text.split_at(self.at);
        let end = self.text.len() - after.trim_start_matches(char::is_alphanumeric).len();
        if end > self.at {
            Error::UnknownToken(before.trim_end_matches(char::is_alphanumeric).len()..end)
        } else if after.starts_with(']') {
            Error::BadLock(self.at..self.at + 1)
        } else {
            Error::UnknownToken(self.at..self.at + after.chars().next().map_or(0, char::len_utf8))
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Result<(Token, Range<usize>), Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.peek()? {
            b'[' => self.locked_token(),
            _ => self.bare_token().ok_or_else(|| self.unknown()),
        })
    }
}
