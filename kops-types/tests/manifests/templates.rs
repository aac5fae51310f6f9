//! Placeholders that were never filled in, and scripts, which are none.

use crate::{error, kops, object, warnings};

const ADVICE: &str = "this looks like a template; render it first";

fn cluster(spec: &str) -> String {
    kops("v1alpha2", "Cluster", &format!("\n  {spec}"))
}

fn container(rest: &str) -> String {
    object(
        "Pod",
        &format!("spec:\n  containers:\n  - name: a\n    {rest}"),
    )
}

#[test]
fn a_placeholder_in_text_is_a_warning() {
    for text in [
        cluster("kubernetesVersion: ${K8S_VERSION}"),
        cluster("kubernetesVersion: '${version:-1.30}'"),
        cluster("kubernetesVersion: '{{ .version }}'"),
        cluster("configBase: s3://${var.bucket}/a"),
        cluster("configBase: s3://$BUCKET/a"),
        cluster("additionalPolicies:\n    node: |\n      [{\"Resource\": \"${ARN}\"}]"),
        container("image: web:${TAG}"),
        container("env: [{name: A, value: '${HOST}'}]"),
    ] {
        let [warning] = warnings(&text).try_into().expect(&text);
        assert!(warning.contains(ADVICE), "{warning}");
    }
}

#[test]
fn a_placeholder_explains_the_error_that_it_causes() {
    for text in [
        kops("v1alpha2", "InstanceGroup", "\n  maxSize: ${WORKER_MAX}"),
        kops("v1alpha2", "InstanceGroup", "\n  maxSize: $WORKER_MAX"),
        kops(
            "v1alpha2",
            "InstanceGroup",
            "\n  subnets: ${jsonencode(zones)}",
        ),
        cluster("cloudProvider: ${CLOUD}"),
        cluster("api: {loadBalancer: {type: ${TYPE}}}"),
        cluster("${EXTRA}\n  channel: stable"),
        cluster("%{ if private }\n  channel: stable\n  %{ endif }"),
        object("Service", "spec:\n  type: ${TYPE}"),
        object("Secret", "data:\n  a: ${IN_BASE64}"),
        object("Namespace", "").replace("name: a", "name: 'web-${STAGE}'"),
    ] {
        assert!(error(&text).contains(ADVICE), "{}", error(&text));
    }
}

#[test]
fn a_script_or_a_policy_is_no_template() {
    for text in [
        object(
            "ConfigMap",
            "data:\n  run.sh: |\n    echo ${HOME}\n  home: ${HOME}",
        ),
        cluster("hooks:\n  - manifest: ExecStart=/bin/a ${FLAGS}"),
        cluster("hooks:\n  - execContainer:\n      command: [sh, -c, '${RUN}']"),
        cluster("fileAssets:\n  - content: PATH=$PATH:/opt"),
        cluster("additionalPolicies: {node: 'arn:aws:s3:::home/${aws:username}'}"),
        kops(
            "v1alpha2",
            "InstanceGroup",
            "{additionalUserData: [{content: '${A}'}]}",
        ),
        container("args: ['--home=${HOME}']"),
        container("env: [{name: A, value: 'jdbc://${HOST}/a'}]"),
        container("volumeMounts: [{name: a, mountPath: /a, subPathExpr: $(POD_NAME)}]"),
    ] {
        assert_eq!(warnings(&text), [""; 0]);
    }
    let bad_key = object("ConfigMap", "data: {'a b': [x], c: 'echo ${HOME}'}");
    assert!(!error(&bad_key).contains(ADVICE));
}
