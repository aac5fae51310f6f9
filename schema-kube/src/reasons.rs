//! Why an object is not where it should be, in its own words and those of its events.

use std::time::Duration;

use kube::api::ListParams;
use serde_json::Value;
use tokio::time::timeout;

use crate::api::{Api, Location};
use crate::ownership::items;

const MOST_EVENTS: usize = 3;

/// The error that they explain is due already.
const PATIENCE: Duration = Duration::from_secs(5);

/// One line for each.
pub(crate) async fn of(api: &Api, object: &Value) -> Vec<String> {
    let mut lines = in_object(object);
    if let Ok(Some(list)) = timeout(PATIENCE, events(api, object)).await {
        lines.extend(in_events(items(&list["items"]), &object["metadata"]["uid"]));
    }
    lines
}

fn in_object(object: &Value) -> Vec<String> {
    let status = &object["status"];
    let mut lines = Vec::new();
    let facts = status
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(key, value)| {
            let is_shown =
                value.is_number() || ["phase", "reason", "message"].contains(&key.as_str());
            is_shown.then(|| format!("{key} {value}"))
        });
    let facts: Vec<_> = facts.collect();
    if !facts.is_empty() {
        lines.push(format!("Status: {}", facts.join(", ")));
    }
    for condition in items(&status["conditions"]) {
        let (name, holds) = (text(&condition["type"]), text(&condition["status"]));
        lines.push(explained(
            &format!("Condition {name} is {holds}"),
            condition,
        ));
    }
    for list in ["initContainerStatuses", "containerStatuses"] {
        for container in items(&status[list]) {
            let states = container["state"].as_object().into_iter().flatten();
            for (state, cause) in states.filter(|(state, _)| *state != "running") {
                let name = &container["name"];
                lines.push(explained(&format!("Container {name} is {state}"), cause));
            }
        }
    }
    if !object["metadata"]["deletionTimestamp"].is_null() {
        let finalizers = ["metadata", "spec"].map(|part| items(&object[part]["finalizers"]));
        let finalizers = finalizers.into_iter().flatten();
        lines.extend(finalizers.map(|name| format!("The finalizer {name} holds it back")));
    }
    lines
}

/// A user who may not list events still gets the rest.
async fn events(api: &Api, object: &Value) -> Option<Value> {
    let (kind, metadata) = (text(&object["kind"]), &object["metadata"]);
    let name = text(&metadata["name"]);
    let selector = format!("involvedObject.kind={kind},involvedObject.name={name}");
    let at = Location::named(
        ["v1", "Event", "events"],
        metadata["namespace"].as_str(),
        None,
    );
    let request = at.collection.list(&ListParams::default().fields(&selector));
    api.send(&request.ok()?).await.ok()?.object()
}

/// The latest warnings, or else the latest of any type: a claim that waits for a pod says so in a
/// normal event.
fn in_events(events: &[Value], uid: &Value) -> Vec<String> {
    let is_about_it =
        |event: &&Value| [uid, &Value::Null].contains(&&event["involvedObject"]["uid"]);
    let mut events: Vec<_> = events.iter().filter(is_about_it).collect();
    if events.iter().any(|event| event["type"] == "Warning") {
        events.retain(|event| event["type"] == "Warning");
    }
    events.sort_by_key(|event| {
        let made = &event["metadata"]["creationTimestamp"];
        event["lastTimestamp"].as_str().or(made.as_str())
    });
    let mut lines = Vec::new();
    for line in events.iter().rev().map(|event| explained("Event", event)) {
        if lines.len() < MOST_EVENTS && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn explained(subject: &str, cause: &Value) -> String {
    let parts = [subject, text(&cause["reason"]), text(&cause["message"])];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(": ")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn events_are_the_latest_distinct_warnings_about_this_very_object() {
        let event = |(time, sort, uid, message)| {
            let about = json!({"uid": uid});
            json!({"lastTimestamp": time, "type": sort, "involvedObject": about, "message": message})
        };
        let events = [
            ("6", "Warning", "earlier", "of a namesake"),
            ("5", "Normal", "this", "pulling"),
            ("1", "Warning", "this", "old"),
            ("3", "Warning", "this", "new"),
            ("2", "Warning", "this", "new"),
        ];
        let lines = super::in_events(&events.map(event), &json!("this"));
        assert_eq!(lines, ["Event: new", "Event: old"]);
    }
}
