//! The mathematics in a sentence, cut out so that patterns can match the words around it.

mod expr;
mod notation;
mod numbers;
mod parser;
mod token;

pub use expr::{Chain, Expr, is_index_letter, listed};
pub use notation::plain;
use parser::{Parser, RELATIONS};

/// Longer text is not read, which bounds both the work and the number of pieces.
pub const LONGEST_SENTENCE: usize = 1500;

#[derive(Clone, Debug)]
pub enum Piece {
    Term(Expr),
    Formula(Chain),
}

/// A sentence in which one private-use character stands for each piece. See [`crate::pattern`].
#[derive(Clone, Debug, Default)]
pub struct Skeleton {
    pub text: String,
    pieces: Vec<Piece>,
}

impl Skeleton {
    /// `is_name` says which longer words are names. If even `""` is one, there are no articles.
    pub fn new(text: &str, is_name: &dyn Fn(&str) -> bool) -> Self {
        let mut skeleton = Self::default();
        let tokens = token::tokens(&text[..text.floor_char_boundary(LONGEST_SENTENCE)]);
        let mut parser = Parser { tokens: &tokens, at: 0, is_name, in_formula: false, depth: 0 };
        while let Some(&token) = tokens.get(parser.at) {
            if token.spaced {
                skeleton.text.push(' ');
            }
            // The hyphen of "1-indexed" or "type-2" is no minus.
            let is_hyphen = token.text == "-"
                && !token.spaced
                && skeleton.text.ends_with(|it: char| it.is_ascii_alphabetic());
            let start = parser.at;
            if let Some(chains) = parser.attempt(formulas).filter(|_| !is_hyphen) {
                for (index, chain) in chains.into_iter().enumerate() {
                    skeleton.text += if index > 0 { ", " } else { "" };
                    skeleton.add(Piece::Formula(chain));
                }
            } else if let Some(term) = parser.attempt(|it| (!is_hyphen).then(|| it.term())?) {
                let is_bound = skeleton.text.trim_end().ends_with(['≤', '<', '≥', '>'])
                    || parser.peek().is_some_and(|next| matches!(next.text, "^" | "×" | "*"));
                if is_bound && parser.is_cut_short() {
                    // As mere text, no phrase can take the part for the whole.
                    skeleton.text.extend(tokens[start..parser.at].iter().map(|it| it.text));
                } else {
                    skeleton.add(Piece::Term(term));
                }
            } else {
                skeleton.text += token.text;
                parser.at += 1;
            }
            parser.in_formula = false;
        }
        skeleton
    }

    fn add(&mut self, piece: Piece) {
        let base = match piece {
            Piece::Term(Expr::Literal(_)) => 0xf000,
            Piece::Term(_) => 0xe000,
            Piece::Formula(_) => 0xe800,
        };
        self.text.extend(char::from_u32(base + self.pieces.len() as u32));
        self.pieces.push(piece);
    }

    pub fn piece(&self, letter: char) -> Option<&Piece> {
        ('\u{e000}'..'\u{f800}')
            .contains(&letter)
            .then(|| self.pieces.get(letter as usize % 0x800))?
    }

    /// The terms and literals that stand in `part` of the text.
    pub fn terms<'a>(&'a self, part: &'a str) -> impl Iterator<Item = &'a Expr> {
        part.chars().filter_map(|letter| match self.piece(letter)? {
            Piece::Term(term) => Some(term),
            Piece::Formula(_) => None,
        })
    }

    pub fn formulas<'a>(&'a self, part: &'a str) -> impl Iterator<Item = &'a Chain> {
        part.chars().filter_map(|letter| match self.piece(letter)? {
            Piece::Formula(chain) => Some(chain),
            Piece::Term(_) => None,
        })
    }
}

