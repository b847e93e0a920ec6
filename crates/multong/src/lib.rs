//! The `multong` command. The solvers, as a library, are in `multong-core`.

#![forbid(unsafe_code)]

mod document;
mod failure;
mod program;
mod text;

/// Runs the command line of this process.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    failure::Exit::Answered.into()
}
