//! Palindromic numbers, against a filter over all small numbers and against published terms.

use std::path::Path;

use multong_core::palindromes::{
    Error, MAX_LENGTH, Numeral, count, next, nth, prev, rank, textbook,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn written(number: u64, base: u32) -> Numeral {
    let rests = std::iter::successors(Some(number), |rest| Some(rest / u64::from(base)));
    let digit = |rest| char::from_digit((rest % u64::from(base)) as u32, base).unwrap();
    let digits: Vec<char> = rests.take(20).map(digit).collect();
    Numeral::new(String::from_iter(digits.iter().rev()), base).unwrap()
}

fn is_palindrome(number: &Numeral) -> bool {
    number.as_str().bytes().eq(number.as_str().bytes().rev())
}

#[test]
fn every_base_agrees_with_a_filter() {
    for base in 2..=36 {
        let numbers: Vec<_> = (0..3000).map(|number| written(number, base)).collect();
        let all: Vec<_> = numbers.iter().filter(|number| is_palindrome(number)).collect();
        let mut below = 0;
        for number in numbers.iter().take_while(|number| number < all.last().unwrap()) {
            let up_to = below + usize::from(is_palindrome(number));
            let place = Numeral::from(up_to as u64);
            assert_eq!(rank(number), (up_to > below).then(|| place.clone()));
            assert_eq!(nth(&place, base).unwrap().as_str(), all[up_to - 1].as_str());
            assert_eq!(next(number).as_str(), all[up_to].as_str());
            assert_eq!(prev(number).as_ref(), all[..below].last().copied());
            assert_eq!(count(&numbers[0], number).unwrap().as_str(), place.as_str());
            below = up_to;
        }
    }
}

#[test]
fn every_small_range_is_counted() {
    for base in [2, 3, 10, 11] {
        let numbers: Vec<_> = (0..150).map(|number| written(number, base)).collect();
        for (start, low) in numbers.iter().enumerate() {
            let mut plain = 0;
            for high in &numbers[start..] {
                plain += u64::from(is_palindrome(high));
                assert_eq!(count(low, high).unwrap().as_str(), plain.to_string());
            }
        }
    }
}

#[test]
fn nth_agrees_with_the_textbook_around_every_change_of_length() {
    let edges = (1..=17).flat_map(|power| [10, 11, 20].map(|lead| lead * 10u64.pow(power)));
    for place in edges.flat_map(|edge| edge - 2..=edge + 2).chain(1..25_000).chain([u64::MAX]) {
        assert_eq!(nth(&place.into(), 10).map(String::from), textbook::nth(place));
    }
}

#[test]
fn rank_undoes_nth_on_huge_values() {
    for (base, length) in [(10, MAX_LENGTH), (2, 50_000), (7, 50_000), (36, 50_000)] {
        let digits: Vec<u8> = (1..=length).map(|i| b'0' + (i * i % 1009 % 10) as u8).collect();
        let place = Numeral::decimal(digits).unwrap();
        let palindrome = nth(&place, base).unwrap();
        assert!(is_palindrome(&palindrome));
        assert!(rank(&palindrome) == Some(place));
        assert!(prev(&next(&palindrome)) == Some(palindrome));
    }
}

#[test]
fn nonsense_is_refused() {
    assert_eq!(Numeral::decimal(""), Err(Error::NoDigits));
    assert_eq!(Numeral::decimal(vec![b'1'; MAX_LENGTH + 1]), Err(Error::TooLong));
    assert_eq!(Numeral::new("1", 37), Err(Error::BadBase(37)));
    assert_eq!(nth(&1.into(), 1), Err(Error::BadBase(1)));
    assert_eq!(nth(&0.into(), 10), Err(Error::ZeroRank));
    assert_eq!(textbook::nth(0), Err(Error::ZeroRank));
    assert_eq!(count(&2.into(), &1.into()), Err(Error::ReversedRange));
    assert_eq!(count(&written(1, 2), &5.into()), Err(Error::MixedBases));
    for (base, byte) in (2..=36).flat_map(|base| (0..=255).map(move |byte| (base, byte))) {
        let error =
            (!char::from(byte).is_digit(base)).then_some(Error::BadDigit { offset: 1, base });
        assert_eq!(Numeral::new([b'1', byte], base).err(), error);
    }
}

#[test]
#[ignore = "needs the OEIS terms in $MULTONG_DATA/palindromes"]
fn public_palindromes() {
    let data = std::env::var_os("MULTONG_DATA").expect("MULTONG_DATA names the data folder");
    let check = |sequence: &str, term: &dyn Fn(u64) -> Numeral| {
        let path = Path::new(&data).join(format!("palindromes/{sequence}.txt"));
        let text = std::fs::read_to_string(&path).unwrap_or_else(|e| panic!("{path:?}: {e}"));
        let lines: Vec<_> = text.lines().filter(|l| !l.is_empty() && !l.starts_with('#')).collect();
        assert!(!lines.is_empty(), "{sequence} has no terms");
        for line in &lines {
            let (n, expected) = line.split_once(' ').unwrap();
            assert_eq!(term(n.parse().unwrap()).as_str(), expected, "{sequence}({n})");
        }
        println!("{sequence}: {} terms agree", lines.len());
    };
    for (sequence, base) in [("A002113", 10), ("A006995", 2), ("A014190", 3)] {
        check(sequence, &|n| {
            let palindrome = nth(&n.into(), base).unwrap();
            assert_eq!(rank(&palindrome), Some(n.into()));
            palindrome.to_base(10).unwrap()
        });
    }
    let nines = |n| Numeral::decimal("9".repeat(n as usize)).unwrap();
    check("A070199", &|n| count(&0.into(), &nines(n)).unwrap());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(363),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nth_agrees_with_the_textbook(place in 1..=u64::MAX, shift in 0..64u32) {
        let place = (place >> shift).max(1);
        prop_assert_eq!(nth(&place.into(), 10).map(String::from), textbook::nth(place));
    }

    #[test]
    fn no_palindrome_lies_between_the_neighbours(digits in "[1-9][09]{0,60}", base in 2..=36u32) {
        let number = Numeral::decimal(digits).unwrap().to_base(base).unwrap();
        let (below, above) = (prev(&number).unwrap(), next(&number));
        prop_assert!(below < number && number < above);
        prop_assert!(is_palindrome(&below) && is_palindrome(&above));
        let expected = 2 + u64::from(is_palindrome(&number));
        prop_assert_eq!(count(&below, &above), Ok(expected.into()));
    }
}
