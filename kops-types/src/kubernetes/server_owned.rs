//! What a stored object has that its author never wrote.
//!
//! Manifests and modules pass over it, and a provider does not send it.

use serde_json::Value;

/// What the server or kops adds to every object.
pub(crate) const KEYS: [&str; 9] = [
    "metadata.creationTimestamp",
    "metadata.deletionGracePeriodSeconds",
    "metadata.deletionTimestamp",
    "metadata.generation",
    "metadata.managedFields",
    "metadata.resourceVersion",
    "metadata.selfLink",
    "metadata.uid",
    "status",
];

/// What tools write into a template as if it were a stored object, with the key that holds one.
pub(crate) const IN_TEMPLATES: [(&str, &[&str]); 2] = [
    ("metadata", &["creationTimestamp"]),
    ("volumeClaimTemplates", &["apiVersion", "kind", "status"]),
];

/// The finalizers that the server adds by itself.
pub(crate) const FINALIZERS: [&str; 3] = [
    "kubernetes",
    "kubernetes.io/pvc-protection",
    "service.kubernetes.io/load-balancer-cleanup",
];

/// The labels by which a job finds its pods, unless it has a `manualSelector`.
pub(crate) const JOB_LABELS: [&str; 4] = [
    "batch.kubernetes.io/controller-uid",
    "batch.kubernetes.io/job-name",
    "controller-uid",
    "job-name",
];

/// The annotation in which kubectl copies a whole manifest, a secret's data included.
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// The annotations in which others keep their records of an object of this kind. A configuration
/// that named one would keep setting it back.
pub(crate) fn annotations(kind: &str) -> impl Iterator<Item = &'static str> {
    let of_the_kind: &[_] = match kind {
        "DaemonSet" => &["deprecated.daemonset.template.generation"],
        "Deployment" => &["deployment.kubernetes.io/revision"],
        "Endpoints" | "EndpointSlice" => &["endpoints.kubernetes.io/last-change-trigger-time"],
        "HorizontalPodAutoscaler" => &[
            "autoscaling.alpha.kubernetes.io/conditions",
            "autoscaling.alpha.kubernetes.io/current-metrics",
        ],
        _ => &[],
    };
    std::iter::once(LAST_APPLIED).chain(of_the_kind.iter().copied())
}

/// Where an object of this kind has finalizers.
pub(crate) fn finalizer_lists(kind: &str) -> &'static [&'static str] {
    match kind {
        "Namespace" => &["metadata.finalizers", "spec.finalizers"],
        _ => &["metadata.finalizers"],
    }
}

/// Whether a path, as a message spells it, leads to one of the server's keys or into it.
pub(crate) fn covers(path: &str) -> bool {
    let mut rests = KEYS.iter().filter_map(|owned| path.strip_prefix(owned));
    rests.any(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// Takes from an object the keys that only the server writes, such as `status` and `metadata.uid`.
pub fn remove(object: &mut Value) {
    for path in KEYS {
        let (parent, key) = match path.split_once('.') {
            Some((parent, key)) => (object.get_mut(parent), key),
            None => (Some(&mut *object), path),
        };
        if let Some(Value::Object(entries)) = parent {
            entries.remove(key);
        }
    }
}
