//! Writes machine words in decimal, which is most of the work of printing a large input.

use crate::value::Value;

/// For a sign, 19 digits, the byte after them, and what a block of digits may spill.
const ROOM: usize = 32;
/// So many rows are given their room at once.
const BATCH: usize = 64;

pub fn write(text: &mut Vec<u8>, number: i64) {
    let mut room = [0; ROOM];
    let length = put(&mut room, number);
    text.extend_from_slice(&room[..length]);
}

/// Writes rows with spaces within and `end` after each, for as long as they have only machine
/// words. Returns how many that is.
pub fn write_rows<const WIDTH: usize>(
    text: &mut Vec<u8>,
    columns: [&[Value]; WIDTH],
    end: u8,
) -> usize {
    let (rows, mut length) = (columns[0].len(), text.len());
    let mut done = 0;
    'rows: while done < rows {
        let batch = done..rows.min(done + BATCH);
        text.resize(length + batch.len() * WIDTH * ROOM, 0);
        let text = &mut text[..];
        for row in batch {
            let start = length;
            for (index, column) in (1..).zip(columns) {
                let (Some(number), Some(room)) =
                    (column[row].as_small(), text[length..].first_chunk_mut())
                else {
                    length = start;
                    break 'rows;
                };
                let digits = put(room, number);
                room[digits] = if index < WIDTH { b' ' } else { end };
                length += digits + 1;
            }
            done += 1;
        }
    }
    text.truncate(length);
    done
}

/// Eight digits at a time, with no branch on how many of them there are. Returns the length.
#[inline(always)]
fn put(room: &mut [u8; ROOM], number: i64) -> usize {
    const BLOCK: u64 = 10_u64.pow(8);
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    room[0] = b'-';
    let (mut length, number) = (usize::from(number < 0), number.unsigned_abs());
    let mut append = |digits: u64, is_leading: bool| {
        let zeros = if is_leading { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
        room[length..length + 8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
        length += 8 - zeros;
    };
    if number < BLOCK {
        append(eight_digits(number), true);
        return length;
    }
    match number / BLOCK {
        high @ ..10_000 => append(u64::from(FOUR_DIGITS[high as usize]) << 32, true),
        high @ ..BLOCK => append(eight_digits(high), true),
        high => {
            append(eight_digits(high / BLOCK), true);
            append(eight_digits(high % BLOCK), false);
        }
    }
    append(eight_digits(number % BLOCK), false);
    length
}

/// A digit to a byte, the first lowest.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let four = |part: u32| u64::from(FOUR_DIGITS[part as usize]);
    four(number as u32 / 10_000) | four(number as u32 % 10_000) << 32
}

static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut it) = ([0; 10_000], 0);
    while it < 10_000 {
        table[it as usize] =
            (it / 1000) | (it / 100 % 10) << 8 | (it / 10 % 10) << 16 | (it % 10) << 24;
        it += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::{Format, spelled};
    use crate::random::{log_uniform, seeded};

    #[test]
    fn numbers_print_as_the_standard_library_prints_them() {
        let mut random = seeded(1, 0);
        let any = (0..50_000).map(|_| log_uniform(&mut random, 0, i64::MAX as u64) as i64);
        let every_four = (0..10_000).flat_map(|four| [four, four * 10_001, four * 10_000 + 9999]);
        let powers = (0..19).flat_map(|zeros| [-1, 0, 1].map(|step| 10_i64.pow(zeros) + step));
        let numbers = any.chain(every_four).chain(powers).chain([i64::MAX]);
        for number in numbers.flat_map(|number| [number, -number]).chain([i64::MIN]) {
            let mut text = b"7 ".to_vec();
            write(&mut text, number);
            assert_eq!(text, format!("7 {number}").as_bytes());
            assert_eq!(spelled(&Value::small(number), Format::default()), number.to_string());
        }
    }

    #[test]
    fn rows_are_written_up_to_the_first_that_has_something_else() {
        let numbers = Vec::from_iter((0..2 * BATCH as i64 + 2).map(|it| i64::MIN >> (it % 64)));
        let whole = Vec::from_iter(numbers.iter().copied().map(Value::small));
        for stop in 0..=whole.len() {
            let mut broken = whole.clone();
            broken.iter_mut().skip(stop).take(1).for_each(|it| *it = Value::text("x"));
            let mut text = b"7;".to_vec();
            assert_eq!(write_rows(&mut text, [&whole, &broken], b';'), stop);
            let rows: String = numbers[..stop].iter().map(|it| format!("{it} {it};")).collect();
            assert_eq!(text, format!("7;{rows}").as_bytes());
        }
    }
}
