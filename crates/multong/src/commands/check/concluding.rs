//! What follows the search: the report, the saved failure, the fix and the page.

use super::{Check, Memory, Named};
use crate::console::Console;
use crate::console::files::{Folder, Target};
use crate::report::Report;
use multong_base::failure::{Exit, Failure, Result};
use multong_engine::check::{Outcome, Settings, Verdict, fix};
use multong_engine::problem::Jury;
use multong_toolchains::{Program, Rights, Source, Whose};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

const SAVED: [&str; 4] = ["input.txt", "expected.txt", "actual.txt", "stderr.txt"];

/// The files that the user asked for. They are claimed first, so that no search is in vain.
pub struct Claimed {
    folder: Option<Folder>,
    page: Option<Target>,
}

pub struct Searched<'a> {
    pub named: &'a Named<'a>,
    pub jury: &'a Jury<'a>,
    pub settings: &'a Settings<'a>,
    pub program: Option<&'a Program>,
    pub outcome: Outcome,
}

impl Check {
    pub(super) fn claim(&self) -> Result<Claimed> {
        let folder =
            self.save.as_deref().map(|path| Folder::claim(path, self.force)).transpose()?;
        folder.iter().try_for_each(|folder| folder.ensure_spares(SAVED.map(String::from)))?;
        Ok(Claimed { folder, page: Target::for_report(self.html.as_deref(), self.force)? })
    }

    /// The finding is printed even if it cannot be saved, and saved even if it cannot be printed.
    pub(super) fn conclude(
        &self,
        mut searched: Searched,
        Claimed { folder, page }: Claimed,
        memory: &mut Memory,
        console: &Console,
    ) -> Result<Exit> {
        let Searched { jury, settings, program, .. } = searched;
        let report = self.report(&searched, None);
        let saved =
            folder.zip(report.counterexample()).map(|(folder, parts)| {
                // An answer that is not known still replaces the one of an earlier failure.
                folder.write(parts.map(|(name, text)| {
                    (format!("{name}.txt"), text.unwrap_or_default().into_bytes())
                }))
            });
        let input = self.save.as_ref().map(|folder| folder.join(SAVED[0]));
        let input = (input.filter(|_| matches!(saved, Some(Ok(())))))
            .or_else(|| self.file.clone().filter(|file| file.is_file()))
            .or_else(|| {
                memory.kept_input = keep(report.input_to_save().filter(|_| !console.json)?);
                memory.kept_input.clone()
            });
        let report = Report { saved_input: input.as_deref(), ..report };

        let fix_time = self.fixing.time_or(fix::DEFAULT_TIME);
        let fix_time = fix_time.filter(|_| searched.outcome.calls_for_a_fix(jury, program));
        // The counterexample does not wait for the fix.
        let screen = (!console.json).then(|| report.screen(console.lang, fix_time.is_some()));
        let shown = screen.map(|screen| console.print(&screen));
        if let Some((program, time)) = program.zip(fix_time) {
            fix::seek(jury, program, settings, &mut searched.outcome, time);
        }
        if settings.observer.is_cancelled() {
            return Err(Failure::quiet());
        }

        let report = self.report(&searched, input.as_deref());
        let printed = match shown {
            None => console.print_json(&report.json(console.lang)),
            Some(shown) if searched.outcome.mending().is_none() => shown,
            Some(shown) => shown
                .and_then(|()| console.stream(|output| output.text("\n")))
                .and_then(|()| console.print(&report.mending())),
        };
        if let Some(page) = &page {
            console.write_page(&report.page()?, page)?;
        }
        saved.transpose()?;
        printed.or_else(Failure::unless_quiet)?;
        Ok(match searched.outcome.verdict() {
            Verdict::Passed => Exit::Answered,
            Verdict::Inconclusive => Exit::Inconclusive,
            _ => Exit::ProgramAtFault,
        })
    }

    fn report<'a>(&self, searched: &'a Searched, saved_input: Option<&'a Path>) -> Report<'a> {
        let Searched { named, jury, settings, program, ref outcome } = *searched;
        let problem = jury.problem.id().map(OsString::from).or(named.problem.cloned());
        Report {
            jury,
            settings,
            program,
            outcome,
            name: name(&named.source),
            problem_arguments: problem.into_iter().chain(self.any.arguments()).collect(),
            arguments: self.replay_arguments(&named.source),
            saved_input,
        }
    }

    fn replay_arguments(&self, source: &Source) -> Vec<OsString> {
        let program = match source {
            Source::File(path) if path.to_string_lossy().starts_with('-') => {
                vec![Path::new(".").join(path).into()]
            }
            Source::File(path) => vec![path.into()],
            Source::Command(words) => [&["--".into()], &words[..]].concat(),
        };
        let flags = self
            .overrides
            .arguments()
            .chain(Rights::of_process().arguments(Whose::Named))
            .chain(self.toolchain.arguments());
        flags.map(OsString::from).chain(program).collect()
    }
}

/// Leaves `input` in the temporary folder, for the command that replays it.
fn keep(input: &str) -> Option<PathBuf> {
    let mut file =
        tempfile::Builder::new().prefix("multong-input-").suffix(".txt").tempfile().ok()?;
    file.write_all(input.as_bytes()).ok()?;
    Some(file.keep().ok()?.1)
}

fn name(source: &Source) -> String {
    match source {
        Source::File(path) => {
            path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
        }
        Source::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
    }
}
