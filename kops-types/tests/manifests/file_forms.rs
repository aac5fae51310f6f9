//! Files as people have them read like the clean file.

use kops_types::manifest::{Document, KopsVersion, Manifest, ProblemKind, Reader};
use serde_json::{Value, json};

use crate::{CLUSTER, WEB, decode, kops, object, read, read_all, warnings};

fn clean() -> String {
    format!("{CLUSTER}---\n{WEB}")
}

fn as_json() -> Vec<Value> {
    let text = clean();
    let documents = Reader::new(text.as_bytes());
    documents
        .map(|document| document.unwrap().to_value())
        .collect()
}

#[track_caller]
fn assert_reads_as_clean(bytes: impl AsRef<[u8]>) {
    let expected = read_all(clean());
    assert_eq!(expected.len(), 12);
    assert_eq!(read_all(bytes), expected);
}

fn data(text: &str) -> Value {
    let manifest = decode(&object("ConfigMap", text)).unwrap().value;
    manifest.to_value(KopsVersion::default()).unwrap()["data"].take()
}

#[test]
fn byte_order_marks_are_skipped_also_in_joined_files() {
    assert_reads_as_clean(format!("\u{feff}{}", clean()));
    assert_reads_as_clean(format!("\u{feff}{CLUSTER}---\n\u{feff}{WEB}"));
    assert_reads_as_clean(format!("\u{feff}{CLUSTER}\u{feff}---\n{WEB}"));
}

#[test]
fn line_endings_do_not_matter() {
    assert_reads_as_clean(clean().replace('\n', "\r\n"));
    assert_reads_as_clean(clean().trim_end());
    assert_eq!(data("data:\n  a: |\n    text"), json!({"a": "text\n"}));
}

