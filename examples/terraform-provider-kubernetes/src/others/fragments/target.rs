//! The object that a fragment is part of.

use schema_kube::ObjectId;
use schema_runtime::Schema;
use serde_json::{Value, json};

/// An object of any kind.
#[derive(Schema)]
pub(super) struct Target {
    /// The object's group and version, as in `apps/v1`.
    #[schema(required, force_new)]
    api_version: String,
    /// Its kind, as in `Deployment`.
    #[schema(required, force_new)]
    kind: String,
    /// Which object.
    #[schema(required)]
    metadata: Name,
}

#[derive(Schema)]
pub(super) struct Name {
    /// The object's name.
    #[schema(required, force_new, length = 1..)]
    pub(super) name: String,
    /// Its namespace, if its kind has them: `default` unless set.
    #[schema(force_new)]
    pub(super) namespace: String,
}

impl Target {
    pub(super) fn id(&self) -> ObjectId {
        let Name { name, namespace } = &self.metadata;
        ObjectId::new(&self.api_version, &self.kind, namespace, name)
    }

    /// The JSON pointer to what describes its pods.
    pub(super) fn pod_template(&self) -> &'static str {
        match &*self.kind.to_ascii_lowercase() {
            "cronjob" => "/spec/jobTemplate/spec/template",
            "pod" => "",
            _ => "/spec/template",
        }
    }
}

/// An object that has nothing but `value`, at this JSON pointer.
pub(super) fn only(pointer: &str, value: Value) -> Value {
    let keys = pointer.rsplit_terminator('/').filter(|key| !key.is_empty());
    keys.fold(value, |inner, key| json!({ key: inner }))
}
