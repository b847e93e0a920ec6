use multong_statement::from_samples;

use crate::{outline, sample};

#[test]
fn the_simplest_layout_that_fits() {
    for (inputs, layout) in [
        (&["3/5 1 4", "5/9 2 6 5 3"][..], "a\nA[a]\n"),
        (&["4 2/1 2/3 4", "5 3/1 2/2 3/1 5"], "a b\nrepeat b: c d\n"),
        (&["2 3/#../.#.", "1 2/##"], "a b\nrepeat a: S\n"),
        (&["2/3/1 2 3/5/5 4 3 2 1", "1/2/7 7"], "a\nrepeat a {\n  b\n  A[b]\n}\n"),
        (&["1 2/3 4/0 0", "5 6/7 8/9 9/8 1/0 0"], "repeat until \"0 0\": a b\n"),
        (&["4/push 1/pop/push 7/pop"], "a\nrepeat a: \"pop\" | \"push\" b\n"),
    ] {
        let draft = from_samples(&inputs.iter().map(|input| sample(input)).collect::<Vec<_>>());
        assert_eq!(draft.layout, layout);
        assert!(draft.fits && draft.is_layout_guessed, "{inputs:?}");
        assert!(draft.conditions.iter().all(|condition| condition.is_guessed));
    }
}

#[test]
fn guesses_keep_to_what_the_samples_show() {
    let draft = from_samples(&[sample("3/2 3 1"), sample("4/4 1 3 2")]);
    assert_eq!(outline(&draft), "a; A[a]; 1 <= a <= 8?; 3 <= a?; 1 <= A?; A <= a?; distinct(A)?");
    let draft = from_samples(&[sample("3/20 -5 20"), sample("2/7 1")]);
    assert_eq!(outline(&draft), "a; A[a]; 1 <= a <= 8?; 2 <= a?; -5 <= A <= 20?");
    assert!(!from_samples(&[]).fits);
}
