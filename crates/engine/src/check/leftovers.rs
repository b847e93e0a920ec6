//! Where all tests share a process, calls a function that passed again, after a sample.

use super::causes::Flaw;
use super::decision::Grounds;
use super::pool::Pool;
use super::{Effort, Finding, Minimality, Outcome, Settings, Tally, Verdict, judge};
use multong_base::failure::Result;
use multong_inputs::Input;
use multong_toolchains::{Clock, Executor, Lane, Limits, Program, Run, Start};
use multong_toolchains::{lasting_variable, one_after_another};
use std::time::{Duration, Instant};

const MOST_SAMPLES: usize = 3;
/// Each sample gets the effort divided by this, if the source has a variable that lasts.
const SHARE: u32 = 10;

/// `pool` runs the program alone, and `tally` is that of its pass.
pub fn seek(
    pool: &mut Pool,
    program: &Program,
    settings: &Settings,
    tally: &Tally,
) -> Result<Option<Box<Finding>>> {
    let shares_a_process = program.request().site.habits().shares_a_process;
    if !shares_a_process || !program.is_called() || program.needs_lengths() {
        return Ok(None);
    }
    let (jury, samples) = (pool.jury, pool.jury.samples());
    let passed: Vec<String> = tally.few.iter().map(|(input, _)| input.text().into()).collect();
    let (line, fewest) = (program.code().and_then(lasting_variable), samples.len() as u64);
    let effort = match settings.effort {
        Effort::Only(ref input) => Effort::Only(input.clone()),
        // A cache with too short a key spoils only some inputs.
        Effort::Time(time) if line.is_some() => Effort::Time(time / SHARE),
        Effort::Cases(cases) if line.is_some() => Effort::Cases(fewest + cases / u64::from(SHARE)),
        _ => Effort::Cases(fewest),
    };
    let again = Settings { effort, earlier: &passed, studies_slowness: false, ..*settings };
    let mut passes_alone = |input: &Input| -> Result<bool> {
        Ok(pool.run_alone(input)?.is_some_and(|it| it.verdict == Verdict::Passed))
    };
    for (index, earlier) in samples.iter().enumerate().take(MOST_SAMPLES) {
        let after = After { program, earlier };
        let grounds = Grounds::of(jury, program);
        let outcome = judge(&mut Pool::new(jury, &after, &again)?, grounds, &again, &[])?;
        let Outcome::Failed(mut finding) = outcome else { continue };
        // Two calls take longer than one, and a given input may pass where the sample does not.
        if finding.attempt.verdict.depends_on_load() || !passes_alone(earlier)? {
            continue;
        }
        if passes_alone(&finding.attempt.input)? {
            finding.causes.push(Flaw::LeftOver(index).at(line));
        }
        if finding.minimality == Minimality::Proved {
            finding.minimality = Minimality::Local;
        }
        (finding.tally, finding.sample) = (tally.clone(), None);
        return Ok(Some(finding));
    }
    Ok(None)
}

/// A function that is always called with `earlier` first.
struct After<'a> {
    program: &'a Program,
    earlier: &'a Input,
}

impl Clock for After<'_> {
    fn now(&self) -> Instant {
        self.program.now()
    }
}

impl Executor for After<'_> {
    fn limits(&self) -> Limits {
        self.program.limits()
    }

    fn can_start_warm(&self) -> bool {
        self.program.can_start_warm()
    }

    fn can_stay_resident(&self) -> bool {
        self.program.can_stay_resident()
    }

    fn lane(&self) -> Result<Box<dyn Lane>> {
        Ok(Box::new(LaneAfter { lane: self.program.lane()?, earlier: self.earlier.text().into() }))
    }

    fn cancel(&self) {
        self.program.cancel();
    }
}

struct LaneAfter {
    lane: Box<dyn Lane>,
    earlier: String,
}

impl Lane for LaneAfter {
    fn run(&mut self, input: &[u8], start: Start, time_cap: Option<Duration>) -> Result<Run> {
        self.lane.run(&one_after_another(&self.earlier, input), start, time_cap)
    }
}
