//! `Secret`.

use std::collections::BTreeMap;

use schema_runtime::{Bytes, Map, Value};
use serde::Deserialize;

use super::{Collection, CreateTimeout, Description, Kind, Metadata, Prerequisite, Wait};
use crate::go_json::null_entries_as_empty;
use crate::mirror;

/// Passwords, keys and other confidential entries for pods.
#[mirror(object)]
#[serde(from = "SecretObject")]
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
    #[schema(computed, sensitive, skip_nulls)]
    #[serde(rename = "stringData")]
    pub data: BTreeMap<String, String>,
    /// Entries of bytes, in base64: a manifest's `data`.
    #[schema(sensitive, skip_nulls, lookup(optional))]
    #[serde(rename = "data")]
    pub binary_data: BTreeMap<String, Bytes>,
    /// Entries of plain text that stay out of plans and state. Needs `data_wo_revision`.
    #[schema(write_only, conflicts_with(data), skip_nulls)]
    #[serde(skip)]
    pub data_wo: BTreeMap<String, String>,
    /// Raise this to send `data_wo` again.
    #[schema(range = 1.., requires(data_wo))]
    #[serde(skip)]
    pub data_wo_revision: Option<i64>,
    /// Entries in base64 that stay out of plans and state. Needs `binary_data_wo_revision`.
    #[schema(write_only, conflicts_with(binary_data), skip_nulls)]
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

impl Kind for Secret {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "Secret", "secrets"),
        &["kubernetes_secret_v1", "kubernetes_secret"],
    )
    .with_data_source()
    .with_waits(&[TOKEN])
    .with_prerequisites(account_of_token)
    .with_import_spelling(move_text_to_data)
    .with_module(|resource, _| {
        resource
            .null_elements("stringData", "")
            .null_elements("data", "")
            .yields_to("data", "stringData")
    })
    .with_example(
        "
metadata: {name: login}
stringData: {user: web}
data: {salt: /wAB}",
    );
}

const TOKEN_TYPE: &str = "kubernetes.io/service-account-token";

const TOKEN: Wait = Wait::new("wait_for_service_account_token", "get its token", 1, |it| {
    it["data"]["token"].is_string()
})
.only_if(|secret| secret["type"] == TOKEN_TYPE);

/// Kubernetes deletes a token whose account does not exist.
fn account_of_token(secret: &Value) -> Vec<Prerequisite> {
    let name = &secret["metadata"][0]["annotations"]["kubernetes.io/service-account.name"];
    let name = name.as_str().filter(|_| secret["type"] == TOKEN_TYPE);
    Vec::from_iter(name.map(|name| Prerequisite::new("", "ServiceAccount", name)))
}

/// The provider imports every key as `data`. Left in `binary_data`, a key would count as changed,
/// and that replaces an immutable secret.
fn move_text_to_data(secret: &mut Value) {
    let entries = |name: &str| secret[name].as_object().cloned().unwrap_or_default();
    let (mut text, mut binary) = (entries("data"), Map::new());
    for (key, encoded) in entries("binary_data") {
        match as_text(&encoded) {
            Some(decoded) => _ = text.entry(key).or_insert(decoded.into()),
            None => _ = binary.insert(key, encoded),
        }
    }
    for (name, entries) in [("data", text), ("binary_data", binary)] {
        secret[name] = (!entries.is_empty()).then_some(entries).into();
    }
}

/// The bytes as text, where Terraform would leave that text as it is.
fn as_text(base64: &Value) -> Option<String> {
    let bytes: Bytes = base64.as_str()?.parse().ok()?;
    let text = String::from_utf8(bytes.into()).ok();
    text.filter(|text| unicode_normalization::is_nfc(text))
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

/// A secret as a manifest may give it: with null for an empty entry, and a key in both maps.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a secret")]
struct SecretObject {
    metadata: Metadata,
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
            metadata: object.metadata,
            r#type: object.r#type.filter(|name| !name.is_empty()),
            data: object.string_data,
            binary_data: object.data,
            immutable: object.immutable,
            ..Self::default()
        }
    }
}
