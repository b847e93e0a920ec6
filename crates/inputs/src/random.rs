//! Seeded randomness that is the same on every platform.

use rand::{Rng, RngExt, SeedableRng};

/// The source of every random choice.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// One of a seed's independent streams.
pub fn seeded(seed: u64, stream: u64) -> Random {
    Random::seed_from_u64(Random::seed_from_u64(seed).next_u64() ^ stream)
}

/// A number in `0..=most`, with no branch. The library's draws again to remove a bias which, in any
/// range that a test could fill, is too small to see.
#[inline]
pub fn up_to(random: &mut Random, most: u64) -> u64 {
    share_of(random.next_u64(), most)
}

/// The number in `0..=most` that lies this share of 2^64 along.
#[inline]
pub fn share_of(share: u64, most: u64) -> u64 {
    ((u128::from(share) * (u128::from(most) + 1)) >> 64) as u64
}

/// The library's shuffle saves random bits at the cost of a division for each value.
pub fn shuffle<T>(values: &mut [T], random: &mut Random) {
    for last in 1..values.len() {
        values.swap(last, up_to(random, last as u64) as usize);
    }
}

/// A number in `low..=high` whose every bit length, counted from `low`, is as likely as another.
pub fn log_uniform(random: &mut Random, low: u64, high: u64) -> u64 {
    let span = high - low;
    match random.random_range(0..=u64::BITS - span.leading_zeros()) {
        0 => low,
        bits => {
            low + random.random_range(1 << (bits - 1)..=span.min(u64::MAX >> (u64::BITS - bits)))
        }
    }
}

#[test]
fn every_order_is_about_as_likely_as_another() {
    let (mut random, mut counts) = (seeded(1, 0), std::collections::BTreeMap::new());
    for _ in 0..24_000 {
        let mut values = [1, 2, 3, 4];
        shuffle(&mut values, &mut random);
        *counts.entry(values).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|times| (880..1120).contains(times)), "{counts:?}");
}
