//! One line for each kind of sentence: the statement, a sample, and the draft.

use multong_statement::{Draft, read};

use crate::{outline, sample};

/// A statement in AtCoder's style. Slashes part the format's lines, and semicolons the constraints.
fn drawn(format: &str, constraints: &str, input: &str) -> Draft {
    let items: String = constraints.split("; ").map(|it| format!("<li>{it}</li>")).collect();
    let blocks: String =
        format.split(" & ").map(|it| format!("<pre>${}$</pre>", it.replace('/', "$\n$"))).collect();
    let page = format!("<h3>Constraints</h3><ul>{items}</ul><h3>Input</h3>{blocks}");
    read(&page.replace("<<", "&lt;"), &[sample(input)]).unwrap()
}

fn told(prose: &str, input: &str) -> Draft {
    read(&format!("<h3>Input</h3><p>{prose}</p>"), &[sample(input)]).unwrap()
}

fn assert_read_whole(draft: &Draft, expected: &str) {
    assert_eq!(outline(draft), expected);
    assert!(draft.fits && draft.unread.is_empty() && !draft.is_layout_guessed, "{draft:#?}");
}

#[rustfmt::skip]
const DRAWN: &[[&str; 4]] = &[
    [r"N M/u_1 v_1/\vdots/u_M v_M", r"$2 \le N \le 100\,000$; $0 \le M \le \frac{N(N-1)}{2}$; $1 \le u_i, v_i \le N$; The given graph is simple.", "3 2/1 2/2 3",
     "N M; repeat M: u v; 2 <= N <= 100000; 0 <= M <= N*(N-1)/2; 1 <= u, v <= N; simple(u, v)"],
    [r"N/a_1 b_1/\vdots/a_{N-1} b_{N-1}", r"2 ≤ N ≤ 9; 1 ≤ a_i << b_i ≤ N; The given graph is a tree.", "3/1 2/2 3",
     "N; repeat N-1: a b; 2 <= N <= 9; 1 <= a < b <= N; tree(a, b)"],
    [r"H W/C_{1,1}C_{1,2}\dots C_{1,W}/\vdots/C_{H,1}C_{H,2}\dots C_{H,W}", "1 ≤ H, W; HW ≤ 400; C_{i,j} is <code>.</code> or <code>#</code>.; C_{1,1} = <code>.</code>", "2 3/..#/#..",
     "H W; repeat H: C; 1 <= H, W; H*W <= 400; C[1][1] = \".\"; C matches [#.]{W}"],
    ["S", "1 ≤ |S| ≤ 9; The first character of S is an uppercase English letter.; The second and subsequent characters of S are lowercase English letters.", "Jug",
     "S; 1 <= len(S) <= 9; S matches [A-Z].*; S matches .[a-z]*; S matches [A-Za-z]+"],
    [r"N/S_1 F_1/\vdots/S_N F_N", "1 ≤ N ≤ 9; 1 ≤ S_i, F_i ≤ 50; F_i divides S_i.", "2/6 3/5 1",
     "N; repeat N: S F; 1 <= N <= 9; 1 <= S, F <= 50; S % F = 0"],
    [r"L H W/A_{1,1,1} \dots A_{1,1,W}/\vdots/A_{1,H,1} \dots A_{1,H,W}/A_{2,1,1} \dots A_{2,1,W}/\vdots/A_{L,H,1} \dots A_{L,H,W}", "1 ≤ L, H, W ≤ 9; 0 ≤ A_{x,y,z} ≤ 5", "2 2 3/1 2 3/4 5 0/0 1 1/2 2 3",
     "L H W; A[L*H][W]; 1 <= L, H, W <= 9; 0 <= A <= 5"],
    [r"N/S_1 \dots S_N", "1 ≤ N ≤ 9; S_i is <code>0</code> or <code>1</code>.", "3/110",
     "N; S; 1 <= N <= 9; S matches [01]{N}"],
    [r"N/X_1 \ldots X_N", r"N is an integer between 1 and 50, inclusive.; $0 \le X_1 \lt X_2 \lt \cdots \lt X_N \le 10^9$", "2/0 7",
     "N; X[N]; 1 <= N <= 50; strictly_increasing(X); 0 <= X <= 10^9"],
    [r"N/x_1 y_1/\vdots/x_N y_N", "1 ≤ N ≤ 9; |x_i|, |y_i| ≤ 5; If i ≠ j, (x_i, y_i) ≠ (x_j, y_j).", "2/0 1/-1 1",
     "N; repeat N: x y; 1 <= N <= 9; abs(x), abs(y) <= 5; distinct((x, y))"],
    [r"N/P_2 P_3 \ldots P_N", "2 ≤ N ≤ 9; 1 ≤ P_i << i", "3/1 2",
     "N; P[N-1]; 2 <= N <= 9; 1 <= P[i] < i+1"],
    [r"Q/\mathrm{query}_1/\vdots/\mathrm{query}_Q & 1 x & 2 k & 3", "1 ≤ Q ≤ 9; 1 ≤ x, k ≤ 5; There is at least one query of the third type.", "3/1 4/3/2 1",
     "Q; repeat Q: \"1\" x | \"2\" k | \"3\"; 1 <= Q <= 9; 1 <= x, k <= 5; count(\"3\") >= 1"],
    [r"T/\mathrm{case}_1/\vdots/\mathrm{case}_T & N/P_1 \dots P_N", "1 ≤ T; 1 ≤ N; The sum of N over all test cases is at most 1000.; P is a permutation of (1, 2, …, N).", "2/1/1/2/2 1",
     "T; repeat T {; N; P[N]; }; 1 <= T; 1 <= N; sum(N) <= 1000; permutation(P); T <= 8?"],
    [r"N/D_{1,2} \dots D_{1,N}/\vdots/D_{N-1,N}", "2 ≤ N ≤ 9; 1 ≤ D_{i,j} ≤ 9", "3/1 2/3",
     "N; repeat i in 1..N-1: D[1..N-i]; 2 <= N <= 9; 1 <= D <= 9"],
    [r"N/A_1 B_1/\vdots/A_N B_N", r"1 ≤ N ≤ 9; 1 ≤ A_i, B_i ≤ 99; $A_1,\dots,A_N,B_1,\dots,B_N$ are all distinct.", "2/1 3/4 2",
     "N; repeat N: A B; 1 <= N <= 9; 1 <= A, B <= 99; distinct(A, B)"],
    ["A B", "1 ≤ A, B ≤ 9; A + B is odd.; All values in the input are integers, except for S.", "1 2",
     "A B; 1 <= A, B <= 9; (A+B) % 2 = 1"],
    ["A B", "A and B are different integers between 1 and 9, inclusive.", "1 2",
     "A B; A != B; 1 <= A <= 9; 1 <= B <= 9"],
    ["S", "S is a string of length between 2 and 9 consisting of digits.; S does not begin with <code>0</code>.", "1024",
     "S; 2 <= len(S) <= 9; S[1] != \"0\"; S matches [0-9]+"],
    [r"Q/t_1 x_1/\vdots/t_Q x_Q", "1 ≤ Q ≤ 9; t_i = 1 or 2.; 0 ≤ x_i ≤ 9; If t_i = 2, then x_i = 0.", "2/1 5/2 0",
     "Q; repeat Q: t x; 1 <= Q <= 9; t in {1, 2}; 0 <= x <= 9; t != 2 or x = 0"],
];

