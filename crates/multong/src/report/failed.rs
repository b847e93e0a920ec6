//! A failure: the input, what went wrong on it, and why.

use super::screen::{AMPLE, Room};
use super::{Report, call, caveats, commands, cut, difference, ending, inconclusive};
use multong_base::text::{Text, counted, grouped, head, text};
use multong_document::{Document, Span, Tone};
use multong_engine::check::causes::Cause;
use multong_engine::check::{Attempt, Diagnosis, Verdict};
use multong_engine::check::{Finding, Minimality};
use multong_toolchains::{Code, Ending, Program};

/// The verdict and the input.
pub fn opening(report: &Report, finding: &Finding) -> Document {
    let label = input_label(finding, sample(report, finding));
    let mut document = match finding.doubts.is_empty() {
        true => Document::default().verdict(Tone::Bad, headline(report, finding)),
        false => Document::default().verdict(Tone::Open, inconclusive::headline(finding)),
    };
    let input = finding.attempt.input.text();
    if let Some(signature) = &report.problem().signature {
        return listing(document, label, &call::named(signature, input), AMPLE);
    }
    let Some((index, test)) = &finding.test else { return listing(document, label, input, AMPLE) };
    document = listing(document, label, input, Room(AMPLE.0 / 2));
    if cut::length_if_cut(input, AMPLE.0 / 2).is_none() {
        return document;
    }
    let number = index + 1;
    let label =
        text!("Test {number} fails; as a file of its own", "틀린 {number}번째 테스트만 담은 입력");
    listing(document, label, test.text(), Room(AMPLE.0 / 2))
}

pub fn listing(document: Document, label: Text, text: &str, Room(most): Room) -> Document {
    let length = cut::length_if_cut(text, most);
    let label = Text::join(&Vec::from_iter([label].into_iter().chain(length)), " · ");
    document.listing(label, cut::both_ends(text, most))
}

pub fn sample(report: &Report, finding: &Finding) -> Option<usize> {
    report
        .jury
        .sample_of(&finding.attempt.input)
        .filter(|_| finding.minimality != Minimality::Given)
}

pub fn document(report: &Report, finding: &Finding, program: &Program, room: Room) -> Document {
    let (attempt, problem) = (&finding.attempt, report.problem());
    let is_sample = sample(report, finding).is_some();
    let mut document = opening(report, finding)
        .append(run(report, finding, program, room))
        .append(causes(finding.causes.iter().filter(|it| !it.comes_from_edits()), program.code()))
        .append(report.mending());

    let is_about_the_problem = !finding.causes.iter().any(Cause::is_beside_the_problem);
    let limit = [
        ending::sentence(finding, program.limits()),
        ending::guessed_limit(report, &attempt.run.ending),
    ];
    let remarks = [
        unseen_spaces(attempt.input.text()),
        sentences([which_test(finding), comment(report, finding).filter(|_| is_about_the_problem)]),
        sentences(limit),
        only_the_exit_code(report, attempt),
        several_tests(finding).filter(|_| !is_sample && problem.description.is_some() && is_about_the_problem),
        (finding.unsteady && !finding.causes.iter().any(Cause::proves_unsteady)).then(|| text!(
            "The program does not do the same on every run of this input. Look for uninitialised variables, reads outside an array, and the order of a set or map.",
            "같은 입력인데도 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열 범위 밖 접근, 집합이나 맵의 순회 순서를 확인해 보세요."
        )),
        finding.diagnosis.as_ref().map(Diagnosis::message),
    ];
    document = remarks.into_iter().flatten().fold(document, Document::paragraph);
    document = document.append(caveats::of_counterexample(problem, finding, is_sample));
    document = document.append(call::remarks(report, finding));
    let explain = commands::explain(report, finding).filter(|_| is_about_the_problem);
    [commands::replay(report, attempt.input.text())]
        .into_iter()
        .chain(explain)
        .fold(document, |document, (label, command)| document.command(label, command))
}

