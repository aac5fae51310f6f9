//! Real manifests, and state that the Go provider wrote.

use std::fs;
use std::path::Path;

use kops_types::hcl::{self, Options};
use kops_types::kops::{Cluster, InstanceGroup, InstanceManager};
use kops_types::manifest::{KopsVersion, Manifest, Reader};
use kops_types::{catalog, module};
use schema_runtime::hcl::{Address, Resource};
use schema_runtime::table::Block;
use schema_runtime::{Schema, Scope};
use schema_tests::{Tool, Workspace, reference};
use serde_json::{Value, json};

use crate::site::{Files, Site};
use crate::{HEADER, PROVIDER, changed, edit, stored, stored_text, workspace};

/// The documents of all 40 cases. Their clusters are named after them, to share one store.
fn real_manifests() -> Vec<Manifest> {
    let cases: Vec<_> = reference::entries("kops/manifests")
        .into_iter()
        .filter(|path| path.is_dir())
        .collect();
    assert_eq!(cases.len(), 40);
    let mut manifests = Vec::new();
    for case in cases {
        let name = case.file_name().unwrap().to_string_lossy().into_owned();
        for document in Reader::new(reference::text(case.join("v1alpha2.yaml")).as_bytes()) {
            let mut manifest = document.unwrap().manifest().unwrap().value;
            match &mut manifest {
                Manifest::Cluster(cluster) => cluster.name.clone_from(&name),
                Manifest::InstanceGroup(group) => {
                    group.cluster_name.clone_from(&name);
                    if group.spec.manager == InstanceManager::Karpenter {
                        group.spec.min_size.get_or_insert(1);
                    }
                }
                other => panic!("{other:?}"),
            }
            manifests.push(manifest);
        }
    }
    manifests
}

fn file_of(manifest: &Manifest) -> String {
    match manifest {
        Manifest::Cluster(cluster) => format!("{}/config", cluster.name),
        Manifest::InstanceGroup(group) => {
            format!("{}/instancegroup/{}", group.cluster_name, group.name)
        }
        other => panic!("{other:?}"),
    }
}

/// Takes out of `stored` the required values that `original` lacks: the filled defaults.
fn forget_defaults(block: Block, stored: &mut Value, original: &Value) {
    for attribute in block.attributes() {
        let (stored, original) = (&mut stored[attribute.name()], &original[attribute.name()]);
        if attribute.is_required() && original.is_null() {
            *stored = Value::Null;
        } else if let (Some(inner), Value::Array(items)) = (attribute.ty().block(), stored) {
            for (index, item) in items.iter_mut().enumerate() {
                forget_defaults(inner, item, &original[index]);
            }
        }
    }
}

fn whole_cycle(workspace: &Site) {
    let manifests = real_manifests();
    let configuration = |options| {
        let configuration = hcl::convert(&manifests, options).unwrap();
        assert_eq!(configuration.warnings(), []);
        configuration.to_string()
    };
    workspace.write("main.tf", configuration(Options::new()));
    workspace.apply();

    assert_eq!(workspace.files().len(), manifests.len());
    for manifest in &manifests {
        let attributes =
            |manifest: &Manifest| manifest.flatten_with(schema_runtime::Options::new());
        let file = file_of(manifest);
        let (mut actual, expected) = (attributes(&stored(workspace, &file)), attributes(manifest));
        forget_defaults(
            manifest.schema().block(Scope::Resource),
            &mut actual,
            &expected,
        );
        assert_eq!(actual, expected, "{file}");
    }
    workspace.assert_plan_is_empty();

    fs::remove_file(workspace.path().join("terraform.tfstate")).unwrap();
    workspace.write("main.tf", configuration(Options::new().import(true)));
    let summary = format!(
        "{} imported, 0 added, 0 changed, 0 destroyed",
        manifests.len()
    );
    let adopted = workspace.apply();
    assert!(adopted.text().contains(&summary), "{adopted}");

    edit(
        workspace,
        "update-complex/config",
        "channel: stable",
        "channel: alpha",
    );
    edit(
        workspace,
        "update-complex/instancegroup/nodes",
        "maxSize: 2",
        "maxSize: 9",
    );
    assert_eq!(
        changed(workspace),
        [
            "kops_cluster.update-complex",
            "kops_instance_group.update-complex_nodes"
        ]
    );

    // The plan above has just read every file.
    workspace
        .run(&["destroy", "-auto-approve", "-refresh=false"])
        .success();
    assert!(workspace.is_empty());
}

#[test]
#[ignore = "needs the reference data, tofu and minio"]
fn opentofu_applies_imports_and_destroys_every_real_manifest() {
    whole_cycle(&Site::in_bucket(Tool::OpenTofu));
}

#[test]
#[ignore = "needs the reference data and terraform"]
fn terraform_applies_imports_and_destroys_every_real_manifest() {
    whole_cycle(&Site::in_folder(Tool::Terraform));
}

