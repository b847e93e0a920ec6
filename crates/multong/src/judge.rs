//! The judges whose habits differ.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Baekjoon,
    AtCoder,
    /// Treated as Baekjoon, the more generous, without its `-DBOJ`.
    Other,
}
