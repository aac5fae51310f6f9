//! `kops-types mirror`

mod built;
mod drawn;
mod files;
mod gateway;
mod refusals;
mod structs;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use schema_tests::Run;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run;

const EXAMPLE: &str = "../examples/terraform-provider-custom";

/// The definition of a namespaced kind in `example.com/v1`.
fn definition(kind: &str, schema: &Value) -> Value {
    let plural = format!("{}s", kind.to_lowercase());
    let version = json!({
        "name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema},
    });
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": format!("{plural}.example.com")},
        "spec": {
            "group": "example.com",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [version],
        },
    })
}

/// The kind `Thing`, whose spec has these properties.
fn thing(properties: &Value) -> Value {
    let spec = json!({"type": "object", "properties": properties});
    definition(
        "Thing",
        &json!({"type": "object", "properties": {"spec": spec}}),
    )
}

fn mirror_into(folder: &Path, input: &str, flags: &[&str]) -> Run {
    let call = ["mirror", "-", "--out", folder.to_str().unwrap()];
    let mut run = run(&[&call, flags].concat(), input);
    // A minimal toolchain has none.
    let messages = run.stderr.split_inclusive('\n');
    run.stderr = messages.filter(|it| !it.contains("rustfmt")).collect();
    run
}

/// The run, and the files that it wrote into an empty folder.
fn mirror(input: &str, flags: &[&str]) -> (Run, BTreeMap<String, String>) {
    let folder = TempDir::new().unwrap();
    (
        mirror_into(folder.path(), input, flags),
        files_in(folder.path()),
    )
}

/// Those directly in it, by name.
fn files_in(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        let text = fs::read_to_string(entry.path()).ok()?;
        Some((entry.file_name().into_string().unwrap(), text))
    };
    entries.filter_map(read).collect()
}

/// Without what rustfmt may add, take or reorder.
fn unformatted(source: &str) -> String {
    let items = source
        .split_inclusive(';')
        .filter(|it| !it.contains("\nuse "));
    items
        .collect::<String>()
        .replace(|it: char| it.is_whitespace() || it == ',', "")
}
