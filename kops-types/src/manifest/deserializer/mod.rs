//! Hands a tree to serde, as Go hands JSON to a struct, and notes what the struct does not take.

mod error;
mod value;
mod walk;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::value::{NO_SUCH_FIELD, ValueDeserializer};
use self::walk::Walk;
use super::node::Node;
use super::notes::Notes;
use super::path::Path;
use super::{Problem, ProblemKind};

/// Reads the value at `path` of a document.
pub(super) fn deserialize<T: Serialize + DeserializeOwned>(
    node: &Node,
    path: &Path,
    notes: &mut Notes,
) -> Result<T, Problem> {
    let mut walk = Walk {
        path: node.origin.as_deref().unwrap_or(path).clone(),
        notes,
        buffered: false,
    };
    let reader = ValueDeserializer {
        node,
        walk: &mut walk,
        siblings: &[],
    };
    let value = T::deserialize(reader).map_err(|error| error.place(&walk.path, node))?;
    if walk.buffered {
        // serde drops the unknown keys of such a copy unseen, but they do not come back.
        notes.dropped(node, &serialize(&value)?, (node, path), NO_SUCH_FIELD);
    }
    Ok(value)
}

pub(super) fn serialize(value: &impl Serialize) -> Result<Node, Problem> {
    match serde_json::to_value(value) {
        Ok(value) => Ok(Node::from(&value)),
        Err(error) => Err(Problem::new(ProblemKind::Unwritable, error.to_string())),
    }
}
