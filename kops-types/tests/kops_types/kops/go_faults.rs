//! Inputs on which the Go code panics or misreads.

use kops_types::catalog::{ConvertError, Entry, find};
use schema_runtime::{Options, Scope};
use schema_tests::reference;
use serde_json::{Value, json};

use super::{entry_of, items, text};

#[derive(Debug, PartialEq)]
enum Outcome {
    /// The sorted paths of the problems.
    Refused(Vec<String>),
    /// The struct's API JSON.
    Read(Value),
}

fn refused(paths: &[&str]) -> Outcome {
    Outcome::Refused(paths.iter().map(ToString::to_string).collect())
}

fn outcome(entry: &Entry, input: &Value, options: Options) -> Outcome {
    match entry.expand(input, options) {
        Ok(value) => Outcome::Read(value),
        Err(ConvertError::Expand(error)) => {
            let mut paths: Vec<_> = error
                .problems()
                .iter()
                .map(|problem| problem.path().to_string())
                .collect();
            paths.sort();
            Outcome::Refused(paths)
        }
        Err(other) => panic!("{other}"),
    }
}

#[rustfmt::skip]
fn right_outcome(case: &str) -> Outcome {
    use Outcome::Read;
    match case {
        "nil-map" | "nullable-null-block" => Read(json!({})),
        "string-for-bool" => Read(json!({"enabled": true})),
        "int-for-string" => Read(json!({"expander": "5"})),
        "string-for-int" => Read(json!({"port": 80})),
        "number-for-quantity" => Read(json!({"cpuRequest": "1"})),
        "number-for-int-or-string" => Read(json!({"maxSurge": 1})),
        "int-in-string-map" => Read(json!({"podAnnotations": {"a": "1"}})),
        "object-for-block" => Read(json!({"httpProxy": {"host": "h", "port": 80}})),
        "quantity-loses-suffix" => Read(json!({"memoryRequest": "1000E"})),
        "int-or-string-overflow" => Read(json!({"maxSurge": "4294967297"})),
        // Terraform has one spelling for the number and the text.
        "int-or-string-digits" => Read(json!({"configAdditions": {"a": 7}})),
        "explicit-false-lost" => Read(json!({"enabled": false})),
        "explicit-zero-lost" => Read(json!({"readOnlyPort": 0})),
        "wrong-type-zero" => refused(&["cpu_request", "enabled"]),
        "list-for-scalar" => refused(&["enabled"]),
        "scalar-for-list" => refused(&["access"]),
        "list-for-map" => refused(&["pod_annotations"]),
        "map-for-key-value-list" => refused(&["custom_priority_expander_config[0].10", "custom_priority_expander_config[0].key"]),
        "two-blocks-for-one" => refused(&["load_balancer"]),
        "scalar-in-block-list" => refused(&["load_balancer[0]"]),
        "unknown-attribute" => refused(&["enabeld"]),
        "nullable-two-blocks" => refused(&["create_priority_expender_config"]),
        "bad-quantity" | "quantity-saturates" => refused(&["memory_request"]),
        "bad-quantity-blank" => refused(&["cpu_request"]),
        "bad-duration" | "duration-overflow" => refused(&["wait"]),
        "bad-duration-no-unit" => refused(&["interval"]),
        "int32-overflow" => refused(&["max_size", "min_size"]),
        "int16-overflow" => refused(&["autoscale_priority"]),
        "uint8-overflow" => refused(&["cluster_id"]),
        "uint32-negative" => refused(&["backup_retention_days"]),
        "fraction-for-int" => refused(&["port"]),
        "int-or-string-null-value" => refused(&["config_additions[0].value"]),
        "duplicate-map-keys" => refused(&["custom_priority_expander_config[1].key"]),
        "map-entry-without-key" => refused(&["custom_priority_expander_config[0].key"]),
        "map-entry-not-object" => refused(&["custom_priority_expander_config[0]"]),
        other => panic!("say what is right for {other}"),
    }
}

/// Where reading old state differs on purpose: it stored unset as zero, and has attributes that
/// were removed since.
fn right_outcome_for_old_state(case: &str) -> Outcome {
    match case {
        "explicit-false-lost" | "explicit-zero-lost" | "unknown-attribute" => {
            Outcome::Read(json!({}))
        }
        "map-for-key-value-list" => right_outcome("map-entry-without-key"),
        _ => right_outcome(case),
    }
}

