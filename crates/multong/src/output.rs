//! Buffered standard output for answers, which may be far larger than the memory.

use crate::failure::{Failure, Result};
use std::io::Write;

const CHUNK: usize = 64 * 1024;

pub struct Output<'a> {
    buffer: Vec<u8>,
    sink: &'a mut dyn Write,
    inside_json_string: bool,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self { buffer: Vec::new(), sink, inside_json_string: false }
    }

    /// What `write` writes, as a string.
    pub fn capture(write: impl FnOnce(&mut Output) -> Result<()>) -> Result<String> {
        let mut bytes = Vec::new();
        let mut output = Output::new(&mut bytes);
        write(&mut output)?;
        output.flush()?;
        Ok(String::from_utf8(bytes).expect("only text is written"))
    }

    /// At most `most` bytes of the ASCII that `write` writes, and whether that was all.
    pub fn capture_start(
        most: usize,
        write: impl FnOnce(&mut Output) -> Result<()>,
    ) -> Result<(String, bool)> {
        let mut bytes = vec![0; most];
        let mut room = &mut bytes[..];
        let mut output = Output::new(&mut room);
        let outcome = write(&mut output).and_then(|()| output.flush());
        let written = most - room.len();
        let start = String::from_utf8_lossy(&bytes[..written]);
        match outcome {
            Ok(()) => Ok((start.into_owned(), true)),
            // A number cut short would read as another one.
            Err(_) if written == most => Ok((
                format!("{} …", start.rsplit_once([' ', '\n']).map_or(&*start, |(whole, _)| whole)),
                false,
            )),
            Err(failure) => Err(failure),
        }
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> Result<()> {
        if text.len() >= CHUNK {
            self.flush()?;
            return self.sink.write_all(text.as_bytes()).map_err(Failure::of_output);
        }
        self.buffer.extend_from_slice(text.as_bytes());
        self.flush_if_full()
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> Result<()> {
        self.text(itoa::Buffer::new().format(number))
    }

    /// Never flushes: the line break that ends every answer does.
    #[inline]
    pub fn digit(&mut self, digit: u8) -> Result<()> {
        self.buffer.push(b'0' + digit);
        Ok(())
    }

    /// The numbers, one space apart.
    #[inline]
    pub fn spaced(&mut self, numbers: impl Iterator<Item = u64>) -> Result<()> {
        let mut any = false;
        for number in numbers {
            // Flushing comes first, so that the last space is still there to take back.
            self.flush_if_full()?;
            match SHORT_NUMBERS.get(number as usize).filter(|_| number < 1000) {
                Some(spelled) => {
                    let length = self.buffer.len()
                        + 2
                        + usize::from(number >= 10)
                        + usize::from(number >= 100);
                    self.buffer.extend_from_slice(spelled);
                    self.buffer.truncate(length);
                }
                None => {
                    self.buffer.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
                    self.buffer.push(b' ');
                }
            }
            any = true;
        }
        self.buffer.truncate(self.buffer.len() - usize::from(any));
        Ok(())
    }

    /// A line break inside an answer.
    #[inline]
    pub fn line_break(&mut self) -> Result<()> {
        self.text(if self.inside_json_string { "\\n" } else { "\n" })
    }

    /// Makes a JSON string of an answer, in which only line breaks need escaping.
    pub fn json_string(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.text("\"")?;
        self.inside_json_string = true;
        write(self)?;
        self.inside_json_string = false;
        self.text("\"")
    }

    pub fn json(&mut self, value: &serde_json::Value) -> Result<()> {
        self.text(&format!("{value}\n"))
    }

    #[inline]
    fn flush_if_full(&mut self) -> Result<()> {
        if self.buffer.len() >= CHUNK { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.sink.write_all(&self.buffer).and_then(|()| self.sink.flush());
        self.buffer.clear();
        written.map_err(Failure::of_output)
    }
}

/// The numbers below 1000, each padded with spaces: one fixed-size copy prints any of them.
static SHORT_NUMBERS: [[u8; 4]; 1000] = {
    let mut table = [[b' '; 4]; 1000];
    let mut number = 0;
    while number < 1000 {
        let (mut rest, mut place) =
            (number, 1 + (number >= 10) as usize + (number >= 100) as usize);
        while place > 0 {
            place -= 1;
            table[number][place] = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        number += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::Output;

    #[test]
    fn spaced_numbers_match_plain_formatting_across_flushes() {
        for count in [0, 1, 1001, 30_000] {
            let numbers =
                || (0..count).map(|index| index % 1100).chain((count > 1).then_some(u64::MAX));
            let plain: Vec<String> = numbers().map(|number| number.to_string()).collect();
            assert_eq!(
                Output::capture(|output| output.spaced(numbers())).unwrap(),
                plain.join(" ")
            );
        }
    }
}
