//! The letters of a text that no sentence lists. A few samples seldom show them all.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::known::Known;
use super::sheet::Sheet;

/// Each with how many of it, scattered, show that any may come.
const KINDS: [(RangeInclusive<char>, usize); 3] = [('0'..='9', 3), ('a'..='z', 7), ('A'..='Z', 7)];

fn kinds_of(letters: &BTreeSet<char>) -> [bool; 3] {
    KINDS.map(|(kind, _)| letters.range(kind).next().is_some())
}

impl Sheet<'_> {
    pub fn likely_letters(&self, known: &Known) -> BTreeSet<char> {
        let mut letters = known.seen_letters();
        let others = self.scope.known.iter().filter(|it| it.is_text() && it.value != known.value);
        let borrowed = others.filter_map(|it| self.letters_shared_with(known, it)).flatten();
        letters.extend(borrowed.filter(char::is_ascii_alphanumeric));
        for (kind, fewest) in KINDS {
            let seen = Vec::from_iter(letters.range(kind.clone()).map(|&it| it as usize));
            // `1` to `4`, or `a` to `h`, may well be all that there are.
            let is_opening = seen.last() <= Some(&(*kind.start() as usize + seen.len()));
            if seen.len() >= fewest && !is_opening {
                letters.extend(kind);
            }
        }
        letters
    }

    /// Those of `other`, if it seems to be the same kind of text.
    fn letters_shared_with(&self, known: &Known, other: &Known) -> Option<BTreeSet<char>> {
        let stated = self.letters.get(&other.value.name).map(|it| it.0.clone());
        let own = known.seen_letters();
        let theirs = match stated {
            Some(stated) => Some(stated).filter(|it| own.is_subset(it)),
            None => Some(other.seen_letters()).filter(|it| !own.is_disjoint(it)),
        };
        let is_word = |it: &Known| it.seen.iter().any(|it| it.len() > 1);
        theirs.filter(|it| kinds_of(it) == kinds_of(&own) && is_word(known) == is_word(other))
    }
}
