//! The sentences for a fix, and for what is known without one.

use crate::check::fix::{Contrast, Kind, Quantity, Trait};
use multong_base::text::{Text, counted, grouped, particle, text};

/// It says where to look, and does not give the edit away.
pub fn hint(kind: Kind) -> Text {
    let (en, ko) = match kind {
        Kind::Comparison => ("a comparison", "비교 연산"),
        Kind::Operator => ("an operator, or the order of operations", "연산자나 계산 순서"),
        Kind::OffByOne => {
            ("a bound, an index or a value that is slightly off", "조금 어긋난 범위나 인덱스, 값")
        }
        Kind::Variable => ("which variable is used", "어느 변수를 썼는지"),
        Kind::Constant => ("a constant or a starting value", "상수나 초깃값"),
        Kind::Word => ("the spelling of a word or a letter", "문자열이나 문자의 철자"),
        Kind::Call => ("a call that is wrong or missing", "잘못 썼거나 빠뜨린 함수"),
        Kind::Order => ("the order of the values", "값의 순서"),
        Kind::Modulus => ("a remainder", "나머지 연산"),
        Kind::Conversion => ("the type of a value", "값의 자료형"),
        Kind::Output => ("the form of the output", "출력 형식"),
        Kind::Width => ("an integer type that is too narrow", "너무 작은 정수 자료형"),
        Kind::StrayOutput => ("output that should not be there", "불필요한 출력"),
        Kind::Removal => ("something that should not be there", "없어야 할 부분"),
        Kind::Flow => ("when a statement runs", "문장이 실행되는 때"),
        Kind::Reset => ("a value that is not reset", "초기화하지 않은 값"),
        Kind::SpecialCase => ("a case that is not handled", "처리하지 않은 경우"),
        Kind::Length => ("the length of an array", "배열의 크기"),
        Kind::Term => ("a missing term or factor", "식에서 빠진 항"),
        Kind::Access => {
            ("which part of a list or a text is used", "리스트나 문자열의 어느 부분을 썼는지")
        }
        Kind::Mirror => {
            ("whether it must hold the other way round too", "반대 방향도 처리해야 하는지")
        }
        Kind::Unfinished => {
            ("a statement that does nothing, or is missing", "아무 일도 하지 않거나 빠뜨린 문장")
        }
    };
    text!(
        "A small change here makes it agree. Look at {en}.";
        "이 줄을 조금 고치면 답이 일치합니다. {} 확인해 보세요.", particle::object(ko)
    )
}

impl Contrast {
    /// What the failing inputs have in common.
    pub fn message(&self) -> Option<Text> {
        let (failing, passing) = (grouped(self.failing), grouped(self.passing));
        let Some((shared, count)) = &self.in_common else {
            return (self.passing == 0 && self.failing > 1).then(|| {
                text!(
                    "It failed on all {failing} small inputs that were tried.",
                    "실행해 본 작은 입력 {failing}개에서 모두 틀렸습니다."
                )
            });
        };
        let (condition, passing_ones) = (shared.condition(), counted(self.passing, "input"));
        let count = if *count == 0 {
            text!("none", "하나도 없습니다")
        } else {
            text!("{count}", "{count}개뿐입니다")
        };
        Some(text!(
            "It failed only when {}. That holds of all {failing} failing inputs tried, and of {} of the {passing_ones} that passed.", condition.en, count.en;
            "{} 때만 틀렸습니다. 틀린 입력 {failing}개는 모두 그렇고, 통과한 입력 {passing}개 중에는 {}.", condition.ko, count.ko
        ))
    }
}

impl Quantity {
    fn noun(&self) -> Text {
        let name = &self.name;
        match (self.is_length, self.is_list) {
            (false, false) => text!("`{name}`", "`{name}`의 값"),
            (false, true) => text!("a value of `{name}`", "`{name}` 중 어떤 값"),
            (true, false) => text!("the length of `{name}`", "`{name}`의 길이"),
            (true, true) => text!("the length of some `{name}`", "`{name}` 중 어떤 것의 길이"),
        }
    }
}

impl Trait {
    /// In Korean, it is fit to stand before 때.
    pub fn condition(&self) -> Text {
        let of = |it: &Quantity, is: Text| {
            let noun = it.noun();
            text!("{} {}", noun.en, is.en; "{} {}", particle::subject(&noun.ko), is.ko)
        };
        match self {
            Self::Is(it, value) => of(it, text!("is {value}", "{value}일")),
            Self::Negative(it) => of(it, text!("is negative", "음수일")),
            Self::Even(it) => of(it, text!("is even", "짝수일")),
            Self::Odd(it) => of(it, text!("is odd", "홀수일")),
            Self::AtLeast(it, least) => of(it, text!("is at least {least}", "{least} 이상일")),
            Self::AtMost(it, most) => of(it, text!("is at most {most}", "{most} 이하일")),
            Self::Equal(a, b) => of(a, text!("equals {}", b.noun().en; "{}만큼일", b.noun().ko)),
            Self::Below(a, b) => {
                of(a, text!("is less than {}", b.noun().en; "{}보다 작을", b.noun().ko))
            }
            Self::Repeats(Quantity { name, .. }) => {
                text!("two values of `{name}` are equal", "`{name}`에 같은 값이 있을")
            }
            Self::AllEqual(Quantity { name, .. }) => {
                text!("all values of `{name}` are equal", "`{name}`의 값이 모두 같을")
            }
            Self::Answer(answer) => text!("the answer is `{answer}`", "정답이 `{answer}`일"),
        }
    }
}
