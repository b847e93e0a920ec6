//! Reading what people type, paste and save. Every command reads through here.
//!
//! From the bottom up: `decode` turns bytes into UTF-8, `window` holds the part being read and
//! knows where it is, `words` cuts it into values, `spelling` expands one number, and `reader`
//! checks values against their [`Field`]s. `doubts` notices what was probably meant another
//! way. `plain` is the fast path for tidy input. `bases` reads numbers in other bases, `flag`
//! the values of flags, and `passage` text that is not cut up.

mod advice;
mod bases;
mod bulk;
mod characters;
mod decode;
mod doubts;
mod field;
mod file_names;
mod flag;
mod heading;
mod ledger;
mod passage;
mod plain;
mod reader;
mod refusals;
mod spelling;
#[cfg(test)]
mod tests;
mod whole;
mod window;
mod words;

pub use decode::decode;
pub use field::{Bound, Field, MAX_DIGITS};
pub use file_names::readable_path;
pub use flag::Flag;
pub use ledger::{files_read, note_read};
pub use passage::Passage;
pub use plain::take_lines;
pub use reader::Reader;
pub use whole::{read_at_most, read_bytes, read_whole, with_plain_line_breaks};
pub use window::spot_in;
pub use words::Scope;
