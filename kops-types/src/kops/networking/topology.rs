//! Subnets, and the ways in and out.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::kops::LoadBalancerType;
use crate::mirror;

/// One subnet of the cluster's network.
#[mirror]
pub struct ClusterSubnetSpec {
    /// What instance groups call the subnet.
    #[schema(required)]
    pub name: String,
    /// Its IPv4 range. kops picks one when unset.
    #[schema(computed)]
    pub cidr: String,
    /// Its IPv6 range, or on AWS a part of the VPC's such as `/64#1`.
    #[serde(rename = "ipv6CIDR")]
    pub ipv6_cidr: String,
    /// The availability zone that it lies in.
    #[schema(required)]
    pub zone: String,
    /// The region that it spans, on clouds with regional subnets.
    pub region: String,
    /// An existing subnet to use instead of making one.
    pub id: String,
    /// The way out of a private subnet: the ID of a gateway or an instance, or `External`.
    pub egress: String,
    /// What the subnet is for.
    #[schema(required)]
    pub r#type: SubnetType,
    /// An existing address for the subnet's NAT gateway.
    #[serde(rename = "publicIP")]
    pub public_ip: String,
    /// Further entries for its route table.
    pub additional_routes: Vec<RouteSpec>,
}

/// What a subnet is for.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum SubnetType {
    /// Instances that the internet can reach.
    Public,
    /// Instances behind a NAT gateway.
    Private,
    /// Private instances with both address families, in an IPv6 cluster.
    DualStack,
    /// The gateways and load balancers that serve private subnets.
    Utility,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for SubnetType {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// An entry of a subnet's route table.
#[mirror]
pub struct RouteSpec {
    /// The destination range.
    pub cidr: String,
    /// The ID of the gateway, peering connection or instance to send it to.
    pub target: String,
}

/// How the cluster is reached from outside.
#[mirror]
pub struct TopologySpec {
    /// A jump host for SSH into private subnets.
    pub bastion: Option<BastionSpec>,
    /// The kind of zone that holds the cluster's names.
    #[schema(required)]
    pub dns: DNSType,
}

/// Where a cluster's names are published.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum DNSType {
    /// In a zone that anyone can query.
    Public,
    /// In a zone that only the cluster's network sees.
    Private,
    /// Nowhere: the API is reached by its address.
    None,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for DNSType {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// The way in to the bastion hosts.
#[mirror]
pub struct BastionSpec {
    /// The DNS name to connect to.
    #[schema(rename = "bastion_public_name", required)]
    pub public_name: String,
    /// The load balancer in front of the hosts.
    pub load_balancer: Option<BastionLoadBalancerSpec>,
}

/// The load balancer in front of the bastion hosts.
#[mirror]
pub struct BastionLoadBalancerSpec {
    /// IDs of security groups to attach as well.
    pub additional_security_groups: Vec<String>,
    /// Whether it faces the internet.
    #[schema(required)]
    pub r#type: LoadBalancerType,
}

/// A forward proxy for traffic that leaves the cluster.
#[mirror]
pub struct EgressProxySpec {
    /// Where the proxy listens.
    #[schema(required)]
    pub http_proxy: HTTPProxy,
    /// Hosts and ranges to reach directly, separated by commas.
    #[serde(rename = "excludes")]
    pub proxy_excludes: String,
}

/// The address of a forward proxy.
#[mirror]
pub struct HTTPProxy {
    /// Its name or IP address.
    #[schema(required)]
    pub host: String,
    /// The TCP port that it listens on.
    #[schema(required)]
    pub port: i64,
}
