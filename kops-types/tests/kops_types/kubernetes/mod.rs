//! The Kubernetes kinds: on their own, and against recordings of the real provider.

/// Calls a generic function once for each kind, with its unversioned resource name.
macro_rules! for_each_kind {
    ($check:ident) => {{
        use kops_types::kubernetes as kinds;
        [
            $check::<kinds::ClusterRoleBinding>("kubernetes_cluster_role_binding"),
            $check::<kinds::ConfigMap>("kubernetes_config_map"),
            $check::<kinds::Namespace>("kubernetes_namespace"),
            $check::<kinds::PersistentVolumeClaim>("kubernetes_persistent_volume_claim"),
            $check::<kinds::RoleBinding>("kubernetes_role_binding"),
            $check::<kinds::Secret>("kubernetes_secret"),
            $check::<kinds::Service>("kubernetes_service"),
            $check::<kinds::ServiceAccount>("kubernetes_service_account"),
            $check::<kinds::StorageClass>("kubernetes_storage_class"),
        ]
    }};
}

mod meaning;
mod recorded_applies;
mod recorded_tables;
mod tables;

use serde_json::Value;

#[track_caller]
fn members(value: &Value) -> &serde_json::Map<String, Value> {
    value.as_object().expect("an object")
}

/// The elements of a list, and none for anything else.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
