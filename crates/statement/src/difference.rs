//! Sentences that promise nothing but that some values differ.

use crate::conditions::Said;
use crate::math::plain;
use crate::sentence::skeleton;
use crate::styles::{Cue, Style};

/// Whether an unread sentence says that things of the input differ, and no more. Which things
/// they are is left open.
pub fn promises_only_difference(sentence: &str) -> bool {
    let (style, skeleton) = (Style::of(sentence), skeleton(&plain(sentence), &|_| false));
    let has_only_names = skeleton.formulas(&skeleton.text).next().is_none()
        && skeleton.terms(&skeleton.text).all(|it| it.named().is_some());
    let said = Said::new(&skeleton, style, &|_| true, &mut |_, _| {});
    let (differing, others): (Vec<_>, Vec<_>) =
        said.clauses.iter().partition(|it| style.says(Cue::OnlyDiffers, it.text.trim()));
    has_only_names
        && !differing.is_empty()
        && !style.says(Cue::Derived, &skeleton.text)
        && others.iter().all(|it| it.is_whole && it.after_claim.is_none())
}

#[test]
fn what_is_worked_out_from_the_values_is_not_among_them() {
    for (sentence, is_plain) in [
        ("두 물통이 같은 자리에 놓인 경우는 없다.", true),
        ("x, y는 항상 정수이며, 모든 등의 위치는 서로 다르다.", true),
        ("관은 중복해서 주어지지 않는다.", true),
        ("It is guaranteed that all lamps are in distinct places.", true),
        ("No two jugs have the same size.", true),
        ("두 물통 사이의 거리는 모두 다르다.", false),
        ("이웃한 물통의 색은 서로 다르다.", false),
        ("0을 뺀 수는 서로 다르다.", false),
        ("물통의 크기는 서로 다르고, 가장 큰 것이 먼저 온다.", false),
        ("오리가 헤엄치는 도중에 같은 칸에 있는 경우는 없다.", false),
        ("No two jugs have the same total weight.", false),
        ("No two paths cross.", false),
    ] {
        assert_eq!(promises_only_difference(sentence), is_plain, "{sentence}");
    }
}
