//! The files in a zip. They are read into memory, so no name in it ever becomes a file.

use super::intake::{Content, Handed, Kind, Stamp, is_clutter, parts_of};
use multong_base::failure::{Exit, Failure, Result};
use multong_base::input::readable_path;
use multong_base::text::{grouped, text};
use multong_toolchains::MAX_SOURCE_MEGABYTES;
use std::io::{Cursor, Read, Seek};
use zip::{DateTime, ZipArchive};

/// A platform's zip, a student's inside it, and one more.
const MOST_DEPTH: usize = 3;

#[derive(Clone, Copy)]
struct Room {
    bytes: u64,
    entries: u64,
}

const OF_A_CLASS: Room = Room { bytes: 512 << 20, entries: 20_000 };
/// For what is read from the zips inside one: from them all, and from each. So no student's zip can
/// take the room of the others.
const OF_ALL_INNER: Room = Room { bytes: 256 << 20, entries: 200_000 };
const OF_AN_INNER: Room = Room { bytes: 64 << 20, entries: 20_000 };

pub fn read(name: &str, file: impl Read + Seek) -> Result<Vec<Handed>> {
    let mut room = OF_ALL_INNER;
    read_within(name, file, &mut room, 1)
}

fn read_within(
    name: &str,
    file: impl Read + Seek,
    shared: &mut Room,
    depth: usize,
) -> Result<Vec<Handed>> {
    let mut zip = ZipArchive::new(file).map_err(|error| unreadable(name, error))?;
    let entries = survey(name, &mut zip)?;
    if depth == 1 {
        OF_A_CLASS.less(name, entries.iter().map(|entry| entry.size), OF_A_CLASS)?;
    } else {
        let sizes = || entries.iter().filter_map(Entry::cost);
        OF_AN_INNER.less(name, sizes(), OF_AN_INNER)?;
        *shared = shared.less(name, sizes(), OF_ALL_INNER)?;
    }
    let mut files = vec![Handed::folder(name)];
    for Entry { parts, index, size, is_link, is_folder, time } in entries {
        let up_to = |count: usize| format!("{name}/{}", parts[..count].join("/"));
        let whole = up_to(parts.len());
        if let Some(at) = parts.iter().position(|part| is_clutter(part)) {
            let clutter = Handed::new(up_to(at + 1), Content::Clutter);
            files.extend(files.last().is_none_or(|it| it.name != clutter.name).then_some(clutter));
            continue;
        }
        let content = match Kind::of(&whole) {
            _ if is_folder => {
                files.push(Handed::folder(&whole));
                continue;
            }
            _ if is_link => Ok(Content::Link),
            Kind::Source | Kind::Header if size > MAX_SOURCE_MEGABYTES << 20 => {
                Err(Failure::limit(text!(
                    "{whole} unpacks to more than {MAX_SOURCE_MEGABYTES} MB, the limit for a source file",
                    "{whole}: 압축을 풀면 소스 파일의 크기 제한인 {MAX_SOURCE_MEGABYTES} MB를 넘습니다"
                )))
            }
            kind @ (Kind::Source | Kind::Header) => {
                unpack(&whole, &mut zip, index, size).map(|bytes| kind.holding(bytes))
            }
            Kind::Zip if depth < MOST_DEPTH => {
                let inner = unpack(&whole, &mut zip, index, size)
                    .and_then(|bytes| read_within(&whole, Cursor::new(bytes), shared, depth + 1));
                match inner {
                    Ok(inner) => {
                        files.extend(inner);
                        continue;
                    }
                    Err(failure) => Ok(Content::refused(&failure, Exit::Answered)),
                }
            }
            Kind::Zip | Kind::Other => Ok(Content::Other),
        };
        let content = content.unwrap_or_else(|failure| {
            let exit = if depth == 1 { failure.details().exit } else { Exit::Answered };
            Content::refused(&failure, exit)
        });
        let path = parts.iter().collect();
        files.push(Handed { path, time: time.map(stamp), ..Handed::new(whole, content) });
    }
    Ok(files)
}

