//! An update alters in a file only what its plan showed.

use std::fmt::Write;
use std::fs;

use kops_types::kops::InstanceGroup;
use kops_types::manifest::{self, Document, KopsVersion, Manifest};
use schema_runtime::hcl::{Address, Resource};
use schema_runtime::{Options, Schema, Scope, testing};
use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

use crate::site::{Files, Site};
use crate::store::{CONFIG, assert_holds, cluster};
use crate::{edit, stored, stored_text, workspace};

pub(crate) const NODES: &str = "a.test/instancegroup/nodes";

pub(crate) fn group(more: &str) -> String {
    format!(
        r#"resource "kops_instance_group" "nodes" {{
  cluster_name = "a.test"
  name         = "nodes"
  role         = "Node"
  machine_type = "t3.medium"
  subnets      = ["a"]
  min_size     = 1
  {more}
}}
"#
    )
}

fn file(workspace: &impl Files, name: &str) -> Value {
    let text = stored_text(workspace, name);
    Document::parse(text.as_bytes()).unwrap().to_value()
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn a_block_that_only_the_file_has_stays_and_one_that_the_user_removes_goes() {
    for (workspace, kubelet) in Site::both().zip(["maxPods: 50", "futureFlag: true"]) {
        let apply = |more: &str| {
            workspace.write("main.tf", group(more));
            workspace.apply();
            file(&workspace, NODES)
        };
        apply("max_size = 1\nkubelet { max_pods = 9 }");
        let removed = apply("max_size = 1");
        assert_eq!(removed["spec"].get("kubelet"), None);
        assert_eq!(removed["metadata"]["generation"], 1);

        let added = format!("spec:\n  image: on\n  kubelet:\n    {kubelet}\n");
        edit(&workspace, NODES, "spec:\n", &added);
        let mut expected = file(&workspace, NODES);
        expected["spec"]["image"] = json!("on");
        expected["spec"]["maxSize"] = json!(2);
        expected["metadata"]["generation"] = json!(2);
        assert_eq!(apply("max_size = 2"), expected);

        // As under kops, only the spec counts for the generation.
        expected["metadata"]["annotations"] = json!({ "a": "b" });
        assert_eq!(apply("max_size = 2\nannotations = { a = \"b\" }"), expected);
        workspace.assert_plan_is_empty();
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn authorization_is_written_only_when_the_user_changes_it() {
    for workspace in Site::both() {
        let apply = |more: &str| {
            workspace.write("main.tf", cluster(more));
            workspace.apply();
            file(&workspace, CONFIG)["spec"]["authorization"].clone()
        };
        apply("");
        fs::remove_file(workspace.path().join("terraform.tfstate")).unwrap();
        let import = workspace.import("kops_cluster.a", "a.test").text();
        assert_holds(&import, "a.test states no authorization");
        assert_holds(&import, "AlwaysAllow");
        assert_eq!(
            apply("channel = \"a\"\nauthorization {\nrbac {}\n}"),
            Value::Null
        );

        apply("");
        edit(
            &workspace,
            CONFIG,
            "spec:\n",
            "spec:\n  authorization: {rbac: {}}\n",
        );
        assert_eq!(apply("channel = \"b\""), json!({ "rbac": {} }));
        assert_eq!(
            apply("authorization {\nalways_allow {}\n}"),
            json!({ "alwaysAllow": {} })
        );
    }
}

/// A group that kops takes and a file can hold, whatever was drawn.
fn storable(case: usize, drawn: &Value) -> Option<InstanceGroup> {
    let mut attributes = drawn.clone();
    let fixed = json!({
        "cluster_name": "a.test", "name": format!("g{case}"), "role": "Node",
        "min_size": 1, "max_size": 2, "kubelet": [],
    });
    for (name, value) in fixed.as_object().unwrap() {
        attributes[name] = value.clone();
    }
    let mut group = InstanceGroup::expand(&attributes).ok()?;
    while let Some(violation) = group.violations().first() {
        let name = violation.path().split(['[', '.']).next()?;
        attributes[name] = Value::Null;
        group = InstanceGroup::expand(&attributes).ok()?;
    }
    let yaml = Manifest::from(group.clone()).to_yaml(KopsVersion::V1Alpha2);
    yaml.is_ok().then_some(group)
}

fn apply_all(workspace: &Workspace, groups: &[InstanceGroup]) {
    let mut configuration = String::new();
    for group in groups {
        let address = Address::new("kops_instance_group", &group.name);
        write!(configuration, "{}", Resource::new(address, group)).unwrap();
    }
    workspace.write("main.tf", configuration);
    workspace.apply();
}

#[test]
#[ignore = "needs tofu"]
fn a_random_change_to_a_random_file_alters_nothing_else() {
    let block = InstanceGroup::schema().block(Scope::Resource);
    let drawn = testing::configurations::<InstanceGroup>(1, 32);
    let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
    for (case, pair) in drawn.windows(2).enumerate() {
        let mut edited = pair[0].clone();
        let settable = block.attributes().filter(|found| !found.is_computed());
        for attribute in settable.skip(case % 4).step_by(4) {
            edited[attribute.name()] = pair[1][attribute.name()].clone();
        }
        if let Some((first, mut second)) = storable(case, &pair[0]).zip(storable(case, &edited)) {
            second.spec.max_size = Some(3);
            firsts.push(first);
            seconds.push(second);
        }
    }
    assert!(firsts.len() >= 16, "only {} cases", firsts.len());

    let workspace = workspace(Tool::OpenTofu);
    apply_all(&workspace, &firsts);
    let name = |group: &InstanceGroup| format!("a.test/instancegroup/{}", group.name);
    let attributes = |name: &str| stored(&workspace, name).flatten_with(Options::new());
    let mut befores = Vec::new();
    for (case, name) in firsts.iter().map(name).enumerate() {
        let mut content = file(&workspace, &name);
        content["spec"]["novel"] = json!([case]);
        content["spec"]["kubelet"] = json!({ "futureFlag": case });
        if case % 2 == 0 {
            content["spec"]["kubelet"]["maxPods"] = json!(case);
        }
        workspace.write(format!("store/{name}"), manifest::to_yaml(&content));
        befores.push((attributes(&name), content));
    }

    apply_all(&workspace, &seconds);
    for ((first, second), (before, old)) in firsts.iter().zip(&seconds).zip(befores) {
        let (name, first, second) = (name(first), first.flatten(), second.flatten());
        let (after, new) = (attributes(&name), file(&workspace, &name));
        for attribute in block.attributes() {
            let key = attribute.name();
            let expected = if first[key] == second[key] {
                &before
            } else {
                &second
            };
            assert!(attribute.same(&after[key], &expected[key]), "{name}: {key}");
        }
        for key in ["novel", "kubelet"] {
            assert_eq!(new["spec"][key], old["spec"][key], "{name}");
        }
    }
}
