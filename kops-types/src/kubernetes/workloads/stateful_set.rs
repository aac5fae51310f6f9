//! `StatefulSet`.

use super::rollout::is_observed;
use crate::kubernetes::wait::count;
use crate::kubernetes::{
    ClaimSpec, ClaimTemplateMetadata, Collection, Description, Kind, LabelSelector, Metadata,
    PodTemplate, Timeouts, UpdateStrategyType, Wait, decimal,
};
use crate::mirror;

/// Runs numbered pods, each with a name and volumes that last.
#[mirror(object)]
#[schema(version = 1)]
pub struct StatefulSet {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The pods and their claims.
    #[schema(required)]
    pub spec: StatefulSetSpec,
    /// Whether a change waits until all pods are ready.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_for_rollout: bool,
    /// How long to wait: 10 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<Timeouts>,
}

impl Kind for StatefulSet {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("apps/v1", "StatefulSet", "statefulsets"),
        &["kubernetes_stateful_set_v1", "kubernetes_stateful_set"],
    )
    .with_waits(&[ROLLOUT])
    .with_deletion_wait(10)
    .with_example(
        "
metadata: {name: db}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: 'postgres:18'}]}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}",
    );
}

const ROLLOUT: Wait = Wait::new("wait_for_rollout", "roll out", 10, |set| {
    let (status, wanted) = (&set["status"], count(&set["spec"]["replicas"]));
    let strategy = &set["spec"]["updateStrategy"];
    let is_updated = match strategy["rollingUpdate"]["partition"].as_i64() {
        _ if strategy["type"] == "OnDelete" => true,
        Some(spared) => count(&status["updatedReplicas"]) >= wanted.saturating_sub(spared),
        None => status["updateRevision"] == status["currentRevision"],
    };
    is_observed(set) && count(&status["readyReplicas"]) == wanted && is_updated
})
.after_updates();

/// The pods of a stateful set, and their claims.
#[mirror]
pub struct StatefulSetSpec {
    /// How many pods. Leave it unset for an autoscaler.
    #[schema(computed, zero_is_unset, with = decimal::int32, example = "3")]
    pub replicas: Option<i32>,
    /// The headless service under which the pods have their names.
    #[schema(required, force_new)]
    pub service_name: String,
    /// The pods that belong to it.
    #[schema(required, force_new(deep))]
    pub selector: Option<LabelSelector>,
    /// Whether pods start and stop one by one.
    #[schema(computed, force_new, one_of = ["OrderedReady", "Parallel"])]
    #[mirror(zero_is_absent)]
    pub pod_management_policy: Option<String>,
    /// How old pods give way to new ones.
    #[mirror(zero_is_absent)]
    pub update_strategy: Option<StatefulSetStrategy>,
    /// How long a pod must be ready to count as available.
    #[schema(default = 0, range = 0..)]
    pub min_ready_seconds: i32,
    /// How many old revisions are kept.
    #[schema(computed, force_new, range = 0..)]
    #[mirror(absent = Some(10))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revision_history_limit: Option<i32>,
    /// The pods.
    #[schema(required)]
    pub template: PodTemplate,
    /// The claims that each pod gets.
    #[schema(rename = "volume_claim_template", force_new(deep))]
    pub volume_claim_templates: Vec<ClaimTemplate>,
    /// What becomes of those claims.
    #[schema(computed)]
    pub persistent_volume_claim_retention_policy: Option<ClaimRetentionPolicy>,
}

/// How the old pods of a stateful set give way to new ones.
#[mirror]
pub struct StatefulSetStrategy {
    /// What starts that.
    #[schema(default = Some(UpdateStrategyType::RollingUpdate))]
    #[mirror(zero_is_absent)]
    pub r#type: Option<UpdateStrategyType>,
    /// How far it goes.
    pub rolling_update: Option<StatefulSetRollingUpdate>,
}

/// How far the rollout of a stateful set goes.
#[mirror]
pub struct StatefulSetRollingUpdate {
    /// Pods with a lower number stay as they are.
    #[schema(default = 0)]
    pub partition: Option<i32>,
}

/// A claim that each pod of a stateful set gets.
#[mirror]
pub struct ClaimTemplate {
    /// Its labels, and the name by which mounts call it.
    #[schema(required)]
    pub metadata: ClaimTemplateMetadata,
    /// The volume that it asks for.
    #[schema(required, within("resources.requests", force_new))]
    pub spec: ClaimSpec,
}

/// What becomes of the claims of a stateful set.
#[mirror]
pub struct ClaimRetentionPolicy {
    /// When the set is deleted.
    #[schema(default = Some(ClaimRetention::Retain))]
    #[mirror(zero_is_absent)]
    pub when_deleted: Option<ClaimRetention>,
    /// When it shrinks.
    #[schema(default = Some(ClaimRetention::Retain))]
    #[mirror(zero_is_absent)]
    pub when_scaled: Option<ClaimRetention>,
}

/// What becomes of a claim whose pod is gone.
#[mirror]
pub enum ClaimRetention {
    /// It is kept.
    Retain,
    /// It is deleted.
    Delete,
}
