//! The taints of a node, which the server treats as one field.

use schema_kube::ObjectId;
use schema_provider::Result;
use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lifecycle::Fragment;
use super::ownership::{Claim, Observed, items};

/// Some taints of a node.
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

    fn fields(&self, live: &Value) -> Result<Value> {
        let own = self.taints.iter().map(|taint| json!(taint));
        let taints: Value = own.chain(self.others(live)).collect();
        Ok(json!({"spec": {"taints": taints}}))
    }

    fn withdraw(&self, live: &mut Value) {
        let others: Value = self.others(live).collect();
        if let Some(taints) = live.pointer_mut("/spec/taints") {
            *taints = others;
        }
    }

    /// Whoever has added a taint since owns the list, so letting go of it would remove nothing.
    fn remainder(&self, live: &Value) -> Value {
        json!({"spec": {"taints": self.others(live).collect::<Value>()}})
    }

    fn observe(&mut self, found: &Observed<'_>) -> Result<()> {
        let live = items(&found.live["spec"]["taints"]);
        let kept = (self.taints.iter()).filter_map(|own| live.iter().find(|it| own.is(it)));
        self.taints = kept.map(Taint::deserialize).collect::<Result<_, _>>()?;
        Ok(())
    }
}

impl NodeTaints {
    fn others(&self, live: &Value) -> impl Iterator<Item = Value> {
        let taints = items(&live["spec"]["taints"]).iter();
        taints
            .filter(|it| !self.taints.iter().any(|own| own.is(it)))
            .cloned()
    }
}

impl Taint {
    /// A node has one taint for each key and effect.
    fn is(&self, other: &Value) -> bool {
        other["key"] == self.key && other["effect"] == self.effect
    }
}
