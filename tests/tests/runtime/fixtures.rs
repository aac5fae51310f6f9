//! The fixtures that other tests rely on can fail.

use schema_tests::{Cluster, Tool, Workspace};

#[test]
#[ignore = "needs tofu, terraform, the provider mirror and the Kubernetes servers"]
fn workspace_reaches_the_cluster_and_notices_a_pending_change() {
    let cluster = Cluster::start();
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool).with_cluster(&cluster);
        workspace.write(
            "main.tf",
            r#"resource "kubernetes_config_map_v1" "probe" {
  metadata { name = "probe" }
}
output "id" { value = kubernetes_config_map_v1.probe.id }
"#,
        );
        workspace.assert_formatted();
        workspace.init();
        workspace.apply();
        assert_eq!(workspace.output("id"), "default/probe");
        cluster.kubectl(&["delete", "configmap", "probe"]).success();
        let plan = workspace.plan();
        assert_eq!(
            plan["resource_changes"][0]["change"]["actions"][0],
            "create"
        );
        assert!(std::panic::catch_unwind(|| workspace.assert_plan_is_empty()).is_err());
    }
}
