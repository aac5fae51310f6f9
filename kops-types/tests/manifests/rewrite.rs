//! Writing over a stored file keeps what the types do not hold.

use kops_types::manifest::{Document, Problem, ProblemKind};
use serde_json::{Value, json};

use crate::{kops, read};

fn rewrite(stored: &str, new: &str) -> Result<Value, Problem> {
    let stored = Document::parse(kops("v1alpha2", "Cluster", stored).as_bytes())?;
    let yaml = stored.rewrite(&read(&kops("v1alpha2", "Cluster", new)))?;
    Ok(Document::parse(yaml.as_bytes())?.to_value()["spec"].take())
}

#[test]
fn unknown_and_retired_keys_stay_where_they_were() {
    let stored =
        "{channel: old, novel: {a: [1]}, masterKubelet: {fresh: on}, topology: {masters: public}}";
    let spec = rewrite(stored, "{channel: new, masterKubelet: {maxPods: 9}}").unwrap();
    assert_eq!(spec["channel"], "new");
    assert_eq!(spec["novel"], json!({"a": [1]}));
    assert_eq!(spec["masterKubelet"], json!({"fresh": true, "maxPods": 9}));
    assert_eq!(spec["topology"]["masters"], "public");
}

#[test]
fn a_key_follows_its_item_by_name() {
    let stored = "{subnets: [{name: a, novel: 1}, {name: b, novel: 2}]}";
    let spec = rewrite(stored, "{subnets: [{name: b, zone: z}, {name: c}]}").unwrap();
    assert_eq!(
        spec["subnets"],
        json!([{"name": "b", "novel": 2, "zone": "z"}, {"name": "c"}])
    );
}

#[test]
fn items_with_no_name_keep_their_own_keys() {
    let stored =
        "{addons: [{manifest: a, novel: 1}, {manifest: a, novel: 2}, {manifest: b, novel: 3}]}";
    let spec = rewrite(
        stored,
        "{addons: [{manifest: a}, {manifest: a}, {manifest: c}, {manifest: b}]}",
    )
    .unwrap();
    let kept: Vec<_> = spec["addons"]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item["novel"].clone())
        .collect();
    assert_eq!(kept, [json!(1), json!(2), json!(null), json!(3)]);
}

#[test]
fn a_key_with_no_place_left_is_refused_by_name() {
    for (stored, new, path) in [
        (
            "{novel: 1, networking: {cilium: {novel: 1}}}",
            "{networking: {calico: {}}}",
            "spec.networking.cilium.novel",
        ),
        (
            "{addons: [{manifest: a, novel: 1}]}",
            "{addons: [{manifest: b}]}",
            "spec.addons[0].novel",
        ),
    ] {
        let problem = rewrite(stored, new).unwrap_err();
        assert_eq!(
            (problem.kind(), problem.path(), problem.line()),
            (ProblemKind::Unwritable, path, Some(4))
        );
    }
}

#[test]
fn the_version_and_the_metadata_of_kops_stay() {
    let text = "apiVersion: kops.k8s.io/v1alpha3\nkind: InstanceGroup\nmetadata:\n  \
                creationTimestamp: \"2025-03-01T10:00:00Z\"\n  name: a\nspec:\n  rootVolume:\n    size: 8\n";
    let stored = Document::parse(text.as_bytes()).unwrap();
    assert_eq!(stored.rewrite(&read(text)).unwrap(), text);
}
