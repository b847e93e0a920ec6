//! The files of a folder or a zip, by paths with `/`. Of a zip, only what is asked for is unpacked.

use multong_base::failure::{Failure, Result};
use multong_base::input::{decode, note_read, read_at_most, readable_path};
use multong_base::text::{Text, text};
use multong_toolchains::Scratch;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::UNIX_EPOCH;
use zip::ZipArchive;

/// For a file of settings, and for all that one problem unpacks to.
const SETTINGS_MEGABYTES: u64 = 1;
const UNPACKED_MEGABYTES: u64 = 4096;
const MOST_LINKS: usize = 8;

pub struct Tree {
    pub path: PathBuf,
    zip: Option<Zip>,
}

struct Zip {
    archive: Mutex<ZipArchive<BufReader<File>>>,
    /// The index of each file, by its path.
    files: BTreeMap<String, usize>,
}

/// Where files can be opened, for as long as this lasts.
pub struct OnDisk {
    pub root: PathBuf,
    pub unpacked: Option<Arc<Scratch>>,
}

pub fn is_zip(path: &Path) -> bool {
    let is_named_so = |extension: &std::ffi::OsStr| {
        ["zip", "kpp"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    path.extension().is_some_and(is_named_so) && path.is_file()
}

pub fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

impl Tree {
    pub fn open(path: &Path) -> Result<Self> {
        let unreadable = |error: io::Error| Failure::cannot_read(path.display(), &error);
        if !path.is_file() {
            fs::read_dir(path).map_err(unreadable)?;
            return Ok(Self { path: path.into(), zip: None });
        }
        note_read(path);
        let file = BufReader::new(File::open(path).map_err(unreadable)?);
        let archive = ZipArchive::new(file).map_err(|error| unreadable(error.into()))?;
        let named = |index| {
            let name =
                readable_path(archive.by_index_data(index).ok()?.name_raw()).replace('\\', "/");
            Some((followed("", &name).filter(|_| !name.ends_with('/'))?, index))
        };
        let files = (0..archive.len()).filter_map(named).collect();
        Ok(Self { path: path.into(), zip: Some(Zip { archive: archive.into(), files }) })
    }

    /// What messages call a file.
    pub fn name_of(&self, file: &str) -> String {
        self.path.join(file).display().to_string()
    }

    /// The names in `folder` but the hidden ones, in order, each with whether it is a folder.
    pub fn list(&self, folder: &str) -> Vec<(String, bool)> {
        let mut names: Vec<(String, bool)> = match &self.zip {
            Some(zip) => zip.list(folder),
            None => {
                let entries = fs::read_dir(self.path.join(folder)).into_iter().flatten().flatten();
                let named = |entry: fs::DirEntry| {
                    let kind = entry.file_type().ok()?;
                    let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
                    Some((entry.file_name().into_string().ok()?, is_folder))
                };
                entries.filter_map(named).collect()
            }
        };
        names.retain(|(name, _)| !name.starts_with('.') && name != "__MACOSX");
        names.sort();
        names.dedup();
        names
    }

    pub fn folders_in(&self, folder: &str) -> impl Iterator<Item = String> {
        self.list(folder).into_iter().filter_map(|(name, is_folder)| is_folder.then_some(name))
    }

    pub fn has_file(&self, file: &str) -> bool {
        match &self.zip {
            Some(zip) => zip.files.contains_key(&zip.resolved(file)),
            None => self.path.join(file).is_file(),
        }
    }

    /// A number that changes with the file's contents, if there is such a file.
    pub fn stamp(&self, file: &str) -> Option<u64> {
        let Some(zip) = &self.zip else {
            let facts = self.path.join(file).metadata().ok().filter(|facts| facts.is_file())?;
            let changed = facts.modified().unwrap_or(UNIX_EPOCH).duration_since(UNIX_EPOCH);
            return Some((changed.unwrap_or_default().as_nanos() as u64).wrapping_add(facts.len()));
        };
        let index = *zip.files.get(&zip.resolved(file))?;
        let archive = zip.archive.lock().expect("no reader panics");
        Some(archive.by_index_data(index).ok()?.crc32().into())
    }

    /// The text of a small file, if there is one.
    pub fn read(&self, file: &str) -> Result<Option<String>> {
        let (path, kind) = (self.path.join(file), Text::fixed("settings", "설정 파일"));
        let bytes = match &self.zip {
            None if !path.is_file() => return Ok(None),
            None => read_at_most(&path, File::open(&path), SETTINGS_MEGABYTES, kind)?,
            Some(zip) => {
                let Some(&index) = zip.files.get(&zip.resolved(file)) else { return Ok(None) };
                let mut archive = zip.archive.lock().expect("no reader panics");
                let entry = archive.by_index(index).map_err(io::Error::from);
                read_at_most(&path, entry, SETTINGS_MEGABYTES, kind)?
            }
        };
        Ok(Some(decode(bytes)))
    }

    /// Makes these folders, and all below them, files on the disk.
    pub fn on_disk(&self, folders: &[&str]) -> Result<OnDisk> {
        let Some(zip) = &self.zip else {
            return Ok(OnDisk { root: self.path.clone(), unpacked: None });
        };
        let (scratch, mut room) = (Scratch::new()?, UNPACKED_MEGABYTES << 20);
        for folder in folders {
            let start = joined(&zip.resolved(folder), "");
            for name in zip.below(&start) {
                let target = scratch.path().join(joined(folder, &name[start.len()..]));
                let Some(&index) = zip.files.get(&zip.resolved(name)) else { continue };
                let bytes = zip.unpack(index, &target, room + 1);
                let bytes =
                    bytes.map_err(|error| Failure::cannot_read(self.name_of(name), &error))?;
                room = room.checked_sub(bytes).ok_or_else(|| self.too_large())?;
            }
        }
        Ok(OnDisk { root: scratch.path().into(), unpacked: Some(scratch.into()) })
    }

    fn too_large(&self) -> Failure {
        let name = self.path.display();
        Failure::limit(text!(
            "{name} unpacks to more than {UNPACKED_MEGABYTES} MB, the limit for one problem",
            "{name}: 압축을 풀면 문제 하나의 크기 제한인 {UNPACKED_MEGABYTES} MB를 넘습니다"
        ))
    }
}

impl Zip {
    /// The files whose paths begin with `start`.
    fn below<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
        let names = self.files.range(start.to_owned()..).map(|(name, _)| name.as_str());
        names.take_while(move |name| name.starts_with(start))
    }

    fn list(&self, folder: &str) -> Vec<(String, bool)> {
        let start = joined(&self.resolved(folder), "");
        let named = |path: &str| match path[start.len()..].split_once('/') {
            Some((name, _)) => (name.to_owned(), true),
            // A link to a folder has no extension, and so few files are opened to tell.
            None => {
                let name = &path[start.len()..];
                let is_link = !name.contains('.') && !self.files.contains_key(&self.resolved(path));
                (name.to_owned(), is_link)
            }
        };
        self.below(&start).map(named).collect()
    }

    /// `path` with the links in it followed, which lead only to the zip's own files.
    fn resolved(&self, path: &str) -> String {
        let mut resolved = String::new();
        for part in path.split('/').filter(|part| !part.is_empty()) {
            resolved = joined(&resolved, part);
            for _ in 0..MOST_LINKS {
                let Some(target) = self.target_of(&resolved) else { break };
                resolved = target;
            }
        }
        resolved
    }

    fn target_of(&self, link: &str) -> Option<String> {
        let index = *self.files.get(link)?;
        let mut archive = self.archive.lock().expect("no reader panics");
        archive.by_index_data(index).ok()?.is_symlink().then_some(())?;
        let target = io::read_to_string(archive.by_index(index).ok()?.take(4096)).ok()?;
        followed(link.rsplit_once('/').map_or("", |(folder, _)| folder), &target)
    }

    fn unpack(&self, index: usize, target: &Path, most_bytes: u64) -> io::Result<u64> {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut archive = self.archive.lock().expect("no reader panics");
        io::copy(&mut archive.by_index(index)?.take(most_bytes), &mut File::create(target)?)
    }
}

/// Where `path` leads from `folder`, unless that is outside the tree.
fn followed(folder: &str, path: &str) -> Option<String> {
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ if part.contains([':', '\\']) => return None,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

#[test]
fn no_path_leads_out_of_the_tree() {
    assert_eq!(followed("a/b", "../c/./d").as_deref(), Some("a/c/d"));
    assert_eq!(followed("", "/etc/x").as_deref(), Some("etc/x"));
    assert_eq!(["../../x", "C:/x", r"..\..\x"].map(|it| followed("a", it)), [None, None, None]);
}
