//! The Docker daemon of clusters older than Kubernetes 1.24.

use crate::kops::PackagesConfig;
use crate::mirror;

/// Flags of the Docker daemon. Current kops no longer installs it.
#[mirror]
pub struct DockerConfig {
    /// Plugins that approve each request to the daemon.
    pub authorization_plugins: Vec<String>,
    /// The network bridge that containers attach to.
    pub bridge: Option<String>,
    /// The address and mask of that bridge.
    #[serde(rename = "bridgeIP")]
    pub bridge_ip: Option<String>,
    /// The directory for images and containers.
    pub data_root: Option<String>,
    /// Resource limits that containers start with.
    pub default_ulimit: Vec<String>,
    /// The OCI runtime for containers that name none.
    pub default_runtime: Option<String>,
    /// Name servers for containers.
    pub dns: Vec<String>,
    /// Options for the runtime, such as the cgroup driver.
    pub exec_opt: Vec<String>,
    /// The directory for execution state.
    pub exec_root: Option<String>,
    /// Turns on features that are not yet stable.
    pub experimental: Option<bool>,
    /// Checks the daemon regularly and restarts it when it hangs.
    pub health_check: bool,
    /// The sockets to listen on.
    pub hosts: Vec<String>,
    /// Masquerades traffic that leaves containers.
    pub ip_masq: Option<bool>,
    /// Lets the daemon add iptables rules.
    pub ip_tables: Option<bool>,
    /// One registry that may be reached without verified TLS.
    pub insecure_registry: Option<String>,
    /// Several registries that may be reached without verified TLS.
    pub insecure_registries: Vec<String>,
    /// Keeps containers running while the daemon is down.
    pub live_restore: Option<bool>,
    /// Where container output goes, such as `json-file`.
    pub log_driver: Option<String>,
    /// The least severe messages to log, such as `info`.
    pub log_level: Option<String>,
    /// Options for the log driver.
    pub log_opt: Vec<String>,
    /// How many layers a pull fetches at once.
    pub max_concurrent_downloads: Option<i32>,
    /// How many layers a push sends at once.
    pub max_concurrent_uploads: Option<i32>,
    /// How often a layer is tried before the pull fails.
    pub max_download_attempts: Option<i32>,
    /// The host and port that serve Prometheus metrics.
    pub metrics_address: Option<String>,
    /// The largest packet on the container network, in bytes.
    pub mtu: Option<i32>,
    /// Where to download Docker from.
    pub packages: Option<PackagesConfig>,
    /// Mirrors to try before Docker Hub.
    pub registry_mirrors: Vec<String>,
    /// Further OCI runtimes to register.
    pub runtimes: Vec<String>,
    /// Labels containers for `SELinux`.
    pub selinux_enabled: Option<bool>,
    /// Uses the Docker that the image brings.
    pub skip_install: bool,
    /// The storage driver, such as `overlay2`.
    pub storage: Option<String>,
    /// Options for the storage driver.
    pub storage_opts: Vec<String>,
    /// The host user and group that root in a container maps to.
    pub user_namespace_remap: String,
    /// The release to install.
    pub version: Option<String>,
}
