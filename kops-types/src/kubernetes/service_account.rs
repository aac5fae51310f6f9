//! `ServiceAccount`.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{CreateTimeout, Metadata, unset};
use crate::go_json::is_zero;

/// The identity under which pods call the API.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ServiceAccount {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// Whether its pods get a token mounted, unless a pod says otherwise.
    #[schema(default = true)]
    #[serde_with(skip_apply)]
    pub automount_service_account_token: bool,
    /// Secrets with which its pods pull images from private registries.
    #[schema(rename = "image_pull_secret", set)]
    pub image_pull_secrets: Vec<SecretReference>,
    /// Secrets that its pods may use, where the cluster enforces such a list.
    #[schema(rename = "secret", set)]
    pub secrets: Vec<SecretReference>,
    /// The token secret that Kubernetes made for each account before 1.24. Empty since.
    #[schema(computed_only)]
    #[serde(skip)]
    pub default_secret_name: Option<String>,
    /// How long to wait for that secret: 30 seconds unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<CreateTimeout>,
}

impl Default for ServiceAccount {
    fn default() -> Self {
        Self {
            id: None,
            metadata: Metadata::default(),
            automount_service_account_token: true,
            image_pull_secrets: Vec::new(),
            secrets: Vec::new(),
            default_secret_name: None,
            timeouts: None,
        }
    }
}

/// A secret in the same namespace.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SecretReference {
    /// The secret's name.
    #[schema(zero_is_unset)]
    #[serde(deserialize_with = "unset::if_zero")]
    pub name: Option<String>,
}
