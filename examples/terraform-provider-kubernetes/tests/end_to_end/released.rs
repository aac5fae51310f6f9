//! State that releases wrote, beside the objects that the server then held. Add a folder for a
//! new release; never change an old one.

use std::fs;
use std::path::{Path, PathBuf};

use kops_types::catalog;
use kops_types::manifest::Manifest;
use schema_runtime::{Options, Scope};
use schema_tests::{Cluster, Tool, Workspace};
use serde_json::Value;

fn releases() -> Vec<PathBuf> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let entries = fs::read_dir(fixtures).unwrap();
    let releases: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

fn read(release: &Path, file: &str) -> String {
    fs::read_to_string(release.join(file)).unwrap()
}

#[test]
fn state_of_every_release_opens_whole() {
    for release in releases() {
        let state: Value = serde_json::from_str(&read(&release, "terraform.tfstate")).unwrap();
        for resource in state["resources"].as_array().unwrap() {
            let name = resource["type"].as_str().unwrap();
            let entry = catalog::find(name).unwrap();
            let table = entry.table();
            let instance = &resource["instances"][0];
            assert_eq!(instance["schema_version"], table.version(), "{name}");

            // A revision fails validation without its write-only map, which no state holds.
            let stored = &instance["attributes"];
            let options = match stored["binary_data_wo_revision"] {
                Value::Null => Options::new(),
                _ => Options::sdk_v2(),
            };
            let object = Manifest::expand_with(entry.short_name(), stored, options);
            let attributes = object.unwrap().unwrap().flatten_with(Options::new());
            let again = table.block(Scope::Resource).overlay(attributes, stored);
            assert_eq!(again, *stored, "{name}");
        }
    }
}

pub(crate) fn state_plans_no_change(tool: Tool, workspace: &Workspace, cluster: &Cluster) {
    for release in releases() {
        cluster.create(&read(&release, "objects.json"));
        for file in ["main.tf", "terraform.tfstate"] {
            let text = read(&release, file);
            let text = text.replace(Tool::OpenTofu.registry(), tool.registry());
            workspace.write(file, text);
        }
        let unrefreshed = ["plan", "-detailed-exitcode", "-refresh=false"];
        workspace.run(&unrefreshed).success();
        workspace.assert_plan_is_empty();
        workspace.destroy();
    }
}
