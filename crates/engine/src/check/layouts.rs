//! Lets the reference choose among the layouts that fit the samples. A small sample fits several, and
//! on the inputs of a wrong one the reference crashes or reads past the end.

use super::objection::with_surplus;
use crate::problem::doubts::Doubts;
use crate::problem::{Jury, Problem, Spec, drafted, side_by_side};
use multong_base::text::text;
use multong_inputs::{Aim, Description, Input, Style, seeded};
use multong_toolchains::{Ending, Probe, Program};
use std::time::Duration;

/// The items of the inputs that a layout is tried with.
const ITEMS: [usize; 8] = [6, 10, 16, 24, 32, 40, 60, 90];
/// On so few the reference may fail for their values alone.
const FORGIVEN: usize = 1;
const TIME: Duration = Duration::from_millis(500);

/// A problem whose layout is a guess, and which has nothing but its reference to tell a better one.
pub struct GuessedLayout<'a> {
    spec: &'a Spec,
    problem: Problem,
}

impl<'a> GuessedLayout<'a> {
    pub fn of(spec: &'a Spec) -> Option<Self> {
        let has_judges = spec.programs.has_generator() || spec.programs.has_validator();
        let is_drafted = spec.folder.is_none() && spec.solver.is_none() && spec.signature.is_none();
        (is_drafted && !has_judges && !spec.samples.is_empty()).then_some(())?;
        // The user's conditions may have the names of the layout that is chosen here.
        let bare = || Spec { also: None, ..spec.clone() }.open().ok();
        let problem = spec.clone().open().ok().or_else(bare)?;
        Doubts::of(&problem, &[]).is_layout_guessed().then_some(Self { spec, problem })
    }

    /// `None` if the layout stands. Whatever is wrong with the reference is reported later.
    pub fn corrected(&self) -> Option<Spec> {
        let jury = Jury::convene(&self.problem).ok()?;
        let reference = jury.reference()?;
        let stumbles = |input: &Input| stumbles(reference, input.text());
        let first = drawn(self.problem.description.as_ref()?);
        let failures = side_by_side(&first, stumbles).into_iter().filter(|&it| it).count();
        // One that reads to the end of its file reads past the end of a sample too.
        (failures > FORGIVEN && !stumbles(jury.samples().first()?)).then_some(())?;
        let mut spec = drafted::redrafted(self.spec, &|other| {
            let inputs = drawn(other);
            inputs.len() == ITEMS.len() && !inputs.iter().any(stumbles)
        })?;
        spec.notes.push(text!(
            "The samples fit several layouts. The reference could not read the likeliest, so another was taken.",
            "예제에 맞는 입력 형식이 여럿입니다. 가장 그럴듯한 형식을 정답 코드가 읽지 못해서 다른 형식을 골랐습니다."
        ));
        spec.clone().open().is_ok().then_some(spec)
    }
}

fn drawn(description: &Description) -> Vec<Input> {
    let mut random = seeded(0, 0);
    let aim =
        |most_items| Aim { style: Style::Mixed, most_items, one_test: false, dictionary: &[] };
    ITEMS.into_iter().map_while(|items| description.generate(&aim(items), &mut random)).collect()
}

/// A brute force that runs out of time shows nothing.
fn stumbles(reference: &Program, input: &str) -> bool {
    let run = |input: &str| {
        let run = reference.probe(Probe::Plain, input, TIME)?;
        (!matches!(run.ending, Ending::TimeLimit { .. })).then_some(run)
    };
    run(input).is_some_and(|plain| {
        plain.ending != Ending::Finished
            || run(&with_surplus(input)).is_some_and(|longer| longer.stdout != plain.stdout)
    })
}
