//! Turns other ways to say a thing into those that the phrases and cues know. They apply in order,
//! and to a sentence of any language.

use super::Rule;
use crate::pattern::pattern;

pub fn reworded(sentence: &str) -> String {
    let apply = |text: String, rule: &Rule<&str>| {
        rule.pattern.replace_all(&text, rule.meaning).into_owned()
    };
    REWORDINGS.iter().fold(sentence.to_owned(), apply)
}

#[rustfmt::skip]
static REWORDINGS: &[Rule<&str>] = &[
    Rule { name: "and-so-is", meaning: "$1 and $3 $2", example: "N is even, and so is M.",
        pattern: pattern!(r"^(\S+) (is .*), and so is (\S+?)\.?$") },
    Rule { name: "letters-in-brackets", meaning: "($1 through $2)", example: "S has letters (`a`-`e`).",
        pattern: pattern!(r"\((`\w`) ?- ?(`\w`)\)") },
    Rule { name: "last-after-dots", meaning: "…, $2", example: "X is 1, 2, …, or N.",
        pattern: pattern!(r"…,? (or|and) ([\w-]+\W*)$") },
    Rule { name: "is-one-of-a-run", meaning: "∈ {$1}", example: "X is 1, 2, …, N.",
        pattern: pattern!(r"\bis (\d, \d, …, \w+)\W*$") },
    Rule { name: "long-between", meaning: "$1 of length between $2 and $3", example: "S is between 1 and 9 letters long.",
        pattern: pattern!(r"(is|are) between (\S+) and (\S+) (characters|letters) long") },
    Rule { name: "lines-with-dots", meaning: "$1 through ", example: "Lines 2..N+1: A jug.",
        pattern: pattern!(r"(Lines [\w+]+) ?\.\. ?") },
    Rule { name: "range-with-dots", meaning: "$1 from $2 to $3", example: "Each cell is in the range 1..K.",
        pattern: pattern!(r"(in the range(?: of)?|numbered(?: from)?) (-?\w+) ?(?:\.\.|…) ?(-?\w+(?:-1)?)") },
    Rule { name: "range-in-brackets", meaning: "from $1 to $2", example: "Each cell is in the range [-9, 9].",
        pattern: pattern!(r"in the range \[([^\[\],]+), ?([^\[\],]+)\]") },
    Rule { name: "bare-parity", meaning: "$1 is $2)", example: "There are N jugs (2 ≤ N ≤ 8, N even).",
        pattern: pattern!(r"(, \w) (even|odd)\)") },
    Rule { name: "length-of", meaning: "$1|$2$3|", example: "1 ≤ the length of S ≤ 9",
        pattern: pattern!(r"([≤<] ?)(?:(?:the )?length of ([A-Za-z](?:_\{\w\})?)|([A-Za-z](?:_\{\w\})?) ?(?:의 길이|の長さ))") },

    Rule { name: "element-of-interval", meaning: "$2 ≤ $1 ≤ $3", example: "N ∈ [1, 9]",
        pattern: pattern!(r"(\w+(?:, ?\w+)*) ?∈ ?\[([^\[\],]+), ?([^\[\],]+)\]") },
    Rule { name: "set-without-braces", meaning: "∈ {$1}", example: "N ∈ 1, 2, 4",
        pattern: pattern!(r"∈ ?(\d+(, ?\d+)+)$") },
    Rule { name: "two-subscripts", meaning: "_{$1,$2}", example: "A_{ij} ≤ 9",
        pattern: pattern!(r"_\{([ij])([ij])\}") },
    // A bound is compared exactly, which rounds it down.
    Rule { name: "half-rounded-up", meaning: "($1+1)/2", example: "K ≤ ⌈N/2⌉",
        pattern: pattern!(r"⌈\(?(\w+) ?/ ?2\)?⌉") },
    Rule { name: "rounded-down", meaning: "$1", example: "K ≤ ⌊N/2⌋",
        pattern: pattern!(r"⌊\(?(\w+ ?/ ?\w+)\)?⌋") },
    Rule { name: "two-dots", meaning: "$1…$2", example: "A_{1}, .., A_{N}",
        pattern: pattern!(r"([,<≤] ?)\.\.( ?[,<≤])") },
    Rule { name: "divides", meaning: "$1$3 % $2 = 0$4", example: "(1 ≤ B ≤ A ≤ 9, B|A)",
        pattern: pattern!(r"([(,] ?)([A-Za-z]|\d+) ?\| ?([A-Za-z])( ?[),])") },
    Rule { name: "word-for-remainder", meaning: "$1 % $2", example: "N mod 2 = 0",
        pattern: pattern!(r"(\b[A-Za-z]|\)) mod (\d+ ?[=≠])") },
    Rule { name: "letter-for-times", meaning: "$1×$2", example: "(N x M ≤ 9)",
        pattern: pattern!(r"([(≤<] ?[A-Z]) x ([A-Z] ?[)≤<])") },
    Rule { name: "dash-for-minus", meaning: "$1 - $2", example: "(N — K ≤ 9)",
        pattern: pattern!(r"([(≤<,] ?[A-Za-z]|[A-Za-z]\)) — ((?:[A-Z]|\d+) ?[≤<)])") },

    Rule { name: "bounded-exponent", meaning: "$1 = $2^{$3}, $2^{$4} ≤ $1 ≤ $2^{$5}", example: "(N = 2^{m}, 1 ≤ m ≤ 9)",
        pattern: pattern!(r"([A-Za-z]) ?= ?(\d)\^\{([a-z])\}, ?(\d) ?≤ ?[a-z] ?≤ ?(\d+)") },

    Rule { name: "from-first-to-last", meaning: "$1, …, $2", example: "A_{1}부터 A_{N}까지 주어진다.",
        pattern: pattern!(r"([A-Za-z](?:_\{[01]\}|\[[01]\])) ?부터 ([A-Za-z](?:_\{[^}]+\}|\[[^\]]+\])) ?까지") },
    Rule { name: "below-both", meaning: "min($1, $2)보다 $3", example: "K는 N과 M보다 크지 않다.",
        pattern: pattern!(r"\b([A-Za-z])[과와] ([A-Za-z]) ?보다 (크지 않|작)") },
    Rule { name: "not-both", meaning: "($1, $2) ≠ ($3, $3)", example: "N과 M이 동시에 1인 경우는 없다.",
        pattern: pattern!(r"\b([A-Za-z])[과와] ([A-Za-z])[이가] (?:동시에|모두|둘 다) (\d+)인 경우는 (?:없|주어지지 않)[가-힣]+") },
    Rule { name: "shorter", meaning: "보다 작", example: "T는 S보다 짧거나 같다.",
        pattern: pattern!(r"보다 짧") },
    Rule { name: "code-of-a-sign", meaning: "", example: "별표(아스키 코드 42)",
        pattern: pattern!(r" ?\(아스키 ?(코드|값) ?\d+\)|, 아스키 ?(코드|값) ?\d+") },
    Rule { name: "name-of-a-sign", meaning: "`$1`", example: "쉼표(,)",
        pattern: pattern!(r"(?:쉼표|마침표|하이픈|별표|언더스코어|언더바|밑줄|느낌표|물음표|온점|반점|콤마) ?\(`?([[:punct:]])`?\)") },
    Rule { name: "so-many-of-a-kind", meaning: "${1}글자 이상 ${2}글자 이하의 $3", example: "이름은 최소 1개, 최대 9개의 대문자이다.",
        pattern: pattern!(r"(?:최소 )?(\d+) ?개?(?:, 최대| 이상,?) (\d+) ?개?(?: 이하)?의 ((?:영문 |영어 |알파벳 )*(?:(?:대소|대|소)문자|글자))(?:들)?") },
    Rule { name: "so-many-digits", meaning: "최대 ${1}자리이$2", example: "N은 최대 9개의 숫자로 구성되어 있다.",
        pattern: pattern!(r"최대 (\S+?) ?개의 숫자로 (?:구성되어|이루어져) ?있으?([며고다])") },
    Rule { name: "own-length", meaning: "|$1|$2", example: "S의 길이 ≤ 9",
        pattern: pattern!(r"([A-Za-z]) ?의 길이( ?[≤<])") },
    Rule { name: "form-of-a-power", meaning: "${1}의 거듭제곱", example: "N은 2^{k} 꼴이다.",
        pattern: pattern!(r"(\d)\^\{[a-z]\} ?(의 )?(꼴|형태)") },
    Rule { name: "binary", meaning: "${1}이진수", example: "2진수가 주어진다.",
        pattern: pattern!(r"(^|\D)2진수") },
    Rule { name: "octal", meaning: "${1}팔진수", example: "8진수가 주어진다.",
        pattern: pattern!(r"(^|\D)8진수") },
    Rule { name: "signed-word", meaning: "-2147483648 이상 2147483647 이하의 정수", example: "X는 부호 있는 32비트 정수이다.",
        pattern: pattern!(r"부호 ?있는 32 ?비트 정수|32 ?비트 부호 ?있는 정수") },
    Rule { name: "within-interval", meaning: "$1 이상 $2 이하의", example: "구간 [1, 9]에 속하는 정수",
        pattern: pattern!(r"(?:구간 ?)?\[([^\[\],]+), ?([^\[\],]+)\](?:에 (?:포함되|속하)는| ?범위의)") },
    Rule { name: "length-between-signs", meaning: "길이는 $1 이상 $3 이하이다.", example: "(1 ≤ 단어의 길이 ≤ 9)",
        pattern: pattern!(r"(?:\(|^)(\S+) ?≤ ?`?(문자열|단어|문장)의? 길이`? ?≤ ?([^\s)]+)(?:\)|$)") },
    Rule { name: "named-length-between-signs", meaning: "${2}의 길이는 $1 이상 $3 이하이다.", example: "1 ≤ 이름의 길이 ≤ 9",
        pattern: pattern!(r"^(\S+) ?≤ ?([가-힣]+)의 길이 ?≤ ?([^\s)]+)$") },
    Rule { name: "and-then", meaning: "$1, 다음 줄에 $3", example: "N이 주어지고, 이어서 N개의 수가 주어진다.",
        pattern: pattern!(r"([^로] (주어지고|주어지며)),? 이어서 ([^줄]*)$") },
    Rule { name: "row-for-line", meaning: "${1}줄에", example: "다음 N 행에 물통이 주어진다.",
        pattern: pattern!(r"(다음 \S+ ?|개의 )행에") },
    Rule { name: "loanword-for-line", meaning: "$1${2}줄", example: "첫 라인에 N이 주어진다.",
        pattern: pattern!(r"(번 ?째|[첫각] ?|개의 |이후의 )( ?)라인(\(줄\))?") },
    Rule { name: "split-particle", meaning: "줄$1", example: "둘째 줄 부터 물통이 주어진다.",
        pattern: pattern!(r"줄 (까지|부터)") },
    Rule { name: "split-ordinal", meaning: "${1}째", example: "둘 째 줄에 N이 주어진다.",
        pattern: pattern!(r"([첫둘셋넷]) 째") },
    Rule { name: "so-many-rows", meaning: "${1}줄로", example: "입력은 6행으로 되어 있다.",
        pattern: pattern!(r"(입력은 \S+ ?)행으로") },
    Rule { name: "numbered-row", meaning: "${1}번째 줄에는", example: "2행에는 물통이 주어진다.",
        pattern: pattern!(r"^(\d+) ?행에는") },
    Rule { name: "loanword-for-test", meaning: "테스트 케이스$1", example: "각 Test Case는 한 줄이다.",
        pattern: pattern!(r"[Tt]est ?[Cc]ase([가-힣])") },
    Rule { name: "then-each-test", meaning: "$1, 다음 줄부터 $2", example: "테스트 케이스의 수가 입력되고, 각 테스트 케이스마다 N이 입력된다.",
        pattern: pattern!(r"([되지]고),? (각 테스트 ?케이스마다 [^줄]*)$") },
    Rule { name: "count-of-tests-first", meaning: "첫 줄에 테스트 케이스의 개수 ${1}가 주어진다.", example: "입력은 T개의 테스트 데이터로 이루어져 있는데 T는 첫 줄에 주어진다.",
        pattern: pattern!(r"^[가-힣 ]*입력은 ([A-Za-z]) ?개의 테스트[가-힣 ]*,? [A-Za-z] ?[은는] [가-힣 ]*첫[가-힣 ]* 줄에 주어진다\W*$") },
    Rule { name: "each-test-is-a-row", meaning: "$1 한 줄에", example: "각 테스트 데이터는 한 행으로서 N이 주어진다.",
        pattern: pattern!(r"(각 테스트 ?[가-힣]+) 한 행으로서?") },
    Rule { name: "from-line-to-line", meaning: "째 줄부터 ${1}까지", example: "둘째 줄에서 N+1번째 줄에는 물통이 주어진다.",
        pattern: pattern!(r"째 줄에서 (\S+ ?번 ?째 줄)에는") },
    Rule { name: "several-non-zero", meaning: "$2$1 ", example: "0이 아닌 두 정수가 주어진다.",
        pattern: pattern!(r"(0이 아닌) ([두세네] (개의 )?)") },
    Rule { name: "places-at-both-ends", meaning: "$1$2", example: "길이는 1자리 이상 9자리 이하이다.",
        pattern: pattern!(r"(길이는 \S+)자리( 이상 \S+)자리") },
    Rule { name: "places-for-letters", meaning: "${1}글자", example: "이름의 길이는 9자리 이하이다.",
        pattern: pattern!(r"((문자열|이름|단어).*길이는 \S+)자리") },
    Rule { name: "two-divisors", meaning: "${1}로 ${3}고 ${2}로 $3", example: "N은 2와 5로 나누어 떨어지지 않는다.",
        pattern: pattern!(r"(\d+)[와과] (\d+)으?로 (나누어 ?떨어지지 않)") },
    Rule { name: "cycle", meaning: "사이클", example: "싸이클은 없다.",
        pattern: pattern!(r"싸이클") },
    Rule { name: "exceed", meaning: "넘지 않", example: "N은 9를 넘기지 않는다.",
        pattern: pattern!(r"넘기지 않") },
    Rule { name: "spaced-for", meaning: "는 데 $1", example: "채우는데 걸리는 시간이 주어진다.",
        pattern: pattern!(r"는데 (필요|걸리|드는)") },
];

#[test]
fn every_rewording_is_needed_for_its_example() {
    for rule in REWORDINGS {
        let own = rule.pattern.replace_all(rule.example, rule.meaning);
        assert_ne!(own, rule.example, "{}", rule.name);
        assert_eq!(reworded(rule.example), reworded(&own), "{}", rule.name);
    }
}