#[test]
#[ignore = "needs the reference data, tofu and terraform"]
fn the_generated_module_stores_the_same_as_resource_blocks() {
    // Between them they have `nullable` values, `entries` and empty blocks.
    let cases = [
        "update-complex/",
        "update-containerd-custom/",
        "update-cluster-autoscaler",
    ];
    let mut manifests = real_manifests();
    manifests.retain(|manifest| cases.iter().any(|case| file_of(manifest).starts_with(case)));
    let entries = ["kops_cluster", "kops_instance_group"].map(|name| catalog::find(name).unwrap());
    let files = module::of(entries).unwrap().files().unwrap();

    for tool in Tool::BOTH {
        let blocks = workspace(tool);
        blocks.write(
            "main.tf",
            hcl::convert(&manifests, Options::new())
                .unwrap()
                .to_string(),
        );
        blocks.apply();

        // The stored specs have the defaults that the provider requires.
        let mut call = json!({"source": "./kops"});
        for file in manifests.iter().map(file_of) {
            match stored(&blocks, &file) {
                Manifest::Cluster(cluster) => call["cluster"][file] = json!(cluster),
                Manifest::InstanceGroup(group) => call["instance_group"][file] = json!(group),
                other => panic!("{other:?}"),
            }
        }
        let source = "terraform-kops/kops";
        let caller = Workspace::new(tool).with_provider(source, PROVIDER);
        caller.write("provider.tf", HEADER.replace("example/kops", source));
        let literal = json!({"module": {"kops": call}})
            .to_string()
            .replace("${", "$${");
        caller.write("main.tf.json", literal);
        for (path, text) in &files {
            caller.write(Path::new("kops").join(path), text);
        }
        caller.get();
        caller.apply();
        caller.assert_plan_is_empty();
        for file in manifests.iter().map(file_of) {
            assert_eq!(stored_text(&caller, &file), stored_text(&blocks, &file));
        }
    }
}

/// A resource as the Go provider left it.
struct Inherited {
    configuration: String,
    state: Value,
    manifest: Manifest,
}

fn inherited<T: Schema + Into<Manifest>>(
    tool: Tool,
    resource_type: &str,
    suffix: &str,
) -> Inherited {
    let recorded = reference::json(format!("kops/state/{resource_type}{suffix}.json"));
    let arguments = reference::json(format!("kops/state/{resource_type}.config.json"));
    let address = Address::new(resource_type, "old");
    let mut resource = Resource::from_attributes(address, T::schema(), arguments.clone()).unwrap();
    // Written even where they are empty, as in the configuration that the state came from.
    for (name, value) in arguments
        .as_object()
        .unwrap()
        .iter()
        .filter(|(_, value)| value[0].is_object())
    {
        resource.set(name, value.clone()).unwrap();
    }
    let object =
        T::expand_with(&recorded["attributes"], schema_runtime::Options::sdk_v2()).unwrap();
    let state = json!({
        "mode": "managed", "type": resource_type, "name": "old",
        "provider": format!("provider[\"{}/example/kops\"]", tool.registry()),
        "instances": [{"schema_version": recorded["schema_version"], "attributes": recorded["attributes"]}],
    });
    Inherited {
        configuration: resource.to_string(),
        state,
        manifest: object.into(),
    }
}

#[test]
#[ignore = "needs the reference data, tofu, terraform and minio"]
fn state_of_the_go_provider_plans_empty_and_then_takes_a_false() {
    for (workspace, suffix) in ["", ".refreshed"]
        .into_iter()
        .flat_map(|suffix| Site::both().map(move |site| (site, suffix)))
    {
        let tool = workspace.tool;
        let cluster = inherited::<Cluster>(tool, "kops_cluster", suffix);
        let group = inherited::<InstanceGroup>(tool, "kops_instance_group", suffix);
        for (name, old) in [("cluster.tf", &cluster), ("group.tf", &group)] {
            workspace.write(name, &old.configuration);
            let yaml = old.manifest.to_yaml(KopsVersion::V1Alpha2).unwrap();
            workspace.put_file(&file_of(&old.manifest), &yaml);
        }
        let state = json!({"version": 4, "serial": 1, "lineage": "go", "resources": [cluster.state, group.state]});
        workspace.write("terraform.tfstate", state.to_string());
        workspace.assert_plan_is_empty();

        let body = cluster.configuration.trim_end().strip_suffix('}').unwrap();
        workspace.write(
            "cluster.tf",
            format!("{body}snapshot_controller {{ enabled = false }}\n}}\n"),
        );
        workspace.apply();
        let yaml = stored_text(&workspace, &file_of(&cluster.manifest));
        assert!(
            yaml.contains("  snapshotController:\n    enabled: false\n"),
            "{yaml}"
        );
    }
}
