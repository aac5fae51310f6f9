//! What role bindings and cluster role bindings both hold.

use schema_runtime::hcl::{ModuleResource, Reference};

use crate::mirror;

/// The role that a binding grants.
#[mirror]
pub struct RoleRef {
    /// The API group of the role.
    #[schema(required, force_new)]
    #[mirror(always)]
    pub api_group: RoleApiGroup,
    /// Whether the role belongs to the binding's namespace or to the cluster.
    #[schema(required, force_new)]
    pub kind: Option<RoleKind>,
    /// The role's name.
    #[schema(required, force_new)]
    pub name: String,
}

/// A user, a group or a service account.
#[mirror]
pub struct Subject {
    /// `User`, `Group` or `ServiceAccount`.
    #[schema(required)]
    pub kind: String,
    /// The name under which it authenticates.
    #[schema(required)]
    pub name: String,
    /// A service account's namespace. Empty for users and groups, and for an account in the
    /// binding's own namespace.
    #[schema(default = "default")]
    #[mirror(absent = "")]
    pub namespace: String,
    /// The API group of `kind`, which the server fills in for users and groups.
    #[schema(computed, zero_is_unset)]
    pub api_group: Option<String>,
}

/// Keeps the subjects with the accounts that a module moves to another namespace. A subject names
/// an account as such, or as the user that the account authenticates as.
pub(super) fn follow_accounts(binding: ModuleResource, all: &[&str]) -> ModuleResource {
    const ACCOUNTS: &str = "service_account";
    if !all.contains(&ACCOUNTS) {
        return binding;
    }
    let account = Reference::to(ACCOUNTS)
        .key("kind", "ServiceAccount")
        .key("name", "{metadata.name}")
        .key("namespace", "{metadata.namespace}");
    let user = Reference::to(ACCOUNTS).key("kind", "User").key(
        "name",
        "system:serviceaccount:{metadata.namespace}:{metadata.name}",
    );
    binding
        .reference("subjects", account)
        .reference("subjects", user)
}

/// The API group of a role.
#[mirror]
#[derive(Default)]
pub enum RoleApiGroup {
    /// The only one, which the server assumes where a manifest names none.
    #[default]
    #[serde(rename = "rbac.authorization.k8s.io", alias = "")]
    Rbac,
}

/// Where a role is defined.
#[mirror]
pub enum RoleKind {
    /// In one namespace.
    Role,
    /// For the whole cluster.
    ClusterRole,
}
