//! The command, run as a user runs it.

mod check;
mod conditions;
mod docs;
mod export;
mod jugs;
mod limits;
mod logic;
mod palindrome;
mod programs;
mod relatives;
mod solve;
mod stones;
mod support;
