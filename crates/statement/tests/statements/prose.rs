//! Grids, graphs, lists and operations, as prose tells them. Each draft is held to inputs that its
//! statement allows, and to some that it does not.

use multong_inputs::Description;
use multong_statement::{Draft, Sample, read};

use crate::sample;

pub fn draft(input: &str, samples: &str) -> Draft {
    let samples: Vec<_> = samples.split(" & ").map(sample).collect();
    read(&format!("## Input\n\n{input}\n"), &samples).unwrap()
}

pub fn allows(draft: &Draft, input: &str) -> bool {
    let description = Description::parse(&draft.description("guessed")).unwrap();
    description.tidy(&sample(input).input).is_ok()
}

/// Whether the draft allows each of `valid` and none of `invalid`.
pub fn tells_apart(draft: &Draft, valid: &str, invalid: &str) -> bool {
    valid.split(" & ").all(|it| allows(draft, it))
        && !invalid.split(" & ").any(|it| allows(draft, it))
}

const POND: &str = "첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다. 다음 N개의 줄에 M개의 정수가 주어진다. \
    0은 물, 1은 둑, 2는 오리이다.";
const YARD: &str = "The first line holds H and W (1 ≤ H, W ≤ 9). \
    Each of the next H lines holds W characters, each `.`, `#`, `S` or `G`.";
const TOWNS: &str = "첫째 줄에 마을의 수 N과 도로의 수 M(2 ≤ N ≤ 9, 1 ≤ M ≤ 9)이 주어진다.";
const ROADS: &str = "The first line holds N and M (2 ≤ N ≤ 9, 1 ≤ M ≤ 9). \
    Each of the next M lines holds u and v, the towns that a road joins.";
const PIPES: &str = "첫째 줄에 N과 M(2 ≤ N ≤ 9, 1 ≤ M ≤ 9)이 주어진다. \
    다음 M개의 줄에 u와 v(1 ≤ u, v ≤ N)가 주어진다.";
const JUGS: &str = "The first line holds N and M (1 ≤ N, M ≤ 9). \
    The second line holds N integers A_i (1 ≤ A_i ≤ M).";
const AMOUNTS: &str =
    "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수 A_i(0 ≤ A_i ≤ 9)가 주어진다.";
const LABELS: &str = "The first line holds a string S. The second line holds a string T. \
    S and T consist of lowercase letters (1 ≤ |S|, |T| ≤ 9).";

