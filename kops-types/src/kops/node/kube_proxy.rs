//! The service proxy on every node.

use std::collections::BTreeMap;

use schema_runtime::{Duration, Quantity};

use crate::mirror;

/// Flags and resources of kube-proxy.
#[mirror]
pub struct KubeProxyConfig {
    /// An image to run in place of the default for kube-proxy.
    pub image: String,
    /// CPU reserved for kube-proxy.
    pub cpu_request: Option<Quantity>,
    /// The most CPU that kube-proxy may use.
    pub cpu_limit: Option<Quantity>,
    /// Memory reserved for kube-proxy.
    pub memory_request: Option<Quantity>,
    /// The most memory that kube-proxy may use.
    pub memory_limit: Option<Quantity>,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: i32,
    /// The range of pod addresses, which tells inside traffic from outside.
    #[serde(rename = "clusterCIDR")]
    pub cluster_cidr: Option<String>,
    /// The node's name, where it is not the host's.
    pub hostname_override: String,
    /// The address to listen on.
    pub bind_address: String,
    /// The URL of the API server.
    pub master: String,
    /// The address and port that serve metrics.
    pub metrics_bind_address: Option<String>,
    /// Set it to false when the pod network handles services itself.
    #[schema(required)]
    pub enabled: Option<bool>,
    /// The mechanism: `iptables`, `ipvs` or `nftables`.
    pub proxy_mode: String,
    /// Ranges whose IPVS rules are never cleaned up.
    #[schema(rename = "ip_vs_exclude_cidrs")]
    #[serde(rename = "ipvsExcludeCIDRs")]
    pub ipvs_exclude_cidrs: Vec<String>,
    /// The shortest pause between two refreshes of IPVS rules.
    #[schema(rename = "ip_vs_min_sync_period")]
    pub ipvs_min_sync_period: Option<Duration>,
    /// How IPVS picks an endpoint, such as `rr`.
    #[schema(rename = "ip_vs_scheduler")]
    pub ipvs_scheduler: Option<String>,
    /// The longest pause between two refreshes of IPVS rules.
    #[schema(rename = "ip_vs_sync_period")]
    pub ipvs_sync_period: Option<Duration>,
    /// Features to turn on or off, by name.
    pub feature_gates: BTreeMap<String, String>,
    /// Tracked connections allowed for each CPU core.
    pub conntrack_max_per_core: Option<i32>,
    /// Tracked connections allowed however few the cores.
    pub conntrack_min: Option<i32>,
}
