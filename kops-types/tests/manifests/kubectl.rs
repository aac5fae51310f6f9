//! kubectl is the reference for how YAML reads.

use std::process::Command;

use kops_types::manifest::{Document, KopsVersion, to_yaml};
use schema_tests::{Cluster, Run};
use serde_json::{Value, json};

use crate::{WEB, object, read_all};

/// What kubectl makes of a manifest, without a server.
fn as_kubectl_reads(text: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("manifest.yaml");
    std::fs::write(&file, text).unwrap();
    let mut command = Command::new("kubectl");
    command.env("KUBECONFIG", folder.path().join("none"));
    command.args([
        "patch",
        "--local",
        "--type=merge",
        "--patch={}",
        "--output=json",
        "--filename",
    ]);
    Run::of(command.arg(file)).json()
}

#[test]
#[ignore = "needs kubectl"]
fn scalars_keys_tags_and_merges_read_as_in_kubectl() {
    let text = object(
        "ConfigMap",
        "flags: [y, N, yes, Off, oN, TRUE, tRUE, ~, Null, nULL]
integers: [0644, 0o644, 0x1F, 0X1f, -0x1f, 0b11, -0b11, 1_000, +1, -0, 0x, _1, 1:30, 0x+1]
floats: [.5, +.5, 1_0.5, ._5, 1e-3, 1e999, 1.2.3, -inf, +nan]
times: [2001-01-01, 2001-01-01T00:00:00Z]
tags: [!!str 1, !!int '2', !!bool 'yes', !!binary aGk=, ! 12, !!null '', !!str ]
keys: {1: a, 0644: b, yes: c, n: d, 1.5: e, '<<': f}
one: &one {a: 1, b: 1}
two: &two {a: 2, c: 2}
merges: [{<<: *one, a: 0}, {a: 0, <<: *one}, {<<: [*one, *two]}, {<<: *one, <<: *two}]
folded: >
  a
  b

  c
last: |
  no line break",
    );
    assert_eq!(
        Document::parse(text.as_bytes()).unwrap().to_value(),
        as_kubectl_reads(&text)
    );
}

#[test]
#[ignore = "needs kubectl"]
fn kubectl_reads_our_text_as_text() {
    let texts = crate::yaml_writer::awkward_texts();
    let value =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "texts": texts});
    assert_eq!(as_kubectl_reads(&to_yaml(&value)), value);
}

#[test]
#[ignore = "needs kubectl, etcd and kube-apiserver"]
fn a_server_takes_what_we_write_and_we_read_what_it_gives_back() {
    let samples = read_all(WEB);
    let written: Vec<_> = samples
        .iter()
        .map(|sample| sample.to_yaml(KopsVersion::default()).unwrap())
        .collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("web.yaml");
    std::fs::write(&file, written.join("---\n")).unwrap();
    let file = file.to_str().unwrap();

    let cluster = Cluster::start();
    cluster
        .kubectl(&["apply", "--validate=strict", "--filename", file])
        .success();
    let get = |format| {
        let run = cluster.kubectl(&["get", "--show-managed-fields", "--filename", file, format]);
        read_all(run.success().stdout)
    };
    let stored = get("--output=yaml");
    assert_eq!(stored, get("--output=json"));
    assert_eq!(stored.len(), samples.len());
    for (stored, sample) in stored.iter().zip(&samples) {
        let value = |manifest: &kops_types::manifest::Manifest| {
            manifest.to_value(KopsVersion::default()).unwrap()
        };
        for pointer in [
            "/kind",
            "/metadata/name",
            "/metadata/annotations",
            "/subjects",
            "/parameters",
        ] {
            assert_eq!(
                value(stored).pointer(pointer),
                value(sample).pointer(pointer)
            );
        }
    }
}
