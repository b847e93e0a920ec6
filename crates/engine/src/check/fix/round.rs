//! Tries the edits of one source, likeliest first. A second round edits one of the best that the
//! first came to, and so finds two edits that are needed together.

use super::rig::{Rig, Score};
use super::safeguards::{self, Ruling};
use super::specimens::{Specimen, Specimens};
use super::{Task, loom};
use crate::check::causes::Trial;
use multong_edits::{Clues, Edit, Kind, Source, Woven};
use multong_toolchains::{Probe, Program};
use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// How many failing and passing inputs are traced.
pub const TRACED: (usize, usize) = (8, 24);
/// An edit of this weight gets a build of its own at once, and one below that never.
const WORTH_A_BUILD: (f64, f64) = (350.0, 3.0);
/// About how many edits one build holds.
const IN_A_BUILD: usize = 400;
/// Once an edit mends a good part, the first round leaves the rest of the time to the second.
const FIRST_SHARE: f64 = 0.6;
/// Larger edits never run out, so they leave some of the time for weighing the others.
const LARGER_SHARE: f64 = 0.85;
/// A build that came late is still used for this share of the time.
const SHARE_FOR_A_BUILD: f64 = 0.25;
/// Each rig may hold a JVM.
const MOST_RIGS: usize = 4;
/// How many edits may get a second round, while the time lasts.
pub const MOST_PARTIALS: usize = 4;
const CLUE_FAILURES: usize = 12;

pub struct Mended {
    pub text: String,
    pub kind: Kind,
    pub cases: u64,
}

/// An edit that mends failures, but is not the whole fix.
pub struct Partial {
    pub text: String,
    pub kind: Kind,
    pub line: usize,
    /// Of how many that it was tried on.
    pub mended: (usize, usize),
    /// The specimens as they stand for `text`, if it still fails a light one.
    pub left: Option<Specimens>,
}

impl Partial {
    /// Fewer than a quarter of the failures are often mended by chance.
    fn mends_a_good_part(&self) -> bool {
        self.left.is_some() && 4 * self.mended.0 >= self.mended.1
    }
}

pub struct Round<'a> {
    pub task: &'a Task<'a>,
    pub source: &'a Source,
    pub specimens: Specimens,
    pub is_first: bool,
    is_calibrated: bool,
    /// The share of the time up to which the latest build is used, come what may.
    grace: f64,
    /// The share of the time at which it stops, whatever it has found.
    share: Option<f64>,
    tried: HashSet<Edit>,
    /// The edits that mend the counterexample, and spoil an input that passed.
    pub spoilers: Vec<Edit>,
    /// Those that mend the most first.
    pub partials: Vec<Partial>,
}

impl<'a> Round<'a> {
    pub fn first(task: &'a Task<'a>, source: &'a Source, specimens: Specimens) -> Self {
        Self {
            task,
            source,
            specimens,
            is_first: true,
            is_calibrated: false,
            grace: 0.0,
            share: None,
            tried: HashSet::new(),
            spoilers: Vec::new(),
            partials: Vec::new(),
        }
    }

    /// It stops at this `share` of the time.
    pub fn second(
        task: &'a Task<'a>,
        source: &'a Source,
        mut specimens: Specimens,
        share: f64,
    ) -> Self {
        specimens.failing.iter_mut().chain(&mut specimens.passing).for_each(|it| it.trace = None);
        Self {
            is_first: false,
            share: Some(share.min(1.0)),
            ..Self::first(task, source, specimens)
        }
    }

    pub fn is_over(&self) -> bool {
        let has_sequel = self.partials.iter().any(Partial::mends_a_good_part);
        let share = self.share.unwrap_or(if has_sequel { FIRST_SHARE } else { 1.0 });
        self.task.budget.is_stopped() || self.task.budget.share_spent() >= self.grace.max(share)
    }

    pub fn try_small_edits(&mut self) -> Option<Mended> {
        let edits = (!self.is_over()).then(|| self.source.edits(&self.clues()))?;
        self.try_all(&edits)
    }

    /// With the small ones for which there was no time before.
    pub fn try_larger_edits(&mut self) -> Option<Mended> {
        self.share = Some(LARGER_SHARE);
        let edits = (!self.is_over()).then(|| self.source.all_edits(&self.clues()));
        let untried = edits.into_iter().flatten().filter(|it| !self.tried.contains(it));
        let mended = self.try_all(&untried.collect::<Vec<_>>());
        self.share = Some(1.0);
        mended
    }