fn assert_outcomes(options: Options, right: fn(&str) -> Outcome) {
    let faults = reference::json("kops/go-faults.json");
    assert_eq!(items(&faults["cases"]).len(), 38);
    let wrong = items(&faults["cases"]).iter().filter_map(|case| {
        let name = text(&case["name"]);
        let actual = outcome(entry_of(case), &case["input"], options);
        (actual != right(name)).then(|| format!("{name}: {actual:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs the reference data"]
fn each_fault_gives_an_error_with_its_path_or_the_right_value() {
    assert_outcomes(Options::new().partial(true), right_outcome);
}

#[test]
#[ignore = "needs the reference data"]
fn reading_as_the_sdk_does_repeats_no_fault() {
    assert_outcomes(Options::sdk_v2(), right_outcome_for_old_state);
}

#[test]
#[ignore = "needs the reference data"]
fn configurations_that_go_misreads_are_refused_or_read_right() {
    let minimal = json!({
        "cluster_name": "c", "name": "n", "role": "Node", "min_size": 1, "max_size": 1,
        "machine_type": "t", "subnets": ["a"],
    });
    let faults = reference::json("kops/go-faults.json");
    assert_eq!(items(&faults["through_sdk"]).len(), 12);
    for case in items(&faults["through_sdk"]) {
        let mut input = minimal.clone();
        let (name, value) = super::members(&case["config"]).iter().next().unwrap();
        input[name] = value.clone();
        let group = find(text(&case["resource"])).unwrap();
        let api_name = group
            .table()
            .block(Scope::Resource)
            .attribute(name)
            .unwrap()
            .api_name();
        let actual = match outcome(group, &input, Options::new()) {
            Outcome::Read(group) => Outcome::Read(group[api_name].clone()),
            refusal @ Outcome::Refused(_) => refusal,
        };
        assert_eq!(
            actual,
            right_attribute(text(&case["name"])),
            "{}",
            case["name"]
        );
    }
}

#[rustfmt::skip]
fn right_attribute(case: &str) -> Outcome {
    use Outcome::Read;
    match case {
        "nullable-empty-block" | "empty-block" => Read(json!({})),
        "nullable-false" => Read(json!({"anonymousAuth": false})),
        "nullable-zero" => Read(json!({"onDemandBase": 0})),
        "explicit-false" => Read(json!(false)),
        "explicit-zero" => Read(json!({"readOnlyPort": 0})),
        "empty-string-in-list" => Read(json!(["a", ""])),
        "empty-int-or-string-value" => Read(json!({"configAdditions": {"k": ""}})),
        "bad-duration" => refused(&["max_instance_lifetime"]),
        "bad-quantity" => refused(&["mixed_instances_policy[0].instance_requirements[0].memory[0].min"]),
        "int32-overflow" => refused(&["max_size"]),
        "duplicate-map-keys" => refused(&["containerd[0].registry_mirrors[1].key"]),
        other => panic!("say what is right for {other}"),
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_zero_that_go_loses_is_kept() {
    let faults = reference::json("kops/go-faults.json");
    assert_eq!(items(&faults["zero_lost"]).len(), 486);
    for field in items(&faults["zero_lost"]) {
        let (entry, name) = (entry_of(field), text(&field["attr"]));
        let api_name = entry
            .table()
            .block(Scope::Resource)
            .attribute(name)
            .unwrap()
            .api_name();
        let read = |value: &Value, options| {
            entry.expand(&json!({name: value}), options).unwrap()[api_name].clone()
        };
        let default = Options::new().partial(true);
        let (lost, zero) = match text(&field["kind"]) {
            "bool" => (json!(false), json!(false)),
            "string" => (json!(""), json!("")),
            // For these three, empty text is no value at all.
            "quantity" => (json!(""), json!("0")),
            "duration" => (json!(""), json!("0s")),
            "int_or_string" => (json!(""), json!(0)),
            _ => (json!(0), json!(0)),
        };
        assert_eq!(read(&zero, default), zero, "{field}");
        assert_eq!(read(&lost, Options::sdk_v2()), Value::Null, "{field}");
    }
}
