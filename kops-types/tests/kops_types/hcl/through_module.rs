//! The same manifests through a generated module, with the real provider and a real API server.

use std::net::TcpListener;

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
    let habits = HABITS.replace("mode: 0400", "mode: 256");
    let habits: Vec<_> = habits.split("\n---").skip(1).collect();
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

#[test]
#[ignore = "needs tofu and the provider mirror"]
fn a_module_refuses_a_mode_that_yamldecode_has_misread() {
    // Planning a new object asks nothing of the server, so a port of our own will do for one.
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = format!("http://{}", server.local_addr().unwrap());
    let workspace = Workspace::new(Tool::OpenTofu).with_env("KUBE_HOST", host);
    let pods = module::of([catalog::find("kubernetes_pod").unwrap()]).unwrap();
    for (path, text) in pods.files().unwrap() {
        workspace.write(format!("module/{path}"), text);
    }
    let call = r#"module "pods" {
      source = "./module"
      pod    = { a = yamldecode(file("pod.yaml")) }
    }"#;
    workspace.write("main.tf", call);
    workspace.init();
    let plan = |mode: &str| {
        let volume = format!("{{name: a, secret: {{secretName: a, defaultMode: {mode}}}}}");
        let pod = format!("{{metadata: {{name: a}}, spec: {{volumes: [{volume}]}}}}");
        workspace.write("pod.yaml", pod);
        workspace.run(&["plan"])
    };
    assert!(plan("0400").failure().contains("octal digits in quotes"));
    let quoted = plan("'0400'").success().text();
    assert!(quoted.contains(r#"default_mode = "0400""#), "{quoted}");
}
