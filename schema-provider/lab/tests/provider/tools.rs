//! The provider under OpenTofu and Terraform.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use schema_runtime::{Schema, Scope};
use schema_tests::{Tool, Workspace};
use serde_json::{Value, json};
use terraform_provider_lab::{Specimen, Widget};

use crate::client::TOKEN;
use crate::process::{PROGRAM, Process, interrupt};

const ADDRESS: &str = "example.test/test/lab";

pub(crate) fn lab_workspace(tool: Tool) -> Workspace {
    with_settings(Workspace::new(tool).with_provider(ADDRESS, PROGRAM))
}

fn with_settings(workspace: Workspace) -> Workspace {
    let settings = json!({
        "terraform": { "required_providers": { "lab": { "source": ADDRESS } } },
        "provider": { "lab": { "folder": workspace.path().join("api"), "token": TOKEN } },
    });
    workspace.write("settings.tf.json", settings.to_string());
    workspace
}

fn under_both(config: &str, test: impl Fn(&Workspace)) {
    for tool in Tool::BOTH {
        let workspace = lab_workspace(tool);
        workspace.write("main.tf", config);
        test(&workspace);
    }
}

fn instance(workspace: &Workspace, name: &str) -> Value {
    let state = workspace.state();
    let mut resources = state["resources"].as_array().unwrap().iter();
    resources.find(|resource| resource["name"] == name).unwrap()["instances"][0].clone()
}

fn stored(workspace: &Workspace, name: &str) -> Value {
    serde_json::from_slice(&fs::read(workspace.path().join(format!("api/{name}.json"))).unwrap())
        .unwrap()
}

/// What the plan does to each resource that it changes.
fn actions(workspace: &Workspace) -> Value {
    let plan = workspace.plan();
    let changes = plan["resource_changes"].as_array().unwrap().iter();
    let changes = changes.map(|change| {
        (
            change["name"].as_str().unwrap(),
            change["change"]["actions"].clone(),
        )
    });
    changes
        .filter(|(_, actions)| *actions != json!(["no-op"]))
        .collect()
}

