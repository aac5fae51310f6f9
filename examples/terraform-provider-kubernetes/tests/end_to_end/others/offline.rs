//! What needs no cluster.

use std::collections::BTreeMap;

use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

use super::assert_says;
use super::differential::compare;
use crate::{planned_changes, stand_in};

const REQUIREMENT: &str = r#"terraform {
  required_providers { kubernetes = { source = "hashicorp/kubernetes" } }
}"#;

/// The names that only explain themselves, each with its successor and an old configuration.
const REMOVED: [(&str, &str, &str); 6] = [
    (
        "certificate_signing_request",
        "certificate_signing_request_v1",
        r#"{"request": "a"}"#,
    ),
    (
        "cron_job",
        "cron_job_v1",
        r#"{"schedule": "@daily", "job_template": {"metadata": {}, "spec": {"template": {"metadata": {}}}}}"#,
    ),
    (
        "csi_driver",
        "csi_driver_v1",
        r#"{"attach_required": true}"#,
    ),
    (
        "horizontal_pod_autoscaler_v2beta2",
        "horizontal_pod_autoscaler_v2",
        r#"{"max_replicas": 2, "scale_target_ref": {"kind": "Deployment", "name": "a"}}"#,
    ),
    (
        "ingress",
        "ingress_v1",
        r#"{"backend": {"service_name": "a", "service_port": 80}}"#,
    ),
    (
        "pod_disruption_budget",
        "pod_disruption_budget_v1",
        r#"{"selector": {}}"#,
    ),
];

#[test]
#[ignore = "needs tofu and terraform"]
fn a_manifest_plans_with_no_cluster_and_no_definition() {
    for tool in Tool::BOTH {
        let workspace = stand_in(tool);
        let configure = |manifest: &Value| {
            let root = json!({"resource": {"kubernetes_manifest": {"a": {"manifest": manifest}}}});
            workspace.write("main.tf.json", root.to_string());
        };
        let mut manifest =
            json!({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "a"}});
        configure(&manifest);
        assert_eq!(
            planned_changes(&workspace.plan()),
            ["kubernetes_manifest.a create"]
        );
        manifest["kind"].take();
        configure(&manifest);
        assert_says(&workspace.run(&["validate"]).failure(), &["has no `kind`"]);
    }
}

#[test]
#[ignore = "needs tofu"]
fn a_name_whose_api_is_gone_names_its_successor() {
    let (workspace, mut root) = (stand_in(Tool::OpenTofu), json!({}));
    for (name, _, spec) in REMOVED {
        let spec: Value = spec.parse().unwrap();
        root["resource"][format!("kubernetes_{name}")]["a"] =
            json!({"metadata": {"name": "a"}, "spec": spec});
    }
    workspace.write("main.tf.json", root.to_string());
    let output = workspace.run(&["validate"]).failure();
    for (_, successor, _) in REMOVED {
        assert_says(&output, &[&format!("replaced by kubernetes_{successor} ")]);
    }
}

#[test]
#[ignore = "needs tofu"]
fn the_functions_refuse_what_is_no_manifest() {
    let workspace = stand_in(Tool::OpenTofu);
    let calls = [
        (r##"decode("# nothing")"##, "is empty"),
        (r#"decode("a: [")"#, "Invalid YAML"),
        (
            r#"decode("{apiVersion: v1, metadata: {}}")"#,
            r#"missing field "kind""#,
        ),
        (r#"decode_multi("text")"#, r#"missing field "apiVersion""#),
        (
            r#"encode([{ apiVersion = "v1", kind = "A" }])"#,
            r#"missing field "metadata""#,
        ),
        (
            r#"decode(join("\n---\n", [for _ in [1, 2] : "{apiVersion: v1, kind: A, metadata: {}}"]))"#,
            "multiple resources",
        ),
    ];
    workspace.write("main.tf", REQUIREMENT);
    for (number, (call, _)) in calls.iter().enumerate() {
        let output =
            format!("output \"o{number}\" {{ value = provider::kubernetes::manifest_{call} }}");
        workspace.write(format!("{number}.tf"), output);
    }
    assert_says(
        &workspace.run(&["plan"]).failure(),
        &calls.map(|(_, cause)| cause),
    );
}

#[test]
#[ignore = "needs terraform and the provider mirror"]
fn every_name_is_served_and_takes_the_real_providers_arguments() {
    let [real, ours] = [Workspace::new(Tool::Terraform), stand_in(Tool::Terraform)];
    real.write("main.tf", REQUIREMENT);
    ours.write("main.tf", REQUIREMENT);
    real.init();
    let [real, ours] = [real, ours].map(|workspace| {
        let mut all = workspace.run(&["providers", "schema", "-json"]).json();
        all["provider_schemas"]["registry.terraform.io/hashicorp/kubernetes"].take()
    });

    let mut faults = Vec::new();
    for (section, names) in real.as_object().unwrap() {
        let lacking = names
            .as_object()
            .unwrap()
            .keys()
            .filter(|it| ours[section].get(it).is_none());
        faults.extend(lacking.map(|name| format!("{section} lacks {name}")));
    }
    let mut places = vec!["/provider".to_owned()];
    for (section, names) in [
        (
            "resource",
            "annotations config_map_v1_data default_service_account default_service_account_v1 env \
             labels manifest node_taint secret_v1_data token_request_v1",
        ),
        (
            "data_source",
            "all_namespaces nodes resource resources server_version",
        ),
        (
            "ephemeral_resource",
            "certificate_signing_request_v1 token_request_v1",
        ),
    ] {
        places.extend(
            names
                .split(' ')
                .map(|name| format!("/{section}_schemas/kubernetes_{name}")),
        );
    }
    for place in places {
        let [real, mut ours] =
            [&real, &ours].map(|all| outline(&all.pointer(&place).unwrap()["block"], ""));
        ours.retain(|path, _| real.contains_key(path));
        compare(&place, &json!(ours), &json!(real), &mut faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// What a configuration can tell of each attribute and block, by path.
fn outline(block: &Value, path: &str) -> BTreeMap<String, Value> {
    let entries = |key| block[key].as_object().into_iter().flatten();
    let mut found = BTreeMap::new();
    for (name, attribute) in entries("attributes") {
        found.insert(
            format!("{path}{name}"),
            json!([type_of(attribute), attribute["required"]]),
        );
    }
    for (name, inner) in entries("block_types") {
        found.insert(format!("{path}{name}"), inner["nesting_mode"].clone());
        found.extend(outline(&inner["block"], &format!("{path}{name}.")));
    }
    found
}

fn type_of(attribute: &Value) -> Value {
    let Some(nested) = attribute.get("nested_type") else {
        return attribute["type"].clone();
    };
    let members = nested["attributes"].as_object().unwrap().iter();
    let object = json!([
        "object",
        members
            .map(|(name, it)| (name, type_of(it)))
            .collect::<Value>()
    ]);
    match &nested["nesting_mode"] {
        single if single == "single" => object,
        collection => json!([collection, object]),
    }
}
