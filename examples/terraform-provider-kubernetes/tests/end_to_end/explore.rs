//! `Harness::explore` on every kind.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use kops_types::catalog;
use schema_provider::testing::Exploration;
use schema_runtime::Scope;
use schema_runtime::table::{Attribute, Block};
use schema_tests::Cluster;

use crate::taming::adjust;
use crate::{cases, harness};

/// For each kind. `EXPLORE_STEPS` takes more, and `EXPLORE_KIND` keeps to the names that hold it.
const STEPS: usize = 40;

/// By kind, what the server does not tell from its default, or never sees.
const NOT_STORED: &[(&str, &str)] = &[
    ("validating_admission_policy_v1", "metadata.namespace"),
    (
        "validating_admission_policy_v1",
        "spec.match_constraints.match_policy",
    ),
    (
        "validating_admission_policy_v1",
        "spec.match_constraints.resource_rules.scope",
    ),
    (
        "validating_admission_policy_v1",
        "spec.match_constraints.exclude_resource_rules.scope",
    ),
    ("service", "spec.allocate_load_balancer_node_ports"),
    ("service", "spec.load_balancer_class"),
    ("service", "spec.session_affinity_config"),
    (
        "horizontal_pod_autoscaler",
        "spec.target_cpu_utilization_percentage",
    ),
    ("csi_driver_v1", "spec.volume_lifecycle_modes"),
];

#[test]
#[ignore = "needs the Kubernetes servers"]
fn every_kind_that_the_server_keeps_passes() {
    let mut cluster = Cluster::start();
    cluster.run_volumes_and_quotas();
    let harness = harness(&cluster);
    let variable = |name| std::env::var(name).unwrap_or_default();
    let steps = variable("EXPLORE_STEPS").parse().unwrap_or(STEPS);
    let (mut seen, mut failed) = (BTreeSet::new(), Vec::new());
    for case in cases::all() {
        let entry = catalog::find(&case.resource).unwrap();
        let name = entry.kind().unwrap().resource_name();
        if !seen.insert(name) || !name.contains(&variable("EXPLORE_KIND")) {
            continue;
        }
        let block = entry.table().block(Scope::Resource);
        let [start, _] = case.configs;
        let mut options = Exploration::new()
            .steps(steps)
            .starting_from(start)
            .adjust(|config| adjust(name, block, config))
            .tolerate(|error| {
                println!("refused: {}", error.detail_text());
                let refusals = ["is invalid", "is forbidden", "cannot be handled"];
                refusals.iter().any(|it| error.detail_text().contains(it))
            });
        let own = NOT_STORED
            .iter()
            .filter(|(kind, _)| entry.short_name() == format!("kubernetes_{kind}"));
        for path in unsent(block).chain(own.map(|(_, path)| *path)) {
            options = options.not_stored(path);
        }
        match catch_unwind(AssertUnwindSafe(|| harness.explore_with(name, options))) {
            Ok(explored) => println!("{name}: {explored:?}"),
            Err(_) => failed.push(name),
        }
    }
    assert!(failed.is_empty(), "{failed:?}");
}

/// The switches, and what else the server never sees.
fn unsent(block: Block) -> impl Iterator<Item = &'static str> {
    block.attributes().map(Attribute::name).filter(|name| {
        name.starts_with("wait_") || name.ends_with("_revision") || *name == "target_state"
    })
}
