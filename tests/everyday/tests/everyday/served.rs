//! The provider under OpenTofu and Terraform.

use std::fs;

use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};
use terraform_provider_everyday::{ADDRESS, Record};

const RECORD: &str = include_str!("record.tf");

schema_runtime::round_trip_tests!(Record);

fn under_both(config: &str, test: impl Fn(&Workspace)) {
    for tool in Tool::BOTH {
        let program = env!("CARGO_BIN_EXE_terraform-provider-everyday");
        let workspace = Workspace::new(tool).with_provider(ADDRESS, program);
        let settings = json!({
            "terraform": { "required_providers": { "everyday": { "source": ADDRESS } } },
            "provider": { "everyday": { "folder": workspace.path() } },
        });
        workspace.write("settings.tf.json", settings.to_string());
        workspace.write("main.tf", config);
        test(&workspace);
    }
}

fn stored(workspace: &Workspace) -> Value {
    serde_json::from_slice(&fs::read(workspace.path().join("a.json")).unwrap()).unwrap()
}

fn store(workspace: &Workspace, name: &str, value: Value) {
    let mut record = stored(workspace);
    record[name] = value;
    workspace.write("a.json", record.to_string());
}

/// The attributes that the plan changes, but for the one that every update does.
fn planned_changes(workspace: &Workspace) -> Vec<String> {
    let plan = workspace.plan();
    let change = &plan["resource_changes"][0]["change"];
    let before = change["before"].as_object().unwrap().iter();
    let changed =
        before.filter(|(name, value)| *name != "echo" && change["after"][name] != **value);
    changed.map(|(name, _)| name.clone()).collect()
}

#[test]
#[ignore = "needs tofu and terraform"]
fn respelled_values_plan_nothing_and_drift_plans_only_itself() {
    under_both(RECORD, |workspace| {
        let applied = workspace.apply().text();
        assert!(
            !applied.contains("did not keep") && !applied.contains("hunter2"),
            "{applied}"
        );
        let record = stored(workspace);
        assert_eq!(
            [&record["ip"], &record["utc"]],
            ["::1", "2030-01-31T12:00:00Z"]
        );
        assert_eq!(record["tags"], json!({ "team": "db" }));
        workspace.assert_plan_is_empty();

        store(workspace, "ip", json!("::2"));
        store(workspace, "duration", json!({ "secs": 91, "nanos": 0 }));
        store(workspace, "values", json!({ "zones": ["a"] }));
        let mut changes = planned_changes(workspace);
        changes.sort();
        assert_eq!(changes, ["duration", "ip", "values"]);
        workspace.apply();
        assert_eq!(stored(workspace), record);
        workspace.assert_plan_is_empty();
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn an_import_and_a_data_source_give_what_was_applied() {
    under_both(RECORD, |workspace| {
        workspace.apply();
        workspace
            .run(&["state", "rm", "everyday_record.a"])
            .success();
        workspace
            .run(&["import", "everyday_record.a", "a"])
            .success();
        workspace.assert_plan_is_empty();
        workspace.write(
            "data.tf",
            r#"data "everyday_record" "a" { name = "a" }
output "found" { value = data.everyday_record.a }"#,
        );
        workspace.apply();
        let found = workspace.output("found");
        assert_eq!([&found["duration"], &found["level"]], ["1m30s", "warn"]);
        assert_eq!(found["values"]["mixed"], json!([true, "x", {}]));
        assert_eq!(found.get("secret"), None);
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_dynamic_value_keeps_its_type_through_unknowns_and_nulls() {
    let config = r#"
resource "terraform_data" "later" { input = "x" }
resource "everyday_record" "a" {
  name   = "a"
  values = { known = toset([1]), later = terraform_data.later.output }
}
resource "everyday_record" "null" {
  name   = "null"
  values = tostring(null)
}
output "echo" { value = everyday_record.a.echo }"#;
    under_both(config, |workspace| {
        workspace.apply();
        assert_eq!(
            workspace.output("echo"),
            json!({ "known": [1], "later": "x" })
        );
        let state = workspace.state();
        let values = &state["resources"][0]["instances"][0]["attributes"]["values"];
        let ty = json!(["object", { "known": ["set", "number"], "later": "string" }]);
        assert_eq!(values["type"], ty);
        workspace.assert_plan_is_empty();
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn what_cannot_be_held_is_an_error_with_its_path() {
    under_both(RECORD, |workspace| {
        workspace.apply();
        let refusal = |text: &str| {
            let said = workspace.run(&["plan"]).failure();
            assert!(said.contains(text), "{said}");
        };
        store(workspace, "window", json!({ "start": 1, "end": 70_000 }));
        refusal("window: this value has no form in Terraform");
        workspace.write("main.tf", RECORD.replace("0.1]", "1e30]"));
        refusal("holds a whole number beyond 64 bits");
        workspace.write("main.tf", RECORD.replace("\"0::1\" }", "\"gateway\" }"));
        refusal(r#"routes["FD00:0::/8"]: "gateway" is not an IP address"#);
    });
}