impl Room {
    /// What is left after entries of these `sizes`. `limit` is what there was at first.
    fn less(self, name: &str, mut sizes: impl Iterator<Item = u64>, limit: Self) -> Result<Self> {
        let take = |left: Self, size| {
            Some(Self {
                bytes: left.bytes.checked_sub(size)?,
                entries: left.entries.checked_sub(1)?,
            })
        };
        sizes.try_fold(self, take).ok_or_else(|| {
            let (megabytes, most) = (limit.bytes >> 20, grouped(limit.entries));
            Failure::limit(text!(
                "{name} unpacks past the limit for a zip, {megabytes} MB and {most} files",
                "{name}: 압축을 풀면 제한({megabytes} MB, 파일 {most}개)을 넘습니다"
            ))
        })
    }
}

struct Entry {
    parts: Vec<String>,
    index: usize,
    size: u64,
    is_link: bool,
    is_folder: bool,
    time: Option<DateTime>,
}

impl Entry {
    /// The bytes that are read of it. `None` if it is not even listed.
    fn cost(&self) -> Option<u64> {
        let is_read = Kind::of(self.parts.last()?) != Kind::Other;
        let is_listed = !self.parts.iter().any(|part| is_clutter(part));
        is_listed.then_some(if is_read { self.size } else { 0 })
    }
}

/// The entries in order of name, if the zip keeps to its folder.
fn survey(name: &str, zip: &mut ZipArchive<impl Read + Seek>) -> Result<Vec<Entry>> {
    if zip.has_duplicate_names() {
        return Err(Failure::bad_input(text!(
            "{name} holds two files of the same name, and one would be lost",
            "{name}: 이름이 같은 파일이 둘 들어 있어서 하나가 빠지게 됩니다"
        )));
    }
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| unreadable(name, error))?;
        let path = readable_path(entry.name_raw()).replace('\\', "/");
        let is_absolute = path.starts_with('/') || path.get(1..3) == Some(":/");
        if is_absolute || path.split('/').any(|part| part == "..") {
            return Err(Failure::bad_input(text!(
                "{name} is refused: {path} would land outside its folder",
                "{name}: 폴더 밖을 가리키는 항목({path})이 있어서 거부합니다"
            )));
        }
        entries.push(Entry {
            parts: parts_of(&path).map(String::from).collect(),
            index,
            size: entry.size(),
            is_link: entry.is_symlink(),
            is_folder: path.ends_with('/'),
            time: entry.last_modified(),
        });
    }
    entries.sort_by(|a, b| a.parts.cmp(&b.parts));
    Ok(entries)
}

fn stamp(time: DateTime) -> Stamp {
    let [month, day, hour, minute, second] =
        [time.month(), time.day(), time.hour(), time.minute(), time.second()].map(i64::from);
    // The days since 1970, for any year before 2100.
    let year = i64::from(time.year());
    let days = 367 * year - 7 * (year + (month + 9) / 12) / 4 + 275 * month / 9 + day - 719_574;
    Stamp { seconds: ((days * 24 + hour) * 60 + minute) * 60 + second, is_local: true }
}

/// No more than the `size` that the zip declared, and that was counted.
fn unpack(
    name: &str,
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    size: u64,
) -> Result<Vec<u8>> {
    let entry = zip.by_index(index).map_err(|error| unreadable(name, error))?;
    let mut contents = Vec::new();
    entry.take(size + 1).read_to_end(&mut contents).map_err(|error| unreadable(name, error))?;
    if contents.len() as u64 != size {
        return Err(Failure::bad_input(text!(
            "{name} is not of the size that its zip declares",
            "{name}: 압축 파일에 적힌 크기와 실제 크기가 다릅니다"
        )));
    }
    Ok(contents)
}

fn unreadable(name: &str, error: impl Into<std::io::Error>) -> Failure {
    Failure::cannot_read(name, &error.into()).help(text!(
        "download it again, or unpack it yourself and give the folder",
        "다시 내려받거나, 직접 압축을 푼 뒤 그 폴더를 지정하세요"
    ))
}

#[test]
fn a_zips_time_counts_from_1970() {
    let seconds = |year, month, day| {
        stamp(DateTime::from_date_and_time(year, month, day, 1, 2, 4).unwrap()).seconds - 3724
    };
    assert_eq!([seconds(1980, 1, 1), seconds(2024, 3, 1)], [315_532_800, 1_709_251_200]);
}
