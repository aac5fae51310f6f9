//! State that releases wrote, some beside the objects that the server then held. Add a folder for a
//! new release; never change an old one.

use std::fs;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use kops_types::catalog::{self, Entry};
use kops_types::manifest::Manifest;
use schema_provider::testing::Harness;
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
    let harness = Harness::new(terraform_provider_kubernetes::server());
    let files = releases()
        .into_iter()
        .flat_map(|it| fs::read_dir(it).unwrap());
    let files = files.map(|entry| entry.unwrap().path());
    for file in files.filter(|it| it.extension().is_some_and(|it| it == "tfstate")) {
        let state: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
        let resources = state["resources"].as_array().unwrap().iter();
        for resource in resources.filter(|it| it["mode"] == "managed") {
            let (name, instance) = (
                resource["type"].as_str().unwrap(),
                &resource["instances"][0],
            );
            let (version, stored) = (&instance["schema_version"], &instance["attributes"]);
            let version = serde_json::from_value(version.clone()).unwrap();
            // Dropped, it would delete the object in whatever cluster the environment names.
            let mut instance = ManuallyDrop::new(harness.resource(name));
            let opened = instance.load_state(version, stored.clone());
            assert_eq!(unordered(&opened), unordered(stored), "{name}");
            if let Ok(entry) = catalog::find(name) {
                assert_eq!(version, entry.table().version(), "{name}");
                assert_survives_its_struct(entry, stored);
            }
        }
    }
}

/// The harness gives a set in an order of its own.
fn unordered(value: &Value) -> Value {
    match value {
        Value::Array(items) => {
            let mut items: Vec<_> = items.iter().map(unordered).collect();
            items.sort_by_key(Value::to_string);
            items.into()
        }
        Value::Object(entries) => entries
            .iter()
            .map(|(key, it)| (key, unordered(it)))
            .collect(),
        _ => value.clone(),
    }
}

fn assert_survives_its_struct(entry: &Entry, stored: &Value) {
    // A revision fails validation without its write-only map, which no state holds.
    let options = match stored["binary_data_wo_revision"] {
        Value::Null => Options::new(),
        _ => Options::sdk_v2(),
    };
    let object = Manifest::expand_with(entry.short_name(), stored, options);
    let attributes = object.unwrap().unwrap().flatten_with(Options::new());
    let again = entry
        .table()
        .block(Scope::Resource)
        .overlay(attributes, stored);
    assert_eq!(again, *stored, "{}", entry.name());
}

pub(crate) fn state_plans_no_change(tool: Tool, workspace: &Workspace, cluster: &Cluster) {
    for release in releases() {
        for file in ["main.tf", "terraform.tfstate"] {
            let text = read(&release, file);
            let text = text.replace(Tool::OpenTofu.registry(), tool.registry());
            workspace.write(file, text);
        }
        let unrefreshed = ["plan", "-detailed-exitcode", "-refresh=false"];
        workspace.run(&unrefreshed).success();
        if let Ok(objects) = fs::read_to_string(release.join("objects.json")) {
            cluster.create(&objects);
            workspace.assert_plan_is_empty();
            workspace.destroy();
        }
    }
}
