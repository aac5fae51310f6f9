//! `PriorityClass`.

use crate::kubernetes::{ClusterMetadata, Collection, Description, Kind};
use crate::mirror;

/// A priority that pods can ask for by name.
#[mirror(object)]
pub struct PriorityClass {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// Pods with a higher one are placed first.
    #[schema(required, force_new)]
    #[mirror(always)]
    pub value: i32,
    /// What it is for.
    #[schema(default = "")]
    pub description: String,
    /// Whether pods that name no class get this one.
    #[schema(default = false)]
    pub global_default: bool,
    /// Whether its pods may push others out.
    #[schema(default = "PreemptLowerPriority", force_new)]
    #[schema(one_of = ["PreemptLowerPriority", "Never"])]
    pub preemption_policy: Option<String>,
}

impl Kind for PriorityClass {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses"),
        &["kubernetes_priority_class_v1", "kubernetes_priority_class"],
    )
    .with_example("metadata: {name: urgent}\nvalue: 1000");
}
