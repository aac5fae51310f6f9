//! Objects that set every field of every kind, through the real provider to a real API server.

use std::collections::BTreeSet;

use kops_types::catalog;
use kops_types::hcl::Options;
use kops_types::kubernetes::{CertificateSigningRequest, Kind};
use kops_types::manifest::{Document, Reader};
use schema_runtime::Scope;
use schema_runtime::table::{Block, Type};
use schema_tests::Tool;
use serde_json::{Value, json};

use super::{items, members};
use crate::hcl::{assert_converts_whole, convert_any};

fn parse(yaml: &str) -> Vec<Value> {
    let documents = Reader::new(yaml.as_bytes());
    documents.map(|it| it.unwrap().to_value()).collect()
}

fn stream(objects: &[Value]) -> String {
    let documents: Vec<_> = objects.iter().map(Value::to_string).collect();
    documents.join("\n---\n")
}

/// The samples, with each volume source in a persistent volume and the pod spec in each workload.
fn full_objects() -> Vec<Value> {
    let mut objects = parse(include_str!("objects.yaml"));
    let mut pod = parse(include_str!("pod_spec.yaml")).remove(0);
    for (key, source) in members(&parse(include_str!("sources.yaml"))[0]) {
        let name = key.to_lowercase();
        let volumes = pod["volumes"].as_array_mut().unwrap();
        volumes.push(json!({"name": name, key: source}));
        objects.push(json!({
            "apiVersion": "v1",
            "kind": "PersistentVolume",
            "metadata": {"name": name},
            "spec": {
                "storageClassName": "fast",
                "capacity": {"storage": "1Gi"},
                "accessModes": ["ReadWriteOnce"],
                key: source,
            },
        }));
    }
    for object in &mut objects {
        insert(&pod, object);
    }
    objects
}

fn insert(pod: &Value, place: &mut Value) {
    if let Some(own) = place.get("POD") {
        let keys = members(pod).clone().into_iter().chain(members(own).clone());
        *place = Value::Object(keys.collect());
    } else if let Value::Object(entries) = place {
        entries.values_mut().for_each(|inner| insert(pod, inner));
    }
}

/// Adds `Struct.field` for each attribute: all of them, or those that `stated` has.
fn fields(block: Block, stated: Option<&Value>, found: &mut BTreeSet<String>) {
    for attribute in block.attributes().filter(|it| !it.is_computed_only()) {
        let keys = attribute.api_path();
        let value = stated.map(|holder| keys.iter().fold(holder, |outer, key| &outer[key]));
        if value.is_some_and(Value::is_null) {
            continue;
        }
        let owner = block.table().unwrap().name();
        found.insert(format!("{owner}.{}", attribute.rust_name()));
        let Some(inner) = attribute.ty().block() else {
            continue;
        };
        match (attribute.ty(), value) {
            (Type::List(_) | Type::Set(_), Some(list @ Value::Array(_))) => {
                for item in items(list) {
                    fields(inner, Some(item), found);
                }
            }
            _ => fields(inner, value, found),
        }
    }
}

#[test]
fn the_full_objects_set_every_field_that_a_typed_resource_can_send() {
    fn terraform_only<K: Kind>(_: &str) -> Vec<String> {
        let name = K::schema().name();
        K::TERRAFORM_ONLY
            .iter()
            .map(|field| format!("{name}.{field}"))
            .collect()
    }
    let (mut all, mut set) = (BTreeSet::new(), BTreeSet::new());
    for entry in catalog::resources() {
        let kind = entry.kind().map(|kind| kind.collection().kind());
        // Recordings of the real provider cover the first kinds.
        if kind.is_some_and(|kind| !super::FIRST_KINDS.contains(&kind)) {
            fields(entry.table().block(Scope::Resource), None, &mut all);
        }
    }
    for object in full_objects() {
        let read = Document::parse(object.to_string().as_bytes())
            .unwrap()
            .manifest()
            .unwrap();
        assert_eq!(read.warnings, []);
        fields(
            read.value.schema().block(Scope::Resource),
            Some(&object),
            &mut set,
        );
    }
    set.extend(for_each_kind!(terraform_only -> Vec<String>).concat());
    let is_beside_the_point = |field: &str| {
        let parts = [
            "Timeout",
            "generate_name",
            "SigningRequest",
            "WindowsOptions.",
        ];
        parts.iter().any(|part| field.contains(part))
    };
    let unset = all.difference(&set).filter(|it| !is_beside_the_point(it));
    let never_sent = [
        "AutoscalerSpec.target_cpu_utilization_percentage",
        "PodSecurityContext.windows_options",
        "PolicyMetadata.namespace",
        "PolicyValidation.reason",
        "Volume.cephfs",
        "Volume.local",
    ];
    assert_eq!(unset.collect::<Vec<_>>(), never_sent);
}

fn count_untyped(configuration: &str) -> usize {
    configuration
        .matches(r#"resource "kubernetes_manifest""#)
        .count()
}

#[test]
fn what_the_provider_would_change_is_left_to_a_manifest() {
    let request = CertificateSigningRequest::DESCRIPTION.example().unwrap();
    let yaml = format!("{}---\n{request}", include_str!("gaps.yaml"));
    let text = convert_any(&yaml, Options::new().whole(true)).to_string();
    assert_eq!(count_untyped(&text), parse(&yaml).len(), "{text}");
}

#[test]
#[ignore = "needs tofu, the provider mirror and the Kubernetes servers"]
fn full_objects_and_examples_are_adopted_and_created() {
    let mut objects = full_objects();
    let kinds = catalog::resources().filter_map(catalog::Entry::kind);
    objects.extend(kinds.flat_map(|kind| parse(&kind.example().unwrap())));
    let gaps = parse(include_str!("gaps.yaml"));
    let creating =
        assert_converts_whole(&stream(&[objects, gaps.clone()].concat()), Tool::OpenTofu);
    // The signing request is one too.
    assert_eq!(count_untyped(&creating), gaps.len() + 1);
}