/// The statement in two parts, its samples, inputs that it allows, and inputs that it does not.
#[rustfmt::skip]
const READ: &[[&str; 5]] = &[
    [PIPES, "같은 관이 여러 개 존재할 수 있다. (u ≠ v)", "3 2/1 2/2 3", "2 2/1 2/1 2", "2 1/1 1"],
    ["첫째 줄에 2와 5로 나누어 떨어지지 않는 정수 n(1 ≤ n ≤ 99)이 주어진다.", "", "3", "99", "8 & 15"],
    ["첫째 줄에 R과 C(1 ≤ R, C ≤ 9)가 주어진다. 다음 R개의 줄에 C개의 문자가 주어진다.", "문자는 `#`, `X`, `.`로만 이루어져 있다. `X`는 항상 대문자이다.", "2 3/#.X/#XX", "1 3/#.X", "1 3/#.Y"],
    ["첫째 줄에 이름, 국어, 수학 점수가 주어진다. 점수는 1 이상 100 이하이다.", "이름은 소문자로 이루어진 문자열이고, 길이는 10자리를 넘지 않는다.", "jug 50 60", "a 1 100", "a 101 1"],
    ["첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다.", "다음 N개의 줄에 1 이상 9 이하의 정수 M개가 주어진다.", "2 3/5 4 6/4 7 2", "1 1/9", "1 1/1 2 3"],
    [AMOUNTS, "\n\n## 제한\n\n- 모든 1 ≤ i < j ≤ N에 대해 A_i ≠ A_j입니다.\n- N은 4의 배수가 아니다.", "3/1 2 3", "1/0", "2/1 1 & 4/1 2 3 4"],
    ["첫째 줄에 물통의 수 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 각 물통의 무게가 주어진다.", "\n\n## 제한\n\n- 각 물통의 무게는 1 이상 50 이하의 정수이다.", "3/1 2 3", "2/50 50", "1/51"],
    ["첫째 줄에 N과 Q(1 ≤ N, Q ≤ 9)가 주어진다. 이후 N개의 줄이 주어진다. 이 중 i번째 줄에는 세 정수 x_i, y_i, w_i가 주어진다.",
     "이후 Q개의 줄이 주어진다. 이 중 j번째 줄에는 두 정수 d_j, v_j가 주어진다. (0 ≤ x_i, y_i, w_i, d_j, v_j ≤ 9)", "3 2/1 3 1/2 2 1/3 1 1/1 3/0 2", "1 1/9 9 9/0 0", "1 1/9/0 0"],
    ["첫째 줄에 0이 아닌 두 개의 정수 A, B가 주어진다.", "(-9 ≤ A, B ≤ 9)", "1 -2", "-9 9", "0 1 & 1 0"],
    ["첫째 줄에 [1, 500]범위의 두 정수가 주어진다.", "", "1 2", "500 1", "501 1"],
    [PIPES, "도로는 일방통행이다. 어떤 두 마을 사이를 잇는 길은 최대 한 개이다.", "3 2/1 2/2 3", "3 1/3 1", "2 2/1 2/2 1"],
    [PIPES, "두 물통 사이에는 도로가 최대 1개 있다.", "3 2/1 2/2 3", "3 1/3 1", "2 2/1 2/2 1"],
    ["첫째 줄에 물통의 크기를 나타내는 t가 주어진다.", "(1 ≤ t ≤ 32, t = 2^k)", "4", "1 & 32", "3 & 64"],
    ["The only line holds X_A, Y_A, X_B and Y_B (0 ≤ X_A, Y_A, X_B, Y_B ≤ 9).", "Here (X_A, Y_A) ≠ (X_B, Y_B).", "1 2 3 3", "0 0 0 1", "4 5 4 5"],
    [PIPES, "그래프는 포레스트이다.", "4 2/1 2/2 3", "3 2/1 2/3 2", "3 3/1 2/2 3/1 3"],
    [PIPES, "도로는 양방향이다. 사이클은 없다.", "4 2/1 2/2 3", "3 2/1 2/3 2", "3 3/1 2/2 3/1 3"],
    ["첫째 줄에 소문자로 이루어진 단어 S가 주어진다. (1 ≤ |S| ≤ 9)", "둘째 줄에 정수 i가 주어진다. (1 ≤ i ≤ |S|)", "jugs/3", "a/1", "a/2"],
    ["첫째 줄에 N(2 ≤ N ≤ 9)과 M(1 ≤ M ≤ 9)이 주어진다.", "이어지는 M개의 행에 u와 v(1 ≤ u, v ≤ N)가 주어진다.", "3 2/1 2/2 3", "9 1/9 8", "2 1/1 3"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.", "둘째 줄에 각 문항의 정답을 나타내는 1 이상 5 이하의 정수 N개가 주어진다.", "3/1 2 3", "2/5 5", "1/6"],
    ["입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스에는 n(1 ≤ n ≤ 99)이 주어진다.", "n = 0인 경우 입력을 종료한다.", "25/7/0", "99/0", "5/6"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)과 채워야 할 최소 높이 H(1 ≤ H ≤ 50)가 주어진다.", "", "3 20", "9 50", "9 51"],
    [PIPES, "모든 물통을 연결할 수 없는 경우는 없다.", "3 2/1 2/2 3", "2 1/2 1", "3 1/1 2"],
    ["첫째 줄에 N이 주어진다.", "N은 백만을 넘지 않는 자연수이다.", "7", "1000000", "0 & 1000001"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 N개의 정수 D_{ij}가 주어진다.", "(1 ≤ D_{ij} ≤ 50, D_{ij} = D_{ji})",
     "2/0 7/7 0", "2/0 50/50 0", "2/0 1/2 0 & 2/0 0/0 0 & 2/1 1/1 1"],
    [TOWNS, "다음 M개의 줄에 도로의 종류 c와 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ N)가 주어진다. c는 `A` 또는 `B`이다. 같은 도로는 두 번 주어지지 않는다.",
     "3 2/A 1 2/B 2 3", "3 2/B 1 3/B 2 1", "3 2/A 1 2/B 2 1"],
    [JUGS, "For each k (1 ≤ k ≤ M), there are at most two indexes i such that A_i = k.", "3 2/1 2 1", "2 5/4 4", "3 2/1 1 1"],
    [JUGS, "For each k (1 ≤ k ≤ M), there is an index i such that A_i = k.", "3 2/1 2 1", "3 3/3 1 2", "3 3/1 1 3"],
    [JUGS, "k occurs in A exactly twice, for each k = 1, 2, …, M.", "4 2/1 2 2 1", "2 1/1 1", "2 2/1 1 & 4 2/1 1 1 2"],
    [LABELS, "S contains all of `j`, `u`, and `g`.", "jug/guj", "gaju/b", "jjj/a & gu/a"],
    [LABELS, "S contains at least one letter other than `a`, `u`.", "jug/guj", "aub/a", "aua/b"],
    [LABELS, "T is an anagram of S.", "jug/guj", "aab/aba", "aab/abb"],
    [LABELS, "T is a permutation of S.", "jug/guj", "aab/aba", "aab/abb"],
    [LABELS, "T is a subsequence of S.", "jugs/js", "abc/ac", "abc/ca"],
    [LABELS, "T is made by inserting one letter into S.", "jug/jugs", "ac/abc", "ac/ac & ac/cba"],
    ["One line holds a and b (1 ≤ a, b ≤ 9).", "a and b are coprime.", "1 2", "4 9", "6 9"],
    ["첫째 줄에 서로소인 A와 B가 주어진다.", "(1 ≤ A, B ≤ 9)", "1 2", "4 9", "6 9"],
    [AMOUNTS, "적어도 하나의 값은 0보다 크다.", "2/0 3", "2/1 0", "2/0 0"],
    [AMOUNTS, "값이 0인 경우는 물통이 빈 상태이다.", "2/0 3", "2/0 0", "1/10"],
    [AMOUNTS, "A_i의 단위는 리터이다.", "2/0 3", "2/0 0", "1/10"],
    ["첫째 줄에 0과 1로 이루어진 문자열 S가 주어진다.", "S의 길이는 9 이하이다. S의 첫 번째 자리는 1이다.", "101", "1 & 1100", "01"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.", "다음 N개의 줄에 노드의 번호 a와 왼쪽 자식 b, 오른쪽 자식 c가 주어진다. 자식이 없는 경우에는 -1이 주어진다.",
     "3/1 2 3/2 -1 -1/3 -1 -1", "2/1 -1 2/2 -1 -1", "2/1 2 2/2 -1 -1 & 2/1 2 -1/2 1 -1"],
    [YARD, "There is at least one open cell.", "1 2/.# & 1 1/.", "1 2/#.", "1 2/##"],
    [POND, "연못은 둑으로 둘러싸여 있다.", "3 4/1 1 1 1/1 0 2 1/1 1 1 1", "3 3/1 1 1/1 2 1/1 1 1", "3 3/1 1 1/1 2 0/1 1 1"],
    [POND, "오리의 개수는 2보다 크거나 같고, 3보다 작거나 같다.", "2 2/2 0/2 1", "1 3/2 2 2", "1 3/2 0 0 & 2 2/2 2/2 2"],
    [POND, "오리는 최대 2마리 있다.", "2 2/2 0/2 1", "1 1/0", "1 3/2 2 2"],
    [POND, "물과 둑은 적어도 하나 있다.", "2 2/0 0/1 1", "1 2/0 1", "1 2/0 2 & 1 2/1 2"],
    [POND, "(1, 1)과 (N, M)은 항상 물이다.", "2 2/0 1/1 0", "1 1/0", "1 2/0 1 & 1 2/1 0"],
    [POND, "항상 도착할 수 있는 경우만 입력으로 주어진다.", "2 3/0 0 1/1 0 0", "2 2/0 0/1 0", "2 2/0 1/1 0"],
    [POND, "마지막 줄에 배가 있는 칸의 좌표 r, c가 주어진다. 배가 있는 칸은 항상 물이다.", "2 3/1 1 0/1 1 1/0 2",
     "2 1/1/0/1 0", "2 1/1/0/0 0 & 2 1/0/0/2 0"],
    [POND, "마지막 줄에 배가 있는 칸의 좌표 r, c가 주어진다. 배가 있는 칸은 항상 물이다.", "2 3/1 1 1/1 1 0/2 3",
     "2 1/1/0/2 1", "2 1/1/0/1 1 & 2 1/0/0/0 1"],
    [YARD, "The yard is surrounded by walls.", "3 5/#####/#S.G#/#####", "3 4/####/#GS#/####", "3 4/####/#GS./####"],
    [YARD, "There are at most 2 `S`.", "1 3/S.S", "1 1/S", "1 3/SSS"],
    [YARD, "There is exactly one `S`. There is exactly one `G`. The goal is always reachable from the start.",
     "2 3/S.#/#.G", "1 3/G.S", "1 3/G#S & 1 3/S.."],
    [TOWNS, "다음 M개의 줄에 도로가 잇는 두 마을의 번호가 주어진다.", "3 2/1 2/2 3", "9 2/9 8/9 8", "2 1/1 3 & 2 1/0 1"],
    [TOWNS, "다음 M개의 줄에 도로가 잇는 두 마을의 번호가 주어진다.", "3 2/0 2/2 1", "2 1/0 1", "2 1/1 2"],
    [TOWNS, "다음 M개의 줄에 마을의 번호 A, B가 주어진다. 이는 A를 B보다 먼저 방문한다는 뜻이다.", "3 2/1 2/2 3",
     "3 3/1 2/2 3/1 3", "3 3/1 2/2 3/3 1"],
    [TOWNS, "다음 M개의 줄에 출발 마을, 도착 마을, 통행료가 주어진다. 출발 마을은 도착 마을보다 작다. 통행료는 50 이하의 자연수이다.",
     "3 2/1 2 7/2 3 9", "2 1/1 2 50", "2 1/2 1 5 & 2 1/1 3 5 & 2 1/1 2 51"],
    [TOWNS, "다음 M개의 줄에 도로가 잇는 두 마을의 번호가 주어진다. 마지막 줄에 출발 마을과 도착 마을의 번호가 주어진다. 도착 마을에 갈 수 있는 경우만 입력으로 주어진다.",
     "3 2/1 2/2 3/1 3", "4 1/4 2/4 2", "4 1/4 2/4 1"],
    [TOWNS, "다음 M개의 줄에 도로가 잇는 두 마을의 번호가 주어진다. 그래프는 항상 연결되어 있다.", "3 2/1 2/2 3",
     "3 2/3 1/2 1", "3 1/1 2"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.", "둘째 줄에 각 노드의 부모가 주어진다.", "4/-1 0 0 2", "3/2 -1 1", "2/-1 2 & 3/-1 2 1"],
    ["첫째 줄에 문자열 S가 주어진다.", "S는 2~4글자이며, 0 또는 1의 숫자로 이루어져 있다.", "0110", "11", "1 & 12 & 10101"],
    [ROADS, "You can reach every town.", "3 2/1 2/2 3", "2 2/1 2/2 1", "3 1/1 2 & 2 1/1 3"],
    ["첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다.", "다음 N-1개의 줄에 트리의 간선이 잇는 두 정점이 주어진다.", "4/1 2/3 2/2 4",
     "3/3 1/1 2", "3/1 2/2 1"],
    ["첫째 줄에 학과의 수 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 학과의 코드 C(1 ≤ C ≤ 50)와 정원 K(1 ≤ K ≤ 50)가 주어진다.",
     "학과의 코드는 모두 다르다.", "2/1 5/2 6", "2/1 5/2 5", "2/1 5/1 6"],
    ["The only line holds a string S (2 ≤ |S| ≤ 20) consisting of `(` and `)`.", "S is a balanced bracket sequence.", "(())", "()()", ")( & (()"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)과 K가 주어진다.", "(1 ≤ K ≤ ⌈N/2⌉)", "4 2", "5 3", "4 3"],
    ["The only line holds N.", "N is a three-digit number.", "512", "100", "99 & 1000"],
    ["첫째 줄에 단어가 주어진다.", "단어는 대문자 P와 Q로만 이루어져 있고, 길이는 9 이하이다.", "PQP", "QQ", "PA"],
    ["첫째 줄에 8진수가 주어진다.", "주어지는 수의 길이는 5를 넘지 않는다.", "314", "77777", "18 & 777777"],
    ["첫째 줄에 점수 X(0 ≤ X ≤ 9)가 주어진다.", "X는 소수점 첫째 자리까지 주어진다.", "2.5", "9.0", "9.1 & 2.55"],
    ["첫째 줄에 정수 N이 주어진다.", "N ∈ [2, 50]", "7", "2 & 50", "1 & 51"],
    ["첫째 줄에 문자열이 주어진다. (1 ≤ 문자열의 길이 ≤ 5)", "문자열은 소문자로만 이루어져 있다.", "abc", "z & zzzzz", "zzzzzz"],
    ["첫째 줄에 정점의 개수 N과 간선의 개수 M(2 ≤ N ≤ 900, 1 ≤ M ≤ 9), 출발할 정점의 번호 V가 주어진다.",
     "다음 M개의 줄에 간선이 잇는 두 정점의 번호가 주어진다.", "3 2 1/1 2/2 3 & 900 1 900/1 900", "2 1 2/1 2", "2 1 3/1 2"],
    ["한 줄에 N(1 ≤ N ≤ 9)개의 수가 주어진다.", "수는 50 이하의 자연수이다.", "4 20 7 & 1 2", "50 & 1 2 3 4 5 6 7 8 9", "1 2 3 4 5 6 7 8 9 1"],
    ["첫째 줄에 n(0 ≤ n ≤ 9)이 주어진다.", "둘째 줄에 [x_1,...,x_n] 꼴로 배열이 주어진다. (1 ≤ x_i ≤ 50)", "0/[] & 3/[4,20,7]",
     "2/[31,8]", "2/[31] & 1/[51]"],
    ["The first line holds Q (1 ≤ Q ≤ 9). Each of the next Q lines holds a command:\n\n- `push x`: adds x (1 ≤ x ≤ 9).\n- `pop`: removes the last number.\n\n",
     "No pop is given when the stack is empty.", "3/push 1/push 2/pop", "2/push 3/pop", "1/pop & 3/push 1/pop/pop"],
];

/// Each row is a statement in two parts, its samples, valid inputs and invalid ones.
pub fn assert_read_whole(rows: &[[&str; 5]]) {
    let mut faults = Vec::new();
    for [opening, promise, samples, valid, invalid] in rows {
        let draft = draft(&format!("{opening} {promise}"), samples);
        let is_right = draft.fits && draft.unread.is_empty() && tells_apart(&draft, valid, invalid);
        if !is_right {
            faults.push(format!("{promise}\n{}{:?}\n", draft.description("guessed"), draft.unread));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_prose_promises_is_kept_and_leaves_no_doubt() {
    assert_read_whole(READ);
}

fn chance_of(draft: &Draft, condition: &str) -> Option<bool> {
    draft.conditions.iter().find(|it| it.text == condition).map(|it| it.may_be_chance)
}

#[test]
fn a_habit_is_kept_only_where_something_is_open_and_firmly_only_for_a_reason() {
    let lamps =
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수 A_i(1 ≤ A_i ≤ 50)가 주어진다.";
    for (more, expected) in [
        ("", None),
        ("수열은 산 모양을 이룬다.", Some(true)),
        ("두 등이 같은 빛을 내도록 놓지는 않았다.", Some(false)),
    ] {
        let draft = draft(&format!("{lamps} {more}"), "4/4 20 7 1");
        assert_eq!(chance_of(&draft, "distinct(A)"), expected, "{more}");
    }
}

#[test]
fn a_promise_that_it_can_be_done_keeps_enough_of_what_is_used() {
    let pouring = "첫째 줄에 N(1 ≤ N ≤ 9)과 K(1 ≤ K ≤ 50)가 주어진다. 둘째 줄에 N개의 정수 A_i(1 ≤ A_i ≤ 50)가 주어진다.";
    for (more, expected) in [("", None), ("통을 채울 수 있는 경우만 주어진다.", Some(true))]
    {
        let draft = draft(&format!("{pouring} {more}"), "3 25/20 4 7");
        assert_eq!(chance_of(&draft, "sum(A) >= K"), expected, "{more}");
    }
}

#[test]
fn a_wall_that_no_sentence_tells_of_is_kept_as_the_samples_have_it() {
    let draft = draft(YARD, "4 5/#####/#S..#/#..G#/#####");
    assert_eq!(chance_of(&draft, "border(S) = \"#\""), Some(false), "{draft:#?}");
}

#[test]
fn the_story_may_list_the_forms_of_the_queries() {
    let page = "## 문제\n\n- `1 p x`: p번 등의 밝기를 x로 바꾼다. (1 ≤ p ≤ N, 1 ≤ x ≤ 99)\n\
        - `2 l r`: 밝기의 합을 구한다. (1 ≤ l ≤ r ≤ N)\n\n## 입력\n\n\
        첫째 줄에 N과 Q(1 ≤ N, Q ≤ 9)가 주어진다. 다음 Q개의 줄에 쿼리가 주어진다.\n";
    let draft = read(page, &[sample("3 2/1 2 50/2 1 3")]).unwrap();
    assert_eq!(
        ["2 1/1 2 99", "2 1/2 2 1", "2 1/3 1 1"].map(|it| allows(&draft, it)),
        [true, false, false]
    );
}

#[test]
fn the_layers_of_a_box_are_counted() {
    let input =
        "첫째 줄에 M, N, H(1 ≤ M, N, H ≤ 9)가 주어진다. 둘째 줄부터 상자의 각 층이 주어진다.";
    let draft = draft(input, "3 2 2/0 1 0/0 0 0/1 1 0/0 0 1 & 4 3 1/0 0 0 1/0 1 0 0/0 0 0 0");
    assert_eq!(draft.layout, "M N H\nA[H*N][M]\n");
}

#[test]
fn a_problem_may_have_no_input() {
    let page = "## 입력\n\n없음\n\n## 출력\n\n등을 그린다.\n";
    for samples in [&[][..], &[Sample { input: String::new(), output: "*\n".into() }]] {
        let draft = read(page, samples).unwrap();
        assert_eq!((&*draft.layout, draft.fits, draft.unread.len()), ("no input\n", true, 0));
    }
}

#[test]
fn texts_keep_what_those_of_the_samples_have_in_common() {
    let words = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 단어가 주어진다.";
    for (more, samples, valid, invalid) in [
        (
            "단어는 소문자로만 이루어져 있고, 길이는 12 이하이다.",
            "3/lampaxoil/lampbyzoil/lampcwwwoil",
            "1/lampqqqoil",
            "1/lamqqqqoil & 1/lampqqqoii",
        ),
        ("", "2/ABCDEFGH/HGFEDCBA", "1/BACDEFGH", "1/AACDEFGH"),
        ("단어는 수이거나 dark이다.", "4/3/dark/12/5", "2/7/dark", "1/drak & 1/3d"),
        ("색은 red, green, blue 중에서 고른다.", "2/red/blue", "1/blue", "1/bred"),
    ] {
        let draft = draft(&format!("{words} {more}"), samples);
        assert!(allows(&draft, valid), "{draft:#?}");
        assert!(!invalid.split(" & ").any(|it| allows(&draft, it)), "{draft:#?}");
    }
}

#[test]
fn what_samples_would_hardly_keep_by_chance_is_guessed() {
    const COUNT: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.";
    const SIZES: &str = "첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다.";
    #[rustfmt::skip]
    let table = [
        [COUNT, "다음 N개의 줄에 a, b, c, d(1 ≤ a, b, c, d ≤ 4)가 주어진다.", "2/1 2 3 4/4 2 1 3", "1/2 1 4 3", "1/1 2 3 1"],
        [COUNT, "다음 N개의 줄에 a, b(1 ≤ a, b ≤ 9)가 주어진다.", "4/1 7/2 7/3 1/4 2", "2/1 9/2 9", "1/2 1"],
        [COUNT, "다음 N개의 줄에 a, b, c, d(1 ≤ a, b, c, d ≤ 9)가 주어진다.", "3/1 2 1 3/4 2 5 2/7 7 7 6", "1/9 9 8 9", "1/1 1 2 2"],
        [COUNT, "다음 N개의 줄에 삼각형의 세 변의 길이 a, b, c(1 ≤ a, b, c ≤ 9)가 주어진다.", "2/3 4 5/2 2 2", "1/9 9 1", "1/1 2 3"],
        [COUNT, "다음 N개의 줄에 월 m(1 ≤ m ≤ 12)과 일 d(1 ≤ d ≤ 31)가 주어진다.", "2/1 31/6 4", "2/12 31/2 28", "1/4 31"],
        [COUNT, "둘째 줄에 N개의 A_i(2 ≤ A_i ≤ 999)가 주어진다. A_i는 항상 특별한 수이다.", "4/101 13 997 43", "2/2 7", "1/9"],
        [COUNT, "다음 N개의 줄에 로마 숫자 S가 주어진다. S는 올바른 로마 숫자이다.", "2/XIV/CCXXIII", "1/MCMXC", "1/IIII"],
        [COUNT, "다음 N개의 줄에 물통의 코드가 주어진다.", "3/AB-12/CA-21/BB-11", "1/AB-11", "1/A1-B2"],
        [COUNT, "다음 N개의 줄에 물통 주인의 이름이 주어진다.", "3/Mina/Jun/Sora", "1/Juna", "1/aMin"],
        [COUNT, "다음 N개의 줄에 문자열 S가 주어진다.", "3/abba/aca/cbabc", "1/bab", "1/abc"],
        [COUNT, "다음 N개의 줄에 문자열 S와 T가 주어진다.", "3/ab ba/a c/cab bbc", "1/bb ca", "1/a bc"],
        [COUNT, "다음 N개의 줄에 1번 노드부터 순서대로 노드의 번호 a와 왼쪽 자식 b, 오른쪽 자식 c가 주어진다.",
         "3/1 2 3/2 -1 -1/3 -1 -1", "2/1 -1 2/2 -1 -1", "2/2 -1 -1/1 -1 2"],
        [COUNT, "둘째 줄에 집합의 원소 A_i(1 ≤ A_i ≤ 9)가 N개 주어진다.", "2/3 1", "2/9 8", "2/3 3"],
        [COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 50)가 주어진다. 셋째 줄에 N개의 B_i(1 ≤ B_i ≤ 50)가 주어진다.",
         "4/7 20 31 4/4 31 7 20", "2/1 2/2 1", "2/1 2/2 3"],
        [COUNT, "다음 N개의 줄에 문자 c와 정수 x(-9 ≤ x ≤ 9)가 주어진다.", "4/P 7/T 1/T -1/P 0", "2/P 5/T 1", "1/T 0"],
        [SIZES, "다음 N개의 줄에 길이가 M인 문자열이 주어진다. 연못 밖으로 흐르는 물살은 주어지지 않는다.", "2 2/RD/UL", "1 2/RL", "1 2/LL"],
        [SIZES, "다음 N개의 줄에 물통의 이름 S가 주어진다. 다음 M개의 줄에 문자열 T가 주어진다. S는 소문자로 이루어져 있고, 길이는 5 이하이다.",
         "4 3/ab/cd/ef/gh/gh/ab/cd", "2 1/xyz/q/xyz", "2 1/ab/cd/ad"],
    ];
    for [opening, rest, samples, valid, invalid] in table {
        let draft = draft(&format!("{opening} {rest}"), samples);
        assert!(
            allows(&draft, valid) && !allows(&draft, invalid),
            "{}",
            draft.description("guessed")
        );
    }
}

#[test]
fn one_test_in_a_sample_is_still_one_of_many() {
    let draft = draft(
        "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 9)가 주어진다. 첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. \
         둘째 줄에 N개의 정수 A_i(1 ≤ A_i ≤ 9)가 주어진다.",
        "1/3/4 5 4",
    );
    assert!(allows(&draft, "2/1/5/2/1 1"), "{}", draft.description("guessed"));
}

#[test]
fn a_closing_sentence_with_bounds_leaves_each_name_on_its_line() {
    assert_eq!(draft(LABELS, "jugs/js").layout, "S\nT\n");
}

#[test]
fn one_samples_letters_are_not_counted_for_all() {
    let draft = draft(
        "첫째 줄에 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 길이가 N인 문자열 S가 주어진다. 이웃한 물통에는 항상 다른 방법으로 붓는다.",
        "8/BBRBRBBR",
    );
    assert!(allows(&draft, "3/BBR"), "{}", draft.description("guessed"));
}

#[test]
fn a_bound_on_what_is_printed_is_a_doubt() {
    let page = "## 입력\n\n첫째 줄에 N(1 ≤ N ≤ 99)이 주어진다.\n\n## 출력\n\n붓는 순서의 가짓수를 출력한다. 이 값은 2147483647보다 작다.\n";
    assert_eq!(read(page, &[sample("3")]).unwrap().unread, ["이 값은 2147483647보다 작다."]);
}

#[test]
fn words_that_only_say_what_a_value_means_are_no_doubt() {
    for (sentence, is_harmless) in [
        ("마지막 줄에 물이 차지 않은 물통의 수 K(0 ≤ K ≤ 9)가 주어진다.", true),
        ("첫 번째 숫자는 물을 보내는 물통의 번호이고, 두 번째 숫자는 받는 물통의 번호이다.", true),
        ("이는 u번 물통의 물이 흘러가며, v번 물통에 닿는다는 뜻이다.", true),
        ("u와 v를 잇는 관의 굵기를 구하면 된다.", true),
        ("각 값의 범위는 아래와 같다.", true),
        ("마지막 줄에 제곱수가 아닌 수 K(0 ≤ K ≤ 9)가 주어진다.", false),
        ("이는 u번 물통이 항상 v번 물통에 닿아 있다는 뜻이다.", false),
        ("첫 번째 수는 가장 큰 값이다.", false),
        ("첫 번째 수는 1이다.", false),
        ("1의 개수가 1개이다.", false),
        ("이는 u의 합이 3임을 뜻한다.", false),
        ("물을 처음 받는 물통은 빈 물통이다.", false),
    ] {
        let last = if sentence.contains('K') { "/2" } else { "" };
        let draft = draft(&format!("{PIPES} {sentence}"), &format!("3 2/1 2/2 3{last}"));
        assert_eq!(draft.unread.is_empty(), is_harmless, "{draft:#?}");
    }
}

#[test]
fn a_tally_with_a_further_word_stays_in_doubt() {
    for indexes in
        ["are exactly two adjacent indexes i", "is an odd index i", "is a unique index i"]
    {
        let sentence = format!("For each k (1 ≤ k ≤ M), there {indexes} such that A_i = k.");
        let page = format!("## Input\n\n{JUGS}\n\n## Constraints\n\n{sentence}\n");
        assert_eq!(read(&page, &[sample("4 2/1 1 2 2")]).unwrap().unread, [sentence]);
    }
}
