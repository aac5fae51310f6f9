//! The scheduler.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::kops::LeaderElectionConfiguration;
use crate::mirror;

/// Flags and resources of kube-scheduler.
#[mirror]
pub struct KubeSchedulerConfig {
    /// The URL of the API server.
    pub master: String,
    /// `text` or `json`.
    pub log_format: String,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: i32,
    /// An image to run in place of the default for the scheduler.
    pub image: String,
    /// How its replicas agree on the one that acts.
    pub leader_election: Option<LeaderElectionConfiguration>,
    /// Reads the scheduling policy from a config map, in old releases.
    pub use_policy_config_map: Option<bool>,
    /// Features to turn on or off, by name.
    pub feature_gates: BTreeMap<String, String>,
    /// How many cloud volumes a node may have attached.
    pub max_persistent_volumes: Option<i32>,
    /// Requests per second to the API, as the scheduler's configuration file sets it.
    pub qps: Option<Quantity>,
    /// How many requests may briefly exceed `qps`.
    pub burst: i32,
    /// Requests per second that it may send to the API.
    #[serde(rename = "kubeAPIQPS")]
    pub kube_api_qps: Option<Quantity>,
    /// How many requests may briefly exceed that rate.
    #[serde(rename = "kubeAPIBurst")]
    pub kube_api_burst: Option<i32>,
    /// The kubeconfig with which it has callers' tokens checked.
    pub authentication_kubeconfig: String,
    /// The kubeconfig with which it has callers' rights checked.
    pub authorization_kubeconfig: String,
    /// Paths that anyone may call, such as `/healthz`.
    pub authorization_always_allow_paths: Vec<String>,
    /// Serves profiles under `/debug/pprof`.
    pub enable_profiling: Option<bool>,
    /// Includes profiles of blocked goroutines.
    pub enable_contention_profiling: Option<bool>,
    /// The certificate that it serves HTTPS with.
    pub tls_cert_file: Option<String>,
    /// The private key of that certificate.
    pub tls_private_key_file: String,
    /// CPU reserved for the scheduler.
    pub cpu_request: Option<Quantity>,
    /// The most CPU that the scheduler may use.
    pub cpu_limit: Option<Quantity>,
    /// Memory reserved for the scheduler.
    pub memory_request: Option<Quantity>,
    /// The most memory that the scheduler may use.
    pub memory_limit: Option<Quantity>,
}
