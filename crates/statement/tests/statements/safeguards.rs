//! An input can be sure to keep to an unread sentence whose condition is plain, and to no other.

use multong_inputs::Description;
use multong_statement::{Safeguard, read, safeguards};

use crate::sample;

const ROADS: &str = "첫째 줄에 V와 E(2 ≤ V ≤ 9, 1 ≤ E ≤ 9)가 주어진다. 다음 E개의 줄에 a, b, c가 주어진다. \
    a번 마을에서 b번 마을로 가는 거리가 c인 도로가 있다는 의미이다.";
const LAMPS: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. \
    다음 N개의 줄에 등의 위치 x와 밝기 y(1 ≤ x, y ≤ 50)가 주어진다.";
const POND: &str = "첫째 줄에 N(2 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 연못의 지도가 주어진다. \
    지도는 `.`과 `#`으로 이루어져 있다.";
const SHIFTS: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. \
    다음 N개의 줄에 근무의 정보가 주어지는데 이것은 시작 시간과 끝나는 시간을 의미한다. 모든 수는 50 이하의 자연수이다.";
const DOOR: &str = "첫째 줄에 손님의 나이 A와 키 H가 주어진다. 둘째 줄에 문의 높이 D가 주어진다. (1 ≤ A, H, D ≤ 200)";
const BOXES: &str = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 각 물통에 든 오리의 개수 A_i(1 ≤ A_i ≤ 99)가 N개 주어진다.";
const WEIGHTS: &str =
    "The first line holds N (1 ≤ N ≤ 9). The second line holds the weights of N jugs.";

/// The description, and the safeguards of `sentence`, which must be unread.
fn guarded(page: &str, sentence: &str, input: &str) -> (String, Option<Vec<Safeguard>>) {
    let samples = [sample(input)];
    let draft = read(page, &samples).unwrap();
    assert!(draft.unread.iter().any(|it| it == sentence), "{sentence}: {:?}", draft.unread);
    let description = draft.description("guessed");
    assert_eq!(safeguards(&draft.markdown, &samples, &description), draft.safeguards);
    (description, draft.safeguards.get(sentence).cloned())
}

fn under_input(layout: &str, sentence: &str, input: &str) -> (String, Option<Vec<Safeguard>>) {
    guarded(&format!("## Input\n\n{layout} {sentence}\n"), sentence, input)
}

#[test]
fn every_reading_of_a_plain_condition_is_kept() {
    for (layout, sentence, input, safe, unsafe_) in [
        (ROADS, "거리는 70 이하의 자연수이다.", "3 2/1 2 9/2 3 5", "2 1/1 2 70", "2 1/1 2 71"),
        (POND, "가장 왼쪽 아래 칸은 항상 물이다.", "3/.#./##./..#", "2/../.#", "2/../##"),
        (SHIFTS, "시작 시간은 끝나는 시간보다 항상 작다.", "2/1 4/3 9", "1/7 8", "1/8 8"),
        (DOOR, "손님의 키는 문의 높이보다 작다.", "20 150/190", "1 2/3", "1 2/1"),
        (WEIGHTS, "Each weight must be between 2 and 70.", "3/4 20 7", "2/2 70", "2/2 71"),
    ] {
        let page = format!("## Problem\n\n{sentence}\n\n## Input\n\n{layout}\n");
        let (description, all) = match layout {
            SHIFTS => guarded(&page, sentence, input),
            _ => under_input(layout, sentence, input),
        };
        let own = description.lines().filter(|it| !it.contains("by chance")).map(str::to_owned);
        let conditions = all.expect(sentence).into_iter().map(|it| match it {
            Safeguard::Condition(it) => it,
            other => panic!("{sentence}: {other:?}"),
        });
        let narrow = Description::parse(&Vec::from_iter(own.chain(conditions)).join("\n")).unwrap();
        let keeps = |input| narrow.tidy(&sample(input).input).is_ok();
        assert_eq!([safe, unsafe_].map(keeps), [true, false], "{sentence}");
    }
}

#[test]
fn only_things_that_are_given_can_be_kept_apart() {
    for (layout, sentence, is_plain) in [
        (LAMPS, "겹치는 위치는 없다.", true),
        (LAMPS, "등의 밝기는 서로 다름이 보장된다.", true),
        (WEIGHTS, "It is guaranteed that no jug is listed twice.", true),
        (LAMPS, "두 등 사이의 거리는 모두 다르다.", false),
        (LAMPS, "등의 가성비는 서로 다름이 보장된다.", false),
        (LAMPS, "이웃한 등의 밝기는 서로 다르다.", false),
        (LAMPS, "0을 뺀 수는 서로 다르다.", false),
        (LAMPS, "등의 밝기는 서로 다르고, 가장 밝은 것이 먼저 온다.", false),
        (LAMPS, "오리가 헤엄치는 도중에 같은 칸에 있는 경우는 없다.", false),
        (WEIGHTS, "No two jugs have the same total weight.", false),
        (LAMPS, "각 수의 일의 자리 숫자는 서로 다름이 보장된다.", false),
        (LAMPS, "두 등이 겹치는 점은 없다.", false),
        (LAMPS, "같은 점을 공유하는 등은 없다.", false),
        (WEIGHTS, "The absolute values of the weights are distinct.", false),
        (WEIGHTS, "No two paths cross.", false),
    ] {
        let input = if layout == LAMPS { "3/4 20/7 1/9 3" } else { "3/4 20 7" };
        let (_, all) = under_input(layout, sentence, input);
        assert_eq!(
            all.is_some_and(|it| it.contains(&Safeguard::NoNewRepeat)),
            is_plain,
            "{sentence}"
        );
    }
}

