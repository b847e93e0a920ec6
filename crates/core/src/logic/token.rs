//! Tokens, packed into a byte each because there may be 10^8 of them.

use super::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    Operator,
    Not,
    Open,
    Close,
}

/// From the low end: a bit that is set for `T` and `|`, a bit for a lock, and the role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Token(u8);

impl Token {
    pub const FALSE: Self = Self::new(Role::Value, false);
    pub const TRUE: Self = Self::new(Role::Value, true);
    pub const AND: Self = Self::new(Role::Operator, false);
    pub const OR: Self = Self::new(Role::Operator, true);
    pub const NOT: Self = Self::new(Role::Not, false);
    pub const OPEN: Self = Self::new(Role::Open, false);
    pub const CLOSE: Self = Self::new(Role::Close, false);

    const fn new(role: Role, bit: bool) -> Self {
        Self((role as u8) << 2 | bit as u8)
    }

    pub fn role(self) -> Role {
        match self.0 >> 2 {
            0 => Role::Value,
            1 => Role::Operator,
            2 => Role::Not,
            3 => Role::Open,
            _ => Role::Close,
        }
    }

    /// True for `T` and `|`, false for `F` and `&`.
    pub fn bit(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn operator(self) -> Operator {
        if self.bit() { Operator::Or } else { Operator::And }
    }

    pub fn changed(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn locked(self) -> Self {
        Self(self.0 | 2)
    }

    pub fn is_locked(self) -> bool {
        self.0 & 2 != 0
    }
}
