//! What a draft keeps to where its statement is silent, or says something that no rule reads.

use multong_statement::{Condition, Draft, read};

use crate::prose::{allows, draft, tells_apart};
use crate::sample;

const COUNT: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.";
const PIPES: &str = "첫째 줄에 N과 M(2 ≤ N ≤ 9, 1 ≤ M ≤ 9)이 주어진다.";

/// The statement in two parts, its samples, inputs that the draft allows, and inputs that it does not.
#[rustfmt::skip]
const GUESSED: &[[&str; 5]] = &[
    // Marks among amounts.
    [COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 50)가 주어진다. 오리가 있는 곳은 -1이다.", "4/7 -1 6 2", "3/50 -1 1", "3/1 2 3 & 3/1 -1 0 & 4/1 -1 -1 1"],
    [COUNT, "다음 N개의 줄에 N개의 A_{ij}(0 ≤ A_{ij} ≤ 50)가 주어진다. 샘이 있는 곳은 -1이다.", "2/3 7/2 -1", "2/50 1/1 -1", "2/-1 1/1 1"],
    [COUNT, "둘째 줄에 N개의 정수가 주어진다.", "3/4 -1 2", "3/-1 -1 -1", "1/5"],
    // Things in different places.
    ["첫째 줄에 N, S, E가 주어진다.", "", "5 5 1 & 7 3 5 & 3 1 2", "5 2 4", "5 2 2"],
    [COUNT, "다음 N개의 줄에 t, x, y(0 ≤ t, x, y ≤ 9)가 주어진다. 등은 항상 보기 좋게 놓인다.", "3/5 1 2/5 1 3/4 2 2", "2/5 1 1/5 2 1", "2/1 3 3/2 3 3"],
    [COUNT, "둘째 줄에 오리의 R, C가 주어진다. 다음 N개의 줄에 x, y가 주어진다. (1 ≤ R, C, x, y ≤ 9) 돌은 항상 보기 좋게 놓인다.", "1/4 6/4 3", "1/4 6/4 5", "1/4 6/4 6"],
    [COUNT, "둘째 줄에 N개의 A_i(-9 ≤ A_i ≤ 9)가 주어진다. 더운 물은 양의 정수로, 찬 물은 음의 정수로 나타낸다.", "3/-2 4 4", "2/-9 9", "1/0"],
    [COUNT, "다음 N개의 줄에 물을 트는 시작 시간과 끝나는 시간이 주어진다. 시작 시간과 끝나는 시간은 0 이상 50 이하이다.", "2/1 4/3 3", "1/7 7", "1/2 1"],
    ["첫째 줄에 N과 M(1 ≤ M ≤ N ≤ 9)이 주어진다.", "둘째 줄에 M개의 A_i(1 ≤ A_i ≤ N)가 주어진다.", "5 3/4 1 2", "2 2/2 1", "2 2/1 1"],
    [COUNT, "다음 N개의 줄에 A_i(1 ≤ A_i ≤ 50)가 주어진다. 물통은 샘에서 가까운 순서대로 주어진다.", "3/1/3/7", "2/7/50", "2/3/2"],
    [PIPES, "다음 M개의 줄에 칸의 좌표 x, y가 주어진다.", "3 4/1 1/2 1/1 2/3 3", "3 1/1 3", "2 3/1 3/1 1/2 1"],
    ["첫째 줄에 N, M, K(1 ≤ N, M, K ≤ 9)가 주어진다.", "다음 M개의 줄에 칸의 좌표 x, y가 주어진다.", "3 4 5/1 1/2 1/1 2/3 3", "3 1 1/1 3", "2 3 9/1 3/1 1/2 1"],
    [COUNT, "다음 N개의 줄에 오리의 번호와 위치가 주어진다.", "6/3 1/3 0/5 0/2 1/4 1/3 0", "2/2 1/2 0", "6/3 2/3 0/5 0/2 1/4 1/3 0"],
    ["첫째 줄에 물을 튼 시각이, 둘째 줄에 잠근 시각이 주어진다.", "두 시각이 같은 경우는 없다.", "13:52:30/14:00:00", "10:10:10/10:10:11", "10:20:30/10:20:30"],
    [COUNT, "다음 N개의 줄에 x1, y1, x2, y2, x3, y3(0 ≤ x1, y1, x2, y2, x3, y3 ≤ 9)이 주어진다. 관은 항상 보기 좋게 놓인다.", "1/1 2 3 4 5 7", "1/1 2 3 4 6 7", "1/1 2 1 2 5 7"],
    [PIPES, "다음 M개의 줄에 K, 승패, L(1 ≤ K, L ≤ N)이 주어진다. 승부는 항상 보기 좋게 갈린다.", "4 3/1 W 2/3 D 2/4 W 1", "2 1/2 W 1", "2 1/1 W 1"],
    ["첫째 줄에 N과 M(2 ≤ N ≤ 9, 1 ≤ M ≤ 9)이 주어진다. 다음 N-1개의 줄에 트리의 두 노드와 거리가 주어진다.", "다음 M개의 줄에 노드 쌍이 주어진다. 모든 수는 100 이하의 자연수이다.", "3 2/1 2 7/2 3 50/1 3/2 1", "2 1/1 2 100/2 1", "2 1/1 2 5/3 1"],
    ["첫째 줄에 A와 B(2 ≤ A, B ≤ 99)가 주어진다.", "앞의 수는 두 물통의 공약수이고 뒤의 수는 공배수이다.", "5 30", "3 9", "4 6"],
    ["첫째 줄에 N과 H(2 ≤ N, H ≤ 9)가 주어진다.", "다음 N개의 줄에 돌이 주어진다. 돌의 키는 동굴의 높이보다 작은 수이다.", "4 7/1/5/3/2", "3 4/1/2/3", "3 4/1/2/4"],
    ["첫째 줄에 오리의 수가 주어진다. 둘째 줄에 줄을 선 오리들의 번호가 주어진다.", "오리 수는 1 이상 50 이하로 제한되고, 오리의 번호는 항상 보기 좋다.", "4/4 2 1 3", "2/2 1", "2/1 3"],
    [COUNT, "다음 N개의 줄에 x, y(-9 ≤ x, y ≤ 9)가 주어진다. 물길 위에는 등이 놓이지 않는다.", "5/-2 -1/0 2/3 1/5 1/1 -1", "1/0 -9", "1/3 0"],
    ["첫째 줄에 A(1 ≤ A ≤ 999)가 주어진다.", "어느 자리에도 0은 들어 있지 않다.", "734", "9 & 111", "10 & 205"],
    [COUNT, "다음 N개의 줄에 x, y(0 ≤ x, y ≤ 9)가 주어진다. 세 등이 한 직선 위에 있는 경우는 없다.", "3/0 0/4 1/2 7", "3/1 1/2 2/3 4", "4/0 5/1 1/2 2/4 4"],
    ["첫째 줄에 x1, y1, x2, y2가, 둘째 줄에 x3, y3이 주어진다. (0 ≤ x1, y1, x2, y2, x3, y3 ≤ 9)", "세 등이 한 직선 위에 있는 경우는 없다.", "0 0 4 1/2 7", "1 1 2 2/3 4", "1 1 2 2/4 4"],
    ["첫째 줄에 소문자로 이루어진 단어 S(1 ≤ |S| ≤ 9)가 주어진다.", "각 알파벳은 최대 한 번 주어진다.", "ba", "jug", "juj"],
    // Totals.
    ["첫째 줄부터 여섯째 줄까지 물통의 크기가 주어진다.", "크기는 9 이하이다.", "5/3/0/1/1/0", "1/1/1/1/1/1", "1/1"],
    ["첫째 줄에 N과 K(1 ≤ N, K ≤ 9)가 주어진다.", "둘째 줄에 N개의 A_i(0 ≤ A_i ≤ 9)가 주어진다. 부은 물의 총합은 항상 K+3을 넘길 수 없다.", "2 4/2 3", "2 1/2 2", "2 1/2 3"],
    ["첫째 줄에 N과 K가 주어진다.", "둘째 줄에 N개의 정수가 주어진다.", "2 6/2 3 & 3 9/3 2 3", "2 7/3 3", "3 7/3 3 2"],
    [COUNT, "다음 N개의 줄에 k, s, e(1 ≤ k ≤ 9, 0 ≤ s, e ≤ 50)가 주어진다. 물은 항상 튼 뒤에 잠근다.", "5/7 1 3/7 2 9/4 0 1/9 5 6/1 3 8", "1/5 0 50", "1/5 4 4"],
    // Lists that lean on others.
    [COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 50)가 주어진다. 왼쪽 물통은 오른쪽 물통보다 크지 않다.", "4/1 3 6 10", "2/7 50", "2/3 2"],
    ["첫째 줄에 N과 소수를 담은 P가 주어진다.", "", "4 7 & 3 97", "3 11", "3 9"],
    [COUNT, "둘째 줄에 N개의 A_i가 주어진다. 셋째 줄에 X가 주어진다. (1 ≤ A_i, X ≤ 99) X는 항상 낯익은 수이다.", "3/90 8 41/41", "2/5 6/6", "2/5 6/7"],
    [COUNT, "다음 N개의 줄에 그때까지의 순위가 주어진다.", "5/1/2/3/1/4", "3/1/1/3", "2/2/1"],
    ["첫째 줄에 소문자로 이루어진 단어 S가 주어진다.", "둘째 줄에 K가 주어진다.", "jugs/3 & ab/1", "abc/3", "ab/3"],
    [PIPES, "둘째 줄에 N개의 P_i(1 ≤ P_i ≤ N)가 주어진다. 셋째 줄에 Q_i(1 ≤ Q_i ≤ M)가 N개 주어진다. 색마다 물통이 적어도 하나 놓인다.", "3 2/1 1 3/1 2 1", "2 2/1 1/2 1", "2 2/1 1/1 1"],
    [PIPES, "둘째 줄에 N개의 정수가 주어진다. 다음 M개의 줄에 x~y까지의 합을 묻는 x y가 주어진다. 모든 수는 1000 이하의 자연수이다.", "3 1/7 20 900/1 3", "2 1/1000 1/1 2", "2 1/5 5/1 3"],
    [COUNT, "둘째 줄에 N개의 A_i가 주어진다. A_i는 1, 2, 3 중 하나이다. 각 색은 최소 한번 이상 나타난다.", "5/1 3 3 2 1", "3/3 1 2", "3/1 1 2"],
    // Graphs.
    [PIPES, "다음 M개의 줄에 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ N)가 주어진다. 두 마을 사이에 도로가 여러 개 있을 수 있다.", "3 2/1 2/2 3", "2 2/2 1/1 2", "2 1/1 1"],
    [PIPES, "다음 M개의 줄에 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ N)가 주어진다.\n\n## 출력\n\n1번 마을에서 N번 마을까지의 최단 거리를 출력한다.", "3 2/1 2/2 3", "2 1/2 1", "3 1/1 2"],
    [COUNT, "다음 N-1개의 줄에 p와 q(1 ≤ p, q ≤ N)가 주어진다.", "4/1 2/2 3/2 4", "3/3 1/1 2", "3/1 2/2 1"],
    [COUNT, "다음 N-1개의 줄에 트리의 부모 정점 p와 자식 정점 c가 주어진다. 루트는 항상 0이다.", "4/0 1/0 2/2 3", "3/2 1/0 2", "2/1 0"],
    [PIPES, "다음 M개의 줄에 도로 u, v, w(1 ≤ u, v ≤ N, 1 ≤ w ≤ 99)가 주어진다. 가장 싼 방법은 유일하다.", "3 2/1 2 7/2 3 5", "3 2/1 2 1/1 3 99", "3 2/1 2 7/2 3 7"],
    [COUNT, "다음 N개의 줄에 N개의 A_{ij}(0 ≤ A_{ij} ≤ 2)가 주어진다. 승부에는 항상 앞뒤가 맞는다.", "3/1 0 2/2 1 0/0 2 1", "2/1 2/0 1", "2/1 2/2 1 & 1/0"],
    ["첫째 줄에 K가 주어진다. 둘째 줄에 마을의 수 N과 길의 수 M이 주어진다.", "다음 M개의 줄에 길이 잇는 두 마을의 번호가 주어진다. (1 ≤ K, N, M ≤ 9)",
     "5/4 3/1 2/1 3/4 3", "1/9 1/8 9", "9/2 1/1 3"],
    ["첫째 줄에 N(1 ≤ N ≤ 9)과 M이 주어진다.", "다음 M개의 줄에 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ N)가 주어진다.", "6 5/1 2/2 3/4 2/5 1/6 5", "6 5/1 2/1 3/1 4/1 5/1 6", "5 5/1 2/2 3/3 4/4 5/5 1"],
    ["첫째 줄에 P, N, M(1 ≤ P, N, M ≤ 9)이 주어진다.", "다음 M개의 줄에 도로가 잇는 두 마을의 번호가 주어진다.", "2 4 3/1 2/1 3/4 3", "1 9 1/8 9", "9 2 1/1 3"],
    [COUNT, "다음 N개의 줄에 친구의 수 K와 친구 K명의 번호가 주어진다. 자기 자신이 친구인 경우는 없다.", "4/2 2 3/1 4/1 1/0", "2/1 2/1 1", "2/1 1/1 2"],
    // Texts.
    ["첫째 줄에 글자의 수가 주어진다.", "둘째 줄에 암호가 주어진다.", "2/abbaab & 3/bbbaaabab", "2/bababa", "2/abababa"],
    ["첫째 줄에 등급이 주어진다.", "좋은 등급은 A+, A0, A- 가운데서 고른다. 나머지는 B+, B0, B- 가운데서 고른다.", "A0", "A+ & B-", "0A"],
    ["첫째 줄에 이름 S(1 ≤ |S| ≤ 50)가 주어진다.", "S는 대소문자와 `-`로만 이루어져 있다.", "Jug-Cup-Pail", "Ab-C", "-A & A--B"],
    [COUNT, "둘째 줄에 자물쇠의 상태가 주어진다.", "3/326", "5/66232", "2/326"],
    [COUNT, "다음 N개의 줄에 가진 열쇠가 주어진다. 없으면 `0`이 주어진다.", "3/cz/0/zinc", "2/0/cn", "1/c0"],
    ["첫째 줄에 물이 차가우면 cold가, 뜨거우면 hot이 주어진다.", "", "cold", "hot", "dloc"],
    [COUNT, "다음 N개의 줄에 물통의 등급과 크기가 붙어서 주어진다.", "4/A3/B1/A1/B5", "2/A2/B4", "1/33 & 1/AB"],
    ["첫째 줄에 이름 S(5 ≤ |S| ≤ 20)가 주어진다.", "이름은 항상 `jug_`으로 시작한다.", "jug_ab", "jug_ba", "jugaab"],
    ["첫째 줄에 이진수로 나타낸 X의 자릿수 N(1 ≤ N ≤ 9)이 주어진다.", "둘째 줄에 이진수로 나타낸 X가 주어진다.", "3/110", "5/10011", "2/12 & 2/101"],
    ["첫째 줄에 물을 튼 시각이, 둘째 줄에 잠근 시각이 주어진다.", "", "13:52/14:00", "00:05/23:59", "13:60/14:00 & 24:00/14:00"],
    ["첫째 줄에 쪽지가 주어진다.", "쪽지는 소문자와 공백으로 이루어져 있고, 길이는 20 이하이다.", "fill it", "a b c & abc", "aaaaaaaaaa bbbbbbbbbb"],
    ["첫째 줄에 Q(1 ≤ Q ≤ 9)가 주어진다. 다음 Q개의 줄에 명령이 주어진다.\n\n- `1 x w`: x번 칸에 w를 붓는다. (1 ≤ x, w ≤ 99)\n- `2 w`: w가 든 칸을 찾는다.\n\n",
     "찾는 물은 항상 어딘가에 있다.", "3/1 5 90/1 7 30/2 30", "2/1 4 8/2 8", "2/1 4 8/2 4"],
];

