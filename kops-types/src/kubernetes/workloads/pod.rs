//! `Pod`.

use serde::{Deserialize, Deserializer};

use crate::kubernetes::{
    Collection, CreateDeleteTimeouts, Description, Kind, Metadata, PodSpec, Wait,
};
use crate::mirror;

/// Containers that run together on one node.
#[mirror(object)]
#[schema(version = 1)]
pub struct Pod {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// What it runs.
    #[schema(required, force_new(deep), within("active_deadline_seconds", in_place))]
    #[schema(within("restart_policy", default = "Always"))]
    #[schema(within("termination_grace_period_seconds", default = 30))]
    #[serde(deserialize_with = "as_stored")]
    pub spec: PodSpec,
    /// The phases at which creating it stops waiting: `Running` unless set.
    #[schema(resource_only)]
    #[serde(skip)]
    pub target_state: Vec<PodPhase>,
    /// How long to wait: 5 minutes unless set.
    #[schema(nesting = "single", resource_only)]
    #[serde(skip)]
    pub timeouts: Option<CreateDeleteTimeouts>,
}

impl Kind for Pod {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "Pod", "pods"),
        &["kubernetes_pod_v1", "kubernetes_pod"],
    )
    .with_data_source()
    .with_waits(&[RUNNING])
    .with_deletion_wait(5)
    .with_example(
        "
metadata: {name: shell}
spec: {containers: [{name: shell, image: 'busybox:1', command: [sleep, infinity]}]}",
    );
}

const RUNNING: Wait = Wait::new("target_state", "reach its target state", 5, |pod| {
    pod["status"]["phase"] == "Running"
})
.for_phases(&["Pending", "Running", "Succeeded", "Failed"])
.failing_if(|pod| {
    matches!(
        pod["status"]["phase"].as_str(),
        Some("Succeeded" | "Failed")
    )
});

/// Adds what the server adds to a pod but not to a template, and the provider would take for drift.
fn as_stored<'de, D: Deserializer<'de>>(from: D) -> Result<PodSpec, D::Error> {
    let mut spec = PodSpec::deserialize(from)?;
    for container in spec.containers.iter_mut().chain(&mut spec.init_containers) {
        if let Some(resources) = &mut container.resources {
            for (name, limit) in &resources.limits {
                let request = resources.requests.entry(name.clone());
                request.or_insert_with(|| limit.clone());
            }
        }
        if spec.host_network {
            for port in &mut container.ports {
                port.host_port.get_or_insert(port.container_port);
            }
        }
    }
    Ok(spec)
}

/// Where a pod is in its life.
#[mirror]
pub enum PodPhase {
    /// Its containers have not all started.
    Pending,
    /// They have, and one still runs.
    Running,
    /// All ended well.
    Succeeded,
    /// All ended, and one badly.
    Failed,
    /// Its node does not answer.
    Unknown,
}
