//! `HorizontalPodAutoscaler` in `autoscaling/v1`.

use crate::kubernetes::{Collection, Description, Kind, Metadata};
use crate::mirror;

/// Sets the number of a workload's pods by their use of CPU.
#[mirror(object)]
pub struct HorizontalPodAutoscalerV1 {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The workload and the goal.
    #[schema(required)]
    pub spec: CpuAutoscalerSpec,
}

impl Kind for HorizontalPodAutoscalerV1 {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced(
            "autoscaling/v1",
            "HorizontalPodAutoscaler",
            "horizontalpodautoscalers",
        ),
        &["kubernetes_horizontal_pod_autoscaler_v1"],
    )
    .with_example(
        "
metadata: {name: db}
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: db}, maxReplicas: 3}",
    );
}

/// A workload, and the use of CPU that its pods should have.
#[mirror]
pub struct CpuAutoscalerSpec {
    /// The workload.
    #[schema(required)]
    pub scale_target_ref: VersionedReference,
    /// The fewest pods.
    #[schema(default = 1)]
    pub min_replicas: Option<i32>,
    /// The most pods.
    #[schema(required)]
    pub max_replicas: i32,
    /// The average use to aim at, in percent of the requests.
    #[schema(computed, zero_is_unset)]
    #[serde(rename = "targetCPUUtilizationPercentage")]
    pub target_cpu_utilization_percentage: Option<i32>,
}

/// An object in the same namespace.
#[mirror]
pub struct VersionedReference {
    /// Its API version.
    #[mirror(zero_is_absent)]
    pub api_version: Option<String>,
    /// Its kind.
    #[schema(required)]
    pub kind: String,
    /// Its name.
    #[schema(required)]
    pub name: String,
}
