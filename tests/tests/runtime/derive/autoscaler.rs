//! A struct whose schema, expand and flatten take some 500 lines in a Go provider.

use std::collections::BTreeMap;

use schema_runtime::{Options, Quantity, Schema, Scope, Value};
use serde_json::json;

use crate::both_paths::expanded;

#[derive(Schema, Debug, Default, PartialEq)]
struct ClusterAutoscalerConfig {
    enabled: Option<bool>,
    expander: Option<String>,
    balance_similar_node_groups: Option<bool>,
    aws_use_static_instance_list: Option<bool>,
    scale_down_utilization_threshold: Option<String>,
    #[schema(required)]
    skip_nodes_with_system_pods: Option<bool>,
    #[schema(required)]
    skip_nodes_with_local_storage: Option<bool>,
    new_pod_scale_up_delay: Option<String>,
    scale_down_delay_after_add: Option<String>,
    scale_down_unneeded_time: Option<String>,
    scale_down_unready_time: Option<String>,
    cordon_node_before_terminating: Option<bool>,
    image: Option<String>,
    memory_request: Option<Quantity>,
    cpu_request: Option<Quantity>,
    max_node_provision_time: String,
    pod_annotations: BTreeMap<String, String>,
}

schema_runtime::round_trip_tests!(ClusterAutoscalerConfig);

/// Each name with the Go provider's constructor for it.
const GO_SCHEMA: [(&str, &str); 17] = [
    ("enabled", "OptionalBool"),
    ("expander", "OptionalString"),
    ("balance_similar_node_groups", "OptionalBool"),
    ("aws_use_static_instance_list", "OptionalBool"),
    ("scale_down_utilization_threshold", "OptionalString"),
    ("skip_nodes_with_system_pods", "RequiredBool"),
    ("skip_nodes_with_local_storage", "RequiredBool"),
    ("new_pod_scale_up_delay", "OptionalString"),
    ("scale_down_delay_after_add", "OptionalString"),
    ("scale_down_unneeded_time", "OptionalString"),
    ("scale_down_unready_time", "OptionalString"),
    ("cordon_node_before_terminating", "OptionalBool"),
    ("image", "OptionalString"),
    ("memory_request", "OptionalQuantity"),
    ("cpu_request", "OptionalQuantity"),
    ("max_node_provision_time", "OptionalString"),
    ("pod_annotations", "OptionalMap"),
];

fn attributes(value_of: impl Fn(&str, &str) -> Value) -> Value {
    GO_SCHEMA
        .iter()
        .map(|&(name, constructor)| (name, value_of(name, constructor)))
        .collect()
}

fn as_go_does(value: &Value) -> ClusterAutoscalerConfig {
    ClusterAutoscalerConfig::expand_with(value, Options::sdk_v2()).unwrap()
}

#[test]
fn table_has_the_names_types_and_flags_of_the_go_schema() {
    let expected = attributes(|_, constructor| {
        let mut attribute = match constructor {
            "RequiredBool" => json!({ "type": "bool", "required": true }),
            "OptionalBool" => json!({ "type": "bool", "optional": true }),
            "OptionalMap" => json!({ "type": ["map", "string"], "optional": true }),
            _ => json!({ "type": "string", "optional": true }),
        };
        attribute["description_kind"] = "plain".into();
        attribute
    });
    let table = ClusterAutoscalerConfig::schema();
    assert_eq!(
        table.to_json(Scope::Resource)["block"]["attributes"],
        expected
    );
    let names = table
        .block(Scope::Resource)
        .attributes()
        .map(schema_runtime::table::Attribute::name);
    assert!(names.eq(GO_SCHEMA.map(|(name, _)| name)));
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn go_schema_is_as_in_the_go_source() {
    let source = schema_tests::reference::text("seeds/003-autoscaler-go.txt");
    let rows = source.lines().filter_map(|line| {
        let (name, call) = line.trim().strip_prefix('"')?.split_once("\":")?;
        Some((name, call.trim().split_once('(')?.0))
    });
    assert_eq!(rows.collect::<Vec<_>>(), GO_SCHEMA);
}

#[test]
fn under_sdk_v2_only_required_zeros_are_kept() {
    let zeros = attributes(|_, constructor| match constructor {
        "RequiredBool" | "OptionalBool" => json!(false),
        "OptionalMap" => json!({}),
        _ => json!(""),
    });
    let expected = ClusterAutoscalerConfig {
        skip_nodes_with_system_pods: Some(false),
        skip_nodes_with_local_storage: Some(false),
        ..Default::default()
    };
    assert_eq!(as_go_does(&zeros), expected);
}

#[test]
fn under_sdk_v2_every_value_comes_back_with_canonical_quantities() {
    let filled = |quantity: &str| {
        attributes(|name, constructor| match constructor {
            "RequiredBool" | "OptionalBool" => json!(true),
            "OptionalMap" => json!({ "a": "" }),
            "OptionalQuantity" => json!(quantity),
            _ => json!(name),
        })
    };
    assert_eq!(
        as_go_does(&filled("1024Mi")).flatten_with(Options::sdk_v2()),
        filled("1Gi")
    );
}

#[test]
fn under_sdk_v2_a_null_root_is_the_zero_struct() {
    let zero = as_go_does(&Value::Null);
    assert_eq!(zero, ClusterAutoscalerConfig::default());
    let expected = attributes(|name, _| match name {
        "max_node_provision_time" => json!(""),
        "pod_annotations" => json!({}),
        _ => Value::Null,
    });
    assert_eq!(zero.flatten_with(Options::sdk_v2()), expected);
}

#[test]
fn explicit_false_survives() {
    let config: ClusterAutoscalerConfig = expanded(json!({
        "enabled": false,
        "skip_nodes_with_system_pods": true,
        "skip_nodes_with_local_storage": true,
    }));
    assert_eq!(config.enabled, Some(false));
    assert_eq!(config.flatten()["enabled"], false);
}
