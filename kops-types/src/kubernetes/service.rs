//! `Service`.

use std::collections::BTreeMap;

use schema_runtime::IntOrString;
use serde::{Serialize, Serializer};

use super::{Collection, CreateTimeout, Description, Kind, Metadata, Wait, address};
use crate::mirror;

/// A stable address in front of a changing set of pods.
#[mirror(object)]
#[schema(version = 1)]
pub struct Service {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// What the service exposes, and how.
    #[schema(required)]
    #[serde(serialize_with = "serialize_spec")]
    pub spec: ServiceSpec,
    /// What the cluster has made of it.
    #[schema(computed_only, volatile, output)]
    pub status: Option<ServiceStatus>,
    /// Whether creating a `LoadBalancer` service waits until it has an address.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_for_load_balancer: bool,
    /// How long to wait for the load balancer: 10 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<CreateTimeout>,
}

impl Kind for Service {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "Service", "services"),
        &["kubernetes_service_v1", "kubernetes_service"],
    )
    .with_data_source()
    .with_waits(&[LOAD_BALANCER])
    .with_deletion_wait(20)
    .with_example(
        "
metadata: {name: web}
spec: {type: LoadBalancer, selector: {app: web}, ports: [{port: 80, targetPort: http}]}",
    );
}

const LOAD_BALANCER: Wait = Wait::new("wait_for_load_balancer", "get a load balancer", 10, |it| {
    it["status"]["loadBalancer"]["ingress"][0].is_object()
})
.only_if(|service| service["spec"]["type"] == "LoadBalancer");

/// What a service exposes, and how.
#[mirror]
pub struct ServiceSpec {
    /// From where the service can be reached.
    #[schema(default = Some(ServiceType::ClusterIp))]
    #[mirror(zero_is_absent)]
    pub r#type: Option<ServiceType>,
    /// The labels of the pods that get the traffic. Without any, endpoints are managed by hand.
    #[schema(skip_nulls)]
    pub selector: BTreeMap<String, String>,
    /// The ports on which it listens.
    #[schema(rename = "port", key(port, protocol))]
    pub ports: Vec<ServicePort>,
    /// The address inside the cluster, or `None` for a headless service. Allocated unless set.
    #[schema(computed, force_new, validate = address::cluster_ip, example = "10.96.0.10")]
    #[serde(rename = "clusterIP")]
    #[mirror(zero_is_absent)]
    pub cluster_ip: Option<String>,
    /// The addresses inside the cluster, one for each family, starting with `cluster_ip`.
    #[schema(computed, force_new, length = ..=2)]
    #[schema(validate = address::cluster_ips, example = "10.96.0.10")]
    #[serde(rename = "clusterIPs")]
    pub cluster_ips: Vec<String>,
    /// The families of its addresses, the primary one first.
    #[schema(computed, length = ..=2)]
    pub ip_families: Vec<IpFamily>,
    /// Whether it gets an address of one family or of both.
    #[schema(computed)]
    pub ip_family_policy: Option<IpFamilyPolicy>,
    /// Addresses routed to the nodes by other means, on which they accept its traffic too.
    #[schema(set, validate = address::ips, example = "192.0.2.1")]
    #[serde(rename = "externalIPs")]
    pub external_ips: Vec<String>,
    /// The host name that an `ExternalName` service stands for.
    #[schema(zero_is_unset)]
    pub external_name: Option<String>,
    /// Which pods get traffic from outside. `Local` keeps the client's address.
    #[schema(computed)]
    #[mirror(zero_is_absent)]
    pub external_traffic_policy: Option<TrafficPolicy>,
    /// Which pods get traffic from inside the cluster.
    #[schema(computed)]
    pub internal_traffic_policy: Option<TrafficPolicy>,
    /// The node port on which a load balancer with `Local` traffic checks for pods.
    #[schema(computed, force_new, range = 1..=65535)]
    #[mirror(zero_is_absent)]
    pub health_check_node_port: Option<i32>,
    /// Whether a `LoadBalancer` service gets node ports. One that routes to pods needs none.
    #[schema(default = true)]
    #[serde(skip_serializing_if = "bool::clone")]
    pub allocate_load_balancer_node_ports: bool,
    /// The controller that provides the load balancer, if not the cloud's own.
    #[schema(force_new, zero_is_unset)]
    #[mirror(zero_is_absent = false)]
    pub load_balancer_class: Option<String>,
    /// The address to ask of the load balancer, where the cloud allows that.
    #[schema(validate = address::ip, example = "192.0.2.1")]
    #[serde(rename = "loadBalancerIP")]
    #[mirror(zero_is_absent)]
    pub load_balancer_ip: Option<String>,
    /// The networks that the load balancer admits, where the cloud allows that.
    #[schema(set, validate = address::cidrs, example = "192.0.2.0/24")]
    pub load_balancer_source_ranges: Vec<String>,
    /// Whether pods that are not ready are published too, so that peers can find each other.
    #[schema(default = false)]
    pub publish_not_ready_addresses: bool,
    /// Whether a client keeps reaching the same pod.
    #[schema(default = Some(SessionAffinity::None))]
    #[mirror(zero_is_absent)]
    pub session_affinity: Option<SessionAffinity>,
    /// The settings of that affinity.
    #[schema(computed)]
    pub session_affinity_config: Option<SessionAffinityConfig>,
}

