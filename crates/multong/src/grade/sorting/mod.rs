//! Sorts the files by student, and reads what their names say of the problem. Nothing runs here.
//!
//! `parts` reads each name into a `label`. `helpers` tells programs from their modules, `owners`
//! walks down the folders, and `students` joins those who are one person, with the `roster`'s help.

mod helpers;
mod label;
mod owners;
mod parts;
mod register;
mod roster;
mod sides;
mod students;
#[cfg(test)]
mod tests;
mod titles;
mod versions;
mod vocabulary;

pub use roster::Roster;
pub use students::Student;
pub use titles::{Clue, Titles};

use super::intake::{self, Content, Handed, Skipped, Stamp};
use helpers::Role;
use multong_base::failure::Exit;
use multong_base::input::decode;
use multong_base::text::{Text, text};
use multong_toolchains::{Language, Neighbour};
use owners::{Owner, Walk};
use parts::{Part, Reader};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

/// What may hold a program that we cannot get at.
const CLOSED: &str = "zip 7z rar egg alz gz ipynb";

/// One program of one student.
pub struct Submission {
    /// As a [`Handed`] file has them.
    pub name: String,
    pub path: PathBuf,
    pub contents: Arc<[u8]>,
    /// Its own modules and headers.
    pub neighbours: Vec<Neighbour>,
    pub student: usize,
    pub clue: Option<Clue>,
    /// The same for all versions of one file.
    lineage: String,
    version: u32,
    time: Option<Stamp>,
}

impl Submission {
    /// Without its folders.
    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }
}

pub struct Sorted {
    pub students: Vec<Student>,
    pub submissions: Vec<Submission>,
    pub skipped: Vec<Skipped>,
    pub exit: Option<Exit>,
}

struct File {
    handed: Handed,
    /// At least one.
    parts: Vec<Rc<Part>>,
}

impl File {
    fn last(&self) -> &Part {
        &self.parts[self.parts.len() - 1]
    }

    fn language(&self) -> Option<Language> {
        Language::of_source(self.handed.name.as_ref())
    }

    fn joined(&self, spelt: impl Fn(&Part) -> String) -> String {
        Vec::from_iter(self.parts.iter().map(|part| spelt(part))).join("/")
    }

    /// Where an import would look for it.
    fn place(&self) -> String {
        self.joined(|part| part.text.clone())
    }

    fn lineage(&self) -> String {
        self.joined(|part| format!("{}{:?}.{}", part.stem, part.account, part.extension))
    }

    /// The weightiest, and of those the innermost. The parts before `first` are all files'.
    fn clue(&self, owner: &Owner, first: usize) -> Option<Clue> {
        let of_part = |(depth, part): (usize, &Rc<Part>)| {
            let is_a_folder = depth + 1 < self.parts.len();
            match part.label.clue? {
                _ if depth == owner.depth && is_a_folder && part.label.is_blank() => None,
                // `Max Power` may be no answer to the problem `max`.
                Clue::Title(it) if depth == owner.depth && is_a_folder => Some(Clue::Hint(it)),
                // Sections are numbered too.
                Clue::Number(it) if depth < owner.depth && part.label.is_bare => {
                    Some(Clue::Hint(it))
                }
                clue => Some(clue).filter(|_| depth >= first || !is_a_folder),
            }
        };
        self.parts.iter().enumerate().filter_map(of_part).max_by_key(|clue| clue.weight())
    }
}

/// What is known of all the files.
struct Sorter {
    files: Vec<File>,
    roles: Vec<Role>,
    whose: Vec<Option<usize>>,
    problems: usize,
}

