//! Storage that a node has, or gets from a driver on it.

use std::collections::BTreeMap;

use crate::mirror;

/// A file or folder of the node.
#[mirror]
pub struct HostPathVolume {
    /// Its path.
    pub path: String,
    /// What must be there. Unchecked unless set.
    #[schema(one_of = ["", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket", "CharDevice", "BlockDevice"])]
    pub r#type: String,
}

/// A disk or folder of one node.
#[mirror]
pub struct LocalVolume {
    /// Its path.
    pub path: String,
}

/// A volume that a program on the node provides.
#[mirror]
pub struct FlexVolume {
    /// The program's name.
    #[schema(required)]
    pub driver: String,
    /// Settings that only it understands.
    #[schema(skip_nulls)]
    pub options: BTreeMap<String, String>,
    /// The secret that it gets.
    pub secret_ref: Option<VolumeSecretReference>,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A lasting volume of a CSI driver.
#[mirror]
pub struct CsiPersistentVolume {
    /// The driver's name.
    #[schema(required)]
    pub driver: String,
    /// The driver's id for the volume.
    #[schema(required)]
    pub volume_handle: String,
    /// Settings that only the driver understands.
    #[schema(skip_nulls)]
    pub volume_attributes: BTreeMap<String, String>,
    /// The secret for attaching it to a node.
    pub controller_publish_secret_ref: Option<VolumeSecretReference>,
    /// The secret for growing it.
    pub controller_expand_secret_ref: Option<VolumeSecretReference>,
    /// The secret for preparing it on the node.
    pub node_stage_secret_ref: Option<VolumeSecretReference>,
    /// The secret for mounting it in a pod.
    pub node_publish_secret_ref: Option<VolumeSecretReference>,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// The secret with which a volume is reached.
#[mirror]
pub struct VolumeSecretReference {
    /// The secret's name.
    pub name: String,
    /// For a persistent volume, its namespace.
    #[schema(computed, zero_is_unset)]
    pub namespace: Option<String>,
}
