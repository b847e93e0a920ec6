//! A rough type for each expression: enough to leave out most edits that could not compile or run.

use super::{Call, Dialect, Node, Role, Source, words};

const GIVE_INT: &str = "bisect bisect_left bisect_right bitCount ceil compareTo count floor index \
    indexOf int lastIndexOf len length nextInt Number ord parseInt rfind round size stoi strlen";
const GIVE_LONG: &str = "BigInt nextLong parseLong stoll";
const GIVE_REAL: &str = "float nextDouble parseDouble sqrt sqrtl";
const GIVE_TEXT: &str = "chr format input join lower next nextLine nextToken readLine readline replace \
    rstrip str strip substr substring to_string toString trim upper";
const GIVE_BOOL: &str = "all any contains containsKey empty endswith endsWith equals has includes \
    isEmpty islower isupper startswith startsWith";
const GIVE_ITEM: &str = "at back front get peek poll pop popleft top";
const GIVE_LIST: &str = "deque list reversed set sorted tuple";
const SEQUENCES: &str = "ArrayDeque ArrayList Deque LinkedList List PriorityQueue Queue Stack deque \
    priority_queue queue stack vector";

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Int,
    Long,
    Real,
    Bool,
    Letter,
    Text,
    List(Box<Type>),
    Other,
    Unknown,
}

impl Type {
    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Int | Self::Long)
    }

    pub fn is_number(&self) -> bool {
        self.is_integer() || *self == Self::Real
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_))
    }

    pub(super) fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    pub fn item(&self, dialect: Dialect) -> Self {
        match self {
            Self::List(item) => (**item).clone(),
            Self::Text if dialect.is_compiled() => Self::Letter,
            Self::Text => Self::Text,
            _ => Self::Unknown,
        }
    }

    /// Of the result of arithmetic on both.
    fn with(self, other: Self, dialect: Dialect) -> Self {
        let both = [self, other];
        match both {
            _ if both.contains(&Self::Real) => Self::Real,
            _ if both.contains(&Self::Other) => Self::Other,
            [Self::Unknown, Self::Unknown] => Self::Unknown,
            _ if both.contains(&Self::Unknown) && dialect == Dialect::Java => Self::Unknown,
            _ if both.contains(&Self::Long) => Self::Long,
            _ => Self::Int,
        }
    }
}

impl Source {
    pub(super) fn type_spelt(&self, spelling: &str, depth: usize) -> Type {
        let spelling = spelling.trim().trim_start_matches("std::");
        if let Some(item) = spelling.strip_suffix("[]") {
            return self.type_spelt(item, depth).list();
        }
        if let Some((outer, inner)) = spelling.strip_suffix('>').and_then(|it| it.split_once('<')) {
            let is_sequence = SEQUENCES.split(' ').any(|name| name == outer.trim());
            return if is_sequence { self.type_spelt(inner, depth).list() } else { Type::Other };
        }
        if let Some(meant) = self.variables.aliases.get(spelling).filter(|_| depth < 4) {
            return self.type_spelt(meant, depth + 1);
        }
        let has = |names: &[&str]| words(spelling).any(|word| names.contains(&word));
        match spelling {
            _ if has(&["double", "float", "Double"]) => Type::Real,
            _ if has(&["long", "Long", "int64_t", "uint64_t", "size_t"]) => Type::Long,
            "int" | "Integer" | "unsigned" | "unsigned int" | "short" => Type::Int,
            "bool" | "boolean" | "Boolean" => Type::Bool,
            "char" | "Character" => Type::Letter,
            "string" | "String" => Type::Text,
            "auto" | "var" => Type::Unknown,
            _ => Type::Other,
        }
    }
}

