//! Shell scripts as the programs under test.

use multong_runner::{Limits, Runner};
use std::process::Command;
use std::time::Duration;

multong_runner::serve_before_main!();

pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory_bytes: 64 << 20, output_bytes: 1 << 20 };

pub fn shell(script: &str, limits: Limits) -> Runner {
    Runner::new(Command::new("sh").args(["-c", script]), limits).unwrap()
}
