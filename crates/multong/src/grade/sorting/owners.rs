//! Whose each file is. From the top down, a folder is one student's, or else holds several: a class,
//! a section, or all that was handed in for one problem.
//!
//! In doubt, two files are taken for two students'. To mix them up would cost one a result, and
//! show it in the other's handout.

use super::File;
use super::helpers::Role;
use super::label::Label;
use super::parts::Part;
use super::roster::{Listing, Roster};
use super::titles::Titles;
use super::vocabulary::{has, is_korean_name};
use crate::grade::intake::Content;
use multong_toolchains::Language;
use std::collections::{BTreeMap, BTreeSet};

/// What a student may hand in, in place of a program.
pub const PAPERS: &str = "pdf doc docx hwp hwpx ipynb zip 7z rar egg alz gz";

#[derive(Clone)]
pub struct Owner {
    pub label: Label,
    pub listing: Listing,
    /// The folder that holds the platform's folder, and the id there.
    pub account: Option<(String, String)>,
    /// The folders above that tell namesakes apart.
    pub place: String,
    /// The index of the part that names the student.
    pub depth: usize,
    /// No part does, and the file's own name stands in.
    pub is_nameless: bool,
}

pub struct Walk<'a> {
    pub files: &'a [File],
    pub roles: &'a [Role],
    pub titles: &'a Titles,
    pub roster: &'a Roster,
}

struct Folder<'a> {
    part: &'a Part,
    files: Vec<usize>,
    programs: usize,
}

/// What the folders that lie side by side have in common.
struct Level {
    depth: usize,
    /// Of the folders that hold programs: how many there are, and how many programs the usual one has.
    count: usize,
    usual: usize,
    is_lone: bool,
    are_all_blank: bool,
}

impl<'a> Walk<'a> {
    /// `None` for a file that is nobody's, or everybody's.
    pub fn owners(&self) -> Vec<Option<Owner>> {
        let mut owners = vec![None; self.files.len()];
        self.share_out(&Vec::from_iter(0..self.files.len()), 0, "", &mut owners);
        owners
    }

    /// `files` lie in a folder of several students, which has `depth` parts.
    fn share_out(&self, files: &[usize], depth: usize, place: &str, owners: &mut [Option<Owner>]) {
        let (loose, nested): (Vec<usize>, Vec<usize>) =
            files.iter().partition(|&&file| self.files[file].parts.len() <= depth + 1);
        let folders = self.folders(&nested, depth);
        let mut counts: Vec<usize> =
            folders.iter().map(|it| it.programs).filter(|&it| it > 0).collect();
        counts.sort_unstable();
        let level = Level {
            depth,
            count: counts.len(),
            usual: counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or(0),
            is_lone: folders.len() == 1 && self.programs(&loose) == 0,
            are_all_blank: folders.iter().all(|it| it.programs == 0 || it.part.label.is_blank()),
        };
        for folder in &folders {
            let Part { label, text, stem, .. } = folder.part;
            if self.is_one_students(folder, &level) {
                let owner = self.owner_of(folder, depth, place);
                folder.files.iter().for_each(|&file| owners[file] = Some(owner.clone()));
            } else {
                let is_telling = !level.is_lone
                    && label.clue.is_none()
                    && (!label.is_blank() || !label.section.is_empty());
                let inner = if is_telling && text != ".." {
                    format!("{place} {stem}")
                } else {
                    place.into()
                };
                self.share_out(&folder.files, depth + 1, inner.trim(), owners);
            }
        }
        let has_zips = folders.iter().any(|folder| folder.part.extension == "zip");
        self.share_out_loose(&loose, has_zips, place, owners);
    }

