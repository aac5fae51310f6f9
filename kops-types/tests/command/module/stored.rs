//! Objects as a server holds them, given to the module and to `hcl`.

use std::collections::BTreeMap;

use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

use super::write_module;
use crate::output;

const CALL: &str = r#"
locals {
  objects = jsondecode(file("objects.json"))
}

module "m" {
  source                  = "./module"
  persistent_volume_claim = { data = local.objects[0] }
  service                 = { web = local.objects[1] }
  namespaces              = { shop = local.objects[2] }
}
"#;

fn stored(kind: &str, name: &str, finalizers: &[&str], spec: &Value) -> Value {
    json!({
        "apiVersion": "v1",
        "kind": kind,
        "metadata": {
            "name": name,
            "annotations": {"kubectl.kubernetes.io/last-applied-configuration": "{}", "team": "a"},
            "creationTimestamp": "2025-03-01T10:00:00Z",
            "deletionGracePeriodSeconds": 0,
            "deletionTimestamp": "2025-03-02T10:00:00Z",
            "finalizers": finalizers,
            "generation": 2,
            "managedFields": [{"manager": "kubectl"}],
            "resourceVersion": "7",
            "selfLink": "/api/v1",
            "uid": "1b",
        },
        "spec": spec,
        "status": {},
    })
}

fn objects() -> Value {
    let claim =
        json!({"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}});
    let service = json!({"type": "LoadBalancer", "ports": [{"port": 80}]});
    let cleanup = "service.kubernetes.io/load-balancer-cleanup";
    json!([
        stored(
            "PersistentVolumeClaim",
            "data",
            &["kubernetes.io/pvc-protection"],
            &claim
        ),
        stored("Service", "web", &[cleanup], &service),
        stored(
            "Namespace",
            "shop-x7",
            &[],
            &json!({"finalizers": ["kubernetes"]})
        ),
    ])
}

#[test]
#[ignore = "needs both tools and the Kubernetes provider"]
fn the_module_passes_over_what_the_server_owns_just_as_hcl_does() {
    let list = json!({"apiVersion": "v1", "kind": "List", "items": objects()});
    let converted = output(&["hcl", "--strict", "-"], list.to_string());
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        let kinds = ["persistent_volume_claim", "service", "namespace"];
        write_module(&workspace.path().join("module"), &kinds);
        workspace.write("main.tf", CALL);
        workspace.write("converted.tf", &converted);
        let mut generated = objects();
        generated[2]["metadata"]["generateName"] = json!("shop-");
        workspace.write("objects.json", generated.to_string());
        workspace.init();
        let plan = workspace.plan();
        let [through_module, plain] = [true, false].map(|in_module| {
            let changes = plan["resource_changes"].as_array().unwrap().iter();
            changes
                .filter(|change| change["module_address"].is_string() == in_module)
                .map(|change| (change["type"].as_str(), &change["change"]["after"]))
                .collect::<BTreeMap<_, _>>()
        });
        assert_eq!(through_module.len(), 3);
        assert_eq!(through_module, plain);

        let mut held = objects();
        held[0]["metadata"]["finalizers"] =
            json!(["kubernetes.io/pvc-protection", "example.com/a"]);
        workspace.write("objects.json", held.to_string());
        let message = workspace.run(&["plan"]).failure();
        assert!(
            message.contains("honour: data.metadata.finalizers[1] (expected one of"),
            "{message}"
        );
    }
}
