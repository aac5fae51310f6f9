//! Storage that a node reaches over a network.

use crate::kubernetes::VolumeSecretReference;
use crate::mirror;

/// An NFS export.
#[mirror]
pub struct NfsVolume {
    /// The server's name or address.
    #[schema(required)]
    pub server: String,
    /// The exported path.
    #[schema(required)]
    pub path: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// An iSCSI disk.
#[mirror]
pub struct IscsiVolume {
    /// The target's address, with its port unless that is 3260.
    #[schema(required)]
    pub target_portal: String,
    /// The target's qualified name.
    #[schema(required)]
    pub iqn: String,
    /// The disk's number there.
    #[mirror(always)]
    pub lun: i32,
    /// The node's interface to use.
    #[schema(default = "default")]
    #[mirror(zero_is_absent)]
    pub iscsi_interface: Option<String>,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A Fibre Channel disk.
#[mirror]
pub struct FibreChannelVolume {
    /// The target's world wide names.
    #[schema(rename = "target_ww_ns", required, set)]
    #[serde(rename = "targetWWNs")]
    pub target_wwns: Vec<String>,
    /// The disk's number there.
    #[schema(required)]
    pub lun: Option<i32>,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A Ceph block device.
#[mirror]
pub struct RbdVolume {
    /// The addresses of the monitors.
    #[schema(rename = "ceph_monitors", required, set)]
    pub monitors: Vec<String>,
    /// The image's name.
    #[schema(rename = "rbd_image", required)]
    pub image: String,
    /// The pool that holds it.
    #[schema(rename = "rbd_pool", default = "rbd")]
    #[mirror(zero_is_absent)]
    pub pool: Option<String>,
    /// The user to connect as.
    #[schema(rename = "rados_user", default = "admin")]
    #[mirror(zero_is_absent)]
    pub user: Option<String>,
    /// The file on the node with that user's key.
    #[schema(computed, zero_is_unset)]
    pub keyring: Option<String>,
    /// A secret with the key instead.
    pub secret_ref: Option<VolumeSecretReference>,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    #[schema(default = false)]
    pub read_only: bool,
}

/// A Ceph file system.
#[mirror]
pub struct CephFsVolume {
    /// The addresses of the monitors.
    #[schema(required, set)]
    pub monitors: Vec<String>,
    /// The folder to mount, if not the root.
    pub path: String,
    /// The user to connect as, if not `admin`.
    pub user: String,
    /// The file on the node with that user's key.
    pub secret_file: String,
    /// A secret with the key instead.
    pub secret_ref: Option<VolumeSecretReference>,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A Gluster volume.
#[mirror]
pub struct GlusterVolume {
    /// The endpoints object that lists the servers.
    #[schema(rename = "endpoints_name", required)]
    pub endpoints: String,
    /// The volume's name.
    #[schema(required)]
    pub path: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A Quobyte volume.
#[mirror]
pub struct QuobyteVolume {
    /// The registries as `host:port`, with commas between.
    #[schema(required)]
    pub registry: String,
    /// The volume's name.
    #[schema(required)]
    pub volume: String,
    /// The user that access counts as.
    pub user: String,
    /// The group that access counts as.
    pub group: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A Flocker data set. Set one field.
#[mirror]
pub struct FlockerVolume {
    /// Its name.
    pub dataset_name: String,
    /// Its id.
    #[serde(rename = "datasetUUID")]
    pub dataset_uuid: String,
}
