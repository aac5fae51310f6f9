//! One container, with its ports, mounts and resources.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::kubernetes::{
    EnvFromSource, EnvVar, Lifecycle, Probe, Protocol, RestartPolicy, SecurityContext, port,
};
use crate::mirror;

/// One program in a pod.
#[mirror]
pub struct Container {
    /// Tells it from the pod's other containers.
    #[schema(required)]
    pub name: String,
    /// The image that it runs.
    pub image: String,
    /// `Always`, `IfNotPresent` or `Never`. The image's tag decides unless set.
    #[schema(computed, zero_is_unset)]
    pub image_pull_policy: Option<String>,
    /// Replaces the image's entry point.
    pub command: Vec<String>,
    /// Replaces the image's arguments.
    pub args: Vec<String>,
    /// The folder in which it starts.
    pub working_dir: String,
    /// Environment variables.
    pub env: Vec<EnvVar>,
    /// Config maps and secrets whose entries all become variables.
    pub env_from: Vec<EnvFromSource>,
    /// The ports on which it listens.
    #[schema(rename = "port")]
    pub ports: Vec<ContainerPort>,
    /// What it needs and may use.
    #[schema(computed)]
    #[mirror(zero_is_absent)]
    pub resources: Option<ContainerResources>,
    /// The pod's volumes that it sees as folders.
    #[schema(rename = "volume_mount")]
    pub volume_mounts: Vec<VolumeMount>,
    /// The pod's volumes that it sees as raw devices.
    #[schema(rename = "volume_device")]
    pub volume_devices: Vec<VolumeDevice>,
    /// Holds the other probes back until it passes.
    pub startup_probe: Option<Probe>,
    /// Restarts the container when it fails.
    pub liveness_probe: Option<Probe>,
    /// Keeps traffic away while it fails.
    pub readiness_probe: Option<Probe>,
    /// What is done after its start and before its stop.
    pub lifecycle: Option<Lifecycle>,
    /// Its identity and confinement, over those of the pod.
    #[mirror(zero_is_absent)]
    pub security_context: Option<SecurityContext>,
    /// Makes an init container a sidecar, which keeps running.
    #[schema(computed, one_of = ["Always"])]
    pub restart_policy: Option<RestartPolicy>,
    /// The file in which it leaves its last words.
    #[schema(default = "/dev/termination-log")]
    #[mirror(zero_is_absent)]
    pub termination_message_path: Option<String>,
    /// Where those are taken from.
    #[schema(computed)]
    #[mirror(zero_is_absent)]
    pub termination_message_policy: Option<TerminationMessagePolicy>,
    /// Whether its standard input stays open.
    #[schema(default = false)]
    pub stdin: bool,
    /// Whether that closes when the first client leaves.
    #[schema(default = false)]
    pub stdin_once: bool,
    /// Whether it has a terminal.
    #[schema(default = false)]
    pub tty: bool,
}

/// A port on which a container listens.
#[mirror]
pub struct ContainerPort {
    /// The name by which services and probes may call it.
    #[schema(zero_is_unset, validate = port::name, example = "http")]
    pub name: Option<String>,
    /// Its number in the pod.
    #[schema(required, range = 1..=65535)]
    pub container_port: i32,
    /// The transport protocol.
    #[schema(default = Some(Protocol::Tcp), one_of = ["TCP", "UDP"])]
    #[mirror(zero_is_absent)]
    pub protocol: Option<Protocol>,
    /// A port of the node that leads to it.
    #[schema(zero_is_unset, range = 1..=65535)]
    pub host_port: Option<i32>,
    /// The node's address on which that one is opened.
    #[serde(rename = "hostIP")]
    pub host_ip: String,
}

/// Amounts by resource, such as `cpu` and `memory`.
#[mirror]
pub struct ContainerResources {
    /// What is set aside for the container.
    #[schema(computed, skip_nulls)]
    pub requests: BTreeMap<String, Quantity>,
    /// The most that it may use.
    #[schema(computed, skip_nulls)]
    pub limits: BTreeMap<String, Quantity>,
}

/// A volume as a folder of a container.
#[mirror]
pub struct VolumeMount {
    /// The volume's name in the pod.
    #[schema(required)]
    pub name: String,
    /// Where the container sees it.
    #[schema(required)]
    pub mount_path: String,
    /// Whether writing is refused.
    #[schema(default = false)]
    pub read_only: bool,
    /// The part of the volume to mount, if not all of it.
    pub sub_path: String,
    /// The same, with `$(VARIABLE)` filled in.
    pub sub_path_expr: String,
    /// Who sees later mounts below it.
    #[schema(default = Some(MountPropagation::None))]
    pub mount_propagation: Option<MountPropagation>,
}

/// A volume as a raw device of a container.
#[mirror]
pub struct VolumeDevice {
    /// The volume's name in the pod.
    #[schema(required)]
    pub name: String,
    /// Where the container sees it.
    #[schema(required)]
    pub device_path: String,
}

/// Who sees later mounts below a mount.
#[mirror]
pub enum MountPropagation {
    /// Only the side that made them.
    None,
    /// The container sees the node's.
    HostToContainer,
    /// Each sees the other's.
    Bidirectional,
}

/// Where a container's last words are taken from.
#[mirror]
pub enum TerminationMessagePolicy {
    /// From the file for them.
    File,
    /// From the log, if it failed and left that file empty.
    FallbackToLogsOnError,
}
