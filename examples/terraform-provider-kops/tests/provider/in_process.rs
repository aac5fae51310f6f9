//! The tests that need no tool.

use schema_provider::testing::{Exploration, Harness, UNKNOWN, assert_compatible, json};
use tempfile::TempDir;
use terraform_provider_kops::server;

fn harness(store: &TempDir) -> Harness {
    let state_store = format!("file://{}", store.path().display());
    Harness::new(server()).configure(json!({ "state_store": state_store }))
}

fn group() -> serde_json::Value {
    json!({
        "cluster_name": "a.test",
        "name": "nodes",
        "role": "Node",
        "min_size": 1,
        "max_size": 2,
        "machine_type": "m6i.large",
        "subnets": ["a"],
    })
}

/// `UPDATE_SCHEMA=1 cargo test -p terraform-provider-kops compatible` refreshes the record.
#[test]
fn the_schemas_are_compatible_with_the_record() {
    assert_compatible(&server(), "schema.json");
}

#[test]
fn a_bad_name_is_refused_while_another_attribute_is_unknown() {
    let store = TempDir::new().unwrap();
    let mut config = group();
    config["name"] = json!("../nodes");
    config["cluster_name"] = json!(UNKNOWN);
    harness(&store)
        .resource("kops_instance_group")
        .expect_error(config, "name");
}

#[test]
fn an_instance_group_survives_configurations_that_nobody_wrote() {
    let store = TempDir::new().unwrap();
    let options = Exploration::new()
        .starting_from(group())
        .tolerate(|error| error.summary() == "kops would refuse this spec")
        .steps(32);
    let explored = harness(&store).explore_with("kops_instance_group", options);
    assert!(explored.updates > 12, "{explored:?}");
}
