//! `kops-types flatten`

use crate::catalog::Entry;
use crate::manifest::Document;
use schema_runtime::{Options, Value};

use super::type_name;
use crate::command::console::{Console, Failure};
use crate::command::input::{self, Files};

const EXAMPLES: &str = "\
Examples:
  kops-types flatten cluster.yaml
  kops get all -o yaml | kops-types flatten --type kops_instance_group
  echo 'enabled: false' | kops-types flatten --type ClusterAutoscalerConfig";

/// Turn manifests into Terraform attributes, one line of JSON for each document
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    files: Files,

    /// Read the API JSON of this struct, or only the manifests of this resource
    #[arg(long = "type", value_name = "TYPE", value_parser = type_name::parse)]
    entry: Option<&'static Entry>,

    /// Write values as a provider on the Go SDK does
    #[arg(long)]
    sdk_v2: bool,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let options = if self.sdk_v2 {
            Options::sdk_v2()
        } else {
            Options::new()
        };
        let print =
            |console: &mut Console, attributes| console.print(format_args!("{attributes}\n"));
        match self.entry {
            None => self
                .files
                .for_each_manifest(console, |console, _, manifest| {
                    print(console, manifest.value.flatten_with(options))
                }),
            Some(entry) => self.files.for_each_document(console, |console, document| {
                flatten_as(entry, options, document, console)
                    .map_or(Ok(()), |attributes| print(console, attributes))
            }),
        }
    }
}

fn flatten_as(
    entry: &Entry,
    options: Options,
    document: &Document,
    console: &mut Console,
) -> Option<Value> {
    if !(entry.resource_name().is_some() && document.is_manifest()) {
        return input::accept(console, entry.flatten(document, options))
            .map(|decoded| decoded.value);
    }
    let wanted = entry.short_name();
    let result = document.manifest();
    if let Ok(decoded) = &result
        && decoded.value.resource_type() != wanted
    {
        let (place, kind) = (input::place(document), decoded.value.kind());
        console.warn(format_args!(
            "{place}: this {kind} is left out: it is no {wanted}"
        ));
        return None;
    }
    input::accept(console, result).map(|manifest| manifest.value.flatten_with(options))
}
