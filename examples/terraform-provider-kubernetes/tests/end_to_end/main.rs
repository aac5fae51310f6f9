//! The provider under OpenTofu and Terraform, against a real API server.
//!
//! Starting a server takes seconds, so each tool runs all scenarios against one.

mod adoption;
mod cases;
mod changes;
mod connection;
mod differential;
mod every_kind;
mod explore;
mod lookups;
mod modules;
mod others;
mod ownership;
mod recorded;
mod refusals;
mod released;
mod secrets;
mod taming;
mod waits;

use std::panic::catch_unwind;

use schema_provider::testing::Harness;
use schema_tests::{Cluster, Tool, Workspace};
use serde_json::{Value, json};

const BINARY: &str = env!("CARGO_BIN_EXE_terraform-provider-kubernetes");

#[test]
#[ignore = "needs tofu, the Kubernetes servers, the provider mirror and the reference data"]
fn works_under_opentofu() {
    run_scenarios(Tool::OpenTofu);
}

#[test]
#[ignore = "needs terraform, the Kubernetes servers, the provider mirror and the reference data"]
fn works_under_terraform() {
    run_scenarios(Tool::Terraform);
}

#[test]
#[ignore = "needs the Kubernetes servers"]
fn works_in_process() {
    let cluster = Cluster::start();
    let scenarios: [fn(&Cluster); _] = [
        lookups::each_data_source_finds_its_object_or_gives_nulls,
        ownership::an_update_keeps_what_others_own,
        ownership::a_token_that_a_controller_adds_is_no_drift,
        ownership::ignored_keys_are_no_drift_unless_configured,
        waits::each_ends_well_or_says_why_not,
        waits::an_update_waits_for_its_own_generation,
        waits::a_finalizer_holds_up_only_the_kinds_that_wait,
    ];
    let fails = |scenario: &&fn(&Cluster)| catch_unwind(|| scenario(&cluster)).is_err();
    assert_eq!(
        scenarios.iter().filter(fails).count(),
        0,
        "failed scenarios"
    );
}

fn harness(cluster: &Cluster) -> Harness {
    Harness::new(terraform_provider_kubernetes::server())
        .configure(json!({"config_path": cluster.kubeconfig()}))
}

fn run_scenarios(tool: Tool) {
    let mut cluster = Cluster::start();
    cluster.run_volumes_and_quotas();
    let workspace = || stand_in(tool).with_cluster(&cluster);
    if tool == Tool::OpenTofu {
        adoption::no_change_reaches_the_server(&workspace(), &cluster);
        every_kind::example_applies_settles_and_imports(&workspace(), &workspace(), &cluster);
    }
    released::state_plans_no_change(tool, &workspace(), &cluster);
    secrets::every_move_stores_the_new_value_and_spares_others(&workspace(), &cluster);
    secrets::a_revision_sends_its_own_map_alone(&workspace(), &cluster);
    connection::variables_alone_reach_a_server_over_tls(tool, &cluster);
    recorded::configurations_apply_settle_import_and_go(&workspace(), &workspace(), &cluster);
    changes::updates_settle_and_drift_is_repaired(&workspace(), &cluster);
    changes::an_item_that_the_plan_did_not_show_stays(&workspace(), &cluster);
    changes::secrets_stay_out_of_state_and_logs(
        &workspace().with_env("TF_LOG_PROVIDER", "trace"),
        &cluster,
    );
    refusals::failures_name_their_cause_and_orphan_nothing(&workspace(), &cluster);
    modules::claim_wrapper_works(&workspace(), &cluster);
    modules::generated_module_applies_real_manifests(&workspace(), &cluster);
}

/// A workspace in which our provider takes the place of the real one.
fn stand_in(tool: Tool) -> Workspace {
    Workspace::new(tool).with_provider("hashicorp/kubernetes", BINARY)
}

/// The addresses that a plan changes, each with its actions, as in `a.b delete create`.
fn planned_changes(plan: &Value) -> Vec<String> {
    let describe = |change: &Value| {
        let actions = change["change"]["actions"].as_array().unwrap().iter();
        let words = std::iter::once(&change["address"]).chain(actions);
        words
            .map(|word| word.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let changes = plan["resource_changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(describe);
    changes
        .filter(|change| !change.ends_with("no-op"))
        .collect()
}

/// Applies, and fails if the provider warned that the server's answer was not the plan.
#[track_caller]
fn apply_and_settle(workspace: &Workspace) -> String {
    let output = workspace.apply().text();
    let warnings = output.matches("Warning:").count();
    let about_the_override = output
        .matches("Warning: Provider development overrides")
        .count();
    assert!(
        about_the_override > 0 && warnings == about_the_override,
        "{output}"
    );
    workspace.assert_plan_is_empty();
    output
}
