//! Looks for what a program that passed only got away with. All that it finds is notes.

use super::causes::{self, Cause, Trial};

use multong_base::site::{Habits, ZERO_LOCALS};
use multong_toolchains::{Ending, Fill, Language, Probe, Program, Run};
use std::time::Duration;

/// For one run of a checked build. The first to need more is the last to be tried.
const CHECKED_TIME: Duration = Duration::from_secs(1);
/// How many of the inputs are also tried in untidy forms.
const UNTIDY_TRIALS: usize = 2;

#[derive(Clone, Debug)]
pub enum Fragility {
    WindowsOnly {
        name: String,
        line: usize,
    },
    MicrosoftFormat {
        line: usize,
    },
    /// A checked build fails where the usual one passes.
    Despite {
        cause: Cause,
        is_zeroed_on_site: bool,
    },
    /// A function's longest run, beside the reference's on that input.
    Slow {
        own: Duration,
        reference: Duration,
        growth: Option<Cause>,
    },
    /// It runs out of time where the count `name` is this, which may be more than is allowed.
    Crowded {
        name: String,
        rounds: usize,
        reference: Duration,
    },
    ExtraBlanks,
    NoLastLineBreak,
    BreaksOn(Vec<Untidiness>),
}

/// What some old judge data has.
#[derive(Clone, Copy, Debug)]
pub enum Untidiness {
    TrailingSpaces,
    CarriageReturns,
    NoLastLineBreak,
}

/// `trials` are a few inputs that one program passed, the small ones first.
pub fn notes(trials: &[Trial], may_build: bool) -> Vec<Fragility> {
    let Some(habits) = trials.first().map(|trial| trial.program.request().site.habits()) else {
        return Vec::new();
    };
    let passes = |&trial: &Trial<'_>| trial.probe(Probe::Plain).filter(|run| trial.passes(run));
    let few = trials.iter().take(UNTIDY_TRIALS).filter(|trial| !trial.program.is_called());
    let (few, runs): (Vec<Trial>, Vec<Run>) =
        few.filter_map(|trial| Some((*trial, passes(trial)?))).unzip();
    let strictness =
        few.iter().zip(&runs).find_map(|(trial, run)| strictness(habits, trial.expected?, run));
    let untidy = (!habits.has_tidy_data).then(|| untidy(&few)).flatten();
    let differs = cfg!(windows) && !habits.runs_windows;
    let windows = trials[0].program.code().filter(|_| differs).and_then(causes::only_on_windows);
    let undefined = may_build.then(|| undefined_behaviour(trials)).flatten();
    [windows, undefined, strictness, untidy].into_iter().flatten().collect()
}

fn undefined_behaviour(trials: &[Trial]) -> Option<Fragility> {
    let program = trials.first()?.program;
    if program.code()?.language == Language::CSharp {
        // Its second build checks nothing more.
        return None;
    }
    let suspicious = program.checked(Fill::Garbage).or_else(|| program.checked(Fill::Zero))?;
    let run = |build: &Program, trial: &Trial| {
        let run = build.probe(Probe::Plain, trial.input, CHECKED_TIME)?;
        (!matches!(run.ending, Ending::TimeLimit { .. } | Ending::MemoryLimit)).then_some(run)
    };
    let mut runs = trials.iter().map_while(|trial| Some((trial, run(suspicious, trial)?)));
    let (trial, with_garbage) = runs.find(|(trial, run)| !trial.passes(run))?;
    let with_zeros = run(program.checked(Fill::Zero)?, trial)?;
    let is_unset = trial.passes(&with_zeros);
    // A program that draws random numbers fails now and then in any build.
    if is_unset && run(suspicious, trial).is_none_or(|again| trial.passes(&again)) {
        return None;
    }
    let cause = match is_unset {
        true => causes::unset_variable(program, &with_garbage),
        false => causes::reported_by(program, &with_zeros)?,
    };
    let is_zeroed = program.request().site.habits().compiler_flags.contains(&ZERO_LOCALS);
    Some(Fragility::Despite { cause, is_zeroed_on_site: is_unset && is_zeroed })
}

/// Where the judge compares more strictly than word by word.
fn strictness(habits: &Habits, expected: &str, run: &Run) -> Option<Fragility> {
    let actual = String::from_utf8_lossy(&run.stdout);
    let is_same = expected.split_ascii_whitespace().eq(actual.split_ascii_whitespace());
    let has_extra_blanks =
        is_same && gaps(&actual).iter().zip(gaps(expected)).any(|(&gap, usual)| gap > usual);
    if habits.refuses_extra_blanks && has_extra_blanks {
        Some(Fragility::ExtraBlanks)
    } else if habits.wants_last_line_break && !actual.is_empty() && !actual.ends_with('\n') {
        Some(Fragility::NoLastLineBreak)
    } else {
        None
    }
}

/// How many blanks stand before each word, not counting one at the end of a line.
fn gaps(output: &str) -> Vec<usize> {
    let output = format!("x{}", output.replace("\r\n", "\n").replace(" \n", "\n").trim_end());
    let mut gaps: Vec<usize> = output
        .split(|letter: char| !letter.is_ascii_whitespace())
        .map(str::len)
        .filter(|&gap| gap > 0)
        .collect();
    if !output[1..].starts_with(|letter: char| letter.is_ascii_whitespace()) {
        gaps.insert(0, 0);
    }
    gaps
}

fn untidy(trials: &[Trial]) -> Option<Fragility> {
    use Untidiness::*;
    let spoilt = |input: &str, form| match form {
        TrailingSpaces => input.replace('\n', " \n"),
        CarriageReturns => input.replace('\n', "\r\n"),
        NoLastLineBreak => input.strip_suffix('\n').unwrap_or(input).into(),
    };
    let mut forms = vec![TrailingSpaces, CarriageReturns, NoLastLineBreak];
    forms.retain(|&form| trials.iter().any(|&trial| breaks_on(trial, &spoilt(trial.input, form))));
    (!forms.is_empty()).then_some(Fragility::BreaksOn(forms))
}

/// Whether the program fails when the trial's input is written as `form`.
fn breaks_on(trial: Trial, form: &str) -> bool {
    // A run this long may be slow for any reason, and proves nothing.
    let run =
        trial.program.probe(Probe::Plain, form, trial.program.limits().time.min(2 * CHECKED_TIME));
    run.is_some_and(|run| {
        !trial.passes(&run) && !matches!(run.ending, Ending::Cancelled | Ending::TimeLimit { .. })
    })
}
