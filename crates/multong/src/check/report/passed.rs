//! A pass: what was covered, and how close the limits came.

use super::{Report, megabytes, seconds};
use crate::check::Effort;
use crate::check::tally::Tally;
use crate::document::Document;
use crate::problem::Kind;
use crate::submission::Limits;
use crate::text::{Text, counted, grouped, head, text};

pub fn document(report: &Report, tally: &Tally, limits: Limits) -> Document {
    let mut document = Document::default().verdict(true, headline(report, tally));
    if !matches!(report.settings.effort, Effort::Only(_)) && !tally.coverage.is_complete {
        document = document.paragraph(coverage(report, tally));
    }
    if !report.problem().has_answers() {
        document = document.paragraph(text!(
            "There is no reference, so only the samples' answers, crashes and the limits were checked. To compare answers on other inputs, give a right program with --against.",
            "정답 코드가 없어서 예제의 답과 비정상 종료, 제한만 확인했습니다. 다른 입력의 답도 비교하려면 --against로 맞는 코드를 주세요."
        ));
    }
    document = document.table(Vec::new(), usage(report, tally, limits));
    if tally.forgiven > 0 {
        let forgiven = tally.forgiven;
        document = document.note(text!(
            "{} failed during the search but passed when run again alone. The program may be close to a limit, vary from run to run, or share a file between runs.", counted(forgiven, "run");
            "탐색 중에 실패한 실행 {forgiven}번은 따로 다시 실행하자 통과했습니다. 제한에 아슬아슬하거나, 실행할 때마다 결과가 다르거나, 여러 실행이 파일 하나를 함께 쓰는 것일 수 있습니다."
        ));
    }
    document
}

fn headline(report: &Report, tally: &Tally) -> Text {
    let (problem, cases, all) =
        (report.problem(), grouped(tally.cases), grouped(tally.coverage.smallest));
    let (time, seed) = (format!("{:.1}", tally.elapsed.as_secs_f64()), report.settings.seed);
    match (tally.coverage.is_complete, problem.has_answers()) {
        _ if matches!(report.settings.effort, Effort::Only(_)) => {
            text!("Passed on this input", "이 입력에서는 통과했습니다")
        }
        (true, _) if problem.is_as_built_in() => text!(
            "Correct: the right answer to each of the {all} tests that the judge allows",
            "맞았습니다: 제한 안의 테스트 {all}개 모두에서 답이 맞습니다"
        ),
        (true, true) => text!(
            "Passed: it agrees with the reference on each of the {all} tests that the description allows",
            "통과: 입력 설명이 허용하는 테스트 {all}개 모두에서 정답 코드와 일치합니다"
        ),
        _ if problem.programs.reference.is_some() => text!(
            "Passed {} in {time} s (seed {seed}): it agrees with the reference", counted(tally.cases, "case");
            "통과: {time}초 동안 실행한 테스트 {cases}개에서 정답 코드와 일치합니다 (시드 {seed})"
        ),
        _ => text!(
            "Passed {} in {time} s (seed {seed})", counted(tally.cases, "case");
            "통과: {time}초 동안 테스트 {cases}개에서 반례를 찾지 못했습니다 (시드 {seed})"
        ),
    }
}

fn smallest(tally: &Tally) -> Option<Text> {
    let coverage = &tally.coverage;
    let size = coverage.complete_through.as_ref()?;
    Some(if coverage.has_shapes {
        let count = grouped(coverage.smallest);
        text!("the {count} smallest inputs", "가장 작은 입력 {count}개")
    } else {
        let sum = grouped(size.sum());
        text!("all inputs with sum ≤ {sum}", "합 ≤ {sum}인 모든 입력")
    })
}

fn coverage(report: &Report, tally: &Tally) -> Text {
    let count = |kinds: &[Kind]| kinds.iter().map(|&kind| tally.coverage.count(kind)).sum::<u64>();
    let (boundary, random, rare) = (
        count(&[Kind::Telling, Kind::Boundary, Kind::Largest]),
        count(&[Kind::Random]),
        count(&[Kind::Rare]),
    );
    let samples: u64 = report.jury.samples().iter().map(crate::check::verdict::cases_in).sum();
    let generated = report
        .problem()
        .programs
        .generator
        .as_ref()
        .map_or(0, |_| tally.cases.saturating_sub(samples));
    let parts: Vec<Text> = [
        (samples > 0).then(|| if tally.cases < samples { text!("some of the samples", "예제 일부") } else { text!("the samples", "예제") }),
        smallest(tally),
        (boundary > 0).then(|| text!("{}", counted(boundary, "boundary or worst case"); "경계값과 최악의 경우 {}개", grouped(boundary))),
        (random > 0).then(|| text!("{}", counted(random, "random one"); "무작위 입력 {}개", grouped(random))),
        (rare > 0).then(|| text!("{} built for rare answers", grouped(rare); "드문 답을 노린 입력 {}개", grouped(rare))),
        (generated > 0).then(|| text!("{} from the generator", grouped(generated); "생성기가 만든 입력 {}개", grouped(generated))),
    ]
    .into_iter()
    .flatten()
    .collect();
    let parts = if parts.is_empty() {
        text!("a few inputs", "입력 몇 개")
    } else {
        Text::join(&parts, ", ")
    };
    text!(
        "Covered: {}. Other inputs were not tried.", parts.en;
        "확인한 범위: {}. 그 밖의 입력은 실행하지 않았습니다.", parts.ko
    )
}

fn usage(report: &Report, tally: &Tally, limits: Limits) -> Vec<Vec<Text>> {
    const SHOWN: usize = 40;
    let Some((time, input)) = &tally.slowest else { return Vec::new() };
    let input = head(input.text().trim_end(), SHOWN);
    let (input, time, time_limit) =
        (input.replace('\n', " / "), seconds(*time), seconds(limits.time));
    let (memory, memory_limit) = (megabytes(tally.peak_memory), megabytes(limits.memory_bytes));
    let mark = |is_guess: bool| {
        if is_guess { text!(" (our guess)", ", 추정값") } else { Text::default() }
    };
    let (time_mark, memory_mark) = report.guessed_limits();
    let (time_mark, memory_mark) = (mark(time_mark), mark(memory_mark));
    vec![
        vec![
            text!("Slowest", "가장 느린 실행"),
            text!(
                "{time} s of {time_limit} s{}, on `{input}`", time_mark.en;
                "{time}초 (제한 {time_limit}초{}), 입력 `{input}`", time_mark.ko
            ),
        ],
        vec![
            text!("Peak memory", "최대 메모리"),
            text!("{memory} MB of {memory_limit} MB{}", memory_mark.en; "{memory} MB (제한 {memory_limit} MB{})", memory_mark.ko),
        ],
    ]
}
