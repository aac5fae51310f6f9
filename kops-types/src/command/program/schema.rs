//! `kops-types schema`

use crate::catalog::Entry;

use super::type_name;
use crate::command::console::{Console, Failure};

const EXAMPLES: &str = "\
Examples:
  kops-types schema ClusterAutoscalerConfig
  kops-types schema kubernetes_service --data-source --json";

/// Print a type's Terraform schema
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A resource, data source or struct, as `list` shows them
    #[arg(value_name = "TYPE", value_parser = type_name::parse)]
    entry: &'static Entry,

    /// Show the data source instead of the resource
    #[arg(long)]
    data_source: bool,

    /// Print one entry of `terraform providers schema -json`
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let scope = type_name::scope(self.entry, self.data_source)?;
        let table = self.entry.table();
        if self.json {
            console.print(format_args!("{:#}\n", table.to_json(scope)))
        } else {
            console.print(table.block(scope))
        }
    }
}
