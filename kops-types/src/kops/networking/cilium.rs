//! Cilium.

use std::collections::BTreeMap;

use schema_runtime::{Quantity, Schema};
use serde::{Deserialize, Serialize};

use crate::mirror;

/// The Cilium pod network.
#[mirror]
pub struct CiliumNetworkingSpec {
    /// A registry to pull Cilium's images from instead of the default.
    pub registry: String,
    /// The release of the agent and the operator.
    pub version: String,
    /// Memory reserved for the agent.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the agent.
    pub cpu_request: Option<Quantity>,
    /// The port of the agent's metrics.
    pub agent_prometheus_port: i64,
    /// Metrics to add to the default set, or to take from it.
    pub metrics: Vec<String>,
    /// Another CNI plugin to work on top of, such as `portmap`.
    pub chaining_mode: String,
    /// Logs in full detail.
    pub debug: bool,
    /// Does not keep a `CiliumEndpoint` object for each pod.
    #[serde(rename = "disableEndpointCRD")]
    pub disable_endpoint_crd: bool,
    /// When policies are enforced: `default`, `always` or `never`.
    pub enable_policy: String,
    /// Runs the proxy that layer 7 policies need.
    #[schema(nullable)]
    pub enable_l7_proxy: Option<bool>,
    /// Allows policies that send traffic to a pod on the same node.
    pub enable_local_redirect_policy: Option<bool>,
    /// Masquerades with eBPF instead of iptables.
    #[serde(rename = "enableBPFMasquerade")]
    pub enable_bpf_masquerade: Option<bool>,
    /// Probes connectivity between the nodes' health endpoints.
    #[schema(nullable)]
    pub enable_endpoint_health_checking: Option<bool>,
    /// Applies policies to the nodes themselves.
    pub enable_host_firewall: Option<bool>,
    /// Serves the agent's metrics.
    pub enable_prometheus_metrics: bool,
    /// Encrypts traffic between pods on different nodes.
    pub enable_encryption: bool,
    /// The protocol of that encryption.
    pub encryption_type: CiliumEncryptionType,
    /// Encrypts the nodes' own traffic too.
    pub node_encryption: bool,
    /// Where security identities are stored: `crd` or `kvstore`.
    pub identity_allocation_mode: String,
    /// How long an endpoint waits before it uses a new identity.
    pub identity_change_grace_period: String,
    /// Whether traffic that leaves the cluster takes the node's address.
    pub masquerade: Option<bool>,
    /// Annotations for the agent's pods.
    pub agent_pod_annotations: BTreeMap<String, String>,
    /// Annotations for the operator's pods.
    pub operator_pod_annotations: BTreeMap<String, String>,
    /// The overlay protocol: `vxlan`, `geneve` or `disabled`.
    pub tunnel: String,
    /// How far packet events are merged: `low`, `medium` or `maximum`.
    pub monitor_aggregation: String,
    /// How many TCP connections can be tracked.
    #[serde(rename = "bpfCTGlobalTCPMax")]
    pub bpfct_global_tcp_max: i64,
    /// How many other connections can be tracked.
    #[serde(rename = "bpfCTGlobalAnyMax")]
    pub bpfct_global_any_max: i64,
    /// How a service's backend is picked: `random` or `maglev`.
    #[serde(rename = "bpfLBAlgorithm")]
    pub bpflb_algorithm: String,
    /// The size of each service's Maglev table, a prime number.
    #[serde(rename = "bpfLBMaglevTableSize")]
    pub bpflb_maglev_table_size: String,
    /// How many entries the NAT table holds.
    #[serde(rename = "bpfNATGlobalMax")]
    pub bpfnat_global_max: i64,
    /// How many entries the neighbour table holds.
    pub bpf_neigh_global_max: i64,
    /// How many policy entries one endpoint can have.
    pub bpf_policy_map_max: i64,
    /// How many entries the service tables hold.
    #[serde(rename = "bpfLBMapMax")]
    pub bpflb_map_max: i64,
    /// Balances services at the socket instead of for each packet.
    #[serde(rename = "bpfLBSock")]
    pub bpflb_sock: bool,
    /// Does so only in the host's namespace, as service meshes need.
    #[serde(rename = "bpfLBSockHostNSOnly")]
    pub bpflb_sock_host_ns_only: bool,
    /// Allocates tables up front, trading memory for latency.
    #[schema(required)]
    #[serde(rename = "preallocateBPFMaps")]
    pub preallocate_bpf_maps: bool,
    /// A pattern for the image names of Istio sidecars.
    pub sidecar_istio_proxy_image: String,
    /// The cluster's name in a mesh of clusters.
    pub cluster_name: String,
    /// The cluster's number in a mesh, from 1 to 255.
    #[serde(rename = "clusterID")]
    pub cluster_id: u8,
    /// The answer to a forbidden DNS query: `refused` or `nameError`.
    #[serde(rename = "toFQDNsDNSRejectResponseCode")]
    pub to_fqdns_dns_reject_response_code: String,
    /// Resolves the names in policies by polling instead of through the DNS proxy.
    #[serde(rename = "toFQDNsEnablePoller")]
    pub to_fqdns_enable_poller: bool,
    /// How pod addresses are handed out, such as `kubernetes` or `eni`.
    pub ipam: String,
    /// Whether Cilium adds the iptables rules that it needs beside kube-proxy.
    #[schema(nullable)]
    pub install_iptables_rules: Option<bool>,
    /// Routes directly between nodes that share a layer 2 network.
    pub auto_direct_node_routes: bool,
    /// Makes services reachable from the host's namespace.
    pub enable_host_reachable_services: bool,
    /// Handles node ports in Cilium, so that kube-proxy can be turned off.
    pub enable_node_port: bool,
    /// Keeps Cilium's state in an etcd cluster of its own, named `cilium`.
    pub etcd_managed: bool,
    /// Tells other nodes from the local host in policies.
    #[schema(required)]
    pub enable_remote_node_identity: Option<bool>,
    /// Answers traffic for a deleted pod with an ICMP error.
    pub enable_unreachable_routes: Option<bool>,
    /// Moves the configuration of other CNI plugins aside.
    #[schema(nullable)]
    pub cni_exclusive: Option<bool>,
    /// Observation of network flows.
    pub hubble: Option<HubbleSpec>,
    /// Keeps nodes from writing their status into each network policy.
    #[serde(rename = "disableCNPStatusUpdates")]
    pub disable_cnp_status_updates: Option<bool>,
    /// Prefers endpoints in the same zone, as topology hints ask.
    pub enable_service_topology: bool,
    /// Cilium as an ingress controller.
    pub ingress: Option<CiliumIngressSpec>,
    /// Cilium as a Gateway API controller.
    #[serde(rename = "gatewayAPI")]
    pub gateway_api: Option<CiliumGatewayAPISpec>,
    /// Further entries for Cilium's config map.
    pub extra_config: BTreeMap<String, String>,
}

