//! Address ranges, and the choice of a pod network.

use crate::mirror;

mod calico;
mod cilium;
mod gossip;
mod plugins;
mod retired;
mod topology;

pub use calico::*;
pub use cilium::*;
pub use gossip::*;
pub use plugins::*;
pub use retired::*;
pub use topology::*;

/// The cluster's network. Of the pod networks, from `classic` on, set one.
#[mirror]
pub struct NetworkingSpec {
    /// An existing VPC or network to use instead of making one.
    #[serde(rename = "networkID")]
    pub network_id: String,
    /// The address range of that network.
    #[schema(computed)]
    #[serde(rename = "networkCIDR")]
    pub network_cidr: String,
    /// Further ranges of the same network.
    #[serde(rename = "additionalNetworkCIDRs")]
    pub additional_network_cidrs: Vec<String>,
    /// The subnets that instances and load balancers are placed in.
    #[schema(rename = "subnet", required)]
    pub subnets: Vec<ClusterSubnetSpec>,
    /// Whether kops tags the subnets, so that load balancers find them.
    #[schema(nullable)]
    pub tag_subnets: Option<bool>,
    /// Whether names are public, and whether there is a bastion.
    #[schema(required)]
    pub topology: Option<TopologySpec>,
    /// An HTTP proxy for all traffic that leaves the cluster.
    pub egress_proxy: Option<EgressProxySpec>,
    /// The range that holds all pod and service addresses.
    #[schema(computed)]
    #[serde(rename = "nonMasqueradeCIDR")]
    pub non_masquerade_cidr: String,
    /// The range that pod addresses come from.
    #[serde(rename = "podCIDR")]
    pub pod_cidr: String,
    /// The range that service addresses come from.
    #[serde(rename = "serviceClusterIPRange")]
    pub service_cluster_ip_range: String,
    /// Keeps control-plane nodes off the pod network.
    pub isolate_control_plane: Option<bool>,
    /// The networking of early Kubernetes, no longer supported.
    pub classic: Option<ClassicNetworkingSpec>,
    /// A bridge on each node, with routes in the cloud's tables.
    pub kubenet: Option<KubenetNetworkingSpec>,
    /// Routes that a daemon of your own sets up.
    pub external: Option<ExternalNetworkingSpec>,
    /// A CNI plugin that you install yourself.
    pub cni: Option<CNINetworkingSpec>,
    /// The kopeio overlay.
    pub kopeio: Option<KopeioNetworkingSpec>,
    /// Weave Net, no longer supported.
    pub weave: Option<WeaveNetworkingSpec>,
    /// The Flannel overlay.
    pub flannel: Option<FlannelNetworkingSpec>,
    /// Calico, routed or as an overlay, with network policies.
    pub calico: Option<CalicoNetworkingSpec>,
    /// Flannel for traffic with Calico for policies.
    pub canal: Option<CanalNetworkingSpec>,
    /// kube-router, which also stands in for kube-proxy.
    pub kube_router: Option<KuberouterNetworkingSpec>,
    /// Romana, no longer supported.
    pub romana: Option<RomanaNetworkingSpec>,
    /// Pod addresses straight from the AWS VPC.
    #[serde(rename = "amazonVPC")]
    pub amazon_vpc: Option<AmazonVPCNetworkingSpec>,
    /// Cilium, built on eBPF.
    pub cilium: Option<CiliumNetworkingSpec>,
    /// Lyft's VPC plugin, no longer supported.
    #[serde(rename = "lyftvpc")]
    pub lyft_vpc: Option<LyftVPCNetworkingSpec>,
    /// Pod addresses from alias ranges on Google Cloud.
    pub gcp: Option<GCPNetworkingSpec>,
    /// kindnet, a small routed network.
    pub kindnet: Option<KindnetNetworkingSpec>,
}
