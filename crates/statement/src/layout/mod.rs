//! The layout of an input: which values stand on which lines.

pub mod block;
mod fit;
mod forms;
mod lists;
mod place;
pub mod prose;
mod readings;
pub mod search;

use std::fmt::{self, Display};

use multong_inputs::{KEYWORDS, calls};

pub use fit::{Lines, Seen, are_mixed, is_numeral};
pub use readings::Cost;

use crate::math::Expr;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Line(Vec<Item>),
    /// A line that takes one of several forms.
    Forms(Vec<Vec<Item>>),
    Repeat(Rounds, Vec<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rounds {
    Count(Expr),
    /// The same, with `i` counting.
    Counted(Expr),
    /// So many separate tests.
    Tests(Expr),
    Until(String),
    UntilEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Value(Value),
    Word(String),
    /// Numbers with this sign between them, as in `12:30`.
    Joined(Vec<Value>, char),
    /// Arrays of one length whose values take turns, as in `x_1 y_1 x_2 y_2`.
    Turns(Vec<Value>),
    /// An array that has its lines to itself, and none if it is empty.
    Wrapped(Value, Wrap),
    /// It takes the rest of its line.
    List(List),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wrap {
    /// So many values.
    After(usize),
    Never,
}

impl Wrap {
    fn width(self) -> usize {
        if let Self::After(width) = self { width } else { usize::MAX }
    }
}

/// `[4,15,6]`, or values whose number the input does not give.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// The array; before it its length, if that is not printed.
    pub values: Vec<Value>,
    pub opening: String,
    pub joint: String,
    /// A bracket, or a space and a last word.
    pub closing: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// In the description.
    pub name: String,
    /// In the statement, without subscripts. Empty if the statement has no name for it.
    pub base: String,
    /// The subscripts that tell it from others of its base: the 1 of `x_1 y_1 x_2 y_2`.
    pub label: Vec<String>,
    pub shape: Shape,
    /// The statement's index of its first element or round.
    pub first: i64,
    /// The sentence that gives it.
    pub sentence: usize,
    /// What that sentence calls it, where it lists the line's values.
    pub noun: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    One,
    Array(Expr),
    /// A word of this length.
    Letters(Expr),
    /// A line with its spaces.
    Line,
}

impl Shape {
    pub fn length(&self) -> Option<&Expr> {
        if let Self::Array(length) | Self::Letters(length) = self { Some(length) } else { None }
    }
}

impl Rounds {
    fn count(&self) -> Option<&Expr> {
        if let Self::Count(it) | Self::Counted(it) | Self::Tests(it) = self {
            Some(it)
        } else {
            None
        }
    }
}

impl Value {
    /// A value whose name none of `taken` has. An empty `base` asks for a name like `stem`.
    pub fn new(base: &str, stem: &str, label: Vec<String>, shape: Shape, taken: &[&Self]) -> Self {
        let wanted = format!("{}{}", if base.is_empty() { stem } else { base }, label.concat());
        let mut wanted = wanted.replace('\'', "p");
        wanted.retain(|letter| letter.is_ascii_alphanumeric());
        let mut reserved = KEYWORDS.into_iter().chain(calls()).chain(["i", "j", "output"]);
        if reserved.any(|word| word == wanted) {
            wanted = wanted.repeat(2);
        }
        let numbered = (2..)
            .map(|number| format!("{wanted}{}{number}", if label.is_empty() { "" } else { "_" }));
        let mut names = std::iter::once(wanted.clone()).chain(numbered);
        let name =
            names.find(|name| taken.iter().all(|value| value.name != *name)).unwrap_or_default();
        Self {
            name,
            base: base.to_owned(),
            label,
            shape,
            first: 1,
            sentence: 0,
            noun: String::new(),
        }
    }
}

/// A subscript's parts as a [`Value::label`].
pub fn label(subscripts: &[Expr]) -> Vec<String> {
    subscripts.iter().map(Expr::to_string).collect()
}

/// `count` over the description's names, if each of its names is one of `values`.
pub fn resolved(count: &Expr, values: &[&Value]) -> Option<Expr> {
    Some(match count {
        Expr::Number(_) => count.clone(),
        Expr::Name(base, subscripts) => {
            let scalars = values.iter().rev().filter(|value| value.shape == Shape::One);
            let mut named = scalars.clone().filter(|value| value.base == *base);
            let found = (named.clone().find(|value| value.label == label(subscripts)))
                .or_else(|| named.next())
                .or_else(|| scalars.clone().find(|value| value.base.eq_ignore_ascii_case(base)));
            match found {
                Some(value) => Expr::name(&value.name),
                None if base.len() == 2 => {
                    let [left, right] =
                        [&base[..1], &base[1..]].map(|it| resolved(&Expr::name(it), values));
                    Expr::binary('*', left?, right?)
                }
                None => return None,
            }
        }
        Expr::Binary(operator, left, right) => {
            Expr::binary(*operator, resolved(left, values)?, resolved(right, values)?)
        }
        _ => return None,
    })
}

impl Item {
    pub fn values(&self) -> &[Value] {
        match self {
            Self::Value(value) | Self::Wrapped(value, _) => std::slice::from_ref(value),
            Self::Joined(values, _) | Self::Turns(values) | Self::List(List { values, .. }) => {
                values
            }
            Self::Word(_) => &[],
        }
    }
}

/// A line of the layout, or one of a line's forms, with the repeats around it.
pub struct Row<'a> {
    pub items: &'a [Item],
    pub repeats: Vec<&'a Rounds>,
    pub is_form: bool,
}

