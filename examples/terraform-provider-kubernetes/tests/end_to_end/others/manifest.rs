//! `kubernetes_manifest`, where it goes beyond that of `hashicorp/kubernetes` or needs a second actor.

use std::thread;

use schema_tests::{Cluster, Workspace};
use serde_json::{Value, json};

use super::assert_says;
use super::differential::DEFINITION;
use crate::{apply_and_settle, planned_changes};

/// Writes a configuration of one manifest, `a`, with these other arguments.
fn configure(workspace: &Workspace, manifest: &Value, rest: &str) {
    let text =
        format!("resource \"kubernetes_manifest\" \"a\" {{\nmanifest = {manifest}\n{rest}\n}}");
    workspace.write("main.tf", text);
}

fn config_map(name: &str, value: &str) -> Value {
    let metadata = json!({"name": name, "namespace": "default", "labels": {"tier": "one"}});
    json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"key": value}})
}

pub(super) fn a_definition_and_its_object_come_and_change_in_one_run(
    workspace: &Workspace,
    cluster: &Cluster,
) {
    let configure = |definition: &str, name: &str, spec: &str| {
        workspace.write("definition.yaml", definition);
        workspace.write(
            "main.tf",
            format!(
                r#"resource "kubernetes_manifest" "definition" {{
                  manifest = yamldecode(file("definition.yaml"))
                }}
                resource "terraform_data" "late" {{ input = {spec} }}
                resource "kubernetes_manifest" "widget" {{
                  manifest = {{
                    apiVersion = "example.com/v1"
                    kind       = "Widget"
                    metadata   = {{ name = "{name}", namespace = "default" }}
                    spec       = terraform_data.late.output
                  }}
                  depends_on = [kubernetes_manifest.definition]
                }}
                resource "terraform_data" "follower" {{
                  triggers_replace = kubernetes_manifest.widget.object.metadata.name
                }}
                output "spec" {{ value = kubernetes_manifest.widget.object.spec }}"#
            ),
        );
    };
    configure(DEFINITION, "a", r#"{ size = "1" }"#);
    apply_and_settle(workspace);
    assert_eq!(
        cluster.get(&["widget", "a"])["spec"],
        json!({"size": 1, "colour": "grey"})
    );
    assert_eq!(workspace.output("spec")["colour"], "grey");

    let wider = DEFINITION.replace("size: {", "shape: {type: string}\n              size: {");
    configure(&wider, "a", r#"{ shape = "round" }"#);
    let changes = planned_changes(&workspace.plan());
    assert!(
        changes.iter().all(|it| it.ends_with("update")),
        "{changes:?}"
    );
    apply_and_settle(workspace);
    assert_eq!(
        cluster.get(&["widget", "a"])["spec"],
        json!({"shape": "round", "colour": "grey"})
    );

    configure(&wider, "b", r#"{ shape = "round" }"#);
    apply_and_settle(workspace);
    let left = cluster
        .kubectl(&["get", "widgets", "--output=name"])
        .success();
    assert_eq!(left.stdout.trim(), "widget.example.com/b");
    workspace.destroy();
    assert_eq!(cluster.get(&["crd"])["items"], json!([]));
}

pub(super) fn an_import_changes_nothing_and_settles(workspace: &Workspace, cluster: &Cluster) {
    let manifest = config_map("imported", "1");
    let before = cluster.create(&manifest.to_string()).json();
    configure(workspace, &manifest, "");
    let id = "apiVersion=v1,kind=ConfigMap,name=imported,namespace=default";
    assert_says(
        &workspace.run(&["apply", "-auto-approve"]).failure(),
        &["already exists", id],
    );
    let output = workspace
        .run(&["import", "kubernetes_manifest.a", "imported"])
        .failure();
    assert_says(&output, &["apiVersion=VERSION,kind=KIND"]);

    workspace.write(
        "import.tf",
        format!("import {{\nto = kubernetes_manifest.a\nid = {id:?}\n}}"),
    );
    apply_and_settle(workspace);
    let after = cluster.get(&["configmap", "imported"]);
    assert_eq!(
        (&after["metadata"]["uid"], &after["data"]),
        (&before["metadata"]["uid"], &before["data"])
    );
    workspace.destroy();
}

pub(super) fn drift_shows_unless_computed_and_needs_force(
    workspace: &Workspace,
    cluster: &Cluster,
) {
    let patch = |patch: Value| {
        let patch = patch.to_string();
        cluster
            .kubectl(&[
                "patch",
                "configmap",
                "drifting",
                "--type=merge",
                "-p",
                &patch,
            ])
            .success();
    };
    let manifest = config_map("drifting", "1");
    configure(workspace, &manifest, "");
    apply_and_settle(workspace);
    patch(json!({"metadata": {"labels": {"tier": "two"}}, "data": {"theirs": "1"}}));
    workspace.assert_plan_is_empty();

    patch(json!({"data": {"key": "2"}}));
    let output = workspace.run(&["apply", "-auto-approve"]).failure();
    assert_says(
        &output,
        &[".data.key", "field_manager.force_conflicts = true"],
    );
    configure(
        workspace,
        &manifest,
        "field_manager { force_conflicts = true }",
    );
    apply_and_settle(workspace);
    let live = cluster.get(&["configmap", "drifting"]);
    assert_eq!(live["data"], json!({"key": "1", "theirs": "1"}));
    assert_eq!(live["metadata"]["labels"]["tier"], "two");

    // The server respells both, which is no drift.
    let mut quota = config_map("drifting", "");
    quota["kind"] = "LimitRange".into();
    quota["data"].take();
    quota["spec"] = json!({"limits": [{"type": "Pod", "max": {"cpu": 0.5, "memory": "1024Mi"}}]});
    configure(workspace, &quota, "");
    apply_and_settle(workspace);
    cluster
        .kubectl(&["delete", "limitrange", "drifting"])
        .success();
    assert_eq!(
        planned_changes(&workspace.plan()),
        ["kubernetes_manifest.a create"]
    );
}

pub(super) fn each_wait_fails_with_its_reason_and_then_succeeds(
    workspace: &Workspace,
    cluster: &Cluster,
) {
    let labels = json!({"app": "waiting"});
    let pod = json!({"metadata": {"labels": labels}, "spec": {"containers": [{"name": "a", "image": "a"}]}});
    let manifest = json!({
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": "waiting", "namespace": "default"},
        "spec": {"selector": {"matchLabels": labels}, "template": pod},
    });
    let status = json!({"status": {
        "observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1, "availableReplicas": 1,
        "conditions": [{"type": "Available", "status": "True"}],
    }});
    for (wait, reason) in [
        ("rollout = true", "`status.observedGeneration` is 0 of 1"),
        (
            r#"fields = { "status.readyReplicas" = "^1$" }"#,
            "`status.readyReplicas` is not set",
        ),
        (
            "condition {\ntype = \"Available\"\nstatus = \"True\"\n}",
            "Available is not True",
        ),
    ] {
        let within = |limit| format!("wait {{\n{wait}\n}}\ntimeouts {{ create = \"{limit}\" }}");
        configure(workspace, &manifest, &within("2s"));
        assert_says(
            &workspace.run(&["apply", "-auto-approve"]).failure(),
            &[reason],
        );
        assert_eq!(
            workspace.state()["resources"][0]["instances"][0]["status"],
            "tainted"
        );
        workspace.destroy();

        configure(workspace, &manifest, &within("1m"));
        thread::scope(|scope| {
            scope.spawn(|| {
                cluster
                    .kubectl(&["wait", "--for=create", "deploy/waiting", "--timeout=1m"])
                    .success();
                let status = status.to_string();
                let call = [
                    "patch",
                    "deploy/waiting",
                    "--subresource=status",
                    "--type=merge",
                    "-p",
                    &status,
                ];
                cluster.kubectl(&call).success();
            });
            workspace.apply();
        });
        workspace.destroy();
    }
}
