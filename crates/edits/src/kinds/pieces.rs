//! The program's own expressions, out of which a larger edit is made.

use crate::syntax::{Level, Node, Role, Type, Variable};

/// An expression from further away, or a longer one, is seldom what was meant.
const FURTHEST_LINES: usize = 15;
const LONGEST: usize = 32;
/// Calls that change nothing.
const PURE: &str = "abs len length size min max sum int ord count";

pub struct Piece {
    text: String,
    pub level: Level,
    pub is_name: bool,
    /// From 1 down, as it is less likely.
    pub share: f64,
}

impl Piece {
    /// Fit to be the left operand of an operator of this level.
    pub fn at(&self, level: Level) -> String {
        if self.level < level { format!("({})", self.text) } else { self.text.clone() }
    }
}

/// The `most` likeliest whole numbers that can be written at `place`.
pub fn numbers(place: Node, most: usize) -> Vec<Piece> {
    let is_number = |it: Node| {
        let is_plain = matches!(it.role(), Role::Name | Role::Index | Role::Call | Role::Binary);
        is_plain && it.may_be_integer() && super::constant::value_of(it).is_none()
    };
    let mut pieces = near(place, is_number);
    let visible = || place.visible().take(most);
    let names = visible().filter(|it| it.holds.is_integer()).map(|it| (it.name.clone(), true));
    let lengths = visible().filter_map(|it| Some((length_of(place, it)?, false)));
    for (text, is_name) in names.chain(lengths) {
        if pieces.iter().all(|it| it.text != text) {
            pieces.push(Piece { text, level: Level::Atom, is_name, share: 0.4 });
        }
    }
    likeliest(pieces, most)
}

/// The same for its comparisons.
pub fn comparisons(place: Node, most: usize) -> Vec<Piece> {
    likeliest(near(place, |it| it.role() == Role::Binary && it.value_type() == Type::Bool), most)
}

fn likeliest(mut pieces: Vec<Piece>, most: usize) -> Vec<Piece> {
    pieces.sort_by(|a, b| b.share.total_cmp(&a.share));
    pieces.truncate(most);
    pieces
}

fn length_of(place: Node, Variable { name, holds, .. }: &Variable) -> Option<String> {
    let has_length = holds.is_list() || *holds == Type::Text;
    (has_length && place.dialect() == crate::Dialect::Python).then(|| format!("len({name})"))
}

fn near(place: Node, is_wanted: impl Fn(Node) -> bool) -> Vec<Piece> {
    let visible: Vec<usize> = place.visible().map(|it| it.declared_at).collect();
    let is_usable = |it: Node| match it.role() {
        Role::Name => it.variable().is_none_or(|it| visible.contains(&it.declared_at)),
        Role::Call => it.call_of(PURE).is_some(),
        role => !matches!(role, Role::Increment | Role::Assignment | Role::Function),
    };
    let distance = |it: Node| it.line().abs_diff(place.line());
    let mut found: Vec<Node> = place
        .source
        .live_nodes()
        .filter(|&it| distance(it) <= FURTHEST_LINES && it.text().len() <= LONGEST)
        .filter(|&it| it.is_value() && is_wanted(it) && it.descendants().all(is_usable))
        .filter(|it| it.role() != Role::Name || it.variable().is_some())
        .collect();
    found.sort_by_key(|&it| distance(it));
    let mut pieces: Vec<Piece> = Vec::new();
    for node in found {
        let squeezed = |text: &str| text.replace(' ', "");
        if pieces.iter().all(|it| squeezed(&it.text) != squeezed(node.text())) {
            let size = node.descendants().filter(|it| it.is_part()).count();
            let share = 1.0 / (1.0 + 0.15 * distance(node) as f64 + 0.12 * (size - 1) as f64);
            let (text, is_name) = (node.to_string(), node.role() == Role::Name);
            pieces.push(Piece { text, level: node.level(), is_name, share });
        }
    }
    pieces
}
