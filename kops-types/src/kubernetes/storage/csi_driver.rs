//! `CSIDriver`.

use crate::kubernetes::{ClusterMetadata, Collection, Description, Kind};
use crate::mirror;

/// Tells Kubernetes how to work with a storage driver.
#[mirror(object)]
pub struct CsiDriver {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// What the driver needs and offers.
    #[mirror(always)]
    pub spec: CsiDriverSpec,
}

impl Kind for CsiDriver {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("storage.k8s.io/v1", "CSIDriver", "csidrivers"),
        &["kubernetes_csi_driver_v1"],
    )
    .with_deletion_wait(20)
    .with_example("metadata: {name: disks.example.com}\nspec: {podInfoOnMount: true}");
}

/// What a storage driver needs and offers.
#[mirror]
pub struct CsiDriverSpec {
    /// Whether a volume is attached to a node before it is mounted.
    #[schema(required, force_new)]
    #[mirror(absent = true)]
    pub attach_required: bool,
    /// Whether the driver is told which pod mounts it.
    pub pod_info_on_mount: bool,
    /// The sorts of volume that it makes.
    #[schema(force_new)]
    #[mirror(absent = vec![VolumeLifecycleMode::Persistent])]
    pub volume_lifecycle_modes: Vec<VolumeLifecycleMode>,
}

/// A sort of volume that a driver makes.
#[mirror]
pub enum VolumeLifecycleMode {
    /// One behind a claim.
    Persistent,
    /// One that a pod describes itself.
    Ephemeral,
}
