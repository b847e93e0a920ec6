//! The stones puzzle.
