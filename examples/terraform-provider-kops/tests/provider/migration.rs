//! The steps of `docs/migrating-from-go.md`, for a team on the Go provider.

use kops_types::hcl::{self, Options};
use schema_tests::Tool;
use serde_json::{Value, json};

use crate::site::{Files, Site};
use crate::store::{CONFIG, assert_holds, cluster};
use crate::{changed, stored};

const UPDATER: &str = r#"resource "kops_cluster_updater" "updater" {
  cluster_name = "a.test"
  keepers      = { cluster = kops_cluster.a.revision }
  rolling_update { fail_on_validate = true }
}"#;

fn of_go(tool: Tool, address: &str, version: u32, attributes: &Value) -> Value {
    let (kind, name) = address.split_once('.').unwrap();
    json!({
        "mode": "managed", "type": kind, "name": name,
        "provider": format!("provider[\"{}/example/kops\"]", tool.registry()),
        "instances": [{"schema_version": version, "attributes": attributes}],
    })
}

/// The guide's block of HCL that holds `piece`.
fn recipe(piece: &str) -> &'static str {
    let guide = include_str!("../../../../docs/migrating-from-go.md");
    let mut blocks = guide
        .split("```")
        .filter_map(|block| block.strip_prefix("hcl\n"));
    blocks.find(|block| block.contains(piece)).unwrap()
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn the_updater_says_what_to_run_and_leaves_the_state_with_its_block() {
    for site in Site::both() {
        site.write("main.tf", cluster(""));
        site.apply();
        let before = site.get_file(CONFIG);
        let mut state = site.state();
        let attributes = json!({
            "id": "a.test", "cluster_name": "a.test", "revision": 3, "provider_version": "1.36.2",
            "keepers": {"cluster": "1"}, "apply": [], "validate": [], "admin_lifetime": null,
            "rolling_update": [{"fail_on_validate": true, "node_interval": "", "validate_count": 0}],
        });
        let updater = of_go(site.tool, "kops_cluster_updater.updater", 0, &attributes);
        state["resources"].as_array_mut().unwrap().push(updater);
        site.write("terraform.tfstate", state.to_string());

        site.write("updater.tf", UPDATER);
        let error = site.run(&["validate"]).failure();
        assert_holds(&error, "kops reconcile cluster --yes");
        assert_holds(&error, "Delete the resource's block");

        let lookups = ["kops_cluster_status", "kops_kube_config"]
            .map(|name| format!("data \"{name}\" \"a\" {{ cluster_name = \"a.test\" }}\n"));
        site.write("updater.tf", lookups.concat());
        let error = site.run(&["plan"]).failure();
        assert_holds(&error, "kops validate cluster");
        assert_holds(&error, "kops export kubeconfig");

        site.write("updater.tf", "");
        assert_eq!(changed(&site), ["kops_cluster_updater.updater"]);
        assert_holds(&site.apply().text(), "kops reconcile cluster --yes");
        assert_eq!(site.state()["resources"].as_array().unwrap().len(), 1);
        assert_eq!(site.get_file(CONFIG), before);
    }
}

#[test]
#[ignore = "needs tofu"]
fn the_guides_stand_in_for_the_updater_runs_after_each_change_of_a_spec() {
    let site = Site::in_folder(Tool::OpenTofu);
    // kops needs a cloud, so its calls are only written down.
    let recipe =
        recipe("terraform_data").replace("\"kops reconcile", "\">>calls echo kops reconcile");
    site.write(
        "kops.tf",
        recipe.replace("kops_cluster.cluster", "kops_cluster.a"),
    );
    for max_size in [1, 1, 2] {
        let group = crate::updates::group(&format!("max_size = {max_size}"));
        site.write("main.tf", cluster("") + &group);
        site.apply();
    }
    assert_eq!(
        std::fs::read_to_string(site.path().join("calls")).unwrap(),
        "kops reconcile cluster --name a.test --yes\n".repeat(2)
    );
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn state_of_an_early_release_names_the_way_out_which_leaves_the_store_as_it_is() {
    for site in Site::both() {
        site.write("main.tf", cluster("authorization {\nrbac {}\n}"));
        site.apply();
        let before = site.get_file(CONFIG);
        let mut state = site.state();
        let attributes = json!({"id": "a.test", "name": "a.test", "cloud_provider": "aws"});
        state["resources"] = json!([of_go(site.tool, "kops_cluster.a", 2, &attributes)]);
        site.write("terraform.tfstate", state.to_string());
        assert_holds(&site.run(&["plan"]).failure(), "kops-types hcl --import");

        site.run(&["state", "rm", "kops_cluster.a"]).success();
        let converted = hcl::convert(&[stored(&site, CONFIG)], Options::new().import(true));
        site.write("main.tf", converted.unwrap().to_string());
        assert_holds(
            &site.apply().text(),
            "1 imported, 0 added, 0 changed, 0 destroyed",
        );
        assert_eq!(site.get_file(CONFIG), before);
    }
}
