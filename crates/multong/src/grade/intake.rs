//! Every file that was handed in, among files, folders and zips.

use super::archive;
use crate::finding::is_saved_at;
use multong_base::failure::{Exit, Failure, Result};
use multong_base::input::readable_path;
use multong_base::text::{Text, text};
use multong_toolchains::{Language, is_header, source_bytes};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

/// Folders that tools make. So are all whose names begin with a dot.
const CLUTTER: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "venv", "cmake-build-debug"];

pub struct Handed {
    /// Its path for people, through any zip: `class.zip/김민준/main.py`.
    pub name: String,
    /// Where `check` would find it, once any zip has been unpacked in the current folder.
    pub path: PathBuf,
    /// How many parts of its name are those of a folder or a zip that the teacher gave.
    pub given: usize,
    pub time: Option<Stamp>,
    pub content: Content,
}

pub enum Content {
    Source(Arc<[u8]>),
    Header(Arc<[u8]>),
    Other,
    Clutter,
    /// It could point at the reference, or at a classmate's work.
    Link,
    /// With the exit code that it calls for.
    Refused(Text, Exit),
    /// Stands in a folder, which may hold nothing else.
    Nothing,
}

/// When a file was last changed.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub seconds: i64,
    /// A zip does not say in which time zone.
    pub is_local: bool,
}

#[derive(PartialEq)]
pub enum Kind {
    Source,
    Header,
    Zip,
    Other,
}

impl Kind {
    pub fn of(name: &str) -> Self {
        match Language::of_source(name.as_ref()) {
            Some(_) => Self::Source,
            None if is_header(name) => Self::Header,
            None if name.to_ascii_lowercase().ends_with(".zip") => Self::Zip,
            None => Self::Other,
        }
    }

    /// Of a source or a header.
    pub fn holding(self, bytes: Vec<u8>) -> Content {
        if self == Self::Source {
            Content::Source(bytes.into())
        } else {
            Content::Header(bytes.into())
        }
    }
}

impl Content {
    pub fn refused(failure: &Failure, exit: Exit) -> Self {
        Self::Refused(failure.details().message.clone().unwrap_or_default(), exit)
    }

    pub fn bytes(&self) -> Option<&Arc<[u8]>> {
        if let Self::Source(bytes) | Self::Header(bytes) = self { Some(bytes) } else { None }
    }

    /// Why it is not graded, whoever it belongs to.
    pub fn reason(&self) -> Option<Text> {
        Some(match self {
            Self::Source(_) | Self::Nothing => return None,
            Self::Header(_) => text!("a header, and no program", "프로그램이 아닌 헤더 파일"),
            Self::Other => text!("not a source file", "소스 파일이 아님"),
            Self::Clutter => text!("hidden, or made by a tool", "숨겨져 있거나 도구가 만든 것"),
            Self::Link => text!("a link, which is not followed", "링크는 따라가지 않음"),
            Self::Refused(reason, _) => reason.clone(),
        })
    }
}

impl Handed {
    pub fn new(name: String, content: Content) -> Self {
        Self { name, path: PathBuf::new(), given: 0, time: None, content }
    }

    pub fn folder(name: &str) -> Self {
        Self::new(format!("{name}/-"), Content::Nothing)
    }

    pub fn is_source(&self) -> bool {
        matches!(self.content, Content::Source(_))
    }
}

pub struct Skipped {
    pub name: String,
    pub reason: Text,
}

impl Skipped {
    pub fn line(&self) -> Text {
        if self.reason.en.contains(&self.name) {
            return self.reason.clone();
        }
        Text::each(|lang| format!("{}: {}", self.name, self.reason.get(lang)))
    }
}

struct Intake<'a> {
    files: Vec<Handed>,
    seen: HashSet<PathBuf>,
    teachers: HashSet<PathBuf>,
    /// Names start below it.
    base: &'a Path,
}

