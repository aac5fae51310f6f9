//! The replacement of old pods by new ones.

use schema_runtime::{IntOrString, Value};

use crate::mirror;

/// The size of a rollout's steps, each as a count of pods or a percentage.
#[mirror]
pub struct RollingUpdate {
    /// How many more than wanted may exist.
    pub max_surge: Option<IntOrString>,
    /// How many of those wanted may be missing.
    pub max_unavailable: Option<IntOrString>,
}

/// Whether the controller has seen the latest spec, and each of these counts of its status is `wanted`.
pub(super) fn has_reached(object: &Value, counts: &[&str], wanted: &Value) -> bool {
    // The API leaves a zero out.
    let number = |value: &Value| value.as_i64().unwrap_or_default();
    let status = &object["status"];
    number(&status["observedGeneration"]) >= number(&object["metadata"]["generation"])
        && counts
            .iter()
            .all(|count| number(&status[count]) == number(wanted))
}
