//! One problem's folder in a collection. The beginning of a file's name says what it is.

use super::from_yaml;
use crate::problem::fixed::{self, FixedCase};
use crate::problem::{Comparison, ProgramFile, Programs, Sample, Spec};
use multong_base::failure::Result;
use multong_base::site::Site;
use multong_base::text::Text;
use multong_toolchains::Language;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const METADATA: &str = "metadata.yaml";
const STATEMENT: &str = "description.md";

#[derive(Default, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    pub external_link: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<u64>,
    is_special_judge: bool,
    output_only: bool,
    /// Languages, by the names of files.
    codes: Option<BTreeMap<String, String>>,
}

/// Whether a folder with a file of this name is a problem's.
pub fn marks_a_problem(name: &str) -> bool {
    [METADATA, STATEMENT].contains(&name)
        || (Language::of_source(name.as_ref()).is_some() && role_of(name).is_some())
}

/// `name` is what messages call the metadata, and `library` the folder of `testlib.h`.
pub fn read(folder: &Path, name: &str, library: Option<PathBuf>) -> Result<Spec> {
    let text_of = |name| {
        let path = Some(folder.join(name)).filter(|path| path.is_file());
        path.as_deref().map(fixed::read_plain).transpose()
    };
    let metadata: Metadata = from_yaml(name, &text_of(METADATA)?.unwrap_or_default())?;
    let (mut programs, mut samples, mut cases) = (Programs::default(), Vec::new(), Vec::new());
    for path in fixed::entries(folder)?.into_iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let language = metadata.codes.as_ref().and_then(|codes| codes.get(&name)).cloned();
        if language.is_some() || Language::of_source(&path).is_some() {
            let file =
                ProgramFile { language, library: library.clone(), ..ProgramFile::optional(path) };
            role_of(&name).into_iter().for_each(|role| role(&mut programs).push(file.clone()));
        } else if name.contains(".in") || (name.starts_with("testcase") && !name.contains(".out")) {
            let answer = name.contains(".in").then(|| folder.join(name.replacen(".in", ".out", 1)));
            let kind = if name.starts_with("sample") { &mut samples } else { &mut cases };
            kind.push(FixedCase::new(path, answer));
        }
    }
    programs.prefer_quick_references();
    programs.checkers.truncate(1);
    // So testcase.ac calls them, and many would refuse a right output otherwise.
    programs.checkers.iter_mut().for_each(|checker| checker.wants_trimmed = true);
    // `sample_10.in` comes after `sample_9.in`.
    samples.sort_by_key(|sample| sample.input.as_os_str().len());
    let mut samples = samples.iter().map(FixedCase::read).collect::<Result<Vec<_>>>()?;
    if metadata.output_only {
        let Programs { references, checkers, .. } = programs;
        (programs, cases) = (Programs { references, checkers, ..Programs::default() }, Vec::new());
        samples = vec![Sample { input: String::new(), output: None, file: None }];
    }
    // Some problems have 0, which states no limit.
    let seconds =
        metadata.time_limit_ms.filter(|&it| it != 0.0).map(|milliseconds| milliseconds / 1000.0);
    let any_answer = metadata.is_special_judge && !programs.has_checker();
    Ok(Spec {
        title: metadata.title.map(Text::same).unwrap_or_default(),
        site: metadata.external_link.as_deref().and_then(Site::at),
        link: metadata.external_link,
        statement: text_of(STATEMENT)?,
        resources: super::limits(name, seconds, metadata.memory_limit_mb)?,
        comparison: Comparison { any_answer, ..Comparison::default() },
        samples,
        cases,
        programs,
        ..Spec::default()
    })
}

fn role_of(name: &str) -> Option<fn(&mut Programs) -> &mut Vec<ProgramFile>> {
    match name.split(['_', '.']).next()? {
        "correct" => Some(|programs| &mut programs.references),
        "generator" => Some(|programs| &mut programs.generators),
        "singlegen" => Some(|programs| &mut programs.single_generators),
        _ if name.starts_with("validator.") => Some(|programs| &mut programs.validators),
        _ if name.starts_with("checker.") => Some(|programs| &mut programs.checkers),
        _ => None,
    }
}
