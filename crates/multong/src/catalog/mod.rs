//! The built-in problems, by topic. This is the only place that names them all.

pub mod built_in;
#[cfg(test)]
mod conformance;
pub mod jugs;
pub mod lesson;
mod logic;
mod naming;
mod palindromes;
pub mod stones;

pub use naming::{find, find_in_path};

pub use built_in::{BuiltIn, as_problem};

use crate::problem::Problem;

pub static ALL: &[&dyn BuiltIn] = &[
    &jugs::boj_2251::WaterJugs,
    &stones::boj_12886::StoneGroups,
    &logic::boj_31835::FixTheExpression,
    &palindromes::abc363_d::PalindromicNumber,
    &palindromes::boj_29535::GenomePalindrome,
    &jugs::uva_10603::Fill,
    &jugs::spoj_pour1::PouringWater,
    &jugs::boj_14867::TwoJugs,
    &jugs::cses_3213::WaterContainers,
    &logic::gcj_boolean_tree::BooleanTree,
    &palindromes::uva_12050::PalindromeNumbers,
    &palindromes::spoj_palin::NextPalindrome,
];

pub fn problem_named(name: &str) -> Option<Problem> {
    find(name).ok().map(as_problem)
}
