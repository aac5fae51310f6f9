//! `PodDisruptionBudget`.

use schema_runtime::IntOrString;

use crate::kubernetes::{Collection, Description, Kind, LabelSelector, Metadata};
use crate::mirror;

/// Limits how many of some pods may be evicted at once.
#[mirror(object)]
pub struct PodDisruptionBudget {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The pods and the limit.
    #[schema(required, force_new(deep))]
    pub spec: DisruptionBudgetSpec,
}

impl Kind for PodDisruptionBudget {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets"),
        &["kubernetes_pod_disruption_budget_v1"],
    )
    .with_example(
        "
metadata: {name: web}
spec: {maxUnavailable: 0, selector: {matchLabels: {app: web}}}",
    );
}

/// Some pods, and one of two limits.
#[mirror]
pub struct DisruptionBudgetSpec {
    /// The pods. Left empty, all in the namespace.
    #[schema(required)]
    pub selector: Option<LabelSelector>,
    /// How many must stay, as a count or a percentage.
    #[schema(validate = count_or_percentage, example = "50%")]
    pub min_available: Option<IntOrString>,
    /// How many may be missing, as a count or a percentage.
    #[schema(validate = count_or_percentage, example = "1")]
    pub max_unavailable: Option<IntOrString>,
}

fn count_or_percentage(limit: &IntOrString) -> Result<(), &'static str> {
    match limit {
        IntOrString::Int(_) => Ok(()),
        IntOrString::String(text) => match text.strip_suffix('%').map(str::parse) {
            Some(Ok(0..=100)) => Ok(()),
            _ => Err("write a count, or a percentage from \"0%\" to \"100%\""),
        },
    }
}
