//! What the targets in the repository's `fuzz/` reach into. No other build has this module.

pub use crate::catalog::ALL as PROBLEMS;
pub use crate::catalog::as_problem;
pub use crate::catalog::built_in::{BuiltIn, SolveOptions};
pub use crate::check::report::marked;
pub use crate::console::complaint::render as render_complaint;
pub use crate::document::Document;
pub use crate::failure::{Exit, Failure, Result};
pub use crate::grade::read_zip;
pub use crate::input::{Bound, Field, Flag, Reader, decode};
pub use crate::output::Output;
pub use crate::problem::{Jury, Problem, Programs, folder};
pub use crate::text::{Lang, Text};
pub use multong_inputs::seeded;