/// Writes `allocateLoadBalancerNodePorts: true` only for a load balancer. It is the attribute's
/// default for every type, but the server refuses the key on the others.
fn serialize_spec<S: Serializer>(spec: &ServiceSpec, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Allocating<'a> {
        #[serde(flatten)]
        spec: &'a ServiceSpec,
        allocate_load_balancer_node_ports: bool,
    }

    if spec.r#type == Some(ServiceType::LoadBalancer) && spec.allocate_load_balancer_node_ports {
        Allocating {
            spec,
            allocate_load_balancer_node_ports: true,
        }
        .serialize(serializer)
    } else {
        spec.serialize(serializer)
    }
}

/// One port of a service.
#[mirror]
pub struct ServicePort {
    /// Tells the port from the others. Needed when there are several.
    #[schema(zero_is_unset)]
    pub name: Option<String>,
    /// The port that clients connect to.
    #[schema(required, range = 1..=65535)]
    pub port: i32,
    /// The transport protocol.
    #[schema(default = Some(Protocol::Tcp))]
    #[mirror(zero_is_absent)]
    pub protocol: Option<Protocol>,
    /// A hint at what is spoken on the port, such as `http` or `kubernetes.io/h2c`.
    #[schema(zero_is_unset)]
    #[mirror(zero_is_absent = false)]
    pub app_protocol: Option<String>,
    /// The number or name of the pods' port. The same as `port` unless set.
    #[schema(computed, zero_is_unset)]
    pub target_port: Option<IntOrString>,
    /// The port opened on every node, for the types that have one. Allocated if unset or 0.
    #[schema(computed, zero_is_unset, range = 0..=65535)]
    pub node_port: Option<i32>,
}

/// The settings of a service's session affinity.
#[mirror]
pub struct SessionAffinityConfig {
    /// The settings of `ClientIP` affinity.
    #[schema(computed)]
    #[serde(rename = "clientIP")]
    pub client_ip: Option<ClientIpConfig>,
}

/// The settings of affinity by the client's address.
#[mirror]
pub struct ClientIpConfig {
    /// How long an idle client stays with its pod. Three hours unless set.
    #[schema(computed, range = 1..=86400)]
    pub timeout_seconds: Option<i32>,
}

/// What the cluster has made of a service.
#[mirror]
pub struct ServiceStatus {
    /// The load balancer, for a service of that type.
    pub load_balancer: Option<LoadBalancerStatus>,
}

/// The state of a load balancer.
#[mirror]
pub struct LoadBalancerStatus {
    /// Where it takes traffic. Empty until it is ready.
    pub ingress: Vec<LoadBalancerIngress>,
}

/// One place where a load balancer takes traffic.
#[mirror]
pub struct LoadBalancerIngress {
    /// Its host name, on clouds that give names.
    pub hostname: Option<String>,
    /// Its address, on clouds that give addresses.
    pub ip: Option<String>,
    /// `VIP` if traffic reaches the nodes still addressed to `ip`, else `Proxy`.
    pub ip_mode: Option<String>,
}

/// From where a service can be reached.
#[mirror]
pub enum ServiceType {
    /// From inside the cluster.
    #[serde(rename = "ClusterIP")]
    ClusterIp,
    /// It is only a DNS alias of another host.
    ExternalName,
    /// Also on a port of every node.
    NodePort,
    /// Also through a load balancer.
    LoadBalancer,
}

/// A transport protocol.
#[mirror]
#[serde(rename_all = "UPPERCASE")]
pub enum Protocol {
    /// Transmission Control Protocol.
    Tcp,
    /// User Datagram Protocol.
    Udp,
    /// Stream Control Transmission Protocol.
    Sctp,
}

/// A family of addresses.
#[mirror]
pub enum IpFamily {
    /// 32-bit addresses.
    #[serde(rename = "IPv4")]
    V4,
    /// 128-bit addresses.
    #[serde(rename = "IPv6")]
    V6,
}

/// How many families of addresses a service gets.
#[mirror]
pub enum IpFamilyPolicy {
    /// One.
    SingleStack,
    /// Both, if the cluster has both.
    PreferDualStack,
    /// Both, or the service is refused.
    RequireDualStack,
}

/// Which pods get the traffic that reaches a node.
#[mirror]
pub enum TrafficPolicy {
    /// Those on any node.
    Cluster,
    /// Those on that node.
    Local,
}

/// Whether a client keeps reaching the same pod.
#[mirror]
pub enum SessionAffinity {
    /// It does, by its address.
    #[serde(rename = "ClientIP")]
    ClientIp,
    /// It does not.
    None,
}
