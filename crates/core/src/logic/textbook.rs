//! The plain methods. For a chain, evaluate all but the last step and try its four forms; for an
//! expression, try every set of changes.

use super::rules::evaluate;
use super::{Changes, Expression, Operator, Order};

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

/// The fewest changes that give the expression the value `target`, or `None` if no changes do.
/// O(n · 2^m) for m tokens that may change, so it is for short expressions only.
///
/// ```
/// use multong_core::logic::{Changes, Expression, Order, textbook};
/// let expression = Expression::parse("F & (F | T)")?;
/// assert_eq!(textbook::brute_force(&expression, true, Order::Precedence, Changes::Any), Some(1));
/// # Ok::<(), multong_core::logic::Error>(())
/// ```
pub fn brute_force(
    expression: &Expression<'_>,
    target: bool,
    order: Order,
    changes: Changes,
) -> Option<u64> {
    let original = expression.tokens();
    let free: Vec<usize> = (0..original.len()).filter(|&i| changes.allow(original[i])).collect();
    let mut tokens = original.to_vec();
    let mut fewest = None;
    loop {
        if evaluate(&tokens, order) == target {
            let changed = free.iter().filter(|&&i| tokens[i] != original[i]).count() as u64;
            fewest = Some(changed.min(fewest.unwrap_or(changed)));
        }
        // Count in binary, a changed token being a 1.
        let Some(carry) = free.iter().position(|&i| tokens[i] == original[i]) else {
            return fewest;
        };
        for &i in &free[..=carry] {
            tokens[i] = tokens[i].changed();
        }
    }
}