#[test]
fn drawn_formats_and_constraints() {
    for [format, constraints, input, expected] in DRAWN {
        assert_read_whole(&drawn(format, constraints, input), expected);
    }
}

#[rustfmt::skip]
const TOLD: &[[&str; 3]] = &[
    ["첫째 줄에 등불의 수 N이 주어진다. N은 10만 이하의 자연수이다. 둘째 줄부터 N+1번째 줄까지 밝기가 하나씩 주어진다. 밝기는 절댓값이 100보다 작거나 같은 정수이다.", "2/-3/8",
     "N; repeat N: a; 1 <= N <= 100000; -100 <= a <= 100"],
    ["첫째 줄에 A가, 둘째 줄에 B가 주어진다. (0 &lt; A, B &lt; 10)", "1/2", "A; B; 0 < A, B < 10"],
    ["첫째 줄에 알파벳 소문자로만 이루어진 단어가 주어진다. 단어의 길이는 100을 넘지 않는다.", "lamp",
     "a; len(a) <= 100; a matches [a-z]+"],
    ["각 줄에 두 정수 a, b가 주어진다. (1 ≤ a, b ≤ 50) 입력의 마지막 줄에는 0이 두 개 주어진다.", "1 2/3 4/0 0",
     "repeat until \"0 0\": a b; 1 <= a, b <= 50"],
    ["첫째 줄에 A와 B가 주어진다. (-9 ≤ A, B ≤ 9) B는 0이 아니다.", "1 2", "A B; -9 <= A, B <= 9; B != 0"],
    ["첫째 줄에 0이 아닌 정수 A와 B가 주어진다. (-9 ≤ A, B ≤ 9)", "1 2", "A B; -9 <= A, B <= 9; A != 0; B != 0"],
    ["첫째 줄에 N(1 ≤ N ≤ 20)이 주어진다. N은 2의 거듭제곱이다.", "4", "N; 1 <= N <= 20; N in {1, 2, 4, 8, 16}"],
    ["The only line holds t_0 and t_1 (0 ≤ t_0 ≤ t_1 ≤ 9).", "1 2", "t0 t1; 0 <= t0 <= t1 <= 9"],
    ["첫째 줄에 시각 H와 M이 주어진다. (0 ≤ H ≤ 23, 0 ≤ M ≤ 59)", "07:05", "H\":\"M; 00 <= H <= 23; 00 <= M <= 59"],
    ["The first line holds n and q (1 ≤ n, q ≤ 100). Then n distinct integers a_1, ..., a_n follow on the next line (1 ≤ a_i ≤ 500). Each of the next q lines contains l and r (1 ≤ l ≤ r ≤ n).", "3 2/5 1 9/1 2/2 3",
     "n q; a[n]; repeat q: l r; 1 <= n, q <= 100; 1 <= a <= 500; distinct(a); 1 <= l <= r <= n"],
];

