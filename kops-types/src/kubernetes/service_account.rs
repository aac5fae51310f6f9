//! `ServiceAccount`.

use super::{Collection, CreateTimeout, Description, Kind, Metadata};
use crate::mirror;

/// The identity under which pods call the API.
#[mirror(object)]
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

impl Kind for ServiceAccount {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "ServiceAccount", "serviceaccounts"),
        &[
            "kubernetes_service_account_v1",
            "kubernetes_service_account",
        ],
    )
    .with_data_source()
    .with_example(
        "
metadata: {name: web}
imagePullSecrets: [{name: registry}]",
    );
}

/// A secret in the same namespace.
#[mirror]
pub struct SecretReference {
    /// The secret's name.
    #[schema(zero_is_unset)]
    pub name: Option<String>,
}
