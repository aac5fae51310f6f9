//! Identities: stored beside the state, upgraded, and imported by.

use std::fs;

use schema_provider::testing::{Harness, json};
use schema_provider::{Context, Identified, Result};
use schema_runtime::Schema;
use schema_tests::Tool;

use crate::harness::lab;
use crate::memory::{self, Memory, Queue, Queues, Retry, Sound, failure};
use crate::tools::lab_workspace;

#[test]
fn an_object_is_imported_by_its_identity() {
    let (harness, _folder) = lab();
    let mut widget = harness.resource("lab_widget_v1");
    widget.apply(json!({ "name": "a", "text": "t" }));
    assert_eq!(widget.import_by_identity()["text"], "t");
    let mut plain = harness.resource("lab_widget");
    plain.apply(json!({ "name": "b" }));
    assert!(failure(|| plain.import_by_identity()).contains("has no identity"));
}

#[derive(Schema)]
pub(crate) struct Regional {
    region: Option<String>,
}

impl Identified for Queues<Sound> {
    type Identity = Regional;

    fn identity(queue: &Queue) -> Regional {
        Regional {
            region: queue.region.clone(),
        }
    }

    async fn import_identity(_: &Context<Memory>, _: Regional) -> Result<Queue> {
        Ok(Queue::default())
    }
}

#[test]
fn the_harness_refuses_an_update_that_changes_the_identity() {
    let harness =
        Harness::new(memory::server().identified_resource::<Queues<Sound>>("memory_thing"));
    let mut queue = harness.resource("memory_thing");
    queue.apply(json!({ "name": "a", "region": "north" }));
    let report = failure(|| queue.apply(json!({ "name": "a", "region": "south" })));
    assert!(report.contains("identity has changed"), "{report}");
}

#[test]
fn an_identity_that_terraform_cannot_hold_stops_the_server() {
    struct Planted;
    impl memory::Fault for Planted {}
    #[derive(Schema)]
    struct Unfit {
        retry: Option<Retry>,
        #[schema(sensitive)]
        password: Option<String>,
    }
    impl Identified for Queues<Planted> {
        type Identity = Unfit;

        fn identity(queue: &Queue) -> Unfit {
            Unfit {
                retry: queue.retry.clone(),
                password: queue.password.clone(),
            }
        }

        async fn import_identity(_: &Context<Memory>, _: Unfit) -> Result<Queue> {
            Ok(Queue::default())
        }
    }
    let report = failure(|| {
        Harness::new(memory::server().identified_resource::<Queues<Planted>>("memory_thing"))
    });
    assert!(
        report.contains("`retry` is neither") && report.contains("`password` is a secret"),
        "{report}"
    );
}

const WIDGET: &str = "resource \"lab_widget_v1\" \"a\" {\n name = \"a\"\n text = \"t\"\n}\n";

#[test]
#[ignore = "needs tofu and terraform"]
fn a_resource_with_an_identity_lives_under_the_real_tools() {
    for tool in Tool::BOTH {
        let workspace = lab_workspace(tool);
        for module in [
            WIDGET.to_owned(),
            WIDGET.replace("\"t\"", "\"u\""),
            WIDGET.replace("= \"a\"", "= \"b\""),
        ] {
            workspace.write("main.tf", module);
            workspace.apply();
        }
        workspace.run(&["state", "rm", "lab_widget_v1.a"]).success();
        workspace.import("lab_widget_v1.a", "b");
        workspace.destroy();
    }
}

/// OpenTofu 1.11 knows no identities.
#[test]
#[ignore = "needs terraform"]
fn terraform_stores_upgrades_and_imports_by_an_identity() {
    let workspace = lab_workspace(Tool::Terraform);
    let stored = || {
        let instance = workspace.state()["resources"][0]["instances"][0].take();
        (
            instance["identity_schema_version"].clone(),
            instance["identity"].clone(),
        )
    };
    let current = (json!(1), json!({ "name": "a", "realm": "lab" }));
    workspace.write("main.tf", WIDGET);
    workspace.apply();
    assert_eq!(stored(), current);

    let mut state = workspace.state();
    let instance = &mut state["resources"][0]["instances"][0];
    instance["identity_schema_version"] = json!(0);
    instance["identity"] = json!({ "path": "lab/a" });
    workspace.write("terraform.tfstate", state.to_string());
    workspace.apply();
    assert_eq!(stored(), current);

    // As a release wrote it that had no identity yet.
    let instance = state["resources"][0]["instances"][0].as_object_mut();
    instance.unwrap().remove("identity");
    workspace.write("terraform.tfstate", state.to_string());
    let unrefreshed = ["plan", "-detailed-exitcode", "-refresh=false"];
    workspace.run(&unrefreshed).success();
    workspace.apply();
    assert_eq!(stored(), current);

    fs::remove_file(workspace.path().join("terraform.tfstate")).unwrap();
    let import = |name| {
        format!("import {{\n to = lab_widget_v1.a\n identity = {{ name = \"{name}\" }}\n}}\n")
    };
    workspace.write("import.tf", import(""));
    assert!(
        workspace
            .run(&["plan"])
            .failure()
            .contains("Invalid identity")
    );
    workspace.write("import.tf", import("a"));
    assert!(workspace.apply().text().contains("1 imported"));
    assert_eq!(stored(), current);
}
