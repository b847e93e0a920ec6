//! Runs a command again and again under limits on time, memory and output.
//!
//! It is a part of the `multong` command and changes with it, so pin an exact version.
//!
//! The limits stop accidents. Against malice, on Linux, there is [`Confinement`].
//!
//! On Linux and macOS, commands are started by a *launcher*, a second copy of the current
//! executable. The kernel counts a parent's memory in its child's peak, so the parent has to be
//! small. An executable that uses a [`Runner`] must therefore call [`serve_if_launcher`] before
//! anything else.
//!
//! On Windows each run is a job object, and its output is given as a judge would see it: LF for
//! CRLF, and UTF-8 for CP949. From the first run on, every process that the caller starts, by
//! whatever means, ends with the caller.
//!
//! ```no_run
//! use multong_runner::{Ending, Limits, Runner};
//! use std::{process::Command, time::Duration};
//!
//! multong_runner::serve_if_launcher();
//! let limits =
//!     Limits { time: Duration::from_secs(2), memory_bytes: 128 << 20, output_bytes: 1 << 20 };
//! let mut runner = Runner::new(&Command::new("cat"), limits)?;
//! let run = runner.run(b"8 9 10\n", None, || false)?;
//! assert_eq!((run.ending, run.stdout), (Ending::Finished, b"8 9 10\n".to_vec()));
//! # Ok::<(), std::io::Error>(())
//! ```

#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("multong needs Linux, macOS or Windows.");

mod allocator;
mod confinement;
mod heap;
mod outcome;
mod resident;
mod runner;
mod streams;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use allocator::ExitWhenFull;
pub use confinement::{Confinement, Role};
pub use heap::prefer_huge_pages;
pub use outcome::{Ending, Limits, Run};
pub use runner::Runner;
pub use system::{catch_interrupts, exit_if_interrupted, interrupted, uninterrupted};
pub use system::{serve_if_launcher, stack_bytes};

/// Calls [`serve_if_launcher`] ahead of `main`, for tests, whose `main` belongs to the harness.
/// Write it once, as an item anywhere in the test crate.
#[macro_export]
macro_rules! serve_before_main {
    () => {
        const _: () = {
            extern "C" fn serve() {
                $crate::serve_if_launcher();
            }
            #[used]
            #[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
            #[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
            static SERVE: extern "C" fn() = serve;
        };
    };
}
