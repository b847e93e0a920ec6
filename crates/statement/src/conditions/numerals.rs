//! Patterns for texts that are numbers among signs, such as `3x+5` or `2024-03`. Letters drawn
//! at random would break their grammar.

use std::collections::BTreeMap;

use crate::pattern::pattern;

/// More shapes than this are a grammar that the samples do not show.
const MOST_SHAPES: usize = 30;

/// The samples' own shapes, in which each number ranges over those seen in its place.
pub fn shapes(seen: &[&str]) -> Option<String> {
    let has = |kind: fn(char) -> bool| seen.iter().any(|word| word.contains(kind));
    let is_short = seen.iter().all(|word| word.len() <= 60);
    (has(|it| it.is_ascii_digit()) && has(|it| !it.is_ascii_digit()) && is_short).then_some(())?;
    let digits = pattern!(r"\d{1,18}");
    let mut shapes: BTreeMap<Vec<&str>, Vec<Vec<&str>>> = BTreeMap::new();
    for word in seen {
        let numbers = digits.find_iter(word).map(|it| it.as_str()).collect();
        shapes.entry(digits.split(word).collect()).or_default().push(numbers);
    }
    // Among letters alone, or in a few of the texts, digits may stand anywhere, unless the shapes come again.
    let (has_spaces, has_signs) = (has(|it| it == ' '), has(|it| it.is_ascii_punctuation()));
    let numbered = seen.iter().filter(|word| digits.is_match(word)).count();
    let is_formal = (has_spaces || has_signs) && 3 * numbered > seen.len();
    (is_formal || 2 * shapes.len() <= seen.len()).then_some(())?;
    let value = |number: &str| number.parse::<u64>().unwrap_or_default();
    let shape = |(signs, words): (&Vec<&str>, &Vec<Vec<&str>>)| {
        let mut pattern = escaped(signs[0]);
        for (at, sign) in signs[1..].iter().enumerate() {
            let numbers = || words.iter().map(|numbers| numbers[at]);
            let padded = numbers().find(|it| it.len() > 1 && it.starts_with('0'));
            let (least, most) = extremes(numbers().map(value));
            let width = padded.map_or(0, str::len);
            // One number alone shows no range. Lowering it keeps a date or a time valid, but not a count.
            let lowest = if width > 0 { 1 } else { 10_u64.pow(most.max(1).ilog10()) };
            let least =
                if least == most && (has_signs || !has_spaces) { least.min(lowest) } else { least };
            pattern += &(between(least, most, width) + &escaped(sign));
        }
        pattern
    };
    (shapes.len() <= MOST_SHAPES).then(|| shapes.iter().map(shape).collect::<Vec<_>>().join("|"))
}

fn extremes(numbers: impl Iterator<Item = u64> + Clone) -> (u64, u64) {
    (numbers.clone().min().unwrap_or_default(), numbers.max().unwrap_or_default())
}

pub fn escaped(text: &str) -> String {
    let escape = |it: char| match it {
        ' ' | ';' | '#' => format!("[{it}]"),
        _ => regex_lite::escape(&it.to_string()),
    };
    text.chars().map(escape).collect()
}

/// The numbers from `least` to `most`, padded with zeros to `width`.
pub fn between(least: u64, most: u64, width: usize) -> String {
    let (mut options, mut from, most) = (Vec::new(), u128::from(least), u128::from(most));
    while from <= most {
        let fits =
            |free: &u32| from % 10_u128.pow(*free) == 0 && from + 10_u128.pow(*free) <= most + 1;
        let free = (0..=from.max(1).ilog10()).rfind(fits).unwrap_or_default();
        let step = 10_u128.pow(free);
        let first = from / step % 10;
        let last = (first + (most + 1 - from) / step - 1).min(9);
        let digits = format!("{from:0width$}");
        let fixed = &digits[..digits.len() - free as usize - 1];
        let digit = if first == last { first.to_string() } else { format!("[{first}-{last}]") };
        options.push(format!("{fixed}{digit}{}", "[0-9]".repeat(free as usize)));
        from += (last - first + 1) * step;
    }
    format!("({})", options.join("|"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_range_matches_its_numbers_and_no_others() {
        for (least, most, width) in [(0, 0, 0), (1, 100, 0), (7, 1234, 0), (0, 59, 2), (95, 305, 3)]
        {
            let pattern = format!("^{}$", super::between(least, most, width));
            let pattern = regex_lite::Regex::new(&pattern).unwrap();
            for number in 0..2000 {
                let is_within = (least..=most).contains(&number);
                assert_eq!(pattern.is_match(&format!("{number:0width$}")), is_within, "{pattern}");
            }
        }
    }
}
