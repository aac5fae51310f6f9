//! The fixtures that other tests rely on can fail.

use std::process::Command;

use schema_tests::{Cluster, Run, Tool, Workspace};
use serde_json::Value;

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

#[test]
#[ignore = "needs the Kubernetes servers"]
fn the_cluster_has_no_route_out_and_calls_no_webhook() {
    let network = || std::fs::read_link("/proc/thread-self/ns/net").unwrap();
    let outside = network();
    let cluster = Cluster::start();
    assert_ne!(network(), outside);
    let ip = |arguments: [&str; 3]| Run::of(Command::new("ip").args(arguments)).success();
    assert_eq!(ip(["-4", "route", "show"]).stdout, "");
    let links = ip(["-json", "link", "show"]).json();
    let is_up = |link: &&Value| link["operstate"] != "DOWN";
    let up = links.as_array().unwrap().iter().filter(is_up);
    assert_eq!(up.map(|link| &link["ifname"]).collect::<Vec<_>>(), ["lo"]);

    cluster.create(
        "apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: refuses}
webhooks:
- name: refuses.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: absent, namespace: default}}
  rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]",
    );
    cluster.create(
        "apiVersion: v1
kind: Pod
metadata: {name: privileged}
spec: {containers: [{name: a, image: a, securityContext: {privileged: true}}]}",
    );
}
