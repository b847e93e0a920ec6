//! Why a description is refused.

use super::{past, quoted, typos};
use multong_base::failure::Failure;
use multong_base::input::spot_in;
use multong_base::text::particle::{object, subject, topic};
use multong_base::text::{Text, text};
use multong_inputs::{Error, ErrorKind, Expected};

/// `source` names where the description came from.
pub fn of_error(source: Text, description: &str, error: &Error) -> Failure {
    if let Some((place, meant)) = typos::behind(description, error) {
        let it = quoted(&description[place.clone()]);
        let message = text!("{it} is not a word of the language"; "{} 입력 설명의 문법에 없는 단어입니다", topic(&it));
        return Failure::bad_input(message).help(suggestion(meant)).at(spot_in(
            &source,
            description,
            place,
        ));
    }
    let written = error.span.of(description);
    let failure = if let ErrorKind::Limit(limit) = error.kind {
        past(limit)
    } else {
        let failure = Failure::bad_input(message(&error.kind, written));
        match advice(&error.kind, written) {
            Some(advice) => failure.help(advice),
            None => failure,
        }
    };
    failure.at(spot_in(&source, description, error.span.start..error.span.end))
}

fn message(kind: &ErrorKind, written: &str) -> Text {
    use ErrorKind::*;
    let it = quoted(written);
    match kind {
        NoLayout => Text::fixed(
            "no line here says what the input holds",
            "입력에 무엇이 오는지 적은 줄이 없습니다",
        ),
        BadSignature => Text::fixed(
            "this is not a signature; write one as in `function solution(nums, root: tree) in any order`",
            "함수 선언을 읽을 수 없습니다. `function solution(nums, root: tree) in any order`처럼 적으세요",
        ),
        NotItsArguments => Text::fixed(
            "the layout must have one line for each argument, and a plain list for a tree",
            "입력 형식은 인자마다 한 줄씩이어야 하고, 트리 자리에는 값의 배열 하나가 와야 합니다",
        ),
        UnknownCharacter => {
            text!("{it} has no meaning in a description"; "{} 입력 설명에 쓸 수 없습니다", topic(&it))
        }
        Unclosed if written.starts_with('"') => {
            Text::fixed("this quote is never closed", "따옴표가 닫히지 않았습니다")
        }
        Unclosed => Text::fixed("this brace is never closed", "중괄호가 닫히지 않았습니다"),
        ErrorKind::Expected(what) => {
            let what = expected(*what);
            text!("expected {}", what.en; "여기에는 {} 와야 합니다", subject(&what.ko))
        }
        AmbiguousComma => Text::fixed(
            "this comma may continue a list or start another condition",
            "이 쉼표가 나열을 잇는지 새 조건을 시작하는지 알 수 없습니다",
        ),
        AmbiguousProduct => {
            text!("{it} can be read in two ways"; "{} 두 가지로 읽힙니다", topic(&it))
        }
        ThousandsInCall => Text::fixed(
            "inside a call, a comma starts another argument",
            "함수 안의 쉼표는 인자를 나눕니다",
        ),
        UnknownName(_) => {
            text!("{it} is not declared before it is needed"; "{} 선언되지 않은 이름입니다", topic(&it))
        }
        UnknownFunction => {
            text!("there is no function or property {it}"; "{} 없는 함수입니다", topic(&it))
        }
        Arguments => {
            text!("{it} does not have the arguments that it takes", "{it}: 인자가 맞지 않습니다")
        }
        DeclaredTwice => text!("{it} is already declared"; "{} 이미 선언되었습니다", topic(&it)),
        Reserved => {
            text!("{it} is a word of the language, and cannot be a name"; "{} 예약어라서 이름으로 쓸 수 없습니다", topic(&it))
        }
        NotEarlier => {
            text!("{it} has no single value at this point of the input"; "입력의 이 위치에서는 {it}의 값이 하나로 정해지지 않습니다")
        }
        BareCounter => text!(
            "a length of {it} would be misread as one element";
            "길이 {} 원소 하나를 가리키는 것으로 잘못 읽힐 수 있습니다", topic(&it)
        ),
        MatrixNotAlone => {
            Text::fixed("a matrix must be alone on its line", "행렬은 한 줄에 따로 적어야 합니다")
        }
        AfterEnd => Text::fixed(
            "`repeat until end` must be the last thing in the layout",
            "`repeat until end`는 입력 형식의 맨 마지막에만 올 수 있습니다",
        ),
        AfterUnstated => text!(
            "nothing shows where the list of unstated length ends and {it} starts";
            "길이를 적지 않은 목록이 어디서 끝나고 {} 어디서 시작하는지 알 수 없습니다", subject(&it)
        ),
        InMatrix => Text::fixed(
            "a matrix of several lines needs stated sizes, and has `by` only in its last brackets",
            "여러 줄로 된 행렬에는 `?`를 쓸 수 없고, `by`는 마지막 대괄호에만 쓸 수 있습니다",
        ),
        NotWrappable => Text::fixed(
            "`wrap`, and `?` after the brackets, are for an array of stated length that stands alone on its line, with no `by`",
            "`wrap`과 대괄호 뒤의 `?`는 길이가 정해져 있고 `by` 없이 줄에 혼자 있는 배열에만 쓸 수 있습니다",
        ),
        NotAloneInList => text!(
            "{it} must be alone in its square brackets";
            "{} 대괄호 안에 혼자 있어야 합니다", topic(&it)
        ),
        FormsInForm => text!(
            "{it} has several forms, and is itself inside one of several forms";
            "여러 형태 중 하나 안에서는 형태를 다시 나눌 수 없습니다: {it}"
        ),
        NotOneLetter => text!(
            "nothing parts the values of {it}, so each must be one digit or one letter";
            "{it}의 값은 붙여 쓰므로 각각 숫자 하나나 글자 하나여야 합니다"
        ),
        NotAGrid => text!("{it} is not a grid"; "{} 격자가 아닙니다", topic(&it)),
        UnlikeItems => text!(
            "{it} does not name its item as the other operations do";
            "{} 다른 연산과 같은 방식으로 원소를 가리키지 않습니다", topic(&it)
        ),
        WordsInPattern => text!(
            "{it} may be part of the pattern or a remark";
            "{} 패턴의 일부인지 설명인지 알 수 없습니다", subject(&it)
        ),
        QuotesInPattern => Text::fixed(
            "the quotes in this pattern would be letters of the text",
            "이 패턴의 따옴표는 문자열의 글자로 읽힙니다",
        ),
        NeedsNumber => {
            text!("a number belongs here, but {it} is not one"; "여기에는 수가 와야 하는데 {} 수가 아닙니다", topic(&it))
        }
        NeedsText => {
            text!("text belongs here, but {it} is a number"; "여기에는 문자열이 와야 하는데 {} 수입니다", topic(&it))
        }
        Indexes => text!(
            "the indexes of {it} do not fit its declaration",
            "{it}의 인덱스가 선언과 맞지 않습니다"
        ),
        Unrelated => text!(
            "the names in {it} never occur in one round",
            "{it}의 이름들은 같은 반복 안에 있지 않습니다"
        ),
        UnknownForm => {
            text!("no form of a line has the word {it}"; "{} 들어 있는 형태가 없습니다", subject(&it))
        }
        BadPattern => {
            Text::fixed("this is not a pattern that can be used", "쓸 수 없는 패턴입니다")
        }
        Undefined => text!("{it} has no value", "{it}의 값을 구할 수 없습니다"),
        NoLowerBound => text!("{it} has no lower bound", "{it}의 하한이 없습니다"),
        NoUpperBound => text!("{it} has no upper bound", "{it}의 상한이 없습니다"),
        NoLongest => text!("{it} has no greatest length", "{it}의 최대 길이가 없습니다"),
        NoPattern => {
            text!("nothing says which letters {it} has"; "{} 어떤 글자로 이루어지는지 알 수 없습니다", subject(&it))
        }
        NoVertices => {
            text!("the vertices of {it} have no plain range", "{it}의 정점 범위를 알 수 없습니다")
        }
        Unsatisfiable => text!(
            "no input meets {it} together with the other conditions";
            "다른 조건과 함께 {} 만족하는 입력이 없습니다", object(&it)
        ),
        NotFound => text!(
            "found no input that meets {it} together with the other conditions";
            "다른 조건과 함께 {} 만족하는 입력을 찾지 못했습니다", object(&it)
        ),
        Limit(_) => Text::default(),
    }
}

