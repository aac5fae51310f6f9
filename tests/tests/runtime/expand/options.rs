//! `sdk_v2`, `partial` and the data source's scope.

use std::fmt::Debug;

use schema_runtime::{Options, Schema, Scope, Value};
use schema_tests::showcase::*;
use serde_json::json;

const SDK_V2: Options = Options::sdk_v2();
const PARTIAL: Options = Options::new().partial(true);
const DATA_SOURCE: Options = Options::new().scope(Scope::DataSource);

#[track_caller]
fn under<T: Schema>(options: Options, value: &Value) -> T {
    T::expand_with(value, options).unwrap()
}

#[track_caller]
fn refused_paths<T: Schema + Debug>(options: Options, value: &Value) -> Vec<String> {
    let error = T::expand_with(value, options).unwrap_err();
    error
        .problems()
        .iter()
        .map(|problem| problem.path().to_string())
        .collect()
}

#[test]
fn sdk_v2_reads_an_optional_zero_as_none() {
    let zeros = json!({ "maybe_flag": false, "maybe_number": 0, "maybe_text": "" });
    assert_eq!(under::<Scalars>(SDK_V2, &zeros), Scalars::default());
    assert_eq!(
        under::<Enums>(SDK_V2, &json!({ "closed": "", "open": "", "plain": "" })),
        Enums::default()
    );
}

#[test]
fn sdk_v2_keeps_a_nullable_zero() {
    assert_eq!(
        under::<Legacy>(SDK_V2, &json!({ "anonymous_auth": [{ "value": false }] })).anonymous_auth,
        Some(false)
    );
}

#[test]
fn sdk_v2_reads_a_null_element_as_zero() {
    let collections: Collections = under(
        SDK_V2,
        &json!({ "list": [null], "list_with_gaps": [null, false], "map": { "a": null } }),
    );
    assert_eq!(collections.list, [""]);
    assert_eq!(collections.list_with_gaps, [None, Some(false)]);
    assert_eq!(collections.map["a"], "");
    assert_eq!(
        under::<Blocks>(SDK_V2, &json!({ "repeated": [null] })).repeated,
        [Port::default()]
    );
    assert!(
        under::<Legacy>(SDK_V2, &json!({ "groups": [null] }))
            .groups
            .is_empty()
    );
}

#[test]
fn sdk_v2_checks_no_required_value_validator_rule_or_name() {
    let value = json!({ "removed": 1, "validated": [{ "port": 70000 }], "rules": [{}], "custom": [{ "even": 1 }] });
    assert_eq!(
        under::<Showcase>(SDK_V2, &value).validated.unwrap().port,
        Some(70000)
    );
}

#[test]
fn sdk_v2_still_refuses_what_cannot_be_held() {
    let value =
        json!({ "formats": [{ "quantity": "300MB" }], "numbers": [{ "u8": 256 }], "scalars": "a" });
    assert_eq!(
        refused_paths::<Showcase>(SDK_V2, &value),
        ["formats[0].quantity", "numbers[0].u8", "scalars"]
    );
}

#[test]
fn sdk_v2_writes_canonical_text() {
    let formats: Formats = under(
        Options::new(),
        &json!({ "quantity": "1024Mi", "duration": "90m" }),
    );
    let written = |options| {
        let flat = formats.flatten_with(options);
        json!([flat["quantity"], flat["duration"]])
    };
    assert_eq!(written(SDK_V2), json!(["1Gi", "1h30m0s"]));
    assert_eq!(written(Options::new()), json!(["1024Mi", "90m"]));
}

#[test]
fn partial_lets_required_values_be_missing() {
    let showcase: Showcase = under(
        PARTIAL,
        &json!({ "blocks": [{ "maybe": [{ "name": "a" }] }] }),
    );
    assert_eq!(showcase.metadata, Metadata::default());
    assert_eq!(
        showcase.blocks.unwrap().maybe.unwrap().name.as_deref(),
        Some("a")
    );
}

#[test]
fn partial_checks_all_else_and_keeps_zeros() {
    let value = json!({ "removed": 1, "rules": [{ "file": "a", "url": "b" }], "validated": [{ "port": 0 }] });
    assert_eq!(
        refused_paths::<Showcase>(PARTIAL, &value),
        ["removed", "rules[0]", "validated[0].port"]
    );
    assert_eq!(
        under::<Scalars>(PARTIAL, &json!({ "maybe_flag": false })).maybe_flag,
        Some(false)
    );
}

#[test]
fn data_source_demands_only_its_lookups() {
    #[derive(Schema, Debug)]
    struct Image {
        #[schema(lookup)]
        name: Option<String>,
        #[schema(required)]
        size: u32,
    }
    assert_eq!(
        under::<Image>(DATA_SOURCE, &json!({ "name": "a" }))
            .name
            .as_deref(),
        Some("a")
    );
    assert_eq!(refused_paths::<Image>(DATA_SOURCE, &json!({})), ["name"]);
    assert_eq!(refused_paths::<Image>(Options::new(), &json!({})), ["size"]);
    assert_eq!(
        refused_paths::<Showcase>(DATA_SOURCE, &json!({ "metadata": [{}] })),
        ["metadata[0].name"]
    );
}

#[test]
fn an_entry_without_its_amount_is_never_read_as_zero() {
    #[derive(Schema, Debug)]
    struct Limits {
        #[schema(entries)]
        limits: std::collections::BTreeMap<String, schema_runtime::IntOrString>,
    }
    let attributes = json!({"limits": [{"key": "a", "value": null}]});
    for options in [Options::new().partial(true), Options::sdk_v2()] {
        let error = Limits::expand_with(&attributes, options).unwrap_err();
        assert_eq!(error.problems()[0].path().to_string(), "limits[0].value");
    }
}
