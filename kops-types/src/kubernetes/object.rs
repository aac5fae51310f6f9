//! What the nine kinds have in common.

use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    ClusterRoleBinding, ConfigMap, Namespace, PersistentVolumeClaim, RoleBinding, Secret, Service,
    ServiceAccount, StorageClass,
};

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
        let name = self.name()?;
        Some(match self.namespace() {
            Some(namespace) => format!("{namespace}/{name}"),
            None => name.to_owned(),
        })
    }
}

macro_rules! objects {
    ($($kind:ident: $api_version:literal, $plural:literal $(, in $namespace:ident)?;)*) => {$(
        impl Object for $kind {
            const API_VERSION: &'static str = $api_version;
            const KIND: &'static str = stringify!($kind);
            const PLURAL: &'static str = $plural;
            const NAMESPACED: bool = !stringify!($($namespace)?).is_empty();

            fn name(&self) -> Option<&str> {
                self.metadata.name.as_deref()
            }

            fn namespace(&self) -> Option<&str> {
                None$(.or(self.metadata.$namespace.as_deref()).or(Some("default")))?
            }
        }
    )*};
}

objects! {
    ClusterRoleBinding: "rbac.authorization.k8s.io/v1", "clusterrolebindings";
    ConfigMap: "v1", "configmaps", in namespace;
    Namespace: "v1", "namespaces";
    PersistentVolumeClaim: "v1", "persistentvolumeclaims", in namespace;
    RoleBinding: "rbac.authorization.k8s.io/v1", "rolebindings", in namespace;
    Secret: "v1", "secrets", in namespace;
    Service: "v1", "services", in namespace;
    ServiceAccount: "v1", "serviceaccounts", in namespace;
    StorageClass: "storage.k8s.io/v1", "storageclasses";
}
