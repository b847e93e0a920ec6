//! Which values are text, though their samples are all digits.

use super::hearing::Heard;
use super::known::{Kind, Known};
use super::scope::Scope;
use super::unnamed::nearest;
use crate::layout::Shape;
use crate::math::Expr;
use crate::page::Section;
use crate::pattern::has_any;
use crate::styles::Meaning;

fn may_be_text(known: &&Known) -> bool {
    known.seen.is_empty() || known.seen.iter().any(|word| word.len() > 2)
}

/// Tells the texts among the values whose samples are all digits.
pub fn settle_kinds(scope: &mut Scope, heard: &[Heard]) {
    let (mut texts, mut numbers): (Vec<&Known>, Vec<&Known>) = Default::default();
    let meant = |term: &Expr| term.named().map_or(Vec::new(), |it| scope.lookup(it.0, it.1));
    for Heard { index, sentence, said, .. } in heard {
        for chain in said.formulas.iter().map(|(_, it)| it).filter(|chain| chain.has("≤<≥>")) {
            numbers.extend(chain.items().flat_map(meant));
            let [least, middle, _] = &chain.sides[..] else { continue };
            for item in middle.iter().filter(|_| least[0].constant() > Some(0)) {
                if let Expr::Bars(inner) = item
                    && inner.named().is_some_and(|(base, _)| "sStT".contains(base))
                {
                    texts.extend(meant(inner));
                }
            }
        }
        for phrase in &said.phrases {
            let subjects = phrase.subjects.iter().flat_map(meant);
            let is_of_letters = matches!(
                phrase.meaning,
                Meaning::Text | Meaning::Letters("01" | "0-7" | "0-9" | "a-z" | "A-Z")
            );
            let is_of_length =
                matches!(phrase.meaning, Meaning::Long(_)) || phrase.measure == Meaning::LengthOf;
            match (phrase.meaning, phrase.measure) {
                (Meaning::Compared(_) | Meaning::From(_), Meaning::Nothing) => {
                    numbers.extend(subjects)
                }
                _ if is_of_letters
                    && phrase.subjects.is_empty()
                    && sentence.section == Section::Input =>
                {
                    if let [only] = nearest(scope, *index)[..]
                        && only.value.shape == Shape::One
                        && may_be_text(&only)
                    {
                        texts.push(only);
                    }
                }
                (Meaning::Text, _) if sentence.section != Section::Constraints => {
                    // "The string from l to r" makes no text of a small number.
                    texts.extend(subjects.filter(may_be_text));
                }
                (Meaning::Text, _) => texts.extend(subjects),
                _ if (is_of_letters || is_of_length)
                    && sentence.section == Section::Constraints =>
                {
                    texts.extend(subjects.filter(|it| !it.is_array()));
                }
                _ => {}
            }
        }
    }
    // Binary and octal numbers are texts.
    for phrase in heard.iter().flat_map(|it| &it.said.phrases) {
        if matches!(phrase.meaning, Meaning::Letters("01" | "0-7")) {
            texts.extend(phrase.subjects.iter().flat_map(meant).filter(|it| !it.is_array()));
        }
    }
    // Digits in a row, as many as a size says that counts nothing else.
    let is_as_long = |row: &Known, size: &Known| {
        let is_its = |(row, size): (&&str, &&str)| row.len() > 2 && size.parse() == Ok(row.len());
        !size.is_count && size.row < row.row && row.seen.iter().zip(size.seen).all(is_its)
    };
    let singles = scope.known.iter().filter(|it| it.dimensions() == 0 && !it.seen.is_empty());
    let is_row = |row: &&Known| {
        scope.beside(row).len() == 1 && singles.clone().any(|size| is_as_long(row, size))
    };
    let mut phrases = heard.iter().flat_map(|it| &it.said.phrases);
    let is_a_number = phrases.any(|it| matches!(it.meaning, Meaning::Digits(_)));
    texts.extend(singles.clone().filter(is_row).filter(|_| !is_a_number));
    texts.retain(|text| numbers.iter().all(|number| number.value != text.value));
    let is_binary = |known: &&Known| {
        let told = heard.iter().find(|it| it.index == known.value.sentence);
        known.value.shape == Shape::One
            && known.seen.iter().any(|word| word.len() > 2)
            && known.seen.concat().bytes().all(|it| matches!(it, b'0' | b'1'))
            && told.is_some_and(|it| has_any(&it.sentence.text, "이진|2진|binary"))
    };
    texts.extend(scope.known.iter().filter(is_binary));
    let texts: Vec<_> = texts.into_iter().map(|it| it.value).collect();
    widen_decimals(scope, heard);
    for known in scope.known.iter_mut().filter(|it| texts.contains(&it.value) && !it.is_count) {
        if known.seen.iter().all(|word| !word.starts_with('-')) {
            known.kind = Kind::Text;
        }
    }
}

/// The samples may use fewer places than the statement allows.
fn widen_decimals(scope: &mut Scope, heard: &[Heard]) {
    let phrases =
        heard.iter().filter(|it| it.sentence.is_about_input()).flat_map(|it| &it.said.phrases);
    let stated = phrases.filter(|it| it.meaning == Meaning::Places);
    let stated = stated.filter_map(|it| it.terms.first().or(it.number.as_ref())?.constant());
    let [stated @ ..=6] = Vec::from_iter(stated)[..] else { return };
    for known in &mut scope.known {
        if let Kind::Number { places: places @ 1.., .. } = &mut known.kind {
            *places = (*places).max(stated.unsigned_abs() as usize);
        }
    }
}
