//! Drafts an input description, samples and limits from a contest problem's statement, offline and
//! by rules.
//!
//! The samples decide among the readings of the format, and no condition is kept that one of them
//! breaks. What was not understood, or was guessed, is listed.
//!
//! ```
//! let page = "Input\nThe only line contains two integers a and b (1 ≤ a ≤ b ≤ 100).\n\
//!             Output\nPrint their sum.\nSample Input\n1 2\nSample Output\n3\n";
//! let draft = multong_statement::read(page, &[])?;
//! assert!(draft.fits && draft.unread.is_empty());
//! assert_eq!(draft.layout, "a b\n");
//! assert_eq!(draft.conditions[0].text, "1 <= a <= b <= 100");
//! # Ok::<(), multong_statement::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod conditions;
mod drafting;
mod formats;
mod function;
mod layout;
mod math;
mod optimum;
mod page;
mod pattern;
mod sentence;
mod styles;

use multong_base::site::Site;
use std::collections::BTreeMap;
use std::time::Duration;

pub use drafting::{from_samples, read, redraft, safeguards};
pub use function::{from_calls, with_arguments_in};
pub use optimum::opens_with_optimum;

/// The most bytes of a page.
pub const MAX_BYTES: usize = 4 << 20;
/// The most elements of a page inside one another.
pub const MAX_NESTING: usize = 256;

/// Ends the comment on a guess that the samples may keep by chance.
pub const BY_CHANCE: &str = "maybe by chance";

/// The name of each rule that reads a part of `sentence`, with the words that it used.
/// Those that state a condition come first, and then those that only give a cue.
///
/// ```
/// let used = multong_statement::rules_used("N is an even number between 2 and 8.");
/// let conditions = [("between", "between 2 and 8".into()), ("even", "is an even".into())];
/// let cues = [("subject", "N is".into()), ("counts-things", "N i".into())];
/// assert_eq!(used, [conditions, cues].concat());
/// ```
pub fn rules_used(sentence: &str) -> Vec<(&'static str, String)> {
    conditions::rules_used(sentence, styles::Style::of(sentence))
}

/// What a [draft's Markdown](Draft::markdown) has under its heading for the output, or nothing.
pub fn output_section(markdown: &str) -> &str {
    let found =
        pattern::pattern!(r"(?s)## (?:출력|Output)[^\n]*\n+(.*?)(\n## |$)").captures(markdown);
    found.and_then(|it| it.get(1)).map_or("", |it| it.as_str())
}

/// Whether `sentence` may be promising that the task can be done on every input.
pub fn promises_an_answer(sentence: &str) -> bool {
    styles::Style::of(sentence).says(styles::Cue::Hints(styles::Topic::Feasible), sentence)
}

/// Why a page is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Longer than [`MAX_BYTES`].
    TooLarge,
    /// Nested deeper than [`MAX_NESTING`].
    TooDeep,
    /// A PDF, an MHTML archive, a picture or the like.
    NotText,
    /// It has no part about the input, no constraints and no samples.
    NoStatement,
    /// It is LeetCode's, and its examples are not the arguments and results of calls.
    NoCalls,
    /// It holds several problems.
    Several,
}

/// An input and its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The input.
    pub input: String,
    /// The output.
    pub output: String,
}

/// A power that copying had flattened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// As copied: `109`.
    pub from: String,
    /// As read: `10^9`.
    pub to: String,
}

/// A line of a description after its layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    /// In the description's syntax.
    pub text: String,
    /// The sentence that it comes from.
    pub sentence: Option<String>,
    /// Whether it rests on the samples alone, or on a guess at what its sentence is about.
    pub is_guessed: bool,
    /// Whether the samples may keep this guess by chance, so that a search should look beyond it.
    pub may_be_chance: bool,
}

/// One of the things that together make sure that an input keeps to an unread sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Safeguard {
    /// It keeps to this condition.
    Condition(String),
    /// Nothing comes twice in a way that it does in no sample.
    NoNewRepeat,
    /// It spells out no more things than this.
    Things(u64),
    /// Nothing that its numbers add up to is more than this.
    Total(u64),
}

