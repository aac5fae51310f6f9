//! Types that custom resources embed, with every field that the API has.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::mirror;

/// What a container needs and may use.
#[mirror]
pub struct ResourceRequirements {
    /// What is set aside for it, by resource.
    #[schema(skip_nulls)]
    pub requests: BTreeMap<String, Quantity>,
    /// The most that it may use, by resource.
    #[schema(skip_nulls)]
    pub limits: BTreeMap<String, Quantity>,
    /// The pod's claims on devices that it uses.
    pub claims: Vec<ResourceClaim>,
}

/// One of a pod's claims on devices.
#[mirror]
pub struct ResourceClaim {
    /// The claim's name in the pod.
    #[schema(required)]
    #[mirror(always)]
    pub name: String,
    /// One request of that claim, if not all.
    pub request: Option<String>,
}

/// One aspect of an object's state.
#[mirror]
pub struct Condition {
    /// The aspect, such as `Ready`.
    #[schema(required)]
    #[mirror(always)]
    pub r#type: String,
    /// `True`, `False` or `Unknown`.
    #[schema(required)]
    #[mirror(always)]
    pub status: String,
    /// Why, in one word for programs.
    #[mirror(always)]
    pub reason: String,
    /// Why, for people.
    #[mirror(always)]
    pub message: String,
    /// When the status last changed.
    #[schema(required, example = "2025-01-31T12:00:00Z")]
    #[schema(
        pattern = r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$",
        message = "write a time such as \"2025-01-31T12:00:00Z\""
    )]
    pub last_transition_time: String,
    /// The object's generation that it speaks of.
    pub observed_generation: Option<i64>,
}
