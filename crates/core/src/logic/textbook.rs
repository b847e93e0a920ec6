//! The plain method for a chain: evaluate all but the last step, then try its four forms.

use super::Operator;

/// The value of `first` followed by `steps`, left to right. Any length; O(n).
///
/// ```
/// use multong_core::logic::{Operator::{And, Or}, textbook};
/// assert!(!textbook::value(true, &[(Or, true), (And, false)]));
/// ```
pub fn value(first: bool, steps: &[(Operator, bool)]) -> bool {
    steps.iter().fold(first, |left, &(operator, right)| operator.apply(left, right))
}

/// The fewest changes that give the chain the value `target`. Any length; O(n).
///
/// ```
/// use multong_core::logic::{Operator::And, textbook};
/// assert_eq!(textbook::fewest_changes(false, &[(And, false)], true), 2);
/// ```
pub fn fewest_changes(first: bool, steps: &[(Operator, bool)], target: bool) -> u64 {
    let Some((&(operator, right), earlier)) = steps.split_last() else {
        return u64::from(first != target);
    };
    let left = value(first, earlier);
    if operator.apply(left, right) == target {
        0
    } else if operator.other().apply(left, right) == target
        || operator.apply(left, !right) == target
    {
        1
    } else {
        2
    }
}
