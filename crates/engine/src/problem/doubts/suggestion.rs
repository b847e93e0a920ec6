//! The condition that an input most likely breaks: one that every sample keeps, and it does not.

use super::guess::{self, Guess};
use multong_inputs::{Description, Input};

/// Each is tried by reading the input once more.
const MOST_BYTES: usize = 20_000;
const MOST_NAMES: usize = 12;

/// Words of a doubt, and the conditions that they suggest: `_` is a value and `@` the next one.
const SUGGESTED: [(&str, &[&str]); 9] = [
    ("트리|tree", &["tree(_, @)"]),
    ("사이클|순서|먼저|모순|cycle|before|consistent", &["dag(_, @)"]),
    ("연결|갈 수|도달|connect|reach", &["connected(_, @)"]),
    ("벽|가장자리|테두리|wall|border", &["border(_) = 1", "border(_) = 0", "border(_) = \"#\""]),
    ("괄호|bracket|parenthes", &["balanced(_)"]),
    ("정렬|차순|순으로|sorted|order|increas", &["strictly_increasing(_)", "sorted(_)"]),
    (
        "다르|다른|중복|같은|겹치|유일|distinct|different|same|unique|twice|self",
        &["distinct(_)", "_ != @", "simple(_, @)", "distinct((_, @))"],
    ),
    ("보다|than|before|after", &["_ < @", "_ <= @", "_ > @", "_ >= @"]),
    ("0|zero|양수|positive", &["_ >= 1", "_ != 0"]),
];

pub fn likely_condition(
    description: &Description,
    samples: &[Input],
    input: &Input,
    doubts: &[&str],
) -> Option<String> {
    (input.text().len() <= MOST_BYTES && !samples.is_empty()).then_some(())?;
    let names: Vec<_> = description.names().into_iter().take(MOST_NAMES).collect();
    let said = doubts.iter().filter(|it| guess::unmarked(it).is_none()).copied();
    let said = said.collect::<String>().to_lowercase();
    let suggested =
        SUGGESTED.iter().filter(|(words, _)| words.split('|').any(|it| said.contains(it)));
    // Two values make a pair only if they come equally often.
    let count = &|name: &str| description.values(name, samples).magnitudes().len();
    let by_words = suggested.flat_map(|(_, forms)| *forms).flat_map(|form| {
        let next = names.iter().skip(1).map(Some).chain([None]);
        names.iter().zip(next).filter_map(move |(name, next)| {
            let next =
                if form.contains('@') { next.filter(|it| count(it) == count(name))? } else { "" };
            Some(form.split('_').map(|it| it.replace('@', next)).collect::<Vec<_>>().join(name))
        })
    });
    // A guessed bound may have gone below the least that the samples show.
    let bounded = doubts.iter().filter_map(|it| match Guess::of_condition(guess::unmarked(it)?) {
        Guess::Bounds { values, .. } => Some(values),
        _ => None,
    });
    let by_bounds =
        bounded.flatten().flat_map(|it| (1..=5).map(move |least| format!("{it} >= {least}")));
    by_words.chain(by_bounds).find(|condition| {
        Description::parse(&format!("{}\n{condition}", description.text())).is_ok_and(|it| {
            it.validate(input.text()).is_err()
                && samples.iter().all(|sample| it.validate(sample.text()).is_ok())
        })
    })
}
