//! Prints `NAME MEASURED TARGET` for each allocation count. The `ratios` benchmark runs it.

use std::alloc::System;

use kops_types::kops::Cluster;
use schema_benchmarks::allocations::{beyond_result, in_empty_plan, in_schema};
use schema_benchmarks::samples::Samples;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() {
    let in_schema = in_schema::<Cluster>();
    let samples = Samples::recorded().unwrap_or_else(Samples::own);
    let counts = [
        ("schema", in_schema, 0),
        (
            "expand_json/autoscaler",
            beyond_result(&samples.autoscaler),
            4,
        ),
        (
            "expand_json/instance_group",
            beyond_result(&samples.instance_group),
            4,
        ),
        ("expand_json/cluster", beyond_result(&samples.cluster), 4),
        ("plan/cluster", in_empty_plan(&samples.cluster), 3000),
    ];
    for (name, count, target) in counts {
        println!("allocations/{name} {count} {target}");
    }
}
