//! `assert_json_round_trip`.

use std::collections::BTreeSet;

use schema_runtime::testing::assert_json_round_trip;
use schema_runtime::{Quantity, Schema};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{assert_says, failure, loses_false};

#[derive(Schema, Serialize, Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Deployment {
    #[schema(required)]
    name: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    #[schema(range = 1..)]
    #[serde(skip_serializing_if = "is_zero")]
    history: u32,
    zones: BTreeSet<String>,
    containers: Vec<Container>,
    #[schema(skip)]
    revision: Option<u32>,
    #[schema(with = loses_false)]
    automount: Option<bool>,
    #[schema(sensitive)]
    pin: Option<u32>,
}

#[allow(clippy::trivially_copy_pass_by_ref)]
fn is_zero(number: &u32) -> bool {
    *number == 0
}

#[derive(Schema, Serialize, Deserialize)]
struct Container {
    cpu: Option<Quantity>,
}

#[test]
fn document_survives_despite_omitted_zeros_order_and_missing_required_values() {
    let sample = json!({ "paused": false, "zones": ["b", "a"], "containers": [{ "cpu": 2 }], "status": null });
    assert_json_round_trip::<Deployment>(&sample);
    assert_json_round_trip::<Deployment>(r#"{"history": 3}"#);
}

#[test]
fn each_key_that_the_mirror_drops_is_named() {
    let sample = json!({
        "hostNetwork": false,
        "emptyDir": {},
        "containers": [{ "cpu": "1" }, { "cpu": "2", "a.b/c": "x" }],
        "revision": 4,
        "automount": false,
    });
    let report = failure(|| assert_json_round_trip::<Deployment>(sample));
    let mut lines: Vec<_> = report.lines().skip(1).map(str::trim).collect();
    lines.sort_unstable();
    assert_eq!(
        lines,
        [
            "automount: dropped by flatten and expand",
            r#"containers[1]["a.b/c"]: dropped by serde"#,
            "emptyDir: dropped by serde",
            "hostNetwork: dropped by serde",
            "revision: dropped by flatten and expand",
        ]
    );
}

#[test]
fn document_that_serde_refuses_keeps_its_secrets() {
    let report = failure(|| assert_json_round_trip::<Deployment>(r#"{"pin": "hunter2"}"#));
    assert_says(&report, &["serde cannot read it", "line 1"]);
    assert!(!report.contains("hunter2"), "{report}");
}
