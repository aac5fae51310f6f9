//! The same manifests through a generated module, with the real provider and a real API server.

use kops_types::manifest::Document;
use kops_types::{catalog, module};
use schema_tests::{Application, Tool, Workspace};

use super::applications::{HABITS, bundles, still_served};

const KINDS: [&str; 6] = [
    "Namespace",
    "Deployment",
    "Service",
    "Role",
    "StatefulSet",
    "Job",
];

const CALL: &str = r#"locals {
  objects = { for name in fileset("manifests", "*") : name => yamldecode(file("manifests/${name}")) }
  settings = {
    Namespace   = {}
    Deployment  = { waitForRollout = false }
    Service     = { waitForLoadBalancer = false }
    Role        = {}
    StatefulSet = { waitForRollout = false }
    Job         = { waitForCompletion = false }
  }
  all = { for kind, settings in local.settings : kind => {
    for name, object in local.objects : name => merge(object, settings) if object.kind == kind
  } }
}

module "all" {
  source       = "./module"
  namespaces   = local.all.Namespace
  deployment   = local.all.Deployment
  service      = local.all.Service
  role         = local.all.Role
  stateful_set = local.all.StatefulSet
  job          = local.all.Job
}
"#;

#[test]
#[ignore = "needs the reference data, tofu, the provider mirror and the Kubernetes servers"]
fn a_module_makes_the_workloads_services_and_roles_of_real_applications() {
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: habits}}";
    let habits = HABITS.split("\n---").skip(1).collect::<Vec<_>>();
    let all = [namespace, &bundles().join("\n---\n"), &habits.join("\n---")];
    let all = still_served(&all.join("\n---\n"));
    let is_wanted = |text: &&str| {
        let object = Document::parse(text.as_bytes()).map(|document| document.to_value());
        object.is_ok_and(|object| {
            let name = object["metadata"]["name"].as_str().unwrap();
            KINDS.iter().any(|kind| object["kind"] == *kind) && !name.starts_with("whole-")
        })
    };
    let documents: Vec<_> = all.split("\n---").filter(is_wanted).collect();
    assert!(documents.len() >= 40, "{}", documents.len());

    let workspace = Workspace::new(Tool::OpenTofu);
    let entries = KINDS.map(|kind| catalog::find(&format!("kubernetes.{kind}")).unwrap());
    for (path, text) in module::of(entries).unwrap().files().unwrap() {
        workspace.write(format!("module/{path}"), text);
    }
    for (number, text) in documents.iter().enumerate() {
        workspace.write(format!("manifests/{number}"), format!("---\n{text}\n"));
    }
    Application::new(&documents.join("\n---\n")).assert_created_in(workspace, CALL);
}
