//! Each kind of edit on a program that needs it. The engine's tests run the woven programs.

use crate::{Change, Clues, Dialect, Kind, Source, Trace, changes};

/// With the failure that the kinds which need one go by.
fn edited(dialect: Dialect, text: &str) -> Vec<(Kind, String)> {
    let clues =
        Clues { failures: vec![("1 90000", "Yes"); 3], printed: "yes 1", overrun_at: Some(1) };
    let source = Source::parse(dialect, text).unwrap();
    source.all_edits(&clues).iter().map(|edit| (edit.kind, source.with(edit))).collect()
}

/// In `marked`, what stands between `«` and `→` must become what stands between that and `»`.
#[track_caller]
fn assert_offers(dialect: Dialect, kind: Kind, marked: &str) {
    let side = |side: usize| -> String {
        let pieces = marked.split(['«', '»']);
        pieces.map(|it| it.split('→').nth(side).unwrap_or(it)).collect()
    };
    assert!(edited(dialect, &side(0)).contains(&(kind, side(1))), "{kind:?}: {marked}");
}

#[test]
fn each_kind_offers_its_edit_in_python() {
    use Kind::*;
    for (kind, marked) in [
        (Comparison, "print(a «<→<=» b)  # 물통"),
        (Comparison, "print(s == 'a' or «→s == »'b')"),
        (Operator, "print(«→(»a + b«→)» % 7)"),
        (OffByOne, "for i in range(n«→ + 1»): x = i"),
        (Variable, "n = 1\nm = 2\nprint(«n→m»)"),
        (Constant, "best = «1000→float('inf')»"),
        (Word, "print('«yes→Yes»')"),
        (Call, "print(«min→max»(a, b))"),
        (Order, "a = input().split()\r\n«→a.sort()\r\n»print(a[0])\r\n"),
        (Modulus, "M = 10007\nx = 5\nprint(x«→ % M»)"),
        (Conversion, "a = «input()→int(input())»"),
        (Output, "a = [1]\nprint(«→*»a)"),
        (StrayOutput, "x = 1\n«print(2)\n→»print(x)\n"),
        (Removal, "if a:\n    «break→pass»\n"),
        (Flow, "for i in a:\n    s = i\n«    →»print(s)\n"),
        (
            Reset,
            "s = 0\nfor _ in a:\n    n = int(input())\n«→    s = 0\n»    s += n\n    print(s)\n",
        ),
        (SpecialCase, "n = 1\nif «→n > 0 and »n < 5: f()"),
        (Comparison, "if a «<→<=» b «<→<=» c: f()"),
        (
            Order,
            "a = []\nb = []\nfor x in c:\n    a.append(x)\n    b.append(x)\n«→a.sort()\nb.sort()\n»f()",
        ),
        (Access, "s = input()\nprint(s[-2«→:»] == 'er')"),
        (Access, "a = [1]\ns = 0\nfor i in range(1):\n    s += «1→a[i]»\n"),
        (Mirror, "u = 1\nv = 2\ng[u].append(v)\n«→g[v].append(u)\n»"),
        (Mirror, "x = 1\ny = 2\nif x < 5 < y«→ or y < 5 < x»: f()"),
        (Unfinished, "x = 1\nx +«→=» 1\n«→»print(x)"),
        (Unfinished, "x = 1\n«# →»x = 2\nprint(x)"),
        (Term, "k = 1\ns = 2\nprint(s«→ - k»)"),
        (Comparison, "a = 1\nif a - 2«→ == 1» or a > 9: f()"),
        (SpecialCase, "a = 1\nb = 2\nif a > 5«→ and a < b»: f()"),
        (SpecialCase, "n = 1\nfor i in range(9):\n    «→if n < i: break\n    »f(n, i)\n"),
        (Term, "a = [1]\nk = 2\nprint(«k→min(k, len(a))»)"),
        (Unfinished, "x = 0\nif f():\n    g()\n«→else:\n    x = 0\n»"),
        (Unfinished, "«→import math\n»print(math.pi)"),
        (Variable, "l = 1\nr = 2\nf(p[«r→l» + «1→r»:])"),
        (Comparison, "if a «<→<=» 1: f()\nif b «<→<=» 2: g()"),
    ] {
        assert_offers(Dialect::Python, kind, marked);
    }
}

