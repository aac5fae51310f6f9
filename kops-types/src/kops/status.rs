//! Data sources that describe a running cluster.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::go_json::null_as_empty;
use crate::kops::redact::debug_only;

/// The `kops_cluster_status` data source: whether a cluster exists and is healthy.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[schema(version = 1, sdk_v2_until = 0)]
#[serde(default, rename_all = "PascalCase")]
pub struct ClusterStatus {
    /// The cluster's name, as Terraform's identifier.
    #[schema(computed_only, output)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The cluster to inspect.
    #[schema(required, lookup)]
    pub cluster_name: String,
    /// Whether the state store holds the cluster.
    pub exists: bool,
    /// Whether the cluster passes validation.
    pub is_valid: bool,
    /// Whether any instance is outdated.
    pub needs_update: bool,
    /// Names of the groups that have outdated instances.
    #[serde(deserialize_with = "null_as_empty")]
    pub instance_groups: Vec<String>,
}

/// The `kops_kube_config` data source: what a client needs to reach a cluster.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[schema(version = 1, sdk_v2_until = 0)]
#[serde(default, rename_all = "PascalCase")]
pub struct KubeConfig {
    /// The cluster's name, as Terraform's identifier.
    #[schema(computed_only, output)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The cluster to connect to.
    #[schema(required, lookup)]
    pub cluster_name: String,
    /// The lifetime of the administrator's certificate, in nanoseconds.
    #[schema(lookup(optional))]
    pub admin: Option<i64>,
    /// Uses the API's internal name in place of its public one.
    #[schema(lookup(optional))]
    pub internal: bool,
    /// The address and the credentials.
    #[schema(inline)]
    #[serde(flatten)]
    pub credentials: KubeCredentials,
}

/// The address of a cluster's API and credentials for it.
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct KubeCredentials {
    /// The URL of the API.
    pub server: String,
    /// The name of the kubeconfig context.
    pub context: String,
    /// The namespace that the context selects.
    pub namespace: String,
    /// The user for basic authentication.
    #[schema(sensitive)]
    pub kube_user: String,
    /// The password for basic authentication.
    #[schema(sensitive)]
    pub kube_password: String,
    /// The authorities that the server's certificate is checked against, in PEM.
    #[schema(sensitive)]
    pub ca_certs: String,
    /// The certificate that the client presents, in PEM.
    #[schema(sensitive)]
    pub client_cert: String,
    /// The private key of that certificate, in PEM.
    #[schema(sensitive)]
    pub client_key: String,
}

debug_only!(KubeCredentials: server, context, namespace);
