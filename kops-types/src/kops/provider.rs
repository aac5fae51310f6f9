//! The configuration of the provider itself.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::go_json::null_as_empty;
use crate::kops::redact::debug_only;

/// The `provider "kops"` block.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Provider {
    /// The URL of the kops state store, such as `s3://bucket` or `file:///srv/kops`.
    #[schema(required, env = "KOPS_STATE_STORE")]
    pub state_store: String,
    /// Credentials for AWS and for S3-compatible stores.
    pub aws: Option<Aws>,
    /// Credentials for OpenStack.
    pub openstack: Option<Openstack>,
    /// Logging of the kops library.
    pub klog: Option<Klog>,
    /// Works against a simulated cloud, for tests.
    pub mock: bool,
    /// kops feature flags, as in `KOPS_FEATURE_FLAGS`.
    #[serde(deserialize_with = "null_as_empty")]
    pub feature_flags: Vec<String>,
}

/// How the provider signs in to AWS and to the state store's bucket.
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Aws {
    /// A profile of the shared AWS configuration.
    pub profile: String,
    /// The region that API calls go to.
    pub region: String,
    /// The ID of a static access key.
    #[schema(sensitive)]
    pub access_key: String,
    /// The secret of that access key.
    #[schema(sensitive)]
    pub secret_key: String,
    /// A role to take on after signing in.
    pub assume_role: Option<AwsAssumeRole>,
    /// The URL of an S3-compatible service that holds the state store.
    pub s3_endpoint: String,
    /// The region of that service.
    pub s3_region: String,
    /// The ID of an access key for that service.
    #[schema(sensitive)]
    pub s3_access_key: String,
    /// The secret of that access key.
    #[schema(sensitive)]
    pub s3_secret_key: String,
    /// Accepts a region that kops does not know.
    pub skip_region_check: bool,
}

debug_only!(Aws: profile, region, assume_role, s3_endpoint, s3_region, skip_region_check);

/// An IAM role that the provider acts as.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct AwsAssumeRole {
    /// The role to ask STS for.
    pub role_arn: String,
}

/// How the provider signs in to OpenStack. Each field stands for an `OS_` variable.
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Openstack {
    /// Sets `OS_TENANT_ID`.
    pub tenant_id: String,
    /// Sets `OS_TENANT_NAME`.
    pub tenant_name: String,
    /// Sets `OS_PROJECT_ID`.
    pub project_id: String,
    /// Sets `OS_PROJECT_NAME`.
    pub project_name: String,
    /// Sets `OS_PROJECT_DOMAIN_ID`.
    pub project_domain_id: String,
    /// Sets `OS_PROJECT_DOMAIN_NAME`.
    pub project_domain_name: String,
    /// Sets `OS_DOMAIN_ID`.
    pub domain_id: String,
    /// Sets `OS_DOMAIN_NAME`.
    pub domain_name: String,
    /// The Keystone user to sign in as.
    pub username: String,
    /// That user's password.
    #[schema(sensitive)]
    pub password: String,
    /// The URL of Keystone.
    pub auth_url: String,
    /// The region whose endpoints are used.
    pub region_name: String,
    /// An application credential, used in place of a user and a password.
    pub application_credential_id: String,
    /// The secret of that credential.
    #[schema(sensitive)]
    pub application_credential_secret: String,
}

debug_only!(Openstack: tenant_id, tenant_name, project_id, project_name, project_domain_id, project_domain_name, domain_id, domain_name, username, auth_url, region_name, application_credential_id);

/// Logging of the kops library.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Klog {
    /// The level of detail, as `-v` sets it.
    #[schema(nullable)]
    pub verbosity: Option<i64>,
}