#[test]
fn formats_in_prose() {
    for [prose, input, expected] in TOLD {
        assert_read_whole(&told(prose, input), expected);
    }
}

#[test]
fn what_is_not_wholly_understood_is_unread() {
    for constraint in [
        "No three lanterns are in a row.",
        r"$N \le 2\sqrt{M}$",
        "N is at most the number of lit lanterns.",
        "The answer is at most 1000.",
        "1 ≤ K ≤ N",
        // The sample breaks it, so it must have been misread.
        "N is an even number.",
    ] {
        let draft = drawn("N M", &format!("1 ≤ N, M ≤ 9; {constraint}"), "3 4");
        assert!(draft.fits);
        assert_eq!(draft.unread.len(), 1, "{constraint}");
    }
}

#[test]
fn a_denial_or_a_property_beside_the_layout_is_unread() {
    for prose in [
        "One line contains two composite integers a and b (1 ≤ a, b ≤ 9).",
        "One line contains a and b (1 ≤ a, b ≤ 9). a and b are composite.",
        "One line contains a and b (1 ≤ a, b ≤ 9), not all equal.",
        "One line contains a and b (1 ≤ a, b ≤ 9). a is a perfect square.",
        "첫째 줄에 A와 B가 주어진다. (-9 ≤ A, B ≤ 9) B는 제곱수가 아니다.",
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) 첫 번째 수는 두 번째 수 이하이다.",
        "첫째 줄에 A와 B가 주어진다. (-9 ≤ A, B ≤ 9) 두 번째 수는 첫 번째 수의 두 배이다.",
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) 점은 반시계 방향으로 주어진다.",
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) 수는 입력으로 주어진 순서대로 커진다.",
        "첫째 줄에 A와 B가 주어진다. (0 ≤ A, B ≤ 9) B가 0인 경우는 고려할 필요는 없다.",
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) A는 int 범위의 제곱수이다.",
        "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9) B는 물통의 고유한 번호이다.",
        "첫째 줄에 합성수인 A와 B가 주어진다. (1 ≤ A, B ≤ 9)",
    ] {
        assert_eq!(told(prose, "1 2").unread.len(), 1, "{prose}");
    }
}