fn expected(what: Expected) -> Text {
    match what {
        Expected::Symbol(symbol) => Text::same(quoted(symbol)),
        Expected::Piece => Text::fixed("a name or a quoted word", "이름이나 따옴표로 묶은 단어"),
        Expected::Value => Text::fixed("a number or a name", "수나 이름"),
        Expected::Comparison => {
            Text::fixed("a comparison, `in` or `matches`", "비교 연산자나 `in`, `matches` 중 하나")
        }
        Expected::Body => Text::fixed(
            "`:` and a line, or a block in braces",
            "`:` 뒤의 한 줄, 또는 중괄호로 묶은 블록",
        ),
        Expected::Terminator => Text::fixed("a quoted line or `end`", "따옴표로 묶은 줄이나 `end`"),
        Expected::Joint => Text::fixed("a separator in quotes", "따옴표로 묶은 구분자"),
        Expected::Width => Text::fixed("how many values a line has", "한 줄에 오는 값의 개수"),
        Expected::End => Text::fixed("the end of the line, or `;`", "줄바꿈이나 세미콜론"),
    }
}

fn advice(kind: &ErrorKind, written: &str) -> Option<Text> {
    use ErrorKind::*;
    let write = |example: String| text!("write it as in `{example}`", "`{example}`처럼 적으세요");
    let add = |example: String| {
        text!("add a condition such as `{example}`", "`{example}` 같은 조건을 추가하세요")
    };
    Some(match kind {
        NoLayout => write("N; A[N]; 1 <= N <= 100; 1 <= A <= 10^9".into()),
        UnknownCharacter if matches!(written, "'" | "‘" | "’" | "“" | "”") => {
            Text::fixed("words go in plain double quotes", "단어는 큰따옴표(\")로 묶으세요")
        }
        ErrorKind::Expected(self::Expected::Piece)
            if written.starts_with(|first: char| first.is_ascii_digit()) =>
        {
            text!(
                "a fixed word goes in quotes, as in `\"{written}\"`",
                "고정된 단어는 `\"{written}\"`처럼 따옴표로 묶으세요"
            )
        }
        ErrorKind::Expected(self::Expected::Piece) if written == "," => Text::fixed(
            "spaces part the values of a line, as in `N M`",
            "한 줄의 값은 `N M`처럼 공백으로 나누세요",
        ),
        AmbiguousComma => Text::fixed("put `;` between conditions", "조건 사이에는 `;`을 쓰세요"),
        AmbiguousProduct => Text::fixed("add `*` or parentheses", "`*`나 괄호를 넣으세요"),
        ThousandsInCall => write(written.replace(',', "_")),
        UnknownName(names) => return about_names(written, names),
        UnknownFunction => {
            let known = multong_inputs::calls().collect::<Vec<_>>().join(", ");
            text!("these exist: {known}", "쓸 수 있는 것: {known}")
        }
        Arguments => {
            let uses = [
                "occurs(A, 1, 2)",
                "covers(A, 1, M)",
                "anagram(S, T)",
                "subsequence(P, S)",
                "binary_tree(a, l, r, -1)",
            ];
            let name = written.split('(').next();
            write(uses.into_iter().find(|it| it.split('(').next() == name)?.into())
        }
        DeclaredTwice => Text::fixed("give each value its own name", "값마다 다른 이름을 붙이세요"),
        NotEarlier => Text::fixed(
            "a count uses earlier values of its own round; `repeat N { K; A[K] }` keeps two lines in one round",
            "개수에는 같은 반복에서 먼저 나온 값만 쓸 수 있습니다. 두 줄을 함께 반복하려면 `repeat N { K; A[K] }`처럼 적으세요",
        ),
        BareCounter => text!(
            "write `A[1..{written}]` for {written} values, or `A` for one",
            "값 {written}개는 `A[1..{written}]`, 하나는 `A`처럼 적으세요"
        ),
        NeedsText if written.starts_with(|first: char| first.is_ascii_digit()) => {
            write(format!("\"{written}\""))
        }
        NeedsText => add(format!("{written} matches [a-z]{{1,100}}")),
        NeedsNumber if !written.starts_with(['"', '(']) => {
            text!(
                "the length of a text is `len({written})`",
                "문자열의 길이는 `len({written})`입니다"
            )
        }
        Unrelated => Text::fixed(
            "use indexes to pair their values, as in `A[i] != B[j]`",
            "`A[i] != B[j]`처럼 인덱스로 짝을 지으세요",
        ),
        BadPattern => Text::fixed(
            "a pattern is a regular expression without look-around, such as `[a-z]{1,N}`",
            "패턴은 `[a-z]{1,N}` 같은 정규 표현식이며, 전후방 탐색은 쓸 수 없습니다",
        ),
        NotAGrid => Text::fixed(
            "a grid is `G[H][W]`, or `repeat H: G` with a pattern for `G`",
            "격자는 `G[H][W]`로, 또는 `repeat H: G`와 `G`의 패턴으로 적습니다",
        ),
        AfterUnstated => Text::fixed(
            "put a quoted word between them, as in `A[?N] \"0\" x`, or state the length",
            "`A[?N] \"0\" x`처럼 사이에 따옴표로 묶은 단어를 넣거나, 길이를 적으세요",
        ),
        InMatrix => Text::fixed(
            "for lines of any length, write `repeat H: A[?W]`",
            "줄마다 길이가 다르면 `repeat H: A[?W]`처럼 적으세요",
        ),
        NotAloneInList => write("[k, [A[k]]]".into()),
        UnlikeItems => write("adds(\"add\", x); removes(\"delete\", x)".into()),
        WordsInPattern => Text::fixed(
            "take a remark out, and put `;` before a condition; if the text has these words, put the whole pattern in quotes",
            "설명이라면 지우고, 조건이라면 앞에 `;`을 쓰세요. 문자열에 들어가는 글자라면 패턴 전체를 따옴표로 묶으세요",
        ),
        QuotesInPattern => Text::fixed(
            "write `yes|no` or `[ab]`; a quote that the text has is `\\\"`",
            "`yes|no`나 `[ab]`처럼 적으세요. 문자열에 들어가는 따옴표는 `\\\"`로 적습니다",
        ),
        NoLowerBound => add(format!("0 <= {written}")),
        NoUpperBound => text!(
            "add a condition such as `1 <= {written} <= 100`, or for text `{written} matches [a-z]{{1,100}}`",
            "`1 <= {written} <= 100` 같은 조건을, 문자열이라면 `{written} matches [a-z]{{1,100}}` 같은 조건을 추가하세요"
        ),
        NoLongest => add(format!("len({written}) <= 100")),
        NoPattern => add(format!("{written} matches [a-z]{{1,100}}")),
        NoVertices => add("1 <= u, v <= N".into()),
        NotFound => Text::fixed(
            "if such inputs exist but are rare, leave this to `--generator` and `--validator`",
            "그런 입력이 있지만 드물다면 이 조건은 빼고 `--generator`와 `--validator`에 맡기세요",
        ),
        _ => return None,
    })
}

fn about_names(unknown: &str, names: &[String]) -> Option<Text> {
    let is_declared = |name: &str| names.iter().any(|known| known == name);
    let letters: Vec<String> = unknown.chars().map(String::from).collect();
    let meant = match unknown.split_once('_') {
        Some((name, "i" | "j")) if is_declared(name) => Some(name.to_owned()),
        Some((name, index)) if is_declared(name) => Some(format!("{name}[{index}]")),
        _ if letters.iter().all(|letter| is_declared(letter)) => Some(letters.join("*")),
        _ => names.iter().find(|name| name.to_lowercase() == unknown.to_lowercase()).cloned(),
    };
    let known = names.iter().take(20).cloned().collect::<Vec<_>>().join(", ");
    match meant {
        Some(meant) => Some(suggestion(&meant)),
        None if names.is_empty() => None,
        None => Some(text!("the names are {known}", "선언된 이름: {known}")),
    }
}

fn suggestion(meant: &str) -> Text {
    text!("did you mean `{meant}`?", "혹시 `{meant}`인가요?")
}
