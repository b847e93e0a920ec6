//! Makes one text an anagram or a subsequence of another.

use crate::condition::Kinship;
use crate::draft::Draft;
use crate::expr::Expr;
use crate::table::Place;
use crate::value::Value;
use rand::RngExt;
use rand::seq::index;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

impl Draft<'_> {
    /// The later text follows the earlier one, unless an edit has set it.
    pub(super) fn make_kin(&mut self, kin: Kinship, texts: &[Expr; 2], at: Place) -> Option<()> {
        let cells = [self.locate(&texts[0], at)?, self.locate(&texts[1], at)?];
        let mut sides = [0, 1];
        sides.sort_by_key(|&side| (self.pinned.contains(&cells[side].id), Reverse(cells[side])));
        sides.into_iter().find_map(|side| {
            let cell = Some(cells[side]).filter(|cell| self.is_editable(cell.id))?;
            let letters = |cell| Some(self.value(cell).as_word()?.text.chars().collect::<Vec<_>>());
            let (own, model) = (letters(cell)?, letters(cells[1 - side])?);
            let mended = match (kin, side) {
                (Kinship::Anagram, _) => self.anagram(&own, model),
                (Kinship::Subsequence, 0) => self.part_of(&own, &model),
                (Kinship::Subsequence, _) => self.around(own, &model)?,
            };
            let mended = Value::text(String::from_iter(mended));
            self.can_hold(cell.id, &mended, self.place(cell)).then(|| self.put(cell, mended))
        })
    }

    /// An edit keeps as much of `own` as it can.
    fn anagram(&mut self, own: &[char], mut model: Vec<char>) -> Vec<char> {
        if !self.is_edit() {
            self.disorder(&mut model);
            return model;
        }
        let mut left = FxHashMap::<char, usize>::default();
        model.iter().for_each(|&letter| *left.entry(letter).or_default() += 1);
        let mut takes =
            |letter: &char| left.get_mut(letter).filter(|it| **it > 0).map(|it| *it -= 1);
        let kept: Vec<Option<char>> = own.iter().map(|it| takes(it).map(|()| *it)).collect();
        let mut spare = model.into_iter().filter(|it| takes(it).is_some());
        let mended: Vec<char> =
            kept.into_iter().filter_map(|it| it.or_else(|| spare.next())).collect();
        mended.into_iter().chain(spare).collect()
    }

    fn part_of(&mut self, own: &[char], whole: &[char]) -> Vec<char> {
        if !self.is_edit()
            && let Some(places) = self.places(whole.len(), own.len())
        {
            return places.into_iter().map(|at| whole[at]).collect();
        }
        let mut left = whole;
        let mut follows = |letter: &char| {
            left.iter().position(|it| it == letter).map(|at| left = &left[at + 1..]).is_some()
        };
        own.iter().copied().filter(|it| follows(it)).collect()
    }

    fn around(&mut self, mut own: Vec<char>, part: &[char]) -> Option<Vec<char>> {
        let places = self.places(own.len(), part.len()).filter(|_| !self.is_edit())?;
        places.into_iter().zip(part).for_each(|(at, &letter)| own[at] = letter);
        Some(own)
    }

    /// `count` rising places below `length`, now and then side by side.
    fn places(&mut self, length: usize, count: usize) -> Option<Vec<usize>> {
        let start = self.random.random_range(0..=length.checked_sub(count)?);
        if self.random.random_ratio(1, 4) {
            return Some((start..start + count).collect());
        }
        let mut places = index::sample(self.random, length, count).into_vec();
        places.sort_unstable();
        Some(places)
    }
}
