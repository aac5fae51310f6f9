//! `Namespace`.

use super::{ClusterMetadata, Collection, DeleteTimeout, Description, Kind, ServiceAccount, Wait};
use crate::mirror;

/// A scope for the names of other objects. Deleting it deletes all that it holds.
#[mirror(object)]
pub struct Namespace {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// Whether creating it waits until its `default` service account exists.
    #[schema(default = false)]
    #[serde(skip)]
    pub wait_for_default_service_account: bool,
    /// How long to wait for it to be emptied and removed: 5 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<DeleteTimeout>,
}

impl Kind for Namespace {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("v1", "Namespace", "namespaces"),
        &["kubernetes_namespace_v1", "kubernetes_namespace"],
    )
    .with_data_source()
    .with_waits(&[DEFAULT_ACCOUNT])
    // `namespace` is the variable that overrides every object's own.
    .with_module(|resource, _| resource.variable("namespaces"))
    .with_deletion_wait(5)
    .with_example("metadata: {name: web, labels: {team: shop}}");
}

const DEFAULT_ACCOUNT: Wait = Wait::new("wait_for_default_service_account", "appear", 20, |_| true)
    .watching(ServiceAccount::DESCRIPTION.collection(), "default");
