//! `Role`.

use super::{Collection, Description, Kind, Metadata};
use crate::mirror;

/// Permissions within one namespace, which a role binding grants.
#[mirror(object)]
pub struct Role {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    #[schema(within(
        "name",
        "generate_name",
        pattern = r"^(\.?[^./%]|\.\.[^/%])[^/%]*$",
        message = "it holds no `/` or `%`, and is not `.` or `..`"
    ))]
    pub metadata: Metadata,
    /// What is allowed. Rules only add to each other.
    #[schema(rename = "rule", required)]
    pub rules: Vec<RoleRule>,
}

impl Kind for Role {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("rbac.authorization.k8s.io/v1", "Role", "roles"),
        &["kubernetes_role_v1", "kubernetes_role"],
    )
    .with_example(
        "
metadata: {name: 'shop:reader'}
rules: [{apiGroups: ['', apps], resources: [pods, deployments], verbs: [list, get]}]",
    );
}

/// Some actions on some resources.
#[mirror]
pub struct RoleRule {
    /// The API groups of the resources: `""` for the core one, and `*` for all.
    #[schema(required, set)]
    pub api_groups: Vec<String>,
    /// The resources by their plurals, such as `pods` or `pods/log`.
    #[schema(required, set)]
    pub resources: Vec<String>,
    /// The objects that the rule is limited to. Without any, it covers all.
    #[schema(set)]
    pub resource_names: Vec<String>,
    /// The actions, such as `get` or `list`.
    #[schema(required, set)]
    pub verbs: Vec<String>,
}
