//! What the user reads when something goes wrong.

use schema_tests::{Cluster, Tool, Workspace};

use crate::stand_in;

const DOOMED: &str = r#"
resource "kubernetes_config_map_v1" "taken" {
  metadata { name = "taken" }
}
resource "kubernetes_persistent_volume_claim_v1" "unbound" {
  metadata { name = "unbound" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "1Gi" } }
  }
  timeouts { create = "200ms" }
}
"#;

pub(crate) fn failures_name_their_cause_and_orphan_nothing(
    workspace: &Workspace,
    cluster: &Cluster,
) {
    cluster.kubectl(&["create", "configmap", "taken"]).success();
    workspace.write("main.tf", DOOMED);
    let output = workspace.run(&["apply", "-auto-approve"]).failure();
    for words in [
        r#"Cannot create ConfigMap "default/taken""#,
        "already exists",
        "Timed out after 200ms",
        "wait_until_bound = false",
    ] {
        assert!(output.contains(words), "{output}");
    }
    let output = workspace
        .run(&["import", "kubernetes_config_map_v1.taken", "taken"])
        .failure();
    assert!(output.contains("NAMESPACE/NAME"), "{output}");

    assert_eq!(
        workspace.state()["resources"][0]["instances"][0]["status"],
        "tainted"
    );
    workspace.destroy();
    cluster.kubectl(&["get", "pvc", "unbound"]).failure();
    cluster.get(&["configmap", "taken"]);
}

#[test]
#[ignore = "needs tofu and terraform"]
fn no_cluster_is_guessed() {
    for tool in Tool::BOTH {
        let workspace = stand_in(tool);
        workspace.write("main.tf", DOOMED);
        let output = workspace.run(&["apply", "-auto-approve"]).failure();
        assert!(output.contains("KUBE_CONFIG_PATH"), "{output}");
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn secret_that_would_lose_or_expose_an_entry_is_invalid() {
    for tool in Tool::BOTH {
        let workspace = stand_in(tool);
        workspace.write(
            "main.tf",
            r#"
            resource "kubernetes_secret_v1" "unnumbered" {
              metadata { name = "a" }
              data_wo = { key = "hunter2" }
            }
            resource "kubernetes_secret_v1" "ambiguous" {
              metadata { name = "b" }
              data        = { key = "hunter2" }
              binary_data = { key = "aGk=" }
            }
        "#,
        );
        let output = workspace.run(&["validate"]).failure();
        assert!(output.contains("`data_wo` needs a revision"), "{output}");
        assert!(output.contains("both as text and in base64"), "{output}");
    }
}
