//! Grades a class on an assignment of one or more problems.
//!
//! The `intake` finds the files, `sorting` finds whose they are, `running` fills in the [`Class`],
//! and `showing` draws it. A result's [`Row`](row::Row) is small and stays in memory. Its reports
//! may be large, and lie on its problem's `shelf`, which is also what the next grading starts from.

mod archive;
mod class;
mod intake;
mod row;
mod running;
mod shelf;
mod showing;
mod sorting;

#[cfg(fuzzing)]
pub use archive::read as read_zip;
pub use class::{Board, Class};
pub use intake::gather;
pub use running::{Assignment, DEFAULT_CASES, FIX_TIME, Task, Terms};
pub use showing::{handout_names, safe_file_name};
pub use sorting::Roster;
