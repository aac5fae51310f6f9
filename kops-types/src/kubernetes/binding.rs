//! `RoleBinding` and `ClusterRoleBinding`.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{BindingMetadata, ClusterBindingMetadata, unset};
use crate::go_json::is_zero;

/// Grants a role within one namespace.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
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

/// Grants a cluster role in every namespace.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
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

/// The role that a binding grants.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RoleRef {
    /// The API group of the role.
    #[schema(required, force_new)]
    #[serde_with(skip_apply)]
    pub api_group: RoleApiGroup,
    /// Whether the role belongs to the binding's namespace or to the cluster.
    #[schema(required, force_new)]
    pub kind: Option<RoleKind>,
    /// The role's name.
    #[schema(required, force_new)]
    pub name: String,
}

/// A user, a group or a service account.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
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
    pub namespace: String,
    /// The API group of `kind`, which the server fills in for users and groups.
    #[schema(computed, zero_is_unset)]
    #[serde(deserialize_with = "unset::if_zero")]
    pub api_group: Option<String>,
}

/// The API group of a role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RoleApiGroup {
    /// The only one, which the server assumes where a manifest names none.
    #[default]
    #[serde(rename = "rbac.authorization.k8s.io", alias = "")]
    Rbac,
}

/// Where a role is defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RoleKind {
    /// In one namespace.
    Role,
    /// For the whole cluster.
    ClusterRole,
}
