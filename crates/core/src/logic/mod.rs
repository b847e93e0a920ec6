//! The logic puzzle.
