//! Real manifests, and the recorded rules of the API versions.

use kops_types::manifest::{Document, KopsVersion, Manifest, Problem, ProblemKind, Reader};
use schema_runtime::Options;
use schema_tests::reference;
use serde_json::{Value, json};

use crate::read;

/// Asserts that `whole` has each value of `part`, zeros that Go leaves out aside.
fn assert_holds(whole: &Value, part: &Value, path: &str) {
    match part {
        Value::Null => {}
        Value::Object(entries) => {
            for (key, value) in entries {
                assert_holds(&whole[key], value, &format!("{path}.{key}"));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                assert_holds(&whole[index], item, &format!("{path}[{index}]"));
            }
        }
        _ if whole.is_null() => assert!(part == "" || part == false, "{path} is lost"),
        _ => assert_eq!(whole, part, "{path}"),
    }
}

fn round_trip(manifest: &Manifest, version: KopsVersion) -> Manifest {
    let attributes = manifest.flatten_with(Options::new());
    let expanded = Manifest::expand_with(
        manifest.resource_type(),
        &attributes,
        Options::new().partial(true),
    );
    read(&expanded.unwrap().unwrap().to_yaml(version).unwrap())
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_kubernetes_manifests_survive_flatten_and_expand() {
    let mut files = reference::entries("kubernetes/manifests");
    files.retain(|file| {
        file.extension()
            .is_some_and(|extension| extension == "yaml")
    });
    assert_eq!(files.len(), 24);
    for file in files {
        let manifest = Document::parse(&std::fs::read(&file).unwrap())
            .unwrap()
            .manifest()
            .unwrap()
            .value;
        // Expand fills in the provider's defaults, so the manifest may gain keys.
        let version = KopsVersion::default();
        let again = round_trip(&manifest, version);
        let original = Document::parse(&std::fs::read(&file).unwrap())
            .unwrap()
            .to_value();
        assert_holds(
            &again.to_value(version).unwrap(),
            &original,
            &format!("{file:?} "),
        );
        assert_eq!(round_trip(&again, version), again, "{file:?}");
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn real_kops_manifests_are_rewritten_without_losing_a_key() {
    let folders = reference::entries("kops/manifests");
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        for document in Reader::new(std::fs::File::open(folder.join("v1alpha2.yaml")).unwrap()) {
            let document = document.unwrap();
            let before = document.manifest().unwrap();
            let after = crate::decode(&document.rewrite(&before.value).unwrap()).unwrap();
            let paths = |warnings: &[Problem]| {
                let mut paths: Vec<_> = warnings
                    .iter()
                    .map(|warning| warning.path().to_owned())
                    .collect();
                paths.sort();
                paths
            };
            assert_eq!(after.value, before.value, "{folder:?}");
            assert_eq!(
                paths(&after.warnings),
                paths(&before.warnings),
                "{folder:?}"
            );
        }
    }
}

/// A spec that holds `leaf` at a recorded path such as `spec.hooks[].disabled`.
fn spec_with(path: &str, leaf: Value) -> Value {
    let keys = path.strip_prefix("spec.").unwrap().rsplit('.');
    keys.fold(leaf, |inner, key| match key.strip_suffix("[]") {
        Some(key) => json!({key: [inner]}),
        None => json!({key: inner}),
    })
}

fn document(version: &str, kind: &str, spec: &Value) -> Document {
    Document::parse(crate::kops(version, kind, &spec.to_string()).as_bytes()).unwrap()
}

fn pointer(path: &str) -> String {
    format!("/{}", path.replace("[]", ".0").replace('.', "/"))
}

/// The real manifests use only some of the rules, so this tries every one.
#[test]
#[ignore = "needs REFERENCE_DATA"]
fn every_recorded_rule_is_followed() {
    let mut tried = 0;
    for (version, kinds) in reference::json("kops/api-versions.json")
        .as_object()
        .unwrap()
    {
        for (kind, rules) in kinds.as_object().unwrap() {
            for rule in rules["fields"].as_array().unwrap() {
                match rule["change"].as_str().unwrap() {
                    "removed" => assert_left_out(version, kind, rule["from"].as_str().unwrap()),
                    "renamed" | "moved" | "inverted" => assert_moved(version, kind, rule),
                    _ => continue,
                }
                tried += 1;
            }
            for path in rules["internal_only"].as_array().unwrap() {
                if version == "v1alpha3" {
                    assert_left_out(version, kind, path.as_str().unwrap());
                    tried += 1;
                }
            }
        }
    }
    assert!(tried > 200, "{tried}");
}

fn assert_left_out(version: &str, kind: &str, path: &str) {
    let decoded = document(version, kind, &spec_with(path, json!([[1]])))
        .manifest()
        .unwrap();
    let [warning] = &decoded.warnings[..] else {
        panic!("{path}: {:?}", decoded.warnings)
    };
    assert_eq!(
        (warning.kind(), warning.path()),
        (ProblemKind::Unmodelled, &*path.replace("[]", "[0]"))
    );
}

fn assert_moved(version: &str, kind: &str, rule: &Value) {
    let (from, to) = (rule["from"].as_str().unwrap(), rule["to"].as_str().unwrap());
    let cloud = to
        .strip_prefix("spec.cloudProvider.")
        .and_then(|rest| rest.split('.').next());
    let leaves = [
        json!(true),
        json!(7),
        json!("1m0s"),
        json!(["a"]),
        json!({}),
    ];
    let fitting = leaves.into_iter().find_map(|leaf| {
        let mut spec = spec_with(from, leaf.clone());
        if let Some(cloud) = cloud {
            spec["cloudProvider"] = cloud.into();
        }
        let decoded = document(version, kind, &spec).manifest().ok()?;
        decoded.warnings.is_empty().then_some((leaf, decoded.value))
    });
    let (leaf, manifest) = fitting.unwrap_or_else(|| panic!("no value fits {from}"));
    let internal = match &manifest {
        Manifest::Cluster(cluster) => json!({"spec": cluster.spec}),
        Manifest::InstanceGroup(group) => json!({"spec": group.spec}),
        other => panic!("{other:?}"),
    };
    let found = internal
        .pointer(&pointer(to))
        .unwrap_or_else(|| panic!("{from} is not at {to}"));
    match rule["change"].as_str() {
        Some("inverted") => assert_eq!(found, false, "{from}"),
        _ if leaf.is_object() => assert!(found.is_object(), "{from}"),
        _ => assert_eq!(found, &leaf, "{from}"),
    }
    assert_eq!(
        round_trip(&manifest, version.parse().unwrap()),
        manifest,
        "{from}"
    );
}
