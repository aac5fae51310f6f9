//! `NetworkPolicy`.

use schema_runtime::IntOrString;
use serde::{Deserialize, Deserializer};

use crate::kubernetes::{Collection, Description, Kind, LabelSelector, Metadata};
use crate::mirror;

/// Limits the traffic to and from some pods.
#[mirror(object)]
pub struct NetworkPolicy {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The pods, and what is allowed.
    #[schema(required)]
    #[serde(deserialize_with = "as_stored")]
    pub spec: NetworkPolicySpec,
}

impl Kind for NetworkPolicy {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("networking.k8s.io/v1", "NetworkPolicy", "networkpolicies"),
        &["kubernetes_network_policy_v1", "kubernetes_network_policy"],
    )
    .with_example(
        "
metadata: {name: inside-only}
spec: {podSelector: {}, ingress: [{from: [{podSelector: {}}], ports: [{port: 80}]}]}",
    );
}

/// The server tells missing policy types from the rules, and the provider demands them.
fn as_stored<'de, D: Deserializer<'de>>(from: D) -> Result<NetworkPolicySpec, D::Error> {
    let mut spec = NetworkPolicySpec::deserialize(from)?;
    if spec.policy_types.is_empty() {
        spec.policy_types.push("Ingress".into());
        if !spec.egress.is_empty() {
            spec.policy_types.push("Egress".into());
        }
    }
    Ok(spec)
}

/// Some pods, and the traffic that they may have.
#[mirror]
pub struct NetworkPolicySpec {
    /// The pods. Left empty, all in the namespace.
    #[schema(required)]
    #[mirror(always)]
    pub pod_selector: LabelSelector,
    /// The directions that are limited: `Ingress`, `Egress` or both.
    #[schema(required, length = 1..=2)]
    pub policy_types: Vec<String>,
    /// What may come in.
    pub ingress: Vec<NetworkIngressRule>,
    /// What may go out.
    pub egress: Vec<NetworkEgressRule>,
}

/// Traffic that may come in.
#[mirror]
pub struct NetworkIngressRule {
    /// Its sources. Without any, all.
    pub from: Vec<NetworkPeer>,
    /// The ports that it goes to. Without any, all.
    pub ports: Vec<NetworkPort>,
}

/// Traffic that may go out.
#[mirror]
pub struct NetworkEgressRule {
    /// Its destinations. Without any, all.
    pub to: Vec<NetworkPeer>,
    /// The ports that it goes to. Without any, all.
    pub ports: Vec<NetworkPort>,
}

/// The other end of some traffic: pods, or addresses.
#[mirror]
pub struct NetworkPeer {
    /// The pods, if not all in those namespaces.
    pub pod_selector: Option<LabelSelector>,
    /// Their namespaces, if not the policy's own.
    pub namespace_selector: Option<LabelSelector>,
    /// The addresses.
    pub ip_block: Option<IpBlock>,
}

/// A range of addresses.
#[mirror]
pub struct IpBlock {
    /// The range, such as `192.0.2.0/24`.
    pub cidr: String,
    /// Ranges inside it that are left out.
    pub except: Vec<String>,
}

/// One port, or a range of them.
#[mirror]
pub struct NetworkPort {
    /// Its number or name. Without one, all.
    pub port: Option<IntOrString>,
    /// The last of the range that starts there.
    #[schema(zero_is_unset)]
    pub end_port: Option<i32>,
    /// `TCP`, `UDP` or `SCTP`.
    #[schema(default = "TCP")]
    pub protocol: Option<String>,
}