#[test]
#[ignore = "needs tofu and terraform"]
fn the_served_schema_is_that_of_the_table() {
    /// Newer tools add the reason for a deprecation.
    fn comparable(value: &Value) -> Value {
        let Some(members) = value.as_object() else {
            return value.clone();
        };
        let kept = members
            .iter()
            .filter(|(key, _)| *key != "deprecation_message");
        kept.map(|(key, member)| (key, comparable(member)))
            .collect()
    }
    under_both("", |workspace| {
        let schemas = workspace.run(&["providers", "schema", "-json"]).json();
        let served = comparable(&schemas["provider_schemas"][ADDRESS]);
        for (name, table) in [
            ("lab_widget", Widget::schema()),
            ("lab_specimen", Specimen::schema()),
        ] {
            assert_eq!(
                served["resource_schemas"][name],
                table.to_json(Scope::Resource)
            );
            assert_eq!(
                served["data_source_schemas"][name],
                table.to_json(Scope::DataSource)
            );
        }
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_struct_without_fields_works_in_every_place() {
    let config = r#"
        terraform {
          required_providers {
            lab = { source = "example.test/test/lab" }
          }
        }
        provider "lab" {}
        resource "lab_nothing" "a" {}
        resource "lab_nest" "unset" {}
        resource "lab_nest" "set" {
          block {}
          list {}
          list {}
          single {}
          attribute      = {}
          attribute_list = [{}, {}]
          attribute_map  = { a = {} }
        }
        data "lab_nothing" "a" {}
        data "lab_nest" "a" {}
        output "all" { value = [lab_nothing.a, data.lab_nothing.a, lab_nest.set] }
    "#;
    let nest = json!({
        "block": [{}], "list": [{}, {}], "single": {}, "computed": [],
        "attribute": {}, "attribute_list": [{}, {}], "attribute_map": { "a": {} },
    });
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool).with_provider(ADDRESS, PROGRAM);
        let workspace = workspace.with_env("LAB_HOLLOW", "1");
        workspace.write("main.tf", config);
        workspace.apply();
        assert_eq!(workspace.output("all"), json!([{}, {}, nest]));
        workspace.assert_plan_is_empty();
        workspace.run(&["providers", "schema", "-json"]).success();
        workspace.destroy();
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn unknown_values_and_blocks_resolve_during_apply() {
    let config = r#"
        variable "text" { default = "one" }
        resource "lab_widget" "source" {
          name = "source"
          text = var.text
        }
        resource "lab_widget" "user" {
          name  = "user"
          host  = lab_widget.source.id
          size  = "${lab_widget.source.revision * 1024}Mi"
          zones = ["known", "r${lab_widget.source.revision}"]
          dynamic "port" {
            for_each = range(lab_widget.source.revision)
            content {
              name   = "p${port.value}"
              number = 80 + port.value
            }
          }
          dynamic "listener" {
            for_each = range(lab_widget.source.revision)
            content { number = 90 + listener.value }
          }
          rule { number = lab_widget.source.revision }
          rule { number = 7 }
        }
        data "lab_widget" "found" { name = lab_widget.user.name }
        output "targets" { value = data.lab_widget.found.port[*].target }
    "#;
    under_both(config, |workspace| {
        workspace.apply();
        workspace.write("terraform.tfvars", "text = \"two\"");
        workspace.apply();
        workspace.assert_plan_is_empty();
        let user = &instance(workspace, "user")["attributes"];
        assert_eq!(
            (&user["size"], &user["url"]),
            (&json!("2048Mi"), &json!("https://widget-source"))
        );
        assert_eq!(workspace.output("targets"), json!([81, 80]));
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn replacement_deletion_import_and_moves_are_planned_and_applied() {
    let config = |kind: &str, moved_type: &str, more: &str| {
        format!(
            r#"
            resource "lab_widget" "replaced" {{
              name = "replaced"
              disk {{ kind = "{kind}" }}
            }}
            resource "lab_widget" "deleted" {{ name = "deleted" }}
            resource "{moved_type}" "moved" {{ name = "moved" }}
            {more}"#
        )
    };
    let more = r#"
        moved {
          from = lab_widget.moved
          to   = lab_widget_v1.moved
        }
        import {
          to = lab_widget.imported
          id = "imported"
        }
        resource "lab_widget" "imported" {
          name = "imported"
          size = "1024Mi"
          secrets { ca = "theirs" }
        }
    "#;
    under_both(&config("hdd", "lab_widget", ""), |workspace| {
        workspace.apply();
        fs::remove_file(workspace.path().join("api/deleted.json")).unwrap();
        let foreign = json!({ "name": "imported", "size": "1Gi", "secrets": [{ "ca": "theirs" }] });
        workspace.write("api/imported.json", foreign.to_string());
        workspace.write("main.tf", config("ssd", "lab_widget_v1", more));
        assert_eq!(
            actions(workspace),
            json!({ "replaced": ["delete", "create"], "deleted": ["create"] })
        );
        workspace.run(&["apply", "saved.tfplan"]).success();
        workspace.assert_plan_is_empty();
        workspace.destroy();
        assert_eq!(
            fs::read_dir(workspace.path().join("api")).unwrap().count(),
            0
        );
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn large_values_and_exact_numbers_survive() {
    let config = r#"
        resource "lab_widget" "a" {
          name     = "a"
          password = file("large.txt")
          signed   = -9007199254740993
          unsigned = 18446744073709551615
          ratio    = 1 / 3
        }
    "#;
    let large = "0123456789".repeat(530_000);
    under_both(config, |workspace| {
        workspace.write("large.txt", &large);
        workspace.apply();
        workspace.assert_plan_is_empty();
        for held in [
            stored(workspace, "a"),
            instance(workspace, "a")["attributes"].take(),
        ] {
            assert!(held["password"] == *large);
            assert_eq!(
                (&held["signed"], &held["unsigned"]),
                (&json!(-9_007_199_254_740_993_i64), &json!(u64::MAX))
            );
        }
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn no_secret_shows_in_a_plan_a_diagnostic_or_a_log() {
    let config = r#"
        variable "faults" { default = { good = null, halfway = "halfway", error = "error", panic = "panic" } }
        resource "lab_widget" "all" {
          for_each = var.faults
          name     = each.key
          fault    = each.value
          password = file("password")
          pin      = file("pin")
          api_key  = file("api_key")
        }
    "#;
    let secrets = [
        ("password", "correct-horse"),
        ("pin", "27182818284"),
        ("api_key", "written-once"),
    ];
    under_both(config, |workspace| {
        for (file, secret) in secrets {
            workspace.write(file, secret);
        }
        let mut apply = workspace.command();
        let failed = schema_tests::Run::of(
            apply
                .env("TF_LOG", "trace")
                .args(["apply", "-auto-approve"]),
        );
        let is_logged = |line: &str| line.contains("[INFO]") && line.contains("writing Widget");
        assert!(failed.stderr.lines().any(is_logged));
        let failed = failed.failure();
        assert!(failed.contains("The provider panicked") && failed.contains("The API refused"));

        let state = workspace.state();
        let instances = state["resources"][0]["instances"]
            .as_array()
            .unwrap()
            .iter();
        let statuses: Value = instances
            .map(|one| (one["index_key"].as_str().unwrap(), one["status"].clone()))
            .collect();
        assert_eq!(statuses, json!({ "good": null, "halfway": "tainted" }));
        assert!(!state.to_string().contains("written-once"));
        assert_eq!(stored(workspace, "good")["api_key_length"], 12);

        let destroyed = workspace.destroy().text();
        assert!(destroyed.contains("\"admin\""), "{destroyed}");
        for secret in secrets
            .map(|(_, secret)| secret)
            .into_iter()
            .chain([TOKEN, "made-by-server"])
        {
            assert!(
                !failed.contains(secret) && !destroyed.contains(secret),
                "{secret} shows"
            );
        }
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_diagnostic_points_at_its_line() {
    let config = r#"resource "lab_widget" "a" {
          name = "a"
          zone = "old"
          port {
            number   = 80
            protocol = "tcp"
          }
        }"#;
    under_both(config, |workspace| {
        let report = workspace.run(&["validate"]).failure();
        assert!(
            report.contains("6: protocol = \"tcp\"") && report.contains("port[0].protocol"),
            "{report}"
        );
        assert!(
            report.contains("3: zone = \"old\"") && report.contains("Use zones instead."),
            "{report}"
        );
    });
}

#[test]
#[ignore = "needs tofu and terraform"]
fn ctrl_c_during_a_create_leaves_the_object_in_the_state() {
    under_both(
        "resource \"lab_widget\" \"a\" {\n name = \"a\"\n fault = \"wait\"\n}",
        |workspace| {
            let mut command = workspace.command();
            command
                .args(["apply", "-auto-approve"])
                .process_group(0)
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            let mut apply = Process(command.spawn().unwrap());
            while !workspace.path().join("api/a.json").exists() {
                assert_eq!(apply.0.try_wait().unwrap(), None);
                thread::sleep(Duration::from_millis(20));
            }
            interrupt(&format!("-{}", apply.0.id()));
            assert_eq!(apply.0.wait().unwrap().code(), Some(1));
            let instance = instance(workspace, "a");
            assert_eq!(
                (&instance["status"], &instance["attributes"]["id"]),
                (&json!("tainted"), &json!("widget-a"))
            );
        },
    );
}

#[test]
#[ignore = "needs tofu and terraform"]
fn one_attached_process_serves_many_runs() {
    let mut command = Command::new(PROGRAM);
    let (mut provider, line) = Process::start(
        command.arg("--debug").stderr(Stdio::null()),
        "TF_REATTACH_PROVIDERS",
    );
    for tool in Tool::BOTH {
        let attached = Workspace::new(tool)
            .with_env("TF_REATTACH_PROVIDERS", line.split('\'').nth(1).unwrap());
        let workspace = with_settings(attached);
        workspace.write("main.tf", "resource \"lab_widget\" \"a\" { name = \"a\" }");
        workspace.apply();
        workspace.assert_plan_is_empty();
    }
    provider.interrupt();
    assert!(provider.0.wait().unwrap().success());
}
