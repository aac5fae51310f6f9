//! Our schemas against the real provider's. docs/kubernetes.md lists each difference allowed here.

use std::collections::BTreeSet;

use kops_types::catalog;
use schema_runtime::Scope;
use schema_runtime::table::Block;
use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

use super::members;

/// Blocks that the provider lets repeat, though the API has room for one.
const SINGLE_BLOCKS: [&str; 17] = [
    "grpc",
    "label_selector",
    "metric.selector",
    "namespace_selector",
    "parameters",
    "persistent_volume.spec",
    "persistent_volume_claim_retention_policy",
    "post_start",
    "pre_stop",
    "projected",
    "scale_down",
    "scale_up",
    "sources.config_map",
    "sources.secret",
    "tcp_socket",
    "update_strategy",
    "update_strategy.rolling_update",
];

/// Resources that are no whole object, or one in a version that Kubernetes has removed.
const NOT_MIRRORED: [&str; 16] = [
    "annotations",
    "certificate_signing_request",
    "config_map_v1_data",
    "cron_job",
    "csi_driver",
    "default_service_account",
    "default_service_account_v1",
    "env",
    "horizontal_pod_autoscaler_v2beta2",
    "ingress",
    "labels",
    "manifest",
    "node_taint",
    "pod_disruption_budget",
    "secret_v1_data",
    "token_request_v1",
];

#[test]
#[ignore = "needs tofu and the provider mirror"]
fn schemas_equal_the_real_ones_but_for_the_listed_differences() {
    let workspace = Workspace::new(Tool::OpenTofu);
    workspace.write("main.tf", r#"provider "kubernetes" {}"#);
    workspace.init();
    let schemas = workspace.run(&["providers", "schema", "-json"]).json();
    let provider = members(&schemas["provider_schemas"]).values().next();
    let provider = provider.unwrap();
    let mut left: BTreeSet<_> = members(&provider["resource_schemas"]).keys().collect();
    let mut found = Vec::new();
    for entry in catalog::resources() {
        let Some(kind) = entry.kind() else { continue };
        let ours = entry.table().to_json(Scope::Resource);
        for &name in kind.resource_names() {
            let mut theirs = provider["resource_schemas"][name].clone();
            theirs["block"]["attributes"]["id"] = json!({"type": "string", "computed": true});
            let block = entry.table().block(Scope::Resource);
            allow_differences(block, &mut theirs["block"], kind.short_name());
            differences(&ours, &theirs, name, &mut found);
            left.retain(|other| *other != name);
        }
        for name in kind.resource_names().iter().chain(kind.data_source_names()) {
            let exists = provider["data_source_schemas"].get(name).is_some();
            assert_eq!(kind.data_source_names().contains(name), exists, "{name}");
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
    let left = left
        .iter()
        .map(|name| name.trim_start_matches("kubernetes_"));
    assert_eq!(left.collect::<Vec<_>>(), NOT_MIRRORED);
}

fn allow_differences(ours: Block, theirs: &mut Value, path: &str) {
    for attribute in ours.attributes() {
        let name = attribute.name();
        let path = format!("{path}.{name}");
        match attribute.ty().block() {
            Some(inner) if attribute.is_block() => {
                let block = &mut theirs["block_types"][name];
                if SINGLE_BLOCKS.iter().any(|end| path.ends_with(end)) {
                    block["max_items"] = 1.into();
                }
                allow_differences(inner, &mut block["block"], &path);
            }
            Some(inner) if !attribute.is_computed_only() => {
                let nested = &mut theirs["attributes"][name]["nested_type"];
                allow_differences(inner, nested, &path);
            }
            _ if attribute.default_value().is_some() => {
                theirs["attributes"][name]["computed"] = true.into();
            }
            _ if attribute.is_computed_only() && path.contains("admission_policy_v1.metadata.") => {
                theirs["attributes"][name]["optional"].take();
            }
            _ => {}
        }
    }
}

fn differences(ours: &Value, theirs: &Value, path: &str, found: &mut Vec<String>) {
    const PROSE: [&str; 4] = [
        "deprecated",
        "deprecation_message",
        "description",
        "description_kind",
    ];
    if let (Value::Object(a), Value::Object(b)) = (ours, theirs) {
        // An attribute may have the name `description` too.
        let keys = a.keys().chain(b.keys());
        let keys =
            keys.filter(|key| !PROSE.contains(&key.as_str()) || path.ends_with(".attributes"));
        for key in keys.collect::<BTreeSet<_>>() {
            differences(&ours[key], &theirs[key], &format!("{path}.{key}"), found);
        }
    } else if ours != theirs {
        found.push(format!("{path}: ours {ours}, theirs {theirs}"));
    }
}