/// The `teachers` paths are passed over where they are found. A path that was given must be readable;
/// what is wrong with one that was only found is a student's matter, and stops nobody else. Of a
/// path that `is_uploaded`, only the last part is the teacher's.
pub fn gather(paths: &[PathBuf], teachers: &[PathBuf], is_uploaded: bool) -> Result<Vec<Handed>> {
    let teachers = teachers.iter().flat_map(fs::canonicalize).collect();
    let mut intake =
        Intake { files: Vec::new(), seen: HashSet::new(), teachers, base: Path::new("") };
    for path in paths {
        intake.base = path.parent().filter(|_| is_uploaded).unwrap_or(intake.base);
        let (first, name) = (intake.files.len(), intake.name_of(path));
        intake.add(path)?;
        let inner = intake.files[first..].iter_mut().filter(|file| file.name != name);
        inner.for_each(|file| file.given = parts_of(&name).count());
    }
    if intake.files.iter().any(Handed::is_source) { Ok(intake.files) } else { Err(intake.void()) }
}

impl Intake<'_> {
    fn add(&mut self, path: &Path) -> Result<()> {
        let name = self.name_of(path);
        let unreadable = |error| Failure::cannot_read(&name, &error);
        if !self.seen.insert(path.canonicalize().map_err(unreadable)?) {
            return Ok(());
        }
        if path.is_dir() {
            let entries = fs::read_dir(path).and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()
            });
            let mut entries = entries.map_err(unreadable)?;
            entries.sort_by_cached_key(|entry| self.name_of(entry));
            self.files.push(Handed::folder(&name));
            entries.iter().for_each(|entry| self.add_found(entry));
            return Ok(());
        }
        match Kind::of(&name) {
            Kind::Zip if path.is_file() => {
                let file = BufReader::new(File::open(path).map_err(unreadable)?);
                self.files.extend(archive::read(&name, file)?);
            }
            kind @ (Kind::Source | Kind::Header) if path.is_file() => {
                let changed = path.metadata().and_then(|facts| facts.modified()).ok();
                let time = changed.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
                let time = time.map(|it| Stamp { seconds: it.as_secs() as i64, is_local: false });
                let file = Handed::new(name, kind.holding(source_bytes(path)?));
                self.files.push(Handed { path: path.into(), time, ..file });
            }
            _ => self.files.push(Handed::new(name, Content::Other)),
        }
        Ok(())
    }

    fn add_found(&mut self, path: &Path) {
        let content = if path.file_name().is_some_and(|last| is_clutter(&last.to_string_lossy())) {
            Content::Clutter
        } else if path.is_symlink() {
            Content::Link
        } else if path.canonicalize().is_ok_and(|path| self.teachers.contains(&path)) {
            // A slip may have named a student's work as an output.
            let first = self.files.len();
            if is_saved_at(path)
                || self.add(path).is_err()
                || !self.files[first..].iter().any(Handed::is_source)
            {
                self.files.truncate(first);
            }
            return;
        } else {
            let Err(failure) = self.add(path) else { return };
            Content::refused(&failure, Exit::Answered)
        };
        self.files.push(Handed::new(self.name_of(path), content));
    }

    fn name_of(&self, path: &Path) -> String {
        let below = path.strip_prefix(self.base).ok().filter(|_| self.base != Path::new(""));
        let path = below.unwrap_or(path);
        readable_path(path.as_os_str().as_encoded_bytes()).replace(std::path::MAIN_SEPARATOR, "/")
    }

    /// The failure for when no source was found.
    fn void(&self) -> Failure {
        let line = |file: &Handed| {
            Some(Skipped { name: file.name.clone(), reason: file.content.reason()? }.line())
        };
        let opening = text!("found no source file to grade", "채점할 소스 파일이 없습니다");
        let lines = [opening].into_iter().chain(self.files.iter().filter_map(line).take(10));
        let message = Text::join(&Vec::from_iter(lines), "\n");
        match exit_of(&self.files) {
            Some(Exit::Limit) => Failure::limit(message),
            _ => Failure::bad_input(message),
        }
    }
}

/// The exit code that a refused file calls for, if one does.
pub fn exit_of(files: &[Handed]) -> Option<Exit> {
    files.iter().find_map(|file| match file.content {
        Content::Refused(_, exit) if exit != Exit::Answered => Some(exit),
        _ => None,
    })
}

pub fn parts_of(name: &str) -> impl Iterator<Item = &str> {
    name.split('/').filter(|part| !matches!(*part, "" | "."))
}

pub fn is_clutter(part: &str) -> bool {
    part.starts_with('.') || CLUTTER.contains(&part)
}
