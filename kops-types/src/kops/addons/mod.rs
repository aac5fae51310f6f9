//! Add-ons that work on any cloud.

mod autoscaler;
mod dns;

pub use autoscaler::*;
pub use dns::*;

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::mirror;

/// An add-on channel of your own.
#[mirror]
pub struct AddonSpec {
    /// The URL of the channel's manifest.
    #[schema(required)]
    pub manifest: String,
}

/// cert-manager, which issues certificates inside the cluster.
#[mirror]
pub struct CertManagerConfig {
    /// Whether the cluster has cert-manager.
    #[schema(required)]
    pub enabled: Option<bool>,
    /// When false, you install it and kops only relies on it.
    #[schema(required)]
    pub managed: Option<bool>,
    /// An image to run in place of the default for cert-manager.
    pub image: Option<String>,
    /// The cluster issuer for ingresses that name none.
    pub default_issuer: Option<String>,
    /// Name servers for its pods, which check DNS challenges.
    pub nameservers: Vec<String>,
    /// Route 53 zones in which it may answer DNS challenges.
    #[serde(rename = "hostedZoneIDs")]
    pub hosted_zone_ids: Vec<String>,
    /// Features to turn on or off, by name.
    pub feature_gates: BTreeMap<String, bool>,
}

/// The metrics server, behind `kubectl top` and pod autoscaling.
#[mirror]
pub struct MetricsServerConfig {
    /// Installs the server.
    pub enabled: Option<bool>,
    /// An image to run in place of the default for the server.
    pub image: Option<String>,
    /// Has the API server skip checking its certificate. False needs cert-manager.
    #[schema(required)]
    pub insecure: Option<bool>,
}

/// The daemon that reports faults of a node.
#[mirror]
pub struct NodeProblemDetectorConfig {
    /// Installs the detector.
    pub enabled: Option<bool>,
    /// An image to run in place of the default for the detector.
    pub image: Option<String>,
    /// Memory reserved for the detector.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the detector.
    pub cpu_request: Option<Quantity>,
    /// The most memory that the detector may use.
    pub memory_limit: Option<Quantity>,
    /// The most CPU that the detector may use.
    pub cpu_limit: Option<Quantity>,
}

/// The controller behind CSI volume snapshots.
#[mirror]
pub struct SnapshotControllerConfig {
    /// Installs the controller.
    pub enabled: Option<bool>,
    /// Also makes a default `VolumeSnapshotClass`.
    pub install_default_class: bool,
}