#[test]
fn types_and_lengths_are_edited_wherever_they_are_spelt() {
    use Dialect::*;
    for (dialect, kind, marked) in [
        (C, Kind::Width, "int main() { «int→long long» s = 0; s += 2; printf(\"%«→ll»d\", s); }"),
        (Cpp, Kind::Length, "bool seen[«9→10»][«9→10»]; int main() { return seen[1][2]; }"),
        (Java, Kind::Width, "class A { void main() { «int→long» n = in.«nextInt→nextLong»(); } }"),
        (
            Java,
            Kind::Comparison,
            "class A { void main(String s) { f(«s == \"a\"→s.equals(\"a\")»); } }",
        ),
        (
            Cpp,
            Kind::Order,
            "#include <algorithm>\nint main() { int n; cin >> n; vector<int> a(n); for (;;) cin >> a[n];«→ sort(a.begin(), a.end());» }",
        ),
        (Cpp, Kind::Length, "int main() { int n = 2; vector<int> a(«n→n + 1»); return a[n]; }"),
        (JavaScript, Kind::Order, "a.sort(«→(a, b) => a - b»)"),
    ] {
        assert_offers(dialect, kind, marked);
    }
}

#[test]
fn code_that_never_runs_is_left_alone() {
    let unused = "def unused(a):\n    return a < 1\n";
    let edits = edited(Dialect::Python, &format!("{unused}print(2 < 3)\n"));
    assert!(!edits.is_empty() && edits.iter().all(|(_, text)| text.starts_with(unused)));
}

#[test]
fn a_source_that_is_cut_anywhere_is_edited_and_woven_without_a_panic() {
    let braces =
        "int main() { int 가[3]; if (가[0] < 1) s = \"é\"; else for (;;) x += f(1e9, '\\n'); }";
    let python = "for 가 in range(9):\r\n  if s[1:] == 'é' or 2: print(f'{가}', end='')\r\n  else: x = -1\r\n";
    for (dialect, text) in
        [(Dialect::Cpp, braces), (Dialect::JavaScript, braces), (Dialect::Python, python)]
    {
        for (end, _) in text.char_indices() {
            let source = Source::parse(dialect, &text[..end]).unwrap();
            let mut edits = source.all_edits(&Clues::default());
            edits.truncate(300);
            assert!(edits.iter().all(|edit| source.with(edit) != text[..end]), "{}", &text[..end]);
            let together: Vec<_> = edits.iter().filter(|it| !it.needs_its_own_build()).collect();
            assert_eq!(source.weave(&together).edits.len(), together.len());
        }
    }
    assert!(Source::parse(Dialect::Python, &("(".repeat(999) + "1" + &")".repeat(999))).is_none());
}

#[test]
fn a_complaint_drops_the_edit_on_its_line_and_no_other() {
    let source =
        Source::parse(Dialect::Cpp, "int main() { int a = 1; if (a < 2) return a; }").unwrap();
    let edits = source.edits(&Clues::default());
    let woven = source.weave(&Vec::from_iter(edits.iter().filter(|it| !it.needs_its_own_build())));
    let line = woven.text.lines().position(|line| line.contains("(a <= 2)")).unwrap() + 1;
    let kept = woven.without_those_blamed(&[line], false);
    assert_eq!(kept.len(), woven.edits.len() - 1);
    assert!(!source.weave(&kept).text.contains("(a <= 2)"));
}

#[test]
fn a_change_names_its_place_in_the_old_source() {
    let change = |line, before: &[&str], after: &[&str]| {
        let [before, after] = [before, after].map(|it| it.iter().map(|&it| it.into()).collect());
        Change { line, before, after }
    };
    assert_eq!(changes("a\nb\n", "a\nb\nc\n"), [change(3, &[], &["c"])]);
    assert_eq!(changes("a\nb\nc\n", "a\nc\n"), [change(2, &["b"], &[])]);
    assert_eq!(
        changes("a\nb\nc\n", "A\nb\nC\n"),
        [change(1, &["a"], &["A"]), change(3, &["c"], &["C"])]
    );
}

#[test]
fn a_trace_is_read_out_of_the_programs_own_words() {
    let trace = Trace::read("debug\n@multong 3\n\n@multong *4\nmore\n@multong 7\n\n@multong *8\n");
    assert_eq!((trace.lines, trace.steps), ([3, 7].into(), 8));
}

#[test]
fn each_choice_of_a_java_condition_must_be_a_truth_on_its_own_line() {
    let text = "class A { void main(int a, int b) { if (a < b) f(); } }";
    let source = Source::parse(Dialect::Java, text).unwrap();
    let edits = source.edits(&Clues::default());
    let edit = edits.iter().find(|it| source.with(it).contains("a <= b")).unwrap();
    assert!(source.weave(&[edit]).text.contains("? !!(a <= b)"));
}
