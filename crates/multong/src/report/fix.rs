//! The fix, or what is known where there is none.

use super::difference::{COLUMNS, Lines};
use super::screen::Room;
use super::{Report, failed};
use multong_base::text::{Lang, Text, counted, grouped, head, tail, text};
use multong_document::{Document, Span};
use multong_engine::check::fix::{Change, Fix, Mending};
use multong_engine::check::{Cause, Outcome};
use multong_toolchains::{Code, Program};
use serde_json::{Value, json};

impl Report<'_> {
    /// Empty unless a fix was sought.
    pub fn mending(&self) -> Document {
        let (Outcome::Failed(finding), Some(code)) =
            (self.outcome, self.program.and_then(Program::code))
        else {
            return Document::default();
        };
        match &finding.mending {
            None => Document::default(),
            Some(Mending { fix: Some(fix), .. }) => edit(fix, code),
            Some(mending) => without_a_fix(self, mending, &finding.causes, code),
        }
    }

    pub(super) fn json_of_mending(&self, lang: Lang) -> [(&'static str, Value); 4] {
        let mending = self.outcome.mending();
        let contrast = mending.and_then(|it| it.contrast.as_ref());
        let change = |Change { line, before, after }: &Change| json!({"line": line, "before": before.join("\n"), "after": after.join("\n")});
        let fix = self.outcome.fix().map(|Fix { source, changes, cases }| {
            let mut fix = change(&changes[0]);
            (fix["source"], fix["cases"]) = (json!(source), json!(cases));
            fix["changes"] = changes.iter().map(change).collect();
            fix
        });
        [
            ("fix", json!(fix)),
            ("edits_tried", json!(mending.and_then(|it| it.edits_tried))),
            ("in_common", json!(contrast.and_then(|it| Some(it.message()?.get(lang).to_owned())))),
            ("nearest_pass", json!(contrast.and_then(|it| Some(it.nearest_pass.as_ref()?.text())))),
        ]
    }
}

fn edit(Fix { changes, cases, .. }: &Fix, code: &Code) -> Document {
    let (inputs, cases) = (counted(cases, "input"), grouped(cases));
    let follows =
        |it: &Change| Some(it.line - 1).filter(|&above| above > 0 && it.before.is_empty());
    let claim = match changes.len() {
        1 if let Some(above) = follows(&changes[0]) => text!(
            "with this added after line {above}, it agrees on {inputs}.",
            "{above}행 다음에 이렇게 덧붙이면 입력 {cases}개에서 답이 일치합니다."
        ),
        1 => text!(
            "with this change it agrees on {inputs}.",
            "이렇게 고치면 입력 {cases}개에서 답이 일치합니다."
        ),
        count => text!(
            "with these {count} changes it agrees on {inputs}.",
            "다음 {count}곳을 고치면 입력 {cases}개에서 답이 일치합니다."
        ),
    };
    changes.iter().enumerate().fold(Document::default(), |document, (index, change)| {
        let line = change.line;
        let label = match index {
            0 => failed::at_line(code, line, &claim),
            _ if let Some(above) = follows(change) => {
                text!("And after line {above}:", "그리고 {above}행 다음:")
            }
            _ => text!("And on line {line}:", "그리고 {line}행:"),
        };
        document.listing(label, lines_of(&in_context(change, &code.text)))
    })
}

/// New lines are shown below the one that they follow.
fn in_context(change: &Change, source: &str) -> Change {
    let mut shown = change.clone();
    let above = source.lines().take(change.line - 1).last().filter(|_| change.before.is_empty());
    for lines in [&mut shown.before, &mut shown.after] {
        lines.splice(..0, above.map(String::from));
    }
    shown
}

