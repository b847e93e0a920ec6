use std::time::Duration;

use multong_base::site::Site;
use multong_statement::{Draft, Sample, read};

use crate::{outline, sample};

const ATCODER: &str = include_str!("pages/atcoder.html");
const JAPANESE: &str = include_str!("pages/atcoder-ja.md");
const BAEKJOON: &str = include_str!("pages/baekjoon.html");
const HUB: &str = include_str!("pages/baekjoonhub.md");
const CODEFORCES: &str = include_str!("pages/codeforces.html");
const COPIED: &str = include_str!("pages/codeforces.txt");

fn drafted(page: &str) -> Draft {
    let draft = read(page, &[]).unwrap();
    assert!(draft.fits, "{draft:#?}");
    draft
}

#[test]
fn a_saved_atcoder_page() {
    let draft = drafted(ATCODER);
    assert_eq!(outline(&draft), "N; A[N]; 1 <= N <= 2*10^5; 0 <= A < 2^31");
    assert_eq!(draft.title.as_deref(), Some("Lantern Rows"));
    assert_eq!(draft.link.as_deref(), Some("https://atcoder.jp/contests/demo/tasks/demo_c"));
    assert_eq!((draft.time, draft.megabytes), (Some(Duration::from_millis(2500)), Some(1024)));
    assert_eq!((draft.site, draft.tolerance), (Some(Site::AtCoder), Some(1e-6)));
    assert_eq!(draft.samples, [Sample { input: "2\n1 2\n".into(), output: "1.5\n".into() }]);
    assert!(draft.unread.is_empty() && !draft.is_layout_guessed);
    assert!(draft.description("guessed").ends_with("0 <= A < 2^31     # 0 ≤ A_i < 2^31\n"));
}

#[test]
fn japanese_markdown() {
    let draft = drafted(JAPANESE);
    assert_eq!(outline(&draft), "H W; repeat H: S; 1 <= H <= 50; 1 <= W <= 50; S matches [.o]{W}");
    assert_eq!(draft.unread, ["提灯どうしは隣り合わない"]);
}

#[test]
fn a_saved_baekjoon_page_with_columns_first_and_a_promise_under_output() {
    let draft = drafted(BAEKJOON);
    assert_eq!(outline(&draft), "M N; A[N][M]; 2 <= M, N <= 1000; 1 <= A < 2^31");
    assert_eq!(draft.unread, ["항상 옮길 수 있는 경우만 입력으로 주어진다."]);
    assert_eq!(draft.title.as_deref(), Some("등불 옮기기"));
    assert_eq!(draft.link.as_deref(), Some("https://www.acmicpc.net/problem/99998"));
    assert_eq!((draft.time, draft.megabytes), (Some(Duration::from_millis(500)), Some(128)));
    assert!(draft.no_extra_time);
}

#[test]
fn baekjoonhub_has_no_samples_and_no_limits() {
    let draft = read(HUB, &[sample("4 2/1 2/4 2")]).unwrap();
    assert_eq!(
        outline(&draft),
        "N M; repeat M: u v; 1 <= u, v <= N; u != v; 3 <= N <= 4?; 1 <= M <= 8?; 2 <= M?; M <= N?; \
         simple(u, v)?"
    );
    assert_eq!(draft.title.as_deref(), Some("등불 잇기"));
    assert_eq!((draft.site, draft.time, draft.megabytes), (Some(Site::Baekjoon), None, None));
    assert!(!draft.is_layout_guessed);

    let unchecked = drafted(HUB);
    assert_eq!(unchecked.layout, draft.layout);
    assert!(unchecked.is_layout_guessed);
}

#[test]
fn codeforces_saved_and_copied() {
    let (saved, copied) = (drafted(CODEFORCES), drafted(COPIED));
    for draft in [&saved, &copied] {
        assert_eq!(
            outline(draft),
            "t; repeat t {; n; w[n]; s; }; 1 <= t <= 10^4; 1 <= n <= 2*10^5; 1 <= w <= 10^9; \
             sum(n) <= 2*10^5; s matches [01]{n}"
        );
        assert_eq!(draft.title.as_deref(), Some("Even Lanterns"));
        assert_eq!((draft.site, draft.megabytes), (Some(Site::Codeforces), Some(256)));
        assert_eq!(draft.samples[0].output, "YES\nNO\n");
        assert!(draft.ignore_case && draft.unread.is_empty() && draft.any_answer.is_none());
    }
    let mends: Vec<_> = copied.mended.iter().map(|it| format!("{} {}", it.from, it.to)).collect();
    assert_eq!(mends, ["104 10^4", "105 10^5", "109 10^9"]);
    assert!(saved.mended.is_empty());
}

