//! What a compile depends on, as the compiler itself tells: its version, what `-march=native` means
//! here, and every header that it would read today.

use crate::cache::Key;
use crate::languages::words;
use crate::languages::workshop::Workshop;
use multong_runner::Ending;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// How flags begin that bring in no file but a header, and leave the includes in their order.
#[rustfmt::skip]
const PLAIN_FLAGS: [&str; 16] = [
    "-D", "-I", "-O", "-U", "-W", "-fno-", "-fsanitize=", "-ftrapv", "-ftrivial-auto-var-init=",
    "-fwhole-program", "-fwrapv", "-g", "-m", "-no-pie", "-pedantic", "-std=",
];
/// With these, the same files can give another program.
const UNSTEADY: [&str; 5] = ["__DATE__", "__TIME", "__has_", "embed", "incbin"];

pub struct Survey {
    pub key: Key,
    pub is_gcc: bool,
    /// Whether a header comes from a folder that the user named.
    pub has_own_header: bool,
}

/// The flags of the user and of a checked build, less our own further sources. `None` if one of
/// them might make the compiler read what it would not tell of.
pub fn plain_flags<'a>(shop: &'a Workshop) -> Option<Vec<&'a str>> {
    let flags = shop.flags.iter().map(String::as_str);
    let flags: Vec<_> =
        flags.filter(|it| !Path::new(it).starts_with(shop.scratch.path())).collect();
    let is_plain = |(index, &flag): (usize, &&str)| {
        let is_value = index > 0 && ["-D", "-I", "-U"].contains(&flags[index - 1]);
        let is_passed_on = flag.starts_with("-W") && flag.contains(',');
        is_value
            || flag == "-w"
            || flag.starts_with("-Wl,--stack=")
            || (!is_passed_on && PLAIN_FLAGS.iter().any(|start| flag.starts_with(start)))
    };
    flags.iter().enumerate().all(is_plain).then_some(flags)
}

pub fn is_unsteady(code: &str) -> bool {
    // Whether the system has a header shows in the survey, once the header is included.
    let code = code.replace("__has_include(<", "");
    UNSTEADY.iter().any(|sign| code.contains(sign))
}

impl Survey {
    /// Of `file` in the scratch folder, whose own text is left to the caller.
    pub fn of(shop: &Workshop, flags: &[OsString], file: &Path) -> Option<Self> {
        let question = words![shop.tool, "-M", "-MT", "it", "-v", file; flags];
        let answer = shop.run(&question).ok().filter(|run| run.ending == Ending::Finished)?;
        let listed = prerequisites(str::from_utf8(&answer.stdout).ok()?.strip_prefix("it:")?);
        let mut key = shop.key(flags)?.words([&answer.stderr]);
        let own_folders = own_folders(&shop.flags);
        let mut has_own_header = false;
        for header in listed.get(1..)? {
            // A device or a pipe gives something else each time.
            let text = fs::read(header.is_file().then_some(header)?).ok()?;
            let is_own =
                header.is_relative() || own_folders.iter().any(|it| header.starts_with(it));
            if is_own && is_unsteady(&String::from_utf8_lossy(&text)) {
                return None;
            }
            has_own_header |= is_own;
            key = key.words([header]).bytes(text);
        }
        let is_gcc = answer.stderr.lines().any(|line| line.starts_with("gcc version "));
        Some(Self { key, is_gcc, has_own_header })
    }
}

fn own_folders(flags: &[String]) -> Vec<PathBuf> {
    let variables = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"].into_iter();
    let lists: Vec<OsString> = variables.filter_map(env::var_os).collect();
    let named = crate::named::header_folders(flags).map(PathBuf::from);
    lists.iter().flat_map(env::split_paths).chain(named).filter(|it| it.is_absolute()).collect()
}

/// The files of a rule for `make`. A name that is misread names no file, and so ends the survey.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let rule = rule.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let names = rule.split_ascii_whitespace().filter(|&name| name != "\\");
    names.map(|name| name.replace('\0', " ").into()).collect()
}