    fn folders(&self, files: &[usize], depth: usize) -> Vec<Folder<'a>> {
        let mut named: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for &file in files {
            named.entry(&self.files[file].parts[depth].text).or_default().push(file);
        }
        let folder = |files: Vec<usize>| Folder {
            part: &self.files[files[0]].parts[depth],
            programs: self.programs(&files),
            files,
        };
        named.into_values().map(folder).collect()
    }

    fn is_program(&self, file: usize) -> bool {
        self.files[file].handed.is_source() && self.roles[file].importers.is_empty()
    }

    /// With the versions of one counted once.
    fn programs(&self, files: &[usize]) -> usize {
        let programs = files.iter().filter(|&&file| self.is_program(file));
        programs.map(|&file| self.files[file].lineage()).collect::<BTreeSet<_>>().len()
    }

    /// For each program in `folder`, the first part below it that `fits`, if there is one.
    fn programs_named(
        &self,
        folder: &Folder,
        depth: usize,
        fits: fn(&Part) -> bool,
    ) -> impl Iterator<Item = &'a Part> {
        let (programs, files) =
            (folder.files.iter().filter(|&&it| self.is_program(it)), self.files);
        let below = programs.map(move |&file| &files[file].parts[depth + 1..]);
        below.filter_map(move |parts| parts.iter().map(|it| &**it).find(|it| fits(it)))
    }

    /// The same, with each student once.
    fn named_within(
        &self,
        folder: &Folder,
        depth: usize,
        fits: fn(&Part) -> bool,
    ) -> Vec<&'a Part> {
        let mut named = Vec::from_iter(self.programs_named(folder, depth, fits));
        let who =
            |part: &Part| part.label.number.clone().unwrap_or_else(|| part.label.name.clone());
        named.sort_by_cached_key(|part| who(part));
        named.dedup_by_key(|part| who(part));
        named
    }

    fn is_one_students(&self, folder: &Folder, level: &Level) -> bool {
        let (Folder { part, programs, .. }, label, depth) =
            (folder, &folder.part.label, level.depth);
        let problems = self.titles.count();
        let is_small = *programs <= 2 * problems + 2;
        let sure = self.named_within(folder, depth, Part::is_sure);
        let named = self.named_within(folder, depth, |part| !part.label.is_blank());
        let given = |file: &usize| self.files[*file].handed.given;
        let given = folder.files.iter().map(given).min().unwrap_or(0);
        let is_personal = part.is_sure() || is_korean_name(&label.name, false);
        let holds_a_folder_alone = level.is_lone
            && self.folders_alone_in(folder, depth) == Some(1)
            && (depth < given || given == 0 || !is_personal);
        if part.account.is_some() {
            return true;
        }
        if part.text == ".." || holds_a_folder_alone || (depth + 1 < given && !named.is_empty()) {
            return false;
        }
        // Whatever the teacher called the folder of late hand-ins, they are not one student's.
        let has_one_listed = sure.iter().any(|it| it.listing != Listing::Absent);
        // `1.py` is not named for the first on the register.
        let names_one = |it: &Part| {
            it.is_sure() && (it.label.is_sure() || it.label.name.contains(char::is_alphabetic))
        };
        let are_all_named = self.programs_named(folder, depth, names_one).count()
            == folder.files.iter().filter(|&&file| self.is_program(file)).count();
        let is_own = sure.iter().any(|it| it.label.name == label.name);
        let is_others = sure.len() > 1 || (has_one_listed && !is_personal);
        if are_all_named && is_others && !is_own && !part.is_sure() {
            return false;
        }
        let is_among_students = level.count >= 3 && level.usual <= problems;
        let has_others = sure.len() > 1 || sure.iter().any(|it| it.account.is_some());
        if is_personal && (is_small || (part.is_sure() && !level.is_lone)) {
            let people = named.iter().filter(|it| is_korean_name(&it.label.name, false)).count();
            let is_alone = !has_others && (people < 2 || !level.is_lone);
            if is_alone || is_among_students || (is_own && is_small) {
                return true;
            }
        }
        // A student may bear a problem's name or number, and then most of the others do not.
        let is_blank =
            label.is_blank() && (label.clue.is_none() || level.are_all_blank || !sure.is_empty());
        if level.is_lone {
            let sources = folder.files.iter().filter(|&&file| self.is_program(file)).count();
            let is_found = given > 0 && depth >= given && !is_blank && sure.is_empty();
            let is_unnamed =
                named.is_empty() || (is_found && named.iter().all(|it| it.label.clue.is_none()));
            return is_unnamed && *programs <= problems && sources <= 2 * problems + 1;
        }
        if is_blank || !label.section.is_empty() && label.name.is_empty() {
            let is_a_problems = matches!(label.clue, Some(super::titles::Clue::Title(_)));
            return named.is_empty() && is_small && *programs > 0 && !is_a_problems;
        }
        let is_crowded = level.usual > problems || (!is_small && level.count < 5);
        let holds_several = named.len() > 1 && *programs > problems && is_crowded;
        !holds_several && (!has_others || is_among_students)
    }

    /// How many folders it holds, if it holds no program of its own.
    fn folders_alone_in(&self, folder: &Folder, depth: usize) -> Option<usize> {
        let (loose, nested): (Vec<usize>, Vec<usize>) =
            folder.files.iter().partition(|&&file| self.files[file].parts.len() <= depth + 2);
        (self.programs(&loose) == 0).then(|| self.folders(&nested, depth + 1).len())
    }

    fn owner_of(&self, folder: &Folder, depth: usize, place: &str) -> Owner {
        let part = folder.part;
        let mut label = part.label.clone();
        if label.is_blank() {
            label.name.clone_from(&part.stem);
        }
        // Its files may bear the number, or the name, that it lacks.
        if let [inner] = self.named_within(folder, depth, Part::is_sure)[..]
            && (inner.label.name == label.name
                || inner.label.name.is_empty()
                || label.name.is_empty())
            && label.number.as_ref().is_none_or(|own| Some(own) == inner.label.number.as_ref())
            && (inner.label.number.is_some() || label.name.is_empty())
        {
            label.number = label.number.or(inner.label.number.clone());
            if label.name.is_empty() {
                label.name.clone_from(&inner.label.name);
            }
        }
        let above = &self.files[folder.files[0]].parts[..depth];
        let above = Vec::from_iter(above.iter().map(|part| part.text.as_str())).join("/");
        self.owner(label, true, place, depth, part.account.clone().map(|id| (above, id)))
    }

    fn owner(
        &self,
        label: Label,
        is_folder: bool,
        place: &str,
        depth: usize,
        account: Option<(String, String)>,
    ) -> Owner {
        let place = format!("{place} {}", label.section).trim().into();
        Owner {
            listing: self.roster.find(&label, is_folder),
            label,
            account,
            place,
            depth,
            is_nameless: false,
        }
    }

    /// Each of the files that lie directly in a folder of several students is named after its own.
    fn share_out_loose(
        &self,
        files: &[usize],
        has_zips: bool,
        place: &str,
        owners: &mut [Option<Owner>],
    ) {
        let takes_files = has_zips || self.programs(files) > 0;
        let is_somebodys = |&file: &usize| {
            let (part, role) = (self.files[file].last(), &self.roles[file]);
            let is_personal = part.is_sure()
                || part.label.name.split(['_', ' ']).any(|it| is_korean_name(it, false));
            match self.files[file].handed.content {
                Content::Source(_) => {
                    role.importers.is_empty()
                        || role.runs
                        || is_personal
                        || part.stem.contains(" - ")
                }
                Content::Header(_) => is_personal || part.stem.contains(" - "),
                Content::Other | Content::Refused(..) => {
                    let is_paper = has(PAPERS, &part.extension)
                        || self.files[file].language().is_some()
                        || Language::of_source(part.stem.as_ref()).is_some();
                    is_personal || (takes_files && is_paper && !part.label.is_blank())
                }
                Content::Clutter | Content::Link | Content::Nothing => false,
            }
        };
        let files: Vec<usize> = files.iter().copied().filter(is_somebodys).collect();
        let names: Vec<&str> =
            files.iter().map(|&it| self.files[it].last().label.name.as_str()).collect();
        let names = super::sides::students_in(&names, self.titles.count());
        for (&file, name) in files.iter().zip(names) {
            let (part, depth) = (self.files[file].last(), self.files[file].parts.len() - 1);
            let is_nameless = part.label.is_blank();
            // Google Drive tells the files of several students apart by a number.
            let whole = part.text.rsplit_once('.').map_or(&*part.text, |it| it.0);
            let is_own_name = part.label.clue.is_some() && part.stem.len() == 1;
            let name = if is_own_name {
                &part.stem
            } else if is_nameless {
                whole
            } else {
                name
            };
            let label = Label { name: name.into(), ..part.label.clone() };
            owners[file] =
                Some(Owner { is_nameless, ..self.owner(label, false, place, depth, None) });
        }
    }
}
