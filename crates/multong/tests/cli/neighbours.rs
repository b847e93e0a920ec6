//! A program that comes with a header or a module beside it.

use crate::support::*;

const CHECK: &str = "--against right.py --input 'N; 1 <= N <= 3' --cases 3";

#[test]
fn a_neighbour_is_used_while_confined_and_an_edit_of_it_is_seen() {
    for (source, code, neighbour, text) in [
        (
            "a.c",
            "#include <stdio.h>\n#include \"lib/b.h\"\nint main(void) { printf(\"%d\\n\", next()); }",
            "lib/b.h",
            "int next(void) { static int calls; return ++calls * 7; }",
        ),
        ("a.py", "import b\nb.calls += 1\nprint(b.calls * b.step)", "b.py", "calls, step = 0, 7"),
        (
            "a.js",
            "console.log(++require('./b').calls * require('./b').step)",
            "b.js",
            "exports.calls = 0; exports.step = 7",
        ),
        (
            "Main.java",
            "public class Main { public static void main(String[] a) { System.out.println(B.next()); } }",
            "B.java",
            "class B { static int calls; static int next() { return ++calls * 7; } }",
        ),
    ] {
        if !installed("python3") || !installed(toolchain(source.as_ref())) {
            continue;
        }
        let desk = Desk::with(&[(source, code), (neighbour, text), ("right.py", "print(7)")]);
        let passed = desk.multong(&format!("check {source} {CHECK} --json")).json();
        assert!(passed["verdict"] == "passed" && passed["forgiven"] == 0, "{passed}");
        assert!(passed["notes"].to_string().contains(neighbour), "{passed}");
        std::fs::write(desk.path(neighbour), text.replace('7', "8")).unwrap();
        let failed = desk.multong(&format!("check {source} {CHECK} --json")).json();
        assert_eq!(failed["counterexample"]["actual"], "8\n", "{failed}");
    }
}

#[test]
fn a_validator_finds_testlib_beside_it_and_is_told_that_lines_end_plainly() {
    let validator = "#include <testlib.h>\nint main() { return std::getchar() != wanted; }";
    let header = "#include <cstdio>\n#ifdef FOR_LINUX\nconst int wanted = '1';\n#endif\n";
    let desk = Desk::with(&[("v.cpp", validator), ("testlib.h", header), ("1.in", "1\n")]);
    if !installed("g++") {
        return;
    }
    // From its second use on, the header is precompiled.
    for (digit, edit, code) in [('1', "", 0), ('1', "\n", 0), ('1', "\n\n", 0), ('2', "", 1)] {
        std::fs::write(desk.path("testlib.h"), header.replace('1', &digit.to_string())).unwrap();
        std::fs::write(desk.path("v.cpp"), format!("{validator}{edit}")).unwrap();
        assert_eq!(desk.multong("validate --validator v.cpp 1.in").code, code);
    }
}

#[test]
fn a_folder_of_headers_serves_the_reference_too_and_other_flags_do_not() {
    let code =
        "#include <stdio.h>\n#include <kit/step.h>\nint main(void) { printf(\"%d\\n\", STEP); }";
    let header = "#ifndef STEP\n#define STEP 7\n#endif\n";
    let plain = "#include <stdio.h>\nint main(void) { puts(\"7\"); }";
    let desk = Desk::with(&[
        ("own/a.c", code),
        ("own/plain.c", plain),
        ("blog/right.c", code),
        ("my lib/kit/step.h", header),
    ]);
    if !installed("gcc") {
        return;
    }
    let check = |words: &str| {
        desk.multong(&format!("check {words} --against blog/right.c --input 'N; N = 1' --no-fix"))
    };
    assert_eq!(check(r#"own/a.c --flags "-I 'my lib'""#).code, 0);
    assert_eq!(check(r#"own/a.c --flags "'-Imy lib' -DSTEP=8""#).code, 1);
    let refused = check("own/plain.c");
    assert_eq!(refused.code, 3);
    assert!(refused.stderr.contains("the reference blog/right.c: "), "{}", refused.stderr);
}
