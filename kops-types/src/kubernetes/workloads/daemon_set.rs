//! `DaemonSet`.

use super::rollout::is_observed;
use crate::kubernetes::wait::count;
use crate::kubernetes::{
    Collection, Description, Kind, LabelSelector, Metadata, PodTemplate, RollingUpdate, Wait,
    WriteTimeouts,
};
use crate::mirror;

/// Runs one pod on each node.
#[mirror(object)]
#[schema(version = 1)]
pub struct DaemonSet {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The pods, and how they are replaced.
    #[schema(required)]
    pub spec: DaemonSetSpec,
    /// Whether a change waits until all pods are ready.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_for_rollout: bool,
    /// How long to wait: 10 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<WriteTimeouts>,
}

impl Kind for DaemonSet {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("apps/v1", "DaemonSet", "daemonsets"),
        &["kubernetes_daemon_set_v1", "kubernetes_daemonset"],
    )
    .with_waits(&[ROLLOUT])
    .with_example(
        "
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec: {containers: [{name: logs, image: 'logs:1'}], tolerations: [{operator: Exists}]}",
    );
}

const ROLLOUT: Wait = Wait::new("wait_for_rollout", "roll out", 10, |set| {
    let status = &set["status"];
    is_observed(set) && count(&status["numberReady"]) == count(&status["desiredNumberScheduled"])
})
.after_updates();

/// The pods of a daemon set, and how they are replaced.
#[mirror]
pub struct DaemonSetSpec {
    /// The pods that belong to it.
    #[schema(force_new(deep))]
    pub selector: Option<LabelSelector>,
    /// How old pods give way to new ones.
    #[schema(rename = "strategy", computed)]
    #[mirror(zero_is_absent)]
    pub update_strategy: Option<DaemonSetStrategy>,
    /// How long a pod must be ready to count as available.
    #[schema(default = 0)]
    pub min_ready_seconds: i32,
    /// How many old revisions are kept.
    #[schema(default = 10)]
    pub revision_history_limit: Option<i32>,
    /// The pods.
    #[schema(required)]
    pub template: PodTemplate,
}

/// How the old pods of a daemon set give way to new ones.
#[mirror]
pub struct DaemonSetStrategy {
    /// What starts that.
    #[schema(default = Some(UpdateStrategyType::RollingUpdate))]
    #[mirror(zero_is_absent)]
    pub r#type: Option<UpdateStrategyType>,
    /// The size of the steps.
    #[schema(
        computed,
        within("max_surge", default = "0"),
        within("max_unavailable", default = "1")
    )]
    #[schema(within(
        "max_surge",
        "max_unavailable",
        pattern = "^(0|[1-9][0-9]*|[1-9][0-9]?%|100%)$",
        message = "write a count, or a percentage from \"1%\" to \"100%\""
    ))]
    pub rolling_update: Option<RollingUpdate>,
}

/// What makes an old pod give way to a new one.
#[mirror]
pub enum UpdateStrategyType {
    /// The controller, step by step.
    RollingUpdate,
    /// Only its deletion.
    OnDelete,
}
