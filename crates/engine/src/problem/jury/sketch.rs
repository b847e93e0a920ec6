//! A description for a problem that has a validator and none written: the layout that its valid
//! inputs share, with each guessed bound moved out to the validator's own.
//!
//! What all of those inputs keep, and chance would hardly give, stays: a validator may forget to check
//! for a tree or an order.

use super::JuryLane;
use crate::problem::doubts::guess::Guess;
use multong_base::failure::Result;
use multong_inputs::{Description, Input};
use multong_statement::{self as statement, Draft, Sample};
use multong_toolchains::scan::between;

/// Below every usual range, and still a number to a validator that reads 32 bits.
const FAR_BELOW: &str = "-2147483647";
/// How many inputs a bound is asked about in, and how far into each its value is sought.
const PROBED_INPUTS: usize = 4;
const PROBED_WORDS: usize = 120;
const PROBED_BYTES: usize = 4000;

/// What the validator said of the first value of one name in one input.
#[derive(Clone, Copy)]
struct Probe {
    value: i128,
    range: Option<(i128, i128)>,
}

/// `examples` are valid inputs, the shortest first. `None` if no layout fits them all.
pub fn of(lane: &mut JuryLane, examples: &[&str]) -> Result<Option<Description>> {
    let sample = |input: &&str| Sample { input: (*input).into(), output: String::new() };
    let samples: Vec<Sample> = examples.iter().map(sample).collect();
    let fitting = |mut draft: Draft| {
        draft.conditions.retain(|it| !it.may_be_chance);
        let lines: Vec<String> = draft.conditions.iter().map(|it| it.text.clone()).collect();
        let description = fitted(&draft.layout, &lines, examples).filter(|_| draft.fits)?;
        Some((draft, lines, description))
    };
    let stated = lane.jury.problem.statement.as_deref();
    let stated = stated.and_then(|page| fitting(statement::read(page, &samples).ok()?));
    let Some((draft, mut lines, mut description)) =
        stated.or_else(|| fitting(statement::from_samples(&samples)))
    else {
        return Ok(None);
    };
    let short: Vec<_> = examples.iter().filter(|it| it.len() <= PROBED_BYTES).collect();
    let spread = short.iter().step_by(short.len().div_ceil(PROBED_INPUTS).max(1));
    let first_line = draft.layout.lines().count();
    let probes = spread.map(|example| probe(lane, &description, example, first_line, lines.len()));
    let probes = probes.collect::<Result<Vec<_>>>()?;
    for index in (0..lines.len()).filter(|&index| draft.conditions[index].is_guessed) {
        for wider in wider_bounds(&draft, index, &probes) {
            let narrow = std::mem::replace(&mut lines[index], wider);
            match fitted(&draft.layout, &lines, examples) {
                Some(wider) => {
                    description = wider;
                    break;
                }
                None => lines[index] = narrow,
            }
        }
    }
    Ok(Some(description))
}

fn fitted(layout: &str, conditions: &[String], examples: &[&str]) -> Option<Description> {
    let description = Description::parse(&format!("{layout}{}\n", conditions.join("\n"))).ok()?;
    let fits = |example: &&str| description.validate(example).is_ok();
    (!examples.is_empty() && examples.iter().all(fits)).then_some(description)
}

/// For each of the `count` conditions from `first_line` on: puts a wild number where it would break
/// that one, since testlib then names the range that it wanted.
fn probe(
    lane: &mut JuryLane,
    description: &Description,
    example: &str,
    first_line: usize,
    count: usize,
) -> Result<Vec<Option<Probe>>> {
    let mut probes = vec![None; count];
    for word in example.split_ascii_whitespace().take(PROBED_WORDS) {
        let Ok(value) = word.parse() else { continue };
        let start = word.as_ptr().addr() - example.as_ptr().addr();
        let wild = format!("{}{FAR_BELOW}{}", &example[..start], &example[start + word.len()..]);
        let Some(fault) = description.validate(&wild).err().filter(|it| it.offset == start) else {
            continue;
        };
        let line = description.text()[..fault.span.start].matches('\n').count();
        let Some(slot @ None) = line.checked_sub(first_line).and_then(|it| probes.get_mut(it))
        else {
            continue;
        };
        let objection = lane.objection_to(&Input::undescribed(wild))?.unwrap_or_default();
        *slot = Some(Probe { value, range: range_in(&objection.en) });
    }
    Ok(probes)
}

