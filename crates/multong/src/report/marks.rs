//! The lines of the learner's program that are marked.

use super::Report;
use multong_engine::check::Outcome;
use multong_engine::check::causes::place::named_by;
use multong_toolchains::Code;

/// The one that was named first comes first.
pub fn at_fault(report: &Report) -> Vec<usize> {
    let mut lines: Vec<usize> = report.causes().iter().filter_map(|cause| cause.line).collect();
    if let Outcome::CompileError(error) = report.outcome
        && let Some(code) = &error.code
    {
        lines.extend(of_errors(code, &error.words));
    }
    let mut seen = std::collections::HashSet::new();
    lines.retain(|&line| seen.insert(line));
    lines
}

/// Rust gives the place on the line after the message, and the others on the same one.
fn of_errors(code: &Code, words: &str) -> Vec<usize> {
    let mut is_remark = false;
    let named = words.lines().filter_map(|line| {
        let (place, first) = (named_by(code, line), |word| line.find(word).unwrap_or(usize::MAX));
        if !line.trim_start().starts_with("--> ") {
            let remark = ["warning:", "warning ", "Warning:", "note:", "help:", "included from"];
            is_remark = remark.into_iter().any(|word| first(word) < first("error"));
        }
        place.filter(|_| !is_remark)
    });
    named.collect()
}

#[test]
fn errors_are_marked_and_warnings_are_not() {
    use multong_toolchains::Language::*;
    for (language, name, words, lines) in [
        (
            Cpp,
            "main.cpp",
            "In file included from main.cpp:1:\nmain.cpp:3:5: warning: unused variable ‘error’\n\
             main.cpp:4:2: error: expected ‘;’\nmain.cpp:2:1: note: here\n\
             main.cpp:9:7:   required from here",
            &[4, 9][..],
        ),
        (Rust, "main.rs", "warning: x\n --> main.rs:2:5\nerror[E0308]: y\n --> main.rs:7:1", &[7]),
        (Python, "main.py", "  File \"main.py\", line 2\n    x =\nSyntaxError: invalid", &[2]),
        (CSharp, "main.cs", "main.cs(3,1): warning CS0168: x\nmain.cs(5,2): error CS1002: y", &[5]),
        (Go, "main.go", "./main.go:6:2: declared and not used: x", &[6]),
    ] {
        let code = Code { language, name: name.into(), text: String::new() };
        assert_eq!(of_errors(&code, words), lines, "{name}");
    }
}
