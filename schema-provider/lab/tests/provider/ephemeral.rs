//! Ephemeral resources, whose values reach no file and no log.

use std::fs;
use std::process::Command;

use schema_provider::testing::json;
use schema_tests::{Run, Tool};

use crate::harness::lab;
use crate::tools::lab_workspace;

#[test]
fn each_call_gets_what_the_last_gave_and_the_users_spelling_stays() {
    let (harness, folder) = lab();
    let config = json!({ "role": "a", "quota": "1024Mi", "renewals": 1 });
    let lease = harness.ephemeral_resource("lab_lease", config).unwrap();
    assert_eq!(
        lease,
        json!({ "role": "a", "quota": "1024Mi", "renewals": 1, "key": "leased-key-of-a" })
    );
    harness
        .ephemeral_resource("lab_lease", json!({ "role": "a" }))
        .unwrap();
    assert_eq!(
        fs::read_to_string(folder.path().join("leases.json")).unwrap(),
        "open 0 1\nrenew 15 0\nclose 15 0\nopen 0 0\nclose 15 0\n"
    );
}

#[test]
fn the_configuration_is_validated() {
    let (harness, _folder) = lab();
    let error = harness
        .ephemeral_resource("lab_lease", json!({ "role": "" }))
        .unwrap_err();
    assert_eq!(error.path().to_string(), "role");
}

#[test]
fn a_result_is_blanked_in_its_own_errors_and_in_those_of_other_resources() {
    let (harness, _folder) = lab();
    let error = harness
        .ephemeral_resource("lab_lease", json!({ "role": "stuck" }))
        .unwrap_err();
    assert_eq!(error.summary(), "Cannot revoke (sensitive value)");
    let config = json!({ "name": "a", "text": "leased-key-of-stuck", "fault": "error" });
    let error = harness
        .resource("lab_widget")
        .expect_error(config, "kubelet.max_pods");
    assert!(
        error
            .detail_text()
            .contains(r#"text: Some("(sensitive value)")"#),
        "{error}"
    );
}

#[test]
#[ignore = "needs tofu, terraform and unzip"]
fn no_ephemeral_or_write_only_value_reaches_a_plan_file_state_or_a_log() {
    const MODULE: &str = r#"
        ephemeral "lab_lease" "a" {
          role     = "admin"
          quota    = "1024Mi"
          renewals = 2
        }
        resource "lab_widget" "a" {
          name    = "a"
          api_key = ephemeral.lab_lease.a.key
        }
    "#;
    for tool in Tool::BOTH {
        let workspace = lab_workspace(tool).with_env("TF_LOG", "trace");
        workspace.write("main.tf", MODULE);
        let plan = workspace.run(&["plan", "-out=plan.zip"]).success().text();
        let apply = workspace.run(&["apply", "plan.zip"]).success().text();
        assert!(
            apply.contains("close Lease") && apply.contains("writing Widget"),
            "{tool:?} logged nothing"
        );
        let mut unzip = Command::new("unzip");
        let saved = Run::of(unzip.arg("-p").arg(workspace.path().join("plan.zip")))
            .success()
            .text();
        let state = workspace.state().to_string();
        assert!(
            saved.contains("lab_widget") && state.contains(r#""api_key_length":19"#),
            "{state}"
        );
        for (place, text) in [
            ("plan", plan),
            ("apply", apply),
            ("plan file", saved),
            ("state", state),
        ] {
            assert!(
                !text.contains("leased-key"),
                "the {place} of {tool:?} holds the key"
            );
        }
        let calls = fs::read_to_string(workspace.path().join("api/leases.json")).unwrap();
        assert_eq!(
            calls.matches("open").count(),
            calls.matches("close 19").count(),
            "{calls}"
        );
        assert!(calls.contains("renew 19 1"), "{calls}");
    }
}
