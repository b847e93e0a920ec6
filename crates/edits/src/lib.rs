//! The small edits that mend contest programs. It reads and writes sources, and runs nothing.
//!
//! A [`Source`] offers its [`Edit`]s, likeliest first. Many of them are [`Woven`] into one program,
//! which makes whichever it is told to at run time. [`changes`] shows what an edit did.
//!
//! ```
//! use multong_edits::{Clues, Dialect, Source};
//!
//! let source = Source::parse(Dialect::Python, "print(int(input()) > 5)\n").unwrap();
//! let likeliest = &source.edits(&Clues::default())[0];
//! assert_eq!(source.with(likeliest), "print(int(input()) >= 5)\n");
//! ```

#![forbid(unsafe_code)]

mod change;
mod clues;
mod combinations;
mod edit;
mod kinds;
mod proposals;
mod syntax;
#[cfg(test)]
mod tests;
mod weave;

pub use change::{Change, changes};
pub use clues::Clues;
pub use edit::Edit;
pub use kinds::Kind;
pub use syntax::{Dialect, Source};
pub use weave::{ORDERS_FILE, Orders, Trace, Woven};
