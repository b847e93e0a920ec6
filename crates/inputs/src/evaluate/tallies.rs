//! How often an array has each of its values, and how one text is made of another's letters.

use super::Evaluator;
use crate::condition::{Kinship, Tally};
use crate::expr::Expr;
use crate::number::{Gap, Number, Outcome};
use crate::table::Place;
use crate::tree::VariableId;
use crate::value::Value;
use rustc_hash::FxHashMap;

impl Evaluator<'_> {
    pub(super) fn keeps_tally(&self, id: VariableId, tally: &Tally, place: Place) -> Outcome<bool> {
        let column = self.column(id, place)?;
        column.so_far()?;
        let mut times = FxHashMap::<&Value, usize>::default();
        column.values.iter().for_each(|value| *times.entry(value).or_default() += 1);
        let number = |expr| self.number(expr, place);
        match tally {
            Tally::Occurs { least, most, singles } => {
                let allowed = number(least)?..=number(most)?;
                let others = times.into_values().filter(|&it| !allowed.contains(&it.into()));
                let others: Vec<usize> = others.collect();
                Ok(others.iter().all(|&it| it == 1) && number(singles)? == others.len().into())
            }
            Tally::Covers { first, last } => {
                let wanted = number(first)?..=number(last)?;
                let numbers = times.into_keys().filter_map(Value::as_number);
                let covered = numbers.filter(|it| wanted.contains(it)).count();
                Ok(wanted.end().minus(wanted.start())? < Number::from(covered))
            }
        }
    }

    pub(super) fn are_kin(&self, kinship: Kinship, texts: &[Expr; 2], at: Place) -> Outcome<bool> {
        let (part, whole) = (self.value(&texts[0], at)?, self.value(&texts[1], at)?);
        let (part, whole) = part.as_word().zip(whole.as_word()).ok_or(Gap::Undefined)?;
        let sorted = |text: &str| {
            let mut letters: Vec<char> = text.chars().collect();
            letters.sort_unstable();
            letters
        };
        let mut left = whole.text.chars();
        Ok(match kinship {
            Kinship::Anagram => sorted(&part.text) == sorted(&whole.text),
            Kinship::Subsequence => part.text.chars().all(|letter| left.any(|it| it == letter)),
        })
    }
}
