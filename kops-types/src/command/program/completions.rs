//! `kops-types completions`

use crate::catalog;
use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use crate::command::console::{Console, Failure};

const EXAMPLES: &str = "\
Examples:
  source <(kops-types completions bash)
  kops-types completions fish > ~/.config/fish/completions/kops-types.fish";

/// Print a script that completes this command in a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// The shell that will run the script
    shell: Shell,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut command = super::Arguments::command()
            .mut_subcommands(|subcommand| subcommand.mut_args(offer_type_names));
        // The generator panics where it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "kops-types", &mut script);
        console.print(String::from_utf8_lossy(&script))
    }
}

fn offer_type_names(argument: clap::Arg) -> clap::Arg {
    if argument
        .get_value_names()
        .is_some_and(|names| names == ["TYPE"])
    {
        argument.value_parser(PossibleValuesParser::new(
            catalog::structs().map(catalog::Entry::short_name),
        ))
    } else {
        argument
    }
}
