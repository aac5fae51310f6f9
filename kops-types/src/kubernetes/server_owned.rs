//! What a stored object has that its author never wrote. Manifests and modules both pass over it.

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

/// The finalizers that the server adds by itself.
pub(crate) const FINALIZERS: [&str; 3] = [
    "kubernetes",
    "kubernetes.io/pvc-protection",
    "service.kubernetes.io/load-balancer-cleanup",
];

/// The annotation in which kubectl copies a whole manifest, a secret's data included.
pub(crate) const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Where an object of this kind has finalizers.
pub(crate) fn finalizer_lists(kind: &str) -> &'static [&'static str] {
    match kind {
        "Namespace" => &["metadata.finalizers", "spec.finalizers"],
        _ => &["metadata.finalizers"],
    }
}
