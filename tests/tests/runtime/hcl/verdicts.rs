//! The tools accept a value for generated variables exactly when expand does.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use schema_runtime::{Schema, hcl};
use schema_tests::{Tool, Workspace, refusals};
use serde_json::{Value, json};

use super::samples::{Job, Service};

/// A place in a valid input, as a JSON pointer, and values to put there.
type Changes = Vec<(&'static str, Value)>;

fn service() -> (Value, Changes) {
    let valid =
        json!({"component": "web", "labels": {"app": "web"}, "port_mapper": [{"port": 80}]});
    let changes = vec![
        // `\d` and `\w` are ASCII on both sides, and `$` does not match before a line break.
        (
            "/component",
            json!([
                null,
                "",
                "a-1",
                "a\u{661}",
                "web\n",
                "Web",
                "abcdefghijklmnop"
            ]),
        ),
        (
            "/labels",
            json!([null, {}, {"": "x"}, {"a": null}, {"a": "\u{e9}"}, {"a": 7}, []]),
        ),
        ("/selector", json!([null, {"a": true}, {"a": []}])),
        (
            "/svc_type",
            json!([null, "NodePort", "LoadBalancer", "nodeport"]),
        ),
        ("/lb_policy", json!([null, "Local", ""])),
        (
            "/port_mapper",
            json!([null, [], [{}], [null], vec![json!({"port": 1}); 4]]),
        ),
        (
            "/port_mapper/0/port",
            json!([null, 0, 65535, 70000, 1.5, "443", "http"]),
        ),
        ("/port_mapper/0/protocol", json!([null, "SCTP", "tcp"])),
        ("/port_mapper/0/target", json!([8080, "http", ""])),
        (
            "/port_mapper/0/node_port",
            json!([29999, 30000, 32767, 32768]),
        ),
        // Four characters in two graphemes, and three characters in twelve bytes.
        (
            "/token",
            json!(["abc", "\r\n\r\n", "\u{1f600}\u{1f600}\u{1f600}"]),
        ),
    ];
    (valid, changes)
}

fn job() -> (Value, Changes) {
    let valid = json!({"limits": {"cores": 1}, "steps": [{"run": "make"}]});
    let changes = vec![
        ("/limits", json!([null])),
        (
            "/limits/memory",
            json!(["", "1.5Gi", "1e3", ".5m", 5, "1GB", "Gi", "1 Gi"]),
        ),
        (
            "/limits/timeout",
            json!(["", "0", "1h30m", "1.5\u{b5}s", "5", "1d", "9999999h"]),
        ),
        ("/limits/seed", json!(["", "/w==", "YW\nJj", "YQ", "a-b_"])),
        ("/limits/extra", json!(["{\"a\": [1]}", "{a}", ""])),
        ("/limits/share", json!([0, 0.999, 1, -0.1])),
        (
            "/limits/bytes",
            json!([u64::MAX, "18446744073709551616", -1]),
        ),
        ("/limits/enabled", json!([false, "true", "yes"])),
        ("/limits/priority", json!([0, 9, 10, 128])),
        ("/limits/zones", json!([[], ["ab"], ["a"], ["ab", null]])),
        ("/limits/grid", json!([[[1, null], []], [[256]], [null]])),
        ("/limits/tags", json!([["a", "b"], ["a", "a"], [null]])),
        (
            "/limits/quotas",
            json!([{"cpu": "1"}, {"cpu": ""}, {"cpu": null}]),
        ),
        (
            "/origin",
            json!([{}, {"image": ""}, {"git": {}}, {"image": "a", "git": {"url": "ssh://a"}}]),
        ),
        (
            "/origin/git/url",
            json!(["HTTPS://a", "https://\u{e9}", "ftp://a", "\u{17f}sh://a"]),
        ),
        (
            "/retry",
            json!([{}, {"times": 0}, {"times": 300}, {"pause": 1}, {"pause": 5}, {"pause": 0}]),
        ),
        (
            "/steps",
            json!([null, [], [{}], [{"script": []}], vec![json!({"run": ""}); 3]]),
        ),
        (
            "/steps/0",
            json!([{"script": ["a"], "shell": "sh"}, {"run": "a", "start": 2, "end": 2}]),
        ),
        ("/steps/0/for", json!(["x"])),
        ("/limits/cores", json!([null, 0, 2])),
        ("/limits/burst", json!([null, false, true])),
        ("/steps/0/script", json!([[], ["a"]])),
        ("/steps/0/shell", json!(["sh", "zsh"])),
        ("/steps/0/start", json!([3])),
        ("/steps/0/end", json!([1])),
    ];
    (valid, changes)
}

fn put(target: &mut Value, pointer: &str, value: Value) {
    let step = |target, name: &str| -> Option<&mut Value> {
        match (target, name.parse::<usize>()) {
            (&mut Value::Array(ref mut items), Ok(index)) => items.get_mut(index),
            (object @ &mut (Value::Null | Value::Object(_)), Err(_)) => Some(&mut object[name]),
            _ => None,
        }
    };
    if let Some(place) = pointer.split('/').skip(1).try_fold(target, step) {
        *place = value;
    }
}

/// The valid input with each change alone, then with random pairs of harmless ones.
fn inputs<T: Schema>((valid, changes): (Value, Changes)) -> Vec<Value> {
    let each = |(pointer, values): (_, Value)| {
        let values = values.as_array().cloned().unwrap();
        values.into_iter().map(move |value| (pointer, value))
    };
    let changes: Changes = changes.into_iter().flat_map(each).collect();
    let apply = |changes: &[(&str, Value)]| {
        let mut input = valid.clone();
        for (pointer, value) in changes {
            put(&mut input, pointer, value.clone());
        }
        input
    };
    let alone = |change: &(&str, Value)| apply(std::slice::from_ref(change));
    let mut inputs: Vec<_> = changes.iter().map(alone).collect();
    let harmless: Changes = changes
        .iter()
        .filter(|c| expands::<T>(&alone(c)))
        .cloned()
        .collect();
    let mixes = (prop::collection::vec(select(harmless), 3), select(changes));
    let mixes = mixes.prop_map(|(mut mix, any)| {
        mix.push(any);
        apply(&mix)
    });
    let mut runner = TestRunner::deterministic();
    inputs.extend((0..20).map(|_| mixes.new_tree(&mut runner).unwrap().current()));
    inputs
}

fn expands<T: Schema>(input: &Value) -> bool {
    let mut attributes = input.clone();
    // A variable has a map where state has blocks of `key` and `value`.
    if let Some(quotas) = attributes.pointer_mut("/limits/quotas")
        && let Some(map) = quotas.as_object()
    {
        *quotas = map
            .iter()
            .map(|(key, value)| json!({"key": key, "value": value}))
            .collect();
    }
    T::expand(&attributes).is_ok()
}

fn assert_same_verdicts<T: Schema>(sample: (Value, Changes)) {
    let inputs = inputs::<T>(sample);
    let good = inputs.iter().filter(|input| expands::<T>(input)).count();
    assert!(
        good >= 25 && inputs.len() - good >= 25,
        "{good} of {} are good",
        inputs.len()
    );
    for tool in Tool::BOTH {
        let refused = refusals(tool, &hcl::variables::<T>().unwrap(), &inputs);
        let differing: Vec<_> = (inputs.iter().enumerate())
            .filter(|(case, input)| expands::<T>(input) == refused.contains_key(case))
            .map(|(case, input)| {
                format!("{input}: {}", refused.get(&case).map_or("accepted", |r| r))
            })
            .collect();
        assert!(
            differing.is_empty(),
            "{tool:?} and expand differ:\n{}",
            differing.join("\n")
        );
    }
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn the_tools_and_expand_agree_on_services() {
    assert_same_verdicts::<Service>(service());
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn the_tools_and_expand_agree_on_every_kind_of_value() {
    assert_same_verdicts::<Job>(job());
}

#[test]
#[ignore = "needs OpenTofu and Terraform"]
fn defaults_apply_to_absent_and_null_inputs_and_a_secret_stays_hidden() {
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        workspace.write("variables.tf", hcl::variables::<Service>().unwrap());
        workspace.write(
            "outputs.tf",
            "output \"all\" { value = [var.svc_type, var.port_mapper] }",
        );
        let input = json!({"component": "web", "labels": {}, "svc_type": null});
        workspace.write("terraform.tfvars.json", input.to_string());
        let port = json!({"name": "http", "port": 80, "protocol": "TCP", "target": null, "node_port": null});
        assert_eq!(
            workspace.plan()["output_changes"]["all"]["after"],
            json!(["ClusterIP", [port]])
        );

        std::fs::remove_file(workspace.path().join("terraform.tfvars.json")).unwrap();
        let arguments = [
            "plan",
            "-var=component=web",
            "-var=labels={}",
            "-var=token=q7z",
        ];
        let message = workspace.run(&arguments).failure();
        assert!(
            message.contains("`token` must have a length of at least 4"),
            "{message}"
        );
        assert!(!message.contains("q7z"), "{message}");
    }
}
