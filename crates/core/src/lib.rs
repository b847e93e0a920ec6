//! Exact solvers for four families of puzzles: water [`jugs`], doubling [`stones`], repairing
//! boolean expressions ([`logic`]) and ranking [`palindromes`].
//!
//! Constructors reject nonsense with an error, long results are lazy iterators, and a "yes" comes
//! with a witness that the rules can replay. Each module has a `textbook` twin: the plain method,
//! against which the fast one is tested.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod arithmetic;
mod budget;
pub mod jugs;
pub mod logic;
pub mod palindromes;
pub mod stones;

pub use budget::{Budget, OverBudget};
