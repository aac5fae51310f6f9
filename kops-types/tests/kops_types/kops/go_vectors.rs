//! What the Go code made of the same inputs.

use kops_types::manifest::Document;
use schema_runtime::{Options, Scope};
use schema_tests::{Comparison, reference};
use serde_json::Value;

use super::{entry_of, text};

#[test]
#[ignore = "needs the reference data"]
fn every_vector_expands_as_in_go() {
    for vector in vectors() {
        let entry = entry_of(&vector);
        let case = format!("{} {}", entry.name(), vector["case"]);
        let expanded = entry.expand(&vector["input"], Options::sdk_v2());
        let expanded = expanded.unwrap_or_else(|error| panic!("{case}: {error}"));
        let comparison = Comparison::api(entry.table().block(Scope::Resource));
        comparison.assert_agree(&expanded, &whole_struct(&vector), case);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_vector_flattens_as_in_go() {
    for vector in vectors() {
        let entry = entry_of(&vector);
        let case = format!("{} {}", entry.name(), vector["case"]);
        let document = Document::parse(whole_struct(&vector).to_string().as_bytes()).unwrap();
        let flattened = entry.flatten(&document, Options::sdk_v2());
        let flattened = flattened.unwrap_or_else(|error| panic!("{case}: {error}"));
        assert!(
            flattened.warnings.is_empty(),
            "{case}: {:?}",
            flattened.warnings
        );
        let comparison = Comparison::attributes(entry.table().block(Scope::Resource)).exact_text();
        comparison.assert_agree(&flattened.value, &vector["flattened"], case);
    }
}

fn vectors() -> Vec<Value> {
    let vectors = reference::json_lines("kops/vectors.jsonl");
    assert_eq!(vectors.len(), 827);
    vectors
}

/// Go's JSON, with the fields that it tags `json:"-"` put back under their v1alpha2 names.
fn whole_struct(vector: &Value) -> Value {
    let mut whole = vector["expanded"].clone();
    for (pointer, value) in vector["expanded_hidden"].as_object().into_iter().flatten() {
        let (parent, go_name) = pointer.rsplit_once('/').unwrap();
        let name = match go_name.strip_prefix("OIDC") {
            Some(rest) => format!("oidc{rest}"),
            None => go_name[..1].to_lowercase() + &go_name[1..],
        };
        let parent = whole.pointer_mut(parent);
        parent.unwrap_or_else(|| panic!("{}: {pointer}", text(&vector["type"])))[name] =
            value.clone();
    }
    whole
}
