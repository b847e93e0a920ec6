//! The command, run as a user runs it.

mod check;
mod export;
mod programs;
mod solve;
mod support;
