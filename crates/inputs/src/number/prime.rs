//! Primality, by the Miller–Rabin test with bases that make it exact.

use super::{Gap, Number, Outcome};
use crate::error::Limit;
use num_modular::{ModularCoreOps, ModularPow};
use std::ops::Sub;

/// No composite below 3·10^24 passes for all of these.
const BASES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
/// Nor any below 3,215,031,751 for the first four.
const FOUR_BASES_BELOW: u128 = 3_215_031_751;

impl Number {
    pub fn is_prime(&self) -> Outcome<bool> {
        if !self.is_whole() || *self <= Self::ONE {
            return Ok(false);
        }
        if *self > Self::power_of_ten(Limit::PrimeDigits.most()) {
            return Err(Gap::Limit(Limit::PrimeDigits));
        }
        let n = u128::try_from(self.magnitude()).unwrap_or_default();
        if let Some(&factor) = BASES.iter().find(|&&base| n.is_multiple_of(base.into())) {
            return Ok(n == factor.into());
        }
        let twos = (n - 1).trailing_zeros();
        let bases = if n < FOUR_BASES_BELOW { &BASES[..4] } else { &BASES };
        let odd = (n - 1) >> twos;
        // A round is about three times as fast in 64 bits.
        Ok(bases.iter().all(|&base| match u64::try_from(n) {
            Ok(n) => passes(base, n, odd as u64, twos),
            Err(_) => passes(base, n, odd, twos),
        }))
    }
}

/// One round, for `n - 1 = odd * 2^twos`.
fn passes<T>(base: u8, n: T, odd: T, twos: u32) -> bool
where
    T: Copy + PartialEq + From<u8> + Sub<Output = T>,
    T: for<'a> ModularPow<T, &'a T, Output = T> + for<'a> ModularCoreOps<T, &'a T, Output = T>,
{
    let first = T::from(base).powm(odd, &n);
    let squares = std::iter::successors(Some(first), |x| Some(x.mulm(*x, &n)));
    first == 1.into() || squares.take(twos as usize).any(|x| x == n - 1.into())
}
