//! Expands `*` and `?` in the names of files, which no shell does for us on Windows.

use std::ffi::OsString;
use std::path::PathBuf;

/// The words of this process's command line. Only a command that takes files is touched, and only
/// up to `--`: elsewhere a `*` or `?` may be a value, and PowerShell drops the quotes that say so.
pub fn expanded_arguments<Arguments: clap::CommandFactory>() -> Vec<OsString> {
    let words: Vec<OsString> = std::env::args_os().collect();
    if !words.iter().any(|word| pattern(word).is_some()) {
        return words;
    }
    let root = crate::console::help::built::<Arguments>();
    let Some(command) = words.iter().skip(1).find_map(|word| root.find_subcommand(word)) else {
        return words;
    };
    let path = clap::value_parser!(PathBuf).type_id();
    if !command.get_positionals().any(|argument| argument.get_value_parser().type_id() == path) {
        return words;
    }
    let (ours, theirs) = words.split_at(words.iter().take_while(|word| *word != "--").count());
    let mut expanded = Vec::new();
    for word in ours {
        let is_flag_value = expanded.last().is_some_and(|flag| takes_a_value(command, flag));
        match pattern(word).filter(|_| !is_flag_value).map(|pattern| matches(&pattern)) {
            Some(files) if !files.is_empty() => expanded.extend(files),
            _ => expanded.push(word.clone()),
        }
    }
    [&expanded, theirs].concat()
}

fn takes_a_value(command: &clap::Command, flag: &OsString) -> bool {
    let Some(name) = flag.to_str().and_then(|flag| flag.strip_prefix("--")) else { return false };
    command.get_opts().any(|option| option.get_long() == Some(name))
}

/// Brackets stand for themselves, as in `[백준] 2251.py`.
fn pattern(word: &OsString) -> Option<String> {
    let word = word.to_str().filter(|word| word.contains(['*', '?']) && !word.starts_with('-'))?;
    Some(word.replace('[', "[[]"))
}

fn matches(pattern: &str) -> Vec<OsString> {
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    glob::glob_with(pattern, options).into_iter().flatten().flatten().map(OsString::from).collect()
}