/// Of `violates the range [1, 2*10^9]`.
fn range_in(objection: &str) -> Option<(i128, i128)> {
    let number = |text: &str| -> Option<i128> {
        let Some((factor, exponent)) = text.split_once("10^") else { return text.parse().ok() };
        let factor = factor.strip_suffix('*').map_or(format!("{factor}1"), Into::into);
        10_i128.checked_pow(exponent.parse().ok()?)?.checked_mul(factor.parse().ok()?)
    };
    let (least, most) = between(objection, "violates the range [", "]")?.split_once(", ")?;
    number(least).zip(number(most))
}

/// What may stand in place of the condition at `index`, the best first.
fn wider_bounds(draft: &Draft, index: usize, probes: &[Vec<Option<Probe>>]) -> Vec<String> {
    let bounds_at = |index: usize| match Guess::of_condition(&draft.conditions[index].text) {
        Guess::Bounds { least, values, most } => Some((least, values.join(", "), most)),
        _ => None,
    };
    let Some((least, name, most)) = bounds_at(index) else { return Vec::new() };
    let written = |least: Option<String>, most: Option<String>| {
        [least, Some(name.clone()), most].into_iter().flatten().collect::<Vec<_>>().join(" <= ")
    };
    let constant = |side: Option<&str>| side?.parse::<i128>().ok();
    let own = |side: Option<&str>| side.map(String::from);
    let ranges: Vec<_> = probes.iter().filter_map(|it| Some((it, it[index]?.range?))).collect();
    let (lows, highs): (Vec<i128>, Vec<i128>) = ranges.iter().map(|(_, range)| *range).unzip();
    // Whatever the validator says, nothing is lost by offering it a 1.
    let low = constant(least).map(|least| lows.iter().fold(least.min(1), |low, &it| low.min(it)));
    let told_low = lows.iter().min().zip(constant(least)).map(|(&told, least)| told.min(least));
    let low = told_low.or(low).map(|low| low.to_string()).or(own(least));
    let mut options = Vec::new();
    if let (Some(&high), Some(seen)) = (highs.iter().max(), constant(most)) {
        // A bound that moves with an earlier value, as a position's does with the length.
        let follows = |other: usize| {
            let gaps = ranges.iter().map(|(it, (_, high))| high.checked_sub(it[other]?.value));
            let gaps: Vec<i128> = gaps.collect::<Option<_>>()?;
            let is_steady = gaps.iter().all(|gap| *gap == gaps[0] && gap.abs() <= 1);
            is_steady.then_some(format!("{} {:+}", bounds_at(other)?.1, gaps[0]))
        };
        let moves = highs.iter().any(|&other| other != high);
        options.extend((0..index).filter(|_| moves).filter_map(follows).map(Some));
        options.push(Some(high.max(seen).to_string()));
    }
    options.push(own(most));
    options.into_iter().map(|high| written(low.clone(), high)).collect()
}

#[test]
fn a_range_is_read_as_testlib_writes_it() {
    for (range, expected) in [
        ("[1, 200000]", Some((1, 200_000))),
        ("[-10^9, 25*10^8]", Some((-1_000_000_000, 2_500_000_000))),
        ("[-2*10^7, 10^7]", Some((-20_000_000, 10_000_000))),
        ("[0.000000, 1.000000]", None),
    ] {
        assert_eq!(range_in(&format!("FAIL 0 violates the range {range} (stdin)")), expected);
    }
}
