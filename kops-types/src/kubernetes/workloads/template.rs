//! The pods that a controller makes.

use crate::kubernetes::{PodSpec, TemplateMetadata};
use crate::mirror;

/// The pods of a deployment, a daemon set or a stateful set.
#[mirror]
pub struct PodTemplate {
    /// Their labels and annotations.
    #[schema(required)]
    pub metadata: TemplateMetadata,
    /// What they run.
    #[schema(within("restart_policy", default = "Always"))]
    #[schema(within("termination_grace_period_seconds", default = 30))]
    pub spec: Option<PodSpec>,
}
