//! Repairing a boolean expression: the fewest changes of values and operators that give it a
//! wanted value.

mod chain;
mod operator;
pub mod textbook;

pub use chain::Chain;
pub use operator::Operator;
