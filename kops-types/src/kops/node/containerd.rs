//! The containerd runtime and its extensions.

use std::collections::BTreeMap;

use schema_runtime::{Duration, IntOrString};

use crate::mirror;

/// Settings of the containerd runtime.
#[mirror]
pub struct ContainerdConfig {
    /// The path of its gRPC socket.
    pub address: Option<String>,
    /// Values to add to the generated `config.toml`, by dotted path.
    #[schema(entries)]
    pub config_additions: BTreeMap<String, IntOrString>,
    /// A whole `config.toml` to use in place of the generated one.
    pub config_override: Option<String>,
    /// The least severe messages to log, such as `info`.
    pub log_level: Option<String>,
    /// Where to download containerd from.
    pub packages: Option<PackagesConfig>,
    /// The endpoints to pull from, by registry.
    #[schema(entries)]
    pub registry_mirrors: BTreeMap<String, Vec<String>>,
    /// The directory for data that outlives a reboot.
    pub root: Option<String>,
    /// Uses the containerd that the image brings.
    pub skip_install: bool,
    /// The directory for data that does not outlive a reboot.
    pub state: Option<String>,
    /// The release to install.
    pub version: Option<String>,
    /// Support for NVIDIA cards.
    #[serde(rename = "nvidiaGPU")]
    pub nvidia_gpu: Option<NvidiaGPUConfig>,
    /// The gVisor sandbox as a further runtime.
    #[schema(rename = "g_visor")]
    pub gvisor: Option<GVisorConfig>,
    /// The low-level runtime to install.
    pub runc: Option<Runc>,
    /// Labels containers for `SELinux`.
    #[schema(rename = "se_linux_enabled")]
    pub selinux_enabled: bool,
    /// The Node Resource Interface, through which plugins adjust containers.
    pub nri: Option<NRIConfig>,
    /// Signs in to mirrors with the instance's ECR credentials.
    #[serde(rename = "useECRCredentialsForMirrors")]
    pub use_ecr_credentials_for_mirrors: bool,
    /// Puts `crictl` on the instances.
    pub install_cri_ctl: bool,
    /// Puts `nerdctl` on the instances.
    pub install_nerd_ctl: bool,
    /// The image of the pause container in every pod.
    pub sandbox_image: Option<String>,
}

/// A download for each processor architecture.
#[mirror]
pub struct PackagesConfig {
    /// The SHA-256 of the x86-64 archive.
    pub hash_amd64: Option<String>,
    /// The SHA-256 of the 64-bit Arm archive.
    pub hash_arm64: Option<String>,
    /// Where the x86-64 archive lies.
    pub url_amd64: Option<String>,
    /// Where the 64-bit Arm archive lies.
    pub url_arm64: Option<String>,
}

/// Which runc to install.
#[mirror]
pub struct Runc {
    /// The release to install.
    pub version: Option<String>,
    /// Where to download it from.
    pub packages: Option<PackagesConfig>,
}

/// containerd's Node Resource Interface.
#[mirror]
pub struct NRIConfig {
    /// Lets plugins connect.
    pub enabled: Option<bool>,
    /// How long a plugin has to register after connecting.
    pub plugin_registration_timeout: Option<Duration>,
    /// How long a plugin has to answer.
    pub plugin_request_timeout: Option<Duration>,
}

/// The gVisor sandbox runtime.
#[mirror]
pub struct GVisorConfig {
    /// Installs `runsc` and offers it as a runtime.
    pub enabled: Option<bool>,
    /// How system calls are intercepted, such as `systrap` or `kvm`.
    pub platform: String,
}

/// Drivers and add-ons for NVIDIA cards.
#[mirror]
pub struct NvidiaGPUConfig {
    /// The operating system package that holds the driver.
    #[serde(rename = "package")]
    pub driver_package: String,
    /// Installs the driver and the runtime on instances that have a card.
    pub enabled: Option<bool>,
    /// The image of the plugin that offers cards to pods.
    #[serde(rename = "image")]
    pub device_plugin_image: String,
    /// Metrics about the cards.
    pub dcgm_exporter: Option<DCGMExporterConfig>,
}

/// The Prometheus exporter for NVIDIA cards.
#[mirror]
pub struct DCGMExporterConfig {
    /// Runs the exporter on nodes that have a card.
    pub enabled: bool,
}
