//! `kops-types variables`

use crate::catalog::Entry;
use schema_runtime::hcl;

use super::type_name;
use crate::command::console::{Console, Failure};

const EXAMPLES: &str = "\
Examples:
  kops-types variables ClusterAutoscalerConfig > variables.tf";

/// Print a typed and validated Terraform variable for each field of a type
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A resource or struct, as `list` shows them
    #[arg(value_name = "TYPE", value_parser = type_name::parse)]
    entry: &'static Entry,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let table = self.entry.table();
        console.print(hcl::variables_of(table).map_err(Failure::input)?)
    }
}
