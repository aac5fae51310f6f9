//! `APIService`.

use super::{ClusterMetadata, Collection, Description, Kind, base64_text};
use crate::mirror;

/// Has the API server hand one version of an API group to another server.
#[mirror(object)]
pub struct ApiService {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// The version and its server.
    #[schema(required)]
    pub spec: ApiServiceSpec,
}

impl Kind for ApiService {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("apiregistration.k8s.io/v1", "APIService", "apiservices"),
        &["kubernetes_api_service_v1", "kubernetes_api_service"],
    )
    .with_example(
        "
metadata: {name: v1.reports.example.com}
spec: {group: reports.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 10}",
    );
}

/// One version of an API group, and its server.
#[mirror]
pub struct ApiServiceSpec {
    /// The group.
    #[schema(required)]
    pub group: String,
    /// The version.
    #[schema(required)]
    pub version: String,
    /// Clients prefer a group with a higher one.
    #[schema(required, range = 0..=20000)]
    #[mirror(always)]
    pub group_priority_minimum: i32,
    /// Clients prefer a version with a higher one.
    #[schema(required, range = 0..=1000)]
    #[mirror(always)]
    pub version_priority: i32,
    /// The server, if not the API server itself.
    #[schema(force_new)]
    pub service: Option<ApiServiceBackend>,
    /// The authorities that sign its certificate, in PEM.
    #[serde(with = "base64_text")]
    pub ca_bundle: String,
    /// Whether that certificate goes unchecked.
    #[schema(default = false)]
    #[serde(rename = "insecureSkipTLSVerify")]
    pub insecure_skip_tls_verify: bool,
}

/// The service that serves an API.
#[mirror]
pub struct ApiServiceBackend {
    /// Its namespace.
    #[schema(required)]
    pub namespace: String,
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Its port.
    #[schema(default = 443, range = 1..=65535)]
    pub port: Option<i32>,
}
