//! Ways to draw a number from a range. Uniform draws miss most bugs.

use crate::draft::{Draft, Literal, Temper, weighted};
use crate::number::Number;
use crate::random::{Random, log_uniform, share_of, up_to};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

/// Both ends belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub least: i64,
    pub most: i64,
}

/// It says where in a range to draw, so one flavor can serve rows with different bounds.
#[derive(Clone, Copy, Debug)]
pub enum Flavor {
    Uniform,
    /// Every bit length is as likely as another.
    Magnitudes,
    /// Within so much of zero, of the least, or of the most.
    Small(u64),
    Low(u64),
    High(u64),
    /// Within so much of a point that is this share of 2^64 along the range.
    Around(u64, u64),
    Ends,
    /// The ends, zero, the middle, and their neighbours.
    Edges,
    /// Powers, primes, the dictionary and earlier values, and their neighbours.
    Special,
    /// So many different values, which the salt picks.
    Few(u64, u64),
    /// 1, 11, 111, to so many digits. Joined with nothing between, unequal lists of them look equal.
    Ones(u64),
    Multiples(i64),
}

impl Stretch {
    pub fn width(self) -> u64 {
        self.most.abs_diff(self.least)
    }

    pub fn clamp(self, value: i128) -> i64 {
        value.clamp(self.least.into(), self.most.into()) as i64
    }

    pub fn origin(self) -> i64 {
        self.clamp(0)
    }

    /// Its part within `radius` of a point of it.
    pub fn around(self, centre: i64, radius: u64) -> Self {
        let (centre, radius) = (i128::from(centre), i128::from(radius));
        Self { least: self.clamp(centre - radius), most: self.clamp(centre + radius) }
    }

    #[inline]
    pub fn uniform(self, random: &mut Random) -> i64 {
        self.least.wrapping_add_unsigned(up_to(random, self.width()))
    }

    fn at(self, share: u64) -> i64 {
        self.least.wrapping_add_unsigned(share_of(share, self.width()))
    }

    fn of_any_magnitude(self, random: &mut Random) -> i64 {
        let origin = self.origin();
        if origin == self.least || (origin < self.most && random.random()) {
            origin.wrapping_add_unsigned(log_uniform(random, 0, self.most.abs_diff(origin)))
        } else {
            origin.wrapping_sub_unsigned(log_uniform(random, 0, origin.abs_diff(self.least)))
        }
    }
}

