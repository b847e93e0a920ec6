//! The kinds of edit, one file each. A kind looks at one node, and proposes edits with weights.
//!
//! A weight is about how many of a thousand such edits, in wrong programs, are their authors' own
//! fixes.

mod access;
mod call;
mod comparison;
mod constant;
mod conversion;
mod flow;
mod formula;
mod guard;
mod length;
mod mirror;
mod modulus;
mod off_by_one;
mod operator;
mod order;
mod output;
mod pieces;
mod removal;
mod repetition;
mod reset;
mod special_case;
mod stray_output;
mod term;
mod unfinished;
mod variable;
mod width;
mod word;

use crate::proposals::Proposals;
use crate::syntax::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Comparison,
    Operator,
    OffByOne,
    Variable,
    Constant,
    Word,
    Call,
    Order,
    Modulus,
    Conversion,
    Output,
    Width,
    StrayOutput,
    Removal,
    Flow,
    Reset,
    SpecialCase,
    Length,
    Term,
    Access,
    Mirror,
    Unfinished,
}

pub(crate) type Propose = fn(Node, &mut Proposals) -> Option<()>;

pub(crate) const KINDS: [(Kind, Propose); 22] = [
    (Kind::Comparison, comparison::propose),
    (Kind::Operator, operator::propose),
    (Kind::OffByOne, off_by_one::propose),
    (Kind::Variable, variable::propose),
    (Kind::Constant, constant::propose),
    (Kind::Word, word::propose),
    (Kind::Call, call::propose),
    (Kind::Order, order::propose),
    (Kind::Modulus, modulus::propose),
    (Kind::Conversion, conversion::propose),
    (Kind::Output, output::propose),
    (Kind::Width, width::propose),
    (Kind::StrayOutput, stray_output::propose),
    (Kind::Removal, removal::propose),
    (Kind::Flow, flow::propose),
    (Kind::Reset, reset::propose),
    (Kind::SpecialCase, special_case::propose),
    (Kind::Length, length::propose),
    (Kind::Term, term::propose),
    (Kind::Access, access::propose),
    (Kind::Mirror, mirror::propose),
    (Kind::Unfinished, unfinished::propose),
];

/// These make many edits each, of which few are the fix.
pub(crate) const LARGER_KINDS: [(Kind, Propose); 3] = [
    (Kind::SpecialCase, guard::propose),
    (Kind::Term, formula::propose),
    (Kind::Unfinished, repetition::propose),
];
