//! The identity and confinement of pods and containers.

use crate::kubernetes::decimal;
use crate::mirror;

/// The identity and confinement of all containers of a pod.
#[mirror]
pub struct PodSecurityContext {
    /// The user's id, if not the image's.
    #[schema(zero_is_unset, with = decimal::int64, example = "1000")]
    pub run_as_user: Option<i64>,
    /// The primary group's id, if not the image's.
    #[schema(zero_is_unset, with = decimal::int64, example = "1000")]
    pub run_as_group: Option<i64>,
    /// Whether a container that would run as root is refused.
    #[schema(default = false)]
    pub run_as_non_root: Option<bool>,
    /// The ids of further groups.
    #[schema(set)]
    pub supplemental_groups: Vec<i64>,
    /// The group that gets to own the volumes.
    #[schema(zero_is_unset, with = decimal::int64, example = "1000")]
    pub fs_group: Option<i64>,
    /// When their owner is changed.
    #[schema(zero_is_unset, one_of = ["Always", "OnRootMismatch"])]
    pub fs_group_change_policy: Option<String>,
    /// The system calls that are allowed.
    pub seccomp_profile: Option<SeccompProfile>,
    /// The `SELinux` context.
    pub se_linux_options: Option<SeLinuxOptions>,
    /// Settings of the kernel.
    #[schema(rename = "sysctl")]
    pub sysctls: Vec<Sysctl>,
    /// Settings for Windows nodes.
    pub windows_options: Option<WindowsOptions>,
}

/// The identity and confinement of one container.
#[mirror]
pub struct SecurityContext {
    /// The user's id, if not the pod's.
    #[schema(zero_is_unset, with = decimal::int64, example = "1000")]
    pub run_as_user: Option<i64>,
    /// The primary group's id, if not the pod's.
    #[schema(zero_is_unset, with = decimal::int64, example = "1000")]
    pub run_as_group: Option<i64>,
    /// Whether it is refused if it would run as root.
    #[schema(default = false)]
    pub run_as_non_root: Option<bool>,
    /// Whether it may do all that root may on the node.
    #[schema(default = false)]
    pub privileged: Option<bool>,
    /// Whether a process may gain more rights than its parent has.
    #[schema(default = true)]
    pub allow_privilege_escalation: Option<bool>,
    /// Whether only its volumes can be written.
    #[schema(default = false)]
    pub read_only_root_filesystem: Option<bool>,
    /// Changes to the runtime's set of capabilities.
    pub capabilities: Option<Capabilities>,
    /// The system calls that are allowed.
    pub seccomp_profile: Option<SeccompProfile>,
    /// The `SELinux` context.
    pub se_linux_options: Option<SeLinuxOptions>,
}

/// Changes to a set of Linux capabilities.
#[mirror]
pub struct Capabilities {
    /// Those to grant, such as `NET_ADMIN`.
    pub add: Vec<String>,
    /// Those to take away, or `ALL`.
    pub drop: Vec<String>,
}

/// A filter of system calls.
#[mirror]
pub struct SeccompProfile {
    /// Where it comes from.
    #[schema(default = Some(SeccompType::Unconfined))]
    pub r#type: Option<SeccompType>,
    /// For `Localhost`, its file below the kubelet's folder of profiles.
    #[schema(default = "")]
    pub localhost_profile: String,
}

/// An `SELinux` context.
#[mirror]
pub struct SeLinuxOptions {
    /// Its user.
    pub user: String,
    /// Its role.
    pub role: String,
    /// Its type.
    pub r#type: String,
    /// Its level.
    pub level: String,
}

/// One setting of the kernel.
#[mirror]
pub struct Sysctl {
    /// Its name, such as `net.ipv4.tcp_syncookies`.
    #[schema(required)]
    pub name: String,
    /// Its value.
    #[schema(required)]
    pub value: String,
}

/// Settings for containers on Windows.
#[mirror]
pub struct WindowsOptions {
    /// The user, if not the image's.
    #[schema(rename = "run_as_username")]
    pub run_as_user_name: Option<String>,
    /// Whether they run directly on the node.
    #[schema(default = false)]
    pub host_process: Option<bool>,
    /// The name of a managed service account's credential spec.
    pub gmsa_credential_spec_name: Option<String>,
    /// The content of that spec.
    pub gmsa_credential_spec: Option<String>,
}

/// Where a filter of system calls comes from.
#[mirror]
pub enum SeccompType {
    /// From the container runtime.
    RuntimeDefault,
    /// From a file on the node.
    Localhost,
    /// There is none.
    Unconfined,
}
