//! `ReplicationController`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

use crate::kubernetes::wait::count;
use crate::kubernetes::{
    Collection, Description, Kind, Metadata, PodSpec, TemplateMetadata, Wait, WriteTimeouts,
};
use crate::mirror;

/// Keeps a number of like pods running. A deployment does that and more.
#[mirror(object)]
#[schema(version = 1)]
pub struct ReplicationController {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The pods.
    #[schema(required)]
    #[serde(deserialize_with = "as_stored")]
    pub spec: ReplicationControllerSpec,
    /// How long to wait for the pods to exist or go: 10 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<WriteTimeouts>,
}

impl Kind for ReplicationController {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "ReplicationController", "replicationcontrollers"),
        &[
            "kubernetes_replication_controller_v1",
            "kubernetes_replication_controller",
        ],
    )
    .with_waits(&[PODS])
    .with_deletion_wait(10)
    .with_example(
        "
metadata: {name: cache, labels: {app: cache}}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: cache}}
    spec: {containers: [{name: cache, image: 'cache:1'}]}",
    );
}

const PODS: Wait = Wait::always("have its pods", 10, |controller| {
    count(&controller["status"]["fullyLabeledReplicas"]) == count(&controller["spec"]["replicas"])
})
.after_updates();

/// The server takes a missing selector from the template, and the provider demands one.
fn as_stored<'de, D: Deserializer<'de>>(from: D) -> Result<ReplicationControllerSpec, D::Error> {
    let mut spec = ReplicationControllerSpec::deserialize(from)?;
    if spec.selector.is_empty() {
        spec.selector.clone_from(&spec.template.metadata.labels);
    }
    Ok(spec)
}

/// The pods of a replication controller.
#[mirror]
pub struct ReplicationControllerSpec {
    /// How many.
    #[schema(default = 1)]
    pub replicas: Option<i32>,
    /// The labels of those that belong to it.
    #[schema(required, skip_nulls)]
    pub selector: BTreeMap<String, String>,
    /// How long a pod must be ready to count as available.
    #[schema(default = 0)]
    pub min_ready_seconds: i32,
    /// The pods.
    #[schema(required)]
    pub template: ReplicatedPodTemplate,
}

/// The pods of a replication controller.
#[mirror]
pub struct ReplicatedPodTemplate {
    /// Their labels and annotations.
    #[schema(required)]
    pub metadata: TemplateMetadata,
    /// What they run.
    #[schema(
        required,
        force_new(deep),
        within("active_deadline_seconds", computed, in_place)
    )]
    #[schema(within(
        "host_aliases",
        "node_selector",
        "priority_class_name",
        "restart_policy",
        "runtime_class_name",
        "security_context",
        "subdomain",
        "termination_grace_period_seconds",
        computed
    ))]
    pub spec: PodSpec,
}
