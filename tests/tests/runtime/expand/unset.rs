//! Null, zero, empty and defaults.

use schema_runtime::ProblemKind::{Missing, NullElement, Unparsable};
use schema_runtime::{Quantity, Schema, Value};
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::{assert_problems, expanded};

#[test]
fn null_a_missing_key_and_no_blocks_are_unset() {
    for value in [
        Value::Null,
        json!({}),
        json!({ "maybe": null, "repeated": null }),
        json!({ "maybe": [], "by_value": [] }),
    ] {
        assert_eq!(expanded::<Blocks>(value), Blocks::default());
    }
    assert_eq!(
        expanded::<Scalars>(json!({ "flag": null, "maybe_flag": null })),
        Scalars::default()
    );
}

#[test]
fn false_zero_and_empty_text_are_values() {
    let scalars: Scalars =
        expanded(json!({ "maybe_flag": false, "maybe_number": 0, "maybe_text": "" }));
    assert_eq!(
        (scalars.maybe_flag, scalars.maybe_number, scalars.maybe_text),
        (Some(false), Some(0), Some(String::new()))
    );
    assert_eq!(
        expanded::<Collections>(json!({ "maybe_list": [] })).maybe_list,
        Some(vec![])
    );
}

#[test]
fn setting_one_field_leaves_its_siblings_unset() {
    assert_eq!(
        expanded::<Numbers>(json!({ "i64": 7 })),
        Numbers {
            i64: Some(7),
            ..Numbers::default()
        }
    );
}

#[test]
fn null_or_empty_block_is_present_and_empty() {
    #[derive(Schema, Debug, PartialEq)]
    struct Pod {
        single: Option<Calico>,
        marker: Option<Empty>,
        repeated: Vec<Calico>,
    }
    for block in [json!([null]), json!([{}]), json!({})] {
        let pod: Pod = expanded(json!({ "single": block, "marker": block, "repeated": block }));
        assert_eq!(
            pod,
            Pod {
                single: Some(Calico::default()),
                marker: Some(Empty {}),
                repeated: vec![Calico::default()]
            }
        );
    }
}

#[test]
fn empty_block_lacks_its_required_fields() {
    assert_problems::<Blocks>(
        json!({ "maybe": [null], "repeated": [{ "number": 1 }, {}] }),
        &[
            ("maybe[0].number", Missing),
            ("repeated[1].number", Missing),
        ],
    );
}

#[test]
fn block_held_by_value_is_absent_until_a_field_is_set() {
    for block in [
        json!([{}]),
        json!([null]),
        json!([{ "number": null, "name": null }]),
    ] {
        assert_eq!(
            expanded::<Blocks>(json!({ "by_value": block })),
            Blocks::default()
        );
    }
    assert_problems::<Blocks>(
        json!({ "by_value": [{ "name": "a" }] }),
        &[("by_value[0].number", Missing)],
    );
}

#[test]
fn required_block_needs_at_least_one() {
    #[derive(Schema, Debug, PartialEq)]
    struct Service {
        #[schema(required)]
        port: Vec<Port>,
    }
    assert_problems::<Service>(json!({ "port": [] }), &[("port", Missing)]);
    assert_problems::<Showcase>(Value::Null, &[("metadata", Missing)]);
}

#[test]
fn required_field_needs_no_default_and_takes_zero() {
    #[derive(Schema, Debug, PartialEq)]
    struct Deployment {
        #[schema(required)]
        mode: FileMode,
        #[schema(required, range = 0..=10)]
        replicas: u8,
    }
    assert_eq!(
        expanded::<Deployment>(json!({ "mode": "0600", "replicas": 0 })),
        Deployment {
            mode: FileMode(0o600),
            replicas: 0
        }
    );
}

#[test]
fn defaults_fill_what_is_unset() {
    let expected = Defaults {
        enabled: true,
        replicas: Some(3),
        tier: "web".into(),
        ratio: 0.5,
        memory: Some("1Gi".parse().unwrap()),
        protocol: Protocol::Udp,
        zones: vec!["a".into(), "b".into()],
    };
    assert_eq!(expanded::<Defaults>(json!({})), expected);
    assert_eq!(
        expanded::<Defaults>(json!({ "enabled": null, "zones": null, "memory": "" })),
        expected
    );
}

#[test]
fn zero_overrides_a_default() {
    let zeros: Defaults =
        expanded(json!({ "enabled": false, "replicas": 0, "tier": "", "zones": [] }));
    assert_eq!(
        (
            zeros.enabled,
            zeros.replicas,
            &*zeros.tier,
            zeros.zones.len()
        ),
        (false, Some(0), "", 0)
    );
}

#[test]
fn default_that_does_not_parse_is_an_error() {
    #[derive(Schema, Debug, PartialEq)]
    struct Pod {
        #[schema(default = "300MB")]
        memory: Quantity,
    }
    assert_problems::<Pod>(json!({}), &[("memory", Unparsable)]);
    assert_eq!(
        expanded::<Pod>(json!({ "memory": "1" })).memory.as_str(),
        "1"
    );
}

#[test]
fn empty_text_is_unset_only_for_an_optional_quantity_or_duration() {
    #[derive(Schema, Debug, PartialEq)]
    struct Claim {
        #[schema(required)]
        size: Quantity,
    }
    assert_eq!(
        expanded::<Formats>(json!({ "quantity": "", "duration": "", "plain_quantity": "" })),
        Formats::default()
    );
    assert_problems::<Claim>(json!({ "size": "" }), &[("size", Unparsable)]);
}

#[test]
fn zero_is_unset_comes_before_the_validators() {
    assert_eq!(
        expanded::<Legacy>(json!({ "node_port": 0 })).node_port,
        None
    );
    assert_eq!(
        expanded::<Legacy>(json!({ "node_port": 30000 })).node_port,
        Some(30000)
    );
}

#[test]
fn nullable_value_is_taken_wrapped_or_bare() {
    let cases = [
        (json!([{ "value": false }]), Some(false)),
        (json!([{ "value": true }]), Some(true)),
        (json!(true), Some(true)),
        (json!(false), Some(false)),
        (json!([]), None),
        (Value::Null, None),
    ];
    for (value, expected) in cases {
        assert_eq!(
            expanded::<Legacy>(json!({ "anonymous_auth": value })).anonymous_auth,
            expected
        );
    }
}

#[test]
fn null_element_is_none_or_refused() {
    let gaps: Collections =
        expanded(json!({ "list_with_gaps": [null, false], "map_with_gaps": { "a": null } }));
    assert_eq!(
        (gaps.list_with_gaps, gaps.map_with_gaps["a"]),
        (vec![None, Some(false)], None)
    );
    assert_problems::<Collections>(
        json!({ "list": ["a", null], "map_of_lists": { "a": ["x"], "b": null }, "sorted_set": [null] }),
        &[
            ("list[1]", NullElement),
            (r#"map_of_lists["b"]"#, NullElement),
            ("sorted_set[0]", NullElement),
        ],
    );
}
