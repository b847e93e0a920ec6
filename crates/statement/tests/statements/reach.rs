//! A draft must allow all that its statement does, or a bug there is never found; and no more, or a
//! right program is blamed.

use multong_statement::{Draft, read};

use crate::prose::{allows, tells_apart};
use crate::sample;

const COUNT: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다.";
const SIZES: &str = "첫째 줄에 N과 M(1 ≤ N, M ≤ 9)이 주어진다.";

fn told(story: &str, input: &str, samples: &str) -> Draft {
    let samples: Vec<_> = samples.split(" & ").map(sample).collect();
    let story = if story.is_empty() { String::new() } else { format!("## Problem\n\n{story}\n\n") };
    read(&format!("{story}## Input\n\n{input}\n"), &samples).unwrap()
}

/// The story, the input in two parts, the samples, valid inputs and invalid ones.
fn hold_to(table: &[[&str; 6]]) {
    let is_wrong = |[story, opening, rest, samples, valid, invalid]: &[&str; 6]| {
        let draft = told(story, &format!("{opening} {rest}"), samples);
        (!tells_apart(&draft, valid, invalid)).then(|| draft.description("guessed"))
    };
    let wrong: Vec<_> = table.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn what_is_no_condition_narrows_nothing() {
    hold_to(&[
        ["n째 날의 물은 W_n = W_{n-1} + W_{n-2} (n ≥ 2)이다.", "첫째 줄에 n이 주어진다.", "n은 20보다 작거나 같은 자연수 또는 0이다.", "10", "0 & 1", "21"],
        ["오리는 NWES 중 한 방향을 본다.\n\nL: 왼쪽으로 돈다.\n\nF: 앞으로 간다.", "첫째 줄에 오리의 방향이 주어진다.", "둘째 줄에 명령이 주어진다.", "E/F", "S/L", "A/F & E/R"],
        ["", "첫째 줄에 N(1 ≤ N ≤ 99)이 주어진다. 둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 9)가 주어진다.", "물은 항상 보기 좋게 놓인다.", "5/3 1 9 4 7", "2/1 1", "1/10"],
        ["오리는 N, NE, E, SE, S, SW, W, NW 중 한 방향을 본다.", COUNT, "다음 N개의 줄에 방향이 주어진다.", "4/NE/S/SW/W", "2/S/NE", "1/EE"],
        ["물통의 크기는 서로 다르며, 어느 것이든 사용 가능하다.", COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 9)가 주어진다.", "3/4 1 7", "2/1 2", "2/1 1"],
        ["", "The only line holds seven integers a, b, c, d, e, f and g (1 ≤ a, b, c, d, e, f, g ≤ 9).", "", "2 2 2 2 2 2 2", "1 1 1 1 1 1 1", "0 1 1 1 1 1 1"],
        ["", COUNT, "다음 N개의 줄에 x, y(1 ≤ x, y ≤ 9)가 주어진다. x가 증가하는 순으로, x가 같다면 y가 작은 것이 먼저 온다.", "2/1 5/3 4", "2/1 1/2 2", "2/2 1/1 1"],
        ["", "첫째 줄에 A, B, C(1 ≤ A, B, C ≤ 9)가 주어진다.", "A ≤ B ≤ C가 항상 성립하는 것은 아니다.", "1 2 3", "3 2 1", "0 1 1"],
        ["", "The only line holds A, B and C (1 ≤ A, B, C ≤ 9).", "It is not guaranteed that A ≤ B ≤ C.", "1 2 3", "3 2 1", "0 1 1"],
        ["", "첫째 줄에 N과 M(0 ≤ M ≤ N ≤ 9)이 주어진다.", "M이 0보다 큰 경우에는 물을 더 붓는다.", "3 2", "3 0", "2 3"],
        ["", COUNT, "다음 N개의 줄에 연못의 상태가 주어진다. 0은 빈 칸을 나타낸다. 돌에 적힌 수는 2보다 크거나 같고, 8보다 작거나 같다.", "4/2 4 8 2/4 4 2 8/4 4 4 2/8 2 2 8", "2/0 2/8 0", "1/1"],
        ["", COUNT, "다음 N개의 줄에 N개의 정수 A_{ij}(-9 ≤ A_{ij} ≤ 9)가 주어진다.", "3/-1 0 2/0 0 5/7 0 3", "1/4 & 2/-1 -1/-1 0", "1/10"],
        ["", COUNT, "다음 N개의 줄에 x(0 < x ≤ 9)가 소수점 둘째자리까지 주어진다.", "2/1.5/2.0", "1/0.25", "1/9.01"],
        ["", COUNT, "다음 N개의 줄에 관의 두 이름(알파벳 대문자 또는 소문자)이 주어진다.", "4/A B/B C/C D/B Z", "1/a B", "1/1 B"],
        ["어느 날 오리의 다리가 하나씩 사라졌다.", "첫째 줄에 T(1 ≤ T ≤ 9)가 주어진다.", "다음 T개의 줄에 N, M(1 ≤ M ≤ N ≤ 9)이 주어진다.", "2/5 3/4 2", "2/4 4/4 4", "1/1 2"],
        ["", COUNT, "다음 N개의 줄에 노드의 번호 a와 왼쪽 자식 b, 오른쪽 자식 c가 주어진다.", "3/2 1 3/1 -1 -1/3 -1 -1", "2/1 2 -1/2 -1 -1", "2/1 2 -1/2 1 -1"],
        ["연못은 N×M 격자이다.", SIZES, "다음 N개의 줄에 격자에 적힌 수가 주어진다.", "4 4/1 2 3 4/4 3 2 1/1 1 2 2/3 4 4 1", "4 5/1 2 3 4 1/1 1 1 1 1/2 2 2 2 2/3 3 3 3 3", "4 5/1 2 3 4/1 1 1 1/2 2 2 2/3 3 3 3"],
        ["", COUNT, "다음 N개의 줄에 각자 고른 사람이 주어진다.", "5/3/1/5/3/2", "9/9/8/7/1/1/2/3/4/5", "2/3/1"],
        ["", COUNT, "둘째 줄에 N개의 숫자가 주어진다.", "5/3 1 5 3 2", "5/5 1 1 1 1", "7/7 1 1 1 1 1 1"],
        ["", SIZES, "다음 M개의 줄에 짝이 주어진다. 짝은 A와 B로 이루어져 있으며, A와 B가 친구라는 뜻이다.", "3 3/1 2/2 3/3 1", "2 1/2 1", "2 1/1 3"],
        ["", SIZES, "다음 M개의 줄에 친구 A와 B가 주어진다. 친구는 중복되어 들어올 수도 있다. 두 사람이 같은 이름을 갖는 경우는 없다.", "3 3/1 2/2 3/3 1", "2 2/1 2/1 2", "2 1/1 3"],
        ["", COUNT, "다음 N개의 줄에 주사위의 눈이 주어진다. 면은 6개이다.", "6/3/1/6/3/2/4", "6/6/1/1/1/1/1", "7/7/1/1/1/1/1/1"],
        ["", SIZES, "둘째 줄에 N개의 수가 주어진다. 셋째 줄에는 물을 붓는 순서가 주어진다.", "4 4/1 2 3 4/4 3 2 2", "3 2/1 2 3/2 2", "3 2/1 2 3/2 2 2"],
    ]);
}

#[test]
fn a_commands_value_is_a_vertex_for_sure_only_by_an_ends_name() {
    let story = "- 1 i c: i번 관의 굵기를 c로 바꾼다.\n- 2 u v: u에서 v까지의 굵기를 출력한다.";
    let input = "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N-1개의 줄에는 트리의 간선이 잇는 두 정점 번호 u와 v가 주어진다. \
        다음 줄에는 쿼리의 개수 M(1 ≤ M ≤ 9)이 주어진다. 다음 M개의 줄에는 쿼리가 주어진다. 정점은 1번부터 번호가 매겨져 있다.";
    let draft = told(story, input, "3/1 2/2 3/3/2 1 2/1 1 3/2 1 2");
    let is_guessed =
        |text: &str| draft.conditions.iter().find(|it| it.text == text).map(|it| it.is_guessed);
    assert_eq!(
        ["1 <= c <= N", "1 <= u2 <= N"].map(is_guessed),
        [Some(true), Some(false)],
        "{}",
        draft.description("guessed")
    );
}

#[test]
#[rustfmt::skip]
fn a_stated_range_is_not_lost_to_the_samples() {
    const WORD: &str = "첫째 줄에 문자열 S(1 ≤ |S| ≤ 9)가 주어진다.";
    const WORDS: &str = "다음 N개의 줄에 물통의 이름이 주어진다.";
    const TWO_LISTS: &str = "다음 N개의 줄에 집합 S의 원소가 주어진다. 다음 M개의 줄에는 찾을 문자열이 주어진다. \
        입력으로 주어지는 문자열은 알파벳 소문자로만 이루어져 있으며, 길이는 9를 넘지 않는다.";
    hold_to(&[
        ["", COUNT, "다음 N개의 줄에 최대 9개의 알파벳 대문자로 이루어진 문자열이 주어진다.", "2/AB/CDE", "1/ABCDEFGHZ", "1/ABCDEFGHIJ"],
        ["", "첫째 줄에 N이 주어진다. 다음 N개의 줄에 문장이 주어진다.", "각 문장에 들어있는 글자의 수는 9를 넘지 않는다.", "2/a b/ab ba", "2/a/ab ba abb", "2/a/ab ba abba"],
        ["", "첫째 줄에 문자열 T가, 둘째 줄에 문자열 P가 주어진다.", "T와 P의 길이 n, m은 1 이상 9 이하이다.", "abab/ab", "a/aaaaaaaab", "a/aaaaaaaaab"],
        ["", COUNT, "다음 N개의 줄에 x좌표와 y좌표가 주어진다. x좌표와 y좌표의 범위는 절댓값 50을 넘지 않는다.", "3/1 1/1 2/3 2", "1/-50 50 & 1/50 -50", "1/51 0"],
        ["", COUNT, "둘째 줄에 N개의 정수가 주어진다. 모든 정수들의 범위는 int 로 한다.", "3/1 2 1", "1/2147483647", "1/2147483648"],
        ["", COUNT, "다음 N개의 줄에 a부터 z까지 알파벳으로 이루어진 단어가 주어진다.", "2/ab/ba", "1/zz", "1/AB"],
        ["", "첫째 줄에 16진수 수가 주어진다. 이 수의 최대 길이는 6글자이다.", "16진수 수는 0~9와 A~F로 이루어져 있다.", "A", "9F0 & 0", "G & 00"],
        ["주사위에는 1에서부터 6까지의 눈이 있다.", COUNT, "다음 N개의 줄에 던진 눈이 주어진다.", "3/2/4/2", "2/1/6", "1/7"],
        ["", SIZES, "이후 연못이 N줄에 걸쳐 각각 M칸씩 주어진다. `O`는 물을, `X`는 둑을 나타낸다.", "3 3/XXX/OXX/XXO", "1 2/XX", "1 2/X"],
        ["", COUNT, &format!("{WORDS} 이 문자열의 길이는 9를 넘지 않는다."), "3/jug/cup/pot", "1/jugcup", "1/jugcupjugc"],
        ["", "첫째 줄에 N(1 ≤ N ≤ 99)이 주어진다.", "다음 N개의 줄에 오리의 자리 x(1 ≤ x ≤ 99)와 방향(N, E, S, W)이 주어진다. 오리의 자리는 항상 서로 다르다.", "2/1 E/5 W", "2/1 E/2 E", "1/100 E"],
        ["", COUNT, "다음 N개의 줄에 서로 다른 좌표 쌍 x, y(1 ≤ x, y ≤ 9)가 주어진다.", "3/1 2/3 5/4 2", "1/3 3", "2/2 1/2 1"],
        ["", COUNT, "다음 N개의 줄에 서로 다른 두 과목의 점수 a, b(1 ≤ a, b ≤ 9)가 주어진다.", "3/1 2/3 5/4 2", "1/3 3", "1/0 1"],
        ["", WORD, "S는 A부터 E까지의 알파벳 대문자로 이루어져 있다.", "ABE", "CD", "F"],
        ["", WORD, "S는 A부터 F까지의 대문자와 숫자로 이루어져 있다.", "A1E", "F9", "G"],
        ["", WORD, "S는 0~9와 a~z, A~Z로만 이루어져 있다.", "A1B", "z9Z", "_"],
        ["", WORD, "S는 최대 3개의 대문자로 시작하고, 나머지는 소문자이다.", "ABc", "ABcde", "1"],
        ["", WORD, "S는 서로 다른 최대 5개의 알파벳으로 이루어져 있다.", "abca", "abcabca", "1"],
        ["동전의 가치는 1 이상 100 이하이다.", "첫째 줄에 낸 돈 A와 물건의 값 B가 주어진다.", "", "50 20 & 70 60 & 30 25", "100 1", "30 31"],
        ["", "첫째 줄에 A와 B가 주어진다.", "모든 입력과 계산 과정의 수는 int 범위이다.", "7 8", "7 8", "44913 47815"],
        ["", SIZES, TWO_LISTS, "2 1/jug/cup/pot", "1 1/zzzzzzzzz/a", "1 1/zzzzzzzzzz/a"],
        ["", SIZES, "다음 M개의 줄에 서로 다른 물통의 번호 두 개 a, b(1 ≤ a, b ≤ N)가 주어진다.", "3 2/1 2/1 3", "2 2/1 2/1 2", "2 1/1 1"],
        ["", SIZES, "다음 M개의 줄에 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ 9)가 주어진다.", "3 2/1 2/3 2", "9 1/8 9", "2 1/1 3"],
        ["", "첫째 줄에 N과 M(2 ≤ N ≤ 9, 1 ≤ M ≤ N(N-1)/2)이 주어진다.", "다음 M개의 줄에 도로가 잇는 두 마을 u, v(1 ≤ u, v ≤ N)가 주어진다.", "3 2/1 2/3 2", "3 1/3 1", "3 2/1 2/2 1"],
    ]);
    let costs = "다음 N개의 줄에 비용 행렬이 주어진다. 각 성분은 50 이하의 양의 정수이며, 갈 수 없는 경우는 0이 주어진다.";
    let mut draft = told("", &format!("{COUNT} {costs}"), "3/0 4 7/5 0 9/6 3 0");
    draft.conditions.retain(|it| !it.may_be_chance);
    assert!(allows(&draft, "2/0 0/5 0"), "{}", draft.description("guessed"));
}

#[test]
#[rustfmt::skip]
fn a_guess_is_as_wide_as_the_statement_makes_likely() {
    const AMOUNTS: &str = "둘째 줄에 N개의 정수가 주어진다.";
    const NAMES: &str = "둘째 줄에 이름 S(1 ≤ |S| ≤ 20)가 주어진다.";
    hold_to(&[
        ["물통마다 0 이상 500 이하의 물이 들어 있다.", COUNT, AMOUNTS, "3/7 2 7", "2/0 500", "1/501"],
        ["물의 양은 -50보다 크거나 같고, 50보다 작거나 같다.", COUNT, AMOUNTS, "3/1 2 1", "2/-50 50", "1/51"],
        ["물통 i에는 F_i(1 ≤ F_i ≤ 70)만큼 들어 있다.", COUNT, AMOUNTS, "3/7 2 7", "1/70", "1/71"],
        ["물은 1 이상 900 이하이고, 눈금은 1부터 12까지 있다.", COUNT, AMOUNTS, "3/7 2 7", "1/12", "1/13"],
        ["물은 10 이상 900 이하이다.", COUNT, AMOUNTS, "3/7 2 7", "1/7", "1/10"],
        ["예를 들어 물이 1 이상 900 이하라고 하자.", COUNT, AMOUNTS, "3/7 2 7", "1/7", "1/8"],
        ["물통에는 1번부터 90번까지 번호가 있다.", COUNT, AMOUNTS, "3/7 2 7", "1/7", "1/8"],
        ["", "첫째 줄에 N(N ≤ 90)이 주어진다.", "둘째 줄에 N개의 A_i(A_i ≤ 90)가 주어진다.", "4/70 20 70 30", "1/1", "0/ & 1/0"],
        ["", COUNT, "다음 N개의 줄에 던진 3개의 눈이 주어진다.", "3/3 5 1/6 2 4/2 2 5", "1/1 6 6", "1/7 6 6"],
        ["", COUNT, "다음 N개의 줄에 수가 3개씩 주어진다.", "3/300 5 1/6 2 4/2 2 5", "1/300 5 5", "1/300 300 5"],
        ["", "첫째 줄에 N(1 ≤ N ≤ 90)이 주어진다.", "다음 N개의 줄에 각자 고른 사람이 주어진다.", "7/3/2/2/5/5/4/6", "9/9/9/9/9/9/9/9/9/9", "2/3/3"],
        ["", COUNT, NAMES, "1/watering", "1/jug", "1/Jug"],
        ["", COUNT, NAMES, "1/abcdefgha", "1/hha", "1/i"],
        ["", COUNT, "둘째 줄과 셋째 줄에 두 줄의 등이 숫자 N개로 공백 없이 주어진다.", "3/000/010", "2/11/00", "2/12/00"],
    ]);
}

#[test]
#[rustfmt::skip]
fn no_part_of_a_formula_is_lost() {
    hold_to(&[
        ["", "첫째 줄에 A와 B(1 ≤ B ≤ A ≤ 9, B|A)가 주어진다.", "", "6 3", "9 1", "9 2"],
        ["", "첫째 줄에 N(2 ≤ N ≤ 9)과 A, B(1 ≤ A, B ≤ N; A+B=N)가 공백으로 구분되어 주어진다.", "", "3 1 2", "9 4 5", "3 2 2"],
        ["", "첫째 줄에 N, A, B가 주어진다. (2 ≤ N ≤ 9)", "(1 ≤ A ≤ N, 1 ≤ B ≤ N, A < B)", "3 1 2", "9 8 9", "3 2 1"],
        ["", SIZES, "다음 M개의 줄에 u, v, w가 주어진다. (1 ≤ u, v ≤ N, w ≤ 50)", "4 2/1 2 5/2 3 4", "9 1/8 9 4", "2 1/1 2 51"],
        ["", "The only line holds N, M and K (1 ≤ N, M, K ≤ 9).", "Here (N x M) – K ≤ 5.", "2 3 4", "3 3 4", "3 3 3"],
        ["", "The only line holds a word W of small letters, with 1 ≤ |W| ≤ 9 (one for each jug).", "", "abc", "abcabcabc", "abcabcabca"],
        ["There are N jugs (2 ≤ N ≤ 8, N even).", "The only line holds N.", "", "4", "8", "3"],
        ["", "The first line holds R and K (1 ≤ R, K ≤ 9).", "The next line holds R integers, each in the range 1..K.", "4 4/1 3 2 1", "1 9/9", "1 2/3"],
        ["", "The first line holds R and C (1 ≤ R, C ≤ 9).", "The next R lines hold C characters. Each character is either `R` or a `B`.", "2 3/RRB/BRR", "1 1/B", "1 1/a"],
        ["", SIZES, "다음 N개의 줄에 a, b(1 ≤ a, b ≤ N)가 주어진다. 다음 M개의 줄에 a, b(1 ≤ a, b ≤ M)가 주어진다.", "2 3/1 2/2 1/1 2/2 2/2 1", "1 2/1 1/2 1/1 2", "2 1/1 2/2 1/1 2"],
        ["", COUNT, "둘째 줄에 합이 N보다 작거나 같은 4개의 정수 a, b, c, d(0 ≤ a, b, c, d ≤ 9)가 주어진다.", "7/1 0 2 2", "9/0 1 2 6", "3/1 0 2 2"],
        ["", "입력은 2개 이하의 테스트 케이스로 이루어져 있다.", "각 줄에 N(1 ≤ N ≤ 9)이 주어진다. 마지막 줄에는 0이 주어진다.", "3/4/0", "9/0", "1/2/3/0"],
        ["", COUNT, "둘째 줄에 N개의 물통의 높이가 주어진다.\n\n## 제한\n\n- 1 ≤ L ≤ 50", "3/20 7 30", "2/50 1", "1/51"],
    ]);
}

#[test]
#[rustfmt::skip]
fn the_layout_has_a_place_for_the_statements_names() {
    for (input, samples, layout) in [
        ("입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스의 첫째 줄에 N이 주어지며(1 ≤ N ≤ 9), 이어서 N개의 줄에 소문자로 된 단어가 하나씩 주어진다.",
         "2/jug/cup/1/pond", "repeat until end {\n  N\n  repeat N: S\n}\n"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘 째 줄에 자연수 N개가 주어진다.", "4/1 5 4 2", "N\nA[N]\n"),
        ("첫째 줄에 물통의 수가 주어진다. 다음 N개의 줄에 물통의 크기가 주어진다.", "2/5/7", "N\nrepeat N: a\n"),
        ("첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N-1개의 줄에 T의 간선이 `a b c`(1 ≤ a, b, c ≤ N)와 같은 형식으로 주어진다.", "3/1 2 2/2 3 3", "N\nrepeat N-1: a b c\n"),
        ("The first line holds N (1 ≤ N ≤ 9). The next N lines each hold an integer K, a sign and an integer L (0 ≤ K, L ≤ 9).", "2/0 > 1/1 = 2", "N\nrepeat N: K S L\n"),
        ("첫째 줄에 M(1 ≤ M ≤ 9)이 주어진다. 그 다음 줄에는 M개의 물통 쌍이 한 줄에 한 쌍씩 입력된다.", "2/1 2/3 2", "M\nrepeat M: a b\n"),
    ] {
        assert_eq!(told("", input, samples).layout, layout);
    }
}

#[test]
fn the_side_of_a_square_board_is_no_guess() {
    let input = format!("{COUNT} 둘째 줄부터 N개의 줄에 연못의 상태가 주어진다.");
    assert!(!told("", &input, "4/0 1 0 0/1 1 0 0/0 0 0 1/0 0 1 1").is_layout_guessed);
}

#[test]
#[rustfmt::skip]
fn an_unread_promise_is_kept_where_the_samples_show_its_shape() {
    hold_to(&[
        ["크기가 서로 다른 물통 N개를 늘어놓고 싶다.", COUNT, "둘째 줄에 N개의 A_i(1 ≤ A_i ≤ 9)가 주어진다.", "3/2 7 4", "2/9 1", "2/4 4"],
        ["", SIZES, "다음 N개의 줄에 M개의 정수 A_{ij}(0 ≤ A_{ij} ≤ 1)가 주어진다. (1, 1)과 (N, M)에는 돌이 없음이 보장된다.", "2 3/0 1 0/1 1 0", "1 3/0 1 0", "1 2/1 0 & 1 2/0 1"],
        ["두 트리가 있다.", COUNT, "다음 N-1개의 줄에 트리의 간선 a, b(1 ≤ a, b ≤ N)가 주어진다. 다음 줄에 M(1 ≤ M ≤ 9)이 주어진다. 다음 M-1개의 줄에 간선 c, d(1 ≤ c, d ≤ M)가 주어진다.", "3/1 2/2 3/4/1 2/1 3/3 4", "2/1 2/3/1 3/3 2", "2/1 2/3/1 2/2 1"],
        ["", COUNT, "둘째 줄에 N개의 A_i(-1 ≤ A_i ≤ N)가 주어진다.", "5/-1 4 1 1 1", "2/-1 1", "3/-1 3 2"],
        ["", COUNT, "다음 N개의 줄에 소문자로 된 단어가 주어진다. 한 단어에 중복되는 알파벳은 없다.", "3/abc/ca/b", "1/ba", "1/aa"],
    ]);
}

#[test]
fn korean_words_are_no_punctuation() {
    let input = "첫째 줄에 소문자로 된 문자열 S(1 ≤ |S| ≤ 9)가 주어진다. 입력은 최대 9줄로 이루어져 있고, 물통은 항상 가득 차 있다.";
    let draft = told("", input, "jug");
    assert!(allows(&draft, "cup") && draft.unread.len() == 1, "{draft:#?}");
}
