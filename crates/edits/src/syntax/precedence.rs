//! Puts parentheses where new text needs them, and nowhere else.

use super::{Dialect, Node, Role, Type};

/// How tightly an expression holds together, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Any,
    Or,
    And,
    /// Python's `not` and comparisons, which are looser than its bitwise operators.
    Not,
    Chain,
    Bitwise,
    Comparison,
    Shift,
    Sum,
    Product,
    Prefix,
    Power,
    Atom,
}

impl Level {
    pub fn of(sign: &str, dialect: Dialect) -> Self {
        match sign {
            "or" | "||" | "??" => Self::Or,
            "and" | "&&" => Self::And,
            "not" => Self::Not,
            "|" | "^" | "&" => Self::Bitwise,
            "<<" | ">>" | ">>>" => Self::Shift,
            "+" | "-" => Self::Sum,
            "*" | "/" | "//" | "%" => Self::Product,
            "**" => Self::Power,
            _ if dialect == Dialect::Python => Self::Chain,
            _ => Self::Comparison,
        }
    }
}

impl Node<'_> {
    pub fn level(self) -> Level {
        match self.role() {
            Role::Binary => {
                self.children().nth(1).map_or(Level::Any, |it| Level::of(it.text(), self.dialect()))
            }
            Role::Unary if self.is("not_operator") => Level::Not,
            Role::Unary | Role::Cast | Role::Increment => Level::Prefix,
            Role::Choice | Role::Assignment => Level::Any,
            role if role.is_expression() || self.is("type_identifier") => Level::Atom,
            _ => Level::Any,
        }
    }

    /// Its text, fit to be the left operand of an operator of this level.
    pub fn at(self, level: Level) -> String {
        if self.level() < level { format!("({self})") } else { self.text().into() }
    }

    /// `text`, which holds together at `level`, fit to stand in its place.
    pub fn fitted(self, text: String, level: Level) -> String {
        let Some(parent) = self.parent() else { return text };
        let is_first = parent.parts().next() == Some(self);
        let is_loose = match parent.role() {
            Role::Binary if level == parent.level() => {
                let is_associative =
                    parent.binary().is_some_and(|it| it.is_logical() || it.sign.reads("+"));
                let regroups = !is_first && (!is_associative || parent.value_type() == Type::Text);
                regroups || matches!(level, Level::Bitwise | Level::Chain | Level::Power)
            }
            Role::Binary | Role::Unary | Role::Cast => level < parent.level(),
            Role::Index | Role::Member | Role::Call => is_first && level < Level::Atom,
            Role::Choice => level == Level::Any,
            _ => parent.is("list_splat") && level < Level::Bitwise,
        };
        // Two signs that touch would make `--`.
        let before = &self.source.text[..self.range().start];
        let touches = text.starts_with('-') && before.ends_with('-');
        if is_loose || touches { format!("({text})") } else { text }
    }
}