    fn try_all(&mut self, edits: &[Edit]) -> Option<Mended> {
        let (mut alone, mut together): (Vec<&Edit>, Vec<&Edit>) =
            edits.iter().partition(|it| it.needs_its_own_build());
        while !self.is_over() {
            [&mut alone, &mut together].into_iter().for_each(|edits| self.rank(edits));
            let of_a_build: f64 = together.iter().take(IN_A_BUILD).map(|it| self.weight(it)).sum();
            let bar = of_a_build.clamp(WORTH_A_BUILD.1, WORTH_A_BUILD.0);
            let mended = if alone.first().is_some_and(|it| self.weight(it) >= bar) {
                self.try_alone(alone.remove(0))
            } else if together.is_empty() {
                break;
            } else {
                let Some((woven, program)) = loom::build(self.task, self.source, &mut together)
                else {
                    alone.append(&mut together);
                    continue;
                };
                self.try_woven(&woven, &program).unwrap_or_else(|Unfaithful| {
                    alone.extend(woven.edits.iter().copied().chain(together.drain(..)));
                    None
                })
            };
            if mended.is_some() {
                return mended;
            }
        }
        None
    }

    /// Those that mend a good part, and have had no second round yet. They stay, as leads.
    pub fn take_partials(&mut self) -> Vec<Partial> {
        let take =
            |it: &mut Partial| Partial { left: it.left.take(), text: it.text.clone(), ..*it };
        self.partials.iter_mut().filter(|it| it.mends_a_good_part()).map(take).collect()
    }

