//! What the reference shows of a doubtful input. One on which it trips a sanitizer, gives two answers,
//! reads past the end or leaves the last line unread is probably not valid, unless it does the same on
//! a sample. Nor is one to which it has no answer.

use super::Attempt;
use super::causes::reported_by;
use super::tally::CHECKED_BYTES;
use crate::problem::doubts::is_no_answer;
use crate::problem::{Jury, Problem, Series};
use multong_inputs::Input;
use multong_toolchains::{Ending, Fill, Probe, Program, Run};
use std::cell::OnceCell;

/// Follows an input, where a program that has read it all never looks. The large values change a
/// maximum, and the small ones can be vertices.
const SURPLUS: &str = "977 1 2 983 3 1 991 2 3\n";
const SURPLUS_LINES: usize = 20;
const MOST_SAMPLES: usize = 4;

type Sign = fn(&Program, &str) -> bool;

pub struct Objector<'a> {
    jury: &'a Jury<'a>,
    /// Those that no sample shows, found when first needed.
    signs: OnceCell<Vec<Sign>>,
}

impl<'a> Objector<'a> {
    pub fn new(jury: &'a Jury<'a>) -> Self {
        Self { jury, signs: OnceCell::new() }
    }

    /// Leaves out of `series` the short doubtful inputs on which the reference stumbles.
    pub fn watch(self, series: &mut Series<'a>) {
        series.veto =
            Box::new(move |input| input.text().len() <= CHECKED_BYTES && self.stumbles_on(input));
    }

    pub(super) fn objects_to(&self, failed: &Attempt) -> bool {
        lacks_an_answer(self.jury.problem, failed) || self.stumbles_on(&failed.input)
    }

    fn stumbles_on(&self, input: &Input) -> bool {
        let (jury, samples) = (self.jury, self.jury.samples());
        let Some(reference) = jury.reference() else { return false };
        let signs = self.signs.get_or_init(|| {
            let of_layout = [reads_too_much as Sign, reads_too_little];
            let of_layout = of_layout.into_iter().filter(|_| jury.doubts().is_layout_guessed());
            let is_telling = |sign: &Sign| {
                let mut samples = samples.iter().take(MOST_SAMPLES).peekable();
                samples.peek().is_some() && !samples.any(|it| sign(reference, it.text()))
            };
            let of_one_answer = (!jury.problem.comparison.any_answer).then_some(varies as Sign);
            of_layout.chain([trips as Sign]).chain(of_one_answer).filter(is_telling).collect()
        });
        signs.iter().any(|sign| sign(reference, input.text()))
    }
}

pub(super) fn lacks_an_answer(problem: &Problem, failed: &Attempt) -> bool {
    let is_none = |it: &str| is_no_answer(problem, failed.input.text(), it, &failed.actual());
    failed.expected.as_deref().is_some_and(is_none)
}

fn run(program: &Program, input: &str) -> Option<Run> {
    program.probe(Probe::Plain, input, program.limits().time)
}

fn trips(reference: &Program, input: &str) -> bool {
    let checked = reference.checked(Fill::Zero).and_then(|checked| run(checked, input));
    checked.is_some_and(|run| reported_by(reference, &run).is_some())
}

fn output(reference: &Program, input: &str) -> Option<Vec<u8>> {
    run(reference, input).filter(|run| run.ending == Ending::Finished).map(|run| run.stdout)
}

/// It prints memory that the input left unset, which no sanitizer of ours sees.
fn varies(reference: &Program, input: &str) -> bool {
    output(reference, input) != output(reference, input)
}

fn reads_too_much(reference: &Program, input: &str) -> bool {
    output(reference, input) != output(reference, &with_surplus(input))
}

pub(super) fn with_surplus(input: &str) -> String {
    input.to_owned() + &SURPLUS.repeat(SURPLUS_LINES)
}

/// Only a reference that crashes at the end of its input can show this.
fn reads_too_little(reference: &Program, input: &str) -> bool {
    let shorter = input.trim_end().rsplit_once('\n').map(|(lines, _)| format!("{lines}\n"));
    output(reference, "").is_none() && shorter.is_some_and(|it| output(reference, &it).is_some())
}
