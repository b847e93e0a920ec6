//! The sentence for each thing that a passing program only got away with.

use crate::check::fragile::{Fragility, Untidiness};
use multong_base::text::{Text, grouped, text};

impl Fragility {
    pub fn message(&self) -> Text {
        match self {
            Self::WindowsOnly { name, line } => text!(
                "`{name}`, at line {line}, exists only on Windows: the judge's compiler would refuse it.",
                "{line}행의 `{name}`: Windows에만 있어서 채점 서버에서는 컴파일 에러가 납니다."
            ),
            Self::MicrosoftFormat { line } => text!(
                "`%I64d`, at line {line}, means `long long` only on Windows: use `%lld` for the judge's Linux.",
                "{line}행의 `%I64d`는 Windows에서만 `long long`을 뜻합니다. 채점 서버는 Linux이니 `%lld`를 쓰세요."
            ),
            Self::Despite { cause, is_zeroed_on_site } => {
                let place = cause.line.map(|line| text!(" at line {line}", " {line}행에"));
                let (place, message) = (place.unwrap_or_default(), cause.message());
                let risk = match is_zeroed_on_site {
                    true => text!(
                        "AtCoder's GCC zeroes it, with `-ftrivial-auto-var-init=zero`; other judges do not.",
                        "AtCoder의 GCC는 `-ftrivial-auto-var-init=zero`로 0을 넣어 주지만 다른 채점 사이트는 그렇지 않습니다."
                    ),
                    false => text!(
                        "On the judge it may go otherwise.",
                        "채점 서버에서는 결과가 다를 수 있습니다."
                    ),
                };
                text!(
                    "It passed despite a fault{}. {} {}", place.en, message.en, risk.en;
                    "통과했지만{} 문제가 있습니다. {} {}", place.ko, message.ko, risk.ko
                )
            }
            Self::Slow { own, reference, growth } => {
                let growth = growth.iter().map(|it| it.message());
                let parts = [super::results::slow(*own, *reference)].into_iter().chain(growth);
                Text::join(&Vec::from_iter(parts), " ")
            }
            Self::Crowded { name, rounds, reference } => {
                let (rounds, seconds) =
                    (grouped(*rounds as u64), reference.as_secs_f64().max(0.01));
                text!(
                    "We found no upper bound for {name}. With {name} = {rounds} the program runs out of time, and the reference takes {seconds:.2} s. If the judge finds it too slow, look for work that it repeats {name} times.",
                    "{name}의 상한을 찾지 못했습니다. {name} = {rounds}일 때 프로그램은 시간을 초과하는데, 정답 코드는 {seconds:.2}초 걸립니다. 채점 결과가 시간 초과라면 {name}번 되풀이하는 계산을 찾아보세요."
                )
            }
            Self::ExtraBlanks => text!(
                "The output has extra spaces or blank lines. Baekjoon allows one space at the end of a line, and calls the rest a presentation error.",
                "출력에 불필요한 공백이나 빈 줄이 있습니다. 백준은 줄 끝의 공백 하나만 허용하고, 그 밖에는 '출력 형식이 잘못되었습니다'로 채점합니다."
            ),
            Self::NoLastLineBreak => text!(
                "The output does not end with a line break, and UVa does not accept that.",
                "출력이 줄바꿈으로 끝나지 않습니다. UVa에서는 정답으로 인정되지 않습니다."
            ),
            Self::BreaksOn(forms) => {
                let forms: Vec<Text> = forms.iter().map(untidiness).collect();
                let forms =
                    Text { en: Text::join(&forms, ", or if ").en, ..Text::join(&forms, ", ") };
                text!(
                    "The program breaks if {}, as in some old judge data. Where blanks mean nothing, strip each line that you read.", forms.en;
                    "입력의 {} 프로그램이 틀립니다. 오래된 채점 데이터에는 그런 경우가 있으니, 공백에 의미가 없다면 읽은 줄의 끝 공백을 지우고 쓰세요.", forms.ko
                )
            }
        }
    }
}

fn untidiness(form: &Untidiness) -> Text {
    match form {
        Untidiness::TrailingSpaces => text!("lines end with a space", "줄 끝에 공백이 있을 때"),
        Untidiness::CarriageReturns => text!("lines end with CRLF", "줄바꿈이 CRLF일 때"),
        Untidiness::NoLastLineBreak => {
            text!("the last line break is missing", "마지막 줄바꿈이 없을 때")
        }
    }
}
