//! A pod's volumes, and the sources that only a pod has.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::kubernetes::{
    AwsDiskVolume, AzureDiskVolume, AzureFileVolume, CephFsVolume, CinderVolume, ClaimSpec,
    ConfigMapVolume, DownwardApiVolume, EphemeralClaimMetadata, FibreChannelVolume, FlexVolume,
    FlockerVolume, GceDiskVolume, GlusterVolume, HostPathVolume, IscsiVolume, LocalVolume,
    NfsVolume, PhotonDiskVolume, ProjectedVolume, QuobyteVolume, RbdVolume, SecretReference,
    SecretVolume, VsphereVolume,
};
use crate::mirror;

/// Something that a pod's containers can mount. Set one source.
#[mirror]
pub struct Volume {
    /// The name by which mounts call it.
    pub name: String,
    /// The entries of a config map, as files.
    pub config_map: Option<ConfigMapVolume>,
    /// The entries of a secret, as files.
    pub secret: Option<SecretVolume>,
    /// Facts about the pod, as files.
    #[serde(rename = "downwardAPI")]
    pub downward_api: Option<DownwardApiVolume>,
    /// Several of those in one folder.
    pub projected: Option<ProjectedVolume>,
    /// A folder that lasts as long as the pod.
    pub empty_dir: Option<EmptyDirVolume>,
    /// The volume of a claim.
    pub persistent_volume_claim: Option<ClaimVolume>,
    /// The volume of a claim that lasts as long as the pod.
    pub ephemeral: Option<EphemeralVolume>,
    /// A volume that a CSI driver makes for the pod.
    pub csi: Option<CsiVolume>,
    /// A clone of a repository.
    pub git_repo: Option<GitRepoVolume>,
    /// A file or folder of the node.
    pub host_path: Option<HostPathVolume>,
    /// Only a persistent volume has this.
    pub local: Option<LocalVolume>,
    /// An NFS export.
    pub nfs: Option<NfsVolume>,
    /// An iSCSI disk.
    pub iscsi: Option<IscsiVolume>,
    /// A Fibre Channel disk.
    pub fc: Option<FibreChannelVolume>,
    /// A Ceph block device.
    pub rbd: Option<RbdVolume>,
    /// A Ceph file system.
    #[schema(rename = "ceph_fs")]
    pub cephfs: Option<CephFsVolume>,
    /// A Gluster volume.
    pub glusterfs: Option<GlusterVolume>,
    /// A Quobyte volume.
    pub quobyte: Option<QuobyteVolume>,
    /// A Flocker data set.
    pub flocker: Option<FlockerVolume>,
    /// A volume that a program on the node provides.
    pub flex_volume: Option<FlexVolume>,
    /// An EBS disk.
    pub aws_elastic_block_store: Option<AwsDiskVolume>,
    /// An Azure disk.
    pub azure_disk: Option<AzureDiskVolume>,
    /// An Azure file share.
    pub azure_file: Option<AzureFileVolume>,
    /// A Compute Engine disk.
    pub gce_persistent_disk: Option<GceDiskVolume>,
    /// An `OpenStack` disk.
    pub cinder: Option<CinderVolume>,
    /// A vSphere disk.
    pub vsphere_volume: Option<VsphereVolume>,
    /// A Photon disk.
    pub photon_persistent_disk: Option<PhotonDiskVolume>,
}

/// A folder that starts empty.
#[mirror]
pub struct EmptyDirVolume {
    /// What holds it. The node's disk unless set.
    #[schema(default = "", one_of = ["", "Memory", "HugePages", "HugePages-2Mi", "HugePages-1Gi"])]
    pub medium: String,
    /// The most that it may hold.
    pub size_limit: Option<Quantity>,
}

/// The volume of a claim in the pod's namespace.
#[mirror]
pub struct ClaimVolume {
    /// The claim's name.
    pub claim_name: String,
    /// Whether writing is refused.
    #[schema(default = false)]
    pub read_only: bool,
}

/// The volume of a claim that comes and goes with the pod.
#[mirror]
pub struct EphemeralVolume {
    /// The claim.
    #[schema(required)]
    pub volume_claim_template: EphemeralClaimTemplate,
}

/// The claim of an ephemeral volume.
#[mirror]
pub struct EphemeralClaimTemplate {
    /// Its labels and annotations.
    #[mirror(zero_is_absent)]
    pub metadata: Option<EphemeralClaimMetadata>,
    /// The volume that it asks for.
    #[schema(required, within("resources.requests", in_place))]
    pub spec: ClaimSpec,
}

/// A volume that a CSI driver makes for one pod.
#[mirror]
pub struct CsiVolume {
    /// The driver's name.
    #[schema(required)]
    pub driver: String,
    /// Settings that only the driver understands.
    #[schema(skip_nulls)]
    pub volume_attributes: BTreeMap<String, String>,
    /// The secret that the driver gets.
    pub node_publish_secret_ref: Option<SecretReference>,
    /// The file system, such as `ext4`.
    #[schema(default = "")]
    pub fs_type: Option<String>,
    /// Whether writing is refused.
    #[schema(default = false)]
    pub read_only: Option<bool>,
}

/// A clone of a Git repository.
#[mirror]
pub struct GitRepoVolume {
    /// Its URL.
    pub repository: String,
    /// The commit to check out.
    pub revision: String,
    /// The folder to clone into.
    #[schema(validate = super::files::relative_path, example = "src")]
    pub directory: String,
}