#[test]
fn utf_16_is_read_in_both_byte_orders() {
    let text = format!("\u{feff}{}", clean().replace('\n', "\r\n"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_reads_as_clean(text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>());
    }
}

#[test]
fn empty_documents_comments_and_markers_are_skipped() {
    assert_reads_as_clean(format!("---\n---\n# a\n{}---\n# b\n---\n~\n---", clean()));
    assert_reads_as_clean(clean().replace("---\n", "...\n--- # next\n"));
    assert_reads_as_clean(clean().replace("---\n", "...\n%YAML 1.1\n---\n"));
    assert_reads_as_clean(format!("%YAML 1.1\n---\n{}", clean()));
    assert_eq!(read_all(""), []);
}

#[test]
fn json_is_read_in_any_layout() {
    for separator in ["", "\n", "\r\n\r\n", "\n---\n"] {
        let join = |print: fn(&Value) -> String| {
            as_json()
                .iter()
                .map(print)
                .collect::<Vec<_>>()
                .join(separator)
        };
        assert_reads_as_clean(join(Value::to_string));
        assert_reads_as_clean(join(|value| format!("{value:#}").replace("\n  ", "\n\t")));
    }
}

#[test]
fn json_escapes_and_braces_in_strings_are_text() {
    let text = r#"{"a": "}{\"\\", "b": "\ud83d\ude00\/ # '"}{"c": 1}"#;
    let values: Vec<_> = Reader::new(text.as_bytes())
        .map(|document| document.unwrap().to_value())
        .collect();
    assert_eq!(
        values,
        [json!({"a": "}{\"\\", "b": "😀/ # '"}), json!({"c": 1})]
    );
}

#[test]
fn json_may_hold_what_yaml_forbids() {
    for value in [
        json!({"a": "\u{7f}\u{80}\u{9f}\u{fffe}\u{ffff}"}),
        json!({"k".repeat(2000): 1}),
    ] {
        assert_eq!(
            Document::parse(value.to_string().as_bytes())
                .unwrap()
                .to_value(),
            value
        );
    }
}

#[test]
fn flow_style_may_hold_comments_and_single_quotes() {
    let document = Document::parse(b"{a: '}{', # }{\n b: [1, 2]}").unwrap();
    assert_eq!(document.to_value(), json!({"a": "}{", "b": [1, 2]}));
}

#[test]
fn lists_are_opened() {
    let list = json!({"apiVersion": "v1", "kind": "List", "metadata": {}, "items": as_json()});
    assert_reads_as_clean(list.to_string());
    assert_eq!(read_all("{apiVersion: v1, kind: List, items: null}"), []);

    let typed = "{apiVersion: v1, kind: NamespaceList, items: [{metadata: {name: a}}]}";
    assert_eq!(read(typed), read(&object("Namespace", "")));
}

#[test]
fn anchors_and_merge_keys_are_expanded() {
    let text = "metadata:\n  name: a\n  labels: &one {a: b, c: d}\n  annotations: &two {a: x, e: f}\n\
                apiVersion: v1\nkind: ConfigMap\ndata:\n  <<: [*one, *two]\n  c: own\n";
    let value = read(text).to_value(KopsVersion::default()).unwrap();
    assert_eq!(value["data"], json!({"a": "b", "c": "own", "e": "f"}));
}

#[test]
fn a_late_merge_key_wins_as_in_kubectl_and_warns() {
    let text = "data:\n  a: own\n  <<: {a: merged}\n";
    assert_eq!(data(text), json!({"a": "merged"}));
    assert!(warnings(&object("ConfigMap", text))[0].starts_with("line 5: data.a: a later `<<`"));
}

#[test]
fn booleans_and_numbers_are_those_of_yaml_1_1() {
    let group = |spec| read(&kops("v1alpha2", "InstanceGroup", spec));
    assert_eq!(
        group(
            "{autoscale: yes, associatePublicIp: Off, minSize: 0644, maxSize: 1e3, rootVolumeSize: 0x10}"
        ),
        group(
            "{autoscale: true, associatePublicIp: false, minSize: 420, maxSize: 1000, rootVolumeSize: 16}"
        )
    );
}

#[test]
fn an_unquoted_version_keeps_its_zero() {
    let decoded = decode(&kops("v1alpha2", "Cluster", "{kubernetesVersion: 1.30}")).unwrap();
    let Manifest::Cluster(cluster) = decoded.value else {
        panic!()
    };
    assert_eq!(cluster.spec.kubernetes_version, "1.30");
    assert_eq!(decoded.warnings[0].kind(), ProblemKind::Ambiguous);
    assert_eq!(decoded.warnings[0].path(), "spec.kubernetesVersion");
    assert_eq!(
        Document::parse(b"[1.30, 1.3]").unwrap().to_value(),
        json!(["1.30", 1.3])
    );
}

#[test]
fn unquoted_values_in_a_text_field_stay_as_written() {
    let text = "data: {a: on, b: 0644, c: 8080}";
    assert_eq!(data(text), json!({"a": "on", "b": "0644", "c": "8080"}));
    assert_eq!(warnings(&object("ConfigMap", text)).len(), 3);
}

#[test]
fn unquoted_keys_become_text_and_warn_when_their_spelling_is_in_doubt() {
    let text = "data: {9000: a, 0644: b, on: c, 1.30: d}";
    assert_eq!(
        data(text),
        json!({"9000": "a", "420": "b", "true": "c", "1.30": "d"})
    );
    assert_eq!(warnings(&object("ConfigMap", text)).len(), 3);
}

#[test]
fn a_bare_number_is_a_quantity() {
    let cluster = |spec| read(&kops("v1alpha2", "Cluster", spec));
    assert_eq!(
        cluster("{clusterAutoscaler: {cpuRequest: 0.1, memoryRequest: 1073741824}}"),
        cluster("{clusterAutoscaler: {cpuRequest: 100m, memoryRequest: 1Gi}}")
    );
}

#[test]
fn a_null_field_is_absent() {
    assert_eq!(
        read(&object(
            "Service",
            "spec:\n  selector:\n  type: ~\n  ports: [{port: 80, name: null}]"
        )),
        read(&object("Service", "spec: {ports: [{port: 80}]}"))
    );
    let cluster = |spec| read(&kops("v1alpha2", "Cluster", spec));
    assert_eq!(
        cluster("{networking: ~, topology: {dns: ~}, cloudProvider: ~}"),
        cluster("~")
    );
}

#[test]
fn a_null_in_a_map_is_empty_text_and_warns() {
    assert_eq!(data("data:\n  a:\n"), json!({"a": ""}));
    assert!(
        warnings(&object("ConfigMap", "data:\n  a:\n"))[0]
            .starts_with("line 5: data: an entry has no value")
    );
}

#[test]
fn what_the_server_owns_needs_no_warning() {
    let stored = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  \
        creationTimestamp: 2025-03-01T10:00:00Z\n  managedFields: [{manager: kubectl}]\n  \
        annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}\n\
        spec: {finalizers: [kubernetes]}\nstatus: {phase: Active}\n";
    assert_eq!(read(stored), read(&object("Namespace", "")));

    let group = "apiVersion: kops/v1alpha2\nkind: InstanceGroup\n\
                 metadata: {name: a, creationTimestamp: '2025-03-01T10:00:00Z', generation: 3}";
    assert_eq!(read(group), read(&kops("v1alpha2", "InstanceGroup", "{}")));
}

#[test]
fn every_sample_survives_writing_in_both_versions() {
    for version in [KopsVersion::V1Alpha2, KopsVersion::V1Alpha3] {
        for manifest in read_all(clean()) {
            assert_eq!(read(&manifest.to_yaml(version).unwrap()), manifest);
        }
    }
}
