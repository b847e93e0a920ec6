//! Finds samples where `oj`, atcoder-cli, atcoder-tools, ICPC packages and CPH save them.

use crate::failure::{Failure, Result};
use crate::input::{read_whole, with_plain_line_breaks};
use crate::text::{Text, text};
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 6] = ["test", "tests", "samples", "sample", "data/sample", ".cph"];
const MOST_SAMPLES: usize = 1000;
/// How an input's name starts and ends, and what its output's has instead.
const NAMINGS: [([&str; 2], [&str; 2]); 4] = [
    (["", ".in"], ["", ".ans"]),
    (["", ".in"], ["", ".out"]),
    (["in", ".txt"], ["out", ".txt"]),
    (["input", ".txt"], ["output", ".txt"]),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: Option<String>,
    pub file: Option<PathBuf>,
}

impl Sample {
    /// `sample 2 (test/sample-2.in)`.
    pub fn name(&self, number: usize) -> Text {
        let file = self.file.as_ref().map(|file| format!(" ({})", file.display()));
        let file = file.unwrap_or_default();
        text!("sample {number}{file}", "예제 {number}{file}")
    }
}

/// The samples in `folder`, or else in one of its usual folders. It may also be a file of CPH's.
pub fn named(folder: &Path) -> Result<Vec<Sample>> {
    if folder.extension().is_some_and(|extension| extension == "prob") {
        return of_cph(folder);
    }
    let name = folder.display();
    std::fs::read_dir(folder).map_err(|error| Failure::cannot_read(&name, &error))?;
    for folder in std::iter::once(folder.into()).chain(FOLDERS.map(|inner| folder.join(inner))) {
        let samples = in_folder(&folder, |_| true)?;
        if !samples.is_empty() {
            return Ok(samples);
        }
    }
    Err(Failure::bad_input(text!("{name} holds no samples", "{name}: 예제가 없습니다")).help(
        text!(
            "a sample is a pair of files such as 1.in and 1.out, or in_1.txt and out_1.txt",
            "예제는 1.in과 1.out, 또는 in_1.txt와 out_1.txt 같은 파일 한 쌍입니다"
        ),
    ))
}

/// The samples that a tool saved for `source`, if any.
pub fn beside(source: &Path) -> Result<Vec<Sample>> {
    let home = source.parent().unwrap_or(Path::new(""));
    let cph_prefix = format!(".{}_", source.file_name().unwrap_or_default().display());
    let is_wanted = |name: &str| !name.ends_with(".prob") || name.starts_with(&cph_prefix);
    for inner in FOLDERS {
        let samples = in_folder(&home.join(inner), is_wanted)?;
        if !samples.is_empty() {
            return Ok(samples);
        }
    }
    // A pair such as input.txt and output.txt is the program's own, and its output may be wrong.
    let is_a_tools = |name: &str| {
        is_wanted(name) && ["in_", "sample", &cph_prefix].iter().any(|it| name.starts_with(it))
    };
    in_folder(home, is_a_tools)
}

/// None if the folder cannot be listed.
pub fn in_folder(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Sample>> {
    let entries = std::fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut names: Vec<String> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    // macOS leaves a `._` twin beside each file that it copies.
    names.retain(|name| is_wanted(name) && !name.starts_with("._") && folder.join(name).is_file());
    names.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    let problems: Vec<&String> = names.iter().filter(|name| name.ends_with(".prob")).collect();
    match problems[..] {
        [] => {}
        [name] => return of_cph(&folder.join(name)),
        _ => {
            let folder = folder.display();
            return Err(Failure::bad_input(text!(
                "{folder} holds the samples of several problems; give --samples one of its .prob files",
                "{folder}: 여러 문제의 예제가 있습니다. --samples에 .prob 파일 하나를 적어 주세요"
            )));
        }
    }
    let pair = |name: &String| {
        let mut twins = NAMINGS.iter().filter_map(|([start, end], [before, after])| {
            Some(
                folder.join([before, name.strip_prefix(start)?.strip_suffix(end)?, after].concat()),
            )
        });
        let output = twins.find(|twin| twin.is_file());
        (output.is_some() || name.ends_with(".in")).then(|| (folder.join(name), output))
    };
    let pairs: Vec<_> = names.iter().filter_map(pair).collect();
    ensure_few(folder, pairs.len())?;
    let text = |path: &Path| read_whole(path).map(|text| with_plain_line_breaks(&text));
    let read = |(file, output): (PathBuf, Option<PathBuf>)| {
        let output = output.as_deref().map(text).transpose()?;
        Ok(Sample { input: text(&file)?, output, file: Some(file) })
    };
    pairs.into_iter().map(read).collect()
}

fn of_cph(file: &Path) -> Result<Vec<Sample>> {
    #[derive(serde::Deserialize)]
    struct Saved {
        tests: Vec<Test>,
    }
    #[derive(serde::Deserialize)]
    struct Test {
        input: String,
        output: String,
    }
    let name = file.display();
    let Saved { tests } = serde_json::from_str(&read_whole(file)?).map_err(|error| {
        Failure::bad_input(text!(
            "{name} is not a problem saved by CPH: {error}",
            "{name}: CPH가 저장한 문제 파일이 아닙니다: {error}"
        ))
    })?;
    ensure_few(file, tests.len())?;
    // CPH saves a test that was added and left blank.
    let sample = |Test { input, output }| Sample {
        input: with_plain_line_breaks(&input),
        output: (!output.trim().is_empty()).then(|| with_plain_line_breaks(&output)),
        file: Some(file.into()),
    };
    Ok(tests.into_iter().filter(|test| !test.input.trim().is_empty()).map(sample).collect())
}

fn ensure_few(place: &Path, count: usize) -> Result<()> {
    let place = place.display();
    if count > MOST_SAMPLES {
        return Err(Failure::limit(text!(
            "{place} holds {count} samples; the limit is {MOST_SAMPLES}",
            "{place}: 예제가 {count}개입니다. 한도는 {MOST_SAMPLES}개입니다"
        )));
    }
    Ok(())
}
