//! Any bytes spliced into a right output: judged, commented on, and shown beside the answer.

#![no_main]

use multong::fuzzing::marked;
use multong_base::text::{Lang, Text};
use multong_catalog::as_problem;
use multong_document::Document;
use multong_engine::problem::Jury;
use multong_fuzz::problem;
use multong_inputs::seeded;

/// Long cases only slow the fuzzer down.
const CASE_BYTES: usize = 300;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, seed, start, length, splice @ ..] = data else { return };
    let built_in = problem(*choice);
    let samples = built_in.facts().samples;
    let text: String = match usize::from(*seed) {
        sample if sample < 128 => samples[sample % samples.len()].input.into(),
        _ if let Some(rare) = built_in.rare(&mut seeded(u64::from(*seed), 0)) => rare,
        _ => return,
    };
    if text.len() > CASE_BYTES {
        return;
    }
    let expected = built_in.answer(&text).unwrap();
    let mut stdout = expected.clone().into_bytes();
    let start = usize::from(*start).min(stdout.len());
    stdout.splice(start..(start + usize::from(*length)).min(stdout.len()), splice.iter().copied());
    let actual = String::from_utf8_lossy(&stdout).into_owned();
    let any = as_problem(built_in);
    let input = any.tidy(Text::default(), &text).unwrap();
    let fault = Jury::convene(&any).unwrap().lane().fault(&input, &expected, &actual).unwrap();

    let is_same = actual.split_ascii_whitespace().eq(expected.split_ascii_whitespace());
    if is_same || built_in.checker().is_none() {
        assert_eq!(fault.is_none(), is_same);
    }
    let comment = built_in.comment(&text, 0, &actual).or(fault);
    let document = marked(&expected, &actual, 12)
        .into_iter()
        .fold(Document::default().paragraph(comment.unwrap_or_default()), |document, lines| {
            document.listing(Text::default(), lines)
        });
    assert!(!document.to_text(Lang::En).contains(['\0', '\x07', '\x08', '\r']));
});
