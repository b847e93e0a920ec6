//! Explanations and reports as data.