#[test]
fn formulas_that_katex_drew_are_put_together_after_copying() {
    let copied = "Constraints\n1≤N≤10 \n5\n \n1≤A \ni\n\u{200b}\n ≤109\nInput\n\
        The input is given from Standard Input in the following format:\n\nN\n\
        A \n1\n\u{200b}\n  A \n2\n\u{200b}\n  … A \nN\n\u{200b}\n \nOutput\nPrint the answer.\n\n\
        Sample Input 1\nCopy\n2\n5 7\nSample Output 1\nCopy\n12\nThe two numbers add up to \n12.\n";
    let draft = drafted(copied);
    // The powers survived here, so 109 is what it says.
    assert_eq!(outline(&draft), "N; A[N]; 1 <= N <= 10^5; 1 <= A <= 109");
    assert_eq!(draft.samples[0].output, "12\n");
}

#[test]
fn a_copied_format_keeps_its_lines_whichever_browser_broke_them() {
    let chrome = "N \nM\nu \n1\n\n  \nv \n1\n\n \n⋮\nu \nM\n\n  \nv \nM\n\n \n";
    for format in [chrome, "N M\nu1 v1\n⋮\nuM vM\n"] {
        let draft = drafted(&format!(
            "Constraints\n1≤N,M≤9\n1≤ui,vi≤N\nInput\nIt comes from Standard Input as follows:\n\n\
             {format}Output\nA count.\nSample Input 1\n2 2\n1 2\n2 2\n\
             Sample Output 1\n1\nOnly the first of them\n counts."
        ));
        assert_eq!(outline(&draft), "N M; repeat M: u v; 1 <= N, M <= 9; 1 <= u, v <= N");
        assert_eq!(draft.samples[0].output, "1\n");
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for page in [ATCODER, JAPANESE, BAEKJOON, CODEFORCES, COPIED] {
        assert_eq!(drafted(&format!("\u{feff}{}", page.replace('\n', "\r\n"))), drafted(page));
    }
}

#[test]
fn a_drafts_own_page_reads_the_same() {
    for page in [ATCODER, JAPANESE, BAEKJOON, HUB, CODEFORCES, COPIED] {
        let draft = drafted(page);
        let again = drafted(&draft.page());
        let markdown = again.markdown.clone();
        assert_eq!(again, Draft { markdown, mended: Vec::new(), ..draft });
    }
}

#[test]
fn stars_in_markdown_stay_products() {
    let page = "## Input\nOne line with a and b (1 <= a <= 2*10^5, 1 <= b <= 3*10^5).\n";
    let draft = read(page, &[sample("1 2")]).unwrap();
    assert_eq!(outline(&draft), "a b; 1 <= a <= 2*10^5; 1 <= b <= 3*10^5");
}

#[test]
fn print_any_is_found_in_the_story_and_interaction_anywhere() {
    let any = "If several rows are as bright, you may print any of them.";
    let page = ATCODER.replace("Find the mean", &format!("{any} Find the mean"));
    assert_eq!(drafted(&page).any_answer.as_deref(), Some(any));
    let page = CODEFORCES.replace("Can the lit", "This is an interactive problem. Can the lit");
    assert!(read(&page, &[]).unwrap().interactive);
}

#[test]
fn a_flattened_power_is_told_from_a_plain_number_by_its_range() {
    for (bounds, input, expected) in [
        ("101 ≤ R ≤ 109", "103", "101 <= R <= 109"),
        ("105 ≤ R ≤ 210", "150", "105 <= R <= 210"),
        ("140 ≤ R ≤ 230", "150", "140 <= R <= 230"),
        ("1 ≤ R ≤ 220", "1", "1 <= R <= 220"),
        ("1 ≤ R ≤ 250", "1", "1 <= R <= 250"),
        ("100 ≤ R ≤ 109", "100", "100 <= R <= 10^9"),
        ("200 ≤ R ≤ 105", "200", "200 <= R <= 10^5"),
        ("-105 ≤ R ≤ 200", "1", "-10^5 <= R <= 200"),
        ("103 ≤ R ≤ 109", "1000", "10^3 <= R <= 10^9"),
        ("103 ≤ R ≤ 5000", "1000", "10^3 <= R <= 5000"),
        ("0 ≤ R < 220", "1", "0 <= R < 2^20"),
        ("1 ≤ R ≤ 260", "1", "1 <= R <= 2^60"),
    ] {
        let page = format!("Input\nThe only line contains R ({bounds}).\n");
        let draft = read(&page, &[sample(input)]).unwrap();
        assert_eq!(outline(&draft), format!("R; {expected}"));
        assert_eq!(draft.mended.is_empty(), !expected.contains('^'), "{bounds}");
    }
    let page = "입력\n첫째 줄에 키가 주어진다. 키는 105 이상 210 이하의 정수이다.\n";
    assert_eq!(outline(&read(page, &[sample("150")]).unwrap()), "a; 105 <= a <= 210");
}

fn with_output(sentence: &str) -> Draft {
    let page = format!("## Input\nOne line has n (1 ≤ n ≤ 9).\n## Output\n{sentence}\n");
    read(&page, &[sample("1")]).unwrap()
}

#[test]
fn a_choice_of_answers_is_told_from_a_rule_for_ties() {
    for sentence in [
        "If there are several routes, print one of them.",
        "When more than one route fits, you may output whichever you like.",
        "If many routes are as short, return any of them.",
        "The lanterns can be printed in an arbitrary order.",
        "If a route exists, print one such route.",
        "Print any bright row of lanterns.",
        "You are free to find any route that is short enough.",
        "The second line should hold any suitable route.",
        "경로가 둘 이상이면 그중 한 가지만 출력한다.",
        "등불의 번호를 임의의 순서로 출력한다.",
        "Decide whether a route exists, and find one such route.",
        "Construct a row of lanterns that satisfies the rules.",
        "You need not minimise the turns.",
        "The order of the lanterns does not matter.",
        "조건을 만족하는 경로 하나를 출력한다.",
        "등불을 적는 순서는 관계없다.",
        "가장 밝은 등불이 두 개 이상이면 그 중 한 곳을 적는다.",
        "そのような道を 1 つ求めてください。",
    ] {
        assert_eq!(with_output(sentence).any_answer.as_deref(), Some(sentence));
    }
    for sentence in [
        "If there are several routes, print the one with the fewest turns.",
        "If there is more than one route, print the shortest of them.",
        "You can print each letter in arbitrary case.",
        "Do not print any spaces.",
        "Print the least cost to construct a road.",
        "경로가 없으면 아무것도 출력하지 않는다.",
        "경로가 여러 개라면 사전 순으로 앞서는 하나만 출력한다.",
        "Print Yes if the goal is reached by any valid route.",
        "If you cannot find any route, print -1.",
        "경로가 여러 개라면 그 중 가장 짧은 것을 출력한다.",
    ] {
        assert_eq!(with_output(sentence).any_answer, None);
    }
}

#[test]
fn a_tolerance_may_be_called_a_difference() {
    assert_eq!(with_output("정답과의 차이가 0.001 이하이면 맞는다.").tolerance, Some(1e-3));
    assert_eq!(with_output("An error of 1e - 9 is allowed.").tolerance, Some(1e-9));
    assert_eq!(with_output("밝기의 차이가 0.1인 쌍을 센다.").tolerance, None);
}

#[test]
fn a_least_number_of_places_is_a_tolerance_unless_one_is_stated() {
    for (sentence, expected) in [
        ("Give the mean with at least 5 digits after the decimal point.", Some(1e-5)),
        ("Give the mean to no less than $6$ decimal places.", Some(1e-6)),
        ("평균을 소수점 아래 4자리 이상 출력한다.", Some(1e-4)),
        ("Give at least 9 decimal places. An error of 1e-6 is allowed.", Some(1e-6)),
        ("Give the mean with exactly 2 digits after the decimal point.", None),
    ] {
        assert_eq!(with_output(sentence).tolerance, expected, "{sentence}");
    }
}

fn bounded(bound: &str, heading: &str) -> Draft {
    let page = format!(
        "{heading}Input\n\nThe only line holds N (1 ≤ N ≤ {bound}) and M (1 ≤ M ≤ {bound}).\n"
    );
    read(&page, &[sample("3 4")]).unwrap()
}

#[test]
fn a_bound_is_read_however_it_is_typed() {
    for (expected, spellings) in [
        ("10^5", "10**5|10 ** 5|10 ^ 5|10^(5)|10⁵"),
        ("2*10^5", "2*10**5|2 x 10^5|2e5|2E+5"),
        ("1*10^18", "1e18"),
        ("100000", r"100'000|100’000|100_000|100{,}000|$100{,}000$|$100\,000$|100\,000|100 000"),
        ("100000", "1,00,000|10,0000|100 thousand|1 hundred thousand|1 lakh|10만|10 만|10万"),
        ("1000000", "1.000.000|1_000_000|1'000'000|1 million|1백만|100만"),
        ("1500000", "1.5 million|150만|1 million 500 thousand"),
        ("150000000", "1억 5천만|1억5000만|1.5억|1億5000万"),
        ("25300", "2만 5천 3백|2만5300"),
    ] {
        for (bound, heading) in spellings.split('|').flat_map(|it| [(it, ""), (it, "## ")]) {
            let draft = bounded(bound, heading);
            let wanted = format!("N M; 1 <= N <= {expected}; 1 <= M <= {expected}");
            assert_eq!((outline(&draft), draft.unread), (wanted, vec![]), "{heading}{bound}");
        }
    }
}

#[test]
fn a_number_that_goes_on_unread_is_no_bound() {
    for bound in [
        "10 dozen",
        "10 Million",
        "10mln",
        "10k",
        "10!",
        "10'00",
        "10,5",
        "10 5",
        "10.000",
        "10 squared",
        "10 ^ whatever",
        "10 × the width",
        r"$10 \sqrt{2}$",
        "10 + the rest",
    ] {
        let draft = bounded(bound, "");
        let is_misread =
            |it: &multong_statement::Condition| !it.is_guessed && it.text.contains("10");
        assert!(!draft.conditions.iter().any(is_misread), "{bound}: {}", outline(&draft));
        assert_eq!(draft.unread.len(), 1, "{bound}");
    }
}

#[test]
fn korean_magnitudes_are_told_from_other_words() {
    for (sentence, expected) in [
        ("N은 10만보다 작거나 같은 자연수이다.", "1 <= N <= 100000"),
        ("N은 1 이상 1억 이하의 정수이다.", "1 <= N <= 100000000"),
        ("N은 2만 5천 이하의 자연수이다.", "1 <= N <= 25000"),
    ] {
        let page = format!("입력\n첫째 줄에 N이 주어진다. {sentence}\n");
        assert_eq!(outline(&read(&page, &[sample("3")]).unwrap()), format!("N; {expected}"));
    }
}

#[test]
fn a_power_flattened_in_the_story_is_restored() {
    for story in ["There are N lanterns (1 ≤ N ≤ 105).", "N is between 1 and 105."] {
        for heading in ["", "Description\n"] {
            let page = format!("{heading}{story}\nInput\nThe only line contains N.\n");
            let draft = read(&page, &[sample("3")]).unwrap();
            assert_eq!(draft.mended.len(), 1, "{page}");
            assert!(!outline(&draft).contains("105"), "{page}");
        }
    }
    let page = "The lanterns hang in room 105.\nInput\nThe only line contains N.\n";
    assert_eq!(read(page, &[sample("3")]).unwrap().mended, []);
}

#[test]
fn a_limit_is_read_rightly_or_stays_unknown() {
    for (time, memory, millis, megabytes) in [
        ("0,5 seconds", "65536K", Some(500), Some(64)),
        ("1,000 ms", "1 024 MB", Some(1000), Some(1024)),
        ("1000MS", "0,5 GB", Some(1000), Some(512)),
        ("1.000 s", "262,144 kB", Some(1000), Some(256)),
        ("$2$ secs", "256M", Some(2000), Some(256)),
        ("1/2 second", "2^8 MB", None, None),
        ("1.000 ms", "65.536 KB", None, None),
        ("1,500 seconds", "64 Mbit, or 512 MB in Java", None, None),
        ("2000/1000 MS", "65536/32768 K", None, None),
        ("none for the 5 students", "ample", None, None),
    ] {
        let page = format!("Time limit: {time}\nMemory limit: {memory}\nInput\nOne integer.\n");
        let draft = read(&page, &[]).unwrap();
        let expected = (millis.map(Duration::from_millis), megabytes);
        assert_eq!((draft.time, draft.megabytes), expected, "{time}, {memory}");
    }
}

#[test]
fn a_badge_or_a_note_means_several_answers_and_reads_back() {
    let rest = "입력\n\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n\n출력\n\n두 수를 출력한다.\n";
    let label = r#"<span class="problem-label problem-label-spj">스페셜 저지</span></h1>"#;
    let note = "The output `2 1` is also accepted.";
    let samples = "Sample Input 1\n3\nSample Output 1\n1 2\n";
    for (page, sign) in [
        (BAEKJOON.replacen("<body>", &format!("<body><h1>등불{label}"), 1), "스페셜 저지"),
        (
            format!("등불 성공스페셜 저지다국어\n시간 제한\n1 초\n문제\n등불.\n{rest}"),
            "스페셜 저지",
        ),
        (format!("# 등불 (스페셜 저지)\n\n## {rest}"), "스페셜 저지"),
        (format!("Lanterns\nTime Limit: 1000MS Special Judge\n{rest}"), "Special Judge"),
        (format!("{rest}{samples}Both lanterns are lit here. {note}\n"), note),
    ] {
        let draft = drafted(&page);
        assert_eq!(draft.any_answer.as_deref(), Some(sign), "{page}");
        assert!(draft.title.as_ref().is_none_or(|title| !title.contains("저지")), "{page}");
        assert_eq!(drafted(&draft.page()).any_answer, draft.any_answer, "{page}");
    }
    for page in [
        format!("등불 스페셜 저지\n{rest}절대 오차는 10^-6까지 허용한다.\n"),
        format!("Special Judge: No\n{rest}"),
        format!("A special judge tastes the soup.\n{rest}"),
    ] {
        assert_eq!(drafted(&page).any_answer, None, "{page}");
    }
}

#[test]
fn an_error_in_the_story_is_no_tolerance() {
    let with_story = |story: &str| read(&format!("{story}\nInput\nOne integer.\n"), &[]).unwrap();
    assert_eq!(with_story("The scale has an error of 0.01 grams.").tolerance, None);
    assert_eq!(with_story("저울의 오차는 0.1이다.").tolerance, None);
    assert_eq!(with_story("An answer with an error of 0.01 is accepted.").tolerance, Some(0.01));
    assert_eq!(with_output("Count the pairs that differ by 0.01.").tolerance, None);
    assert_eq!(with_output("The error may be $5 \\times 10^{-7}$.").tolerance, Some(5e-7));
    assert_eq!(with_output("Stay within 0.005 of the correct answer.").tolerance, Some(0.005));
}

fn samples_of(parts: &[(&str, &str)]) -> Vec<(String, String)> {
    let parts = parts.iter().map(|(title, text)| format!("## Sample {title}\n```\n{text}\n```\n"));
    let draft = read(&format!("## Input\nA word.\n{}", parts.collect::<String>()), &[]).unwrap();
    assert_eq!(read(&draft.page(), &[]).unwrap().samples, draft.samples);
    draft.samples.into_iter().map(|it| (it.input, it.output)).collect()
}

#[test]
fn a_headings_number_decides_its_pair() {
    let pair = |input: &str, output: &str| (format!("{input}\n"), format!("{output}\n"));
    let (one, two) = (("Input 1", "1"), ("Input 2", "2"));
    let both = [pair("1", "a"), pair("2", "b")];
    assert_eq!(samples_of(&[one, two, ("Output 2", "b"), ("Output 1", "a")]), both);
    assert_eq!(samples_of(&[one, ("Output 1", "a"), two, ("Output 1", "b")]), both);
    assert_eq!(samples_of(&[one, ("Output", "a"), two, ("Output", "b")]), both);
    assert_eq!(samples_of(&[one, two, ("Output 2", "b")]), both[1..]);
    assert_eq!(samples_of(&[("Input", "1"), ("Input", "2"), ("Output", "b")]), both[1..]);
    assert_eq!(samples_of(&[one, ("Output 2", "b")]), []);
}

#[test]
fn a_sample_keeps_its_empty_lines() {
    let input = "\n2\n\n0\n";
    assert_eq!(samples_of(&[("Input", input), ("Output", "1")])[0].0, "\n2\n\n0\n\n");
    let lines = ["1", "", "7"].map(|line| format!("<div class='test-example-line'>{line}</div>"));
    let page = format!("<h2>Sample Input</h2><pre>{}</pre><h2>Sample Output</h2>7", lines.concat());
    assert_eq!(read(&page, &[]).unwrap().samples[0].input, "1\n\n7\n");
}
