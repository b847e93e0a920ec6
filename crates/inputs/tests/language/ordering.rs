use crate::validating::examples;
use crate::{file, parsed};
use multong_inputs::{Count, Input};

pub const BUILT_IN: [&str; 6] = [
    "a b c; 1 <= a, b, c <= 500",
    "a b c d; 1 <= a < b <= 100000; 0 <= c <= a; 0 <= d <= b",
    "N; E; X; 1<=N<=1999; N%2=1; E matches [TF]( [&|] [TF]){(N-1)/2}; X matches [TF]",
    "T; repeat T { M V; repeat (M-1)/2: G C; repeat (M+1)/2: L }; 1<=T<=20; 3<=M<=9999; M%2=1; 0<=V,G,C,L<=1",
    "T; repeat T { K }; 1<=T<=100; 1 <= K < 10^1000000",
    "repeat until \"0\": i; 1<=i<=2*10^9",
];

fn first(text: &str, count: usize) -> Vec<Input> {
    let description = parsed(text);
    let inputs: Vec<Input> = description.in_order().take(count).collect();
    assert!(inputs.is_sorted_by_key(Input::size), "{text}");
    for input in &inputs {
        let read = description.validate(input.text());
        assert_eq!(read.as_ref().map(Input::size), Ok(input.size()), "{text}: {input:?}");
    }
    inputs
}

#[test]
fn ties_come_in_dictionary_order() {
    let texts = |text, count| {
        first(text, count).iter().map(|input| input.text().replace('\n', "/")).collect::<String>()
    };
    assert_eq!(texts(BUILT_IN[0], 7), "1 1 1/1 1 2/1 2 1/2 1 1/1 1 3/1 2 2/1 3 1/");
    assert_eq!(texts("a b; -9 <= a, b <= 9", 6), "0 0/0 1/1 0/-1 0/0 -1/0 2/");
    assert_eq!(texts("S; S matches [a-c]{1,9}", 8), "a/b/c/aa/ab/ba/ac/bb/");
    assert_eq!(texts(BUILT_IN[5], 2), "1/0/2/0/");
}

#[test]
fn every_example_starts_with_valid_inputs_and_misses_none_of_its_own() {
    for (text, files) in examples() {
        let (description, inputs) = (parsed(text), first(text, 300));
        let last = inputs.last().unwrap_or_else(|| panic!("{text} has no inputs"));
        for input in files.iter().filter_map(|(_, file)| description.validate(file).ok()) {
            assert!(input.size() >= last.size() || inputs.contains(&input), "{text}: {input:?}");
        }
    }
}

#[test]
fn it_keeps_going_where_a_filter_would_stall() {
    let sparse = [
        "N; P[N]; 1 <= N <= 2*10^5; permutation(P)",
        "N; P[N]; 30 <= N <= 2*10^5; permutation(P)",
        "N; A[N]; 20 <= N <= 100; 1 <= A <= 10^9; strictly_increasing(A)",
        "N; A[N]; 1 <= N <= 100; 0 <= A; sum(A) = 1000",
        "N; A[N]; 1 <= N <= 100; A in {1, 1000000000}",
        "N; repeat N-1: u v; 2 <= N <= 10^5; 1 <= u, v <= N; tree(u, v)",
        "N M; repeat M: u v; 2 <= N <= 10^5; 1 <= M <= 10^5; 1 <= u < v <= N; simple(u, v); connected(u, v)",
        "H W; repeat H: G; 1 <= H, W <= 500; G matches [.#SG]{W}; count(G, \"S\") = 1; count(G, \"G\") = 1",
        "repeat 9: A[9]; 0 <= A <= 9",
        "a b; 10^17 <= a < b <= 10^18",
        "N; 1 <= N <= 10^18; N % 1000000 = 0",
        "S; S matches (dream|dreamer|erase|eraser)+; len(S) <= 10^5",
        "Q; repeat Q: \"1\" x | \"2\" | \"3\"; 1 <= Q <= 10^5; 1 <= x <= 3",
    ];
    for text in BUILT_IN.into_iter().chain(sparse) {
        let got = first(text, 3000).len();
        assert_eq!(got, 3000, "{text}");
    }
}

#[test]
fn giving_up_is_not_being_complete() {
    let description =
        parsed("a b; 1 <= a, b <= 10^18; (a*a + b*b*b) % 1000000007 = 1000000006 or a + b = 2");
    let mut inputs = description.in_order();
    assert_eq!(inputs.next().unwrap().text(), file("1 1"));
    assert!(!inputs.is_complete());
    assert_eq!((inputs.next(), inputs.is_complete()), (None, false));
}

#[test]
fn counts_are_exact_by_formula_or_by_enumerating() {
    let exactly = |count| Count { at_most: Some(count), is_exact: true };
    assert_eq!(parsed(BUILT_IN[0]).count(), exactly(125_000_000));
    assert_eq!(parsed(BUILT_IN[5]).count(), exactly(2_000_000_000));
    assert_eq!(parsed("N; A[N]; 1 <= N <= 9; 0 <= A <= 9").count(), exactly(1_111_111_110));
    assert_eq!(parsed("N; P[N]; 1 <= N <= 6; permutation(P)").count(), exactly(873));
    assert_eq!(parsed("N K; 1 <= K <= N <= 100").count(), exactly(5050));
    let jugs = parsed(BUILT_IN[1]).count();
    assert!(!jugs.is_exact && jugs.at_most > Some(10_u128.pow(19)));
    for text in &BUILT_IN[2..5] {
        assert_eq!(parsed(text).count(), Count { at_most: None, is_exact: false });
    }
}

#[test]
fn having_at_most_so_many_agrees_with_the_count() {
    let pairs = parsed("N K; 1 <= K <= N <= 100");
    assert_eq!([5049, 5050, 10_000].map(|most| pairs.has_at_most(most)), [false, true, true]);
    assert!(!parsed(BUILT_IN[2]).has_at_most(u128::MAX));
}
