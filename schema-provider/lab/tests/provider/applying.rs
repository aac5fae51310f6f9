//! What apply and read store, when all goes well and when it does not.

use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::client::{Client, Reply, TOKEN, widget};
use crate::wire::{Message, UNKNOWN};

#[test]
fn state_keeps_the_form_of_the_configuration() {
    let client = Client::widgets();
    let config = widget(
        json!({ "size": "2048Gi", "timeout": "90m", "policy": r#"{"b":1,"a":2}"#, "zones": [], "text": "é" }),
    );
    let state = client.create(&config);
    for name in ["size", "timeout", "policy", "zones", "text"] {
        assert_eq!(state[name], config[name]);
        assert_ne!(
            client.stored("a")[name],
            config[name],
            "the API kept {name}"
        );
    }
    assert_eq!(state["groups"], Value::Null);
}

#[test]
fn false_and_zero_reach_the_api() {
    let client = Client::widgets();
    client.create(&widget(
        json!({ "enabled": false, "replicas": 0, "wait": false }),
    ));
    let stored = client.stored("a");
    assert_eq!(
        [&stored["enabled"], &stored["replicas"], &stored["wait"]],
        [&json!(false), &json!(0), &json!(false)]
    );
    assert_eq!(stored["signed"], Value::Null);
}

#[test]
fn computed_values_reach_the_element_that_the_api_moved() {
    let ports = json!([{ "name": "a", "number": 80 }, { "name": "b", "number": 90 }]);
    let client = Client::widgets();
    let state = client
        .apply(
            &Value::Null,
            &widget(json!({ "port": ports, "listener": ports })),
        )
        .clean();
    assert_eq!(client.stored("a")["port"][0]["name"], "b");
    for list in ["port", "listener"] {
        assert_eq!(
            [&state[list][0]["target"], &state[list][1]["target"]],
            [80, 90]
        );
    }
    assert_eq!(state["keys"], json!(["first", "second"]));
}

#[test]
fn blocks_that_the_server_fills_stay_out_of_state() {
    let client = Client::widgets();
    let state = client.create(&widget(json!({})));
    assert_eq!(client.stored("a")["secrets"][0]["ca"], "ca-1");
    assert_eq!(
        (&state["secrets"], &state["kubelet"]),
        (&json!([]), &json!([]))
    );
    assert_eq!(state["network"]["cidr"], "10.0.0.0/8");
}

#[test]
fn a_block_that_the_user_wrote_gets_its_computed_values() {
    let state = Client::widgets().create(&widget(json!({ "kubelet": [{}] })));
    assert_eq!(
        state["kubelet"][0]["node_labels"],
        json!({ "role": "node" })
    );
}

#[test]
fn an_edit_behind_our_back_is_drift_that_an_update_mends() {
    let edits = [
        ("size", json!("2Gi")),
        ("kubelet", json!([{ "max_pods": 5 }])),
        ("disk", json!([{}])),
        ("flag", json!([{ "value": false }])),
        ("tags", json!([{ "key": "k", "value": "" }])),
        // No validator may stand between the user and the repair.
        ("replicas", json!(200)),
    ];
    for (name, value) in edits {
        let (client, config) = (Client::widgets(), widget(json!({ "size": "1Gi" })));
        let state = client.create(&config);
        client.tamper("a", name, value);
        let drifted = client.read(&state).clean();
        assert_ne!(drifted[name], state[name], "{name}");
        assert_eq!(client.converge(&drifted, &config)[name], state[name]);
    }
}

#[test]
fn an_object_that_is_gone_leaves_the_state() {
    let client = Client::widgets();
    let state = client.create(&widget(json!({})));
    fs::remove_file(client.file("a")).unwrap();
    assert_eq!(client.read(&state).clean(), Value::Null);
}

#[test]
fn another_meaning_from_the_api_is_a_warning_and_then_drift() {
    let client = Client::widgets();
    let reply = client.apply(
        &Value::Null,
        &widget(json!({ "text": "mine", "fault": "mangle" })),
    );
    assert_eq!(reply.warnings.len(), 1, "{reply:?}");
    assert!(reply.warnings[0].starts_with("text: The API did not keep text as planned"));
    assert_eq!(reply.state["text"], "mine");
    assert_eq!(client.read(&reply.state).clean()["text"], "mangled");
}

#[test]
fn a_write_only_value_reaches_the_code_and_never_the_state() {
    let state = Client::widgets().create(&widget(json!({ "api_key": "12345" })));
    assert_eq!(
        (&state["api_key"], &state["api_key_length"]),
        (&Value::Null, &json!(5))
    );
}

#[test]
fn a_failed_update_keeps_the_prior_state() {
    let client = Client::widgets();
    let state = client.create(&widget(json!({})));
    for fault in ["error", "panic"] {
        let reply = client.apply(&state, &widget(json!({ "text": "new", "fault": fault })));
        reply.only_error();
        assert_eq!(reply.state, state, "{fault}");
    }
}

#[test]
fn a_failed_update_stores_its_checkpoint_in_the_form_of_the_prior_state() {
    let client = Client::widgets();
    let state = client.create(&widget(json!({ "size": "2048Gi" })));
    let config = json!({ "size": "2048Gi", "text": "new", "api_key": "key", "fault": "halfway" });
    let reply = client.apply(&state, &widget(config));
    assert!(reply.only_error().contains("The second step failed"));
    assert_eq!(reply.state["text"], "new");
    assert_eq!(reply.state["revision"], 2);
    assert_eq!(reply.state["size"], "2048Gi");
    assert_eq!(client.read(&reply.state).clean(), reply.state);
}

#[test]
fn a_failed_delete_keeps_the_state_and_a_good_one_clears_it() {
    let client = Client::widgets();
    let state = client.create(&widget(json!({})));
    assert_eq!(client.apply(&state, &Value::Null).clean(), Value::Null);
    let again = client.apply(&state, &Value::Null);
    assert!(again.only_error().contains("No such file"));
    assert_eq!(again.state, state);
}

#[test]
fn a_failed_create_stores_only_what_it_made() {
    let create = |fault| Client::widgets().apply(&Value::Null, &widget(json!({ "fault": fault })));
    let refused = create("error");
    assert!(
        refused
            .only_error()
            .starts_with("kubelet[0].max_pods: The API refused")
    );
    assert_eq!(refused.state, Value::Null);
    for (fault, message) in [
        ("halfway", "The second step failed"),
        ("infinity", "ratio: expected a finite number"),
    ] {
        let reply = create(fault);
        assert!(reply.only_error().contains(message), "{reply:?}");
        assert_eq!(reply.state["id"], "widget-a");
    }
}

#[test]
fn an_error_or_a_panic_that_quotes_secrets_is_blanked() {
    for fault in ["error", "panic"] {
        let config = json!({ "password": "pass\"word", "pin": 271_828, "api_key": "written-once", "text": "plain", "fault": fault });
        let reply = Client::widgets().apply(&Value::Null, &widget(config));
        let error = reply.only_error();
        assert!(
            error.contains("plain") && error.contains("(sensitive value)"),
            "{error}"
        );
        for secret in ["pass\\\"word", "271828", "written-once", TOKEN] {
            assert!(!error.contains(secret), "{error}");
        }
    }
}

fn create_and_stop(client: &Client, fault: &str) -> Reply {
    thread::scope(|scope| {
        let create = scope.spawn(|| client.apply(&Value::Null, &widget(json!({ "fault": fault }))));
        while !client.file("a").exists() && !create.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        client.call("StopProvider", Message::default());
        create.join().unwrap()
    })
}

#[test]
fn a_stop_reaches_running_calls_and_spares_later_ones() {
    let client = Client::widgets();
    let reply = create_and_stop(&client, "wait");
    assert!(reply.only_error().contains("Stopped waiting"));
    client.converge(&reply.state, &widget(json!({})));
}

#[test]
fn a_call_that_ignores_a_stop_is_dropped_and_orphans_nothing() {
    let reply = create_and_stop(&Client::widgets(), "hang");
    assert!(reply.only_error().contains("cancelled"));
    assert_eq!(reply.state["id"], "widget-a");
}

#[test]
fn an_unknown_provider_configuration_still_plans() {
    let (client, config) = (Client::widgets(), widget(json!({})));
    let state = client.create(&config);
    client.configure(&json!({ "folder": UNKNOWN })).clean();
    let reply = client.read(&state);
    assert!(reply.warnings[0].contains("not refreshed"));
    assert_eq!(reply.state, state);
    client.assert_plan_is_empty(&state, &config);
    assert!(
        client
            .read_data_source(&config)
            .only_error()
            .contains("not known yet")
    );
}

#[test]
fn a_data_source_shows_all_that_the_api_holds() {
    let client = Client::widgets();
    assert!(
        client
            .read_data_source(&widget(json!({})))
            .only_error()
            .starts_with("name: No such widget")
    );
    client.create(&widget(
        json!({ "port": [{ "number": 80 }], "flag": [{ "value": false }] }),
    ));
    let found = client.read_data_source(&widget(json!({}))).clean();
    assert_eq!(found["port"][0]["target"], 80);
    assert_eq!(found["secrets"], json!([{ "ca": "ca-1" }]));
    assert_eq!(found["flag"], json!([{ "value": false }]));
    assert_eq!(found["zones"], json!([]));
}
