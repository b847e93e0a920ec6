//! The counts by length, the half, and the mirror.

use crate::document::Document;
use crate::lessons::palindromes::{abridged, counting, figure, half, mirroring};
use crate::lessons::{IDEA, SHORTCUT, STEPS};
use crate::text::{Text, grouped, text};
use multong_core::palindromes::Numeral;

const METHOD: Text = Text::fixed(
    "A palindrome is fixed by its first half. So there are 10 of one digit, and 9 × 10^(⌈d/2⌉ − 1) \
     of d digits, in the order of their halves. Skip whole lengths, count into the half, and mirror \
     it: O(log N) steps.",
    "팰린드롬은 앞 절반만 정하면 결정됩니다. 그래서 한 자리는 10개, d자리는 9 × 10^(⌈d/2⌉ − 1)개이고, \
     순서는 앞 절반의 순서와 같습니다. 짧은 길이를 통째로 건너뛰고, 앞 절반을 구한 뒤 뒤집어 \
     붙입니다. O(log N)입니다.",
);

pub fn explain(rank: &Numeral) -> Document {
    let palindrome = super::nth(rank);
    let (rank, palindrome) = (rank.as_str(), palindrome.as_str());
    let steps = match rank.parse() {
        Ok(rank) => counting(rank, 0, palindrome),
        Err(_) => {
            let (digits, length) = (grouped(rank.len()), grouped(palindrome.len()));
            Document::default().paragraph(mirroring(palindrome)).note(text!(
                "N has {digits} digits and the answer {length}, so the table of counts is left out. \
                 The half comes from the shortcut.",
                "N이 {digits}자리, 답이 {length}자리여서 길이별 개수 표는 생략했습니다. 앞 절반은 \
                 아래의 방법으로 구했습니다."
            ))
        }
    };
    let sum = format!(
        "{} = {} + 10^{}",
        abridged(rank),
        abridged(half(palindrome)),
        palindrome.len() / 2
    );
    let shortcut = text!(
        "Adding up the counts gives N = half + 10^⌊d/2⌋, here {sum}. So the half can be read off \
         the digits of N, with no table.",
        "개수를 모두 더해 정리하면 N = 앞 절반 + 10^⌊d/2⌋이고, 여기서는 {sum}입니다. 그래서 표 없이 \
         N의 자릿수만 보고 앞 절반을 구할 수 있습니다."
    );
    Document::default()
        .heading(IDEA)
        .paragraph(METHOD)
        .figure(figure(palindrome))
        .heading(STEPS)
        .append(steps)
        .heading(SHORTCUT)
        .paragraph(shortcut)
}
