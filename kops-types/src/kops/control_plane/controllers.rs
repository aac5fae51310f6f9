//! The controller managers.

use std::collections::BTreeMap;

use schema_runtime::{Duration, Quantity};

use crate::mirror;

/// Flags and resources of kube-controller-manager.
#[mirror]
pub struct KubeControllerManagerConfig {
    /// The URL of the API server.
    pub master: String,
    /// `text` or `json`.
    pub log_format: String,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: i32,
    /// The key that signs service account tokens.
    pub service_account_private_key_file: String,
    /// An image to run in place of the default for the controller manager.
    pub image: String,
    /// The cloud integration to load, or `external`.
    pub cloud_provider: String,
    /// The prefix of the cloud resources that the controllers make.
    pub cluster_name: String,
    /// The range of pod addresses.
    #[serde(rename = "clusterCIDR")]
    pub cluster_cidr: String,
    /// Gives each node a part of that range.
    #[serde(rename = "allocateNodeCIDRs")]
    pub allocate_node_cidrs: Option<bool>,
    /// The prefix length of each node's pod range.
    #[serde(rename = "nodeCIDRMaskSize")]
    pub node_cidr_mask_size: Option<i32>,
    /// Adds a cloud route to each node's pod range.
    pub configure_cloud_routes: Option<bool>,
    /// The controllers to run: `*` for the usual ones, `-name` to leave one out.
    pub controllers: Vec<String>,
    /// What hands out pod ranges, such as `RangeAllocator`.
    pub cidr_allocator_type: Option<String>,
    /// The authority that pods are given to verify the API with.
    #[serde(rename = "rootCAFile")]
    pub root_ca_file: String,
    /// How its replicas agree on the one that acts.
    pub leader_election: Option<LeaderElectionConfiguration>,
    /// How often attached volumes are compared with the cloud.
    pub attach_detach_reconcile_sync_period: Option<Duration>,
    /// Turns that comparison off.
    pub disable_attach_detach_reconcile_sync: Option<bool>,
    /// How many finished pods may exist before the oldest are deleted.
    #[serde(rename = "terminatedPodGCThreshold")]
    pub terminated_pod_gc_threshold: Option<i32>,
    /// How often the health of nodes is looked at.
    pub node_monitor_period: Option<Duration>,
    /// How long a node may be silent before it counts as unhealthy.
    pub node_monitor_grace_period: Option<Duration>,
    /// How long pods stay on a failed node, in old releases.
    pub pod_eviction_timeout: Option<Duration>,
    /// Runs each controller under a service account of its own.
    pub use_service_account_credentials: Option<bool>,
    /// How often pod autoscalers are evaluated.
    pub horizontal_pod_autoscaler_sync_period: Option<Duration>,
    /// The pause between two scale-downs, in old releases.
    pub horizontal_pod_autoscaler_downscale_delay: Option<Duration>,
    /// How far back higher recommendations hold off a scale-down.
    pub horizontal_pod_autoscaler_downscale_stabilization: Option<Duration>,
    /// The pause between two scale-ups, in old releases.
    pub horizontal_pod_autoscaler_upscale_delay: Option<Duration>,
    /// How long after its start a pod's readiness counts as initial.
    pub horizontal_pod_autoscaler_initial_readiness_delay: Option<Duration>,
    /// How long after its start a pod's CPU samples may be skipped.
    pub horizontal_pod_autoscaler_cpu_initialization_period: Option<Duration>,
    /// How far a metric may be off its target, as a ratio, before scaling.
    pub horizontal_pod_autoscaler_tolerance: Option<Quantity>,
    /// Reads metrics through the aggregated API, in old releases.
    pub horizontal_pod_autoscaler_use_rest_clients: Option<bool>,
    /// The older spelling of `cluster_signing_duration`.
    pub experimental_cluster_signing_duration: Option<Duration>,
    /// How long the certificates that the cluster signs are valid.
    #[serde(rename = "ClusterSigningDuration")]
    pub cluster_signing_duration: Option<Duration>,
    /// Features to turn on or off, by name.
    pub feature_gates: BTreeMap<String, String>,
    /// The certificate that it serves HTTPS with.
    pub tls_cert_file: Option<String>,
    /// The ciphers that it offers, by their Go names.
    pub tls_cipher_suites: Vec<String>,
    /// The oldest protocol that it accepts, such as `VersionTLS12`.
    pub tls_min_version: String,
    /// The private key of that certificate.
    pub tls_private_key_file: String,
    /// The shortest pause between two full resynchronisations of a cache.
    pub min_resync_period: String,
    /// Requests per second that it may send to the API.
    #[serde(rename = "kubeAPIQPS")]
    pub kube_api_qps: Option<Quantity>,
    /// How many requests may briefly exceed that rate.
    #[serde(rename = "kubeAPIBurst")]
    pub kube_api_burst: Option<i32>,
    /// How many deployments are reconciled at once.
    pub concurrent_deployment_syncs: Option<i32>,
    /// How many endpoints are reconciled at once.
    pub concurrent_endpoint_syncs: Option<i32>,
    /// How many namespaces are reconciled at once.
    pub concurrent_namespace_syncs: Option<i32>,
    /// How many replica sets are reconciled at once.
    pub concurrent_replicaset_syncs: Option<i32>,
    /// How many services are reconciled at once.
    pub concurrent_service_syncs: Option<i32>,
    /// How many quotas are reconciled at once.
    pub concurrent_resource_quota_syncs: Option<i32>,
    /// How many service account tokens are reconciled at once.
    pub concurrent_serviceaccount_token_syncs: Option<i32>,
    /// How many replication controllers are reconciled at once.
    #[serde(rename = "concurrentRCSyncs")]
    pub concurrent_rc_syncs: Option<i32>,
    /// How many pod autoscalers are reconciled at once.
    #[schema(rename = "concurrent_horizontal_pod_austoscaler_syncs")]
    #[serde(rename = "concurrentHorizontalPodAustoscalerSyncs")]
    pub concurrent_horizontal_pod_autoscaler_syncs: Option<i32>,
    /// How many jobs are reconciled at once.
    pub concurrent_job_syncs: Option<i32>,
    /// The kubeconfig with which it has callers' tokens checked.
    pub authentication_kubeconfig: String,
    /// The kubeconfig with which it has callers' rights checked.
    pub authorization_kubeconfig: String,
    /// Paths that anyone may call, such as `/healthz`.
    pub authorization_always_allow_paths: Vec<String>,
    /// The built-in volume plugin to keep when the cloud provider is external.
    pub external_cloud_volume_plugin: String,
    /// How long changes of pods are gathered before endpoints are updated.
    pub endpoint_updates_batch_period: Option<Duration>,
    /// The same for endpoint slices.
    pub endpoint_slice_updates_batch_period: Option<Duration>,
    /// Serves profiles under `/debug/pprof`.
    pub enable_profiling: Option<bool>,
    /// Includes profiles of blocked goroutines.
    pub enable_contention_profiling: Option<bool>,
    /// Lets controllers move between the two controller managers without downtime.
    pub enable_leader_migration: Option<bool>,
    /// CPU reserved for the controller manager.
    pub cpu_request: Option<Quantity>,
    /// The most CPU that the controller manager may use.
    pub cpu_limit: Option<Quantity>,
    /// Memory reserved for the controller manager.
    pub memory_request: Option<Quantity>,
    /// The most memory that the controller manager may use.
    pub memory_limit: Option<Quantity>,
}

