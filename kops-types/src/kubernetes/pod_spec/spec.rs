//! The pod spec itself, and its names and addresses.

use std::collections::BTreeMap;

use crate::kubernetes::{
    Affinity, Container, PodSecurityContext, SecretReference, Toleration, TopologySpreadConstraint,
    Volume, address,
};
use crate::mirror;

/// The containers of a pod, and all that they share.
#[mirror]
pub struct PodSpec {
    /// The containers that run side by side.
    #[schema(rename = "container")]
    pub containers: Vec<Container>,
    /// Containers that start first, one after another.
    #[schema(rename = "init_container")]
    pub init_containers: Vec<Container>,
    /// What the containers can mount.
    #[schema(rename = "volume")]
    pub volumes: Vec<Volume>,
    /// The account under which it calls the API.
    #[schema(computed, zero_is_unset)]
    pub service_account_name: Option<String>,
    /// Whether that account's token is mounted.
    #[schema(default = true)]
    pub automount_service_account_token: Option<bool>,
    /// Secrets with which images are pulled.
    #[schema(computed, within("name", required))]
    pub image_pull_secrets: Vec<SecretReference>,
    /// The identity and confinement of all its containers.
    #[mirror(zero_is_absent)]
    pub security_context: Option<PodSecurityContext>,
    /// When a container that ended is started again.
    #[mirror(zero_is_absent)]
    pub restart_policy: Option<RestartPolicy>,
    /// How long it may run.
    #[schema(zero_is_unset, range = 1..)]
    pub active_deadline_seconds: Option<i64>,
    /// How long it has between the signal to stop and being killed.
    #[schema(range = 0..)]
    #[mirror(absent = Some(30))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub termination_grace_period_seconds: Option<i64>,
    /// Conditions that must hold before it counts as ready.
    #[schema(rename = "readiness_gate", computed)]
    pub readiness_gates: Vec<ReadinessGate>,
    /// The node that it runs on. Set it to bypass the scheduler.
    #[schema(computed, zero_is_unset)]
    pub node_name: Option<String>,
    /// Labels that its node must have.
    #[schema(skip_nulls)]
    pub node_selector: BTreeMap<String, String>,
    /// The nodes and pods that it seeks or avoids.
    #[mirror(zero_is_absent)]
    pub affinity: Option<Affinity>,
    /// The taints of nodes that it puts up with.
    #[schema(rename = "toleration")]
    #[schema(within("operator", default = "Equal", one_of = ["Exists", "Equal"]))]
    #[schema(within("effect", one_of = ["NoSchedule", "PreferNoSchedule", "NoExecute"]))]
    pub tolerations: Vec<Toleration>,
    /// How pods like it are spread over the cluster.
    #[schema(rename = "topology_spread_constraint")]
    pub topology_spread_constraints: Vec<TopologySpreadConstraint>,
    /// The scheduler that places it.
    #[schema(computed, zero_is_unset)]
    pub scheduler_name: Option<String>,
    /// The class that gives it its priority.
    pub priority_class_name: String,
    /// The class of container runtime that runs it.
    #[schema(zero_is_unset)]
    pub runtime_class_name: Option<String>,
    /// The operating system that it needs.
    pub os: Option<PodOs>,
    /// Its host name, if not the pod's name.
    #[schema(computed, zero_is_unset)]
    pub hostname: Option<String>,
    /// The headless service under whose name its host name resolves.
    pub subdomain: String,
    /// Lines for its `/etc/hosts`.
    pub host_aliases: Vec<HostAlias>,
    /// Which name servers it asks.
    #[schema(default = Some(DnsPolicy::ClusterFirst))]
    #[mirror(zero_is_absent)]
    pub dns_policy: Option<DnsPolicy>,
    /// Additions to its `/etc/resolv.conf`.
    #[mirror(zero_is_absent)]
    pub dns_config: Option<PodDnsConfig>,
    /// Whether services show as environment variables.
    #[schema(default = true)]
    pub enable_service_links: Option<bool>,
    /// Whether it uses the node's network.
    #[schema(default = false)]
    pub host_network: bool,
    /// Whether it shares memory and queues with the node.
    #[schema(default = false)]
    #[serde(rename = "hostIPC")]
    pub host_ipc: bool,
    /// Whether it sees the node's processes.
    #[schema(default = false)]
    #[serde(rename = "hostPID")]
    pub host_pid: bool,
    /// Whether its containers see each other's processes.
    #[schema(default = false)]
    pub share_process_namespace: Option<bool>,
}

/// A condition that a controller sets on a pod.
#[mirror]
pub struct ReadinessGate {
    /// The condition's type.
    #[schema(required)]
    pub condition_type: String,
}

/// The operating system of a pod.
#[mirror]
pub struct PodOs {
    /// Its name.
    #[schema(required, one_of = ["linux", "windows"])]
    pub name: String,
}

/// One line of `/etc/hosts`.
#[mirror]
pub struct HostAlias {
    /// The address.
    #[schema(required, validate = address::ip, example = "192.0.2.1")]
    pub ip: String,
    /// The names that resolve to it.
    #[schema(required)]
    pub hostnames: Vec<String>,
}

/// Additions to `/etc/resolv.conf`.
#[mirror]
pub struct PodDnsConfig {
    /// The addresses of name servers.
    #[schema(validate = address::ips, example = "192.0.2.1")]
    pub nameservers: Vec<String>,
    /// Domains in which short names are looked up.
    #[schema(each(pattern = r"^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$", length = ..=253, message = "write a domain in lower case, without a dot at its end"))]
    pub searches: Vec<String>,
    /// Options of the resolver.
    #[schema(rename = "option")]
    pub options: Vec<PodDnsOption>,
}

/// One option of the resolver.
#[mirror]
pub struct PodDnsOption {
    /// Its name, such as `ndots`.
    #[schema(required)]
    pub name: String,
    /// Its value, if it takes one.
    #[schema(default = "")]
    pub value: Option<String>,
}

/// When a container that ended is started again.
#[mirror]
pub enum RestartPolicy {
    /// In every case.
    Always,
    /// If it failed.
    OnFailure,
    /// In no case.
    Never,
}

/// Which name servers a pod asks.
#[mirror]
pub enum DnsPolicy {
    /// The cluster's, unless the pod is in the node's network.
    ClusterFirst,
    /// The cluster's, even there.
    ClusterFirstWithHostNet,
    /// The node's.
    Default,
    /// Only those of `dns_config`.
    None,
}
