//! Upgrading, moving and importing state.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use serde_json::{Value, json};

use crate::client::{Client, widget};
use crate::echo::{self, Quirks};
use crate::wire::Message;
use terraform_provider_lab::Widget;

fn upgraded(version: usize, stored: Value) -> Value {
    Client::widgets().upgrade(version, &widget(stored)).clean()
}

#[test]
fn integers_stay_exact() {
    let state = upgraded(
        2,
        json!({ "signed": 9_007_199_254_740_993_i64, "unsigned": u64::MAX, "ratio": 0.1 }),
    );
    assert_eq!(state["signed"], 9_007_199_254_740_993_i64);
    assert_eq!(
        (&state["unsigned"], &state["ratio"]),
        (&json!(u64::MAX), &json!(0.1))
    );
}

#[test]
fn state_is_upgraded_by_its_shape() {
    let cases = [
        (
            json!({ "removed": 1, "note": "kept" }),
            "text",
            json!("kept"),
        ),
        (
            json!({ "text": null, "note": "kept" }),
            "text",
            json!("kept"),
        ),
        (json!({ "flag": true }), "flag", json!([{ "value": true }])),
        (
            json!({ "flag": [{ "value": true }] }),
            "flag",
            json!([{ "value": true }]),
        ),
        (json!({ "flag": null }), "flag", json!([])),
        (
            json!({ "enabled": [{ "value": false }] }),
            "enabled",
            json!(false),
        ),
        (json!({ "enabled": [] }), "enabled", Value::Null),
        (
            json!({ "secrets": { "ca": "x", "gone": 1 } }),
            "secrets",
            json!([{ "ca": "x" }]),
        ),
        (
            json!({ "secrets": [null] }),
            "secrets",
            json!([{ "ca": null }]),
        ),
        (
            json!({ "network": [{ "cidr": "x" }] }),
            "network",
            json!({ "cidr": "x" }),
        ),
        (json!({ "network": [] }), "network", Value::Null),
        (
            json!({ "tags": { "k": "v" } }),
            "tags",
            json!([{ "key": "k", "value": "v" }]),
        ),
        (
            json!({ "labels": [{ "key": "k", "value": "v" }] }),
            "labels",
            json!({ "k": "v" }),
        ),
        (json!({ "replicas": "3" }), "replicas", json!(3)),
        (json!({ "api_key": "once stored" }), "api_key", Value::Null),
    ];
    for (stored, name, expected) in cases {
        assert_eq!(upgraded(2, stored.clone())[name], expected, "{stored}");
    }
}

#[test]
fn the_zeros_of_the_old_sdk_become_null_unless_they_were_meant() {
    let stored = json!({
        "text": "", "enabled": [{ "value": false }], "replicas": 0, "zones": [], "labels": {}, "wait": false,
        "flag": [{ "value": false }], "tags": [{ "key": "k", "value": "" }], "revision": 0,
        "kubelet": [{ "max_pods": 0, "node_labels": {} }], "rule": [{ "number": 0, "name": "" }],
    });
    let state = upgraded(1, stored.clone());
    for name in ["text", "replicas", "zones", "labels"] {
        assert_eq!(state[name], Value::Null, "{name}");
    }
    for name in ["wait", "flag", "tags", "revision"] {
        assert_eq!(state[name], stored[name], "{name}");
    }
    assert_eq!(state["enabled"], false);
    assert_eq!(
        state["kubelet"],
        json!([{ "max_pods": null, "node_labels": null }])
    );
    assert_eq!(
        (&state["rule"][0]["number"], &state["rule"][0]["name"]),
        (&json!(0), &Value::Null)
    );
    assert_eq!(upgraded(2, stored)["replicas"], 0);
}

#[test]
fn state_of_the_old_sdk_plans_empty_after_a_refresh() {
    let (client, config) = (
        Client::widgets(),
        widget(json!({ "enabled": false, "kubelet": [{}] })),
    );
    client.create(&config);
    let stored = json!({ "enabled": false, "text": "", "size": "", "zones": [], "wait": true, "kubelet": [{ "max_pods": 0 }] });
    let state = client
        .read(&client.upgrade(1, &widget(stored)).clean())
        .clean();
    client.assert_plan_is_empty(&state, &config);
}

#[test]
fn a_change_of_type_needs_the_authors_step() {
    assert_eq!(
        upgraded(1, json!({ "disk": "ssd" }))["disk"][0]["kind"],
        "ssd"
    );
    let reply =
        Client::widgets().upgrade(2, &json!({ "disk": "ssd", "port": [{ "number": "many" }] }));
    assert!(
        reply
            .only_error()
            .contains("disk: expected a list, found a string")
    );
    assert!(
        reply
            .only_error()
            .contains("port[0].number: expected a finite number")
    );
}

