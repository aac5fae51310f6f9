//! The configurations that were recorded under the real provider.

use kops_types::catalog;
use schema_runtime::Scope;
use schema_tests::{Cluster, Comparison, Workspace, reference};
use serde_json::{Value, json};

use crate::{apply_and_settle, planned_changes};

/// What differs between two runs.
const ALLOCATED: [&str; 5] = [
    "metadata.uid",
    "metadata.resource_version",
    "spec.cluster_ip",
    "spec.cluster_ips",
    "spec.port.node_port",
];

pub(crate) fn configurations_apply_settle_import_and_go(
    workspace: &Workspace,
    adopter: &Workspace,
    cluster: &Cluster,
) {
    let pairs = reference::json_lines("kubernetes/pairs.jsonl");
    assert_eq!(pairs.len(), 30);
    let mut root = json!({});
    for pair in &pairs {
        root["resource"][text(&pair["resource"])][text(&pair["case"])] = pair["config"].clone();
    }
    workspace.write("main.tf.json", literal(&root));
    apply_and_settle(workspace);

    let state = workspace.state();
    let mut imports = Vec::new();
    for pair in &pairs {
        let (resource, case) = (text(&pair["resource"]), text(&pair["case"]));
        let mut resources = state["resources"].as_array().unwrap().iter();
        let ours =
            &resources.find(|ours| ours["name"] == case).unwrap()["instances"][0]["attributes"];
        assert_state_is_the_recorded_one(ours, pair);
        imports.push(json!({"to": format!("{resource}.{case}"), "id": ours["id"]}));
    }

    root["import"] = imports.into();
    adopter.write("main.tf.json", literal(&root));
    let changes = planned_changes(&adopter.plan());
    assert!(
        changes.iter().all(|change| change.ends_with(" update")),
        "{changes:#?}"
    );
    let objects = || {
        cluster
            .get(&["services,serviceaccounts,rolebindings,secrets,configmaps,pvc,storageclasses"])
    };
    let before = objects();
    apply_and_settle(adopter);
    Comparison::default().assert_agree(&objects(), &before, "adopting wrote to an object");

    workspace.destroy();
    let changes = planned_changes(&adopter.plan());
    assert_eq!(
        changes
            .iter()
            .filter(|change| change.ends_with(" create"))
            .count(),
        30
    );
}

fn assert_state_is_the_recorded_one(ours: &Value, pair: &Value) {
    let block = catalog::find(text(&pair["resource"]))
        .unwrap()
        .table()
        .block(Scope::Resource);
    let mut comparison = Comparison::attributes(block)
        .sdk_state()
        .ignoring(ALLOCATED);
    if pair["config"]["metadata"][0]["name"].is_null() {
        comparison = comparison.ignoring(["id", "metadata.name"]);
    }
    // Only a provider on the old SDK may store another value than the configured one.
    if pair["config"]["spec"][0]["port"][0]["target_port"] == "" {
        comparison = comparison.ignoring(["spec.port.target_port"]);
    }
    comparison.assert_agree(ours, &pair["state"], &pair["case"]);
}

/// JSON in which Terraform sees no template.
fn literal(configuration: &Value) -> String {
    format!("{configuration:#}")
        .replace("${", "$${")
        .replace("%{", "%%{")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
