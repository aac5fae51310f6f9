//! Pod networks that kops no longer installs, which old specs still name.

use std::collections::BTreeMap;

use schema_runtime::{Quantity, Schema};
use serde::{Deserialize, Serialize};

use crate::mirror;

/// Selects the networking of early Kubernetes. It has no settings.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct ClassicNetworkingSpec {}

/// Lyft's ipvlan plugin for AWS.
#[mirror]
pub struct LyftVPCNetworkingSpec {
    /// Tags that select the subnets for pod interfaces.
    pub subnet_tags: BTreeMap<String, String>,
}

/// The Romana pod network.
#[mirror]
pub struct RomanaNetworkingSpec {
    /// The service address of Romana's daemon.
    #[serde(rename = "daemonServiceIP")]
    pub daemon_service_ip: String,
    /// The service address of the etcd that it uses.
    #[serde(rename = "etcdServiceIP")]
    pub etcd_service_ip: String,
}

/// The Weave Net overlay.
#[mirror]
pub struct WeaveNetworkingSpec {
    /// The largest packet on the overlay, in bytes.
    pub mtu: Option<i32>,
    /// How many peers one router connects to.
    pub conn_limit: Option<i32>,
    /// 1 keeps the client's address for services with local traffic, 0 does not.
    pub no_masq_local: Option<i32>,
    /// Memory reserved for the router.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the router.
    pub cpu_request: Option<Quantity>,
    /// The most memory that the router may use.
    pub memory_limit: Option<Quantity>,
    /// The most CPU that the router may use.
    pub cpu_limit: Option<Quantity>,
    /// Further arguments for the router.
    pub net_extra_args: String,
    /// Memory reserved for the policy controller.
    pub npc_memory_request: Option<Quantity>,
    /// CPU reserved for the policy controller.
    #[serde(rename = "npcCPURequest")]
    pub npc_cpu_request: Option<Quantity>,
    /// The most memory that the policy controller may use.
    pub npc_memory_limit: Option<Quantity>,
    /// The most CPU that the policy controller may use.
    #[serde(rename = "npcCPULimit")]
    pub npc_cpu_limit: Option<Quantity>,
    /// Further arguments for the policy controller.
    pub npc_extra_args: String,
    /// The image tag to run.
    pub version: String,
}
