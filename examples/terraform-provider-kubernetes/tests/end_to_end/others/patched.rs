//! The resources that change what others own, beside those others.

use schema_tests::{Cluster, Workspace};
use serde_json::json;

use super::assert_says;
use crate::{apply_and_settle, planned_changes};

pub(super) fn only_an_existing_object_is_changed_and_only_by_force(
    workspace: &Workspace,
    cluster: &Cluster,
) {
    let configure = |rest: &str| {
        let head =
            "resource \"kubernetes_config_map_v1_data\" \"a\" {\nmetadata { name = \"theirs\" }";
        workspace.write("main.tf", format!("{head}\n{rest}\n}}"));
    };
    let data = || cluster.get(&["configmap", "theirs"])["data"].take();
    let refusal = || workspace.run(&["apply", "-auto-approve"]).failure();
    configure(r#"data = { a = "2" }"#);
    assert_says(&refusal(), &["name=theirs", "does not exist"]);
    cluster.create(
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs}, data: {a: '1', b: '1'}}",
    );
    assert_says(&refusal(), &["Field manager conflict", "`force = true`"]);

    configure("data = { a = \"2\", c = \"2\" }\nforce = true");
    apply_and_settle(workspace);
    cluster
        .kubectl(&[
            "patch",
            "configmap",
            "theirs",
            "-p",
            r#"{"data": {"a": "3"}}"#,
        ])
        .success();
    assert_eq!(
        planned_changes(&workspace.plan()),
        ["kubernetes_config_map_v1_data.a update"]
    );

    configure("data = { a = \"2\" }\nforce = true\nfield_manager = \"renamed\"");
    apply_and_settle(workspace);
    assert_eq!(data(), json!({"a": "2", "b": "1"}));

    cluster
        .kubectl(&["delete", "configmap", "theirs"])
        .success();
    assert_says(
        &workspace.run(&["plan"]).success().text(),
        &["does not exist"],
    );
    workspace.destroy();
    cluster.kubectl(&["get", "configmap", "theirs"]).failure();
}

pub(super) fn references_to_the_pod_arrive_whole(workspace: &Workspace, cluster: &Cluster) {
    cluster
        .kubectl(&["create", "deployment", "theirs", "--image=web"])
        .success();
    let variables = json!([
        {"name": "POD", "value_from": {"field_ref": {"field_path": "metadata.name"}}},
        {"name": "CPU", "value_from": {"resource_field_ref": {"resource": "limits.cpu", "divisor": "1m"}}},
    ]);
    let mut env = json!({"api_version": "apps/v1", "kind": "Deployment", "metadata": {"name": "theirs"}, "env": variables});
    let mut configure = |container: &str| {
        env["container"] = container.into();
        workspace.write(
            "main.tf.json",
            json!({"resource": {"kubernetes_env": {"a": env}}}).to_string(),
        );
    };
    configure("other");
    assert_says(
        &workspace.run(&["apply", "-auto-approve"]).failure(),
        &["has no container \"other\""],
    );
    configure("web");
    apply_and_settle(workspace);
    let live = cluster.get(&["deployment", "theirs"]);
    let [pod, cpu] = [0, 1]
        .map(|index| &live["spec"]["template"]["spec"]["containers"][0]["env"][index]["valueFrom"]);
    assert_eq!(pod["fieldRef"]["fieldPath"], "metadata.name");
    assert_eq!(
        cpu["resourceFieldRef"],
        json!({"resource": "limits.cpu", "divisor": "1m"})
    );
}
