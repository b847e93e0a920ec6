//! A page for one student. It is made from that student's entries alone, and fits a sheet or two.

use super::page::cases_passed;
use super::source;
use crate::grade::class::{Class, Entry};
use crate::grade::row::Standing;
use crate::grade::sorting::Student;
use multong_base::failure::Result;
use multong_base::text::{Text, grouped, head, text};
use multong_document::{Document, harmless};
use multong_engine::check::Verdict;
use std::collections::HashSet;

/// Of the code, around the line at fault.
const LINES: usize = 5;
const LONGEST_NAME: usize = 60;

/// `name` as one that any system allows for a file in a folder.
pub fn safe_file_name(name: &str) -> String {
    let name = harmless(name).replace(|letter| r#"<>:"/\|?*"#.contains(letter), "_");
    let name = name.trim_matches(['.', ' ']);
    let opening =
        name.split('.').next().unwrap_or_default().trim_end_matches(|it: char| it.is_ascii_digit());
    let is_a_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*opening.to_lowercase());
    if is_a_device || name.is_empty() { format!("_{name}") } else { name.into() }
}

/// A file's name for each student, in order, and no other student's.
pub fn handout_names(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |name: &str| {
        let name = safe_file_name(&head(name, LONGEST_NAME));
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let free =
            [name.clone()].into_iter().chain(numbered).find(|it| taken.insert(it.to_lowercase()));
        free.unwrap_or_default() + ".html"
    };
    students.iter().map(|student| student.name.as_str()).map(name).collect()
}

impl Class {
    pub fn handout(&self, student: usize, shows_fixes: bool) -> Result<Document> {
        let who = &self.students[student];
        let number = who.number.iter().filter(|&number| !who.name.contains(number));
        let title = Vec::from_iter([&who.name].into_iter().chain(number).map(Text::same));
        let mut handout = Document::new(Text::join(&title, " · ")).packed();
        for entry in self.entries.iter().filter(|entry| entry.student == student) {
            handout = handout.append(self.part(entry, shows_fixes)?);
        }
        Ok(handout)
    }

    fn part(
        &self,
        Entry { problem, program, row, remarks, .. }: &Entry,
        shows_fixes: bool,
    ) -> Result<Document> {
        let column = &self.columns[*problem];
        let names = [column.name.clone()]
            .into_iter()
            .chain(program.iter().map(|it| Text::same(it.file_name())));
        let names = Vec::from_iter(names.filter(|name| !name.en.is_empty()));
        let words = Vec::from_iter(
            [row.standing.name()]
                .into_iter()
                .chain(cases_passed(row))
                .chain(meaning(row.standing, row.searched[0])),
        );
        let (part, words) = (Document::new(Text::join(&names, " · ")), Text::join(&words, ". "));
        let mut part = match row.standing.tone() {
            Some(tone) => part.verdict(tone, words),
            None => part.paragraph(words),
        };
        let Some(program) = program else { return Ok(part) };
        let reports = column.shelf.reports(row)?;
        part = part.drawn(reports.brief);
        match (reports.fix, row.lines.first()) {
            (Some(fix), _) if shows_fixes => part = part.drawn(fix),
            (fix, Some(line)) => {
                if fix.is_some() {
                    part = part.paragraph(text!(
                        "Look at line {line} first. A small change mends the program.",
                        "{line}행부터 살펴보세요. 조금만 고치면 됩니다."
                    ));
                } else if let Some(lead) = row.cause.as_ref().filter(|_| row.is_line_a_lead) {
                    part = part.paragraph(text!("Line {line}: {lead}", "{line}행: {lead}"));
                }
                part = part.append(source::listing(program, &row.lines, LINES));
            }
            (_, None) => {}
        }
        Ok(remarks.iter().cloned().fold(part, Document::note))
    }
}

/// For a student, what a result that is no failure means.
fn meaning(standing: Standing, cases: u64) -> Option<Text> {
    let cases = grouped(cases);
    Some(match standing {
        Standing::Judged(Verdict::Passed) | Standing::PassedInPart => {
            text!(
                "No fault was found in {cases} cases.",
                "테스트 {cases}개에서 틀린 곳을 찾지 못했습니다."
            )
        }
        Standing::Missing => {
            text!("No program was found for it.", "이 문제의 코드를 찾지 못했습니다.")
        }
        Standing::Unclear => text!(
            "Tell your teacher which file is for this problem.",
            "어느 파일이 이 문제의 답안인지 선생님께 알려 주세요."
        ),
        _ if standing.is_at_fault() => return None,
        _ => text!(
            "This is neither a pass nor a failure: your teacher will decide.",
            "맞았는지 틀렸는지는 선생님이 판단합니다."
        ),
    })
}

#[test]
fn no_name_leaves_the_folder_or_takes_anothers_file() {
    let students = ["../a", "Ann", "ann", "COM1", "", "왜? 10:30"]
        .map(|name| Student { name: name.into(), ..Student::default() });
    assert_eq!(
        handout_names(&students),
        ["_a.html", "Ann.html", "ann (2).html", "_COM1.html", "_.html", "왜_ 10_30.html"]
    );
}
