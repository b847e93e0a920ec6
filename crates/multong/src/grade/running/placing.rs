//! Gives each student an entry for each problem, and says what was left out of them.

use super::matching::Match;
use crate::grade::class::{Class, Entry};
use crate::grade::intake::Skipped;
use crate::grade::row::{Row, Standing};
use crate::grade::sorting::Submission;
use multong_base::text::{Text, text};
use std::sync::Arc;

/// A program, and whether its name says the problem.
type Candidate = (Arc<Submission>, bool);

pub fn place(programs: Vec<Submission>, matches: Vec<Match>, class: &mut Class) {
    let mut cells: Vec<Vec<Vec<Candidate>>> =
        vec![vec![Vec::new(); class.columns.len()]; class.students.len()];
    // A version that answers nothing is for the same problem as one that does.
    let of_kin = |(program, &own): (&Submission, &Match)| {
        let is_clear = |it: &Match| !matches!(it, Match::Unclear { .. });
        let kin = programs
            .iter()
            .zip(&matches)
            .filter(|it| it.0.student == program.student && it.0.is_kin_of(program));
        [own].into_iter().chain(kin.map(|it| *it.1)).find(is_clear).unwrap_or(own)
    };
    let matches: Vec<Match> = programs.iter().zip(&matches).map(of_kin).collect();
    for (program, matched) in programs.into_iter().zip(matches) {
        let student = program.student;
        match matched {
            Match::ByName(problem) => cells[student][problem].push((program.into(), true)),
            Match::ByAnswers(problem) => cells[student][problem].push((program.into(), false)),
            Match::Unclear { answers_several } => {
                class.students[student].unmatched.push(program.name.clone());
                class
                    .skipped
                    .push(Skipped { name: program.name, reason: unclear(answers_several) });
            }
        }
    }
    for (student, row) in cells.into_iter().enumerate() {
        for (problem, candidates) in row.into_iter().enumerate() {
            fill(class, student, problem, &candidates);
        }
    }
}

fn fill(class: &mut Class, student: usize, problem: usize, candidates: &[Candidate]) {
    let entry = |program, standing, remarks| Entry {
        student,
        problem,
        program,
        row: Row::of(standing),
        remarks,
        is_kept: false,
        group: None,
    };
    if candidates.is_empty() {
        let is_clear = class.students[student].unmatched.is_empty();
        let standing = if is_clear { Standing::Missing } else { Standing::Unclear };
        return class.entries.push(entry(None, standing, Vec::new()));
    }
    let is_only_problem = class.has_one_problem();
    let beats = |(own, is_named): &Candidate, (other, is_other_named): &Candidate| match is_named
        == is_other_named
    {
        true => own.supersedes(other, is_only_problem),
        false => *is_named,
    };
    let is_beaten = |candidate: &&Candidate| candidates.iter().any(|other| beats(other, candidate));
    let (mut losers, mut winners): (Vec<_>, Vec<_>) = candidates.iter().partition(is_beaten);
    // Times and numbers may go round in a circle.
    if winners.is_empty() {
        std::mem::swap(&mut losers, &mut winners);
    }
    let mut remarks = vec![Vec::new(); winners.len()];
    for loser in losers {
        let place = winners.iter().position(|winner| beats(winner, loser)).unwrap_or(0);
        let [graded, left] = [winners[place], loser].map(|it| it.0.file_name());
        let (reason, remark) = match winners[place].1 == loser.1 {
            true => (
                text!("an earlier version of {graded}", "{graded}의 이전 버전"),
                text!(
                    "Graded {graded}, which is later than {left}.",
                    "{left}보다 나중에 낸 {graded} 파일을 채점했습니다."
                ),
            ),
            false => (
                text!(
                    "{graded} is named for the same problem",
                    "같은 문제의 이름이 붙은 {graded} 파일이 있음"
                ),
                text!(
                    "Graded {graded} for its name, and not {left}.",
                    "{left} 대신 문제의 이름이 붙은 {graded} 파일을 채점했습니다."
                ),
            ),
        };
        remarks[place].push(remark);
        class.skipped.push(Skipped { name: loser.0.name.clone(), reason });
    }
    for ((program, is_named), mut remarks) in winners.iter().copied().zip(remarks) {
        let (name, count) = (program.file_name(), winners.len());
        remarks.extend((!is_named).then(|| {
            text!(
                "{name} was matched to this problem by its answers.",
                "{name} 파일은 출력을 보고 이 문제의 답안으로 보았습니다."
            )
        }));
        remarks.extend((count > 1).then(|| {
            text!(
                "{name} is one of {count} programs for this problem, and each was graded.",
                "{name} 파일은 이 문제에 낸 {count}개 중 하나이며, 모두 채점했습니다."
            )
        }));
        class.entries.push(entry(Some(program.clone()), Standing::Waiting, remarks));
    }
}

fn unclear(answers_several: bool) -> Text {
    match answers_several {
        true => text!(
            "its problem is not clear: its name does not say, and it answers the samples of several",
            "어느 문제인지 알 수 없음. 이름으로는 알 수 없고, 여러 문제의 예제를 맞힘"
        ),
        false => text!(
            "its problem is not clear: its name does not say, and it answers no problem's samples",
            "어느 문제인지 알 수 없음. 이름으로는 알 수 없고, 예제를 맞히는 문제도 없음"
        ),
    }
}
