//! Entries of a config map or a secret.

use std::collections::BTreeMap;

use schema_kube::ObjectId;
use schema_provider::Result;
use schema_runtime::{Bytes, Schema};
use serde_json::{Value, json};

use super::lifecycle::Fragment;
use super::ownership::{Claim, Observed};
use super::target::Name;

pub(super) type ConfigMapData = Entries<false>;
pub(super) type SecretData = Entries<true>;

/// Some entries of an object that exists already.
#[derive(Schema)]
pub(super) struct Entries<const IN_SECRET: bool> {
    /// Which object.
    #[schema(required, within("namespace", default = "default"))]
    metadata: Name,
    /// The entries to set, as plain text.
    #[schema(required, skip_nulls)]
    data: BTreeMap<String, String>,
    #[schema(inline)]
    claim: Claim,
}

impl<const IN_SECRET: bool> Fragment for Entries<IN_SECRET> {
    fn target(&self) -> ObjectId {
        let kind = if IN_SECRET { "Secret" } else { "ConfigMap" };
        ObjectId::new("v1", kind, &self.metadata.namespace, &self.metadata.name)
    }

    fn id(&self) -> String {
        format!("{}/{}", self.metadata.namespace, self.metadata.name)
    }

    fn claim(&mut self) -> &mut Claim {
        &mut self.claim
    }

    fn fields(&self, _: &Value) -> Result<Value> {
        let mut data = self.data.clone();
        if IN_SECRET {
            for value in data.values_mut() {
                *value = Bytes::from(value.as_bytes()).to_string();
            }
        }
        Ok(json!({ "data": data }))
    }

    fn observe(&mut self, found: &Observed<'_>) -> Result<()> {
        self.data = found.entries("/data", &self.data);
        if IN_SECRET {
            for value in self.data.values_mut() {
                *value = String::from_utf8_lossy(&value.parse::<Bytes>()?).into_owned();
            }
        }
        Ok(())
    }
}
