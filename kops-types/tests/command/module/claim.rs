//! The module for claims, planned with the real provider.

use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};

use super::write_module;

fn workspace(tool: Tool) -> Workspace {
    let workspace = Workspace::new(tool);
    write_module(
        &workspace.path().join("module"),
        &["persistent_volume_claim", "config_map", "secret"],
    );
    workspace
}

fn claim(name: &str) -> Value {
    json!({
        "metadata": {"name": name, "namespace": "own"},
        "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}},
    })
}

/// The planned change of the object with `key` in the call named `module`.
fn change<'a>(plan: &'a Value, module: &str, key: &str) -> &'a Value {
    let mut changes = plan["resource_changes"].as_array().unwrap().iter();
    let module = format!("module.{module}.module.resources");
    &changes
        .find(|c| c["module_address"] == module && c["index"] == key)
        .unwrap()["change"]
}

const CALLS: &str = r#"
locals {
  claims = jsondecode(file("claims.json"))
}

resource "terraform_data" "later" {
  input = "later"
}

module "plain" {
  source                  = "./module"
  persistent_volume_claim = local.claims
  config_map = {
    marked = { metadata = { name = terraform_data.later.output }, data = { token = sensitive("hunter2") } }
  }
  secret = {
    marked = { metadata = { name = "a", labels = { owner = sensitive("swordfish") } }, stringData = { a = "tiger" } }
  }
}

module "moved" {
  source                  = "./module"
  namespace               = "other"
  persistent_volume_claim = sensitive(local.claims)
}

output "claims" {
  value = module.plain.persistent_volume_claim
}
"#;

#[test]
#[ignore = "needs both tools and the Kubernetes provider"]
fn claims_of_mixed_shapes_reach_every_attribute_and_secrets_stay_hidden() {
    let mut full = claim("full");
    full["waitUntilBound"] = json!(false);
    full["timeouts"] = json!({"create": "1m"});
    full["spec"]["volumeMode"] = json!("Block");
    full["spec"]["selector"] =
        json!({"matchExpressions": [{"key": "a", "operator": "In", "values": ["b"]}]});
    let mut nulls = claim("nulls");
    nulls["timeouts"] = Value::Null;
    nulls["spec"]["selector"] = json!({"matchExpressions": null});
    let claims = json!({"full": full, "nulls": nulls, "bare": claim("bare")});
    for tool in Tool::BOTH {
        let workspace = workspace(tool);
        workspace.write("main.tf", CALLS);
        workspace.write("claims.json", claims.to_string());
        workspace.init();
        let shown = workspace
            .run(&["plan", "-out=saved.tfplan"])
            .success()
            .text();
        assert!(
            ["hunter2", "swordfish", "tiger"]
                .iter()
                .all(|s| !shown.contains(s)),
            "{shown}"
        );
        let plan = workspace.run(&["show", "-json", "saved.tfplan"]).json();

        let full = &change(&plan, "plain", "full")["after"];
        assert_eq!(
            (&full["wait_until_bound"], &full["timeouts"]["create"]),
            (&json!(false), &json!("1m"))
        );
        assert_eq!(full["spec"][0]["volume_mode"], "Block");
        assert_eq!(
            full["spec"][0]["selector"][0]["match_expressions"][0]["values"],
            json!(["b"])
        );
        assert_eq!(full["metadata"][0]["namespace"], "own");
        let nulls = &change(&plan, "plain", "nulls")["after"];
        assert_eq!(
            nulls["spec"][0]["selector"][0]["match_expressions"],
            json!([])
        );
        assert_eq!(nulls["timeouts"], Value::Null);
        assert_eq!(
            change(&plan, "plain", "bare")["after"]["spec"][0]["selector"],
            json!([])
        );
        assert_eq!(
            change(&plan, "moved", "bare")["after"]["metadata"][0]["namespace"],
            "other"
        );
    }
}

const MISSPELT: &str = r#"
resource "terraform_data" "later" {
  input = "later"
}

module "m" {
  source                  = "./module"
  persistent_volume_claim = jsondecode(file("claims.json"))
  secret = {
    s = { metadata = { name = terraform_data.later.output }, stringdata = { a = "hunter2" } }
  }
}
"#;

#[test]
#[ignore = "needs both tools and the Kubernetes provider"]
fn a_misspelt_key_at_any_depth_fails_the_plan_with_its_path() {
    let mut claim = claim("a");
    claim["sepc"] = json!({});
    claim["metadata"]["lables"] = json!({});
    claim["spec"]["storageClasName"] = json!("fast");
    claim["spec"]["dataSource"] = json!({"name": "snapshot"});
    claim["spec"]["selector"] = json!({"matchExpressions": [{"key": "a"}, {"value": "b"}]});
    let paths = [
        "a.sepc",
        "a.metadata.lables",
        "a.spec.storageClasName",
        "a.spec.dataSource",
        "a.spec.selector.matchExpressions[1].value",
        "s.stringdata",
    ];
    for tool in Tool::BOTH {
        let workspace = workspace(tool);
        // A value that is not known yet, in a sensitive variable, must not put the check off.
        workspace.write("main.tf", MISSPELT);
        workspace.write("claims.json", json!({"a": claim}).to_string());
        workspace.init();
        let message = workspace.run(&["plan"]).failure();
        assert!(paths.iter().all(|path| message.contains(path)), "{message}");
    }
}
