//! What is known of a problem, as plain data. The catalog, a folder, a collection, a package, a
//! statement, the samples' files, the flags and the page each make a [`Spec`]. One is laid over
//! another, and the result is opened.

use super::{Comparison, FixedCase, Hints, Programs, Sample, Solver};
use multong_base::site::Site;
use multong_base::text::Text;
use multong_calls::Signature;
use multong_toolchains::{Calling, Request, Rights, Scratch, Source, ToolchainOptions};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Spec {
    /// Empty where it is not known.
    pub title: Text,
    pub link: Option<String>,
    pub author: Option<String>,
    /// In Markdown.
    pub statement: Option<String>,
    pub site: Option<Site>,
    pub resources: Resources,
    /// What is called, if the problem asks for a function and not a program.
    pub signature: Option<Signature>,
    /// Made from it on opening.
    pub calling: Option<Arc<Calling>>,
    /// The description of the input.
    pub input: Option<Written>,
    /// What the statement says of the input and the description does not.
    pub unread: Vec<String>,
    /// The user vouches that nothing in it matters, and that outputs can be compared as they are.
    pub is_trusted: bool,
    /// Conditions that take the place of the description's guesses.
    pub also: Option<Written>,
    pub samples: Vec<Sample>,
    /// All are run, after the samples.
    pub cases: Vec<FixedCase>,
    pub comparison: Comparison,
    /// What [`Comparison::any_answer`] rests on, if that is known.
    pub any_answer_sentence: Option<String>,
    pub programs: Programs,
    /// Answers where there is no reference.
    pub solver: Option<&'static dyn Solver>,
    pub hints: &'static dyn Hints,
    /// Where it is saved, if it is.
    pub folder: Option<PathBuf>,
    /// Holds its files, if they came out of a zip.
    pub unpacked: Option<Arc<Scratch>>,
    /// What was found or guessed in putting it together, for the user to see.
    pub notes: Vec<Text>,
}

/// Text in the input language, with what errors call it.
#[derive(Clone)]
pub struct Written {
    pub source: Text,
    pub text: String,
}

impl From<&str> for Written {
    fn from(text: &str) -> Self {
        Self { source: Text::fixed("the description", "입력 설명"), text: text.into() }
    }
}

/// What the site allows one run, before the language's allowance. `None` where we do not know.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Resources {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
    /// Slower languages do not get the site's usual extra time.
    pub no_extra_time: bool,
    /// The limits above are ours, and stand in for the site's.
    pub is_guess: bool,
}

impl Spec {
    /// What `self` says, and where it is silent what `under` does. A solver, its hints and a folder
    /// belong to the problem that was named, which lies underneath.
    pub fn over(self, under: Self) -> Self {
        let mut notes = under.notes;
        notes.retain(|note| !self.notes.contains(note));
        Self {
            title: if self.title.en.is_empty() { under.title } else { self.title },
            link: self.link.or(under.link),
            author: self.author.or(under.author),
            statement: self.statement.or(under.statement),
            site: self.site.or(under.site),
            resources: Resources {
                time: self.resources.time.or(under.resources.time),
                megabytes: self.resources.megabytes.or(under.resources.megabytes),
                no_extra_time: self.resources.no_extra_time || under.resources.no_extra_time,
                is_guess: under.resources.is_guess,
            },
            signature: self.signature.or(under.signature),
            calling: None,
            unread: if self.input.is_some() { self.unread } else { under.unread },
            input: self.input.or(under.input),
            is_trusted: self.is_trusted || under.is_trusted,
            also: self.also.or(under.also),
            samples: if self.samples.is_empty() { under.samples } else { self.samples },
            comparison: self.comparison.over(under.comparison),
            any_answer_sentence: self.any_answer_sentence.or(under.any_answer_sentence),
            cases: if self.cases.is_empty() { under.cases } else { self.cases },
            programs: self.programs.over(under.programs),
            solver: under.solver,
            hints: under.hints,
            folder: under.folder,
            unpacked: self.unpacked.or(under.unpacked),
            notes: [notes, self.notes].concat(),
        }
    }

    /// With its files in `unpacked`, if that is given. Their paths there would tell the user nothing.
    pub(super) fn unpacked_in(mut self, unpacked: Option<Arc<Scratch>>) -> Self {
        for sample in self.samples.iter_mut().filter(|_| unpacked.is_some()) {
            sample.file = None;
        }
        Self { unpacked, ..self }
    }

    /// The id of a built-in problem.
    pub fn id(&self) -> Option<&'static str> {
        self.solver.map(Solver::id)
    }

    /// `boj-2251: Water jugs`, or the title alone.
    pub fn heading(&self) -> Text {
        match self.id() {
            Some(id) => Text::each(|lang| format!("{id}: {}", self.title.get(lang))),
            None => self.title.clone(),
        }
    }

    pub fn site(&self) -> Site {
        self.site.unwrap_or(Site::Other)
    }

    /// Whether the user or a validator answers for the inputs, so that no doubt counts.
    pub fn is_vouched_for(&self) -> bool {
        self.is_trusted || self.programs.has_validator()
    }

    pub fn has_answers(&self) -> bool {
        self.solver.is_some() || self.programs.has_reference()
    }

    /// Those in files, and then those that single generators print.
    pub fn fixed_cases(&self) -> usize {
        self.cases.len() + self.programs.single_generators.len()
    }

    /// Whether its samples are all the inputs there are.
    pub fn takes_no_input(&self) -> bool {
        let is_blank = |sample: &Sample| sample.input.trim().is_empty();
        !self.samples.is_empty()
            && self.samples.iter().all(is_blank)
            && self.input.is_none()
            && self.fixed_cases() == 0
            && !self.programs.has_generator()
    }

    /// The files of its programs and cases.
    pub fn files(&self) -> Vec<PathBuf> {
        let programs = self.programs.clone().files().into_iter().map(|file| file.path);
        programs.chain(self.files_of_cases()).collect()
    }

    pub(super) fn files_of_cases(&self) -> Vec<PathBuf> {
        let cases = self.cases.iter().flat_map(|case| case.answer.iter().chain([&case.input]));
        self.samples.iter().filter_map(|it| it.file.as_ref()).chain(cases).cloned().collect()
    }

    /// How to build and run `source` as this problem's site would.
    pub fn request(&self, source: Source, toolchain: ToolchainOptions) -> Request {
        Request {
            source,
            contents: None,
            calling: self.calling.clone(),
            site: self.site(),
            time: self.resources.time(),
            memory_mb: self.resources.megabytes(),
            time_override: None,
            memory_override_mb: None,
            extra_time: !self.resources.no_extra_time,
            toolchain,
            sandbox: Rights::of_process().sandbox(&self.files()),
            cache: multong_toolchains::Cache::of_user(),
        }
    }
}

impl Resources {
    pub const SECONDS: RangeInclusive<f64> = 0.001..=1e6;
    pub const MEGABYTES: RangeInclusive<u64> = 1..=1 << 20;

    pub fn time(&self) -> Duration {
        self.time.unwrap_or(Duration::from_secs(2))
    }

    /// The guess is the most that the usual sites allow, so that it accuses nobody.
    pub fn megabytes(&self) -> u64 {
        self.megabytes.unwrap_or(1024)
    }
}
