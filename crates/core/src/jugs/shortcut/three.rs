//! The classic question: what can the full jug hold while the first is empty?

use super::rotation::Rotation;
use crate::jugs::error::{Error, check_capacities};

/// Three closed jugs A, B and C, of which C starts full and the others empty.
///
/// ```
/// let jugs = multong_core::jugs::ThreeJugs::new(8, 9, 10)?;
/// assert!(jugs.amounts().eq([1, 2, 8, 9, 10]));
/// # Ok::<(), multong_core::jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ThreeJugs(Rotation);

impl ThreeJugs {
    /// Takes the three capacities; C need not be the largest. O(log) steps.
    ///
    /// # Errors
    /// If a capacity is 0 or above [`MAX_CAPACITY`](crate::jugs::MAX_CAPACITY).
    ///
    /// ```
    /// use multong_core::jugs::{Error, ThreeJugs};
    ///
    /// assert!(ThreeJugs::new(200, 100, 7).is_ok());
    /// assert_eq!(ThreeJugs::new(8, 0, 10).unwrap_err(), Error::ZeroCapacity(1));
    /// ```
    #[inline(always)]
    pub fn new(a: u64, b: u64, c: u64) -> Result<Self, Error> {
        check_capacities(&[a, b, c])?;
        // Room beyond all the water there is never matters.
        let (a, b) = (a.min(c), b.min(c));
        Ok(Self(Rotation::new(a, b, c)))
    }

    /// How many [`amounts`](Self::amounts) there are. O(1).
    ///
    /// ```
    /// let jugs = multong_core::jugs::ThreeJugs::new(1, 10_u64.pow(17), 10_u64.pow(18))?;
    /// assert_eq!(jugs.count(), 10_u64.pow(17) + 1);
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    #[inline]
    pub fn count(&self) -> u64 {
        self.0.count_to_b()
    }

    /// Every amount that C can hold while A is empty, ascending. O(1) for each, in constant memory.
    ///
    /// ```
    /// let jugs = multong_core::jugs::ThreeJugs::new(3, 10_u64.pow(18), 10_u64.pow(18))?;
    /// assert!(jugs.amounts().take(4).eq([0, 1, 3, 4]));
    /// # Ok::<(), multong_core::jugs::Error>(())
    /// ```
    #[inline]
    pub fn amounts(&self) -> impl Iterator<Item = u64> + Clone + use<> {
        self.0.left_in_c()
    }
}
