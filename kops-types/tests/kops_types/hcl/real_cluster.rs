//! The output for real manifests, through the real provider, against a real API server.

use kops_types::hcl::{Options, WarningKind};
use schema_tests::{Cluster, Tool, Workspace, reference};
use serde_json::{Value, json};

use super::{convert, warnings};

/// Its empty `storageClassName` is beyond the provider.
const INEXPRESSIBLE: &str = "persistent_volume_claim--ebs-claim.yaml";

/// Adopting it must not count as a change of its data, which would replace it.
const FROZEN_SECRET: &str =
    "{apiVersion: v1, kind: Secret, metadata: {name: frozen}, immutable: true, data: {key: aGk=}}";

#[test]
#[ignore = "needs the reference data, tofu, the provider mirror and the Kubernetes servers"]
fn opentofu_adopts_and_creates_what_kubectl_would_make() {
    adopt_then_create(Tool::OpenTofu);
}

#[test]
#[ignore = "needs the reference data, terraform, the provider mirror and the Kubernetes servers"]
fn terraform_adopts_and_creates_what_kubectl_would_make() {
    adopt_then_create(Tool::Terraform);
}

#[test]
#[ignore = "needs the reference data"]
fn only_the_empty_storage_class_is_inexpressible() {
    for (name, yaml) in real_manifests() {
        let configuration = convert(&yaml, Options::new());
        let mut found = warnings(&configuration);
        found.retain(|(kind, _)| *kind != WarningKind::Sensitive);
        let expected = (WarningKind::Inexpressible, "spec[0].storage_class_name");
        assert_eq!(
            found,
            Vec::from_iter((name == INEXPRESSIBLE).then_some(expected)),
            "{name}"
        );
    }
}

/// Namespaces first, as kubectl needs them.
fn real_manifests() -> Vec<(String, String)> {
    let files = reference::entries("kubernetes/manifests").into_iter();
    let files = files.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "yaml")
    });
    let mut manifests: Vec<_> = files
        .map(|path| {
            (
                path.file_name().unwrap().to_string_lossy().into_owned(),
                reference::text(&path),
            )
        })
        .collect();
    assert_eq!(manifests.len(), 24);
    manifests.sort_by_key(|(name, _)| !name.starts_with("namespace"));
    manifests
}

fn adopt_then_create(tool: Tool) {
    let manifests = real_manifests()
        .into_iter()
        .filter(|(name, _)| name != INEXPRESSIBLE);
    let documents: Vec<_> = manifests
        .map(|(_, yaml)| yaml)
        .chain([FROZEN_SECRET.to_owned()])
        .collect();
    let yaml = documents.join("\n---\n");

    let cluster = Cluster::start();
    let workspace = Workspace::new(tool).with_cluster(&cluster);
    workspace.write("objects.yaml", &yaml);
    let file = workspace.path().join("objects.yaml");
    let file = file.to_str().unwrap();
    let stored = || {
        let list = cluster.get(&["--filename", file]);
        list["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(meaning)
            .collect::<Vec<_>>()
    };
    cluster.create(&yaml);
    let expected = stored();
    assert_eq!(expected.len(), documents.len());

    for import in [true, false] {
        let options = Options::new().no_wait(true).import(import);
        workspace.write("main.tf", convert(&yaml, options).to_string());
        workspace.assert_formatted();
        if import {
            workspace.init();
            assert_adopts_all(&workspace.plan(), documents.len());
        }
        workspace.apply();
        workspace.assert_plan_is_empty();
        for (actual, expected) in stored().iter().zip(&expected) {
            assert_eq!(actual, expected, "with import: {import}");
        }
        workspace.destroy();
        let left = cluster
            .kubectl(&["get", "--filename", file, "--ignore-not-found"])
            .success();
        assert_eq!(left.stdout, "");
    }
}

fn assert_adopts_all(plan: &Value, count: usize) {
    let changes = plan["resource_changes"].as_array().unwrap();
    assert_eq!(changes.len(), count);
    for resource in changes {
        let change = &resource["change"];
        assert!(change["importing"].is_object(), "{resource}");
        assert!(
            [json!(["no-op"]), json!(["update"])].contains(&change["actions"]),
            "{resource}"
        );
    }
}

/// An object less what the server allocates, and less the values that are the same as absent.
fn meaning(object: &Value) -> Value {
    fn remove(object: &mut Value, keys: &[&str]) {
        if let Some(members) = object.as_object_mut() {
            members.retain(|key, _| !keys.contains(&key.as_str()));
        }
    }
    let mut object = object.clone();
    remove(&mut object, &["status"]);
    remove(
        &mut object["metadata"],
        &["creationTimestamp", "resourceVersion", "uid"],
    );
    if object["kind"] == "Service" {
        let spec = &mut object["spec"];
        if spec["clusterIP"] != "None" {
            remove(spec, &["clusterIP", "clusterIPs"]);
        }
        remove(spec, &["healthCheckNodePort"]);
        for port in spec["ports"].as_array_mut().into_iter().flatten() {
            remove(port, &["nodePort"]);
        }
    }
    for (key, absent) in [
        ("immutable", false),
        ("allowVolumeExpansion", false),
        ("automountServiceAccountToken", true),
    ] {
        if object[key] == absent {
            remove(&mut object, &[key]);
        }
    }
    object
}
