//! The `multong` command. The solvers, as a library, are in `multong-core`.

#![forbid(unsafe_code)]

mod check;
mod commands;
mod document;
mod export;
mod failure;
mod families;
mod files;
#[cfg(fuzzing)]
pub mod fuzzing;
mod input;
mod judge;
mod lessons;
mod output;
mod problem;
mod problems;
mod program;
mod progress;
mod text;

/// Both languages at once, since choosing one would need memory.
#[global_allocator]
static ALLOCATOR: multong_runner::ExitWhenFull = multong_runner::ExitWhenFull::new(
    "error: the machine has no more memory to give\n오류: 컴퓨터의 메모리가 모자랍니다\n",
    failure::Exit::Limit as u8,
);

/// Runs the command line of this process.
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    multong_runner::serve_if_launcher();
    commands::run().into()
}
