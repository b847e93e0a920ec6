//! The names of files in zips and folders, as people typed them.

use super::decode;
use encoding_rs::EUC_KR;
use unicode_normalization::UnicodeNormalization;

/// A name from Korean Windows is in CP949, and one from macOS has its Hangul in pieces. One path
/// may have parts of each.
pub fn readable_path(path: &[u8]) -> String {
    let part = |bytes: &[u8]| match str::from_utf8(bytes) {
        Ok(name) if is_misread_hangul(name) => EUC_KR.decode(bytes).0.into_owned(),
        _ => decode(bytes.into()).nfc().collect(),
    };
    path.split(|&byte| byte == b'/').map(part).collect::<Vec<_>>().join("/")
}

/// The bytes of some common syllables are valid UTF-8 too: `홍창호` reads as `ȫâȣ`. A real word has
/// such letters one or two at a time, and among plain ones.
fn is_misread_hangul(text: &str) -> bool {
    let letters: Vec<char> = text.chars().collect();
    let is_a_syllable = |&letter: &char| letter < '\u{240}' && u32::from(letter) % 64 > 32;
    let (mut start, mut has_a_word) = (0_usize, false);
    for run in letters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        let beside = [start.wrapping_sub(1), start + run.len()].map(|place| letters.get(place));
        let is_in_a_word =
            run.len() < 3 && beside.into_iter().flatten().any(char::is_ascii_alphabetic);
        if !run[0].is_ascii() && (is_in_a_word || !run.iter().all(is_a_syllable)) {
            return false;
        }
        has_a_word |= run.iter().any(|&letter| letter != run[0]) && run.iter().any(|&it| it > 'à');
        start += run.len();
    }
    has_a_word
}

#[test]
fn hangul_that_is_also_utf_8_stays_hangul_and_accents_stay_accents() {
    for text in ["홍창호", "20240001_홍창호_hw.py", "홍창호hw1", "홍철/황호철.py", "김민준"]
    {
        assert_eq!(readable_path(&EUC_KR.encode(text).0), text);
    }
    for text in ["José", "Conceição", "Phương", "Müller à", "Иван", "홍창호"] {
        assert_eq!(readable_path(text.as_bytes()), text);
    }
}