/// Comparisons with commas between them, some of which only continue a list.
fn formulas(parser: &mut Parser) -> Option<Vec<Chain>> {
    let mut parts = Vec::new();
    while let Some(part) = parser.attempt(|it| {
        if !parts.is_empty() {
            it.sign(",")?;
        }
        it.in_formula = false;
        let mut chain = Chain { sides: vec![vec![it.term()?]], relations: Vec::new() };
        while let Some((relation, side)) = it.attempt(|it| {
            let relation = it.sign(RELATIONS)?;
            it.in_formula = true;
            let side = if it.sign("…").is_some() { Expr::Dots } else { it.term()? };
            (!"≤<≥>".contains(relation) || !it.is_cut_short()).then_some((relation, side))
        }) {
            chain.relations.push(relation);
            chain.sides.push(vec![side]);
        }
        Some((chain, it.at))
    }) {
        parts.push(part);
    }
    // What trails after the last relation belongs to it only as in `1 ≤ N, M` or `t = 1, 2`.
    let last = parts.iter().rposition(|(chain, _)| !chain.relations.is_empty())?;
    let is_closed = parser.peek().is_none_or(|next| ").;".contains(next.text));
    let (tail, is_choice) = (&parts[last].0, parts[last].0.relations == ['=']);
    let continues = |(next, _): &&(Chain, usize)| match is_choice {
        true => next.names().is_empty(),
        false => is_closed && tail.relations.len() == 1 && !next.names().is_empty(),
    };
    parts.truncate(last + 1 + parts[last + 1..].iter().take_while(continues).count());
    parser.at = parts.last()?.1;

    let mut chains: Vec<Chain> = Vec::new();
    for (mut next, _) in parts {
        match chains.last_mut().filter(|chain| shares_a_list(chain, &next)) {
            Some(chain) => {
                chain.sides.last_mut()?.extend(next.sides.remove(0));
                chain.sides.extend(next.sides);
                chain.relations.extend(next.relations);
            }
            None => chains.push(next),
        }
    }
    chains.iter().all(|chain| !chain.relations.is_empty()).then_some(chains)
}

/// Whether the comma between them is that of `1 ≤ u, v ≤ N`, not that of `u ≤ N, u ≠ v`.
fn shares_a_list(left: &Chain, right: &Chain) -> bool {
    let (Some(end), Some(start)) = (left.items().last(), right.items().next()) else {
        return false;
    };
    let (Some(before), after) = (left.relations.last(), right.relations.first()) else {
        return !end.names().is_empty() && !start.names().is_empty();
    };
    if !"≤<≥>".contains(*before) {
        return *before == '=' && after.is_none() && start.names().is_empty();
    }
    let is_capital =
        |it: &Expr| it.named().is_some_and(|(name, _)| name.starts_with(char::is_uppercase));
    let is_other_kind = is_capital(end) != is_capital(start);
    let direction = |relation: &char| ("≤<".contains(*relation), "≥>".contains(*relation));
    // `1 ≤ B ≤ N` is whole, so the `A < B` after it is no part of it.
    let later = if left.relations.len() > 1 { right.names() } else { start.names() };
    let is_fresh = later.iter().all(|name| !left.names().contains(name));
    // `1 ≤ u, v ≤ N, w ≤ 9` has had its list.
    let has_list = left.sides.iter().any(|it| it.len() > 1);
    let is_bounded_twice =
        left.relations.len() > 1 && (right.relations.len() > 1 || (has_list && is_other_kind));
    // `x_1 ≤ x_2, y_1 ≤ y_2`.
    let are_twins = |chain: &Chain| match chain.names()[..] {
        [(first, _), (second, _)] => first == second,
        _ => false,
    };
    if are_twins(left) && are_twins(right) {
        return false;
    }
    !end.names().is_empty()
        && !start.names().is_empty()
        && is_fresh
        && !is_bounded_twice
        && after.is_none_or(|after| direction(after) == direction(before))
        && (left.relations.len() == 1
            || matches!((end, start), (Expr::Name(_, a), Expr::Name(_, b)) if a.len() == b.len()))
}
