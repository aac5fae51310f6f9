//! The data source for nodes.

use std::collections::BTreeMap;

use schema_kube::{Api, ObjectId};
use schema_provider::{Context, DataSource, Result};
use schema_runtime::Schema;
use serde::{Deserialize, Deserializer};

use super::cluster::{hash, names};
use super::fragments::Taint;

/// The nodes of the cluster.
#[derive(Schema)]
pub(super) struct Nodes {
    /// A hash of their names.
    id: String,
    /// Which nodes: all unless set.
    #[schema(lookup(optional))]
    metadata: Option<Choice>,
    /// The nodes, sorted by name.
    #[schema(rename = "nodes")]
    found: Vec<Node>,
}

#[derive(Schema)]
struct Choice {
    /// The labels that a node must have.
    #[schema(required, skip_nulls)]
    labels: BTreeMap<String, String>,
}

impl DataSource for Nodes {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, lookup: Self) -> Result<Self> {
        let labels = lookup.metadata.iter().flat_map(|choice| &choice.labels);
        let terms: Vec<_> = labels
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let nodes = context
            .provider()
            .list(&ObjectId::new("v1", "Node", "", ""), &terms.join(","))
            .await?;
        Ok(Self {
            id: hash(&names(&nodes)),
            found: nodes
                .iter()
                .map(Node::deserialize)
                .collect::<Result<_, _>>()?,
            ..lookup
        })
    }
}

#[derive(Default, Schema, Deserialize)]
#[serde(default)]
struct Node {
    metadata: Metadata,
    spec: Spec,
    status: Status,
}

#[derive(Default, Schema, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    name: String,
    labels: BTreeMap<String, String>,
    annotations: BTreeMap<String, String>,
    generation: i64,
    resource_version: String,
    uid: String,
}

#[derive(Default, Schema, Deserialize)]
#[serde(default)]
struct Spec {
    #[serde(rename = "podCIDR")]
    pod_cidr: String,
    #[serde(rename = "podCIDRs")]
    pod_cidrs: Vec<String>,
    #[serde(rename = "providerID")]
    provider_id: String,
    unschedulable: bool,
    taints: Vec<Taint>,
}

#[derive(Default, Schema, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Status {
    addresses: Vec<Address>,
    allocatable: BTreeMap<String, String>,
    capacity: BTreeMap<String, String>,
    conditions: Vec<Condition>,
    node_info: System,
}

#[derive(Default, Schema, Deserialize)]
#[serde(default)]
struct Address {
    r#type: String,
    address: String,
}

#[derive(Default, Schema, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Condition {
    r#type: String,
    status: String,
    reason: String,
    message: String,
    #[serde(deserialize_with = "as_go_prints")]
    last_heartbeat_time: String,
    #[serde(deserialize_with = "as_go_prints")]
    last_transition_time: String,
}

#[derive(Default, Schema, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_field_names, reason = "they are the names in Terraform")]
struct System {
    architecture: String,
    #[serde(rename = "bootID")]
    boot_id: String,
    container_runtime_version: String,
    kernel_version: String,
    kube_proxy_version: String,
    kubelet_version: String,
    #[serde(rename = "machineID")]
    machine_id: String,
    operating_system: String,
    os_image: String,
    #[serde(rename = "systemUUID")]
    system_uuid: String,
}

/// `hashicorp/kubernetes` gives `2030-01-31 12:00:00 +0000 UTC`, which configurations take apart.
fn as_go_prints<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let time = Option::<String>::deserialize(deserializer)?;
    let time = time.as_deref().unwrap_or("0001-01-01T00:00:00Z");
    Ok(time.replace('T', " ").replace('Z', " +0000 UTC"))
}
