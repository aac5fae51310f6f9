//! The spec of a Rust operator's custom resource, with k8s-openapi's types in it.

use k8s_openapi::api::core::v1::{ResourceRequirements, Toleration};
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, LabelSelector, Time};
use kops_types::kubernetes;
use kube::CustomResource;
use schema_runtime::Schema;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(CustomResource, Schema, JsonSchema, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[kube(group = "example.com", version = "v1", kind = "Backup", namespaced)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BackupSpec {
    #[schema(via = kubernetes::LabelSelector)]
    selector: Option<LabelSelector>,
    #[schema(via = kubernetes::ResourceRequirements)]
    resources: Option<ResourceRequirements>,
    #[schema(via = schema_runtime::Quantity)]
    size: Option<Quantity>,
    #[schema(via = jiff::Timestamp)]
    not_before: Option<Time>,
    #[schema(via = kubernetes::Condition)]
    conditions: Vec<Condition>,
    #[schema(via = kubernetes::Toleration)]
    tolerations: Vec<Toleration>,
}

schema_runtime::round_trip_tests!(BackupSpec);

fn stored() -> Value {
    json!({
        "selector": {
            "matchLabels": { "app": "db" },
            "matchExpressions": [{ "key": "tier", "operator": "In", "values": ["gold"] }],
        },
        "resources": { "limits": { "cpu": "500m" }, "claims": [{ "name": "gpu" }] },
        "size": "1Gi",
        "notBefore": "2030-01-31T12:00:00Z",
        "conditions": [{
            "type": "Ready", "status": "False", "reason": "Waiting", "message": "",
            "lastTransitionTime": "2030-01-30T08:00:00Z", "observedGeneration": 0,
        }],
        "tolerations": [{ "key": "spot", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 0 }],
    })
}

fn spec() -> BackupSpec {
    serde_json::from_value(stored()).unwrap()
}

#[test]
fn an_object_comes_back_whole_through_its_attributes() {
    let attributes = spec().try_flatten().unwrap();
    assert_eq!(attributes["selector"][0]["match_labels"]["app"], "db");
    let backup = Backup::new("nightly", BackupSpec::expand(&attributes).unwrap());
    assert_eq!(json!(backup)["spec"], stored());
}

#[test]
fn the_users_spelling_outlives_the_servers() {
    let mut prior = spec().flatten();
    prior["size"] = "1024Mi".into();
    prior["not_before"] = "2030-01-31T14:00:00+02:00".into();
    prior["resources"][0]["limits"]["cpu"] = "0.5".into();
    assert_eq!(spec().flatten_over(&prior), prior);
}

#[test]
fn a_value_that_the_counterpart_cannot_hold_is_named() {
    let mut spec = spec();
    spec.size = Some(Quantity("plenty".into()));
    let error = spec.try_flatten().unwrap_err().to_string();
    assert!(error.contains("size"), "{error}");
}