/// Flags of the controller manager that talks to the cloud's API.
#[mirror]
pub struct CloudControllerManagerConfig {
    /// The URL of the API server.
    pub master: String,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: i32,
    /// An image to run in place of the default for the controller manager.
    pub image: String,
    /// The cloud integration to load, or `external`.
    pub cloud_provider: String,
    /// The prefix of the cloud resources that the controllers make.
    pub cluster_name: String,
    /// Runs even though the cloud resources carry no cluster ID.
    pub allow_untagged_cloud: Option<bool>,
    /// The range of pod addresses.
    #[serde(rename = "clusterCIDR")]
    pub cluster_cidr: String,
    /// Gives each node a part of that range.
    #[serde(rename = "allocateNodeCIDRs")]
    pub allocate_node_cidrs: Option<bool>,
    /// Adds a cloud route to each node's pod range.
    pub configure_cloud_routes: Option<bool>,
    /// The controllers to run: `*` for the usual ones, `-name` to leave one out.
    pub controllers: Vec<String>,
    /// What hands out pod ranges, such as `RangeAllocator`.
    pub cidr_allocator_type: Option<String>,
    /// How its replicas agree on the one that acts.
    pub leader_election: Option<LeaderElectionConfiguration>,
    /// Runs each controller under a service account of its own.
    pub use_service_account_credentials: Option<bool>,
    /// Lets controllers move between the two controller managers without downtime.
    pub enable_leader_migration: Option<bool>,
    /// CPU reserved for the controller manager.
    pub cpu_request: Option<Quantity>,
    /// How often nodes are refreshed from the cloud.
    pub node_status_update_frequency: Option<Duration>,
    /// How many nodes are reconciled at once.
    pub concurrent_node_syncs: Option<i32>,
    /// The image of the per-node manager on Azure.
    pub azure_node_manager_image: String,
}

/// How the replicas of a component agree on the one that acts.
#[mirror]
pub struct LeaderElectionConfiguration {
    /// Waits to become the leader before doing any work.
    pub leader_elect: Option<bool>,
    /// How long the others wait after the leader's last renewal.
    pub leader_elect_lease_duration: Option<Duration>,
    /// How long the leader tries to renew before it steps down.
    pub leader_elect_renew_deadline_duration: Option<Duration>,
    /// The kind of object that serves as the lock, such as `leases`.
    pub leader_elect_resource_lock: Option<String>,
    /// The name of that object.
    pub leader_elect_resource_name: Option<String>,
    /// The namespace of that object.
    pub leader_elect_resource_namespace: Option<String>,
    /// The pause between two attempts to take or renew the lock.
    pub leader_elect_retry_period: Option<Duration>,
}
