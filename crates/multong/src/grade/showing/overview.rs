//! The class at a glance: the grid, those who share a cause, and what the teacher should look at.

use super::{code, in_one_line};
use crate::grade::class::Class;
use crate::grade::intake::Skipped;
use crate::grade::row::{Row, Standing};
use multong_base::text::{Text, counted, grouped, text};
use multong_document::{Document, Medium, Tone};
use multong_engine::check::Verdict;

/// How wide a counterexample may be.
const WIDTH: usize = 56;
const MOST_CAUSES: usize = 3;
/// A terminal's most: groups for each of several problems, and lines of a list.
const MOST_GROUPS: usize = 6;
const MOST_LINES: usize = 40;

impl Class {
    pub fn overview(&self, medium: Medium) -> Document {
        let (tone, headline) = self.headline();
        let document =
            Document::new(self.title()).verdict(tone, headline).append(self.grid(medium));
        let remarks = self.lines().into_iter().flat_map(|(student, entries)| {
            let named = |remark| Text::join(&[Text::same(&student.name), remark], ": ");
            Vec::from_iter(self.remarks(student, &entries).into_iter().map(named))
        });
        let document = document
            .append(self.all_groups(medium))
            .append(list(text!("Remarks", "비고"), remarks.collect(), medium))
            .append(list(
                text!("Skipped", "건너뛴 파일"),
                self.skipped.iter().map(Skipped::line).collect(),
                medium,
            ));
        let notes = self.untried().into_iter().chain(self.floors()).chain(self.kept());
        notes.chain(self.notes.clone()).fold(document, Document::note)
    }

    fn headline(&self) -> (Tone, Text) {
        let of = |standing| self.count(|other| other == standing);
        let (all, passed) = (self.entries.len(), self.count(Standing::is_a_pass));
        let (partly, open) =
            (of(Standing::PassedInPart), of(Standing::Judged(Verdict::Inconclusive)));
        let (uncompared, missing) = (of(Standing::NotCompared), of(Standing::Missing));
        let unclear = of(Standing::Unclear);
        let parts = [
            (1, text!("{passed} of {all} passed", "{all}개 중 {passed}개 통과")),
            (
                partly,
                text!("{partly} of them only partly compared", "그중 {partly}개는 일부만 확인"),
            ),
            (open, text!("{open} inconclusive", "{open}개 판정 보류")),
            (uncompared, text!("{uncompared} not compared", "{uncompared}개는 답을 비교하지 못함")),
            (missing, text!("{missing} missing", "{missing}개 미제출")),
            (unclear, text!("{unclear} missing or unmatched", "{unclear}개 제출 확인 필요")),
        ];
        let parts = Text::join(
            &Vec::from_iter(parts.into_iter().filter(|it| it.0 > 0).map(|it| it.1)),
            ", ",
        );
        let tone = match all - passed {
            0 if partly == 0 => Tone::Good,
            0 => Tone::Partial,
            _ if self.count(Standing::is_at_fault) == 0 => Tone::Open,
            _ => Tone::Bad,
        };
        let (cases, seed) = (self.cases, self.seed);
        let headline = text!(
            "{}, on up to {} each (seed {seed})", parts.en, counted(cases, "case");
            "{} (파일마다 테스트 최대 {}개, 시드 {seed})", parts.ko, grouped(cases)
        );
        (tone, headline)
    }

    fn all_groups(&self, medium: Medium) -> Document {
        let most = if medium == Medium::Terminal && !self.has_one_problem() {
            MOST_GROUPS
        } else {
            usize::MAX
        };
        let (groups, mut document) = (self.groups(), Document::default());
        for groups in
            groups.chunk_by(|a, b| self.entries[a[0]].problem == self.entries[b[0]].problem)
        {
            let shown = groups.iter().take(most).map(|group| self.group(group, medium));
            document = shown.fold(document, Document::append);
            if let more @ 1.. = groups.len().saturating_sub(most) {
                let more = text!("--html shows {} more.", counted(more, "group"); "나머지 {more}개 묶음은 --html로 볼 수 있습니다.");
                document = document.note(self.of_problem(&self.entries[groups[0][0]], more));
            }
        }
        document
    }