fn lines_of(Change { before, after, .. }: &Change) -> Lines {
    let blanks = |line: &String| line.len() - line.trim_ascii_start().len();
    let all = before.iter().chain(after);
    let margin = all.filter(|line| !line.trim().is_empty()).map(blanks).min().unwrap_or(0);
    let [before, after] = [before, after]
        .map(|lines| Vec::from_iter(lines.iter().map(|it| it.get(margin..).unwrap_or_default())));
    if let ([old], [new]) = (&before[..], &after[..]) {
        return within_a_line(old, new);
    }
    let kept = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
    let signed = [(' ', &before[..kept]), ('-', &before[kept..]), ('+', &after[kept..])];
    let lines = signed
        .into_iter()
        .flat_map(|(sign, lines)| lines.iter().map(move |line| format!("{sign} {line}")));
    lines.map(|line| vec![Span::plain(head(&line, 2 * COLUMNS))]).collect()
}

/// Marks what goes, and of a long line keeps only what is around that.
fn within_a_line(old: &str, new: &str) -> Lines {
    let bytes_alike = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum()
    };
    let start = bytes_alike(&mut old.chars().zip(new.chars()));
    let end = bytes_alike(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
    let [gone, come] = [old, new].map(|line| &line[start..line.len() - end]);
    let is_long = [old, new].iter().any(|line| line.chars().count() + 2 > COLUMNS);
    let around = if is_long { COLUMNS / 3 } else { COLUMNS };
    let (opening, ending) = (tail(&old[..start], around), head(&old[old.len() - end..], around));
    vec![
        vec![Span::plain(format!("- {opening}")), Span::marked(gone), Span::plain(&ending)],
        vec![Span::plain(format!("+ {opening}{come}{ending}"))],
    ]
}

fn without_a_fix(report: &Report, mending: &Mending, causes: &[Cause], code: &Code) -> Document {
    let opening = match mending.edits_tried {
        Some(count) => text!(
            "No small fix was found, among {}.", counted(count, "edit");
            "{}가지로 고쳐 보았지만, 조금 고쳐서 해결되는 방법은 찾지 못했습니다.", grouped(count)
        ),
        None => text!(
            "Fixes are sought only in Python, C, C++, Java and JavaScript, and not in very long programs.",
            "고칠 방법은 Python, C, C++, Java, JavaScript에서만 찾고, 아주 긴 코드에서는 찾지 않습니다."
        ),
    };
    // Where the fault is in how it reads or prints, the inputs would only distract.
    let contrast =
        mending.contrast.as_ref().filter(|_| !causes.iter().any(Cause::is_beside_the_problem));
    let sentences =
        Vec::from_iter([opening].into_iter().chain(contrast.and_then(|it| it.message())));
    let document = Document::default()
        .paragraph(Text::join(&sentences, " "))
        .append(failed::causes(causes.iter().filter(|it| it.comes_from_edits()), Some(code)));
    let Some(nearest) = contrast.and_then(|it| it.nearest_pass.as_ref()) else { return document };
    let label = text!("The nearest input that it passes", "반례와 가장 비슷하면서 통과하는 입력");
    let named =
        report.problem().signature.as_ref().map(|it| super::call::named(it, nearest.text()));
    failed::listing(document, label, named.as_deref().unwrap_or(nearest.text()), Room(6))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(before: &[&str], after: &[&str]) -> String {
        let [before, after] =
            [before, after].map(|lines| lines.iter().map(|&it| it.into()).collect());
        let lines = lines_of(&Change { line: 1, before, after });
        anstream::adapter::strip_str(
            &Document::default().listing(Text::default(), lines).to_text(Lang::En),
        )
        .to_string()
    }

    #[test]
    fn a_change_shows_its_place_and_only_the_indentation_that_matters() {
        assert_eq!(
            shown(&["    가 >= b"], &["    가 > b"]),
            "  - 가 >= b\n        ^\n  + 가 > b\n"
        );
        assert_eq!(shown(&["  a", "  b"], &["  a", "    b"]), "    a\n  - b\n  +   b\n");
        let long = |middle| format!("{}{middle}{}", "x".repeat(300), "y".repeat(300));
        let cut = shown(&[&long("<")], &[&long(">")]);
        assert!(
            cut.contains("x>y") && cut.lines().all(|it| it.chars().count() <= COLUMNS),
            "{cut}"
        );
    }
}