pub fn sort(handed: Vec<Handed>, titles: &Titles, roster: &Roster) -> Sorted {
    let (exit, mut reader) = (intake::exit_of(&handed), Reader::new(titles, roster));
    let file = |handed: Handed| File { parts: reader.read(&handed.name), handed };
    let files: Vec<File> = handed.into_iter().map(file).filter(|it| !it.parts.is_empty()).collect();
    let roles = helpers::roles(&files);
    let owners = Walk { files: &files, roles: &roles, titles, roster }.owners();
    let names: Vec<&str> = files.iter().map(|file| file.handed.name.as_str()).collect();
    let (students, whose) = students::gather(&owners, &names, roster);
    let sorter = Sorter { files, roles, whose, problems: titles.count() };
    let mut sorted = Sorted { students, submissions: Vec::new(), skipped: Vec::new(), exit };
    let shared = sorter.shared_parts();
    for (index, (file, owner)) in sorter.files.iter().zip(&owners).enumerate() {
        let clue = owner.as_ref().and_then(|owner| file.clue(owner, shared));
        let reason = sorter.why_not_graded(index, clue);
        let name = file.handed.name.clone();
        match (reason, sorter.whose[index]) {
            (None, Some(student)) if file.handed.is_source() => {
                sorted.submissions.push(sorter.submission(index, student, clue));
            }
            (None, _) => {}
            (Some(reason), student) => {
                let Part { extension, stem, .. } = file.last();
                // Notepad adds its own extension to any other.
                let is_saved_as_text =
                    extension == "txt" && Language::of_source(stem.as_ref()).is_some();
                let is_closed = matches!(file.handed.content, Content::Refused(..))
                    || vocabulary::has(CLOSED, extension);
                match student.map(|it| &mut sorted.students[it]) {
                    Some(student) if is_closed || is_saved_as_text => {
                        student.unmatched.push(name.clone())
                    }
                    Some(student) if vocabulary::has(owners::PAPERS, extension) => {
                        student.documents.push(file.last().text.clone());
                    }
                    _ => {}
                }
                sorted.skipped.push(Skipped { name, reason });
            }
        }
    }
    sorted
}

impl Sorter {
    /// How many parts all the sources have in common.
    fn shared_parts(&self) -> usize {
        let mut sources = self.files.iter().filter(|file| file.handed.is_source());
        let Some(first) = sources.next() else { return 0 };
        let alike = |file: &File| {
            first.parts.iter().zip(&file.parts).take_while(|(a, b)| a.text == b.text).count()
        };
        sources.map(alike).min().unwrap_or(first.handed.given)
    }

    /// A classmate's file is never borrowed.
    fn may_use(&self, program: usize, helper: usize) -> bool {
        self.whose[program].is_some()
            && self.whose[helper].is_none_or(|it| Some(it) == self.whose[program])
    }

    fn why_not_graded(&self, index: usize, clue: Option<Clue>) -> Option<Text> {
        let (file, role, student) = (&self.files[index], &self.roles[index], self.whose[index]);
        let has_own_clue = clue.is_some() && file.last().label.clue == clue;
        let is_an_answer =
            self.problems > 1 && role.runs && has_own_clue && !helpers::is_header(file);
        let user = role.importers.iter().find(|&&program| self.may_use(program, index));
        if let Some(&user) = user.filter(|_| !is_an_answer) {
            let user = &self.files[user].last().text;
            return Some(text!("a part of {user}", "{user}에 딸린 파일"));
        }
        let is_other_program = |other: usize| {
            let Role { runs, imports, importers, .. } = &self.roles[other];
            let is_a_program = (*runs || !imports.is_empty()) && importers.is_empty();
            other != index
                && self.whose[other] == student
                && is_a_program
                && !helpers::is_a_test(&self.files[other], &self.roles[other])
        };
        let is_kin = |other: usize| self.files[other].lineage() == file.lineage();
        let is_idle = file.handed.is_source()
            && (helpers::is_a_test(file, role)
                || !role.runs && role.imports.is_empty() && !has_own_clue)
            && (0..self.files.len()).any(|other| is_other_program(other) && !is_kin(other));
        if is_idle || (file.handed.is_source() && student.is_none()) {
            return Some(text!(
                "a module or a test, and no program",
                "프로그램이 아닌 모듈이나 테스트"
            ));
        }
        file.handed.content.reason()
    }

    fn submission(&self, index: usize, student: usize, clue: Option<Clue>) -> Submission {
        let (file, role) = (&self.files[index], &self.roles[index]);
        let imports = role.imports.iter().filter(|(_, helper)| self.may_use(index, *helper));
        let mut neighbours: Vec<Neighbour> = imports
            .filter_map(|(name, helper)| helpers::neighbour(name, &self.files[*helper]))
            .collect();
        let mut linked = role.linked.clone();
        linked.retain(|name| neighbours.iter().any(|it| it.name == *name));
        let mut contents = file.handed.content.bytes().cloned().unwrap_or_default();
        if !linked.is_empty() {
            // Built as one, the files would otherwise read their header twice.
            neighbours.iter_mut().for_each(|it| it.text += "\n#pragma once\n");
            contents = (decode(contents.to_vec()) + &helpers::including(&linked)).as_bytes().into();
        }
        Submission {
            name: file.handed.name.clone(),
            path: file.handed.path.clone(),
            contents,
            neighbours,
            student,
            clue,
            lineage: file.lineage(),
            version: file.parts.iter().map(|part| part.version).sum(),
            time: file.handed.time,
        }
    }
}
