//! What the failures say about the fix. No other program's text is among it.

/// The square of a smaller number fits 32 bits.
const LARGE: f64 = 40_000.0;
const LONG_INPUT_BYTES: usize = 1000;
const SEVERAL_FAILURES: usize = 3;
const MOST_WORDS: usize = 6;
const LONGEST_WORD: usize = 24;

#[derive(Default)]
pub struct Clues<'a> {
    /// Inputs that fail, each with its answer, the smallest first.
    pub failures: Vec<(&'a str, &'a str)>,
    /// What the program prints for the smallest.
    pub printed: &'a str,
    /// The line on which it was seen to reach outside an array.
    pub overrun_at: Option<usize>,
}

impl<'a> Clues<'a> {
    /// The answer to the smallest.
    pub(crate) fn expected(&self) -> &'a str {
        self.failures.first().map_or("", |(_, answer)| answer)
    }

    /// The answer to every failure, if they all have the same.
    pub(crate) fn shared_answer(&self) -> Option<&'a str> {
        let answer = self.expected().trim();
        self.failures.iter().all(|(_, other)| other.trim() == answer).then_some(answer)
    }

    /// Whether even the smallest failure has large numbers, or many.
    pub(crate) fn is_large(&self) -> bool {
        let is_large = |word: &str| word.parse().is_ok_and(|number: f64| number.abs() >= LARGE);
        self.failures.first().is_some_and(|(input, answer)| {
            let mut words =
                [*input, answer, self.printed].into_iter().flat_map(str::split_whitespace);
            input.len() > LONG_INPUT_BYTES || words.any(is_large)
        })
    }

    /// Whether a case that covers them all is more than one input.
    pub(crate) fn has_several_failures(&self) -> bool {
        self.failures.len() >= SEVERAL_FAILURES
    }

    pub(crate) fn prints_too_much(&self) -> bool {
        self.printed.split_whitespace().count() > self.expected().split_whitespace().count()
    }

    /// The first few words of the answers that are no numbers.
    pub(crate) fn answer_words(&self) -> Vec<&'a str> {
        plain_words(self.failures.iter().map(|(_, answer)| *answer))
    }

    pub(crate) fn input_words(&self) -> Vec<&'a str> {
        plain_words(self.failures.iter().map(|(input, _)| *input))
    }
}

fn plain_words<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut words = Vec::new();
    for word in texts.flat_map(|text| text.split_whitespace().take(50)) {
        let is_plain = word.len() <= LONGEST_WORD
            && !word.contains(|it: char| it.is_control() || "\\\"'".contains(it))
            && word.parse::<f64>().is_err();
        if is_plain && !words.contains(&word) && words.len() < MOST_WORDS {
            words.push(word);
        }
    }
    words
}
