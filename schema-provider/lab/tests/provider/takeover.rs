//! State that a provider on the Go SDK wrote last, under the same schema version.

use serde_json::{Value, json};

use crate::client::{Client, Reply, widget};
use crate::wire::Message;

/// What the SDK stores beside a resource with no version, and beside one with a version.
const SDK_PRIVATE: [&str; 2] = ["null", r#"{"schema_version":"3"}"#];

fn config() -> Value {
    widget(json!({ "port": [{ "number": 80 }], "enabled": false }))
}

/// With a zero for each unset value, and a block that only the server made.
fn as_the_sdk_stores(mut state: Value) -> Value {
    for (name, zero) in [
        ("text", json!("")),
        ("size", json!("")),
        ("labels", json!({})),
        ("zones", json!([])),
        ("replicas", json!(0)),
        ("enabled", Value::Null),
        ("secrets", json!([{ "ca": "made" }])),
    ] {
        state[name] = zero;
    }
    state["port"][0]["name"] = json!("");
    state
}

fn plan(client: &Client, prior: &Value, config: &Value, private: &str) -> (Reply, Message) {
    let block = client.block();
    let request = client.request().with_value(2, block, prior);
    let request = request.with_value(4, block, config).with(5, private);
    let response = client.call("PlanResourceChange", request);
    let mut reply = Reply::of(response.get(1).value(block), response.all(4));
    reply.replaces = response.all(2).iter().map(Message::path).collect();
    (reply, response)
}

#[test]
fn its_zeros_are_no_change_before_or_after_a_refresh() {
    let client = Client::widgets();
    let stored = as_the_sdk_stores(client.create(&config()));
    for private in SDK_PRIVATE {
        let (reply, response) = plan(&client, &stored, &config(), private);
        assert_eq!(reply.clean(), stored);
        assert_eq!(response.get(3).text(), private);

        let request = client.request().with_value(2, client.block(), &stored);
        let response = client.call("ReadResource", request.with(3, private));
        assert_eq!(response.get(3).text(), private);
        let refreshed = response.get(1).value(client.block());
        assert_eq!(refreshed["text"], "");
        assert_eq!(
            plan(&client, &refreshed, &config(), private).0.clean(),
            refreshed
        );
    }
}

#[test]
fn the_same_zeros_in_our_own_state_are_values() {
    let client = Client::widgets();
    let mut stored = client.create(&config());
    stored["replicas"] = json!(0);
    assert_eq!(
        plan(&client, &stored, &config(), "").0.clean()["replicas"],
        Value::Null
    );
}

#[test]
fn the_first_change_replaces_nothing_and_makes_the_state_ours() {
    let client = Client::widgets();
    let (block, stored) = (client.block(), as_the_sdk_stores(client.create(&config())));
    let mut config = config();
    config["replicas"] = json!(2);
    let (reply, response) = plan(&client, &stored, &config, "null");
    assert_eq!(reply.replaces, [""; 0]);
    let [warning] = &reply.warnings[..] else {
        panic!("{:?}", reply.warnings)
    };
    assert!(warning.contains("lacks them: secrets."), "{warning}");
    assert!(
        response.all(5).is_empty(),
        "a change keeps to the strict rules"
    );

    let request = client.request().with_value(2, block, &stored);
    let request = request.with_value(3, block, &reply.state);
    let request = request
        .with_value(4, block, &config)
        .with(5, response.get(3));
    let response = client.call("ApplyResourceChange", request);
    let state = Reply::of(response.get(1).value(block), response.all(3)).clean();
    assert!(response.all(2).is_empty(), "the private data goes");
    assert_eq!(
        (&state["text"], &state["replicas"]),
        (&Value::Null, &json!(2))
    );
    client.assert_plan_is_empty(&state, &config);
}

#[test]
fn an_empty_text_leaves_a_computed_value_as_it_is() {
    let client = Client::widgets();
    let mut stored = as_the_sdk_stores(client.create(&config()));
    stored["url"] = json!("made");
    let mut config = config();
    config["url"] = json!("");
    assert_eq!(plan(&client, &stored, &config, "null").0.clean(), stored);
}
