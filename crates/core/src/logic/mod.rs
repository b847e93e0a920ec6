//! Repairing a boolean expression: the fewest changes of values and operators that give it a
//! wanted value.
//!
//! A [`Chain`] is the plain case, in constant memory. An [`Expression`] adds parentheses, negation,
//! locked tokens, a choice of [`Order`] and of [`Changes`], and names the tokens to change.

mod chain;
mod costs;
mod error;
mod expression;
mod lexer;
mod operator;
mod repair;
mod rules;
pub mod textbook;
mod token;

pub use chain::Chain;
pub use error::Error;
pub use expression::{Expression, MAX_DEPTH, MAX_TOKENS};
pub use lexer::parse_value;
pub use operator::Operator;
pub use repair::{Edit, Obstacle, Repair};
pub use rules::{Changes, Order};
