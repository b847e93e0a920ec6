//! Sentences that only keep something below a large number. No small input can break one, whatever
//! that something is.

use multong_inputs::Input;

/// A reference that has overflowed seldom prints a number so many times below the bound.
const OVERFLOW_MARGIN: u64 = 10_000;
const LONGEST_SAFE_ANSWER: usize = 9999;

const WIDE: &str = "2^6|10^18|64-|64 |64비트|9223372036854775807";

/// All that an input may make of what a sentence bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// A depth, or a count of things that the input lists.
    Items,
    /// The length of a word, or a count of things that take a letter each or more.
    Letters,
    /// It may be of products, and over all tests.
    Sum,
    /// Anything else that is worked out from the input.
    Product,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ceiling {
    pub bound: u64,
    pub measure: Measure,
}

fn has(sentence: &str, words: &str) -> bool {
    words.split('|').any(|word| sentence.contains(word))
}

/// Whether `sentence` only promises that the answer fits in a machine's integer.
pub fn bounds_the_answer(sentence: &str) -> bool {
    let sentence = sentence.to_lowercase();
    let has = |words| has(&sentence, words);
    has(
        "the answer|`answer <|the result|the output|정답|답은|답이|답 ≤|결과|출력값|이 값은|방법의 수|경우의 수",
    ) && has(
        "2^3|2^53|2^6|10^9|10^18|2147483647|9223372036854775807|1000000000|32-bit|32 bit|64-bit|32비트|64비트",
    ) && !has(
        " and | exists|unique|exactly|every|intermediate|존재|유일|중간|과정|이고|이며|으며|않고|작고",
    )
}

/// The most that such a promise can allow.
pub fn bound_on_the_answer(sentence: &str) -> Option<u128> {
    let has = |words| has(sentence, words);
    bounds_the_answer(sentence).then_some(match () {
        () if has(WIDE) => 1 << 64,
        () if has("2^53") => 1 << 53,
        () if has("2^31|2147483647|signed 32") && !has("unsigned") => 1 << 31,
        // It may be "4 × 10^9", or unsigned.
        () => 10_000_000_000,
    })
}

impl Ceiling {
    pub fn of(sentence: &str) -> Option<Self> {
        let sentence = sentence.to_lowercase().replace("n't", " not").replace("never", "not");
        let has = |words| has(&sentence, words);
        let says_more =
            has("at least|greater|exactly|exist|unique|valid|distinct|if |factorial|, and|;|<|>|\
             이상|크거나|존재|유일|이고|이며|으며|않고|작고");
        let verbs = [" is ", " are ", " has ", " have ", " will ", " fit"];
        let first_verb = verbs.iter().filter_map(|it| statement(&sentence).find(it)).min();
        let has_two_clauses =
            first_verb.is_some_and(|at| statement(&sentence)[at..].contains(" and "));
        if let Some(bound) = most_things(&sentence).filter(|_| !says_more && !has_two_clauses) {
            return Some(Self { bound, measure: Measure::Letters });
        }
        let is_a_width = has("-bit| bit |비트|[-2^31") && has("fit|range|within|범위");
        let is_a_ceiling = has(
            "at most|not exceed|less than|smaller than|no more than|넘지|이하|작거나 같|보다 작",
        ) || (has("length of each word") && has("in the range `[1,"));
        (!says_more && !has_two_clauses && (is_a_width || is_a_ceiling)).then_some(())?;
        let is_derived = has("product|answer|result|output|decoded|곱|답|결과");
        // A lake's depth and an angle's degree are values, and count nothing.
        let is_of_a_shape = has("depth of|height of|degree of|깊이|차수")
            && has(" tree|vertex| node|any integer|nested|트리|정점");
        let (measure, least) = match () {
            () if is_derived || is_a_width => (Measure::Product, 10_000),
            () if has("sum of|total length|total number|의 합|총합") => (Measure::Sum, 10_000),
            () if is_of_a_shape || has("integers in all") => (Measure::Items, 0),
            () if has("length of each word") => (Measure::Letters, 0),
            () => (Measure::Product, 10_000),
        };
        let bound = match () {
            () if is_a_width && has(WIDE) && !has("32") => i64::MAX as u64,
            () if is_a_width => i32::MAX as u64,
            () => least_constant(&sentence)?,
        };
        (bound >= least).then_some(Self { bound, measure })
    }

    pub fn may_be_passed_by(self, input: &Input) -> bool {
        // A word such as `a20b3` has numbers of its own.
        let weight = |word: &str| {
            let numbers = word.split(|it: char| !it.is_ascii_digit()).filter_map(magnitude);
            numbers.fold(word.len() as u64, u64::saturating_add)
        };
        let sizes = words(input.text()).map(|word| magnitude(word).unwrap_or_else(|| weight(word)));
        let growth = |word: &str| match magnitude(word) {
            Some(number) => number.saturating_add(2),
            // An expression's numbers may all be factors.
            None => word
                .bytes()
                .map(|it| if it.is_ascii_digit() { 10 } else { 2 })
                .fold(1, u64::saturating_mul),
        };
        self.bound
            < match self.measure {
                Measure::Items => sizes.count() as u64,
                Measure::Letters => words(input.text()).map(|it| it.len() as u64).sum(),
                Measure::Sum => sizes.fold(0, u64::saturating_add).saturating_pow(2),
                Measure::Product => words(input.text()).map(growth).fold(1, u64::saturating_mul),
            }
    }
}

