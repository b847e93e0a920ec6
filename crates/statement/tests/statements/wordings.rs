//! Usual Korean wordings, which must leave no doubt; and their near twins, which must.

use crate::prose::{assert_read_whole, draft};

const COUNT: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.";
const LIST: &str =
    "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수 A_i(0 ≤ A_i ≤ 5)가 주어진다.";
const PIPES: &str = "첫째 줄에 N과 M(2 ≤ N ≤ 9, 1 ≤ M ≤ 9)이 주어진다. \
    다음 M개의 줄에 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ N)가 주어진다.";
const TESTS: &str = "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 9)가 주어진다.";

/// The statement in two parts, its samples, valid inputs and invalid ones.
#[rustfmt::skip]
const READ: &[[&str; 5]] = &[
    [TESTS, "각 테스트 케이스는 두 정수 a와 b로 이루어져 있고, 공백으로 구분된다. (1 ≤ a, b ≤ 9)", "2/1 4/3 2", "1/9 9", "1/0 1"],
    ["입력은 T개의 테스트 케이스로 이루어져 있다.", "각 테스트 케이스의 첫째 줄에 K가 주어진다. (1 ≤ T ≤ 20, 1 ≤ K ≤ 9)", "2/3/5", "9/1/1/1/1/1/1/1/1/1", "1/10"],
    [COUNT, "둘째 줄에 9 이하의 자연수 A_1부터 A_N까지가 주어진다.", "3/4 1 7", "2/9 9", "1/10"],
    [COUNT, "다음 N개의 줄에 이름이 주어진다. 이름은 최소 2개, 최대 6개의 대문자로 이루어져 있다.", "2/JUG/CUP", "1/AB & 1/ABCDEF", "1/A & 1/ABCDEFG"],
    [COUNT, "둘째 줄에 길이가 N인 문자열 S가 주어진다. S는 소문자와 쉼표(,), 별표(`*`, 아스키 코드 42)로만 이루어져 있다.", "3/a,*", "2/,,", "1/."],
    ["첫째 줄에 N이 주어진다.", "(N = 2^{m}, 1 ≤ m ≤ 5)", "4", "2 & 32", "1 & 6 & 64"],
    ["첫째 줄에 N, M, K(1 ≤ N, M ≤ 9, 1 ≤ K)가 주어진다.", "K는 N과 M보다 크지 않다.", "5 4 2", "9 9 9", "3 5 4 & 5 3 4"],
    ["첫째 줄에 소문자 문자열 S(1 ≤ |S| ≤ 9)가, 둘째 줄에 소문자 문자열 T(1 ≤ |T| ≤ 9)가 주어진다.", "T의 길이는 S보다 짧거나 같다.", "jugs/cup", "ab/cd", "a/bc"],
    ["첫째 줄에 N과 M이 주어진다.", r"$(2 \le N \le 9, 1 \le M \le {N(N-1) \over 2})$", "4 2", "4 6", "4 7"],
    [r"첫째 줄에 각도 $\theta$가 주어진다.", r"$(10 \le \theta \le 80)$", "45", "10 & 80", "9"],
    [COUNT, "둘째 줄에 N개의 정수 A_i(0 ≤ A_i ≤ 2)가 주어진다. 값이 2이면 오리가 1쌍 있음을 나타내고, 0이면 오리가 떠났음을 나타낸다.", "3/0 1 2", "2/2 2", "1/3"],
    [COUNT, "둘째 줄에 K(1 ≤ K ≤ 9)가 주어진다. 이 정수는 문제에서 설명한 물통의 너비 K이다.", "3/4", "9/9", "1/10"],
    ["첫째 줄에 두 정수 min과 max가 주어진다.", "(1 ≤ min ≤ 50, min ≤ max ≤ min + 9)", "1 10", "50 59", "1 11 & 2 1"],
    [PIPES, "u와 v 사이에 곧은 도로가 있다는 뜻이다. 수도는 1번 마을이다.", "3 2/1 2/2 3", "4 2/1 2/1 2", "2 1/1 3"],
    [LIST, "A 중 적어도 하나는 짝수이다.", "3/1 2 3", "1/4", "2/1 3"],
    [LIST, "A 중 적어도 하나는 홀수이다.", "3/1 2 3", "1/5", "2/2 4"],
    [PIPES, "시작점과 끝점이 같은 도로는 없다.", "3 2/1 2/2 3", "3 2/1 2/1 2", "2 1/1 1"],
    [PIPES, "중복 간선이나 자기 자신을 잇는 간선은 없다.", "3 2/1 2/2 3", "3 1/1 2", "3 2/1 2/1 2 & 2 1/1 1"],
    [PIPES, "한 마을에서 다른 마을로 가는 도로는 최대 1개이다.", "3 2/1 2/2 3", "2 1/2 1", "2 2/1 2/2 1"],
    [PIPES, "도로는 일방통행이다. 한 마을에서 다른 마을로 가는 도로는 최대 1개이다.", "3 2/1 2/2 3", "2 2/1 2/2 1", "2 2/1 2/1 2"],
    [PIPES, "도로는 중복해서 주어지지 않는다.", "3 2/1 2/2 3", "3 1/1 2", "3 2/1 2/1 2"],
    [PIPES, "임의의 마을에서 다른 모든 마을로 가는 경로가 항상 존재한다.", "3 2/1 2/2 3", "2 1/1 2", "3 1/1 2"],
    [PIPES, "도로는 양방향으로 통행이 가능하다.", "3 2/1 2/2 3", "3 2/1 2/1 2", "2 1/1 3"],
    ["첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다.", "N과 M이 동시에 1인 경우는 없다.", "3 2", "1 2 & 2 1", "1 1"],
    ["첫째 줄에 N과 K(1 ≤ N, K ≤ 9)가 주어진다.", "((N - K) mod 2 = 0)", "3 1", "2 2", "2 1"],
    ["첫째 줄에 N과 K(1 ≤ N ≤ 50, K = 0 또는 1 < K < N)가 주어진다.", "", "9 3 & 4 0", "50 49", "50 50 & 9 1"],
    ["첫째 줄에 b_1, b_2, b_3이 주어진다.", "(1 ≤ b_1 < b_2 < b_3 ≤ 30)", "1 3 4", "28 29 30", "1 2 31 & 2 1 3"],
    ["첫째 줄에 양의 정수 N이 주어진다.", "N은 최대 30개의 숫자로 구성되어 있다.", "102", "123456789012345678901234567890", "1234567890123456789012345678901"],
    ["첫째 줄에 쪽지가 주어진다.", "쪽지는 소문자로만 이루어져 있으며, 길이는 L이다. (1 ≤ L ≤ 9)", "jugs", "a & abcdefghi", "abcdefghij"],
    ["첫째 줄에 물통의 수를 나타내는 정수가 주어진다. 둘째 줄에 K(1 ≤ K ≤ 9)가 주어진다.", "물통의 수는 1 이상 500 이하이다.", "3/4", "500/9", "501/1"],
    [COUNT, "둘째에는 N개의 A_i가 주어진다. A_i는 구간 [2, 7]에 포함된다.", "2/3 4", "2/2 7", "1/1 & 1/8"],
    [COUNT, "둘째 줄에 7 이하의 음 아닌 정수 K가 주어진다.", "2/3", "1/0 & 1/7", "1/8"],
    [COUNT, "다음 N개의 줄에 N개의 수 Pi,j(0 ≤ Pi,j ≤ 7, Pi,j = Pj,i)가 주어진다.", "2/1 3/3 0", "1/7", "2/0 3/4 0"],
    [COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 9)가 내림차순으로 정렬되어 주어진다.", "3/7 4 4", "2/9 1", "2/1 9"],
    ["첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다.", "다음 N-1개의 줄에 간선 u, v(1 ≤ u, v ≤ N)가 주어진다. 트리가 아닌 그래프는 주어지지 않는다.", "3/1 2/2 3", "2/2 1", "3/1 2/1 2"],
    ["첫째 줄에 물을 붓는 시각이 주어진다.", "", "13:05", "00:00 & 23:59", "24:00"],
    ["The first line holds n.", "n is positive. The maximum value of n is 70.", "4", "1 & 70", "71"],
    ["The first line holds a positive integer n.", "n is less or equal to 70.", "4", "1 & 70", "71"],
    ["The first line holds Q (1 ≤ Q ≤ 9).", "Each of the next Q lines holds A and B (1 ≤ A ≤ B ≤ 9), the jugs from A to B.", "2/1 3/2 2", "1/9 9", "1/2 1"],
    [COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 9)가 주어진다. 원소는 한 줄에 2개씩 나뉘어 있다.", "5/1 2/3 4/5", "3/9 9/9", "3/1 2 3"],
];