fn sentences(parts: [Option<Text>; 2]) -> Option<Text> {
    let parts: Vec<Text> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| Text::join(&parts, " "))
}

/// Both outputs, and what the program said on standard error.
pub fn run(report: &Report, finding: &Finding, program: &Program, room: Room) -> Document {
    let (document, stderr) = (outputs(report, finding, room), &finding.attempt.run.stderr);
    if stderr.trim().is_empty() {
        return document;
    }
    let label = match program.is_called() {
        true => text!("What it printed", "실행 중에 출력된 내용"),
        false => text!("Standard error", "표준 에러"),
    };
    document.listing(label, cut::traceback(stderr, program.code(), room.0))
}

pub fn outputs(report: &Report, finding: &Finding, room: Room) -> Document {
    let (problem, attempt) = (report.problem(), &finding.attempt);
    let has_other_answers = problem.programs.has_checker()
        || problem.comparison.any_answer
        || problem.solver.is_some_and(|solver| solver.replay(attempt.input.text(), "").is_some());
    let expected_label =
        if !finding.doubts.is_empty() && report.jury.sample_of(&attempt.input).is_none() {
            text!("The reference's output", "정답 코드의 출력")
        } else if has_other_answers || !finding.doubts.is_empty() {
            text!("One right answer", "정답의 한 예")
        } else {
            text!("Expected", "정답")
        };
    let (actual, is_wrong) = (attempt.actual(), attempt.verdict == Verdict::WrongAnswer);
    let actual_label = if actual.is_empty() {
        text!("Your output is empty", "내 출력이 없습니다")
    } else if let Some(signature) = &problem.signature {
        call::result_label(signature)
    } else {
        text!("Your output", "내 출력")
    };
    let mut document = Document::default();
    if let Some(expected) = attempt.expected.as_deref() {
        if is_wrong && attempt.reason.is_none() {
            let [expected, actual] = difference::marked(expected, &actual, room.0);
            return document.listing(expected_label, expected).listing(actual_label, actual);
        }
        document = listing(document, expected_label, expected, room);
    }
    if is_wrong || !actual.is_empty() {
        listing(document, actual_label, &actual, room)
    } else {
        document
    }
}

/// Each with its line of the source, as a compiler would show it.
pub fn causes<'a>(causes: impl IntoIterator<Item = &'a Cause>, code: Option<&Code>) -> Document {
    causes.into_iter().fold(Document::default(), |document, cause| {
        let message = cause.message();
        let place = cause
            .line
            .zip(code)
            .and_then(|(line, code)| Some((line, code, code.text.lines().nth(line - 1)?)));
        let Some((line, code, source)) = place else { return document.paragraph(message) };
        let label = at_line(code, line, &message);
        let source = head(&format!("{line} | {}", source.trim()), difference::COLUMNS);
        document.listing(label, vec![vec![Span::plain(source)]])
    })
}

/// In the form that editors follow, with the path as it was typed.
pub fn at_line(code: &Code, line: usize, message: &Text) -> Text {
    Text::each(|lang| format!("{}:{line}: {}", code.name, message.get(lang)))
}

fn headline(report: &Report, finding: &Finding) -> Text {
    let (name, cases, seed) =
        (finding.attempt.verdict.name(), finding.tally.counts.cases(), report.settings.seed);
    if finding.minimality == Minimality::Given {
        return name;
    }
    if let Some(number) = finding.sample.map(|index| index + 1) {
        return match sample(report, finding) {
            Some(shown) => {
                let number = shown + 1;
                text!("{} on sample {number}", name.en; "{}: 예제 {number}에서 실패했습니다", name.ko)
            }
            None => text!(
                "{} on sample {number}, and on this smaller input", name.en;
                "{}: 예제 {number}에서 실패했고, 아래의 더 작은 입력에서도 실패합니다", name.ko
            ),
        };
    }
    text!(
        "{}, found within {} (seed {seed})", name.en, counted(cases, "case");
        "{}: 테스트 {}개 만에 반례를 찾았습니다 (시드 {seed})", name.ko, grouped(cases)
    )
}

