//! The taints of a node, which the server treats as one field.

use schema_kube::ObjectId;
use schema_provider::Result;
use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lifecycle::Fragment;
use super::ownership::{Claim, Observed, items};

/// All the taints of a node.
#[derive(Schema)]
pub(super) struct NodeTaints {
    /// Which node.
    #[schema(required)]
    metadata: NodeName,
    /// The taints.
    #[schema(rename = "taint", required, validate = have_distinct_keys)]
    taints: Vec<Taint>,
    #[schema(inline)]
    claim: Claim,
}

#[derive(Schema)]
struct NodeName {
    /// The node's name.
    #[schema(required, force_new, length = 1..)]
    name: String,
}

/// Keeps pods that do not tolerate it off a node.
#[derive(Default, Schema, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Taint {
    /// Its key.
    #[schema(required)]
    key: String,
    /// Its value, which may be empty.
    #[schema(required)]
    value: String,
    /// `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
    #[schema(required)]
    effect: String,
}

fn have_distinct_keys(taints: &[Taint]) -> Result<(), String> {
    for (position, Taint { key, .. }) in taints.iter().enumerate() {
        if taints[..position].iter().any(|earlier| earlier.key == *key) {
            return Err(format!("the key {key:?} is repeated; keep one"));
        }
    }
    Ok(())
}

impl Fragment for NodeTaints {
    const HAS_VOLATILE_ID: bool = true;

    fn target(&self) -> ObjectId {
        ObjectId::new("v1", "Node", "", &self.metadata.name)
    }

    fn id(&self) -> String {
        let append =
            |id, Taint { key, value, effect }: &Taint| format!("{id},{key}={value}:{effect}");
        self.taints.iter().fold(self.metadata.name.clone(), append)
    }

    fn claim(&mut self) -> &mut Claim {
        &mut self.claim
    }

    fn fields(&self, _: &Value) -> Result<Value> {
        Ok(json!({"spec": {"taints": self.taints}}))
    }

    /// Whoever has added a taint since owns the list, so letting go of it would remove nothing.
    fn remainder(&self, live: &Value) -> Value {
        let is_foreign = |it: &&Value| self.taints.iter().all(|own| it["key"] != own.key);
        let rest: Vec<_> = items(&live["spec"]["taints"])
            .iter()
            .filter(is_foreign)
            .collect();
        json!({"spec": {"taints": rest}})
    }

    fn observe(&mut self, found: &Observed<'_>) -> Result<()> {
        let taints = items(&found.live["spec"]["taints"])
            .iter()
            .map(Taint::deserialize);
        self.taints = taints.collect::<Result<_, _>>()?;
        Ok(())
    }
}
