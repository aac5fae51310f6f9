//! The agent on every node.

use std::collections::BTreeMap;

use schema_runtime::Duration;

use crate::mirror;

/// Flags and configuration of the kubelet.
#[mirror]
pub struct KubeletConfigSpec {
    /// The API's address, for kubelets too old to read a kubeconfig.
    pub api_servers: String,
    /// Whether the kubelet's own API answers requests without credentials.
    #[schema(nullable)]
    pub anonymous_auth: Option<bool>,
    /// How requests to the kubelet are authorized: `Webhook` or `AlwaysAllow`.
    pub authorization_mode: String,
    /// The kubeconfig used to ask for a client certificate.
    pub bootstrap_kubeconfig: String,
    /// The authorities that client certificates are checked against.
    #[serde(rename = "clientCAFile")]
    pub client_ca_file: String,
    /// The certificate that it serves HTTPS with.
    pub tls_cert_file: String,
    /// The private key of that certificate.
    pub tls_private_key_file: String,
    /// The ciphers that it offers, by their Go names.
    pub tls_cipher_suites: Vec<String>,
    /// The oldest protocol that it accepts, such as `VersionTLS12`.
    pub tls_min_version: String,
    /// The kubeconfig used to reach the API.
    pub kubeconfig_path: String,
    /// Fails when that kubeconfig is missing, in old kubelets.
    pub require_kubeconfig: Option<bool>,
    /// `text` or `json`.
    pub log_format: String,
    /// The level of detail in its log, as `-v` sets it.
    pub log_level: Option<i32>,
    /// The directory of static pods.
    pub pod_manifest_path: String,
    /// The name to register the node under.
    pub hostname_override: String,
    /// The image of the pause container in every pod.
    pub pod_infra_container_image: String,
    /// Applies the runtime's seccomp profile to pods that name none.
    pub seccomp_default: Option<bool>,
    /// The directory of seccomp profiles.
    pub seccomp_profile_root: Option<String>,
    /// Lets containers run privileged, in old kubelets.
    pub allow_privileged: Option<bool>,
    /// Serves the endpoints behind `kubectl logs` and `kubectl exec`.
    pub enable_debugging_handlers: Option<bool>,
    /// Whether the kubelet creates its own node object.
    pub register_node: Option<bool>,
    /// How often the node's status is worked out and reported.
    pub node_status_update_frequency: Option<Duration>,
    /// The DNS suffix that pods search.
    pub cluster_domain: String,
    /// The address of the name server that pods use.
    #[serde(rename = "clusterDNS")]
    pub cluster_dns: String,
    /// The network plugin, in kubelets before 1.24.
    pub network_plugin_name: Option<String>,
    /// The cloud integration to load, or `external`.
    pub cloud_provider: String,
    /// The cgroup that the kubelet runs in.
    pub kubelet_cgroups: String,
    /// The cgroup that the container runtime runs in.
    pub runtime_cgroups: String,
    /// The port that serves status without authentication. 0 closes it.
    pub read_only_port: Option<i32>,
    /// The cgroup for other processes that have none.
    pub system_cgroups: String,
    /// The cgroup under which pods are placed.
    pub cgroup_root: String,
    /// Sets up the `cbr0` bridge, in old kubelets.
    pub configure_cbr0: Option<bool>,
    /// How a pod reaches itself through its own service.
    pub hairpin_mode: String,
    /// Marks a node on which another process watches Docker and the kubelet.
    pub babysit_daemons: Option<bool>,
    /// How many pods fit on the node.
    pub max_pods: Option<i32>,
    /// How many NVIDIA cards the node has, in old kubelets.
    #[schema(rename = "nvidia_gp_us")]
    #[serde(rename = "nvidiaGPUs")]
    pub nvidia_gpus: i32,
    /// The range of pod addresses when there is no API server.
    #[serde(rename = "podCIDR")]
    pub pod_cidr: String,
    /// The `resolv.conf` that pods' own is based on.
    #[serde(rename = "resolvConf")]
    pub resolver_config: Option<String>,
    /// Takes the pod range from the node object, in old kubelets.
    #[serde(rename = "reconcileCIDR")]
    pub reconcile_cidr: Option<bool>,
    /// Whether the node accepts pods as soon as it registers.
    pub register_schedulable: Option<bool>,
    /// Pulls one image at a time.
    pub serialize_image_pulls: Option<bool>,
    /// Labels that the node registers with.
    pub node_labels: BTreeMap<String, String>,
    /// The range that is reached without masquerading.
    #[serde(rename = "nonMasqueradeCIDR")]
    pub non_masquerade_cidr: Option<String>,
    /// Gathers metrics that containers define, in old kubelets.
    pub enable_custom_metrics: Option<bool>,
    /// The packet size handed to the network plugin, in bytes.
    #[serde(rename = "networkPluginMTU")]
    pub network_plugin_mtu: Option<i32>,
    /// How long an unused image is kept at least.
    #[serde(rename = "imageMinimumGCAge")]
    pub image_minimum_gc_age: Option<Duration>,
    /// How long an unused image is kept at most.
    #[serde(rename = "imageMaximumGCAge")]
    pub image_maximum_gc_age: Option<Duration>,
    /// How many images may be pulled at once.
    pub max_parallel_image_pulls: Option<i32>,
    /// The disk usage above which images are always removed.
    #[serde(rename = "imageGCHighThresholdPercent")]
    pub image_gc_high_threshold_percent: Option<i32>,
    /// The disk usage below which images are never removed.
    #[serde(rename = "imageGCLowThresholdPercent")]
    pub image_gc_low_threshold_percent: Option<i32>,
    /// How long a pull may stall before it is cancelled.
    pub image_pull_progress_deadline: Option<Duration>,
    /// Thresholds that evict pods at once, such as `memory.available<100Mi`.
    pub eviction_hard: Option<String>,
    /// Thresholds that evict pods after a grace period.
    pub eviction_soft: String,
    /// Those grace periods, such as `memory.available=30s`.
    pub eviction_soft_grace_period: String,
    /// How long a node stays under pressure after the cause is gone.
    pub eviction_pressure_transition_period: Option<Duration>,
    /// The most seconds that a pod gets to stop in a soft eviction.
    pub eviction_max_pod_grace_period: i32,
    /// How much of each resource an eviction frees at least.
    pub eviction_minimum_reclaim: String,
    /// Where third-party volume plugins are looked for.
    pub volume_plugin_directory: String,
    /// Taints that the node registers with.
    pub taints: Vec<String>,
    /// Features to turn on or off, by name.
    pub feature_gates: BTreeMap<String, String>,
    /// Has the kernel report memory thresholds, in place of polling.
    pub kernel_memcg_notification: Option<bool>,
    /// Resources set aside for Kubernetes' own daemons.
    pub kube_reserved: BTreeMap<String, String>,
    /// The cgroup of those daemons.
    pub kube_reserved_cgroup: String,
    /// Resources set aside for the operating system.
    pub system_reserved: BTreeMap<String, String>,
    /// The cgroup of the operating system's daemons.
    pub system_reserved_cgroup: String,
    /// Which reservations are enforced, separated by commas.
    pub enforce_node_allocatable: String,
    /// How long a short call to the runtime may take.
    pub runtime_request_timeout: Option<Duration>,
    /// How often the disk usage of volumes is measured.
    pub volume_stats_agg_period: Option<Duration>,
    /// Refuses to start on a node that has swap.
    pub fail_swap_on: Option<bool>,
    /// The older spelling of `allowed_unsafe_sysctls`.
    pub experimental_allowed_unsafe_sysctls: Vec<String>,
    /// Kernel settings outside the safe set that pods may change.
    pub allowed_unsafe_sysctls: Vec<String>,
    /// How long an idle exec or port-forward stays open.
    pub streaming_connection_idle_timeout: Option<Duration>,
    /// Gives each container of a pod its own process namespace under Docker.
    #[serde(rename = "dockerDisableSharedPID")]
    pub docker_disable_shared_pid: Option<bool>,
    /// The directory for the kubelet's files, volumes included.
    pub root_dir: String,
    /// Has the API server check bearer tokens.
    pub authentication_token_webhook: Option<bool>,
    /// How long its answers are remembered.
    #[serde(rename = "authenticationTokenWebhookCacheTTL")]
    pub authentication_token_webhook_cache_ttl: Option<Duration>,
    /// Whether CPU limits are enforced by throttling.
    #[schema(nullable)]
    #[serde(rename = "cpuCFSQuota")]
    pub cpu_cfs_quota: Option<bool>,
    /// The window over which that throttling counts.
    #[serde(rename = "cpuCFSQuotaPeriod")]
    pub cpu_cfs_quota_period: Option<Duration>,
    /// `static` to give some pods whole cores, else `none`.
    pub cpu_manager_policy: String,
    /// Pulls started per second. 0 means no limit.
    #[serde(rename = "registryPullQPS")]
    pub registry_pull_qps: Option<i32>,
    /// How many pulls may briefly exceed that rate.
    pub registry_burst: Option<i32>,
    /// How strictly a pod's resources must share a NUMA node.
    pub topology_manager_policy: String,
    /// Renews the client certificate before it expires.
    pub rotate_certificates: Option<bool>,
    /// Fails on unexpected kernel settings instead of changing them.
    pub protect_kernel_defaults: Option<bool>,
    /// `systemd` or `cgroupfs`. It must match the runtime's.
    pub cgroup_driver: String,
    /// How often container statistics are gathered.
    pub housekeeping_interval: Option<Duration>,
    /// Events created per second. 0 means no limit.
    #[serde(rename = "eventQPS")]
    pub event_qps: Option<i32>,
    /// How many events may briefly exceed that rate.
    pub event_burst: Option<i32>,
    /// The size at which a container's log is rotated, such as `10Mi`.
    pub container_log_max_size: String,
    /// How many log files a container keeps.
    pub container_log_max_files: Option<i32>,
    /// Serves cAdvisor's `/spec` and `/stats`.
    pub enable_cadvisor_json_endpoints: Option<bool>,
    /// How many processes a pod may have.
    pub pod_pids_limit: Option<i64>,
    /// Leaves hard eviction thresholds out of the allocatable resources.
    pub experimental_allocatable_ignore_eviction: Option<bool>,
    /// How long a shutdown of the node is delayed for pods to stop.
    pub shutdown_grace_period: Option<Duration>,
    /// The part of that time kept for critical pods.
    pub shutdown_grace_period_critical_pods: Option<Duration>,
    /// Whether pods may swap: `NoSwap` or `LimitedSwap`.
    pub memory_swap_behavior: String,
    /// The longest pause before a crashing container is restarted.
    pub crash_loop_back_off_max_container_restart_period: Option<Duration>,
    /// Requests per second that it may send to the API.
    #[serde(rename = "kubeAPIQPS")]
    pub kube_api_qps: Option<i32>,
    /// Events recorded per second, as the configuration file names it.
    #[serde(rename = "eventRecordQPS")]
    pub event_record_qps: Option<i32>,
    /// How long the node's heartbeat lease lasts.
    pub node_lease_duration_seconds: Option<i32>,
}
