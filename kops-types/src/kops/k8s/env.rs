//! Environment variables of a container.

use schema_runtime::Quantity;

use crate::mirror;

/// An environment variable, with a literal value or one read from elsewhere.
#[mirror]
pub struct EnvVar {
    /// What the variable is called.
    #[schema(required)]
    #[mirror(always)]
    pub name: String,
    /// The literal text, in which `$(NAME)` stands for an earlier variable.
    pub value: String,
    /// Where to read the text from instead.
    pub value_from: Option<EnvVarSource>,
}

/// Where a variable's value comes from. Set one.
#[mirror]
pub struct EnvVarSource {
    /// A field of the pod.
    pub field_ref: Option<ObjectFieldSelector>,
    /// A request or a limit of a container.
    pub resource_field_ref: Option<ResourceFieldSelector>,
    /// An entry of a config map.
    pub config_map_key_ref: Option<ConfigMapKeySelector>,
    /// An entry of a secret.
    pub secret_key_ref: Option<SecretKeySelector>,
    /// An entry of an environment file in a volume.
    pub file_key_ref: Option<FileKeySelector>,
}

/// A field of the pod.
#[mirror]
pub struct ObjectFieldSelector {
    /// The version that the path is written for, by default `v1`.
    pub api_version: String,
    /// The way to the field, such as `metadata.name`.
    #[schema(required)]
    #[mirror(always)]
    pub field_path: String,
}

/// A request or a limit of a container.
#[mirror]
pub struct ResourceFieldSelector {
    /// Whose resources are meant, by default this container's.
    pub container_name: String,
    /// Which one, such as `limits.memory`.
    #[schema(required)]
    #[mirror(always)]
    pub resource: String,
    /// The unit that the amount is given in. It has no Terraform attribute.
    #[schema(skip)]
    #[mirror(always)]
    pub divisor: Quantity,
}

/// An object in the same namespace.
#[mirror]
pub struct LocalObjectReference {
    /// What the object is called.
    pub name: String,
}

/// One entry of a config map.
#[mirror]
pub struct ConfigMapKeySelector {
    /// The config map, in the pod's namespace.
    pub name: String,
    /// The entry to read.
    #[schema(required)]
    #[mirror(always)]
    pub key: String,
    /// Lets the pod start when the config map or the entry is missing.
    pub optional: Option<bool>,
}

/// One entry of a secret.
#[mirror]
pub struct SecretKeySelector {
    /// The secret, in the pod's namespace.
    pub name: String,
    /// The entry to read.
    #[schema(required)]
    #[mirror(always)]
    pub key: String,
    /// Lets the pod start when the secret or the entry is missing.
    pub optional: Option<bool>,
}

/// One entry of an environment file in a volume.
#[mirror]
pub struct FileKeySelector {
    /// The volume that holds the file.
    #[mirror(always)]
    pub volume_name: String,
    /// Where the file lies in that volume.
    #[mirror(always)]
    pub path: String,
    /// The entry to read.
    #[schema(required)]
    #[mirror(always)]
    pub key: String,
    /// Lets the pod start when the file or the entry is missing.
    pub optional: Option<bool>,
}
