//! Chooses the secret cases.

use super::File;
use multong_base::failure::Result;
use multong_base::text::{Text, counted, text};
use multong_engine::check::{Objector, Observer, Step};
use multong_engine::problem::{
    Answer, Jury, JuryLane, Kind, Problem, Series, Sizes, fingerprint, pack, tests_in_a_file,
};
use multong_inputs::Input;
use std::collections::HashSet;
use std::sync::Arc;

/// The fixed files are topped up to this many.
pub const USUAL: usize = 45;
/// For each file that is wanted. A small problem may not have that many.
const DRAWS_A_FILE: usize = 4;

pub struct Secret {
    /// What it tests.
    pub name: String,
    pub input: Input,
}

pub struct Case {
    pub name: String,
    pub input: Input,
    pub answer: Arc<str>,
}

impl Case {
    /// `None` for an input that is not valid, or that the reference cannot answer.
    pub fn answered(lane: &mut JuryLane, Secret { name, input }: Secret) -> Result<Option<Self>> {
        if lane.objection_to(&input)?.is_some() {
            return Ok(None);
        }
        Ok(match lane.answer_in_full(&input)? {
            Answer::Given { output, .. } => Some(Self::new(name, input, &output)),
            _ => None,
        })
    }

    /// Judges want plain line breaks, and one at the end, whatever the reference printed.
    fn new(name: String, input: Input, answer: &str) -> Self {
        let answer: String = answer.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        Self { name, input, answer: answer.into() }
    }

    pub fn files(&self, stem: &str, answer_extension: &str) -> [File; 2] {
        [
            (format!("{stem}.in"), self.input.text().into()),
            (format!("{stem}.{answer_extension}"), self.answer.as_bytes().into()),
        ]
    }
}

/// The files that no seed changes. They alone reject a built-in problem's wrong programs.
pub fn fixed(problem: &Problem) -> Vec<Secret> {
    let description = problem.description.as_ref().filter(|_| !problem.programs.has_generator());
    let Some(description) = description else { return Vec::new() };
    let named = |(name, text): (String, String)| {
        Some(Secret { name, input: description.validate(&text).ok()? })
    };
    let mistakes = problem.hints.mistakes().into_iter();
    let mistakes = mistakes.map(|mistake| (format!("catches-{}", mistake.id), mistake.example));
    let notable = problem.hints.notable().into_iter();
    let notable: Vec<Secret> =
        notable.filter_map(|(name, text)| named((name.into(), text))).collect();
    let most = tests_in_a_file(description);
    let worst = notable.iter().map(|file| file.input.clone()).cycle().take(most).collect();
    let smallest =
        description.in_order().take(1).map(|input| Secret { name: "smallest".into(), input });
    let mut files: Vec<Secret> =
        smallest.chain(mistakes.filter_map(named)).chain(notable).collect();
    if most > 1 {
        let all: Vec<Input> = files.iter().map(|file| file.input.clone()).collect();
        let mut by_size = all.clone();
        by_size.sort_by(|a, b| a.size().cmp(b.size()));
        let packed = [
            ("state-between-tests-forwards", all.clone()),
            ("state-between-tests-backwards", all.into_iter().rev().collect()),
            (
                "state-between-tests-by-size",
                by_size.iter().chain(by_size.iter().rev()).cloned().collect(),
            ),
            ("full-of-worst-cases", worst),
        ];
        files.extend(packed.into_iter().filter_map(|(name, tests)| {
            Some(Secret { name: name.into(), input: pack(description, &tests)?.0 })
        }));
    }
    files
}

/// The samples, and the secret cases: no two alike, none a sample, and all suitable.
pub fn cases(
    jury: &Jury,
    (seed, count): (u64, usize),
    is_suitable: impl Fn(&str) -> bool,
    observer: &dyn Observer,
    notes: &mut Vec<Text>,
) -> Result<(Vec<Case>, Vec<Case>)> {
    // The judge would hold a program to two ways of answering at once.
    if let Some(dissent) = jury.dissent() {
        return Err(dissent.failure(None));
    }
    let (mut lane, mut samples, mut secret) = (jury.lane(), Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for input in jury.samples() {
        seen.insert(fingerprint(input.text()));
        samples.extend(Case::answered(
            &mut lane,
            Secret { name: String::new(), input: input.clone() },
        )?);
    }
    let mut is_new =
        |input: &Input| is_suitable(input.text()) && seen.insert(fingerprint(input.text()));
    for index in 0..jury.problem.fixed_cases() {
        if let Some(input) = jury.fixed_case(index)?.filter(&mut is_new) {
            secret.extend(Case::answered(&mut lane, Secret { name: "given".into(), input })?);
        }
    }
    if jury.problem.ensure_generable().is_err() && !secret.is_empty() {
        return Ok((samples, secret));
    }
    for file in fixed(jury.problem).into_iter().filter(|file| is_new(&file.input)) {
        secret.extend(Case::answered(&mut lane, file)?);
    }
    let mut series = Series::new(jury, Sizes::Mixed, seed)?;
    Objector::new(jury).watch(&mut series);
    for _ in 0..DRAWS_A_FILE * count {
        if secret.len() >= count {
            break;
        }
        let (stage, share) =
            (text!("Making cases", "테스트 만드는 중"), secret.len() as f64 / count as f64);
        observer.show(Some(Step { stage, share, detail: Text::default() }));
        let (input, answer) = series.take()?;
        let name = match series.kind {
            None => "generated",
            Some(Kind::InOrder) => "small",
            Some(Kind::Boundary | Kind::Telling) => "boundary",
            Some(Kind::Random) => "random",
            Some(Kind::Rare) => "rare-answer",
            Some(Kind::Largest) => "largest",
        };
        if is_new(&input) {
            secret.extend(answer.map(|answer| Case::new(name.into(), input, &answer)));
        }
    }
    observer.show(None);
    let skipped = series.skipped;
    notes.extend((skipped > 0).then(|| text!(
        "Left out {} on which the reference crashed, ran out of time or had no answer, so the cases may not reach the limits.", counted(skipped, "input");
        "정답 코드가 비정상 종료하거나, 시간을 초과하거나, 답을 내지 못한 입력 {skipped}개는 빼서, 테스트가 제한까지 닿지 않을 수 있습니다."
    )));
    Ok((samples, secret))
}
