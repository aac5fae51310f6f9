//! `RoleBinding`.

use super::binding::follow_accounts;
use super::{BindingMetadata, Collection, Description, Kind, RoleRef, Subject};
use crate::mirror;

/// Grants a role within one namespace.
#[mirror(object)]
pub struct RoleBinding {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: BindingMetadata,
    /// The role that is granted.
    #[schema(required, force_new)]
    pub role_ref: RoleRef,
    /// Who gets it.
    #[schema(rename = "subject", required, key(kind, name, namespace))]
    pub subjects: Vec<Subject>,
}

impl Kind for RoleBinding {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced(
            "rbac.authorization.k8s.io/v1",
            "RoleBinding",
            "rolebindings",
        ),
        &["kubernetes_role_binding_v1", "kubernetes_role_binding"],
    )
    .with_module(follow_accounts)
    .with_example(
        "
metadata: {name: 'shop:readers'}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: web}, {kind: Group, name: staff}]",
    );
}
