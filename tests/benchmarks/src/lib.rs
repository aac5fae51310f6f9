//! What the benchmarks and the allocation tests both measure.

pub mod allocations;
#[allow(missing_docs, clippy::pedantic)]
#[path = "../../../examples/terraform-provider-custom/src/database.rs"]
pub mod database;
pub mod planner;
pub mod samples;