#[test]
fn a_bound_on_what_is_worked_out_has_no_safeguard() {
    for (layout, sentence, input) in [
        (POND, "섬의 개수는 2 이상 6 이하이다.", "3/.#./###/..#"),
        (POND, "가장 아래 칸은 모두 물이다.", "3/.#./###/..."),
        (POND, "오리는 적어도 2번 헤엄친다.", "3/.#./###/..#"),
        (LAMPS, "선분의 길이는 0보다 크다.", "2/4 20/7 1"),
        (ROADS, "총 이동 시간은 항상 3 이상이고, 70 이하이다.", "3 2/1 2 9/2 3 5"),
    ] {
        assert_eq!(under_input(layout, sentence, input).1, None, "{sentence}");
    }
}

#[test]
fn a_story_is_guarded_against_only_for_what_it_plainly_says() {
    for (story, is_guarded) in [
        ("오리는 서로 다른 두 곳을 오간다.", true),
        ("길 위에는 등이 놓이지 않으며, 등의 위치는 서로 다르다.", false),
        ("등이 비추는 구간은 서로 겹치지 않는다.", false),
    ] {
        let page = format!("## Problem\n\n{story}\n\n## Input\n\n{LAMPS}\n");
        assert_eq!(guarded(&page, story, "3/4 20/7 1/9 3").1.is_some(), is_guarded, "{story}");
    }
}

#[test]
fn a_description_with_another_layout_has_no_safeguards() {
    let (page, samples) =
        (format!("## Input\n\n{ROADS} 거리는 70 이하이다.\n"), [sample("3 1/1 2 9")]);
    let draft = read(&page, &samples).unwrap();
    assert!(!draft.safeguards.is_empty());
    assert!(safeguards(&draft.markdown, &samples, "x y\nz[3]\n").is_empty());
}

#[test]
fn a_clock_has_all_the_hours_of_a_day_only_if_a_sample_is_past_noon() {
    for (input, is_guess) in [("10:30", true), ("17:30", false)] {
        let page = "## Input\n\n첫째 줄에 시계가 가리키는 시각이 HH:MM 형식으로 주어진다.\n";
        let draft = read(page, &[sample(input)]).unwrap();
        let hours = draft.conditions.iter().find(|it| it.text.ends_with("23")).unwrap();
        assert_eq!(hours.is_guessed, is_guess, "{input}");
    }
}

#[test]
fn things_may_be_counted_by_the_numbers_of_the_input() {
    for (layout, sentence, input, kept) in [
        (BOXES, "오리는 모두 90개 이하이다.", "2/4 20", "sum(A) <= 90"),
        (
            "첫째 줄에 연못의 세로 칸 수 N과 가로 칸 수 M(1 ≤ N, M ≤ 99)이 주어진다.",
            "연못은 최대 200칸이다.",
            "3 4",
            "N*M <= 200",
        ),
        (
            "첫째 줄에 빨간 구슬의 개수 R과 파란 구슬의 개수 B가 주어진다.",
            "구슬은 최대 100개이다.",
            "3 4",
            "R+B <= 100",
        ),
    ] {
        let all = under_input(layout, sentence, input).1.expect(sentence);
        assert!(all.contains(&Safeguard::Condition(kept.into())), "{sentence}: {all:?}");
    }
}

#[test]
fn a_command_that_must_occur_in_a_certain_way_has_no_safeguard() {
    let layout = "첫째 줄에 Q(1 ≤ Q ≤ 9)가 주어진다. 다음 Q개의 줄에 명령이 주어진다.\n\n\
        - `add x`: x를 붓는다. (1 ≤ x ≤ 9)\n- `show`: 양을 출력한다.\n\n";
    for (sentence, is_guarded) in [
        ("출력하는 명령은 하나 이상 주어진다.", true),
        ("마지막에는 출력하는 명령이 하나 이상 주어진다.", false),
        ("같은 수를 붓는 명령이 적어도 하나 주어진다.", false),
        ("출력하는 명령은 한 번 주어진다.", false),
    ] {
        assert_eq!(
            under_input(layout, sentence, "3/add 4/add 4/show").1.is_some(),
            is_guarded,
            "{sentence}"
        );
    }
}

#[test]
fn a_near_twin_of_a_known_wording_stays_unread() {
    let pairs =
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 A와 B(1 ≤ A, B ≤ 9)가 주어진다.";
    let three = "The only line holds X, Y and Z (1 ≤ X, Y, Z ≤ 50).";
    let word = "The only line holds a string S (1 ≤ |S| ≤ 9).";
    for (layout, sentence, input) in [
        (pairs, "A와 B 중 적어도 하나는 짝수이다.", "2/2 1/3 4"),
        (three, "X + Y divides Z.", "1 1 2"),
        (three, "Either X or Y divides Z.", "2 2 4"),
        (word, "The first character of S is an uppercase letter or a digit.", "Jug"),
    ] {
        assert_eq!(under_input(layout, sentence, input).1, None, "{sentence}");
    }
}

#[test]
fn a_total_length_of_no_text_is_a_total_of_numbers() {
    let sentence = "The total length is at most 10000.";
    let page = format!(
        "## Input\n\nThe first line holds N (1 ≤ N ≤ 9). Each of the next N lines holds a time mm:ss.\n\n## Constraints\n\n- {sentence}\n"
    );
    assert!(
        guarded(&page, sentence, "2/01:30/12:45").1.unwrap().contains(&Safeguard::Total(10_000))
    );
}
