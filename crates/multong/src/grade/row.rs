//! One result: the little that tables show of it, and the reports that lie on the shelf. Its words
//! are in the language of the grading.

use multong_base::failure::Exit;
use multong_base::text::{Text, grouped, text};
use multong_document::Tone;
use multong_engine::check::{Score, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;
use std::time::Duration;

/// A cell holds 32,767 letters, and a person reads fewer.
const MOST_LETTERS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    /// Its turn has not come.
    #[default]
    Waiting,
    Judged(Verdict),
    /// Nothing failed, but less was compared than usual.
    PassedInPart,
    /// Nothing failed, and no output was compared at all.
    NotCompared,
    Missing,
    /// Missing, unless it is among files that were not graded.
    Unclear,
    MissingLibrary,
    /// The machine or the problem's own programs failed, which says nothing of the student.
    #[serde(skip)]
    NotGraded(Exit),
}

impl Standing {
    pub fn id(self) -> &'static str {
        match self {
            Self::Judged(verdict) => verdict.id(),
            Self::PassedInPart | Self::NotCompared => Verdict::Passed.id(),
            Self::Missing | Self::Unclear => "missing",
            Self::MissingLibrary => "missing-library",
            Self::Waiting | Self::NotGraded(_) => "not-graded",
        }
    }

    pub fn exit(self) -> Option<Exit> {
        if let Self::NotGraded(exit) = self { Some(exit) } else { None }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Waiting => text!("Waiting", "대기 중"),
            Self::Judged(verdict) => verdict.name(),
            Self::PassedInPart => text!("Passed, partly compared", "통과(일부만 확인)"),
            Self::NotCompared => text!("Not compared", "답을 비교하지 못함"),
            Self::Missing => text!("Missing", "미제출"),
            Self::Unclear => text!("Missing or unmatched", "제출 확인 필요"),
            Self::MissingLibrary => text!("Missing library", "라이브러리 없음"),
            Self::NotGraded(_) => text!("Not graded", "채점하지 못함"),
        }
    }

    /// For a terminal with several problems across it.
    pub fn short_name(self) -> Text {
        match self {
            Self::Judged(Verdict::WrongAnswer) => text!("Wrong", "오답"),
            Self::Judged(Verdict::RuntimeError) => text!("Crash", "런타임"),
            Self::Judged(Verdict::TimeLimit) => text!("Time", "시간"),
            Self::Judged(Verdict::MemoryLimit) => text!("Memory", "메모리"),
            Self::Judged(Verdict::OutputLimit) => text!("Output", "출력"),
            Self::Judged(Verdict::CompileError) => text!("Compile", "컴파일"),
            Self::PassedInPart => text!("Partly", "일부 확인"),
            Self::Unclear => text!("Unmatched", "확인 필요"),
            Self::MissingLibrary => text!("Library", "라이브러리"),
            _ => self.name(),
        }
    }

    /// `None` where there is no program, or no result yet.
    pub fn tone(self) -> Option<Tone> {
        Some(match self {
            Self::Waiting | Self::Missing => return None,
            Self::Judged(Verdict::Passed) => Tone::Good,
            Self::PassedInPart => Tone::Partial,
            Self::Judged(Verdict::Inconclusive) => Tone::Open,
            Self::Judged(_) => Tone::Bad,
            Self::NotCompared | Self::Unclear | Self::MissingLibrary | Self::NotGraded(_) => {
                Tone::Open
            }
        })
    }

    pub fn is_a_pass(self) -> bool {
        matches!(self.tone(), Some(Tone::Good | Tone::Partial))
    }

    pub fn is_at_fault(self) -> bool {
        self.tone() == Some(Tone::Bad)
    }
}

/// The most that any one run took.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Usage {
    pub milliseconds: u64,
    pub megabytes: u64,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Row {
    /// Under which it and its [`Reports`] lie on the shelf. Empty where there is no program.
    pub key: String,
    pub standing: Standing,
    /// `None` if it never ran.
    pub usage: Option<Usage>,
    /// How many cases the search got through, and how many of their outputs were compared.
    pub searched: [u64; 2],
    /// `None` where a share would mislead.
    pub score: Option<Score>,
    /// The most telling sentence that there is about why it failed.
    pub cause: Option<String>,
    /// Those at fault, the likeliest first.
    pub lines: Vec<usize>,
    /// Its line is only worth a look, for the reason that its cause gives.
    pub is_line_a_lead: bool,
    /// The same for all who share its cause. Empty for a pass.
    pub likeness: String,
    pub counterexample: Option<Counterexample>,
    /// What an inconclusive failure hangs on, or what a pass left untried.
    pub doubts: Vec<String>,
    /// The classmates' counterexamples that it has survived.
    pub survived: BTreeSet<String>,
    /// Its counterexample is a classmate's.
    pub is_caught: bool,
    /// If it still lacks a search for a fix: the time that the class had for those.
    pub awaits_a_fix: Option<Duration>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Counterexample {
    /// The names on the shelf of the whole input and the whole answer.
    pub input_key: String,
    pub expected_key: Option<String>,
    pub bytes: usize,
    pub is_a_sample: bool,
    /// It ran out of processor time, which programs beside it may have brought about.
    pub is_late: bool,
    /// Each [`abridged`].
    pub input: String,
    pub expected: String,
    pub actual: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Reports {
    /// `check`'s JSON, with `error` beside its keys, and without what the shelf has apart.
    pub json: Value,
    /// Drawn for a page: the whole report, what a handout has room for, and the fix.
    pub whole: String,
    pub brief: String,
    pub fix: Option<String>,
}

impl Row {
    pub fn of(standing: Standing) -> Self {
        Self { standing, ..Self::default() }
    }

    /// In whole percent, and so never 100 after a failure.
    pub fn share(&self) -> Option<u64> {
        let score = self.score?;
        Some((100 * score.passed).checked_div(score.total()).unwrap_or(0))
    }

    /// Whether some cases were given up on, which the share counts as not passed.
    pub fn is_share_a_floor(&self) -> bool {
        self.score.is_some_and(|score| score.undecided > 0)
    }
}

/// The start of `text`, and its length if there is more.
pub fn abridged(text: &str) -> String {
    match text.trim_end().char_indices().nth(MOST_LETTERS) {
        Some((cut, _)) => format!("{}… ({})", &text[..cut], grouped(text.chars().count())),
        None => text.trim_end().into(),
    }
}

#[test]
fn a_long_text_ends_with_its_length() {
    assert_eq!(abridged(&"가".repeat(40_000)), "가".repeat(MOST_LETTERS) + "… (40,000)");
}
