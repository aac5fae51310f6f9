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