    fn group(&self, members: &[usize], medium: Medium) -> Document {
        let (first, count) = (&self.entries[members[0]], members.len());
        let rows = || members.iter().map(|&index| &self.entries[index].row);
        // With one problem, the grid has the lines.
        let name =
            |&index: &usize| match (self.who(index, medium), self.entries[index].row.lines.first())
            {
                (who, Some(line)) if !self.has_one_problem() => {
                    text!("{} (line {line})", who.en; "{} ({line}행)", who.ko)
                }
                (who, _) => who,
            };
        let names: Vec<Text> = members.iter().map(name).collect();
        let mut facts = vec![vec![text!("Who", "학생"), Text::join(&names, ", ")]];
        if let Some(smallest) =
            rows().filter_map(|row| row.counterexample.as_ref()).min_by_key(|it| it.bytes)
        {
            let parts = [
                (text!("Input", "반례"), &smallest.input),
                (text!("Expected", "정답"), &smallest.expected),
                (text!("Output", "출력"), &smallest.actual),
            ];
            let parts = parts.into_iter().filter(|(_, text)| !text.trim().is_empty());
            facts.extend(parts.map(|(label, text)| vec![label, code(text, WIDTH)]));
        }
        let mut causes = Vec::new();
        for cause in rows().filter_map(|row| row.cause.as_deref()).map(in_one_line) {
            if causes.len() < MOST_CAUSES && !causes.contains(&cause) {
                causes.push(cause);
            }
        }
        facts.extend(causes.into_iter().map(|cause| vec![text!("Cause", "원인"), cause]));
        let doubts = first.row.doubts.iter().take(MOST_CAUSES).map(Text::same);
        facts.extend(doubts.map(|doubt| vec![text!("In doubt", "확인할 점"), doubt]));
        let letter = first.group.as_deref().unwrap_or_default();
        let verdict = self.of_problem(first, first.row.standing.name());
        Document::default()
            .heading(text!(
                "{letter}. {}: {}", verdict.en, counted(count, "file");
                "{letter}. {}: {count}개", verdict.ko
            ))
            .table(Vec::new(), facts)
    }

    /// For each problem, what the first pass that left something untried says of that.
    fn untried(&self) -> Vec<Text> {
        let is_limited = |row: &Row| row.likeness.is_empty() && !row.doubts.is_empty();
        let of_problem = |problem| {
            let entry =
                self.entries.iter().find(|it| it.problem == problem && is_limited(&it.row))?;
            let limits = entry.row.doubts.join("; ");
            Some(self.of_problem(
                entry,
                text!("What limits the passes: {limits}", "통과 판정의 한계: {limits}"),
            ))
        };
        (0..self.columns.len()).filter_map(of_problem).collect()
    }

    fn floors(&self) -> Option<Text> {
        self.entries.iter().any(|entry| entry.row.is_share_a_floor()).then(|| text!(
            "A share with ≥ is a slow program's: cases that it took long on were stopped early, and count as not passed.",
            "≥가 붙은 통과율은 느린 코드의 것입니다. 오래 걸리는 테스트는 일찍 멈추고 통과하지 못한 것으로 셌습니다."
        ))
    }

    fn kept(&self) -> Option<Text> {
        let kept = self.entries.iter().filter(|entry| entry.is_kept).count();
        (kept > 0).then(|| {
            text!(
                "{} did not run again, since nothing had changed.", counted(kept, "program");
                "바뀐 것이 없는 코드 {kept}개는 다시 실행하지 않았습니다."
            )
        })
    }
}

fn list(heading: Text, mut lines: Vec<Text>, medium: Medium) -> Document {
    lines.dedup();
    if medium == Medium::Terminal && lines.len() > MOST_LINES {
        let more = lines.split_off(MOST_LINES).len();
        lines.push(text!(
            "… and {more} more, which --html and --json list",
            "… 그 밖의 {more}개는 --html이나 --json으로 볼 수 있습니다"
        ));
    }
    if lines.is_empty() {
        Document::default()
    } else {
        Document::default().heading(heading).list(lines)
    }
}
