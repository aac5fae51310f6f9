//! One configuration under `hashicorp/kubernetes` and under this provider.

use std::fs;

use schema_tests::{Cluster, Tool, Workspace};
use serde_json::{Value, json};

use crate::stand_in;

const TARGETS: &str = include_str!("targets.yaml");
pub(super) const DEFINITION: &str = include_str!("definition.yaml");

const FIXED: &str =
    "{apiVersion: v1, kind: Service, metadata: {name: fixed}, spec: {ports: [{port: 80}]}}";

/// The server gives a new node this taint, which only the real provider removes.
const NOT_READY: &str = "node.kubernetes.io/not-ready";

/// What differs each time that an object is made, or by who makes it.
const BOOKKEEPING: [&str; 5] = [
    "creationTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "uid",
];

#[test]
#[ignore = "needs tofu, terraform, the Kubernetes servers and the provider mirror"]
fn both_providers_give_the_same_objects_and_outputs_and_ours_takes_over_the_state() {
    let cluster = &Cluster::start();
    cluster.create(&[TARGETS, DEFINITION, FIXED].join("\n---\n"));
    cluster
        .kubectl(&["wait", "--for=condition=Established", "crd", "--all"])
        .success();

    let [real, ours] = workspaces(Tool::OpenTofu, cluster);
    let expected = [false, true].map(|is_changed| {
        let outcome = apply(&real, is_changed, cluster);
        assert_taken_over(&real, &ours, is_changed);
        outcome
    });
    let remains = destroy(&real, cluster);

    fs::remove_file(ours.path().join("terraform.tfstate")).unwrap();
    for (is_changed, expected) in [false, true].into_iter().zip(&expected) {
        assert_same(&apply(&ours, is_changed, cluster), expected);
        ours.assert_plan_is_empty();
        let node = cluster.get(&["node", "tainted"]).to_string();
        assert!(node.contains(NOT_READY), "{node}");
    }
    assert_same(&destroy(&ours, cluster), &remains);

    // Here the change is ours to make, to what the real provider has left.
    let [real, ours] = workspaces(Tool::Terraform, cluster);
    apply(&real, false, cluster);
    assert_taken_over(&real, &ours, false);
    assert_same(&apply(&ours, true, cluster), &expected[1]);
    ours.assert_plan_is_empty();
}

fn workspaces(tool: Tool, cluster: &Cluster) -> [Workspace; 2] {
    let both = [Workspace::new(tool), stand_in(tool)].map(|workspace| {
        workspace.write("main.tf", include_str!("differential.tf"));
        workspace.write("targets.yaml", TARGETS);
        workspace.write("definition.yaml", DEFINITION);
        workspace.with_cluster(cluster).with_env("TZ", "UTC")
    });
    both[0].init();
    both
}

/// Gives the objects and the outputs.
fn apply(workspace: &Workspace, is_changed: bool, cluster: &Cluster) -> Value {
    workspace.write("terraform.tfvars", format!("changed = {is_changed}"));
    let output = workspace.apply().text();
    assert!(!output.contains("The API did not keep"), "{output}");
    let mut outcome = objects(cluster);
    for (name, output) in workspace.state()["outputs"].as_object().unwrap() {
        outcome[name] = output["value"].clone();
    }
    outcome
}

/// Gives what remains, and puts the targets back as they were.
fn destroy(workspace: &Workspace, cluster: &Cluster) -> Value {
    workspace.destroy();
    let remains = objects(cluster);
    cluster
        .kubectl_on(TARGETS, &["replace", "--force"])
        .success();
    remains
}

fn assert_taken_over(real: &Workspace, ours: &Workspace, is_changed: bool) {
    ours.write("terraform.tfvars", format!("changed = {is_changed}"));
    for is_refreshed in [false, true] {
        if is_refreshed {
            real.run(&["apply", "-auto-approve", "-refresh-only"])
                .success();
        }
        ours.write("terraform.tfstate", real.state().to_string());
        ours.run(&["plan", "-detailed-exitcode", "-refresh=false"])
            .success();
        ours.assert_plan_is_empty();
    }
}

fn objects(cluster: &Cluster) -> Value {
    let kinds = "cm,secret,sa,deploy,cronjob,node,ns,crd,widgets.example.com";
    let mut list = cluster.get(&[kinds, "--all-namespaces"]);
    let mut objects = json!({});
    for object in list["items"].as_array_mut().unwrap() {
        object["status"].take();
        if object["kind"] == "Node" {
            let taints = object["spec"]["taints"].take();
            let taints = taints.as_array().into_iter().flatten();
            object["spec"]["taints"] = taints
                .filter(|it| it["key"] != NOT_READY)
                .cloned()
                .collect();
        }
        for key in BOOKKEEPING {
            object["metadata"][key].take();
        }
        let (kind, metadata) = (&object["kind"], &object["metadata"]);
        objects[format!("{kind} {} {}", metadata["namespace"], metadata["name"])] = object.clone();
    }
    objects
}

#[track_caller]
fn assert_same(found: &Value, expected: &Value) {
    let mut faults = Vec::new();
    compare("", found, expected, &mut faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

pub(super) fn compare(path: &str, found: &Value, expected: &Value, faults: &mut Vec<String>) {
    match (found, expected) {
        (Value::Object(one), Value::Object(other)) => {
            for key in one
                .keys()
                .chain(other.keys().filter(|key| !one.contains_key(*key)))
            {
                if one.contains_key(key) && other.contains_key(key) {
                    compare(
                        &format!("{path}/{key}"),
                        &found[key],
                        &expected[key],
                        faults,
                    );
                } else {
                    faults.push(format!(
                        "{path}/{key} is {:?}, not {:?}",
                        found.get(key),
                        expected.get(key)
                    ));
                }
            }
        }
        (Value::Array(one), Value::Array(other)) if one.len() == other.len() => {
            for (index, (one, other)) in one.iter().zip(other).enumerate() {
                compare(&format!("{path}/{index}"), one, other, faults);
            }
        }
        _ if found != expected => faults.push(format!("{path} is {found}, not {expected}")),
        _ => {}
    }
}
