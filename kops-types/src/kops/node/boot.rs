//! What is placed and run on an instance as it boots.

use std::collections::BTreeMap;

use crate::kops::InstanceGroupRole;
use crate::mirror;

/// A file that kops writes on instances.
#[mirror]
pub struct FileAssetSpec {
    /// Identifies the file, so that a group can override the cluster's.
    #[schema(required)]
    pub name: String,
    /// The absolute path to write to.
    #[schema(required)]
    pub path: String,
    /// The roles of the instances that get the file. Empty means all.
    pub roles: Vec<InstanceGroupRole>,
    /// What the file holds.
    #[schema(required)]
    pub content: String,
    /// Whether the content must be decoded before it is written.
    pub is_base64: bool,
    /// The permissions in octal, such as `0440`.
    pub mode: String,
}

/// A systemd unit that kops installs, from a manifest or around a container.
#[mirror]
pub struct HookSpec {
    /// What the unit is called.
    #[schema(required)]
    pub name: String,
    /// When false, the unit of this name is turned off.
    pub enabled: Option<bool>,
    /// The roles of the instances that run the hook. Empty means all.
    pub roles: Vec<InstanceGroupRole>,
    /// Units that this one needs.
    pub requires: Vec<String>,
    /// Units that wait for this one.
    pub before: Vec<String>,
    /// A container to run as the unit.
    pub exec_container: Option<ExecContainerAction>,
    /// The text of the unit's `[Service]` section.
    pub manifest: String,
    /// Takes the manifest as the whole unit file.
    pub use_raw_manifest: bool,
}

/// A container that a hook runs.
#[mirror]
pub struct ExecContainerAction {
    /// The container image to start.
    #[schema(required)]
    pub image: String,
    /// The program and its arguments.
    pub command: Vec<String>,
    /// Variables to set in the container.
    pub environment: BTreeMap<String, String>,
}

/// One part of an instance's cloud-init data.
#[mirror]
pub struct UserData {
    /// The part's file name.
    #[schema(required)]
    pub name: String,
    /// The part's MIME type, such as `text/x-shellscript`.
    #[schema(required)]
    pub r#type: String,
    /// The script or configuration itself.
    #[schema(required)]
    pub content: String,
}

/// Time synchronisation on instances.
#[mirror]
pub struct NTPConfig {
    /// When false, kops leaves the time service as the image has it.
    pub managed: Option<bool>,
}

/// An environment variable with a literal value.
#[mirror]
pub struct EnvVar {
    /// What the variable is called.
    #[schema(required)]
    #[mirror(always)]
    pub name: String,
    /// The text that it is set to.
    pub value: String,
}
