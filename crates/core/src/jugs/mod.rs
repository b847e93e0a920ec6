//! Water jugs: a pour stops only when its source is empty or its target is full.

mod error;
mod rotation;
pub mod textbook;
mod three;

pub use error::Error;
pub use three::ThreeJugs;

/// The most that one jug may hold.
pub const MAX_CAPACITY: u64 = 1_000_000_000_000_000_000;

/// The most jugs that a puzzle may have.
pub const MAX_JUGS: usize = 12;