    fn clues(&self) -> Clues<'_> {
        let failing = self.specimens.failing.iter().take(CLUE_FAILURES);
        let mut causes = self.task.finding.causes.iter().filter(|_| self.is_first);
        Clues {
            failures: failing.map(|it| (it.input.text(), &*it.expected)).collect(),
            printed: &self.specimens.printed,
            overrun_at: causes.find(|it| it.kind() == "out-of-bounds").and_then(|it| it.line),
        }
    }

    fn build(&self, text: &str) -> Option<Program> {
        self.task.budget.building(self.source.dialect, || self.task.program.edited(text)).ok()
    }

    fn try_alone(&mut self, edit: &Edit) -> Option<Mended> {
        let program = self.build(&self.source.with(edit))?;
        self.task.budget.count_an_edit();
        let score = Rig::new(self.task, &program, None)?.score(None, &self.specimens);
        self.heed(edit, score, Some(program))
    }

    fn try_woven(
        &mut self,
        woven: &Woven,
        program: &Program,
    ) -> Result<Option<Mended>, Unfaithful> {
        let count = self.task.settings.jobs.min(MOST_RIGS);
        let rigs = std::iter::repeat_with(|| Rig::new(self.task, program, Some(woven))).take(count);
        let mut rigs: Vec<Rig> = rigs.collect::<Option<_>>().ok_or(Unfaithful)?;
        if !std::mem::replace(&mut self.is_calibrated, true) {
            self.calibrate(&mut rigs[0])?;
        }
        self.grace = self.task.budget.share_spent() + SHARE_FOR_A_BUILD;
        let weights: Vec<f64> = woven.edits.iter().map(|it| self.weight(it)).collect();
        let mut order: Vec<usize> = (0..weights.len()).filter(|&it| weights[it] > 0.0).collect();
        order.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
        while !order.is_empty() && !self.is_over() {
            let scores = self.score_until_one_tells(&mut rigs, &order);
            for (index, score) in order.drain(..scores.len()).zip(scores) {
                if let Some(mended) = self.heed(woven.edits[index], score, None) {
                    return Ok(Some(mended));
                }
            }
        }
        self.grace = 0.0;
        Ok(None)
    }

    /// Traces the unedited program, which must fail and pass as it did.
    fn calibrate(&mut self, rig: &mut Rig) -> Result<(), Unfaithful> {
        let Specimens { failing, passing, .. } = &mut self.specimens;
        if rig.calibrate(&mut failing[0], true) {
            return Err(Unfaithful);
        }
        let is_traced = failing[0].trace.is_some();
        if passing.first_mut().is_some_and(|it| !rig.calibrate(it, is_traced)) {
            return Err(Unfaithful);
        }
        let others = failing
            .iter_mut()
            .take(TRACED.0)
            .skip(1)
            .chain(passing.iter_mut().take(TRACED.1).skip(1));
        for specimen in others.filter(|_| is_traced) {
            rig.calibrate(specimen, true);
            if specimen.trace.is_none() || self.task.budget.share_spent() >= FIRST_SHARE {
                break;
            }
        }
        Ok(())
    }

    /// The scores of the first edits of `order`, up to one that is of use.
    fn score_until_one_tells(&self, rigs: &mut [Rig], order: &[usize]) -> Vec<Score> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(order.len()));
        let scores = Mutex::new(Vec::new());
        let work = |rig: &mut Rig| {
            while !self.is_over() {
                let place = next.fetch_add(1, SeqCst);
                let Some(&edit) = order.get(place).filter(|_| place < end.load(SeqCst)) else {
                    break;
                };
                let score = rig.score(Some(edit), &self.specimens);
                self.task.budget.count_an_edit();
                if !matches!(score, Score::Useless | Score::Spoils) {
                    end.fetch_min(place + 1, SeqCst);
                }
                scores.lock().expect("no rig panics").push((place, score));
            }
        };
        std::thread::scope(|scope| rigs.iter_mut().for_each(|rig| drop(scope.spawn(|| work(rig)))));
        let mut scores = scores.into_inner().expect("no rig panics");
        scores.sort_by_key(|(place, _)| *place);
        scores.truncate(end.into_inner());
        scores.into_iter().map(|(_, score)| score).collect()
    }

    /// `program` has the edit, if it was built by itself.
    fn heed(&mut self, edit: &Edit, score: Score, program: Option<Program>) -> Option<Mended> {
        self.tried.insert(edit.clone());
        let all = || (0..self.specimens.failing.len()).collect();
        let (mended, left, printed): (Vec<usize>, Vec<Specimen>, _) = match score {
            Score::Useless => return None,
            Score::Spoils => {
                self.spoilers.push(edit.clone());
                return None;
            }
            Score::Partial { mended, left, printed } => (
                mended,
                left.iter().map(|&it| self.specimens.failing[it].clone()).collect(),
                printed,
            ),
            Score::Agrees => {
                let text = self.source.with(edit);
                let program = program.or_else(|| self.build(&text))?;
                match safeguards::rule_on(self.task, &program, &self.specimens) {
                    Ruling::Agrees(cases) => return Some(Mended { text, kind: edit.kind, cases }),
                    Ruling::Refused => return None,
                    Ruling::PassesALimit => (all(), Vec::new(), String::new()),
                    Ruling::Fails(attempt) => {
                        let (specimen, mended) = (Specimen::of(&attempt)?, all());
                        self.specimens.exposing.push(specimen.clone());
                        let left =
                            (self.is_first && self.failed_before(&specimen)).then_some(specimen)?;
                        (mended, vec![left], attempt.actual().into())
                    }
                }
            }
        };
        let place = self.partials.partition_point(|it| it.mended.0 >= mended.len());
        if self.is_first && place < MOST_PARTIALS {
            let Specimens { failing, passing, exposing, .. } = self.specimens.clone();
            let counts = (mended.len(), mended.len() + left.len());
            let now_passing = mended.iter().map(|&it| failing[it].clone());
            let passing = crate::problem::interleave(
                [now_passing.collect::<Vec<_>>(), passing].map(Vec::into_iter),
            )
            .collect();
            let left = (!left.is_empty()).then_some(Specimens {
                failing: left,
                passing,
                exposing,
                printed,
            });
            let (text, Edit { kind, line, .. }) = (self.source.with(edit), edit);
            let partial = Partial { text, kind: *kind, line: *line, mended: counts, left };
            self.partials.insert(place, partial);
            self.partials.truncate(MOST_PARTIALS);
        }
        None
    }

    fn failed_before(&self, Specimen { input, expected, .. }: &Specimen) -> bool {
        let accepts = &|output: &[u8]| {
            matches!(
                self.task.jury.lane().fault(input, expected, &String::from_utf8_lossy(output)),
                Ok(None)
            )
        };
        let trial = Trial {
            program: self.task.program,
            input: input.text(),
            expected: Some(expected),
            accepts,
        };
        trial.probe(Probe::Plain).is_some_and(|run| !trial.passes(&run))
    }
}

/// The woven program does not behave as the learner's, as with undefined behaviour.
struct Unfaithful;
