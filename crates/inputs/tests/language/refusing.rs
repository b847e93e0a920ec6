use multong_inputs::{Description, Error, ErrorKind, Expected, Limit};

fn refusal(text: &str) -> Error {
    Description::parse(text)
        .and_then(|description| description.ensure_satisfiable())
        .expect_err(text)
}

#[test]
fn a_refusal_points_at_its_place() {
    use ErrorKind::*;
    let unknown = |names: &[&str]| UnknownName(names.iter().map(|name| name.to_string()).collect());
    let mut wrong = Vec::new();
    for (text, kind, place) in [
        ("1 <= N <= 9", NoLayout, "1 <= N <= 9"),
        ("N; 1 <= N <= 9$", UnknownCharacter, "$"),
        ("N \"a", Unclosed, "\"a"),
        ("T; repeat T { N", Unclosed, "{"),
        ("N; repeat N x", ErrorKind::Expected(self::Expected::Body), "x"),
        ("N 0", ErrorKind::Expected(self::Expected::Piece), "0"),
        ("N; 1 <= N <=", ErrorKind::Expected(self::Expected::Value), ""),
        ("N; 1 <= N <= 100 000", ErrorKind::Expected(self::Expected::End), "000"),
        ("N M K; 1 <= K <= N-1, M <= 9", AmbiguousComma, ","),
        ("N K; K <= 1/2N", AmbiguousProduct, "1/2N"),
        ("N K; K <= 2^2N", AmbiguousProduct, "2^2N"),
        ("N K; K <= min(N, 100,000)", ThousandsInCall, "100,000"),
        ("N; 1 <= n <= 9", unknown(&["N"]), "n"),
        ("A[N]; N", unknown(&[]), "N"),
        ("N; A[N]; 1 <= A <= i", unknown(&["A", "N"]), "i"),
        ("N; even(N)", UnknownFunction, "even"),
        ("N; tree(N)", Arguments, "tree(N)"),
        ("N; A[N]; N", DeclaredTwice, "N"),
        ("N; repeat N: K; A[K]", NotEarlier, "K"),
        ("N; repeat i in 1..N: A[i]", BareCounter, "i"),
        ("N A[2][2]", MatrixNotAlone, "A[2][2]"),
        ("repeat until end: x; y", AfterEnd, "repeat until end"),
        ("S; S matches [01]{3}; S[1] = 1", NeedsText, "1"),
        ("S; S matches [01]{3}; S + 1 <= 5", NeedsNumber, "S"),
        ("A[2][2]; A[1] = 1", Indexes, "A[1]"),
        ("A[2]; B[3]; A <= B", Unrelated, "A <= B"),
        ("repeat 3: \"a\" | \"b\"; count(\"c\") = 1", UnknownForm, "\"c\""),
        ("S; S matches (?=a)b", BadPattern, "(?=a)b"),
        ("A[?N] x", AfterUnstated, "x"),
        ("H; A[H][?W]", InMatrix, "A[H][?W]"),
        ("N A[N wrap 2]", NotWrappable, "A[N wrap 2]"),
        ("A[?N]?", NotWrappable, "A[?N]?"),
        ("N; A[N wrap 2][N]", NotWrappable, "A[N wrap 2][N]"),
        ("[k, A[k]]", NotAloneInList, "A[k]"),
        ("[A[2], k]", NotAloneInList, "A[2]"),
        ("[a b]", ErrorKind::Expected(self::Expected::Symbol("]")), "b"),
        ("A[2 by 3]", ErrorKind::Expected(self::Expected::Joint), "3"),
        ("\"a\" (x | \"b\")[2] | \"c\"", FormsInForm, "(x | \"b\")[2]"),
        ("A[3 by \"\"]; 0 <= A <= 10", NotOneLetter, "A[3 by \"\"]"),
        ("A[3]; 0 <= A <= 1; border(A) = 1", NotAGrid, "A"),
        ("repeat 3: x | \"-\"; adds(x); removes(\"-\"); needs(x)", UnlikeItems, "removes(\"-\")"),
        ("x; 1 <= x <= 9; quoted(x)", NeedsText, "x"),
        ("S; S matches [a-z]{1,9} only", WordsInPattern, "only"),
        ("S; S matches [a-z]{1,9} (소문자)", WordsInPattern, "(소문자)"),
        ("S; S matches \"yes\"|\"no\"", QuotesInPattern, "\"yes\"|\"no\""),
        ("N; A[N]; A[n] > 0", unknown(&["A", "N"]), "n"),
        ("N; N <= 1/0", Undefined, "1/0"),
        ("N; N <= 9", NoLowerBound, "N"),
        ("N M; 1 <= N <= 9; 1 <= M", NoUpperBound, "M"),
        ("N; A[N]; N <= 9; sum(A) <= 9", NoUpperBound, "A"),
        ("S; S matches [a-z]+", NoLongest, "S"),
        ("S; S != \"ab\"", NoPattern, "S"),
        ("N; 5 <= N <= 1", Unsatisfiable, "5 <= N <= 1"),
        ("A[5]; 1 <= A <= 4; distinct(A)", Unsatisfiable, "distinct(A)"),
        ("A[5]; 1 <= A <= 4; sum(A) = 21", Unsatisfiable, "sum(A) = 21"),
        ("repeat 4: u v; 1 <= u, v <= 3; simple(u, v)", Unsatisfiable, "simple(u, v)"),
        ("p; 24 <= p <= 28; prime(p)", NotFound, "prime(p)"),
    ] {
        let error = refusal(text);
        if (&error.kind, error.span.of(text)) != (&kind, place) {
            wrong.push(format!("{text}: {:?} at {}", error.kind, error.span.of(text)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_is_too_large_is_a_limit() {
    let names = |count: usize, joint: &str| {
        (0..count).map(|at| format!("a{at}")).collect::<Vec<_>>().join(joint)
    };
    for (text, limit) in [
        ("#".repeat(70_000), Limit::DescriptionBytes),
        (format!("N; N <= {}1", "(".repeat(9000)), Limit::Nesting),
        (format!("N; N <= {}1", "-".repeat(9000)), Limit::Nesting),
        (format!("N; N <= 2{}", "^2".repeat(9000)), Limit::Nesting),
        (format!("{}x", "repeat 1: ".repeat(900)), Limit::Nesting),
        (format!("A{}", "[1]".repeat(900)), Limit::Nesting),
        (format!("S; S matches {}a{}", "(".repeat(900), ")".repeat(900)), Limit::Nesting),
        (format!("N; N <= 1{}", "+N".repeat(9000)), Limit::Operators),
        (names(900, " "), Limit::Names),
        (
            format!(
                "{}; {} <= {}",
                names(99, " "),
                names(99, ","),
                names(99, ",").replace('a', "b")
            ),
            Limit::Conditions,
        ),
        (names(99, " | "), Limit::Forms),
        ("A[10^9]; 0 <= A <= 1".into(), Limit::Values),
        ("N; A[N][N]; 10^5 <= N <= 10^6; 0 <= A <= 1".into(), Limit::Values),
        ("S; S matches a{10^12}".into(), Limit::InputBytes),
        ("N; 10^10^9 <= N <= 2*10^10^9".into(), Limit::Digits),
        ("x; 0 <= x <= 1e-9999999".into(), Limit::Places),
    ] {
        let error = refusal(&text);
        assert_eq!(error.kind, ErrorKind::Limit(limit), "{text:.40}");
        assert!(error.is_limit());
    }
}

#[test]
fn a_wild_count_in_a_file_is_refused_at_once() {
    let description =
        Description::parse("N M; repeat N { repeat M: x }; 0 <= N, M <= 10^18; x = 1").unwrap();
    assert!(description.validate("1000000000000 0\n").unwrap_err().is_limit());
    assert!(!description.validate("1 1000000000000\n1\n").unwrap_err().is_limit());
}
