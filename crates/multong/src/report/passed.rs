//! A pass: what was covered, and how close the limits came.

use super::{Report, megabytes, seconds};
use multong_base::text::{Text, counted, grouped, head, text};
use multong_document::{Document, Tone};
use multong_engine::check::Gap;
use multong_engine::check::{Counts, Tally};
use multong_engine::check::{Effort, Pass, cases_in};
use multong_engine::problem::Kind;
use multong_engine::problem::doubts::guess;
use multong_toolchains::Limits;

pub fn document(report: &Report, pass: &Pass, limits: Limits) -> Document {
    let (tally, gaps) = (&pass.tally, report.gaps());
    let mut document = match &gaps[..] {
        [] => Document::default().verdict(Tone::Good, headline(report, tally)),
        gaps => Document::default().verdict(Tone::Partial, partial_headline(report, tally, gaps)),
    };
    if !matches!(report.settings.effort, Effort::Only(_)) && !tally.coverage.is_complete {
        document = document.paragraph(coverage(report, tally));
    }
    document = pass.gaps.iter().filter_map(|&gap| advice(gap)).fold(document, Document::paragraph);
    if !pass.guesses.is_empty() {
        let guesses = pass.guesses.iter().filter_map(|it| guess::unmarked(it));
        let guesses = guesses.map(|it| format!("`{it}`")).collect::<Vec<_>>().join(", ");
        document = document
            .paragraph(text!(
                "No input was tried outside what we guessed: {guesses}.",
                "추측한 다음 조건 밖의 입력은 실행하지 않았습니다: {guesses}."
            ))
            .command(
                text!("Give the true bounds with", "실제 범위를 알려 주려면"),
                "--also 'CONDITION'".into(),
            );
    }
    document = document.table(Vec::new(), usage(report, tally, limits));
    if tally.forgiven > 0 {
        let forgiven = tally.forgiven;
        document = document.note(text!(
            "{} failed during the search but passed when run again alone. The program may be close to a limit, vary from run to run, or share a file between runs.", counted(forgiven, "run");
            "탐색 중에 {forgiven}번 실패했지만, 따로 다시 실행하니 모두 통과했습니다. 제한에 아슬아슬하거나, 실행할 때마다 결과가 다르거나, 여러 실행이 파일 하나를 함께 쓰는 것일 수 있습니다."
        ));
    }
    document
}

/// Goes after "but".
pub fn shortfall(report: &Report, gap: Gap, tally: &Tally) -> Text {
    let Counts {
        samples,
        compared,
        uncompared,
        crashed,
        too_slow,
        invalid,
        generated,
        repeated,
        ..
    } = tally.counts;
    let of_all = |part: u64, rest: u64| [part, part + rest].map(grouped);
    match gap {
        Gap::NoReference if samples > 0 => text!(
            "with no reference, only the samples' answers were compared",
            "정답 코드가 없어서 예제의 답만 비교했습니다"
        ),
        Gap::NoReference => {
            text!(
                "with no reference, no answer was compared",
                "정답 코드가 없어서 답은 비교하지 않았습니다"
            )
        }
        Gap::OnlySamples => text!("only the samples were compared", "예제만 비교했습니다"),
        Gap::EmptyOutputs => text!(
            "beyond the samples neither program printed anything",
            "예제 밖에서는 두 코드 모두 아무것도 출력하지 않았습니다"
        ),
        Gap::SlowReference => {
            let slow = uncompared + too_slow;
            text!(
                "the reference was too slow to answer {}", counted(slow, "case");
                "정답 코드가 느려서 테스트 {}개는 답을 비교하지 못했습니다", grouped(slow)
            )
        }
        Gap::CrashingReference => {
            let [crashed, all] = of_all(crashed, compared);
            text!(
                "the reference crashed on {crashed} of {all} inputs",
                "정답 코드가 입력 {all}개 중 {crashed}개에서 비정상 종료했습니다"
            )
        }
        Gap::Starved => {
            let [invalid, all] = of_all(invalid, compared + uncompared);
            let who = match report.problem().programs.has_validator() {
                true => text!("the validator", "검증기가"),
                false => text!("the promise about the output", "출력 조건이"),
            };
            text!(
                "{} refused nearly all inputs ({invalid} of {all})", who.en;
                "{} 입력을 거의 다 거부했습니다({all}개 중 {invalid}개)", who.ko
            )
        }
        Gap::RepeatingGenerator => {
            let [different, all] = of_all(generated, repeated);
            text!(
                "the generator repeats itself ({different} different in {all} runs)",
                "생성기가 같은 입력을 되풀이합니다({all}번 중 서로 다른 입력 {different}개)"
            )
        }
    }
}

