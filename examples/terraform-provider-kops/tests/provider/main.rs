//! The built provider, under OpenTofu and Terraform.

mod adoption;
mod bucket;
mod checks;
mod credentials;
mod in_process;
mod migration;
mod races;
mod real_specs;
mod relay;
mod released;
mod site;
mod store;
mod updates;

use std::fs;
use std::path::{Path, PathBuf};

use kops_types::manifest::{Document, Manifest};
use schema_tests::{Tool, Workspace};
use serde_json::Value;

use crate::site::Files;

const PROVIDER: &str = env!("CARGO_BIN_EXE_terraform-provider-kops");

const HEADER: &str = r#"terraform {
  required_providers {
    kops = { source = "example/kops" }
  }
}

provider "kops" {
  state_store = "file://store"
}
"#;

/// A root module whose store is its folder `store`.
fn workspace(tool: Tool) -> Workspace {
    let workspace = Workspace::new(tool).with_provider("example/kops", PROVIDER);
    workspace.write("provider.tf", HEADER);
    workspace
}

fn stored_text(store: &impl Files, file: &str) -> String {
    store.get_file(file)
}

fn stored(store: &impl Files, file: &str) -> Manifest {
    let document = Document::parse(stored_text(store, file).as_bytes()).unwrap();
    document.manifest().unwrap().value
}

/// Changes a stored file behind the provider's back.
fn edit(store: &impl Files, file: &str, from: &str, to: &str) {
    let text = stored_text(store, file);
    assert!(text.contains(from), "no `{from}` in\n{text}");
    store.put_file(file, &text.replacen(from, to, 1));
}

/// The files below a folder, relative to it and sorted.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path()).iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}

/// The addresses of the resources that a plan would change, sorted.
fn changed(workspace: &Workspace) -> Vec<String> {
    // Far cheaper than `show -json`, which decodes every attribute of every resource again.
    let log = workspace.run(&["plan", "-json"]).success().stdout;
    let mut addresses: Vec<_> = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .filter(|message| message["type"] == "planned_change")
        .map(|message| {
            message["change"]["resource"]["addr"]
                .as_str()
                .unwrap()
                .to_owned()
        })
        .collect();
    addresses.sort();
    addresses
}
