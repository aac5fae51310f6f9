//! What a configuration, and a call that is not supported, is told.

use serde_json::{Value, json};

use crate::client::{Client, Reply, widget};
use crate::wire::{Message, UNKNOWN};

fn validate(attributes: Value) -> Reply {
    Client::widgets().validate(&widget(attributes))
}

fn paths(diagnostics: &[String]) -> Vec<&str> {
    diagnostics
        .iter()
        .map(|text| text.split(": ").next().unwrap())
        .collect()
}

#[test]
fn every_problem_is_reported_at_its_attribute() {
    let reply = validate(json!({
        "groups": { "a": ["x"], "b": null },
        "listener": [{ "number": 1.5 }],
        "port": [{ "number": 1 }, { "name": "b", "number": 2, "protocol": "tcp" }],
        "size": "big",
    }));
    assert_eq!(
        paths(&reply.errors),
        ["groups[\"b\"]", "listener", "port[1].protocol", "size"]
    );
    assert!(reply.errors[1].contains("listener[0].number"), "{reply:?}");
}

#[test]
fn unknown_values_are_skipped_and_known_ones_beside_them_are_not() {
    let unknowns = json!({ "name": UNKNOWN, "zones": [UNKNOWN], "port": UNKNOWN, "rule": [{ "number": UNKNOWN }] });
    Client::widgets().validate(&unknowns).clean();
    let reply = validate(json!({ "rule": [{ "number": UNKNOWN, "protocol": "tcp" }] }));
    assert_eq!(paths(&reply.errors), ["rule[0].protocol"]);
}

#[test]
fn a_sensitive_value_is_refused_without_being_shown() {
    let reply = validate(json!({ "password": "hunter2", "pin": 2.5 }));
    assert_eq!(paths(&reply.errors), ["password", "pin"]);
    assert!(
        !reply.errors[0].contains("hunter2") && !reply.errors[1].contains("2.5"),
        "{reply:?}"
    );
}

#[test]
fn a_set_that_defaults_would_shrink_is_refused() {
    let listeners =
        |protocol| json!({ "listener": [{ "number": 1 }, { "number": 1, "protocol": protocol }] });
    assert!(
        validate(listeners("TCP"))
            .only_error()
            .contains("holds an element twice")
    );
    validate(listeners("UDP")).clean();
}

#[test]
fn a_deprecated_attribute_warns_once_it_is_set() {
    let reply = validate(json!({ "zone": "a" }));
    assert_eq!(
        reply.warnings,
        ["zone: The attribute \"zone\" is deprecated: Use zones instead."]
    );
    validate(json!({ "zone": UNKNOWN })).clean();
}

#[test]
fn the_authors_check_waits_until_all_is_known() {
    assert_eq!(
        paths(&validate(json!({ "host": "localhost" })).warnings),
        ["host"]
    );
    validate(json!({ "host": "localhost", "text": UNKNOWN })).clean();
}

#[test]
fn a_client_that_would_store_a_write_only_value_is_refused() {
    let client = Client::widgets();
    let request =
        client
            .request()
            .with_value(2, client.block(), &widget(json!({ "api_key": "k" })));
    let reply = Reply::of(
        Value::Null,
        client.call("ValidateResourceConfig", request).all(1),
    );
    assert!(reply.only_error().starts_with("api_key: ") && reply.only_error().contains("1.11"));
}

#[test]
fn the_providers_own_configuration_is_checked() {
    assert!(
        Client::widgets()
            .configure(&json!({}))
            .only_error()
            .starts_with("folder: Missing")
    );
}

#[test]
fn what_is_not_supported_is_named() {
    let client = Client::widgets();
    let error = |method, request| {
        Reply::of(Value::Null, client.call(method, request).all(1))
            .only_error()
            .to_owned()
    };
    assert!(error("OpenEphemeralResource", Message::default()).contains("no ephemeral resource"));
    assert!(
        error(
            "ValidateResourceConfig",
            Message::default().with(1, "lab_other")
        )
        .contains("\"lab_other\"")
    );
    assert!(
        client
            .call("CallFunction", Message::default())
            .get(2)
            .get(1)
            .text()
            .contains("no function")
    );
    let refusal = client
        .try_call("ListResource", Message::default())
        .err()
        .unwrap();
    assert!(refusal.contains("does not support ListResource"));
}