fn advice(gap: Gap) -> Option<Text> {
    Some(match gap {
        Gap::NoReference => text!(
            "Without a reference, other inputs can show only crashes and limits. To compare answers, give a right program with --against.",
            "정답 코드가 없으면 다른 입력에서는 비정상 종료와 제한만 확인할 수 있습니다. 답도 비교하려면 --against로 맞는 코드를 주세요."
        ),
        Gap::Starved => text!(
            "For more valid inputs, put more of the conditions in the description, or give --generator.",
            "조건에 맞는 입력을 늘리려면 입력 설명에 조건을 더 적거나 --generator를 주세요."
        ),
        Gap::RepeatingGenerator => text!(
            "See that it draws from the seed, which is its last argument.",
            "생성기가 마지막 인자인 시드를 쓰는지 확인하세요."
        ),
        _ => return None,
    })
}

fn partial_headline(report: &Report, tally: &Tally, gaps: &[Text]) -> Text {
    let (cases, seed) = (tally.counts.cases(), report.settings.seed);
    let (en, ko) = (Text::join(gaps, ", and ").en, Text::join(gaps, ". ").ko);
    text!(
        "Passed {} (seed {seed}), but {en}", counted(cases, "case");
        "통과(일부만 확인): 테스트 {}개에서 반례를 찾지 못했지만 {ko} (시드 {seed})", grouped(cases)
    )
}

fn headline(report: &Report, tally: &Tally) -> Text {
    let (problem, count) = (report.problem(), tally.counts.cases());
    let all = if tally.counts.invalid > 0 { count } else { tally.coverage.smallest };
    let (cases, all) = (grouped(count), grouped(all));
    let (time, seed) = (format!("{:.1}", tally.elapsed.as_secs_f64()), report.settings.seed);
    match tally.coverage.is_complete {
        _ if matches!(report.settings.effort, Effort::Only(_)) => {
            text!("Passed on this input", "이 입력에서는 통과했습니다")
        }
        true if problem.takes_no_input() => {
            text!(
                "Passed: the problem has no input, and the output is right",
                "통과: 입력이 없는 문제이고, 출력이 맞습니다"
            )
        }
        true if problem.is_as_built_in() => text!(
            "Correct: the right answer to each of the {all} tests that the judge allows",
            "맞았습니다: 제한 안의 테스트 {all}개 모두에서 답이 맞습니다"
        ),
        true => text!(
            "Passed: it agrees with the reference on each of the {all} tests that the description allows",
            "통과: 입력 설명이 허용하는 테스트 {all}개 모두에서 정답 코드와 일치합니다"
        ),
        _ if problem.programs.has_reference() => text!(
            "Passed {} in {time} s (seed {seed}): it agrees with the reference", counted(count, "case");
            "통과: {time}초 동안 실행한 테스트 {cases}개에서 정답 코드와 일치합니다 (시드 {seed})"
        ),
        _ => text!(
            "Passed {} in {time} s (seed {seed})", counted(count, "case");
            "통과: {time}초 동안 테스트 {cases}개에서 반례를 찾지 못했습니다 (시드 {seed})"
        ),
    }
}

fn smallest(tally: &Tally, is_sketched: bool) -> Option<Text> {
    let coverage = &tally.coverage;
    if tally.counts.invalid > 0 || is_sketched {
        let count = Some(tally.of_kind(Kind::InOrder)).filter(|&count| count > 0).map(grouped)?;
        return Some(text!("{count} of the smallest inputs", "가장 작은 입력 중 {count}개"));
    }
    let size = coverage.complete_through.as_ref()?;
    Some(if coverage.has_shapes {
        let count = grouped(coverage.smallest);
        text!("the {count} smallest inputs", "가장 작은 입력 {count}개")
    } else {
        let sum = grouped(size.sum());
        text!("all inputs with sum ≤ {sum}", "합이 {sum} 이하인 모든 입력")
    })
}

fn coverage(report: &Report, tally: &Tally) -> Text {
    let count = |kinds: &[Kind]| kinds.iter().map(|&kind| tally.of_kind(kind)).sum::<u64>();
    let (boundary, random, rare) = (
        count(&[Kind::Telling, Kind::Boundary, Kind::Largest]),
        count(&[Kind::Random]),
        count(&[Kind::Rare]),
    );
    let samples: u64 = report.jury.samples().iter().map(cases_in).sum();
    let Counts { generated, compared, .. } = tally.counts;
    let parts: Vec<Text> = [
        (samples > 0).then(|| if tally.counts.samples < samples { text!("some of the samples", "예제 일부") } else { text!("the samples", "예제") }),
        (tally.fixed > 0).then(|| text!("{}", counted(tally.fixed, "fixed case"); "고정 테스트 {}개", grouped(tally.fixed))),
        smallest(tally, report.problem().is_sketched),
        (boundary > 0).then(|| text!("{}", counted(boundary, "boundary or worst case"); "경곗값과 최악의 경우 {}개", grouped(boundary))),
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
    let besides = if samples > 0 {
        text!(" besides the samples'", "예제 외에 ")
    } else {
        Text::default()
    };
    text!(
        "Compared {}{}. Covered: {}. Other inputs were not tried.", counted(compared, "output"), besides.en, parts.en;
        "{}출력 {}개를 정답과 비교했습니다. 확인한 범위: {}. 그 밖의 입력은 실행하지 않았습니다.", besides.ko, grouped(compared), parts.ko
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
