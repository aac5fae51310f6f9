//! Who may use the cluster.

use std::collections::BTreeMap;

use schema_runtime::{Duration, Quantity, Schema};
use serde::{Deserialize, Serialize};

use crate::mirror;

/// Ways to sign in besides client certificates.
#[mirror]
pub struct AuthenticationSpec {
    /// The kopeio authentication service.
    pub kopeio: Option<KopeioAuthenticationSpec>,
    /// Sign-in with AWS IAM identities.
    pub aws: Option<AWSAuthenticationSpec>,
    /// Sign-in with tokens of an OIDC provider.
    pub oidc: Option<OIDCAuthenticationSpec>,
}

/// Selects the kopeio authentication service. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct KopeioAuthenticationSpec {}

/// The AWS IAM Authenticator.
#[mirror]
pub struct AWSAuthenticationSpec {
    /// An image to run in place of the default for the authenticator.
    pub image: String,
    /// Where mappings are read from, such as `CRD` or `MountedFile`, separated by commas.
    pub backend_mode: String,
    /// The name that tokens must be issued for, by default the cluster's.
    #[serde(rename = "clusterID")]
    pub cluster_id: String,
    /// Memory reserved for the authenticator.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the authenticator.
    pub cpu_request: Option<Quantity>,
    /// The most memory that the authenticator may use.
    pub memory_limit: Option<Quantity>,
    /// The most CPU that the authenticator may use.
    pub cpu_limit: Option<Quantity>,
    /// Which IAM identity is which Kubernetes user.
    pub identity_mappings: Vec<AWSAuthenticationIdentityMappingSpec>,
}

/// The Kubernetes identity of one IAM user or role.
#[mirror]
pub struct AWSAuthenticationIdentityMappingSpec {
    /// The IAM user or role.
    pub arn: String,
    /// The user that Kubernetes sees.
    pub username: String,
    /// The groups that this user is in.
    pub groups: Vec<String>,
}

/// The OIDC provider whose tokens the API accepts.
#[mirror]
pub struct OIDCAuthenticationSpec {
    /// The claim that names the user, by default `sub`.
    pub username_claim: Option<String>,
    /// Put before user names, to keep them apart from others.
    pub username_prefix: Option<String>,
    /// The claims that list the user's groups.
    pub groups_claims: Vec<String>,
    /// Put before group names, to keep them apart from others.
    pub groups_prefix: Option<String>,
    /// The provider's HTTPS address.
    #[serde(rename = "issuerURL")]
    pub issuer_url: Option<String>,
    /// The audience that tokens must be issued for.
    #[serde(rename = "clientID")]
    pub client_id: Option<String>,
    /// Claims that a token must have, with these values.
    pub required_claims: BTreeMap<String, String>,
}

/// How requests to the API are authorized. Set one of the two.
#[mirror]
pub struct AuthorizationSpec {
    /// Lets every authenticated user do anything.
    pub always_allow: Option<AlwaysAllowAuthorizationSpec>,
    /// Grants what roles and their bindings say.
    pub rbac: Option<RBACAuthorizationSpec>,
}

/// Turns authorization off. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct AlwaysAllowAuthorizationSpec {}

/// Selects role-based access control. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct RBACAuthorizationSpec {}

/// Admission of new nodes, which kops-controller has since taken over.
#[mirror]
pub struct NodeAuthorizationSpec {
    /// The service that hands bootstrap tokens to nodes.
    pub node_authorizer: Option<NodeAuthorizerSpec>,
}

/// The retired service that handed bootstrap tokens to nodes.
#[mirror]
pub struct NodeAuthorizerSpec {
    /// How a node's claim is checked, such as `aws`.
    pub authorizer: String,
    /// The checks to turn on.
    pub features: Vec<String>,
    /// An image to run in place of the default for the service.
    pub image: String,
    /// The address at which nodes call the service.
    #[serde(rename = "nodeURL")]
    pub node_url: String,
    /// The port that it listens on.
    pub port: i64,
    /// The pause between a node's attempts.
    pub interval: Option<Duration>,
    /// How long a node keeps trying.
    pub timeout: Option<Duration>,
    /// How long a token is valid.
    #[serde(rename = "tokenTTL")]
    pub token_ttl: Option<Duration>,
}
