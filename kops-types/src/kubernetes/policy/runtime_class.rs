//! `RuntimeClass`.

use crate::kubernetes::{ClusterMetadata, Collection, Description, Kind};
use crate::mirror;

/// A container runtime that pods can ask for by name.
#[mirror(object)]
pub struct RuntimeClass {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// The name under which the nodes have it configured.
    #[schema(required, force_new)]
    #[schema(
        pattern = "^[a-z0-9]",
        message = "start it with a lower-case letter or a digit"
    )]
    pub handler: String,
}

impl Kind for RuntimeClass {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("node.k8s.io/v1", "RuntimeClass", "runtimeclasses"),
        &["kubernetes_runtime_class_v1"],
    )
    .with_example("metadata: {name: sandboxed}\nhandler: runsc");
}