impl<'a> Row<'a> {
    pub fn values(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.items.iter().flat_map(Item::values)
    }

    /// The nearest repeat, unless its rounds are separate tests.
    pub fn rounds(&self) -> Option<&'a Expr> {
        self.repeats.last().filter(|it| !matches!(it, Rounds::Tests(_)))?.count()
    }
}

pub fn rows(nodes: &[Node]) -> Vec<Row<'_>> {
    let row = |items, is_form| Row { items, repeats: Vec::new(), is_form };
    let mut found = Vec::new();
    for node in nodes {
        match node {
            Node::Line(items) => found.push(row(items, false)),
            Node::Forms(forms) => found.extend(forms.iter().map(|items| row(items, true))),
            Node::Repeat(rounds, body) => found.extend(rows(body).into_iter().map(|mut row| {
                row.repeats.insert(0, rounds);
                row
            })),
        }
    }
    found
}

pub fn values(nodes: &[Node]) -> Vec<&Value> {
    let mut values: Vec<&Value> = Vec::new();
    for value in rows(nodes).iter().flat_map(Row::values) {
        if values.iter().all(|earlier| earlier.name != value.name) {
            values.push(value);
        }
    }
    values
}

impl Layout {
    /// Whether a count or a length depends on the value.
    pub fn counts_with(&self, name: &str) -> bool {
        let uses = |count: &Expr| count.names().iter().any(|(used, _)| *used == name);
        rows(&self.nodes).iter().any(|row| {
            let lengths = row.values().filter_map(|value| value.shape.length());
            lengths.chain(row.repeats.iter().filter_map(|rounds| rounds.count())).any(uses)
        })
    }
}

fn line(items: &[Item]) -> String {
    let quoted = |word: &str| Expr::Literal(word.to_owned()).to_string();
    let shown = items.iter().map(|item| match item {
        Item::Value(Value { name, shape: Shape::Array(length), .. }) => {
            let is_counted = length.names().iter().any(|(name, _)| *name == "i");
            format!("{name}[{}{length}]", if is_counted { "1.." } else { "" })
        }
        Item::Value(value) => value.name.clone(),
        Item::Wrapped(Value { name, shape, .. }, wrap) => {
            let length = shape.length().map(Expr::to_string).unwrap_or_default();
            match wrap {
                Wrap::After(width) => format!("{name}[{length} wrap {width}]"),
                Wrap::Never => format!("{name}[{length}]?"),
            }
        }
        Item::Word(word) => quoted(word),
        Item::Joined(values, sign) => {
            let names: Vec<_> = values.iter().map(|value| &*value.name).collect();
            names.join(&quoted(&sign.to_string()))
        }
        Item::Turns(values) => {
            let names: Vec<_> = values.iter().map(|value| &*value.name).collect();
            let length = values[0].shape.length().map(Expr::to_string).unwrap_or_default();
            format!("({})[{length}]", names.join(" "))
        }
        Item::List(list) => list.to_string(),
    });
    if items.is_empty() { quoted("") } else { shown.collect::<Vec<_>>().join(" ") }
}

fn write(nodes: &[Node], indent: &str, out: &mut fmt::Formatter) -> fmt::Result {
    let forms =
        |forms: &[Vec<Item>]| forms.iter().map(|it| line(it)).collect::<Vec<_>>().join(" | ");
    for node in nodes {
        let (rounds, body) = match node {
            Node::Line(items) => {
                writeln!(out, "{indent}{}", line(items))?;
                continue;
            }
            Node::Forms(each) => {
                writeln!(out, "{indent}repeat 1: {}", forms(each))?;
                continue;
            }
            Node::Repeat(rounds, body) => (rounds, body),
        };
        let head = match rounds {
            Rounds::Count(count) | Rounds::Tests(count) => format!("repeat {count}"),
            Rounds::Counted(count) => format!("repeat i in 1..{count}"),
            Rounds::Until(last) => format!("repeat until {}", Expr::Literal(last.clone())),
            Rounds::UntilEnd => "repeat until end".into(),
        };
        match (rounds, &body[..]) {
            (Rounds::Count(count), [Node::Line(items)])
                if let [Item::Value(Value { name, shape: Shape::Array(length), .. })] =
                    &items[..] =>
            {
                writeln!(out, "{indent}{name}[{count}][{length}]")?;
            }
            (_, [Node::Line(items)]) => writeln!(out, "{indent}{head}: {}", line(items))?,
            (_, [Node::Forms(each)]) => writeln!(out, "{indent}{head}: {}", forms(each))?,
            _ => {
                writeln!(out, "{indent}{head} {{")?;
                write(body, &format!("{indent}  "), out)?;
                writeln!(out, "{indent}}}")?;
            }
        }
    }
    Ok(())
}

/// As the first lines of a description.
impl Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write(&self.nodes, "", out)
    }
}
