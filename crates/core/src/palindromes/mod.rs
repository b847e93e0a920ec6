//! The palindromes puzzle.
