//! `flatten` and `expand`.

use serde_json::{Value, json};

use crate::{json_lines, output, run};

/// Expand fills in the provider's defaults where `original` has null.
fn without_defaults(mut value: Value, original: &Value) -> Value {
    match &mut value {
        _ if original.is_null() => return Value::Null,
        Value::Object(entries) => {
            for (key, entry) in entries {
                *entry = without_defaults(entry.take(), &original[key]);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                *item = without_defaults(item.take(), &original[index]);
            }
        }
        _ => {}
    }
    value
}

#[test]
fn the_samples_flatten_and_expand_back() {
    let types = "kops_cluster kops_instance_group kops_instance_group kubernetes_namespace \
        kubernetes_service_account kubernetes_role_binding kubernetes_cluster_role_binding \
        kubernetes_config_map kubernetes_secret kubernetes_storage_class \
        kubernetes_persistent_volume_claim kubernetes_service_v1";
    let flattened = output(
        &[
            "flatten",
            "--strict",
            "samples/cluster.yaml",
            "samples/web.yaml",
        ],
        "",
    );
    assert_eq!(flattened.lines().count(), types.split(' ').count());
    for (line, name) in flattened.lines().zip(types.split(' ')) {
        for format in [&[][..], &["--json"]] {
            let manifest = run(&[&["expand", name], format].concat(), line)
                .success()
                .stdout;
            let again = json_lines(&output(&["flatten"], manifest)).remove(0);
            assert_eq!(
                without_defaults(again, &json_lines(line)[0]),
                json_lines(line)[0]
            );
        }
    }
}

#[test]
fn a_resource_type_picks_its_manifests_and_expand_writes_a_stream() {
    let groups = run(
        &[
            "flatten",
            "--type",
            "kops_instance_group",
            "samples/cluster.yaml",
        ],
        "",
    )
    .success();
    assert_eq!(
        groups.stderr,
        "warning: samples/cluster.yaml:2: this Cluster is left out: it is no kops_instance_group\n"
    );
    let old = output(&["expand", "kops_instance_group"], &groups.stdout);
    assert!(old.starts_with("apiVersion: kops.k8s.io/v1alpha2\n") && old.contains("role: Master"));
    assert_eq!(old.matches("---\n").count(), 1);

    let new = output(
        &["expand", "kops_instance_group", "--api-version", "v1alpha3"],
        &groups.stdout,
    );
    assert!(new.contains("role: ControlPlane"));
    assert_eq!(output(&["flatten"], new), groups.stdout);
}

#[test]
fn any_struct_converts_and_only_the_old_sdk_loses_false() {
    let flatten = |flags: &[&str]| {
        let arguments = [&["flatten", "--type", "ClusterAutoscalerConfig"], flags].concat();
        json_lines(&output(
            &arguments,
            "{enabled: false, memoryRequest: 1024Mi}",
        ))
        .remove(0)
    };
    assert_eq!(flatten(&[])["enabled"], false);
    assert_eq!(flatten(&[])["memory_request"], "1024Mi");
    assert_eq!(flatten(&["--sdk-v2"])["memory_request"], "1Gi");

    let expand = |flags: &[&str]| {
        let arguments = [&["expand", "NTPConfig", "--json"], flags].concat();
        json_lines(&output(&arguments, "{\"managed\": false}"))
    };
    assert_eq!(expand(&[]), [json!({"managed": false})]);
    assert_eq!(expand(&["--sdk-v2"]), [json!({})]);
}

#[test]
fn a_missing_required_value_is_a_warning() {
    let lenient = run(&["expand", "kops_instance_group"], "\n{\"name\": \"a\"}").success();
    assert!(lenient.stdout.contains("name: a"));
    assert!(
        lenient.stderr.contains("warning: <stdin>:2: role: "),
        "{}",
        lenient.stderr
    );
    assert!(
        lenient
            .stderr
            .lines()
            .all(|line| line.starts_with("warning: <stdin>:2: "))
    );

    let strict = run(
        &["expand", "kops_instance_group", "--strict"],
        "{\"name\": \"a\"}",
    );
    assert_eq!((strict.code, &*strict.stdout), (Some(1), ""));
}

#[test]
fn every_bad_attribute_is_an_error_with_its_path() {
    let run = run(
        &["expand", "kops_instance_group"],
        r#"{"min_size": "few", "max_sise": 1}"#,
    );
    assert_eq!(
        (run.code, &*run.stdout, run.stderr.lines().count()),
        (Some(1), "", 2)
    );
    for start in [
        "error: <stdin>:1: min_size: ",
        "error: <stdin>:1: max_sise: ",
    ] {
        assert!(run.stderr.contains(start), "{}", run.stderr);
    }
}

#[test]
fn what_a_manifest_cannot_hold_is_named_and_a_secret_is_not_shown() {
    let attributes =
        r#"{"name": "a", "container_runtime": "containerd", "admin_ssh_key": "hunter2"}"#;
    let old = run(&["expand", "kops_cluster"], attributes).success();
    assert!(
        old.stderr
            .contains("warning: <stdin>:1: admin_ssh_key: left out"),
        "{}",
        old.stderr
    );
    assert!(!old.text().contains("hunter2"));

    let new = run(
        &["expand", "kops_cluster", "--api-version", "v1alpha3"],
        attributes,
    );
    assert_eq!((new.code, &*new.stdout), (Some(1), ""));
    assert!(
        new.stderr
            .starts_with("error: <stdin>:1: spec.containerRuntime: v1alpha3 cannot hold")
    );
}
