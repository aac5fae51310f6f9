//! `skip_nulls` and `resource_only`, which each leave something out.

use std::collections::BTreeMap;

use schema_runtime::table::Attribute;
use schema_runtime::{Options, Schema, Scope};
use serde_json::json;

#[derive(Schema, Debug, Default)]
struct Bucket {
    #[schema(lookup)]
    name: String,
    #[schema(required, resource_only)]
    force_destroy: bool,
    #[schema(skip_nulls, length = ..=1)]
    tags: BTreeMap<String, String>,
    #[schema(skip_nulls)]
    limits: Option<BTreeMap<String, u8>>,
}

schema_runtime::round_trip_tests!(Bucket);

#[test]
fn a_null_entry_is_no_entry_and_stays_in_state() {
    let prior = json!({
        "name": "a", "force_destroy": true, "tags": { "a": "x", "b": null }, "limits": { "a": null },
    });
    let mut bucket = Bucket::expand(&prior).unwrap();
    assert_eq!(bucket.flatten()["tags"], json!({ "a": "x" }));
    assert_eq!(bucket.flatten_over(&prior), prior);
    bucket.limits = None;
    assert_eq!(bucket.flatten_over(&prior), prior);
    bucket.tags.insert("b".into(), "drift".into());
    assert_eq!(bucket.flatten_over(&prior)["tags"]["b"], "drift");
}

#[test]
fn null_entries_make_no_difference() {
    let tags = Bucket::schema()
        .block(Scope::Resource)
        .attribute("tags")
        .unwrap();
    assert!(tags.same(&json!({ "a": "x", "b": null }), &json!({ "a": "x" })));
    assert!(tags.same(&json!({ "b": null }), &json!(null)));
    assert!(!tags.same(&json!({ "b": null }), &json!({ "b": "" })));
}

#[test]
fn a_data_source_lacks_what_is_resource_only() {
    let block = Bucket::schema().block(Scope::DataSource);
    let names: Vec<_> = block.attributes().map(Attribute::name).collect();
    assert_eq!(names, ["name", "tags", "limits"]);
    assert_eq!(
        (block.position("tags"), block.position("force_destroy")),
        (Some(1), None)
    );
    let options = Options::new().scope(Scope::DataSource);
    let bucket = Bucket::expand_with(&json!({ "name": "a" }), options).unwrap();
    assert_eq!(
        bucket.flatten_with(options),
        json!({ "name": "a", "tags": {}, "limits": null })
    );
}
