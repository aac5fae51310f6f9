//! OpenStack.

use crate::mirror;

/// Settings for OpenStack.
#[mirror]
pub struct OpenstackSpec {
    /// How load balancers are made.
    pub loadbalancer: Option<OpenstackLoadbalancerConfig>,
    /// The health checks of those load balancers.
    pub monitor: Option<OpenstackMonitor>,
    /// The router between the cluster and the outside.
    pub router: Option<OpenstackRouter>,
    /// How Cinder volumes are used.
    pub block_storage: Option<OpenstackBlockStorageConfig>,
    /// Does not check the certificates of OpenStack's endpoints.
    pub insecure_skip_verify: Option<bool>,
    /// How the nodes' addresses are classified.
    pub network: Option<OpenstackNetwork>,
    /// How instances learn about themselves.
    pub metadata: Option<OpenstackMetadata>,
}

/// Load balancers on OpenStack.
#[mirror]
pub struct OpenstackLoadbalancerConfig {
    /// How a member is picked, such as `ROUND_ROBIN`.
    pub method: Option<String>,
    /// The driver behind them, such as `amphora` or `ovn`.
    pub provider: Option<String>,
    /// Uses Octavia instead of Neutron's own load balancing.
    pub use_octavia: Option<bool>,
    /// The name of the network that floating IPs come from.
    pub floating_network: Option<String>,
    /// The ID of that network.
    #[serde(rename = "floatingNetworkID")]
    pub floating_network_id: Option<String>,
    /// The subnet that floating IPs come from.
    pub floating_subnet: Option<String>,
    /// The subnet that holds a load balancer's own address.
    #[serde(rename = "subnetID")]
    pub subnet_id: Option<String>,
    /// Has the cloud controller keep the security groups of load balancers.
    #[serde(rename = "manageSecurityGroups")]
    pub manage_sec_groups: Option<bool>,
    /// Reports a host name instead of an address, as the PROXY protocol needs.
    pub enable_ingress_hostname: Option<bool>,
    /// The domain of that host name, by default `nip.io`.
    pub ingress_hostname_suffix: Option<String>,
    /// The Octavia flavor to make them with.
    #[serde(rename = "flavorID")]
    pub flavor_id: Option<String>,
}

/// Health checks of a load balancer's members.
#[mirror]
pub struct OpenstackMonitor {
    /// The pause between two checks.
    pub delay: Option<String>,
    /// How long a check may take.
    pub timeout: Option<String>,
    /// How many checks it takes to change a member's state.
    pub max_retries: Option<i64>,
}

/// The router between a cluster and the outside.
#[mirror]
pub struct OpenstackRouter {
    /// The network that the router's gateway is on.
    pub external_network: Option<String>,
    /// Name servers for the subnets, separated by commas.
    pub dns_servers: Option<String>,
    /// The subnet that the gateway's address comes from.
    pub external_subnet: Option<String>,
    /// Zones in which Neutron should place the router.
    pub availability_zone_hints: Vec<Option<String>>,
}

/// Cinder volumes.
#[mirror]
pub struct OpenstackBlockStorageConfig {
    /// The Cinder API to use, such as `v3`.
    #[serde(rename = "bs-version")]
    pub version: Option<String>,
    /// Attaches volumes whatever zone they are in.
    #[serde(rename = "ignore-volume-az")]
    pub ignore_az: Option<bool>,
    /// The zone to make volumes in, where it differs from the instances'.
    #[serde(rename = "override-volume-az")]
    pub override_az: Option<String>,
    /// Does without the API's micro versions, for old installations.
    #[serde(rename = "ignore-volume-microversion")]
    pub ignore_volume_micro_version: Option<bool>,
    /// Serves the CSI driver's metrics.
    pub metrics_enabled: Option<bool>,
    /// Makes a default storage class for Cinder.
    pub create_storage_class: Option<bool>,
    /// An image to run in place of the default driver.
    pub csi_plugin_image: String,
    /// Makes each volume in the zone of its pod.
    pub csi_topology_support: Option<bool>,
    /// The name that the driver records on its volumes.
    pub cluster_name: String,
}

/// How the cloud controller sees the nodes' networks.
#[mirror]
pub struct OpenstackNetwork {
    /// Zones in which Neutron should place the network.
    pub availability_zone_hints: Vec<Option<String>>,
    /// Leaves IPv6 addresses out of the nodes' status.
    pub ipv6_support_disabled: Option<bool>,
    /// Networks whose addresses count as external.
    pub public_network_names: Vec<Option<String>>,
    /// Networks whose addresses count as internal.
    pub internal_network_names: Vec<Option<String>>,
    /// Ranges that order a node's addresses, separated by commas.
    pub address_sort_order: Option<String>,
}

/// How instances learn about themselves.
#[mirror]
pub struct OpenstackMetadata {
    /// Reads from an attached drive instead of the metadata service.
    pub config_drive: Option<bool>,
}
