//! A store that kops wrote, taken over through `kops-types hcl --import`.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use kops_types::manifest::{self, Reader};
use schema_runtime::table::Block;
use schema_runtime::{Options, Scope};
use schema_tests::{Run, Tool, reference};
use serde_json::{Value, json};

use crate::{PROVIDER, edit, files_in, stored, stored_text, workspace};

const KEYS: &str = "{apiVersion: v1, kind: Secret, metadata: {name: ca}, stringData: {a: hunter2}}";

/// The specs of all 40 cases by their files, in the one version that kops stores. Their clusters
/// are named after the cases, to share a store.
fn real_specs() -> BTreeMap<String, Value> {
    let mut cases = reference::entries("kops/manifests");
    cases.retain(|path| path.is_dir());
    assert_eq!(cases.len(), 40);
    let mut specs = BTreeMap::new();
    for case in cases {
        let cluster = case.file_name().unwrap().to_str().unwrap();
        for document in Reader::new(reference::text(case.join("v1alpha2.yaml")).as_bytes()) {
            let mut spec = document.unwrap().to_value();
            let file = if spec["kind"] == "Cluster" {
                spec["metadata"]["name"] = json!(cluster);
                format!("{cluster}/config")
            } else {
                // Its label names the old cluster, which kops overrides as it reads.
                let name = spec["metadata"]["name"].as_str().unwrap();
                format!("{cluster}/instancegroup/{name}")
            };
            specs.insert(file, spec);
        }
    }
    specs
}

/// Spells out what kops takes each required value to be when it is unset.
fn fill_defaults(block: Block, object: &mut Value, recorded: &Value) {
    let defaults = match block.table().map_or("", |table| table.name()) {
        "InstanceGroup" => &recorded["kops.InstanceGroupSpec"],
        name => &recorded[format!("kops.{name}")],
    };
    let case = match (object["role"].as_str(), object["manager"].as_str()) {
        (Some("ControlPlane" | "Bastion"), _) => "role ControlPlane or Bastion",
        (_, Some("Karpenter")) => "manager Karpenter",
        _ => "otherwise",
    };
    for attribute in block.attributes() {
        let (value, default) = (&mut object[attribute.name()], &defaults[attribute.name()]);
        match (value, attribute.ty().block()) {
            (value @ Value::Null, _) => value.clone_from(default.get(case).unwrap_or(default)),
            (Value::Array(items), Some(inner)) => {
                for item in items {
                    fill_defaults(inner, item, recorded);
                }
            }
            _ => {}
        }
    }
}

/// Whether `after` has each value of `before` in its place, those that no type holds included.
fn keeps(before: &Value, after: &Value) -> bool {
    match before {
        Value::Object(entries) => entries.iter().all(|(key, it)| keeps(it, &after[key])),
        Value::Array(items) => (items.iter().enumerate()).all(|(at, it)| keeps(it, &after[at])),
        // A quantity may get quotes.
        scalar => scalar == after || after.as_str() == Some(&scalar.to_string()),
    }
}

#[test]
#[ignore = "needs the reference data, tofu, terraform and the command, which `--workspace` builds"]
fn a_store_that_is_imported_and_applied_keeps_the_meaning_of_every_spec() {
    let recorded = reference::json("kops/required-defaults.json");
    for tool in Tool::BOTH {
        let (workspace, specs) = (workspace(tool), real_specs());
        let store = workspace.path().join("store");
        for (file, spec) in &specs {
            workspace.write(store.join(file), manifest::to_yaml(spec));
        }
        let keys = "update-complex/pki/private/kubernetes-ca/keyset.yaml";
        workspace.write(store.join(keys), KEYS);
        let meaning = |file: &str| {
            let manifest = stored(&workspace, file);
            let mut attributes = manifest.flatten_with(Options::new());
            fill_defaults(
                manifest.schema().block(Scope::Resource),
                &mut attributes,
                &recorded,
            );
            // The file's place decides this.
            attributes["cluster_name"].take();
            attributes
        };
        let before: Vec<_> = specs.keys().map(|file| meaning(file)).collect();

        let mut command = Command::new(Path::new(PROVIDER).with_file_name("kops-types"));
        let converted = Run::of(command.args(["hcl", "--import"]).arg(&store)).success();
        assert!(!converted.text().contains("hunter2"));
        workspace.write("main.tf", converted.stdout);
        let applied = workspace.apply().text();
        let summary = format!("{} imported, 0 added", specs.len());
        assert!(
            applied.contains(&summary) && applied.contains(" 0 destroyed"),
            "{applied}"
        );

        assert_eq!(files_in(&store).len(), specs.len() + 1);
        assert_eq!(stored_text(&workspace, keys), KEYS);
        for ((file, spec), before) in specs.iter().zip(before) {
            assert_eq!(meaning(file), before, "{file}");
            let text = stored_text(&workspace, file);
            let after = manifest::Document::parse(text.as_bytes())
                .unwrap()
                .to_value();
            assert!(keeps(&spec["spec"], &after["spec"]), "{file}:\n{text}");
        }

        // An update leaves a Karpenter group without its size too, and nothing else is pending.
        let dynamic = "update-karpenter/instancegroup/karpenter-nodes-default";
        edit(&workspace, dynamic, "maxSize: 20", "maxSize: 7");
        assert!(workspace.apply().text().contains("0 added, 1 changed"));
        let text = stored_text(&workspace, dynamic);
        assert!(
            text.contains("maxSize: 20") && !text.contains("minSize"),
            "{text}"
        );
    }
}