#[test]
fn state_that_cannot_be_loaded_says_why() {
    let deep = "[".repeat(100_000);
    let cases = [
        (4, "{}", "newer"),
        (3, "", "0.11"),
        (3, "{", "Malformed"),
        (3, "[]", "expected an object"),
        (3, &deep, "127"),
    ];
    for (version, stored, cause) in cases {
        let reply = Client::widgets().upgrade(version, &stored);
        assert!(reply.only_error().contains(cause), "{reply:?}");
    }
}

#[test]
fn state_moves_only_between_the_names_of_one_resource() {
    let client = Client::new("lab_widget_v1", Widget::schema());
    let move_from = |source| {
        let raw = Message::default().with(1, r#"{"name":"a","note":"kept"}"#);
        let request = Message::default()
            .with(2, source)
            .with_number(3, 2)
            .with(4, raw);
        client.state_call("MoveResourceState", request.with(5, "lab_widget_v1"))
    };
    assert_eq!(move_from("lab_widget").clean()["text"], "kept");
    assert!(
        move_from("lab_specimen")
            .only_error()
            .contains("cannot be moved")
    );
}

#[test]
fn an_import_plans_empty_against_the_configuration_that_made_the_object() {
    let client = Client::widgets();
    let config = widget(json!({
        "size": "1024Mi", "enabled": false, "listener": [{ "number": 1 }, { "number": 2 }],
        "secrets": [{ "ca": "mine" }], "kubelet": [{ "node_labels": { "a": "b" } }],
    }));
    client.create(&config);
    client.assert_plan_is_empty(&client.import("a").clean(), &config);
    assert_eq!(client.import("missing").clean(), Value::Null);
}

#[test]
fn read_and_plan_cope_with_null_required_attributes() {
    let client = Client::widgets();
    let stub = json!({ "port": [{}] });
    assert_eq!(client.read(&stub).clean(), Value::Null);
    assert_eq!(client.plan(&stub, &widget(json!({}))).replaces, ["name"]);
}

#[derive(Schema)]
struct Tagged {
    tags: Vec<BTreeMap<String, String>>,
    #[schema(nesting = "attribute")]
    outer: Option<Outer>,
}

#[derive(Schema)]
struct Outer {
    name: String,
    inner: Option<Inner>,
    several: Vec<Inner>,
}

#[derive(Schema)]
struct Inner {
    name: String,
}

impl Quirks for Tagged {}

#[test]
fn a_key_named_value_is_no_wrapper() {
    let stored = json!({ "tags": [{ "value": "x" }], "outer": null });
    assert_eq!(echo::client::<Tagged>().upgrade(0, &stored).clean(), stored);
}

#[test]
fn an_import_leaves_absent_structs_inside_an_attribute_null() {
    let (client, config) = (
        echo::client::<Tagged>(),
        json!({ "outer": { "name": "a" } }),
    );
    client.assert_plan_is_empty(&client.import(&config.to_string()).clean(), &config);
}

#[derive(Schema, Default)]
struct Machine {
    #[schema(required)]
    name: String,
    #[schema(default = "t0", force_new)]
    tier: String,
    #[schema(default = true)]
    wait: bool,
    #[schema(default = "1Gi")]
    size: schema_runtime::Quantity,
    #[schema(default = "Fast")]
    speed: Speed,
    #[schema(default = 3)]
    retries: Option<u8>,
    placement: Placement,
    #[schema(default = Placement { rack: "spare".into(), zone: "far".into() })]
    backup: Placement,
}

#[derive(Schema, Default)]
enum Speed {
    #[default]
    Slow,
    Fast,
}

#[derive(Schema, Default)]
struct Placement {
    rack: String,
    #[schema(default = "main", force_new)]
    zone: String,
}

impl Quirks for Machine {}

#[test]
fn an_import_starts_from_the_defaults_of_the_schema_and_keeps_what_it_was_told() {
    let client = echo::client::<Machine>();
    let named = || Machine {
        name: "a".into(),
        ..Machine::default()
    };
    let mut told = named();
    (told.tier, told.retries, told.placement.rack) = ("t1".into(), Some(0), "r".into());
    for (stub, config) in [
        (named(), json!({ "name": "a" })),
        (
            told,
            json!({ "name": "a", "tier": "t1", "retries": 0, "placement": [{ "rack": "r" }] }),
        ),
    ] {
        let state = client.import(&stub.flatten().to_string()).clean();
        client.assert_plan_is_empty(&state, &config);
    }
}
