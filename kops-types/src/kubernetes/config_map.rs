//! `ConfigMap`.

use std::collections::BTreeMap;

use schema_runtime::Bytes;

use super::{Collection, Description, Kind, Metadata};
use crate::go_json::null_entries_as_empty;
use crate::mirror;

/// Settings and files for pods, none of them confidential.
#[mirror(object)]
pub struct ConfigMap {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// Entries of text.
    #[schema(output, skip_nulls)]
    pub data: BTreeMap<String, String>,
    /// Entries of bytes, in base64, under keys that `data` does not use.
    #[serde(deserialize_with = "null_entries_as_empty")]
    #[schema(skip_nulls)]
    pub binary_data: BTreeMap<String, Bytes>,
    /// Freezes the entries. From then on, changing them or this flag replaces the config map.
    #[schema(force_new_if = was_frozen, lookup(optional))]
    #[mirror(always)]
    pub immutable: bool,
}

impl Kind for ConfigMap {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "ConfigMap", "configmaps"),
        &["kubernetes_config_map_v1", "kubernetes_config_map"],
    )
    .with_data_source()
    .with_module(|resource, _| {
        resource
            .null_elements("data", "")
            .null_elements("binaryData", "")
    })
    .with_example(
        "
metadata: {name: web}
data: {mode: fast}
binaryData: {icon: /wAB}",
    );
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "the derive lends the fields"
)]
fn was_frozen(old: &bool, _new: &bool) -> bool {
    *old
}
