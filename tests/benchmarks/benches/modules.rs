//! Prints `NAME MEASURED TARGET` for the CPU time of planning through a generated module.
//!
//! Needs Linux, OpenTofu, Terraform, and the Kubernetes provider in `TF_PLUGIN_MIRROR`.

use std::fs;
use std::net::TcpListener;

use kops_types::kubernetes::ConfigMap;
use kops_types::manifest::Document;
use kops_types::{catalog, hcl, module};
use schema_runtime::hcl::{Addresses, Resource};
use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

const MANY: usize = 1000;
const FEW: usize = 250;

/// Each is a deployment, a service and a role.
const APPLICATIONS: [usize; 2] = [10, 100];
const APPLICATION: &str = include_str!("../samples/application.yaml");

const APPLICATIONS_CALL: &str = r#"
locals {
  objects = jsondecode(file("objects.json"))
}

module "applications" {
  source     = "./module"
  deployment = local.objects.Deployment
  service    = local.objects.Service
  role       = local.objects.Role
}
"#;

const CALL: &str = r#"
module "maps" {
  source     = "./module"
  config_map = jsondecode(file("objects.json"))
}
"#;

fn main() {
    // Planning a new object asks nothing of the server, so a port of our own will do for one.
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = format!("http://{}", server.local_addr().unwrap());
    for tool in Tool::BOTH {
        let seconds = |write: fn(&Workspace, usize), count| {
            let workspace = Workspace::new(tool).with_env("KUBE_HOST", &host);
            write(&workspace, count);
            seconds_to_plan(&workspace, count)
        };
        let plain = [1, FEW, MANY].map(|count| seconds(write_plain, count));
        let through_module = [1, FEW, MANY].map(|count| seconds(write_module, count));
        eprintln!("{tool}: plain {plain:.1?} s, module {through_module:.1?} s");
        println!("module_plan_{tool} {:.2} 2", through_module[2] / plain[2]);
        // What one object costs is the start of the tool and the provider, which hides growth.
        let [start, few, many] = through_module;
        println!(
            "module_growth_{tool} {:.2} 5.2",
            (many - start) / (few - start)
        );
        for count in APPLICATIONS.map(|applications| applications * 3) {
            let plain = seconds(write_plain_applications, count);
            let through_module = seconds(write_applications_module, count);
            eprintln!("{tool}: plain {plain:.1} s, module {through_module:.1} s");
            let ratio = through_module / plain;
            println!("module_workloads_{count}_{tool} {ratio:.2} 2");
        }
    }
}

fn manifest(number: usize) -> Value {
    json!({
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": format!("map-{number}"), "namespace": "shop", "labels": {"app": "web"}},
        "data": {"mode": "fast", "number": number.to_string()},
    })
}

fn write_plain(workspace: &Workspace, count: usize) {
    let mut addresses = Addresses::new();
    let resource = |number| {
        let object: ConfigMap = serde_json::from_value(manifest(number)).unwrap();
        let address = addresses.unique("kubernetes_config_map_v1", &format!("map-{number}"));
        Resource::new(address, &object).to_string()
    };
    workspace.write("main.tf", (0..count).map(resource).collect::<String>());
}

fn write_module(workspace: &Workspace, count: usize) {
    let entry = catalog::find("kubernetes_config_map").unwrap();
    for (path, text) in module::of([entry]).unwrap().files().unwrap() {
        workspace.write(format!("module/{path}"), text);
    }
    let objects = (0..count).map(|number| (format!("map-{number}"), manifest(number)));
    workspace.write("objects.json", objects.collect::<Value>().to_string());
    workspace.write("main.tf", CALL);
}

fn application_documents(count: usize) -> impl Iterator<Item = Document> {
    let documents = APPLICATION.split("---").cycle().take(count).enumerate();
    documents.map(|(number, text)| {
        let text = text.replace("NAME", &format!("web-{}", number / 3));
        Document::parse(text.as_bytes()).unwrap()
    })
}

fn write_plain_applications(workspace: &Workspace, count: usize) {
    let manifests = application_documents(count).map(|it| it.manifest().unwrap().value);
    let configuration = hcl::convert(&manifests.collect::<Vec<_>>(), hcl::Options::new());
    workspace.write("main.tf", configuration.unwrap().to_string());
}

fn write_applications_module(workspace: &Workspace, count: usize) {
    let names = ["deployment", "service", "role"];
    let entries = names.map(|name| catalog::find(&format!("kubernetes_{name}")).unwrap());
    for (path, text) in module::of(entries).unwrap().files().unwrap() {
        workspace.write(format!("module/{path}"), text);
    }
    let mut objects = json!({});
    for object in application_documents(count).map(|it| it.to_value()) {
        let [kind, name] = [&object["kind"], &object["metadata"]["name"]].map(Value::as_str);
        objects[kind.unwrap()][name.unwrap()] = object.clone();
    }
    workspace.write("objects.json", objects.to_string());
    workspace.write("main.tf", APPLICATIONS_CALL);
}

fn seconds_to_plan(workspace: &Workspace, count: usize) -> f64 {
    workspace.init();
    let before = seconds_of_children();
    let plan = workspace.run(&["plan"]).success();
    let seconds = seconds_of_children() - before;
    assert!(plan.stdout.contains(&format!("Plan: {count} to add")));
    seconds
}

/// User and system time of the programs that have ended, and of the providers that they ran.
fn seconds_of_children() -> f64 {
    let status = fs::read_to_string("/proc/self/stat").unwrap();
    let (_, after_name) = status.rsplit_once(')').unwrap();
    // `cutime` and `cstime`, in hundredths of a second.
    let ticks = after_name.split_whitespace().skip(13).take(2);
    ticks.map(|time| time.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}