/// What a statement says of its problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The problem's name.
    pub title: Option<String>,
    /// The page's address.
    pub link: Option<String>,
    /// The site.
    pub site: Option<Site>,
    /// The time limit.
    pub time: Option<Duration>,
    /// The memory limit.
    pub megabytes: Option<u64>,
    /// Whether slower languages get no more time.
    pub no_extra_time: bool,
    /// The page's samples, or else those given beside it.
    pub samples: Vec<Sample>,
    /// The error allowed in real numbers.
    pub tolerance: Option<f64>,
    /// The line of the output that it is given to, from 1, if the statement names one.
    pub tolerant_line: Option<usize>,
    /// Whether answers may be in either case.
    pub ignore_case: bool,
    /// The sentence or badge which allows any of several answers.
    pub any_answer: Option<String>,
    /// Whether the program talks with the judge. Nothing else is then drafted.
    pub interactive: bool,
    /// What is called, if the problem asks for a function. The layout starts with it.
    pub signature: Option<multong_calls::Signature>,
    /// The first lines of the description. Empty if no layout was found.
    pub layout: String,
    /// Whether the layout rests on the samples alone, or on the sentences alone.
    pub is_layout_guessed: bool,
    /// The rest of the description.
    pub conditions: Vec<Condition>,
    /// Whether the description is complete and accepts every sample.
    pub fits: bool,
    /// The sentences about the input that were not understood, or not wholly.
    pub unread: Vec<String>,
    /// Those of them that an input can be sure to keep to, and how.
    pub safeguards: BTreeMap<String, Vec<Safeguard>>,
    /// The powers that were restored.
    pub mended: Vec<Mend>,
    /// The statement without its samples, with formulas in TeX.
    pub markdown: String,
}

impl Draft {
    /// The whole statement as Markdown that a person can edit, and [`read`] can read again.
    pub fn page(&self) -> String {
        let label = if self.site == Some(Site::Codeforces) { " per test" } else { "" };
        let strict = if self.no_extra_time { " (추가 시간 없음)" } else { "" };
        let header = [
            self.title.as_ref().map(|title| format!("# {title}")),
            self.link.as_ref().map(|link| format!("<{link}>")),
            self.time.map(|time| format!("time limit{label}: {} s{strict}", time.as_secs_f64())),
            self.megabytes.map(|megabytes| format!("memory limit{label}: {megabytes} MB")),
        ];
        let mut page: String = header.into_iter().flatten().map(|line| line + "\n\n").collect();
        page += &self.markdown;
        // A function's examples are a part of that.
        for (number, Sample { input, output }) in
            (1..).zip(&self.samples).filter(|_| self.signature.is_none())
        {
            for (kind, text) in [("Input", input), ("Output", output)] {
                let fence = if text.contains("```") { "~~~~~~~~" } else { "```" };
                page += &format!(
                    "\n## Sample {kind} {number}\n\n{fence}\n{}\n{fence}\n",
                    text.strip_suffix('\n').unwrap_or(text)
                );
            }
        }
        page
    }

    /// The description, with each condition's sentence beside it, and `guessed` beside the guesses.
    pub fn description(&self, guessed: &str) -> String {
        const WIDEST: usize = 36;
        let widths = self.conditions.iter().map(|condition| condition.text.chars().count());
        let width = widths.filter(|&width| width <= WIDEST).max().unwrap_or_default();
        let mut description = self.layout.clone();
        for Condition { text, sentence, is_guessed, may_be_chance } in &self.conditions {
            let reason = sentence.as_deref().or(may_be_chance.then_some(BY_CHANCE));
            let comment = [is_guessed.then_some(guessed), reason];
            let comment: Vec<_> = comment.into_iter().flatten().collect();
            description += &format!("{text:width$}  # {}\n", comment.join(": "));
        }
        description
    }
}