#[test]
fn an_order_becomes_a_condition_or_is_unread() {
    let ordered = |words: &str, values: &str| {
        let first = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)";
        told(&format!("{first} 둘째 줄에 9 이하의 자연수 N개가 {words} 주어진다."), values)
    };
    for (words, values, expected) in [
        ("작은 것부터 차례대로", "3/1 5 9", "strictly_increasing(A)"),
        ("크기 순으로", "3/1 1 9", "sorted(A)"),
        ("큰 수부터", "3/9 5 1", "A[i] > A[i+1]"),
        ("비오름차순으로", "3/9 9 1", "A[i] >= A[i+1]"),
    ] {
        let draft = ordered(words, values);
        assert!(outline(&draft).contains(expected) && draft.unread.is_empty(), "{draft:#?}");
    }
    for words in ["시간순으로", "낮은 순서대로", "큰 수부터"] {
        assert_eq!(ordered(words, "3/1 5 9").unread.len(), 1, "{words}");
    }
}

#[test]
fn guessed_edges_stay_as_plain_as_the_samples() {
    let prose = "첫째 줄에 N이 주어진다. (2 ≤ N ≤ 9) 다음 N-1개의 줄에 간선이 주어진다.";
    assert_eq!(
        outline(&told(prose, "4/1 2/3 2/2 4")),
        "N; repeat N-1: a b; 2 <= N <= 9; 1 <= a <= N; 1 <= b <= N; tree(a, b)?"
    );
}

#[test]
fn a_last_line_that_the_layout_lacks_is_in_doubt() {
    let last = "The end of input is denoted by a negative number.";
    let prose = format!("Input consists of one or more lines, each with a weight. {last}");
    assert_eq!(told(&prose, "7/12/3/-4").unread, [last]);
}

#[test]
fn a_permission_restricts_nothing() {
    let prose = "One line contains a and b (1 ≤ a, b ≤ 9). They are not necessarily distinct.";
    assert_read_whole(&told(prose, "1 2"), "a b; 1 <= a, b <= 9");
}

#[test]
fn counts_that_the_samples_cannot_tell_apart_are_kept_equal() {
    let draft =
        told("첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 둘째 줄에 밝기가 주어진다.", "3 3/4 4 6");
    assert!(outline(&draft).contains("N = M?"), "{draft:#?}");
}

#[test]
fn letters_that_are_spelled_out_are_the_only_ones() {
    for (words, input, expected) in [
        ("lowercase English letters 'a', 'c', 'e'", "ace", "[ace]"),
        ("uppercase Latin letters 'A' and 'D'", "AD", "[AD]"),
        ("lowercase letters from 'a' to 'f'", "ace", "[a-f]"),
        ("characters 'L' and 'R'", "LR", "[LR]"),
        ("characters between 'L' and 'R'", "LR", "[L-R]"),
        ("digits 4 and 7", "47474747474747474747474", "[47]"),
        ("lowercase letters, '.' and '#'", "a.#", "[#.a-z]"),
    ] {
        let prose =
            format!("The only line contains a string s (1 ≤ |s| ≤ 50). s consists of {words}.");
        let expected = format!("s; 1 <= len(s) <= 50; s matches {expected}+");
        assert_read_whole(&told(&prose, input), &expected);
    }
}

#[test]
fn what_is_distinct_is_in_doubt_where_a_noun_could_mean_two_things() {
    let lanterns = "The first line contains n and m (1 ≤ n, m ≤ 9). \
        The second line contains n integers x_1, ..., x_n (1 ≤ x_i ≤ 99).";
    let ropes = "Each of the next m lines contains l and r (1 ≤ l, r ≤ 99).";
    let is_sure = |prose: String, input| {
        let draft = told(&prose, input);
        draft.unread.is_empty() && !outline(&draft).contains('?')
    };
    assert!(is_sure(format!("{lanterns} All lanterns are distinct."), "3 2/1 2 3"));
    for last in ["All lanterns are distinct.", "All the 2m numbers will be distinct."] {
        assert!(!is_sure(format!("{lanterns} {ropes} {last}"), "3 2/1 2 3/4 5/6 7"), "{last}");
    }
}