/// A layout that is a guess makes every failure inconclusive.
#[test]
#[rustfmt::skip]
fn a_usual_layout_is_no_guess() {
    for (input, sample, layout) in [
        ("첫째 줄부터 셋째 줄까지 각 줄에 네 개의 정수가 주어진다.", "0 1 0 1/1 1 1 0/0 0 1 1", "repeat 3: a b c d"),
        ("i번째 줄(1 ≤ i ≤ 3)에는 정수 A_i가 주어진다.", "4/7/1", "repeat 3: A"),
        ("입력은 2행으로 되어 있다. 1행에는 A가 주어진다. 2행에는 B가 주어진다.", "4/7", "A/B"),
        ("첫째 줄에 테스트 케이스의 수가 입력되고, 각 테스트 케이스마다 c와 v가 입력된다.", "2/5 3/4 1", "a/repeat a: c v"),
        ("입력은 T개의 테스트 데이터로 이루어져 있는데 T는 첫 줄에 주어진다. 각 테스트 데이터는 한 행으로서 H와 W가 주어진다.", "2/5 3/4 1", "T/repeat T: H W"),
        ("첫째 줄에 N이 주어진다. 다음 N개의 줄에 숫자와 소문자로 이루어진 문자열이 주어진다.", "3/1245/jug/120", "N/repeat N: a"),
        ("첫째 줄에 N과 M이 주어진다. 그 다음 M개의 각 줄마다 a와 b가 주어진다.", "2 2/1 2/2 1", "N M/repeat M: a b"),
        ("첫째 줄에 두 정수, 둘째 줄에 붓는 횟수, 그리고 그 다음 줄부터 물통의 번호가 한 줄에 하나씩 주어진다.", "2 4/3/3/1/6", "a b/c/repeat c: d"),
        ("첫째 줄에 M(0 ≤ M ≤ 9)이 주어진다. 깨진 물통이 있는 경우에는 둘째 줄에 M개의 A_i가 주어진다.", "2/1 2", "M/A[M]?"),
        ("첫째 줄에 M(0 ≤ M ≤ 9)이 주어진다. 둘째 줄에 M개의 A_i가 주어진다. M이 0인 경우 둘째 줄은 주어지지 않는다.", "2/1 2", "M/A[M]?"),
        ("첫째 줄에 M(0 ≤ M ≤ 9)이 주어진다. 둘째 줄에 M개의 A_i가 주어진다. M이 0인 경우 둘째 줄은 생략되지 않는다.", "2/1 2", "M/A[M]"),
        ("첫째 줄에 M(0 ≤ M ≤ 9)이 주어진다. 둘째 줄에 M개의 A_i가 주어진다. 물통은 선반 한 줄에 5개씩 놓는다.", "2/1 2", "M/A[M]"),
    ] {
        let draft = draft(input, sample);
        assert_eq!((draft.layout.trim().replace('\n', "/"), draft.is_layout_guessed), (layout.into(), false), "{input}");
    }
}

