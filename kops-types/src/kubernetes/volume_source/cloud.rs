//! The disks and shares of clouds.

use crate::mirror;

/// An EBS disk.
#[mirror]
pub struct AwsDiskVolume {
    /// The disk's id.
    #[schema(required)]
    #[serde(rename = "volumeID")]
    pub volume_id: String,
    /// The partition to mount, if not the whole disk.
    pub partition: i32,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// An Azure disk.
#[mirror]
pub struct AzureDiskVolume {
    /// The disk's name.
    #[schema(required)]
    pub disk_name: String,
    /// Its URI.
    #[schema(rename = "data_disk_uri", required)]
    #[serde(rename = "diskURI")]
    pub disk_uri: String,
    /// `Shared`, `Dedicated` or `Managed`.
    #[schema(computed, zero_is_unset)]
    pub kind: Option<String>,
    /// `None`, `ReadOnly` or `ReadWrite`.
    #[schema(required)]
    #[mirror(absent = "ReadWrite")]
    pub caching_mode: String,
    /// The file system.
    #[schema(default = "")]
    #[mirror(absent = "ext4")]
    pub fs_type: String,
    /// Whether writing is refused.
    #[schema(default = false)]
    pub read_only: Option<bool>,
}

/// An Azure file share.
#[mirror]
pub struct AzureFileVolume {
    /// The share's name.
    #[schema(required)]
    pub share_name: String,
    /// The secret with the storage account's name and key.
    #[schema(required)]
    pub secret_name: String,
    /// For a persistent volume, that secret's namespace.
    #[schema(force_new)]
    pub secret_namespace: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A Compute Engine disk.
#[mirror]
pub struct GceDiskVolume {
    /// The disk's name.
    #[schema(required)]
    pub pd_name: String,
    /// The partition to mount, if not the whole disk.
    pub partition: i32,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// An `OpenStack` disk.
#[mirror]
pub struct CinderVolume {
    /// The disk's id.
    #[schema(required)]
    #[serde(rename = "volumeID")]
    pub volume_id: String,
    /// The file system, such as `ext4`.
    pub fs_type: String,
    /// Whether writing is refused.
    pub read_only: bool,
}

/// A vSphere disk.
#[mirror]
pub struct VsphereVolume {
    /// The path of its VMDK file.
    #[schema(required)]
    pub volume_path: String,
    /// The file system, such as `ext4`.
    pub fs_type: String,
}

/// A Photon disk.
#[mirror]
pub struct PhotonDiskVolume {
    /// The disk's id.
    #[schema(required)]
    #[serde(rename = "pdID")]
    pub pd_id: String,
    /// The file system, such as `ext4`.
    pub fs_type: String,
}
