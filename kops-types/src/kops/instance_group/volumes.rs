//! The disks of an instance.

use crate::mirror;

/// The disk that an instance boots from.
#[mirror]
pub struct InstanceRootVolumeSpec {
    /// The capacity in gigabytes.
    pub size: Option<i32>,
    /// The cloud's volume type, such as `gp3`.
    pub r#type: Option<String>,
    /// Provisioned operations per second.
    pub iops: Option<i32>,
    /// Provisioned megabytes per second.
    pub throughput: Option<i32>,
    /// Gives the instance dedicated bandwidth to EBS.
    pub optimization: Option<bool>,
    /// Encrypts the disk at rest.
    pub encryption: Option<bool>,
    /// The KMS key to encrypt with, in place of the account's default.
    pub encryption_key: Option<String>,
}

/// A further disk on each instance.
#[mirror]
pub struct VolumeSpec {
    /// Whether the disk goes when its instance does.
    pub delete_on_termination: Option<bool>,
    /// The device that the disk is attached as, such as `/dev/xvdd`.
    #[schema(required)]
    pub device: String,
    /// Encrypts the disk at rest.
    pub encrypted: Option<bool>,
    /// Provisioned operations per second.
    pub iops: Option<i64>,
    /// Provisioned megabytes per second.
    pub throughput: Option<i64>,
    /// The KMS key to encrypt with.
    pub key: Option<String>,
    /// The capacity in gigabytes.
    pub size: i64,
    /// The cloud's volume type, such as `gp3`.
    pub r#type: String,
}

/// How a disk is formatted and mounted at boot.
#[mirror]
pub struct VolumeMountSpec {
    /// The block device, such as `/dev/xvdd`.
    #[schema(required)]
    pub device: String,
    /// The file system to make on it, such as `ext4`.
    #[schema(required)]
    pub filesystem: String,
    /// Arguments for `mkfs`.
    pub format_options: Vec<String>,
    /// Options for `mount`.
    pub mount_options: Vec<String>,
    /// The directory to mount it on.
    #[schema(required)]
    pub path: String,
}
