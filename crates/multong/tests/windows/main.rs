//! The command on Windows, or under Wine, with MinGW, Python, Node and a JDK on PATH.

#![cfg(windows)]

#[allow(dead_code, unused_imports)]
#[path = "../cli/support.rs"]
mod support;

mod checking;
mod commands;
mod programs;
mod serve;
mod warm;
