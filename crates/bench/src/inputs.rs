//! Seeded random inputs.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn random() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

pub fn triples(lines: usize, most: u64) -> String {
    let mut random = random();
    (0..lines)
        .map(|_| [(); 3].map(|()| random.random_range(1..=most).to_string()).join(" ") + "\n")
        .collect()
}

/// Just under `tokens` tokens, since their number must be odd.
pub fn expression(tokens: usize) -> String {
    let mut random = random();
    let links =
        (1..tokens / 2).map(|_| [" & T", " & F", " | T", " | F"][random.random_range(0..4)]);
    ["T"].into_iter().chain(links).collect()
}

pub fn chain(tokens: usize) -> String {
    format!("{}\n{}\nT\n", tokens - 1, expression(tokens))
}

pub fn number(digits: usize) -> String {
    let mut random = random();
    let rest: String = (1..digits).map(|_| char::from(random.random_range(b'0'..=b'9'))).collect();
    format!("7{rest}\n")
}

/// An even number of groups that can be made equal: pairs that lie either side of 2^58.
pub fn groups(count: usize) -> String {
    let mut random = random();
    let share: u64 = 1 << 58;
    (0..count / 2)
        .map(|_| random.random_range(1..share))
        .map(|gap| format!("{} {}\n", share - gap, share + gap))
        .collect()
}
