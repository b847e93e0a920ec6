//! Tries a program that passed on very many tests or lines, where the statement does not say how many
//! there may be. One that starts its work afresh for each is slow on nothing else.

use super::Fragility;
use crate::problem::Jury;
use crate::problem::doubts::with_value;
use multong_inputs::{Aim, Style, seeded};
use multong_toolchains::{Ending, Probe, Program};

/// The file has so many rounds, or as many of the first sample's size as come to so many items.
const ROUNDS: usize = 10_000;
const ITEMS: usize = 100_000;
/// The reference must need no more than this share of the program's time limit.
const REFERENCE_SHARE: u32 = 10;

pub fn study(jury: &Jury, program: &Program) -> Option<Fragility> {
    let (description, sample) = (jury.problem.description.as_ref()?, jury.samples().get(..1)?);
    let name = *description.counts().first()?;
    let own: usize = description.values(name, sample).magnitudes().pop()?.try_into().ok()?;
    let rounds = ROUNDS.min(ITEMS.saturating_mul(own) / sample[0].size().items().max(1));
    let aim = Aim { style: Style::Largest, most_items: ITEMS, one_test: false, dictionary: &[] };
    let file = with_value(jury.problem, name, rounds)?.generate(&aim, &mut seeded(0, 0))?;
    let limit = program.limits().time;
    let reference = jury.reference()?.probe(Probe::Plain, file.text(), limit / REFERENCE_SHARE)?;
    (reference.ending == Ending::Finished).then_some(())?;
    let is_slow =
        matches!(program.probe(Probe::Plain, file.text(), limit)?.ending, Ending::TimeLimit { .. });
    is_slow.then(|| Fragility::Crowded { name: name.into(), rounds, reference: reference.cpu_time })
}
