//! `Secret`.

use std::collections::BTreeMap;
use std::fmt;

use schema_runtime::{Bytes, Schema};
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{CreateTimeout, Metadata, unset};
use crate::go_json::{is_zero, null_entries_as_empty};

/// Passwords, keys and other confidential entries for pods.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, PartialEq, Schema, Serialize, Deserialize)]
#[serde(from = "SecretObject", rename_all = "camelCase")]
pub struct Secret {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// What the entries are for, which decides the keys that the server demands.
    #[schema(default = "Opaque", force_new)]
    pub r#type: Option<String>,
    /// Entries of plain text: a manifest's `stringData`.
    #[schema(computed, sensitive)]
    #[serde(rename = "stringData")]
    pub data: BTreeMap<String, String>,
    /// Entries of bytes, in base64: a manifest's `data`.
    #[schema(sensitive)]
    #[serde(rename = "data")]
    pub binary_data: BTreeMap<String, Bytes>,
    /// Entries of plain text that stay out of plans and state. Needs `data_wo_revision`.
    #[schema(write_only, conflicts_with(data))]
    #[serde(skip)]
    pub data_wo: BTreeMap<String, String>,
    /// Raise this to send `data_wo` again.
    #[schema(range = 1.., requires(data_wo))]
    #[serde(skip)]
    pub data_wo_revision: Option<i64>,
    /// Entries in base64 that stay out of plans and state. Needs `binary_data_wo_revision`.
    #[schema(write_only, conflicts_with(binary_data))]
    #[serde(skip)]
    pub binary_data_wo: BTreeMap<String, Bytes>,
    /// Raise this to send `binary_data_wo` again.
    #[schema(range = 1.., requires(binary_data_wo))]
    #[serde(skip)]
    pub binary_data_wo_revision: Option<i64>,
    /// Freezes the entries. From then on, changing them or this flag replaces the secret.
    #[schema(force_new_if = was_frozen)]
    pub immutable: Option<bool>,
    /// Whether creating a `kubernetes.io/service-account-token` secret waits for its token.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_for_service_account_token: bool,
    /// How long to wait for the token: 1 minute unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<CreateTimeout>,
}

impl Secret {
    /// Every entry as the server stores it, the write-only ones too. Text wins over bytes.
    ///
    /// ```
    /// let mut secret = kops_types::kubernetes::Secret::default();
    /// secret.data.insert("user".into(), "admin".into());
    /// assert_eq!(secret.merged_data()["user"].to_string(), "YWRtaW4=");
    /// ```
    pub fn merged_data(&self) -> BTreeMap<String, Bytes> {
        let bytes = self.binary_data.iter().chain(&self.binary_data_wo);
        let bytes = bytes.map(|(key, bytes)| (key, bytes.as_slice()));
        let text = self
            .data
            .iter()
            .chain(&self.data_wo)
            .map(|(key, text)| (key, text.as_bytes()));
        bytes
            .chain(text)
            .map(|(key, value)| (key.clone(), value.into()))
            .collect()
    }
}

#[expect(
    clippy::ref_option,
    clippy::trivially_copy_pass_by_ref,
    reason = "the derive lends the fields"
)]
fn was_frozen(old: &Option<bool>, _new: &Option<bool>) -> bool {
    *old == Some(true)
}

impl Default for Secret {
    fn default() -> Self {
        SecretObject::default().into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Secret")
            .field("metadata", &self.metadata)
            .field("type", &self.r#type)
            .field("immutable", &self.immutable)
            .finish_non_exhaustive()
    }
}

/// A secret as a manifest may give it: with null for an empty entry, and a key in both maps.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a secret")]
struct SecretObject {
    metadata: Metadata,
    #[serde(deserialize_with = "unset::if_zero")]
    r#type: Option<String>,
    #[serde(deserialize_with = "null_entries_as_empty")]
    string_data: BTreeMap<String, String>,
    #[serde(deserialize_with = "null_entries_as_empty")]
    data: BTreeMap<String, Bytes>,
    immutable: Option<bool>,
}

impl From<SecretObject> for Secret {
    fn from(mut object: SecretObject) -> Self {
        // The server lets the text win, and the provider the bytes.
        object
            .data
            .retain(|key, _| !object.string_data.contains_key(key));
        Self {
            id: None,
            metadata: object.metadata,
            r#type: object.r#type,
            data: object.string_data,
            binary_data: object.data,
            data_wo: BTreeMap::new(),
            data_wo_revision: None,
            binary_data_wo: BTreeMap::new(),
            binary_data_wo_revision: None,
            immutable: object.immutable,
            wait_for_service_account_token: true,
            timeouts: None,
        }
    }
}
