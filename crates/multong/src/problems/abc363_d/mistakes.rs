//! How solutions to the palindromic number go wrong.

use super::nth;
use crate::problem::Mistake;
use crate::text::{Text, text};

fn right(rank: u64) -> String {
    nth(&rank.into()).to_string()
}

/// The first half of the right answer, and what follows it.
fn halves(rank: u64) -> (String, String) {
    let mut first = right(rank);
    let second = first.split_off(first.len().div_ceil(2));
    (first, second)
}

pub fn all() -> Vec<Mistake<[u64; 1]>> {
    vec![
        Mistake {
            id: "counted-from-zero",
            sentence: text!(
                "It is one place ahead: it counts N from 0, or leaves out the palindrome 0, which is the first.",
                "답이 한 칸씩 뒤의 것입니다. N을 0부터 세었거나, 첫째 팰린드롬인 0을 빠뜨렸습니다."
            ),
            example: "2",
            answer: |&[rank]| (rank > 1).then(|| right(rank + 1)),
        },
        Mistake {
            id: "overflowed-64-bits",
            sentence: text!(
                "It builds the answer in a 64-bit integer, which overflows. The answer has up to 35 digits: build it as a string.",
                "답을 64비트 정수로 만들다가 오버플로가 납니다. 답은 최대 35자리이므로 문자열로 만들어야 합니다."
            ),
            example: "10223372037",
            answer: |&[rank]| Some((right(rank).parse::<u128>().ok()? as i64).to_string()),
        },
        Mistake {
            id: "overflowed-unsigned-64-bits",
            sentence: text!(
                "It builds the answer in an unsigned 64-bit integer, which overflows. The answer has up to 35 digits: build it as a string.",
                "답을 부호 없는 64비트 정수로 만들다가 오버플로가 납니다. 답은 최대 35자리이므로 문자열로 만들어야 합니다."
            ),
            example: "11844674407",
            answer: |&[rank]| Some((right(rank).parse::<u128>().ok()? as u64).to_string()),
        },
        Mistake {
            id: "rank-as-a-double",
            sentence: text!(
                "It reads N as a floating-point number, which loses the last digits above 2^53. Use an integer type (in JavaScript, `BigInt`).",
                "N을 부동소수점 수로 읽어서, 2^53을 넘으면 끝자리가 틀립니다. 정수 자료형(JavaScript에서는 `BigInt`)을 쓰세요."
            ),
            example: "9007199254740993",
            answer: |&[rank]| Some(right(rank as f64 as u64)),
        },
        Mistake {
            id: "middle-digit-twice",
            sentence: text!(
                "It mirrors the whole half even when the length is odd, so the middle digit appears twice.",
                "길이가 홀수일 때도 앞 절반을 통째로 뒤집어 붙여서, 가운데 숫자가 두 번 나옵니다."
            ),
            example: "20",
            answer: |&[rank]| {
                let (half, _) = halves(rank);
                (rank > 10).then(|| half.chars().chain(half.chars().rev()).collect())
            },
        },
        Mistake {
            id: "mirror-loses-zeros",
            sentence: text!(
                "It mirrors the half as a number, which drops the zeros at the start of the mirror image.",
                "앞 절반을 수로 뒤집어서, 뒤 절반의 맨 앞에 와야 할 0이 사라집니다."
            ),
            example: "110",
            answer: |&[rank]| {
                let (first, second) = halves(rank);
                Some(first + second.trim_start_matches('0'))
            },
        },
    ]
}

pub fn point_out(rank: u64, words: &[&str]) -> Option<Text> {
    let &[word] = words else { return None };
    let (length, printed) = (right(rank).len(), word.chars().count());
    if !word.chars().eq(word.chars().rev()) {
        return Some(text!("The output is not a palindrome.", "출력이 팰린드롬이 아닙니다."));
    }
    (length != printed).then(|| {
        text!(
            "The answer's length is {length}, and the output's is {printed}.",
            "답은 {length}자리인데 출력은 {printed}자리입니다."
        )
    })
}
