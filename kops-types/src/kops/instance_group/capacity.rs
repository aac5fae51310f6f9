//! Where the instances of a group come from.

use schema_runtime::Quantity;

use crate::mirror;

/// An AWS scaling group that draws on several instance types and purchase options.
#[mirror]
pub struct MixedInstancesPolicySpec {
    /// The instance types to choose from.
    pub instances: Vec<String>,
    /// Chooses instance types by their size instead of by name.
    pub instance_requirements: Option<InstanceRequirementsSpec>,
    /// How a type is picked for on-demand capacity, such as `prioritized`.
    pub on_demand_allocation_strategy: Option<String>,
    /// How many instances are always on demand.
    #[schema(nullable)]
    pub on_demand_base: Option<i64>,
    /// The percentage of the remaining instances that are on demand.
    #[schema(nullable)]
    pub on_demand_above_base: Option<i64>,
    /// How spot pools are picked, such as `capacity-optimized`.
    pub spot_allocation_strategy: Option<String>,
    /// How many of the cheapest pools to spread over.
    pub spot_instance_pools: Option<i64>,
}

/// What an instance type must offer to be chosen.
#[mirror]
pub struct InstanceRequirementsSpec {
    /// Bounds on the number of virtual CPUs.
    pub cpu: Option<MinMaxSpec>,
    /// Bounds on the amount of memory.
    pub memory: Option<MinMaxSpec>,
    /// Types never to choose. `*` is a wildcard.
    pub excluded_instance_types: Vec<String>,
}

/// A range of quantities, open at an end that is unset.
#[mirror]
pub struct MinMaxSpec {
    /// The upper bound, inclusive.
    pub max: Option<Quantity>,
    /// The lower bound, inclusive.
    pub min: Option<Quantity>,
}

/// Instances that AWS prepares and stops, ready for a group to grow.
#[mirror]
pub struct WarmPoolSpec {
    /// The fewest instances to keep ready.
    pub min_size: i64,
    /// The most instances in the pool and its group together. 0 turns the pool off.
    pub max_size: Option<i64>,
    /// Holds an instance back until it has been fully prepared.
    pub enable_lifecycle_hook: bool,
    /// How many seconds that preparation may take.
    pub lifecycle_hook_timeout: Option<i32>,
    /// Container images to pull while the instance is prepared.
    pub additional_images: Vec<String>,
}

/// GPUs of one kind on a Google Cloud instance.
#[mirror]
pub struct AcceleratorConfig {
    /// How many cards each instance gets.
    pub accelerator_count: i64,
    /// The model, such as `nvidia-tesla-t4`.
    pub accelerator_type: String,
}
