//! Where one thread tries edits on the specimens.

use super::Task;
use super::specimens::{Specimen, Specimens};
use crate::problem::JuryLane;
use multong_edits::{ORDERS_FILE, Orders, Trace, Woven};
use multong_toolchains::{Ending, Program, Run, Start, Worker};
use std::time::Duration;

/// An edit may make a run this many times as long, and then so much longer, in steps and in time.
const MORE_STEPS: (u32, u32) = (64, 20_000);
const MORE_TIME: (u32, Duration) = (4, Duration::from_millis(50));
/// The same for a run of the unedited program that leaves a trace.
const TIME_TO_TRACE: (u32, Duration) = (10, Duration::from_millis(500));
/// Most edits that mend one failure by chance spoil one of the first few passing inputs.
const FIRST_PASSING: usize = 12;
/// An edit that leaves this many failures is tried on no more, and on only so many passing inputs.
const MOST_LEFT: usize = 12;
const PASSING_FOR_A_PART: usize = 80;
/// One or two failures are mended by chance too often, unless as few are left.
const FEWEST_MENDED: usize = 3;

pub enum Score {
    /// It leaves the first failure, or mends too few of the others.
    Useless,
    /// It mends the first failure, and spoils an input that passed.
    Spoils,
    /// With the indexes of the failures that it was tried on, and its output for the first left.
    Partial {
        mended: Vec<usize>,
        left: Vec<usize>,
        printed: String,
    },
    Agrees,
}

pub struct Rig<'a> {
    /// `None` for a program that has one edit for good.
    woven: Option<&'a Woven<'a>>,
    affordable_steps: u32,
    worker: Worker,
    jury_lane: JuryLane<'a>,
    /// The passing inputs that have told against earlier edits, the latest first.
    telling: Vec<usize>,
}

impl<'a> Rig<'a> {
    pub fn new(task: &Task<'a>, program: &Program, woven: Option<&'a Woven<'a>>) -> Option<Self> {
        let (worker, jury_lane) = (program.worker().ok()?, task.jury.lane());
        let affordable_steps = woven.map_or(0, Woven::affordable_steps);
        Some(Self { woven, affordable_steps, worker, jury_lane, telling: Vec::new() })
    }

    /// The error has the run, unless none could be made.
    fn run(
        &mut self,
        orders: Orders,
        specimen: &Specimen,
        (times, plus): (u32, Duration),
    ) -> Result<Run, Option<Run>> {
        if let Some(woven) = self.woven {
            self.worker.plant(ORDERS_FILE, &woven.file_for(orders)).or(Err(None))?;
        }
        let (input, cap) = (&specimen.input, specimen.took * times + plus);
        let run = self.worker.run(input.text().as_bytes(), Start::Warm, Some(cap)).or(Err(None))?;
        let mut fault = || {
            self.jury_lane.fault(input, &specimen.expected, &String::from_utf8_lossy(&run.stdout))
        };
        let is_right = run.ending == Ending::Finished && matches!(fault(), Ok(None));
        if is_right { Ok(run) } else { Err(Some(run)) }
    }

    /// Whether the woven program passes `specimen` with no edit. It gives the specimen its trace,
    /// if that is asked for and the run is short enough.
    pub fn calibrate(&mut self, specimen: &mut Specimen, is_traced: bool) -> bool {
        let most_steps = is_traced.then_some(self.affordable_steps);
        let result =
            self.run(Orders { edit: None, most_steps, is_traced }, specimen, TIME_TO_TRACE);
        let (Ok(run) | Err(Some(run))) = &result else { return false };
        let trace = Trace::read(&run.stderr);
        let was_cut = trace.steps >= self.affordable_steps / 2
            || matches!(run.ending, Ending::TimeLimit { .. });
        if is_traced && was_cut {
            return self.calibrate(specimen, false);
        }
        // A long standard error has lost its middle.
        specimen.trace = Some(trace).filter(|it| it.steps > 0 && !run.stderr.contains("\n[...]\n"));
        specimen.took = specimen.took.max(run.cpu_time);
        result.is_ok()
    }

    /// The error has what it printed.
    pub fn attempt(&mut self, edit: Option<usize>, specimen: &Specimen) -> Result<(), Vec<u8>> {
        let steps = specimen.trace.as_ref().map(|it| it.steps.saturating_mul(MORE_STEPS.0));
        let most_steps =
            steps.filter(|&it| it <= self.affordable_steps).map(|it| it + MORE_STEPS.1);
        // An untraced input was timed on the optimised program.
        let time = if steps.is_some() { MORE_TIME } else { (3 * MORE_TIME.0, MORE_TIME.1) };
        let result = self.run(Orders { edit, most_steps, is_traced: false }, specimen, time);
        result.map(drop).map_err(|run| run.map(|it| it.stdout).unwrap_or_default())
    }

    pub fn score(&mut self, edit: Option<usize>, specimens: &Specimens) -> Score {
        let Specimens { failing, passing, exposing, .. } = specimens;
        let first = self.telling.iter().copied().chain(0..FIRST_PASSING.min(passing.len()));
        let first: Vec<usize> = first.collect();
        if self.attempt(edit, &failing[0]).is_err() {
            return Score::Useless;
        } else if self.spoils(edit, passing, first) {
            return Score::Spoils;
        }
        let (mut mended, mut left, mut printed) = (vec![0], Vec::new(), None);
        for (index, specimen) in failing.iter().enumerate().skip(1) {
            match self.attempt(edit, specimen) {
                Ok(()) => mended.push(index),
                Err(output) => {
                    printed.get_or_insert_with(|| String::from_utf8_lossy(&output).into_owned());
                    left.push(index);
                }
            }
            if left.len() == MOST_LEFT {
                break;
            }
        }
        let wanted = if left.is_empty() { passing.len() } else { PASSING_FOR_A_PART };
        match printed {
            Some(_) if mended.len() < FEWEST_MENDED.min(left.len()) => Score::Useless,
            _ if self.spoils(edit, passing, FIRST_PASSING..wanted.min(passing.len())) => {
                Score::Spoils
            }
            Some(printed) => Score::Partial { mended, left, printed },
            None if exposing.iter().all(|it| self.attempt(edit, it).is_ok()) => Score::Agrees,
            None => Score::Useless,
        }
    }

    fn spoils(
        &mut self,
        edit: Option<usize>,
        passing: &[Specimen],
        indexes: impl IntoIterator<Item = usize>,
    ) -> bool {
        let Some(spoilt) =
            indexes.into_iter().find(|&it| self.attempt(edit, &passing[it]).is_err())
        else {
            return false;
        };
        self.telling.retain(|&it| it != spoilt);
        self.telling.insert(0, spoilt);
        self.telling.truncate(FIRST_PASSING);
        true
    }
}
