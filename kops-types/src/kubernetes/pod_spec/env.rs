//! Environment variables, and where their values come from.

use schema_runtime::Quantity;

use crate::mirror;

/// One environment variable.
#[mirror]
pub struct EnvVar {
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Its value, in which `$(NAME)` stands for an earlier variable.
    pub value: String,
    /// Where to get the value instead.
    pub value_from: Option<EnvVarSource>,
}

/// Where a variable gets its value. Set one.
#[mirror]
pub struct EnvVarSource {
    /// An entry of a config map.
    pub config_map_key_ref: Option<KeySelector>,
    /// An entry of a secret.
    pub secret_key_ref: Option<KeySelector>,
    /// A field of the pod.
    pub field_ref: Option<ObjectFieldSelector>,
    /// A request or a limit of a container.
    pub resource_field_ref: Option<ResourceFieldSelector>,
}

/// One entry of a config map or a secret in the pod's namespace.
#[mirror]
pub struct KeySelector {
    /// The object's name.
    pub name: String,
    /// The entry's key.
    pub key: String,
    /// Whether the pod starts without it.
    #[schema(default = false)]
    pub optional: Option<bool>,
}

/// A field of the pod.
#[mirror]
pub struct ObjectFieldSelector {
    /// Its path, such as `metadata.name`.
    pub field_path: String,
    /// The version in which the path is written.
    #[schema(default = "v1")]
    #[mirror(zero_is_absent)]
    pub api_version: Option<String>,
}

/// A request or a limit of a container.
#[mirror]
pub struct ResourceFieldSelector {
    /// Which one, such as `limits.cpu`.
    #[schema(required)]
    pub resource: String,
    /// The container. For a variable, its own unless set.
    pub container_name: String,
    /// The unit of the result. Kubernetes stores none as 0, which acts as 1.
    #[schema(default = "1")]
    #[mirror(absent = Quantity::default())]
    #[serde(skip_serializing_if = "Quantity::is_zero")]
    pub divisor: Quantity,
}

/// An object whose entries all become variables.
#[mirror]
pub struct EnvFromSource {
    /// A config map.
    pub config_map_ref: Option<EnvSource>,
    /// A secret.
    pub secret_ref: Option<EnvSource>,
    /// Put before each key.
    pub prefix: String,
}

/// A config map or a secret in the pod's namespace.
#[mirror]
pub struct EnvSource {
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Whether the pod starts without it.
    #[schema(default = false)]
    pub optional: Option<bool>,
}
