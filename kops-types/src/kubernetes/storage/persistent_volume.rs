//! `PersistentVolume`.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::kubernetes::{
    AccessMode, AwsDiskVolume, AzureDiskVolume, AzureFileVolume, CephFsVolume, CinderVolume,
    Collection, CreateTimeout, CsiPersistentVolume, Description, FibreChannelVolume, FlexVolume,
    FlockerVolume, GceDiskVolume, GlusterVolume, HostPathVolume, IscsiVolume, Kind, LocalVolume,
    NfsVolume, NodeSelector, PersistentVolumeMetadata, PhotonDiskVolume, QuobyteVolume, RbdVolume,
    ReclaimPolicy, VolumeMode, VsphereVolume, Wait,
};
use crate::mirror;

/// A piece of storage that a claim can be bound to.
#[mirror(object)]
pub struct PersistentVolume {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: PersistentVolumeMetadata,
    /// The storage.
    #[schema(required)]
    pub spec: PersistentVolumeSpec,
    /// How long to wait until it is available: 5 minutes unless set.
    #[schema(nesting = "single", resource_only)]
    #[serde(skip)]
    pub timeouts: Option<CreateTimeout>,
}

impl Kind for PersistentVolume {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("v1", "PersistentVolume", "persistentvolumes"),
        &[
            "kubernetes_persistent_volume_v1",
            "kubernetes_persistent_volume",
        ],
    )
    .with_data_source_names(&["kubernetes_persistent_volume_v1"])
    .with_waits(&[AVAILABLE])
    .with_deletion_wait(20)
    .with_example(
        "
metadata: {name: archive}
spec:
  storageClassName: archive
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteMany]
  nfs: {server: files.example.com, path: /archive}",
    );
}

const AVAILABLE: Wait = Wait::always("become available", 5, |volume| {
    matches!(
        volume["status"]["phase"].as_str(),
        Some("Available" | "Bound")
    )
})
.failing_if(|volume| {
    matches!(
        volume["status"]["phase"].as_str(),
        Some("Released" | "Failed")
    )
});

/// The storage of a persistent volume, and who may have it.
#[mirror]
pub struct PersistentVolumeSpec {
    /// Its size, under the key `storage`.
    #[schema(required, skip_nulls)]
    pub capacity: BTreeMap<String, Quantity>,
    /// The ways in which it can be mounted.
    #[schema(required, set)]
    pub access_modes: Vec<AccessMode>,
    /// The class that a claim must ask for.
    pub storage_class_name: String,
    /// Whether pods see a file system or a raw device.
    #[schema(default = Some(VolumeMode::Filesystem), force_new)]
    pub volume_mode: Option<VolumeMode>,
    /// What becomes of it when its claim is deleted.
    #[schema(default = Some(ReclaimPolicy::Retain))]
    #[mirror(zero_is_absent)]
    pub persistent_volume_reclaim_policy: Option<ReclaimPolicy>,
    /// Options with which it is mounted.
    #[schema(set)]
    pub mount_options: Vec<String>,
    /// The claim that has it, or that it is kept for.
    #[schema(computed)]
    pub claim_ref: Option<ClaimReference>,
    /// The nodes that can reach it.
    #[schema(computed)]
    pub node_affinity: Option<VolumeNodeAffinity>,
    /// Where it is. The API has these keys in the spec itself.
    #[schema(required, force_new(deep))]
    #[serde(flatten)]
    pub persistent_volume_source: PersistentVolumeSource,
}

/// A claim in any namespace.
#[mirror]
pub struct ClaimReference {
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Its namespace.
    #[schema(default = "default")]
    #[mirror(absent = "")]
    pub namespace: String,
}

/// The nodes that can reach a volume.
#[mirror]
pub struct VolumeNodeAffinity {
    /// What they must be.
    #[schema(within("node_selector_terms", required))]
    #[schema(within("node_selector_terms.match_expressions", force_new(deep)))]
    #[schema(within(
        "node_selector_terms.match_expressions.key",
        "node_selector_terms.match_expressions.operator",
        required
    ))]
    pub required: Option<NodeSelector>,
}

/// Where a persistent volume is. Set one field.
#[mirror]
pub struct PersistentVolumeSource {
    /// With a CSI driver.
    pub csi: Option<CsiPersistentVolume>,
    /// On one node.
    pub local: Option<LocalVolume>,
    /// On whichever node the pod runs.
    pub host_path: Option<HostPathVolume>,
    /// In an NFS export.
    pub nfs: Option<NfsVolume>,
    /// On an iSCSI disk.
    pub iscsi: Option<IscsiVolume>,
    /// On a Fibre Channel disk.
    pub fc: Option<FibreChannelVolume>,
    /// On a Ceph block device.
    pub rbd: Option<RbdVolume>,
    /// In a Ceph file system.
    #[schema(rename = "ceph_fs")]
    pub cephfs: Option<CephFsVolume>,
    /// In a Gluster volume.
    pub glusterfs: Option<GlusterVolume>,
    /// In a Quobyte volume.
    pub quobyte: Option<QuobyteVolume>,
    /// In a Flocker data set.
    pub flocker: Option<FlockerVolume>,
    /// With a program on the node.
    pub flex_volume: Option<FlexVolume>,
    /// On an EBS disk.
    pub aws_elastic_block_store: Option<AwsDiskVolume>,
    /// On an Azure disk.
    pub azure_disk: Option<AzureDiskVolume>,
    /// In an Azure file share.
    pub azure_file: Option<AzureFileVolume>,
    /// On a Compute Engine disk.
    pub gce_persistent_disk: Option<GceDiskVolume>,
    /// On an `OpenStack` disk.
    pub cinder: Option<CinderVolume>,
    /// On a vSphere disk.
    pub vsphere_volume: Option<VsphereVolume>,
    /// On a Photon disk.
    pub photon_persistent_disk: Option<PhotonDiskVolume>,
}
