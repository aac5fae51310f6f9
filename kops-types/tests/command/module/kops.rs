//! The kops module. The example provider's tests apply it.

use kops_types::kops::{Cluster, InstanceGroup};
use schema_runtime::{Options, Schema};
use schema_tests::{Tool, Workspace, reference};
use serde::Serialize;
use serde_json::{Value, json};

use super::run_module;
use crate::{json_lines, run};

fn internal<T: Schema + Serialize>(attributes: &Value) -> Value {
    json!(T::expand_with(attributes, Options::new().partial(true)).unwrap())
}

#[test]
#[ignore = "needs the reference data, OpenTofu and Terraform"]
fn the_module_knows_every_key_of_the_real_specs() {
    let (mut clusters, mut groups) = (json!({}), json!({}));
    for folder in reference::entries("kops/manifests")
        .into_iter()
        .filter(|path| path.is_dir())
    {
        let file = folder.join("v1alpha2.yaml");
        let flattened = run(&["flatten", file.to_str().unwrap()], "")
            .success()
            .stdout;
        for (index, attributes) in json_lines(&flattened).iter().enumerate() {
            let key = format!("{}-{index}", folder.file_name().unwrap().display());
            if attributes.get("cluster_name").is_some() {
                groups[key] = internal::<InstanceGroup>(attributes);
            } else {
                clusters[key] = internal::<Cluster>(attributes);
            }
        }
    }
    assert_eq!(clusters.as_object().unwrap().len(), 40);
    let folder = tempfile::tempdir().unwrap();
    run_module(folder.path(), &["kops_cluster", "kops_instance_group"]).success();
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool);
        workspace.write(
            "variables.tf",
            std::fs::read(folder.path().join("variables.tf")).unwrap(),
        );
        let mut inputs = json!({"cluster": clusters, "instance_group": groups});
        workspace.write("terraform.tfvars.json", inputs.to_string());
        workspace.run(&["plan"]).success();

        inputs = json!({"cluster": {"a": {"etcdClusters": [{"etcdMembers": [{"nmae": "a"}]}]}}});
        workspace.write("terraform.tfvars.json", inputs.to_string());
        let message = workspace.run(&["plan"]).failure();
        assert!(
            message.contains("a.etcdClusters[0].etcdMembers[0].nmae"),
            "{message}"
        );
    }
}