impl Node<'_> {
    pub fn value_type(self) -> Type {
        self.inferred().unwrap_or(Type::Unknown)
    }

    /// Where a wrong guess costs a build, an unknown type counts only in a place for an integer.
    pub fn may_be_integer(self) -> bool {
        let beside_one = || {
            let operation = self.parent().and_then(Self::binary);
            operation.is_some_and(|it| {
                let is_numeric = it.sign.reads("- * / % < <= > >=");
                is_numeric && [it.left, it.right].iter().any(|it| it.value_type().is_integer())
            })
        };
        match self.value_type() {
            Type::Unknown if self.dialect().is_compiled() => beside_one(),
            Type::Unknown => !self.is_subject(),
            known => known.is_integer(),
        }
    }

    /// Whether something is taken out of it.
    pub fn is_subject(self) -> bool {
        self.field_name() == "object" || self.parent().and_then(Self::subject) == Some(self)
    }

    fn inferred(self) -> Option<Type> {
        let (dialect, text) = (self.dialect(), self.text());
        Some(match self.role() {
            Role::Number if text.contains(['.', 'e']) && !text.contains('x') => Type::Real,
            Role::Number if text.ends_with(['l', 'L', 'n']) => Type::Long,
            Role::Number => Type::Int,
            Role::Text => Type::Text,
            Role::Letter => Type::Letter,
            Role::Truth => Type::Bool,
            Role::Name => self.variable()?.holds.clone(),
            Role::Unary if text.starts_with('!') || self.is("not_operator") => Type::Bool,
            Role::Unary if text.starts_with('+') => Type::Int,
            Role::Unary | Role::Increment | Role::Group | Role::Assignment => {
                self.parts().next()?.value_type()
            }
            Role::Choice if dialect == Dialect::Python => self.parts().next()?.value_type(),
            Role::Choice => self.parts().next_back()?.value_type(),
            Role::Cast => self.source.type_spelt(self.field("type")?.text(), 0),
            Role::Collection => self.parts().next().map_or(Type::Unknown, Self::value_type).list(),
            Role::Index if self.index()?.is("slice") => self.subject()?.value_type(),
            Role::Index => self.subject()?.value_type().item(dialect),
            Role::Member if text.ends_with(".length") || text.starts_with("Integer.") => Type::Int,
            Role::Member if text.starts_with("Long.") => Type::Long,
            Role::Member => self.source.member(self.parts().next_back()?.text())?.holds.clone(),
            Role::Binary => self.type_of_operation()?,
            Role::Call => self.type_of_call(&self.call()?)?,
            _ if self.is("array_creation_expression") => {
                let item = self.source.type_spelt(self.field("type")?.text(), 0);
                self.parts()
                    .filter(|it| it.field_name() == "dimensions")
                    .fold(item, |item, _| item.list())
            }
            _ if self.is("new_expression") && text.contains("Array") => Type::Unknown.list(),
            _ if self.is("dictionary dictionary_comprehension object") => Type::Other,
            _ if self.is("new_expression object_creation_expression") => Type::Other,
            _ => return None,
        })
    }

    fn type_of_operation(self) -> Option<Type> {
        let (dialect, operation) = (self.dialect(), *self.operations().first()?);
        if operation.compares() || operation.is_logical() || operation.sign.text().contains("in") {
            return Some(Type::Bool);
        }
        let both = [operation.left, operation.right].map(Self::value_type);
        let sequence = both.iter().find(|it| it.is_list() || **it == Type::Text).cloned();
        let [left, right] = both;
        Some(match (operation.sign.text(), sequence) {
            _ if self.is_stream() => Type::Other,
            ("+", Some(sequence)) => sequence,
            ("*" | "%", Some(sequence)) if dialect == Dialect::Python => sequence,
            ("/", _) if dialect == Dialect::Python => Type::Real,
            ("<<" | ">>", _) => left,
            _ if left == Type::Bool && right == Type::Bool && dialect == Dialect::Java => {
                Type::Bool
            }
            _ => left.with(right, dialect),
        })
    }

    fn type_of_call(self, Call { receiver, name, arguments }: &Call) -> Option<Type> {
        let dialect = self.dialect();
        if let Some(declared) = self.source.variables.results.get(name.text()) {
            return Some(declared.clone());
        }
        let first = || Some(arguments.first()?.value_type());
        Some(match name.text() {
            "ceil" | "floor" | "round" | "pow" if dialect.is_compiled() => Type::Real,
            "round" if arguments.len() == 2 => Type::Real,
            "charAt" => Type::Text.item(dialect),
            "toCharArray" => Type::Letter.list(),
            "split" => Type::Text.list(),
            "range" => Type::Int.list(),
            "map" if arguments.first()?.reads("int Number BigInt") => Type::Int.list(),
            "map" | "Array" => Type::Unknown.list(),
            "fill" => first()?.list(),
            "Counter" | "defaultdict" | "dict" => Type::Other,
            "min" | "max" | "sum" if arguments.len() == 1 => first()?.item(dialect),
            "min" | "max" => first()?.with(arguments.last()?.value_type(), dialect),
            "abs" | "pow" | "gcd" => first()?,
            "find" if dialect == Dialect::Python => Type::Int,
            _ if name.reads(GIVE_INT) => Type::Int,
            _ if name.reads(GIVE_LONG) => Type::Long,
            _ if name.reads(GIVE_REAL) => Type::Real,
            _ if name.reads(GIVE_TEXT) => Type::Text,
            _ if name.reads(GIVE_BOOL) => Type::Bool,
            _ if name.reads(GIVE_ITEM) => (*receiver)?.value_type().item(dialect),
            _ if name.reads(GIVE_LIST) => first().unwrap_or(Type::Unknown).item(dialect).list(),
            _ => return None,
        })
    }
}
