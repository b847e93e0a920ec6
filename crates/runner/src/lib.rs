//! Runs one child process under limits.
