//! Volumes whose files Kubernetes writes.

use crate::kubernetes::{FileMode, ObjectFieldSelector, ResourceFieldSelector};
use crate::mirror;

/// The entries of a config map, as files.
#[mirror]
pub struct ConfigMapVolume {
    /// The config map's name.
    pub name: String,
    /// The entries to show, if not all.
    pub items: Vec<KeyToPath>,
    /// The permissions of the files.
    #[schema(default = "0644")]
    pub default_mode: Option<FileMode>,
    /// Whether the pod starts without it.
    #[schema(default = false)]
    pub optional: Option<bool>,
}

/// The entries of a secret, as files.
#[mirror]
pub struct SecretVolume {
    /// The secret's name.
    pub secret_name: String,
    /// The entries to show, if not all.
    pub items: Vec<KeyToPath>,
    /// The permissions of the files.
    #[schema(default = "0644")]
    pub default_mode: Option<FileMode>,
    /// Whether the pod starts without it.
    #[schema(default = false)]
    pub optional: Option<bool>,
}

/// One entry as a file.
#[mirror]
pub struct KeyToPath {
    /// The entry's key.
    pub key: String,
    /// The file's path in the volume.
    #[schema(validate = relative_path, example = "app.conf")]
    pub path: String,
    /// Its permissions, if not the volume's.
    pub mode: Option<FileMode>,
}

/// Facts about the pod, as files.
#[mirror]
pub struct DownwardApiVolume {
    /// The files.
    #[schema(within("field_ref", required))]
    pub items: Vec<DownwardApiFile>,
    /// Their permissions.
    #[schema(default = "0644")]
    pub default_mode: Option<FileMode>,
}

/// One fact about the pod, as a file.
#[mirror]
pub struct DownwardApiFile {
    /// The file's path in the volume.
    #[schema(required, validate = relative_path, example = "labels")]
    pub path: String,
    /// A field of the pod.
    pub field_ref: Option<ObjectFieldSelector>,
    /// A request or a limit of a container.
    #[schema(within("container_name", required))]
    pub resource_field_ref: Option<ResourceFieldSelector>,
    /// Its permissions, if not the volume's.
    pub mode: Option<FileMode>,
}

/// Files from several sources in one folder.
#[mirror]
pub struct ProjectedVolume {
    /// The sources.
    #[schema(required)]
    pub sources: Vec<VolumeProjection>,
    /// The permissions of the files.
    #[schema(default = "0644")]
    pub default_mode: Option<FileMode>,
}

/// One source of a projected volume. Set one.
#[mirror]
pub struct VolumeProjection {
    /// The entries of a config map.
    pub config_map: Option<EntriesProjection>,
    /// The entries of a secret.
    pub secret: Option<EntriesProjection>,
    /// Facts about the pod.
    #[serde(rename = "downwardAPI")]
    pub downward_api: Option<DownwardApiProjection>,
    /// A token of the pod's service account.
    pub service_account_token: Option<TokenProjection>,
}

/// The entries of a config map or a secret.
#[mirror]
pub struct EntriesProjection {
    /// The object's name.
    pub name: String,
    /// The entries to show, if not all.
    pub items: Vec<KeyToPath>,
    /// Whether the pod starts without it.
    #[schema(default = false)]
    pub optional: Option<bool>,
}

/// Facts about the pod.
#[mirror]
pub struct DownwardApiProjection {
    /// The files.
    pub items: Vec<DownwardApiFile>,
}

/// A token that the kubelet renews.
#[mirror]
pub struct TokenProjection {
    /// The file's path in the volume.
    #[schema(required)]
    pub path: String,
    /// Whom it is meant for, if not the API server.
    pub audience: String,
    /// How long each lasts.
    #[schema(default = 3600, range = 600..)]
    pub expiration_seconds: Option<i64>,
}

pub(super) fn relative_path(path: &str) -> Result<(), &'static str> {
    if path.starts_with('/') || path.starts_with("..") || path.split('/').any(|step| step == "..") {
        return Err("must stay inside the volume: no `/` or `..` at its start, and no `..` step");
    }
    Ok(())
}
