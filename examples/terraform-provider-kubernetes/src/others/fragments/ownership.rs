//! Which fields of an object are a fragment's.

use std::collections::BTreeMap;

use schema_kube::FieldOwner;
use schema_runtime::Schema;
use serde_json::Value;

/// What every fragment has.
#[derive(Schema)]
pub(super) struct Claim {
    /// Names the object.
    #[schema(computed_only)]
    pub(super) id: Option<String>,
    /// The name under which the server records these fields. Each resource that changes one object
    /// needs its own, or it removes the fields of the others.
    #[schema(
        default = "Terraform",
        pattern = r"\S",
        message = "a name is not blank"
    )]
    pub(super) field_manager: String,
    /// Whether to take fields that other managers own.
    force: bool,
}

impl Claim {
    pub(super) fn owner(&self) -> FieldOwner<'_> {
        FieldOwner::new(&self.field_manager).forced_by("force", self.force)
    }
}

/// An object on the server, beside the record of what one manager has applied to it.
pub(super) struct Observed<'a> {
    pub(super) live: &'a Value,
    applied: &'a Value,
}

impl<'a> Observed<'a> {
    pub(super) fn new(live: &'a Value, claim: &Claim) -> Self {
        let mut records = items(&live["metadata"]["managedFields"]).iter();
        let own =
            records.find(|it| it["manager"] == claim.field_manager && it["operation"] == "Apply");
        let applied = own.map_or(&Value::Null, |record| &record["fieldsV1"]);
        Self { live, applied }
    }

    /// The entries of the map at this JSON pointer that the manager owns or `known` has.
    pub(super) fn entries(
        &self,
        pointer: &str,
        known: &BTreeMap<String, String>,
    ) -> BTreeMap<String, String> {
        let owned = self.applied.pointer(&pointer.replace('/', "/f:"));
        let is_owned = |key: &str| owned.is_some_and(|it| it.get(format!("f:{key}")).is_some());
        let entries = self.live.pointer(pointer).and_then(Value::as_object);
        (entries.into_iter().flatten())
            .filter(|(key, _)| known.contains_key(*key) || is_owned(key))
            .filter_map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned())))
            .collect()
    }
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
