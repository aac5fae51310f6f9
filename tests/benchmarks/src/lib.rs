//! What the benchmarks and the allocation tests both measure.

pub mod allocations;
pub mod planner;
pub mod samples;
