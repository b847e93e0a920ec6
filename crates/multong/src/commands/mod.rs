//! The command line: one file for each command.

mod building;
mod check;
mod collection;
mod completions;
mod explain;
mod export;
pub mod fixing;
mod generate;
mod grade;
mod jugs;
mod list;
mod logic;
mod manual;
mod new;
mod overrides;
mod palindrome;
mod serve;
pub mod show;
mod solve;
mod stones;
mod validate;
#[cfg(windows)]
mod wildcards;

use crate::console::{Console, complaint, help, usage};
use building::Building;
use clap::{Parser, Subcommand};
use multong_base::failure::{Exit, Failure, Result};
use multong_base::text::Lang;

/// Solve, explain and check classic contest puzzles, offline
#[derive(Parser)]
#[command(
    name = "multong",
    version,
    after_help = "\
Examples:
  multong solve 2251 8 9 10
  multong explain 2251 8 9 10
  multong check 2251 main.py

Exit codes: 0 answered, 1 the checked program is at fault, 2 bad usage or input,
3 a limit was passed or the machine lacks something, 4 the check was inconclusive."
)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print the result as one JSON object (one a line with --batch)
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// The language of text for people [default: from the locale]
    #[arg(long, global = true, display_order = 101, ignore_case = true)]
    lang: Option<Lang>,
}

// Setting up every command's flags would take longer than many an answer.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    List(list::List),
    Show(show::Show),
    Solve(Building<solve::Solve>),
    Explain(explain::Explain),
    Check(Building<check::Check>),
    Generate(Building<generate::Generate>),
    Validate(Building<validate::Validate>),
    New(Building<new::New>),
    Collection(collection::Collection),
    Grade(Building<grade::Grade>),
    Export(Building<export::Export>),
    Serve(Building<serve::Serve>),
    Jugs(jugs::Jugs),
    Stones(stones::Stones),
    Logic(logic::Logic),
    Palindrome(palindrome::Palindrome),
    Completions(completions::Completions),
    Manual(manual::Manual),
}

impl Command {
    fn run(self, console: &Console) -> Result<Exit> {
        match self {
            Self::List(command) => command.run(console),
            Self::Show(command) => command.run(console),
            Self::Solve(command) => command.begin().run(console),
            Self::Explain(command) => command.run(console),
            Self::Check(command) => return command.begin().run(console),
            Self::Generate(command) => command.begin().run(console),
            Self::Validate(command) => return command.begin().run(console),
            Self::New(command) => command.begin().run(console),
            Self::Collection(command) => command.run(console),
            Self::Grade(command) => return command.begin().run(console),
            Self::Export(command) => command.begin().run(console),
            Self::Serve(command) => command.begin().run(console),
            Self::Jugs(command) => command.run(console),
            Self::Stones(command) => command.run(console),
            Self::Logic(command) => command.run(console),
            Self::Palindrome(command) => command.run(console),
            Self::Completions(command) => command.run(console),
            Self::Manual(command) => command.run(console),
        }
        .map(|()| Exit::Answered)
    }
}

pub fn run() -> Exit {
    let arguments = match Arguments::try_parse_from(words()) {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => return refuse(error),
        // `Error::exit` would call it a success even if the help could not be written.
        Err(answer) => {
            let printed = help::print::<Arguments>(answer).map_err(Failure::of_output);
            return conclude(printed.map(|()| Exit::Answered), Lang::of_locale());
        }
    };
    let console =
        Console { lang: arguments.lang.unwrap_or_else(Lang::of_locale), json: arguments.json };
    let outcome = arguments.command.run(&console);
    // By now everything has been cleared away.
    multong_toolchains::exit_if_interrupted();
    conclude(outcome, console.lang)
}

fn words() -> impl IntoIterator<Item = std::ffi::OsString> {
    #[cfg(windows)]
    return wildcards::expanded_arguments::<Arguments>();
    #[cfg(not(windows))]
    std::env::args_os()
}

fn refuse(error: clap::Error) -> Exit {
    match usage::in_korean(&error).filter(|_| help::language() == Lang::Ko) {
        Some(failure) => conclude(Err(failure), Lang::Ko),
        None => {
            // With standard error gone there is nobody left to tell.
            let _ = help::print::<Arguments>(error);
            Exit::BadInput
        }
    }
}

fn conclude(outcome: Result<Exit>, lang: Lang) -> Exit {
    outcome.unwrap_or_else(|failure| {
        complaint::print(&failure, lang);
        failure.details().exit
    })
}
