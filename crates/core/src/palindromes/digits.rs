//! School arithmetic on ASCII digits `0-9a-z`, most significant first. Each step is linear.

/// The value of a digit.
pub(super) fn value(digit: u8) -> u8 {
    if digit <= b'9' { digit - b'0' } else { digit - b'a' + 10 }
}

/// The digit of a value below 36.
pub(super) fn digit(value: u8) -> u8 {
    if value < 10 { b'0' + value } else { b'a' + value - 10 }
}

/// Drops leading zeros, but keeps the one digit of 0.
pub(super) fn trim(digits: &mut Vec<u8>) {
    let zeros = digits[..digits.len() - 1].iter().take_while(|&&digit| digit == b'0').count();
    digits.drain(..zeros);
}

/// Adds base^exponent, for an exponent of at most the number of digits.
pub(super) fn add_power(digits: &mut Vec<u8>, exponent: usize, base: u8) {
    let end = digits.len() - exponent;
    for place in digits[..end].iter_mut().rev() {
        if value(*place) + 1 < base {
            *place = digit(value(*place) + 1);
            return;
        }
        *place = b'0';
    }
    digits.insert(0, b'1');
}

/// Subtracts a number that is no larger and no longer.
pub(super) fn subtract(digits: &mut Vec<u8>, smaller: &[u8], base: u8) {
    let mut smaller = smaller.iter().rev();
    let mut borrow = false;
    for place in digits.iter_mut().rev() {
        let taken = match smaller.next() {
            Some(&digit) => value(digit) + u8::from(borrow),
            None if borrow => 1,
            None => break,
        };
        borrow = value(*place) < taken;
        *place = digit(value(*place) + base * u8::from(borrow) - taken);
    }
    trim(digits);
}
