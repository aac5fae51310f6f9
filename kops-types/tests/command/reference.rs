//! Real kops manifests, against what the Go provider made of them.

use std::fs;
use std::path::Path;

use kops_types::catalog;
use schema_runtime::Scope;
use schema_tests::{Comparison, reference};
use serde_json::Value;

use crate::{json_lines, output, run};

const TYPES: [(&str, &str); 2] = [
    ("Cluster", "kops_cluster"),
    ("InstanceGroup", "kops_instance_group"),
];

fn recordings(folder: &Path, version: &str) -> Vec<Value> {
    let own = folder.join(format!("flattened-{version}.json"));
    let file = if own.exists() {
        own
    } else {
        folder.join("flattened.json")
    };
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// All the real manifests of a version in one run, each with its recording.
fn flatten_all(version: &str, flags: &[&str]) -> Vec<(Value, Value)> {
    let mut folders = reference::entries("kops/manifests");
    folders.retain(|folder| folder.is_dir());
    assert_eq!(folders.len(), 40);
    let files: Vec<_> = folders
        .iter()
        .map(|folder| folder.join(format!("{version}.yaml")))
        .collect();
    let files: Vec<_> = files.iter().map(|file| file.to_str().unwrap()).collect();
    let flattened = json_lines(
        &run(&[&["flatten"], flags, &files].concat(), "")
            .success()
            .stdout,
    );
    let recorded: Vec<_> = folders
        .iter()
        .flat_map(|folder| recordings(folder, version))
        .collect();
    assert_eq!(flattened.len(), recorded.len());
    flattened.into_iter().zip(recorded).collect()
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_manifests_flatten_to_the_recorded_attributes() {
    for version in ["v1alpha2", "v1alpha3"] {
        for flags in [&[][..], &["--sdk-v2"]] {
            let pairs = flatten_all(version, flags);
            for (kind, name) in TYPES {
                let block = catalog::find(name).unwrap().table().block(Scope::Resource);
                let outside_spec = [
                    "id",
                    "name",
                    "cluster_name",
                    "labels",
                    "annotations",
                    "revision",
                    "admin_ssh_key",
                    "delete",
                ];
                let comparison = Comparison::attributes(block).ignoring(outside_spec);
                for (attributes, recording) in pairs.iter().filter(|pair| pair.1["kind"] == kind) {
                    assert_eq!(attributes["name"], recording["name"]);
                    comparison.assert_agree(
                        attributes,
                        &recording["flattened"],
                        format!("{version} {}", recording["name"]),
                    );
                }
            }
        }
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_manifests_expand_back_to_manifests_that_read_as_equal() {
    for (read, written) in [
        ("v1alpha2", "v1alpha2"),
        ("v1alpha3", "v1alpha3"),
        ("v1alpha3", "v1alpha2"),
    ] {
        let pairs = flatten_all(read, &[]);
        for (kind, name) in TYPES {
            let of_kind = pairs.iter().filter(|pair| pair.1["kind"] == kind);
            let lines: Vec<_> = of_kind.map(|pair| pair.0.to_string()).collect();
            let manifests = run(
                &["expand", name, "--api-version", written],
                lines.join("\n"),
            )
            .success();
            let again = output(&["flatten"], manifests.stdout);
            assert_eq!(
                again.lines().collect::<Vec<_>>(),
                lines,
                "{kind} from {read} to {written}"
            );
        }
    }
}
