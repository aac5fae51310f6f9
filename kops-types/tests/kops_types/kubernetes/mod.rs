//! The Kubernetes kinds: on their own, and against recordings of the real provider.

/// Calls a generic function for each kind, with its short resource name, and lists the results.
macro_rules! for_each_kind {
    ($check:ident -> $result:ty) => {{
        use kops_types::kubernetes::{Kind, KindVisitor, visit_kinds};
        struct Results(Vec<$result>);
        impl KindVisitor for Results {
            fn visit<K: Kind>(&mut self) {
                self.0.push($check::<K>(K::DESCRIPTION.short_name()));
            }
        }
        let mut results = Results(Vec::new());
        visit_kinds(&mut results);
        results.0
    }};
}

mod descriptions;
mod every_field;
mod meaning;
mod open_api;
mod real_schemas;
mod recorded_applies;
mod recorded_tables;
mod tables;

use serde_json::Value;

/// The kinds of release 0.1.0.
const FIRST_KINDS: [&str; 9] = [
    "ClusterRoleBinding",
    "ConfigMap",
    "Namespace",
    "PersistentVolumeClaim",
    "RoleBinding",
    "Secret",
    "Service",
    "ServiceAccount",
    "StorageClass",
];

#[track_caller]
fn members(value: &Value) -> &serde_json::Map<String, Value> {
    value.as_object().expect("an object")
}

/// The elements of a list, and none for anything else.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
