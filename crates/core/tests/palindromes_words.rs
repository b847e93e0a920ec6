//! Palindromic words, against a filter over all short words and against the textbook method.

use multong_core::palindromes::{Error, MAX_LENGTH, Numeral, Words, textbook};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn syllables(count: usize) -> String {
    ('가'..).take(count).collect()
}

fn compare(words: &Words, length: usize, alphabet: &str, partner: fn(char) -> char) {
    let mut all = vec![String::new()];
    for _ in 0..length {
        all = all.iter().flat_map(|w| alphabet.chars().map(move |c| format!("{w}{c}"))).collect();
    }
    let mut place = 0;
    for word in all {
        let is_palindrome = word.chars().eq(word.chars().rev().map(partner));
        place += u64::from(is_palindrome);
        assert_eq!(words.rank(&word), Ok(is_palindrome.then(|| place.into())));
        if is_palindrome {
            assert_eq!(words.nth(&place.into()), Ok(Some(word)));
        }
    }
    assert_eq!(words.count(), place.into());
    assert_eq!(words.nth(&(place + 1).into()), Ok(None));
}

#[test]
fn short_words_agree_with_a_filter() {
    for (alphabet, longest) in
        [("x", 4), ("ba", 9), ("TGCA", 6), ("물🪣a", 5), ("9876543210", 4), (&syllables(37), 3)]
    {
        for length in 1..=longest {
            compare(&Words::new(length, alphabet).unwrap(), length, alphabet, |letter| letter);
        }
    }
}

#[test]
fn short_strands_agree_with_a_filter() {
    let partner = |letter| b"TGCAua"["ACGTau".find(letter).unwrap()].into();
    for alphabet in ["ACGT", "GATC", "CG", "ua"] {
        for length in 1..=6 {
            let strands = Words::reverse_complement(length, alphabet).unwrap();
            compare(&strands, length, alphabet, partner);
        }
    }
}

#[test]
fn rank_undoes_nth_on_huge_values() {
    let place = Numeral::decimal("8675309".repeat(3000)).unwrap();
    for letters in [2, 4, 10, 36, 37, 64, 11_172] {
        let words = Words::new(150_001, &syllables(letters)).unwrap();
        let word = words.nth(&place).unwrap().unwrap();
        assert!(words.rank(&word) == Ok(Some(place.clone())), "{letters} letters");
        let words = Words::new(2000, &syllables(letters)).unwrap();
        let last = syllables(letters).pop().unwrap().to_string().repeat(2000);
        assert!(words.nth(&words.count()) == Ok(Some(last)), "{letters} letters");
    }
}

#[test]
fn limits_hold_on_both_sides() {
    let longest = Words::new(MAX_LENGTH, "ACGT").unwrap();
    assert_eq!(longest.nth(&2.into()).unwrap().unwrap().find("CC"), Some(MAX_LENGTH / 2 - 1));
    assert_eq!(longest.nth(&Numeral::decimal(vec![b'9'; MAX_LENGTH]).unwrap()), Ok(None));
    assert_eq!(Words::new(MAX_LENGTH + 1, "A").err(), Some(Error::TooLong));
}

#[test]
fn nonsense_is_refused() {
    assert_eq!(Words::new(0, "A").err(), Some(Error::ZeroLength));
    assert_eq!(Words::new(1, "").err(), Some(Error::EmptyAlphabet));
    for (alphabet, letter) in [("ACG", 'A'), ("ATX", 'X'), ("ATU", 'U'), ("At", 'A')] {
        assert_eq!(Words::reverse_complement(2, alphabet).err(), Some(Error::NoComplement(letter)));
    }
    let words = Words::new(2, "가나").unwrap();
    assert_eq!(words.nth(&0.into()), Err(Error::ZeroRank));
    assert_eq!(words.rank("가"), Err(Error::WrongLength { expected: 2, actual: 1 }));
    assert_eq!(words.rank("가다"), Err(Error::ForeignLetter { offset: 3, letter: '다' }));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(29535),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nth_agrees_with_the_textbook(
        length in 1..=100usize, letters in 1..80usize, place: u64, shift in 0..64u32,
    ) {
        let (alphabet, place) = (syllables(letters), place >> shift);
        let fast = Words::new(length, &alphabet).unwrap().nth(&place.into());
        prop_assert_eq!(fast, textbook::word(length, &alphabet, place));
    }
}
