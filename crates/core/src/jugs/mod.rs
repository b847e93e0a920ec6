//! The jugs puzzle.
