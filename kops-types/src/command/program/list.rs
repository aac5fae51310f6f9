//! `kops-types list`

use crate::catalog;

use crate::command::console::{Console, Failure};

const EXAMPLES: &str = "\
Examples:
  kops-types list
  kops-types list | grep -i cilium";

/// List the resources, data sources and structs that TYPE can name
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {}

pub(crate) fn run(console: &mut Console) -> Result<(), Failure> {
    let mut served: Vec<_> = catalog::structs()
        .filter_map(|entry| {
            let role = match (entry.is_resource(), entry.is_data_source()) {
                (true, true) => "resource, data source",
                (true, false) => "resource",
                (false, true) => "data source",
                (false, false) => return None,
            };
            Some((entry.short_name(), role))
        })
        .collect();
    let mut structs: Vec<_> = catalog::structs()
        .map(|entry| (entry.name(), "struct"))
        .collect();
    served.sort_unstable();
    structs.sort_unstable();

    let mut rows = served.iter().chain(&structs);
    let width = rows.clone().map(|(name, _)| name.len()).max().unwrap_or(0);
    rows.try_for_each(|(name, role)| console.print(format_args!("{name:width$}  {role}\n")))
}
