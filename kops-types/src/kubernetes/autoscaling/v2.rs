//! `HorizontalPodAutoscaler` in `autoscaling/v2`.

use schema_runtime::Quantity;

use crate::kubernetes::{
    Collection, Description, Kind, LabelSelector, Metadata, VersionedReference,
};
use crate::mirror;

/// Sets the number of a workload's pods by any metrics.
#[mirror(object)]
pub struct HorizontalPodAutoscaler {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The workload and the goals.
    #[schema(required)]
    pub spec: AutoscalerSpec,
}

impl Kind for HorizontalPodAutoscaler {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers"),
        &["kubernetes_horizontal_pod_autoscaler_v2", "kubernetes_horizontal_pod_autoscaler"],
    )
    .with_example(
        "
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 10
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}]
  behavior: {scaleDown: {selectPolicy: Min}}",
    );
}

/// A workload, and the goals by which it is scaled.
#[mirror]
pub struct AutoscalerSpec {
    /// The workload.
    #[schema(required)]
    pub scale_target_ref: VersionedReference,
    /// The fewest pods.
    #[schema(default = 1)]
    pub min_replicas: Option<i32>,
    /// The most pods.
    #[schema(required)]
    pub max_replicas: i32,
    /// The goals. The one that needs the most pods decides.
    #[schema(rename = "metric", computed)]
    pub metrics: Vec<Metric>,
    /// How fast the number changes.
    #[schema(computed)]
    pub behavior: Option<ScalingBehavior>,
    /// Only `autoscaling/v1` has this. Write a metric.
    #[schema(computed, zero_is_unset)]
    #[serde(rename = "targetCPUUtilizationPercentage")]
    pub target_cpu_utilization_percentage: Option<i32>,
}

/// One goal. Set the field that its type names.
#[mirror]
pub struct Metric {
    /// Where the metric comes from.
    #[schema(required, one_of = ["Resource", "ContainerResource", "Pods", "Object", "External"])]
    pub r#type: String,
    /// A resource that the pods use.
    pub resource: Option<ResourceMetric>,
    /// A resource that one container of each uses.
    pub container_resource: Option<ContainerResourceMetric>,
    /// A metric that each pod has.
    pub pods: Option<NamedMetric>,
    /// A metric of another object.
    pub object: Option<ObjectMetric>,
    /// A metric from outside the cluster.
    pub external: Option<NamedMetric>,
}

/// The use of a resource.
#[mirror]
pub struct ResourceMetric {
    /// The resource, such as `cpu`.
    #[schema(required)]
    pub name: String,
    /// The value to aim at.
    pub target: Option<MetricTarget>,
}

/// One container's use of a resource.
#[mirror]
pub struct ContainerResourceMetric {
    /// The container.
    #[schema(required)]
    pub container: String,
    /// The resource, such as `cpu`.
    #[schema(required)]
    pub name: String,
    /// The value to aim at.
    pub target: Option<MetricTarget>,
}

/// A metric that an adapter serves.
#[mirror]
pub struct NamedMetric {
    /// The metric.
    #[schema(required)]
    pub metric: MetricIdentifier,
    /// The value to aim at.
    pub target: Option<MetricTarget>,
}

/// A metric of one object.
#[mirror]
pub struct ObjectMetric {
    /// The object.
    #[schema(required, within("api_version", required))]
    pub described_object: VersionedReference,
    /// The metric.
    #[schema(required)]
    pub metric: MetricIdentifier,
    /// The value to aim at.
    pub target: Option<MetricTarget>,
}

/// Names a metric.
#[mirror]
pub struct MetricIdentifier {
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Narrows it by its labels.
    pub selector: Option<LabelSelector>,
}

/// The value that a metric should have. Set the field that its type names.
#[mirror]
pub struct MetricTarget {
    /// `Utilization`, `AverageValue` or `Value`.
    #[schema(required)]
    pub r#type: String,
    /// The average of the pods, in percent of their requests.
    #[schema(zero_is_unset)]
    pub average_utilization: Option<i32>,
    /// The average of the pods.
    pub average_value: Option<Quantity>,
    /// The total.
    pub value: Option<Quantity>,
}

/// How fast the number of pods changes.
#[mirror]
pub struct ScalingBehavior {
    /// Upwards.
    #[schema(computed)]
    pub scale_up: Option<ScaleUpRules>,
    /// Downwards.
    #[schema(computed)]
    pub scale_down: Option<ScaleDownRules>,
}

/// Limits on adding pods.
#[mirror]
pub struct ScaleUpRules {
    /// The limits.
    #[schema(rename = "policy", required)]
    #[mirror(absent = vec![per_15_seconds("Pods", 4), per_15_seconds("Percent", 100)])]
    pub policies: Vec<ScalingPolicy>,
    /// `Max` or `Min` for the limit that allows most or least, or `Disabled`.
    #[mirror(absent = "Max")]
    pub select_policy: String,
    /// How long more pods must have been needed.
    #[schema(default = 0)]
    pub stabilization_window_seconds: Option<i32>,
}

/// Limits on removing pods.
#[mirror]
pub struct ScaleDownRules {
    /// The limits.
    #[schema(rename = "policy", required)]
    #[mirror(absent = vec![per_15_seconds("Percent", 100)])]
    pub policies: Vec<ScalingPolicy>,
    /// `Max` or `Min` for the limit that allows most or least, or `Disabled`.
    #[mirror(absent = "Max")]
    pub select_policy: String,
    /// How long fewer pods must have been enough.
    #[schema(default = 0)]
    #[mirror(absent = 300)]
    pub stabilization_window_seconds: i32,
}

/// One limit on a change.
#[mirror]
pub struct ScalingPolicy {
    /// `Pods` or `Percent`.
    #[schema(required)]
    pub r#type: String,
    /// How many of those.
    #[schema(required)]
    pub value: i32,
    /// Within how long.
    #[schema(required)]
    pub period_seconds: i32,
}

fn per_15_seconds(unit: &str, value: i32) -> ScalingPolicy {
    ScalingPolicy {
        r#type: unit.into(),
        value,
        period_seconds: 15,
    }
}
