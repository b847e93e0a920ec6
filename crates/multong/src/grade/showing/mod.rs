//! Draws a [`Class`](super::Class): its `overview` with the `grid`, the `page`, the `sheet`, a
//! `handout` for each student, and `json`.

mod grid;
mod handout;
mod json;
mod overview;
mod page;
mod sheet;
mod source;

pub use handout::{handout_names, safe_file_name};

use super::class::{Class, Entry};
use super::row::{Row, Standing};
use super::sorting::Student;
use multong_base::text::{Text, text};
use unicode_width::UnicodeWidthChar;

impl Class {
    fn title(&self) -> Text {
        match &self.columns[..] {
            [only] if !only.heading.en.is_empty() => only.heading.clone(),
            _ => text!("Grades", "채점 결과"),
        }
    }

    /// `text`, after its problem's name where there are several.
    fn of_problem(&self, entry: &Entry, text: Text) -> Text {
        let name = self.columns[entry.problem].name.clone();
        if self.has_one_problem() { text } else { Text::join(&[name, text], ": ") }
    }

    /// What the teacher should know of a student, and of these `entries`.
    fn remarks(&self, student: &Student, entries: &[Option<usize>]) -> Vec<Text> {
        let entries = entries.iter().flatten().map(|&index| &self.entries[index]);
        let lacks_one = entries.clone().any(|entry| entry.program.is_none());
        let documents = Some(student.documents.join(", ")).filter(|it| lacks_one && !it.is_empty());
        let documents = documents.map(|files| {
            text!("Handed in, but no program: {files}", "냈지만 코드가 아닌 파일: {files}")
        });
        let own = entries
            .flat_map(|entry| entry.remarks.iter().map(|it| self.of_problem(entry, it.clone())));
        student
            .remarks
            .iter()
            .cloned()
            .chain(unmatched(student))
            .chain(documents)
            .chain(own)
            .collect()
    }
}

fn unmatched(student: &Student) -> Option<Text> {
    let files = student.unmatched.join(", ");
    (!files.is_empty())
        .then(|| text!("Look at what was not matched: {files}", "직접 확인할 파일: {files}"))
}

/// `87%`, where it says more than the verdict does.
fn share(row: &Row) -> Text {
    let sign = if row.is_share_a_floor() { "≥" } else { "" };
    let share = row.share().filter(|_| row.standing.is_at_fault() && row.usage.is_some());
    Text::same(share.map(|share| format!("{sign}{share}%")).unwrap_or_default())
}

fn has_report(entry: &Entry) -> bool {
    entry.program.is_some() && entry.row.standing != Standing::Waiting
}

/// Of a message with a traceback, what broke and the error.
fn in_one_line(cause: &str) -> Text {
    let mut lines = cause.trim().lines().map(str::trim);
    Text::same(Vec::from_iter([lines.next(), lines.next_back()].into_iter().flatten()).join(" "))
}

/// As much of `line` as takes `width` columns.
fn cut(line: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(1);
        used <= width
    };
    let start: String = line.chars().take_while(fits).collect();
    if start.len() < line.len() { start + "…" } else { start }
}

/// The start of `text` on one line, as code.
fn code(text: &str, width: usize) -> Text {
    let line = text.trim_end().lines().take(width).collect::<Vec<_>>().join(" / ");
    // A backtick of its own would end the code.
    Text::same(format!("`{}`", cut(&line, width).replace('`', "\\u{60}")))
}
