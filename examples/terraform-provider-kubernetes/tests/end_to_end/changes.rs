//! Updates, replacements and drift.

use schema_tests::{Cluster, Workspace};
use serde_json::json;

use crate::{apply_and_settle, planned_changes};

pub(crate) fn updates_settle_and_drift_is_repaired(workspace: &Workspace, cluster: &Cluster) {
    let kubectl = |call: &str| {
        cluster
            .kubectl(&call.split(' ').collect::<Vec<_>>())
            .success()
    };
    workspace.write("main.tf", include_str!("changes.tf"));
    apply_and_settle(workspace);
    assert_eq!(workspace.output("api_address"), "10.96.0.1");

    kubectl("label namespace shop example.kubernetes.io/internal=kept");
    kubectl(r#"patch service web -n shop -p {"spec":{"trafficDistribution":"PreferClose"}}"#);
    let affinity = json!({"clientIP": {"timeoutSeconds": 60}});
    let patch = json!({"spec": {"sessionAffinityConfig": affinity}});
    kubectl(&format!("patch service web -n shop -p {patch}"));
    workspace.write("terraform.tfvars", "later = true");
    assert_eq!(
        planned_changes(&workspace.plan()),
        [
            "kubernetes_config_map_v1.frozen delete create",
            "kubernetes_config_map_v1.settings update",
            "kubernetes_namespace_v1.shop update",
            "kubernetes_persistent_volume_claim_v1.respelled update",
            "kubernetes_persistent_volume_claim_v1.shrunk delete create",
            "kubernetes_role_binding_v1.readers update",
            "kubernetes_service_v1.alias update",
            "kubernetes_service_v1.web update",
            "kubernetes_storage_class_v1.disks delete create",
        ]
    );
    apply_and_settle(workspace);
    let labels =
        json!({"example.kubernetes.io/internal": "kept", "kubernetes.io/metadata.name": "shop"});
    assert_eq!(
        cluster.get(&["namespace", "shop"])["metadata"]["labels"],
        labels
    );
    let spec = &cluster.get(&["service", "web", "-n", "shop"])["spec"];
    assert_eq!(spec["trafficDistribution"], "PreferClose");
    assert_eq!(spec["sessionAffinityConfig"], affinity);
    assert_eq!(spec["ports"][0]["targetPort"], 90);
    let settings = json!({"port": spec["ports"][0]["nodePort"].to_string()});
    assert_eq!(cluster.get(&["configmap", "settings"])["data"], settings);

    kubectl(r#"patch configmap settings -p {"data":{"stray":"1"}}"#);
    kubectl("delete storageclass disks");
    assert_eq!(
        planned_changes(&workspace.plan()),
        [
            "kubernetes_config_map_v1.settings update",
            "kubernetes_storage_class_v1.disks create",
        ]
    );
    apply_and_settle(workspace);
    assert_eq!(cluster.get(&["configmap", "settings"])["data"], settings);
}

pub(crate) fn an_item_that_the_plan_did_not_show_stays(workspace: &Workspace, cluster: &Cluster) {
    let configure = |secret| {
        let account = json!({"metadata": {"name": "robot"}, "secret": {"name": secret}});
        let root = json!({"resource": {"kubernetes_service_account_v1": {"robot": account}}});
        workspace.write("main.tf.json", root.to_string());
    };
    configure("old");
    workspace.apply();
    configure("new");
    workspace.plan();
    let patch = json!({"secrets": [{"name": "theirs"}]}).to_string();
    cluster
        .kubectl(&["patch", "sa", "robot", "-p", &patch])
        .success();
    workspace.run(&["apply", "saved.tfplan"]).success();
    let secrets = json!([{"name": "theirs"}, {"name": "new"}]);
    assert_eq!(cluster.get(&["sa", "robot"])["secrets"], secrets);
}

pub(crate) fn secrets_stay_out_of_state_and_logs(workspace: &Workspace, cluster: &Cluster) {
    let apply = |arguments: &str| {
        let metadata = r#"metadata { name = "login" }"#;
        let secret =
            format!("resource \"kubernetes_secret_v1\" \"login\" {{\n{metadata}\n{arguments}\n}}");
        workspace.write("main.tf", secret);
        let output = workspace.apply().text();
        // "aHVudGVy" is how the server spells "hunter".
        assert!(
            !output.contains("hunter") && !output.contains("aHVudGVy"),
            "{output}"
        );
        cluster.get(&["secret", "login"])["data"].take()
    };
    let write_only = |entry, revision| {
        let stored = apply(&format!(
            "data_wo = {{ {entry} }}\ndata_wo_revision = {revision}"
        ));
        assert!(!workspace.state().to_string().contains("hunter"));
        stored
    };
    assert_eq!(
        apply(r#"data = { a = "hunter1" }"#),
        json!({"a": "aHVudGVyMQ=="})
    );
    assert_eq!(
        write_only(r#"a = "hunter2""#, 1),
        json!({"a": "aHVudGVyMg=="})
    );
    assert_eq!(
        write_only(r#"b = "hunter3""#, 1),
        json!({"a": "aHVudGVyMg=="})
    );
    assert_eq!(
        write_only(r#"b = "hunter3""#, 2),
        json!({"b": "aHVudGVyMw=="})
    );
    workspace.assert_plan_is_empty();
}
