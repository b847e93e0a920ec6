//! `check --watch`: a check for each save of the source.

use crate::console::watch::Terminal;
use crate::console::{Console, complaint};
use multong_base::failure::{Exit, Failure, Result};
use multong_base::text::{Text, text};
use multong_engine::check::{Observer, Step};
use multong_toolchains::interrupted;
use notify::{Config, Event, PollWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, SystemTime};

/// A save may take several steps, and is over once none has come for this long.
const QUIET: Duration = Duration::from_millis(80);
const MOST_REMEMBERED: usize = 10;

/// Tells one save of a file from another.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())))
}

/// What a check leaves for the next.
#[derive(Default)]
pub struct Memory {
    /// The latest first.
    pub counterexamples: Vec<String>,
    /// The temporary file that holds the last one, for the command that replays it.
    pub kept_input: Option<PathBuf>,
}

impl Memory {
    pub fn add(&mut self, counterexample: &str) {
        self.counterexamples.retain(|earlier| earlier != counterexample);
        self.counterexamples.insert(0, counterexample.into());
        self.counterexamples.truncate(MOST_REMEMBERED);
    }
}

/// Shows a check's progress, and stops it at the next save.
struct Watched {
    terminal: Terminal,
    is_saved: Arc<AtomicBool>,
}

impl Observer for Watched {
    fn show(&self, step: Option<Step>) {
        self.terminal.show(step);
    }

    fn note(&self, note: &Text) {
        self.terminal.note(note);
    }

    fn is_cancelled(&self) -> bool {
        self.is_saved.load(SeqCst)
    }
}

/// Until Ctrl-C. `problem_files` are those that say which inputs are valid.
pub fn watch(
    source: &Path,
    problem_files: &[PathBuf],
    console: &Console,
    check: impl Fn(&dyn Observer, &mut Memory) -> Result<Exit>,
) -> Result<Exit> {
    let watched = Watched { terminal: Terminal::new(console.lang), is_saved: Arc::default() };
    let _watcher = notice_saves(source, watched.is_saved.clone())?;
    let (mut memory, mut problem_stamps, name) = (Memory::default(), Vec::new(), source.display());
    multong_toolchains::catch_interrupts();
    while !interrupted() {
        let screen = console::Term::stdout();
        if screen.is_term() && !console.json {
            screen.clear_screen().map_err(Failure::of_output)?;
        }
        let stamps: Vec<Stamp> = problem_files.iter().map(|file| stamp(file)).collect();
        if stamps != problem_stamps {
            (memory.counterexamples, problem_stamps) = (Vec::new(), stamps);
        }
        memory.kept_input.take().map(std::fs::remove_file);
        match check(&watched, &mut memory) {
            _ if watched.is_cancelled() || interrupted() => {}
            // Whoever read the output has left.
            Err(failure) if failure.details().message.is_none() => return Err(failure),
            outcome => {
                outcome.err().inspect(|failure| complaint::print(failure, console.lang));
                console.note(&Text::default());
                console.note(&text!(
                    "Save {name} to check again. Ctrl-C stops.",
                    "{name} 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요."
                ));
            }
        }
        wait_for_a_save(&watched.is_saved);
    }
    Err(Failure::quiet())
}

fn wait_for_a_save(is_saved: &AtomicBool) {
    let mut has_begun = false;
    while !interrupted() {
        let is_going_on = is_saved.swap(false, SeqCst);
        if has_begun && !is_going_on {
            return;
        }
        has_begun |= is_going_on;
        std::thread::sleep(QUIET);
    }
}

/// Editors save by renaming another file over the source, so it is the folder that is watched.
fn notice_saves(source: &Path, is_saved: Arc<AtomicBool>) -> Result<Box<dyn Watcher>> {
    let real = source.canonicalize().map_err(|it| Failure::cannot_read(source.display(), &it))?;
    let (path, mut last) = (source.to_owned(), stamp(source));
    // Reading the source and saving its neighbours are events too.
    let hear = move |_: notify::Result<Event>| {
        let now = stamp(&path);
        if now.is_some() && now != std::mem::replace(&mut last, now) {
            is_saved.store(true, SeqCst);
        }
    };
    let start = || -> notify::Result<Box<dyn Watcher>> {
        // WSL hears nothing of what a Windows editor saves.
        if std::env::var_os("WSL_DISTRO_NAME").is_some() {
            let often = Config::default().with_poll_interval(QUIET).with_compare_contents(true);
            let mut watcher = PollWatcher::new(hear, often)?;
            watcher.watch(&real, RecursiveMode::NonRecursive)?;
            return Ok(Box::new(watcher));
        }
        let mut watcher = notify::recommended_watcher(hear)?;
        watcher.watch(real.parent().unwrap_or(&real), RecursiveMode::NonRecursive)?;
        Ok(Box::new(watcher))
    };
    let name = source.display();
    start().map_err(|error| {
        Failure::limit(text!("cannot watch {name}: {error}", "{name}: 지켜볼 수 없습니다: {error}"))
    })
}
