//! Numbers as lists of digit values, most significant first, in a radix as large as an alphabet.
//!
//! Up to radix 36 a [`Numeral`] does the work. Past it, a number is cut in two at a power of the
//! radix, again and again, which is subquadratic because the big multiplications and divisions are.

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::Numeral;
use super::digits::{digit, value};
use super::numeral::checked_base;

/// The `width` digits of a number in a radix of 1 or more, or `None` if it needs more.
pub(super) fn split(number: Numeral, radix: u32, width: usize) -> Option<Vec<u32>> {
    if number.is_zero() {
        return Some(vec![0; width]);
    }
    // The spare bit covers rounding; the exact test follows.
    let least_bits = (number.digits().len() - 1) as f64 * f64::from(number.base()).log2();
    if radix == 1 || least_bits > width as f64 * f64::from(radix).log2() + 1.0 {
        return None;
    }
    let digits: Vec<u32> = match checked_base(radix) {
        Ok(base) => number.into_base(base).digits().iter().map(|&d| value(d).into()).collect(),
        Err(_) => {
            let number = number.to_binary();
            let length = number.ilog(&radix.into()) + 1;
            let mut digits = vec![0; length];
            fill(&mut digits, number, &squares(radix, length));
            digits
        }
    };
    let mut padded = vec![0; width.checked_sub(digits.len())?];
    padded.extend(digits);
    Some(padded)
}

/// The decimal number that has these digits.
pub(super) fn join(digits: &[u32], radix: u32) -> Numeral {
    let Some(first) = digits.iter().position(|&digit| digit != 0) else { return 0.into() };
    let digits = &digits[first..];
    match checked_base(radix) {
        Ok(base) => {
            let digits = digits.iter().map(|&value| digit(value as u8)).collect();
            Numeral::from_digits(digits, base).into_base(10)
        }
        Err(_) => Numeral::from_binary(&gather(digits, &squares(radix, digits.len())), 10),
    }
}

/// radix^exponent, in decimal.
pub(super) fn power(radix: u32, exponent: usize) -> Numeral {
    if radix == 10 {
        let mut digits = vec![b'0'; exponent + 1];
        digits[0] = b'1';
        return Numeral::from_digits(digits, 10);
    }
    Numeral::from_binary(&UBig::from(radix).pow(exponent), 10)
}

/// radix^(2^i) for each 2^i below the length.
fn squares(radix: u32, length: usize) -> Vec<UBig> {
    let mut squares = vec![UBig::from(radix)];
    while 1 << squares.len() < length {
        squares.push(squares[squares.len() - 1].sqr());
    }
    squares
}

fn fill(digits: &mut [u32], number: UBig, squares: &[UBig]) {
    if let [only] = digits {
        *only = number.try_into().expect("one digit is below the radix");
        return;
    }
    let level = (digits.len() - 1).ilog2() as usize;
    let (high, low) = digits.split_at_mut(digits.len() - (1 << level));
    let (quotient, remainder) = number.div_rem(&squares[level]);
    fill(high, quotient, squares);
    fill(low, remainder, squares);
}

fn gather(digits: &[u32], squares: &[UBig]) -> UBig {
    if let [only] = digits {
        return UBig::from(*only);
    }
    let level = (digits.len() - 1).ilog2() as usize;
    let (high, low) = digits.split_at(digits.len() - (1 << level));
    gather(high, squares) * &squares[level] + gather(low, squares)
}
