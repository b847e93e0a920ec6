use crate::parsed;
use crate::validating::examples;
use multong_inputs::{Aim, Extreme, Input, Literal, Style, seeded};
use std::collections::HashSet;

pub const STYLES: [Style; 3] = [Style::Mixed, Style::Boundary, Style::Largest];

pub fn aim(style: Style, most_items: usize) -> Aim<'static> {
    Aim { style, most_items, one_test: false, dictionary: &[Literal::Number(998_244_353)] }
}

fn inputs(text: &str, aim: Aim, count: u64) -> Vec<Input> {
    let description = parsed(text);
    let one = |seed| {
        let input = description
            .generate(&aim, &mut seeded(seed, 0))
            .unwrap_or_else(|| panic!("{text}: none for seed {seed}"));
        assert_eq!(description.validate(input.text()).err(), None, "{text}: {input:?}");
        input
    };
    (0..count).map(one).collect()
}

fn numbers(input: &Input) -> Vec<i64> {
    input.text().split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn every_example_gives_varied_valid_inputs_near_the_cap() {
    let mut wrong = Vec::new();
    for (text, _) in examples() {
        assert_eq!(parsed(text).ensure_satisfiable(), Ok(()), "{text}");
        let mut all = HashSet::new();
        for (style, most) in STYLES.into_iter().flat_map(|style| [(style, 12), (style, 300)]) {
            let inputs = inputs(text, aim(style, most), 12);
            let large = inputs.iter().filter(|input| input.size().items() > 3 * most + 10);
            wrong.extend(
                large
                    .take(1)
                    .map(|input| format!("{text}: {} items for {most}", input.size().items())),
            );
            all.extend(inputs.iter().map(|input| input.text().to_owned()));
        }
        wrong.extend((all.len() < 2).then(|| format!("{text}: no variety")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn mutants_are_valid_and_differ() {
    for (text, files) in examples() {
        let (description, mut random) = (parsed(text), seeded(1, 0));
        let sample = description.validate(&files[0].1).unwrap();
        let mutants: Vec<_> = (0..10)
            .filter_map(|_| description.mutate(&sample, &[Literal::Number(7)], &mut random))
            .collect();
        assert!(mutants.len() >= 5, "{text}");
        for mutant in mutants {
            assert!(
                mutant != sample && description.validate(mutant.text()).is_ok(),
                "{text}: {mutant:?}"
            );
        }
    }
}

/// Drawing and rejecting would find none of these.
#[test]
fn tight_conditions_are_built_at_their_limits() {
    let mut wrong = Vec::new();
    for (text, items) in [
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 1000; distinct(A)", 1001),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 1000; strictly_increasing(A)", 1001),
        ("N M; repeat M: u v; N = 60; M = N(N-1)/2; 1 <= u, v <= N; simple(u, v)", 3542),
        (
            "N M; repeat M: u v; N = 40; 0 <= M <= 10^5; 1 <= u, v <= N; u != v; distinct((u, v))",
            3122,
        ),
        (
            "N M; repeat M: u v; 1 <= N <= 900; 0 <= M <= 2000; 1 <= u < v <= N; simple(u, v); connected(u, v)",
            4002,
        ),
        (
            "N M; repeat M: u v; 1 <= N <= 50; 0 <= M <= 2000; 1 <= u, v <= N; simple(u, v); dag(u, v)",
            2452,
        ),
        ("N; repeat N-1: u v; 1 <= N <= 1000; 1 <= u, v <= N; tree(u, v); distinct(v)", 1999),
        ("N M; repeat N+M-1: u v; 1 <= N, M <= 500; 1 <= u <= N < v <= N+M; tree(u, v)", 2000),
        ("N; repeat i in 2..N: p; 1 <= N <= 1000; 1 <= p < i; tree(i, p)", 1000),
        ("N S; A[N]; 1 <= N <= 1000; 1 <= S <= 10^12; 1 <= A <= 10^9; sum(A) = S", 1002),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 10^6; sum(A) = 600000; distinct(A)", 1001),
        ("N; A[N]; 1 <= N <= 1000; -10^9 <= A <= 10^9; sum(A) = 0", 1001),
        ("N; A[N]; 1 <= N <= 1000; 0 <= A <= 10^9; sum(A) % 1000 = 999", 1001),
        ("N; A[N]; 1 <= N <= 1000; 0 <= A <= 9; count(A, 0) = 3", 1001),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 10^5; A % 100 = 0; distinct(A)", 1001),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 3000; A[i] + 3 <= A[i+1]", 1001),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 10^9; |A[i] - A[i+1]| <= 1; A[1] = 7", 1001),
        ("N; A[N]; 1 <= N <= 1000; 2 <= A <= 10^9; prime(A)", 1001),
        ("N; A[N]; 1 <= N <= 1000; 0 <= A <= 10^9; sorted(A); A[1] = 0; A[N] = 10^9", 1001),
        ("N; P[N]; 2 <= N <= 1000; permutation(P); P[i] != i; P[1] = N", 1001),
        ("N; repeat N: l r; 1 <= N <= 1000; 1 <= l < r <= 2000; r[i] < l[i+1]", 2001),
        ("N; repeat N: a b c; 1 <= N <= 1000; 0 <= a, b, c <= 10^9; a + b + c = 10^9", 3001),
        ("N; repeat N: a b; 1 <= N <= 1000; 1 <= a, b <= 10^9; a % b = 0", 2001),
        ("N; repeat N: a b; 1 <= N <= 1000; 1 <= a, b <= 2N; distinct(a, b)", 2001),
        ("N; repeat N: x y; 1 <= N <= 900; 1 <= x, y <= 30; distinct((x, y))", 1801),
        ("N; repeat N: S; 1 <= N <= 500; S matches [a-z]{2}; distinct(S)", 1001),
        ("N; A[N][N]; 1 <= N <= 40; 0 <= A <= 10^9; A[i][i] = 0; A[i][j] = A[j][i]", 1601),
        (
            "N; repeat N: G; 1 <= N <= 40; G matches [01]{N}; G[i][i] = \"0\"; G[i][j] = G[j][i]",
            1601,
        ),
        (
            "H W; repeat H: G; 2 <= H, W <= 50; G matches [.#SG]{W}; count(G, \"S\") = 1; count(G, \"G\") = 1; G[1][1] = \"S\"",
            2502,
        ),
        ("S; S matches [()]{1,1000}; count(S, \"(\") = count(S, \")\")", 1000),
        ("S; S matches [a-z]{1,1000}; S[i] != S[i+1]", 1000),
        ("Q; repeat Q: \"1\" | \"2\"; 1 <= Q <= 1000; count(\"2\") = 1", 1001),
        ("T; repeat T { N; P[N] }; T = 10; 1 <= N; sum(N) <= 2000; permutation(P)", 2011),
        ("N; repeat N: S; N = 2000; S matches [a-z]+; sum(|S|) <= 9000; distinct(S)", 9001),
        ("N; repeat N: S; N = 10; S matches [a-z]+; sum(len(S)) <= 2000", 2001),
        ("N; A[N]; 1 <= N <= 3000; 1 <= A <= 10^9; i >= j or A[i] < A[j]", 3001),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 10^9; A[i] > A[i+2]", 1001),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 3000; A[i] >= A[i+1] + 3", 1001),
        ("[G[?H][?W]]; 1 <= H, W <= 40; 0 <= G <= 1; path(G, (1, 1), (H, W), 0)", 1602),
        ("n; [[u, v][?M]]; 1 <= n <= 500; 0 <= M <= 999; 0 <= u, v < n; tree(u, v)", 1000),
        ("S[?N by \",\"]; 1 <= N <= 500; S matches [!-~]{2}", 1001),
        ("N; repeat N: a b c; 1 <= N <= 1000; 1 <= a < b < c <= 10^9; c[i] <= a[i+1]", 3001),
        ("N; repeat N: x y; 1 <= N <= 900; 1 <= x, y <= 30; strictly_increasing((x, y))", 1801),
        ("N; repeat N-1: u v; 1 <= N <= 1000; 1 <= u < v <= N; tree(u, v); sorted(u)", 1999),
        (
            "N; repeat N-1: u v; 1 <= N <= 1000; 1 <= u, v <= N; tree(u, v); reachable(u, v, 1)",
            1999,
        ),
        ("N; repeat N: u v; 1 <= N <= 1000; 1 <= u, v <= N; reachable(u, v)", 2001),
        ("N; repeat 50: u v; N = 10^5; 1 <= u < v <= N; reachable(u, v, 1, N)", 101),
        (
            "N X; repeat 2N: u v; 1 <= X <= N <= 500; 1 <= u, v <= N; reachable(u, v, X); reachable(v, u, X)",
            2002,
        ),
        ("N; P[N]; 1 <= N <= 1000; rooted(P, -1); P[1] = -1", 1001),
        ("N; P[N]; 1 <= N <= 1000; rooted(P, -1, 0); P[1] = -1", 1001),
        ("N; S; 1 <= N <= 1001; S matches [()]{N}; balanced(S)", 1001),
        ("A[?N]; 1 <= N <= 1000; 1 <= A <= 9", 1001),
        ("G[200][200]; 0 <= G <= 2; count(G, 2) = 1; count(G, 1) = 30000", 40_000),
        ("repeat 200: G; G matches [.#Sé]{200}; count(G, \"S\") = 1; count(G, \"é\") = 3", 40_000),
        ("N; A[N]; 1 <= N <= 1000; 1 <= A <= 600; occurs(A, 2, 2, 1); sorted(A)", 1000),
        (
            "N; repeat N: a l r; 1 <= N <= 1000; permutation(a); 0 <= l, r <= N; binary_tree(a, l, r, 0, 1)",
            3001,
        ),
        ("N; A[3N]; 1 <= N <= 1000; 1 <= A <= N; occurs(A, 3, 3)", 3001),
        ("N M; C[N]; 1 <= N, M <= 1000; 1 <= C <= M; covers(C, 1, M)", 1002),
        ("S; T; S matches [a-z]{1,500}; T matches [a-z]+; anagram(S, T)", 1000),
        ("P; S; P matches [a-z]{300}; S matches [a-z]{500}; subsequence(P, S)", 800),
        (
            "T; repeat T { N; r c; G[N][N] }; T = 2; 3 <= N <= 50; 1 <= r, c <= N; 0 <= G <= 2; border(G) = 1; G[r][c] = 0; count(G, 2) = 5",
            5007,
        ),
        (
            "N; repeat N: G; repeat 99: r c; 3 <= N <= 50; G matches [.#SE]{N}; border(G) = \"#\"; count(G, \"S\") = 1; count(G, \"E\") = 9; path(G, \"S\", \"E\", \".\"); 1 <= r, c <= N; G[r][c] = \".\"",
            2699,
        ),
        (
            "Q; repeat Q: \"(\" | \")\"; Q = 1000; adds(\"(\"); removes(\")\"); count(\")\") = 500",
            1001,
        ),
        (
            "Q; repeat Q: \"+\" x | \"-\" x; 1 <= Q <= 1000; 1 <= x <= 20; adds_new(\"+\", x); removes(\"-\", x)",
            2001,
        ),
    ] {
        let sizes: Vec<_> = inputs(text, aim(Style::Largest, 100_000), 6)
            .iter()
            .map(|input| input.size().items())
            .collect();
        wrong.extend(
            (sizes.iter().filter(|&&size| size == items).count() < 4)
                .then(|| format!("{text}: {sizes:?}")),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_mixed_series_has_the_styles_that_find_bugs() {
    let arrays = inputs("N; A[N]; 1 <= N <= 10^5; -10^9 <= A <= 10^9", aim(Style::Mixed, 20), 600);
    let arrays: Vec<_> = arrays
        .iter()
        .map(|input| numbers(input)[1..].to_vec())
        .filter(|array| array.len() > 5)
        .collect();
    let styles: [fn(&Vec<i64>) -> bool; 7] = [
        |array| array.iter().all(|value| value.abs() <= 3),
        |array| array.iter().all(|&value| value == array[0]),
        |array| array.is_sorted_by(|a, b| a < b),
        |array| array.is_sorted_by(|a, b| a > b),
        |array| array.iter().all(|value| value.abs() == 1_000_000_000),
        |array| array.contains(&998_244_353),
        |array| array.iter().any(|&value| value > 1000 && (value + 1).count_ones() == 1),
    ];
    assert_eq!(styles.map(|style| arrays.iter().any(style)), [true; 7]);

    let indexes = inputs("N; A[N]; 1 <= N <= 300; 1 <= A <= N", aim(Style::Largest, 999), 40);
    let is_permutation = |input: &Input| {
        let values = numbers(input);
        (1..=300).all(|value| values[1..].contains(&value))
    };
    assert!(indexes.iter().any(is_permutation));

    let trees = inputs(
        "N; repeat N-1: u v; N = 30; 1 <= u, v <= N; tree(u, v)",
        aim(Style::Mixed, 99),
        100,
    );
    let top_degree = |tree: &Input| {
        (1..=30).map(|vertex| numbers(tree)[1..].iter().filter(|&&end| end == vertex).count()).max()
    };
    assert!(
        [2, 3, 29].iter().all(|&degree| trees.iter().any(|tree| top_degree(tree) == Some(degree)))
    );
}

#[test]
fn texts_often_have_to_do_with_one_another() {
    let share = |text: &str, is_related: fn(&[&str]) -> bool| {
        let inputs = inputs(text, aim(Style::Mixed, 40), 1000);
        inputs.iter().filter(|it| is_related(&Vec::from_iter(it.text().split_whitespace()))).count()
    };
    let search = "S; P; S matches [a-z]{1,99}; P matches [a-z]{1,99}";
    let occurs_twice = |it: &[&str]| {
        it[1].contains(|letter| !it[1].starts_with(letter)) && it[0].matches(it[1]).count() > 1
    };
    let chain = "repeat 2: A B; A matches [a-z]{2,9}; B matches [a-z]{2,9}";
    let is_linked = |it: &[&str]| it[1] == it[2] && it[0] != it[1] && it[2] != it[3];
    let counts = [share(search, occurs_twice), share(chain, is_linked)];
    assert!(counts.iter().all(|&it| it >= 10), "{counts:?}");
}

#[test]
fn texts_spell_out_the_words_and_numbers_of_the_sources() {
    let dictionary = [Literal::Word("dz=".into()), Literal::Number(1 << 31)];
    let aim = Aim { dictionary: &dictionary, ..aim(Style::Mixed, 30) };
    for (text, wanted) in [
        ("S; S matches [-=a-z]{1,99}", "dz=dz="),
        ("N; S; 1 <= N <= 99; S matches [=a-z]{N}", "dz="),
        ("S; S matches [-0-9a-z]{1,99}", "-2147483647"),
    ] {
        assert!(inputs(text, aim, 300).iter().any(|it| it.text().contains(wanted)), "{text}");
    }
}

#[test]
fn markers_are_placed_where_no_small_grid_has_room_for_them() {
    let text = "N; G[N][N]; 3 <= N <= 50; 0 <= G <= 2; border(G) = 1; count(G, 2) = 30";
    assert_eq!(parsed(text).ensure_satisfiable(), Ok(()));
}

#[test]
fn a_maze_is_now_and_then_long_and_now_and_then_open() {
    let text = "repeat 21: G; G matches [.#]{21}; path(G, (1, 1), (21, 21), \".\")";
    let steps = |input: &Input| {
        let (cells, mut seen) = (input.text().as_bytes(), HashSet::from([0]));
        let (mut front, mut steps) = (vec![0_usize], 0);
        while !front.contains(&(cells.len() - 2)) {
            let around =
                front.iter().flat_map(|&at| [1, -1, 22, -22].map(|by| at.wrapping_add_signed(by)));
            let is_open = |at: usize| at == cells.len() - 2 || cells.get(at) == Some(&b'.');
            (front, steps) =
                (around.filter(|&at| is_open(at) && seen.insert(at)).collect(), steps + 1);
            assert!(!front.is_empty(), "{input:?}");
        }
        steps
    };
    let lengths: Vec<_> = inputs(text, aim(Style::Largest, 999), 60).iter().map(steps).collect();
    assert!(lengths.contains(&40) && lengths.iter().any(|&steps| steps > 150), "{lengths:?}");
}

#[test]
fn a_largest_array_is_now_and_then_a_run_without_a_gap() {
    for (bounds, first) in [("0 <= A <= 50", 0), ("-10^9 <= A <= 9", -40), ("7 <= A <= 10^18", 7)] {
        let text = format!("N; A[N]; 1 <= N <= 50; {bounds}");
        let is_run = |input: &Input| {
            let values: HashSet<_> = numbers(input).into_iter().skip(1).collect();
            values == (first..first + 50).collect()
        };
        assert!(inputs(&text, aim(Style::Largest, 99), 100).iter().any(is_run), "{bounds}");
    }
}

#[test]
fn rows_that_differ_and_are_in_order_by_one_value_stay_many() {
    for conditions in [
        "1 <= a, b <= 100; sorted(a)",
        "1 <= a <= 3000; 1 <= b <= 3; sorted(a)",
        "1 <= a, b <= 100; sorted(b)",
        "1 <= a <= 1000; 1 <= b <= 9; a[i] >= a[i+1]",
    ] {
        let text = format!("N; repeat N: a b; 1 <= N <= 3000; distinct((a, b)); {conditions}");
        for input in inputs(&text, aim(Style::Largest, usize::MAX), 4) {
            assert_eq!(numbers(&input)[0], 3000, "{conditions}");
        }
    }
}

#[test]
fn a_text_with_two_patterns_is_drawn_from_the_narrower() {
    for patterns in
        [["[A-Za-z]+", "[A-Z][a-z]*"], [".*", "[a-z]+"], ["[a-z_]+", "[a-z]+(_[a-z]+)*"]]
    {
        for [a, b] in [patterns, [patterns[1], patterns[0]]] {
            let text = format!(
                "N; repeat N: S; 1 <= N <= 2000; 4 <= len(S) <= 20; S matches {a}; S matches {b}"
            );
            for input in inputs(&text, aim(Style::Largest, usize::MAX), 3) {
                assert_eq!(input.text().lines().next(), Some("2000"), "{text}");
            }
        }
    }
}

#[test]
fn fewer_letters_alone_do_not_make_a_pattern_the_narrower() {
    let text = "S; S matches (north|south|east|west){8}; S matches [aestw]{1,100}";
    assert_eq!(inputs(text, aim(Style::Mixed, 99), 1).len(), 1);
}

#[test]
fn texts_that_differ_are_no_more_than_their_pattern_matches() {
    for (pattern, most) in [("[ab]{3}", 8), ("[NESW]", 4), ("x[0-2]{0,2}|no", 14), ("[ab]+", 99)] {
        let text = format!("N; S[N]; 1 <= N <= 99; len(S) <= 9; distinct(S); S matches {pattern}");
        let description = multong_inputs::Description::parse(&text).unwrap();
        assert_eq!(description.greatest("N"), Some(most), "{pattern}");
    }
}

#[test]
fn boundaries_come_in_every_combination() {
    let corners: HashSet<_> = inputs("a b c; 1 <= a, b, c <= 10^18", aim(Style::Boundary, 9), 200)
        .iter()
        .map(numbers)
        .collect();
    let ends = [1, 10_i64.pow(18)];
    assert!((0..8).all(|bits| corners.contains(&vec![
        ends[bits & 1],
        ends[bits >> 1 & 1],
        ends[bits >> 2]
    ])));
}

/// Adding up the sum anew for each test would take 50000² steps.
#[test]
fn a_shared_sum_is_spread_over_very_many_tests() {
    let text = "T; repeat T { N K }; T = 50000; 1 <= K <= N <= 10^5; sum(N) <= 10^5";
    for input in inputs(text, aim(Style::Largest, 1_000_000), 3) {
        assert_eq!(input.size().tests(), 50_000);
    }
}

#[test]
fn one_test_is_one_test_of_any_length() {
    let aim = Aim { one_test: true, ..aim(Style::Largest, 2_000_000) };
    let input = &inputs("T; repeat T { K }; 1 <= T <= 100; 1 <= K < 10^1000000", aim, 1)[0];
    assert_eq!((input.size().tests(), input.text().len()), (1, 1_000_003));
}

/// A change to the generator changes these, and then the file is updated from the failure.
#[test]
fn a_seed_pins_the_inputs() {
    let pinned =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/language/pinned.txt"))
            .unwrap();
    let line = |line: &str| {
        let text = line.split_once(' ').unwrap().1;
        let inputs = STYLES.map(|style| inputs(text, aim(style, 60), 10)).concat();
        let bytes = inputs.iter().flat_map(|input| input.text().bytes());
        let hash = bytes
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("{hash:08x} {text}")
    };
    assert_eq!(pinned.lines().map(line).collect::<Vec<_>>(), pinned.lines().collect::<Vec<_>>());
}

#[test]
fn a_decimal_often_lies_halfway_between_two_small_whole_numbers() {
    let drawn = inputs(
        "a b x; 0 <= a, b <= 10^9; 0.000000 <= x <= 1000000.000000",
        aim(Style::Mixed, 9),
        2000,
    );
    let is_halfway = |input: &&Input| {
        let numbers: Vec<f64> =
            input.text().split_whitespace().map(|it| it.parse().unwrap()).collect();
        numbers[2].fract() == 0.5 && numbers[0] + numbers[1] == 2.0 * numbers[2]
    };
    assert!(drawn.iter().filter(is_halfway).count() >= 3);
}

#[test]
fn a_largest_queue_is_filled_before_it_is_used() {
    let description = r#"N; repeat N: "pop" | "push" X; 1 <= N <= 1000; 1 <= X <= 9"#;
    let input = &inputs(description, aim(Style::Extreme(Extreme::Top), usize::MAX), 1)[0];
    let pops = Vec::from_iter(input.text().lines().skip(1).map(|line| line == "pop"));
    let count = |half: &[bool]| half.iter().filter(|it| **it).count();
    assert_eq!([count(&pops[..500]), count(&pops[500..])], [0, 250]);
}
