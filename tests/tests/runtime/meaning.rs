//! When two values mean the same, and what follows from a change.

use schema_runtime::table::Attribute;
use schema_runtime::{Bytes, ProblemKind, Schema, Scope};
use serde_json::{Value, json};

#[derive(Schema, Debug, PartialEq)]
struct Port(u16);

impl Default for Port {
    fn default() -> Self {
        Self(80)
    }
}

#[derive(Schema, Debug, PartialEq)]
struct Zones(Vec<String>);

impl Default for Zones {
    fn default() -> Self {
        Self(vec!["a".into()])
    }
}

#[derive(Schema, Debug, Default, PartialEq)]
struct Sample {
    data: Option<Bytes>,
    policy: Option<Value>,
    #[schema(computed, zero_is_unset)]
    hosts: Option<Vec<String>>,
    #[schema(force_new_if = leaves_port_80)]
    port: Port,
    zones: Zones,
}

fn leaves_port_80(old: &Port, _: &Port) -> bool {
    old.0 == 80
}

fn attribute(name: &str) -> Attribute {
    Sample::schema()
        .block(Scope::Resource)
        .attribute(name)
        .unwrap()
}

#[track_caller]
fn assert_kept(name: &str, value: &Value) {
    let prior = json!({ name: value });
    assert_eq!(
        &Sample::expand(&prior).unwrap().flatten_over(&prior)[name],
        value
    );
}

#[test]
fn base64_compares_by_its_bytes() {
    assert_kept("data", &json!("aGVs\nbG8=\n"));
    assert!(!attribute("data").same(&json!("aGVsbG8="), &json!("aGVsbA==")));
}

#[test]
fn escaped_text_in_json_compares_under_nfc() {
    assert_kept("policy", &json!(r#"{ "e\u0301": "e\u0301" }"#));
}

#[test]
fn an_empty_computed_list_that_reads_as_unset_stays_empty() {
    assert_kept("hosts", &json!([]));
}

#[test]
fn force_new_if_gets_the_default_of_an_unset_value() {
    assert!(attribute("port").forces_replacement(&Value::Null, &json!(443)));
    assert!(!attribute("port").forces_replacement(&json!(443), &Value::Null));
}

#[test]
fn an_empty_list_replaces_a_default_that_is_not_empty() {
    assert_eq!(Sample::expand(&json!({})).unwrap().zones, Zones::default());
    assert_eq!(
        Sample::expand(&json!({ "zones": [] })).unwrap().zones,
        Zones(Vec::new())
    );
    assert_kept("zones", &json!([]));
}

#[test]
fn json_that_would_lose_a_value_is_refused() {
    let expand = |text: &str| Sample::expand(&json!({ "policy": text }));
    let error = expand(r#"{"a": {"b": 1, "b": 2}}"#).unwrap_err();
    assert_eq!(error.problems()[0].kind(), ProblemKind::Unparsable);
    assert!(error.to_string().contains("more than once"), "{error}");

    // Under `arbitrary_precision` the number is held exactly.
    let long = "[123456789012345678901234567890]";
    match expand(long) {
        Ok(sample) => assert_eq!(sample.flatten()["policy"], long),
        Err(error) => assert!(error.to_string().contains("64 bits"), "{error}"),
    }
    let harmless =
        r#"{"a:\\": "\":123456789012345678901234567890", "b": [1e30, -0, 18446744073709551615]}"#;
    assert!(expand(harmless).is_ok());
}
