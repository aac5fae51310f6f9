//! `kops-types docs`

use crate::catalog::Entry;
use schema_runtime::Scope;
use schema_runtime::docs::Page;

use super::type_name;
use crate::command::console::{Console, Failure};

const PROVIDER: &str = "config.Provider";

const EXAMPLES: &str = "\
Examples:
  kops-types docs kops_instance_group > docs/resources/instance_group.md
  kops-types docs kubernetes_service --data-source";

/// Print a type's reference page, in the Terraform Registry's Markdown
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// A resource, data source or struct, as `list` shows them
    #[arg(value_name = "TYPE", value_parser = type_name::parse)]
    entry: &'static Entry,

    /// Describe the data source instead of the resource
    #[arg(long)]
    data_source: bool,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { entry, data_source } = self;
        let name = entry.resource_name().unwrap_or(entry.name());
        console.print(match type_name::scope(entry, data_source)? {
            Scope::DataSource => Page::data_source(name, entry.table()),
            _ if entry.name() == PROVIDER => Page::provider("kops", entry.table()),
            _ => Page::resource(name, entry.table()),
        })
    }
}
