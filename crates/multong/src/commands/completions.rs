use super::Arguments;
use crate::console::Console;
use crate::console::help::built;
use clap::builder::PossibleValuesParser;
use multong_base::failure::Result;
use multong_catalog::ALL;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  multong completions bash > ~/.local/share/bash-completion/completions/multong"
)]
pub struct Completions {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, console: &Console) -> Result<()> {
        // The real parser takes more names than the ids, so only this copy lists them.
        let offer_ids = |argument: clap::Arg| match argument.get_id().as_str() {
            "problem" => argument.value_parser(PossibleValuesParser::new(
                ALL.iter().map(|problem| problem.facts().id),
            )),
            _ => argument,
        };
        let mut command =
            built::<Arguments>().mut_subcommands(|command| command.mut_args(offer_ids));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "multong", &mut script);
        console.stream(|output| output.text(&String::from_utf8_lossy(&script)))
    }
}
