//! What the cluster may do in its cloud.

use crate::mirror;

/// The cloud permissions of instances and service accounts.
#[mirror]
pub struct IAMSpec {
    /// Asks for the broad permissions of early kops, which is no longer supported.
    #[mirror(always)]
    pub legacy: bool,
    /// Lets instances pull from ECR.
    pub allow_container_registry: bool,
    /// The ARN of a policy that caps every role that kops makes.
    pub permissions_boundary: Option<String>,
    /// Gives managed add-ons roles of their own instead of the instance's.
    pub use_service_account_external_permissions: Option<bool>,
    /// Cloud permissions for your own service accounts.
    pub service_account_external_permissions: Vec<ServiceAccountExternalPermission>,
}

/// Cloud permissions for one service account.
#[mirror]
pub struct ServiceAccountExternalPermission {
    /// The service account.
    #[mirror(always)]
    pub name: String,
    /// Where that account lives.
    #[mirror(always)]
    pub namespace: String,
    /// What it may do on AWS.
    pub aws: Option<AWSPermission>,
}

/// The policies of an IAM role.
#[mirror]
pub struct AWSPermission {
    /// Existing managed policies to attach.
    #[schema(rename = "policy_ar_ns")]
    #[serde(rename = "policyARNs")]
    pub policy_arns: Vec<String>,
    /// Policy statements as JSON.
    pub inline_policy: String,
}

/// Publication of the keys that verify service account tokens.
#[mirror]
pub struct ServiceAccountIssuerDiscoveryConfig {
    /// A publicly readable storage URL for the discovery documents.
    pub discovery_store: String,
    /// A service that hosts those documents instead.
    pub discovery_service: Option<DiscoveryServiceOptions>,
    /// Registers the issuer with AWS IAM, so that pods can take on roles.
    #[serde(rename = "enableAWSOIDCProvider")]
    pub enable_aws_oidc_provider: bool,
    /// Further audiences for that registration.
    pub additional_audiences: Vec<String>,
}

/// A hosted service for OIDC discovery documents.
#[mirror]
pub struct DiscoveryServiceOptions {
    /// The address under which the cluster's documents are served.
    pub url: String,
}
