//! `kops-types variables`

use kops_types::catalog::{self, Entry};
use schema_runtime::table::Block;
use schema_runtime::{Scope, Table, hcl};

use crate::console::{Console, Failure};
use crate::type_name;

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
        console.print(hcl::variables_of(table).map_err(|error| refusal(table, &error))?)
    }
}

/// The library's advice, to rename the field, is of no use to a user of the command. The name is
/// allowed inside an object, so the way out is the nearest struct that holds this one.
fn refusal(table: &Table, error: &hcl::Error) -> Failure {
    let mut holders: Vec<_> = catalog::structs()
        .filter_map(|entry| Some((entry, path_to(table, entry.table().block(Scope::Resource))?)))
        .collect();
    holders.sort_by_key(|(_, path)| path.len());
    let usable = holders
        .iter()
        .find(|(entry, _)| hcl::variables_of(entry.table()).is_ok());
    let Some((holder, path)) = usable else {
        return Failure::input(error);
    };
    Failure::input(format_args!(
        "{}: Terraform allows this name inside an object, but not for a variable; run \
         `kops-types variables {}`, which has this struct as `{}`",
        error.place(),
        holder.name(),
        path.join(".")
    ))
}

/// The fewest attributes that lead from `block` to a struct of this table.
fn path_to(table: &Table, block: Block) -> Option<Vec<&'static str>> {
    let paths = block.attributes().filter_map(|attribute| {
        let inner = attribute.ty().block()?;
        let mut path = match inner.table() {
            Some(held) if held.name() == table.name() => Vec::new(),
            _ => path_to(table, inner)?,
        };
        path.insert(0, attribute.name());
        Some(path)
    });
    paths.min_by_key(Vec::len)
}
