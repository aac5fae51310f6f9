//! `ConfigMap`.

use std::collections::BTreeMap;

use schema_runtime::{Bytes, Schema};
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::Metadata;
use crate::go_json::{is_zero, null_entries_as_empty};

/// Settings and files for pods, none of them confidential.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ConfigMap {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// Entries of text.
    #[schema(output)]
    pub data: BTreeMap<String, String>,
    /// Entries of bytes, in base64, under keys that `data` does not use.
    #[serde(deserialize_with = "null_entries_as_empty")]
    pub binary_data: BTreeMap<String, Bytes>,
    /// Freezes the entries. From then on, changing them or this flag replaces the config map.
    #[schema(force_new_if = was_frozen)]
    #[serde_with(skip_apply)]
    pub immutable: bool,
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "the derive lends the fields"
)]
fn was_frozen(old: &bool, _new: &bool) -> bool {
    *old
}