/// How Cilium encrypts traffic.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", expecting = "expected a string")]
#[non_exhaustive]
pub enum CiliumEncryptionType {
    /// With keys that you keep in a secret.
    Ipsec,
    /// With keys that each node makes for itself.
    Wireguard,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for CiliumEncryptionType {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// Hubble, which observes Cilium's flows.
#[mirror]
pub struct HubbleSpec {
    /// Runs Hubble in each agent.
    pub enabled: Option<bool>,
    /// The flow metrics to gather, such as `dns` or `drop`.
    pub metrics: Vec<String>,
}

/// Cilium's ingress controller.
#[mirror]
pub struct CiliumIngressSpec {
    /// Serves ingresses of the class `cilium`.
    pub enabled: Option<bool>,
    /// Redirects plain HTTP for hosts that have a certificate.
    #[schema(nullable)]
    pub enforce_https: Option<bool>,
    /// Copies TLS secrets into the namespace that Cilium reads.
    #[schema(nullable)]
    pub enable_secrets_sync: Option<bool>,
    /// Which annotations pass from an ingress to its load balancer.
    pub load_balancer_annotation_prefixes: String,
    /// Whether ingresses get a load balancer each (`dedicated`) or one for all (`shared`).
    pub default_load_balancer_mode: String,
    /// The service behind the shared load balancer.
    pub shared_load_balancer_service_name: String,
}

/// Cilium's Gateway API controller.
#[mirror]
pub struct CiliumGatewayAPISpec {
    /// Serves gateways of the class `cilium`.
    pub enabled: Option<bool>,
    /// Copies TLS secrets into the namespace that Cilium reads.
    #[schema(nullable)]
    pub enable_secrets_sync: Option<bool>,
}
