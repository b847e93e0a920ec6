//! A set of letters.

use regex_syntax::hir::{ClassUnicode, ClassUnicodeRange};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// Sorted, and apart from one another.
    pub ranges: Vec<(char, char)>,
    ascii: u128,
}

impl Class {
    /// Control characters are left out: no text holds one.
    pub fn new(ranges: impl IntoIterator<Item = (char, char)>) -> Self {
        let range = |(first, last)| ClassUnicodeRange::new(first, last);
        let mut class = ClassUnicode::new(ranges.into_iter().map(range));
        class.intersect(&ClassUnicode::new([(' ', '~'), ('\u{a0}', char::MAX)].map(range)));
        let ranges: Vec<_> = class.iter().map(|range| (range.start(), range.end())).collect();
        let ascii = ranges.iter().flat_map(|&(first, last)| first..=last.min('~'));
        Self { ascii: ascii.fold(0, |bits, letter| bits | 1 << letter as u32), ranges }
    }

    pub fn union(classes: impl IntoIterator<Item = Self>) -> Self {
        Self::new(classes.into_iter().flat_map(|class| class.ranges))
    }

    /// Of `.` or `[^x]`, which reach the end of Unicode, only ASCII is meant to be written.
    pub fn writable(&self) -> Self {
        if self.ascii == 0 || self.ranges.last().is_none_or(|range| range.1 != char::MAX) {
            return self.clone();
        }
        Self::new(
            (' '..='~').filter(|&letter| self.contains(letter)).map(|letter| (letter, letter)),
        )
    }

    #[inline]
    pub fn contains(&self, letter: char) -> bool {
        if letter.is_ascii() {
            return self.ascii >> letter as u32 & 1 == 1;
        }
        self.ranges.iter().any(|&(first, last)| (first..=last).contains(&letter))
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.ranges.iter().flat_map(|&(first, last)| first..=last)
    }

    pub fn size(&self) -> usize {
        self.rank(char::MAX) + usize::from(self.contains(char::MAX))
    }

    /// How many of its letters come before this one.
    #[inline]
    pub fn rank(&self, letter: char) -> usize {
        if letter.is_ascii() {
            return (self.ascii & ((1 << letter as u32) - 1)).count_ones() as usize;
        }
        let below = |&(first, last): &(char, char)| {
            (letter as usize).min(last as usize + 1).saturating_sub(first as usize)
        };
        self.ranges.iter().map(below).sum()
    }
}
