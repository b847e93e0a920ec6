/// An operator between two values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    /// `&`: true when both sides are.
    And,
    /// `|`: true when either side is.
    Or,
}

impl Operator {
    /// The value of `left self right`. O(1).
    ///
    /// ```
    /// use multong_core::logic::Operator;
    /// assert!(Operator::Or.apply(false, true));
    /// ```
    #[inline]
    pub fn apply(self, left: bool, right: bool) -> bool {
        match self {
            Self::And => left & right,
            Self::Or => left | right,
        }
    }

    /// What a change turns this operator into. O(1).
    ///
    /// ```
    /// use multong_core::logic::Operator;
    /// assert_eq!(Operator::And.other(), Operator::Or);
    /// ```
    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::And => Self::Or,
            Self::Or => Self::And,
        }
    }
}
