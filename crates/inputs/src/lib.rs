//! A language for the inputs of contest problems: a layout, and the conditions on its values.
//!
//! One [`Description`] validates files, generates them, and splits and joins their tests. Every
//! [`Input`] that it hands out is valid. Errors are data with places, for the caller to word.
//!
//! ```
//! use multong_inputs::Description;
//!
//! let description = Description::parse("N; A[N]; 1 <= N <= 100; permutation(A)")?;
//! assert!(description.validate("3\n2 3 1\n").is_ok());
//! let fault = description.validate("3\n2 3 2\n").unwrap_err();
//! assert_eq!((fault.line, fault.column), (2, 5));
//! assert_eq!(fault.span.of(description.text()), "permutation(A)");
//! # Ok::<(), multong_inputs::Error>(())
//! ```

// Each module uses only those that come before it here:
//
//   values          error, random, number, value
//   a description   expr, pattern, condition, tree, syntax
//   its meaning     table, evaluate, bounds, resolve, roles
//   files           print, read, size, input, description, values, packing, python
//   making inputs   draft, draw, repair, generate, order, shrink

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![allow(clippy::mutable_key_type, reason = "a long number only caches its binary form")]

mod bounds;
mod condition;
mod description;
mod draft;
mod draw;
mod error;
mod evaluate;
mod expr;
mod generate;
mod input;
mod number;
mod order;
mod packing;
mod pattern;
mod print;
mod python;
mod random;
mod read;
mod repair;
mod repeats;
mod resolve;
mod roles;
mod shrink;
mod size;
mod syntax;
mod table;
mod tree;
mod value;
mod values;

pub use description::Description;
pub use draft::{Aim, Extreme, Literal, Style, give_up_when};
pub use error::{Error, ErrorKind, Expected, Fault, FaultKind, Limit, Span};
pub use input::Input;
pub use order::{Count, InOrder};
pub use random::{Random, log_uniform, seeded, shuffle};
pub use repeats::Repeats;
pub use shrink::Cursor;
pub use size::Size;
pub use syntax::{KEYWORDS, calls, signature_in};
pub use values::Values;
