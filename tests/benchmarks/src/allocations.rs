//! Counts allocations, in a program whose global allocator is [`INSTRUMENTED_SYSTEM`].

use std::hint::black_box;

use kops_types::kops::Cluster;
use schema_runtime::Schema;
use serde_json::Value;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, Stats};

use crate::planner::Planner;

/// What `run` asks of the allocator, not counting the drop of its result.
pub fn of<T>(run: impl FnOnce() -> T) -> Stats {
    let region = Region::new(&INSTRUMENTED_SYSTEM);
    let result = black_box(run());
    let stats = region.change();
    drop(result);
    stats
}

/// Allocations in `schema()`.
pub fn in_schema<T: Schema>() -> usize {
    of(T::schema).allocations
}

/// Allocations in `expand_json` that the result does not own: those that it frees again.
///
/// # Panics
///
/// If the value does not come back.
pub fn beyond_result<T: Schema>(value: &T) -> usize {
    let json = value.flatten_json();
    of(|| T::expand_json(&json).expect("flatten's output expands")).deallocations
}

/// Allocations, and reallocations, in a plan that changes nothing, from request to reply.
///
/// # Panics
///
/// If the plan does change something.
pub fn in_empty_plan(cluster: &Cluster) -> usize {
    let config = cluster.flatten_over(&Value::Null);
    let planner = Planner::<Cluster>::new();
    let (prior, config) = planner.settle(config);
    let request = planner.request(&prior, &config);
    assert_eq!(
        planner.planned(&planner.plan(&request)),
        prior,
        "the plan is not empty"
    );
    let stats = of(|| planner.plan(&request));
    stats.allocations + stats.reallocations
}
