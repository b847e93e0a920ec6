//! The files that were dropped on the Grade screen. Each comes in pieces, since a call is small.

use crate::finding::is_saved_at;
use crate::grade::safe_file_name;
use base64::prelude::{BASE64_STANDARD, Engine};
use multong_base::failure::{Failure, Result};
use multong_base::text::text;
use multong_engine::problem::folder::SETTINGS;
use multong_engine::problem::prepared::tree::{OnDisk, Tree, joined};
use multong_toolchains::Scratch;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, UNIX_EPOCH};

const MOST_MEGABYTES: u64 = 1024;
const MOST_FILES: usize = 5000;

/// A grading holds on to those that it reads.
#[derive(Default)]
pub struct Uploads {
    files: BTreeMap<u64, Arc<Upload>>,
    latest: u64,
}

pub struct Upload {
    _scratch: Scratch,
    pub path: PathBuf,
    unpacked: OnceLock<OnDisk>,
}

#[derive(Deserialize)]
pub struct Piece {
    /// Of the file that it goes on with.
    id: Option<u64>,
    name: String,
    /// `None` if the browser could not read it, as with a folder.
    base64: Option<String>,
    /// With the last piece: when the file was changed, in milliseconds.
    time: Option<u64>,
}

impl Uploads {
    /// After the last piece, tells what kind of file it is.
    pub fn add(&mut self, Piece { id, name, base64, time }: &Piece) -> Result<Value> {
        let bytes =
            base64.as_ref().and_then(|it| BASE64_STANDARD.decode(it).ok()).ok_or_else(|| {
                Failure::bad_input(text!(
                    "{name} could not be read; if it is a folder, make a zip of it",
                    "{name}: 읽을 수 없습니다. 폴더라면 zip으로 압축해 주세요"
                ))
            })?;
        let held: u64 =
            self.files.values().flat_map(|it| it.path.metadata()).map(|it| it.len()).sum();
        if held + bytes.len() as u64 > MOST_MEGABYTES << 20 || self.files.len() >= MOST_FILES {
            id.inspect(|&id| self.remove(id));
            return Err(Failure::limit(text!(
                "the page holds up to {MOST_FILES} files and {MOST_MEGABYTES} MB",
                "파일은 {MOST_FILES}개, {MOST_MEGABYTES} MB까지 올릴 수 있습니다"
            )));
        }
        let id = id.map_or_else(|| self.begin(name), Ok)?;
        let upload = self.get(id)?;
        let append = || -> io::Result<()> {
            let mut file = File::options().create(true).append(true).open(&upload.path)?;
            file.write_all(&bytes)?;
            let changed = time.and_then(|time| UNIX_EPOCH.checked_add(Duration::from_millis(time)));
            changed.inspect(|&time| drop(file.set_modified(time)));
            Ok(())
        };
        append().map_err(|error| Failure::cannot_write(name, &error))?;
        Ok(json!({"id": id, "kind": time.map(|_| upload.kind())}))
    }

    fn begin(&mut self, name: &str) -> Result<u64> {
        let scratch = Scratch::new()?;
        let path = scratch.path().join(safe_file_name(name));
        self.latest += 1;
        self.files.insert(
            self.latest,
            Upload { _scratch: scratch, path, unpacked: OnceLock::new() }.into(),
        );
        Ok(self.latest)
    }

    pub fn get(&self, id: u64) -> Result<Arc<Upload>> {
        self.files.get(&id).cloned().ok_or_else(|| {
            Failure::bad_input(text!(
                "a file is no longer here; remove it from the list, and drop it again",
                "없어진 파일이 있습니다. 목록에서 빼고 다시 올려 주세요"
            ))
        })
    }

    pub fn remove(&mut self, id: u64) {
        self.files.remove(&id);
    }
}

impl Upload {
    fn kind(&self) -> &'static str {
        let extension = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "csv" | "tsv" | "txt" | "xls" | "xlsx" => "roster",
            _ if is_saved_at(&self.path) || self.zipped_folder().is_some() => "problem",
            _ => "submissions",
        }
    }

    /// The zip, and where in it the problem lies, if it is one problem's folder.
    fn zipped_folder(&self) -> Option<(Tree, String)> {
        let zip = Tree::open(&self.path).ok()?;
        let top = match &zip.list("")[..] {
            [(folder, true)] => folder.clone(),
            _ => String::new(),
        };
        zip.has_file(&joined(&top, SETTINGS)).then_some((zip, top))
    }

    /// Where the problem that it holds can be opened.
    pub fn problem(&self) -> Result<PathBuf> {
        let Some((zip, top)) = self.zipped_folder() else { return Ok(self.path.clone()) };
        let unpacked = match self.unpacked.get() {
            Some(unpacked) => unpacked,
            None => zip.on_disk(&[&top]).map(|it| self.unpacked.get_or_init(|| it))?,
        };
        Ok(unpacked.root.join(top))
    }

    pub fn name(&self) -> String {
        self.path.file_name().map(Path::new).unwrap_or(&self.path).display().to_string()
    }
}
