//! Which of the command's words are problems, and which were handed in.

use crate::choice::ProblemFlags;
use crate::finding::is_saved_at;
use multong_base::failure::{Failure, Result};
use multong_base::text::{Text, text};
use multong_engine::problem::folder;
use std::path::{Path, PathBuf};

/// The problems, and the submissions. With no problem, the `flags` are the only one.
pub fn split<'a>(
    words: &'a [PathBuf],
    flags: &ProblemFlags,
) -> Result<(&'a [PathBuf], &'a [PathBuf])> {
    let (first, needs_no_name) = (&words[0], flags.describe_inputs() || flags.samples.is_some());
    // A class's folder may bear a problem's number, and a problem's may hold its programs.
    let is_further = |word: &&PathBuf| match word.canonicalize() {
        Ok(path) => is_saved_at(word) && first.canonicalize().ok() != Some(path),
        Err(_) => flags.names_a_problem(word.as_os_str()),
    };
    let count = match needs_no_name && (words.len() == 1 || first.exists() && !is_saved_at(first)) {
        true => 0,
        false => 1 + words[1..].iter().take_while(is_further).count(),
    };
    let (problems, paths) = words.split_at(count);
    if paths.is_empty() {
        return Err(misuse(text!(
            "say which problem and which programs to grade",
            "어느 문제의 어느 프로그램들을 채점할지 적어 주세요"
        )));
    }
    if let Some(late) = paths.iter().skip(1).find(is_further).map(|word| word.display()) {
        return Err(misuse(text!(
            "{late} is a problem, and must come before the programs",
            "{late}: 문제는 제출물보다 앞에 적어 주세요"
        )));
    }
    let is_repeated = |&index: &usize| problems[..index].contains(&problems[index]);
    if let Some(twice) = (1..count).find(is_repeated).map(|index| problems[index].display()) {
        return Err(misuse(text!(
            "{twice} is named twice",
            "{twice}: 같은 문제를 두 번 적었습니다"
        )));
    }
    let programs = [&flags.checker, &flags.validator, &flags.generator, &flags.samples];
    let is_of_one =
        needs_no_name || programs.iter().any(|it| it.is_some()) || !flags.against.is_empty();
    if count > 1 && (is_of_one || !flags.also.is_empty()) {
        return Err(Failure::bad_input(text!(
            "flags such as --against and --input describe one problem, and {count} were named",
            "--against나 --input 같은 옵션은 문제 하나에만 쓸 수 있는데, 문제를 {count}개 적었습니다"
        ))
        .help(text!(
            "put each problem in a folder of its own with `multong new`",
            "`multong new`로 문제마다 폴더를 만들어 주세요"
        )));
    }
    Ok((problems, paths))
}

fn misuse(message: Text) -> Failure {
    Failure::bad_input(message).help(text!(
        "as in `multong grade 2251 submissions.zip`",
        "예: `multong grade 2251 submissions.zip`"
    ))
}

/// What a problem is called without its folders or its `.zip`.
pub fn last_part(word: &Path) -> String {
    let word = folder::at(word).unwrap_or(word);
    let whole = std::path::absolute(word).unwrap_or_default();
    let part = if word.is_file() { whole.file_stem() } else { whole.file_name() };
    multong_base::input::readable_path(part.unwrap_or_default().as_encoded_bytes())
}
