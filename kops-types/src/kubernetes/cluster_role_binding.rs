//! `ClusterRoleBinding`.

use super::binding::follow_accounts;
use super::{ClusterBindingMetadata, Collection, Description, Kind, RoleRef, Subject};
use crate::mirror;

/// Grants a cluster role in every namespace.
#[mirror(object)]
pub struct ClusterRoleBinding {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterBindingMetadata,
    /// The role that is granted.
    #[schema(required, force_new)]
    pub role_ref: RoleRef,
    /// Who gets it.
    #[schema(rename = "subject", required, key(kind, name, namespace))]
    pub subjects: Vec<Subject>,
}

impl Kind for ClusterRoleBinding {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide(
            "rbac.authorization.k8s.io/v1",
            "ClusterRoleBinding",
            "clusterrolebindings",
        ),
        &[
            "kubernetes_cluster_role_binding_v1",
            "kubernetes_cluster_role_binding",
        ],
    )
    .with_module(follow_accounts)
    .with_example(
        "
metadata: {name: 'shop:auditors'}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: User, name: auditor}]",
    );
}
