//! State and stores that releases wrote. Add a folder for a new release; never change an old one.

use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use kops_types::kops::{Cluster, InstanceGroup};
use schema_provider::testing::block_on;
use schema_tests::Tool;
use serde_json::Value;
use terraform_provider_kops::{Kind, Store};

use crate::files_in;
use crate::site::{Files, Site};

fn releases() -> Vec<PathBuf> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let releases: Vec<_> = fs::read_dir(fixtures)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!releases.is_empty());
    releases
}

/// The one managed resource of this type in the release's state, which its store must agree with.
fn open<K: Kind + Debug>(release: &Path, resource_type: &str) -> K {
    let state: Value =
        serde_json::from_slice(&fs::read(release.join("terraform.tfstate")).unwrap()).unwrap();
    let mut resources = state["resources"].as_array().unwrap().iter();
    let resource = resources
        .find(|resource| resource["mode"] == "managed" && resource["type"] == resource_type);
    let instance = &resource.unwrap()["instances"][0];

    let version = u32::try_from(instance["schema_version"].as_u64().unwrap()).unwrap();
    assert!(K::schema().sdk_v2_until() < Some(version) && version <= K::schema().version());
    let object = K::expand(&instance["attributes"]).unwrap();
    let refreshed = block_on(Store::new(release.join("store")).refresh(&object)).unwrap();
    assert_eq!(refreshed.as_ref(), Some(&object));
    object
}

#[test]
fn state_and_store_of_every_release_open_and_agree() {
    for release in releases() {
        let cluster: Cluster = open(&release, "kops_cluster");
        assert_eq!(
            cluster.spec.cluster_autoscaler.unwrap().enabled,
            Some(false)
        );
        let group: InstanceGroup = open(&release, "kops_instance_group");
        assert_eq!(group.spec.kubelet.unwrap().read_only_port, Some(0));
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn state_and_store_of_every_release_plan_empty_in_a_folder_and_copied_to_a_bucket() {
    for release in releases() {
        let read = |file: &Path| fs::read_to_string(release.join(file)).unwrap();
        for site in Site::both() {
            let store = Path::new("store");
            for file in files_in(&release.join(store)) {
                site.put_file(file.to_str().unwrap(), &read(&store.join(&file)));
            }
            let state = read(Path::new("terraform.tfstate"));
            site.write(
                "terraform.tfstate",
                state.replace(Tool::OpenTofu.registry(), site.tool.registry()),
            );
            site.write(
                "provider.tf",
                read(Path::new("main.tf")).replace("file://store", site.url()),
            );
            site.assert_plan_is_empty();
        }
    }
}
