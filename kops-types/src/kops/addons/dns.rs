//! The add-ons that resolve and publish names.

use std::collections::BTreeMap;

use schema_runtime::{Quantity, Schema};
use serde::{Deserialize, Serialize};

use crate::kops::k8s::{Affinity, Toleration};
use crate::mirror;

/// The name server inside the cluster.
#[mirror]
pub struct KubeDNSConfig {
    /// How many answers dnsmasq caches.
    pub cache_max_size: i64,
    /// How many queries dnsmasq forwards at once.
    pub cache_max_concurrent: i64,
    /// Taints that its pods tolerate, in place of the defaults.
    pub tolerations: Vec<Toleration>,
    /// Where its pods are placed, in place of the default.
    pub affinity: Option<Affinity>,
    /// An image to run in place of the default `CoreDNS`.
    #[serde(rename = "coreDNSImage")]
    pub core_dns_image: String,
    /// An image for the autoscaler that sizes the name server.
    pub cpa_image: String,
    /// The DNS suffix of the cluster.
    pub domain: String,
    /// A whole Corefile to use in place of the generated one.
    pub external_core_file: String,
    /// `CoreDNS` or `KubeDNS`.
    pub provider: String,
    /// The service address that pods send queries to.
    #[serde(rename = "serverIP")]
    pub server_ip: String,
    /// Name servers for particular domains.
    #[schema(entries)]
    pub stub_domains: BTreeMap<String, Vec<String>>,
    /// Name servers for everything outside the cluster.
    pub upstream_nameservers: Vec<String>,
    /// Memory reserved for the name server.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the name server.
    pub cpu_request: Option<Quantity>,
    /// The most memory that the name server may use.
    pub memory_limit: Option<Quantity>,
    /// A cache on every node.
    #[serde(rename = "nodeLocalDNS")]
    pub node_local_dns: Option<NodeLocalDNSConfig>,
    /// Annotations for the pods of the name server.
    pub pod_annotations: BTreeMap<String, String>,
}

/// The DNS cache on every node.
#[mirror]
pub struct NodeLocalDNSConfig {
    /// Installs the cache.
    pub enabled: Option<bool>,
    /// A whole Corefile to use in place of the generated one.
    pub external_core_file: String,
    /// Text to add to the generated Corefile.
    pub additional_config: String,
    /// An image to run in place of the default for the cache.
    pub image: Option<String>,
    /// The link-local address that the cache listens on.
    #[serde(rename = "localIP")]
    pub local_ip: String,
    /// Sends queries for outside names through the cluster's name server too.
    #[serde(rename = "forwardToKubeDNS")]
    pub forward_to_kube_dns: Option<bool>,
    /// Memory reserved for the cache.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the cache.
    pub cpu_request: Option<Quantity>,
    /// Annotations for the pods of the cache.
    pub pod_annotations: BTreeMap<String, String>,
}

/// The controller that publishes the cluster's DNS records.
#[mirror]
pub struct ExternalDNSConfig {
    /// Publishes the hosts of ingresses too.
    pub watch_ingress: Option<bool>,
    /// The only namespace to look in.
    pub watch_namespace: String,
    /// Which controller runs.
    pub provider: ExternalDNSProvider,
    /// The scheduling priority of its pod.
    pub priority_class_name: Option<String>,
}

/// A controller that publishes DNS records.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", expecting = "expected a string")]
#[non_exhaustive]
pub enum ExternalDNSProvider {
    /// The one that comes with kops.
    DnsController,
    /// The Kubernetes project of that name.
    ExternalDns,
    /// No records are published.
    None,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for ExternalDNSProvider {
    fn default() -> Self {
        Self::Other(String::new())
    }
}
