//! The etcd clusters behind the API.

use schema_runtime::{Duration, Quantity, Schema};
use serde::{Deserialize, Serialize};

use crate::kops::EnvVar;
use crate::mirror;

/// One etcd cluster.
#[mirror]
pub struct EtcdClusterSpec {
    /// What the cluster stores: `main`, `events` or `cilium`.
    #[schema(required)]
    pub name: String,
    /// What runs the cluster.
    pub provider: EtcdProviderType,
    /// The members, one for each control-plane instance group.
    #[schema(rename = "member", required)]
    #[serde(rename = "etcdMembers")]
    pub members: Vec<EtcdMemberSpec>,
    /// The etcd release to run.
    pub version: String,
    /// How long a follower waits for a heartbeat before it calls an election.
    pub leader_election_timeout: Option<Duration>,
    /// How often the leader signals its followers.
    pub heartbeat_interval: Option<Duration>,
    /// An image to run in place of the default for etcd.
    pub image: String,
    /// Where backups are written.
    pub backups: Option<EtcdBackupSpec>,
    /// Settings of etcd-manager.
    pub manager: Option<EtcdManagerSpec>,
    /// Memory reserved for etcd.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for etcd.
    pub cpu_request: Option<Quantity>,
}

/// What runs an etcd cluster.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum EtcdProviderType {
    /// etcd-manager, the only choice in current kops.
    Manager,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for EtcdProviderType {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// One member of an etcd cluster, and its disk.
#[mirror]
pub struct EtcdMemberSpec {
    /// Identifies the member in its cluster, often by a zone's letter.
    #[schema(required)]
    pub name: String,
    /// The control-plane group whose instance runs the member.
    #[schema(required)]
    pub instance_group: Option<String>,
    /// The cloud's volume type, such as `gp3`.
    pub volume_type: Option<String>,
    /// Provisioned operations per second.
    #[serde(rename = "volumeIOPS")]
    pub volume_iops: Option<i32>,
    /// Provisioned megabytes per second.
    pub volume_throughput: Option<i32>,
    /// The disk's capacity in gigabytes.
    pub volume_size: Option<i32>,
    /// The KMS key that the disk is encrypted with.
    #[serde(rename = "kmsKeyID")]
    pub kms_key_id: Option<String>,
    /// Encrypts the disk at rest.
    pub encrypted_volume: Option<bool>,
}

/// Backups of an etcd cluster.
#[mirror]
pub struct EtcdBackupSpec {
    /// The storage URL that backups are written under.
    #[schema(required)]
    pub backup_store: String,
    /// An image to run in place of the default for the backup sidecar.
    #[schema(required)]
    pub image: String,
}

/// Settings of etcd-manager, which runs, backs up and upgrades etcd.
#[mirror]
pub struct EtcdManagerSpec {
    /// An image to run in place of the default for etcd-manager.
    pub image: String,
    /// Environment variables. Those that start with `ETCD_` reach etcd itself.
    pub env: Vec<EnvVar>,
    /// The pause between two backups.
    pub backup_interval: Option<Duration>,
    /// How long daily backups are kept.
    pub backup_retention_days: Option<u32>,
    /// How often other members are looked for.
    pub discovery_poll_interval: Option<Duration>,
    /// Further URLs on which etcd serves metrics and health.
    #[schema(rename = "listen_metrics_ur_ls")]
    #[serde(rename = "listenMetricsURLs")]
    pub listen_metrics_urls: Vec<String>,
    /// URLs on which etcd serves HTTP clients apart from gRPC ones.
    #[schema(rename = "listen_client_httpur_ls")]
    #[serde(rename = "listenClientHTTPURLs")]
    pub listen_client_http_urls: Vec<String>,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: Option<i32>,
}
