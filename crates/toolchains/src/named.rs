//! The files and folders that the user's own words name: those of a command, and of `--flags`.

use super::Language;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Flags that a path may follow with no space.
const PATH_FLAGS: [&str; 8] =
    ["-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", "-B", "@"];
/// How the names end of what a script or a class loads from beside itself.
#[rustfmt::skip]
const MODULES: [&str; 16] = [
    ".cjs", ".class", ".deps.json", ".dll", ".jar", ".js", ".lua", ".mjs", ".php", ".pl", ".pm", ".py",
    ".rb", ".runtimeconfig.json", ".so", "package.json",
];

/// Those that exist: a word, a part of `a.jar:.` or `--lib=a`, or a file in a line for a shell.
pub fn paths(words: &[OsString]) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = words.iter().map(PathBuf::from).collect();
    for word in words.iter().filter_map(|word| word.to_str()) {
        paths.extend(
            PATH_FLAGS.iter().filter_map(|flag| word.strip_prefix(flag)).map(PathBuf::from),
        );
        if word.contains(char::is_whitespace) {
            paths.extend(tokens(word).filter(|path| path.is_file()));
        } else {
            paths.extend(word.split([':', '=', ',']).map(|part| part.trim_end_matches('*').into()));
        }
    }
    // A lone `/` is a division.
    paths.retain(|path| path.parent().is_some() && path.exists());
    paths.dedup();
    paths
}

/// The folders of `-I FOLDER` and `-isystem FOLDER`, with or without the space.
pub fn header_folders(flags: &[String]) -> impl Iterator<Item = &str> {
    flags.iter().enumerate().filter_map(|(at, flag)| {
        match flag.strip_prefix("-I").or(flag.strip_prefix("-isystem"))? {
            "" => flags.get(at + 1).map(String::as_str),
            joined => Some(joined),
        }
    })
}

/// What `command` may start: any word of it, and what its scripts call for.
pub fn programs(command: &[OsString]) -> BTreeSet<PathBuf> {
    let lines = command.iter().map(|word| word.to_string_lossy().into_owned());
    let named = lines.flat_map(|line| Vec::from_iter(tokens(&line)));
    named.chain(paths(command).iter().flat_map(|script| called_by(script))).collect()
}

/// Its interpreter, and the programs in a shell script. The script may be a stranger's, so a path
/// in it counts only if that is a compiled program.
fn called_by(script: &Path) -> Vec<PathBuf> {
    let text = String::from_utf8_lossy(&start_of(script)).into_owned();
    let first_line =
        text.lines().next().and_then(|line| line.strip_prefix("#!")).unwrap_or_default();
    let is_shell = first_line.ends_with("sh") || script.extension().is_some_and(|it| it == "sh");
    let is_program =
        |path: &PathBuf| path.iter().count() == 1 || start_of(path).starts_with(b"\x7fELF");
    tokens(first_line).chain(tokens(if is_shell { &text } else { "" }).filter(is_program)).collect()
}

fn start_of(path: &Path) -> Vec<u8> {
    const BYTES: u64 = 4096;
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    if path.is_file() {
        File::open(path).and_then(|file| file.take(BYTES).read_to_end(&mut start)).ok();
    }
    start
}

/// Where `command` looks for its modules: beside its scripts, or else in the current folder.
pub fn module_folders(command: &[OsString]) -> Vec<PathBuf> {
    let scripts = paths(command).into_iter().filter(|path| path.is_file() && is_module(path));
    let folders: Vec<PathBuf> =
        scripts.filter_map(|script| Some(script.canonicalize().ok()?.parent()?.into())).collect();
    let is_runtime = command.first().and_then(|word| Language::of_command(word.as_ref())).is_some();
    if folders.is_empty() && is_runtime { Vec::from_iter(std::env::current_dir()) } else { folders }
}

/// The modules and packages that a script in `folder` can load.
pub fn modules_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    // A link could lead to anything.
    let beside =
        entries(folder).filter(|path| is_module(path) || path.join("__init__.py").is_file());
    let above = folder
        .ancestors()
        .flat_map(|it| ["node_modules", "package.json"].map(|name| it.join(name)));
    beside.chain(above).filter(|path| !path.is_symlink())
}

/// None, if the folder cannot be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

fn is_module(path: &Path) -> bool {
    MODULES.iter().any(|end| path.as_os_str().as_encoded_bytes().ends_with(end.as_bytes()))
}

fn tokens(line: &str) -> impl Iterator<Item = PathBuf> {
    let tokens = line.split(|it: char| it.is_whitespace() || ";|&<>()'\"".contains(it));
    tokens.filter(|token| !token.is_empty()).map(PathBuf::from)
}
