//! State and server object of each apply that the real provider made.

use kops_types::kubernetes::{Object, Secret};
use schema_runtime::{Options, Scope};
use schema_tests::{Comparison, reference};
use serde_json::{Value, json};

/// The server adds it to every namespace, and the provider filters it out.
const FILTERED_LABEL: &str = "metadata.labels.kubernetes.io/metadata.name";

/// Only the provider knows these.
const NOT_IN_THE_OBJECT: [&str; 8] = [
    "id",
    "timeouts",
    "wait_for_default_service_account",
    "wait_for_load_balancer",
    "wait_for_service_account_token",
    "wait_until_bound",
    "data_wo_revision",
    FILTERED_LABEL,
];

/// Only the server knows these.
fn not_in_the_state(resource: &str) -> Vec<&'static str> {
    let mut paths = vec!["metadata.creationTimestamp", FILTERED_LABEL];
    paths.extend_from_slice(match resource {
        "kubernetes_namespace" => &["spec.finalizers", "status"],
        "kubernetes_persistent_volume_claim" => &["status"],
        _ => &[],
    });
    paths
}

#[test]
#[ignore = "needs the reference data"]
fn state_and_object_agree_in_both_directions() {
    assert_eq!(
        for_each_kind!(check_pairs -> usize).iter().sum::<usize>(),
        30
    );
}

fn check_pairs<K: Object>(resource: &str) -> usize {
    let mut pairs = reference::json_lines("kubernetes/pairs.jsonl");
    pairs.retain(|pair| pair["resource"] == resource);
    let block = K::schema().block(Scope::Resource);
    let mut objects = Comparison::api(block).ignoring(not_in_the_state(resource));
    let mut states = Comparison::attributes(block)
        .sdk_state()
        .ignoring(NOT_IN_THE_OBJECT);
    if K::KIND == Secret::KIND {
        objects = objects.ignoring(["data", "stringData"]);
        states = states.ignoring(["data", "binary_data"]);
    }
    for pair in &pairs {
        let (case, state) = (&pair["case"], &pair["state"]);
        let expanded = K::expand_with(state, Options::sdk_v2()).unwrap();
        assert_eq!(json!(expanded.import_id()), state["id"], "{case}");
        let mut object = serde_json::to_value(&expanded).unwrap();
        object["apiVersion"] = K::API_VERSION.into();
        object["kind"] = K::KIND.into();
        objects.assert_agree(&object, &pair["object"], case);

        let read: K = serde_json::from_value(pair["object"].clone()).unwrap();
        let flattened = read.flatten_with(Options::sdk_v2());
        states.assert_agree(&flattened, state, case);

        if K::KIND == Secret::KIND && state["data_wo_revision"].is_null() {
            assert_eq!(stored_bytes(state), stored_bytes(&flattened), "{case}");
            let on_the_server = pair["object"].get("data").cloned().unwrap_or(json!({}));
            assert_eq!(stored_bytes(state), on_the_server, "{case}");
        }
    }
    pairs.len()
}

fn stored_bytes(attributes: &Value) -> Value {
    let secret = <Secret as schema_runtime::Schema>::expand_with(attributes, Options::sdk_v2());
    json!(secret.unwrap().merged_data())
}
