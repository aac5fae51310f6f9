//! The pod networks with few settings.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::kops::EnvVar;
use crate::mirror;

/// The Amazon VPC plugin, which gives pods addresses of the VPC.
#[mirror]
pub struct AmazonVPCNetworkingSpec {
    /// An image to run in place of the default for the plugin.
    pub image: String,
    /// The image of its init container.
    pub init_image: String,
    /// The image of the agent that enforces network policies.
    pub network_policy_agent_image: String,
    /// Environment variables, through which the plugin is configured.
    pub env: Vec<EnvVar>,
}

/// A CNI plugin that is installed outside kops.
#[mirror]
pub struct CNINetworkingSpec {
    /// Whether the plugin gives nodes further addresses, so the kubelet must be told its own.
    #[serde(rename = "usesSecondaryIP")]
    pub uses_secondary_ip: bool,
}

/// Leaves pod routes to a daemon of your own. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct ExternalNetworkingSpec {}

/// The Flannel overlay.
#[mirror]
pub struct FlannelNetworkingSpec {
    /// How packets are wrapped: `vxlan` or `udp`.
    pub backend: String,
    /// How often its iptables rules are written again.
    pub iptables_resync_seconds: Option<i32>,
}

/// Selects alias IP ranges on Google Cloud. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct GCPNetworkingSpec {}

/// The kindnet pod network.
#[mirror]
pub struct KindnetNetworkingSpec {
    /// The release to run.
    pub version: String,
    /// Enforces `NetworkPolicy` objects.
    pub network_policies: Option<bool>,
    /// Enforces `AdminNetworkPolicy` objects.
    pub admin_network_policies: Option<bool>,
    /// Enforces the `BaselineAdminNetworkPolicy`.
    pub baseline_admin_network_policies: Option<bool>,
    /// Caches DNS answers on each node.
    pub dns_caching: Option<bool>,
    /// Lets IPv6 pods reach IPv4 addresses.
    pub nat64: Option<bool>,
    /// After how many packets a connection moves to the kernel's fast path.
    pub fast_path_threshold: Option<i32>,
    /// Which traffic takes the node's address.
    pub masquerade: Option<KindnetMasqueradeSpec>,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: Option<i32>,
}

/// Masquerading under kindnet.
#[mirror]
pub struct KindnetMasqueradeSpec {
    /// Gives traffic that leaves the cluster the node's address.
    pub enabled: Option<bool>,
    /// Destinations that see the pod's own address.
    #[serde(rename = "nonMasqueradeCIDRs")]
    pub non_masquerade_cidrs: Vec<String>,
}

/// Selects the kopeio overlay. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct KopeioNetworkingSpec {}

/// Selects kubenet. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct KubenetNetworkingSpec {}

/// Selects kube-router. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct KuberouterNetworkingSpec {}
