//! What the user asked to have run, and under which limits.

use super::named;
use super::source::{self, Code};
use crate::languages::{Allowance, Language};
use multong_base::failure::{Failure, Result};
use multong_base::site::Site;
use multong_base::text::{id_of, text};
use multong_runner::Limits;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Well above the largest right output, which is about 25 MB.
const OUTPUT_BYTES: u64 = 64 << 20;
/// Judges link statically, and here the shared libraries count too. Under a tight limit that matters.
const LIBRARY_MEGABYTES: u64 = 2;
const TIGHT_MEGABYTES: u64 = 32;

#[derive(Clone, Debug)]
pub struct Request {
    pub source: Source,
    /// A source file that has been read already. Its path is then only its name, and nothing that
    /// lies beside it is used.
    pub contents: Option<std::sync::Arc<[u8]>>,
    pub site: Site,
    /// For a problem that asks for a function.
    pub calling: Option<std::sync::Arc<super::Calling>>,
    /// The problem's limit, before the language's allowance.
    pub time: Duration,
    /// The problem's limit, before the language's allowance.
    pub memory_mb: u64,
    /// Taken exactly.
    pub time_override: Option<Duration>,
    /// Taken exactly.
    pub memory_override_mb: Option<u64>,
    /// False for a problem that gives slow languages no more time.
    pub extra_time: bool,
    pub toolchain: ToolchainOptions,
    /// Confines the build and every run.
    pub sandbox: Option<super::Sandbox>,
    pub cache: Option<super::Cache>,
}

#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    /// Run in the current folder.
    Command(Vec<OsString>),
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct ToolchainOptions {
    /// The program's language, when its extension or command does not tell
    #[arg(long, value_enum, ignore_case = true)]
    pub language: Option<Language>,
    /// Run Python with PyPy, under the judge's limits for PyPy
    #[arg(long)]
    pub pypy: bool,
    /// The compiler or interpreter to use instead of the one on PATH
    #[arg(long, value_name = "PATH")]
    pub compiler: Option<PathBuf>,
    /// Flags to add after the judge's own: for the compiler (C, C++, Rust, Go, C#) or the runtime (others)
    #[arg(long, allow_hyphen_values = true)]
    pub flags: Option<String>,
    /// Where a header or a module is sought that does not lie beside the source.
    #[arg(skip)]
    pub library: Option<PathBuf>,
    /// Nobody reads the compiler's warnings, so a build of the same text serves wherever it lay.
    #[arg(skip)]
    pub is_quiet: bool,
    /// Those of a source that has been read already, and so has no folder.
    #[arg(skip)]
    pub neighbours: Vec<crate::Neighbour>,
}

impl Request {
    /// The source as it would be built; `None` for a command, or a file that cannot be built.
    pub fn code(&self) -> Option<Code> {
        let Source::File(path) = &self.source else { return None };
        let language = self.toolchain.language_or(Language::of_source(path)).ok()??;
        let (text, _) = source::read(path, self.contents.as_deref()).ok()?;
        Some(Code { language, name: path.display().to_string(), text })
    }

    /// The program's own files: its source, its compiler, and what its flags or words name.
    pub fn named_paths(&self) -> Vec<PathBuf> {
        let (words, source) = match &self.source {
            Source::Command(words) => (words.clone(), None),
            Source::File(path) => (self.flag_words(), Some(path.clone())),
        };
        named::paths(&words)
            .into_iter()
            .chain(source)
            .chain(self.toolchain.compiler.clone())
            .collect()
    }

    pub(super) fn with_named_paths_readable(&self) -> Self {
        let mut request = self.clone();
        match (&mut request.sandbox, &self.source) {
            (Some(sandbox), Source::Command(words)) => sandbox.grant_command(words),
            (Some(sandbox), Source::File(_)) => sandbox.grant(&named::paths(&self.flag_words())),
            (None, _) => {}
        }
        request
    }

    /// The build refuses flags that cannot be split.
    pub(super) fn flag_words(&self) -> Vec<OsString> {
        self.toolchain.split_flags().into_iter().flatten().map(OsString::from).collect()
    }

    pub(super) fn limits(&self, language: Option<Language>) -> Limits {
        let profile =
            language.filter(|_| self.site.habits().gives_allowances).map(Language::profile);
        let seconds = profile.filter(|_| self.extra_time).map_or(Allowance::NONE, |it| it.seconds);
        let memory = profile.map_or(Allowance::NONE, |it| it.megabytes);
        let time = self.time * seconds.times + Duration::from_secs(seconds.plus);
        let megabytes = self.memory_mb * u64::from(memory.times) + memory.plus;
        let megabytes = megabytes + if megabytes < TIGHT_MEGABYTES { LIBRARY_MEGABYTES } else { 0 };
        Limits {
            time: self.time_override.unwrap_or(time),
            memory_bytes: self.memory_override_mb.unwrap_or(megabytes).saturating_mul(1 << 20),
            output_bytes: OUTPUT_BYTES,
        }
    }
}

impl ToolchainOptions {
    /// The flags that give these options again.
    pub fn arguments(&self) -> Vec<String> {
        let flags = [
            self.language.map(|language| format!("--language={}", id_of(&language))),
            self.pypy.then(|| "--pypy".into()),
            self.compiler.as_ref().map(|path| format!("--compiler={}", path.display())),
            self.flags.as_ref().map(|flags| format!("--flags={flags}")),
        ];
        flags.into_iter().flatten().collect()
    }

    /// Adds each `-I FOLDER` of `other`, so that one copy of a library serves both programs.
    pub fn take_header_folders(&mut self, other: &Self) {
        let words = other.split_flags().unwrap_or_default();
        for folder in crate::named::header_folders(&words).filter(|it| Path::new(it).is_dir()) {
            let folder = folder.replace(std::path::MAIN_SEPARATOR, "/");
            let Ok(quoted) = shlex::try_quote(&folder) else { continue };
            *self.flags.get_or_insert_default() += &format!(" -I{quoted}");
        }
    }

    pub(super) fn language_or(&self, guess: Option<Language>) -> Result<Option<Language>> {
        match self.language.or(guess) {
            language if !self.pypy => Ok(language),
            None | Some(Language::Python | Language::PyPy) => Ok(Some(Language::PyPy)),
            Some(other) => Err(Failure::bad_input(text!(
                "--pypy is for Python, but this program is {}", other.name();
                "--pypy는 Python에만 쓸 수 있는데, 이 프로그램의 언어는 {}입니다", other.name()
            ))),
        }
    }

    pub(super) fn split_flags(&self) -> Result<Vec<String>> {
        let flags = self.flags.as_deref().unwrap_or_default();
        // On Windows a backslash is part of a path, and escapes nothing.
        shlex::split(&flags.replace('\\', if cfg!(windows) { r"\\" } else { r"\" })).ok_or_else(
            || {
                Failure::bad_input(text!(
                    "--flags has a quotation mark that is never closed",
                    "--flags의 따옴표가 닫히지 않았습니다"
                ))
            },
        )
    }
}
