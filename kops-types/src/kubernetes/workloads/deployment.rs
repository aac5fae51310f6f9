//! `Deployment`.

use super::rollout::is_observed;
use crate::kubernetes::wait::{condition, count};
use crate::kubernetes::{
    Collection, Description, Kind, LabelSelector, Metadata, PodTemplate, RollingUpdate, Wait,
    WriteTimeouts, decimal,
};
use crate::mirror;

/// Keeps a number of like pods running, and replaces them step by step.
#[mirror(object)]
#[schema(version = 1)]
pub struct Deployment {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The pods, and how they are replaced.
    #[schema(required)]
    pub spec: DeploymentSpec,
    /// Whether a change waits until all pods are new and available.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_for_rollout: bool,
    /// How long to wait: 10 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<WriteTimeouts>,
}

impl Kind for Deployment {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("apps/v1", "Deployment", "deployments"),
        &["kubernetes_deployment_v1", "kubernetes_deployment"],
    )
    .with_waits(&[ROLLOUT])
    .with_deletion_wait(10)
    .with_example(
        "
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: 'nginx:1.29', ports: [{containerPort: 80}]}]}",
    );
}

const ROLLOUT: Wait = Wait::new("wait_for_rollout", "roll out", 10, |deployment| {
    let [all, updated, ready, available] = [
        "replicas",
        "updatedReplicas",
        "readyReplicas",
        "availableReplicas",
    ]
    .map(|key| count(&deployment["status"][key]));
    is_observed(deployment)
        && updated >= count(&deployment["spec"]["replicas"]).max(all)
        && ready >= all
        && available >= updated
})
.failing_if(|deployment| {
    is_observed(deployment)
        && condition(deployment, "Progressing")["reason"] == "ProgressDeadlineExceeded"
})
.after_updates();

/// The pods of a deployment, and how they are replaced.
#[mirror]
pub struct DeploymentSpec {
    /// How many pods. Leave it unset for an autoscaler.
    #[schema(computed, zero_is_unset, with = decimal::int32, example = "3")]
    pub replicas: Option<i32>,
    /// The pods that belong to it.
    #[schema(force_new(deep))]
    pub selector: Option<LabelSelector>,
    /// How old pods give way to new ones.
    #[schema(computed)]
    #[mirror(zero_is_absent)]
    pub strategy: Option<DeploymentStrategy>,
    /// How long a pod must be ready to count as available.
    #[schema(default = 0)]
    pub min_ready_seconds: i32,
    /// How long a rollout may stall before it counts as failed.
    #[schema(default = 600)]
    pub progress_deadline_seconds: Option<i32>,
    /// How many old revisions are kept.
    #[schema(default = 10)]
    pub revision_history_limit: Option<i32>,
    /// Whether changes to the template are held back.
    #[schema(default = false)]
    pub paused: bool,
    /// The pods.
    #[schema(required, within("spec", required))]
    #[schema(within("spec.restart_policy", one_of = ["Always"]))]
    pub template: PodTemplate,
}

/// How the old pods of a deployment give way to new ones.
#[mirror]
pub struct DeploymentStrategy {
    /// Step by step, or all at once.
    #[schema(default = "RollingUpdate", one_of = ["RollingUpdate", "Recreate"])]
    #[mirror(zero_is_absent)]
    pub r#type: Option<String>,
    /// The size of the steps.
    #[schema(computed)]
    #[schema(within(
        "max_surge",
        "max_unavailable",
        default = "25%",
        pattern = "^[0-9]+%?$",
        message = "write a count or a percentage, such as 1 or \"25%\""
    ))]
    pub rolling_update: Option<RollingUpdate>,
}