#[test]
fn a_usual_wording_is_read_whole() {
    assert_read_whole(READ);
}

#[test]
fn its_twin_that_restricts_stays_in_doubt() {
    for (layout, sentence, sample) in [
        (LIST, "물통을 전부 더한 양은 N이다.", "3/0 1 2"),
        (LIST, "가장 큰 물통은 모두 N이다.", "3/0 3 2"),
        (LIST, "이 정수는 왼쪽 아래 꼭짓점 (N, A_1)이다.", "3/0 3 2"),
        (LIST, "첫 물통에는 N이 주어진다.", "3/3 1 2"),
        (LIST, "N이 1인 경우 둘째 줄은 주어지지 않는다.", "3/3 1 2"),
        (COUNT, "막대의 길이 H(1 ≤ H ≤ 255)가 다음 줄에 주어진다.", "3/1F"),
        (PIPES, "루트는 1번 마을이다.", "3 2/1 2/2 3"),
    ] {
        assert_eq!(draft(&format!("{layout} {sentence}"), sample).unread, [sentence]);
    }
}

#[test]
fn an_ascending_order_has_no_ties_only_as_a_guess_to_look_beyond() {
    for (order, firm, by_chance) in [
        ("오름차순", "sorted(A)", Some("strictly_increasing(A)")),
        ("비내림차순", "sorted(A)", None),
        ("증가하는 순서", "strictly_increasing(A)", None),
    ] {
        let draft = draft(&format!("{LIST} A_i는 {order}으로 주어진다."), "3/1 2 4");
        let orders = Vec::from_iter(draft.conditions.iter().skip(2));
        let orders = orders.iter().map(|it| (&*it.text, it.may_be_chance));
        let expected = [(firm, false)].into_iter().chain(by_chance.map(|it| (it, true)));
        assert_eq!(Vec::from_iter(orders), Vec::from_iter(expected), "{order}");
    }
}

#[test]
fn a_size_that_a_guessed_layout_does_not_use_is_in_doubt() {
    let told = "첫째 줄에 수열의 크기 M(1 ≤ M ≤ 99)이 주어진다.";
    let draft = draft(&format!("{told} 다음 줄부터 원소가 나뉘어 주어진다."), "7/1 2 3/4 5 6/7");
    assert!(draft.unread.contains(&told.to_owned()), "{draft:#?}");
}
