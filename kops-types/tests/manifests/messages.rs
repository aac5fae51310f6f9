//! Bad input is named with its place, and nothing is dropped in silence.

use kops_types::kops::{Cluster, ClusterAutoscalerConfig};
use kops_types::manifest::{Document, ProblemKind, Reader};

use crate::{decode, error, kops, object, warnings};

#[track_caller]
fn assert_starts(message: &str, start: &str) {
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_wrong_value_has_its_line_and_path() {
    let service = |port| {
        error(&object(
            "Service",
            &format!("spec:\n  ports:\n  - port: 1\n  - port: {port}"),
        ))
    };
    assert_eq!(
        service("'80'"),
        "line 7: spec.ports[1].port: expected a number, without quotes, found text"
    );
    for port in ["1.5", "99999999999"] {
        assert_starts(
            &service(port),
            "line 7: spec.ports[1].port: expected a whole number from",
        );
    }
}

#[test]
fn a_failed_validator_has_the_manifests_line_and_path() {
    let text = object(
        "Service",
        "spec:\n  ports:\n  - port: 1\n  - port: 2\n    protocol: tcp",
    );
    let message = error(&text);
    assert_starts(&message, "line 8: spec.ports[1].protocol: ");
    assert!(message.ends_with("did you mean \"TCP\"?"), "{message}");

    let label = "apiVersion: v1\nkind: Namespace\nmetadata:\n  labels:\n    a/b: no spaces\n";
    assert_starts(&error(label), "line 5: metadata.labels[\"a/b\"]: ");
}

#[test]
fn a_valid_object_that_the_schema_refuses_is_a_warning() {
    let text = "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nallowedTopologies:\n\
                - matchLabelExpressions: [{key: a}]\n- matchLabelExpressions: [{key: b}]";
    let [warning] = decode(text).unwrap().warnings.try_into().unwrap();
    assert_eq!(
        (warning.kind(), warning.line(), warning.path()),
        (ProblemKind::Unfit, Some(3), "allowedTopologies")
    );
}

#[test]
fn a_quoted_value_cannot_break_the_message() {
    let message = error(&object("Service", "spec: {type: \"a\\n\\e\"}"));
    assert_starts(&message, "line 4: spec.type: \"a\\n\\u{1b}\" is not one of");
}

#[test]
fn a_moved_value_is_named_as_the_manifest_has_it() {
    let cluster = |spec| kops("v1alpha2", "Cluster", spec);
    assert_starts(
        &error(&cluster("\n  subnets:\n  - zone: [a]")),
        "line 6: spec.subnets[0].zone: expected text",
    );
    assert_starts(
        &error(&cluster("{DisableSubnetTags: 3}")),
        "line 4: spec.DisableSubnetTags: expected true",
    );
    assert_starts(
        &warnings(&cluster("{masterKubelet: {novel: 1}}"))[0],
        "line 4: spec.masterKubelet.novel: left out",
    );
}

#[test]
fn unknown_keys_are_warnings_in_the_files_order() {
    assert_eq!(
        warnings(&object(
            "Service",
            "zone: 1\nspec:\n  selecter: {}\n  ports: [{port: 1, extra: false}]"
        )),
        [
            "line 4: zone: left out: the type has no such field",
            "line 6: spec.selecter: left out: the type has no such field; did you mean `selector`?",
            "line 7: spec.ports[0].extra: left out: the type has no such field",
        ]
    );
}

#[test]
fn a_field_that_no_attribute_holds_is_a_warning() {
    let spec = "{kubeAPIServer: {env: [{name: A, valueFrom: {resourceFieldRef: {divisor: 1Mi}}}]}}";
    let found = warnings(&kops("v1alpha2", "Cluster", spec));
    assert_starts(
        &found[0],
        "line 4: spec.kubeAPIServer.env[0].valueFrom.resourceFieldRef.divisor: left out",
    );
}

#[test]
fn unknown_keys_are_found_beside_a_flattened_struct() {
    let document = Document::parse(b"Name: a\nchannel: b\nnovel: 1\nkubelet: {other: 2}").unwrap();
    let decoded = document.deserialize::<Cluster>().unwrap();
    let paths: Vec<_> = decoded
        .warnings
        .iter()
        .map(|warning| warning.path().to_owned())
        .collect();
    assert_eq!(paths, ["novel", "kubelet.other"]);
}

#[test]
fn a_bad_quantity_is_an_error_with_its_path() {
    let document = Document::parse(b"enabled: true\ncpuRequest: lots").unwrap();
    let problem = document
        .deserialize::<ClusterAutoscalerConfig>()
        .unwrap_err();
    assert_eq!((problem.line(), problem.path()), (Some(2), "cpuRequest"));
}

#[test]
fn other_kinds_are_named() {
    for (api_version, kind) in [
        ("apps/v1", "ReplicaSet"),
        ("serving.knative.dev/v1", "Service"),
        ("cluster.x-k8s.io/v1beta1", "Cluster"),
        ("kops.k8s.io/v1alpha2", "SSHCredential"),
    ] {
        let problem = decode(&object(kind, "").replace("v1", api_version)).unwrap_err();
        assert_eq!(problem.kind(), ProblemKind::OtherKind);
        assert_starts(
            problem.message(),
            &format!("{kind} \"a\" is left out: there is no type for {api_version}"),
        );
    }
}

#[test]
fn a_document_that_is_no_manifest_says_why() {
    assert_eq!(
        error("kind: Service"),
        "line 1: this is no manifest: it has no `apiVersion`"
    );
    assert_eq!(
        error("[1]"),
        "line 1: expected a manifest, which is a mapping, found a list"
    );
    assert_starts(
        &error(&kops("v1alpha1", "Cluster", "{}")),
        "line 1: apiVersion: this version of kops",
    );
    assert_eq!(error("# nothing"), "expected one document, found none");
    assert_eq!(
        error("a: 1\n---\nb: 2"),
        "line 3: expected one document, found more"
    );
}

#[test]
fn a_repeated_key_has_both_lines() {
    assert_eq!(
        error("data:\n  1: a\n  b: c\n  '1': d"),
        "line 4: data.1: the key is repeated from line 2; keep one"
    );
    assert_starts(
        &error("{\"a\": 1,\n\"a\": 1}"),
        "line 2: a: the key is repeated",
    );
}

#[test]
fn manifests_that_were_joined_without_a_separator_are_named() {
    let first = object("ConfigMap", "data:\n  a: b");
    for second in [
        format!("\n{first}"),
        "\ndata: {}\nkind: Secret\napiVersion: v1".into(),
        format!("\n\u{feff}{first}"),
        first.clone(),
    ] {
        let message = error(&format!("{first}{second}"));
        assert!(message.ends_with("add `---` between them"), "{message}");
    }
    assert!(error(&format!("{first}\nkind: Secret")).ends_with("keep one"));
}

#[test]
fn what_only_kubectl_reads_comes_with_its_cure() {
    for (text, cure) in [
        ("a: \"b\"#c", "a space before its `#`"),
        ("a: |#c\n  b", "a space before its `#`"),
        ("a: [b]#c", "a space before its `#`"),
        ("a: \"\\'\"", "write `'` without one"),
        ("a: &k b\nc: {*k: d}", "a space before its `:`"),
    ] {
        assert!(error(text).contains(cure), "{}", error(text));
    }
    let cured = Document::parse(b"a: &k b\nc: {*k : d}").unwrap();
    assert_eq!(cured.to_value()["c"]["b"], "d");

    let documents = Reader::new(&b"---#c\na: 1\n---#c\n{\"a\": 2}\n---#c"[..]);
    let lines: Vec<_> = documents.map(|it| it.unwrap().line()).collect();
    assert_eq!(lines, [2, 4]);
}

#[test]
fn a_near_miss_is_answered_in_the_spelling_of_its_version() {
    for (version, spec, field) in [
        ("v1alpha2", "{additionalSANs: [a]}", "additionalSans"),
        ("v1alpha2", "{networkCidr: a}", "networkCIDR"),
        ("v1alpha2", "{externalDNs: {}}", "externalDns"),
        (
            "v1alpha2",
            "{masterKubelet: {clientCaFil: a}}",
            "clientCaFile",
        ),
        ("v1alpha2", "{cloudConfig: {nodeTag: a}}", "nodeTags"),
        (
            "v1alpha2",
            "{etcdClusters: [{etcdMembers: [{kmsKeyIdd: a}]}]}",
            "kmsKeyId",
        ),
        ("v1alpha3", "{api: {additionalSans: [a]}}", "additionalSANs"),
    ] {
        let [warning] = warnings(&kops(version, "Cluster", spec))
            .try_into()
            .unwrap();
        assert!(warning.ends_with(&format!("mean `{field}`?")), "{warning}");
    }
    let [warning] = warnings(&kops("v1alpha3", "Cluster", "{docke: {}}"))
        .try_into()
        .unwrap();
    assert!(!warning.contains("`docker`"), "{warning}");
}

#[test]
fn a_tab_for_indentation_is_named() {
    for text in ["a:\n\tb: 1", "a: 1\n\tb: 2", "a:\n\t- b", "a: |\n\tb"] {
        assert_starts(&error(text), "line 2: this line is indented with a tab");
    }
}

#[test]
fn a_template_that_was_never_rendered_is_named() {
    for text in [
        "a: 1\nb: {{ .Values.b }}",
        "a: 1\nb: {{ .Release.Name }}-web",
        "a: 1\n{{- if .Values.b }}\nb: 2\n{{- end }}",
        "a:\n  {{- include \"labels\" . | nindent 2 }}\n  b: 1",
        "a: 1\n{% if b %}\nb: 2",
    ] {
        let message = error(text);
        assert!(
            message.starts_with("line 2: ") && message.contains("template"),
            "{text}: {message}"
        );
    }
    let config = |value| warnings(&object("ConfigMap", &format!("data:\n  a: {value}")));
    assert_starts(
        &config("s3://{{ .bucket }}")[0],
        "line 5: data.a: this looks like a template",
    );
    assert_eq!(config("'{{ .Labels.alertname }}'"), [""; 0]);
    assert_eq!(config("user:{{SessionName}}"), [""; 0]);
}

#[test]
fn what_a_paste_from_a_web_page_brings_is_named() {
    assert_starts(
        &error("a: 1\nb:\u{a0}2\nc: 3"),
        "line 2: this line has a no-break space",
    );
    assert_starts(
        &error("a:\u{a0}1\nb: 2"),
        "line 1: this line has a no-break space",
    );
    assert_starts(
        &error("```yaml\na: 1\n```"),
        "line 1: this line is a Markdown fence",
    );
}

#[test]
fn text_in_another_encoding_is_named() {
    for bytes in [&b"a: 1\nb: caf\xe9"[..], b"\n\0a\0:\0"] {
        assert_starts(
            &Document::parse(bytes).unwrap_err().to_string(),
            "line 2: this is not UTF-8",
        );
    }
}

#[test]
fn a_broken_document_spoils_only_itself() {
    let text = "a: 1\n---\nb: [\n---\nc: 'open\n---\n\nd: 4\n";
    let lines: Vec<_> = Reader::new(text.as_bytes())
        .map(|document| {
            document
                .map(|document| document.line())
                .map_err(|problem| problem.kind())
        })
        .collect();
    assert_eq!(
        lines,
        [
            Ok(1),
            Err(ProblemKind::Syntax),
            Err(ProblemKind::Syntax),
            Ok(8)
        ]
    );
}

#[test]
fn no_message_quotes_a_secret() {
    for body in [
        "data: {a: hunter2!}",
        "data: hunter2",
        "data: [hunter2]",
        "stringData: hunter2",
        "stringData: {a: [hunter2]}",
        "stringData: {a: {hunter2: }}",
        "stringData: {a: 4711}",
        "stringData: {a: !hunter2 }",
        "stringData: {a: *hunter2 }",
        "stringData: {a: @hunter2}",
        "stringData: {a: \"hunter2}",
        "stringData: {a: !!int hunter2}",
        "stringData: {a: hunter2, a: hunter2}",
        "stringdata: {a: hunter2}",
        "immutable: hunter2",
    ] {
        let text = object("Secret", body);
        let problems =
            decode(&text).map_or_else(|problem| vec![problem], |decoded| decoded.warnings);
        assert!(!problems.is_empty(), "{body}");
        let shown = format!("{problems:?} {:?}", Document::parse(text.as_bytes()));
        assert!(
            !shown.contains("hunter2") && !shown.contains("4711"),
            "{shown}"
        );
    }
    let decoded = decode(&object("Secret", "stringData: {a: hunter2}"));
    assert!(!format!("{decoded:?}").contains("hunter2"));
}