fn input_label(finding: &Finding, sample: Option<usize>) -> Text {
    if let Some(number) = sample.map(|index| index + 1) {
        return text!("Input (sample {number})", "입력 (예제 {number})");
    }
    match finding.minimality {
        _ if !finding.doubts.is_empty() => text!("Input", "입력"),
        Minimality::Proved => text!(
            "Input (proved smallest: every smaller one was tried)",
            "반례 (더 작은 입력을 모두 실행해 본 최소 반례)"
        ),
        Minimality::Local => text!(
            "Input (the smallest found; not proved smallest)",
            "반례 (찾은 것 중 가장 작지만, 최소라는 보장은 없음)"
        ),
        Minimality::Given => text!("Input", "입력"),
    }
}

fn unseen_spaces(input: &str) -> Option<Text> {
    let line = input.lines().position(|it| it.starts_with(' ') || it.ends_with(' '))? + 1;
    Some(text!(
        "Line {line} of the input begins or ends with a space.",
        "입력의 {line}번째 줄은 공백으로 시작하거나 끝납니다."
    ))
}

fn which_test(finding: &Finding) -> Option<Text> {
    let test = finding.test.as_ref()?.0 + 1;
    Some(match finding.attempt.verdict {
        Verdict::WrongAnswer => text!(
            "The first wrong answer is to test {test}.",
            "{test}번째 테스트의 답부터 틀렸습니다."
        ),
        _ => text!(
            "Test {test} is the first to fail by itself.",
            "따로 실행해도 실패하는 첫 테스트는 {test}번입니다."
        ),
    })
}

/// What the problem itself can say of a wrong answer.
fn comment(report: &Report, finding: &Finding) -> Option<Text> {
    let (attempt, problem) = (&finding.attempt, report.problem());
    if attempt.verdict != Verdict::WrongAnswer || attempt.reason.is_some() {
        return attempt.reason.clone();
    }
    let (index, actual) = (attempt.wrong_test(problem)?, attempt.actual());
    let (test, output) = match &finding.test {
        Some((_, test)) => (test, actual.lines().nth(index).unwrap_or_default()),
        None => (&attempt.input, &*actual),
    };
    problem.hints.comment(test.text(), index, output)
}

fn several_tests(finding: &Finding) -> Option<Text> {
    let is_about_state =
        !finding.attempt.verdict.depends_on_load() && finding.minimality != Minimality::Given;
    (is_about_state && finding.attempt.cases() > 1).then(|| text!(
        "No single test was found that fails by itself. Look for state left over from one test to the next, and for a missing line break between answers.",
        "테스트 하나만으로 틀리는 입력은 찾지 못했습니다. 테스트 사이에 초기화하지 않은 값이 있는지, 답 사이의 줄바꿈이 빠지지 않았는지 확인해 보세요."
    ))
}

/// A learner who sees the right output beside "runtime error" has nothing else to go on.
fn only_the_exit_code(report: &Report, attempt: &Attempt) -> Option<Text> {
    let is_exit = matches!(attempt.run.ending, Ending::Exited(_));
    let is_right = |expected| report.problem().comparison.accepts(expected, &attempt.actual());
    (is_exit && attempt.expected.as_deref().is_some_and(is_right)).then(|| text!(
        "The output itself is right, so look at how the program ends: an error after the last print, an `exit` with another code, or in C a `main` that is not `int` or does not return 0.",
        "출력 자체는 맞으니 프로그램이 끝나는 부분을 확인해 보세요. 마지막 출력 뒤에 난 오류, 0이 아닌 값을 넘긴 `exit`, C의 `void main`이나 0을 반환하지 않는 `main`이 흔한 원인입니다."
    ))
}
