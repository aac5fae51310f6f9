//! The kinds that bound what pods get and how they run.

mod disruption_budget;
mod limit_range;
mod priority_class;
mod resource_quota;
mod runtime_class;

pub use disruption_budget::*;
pub use limit_range::*;
pub use priority_class::*;
pub use resource_quota::*;
pub use runtime_class::*;
