//! Readings of repeated lines that take one of several forms, as queries do.

use super::place::Place;
use super::prose::Mention;
use super::readings::Reading;
use super::{Item, Node, Shape, Value, is_numeral};
use crate::math::Expr;

const MOST_FORMS: usize = 10;

impl Place<'_> {
    /// The forms that the sentences list, and those that the coming lines show.
    pub fn forms(&self) -> Vec<Reading> {
        let mut values: Vec<Value> = Vec::new();
        let mut item = |term: &Expr| {
            let Some(mention) = Mention::of(term, 0) else { return Item::Word(term.word()) };
            let shared = values.iter().find(|it| mention.is(it)).cloned();
            let value =
                shared.unwrap_or_else(|| self.value(Some(&mention), "", Shape::One, &values));
            values.push(value.clone());
            Item::Value(value)
        };
        let told: Vec<Vec<_>> =
            self.group.forms.iter().map(|form| form.iter().map(&mut item).collect()).collect();

        let mut shown: Vec<(&str, usize)> = Vec::new();
        // After commands such as `?` or `pop`, a line of numbers begins the next test.
        let is_number = |words: &[&str]| words.first().is_some_and(|it| is_numeral(it));
        let is_command = |word: &str| word.len() == 1 || !self.group.forms.is_empty();
        let are_words = self.words().is_some_and(|it| !is_number(it) && is_command(it[0]));
        let coming = self.cursors.iter().flat_map(|cursor| cursor.rest);
        for (_, words) in coming.filter(|(_, words)| !are_words || !is_number(words)) {
            let form = (words.first().copied().unwrap_or_default(), words.len());
            if shown.len() <= MOST_FORMS && !shown.contains(&form) {
                shown.push(form);
            }
        }
        shown.sort_unstable();
        let is_keyed = shown.windows(2).all(|pair| pair[0].0 != pair[1].0)
            && shown.windows(2).any(|pair| pair[0].1 != pair[1].1)
            && shown.iter().all(|(key, width)| {
                (1..=6).contains(width) && (key.len() == 1 || !is_numeral(key))
            });
        let reading = |forms, cost| Reading::new(vec![Node::Forms(forms)], cost);
        let mut readings: Vec<_> = (told.len() > 1).then(|| reading(told, 0)).into_iter().collect();
        if is_keyed && shown.len() <= MOST_FORMS {
            let count = shown.iter().map(|(_, width)| width - 1).sum();
            let mut values = self.values(&[], count, &Shape::One).into_iter().map(Item::Value);
            let form = |&(key, width): &(&str, usize)| {
                [Item::Word(key.into())]
                    .into_iter()
                    .chain(values.by_ref().take(width - 1))
                    .collect()
            };
            // Commands are seldom capitalised, as the first words of free lines are.
            let is_name =
                |key: &str| key.starts_with(char::is_uppercase) && key.contains(char::is_lowercase);
            let is_worded = shown.iter().all(|(key, _)| !is_numeral(key));
            let is_prose =
                shown.len() > 3 && shown.iter().all(|(key, _)| is_name(key)) && self.group.is_text;
            readings.push(reading(
                shown.iter().map(form).collect(),
                if is_worded && !is_prose { 2 } else { 5 },
            ));
        }
        readings
    }
}