/// Whether `answer` is surely below the bound that `sentence` sets against overflow.
pub fn is_small(answer: &str, sentence: &str, may_have_overflowed: bool) -> bool {
    let sentence = sentence.to_lowercase();
    let is_wide = has(&sentence, WIDE) && !has(&sentence, "2^3|10^9|32");
    let is_exact = !may_have_overflowed && bounds_the_answer(&sentence);
    let is_an_int =
        has(&sentence, "32-bit|32 bit|32비트|2^31|2147483647") && !has(&sentence, "10^");
    let bound = match () {
        () if is_exact && is_an_int => i32::MAX as u64,
        () if is_exact && has(&sentence, "2 * 10^9") => 2 * 10_u64.pow(9),
        () if is_wide => 10_u64.pow(18),
        () if least_constant(&sentence) == Some(1 << 53) => 10_u64.pow(15),
        () => 10_u64.pow(9),
    };
    let bound = if is_exact { bound } else { bound / OVERFLOW_MARGIN };
    let is_short = |word: &str| magnitude(word).is_none_or(|it| it < bound);
    words(answer).all(is_short) && answer.len() <= LONGEST_SAFE_ANSWER
}

/// The bound of "there are at most 25 full cells", where the things are among those that an input
/// spells out.
fn most_things(sentence: &str) -> Option<u64> {
    const THINGS: &str = "cell|square|word|digit|letter|character|token|integer|element|number|\
        node|edge|road|neighbor|children|key|consecutive";
    let (before, after) = sentence.split_once("at most ").or(sentence.split_once("more than "))?;
    let (count, things) = after.trim_start_matches('`').split_once(' ')?;
    let is_counting = has(before, "there |has |have |contain|consist")
        && (sentence.contains("at most") || has(before, "not |no "))
        && things.split(' ').take(2).any(|word| has(word, THINGS))
        && !has(
            sentence,
            "answer|result|output|decoded|after| in the range|at any|binary|base|prime|divisor|factor",
        );
    count.trim_end_matches('`').parse().ok().filter(|_| is_counting)
}

/// Without "It is guaranteed that".
fn statement(sentence: &str) -> &str {
    sentence.split_once(" that ").map_or(sentence, |(_, rest)| rest)
}

fn least_constant(sentence: &str) -> Option<u64> {
    let words = sentence.split(|it: char| !it.is_ascii_digit() && it != '^');
    let value = |word: &str| match word.split_once('^') {
        Some((base, exponent)) => {
            Some(base.parse::<u64>().ok()?.saturating_pow(exponent.parse().ok()?))
        }
        None => word.parse().ok(),
    };
    let numbers: Vec<u64> = words.filter(|it| !it.is_empty()).map(value).collect::<Option<_>>()?;
    // A single digit is a factor or a subscript.
    numbers.into_iter().filter(|&it| it > 9).min()
}

/// Its numbers and its other words, within a function's brackets too.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || "[],\"".contains(it)).filter(|it| !it.is_empty())
}

/// Of a number's whole part.
fn magnitude(word: &str) -> Option<u64> {
    let digits = word.trim_start_matches('-').split('.').next().filter(|it| !it.is_empty())?;
    digits.bytes().all(|it| it.is_ascii_digit()).then(|| digits.parse().unwrap_or(u64::MAX))
}

#[test]
fn an_answer_is_small_by_the_width_that_is_promised() {
    for (sentence, most) in [
        ("The answer fits in a 32-bit integer.", 2_147_483_646),
        ("The answer is less than 10^9.", 999_999_999),
        ("The answer is less than `2 * 10^9`.", 1_999_999_999),
        ("The output doesn't exceed 2^53-1.", 10_u64.pow(15) - 1),
        ("The answer fits in a 64-bit integer.", 10_u64.pow(18) - 1),
    ] {
        let is_spared = |answer: u64| is_small(&answer.to_string(), sentence, false);
        assert!(is_spared(most) && !is_spared(most + 1), "{sentence}");
    }
}

#[test]
fn only_a_sentence_with_nothing_but_a_large_bound_is_a_ceiling() {
    use Measure::*;
    let int = i32::MAX as u64;
    for (sentence, expected) in [
        ("The sum of N is at most 2 × 10^5.", Some((100_000, Sum))),
        (
            "It is guaranteed that the flow and its square fit in a 32-bit integer.",
            Some((int, Product)),
        ),
        ("The length of the poured string doesn't exceed 10^5.", Some((100_000, Product))),
        ("The depth of the tree is at most 100.", Some((100, Items))),
        ("The degree of each vertex is at most 10.", Some((10, Items))),
        ("The length of each word in `label` is in the range `[1, 80]`", Some((80, Letters))),
        ("The degree of each angle is at most 90.", None),
        ("The depth of each jug is at most 90.", None),
        ("The sum of A is at least 10^5.", None),
        ("The sum of A is at most 50.", None),
        ("The flow is at most 10^9 and never stops.", None),
        ("A plan exists that costs less than 10^9.", None),
        ("Every jug has at most 3 pipes.", None),
        ("The binary form of n has at most 20 digits.", None),
        ("There are at most 25 cells with water.", Some((25, Letters))),
        ("There cannot be more than `20` consecutive jugs.", Some((20, Letters))),
        ("There are more than 25 cells with water.", None),
        ("There are at most 25 ways to pour.", None),
        ("The answer has at most 25 digits.", None),
        ("답은 항상 존재한다.", None),
    ] {
        assert_eq!(Ceiling::of(sentence).map(|it| (it.bound, it.measure)), expected, "{sentence}");
    }
}

#[test]
fn a_sum_counts_the_numbers_within_a_word() {
    let ceiling = Ceiling { bound: 100_000, measure: Measure::Sum };
    let may_pass = |text: &str| ceiling.may_be_passed_by(&Input::undescribed(text.into()));
    assert_eq!(["2a3b", "200000a", "a200b200"].map(may_pass), [false, true, true]);
}
