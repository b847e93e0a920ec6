//! What a check comes to.

use super::diagnose::Diagnosis;
use super::tally::Tally;
use super::{Attempt, Cause, Verdict};
use crate::submission::CompileError;
use multong_inputs::Input;

pub enum Outcome {
    CompileError(CompileError),
    Passed(Box<Tally>),
    Failed(Box<Finding>),
}

pub struct Finding {
    /// What passed before it.
    pub tally: Tally,
    /// How many cases the search ran, up to the one that failed.
    pub cases: u64,
    /// The index of the sample that failed, if the search got no further than the samples.
    pub sample: Option<usize>,
    pub attempt: Attempt,
    pub minimality: Minimality,
    /// The program does not do the same each time it gets this input.
    pub unsteady: bool,
    pub diagnosis: Option<Diagnosis>,
    pub causes: Vec<Cause>,
    /// In a file of several tests, the first that fails: its index, and a file of it alone.
    pub test: Option<(usize, Input)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Minimality {
    /// Every smaller input was tried.
    Proved,
    Local,
    /// The user chose the input.
    Given,
}

impl Minimality {
    pub(super) fn of(is_proved: bool) -> Self {
        if is_proved { Self::Proved } else { Self::Local }
    }
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Passed(_) => Verdict::Passed,
            Self::Failed(finding) => finding.attempt.verdict,
        }
    }

    pub fn tally(&self) -> Option<&Tally> {
        match self {
            Self::CompileError(_) => None,
            Self::Passed(tally) => Some(tally),
            Self::Failed(finding) => Some(&finding.tally),
        }
    }
}
