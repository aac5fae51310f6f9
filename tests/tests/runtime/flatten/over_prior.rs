//! `flatten_over`.

use std::fmt::Debug;

use schema_runtime::{Schema, Value};
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::expanded;

/// What the attribute becomes when the API answers `new`.
#[track_caller]
fn over<T: Schema + Debug + PartialEq>(name: &str, prior: &Value, new: &Value) -> Value {
    expanded::<T>(json!({ name: new })).flatten_over(&json!({ name: prior }))[name].take()
}

#[track_caller]
#[allow(clippy::needless_pass_by_value, reason = "callers write `json!`")]
fn assert_prior_stays<T: Schema + Debug + PartialEq>(name: &str, prior: Value, new: Value) {
    assert_eq!(over::<T>(name, &prior, &new), prior, "{name}");
}

#[track_caller]
#[allow(clippy::needless_pass_by_value, reason = "callers write `json!`")]
fn assert_new_wins<T: Schema + Debug + PartialEq>(name: &str, prior: Value, new: Value) {
    assert_eq!(over::<T>(name, &prior, &new), new, "{name}");
}

fn ports(ports: &[(u16, Option<&str>)]) -> Value {
    ports
        .iter()
        .map(|(number, name)| json!({ "number": number, "name": name, "protocol": null }))
        .collect()
}

#[test]
fn other_spelling_of_the_same_stays() {
    assert_prior_stays::<Formats>("quantity", json!("2048Gi"), json!("2Ti"));
    assert_prior_stays::<Formats>("duration", json!("90m"), json!("1h30m0s"));
    assert_prior_stays::<Formats>(
        "json",
        json!(r#"{"b":1, "a":2.0}"#),
        json!(r#"{"a":2,"b":1}"#),
    );
    assert_prior_stays::<Formats>("mode", json!("000640"), json!("0640"));
    assert_prior_stays::<Scalars>("text", json!("caf\u{e9}"), json!("cafe\u{301}"));
    assert_prior_stays::<Collections>(
        "map",
        json!({ "caf\u{e9}": "a" }),
        json!({ "cafe\u{301}": "a" }),
    );
    assert_prior_stays::<Numbers>("f32", json!(0.100_000_001), json!(0.1));
    assert_prior_stays::<Custom>("host", json!("Example.COM"), json!("example.com"));
    assert_prior_stays::<Custom>("timeout", json!("90s"), json!("1m30s"));
}

#[test]
fn other_meaning_wins() {
    assert_new_wins::<Formats>("quantity", json!("1G"), json!("1Gi"));
    assert_new_wins::<Formats>("duration", json!("90m"), json!("90s"));
    assert_new_wins::<Formats>("json", json!("[1,2]"), json!("[2,1]"));
    assert_new_wins::<Formats>("json", json!("9007199254740992"), json!("9007199254740993"));
    assert_new_wins::<Scalars>("text", json!("1.0"), json!("1"));
    assert_new_wins::<Scalars>(
        "number",
        json!(9_007_199_254_740_992_i64),
        json!(9_007_199_254_740_993_i64),
    );
    assert_new_wins::<Custom>("host", json!("example.com"), json!("example.org"));
    assert_new_wins::<Collections>("list", json!(["a", "b"]), json!(["b", "a"]));
    assert_new_wins::<Blocks>(
        "repeated",
        ports(&[(1, None), (2, None)]),
        ports(&[(2, None), (1, None)]),
    );
}

#[test]
fn each_element_keeps_its_own_spelling() {
    let merged = over::<Collections>(
        "hash_map",
        &json!({ "a": "1024Mi", "b": "1", "c": "1" }),
        &json!({ "a": "1Gi", "b": "2", "d": "3" }),
    );
    assert_eq!(merged, json!({ "a": "1024Mi", "b": "2", "d": "3" }));
}

#[test]
fn null_or_empty_stays_as_the_user_had_it() {
    for (name, empty) in [
        ("list", json!([])),
        ("maybe_list", json!([])),
        ("sorted_set", json!([])),
        ("map", json!({})),
    ] {
        assert_prior_stays::<Collections>(name, empty.clone(), Value::Null);
        assert_prior_stays::<Collections>(name, Value::Null, empty);
    }
    assert_prior_stays::<Formats>("quantity", json!(""), Value::Null);
    assert_prior_stays::<Blocks>("by_value", json!([]), json!([]));
}

#[test]
fn plain_zero_stays_null_over_null_and_an_option_does_not() {
    let flat = Scalars {
        maybe_flag: Some(false),
        ..Scalars::default()
    }
    .flatten_over(&Value::Null);
    assert_eq!(
        flat,
        json!({ "flag": null, "text": null, "number": null, "maybe_flag": false, "maybe_text": null, "maybe_number": null })
    );
    assert_prior_stays::<Scalars>("number", json!(0), Value::Null);
    assert_new_wins::<Scalars>("number", json!(7), json!(0));
    assert_new_wins::<Scalars>("maybe_flag", json!(false), Value::Null);
}

#[test]
fn empty_block_differs_from_none() {
    assert_new_wins::<Blocks>("marker", json!([]), json!([{}]));
    assert_new_wins::<Blocks>("marker", json!([{}]), json!([]));
}

#[test]
fn computed_and_default_values_are_always_written() {
    assert_new_wins::<Lifecycle>("weight", Value::Null, json!(0));
    assert_new_wins::<Lifecycle>("revision", Value::Null, json!(0));
    assert_new_wins::<Defaults>("enabled", Value::Null, json!(false));
    assert_new_wins::<Defaults>("enabled", Value::Null, json!(true));
    assert_new_wins::<Defaults>("zones", Value::Null, json!([]));
}

#[test]
fn zero_is_unset_keeps_a_prior_zero() {
    assert_prior_stays::<Legacy>("node_port", json!(0), Value::Null);
    assert_new_wins::<Legacy>("node_port", json!(0), json!(30000));
    assert_new_wins::<Legacy>("node_port", json!(30000), Value::Null);
}

#[test]
fn order_without_meaning_stays() {
    assert_prior_stays::<Collections>("sorted_set", json!(["b", "a"]), json!(["a", "b"]));
    assert_prior_stays::<Collections>("vec_set", json!(["b", "a"]), json!(["a", "b"]));
    for name in ["keyed", "sorted_set", "hash_set", "vec_set"] {
        assert_prior_stays::<Blocks>(
            name,
            ports(&[(2, None), (1, None)]),
            ports(&[(1, None), (2, None)]),
        );
    }
    let entries = |keys: [&str; 2]| json!(keys.map(|key| json!({ "key": key, "value": [key] })));
    assert_prior_stays::<Legacy>("groups", entries(["b", "a"]), entries(["a", "b"]));
}

#[test]
fn keyed_list_keeps_its_order_while_elements_change_come_and_go() {
    let prior = ports(&[(3, None), (2, None), (1, Some("old"))]);
    let new = ports(&[(1, Some("new")), (3, None), (4, None)]);
    assert_eq!(
        over::<Blocks>("keyed", &prior, &new),
        ports(&[(3, None), (1, Some("new")), (4, None)])
    );
}

#[test]
fn prior_of_the_wrong_shape_is_ignored() {
    let port = Port {
        number: 1,
        name: Some("a".into()),
        protocol: None,
    };
    for prior in [
        json!([]),
        json!("a"),
        json!({ "number": [], "name": {}, "protocol": 1, "removed": 1 }),
    ] {
        assert_eq!(port.flatten_over(&prior), port.flatten());
    }
}
