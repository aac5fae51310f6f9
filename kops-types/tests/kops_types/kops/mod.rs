//! The kops mirror structs: on their own, and against recordings of the Go provider.

mod catalog;
mod checks;
mod go_faults;
mod go_tables;
mod go_vectors;
mod round_trips;
mod snapshots;
mod values;

use kops_types::catalog::Entry;
use serde_json::Value;

/// The catalog without the Kubernetes kinds.
fn kops_entries() -> impl Iterator<Item = &'static Entry> {
    kops_types::catalog::structs().filter(|entry| !entry.name().starts_with("kubernetes."))
}

/// The struct that a recording names under `type`.
fn entry_of(recording: &Value) -> &'static Entry {
    kops_types::catalog::find(text(&recording["type"])).unwrap()
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().expect("a string")
}

#[track_caller]
fn items(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

#[track_caller]
fn members(value: &Value) -> &serde_json::Map<String, Value> {
    value.as_object().expect("an object")
}
