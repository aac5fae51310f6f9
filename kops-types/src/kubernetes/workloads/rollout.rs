//! The replacement of old pods by new ones.

use schema_runtime::{IntOrString, Value};

use crate::kubernetes::wait::count;
use crate::mirror;

/// The size of a rollout's steps, each as a count of pods or a percentage.
#[mirror]
pub struct RollingUpdate {
    /// How many more than wanted may exist.
    pub max_surge: Option<IntOrString>,
    /// How many of those wanted may be missing.
    pub max_unavailable: Option<IntOrString>,
}

/// Whether the status speaks of the object as it is now.
pub(super) fn is_observed(object: &Value) -> bool {
    count(&object["status"]["observedGeneration"]) >= count(&object["metadata"]["generation"])
}
