//! What flatten writes.

use schema_runtime::{IntOrString, Schema, Value};
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::{expanded, flattened};

fn port(number: u16) -> Value {
    json!({ "number": number, "name": null, "protocol": null })
}

#[test]
fn every_attribute_is_present_with_null_for_none_and_zero_as_zero() {
    let expected = json!({ "flag": false, "text": "", "number": 0, "maybe_flag": null, "maybe_text": null, "maybe_number": null });
    assert_eq!(flattened(&Scalars::default()), expected);
    let flat = flattened(&Collections::default());
    assert_eq!(
        json!([flat["list"], flat["maybe_list"], flat["map"]]),
        json!([[], null, {}])
    );
}

#[test]
fn no_blocks_are_an_empty_list_and_an_empty_struct_is_a_block() {
    let flat = flattened(&Blocks {
        marker: Some(Empty {}),
        ..Blocks::default()
    });
    assert_eq!(
        json!([
            flat["maybe"],
            flat["repeated"],
            flat["by_name"],
            flat["marker"]
        ]),
        json!([[], [], [], [{}]])
    );
}

#[test]
fn nesting_decides_between_a_list_and_an_object() {
    let set = json!({
        "list": [port(1)], "single": port(2), "attribute": port(3),
        "attribute_list": [port(4)], "attribute_set": [port(5)], "attribute_map": { "a": port(6) },
    });
    assert_eq!(flattened(&expanded::<Nestings>(set.clone())), set);
    let unset = json!({ "list": [], "single": null, "attribute": null, "attribute_list": [], "attribute_set": [], "attribute_map": {} });
    assert_eq!(flattened(&Nestings::default()), unset);
}

#[test]
fn nullable_is_wrapped_and_entries_are_sorted_by_key() {
    let legacy: Legacy = expanded(
        json!({ "anonymous_auth": false, "groups": [{ "key": "b", "value": ["x"] }, { "key": "a", "value": [] }] }),
    );
    let expected = json!({
        "anonymous_auth": [{ "value": false }],
        "groups": [{ "key": "a", "value": [] }, { "key": "b", "value": ["x"] }],
        "node_port": null,
    });
    assert_eq!(flattened(&legacy), expected);
    assert_eq!(flattened(&Legacy::default())["anonymous_auth"], json!([]));
}

#[test]
fn hashed_collections_are_written_in_one_order() {
    let text = || {
        let collections = Collections {
            hash_set: (-10..10).collect(),
            hash_map: (0..20)
                .map(|n| (n.to_string(), "1".parse().unwrap()))
                .collect(),
            ..Collections::default()
        };
        let blocks = Blocks {
            hash_set: (0..20)
                .map(|number| Port {
                    number,
                    ..Port::default()
                })
                .collect(),
            ..Blocks::default()
        };
        assert_eq!(
            collections.flatten()["hash_set"],
            (-10..10).collect::<Value>()
        );
        (
            collections.flatten().to_string(),
            collections.flatten_json(),
            blocks.flatten_json(),
        )
    };
    assert_eq!(text(), text());
}

#[test]
fn enum_with_data_writes_every_member() {
    let expected = json!({ "calico": [{ "mtu": null }], "cilium": [], "external": null });
    assert_eq!(flattened(&Network::Calico(Calico::default())), expected);
}

#[test]
fn formats_are_text_in_the_spelling_that_was_given() {
    let given = json!({ "quantity": "1024Mi", "duration": "90m", "int_or_string": "80", "bytes": "AP8=", "json": "[null]", "mode": "0640" });
    let flat = flattened(&expanded::<Formats>(given.clone()));
    for (name, text) in given.as_object().unwrap() {
        assert_eq!(&flat[name], text);
    }
}

#[test]
fn float_that_is_not_finite_is_text_and_comes_back() {
    for value in [f64::INFINITY, f64::NEG_INFINITY, f64::NAN] {
        let flat = flattened(&Numbers {
            f64: Some(value),
            ..Numbers::default()
        });
        assert!(flat["f64"].is_string());
        assert_eq!(
            Numbers::expand(&flat).unwrap().f64.unwrap().to_string(),
            value.to_string()
        );
    }
}

#[test]
fn floats_survive_json_text_bit_for_bit() {
    for value in [
        0.1,
        0.1 + 0.2,
        -0.0,
        5e-324,
        f64::MAX,
        2.225_073_858_507_201e-308,
        1e21,
        123_456_789.123_456_79,
    ] {
        let text = Numbers {
            f64: Some(value),
            ..Numbers::default()
        }
        .flatten_json();
        assert_eq!(
            Numbers::expand_json(&text).unwrap().f64.map(f64::to_bits),
            Some(value.to_bits())
        );
    }
    for value in [0.1, f32::MAX, f32::MIN_POSITIVE, 1e-45, 7.038_531e-26] {
        let text = Numbers {
            f32: Some(value),
            ..Numbers::default()
        }
        .flatten_json();
        assert_eq!(
            Numbers::expand_json(&text).unwrap().f32.map(f32::to_bits),
            Some(value.to_bits())
        );
    }
    assert_eq!(
        flattened(&Numbers {
            f32: Some(0.1),
            ..Numbers::default()
        })["f32"],
        0.1
    );
}

#[test]
fn any_text_survives_json_text() {
    let text: String = ('\0'..='\u{ff}')
        .chain(['\u{2028}', '\u{10ffff}'])
        .collect();
    let collections = Collections {
        map: [(text.clone(), text)].into(),
        ..Collections::default()
    };
    assert_eq!(
        expanded::<Collections>(flattened(&collections)),
        collections
    );
}

#[test]
fn flatten_into_overwrites_its_own_keys_and_no_others() {
    let mut attributes = json!({ "id": "kept", "mtu": 1500 });
    Calico::default().flatten_into(attributes.as_object_mut().unwrap());
    assert_eq!(attributes, json!({ "id": "kept", "mtu": null }));
}

#[test]
fn first_law_gives_way_where_terraform_has_one_spelling() {
    #[derive(Schema, Debug, PartialEq)]
    struct Ambiguous {
        #[schema(default = 3)]
        replicas: Option<u8>,
        ports: Option<Vec<Port>>,
        target: IntOrString,
    }
    let before = Ambiguous {
        replicas: None,
        ports: Some(vec![]),
        target: IntOrString::String("80".into()),
    };
    assert_eq!(
        expanded::<Ambiguous>(flattened(&before)),
        Ambiguous {
            replicas: Some(3),
            ports: None,
            target: 80.into()
        }
    );
}

#[test]
fn first_law_holds_for_an_absent_block_held_by_value() {
    #[derive(Schema, Debug, Default, PartialEq)]
    struct Target {
        #[schema(required)]
        name: String,
        #[schema(required)]
        kind: Option<String>,
    }
    #[derive(Schema, Debug, Default, PartialEq)]
    struct Binding {
        target: Target,
        source: Rules,
    }
    assert_eq!(
        expanded::<Binding>(flattened(&Binding::default())),
        Binding::default()
    );
}