/// SplitMix64's finaliser.
pub fn scrambled(salt: u64, index: u64) -> u64 {
    let mixed = salt.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

impl Draft<'_> {
    /// For a column, or for a value that stands alone.
    pub fn flavor(&mut self, is_alone: bool) -> Flavor {
        use Flavor::*;
        let (random, is_scaled) = (&mut *self.random, self.mood.scale.is_some());
        let (salt, radius) = (random.random::<u64>(), log_uniform(random, 0, 31));
        let count = 1 + log_uniform(random, 0, 6);
        let few = if count > 1 && salt % 3 == 0 { Ones(count) } else { Few(salt, count) };
        let factor = Multiples(2 + log_uniform(random, 0, 200) as i64);
        let flavors: &[_] = match (self.mood.temper, is_alone) {
            (Temper::Uniform, _) => return Uniform,
            (Temper::Boundary, true) => &[(3, Ends), (2, Edges)],
            (Temper::Boundary, false) => {
                &[(3, Low(0)), (4, High(0)), (3, Ends), (3, Edges), (1, High(1)), (1, Small(1))]
            }
            (Temper::Largest, true) => {
                &[(5, High(0)), (1, High(radius)), (2, Uniform), (1, Low(0))]
            }
            (Temper::Largest, false) => &[
                (12, Uniform),
                (3, High(0)),
                (2, High(radius)),
                (1, Low(0)),
                (1, Small(radius)),
                (1, Ends),
                (1, few),
                (1, Magnitudes),
            ],
            (Temper::Varied, true) if is_scaled => &[(12, Uniform), (1, Edges), (2, Special)],
            (Temper::Varied, false) if is_scaled => &[
                (14, Uniform),
                (1, Magnitudes),
                (1, Ends),
                (2, few),
                (1, Special),
                (1, Small(radius % 3)),
                (1, High(radius % 3)),
            ],
            (Temper::Varied, true) => &[
                (4, Uniform),
                (5, Magnitudes),
                (2, Small(radius)),
                (2, High(radius)),
                (3, Edges),
                (6, Special),
                (1, factor),
            ],
            (Temper::Varied, false) => &[
                (5, Uniform),
                (3, Magnitudes),
                (3, Small(radius)),
                (1, Low(radius)),
                (3, High(radius)),
                (1, Around(salt, radius)),
                (1, Ends),
                (2, Edges),
                (3, Special),
                (2, few),
                (1, factor),
            ],
        };
        weighted(random, flavors)
    }

    /// The part of a range that the mood's scale leaves, with room for so many different values.
    pub fn scaled(&self, range: Stretch, room: usize) -> Stretch {
        let Some(scale) = self.mood.scale else { return range };
        // A decimal is kept as its digits, and belongs on the scale of the whole numbers.
        let unit = self.tree.variables.get(self.current).and_then(|it| it.unit().small());
        let radius = scale.saturating_mul(unit.unwrap_or(1).unsigned_abs());
        range.around(range.origin(), radius.saturating_add(room as u64))
    }

    #[inline]
    pub fn draw(&mut self, flavor: Flavor, range: Stretch) -> i64 {
        let random = &mut *self.random;
        match flavor {
            Flavor::Uniform => range.uniform(random),
            Flavor::Magnitudes => range.of_any_magnitude(random),
            Flavor::Small(radius) => range.around(range.origin(), radius).uniform(random),
            Flavor::Low(radius) => range.around(range.least, radius).uniform(random),
            Flavor::High(radius) => range.around(range.most, radius).uniform(random),
            Flavor::Around(share, radius) => range.around(range.at(share), radius).uniform(random),
            Flavor::Ends => [range.least, range.most][random.random_range(0..2)],
            Flavor::Edges => {
                let edge = weighted(
                    random,
                    &[
                        (3, range.least),
                        (3, range.most),
                        (2, range.origin()),
                        (1, range.at(1 << 63)),
                    ],
                );
                range.around(edge, 1).uniform(random)
            }
            Flavor::Special => self.special(range),
            Flavor::Few(salt, count) => range.at(scrambled(salt, random.random_range(0..count))),
            Flavor::Ones(digits) => {
                range.clamp(10_i128.pow(1 + random.random_range(0..digits) as u32) / 9)
            }
            Flavor::Multiples(factor) => {
                let value = if random.random() {
                    range.uniform(random)
                } else {
                    range.of_any_magnitude(random)
                };
                range.clamp(i128::from(value / factor * factor))
            }
        }
    }

    fn special(&mut self, range: Stretch) -> i64 {
        let random = &mut *self.random;
        for _ in 0..4 {
            let size = i128::from(range.of_any_magnitude(random)).abs().max(1);
            let echo =
                |random: &mut Random| self.echoes.choose(random).map(|&echo| i128::from(echo));
            let value = match random.random_range(0..14) {
                0..3 => self.mood.dictionary.iter().filter_map(Literal::number).choose(random),
                3..5 => echo(random),
                5 => echo(random)
                    .zip(echo(random))
                    .map(|(a, b)| [a + b, a - b, a * b, a / 2, a * 2][random.random_range(0..5)]),
                6 => echo(random).map(|echo| echo * (size / echo.abs().max(1))),
                7 => Some(
                    10_i128.pow(size.ilog10())
                        * if random.random() { 1 } else { random.random_range(1..10) },
                ),
                8 => Some(size.isqrt().pow(2)),
                9 => Some(smooth(size, random)),
                10 => Some(prime_up_to(size)),
                11 => Some(rough(size, random)),
                _ => Some(1 << size.ilog2()),
            };
            let Some(value) = value else { continue };
            let value = if range.least < 0 && random.random_ratio(1, 3) {
                value.saturating_neg()
            } else {
                value
            };
            let value = value.saturating_add(weighted(random, &[(2, 0), (1, -1), (1, 1)]));
            if i128::from(range.clamp(value)) == value {
                return value as i64;
            }
        }
        range.of_any_magnitude(random)
    }
}

/// A product of a few small primes, up to `size`: it has many divisors, or is a power.
fn smooth(size: i128, random: &mut Random) -> i128 {
    let primes = &[2, 3, 5, 7, 11, 13][random.random_range(0..2)..random.random_range(2..=6)];
    let products = std::iter::successors(Some(1), |product| Some(product * primes.choose(random)?));
    products.take_while(|product| *product <= size).last().unwrap_or(1)
}

fn prime_up_to(size: i128) -> i128 {
    (2..=size).rev().find(|&number| Number::from(number).is_prime() == Ok(true)).unwrap_or(1)
}

/// A product of two primes, or the square of one, up to `size`: the worst for trial division.
fn rough(size: i128, random: &mut Random) -> i128 {
    let first = prime_up_to(size.isqrt() >> log_uniform(random, 0, 20));
    first * if random.random() { first } else { prime_up_to(size / first) }
}
