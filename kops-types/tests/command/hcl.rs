use crate::{output, run};

const CLAIM_AND_SECRET: &str = "\
{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {key: hunter2}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: bare}
spec: {storageClassName: '', accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
";

#[track_caller]
fn assert_says(text: &str, piece: &str) {
    assert!(text.contains(piece), "no `{piece}` in\n{text}");
}

#[test]
fn the_sample_cluster_converts_without_a_warning() {
    insta::assert_snapshot!(
        "cluster",
        output(&["hcl", "samples/cluster.yaml", "--import"], "")
    );
}

#[test]
fn warnings_name_the_file_the_line_and_the_attribute() {
    let run = run(&["hcl", "--no-wait"], CLAIM_AND_SECRET).success();
    assert_says(
        &run.stderr,
        "warning: <stdin>:1: kubernetes_secret_v1.token: data: a sensitive",
    );
    assert_says(
        &run.stderr,
        "warning: <stdin>:3: kubernetes_persistent_volume_claim_v1.bare: spec[0].storage_class_name:",
    );
    assert!(!run.stderr.contains("hunter2"));
    assert_says(&run.stdout, "wait_until_bound = false");
}

#[test]
fn strict_refuses_what_would_change_its_meaning_and_still_prints_a_secret() {
    let run = run(&["hcl", "--strict"], CLAIM_AND_SECRET);
    assert_eq!(run.code, Some(1));
    assert_says(&run.stderr, "error: <stdin>:3:");
    assert_says(&run.stderr, "warning: <stdin>:1:");
    assert_says(&run.stdout, "kubernetes_secret_v1");
    assert!(!run.stdout.contains("persistent_volume_claim"));
    assert_says(&run.stdout, "# A document is left out: <stdin>:3: --strict");
}

#[test]
fn whole_keeps_what_strict_would_refuse() {
    let run = run(&["hcl", "--strict", "--whole"], CLAIM_AND_SECRET).success();
    assert_says(&run.stdout, "\"persistent_volume_claim_bare\"");
}

#[test]
fn whatever_is_left_out_leaves_a_comment() {
    let yaml = "a: 1\na: 2\n---\n{apiVersion: v1, kind: Config}\n---\n\
                {apiVersion: v1, kind: Namespace, metadata: 1}";
    let run = run(&["hcl"], yaml);
    assert_eq!(run.code, Some(1));
    let comments = run.stdout.lines().filter(|line| line.contains("left out"));
    assert!(comments.clone().all(|line| line.starts_with("# ")));
    assert_eq!(comments.count(), 3, "{run}");
}

#[test]
fn a_namespace_is_given_to_objects_that_name_none() {
    let call = ["hcl", "samples/deployment.yaml", "--namespace"];
    let text = output(&[&call[..], &["shop"]].concat(), "");
    assert_says(&text, r#"namespace = "shop""#);
    assert_eq!(run(&[&call[..], &["Shop"]].concat(), "").code, Some(2));
}

#[test]
fn the_sample_deployment_converts_without_a_warning() {
    insta::assert_snapshot!(
        "deployment",
        output(&["hcl", "samples/deployment.yaml"], "")
    );
}

#[test]
fn authorization_that_was_assumed_gets_a_warning_and_a_comment() {
    for (spec, is_assumed) in [
        ("{}", true),
        ("{authorization: {}}", true),
        ("{authorization: {rbac: {}}}", false),
        ("{authorization: {alwaysAllow: {}}}", false),
    ] {
        let yaml = format!(
            "{{apiVersion: kops.k8s.io/v1alpha2, kind: Cluster, metadata: {{name: a}}, spec: {spec}}}"
        );
        let run = run(&["hcl", "--strict"], yaml).success();
        let words = "authorization: the manifest names none";
        assert_eq!(run.stderr.contains(words), is_assumed, "{run}");
        assert_eq!(run.stdout.contains(&format!("# {words}")), is_assumed);
    }
}
