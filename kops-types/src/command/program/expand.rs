//! `kops-types expand`

use std::path::PathBuf;

use crate::catalog::{ConvertError, Entry};
use crate::manifest::{self, KopsVersion, Manifest};
use schema_runtime::{ExpandError, Options, Path, Step, Value};

use super::type_name;
use crate::command::console::{Console, Failure};
use crate::command::input::Files;

const EXAMPLES: &str = "\
Examples:
  kops-types flatten nodes.yaml | kops-types expand kops_instance_group --api-version v1alpha3
  echo '{\"enabled\": false}' | kops-types expand ClusterAutoscalerConfig --json";

/// Turn Terraform attributes, as `flatten` prints them, into manifests
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Arguments {
    /// A resource, or a struct to print as API JSON, as `list` shows them
    #[arg(value_name = "TYPE", value_parser = type_name::parse)]
    entry: &'static Entry,

    /// JSON objects, one after another; none, or `-`, is standard input
    file: Option<PathBuf>,

    /// Read subfolders too
    #[arg(long, short = 'R')]
    recursive: bool,

    /// Read values as a provider on the Go SDK does, to which a zero is unset
    #[arg(long)]
    sdk_v2: bool,

    /// Print one line of JSON for each document instead of YAML
    #[arg(long)]
    json: bool,

    /// Make every warning an error
    #[arg(long)]
    strict: bool,

    /// The version of a kops manifest: v1alpha2 (the default) or v1alpha3
    #[arg(long, value_name = "VERSION")]
    api_version: Option<KopsVersion>,
}

/// With the attribute whose line it gets.
type Message = (Path, String);

struct Expanded {
    value: Value,
    warnings: Vec<Message>,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let name = self.entry.short_name();
        if self.api_version.is_some() && !matches!(name, "kops_cluster" | "kops_instance_group") {
            return Err(Failure::usage(format_args!(
                "{name} has only one version; --api-version is for kops_cluster and kops_instance_group"
            )));
        }
        let mut separator = "";
        Files::new(self.file.clone(), self.recursive, self.strict).for_each_document(
            console,
            |console, document| {
                let placed = |(attribute, message): Message| {
                    let file = document.file().unwrap_or_default();
                    format!("{file}:{}: {message}", document.line_of(&attribute))
                };
                match self.expand(&document.to_value()) {
                    Err(errors) => errors
                        .into_iter()
                        .for_each(|error| console.error(placed(error))),
                    Ok(Expanded { value, warnings }) => {
                        if !console.tolerate(warnings.into_iter().map(placed)) {
                            return Ok(());
                        }
                        if self.json {
                            return console.print(format_args!("{value}\n"));
                        }
                        console.print(format_args!("{separator}{}", manifest::to_yaml(&value)))?;
                        separator = "---\n";
                    }
                }
                Ok(())
            },
        )
    }

    fn expand(&self, attributes: &Value) -> Result<Expanded, Vec<Message>> {
        let options = if self.sdk_v2 {
            Options::sdk_v2()
        } else {
            Options::new()
        };
        // Whatever fails in full but passes in part is a missing required value.
        match self.convert(attributes, options) {
            Err(Rejection::Attributes(missing)) => {
                let mut expanded = self
                    .convert(attributes, options.partial(true))
                    .map_err(Rejection::messages)?;
                expanded
                    .warnings
                    .extend(Rejection::Attributes(missing).messages());
                Ok(expanded)
            }
            other => other.map_err(Rejection::messages),
        }
    }

    fn convert(&self, attributes: &Value, options: Options) -> Result<Expanded, Rejection> {
        let Some(manifest) = Manifest::expand_with(self.entry.short_name(), attributes, options)
        else {
            return match self.entry.expand(attributes, options) {
                Ok(value) => Ok(Expanded {
                    value,
                    warnings: Vec::new(),
                }),
                Err(ConvertError::Expand(error)) => Err(Rejection::Attributes(error)),
                Err(other) => Err(Rejection::Value(other.to_string())),
            };
        };
        let manifest = manifest.map_err(Rejection::Attributes)?;
        let value = manifest
            .to_value(self.api_version.unwrap_or_default())
            .map_err(|problem| Rejection::Value(problem.to_string()))?;
        let left_out = manifest
            .arguments_left_out()
            .into_iter()
            .filter(|name| is_set(&attributes[name]));
        let warnings = left_out.map(|name| {
            let attribute = Path::from_iter([Step::Attribute(name.to_owned())]);
            (
                attribute,
                format!("{name}: left out: a manifest has no place for it"),
            )
        });
        Ok(Expanded {
            value,
            warnings: warnings.collect(),
        })
    }
}

enum Rejection {
    Attributes(ExpandError),
    Value(String),
}

impl Rejection {
    fn messages(self) -> Vec<Message> {
        match self {
            Self::Attributes(error) => {
                let problems = error.problems().iter();
                let omitted = Some(error.omitted()).filter(|count| *count > 0);
                (problems.map(|it| (it.path().clone(), it.to_string())))
                    .chain(omitted.map(|count| (Path::default(), format!("and {count} more"))))
                    .collect()
            }
            Self::Value(message) => vec![(Path::default(), message)],
        }
    }
}

fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(entries) => entries.values().any(is_set),
        Value::Number(_) | Value::Bool(_) => *value != 0,
    }
}
