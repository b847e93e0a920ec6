//! Whether an output begins with a best value, which all right answers share.

use crate::pattern::{has_any, pattern, words};

/// Whether the first line that a [draft's Markdown](crate::Draft::markdown) asks for is a minimum or
/// a maximum, as in "print the least cost, and then any route".
pub fn opens_with_optimum(markdown: &str) -> bool {
    let output = crate::output_section(markdown);
    let korean = pattern!(
        r"^첫(째| ?번 ?째)? ?줄에는? [^.,\n]*(최[솟댓]값[을은]|최[소대단] ?(비용|횟수|시간|거리|이익|길이|개수|점수)[을를]|가장 빠른 시간을|(가장 (긴|짧은) [가-힣 ]+|LCS)의 길이를)( 출력|, )"
    );
    let english = words!(
        r"^(in|on) the first line,? (print|output) [^.,\n]{0,40}the (minimum|maximum|minimal|maximal) (possible )?(number of|cost|total|length|time|sum)"
    );
    let is_waived = has_any(
        markdown,
        "필요는 없|필요가 없|아니어도|않아도|not have to|not need|n't need|n't have to|no need|not required",
    );
    !is_waived && (korean.is_match(output) || english.is_match(output))
}

#[test]
fn only_the_best_value_itself_is_shared() {
    for (asked, is_shared) in [
        ("첫째 줄에 붓는 횟수의 최솟값을 출력한다. 둘째 줄에 방법을 아무거나 출력한다.", true),
        ("첫 줄에 가장 긴 물길의 길이를, 둘째 줄에 그 물길을 출력한다.", true),
        ("On the first line, print the minimum number of pours. Then print any such pours.", true),
        ("첫째 줄에 최소 비용으로 가는 길에 있는 마을의 개수를 출력한다.", false),
        ("첫째 줄에 최댓값이 있는 칸의 번호를 출력한다.", false),
        ("첫째 줄에 붓는 횟수를 출력한다. 둘째 줄에 최솟값을 출력한다.", false),
        (
            "On the first line, print the number of pours. You do not have to use the minimum number of them.",
            false,
        ),
    ] {
        assert_eq!(opens_with_optimum(&format!("## Output\n\n{asked}\n")), is_shared, "{asked}");
    }
}
