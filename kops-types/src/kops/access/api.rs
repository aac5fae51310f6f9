//! How the Kubernetes API is reached.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::mirror;

/// How the Kubernetes API is exposed.
#[mirror]
pub struct APISpec {
    /// Points a DNS name straight at the control-plane instances.
    pub dns: Option<DNSAccessSpec>,
    /// Puts a load balancer in front of the control plane.
    pub load_balancer: Option<LoadBalancerAccessSpec>,
    /// The DNS name that clients outside the cluster use.
    pub public_name: String,
    /// Further names and addresses for the API's certificate.
    #[serde(rename = "additionalSANs")]
    pub additional_sans: Vec<String>,
    /// The CIDR ranges that may reach the API.
    pub access: Vec<String>,
}

/// Exposes the API through DNS records alone. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct DNSAccessSpec {}

/// The load balancer in front of the API.
#[mirror]
pub struct LoadBalancerAccessSpec {
    /// The kind of AWS load balancer.
    pub class: LoadBalancerClass,
    /// Whether it faces the internet.
    #[schema(required)]
    pub r#type: LoadBalancerType,
    /// How long a silent connection stays open.
    pub idle_timeout_seconds: Option<i64>,
    /// An existing security group to use in place of the one from kops.
    pub security_group_override: Option<String>,
    /// IDs of security groups to attach as well.
    pub additional_security_groups: Vec<String>,
    /// Sends the cluster's own traffic through the load balancer too.
    #[serde(rename = "useForInternalAPI")]
    pub use_for_internal_api: bool,
    /// The ARN of a certificate that the load balancer presents.
    pub ssl_certificate: String,
    /// The AWS policy that fixes TLS versions and ciphers.
    pub ssl_policy: Option<String>,
    /// Spreads requests over all zones, whichever one they arrive in.
    pub cross_zone_load_balancing: Option<bool>,
    /// The subnets to place it in, where kops should not choose.
    pub subnets: Vec<LoadBalancerSubnetSpec>,
    /// Where its requests are logged.
    pub access_log: Option<AccessLogSpec>,
}

/// A kind of AWS load balancer.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum LoadBalancerClass {
    /// The previous generation.
    Classic,
    /// A layer 4 load balancer.
    Network,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for LoadBalancerClass {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// Who can reach a load balancer.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum LoadBalancerType {
    /// The internet.
    Public,
    /// Only the cluster's network.
    Internal,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for LoadBalancerType {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// The load balancer's place in one subnet.
#[mirror]
pub struct LoadBalancerSubnetSpec {
    /// One of the cluster's subnets.
    pub name: String,
    /// A fixed address, for an internal network load balancer.
    #[serde(rename = "privateIPv4Address")]
    pub private_ipv4_address: Option<String>,
    /// An Elastic IP, for a public network load balancer.
    #[serde(rename = "allocationID")]
    pub allocation_id: Option<String>,
}

/// Request logs of a load balancer, in S3.
#[mirror]
pub struct AccessLogSpec {
    /// The minutes between two log files: 5 or 60.
    pub interval: i64,
    /// The bucket to write to.
    pub bucket: Option<String>,
    /// The folder in that bucket.
    pub bucket_prefix: Option<String>,
}
