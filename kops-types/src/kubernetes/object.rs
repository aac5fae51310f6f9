//! What all objects have in common.

use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ImportId;

/// A kind of Kubernetes object, and where the API keeps it.
///
/// ```
/// use kops_types::kubernetes::{ConfigMap, Object};
///
/// let mut settings = ConfigMap::default();
/// settings.metadata.name = Some("settings".into());
/// assert_eq!(ConfigMap::PLURAL, "configmaps");
/// assert_eq!(settings.import_id().as_deref(), Some("default/settings"));
/// ```
pub trait Object: Schema + Serialize + DeserializeOwned {
    /// The `apiVersion` of a manifest.
    const API_VERSION: &'static str;
    /// The `kind` of a manifest.
    const KIND: &'static str;
    /// The name of the collection in the API's paths.
    const PLURAL: &'static str;
    /// Whether its objects live in a namespace.
    const NAMESPACED: bool;

    /// The name, unless the server is still to generate it.
    fn name(&self) -> Option<&str>;

    /// The namespace, which is `default` if none is set. `None` for a cluster-wide kind.
    fn namespace(&self) -> Option<&str>;

    /// The provider's id for the object: `NAMESPACE/NAME`, or the name of a cluster-wide one.
    fn import_id(&self) -> Option<String> {
        Some(ImportId::new(self.namespace(), self.name()?).to_string())
    }
}
