//! All that is served beside the typed kinds.

mod applications;
mod differential;
mod ephemeral;
mod manifest;
mod offline;
mod patched;

use schema_tests::{Cluster, Tool};

use crate::stand_in;

#[test]
#[ignore = "needs tofu, terraform and the Kubernetes servers"]
fn manifests_fragments_and_ephemeral_resources_work() {
    let cluster = &Cluster::start();
    let workspace = |tool| stand_in(tool).with_cluster(cluster);
    for tool in Tool::BOTH {
        manifest::a_definition_and_its_object_come_and_change_in_one_run(&workspace(tool), cluster);
        manifest::an_import_changes_nothing_and_settles(&workspace(tool), cluster);
        ephemeral::a_token_and_a_certificate_serve_one_run(&workspace(tool), cluster);
    }
    let workspace = || workspace(Tool::OpenTofu);
    manifest::drift_shows_unless_computed_and_needs_force(&workspace(), cluster);
    manifest::each_wait_fails_with_its_reason_and_then_succeeds(&workspace(), cluster);
    patched::only_an_existing_object_is_changed_and_only_by_force(&workspace(), cluster);
    patched::references_to_the_pod_arrive_whole(&workspace(), cluster);
}

/// The text of a failure, without the tool's line breaks.
fn words(output: &str) -> String {
    output.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(output: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(words(output).contains(piece), "no `{piece}` in\n{output}");
    }
}
