//! The command line of a provider's binary.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use schema_provider::Docs;

use super::CustomProvider;

/// A provider for OpenTofu and Terraform, which start it by themselves.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Turn manifests into Terraform resource blocks
    #[command(disable_help_flag = true)]
    Hcl {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<OsString>,
    },
    /// Write the provider's pages for the Registry
    Docs {
        /// The folder to write. Pages from an earlier run are replaced, and no others
        #[arg(long, value_name = "DIR")]
        out: PathBuf,

        /// A folder of examples, laid out as for tfplugindocs
        #[arg(long, value_name = "DIR")]
        examples: Option<PathBuf>,
    },
}

impl CustomProvider {
    /// Serves as [`Server::serve`](schema_provider::Server::serve) does, unless the command line
    /// asks for `hcl FILE…` or `docs --out DIR`. Return the result from `main`.
    pub fn run(self) -> ExitCode {
        if (env::args_os().nth(1)).is_none_or(|first| first == "--debug" || first == "-debug") {
            return self.server.serve();
        }
        match Arguments::parse().command {
            Command::Hcl { .. } => kops_types::command::hcl(env::args_os().skip(1), &self.kinds),
            Command::Docs { out, examples } => {
                let docs = examples
                    .into_iter()
                    .fold(self.server.docs(), Docs::examples);
                match docs.write(out) {
                    Ok(()) => ExitCode::SUCCESS,
                    Err(error) => {
                        eprintln!("error: {error}");
                        ExitCode::FAILURE
                    }
                }
            }
        }
    }
}
