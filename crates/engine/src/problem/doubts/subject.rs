//! Which values a sentence that was not understood is about. Most are about the input as a whole,
//! even where they name a value: "there is a path from 1 to N" says nothing of N.

/// What may stand before the subject.
const OPENINGS: [&str; 9] = [
    "it is guaranteed that ",
    "you may assume that ",
    "the string ",
    "the number ",
    "the integer ",
    "the sequence ",
    "all ",
    "each ",
    "every ",
];
const ENGLISH_VERBS: [&str; 5] = [" is ", " are ", " has ", " consists ", " contains "];
const KOREAN_PARTICLES: [&str; 2] = ["는 ", "은 "];
/// Words by which the rest of a sentence reaches for another part of the input.
const ENGLISH_LINKS: &str = "the than from to among in at on by with such so that which where when \
    if given chosen other another one same different distinct unique previous earlier already \
    currently leaf root parent vertex vertices node edge tree graph cell square index position \
    reachable connected adjacent empty free present possible always exists answer query operation";
const KOREAN_LINKS: &str = "보다 중 에 의 와 과 이하 이상 미만 초과 같 다르 다른 존재 없 있 때 경우 이미 현재 \
    정점 노드 리프 루트 부모 간선 트리 그래프 칸 위치 좌표 번호 연결 도달 가능 답 쿼리 연산";

/// The names that `sentence` speaks of, if it is sure to speak of nothing else.
pub fn of<'a>(sentence: &str, names: &[&'a str]) -> Option<Vec<&'a str>> {
    let sentence = sentence.replace('`', "");
    let mut rest = sentence.trim_start_matches("단, ").trim_start_matches("모든 ");
    while let Some(opening) = OPENINGS.iter().find(|it| rest.to_lowercase().starts_with(**it)) {
        rest = rest.get(opening.len()..)?;
    }
    let verbs = ENGLISH_VERBS.iter().chain(&KOREAN_PARTICLES);
    let (subject, predicate) = rest.split_at(verbs.filter_map(|verb| rest.find(verb)).min()?);
    let name_of =
        |word: &str| names.iter().copied().find(|name| word.split('_').next() == Some(name));
    let listed = subject.split([',', ' ', '와', '과']).filter(|word| !["", "and"].contains(word));
    let about: Vec<&str> = listed.map(name_of).collect::<Option<_>>()?;

    let is_link = |word: &str| {
        let is_other_value =
            name_of(word).is_some_and(|name| name != "a" && !about.contains(&name));
        is_other_value || ENGLISH_LINKS.split_whitespace().any(|link| link == word)
    };
    let mut words =
        predicate.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let is_linked =
        words.any(is_link) || KOREAN_LINKS.split_whitespace().any(|link| predicate.contains(link));
    (!about.is_empty() && !is_linked).then_some(about)
}

/// The list, if `sentence` only says what form each of its items has.
pub fn of_each_item<'a>(sentence: &str, names: &[&'a str]) -> Option<&'a str> {
    let sentence = sentence.replace('`', "");
    let (subject, predicate) = sentence.split_once("[i] ")?;
    let (opening, name) = subject.rsplit_once(' ').unwrap_or(("", subject));
    let verbs = [
        "is a valid",
        "is either",
        "is one of",
        "follows the",
        "consists of",
        "represents a",
        "contains",
        "is in the form",
    ];
    let is_plain = ["", "Each", "Each string", "Every"].contains(&opening)
        && verbs.iter().any(|it| predicate.starts_with(it))
        && !predicate.contains(['[', '<'])
        && predicate.split([' ', ',', '.']).all(|word| word == "a" || !names.contains(&word));
    names.iter().copied().find(|it| *it == name && is_plain)
}

#[test]
fn a_sentence_is_about_each_item_only_if_it_names_nothing_else() {
    for (sentence, about) in [
        ("`taps[i]` follows the format of a tap.", Some("taps")),
        ("Each taps[i] is a valid name.", Some("taps")),
        ("taps[i] is one of the names in jugs.", None),
        ("taps[i] is a valid successor of taps[i - 1].", None),
        ("Exactly one taps[i] contains a star.", None),
    ] {
        assert_eq!(of_each_item(sentence, &["taps", "jugs"]), about, "{sentence}");
    }
}

#[test]
fn a_sentence_is_about_its_subject_only_if_it_reaches_for_nothing_else() {
    for (sentence, about) in [
        ("It is guaranteed that K is a lucky number.", Some(&["K"][..])),
        ("All A_i are triangular numbers.", Some(&["A"])),
        ("N and K are amicable.", Some(&["N", "K"])),
        ("`K` is a lucky number.", Some(&["K"])),
        ("K는 완전수이다.", Some(&["K"])),
        ("단, N과 K는 친화수이다.", Some(&["N", "K"])),
        ("There is a path from 1 to N.", None),
        ("N is reachable from 1.", None),
        ("K is a leaf.", None),
        ("K is a divisor of N.", None),
        ("K는 수열에 있는 수이다.", None),
        ("It is guaranteed that exactly one colour occurs an odd number of times.", None),
        ("답은 항상 존재한다.", None),
        (" is ", None),
    ] {
        assert_eq!(of(sentence, &["N", "K", "A"]).as_deref(), about, "{sentence}");
    }
}
