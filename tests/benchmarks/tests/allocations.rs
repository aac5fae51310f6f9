//! Allocation counts, which do not depend on the machine.

use std::alloc::System;

use kops_types::kops::Cluster;
use schema_benchmarks::allocations;
use schema_benchmarks::samples::Samples;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// One test, since the allocator counts for all threads together.
#[test]
fn allocations_stay_within_their_budgets() {
    let samples = Samples::own();
    assert_eq!(
        allocations::of(|| vec![1_u8]).allocations,
        1,
        "the allocator counts"
    );

    assert_eq!(allocations::in_schema::<Cluster>(), 0);

    assert_eq!(allocations::beyond_result(&samples.autoscaler), 0);
    // The parser's buffer for strings with escapes.
    assert_eq!(allocations::beyond_result(&samples.instance_group), 1);
    assert_eq!(allocations::beyond_result(&samples.cluster), 1);

    let plan = allocations::in_empty_plan(&samples.cluster);
    assert!(
        plan <= 3000,
        "{plan} allocations in a plan that changes nothing"
    );
}
