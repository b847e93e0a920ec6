//! Plain chains, read left to right in one pass.
//!
//! In `T & F | F | T & F`, the steps `& T` and `| F` keep the running value, while `& F` and `| T`
//! overwrite it. So the chain is as good as `T & F`: the value before the last step, and that step.

use super::Operator;

/// A chain of values and operators with no precedence, any of which may change. It takes constant
/// memory, however long the chain.
#[derive(Clone, Copy, Debug)]
pub struct Chain {
    /// The running value before the last step.
    before: bool,
    last: Option<(Operator, bool)>,
}

impl Chain {
    /// The chain of one value. O(1).
    ///
    /// ```
    /// use multong_core::logic::Chain;
    /// assert!(Chain::new(true).value());
    /// ```
    #[inline]
    pub fn new(first: bool) -> Self {
        Self { before: first, last: None }
    }

    /// Appends an operator and the value after it. O(1).
    ///
    /// ```
    /// use multong_core::logic::{Chain, Operator};
    /// let mut chain = Chain::new(true);
    /// chain.push(Operator::And, false);
    /// assert!(!chain.value());
    /// ```
    #[inline]
    pub fn push(&mut self, operator: Operator, value: bool) {
        *self = Self { before: self.value(), last: Some((operator, value)) };
    }

    /// Appends many steps. They are read from the back, and only as far as they matter, so do not
    /// count on the iterator being used up. O(n) at worst.
    ///
    /// ```
    /// use multong_core::logic::{Chain, Operator::{And, Or}};
    /// let mut chain = Chain::new(true);
    /// chain.extend([(And, false), (Or, true), (And, true)].into_iter());
    /// assert!(chain.value());
    /// ```
    #[inline]
    pub fn extend(&mut self, mut steps: impl DoubleEndedIterator<Item = (Operator, bool)>) {
        let Some(last) = steps.next_back() else { return };
        let overwrite = steps.rfind(|&(operator, value)| value == (operator == Operator::Or));
        let before = overwrite.map_or(self.value(), |(_, value)| value);
        *self = Self { before, last: Some(last) };
    }

    /// The value, left to right. O(1).
    ///
    /// ```
    /// use multong_core::logic::Chain;
    /// assert!(!Chain::new(false).value());
    /// ```
    #[inline]
    pub fn value(&self) -> bool {
        self.last.map_or(self.before, |(operator, value)| operator.apply(self.before, value))
    }

    /// The fewest changes that give the chain the value `target`: 0, 1 or 2. O(1).
    ///
    /// ```
    /// use multong_core::logic::{Chain, Operator};
    /// let mut chain = Chain::new(false);
    /// chain.push(Operator::And, false);
    /// assert_eq!(chain.fewest_changes(true), 2);
    /// ```
    #[inline]
    pub fn fewest_changes(&self, target: bool) -> u64 {
        // Take the target T; F is its mirror image. A false chain ends in `F | F`, `T & F` or
        // `F & T`, which one change mends, or in `F & F`. There, changes before the last step leave
        // `& F`, and one change in it leaves `F | F` or `F & T`; two make it `| T`.
        let hardest = (if target { Operator::And } else { Operator::Or }, !target);
        if self.value() == target {
            0
        } else if self.before != target && self.last == Some(hardest) {
            2
        } else {
            1
        }
    }
}