#[test]
fn a_guess_keeps_what_the_samples_do() {
    let mut faults = Vec::new();
    for [opening, rest, samples, valid, invalid] in GUESSED {
        let draft = draft(&format!("{opening} {rest}"), samples);
        if !tells_apart(&draft, valid, invalid) {
            faults.push(format!("{opening} {rest}\n{}", draft.description("guessed")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_text_has_spaces_at_its_ends_only_where_it_may() {
    let told = "첫째 줄에 소문자와 공백으로 이루어진 쪽지가 주어진다. 길이는 20 이하이다.";
    for (more, may) in [("", false), ("쪽지는 공백으로 시작하거나 끝날 수 있다.", true)]
    {
        let description = draft(&format!("{told} {more}"), "fill it").description("guessed");
        let description = multong_inputs::Description::parse(&description).unwrap();
        assert_eq!([" \n", " a b \n"].map(|it| description.validate(it).is_ok()), [may; 2]);
    }
}

#[test]
fn a_lazy_sample_does_not_keep_the_usual_bugs_out() {
    let draft =
        draft("첫째 줄에 N과 K가 주어진다. 둘째 줄에 N개의 정수가 주어진다.", "4 3/1 3 6 7");
    assert!(allows(&draft, "4 3/7 1 6 3"), "{}", draft.description("guessed"));
    // The search looks beyond one guess at a time.
    let is_strict = |it: &&Condition| ["K < N", "N > K"].contains(&&*it.text);
    assert!(draft.conditions.iter().filter(is_strict).count() <= 1, "{draft:#?}");
}

#[test]
fn lines_are_read_as_their_sentences_tell() {
    #[rustfmt::skip]
    let table = [
        ["다섯 개의 줄에 걸쳐 보드가 주어진다.", "0 0 1 0 0/0 1 0 0 0/0 0 0 0 0/0 0 1 0 0/0 0 0 1 0", "A[5][5]\n"],
        ["첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 둘째 줄에 모든 관의 길이가 주어진다.", "4/5 3 8 8 5 9 & 2/7", "N\nA[N*(N-1)/2]\n"],
        ["첫째 줄에 n(1 ≤ n ≤ 9)이 주어진다. 다음 줄에 정수 2n개 (x_1, y_1), (x_2, y_2), …, (x_n, y_n)이 주어진다.", "3/-1 0 0 0 1 0", "n\n(x y)[n]\n"],
        ["첫째 줄에 n(1 ≤ n ≤ 9)이 주어진다. 두 번째 줄에서 n+1번째 줄에는 a와 b가 주어진다.", "2/1 5/7 4", "n\nrepeat n: a b\n"],
        ["Line 1: Three integers: N, M, and Q\n\nLines 2..M+1: Two integers: A and B\n\nLines M+2..M+Q+1: Two integers: X and Y",
         "5 3 3/2 5/2 3/4 5/2 3/3 5/1 5", "N M Q\nrepeat M: A B\nrepeat Q: X Y\n"],
    ];
    for [input, samples, layout] in table {
        assert_eq!(draft(input, samples).layout, layout);
    }
}

#[test]
fn a_count_of_tests_that_counts_nothing_leaves_the_layout_in_doubt() {
    let input = "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 9)가 주어진다. \
        각 테스트 케이스는 첫째 줄에 M(1 ≤ M ≤ 99)이 주어진다. 그 다음 줄부터 수가 주어진다.";
    let draft = draft(input, "2/3/2 5 1/5/1 2 3/4 5");
    assert!(draft.is_layout_guessed || !draft.fits, "{}", draft.layout);
}

#[test]
fn a_small_width_that_no_sentence_gives_leaves_the_layout_in_doubt() {
    let input = "첫째 줄에 n(1 ≤ n ≤ 9)이 주어진다. 둘째 줄에 처음 물의 양 m(1 ≤ m ≤ 9)이 주어진다. 다음 n개의 줄에 그날의 기록이 주어진다.";
    let drafts = ["2/3/2 3 1/4 1 1", "2/3/2 3 1/4 1 1 & 1/4/5 5 1 2"].map(|it| draft(input, it));
    assert_eq!(
        drafts.map(|it| (it.layout, it.is_layout_guessed)),
        [("n\nm\nrepeat n: a b c\n".to_owned(), true), ("n\nm\nA[n][m]\n".to_owned(), false)]
    );
}

#[test]
fn a_picture_made_of_blocks_is_a_doubt() {
    let input = "첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다. 다음 2N개의 줄에 `.`과 `#`으로 이루어진 2M개의 문자가 주어진다.";
    assert_eq!(draft(input, "1 2/..##/..##").unread.len(), 1);
}

#[test]
fn bounds_after_the_full_stop_hold_whatever_the_sentence_supposes() {
    let input = "첫째 줄에 N과 K가 주어지고, K > 0인 경우에는 둘째 줄에 K개의 l_i가 주어진다. (1 ≤ N ≤ 50, 0 ≤ K ≤ 9)";
    assert!(allows(&draft(input, "20 2/5 10"), "50 1/5"));
}

#[test]
fn a_premise_may_follow_what_it_governs() {
    let page = "## Input\n\nThe first line holds H and W (1 ≤ H, W ≤ 9). The second line holds t and n.\n\n\
        ## Constraints\n\n- 1 ≤ t ≤ 2\n- 1 ≤ n ≤ H if t = 1.\n- 1 ≤ n ≤ W if t = 2.\n";
    let draft = read(page, &[sample("3 4/1 2")]).unwrap();
    assert_eq!(["2 9/2 9", "2 9/1 9"].map(|it| allows(&draft, it)), [true, false]);
}

#[test]
fn what_no_two_things_do_is_not_made_a_condition() {
    let input = "The first line holds n (2 ≤ n ≤ 9). Each of the next n lines holds x_i (0 ≤ x_i ≤ 99) and \
        l_i (1 ≤ l_i ≤ 99). There are no two rods such that x_j ≤ x_i and x_i+l_i ≤ x_j+l_j.";
    let draft = draft(input, "2/0 7/5 9");
    assert!(draft.conditions.iter().all(|it| !it.text.contains(" or ")), "{draft:#?}");
    assert_eq!(draft.unread.len(), 1);
}

fn with_story(story: &str) -> Draft {
    let page = format!(
        "## 문제\n\n{story}\n\n## 입력\n\n{COUNT} 다음 N개의 줄에 a와 b(1 ≤ a, b ≤ 99)가 주어진다.\n"
    );
    read(&page, &[sample("2/7 7/7 7")]).unwrap()
}

#[test]
fn a_promise_of_the_story_is_a_doubt_and_a_warning_or_a_definition_is_none() {
    for (story, is_doubt) in [
        ("겹치는 등은 존재하지 않는다.", true),
        ("쪽지들은 서로 모순되지 않는다.", true),
        ("물을 나눌 방법이 반드시 존재한다.", true),
        ("등을 켜면 좋지만, 밝은 등만 주어진다.", true),
        ("정답은 32비트 범위를 넘을 수 있지만, 64비트 범위를 넘지 않는다.", true),
        ("서로 다른 수들은 등의 밝기를 의미한다.", true),
        ("정답은 32비트 정수의 범위를 초과할 수 있다.", false),
        ("짝꿍이란, 서로 다른 두 등을 의미한다.", false),
    ] {
        assert_eq!(!with_story(story).unread.is_empty(), is_doubt, "{story}");
    }
}

#[test]
fn digits_below_a_given_base_are_a_doubt() {
    let input = "첫째 줄에 B(2 ≤ B ≤ 9)와 B진법 수 D(1 ≤ D ≤ 999)가 주어진다.";
    assert_eq!(draft(input, "7 123").unread.len(), 1);
}

#[test]
fn a_count_of_lines_that_the_layout_does_not_use_is_in_doubt() {
    let told = "각 묶음의 첫째 줄에는 N(1 ≤ N ≤ 9)이 주어지고, 둘째 줄부터 N개의 줄에 걸쳐 9 이하의 자연수가 주어진다.";
    let three = draft(&format!("총 3개의 테스트 셋이 주어진다. {told}"), "1/7/2/4/5/1/6");
    assert!(tells_apart(&three, "1/5/1/5/1/5", "1/5/1/5 & 2/5/1/5/1/5"), "{three:#?}");
    let lost = draft(told, "1/7/2/4/5/9");
    assert_eq!((&*lost.layout, &lost.unread[..]), ("N\nrepeat 5: a\n", &[told.to_owned()][..]));
}

#[test]
fn a_bound_on_the_number_of_ways_is_a_promise() {
    let draft = draft(
        &format!("{COUNT}\n\n## 출력\n\n경우의 수를 출력한다. 경우의 수는 2^31보다 작다."),
        "3",
    );
    assert_eq!(draft.unread, ["경우의 수는 2^31보다 작다."]);
}

#[test]
fn spaces_stand_first_or_side_by_side_only_if_a_sample_has_them_so() {
    let page = "## Input\n\nThe only line holds a sentence S of at most 20 characters.\n";
    for (input, allowed) in
        [("ab c a", [false, false]), ("ab  c a", [true, false]), (" ab c a", [false, true])]
    {
        let draft = multong_statement::read(page, &[crate::sample(input)]).unwrap();
        assert!(draft.fits, "{input}");
        let description =
            multong_inputs::Description::parse(&draft.description("guessed")).unwrap();
        assert_eq!(
            ["ab  c a\n", " ab c a\n"].map(|it| description.validate(it).is_ok()),
            allowed,
            "{input}"
        );
    }
}

#[test]
fn values_that_may_differ_leave_their_list_as_long_as_it_is_told_to_be() {
    let list = "첫째 줄에 N(1 ≤ N ≤ 5000)이 주어진다. 둘째 줄에 N개의 정수가 주어진다.";
    for (more, may_differ) in [("", true), ("둘째 줄의 수는 100 이하이다.", false)] {
        let draft = draft(&format!("{list} {more}"), "5/30 7 42 19 8");
        let description = multong_inputs::Description::parse(&draft.description("guessed"));
        assert_eq!(description.unwrap().greatest("N"), Some(5000), "{more}");
        assert_eq!(!allows(&draft, "2/8 8"), may_differ, "{more}");
    }
}
