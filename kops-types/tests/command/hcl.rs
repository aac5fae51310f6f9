use crate::{assert_says, output, run};

const CLAIM_AND_SECRET: &str = "\
{apiVersion: v1, kind: Secret, metadata: {name: token}, stringData: {key: hunter2}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: bare}
spec: {storageClassName: '', accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
";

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

#[test]
fn a_secret_whose_entries_are_empty_gives_no_warning() {
    let secret = |rest| format!("{{apiVersion: v1, kind: Secret, metadata: {{name: a}}, {rest}}}");
    for rest in [
        "data: {a: ''}",
        "stringData: {a: }",
        "data: {a: ''}, novel: 1",
    ] {
        for flag in ["--import", "--no-wait"] {
            output(&["hcl", "--whole", flag], secret(rest));
        }
    }
    for rest in ["data: {a: '', b: eA==}", "data: {a: '', b: eA==}, novel: 1"] {
        let run = run(&["hcl", "--whole"], secret(rest));
        assert_says(&run.stderr, "a sensitive value");
    }
}

#[test]
fn every_error_of_a_manifest_is_shown_and_whole_takes_no_template() {
    let service = "apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec:\n  type: Odd\n  \
                   ports:\n  - port: 1\n    protocol: tcp\n";
    let refused = run(&["hcl"], service);
    let lines: Vec<_> = refused.stderr.lines().collect();
    assert_eq!(lines.len(), 2, "{refused}");
    assert_says(lines[0], "error: <stdin>:5: spec.type: ");
    assert_says(lines[1], "error: <stdin>:8: spec.ports[0].protocol: ");

    let whole = run(&["hcl", "--whole", "--strict"], service).success();
    assert_eq!(whole.stderr.matches("may be a slip").count(), 2, "{whole}");
    let whole = whole.stdout;
    assert_says(&whole, "# spec.type: ");
    assert_says(&whole, "# spec.ports[0].protocol: ");
    let template = run(&["hcl", "--whole"], service.replace("tcp", "${PROTOCOL}"));
    assert_says(&template.failure(), "protocol: this looks like a template");
}

#[test]
fn a_built_in_kind_with_stray_characters_gets_a_warning() {
    for kind in ["Service.", "Ｓｅｒｖｉｃｅ", "SERVICE"] {
        let yaml = format!("{{apiVersion: v1, kind: {kind}, metadata: {{name: a}}}}");
        assert_says(&run(&["hcl"], yaml).stderr, "did you mean v1 Service?");
    }
}
