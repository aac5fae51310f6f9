//! Calico, alone and as part of Canal.

use schema_runtime::Quantity;

use crate::mirror;

/// The Calico pod network.
#[mirror]
pub struct CalicoNetworkingSpec {
    /// A registry to pull Calico's images from instead of the default.
    pub registry: String,
    /// The image tag to run instead of the one that kops picks.
    pub version: String,
    /// Lets containers forward packets.
    #[serde(rename = "allowIPForwarding")]
    pub allow_ip_forwarding: bool,
    /// What to do with EC2's source and destination check: `Enable`, `Disable` or `DoNothing`.
    pub aws_src_dst_check: String,
    /// Uses the eBPF data plane.
    pub bpf_enabled: bool,
    /// How outside traffic reaches a pod on another node: `Tunnel` or `DSR`.
    pub bpf_external_service_mode: String,
    /// Removes the rules that kube-proxy left behind, under eBPF.
    pub bpf_kube_proxy_iptables_cleanup_enabled: bool,
    /// How much the eBPF programs log: `Off`, `Info` or `Debug`.
    pub bpf_log_level: String,
    /// Whether Calico's iptables rules go first (`insert`) or last (`append`).
    pub chain_insert_mode: String,
    /// CPU reserved for calico-node.
    pub cpu_request: Option<Quantity>,
    /// Encapsulates only between subnets. The two mode settings supersede it.
    pub cross_subnet: Option<bool>,
    /// The tunnel protocol: `ipip`, `vxlan` or `none`.
    pub encapsulation_mode: String,
    /// When IP-in-IP is used: `Always`, `CrossSubnet` or `Never`.
    #[schema(rename = "ip_ip_mode")]
    pub ipip_mode: String,
    /// How a node's IPv4 address is found, such as `first-found`.
    pub ipv4_auto_detection_method: String,
    /// How a node's IPv6 address is found.
    pub ipv6_auto_detection_method: String,
    /// The variant of iptables: `Auto`, `Legacy` or `NFT`.
    pub iptables_backend: String,
    /// The least severe messages written to standard output.
    pub log_severity_screen: String,
    /// The largest packet on pod interfaces, in bytes.
    pub mtu: Option<i32>,
    /// Whether rules are written with nftables: `Enabled` or `Disabled`.
    #[serde(rename = "nftablesMode")]
    pub nf_tables_mode: String,
    /// Serves metrics from Felix, the agent on each node.
    pub prometheus_metrics_enabled: bool,
    /// The port of those metrics.
    pub prometheus_metrics_port: i32,
    /// Includes metrics of the Go runtime.
    pub prometheus_go_metrics_enabled: bool,
    /// Includes metrics of the process.
    pub prometheus_process_metrics_enabled: bool,
    /// Serves metrics from Typha.
    pub typha_prometheus_metrics_enabled: bool,
    /// The port of Typha's metrics.
    pub typha_prometheus_metrics_port: i32,
    /// How many Typha pods shield the API from the agents. 0 runs none.
    pub typha_replicas: i32,
    /// When VXLAN is used: `Always`, `CrossSubnet` or `Never`.
    pub vxlan_mode: String,
    /// Encrypts traffic between pods on different nodes.
    pub wireguard_enabled: Option<bool>,
}

/// The Canal pod network: Flannel carries the traffic and Calico enforces policies.
#[mirror]
pub struct CanalNetworkingSpec {
    /// Whether Calico's iptables rules go first (`insert`) or last (`append`).
    pub chain_insert_mode: String,
    /// CPU reserved for the Canal agent.
    pub cpu_request: Option<Quantity>,
    /// What happens to traffic from a pod to its host: `ACCEPT`, `DROP` or `RETURN`.
    pub default_endpoint_to_host_action: String,
    /// Whether Flannel adds rules that accept forwarded traffic.
    pub flanneld_iptables_forward_rules: Option<bool>,
    /// The variant of iptables: `Auto`, `Legacy` or `NFT`.
    pub iptables_backend: String,
    /// The least severe messages written to syslog.
    pub log_severity_sys: String,
    /// The largest packet on pod interfaces, in bytes.
    pub mtu: Option<i32>,
    /// Includes metrics of the Go runtime.
    pub prometheus_go_metrics_enabled: bool,
    /// Serves metrics from Felix, the agent on each node.
    pub prometheus_metrics_enabled: bool,
    /// The port of those metrics.
    pub prometheus_metrics_port: i32,
    /// Includes metrics of the process.
    pub prometheus_process_metrics_enabled: bool,
    /// Serves metrics from Typha.
    pub typha_prometheus_metrics_enabled: bool,
    /// The port of Typha's metrics.
    pub typha_prometheus_metrics_port: i32,
    /// How many Typha pods shield the API from the agents. 0 runs none.
    pub typha_replicas: i32,
}
