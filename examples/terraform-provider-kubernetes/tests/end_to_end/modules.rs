//! Modules that were made for the real provider.

use schema_tests::{Cluster, Workspace, reference};

use crate::apply_and_settle;

const AROUND_THE_WRAPPER: &str = r#"
variable "namespace" { default = "kube-public" }
resource "null_resource" "module_depends_on" {}
locals {
  persistent_volume_claim = { applications = {
    plain = {
      waitUntilBound = false
      metadata       = { name = "plain" }
      spec           = { accessModes = ["ReadWriteOnce"], resources = { requests = { storage = "0.5Gi" } } }
    }
    choosy = {
      waitUntilBound = false
      timeouts       = { create = "1m" }
      metadata       = { name = "choosy", labels = { tier = "db" } }
      spec = {
        accessModes = ["ReadWriteMany"]
        resources   = { requests = { storage = "1Gi" } }
        selector    = { matchExpressions = [{ key = "zone", operator = "In", values = ["b", "a"] }] }
      }
    }
  } }
}
"#;

pub(crate) fn claim_wrapper_works(workspace: &Workspace, cluster: &Cluster) {
    let wrapper = reference::text("seeds/000-claim-wrapper.txt");
    let (_file_name, wrapper) = wrapper.split_once('\n').unwrap();
    workspace.write("wrapper.tf", wrapper);
    workspace.write("main.tf", AROUND_THE_WRAPPER);
    workspace.init();
    apply_and_settle(workspace);
    let claims = || cluster.get(&["pvc", "-n", "kube-public"])["items"].take();
    let made = claims();
    assert_eq!(
        made[0]["spec"]["selector"]["matchExpressions"][0]["key"],
        "zone"
    );
    assert_eq!(made[1]["spec"]["resources"]["requests"]["storage"], "512Mi");
    workspace.destroy();
    assert_eq!(claims(), serde_json::json!([]));
}

const MODULE_CALL: &str = r#"
locals {
  objects = { for name in fileset("manifests", "*.yaml") : name => yamldecode(file("manifests/${name}")) }
  kinds   = { for kind in distinct([for o in local.objects : o.kind]) : kind => { for k, o in local.objects : k => o if o.kind == kind } }
}
module "objects" {
  source                  = "./objects"
  cluster_role_binding    = local.kinds.ClusterRoleBinding
  config_map              = local.kinds.ConfigMap
  namespaces              = local.kinds.Namespace
  role_binding            = local.kinds.RoleBinding
  service_account         = local.kinds.ServiceAccount
  storage_class           = local.kinds.StorageClass
  persistent_volume_claim = { for k, o in local.kinds.PersistentVolumeClaim : k => merge(o, { waitUntilBound = false }) }
  secret                  = { for k, o in local.kinds.Secret : k => merge(o, { waitForServiceAccountToken = false }) }
  service                 = { for k, o in local.kinds.Service : k => merge(o, { waitForLoadBalancer = false }) }
}
output "all" { value = module.objects }
"#;

pub(crate) fn generated_module_applies_real_manifests(workspace: &Workspace, cluster: &Cluster) {
    for (file, content) in crate::every_kind::shared_module().files().unwrap() {
        workspace.write(format!("objects/{file}"), content);
    }
    for (number, file) in reference::entries("kubernetes/manifests")
        .iter()
        .enumerate()
    {
        let manifest = reference::text(file);
        // The module refuses an empty class, since the real provider would not send it.
        if file.extension() == Some("yaml".as_ref())
            && !manifest.contains(r#"storageClassName: """#)
        {
            workspace.write(format!("manifests/{number}.yaml"), manifest);
        }
    }
    workspace.write("main.tf", MODULE_CALL);
    workspace.get();
    apply_and_settle(workspace);

    let folder = workspace.path().join("manifests");
    let folder = folder.to_str().unwrap();
    assert_eq!(
        cluster.get(&["--filename", folder])["items"]
            .as_array()
            .unwrap()
            .len(),
        23
    );
    // Applying the manifests on top would change nothing.
    cluster
        .kubectl(&[
            "diff",
            "--server-side",
            "--force-conflicts",
            "--filename",
            folder,
        ])
        .success();
    workspace.destroy();
    let left = cluster.kubectl(&["get", "--ignore-not-found", "--filename", folder]);
    assert_eq!(left.success().stdout, "");
}
