//! Hands a tree to serde, as Go hands JSON to a struct, and notes what the struct does not take.

mod collections;
mod error;
mod value;

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed};

use self::error::Error;
use self::value::Reader;
use super::node::Node;
use super::notes::Notes;
use super::path::{Path, Step};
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
    let reader = Reader {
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

const NO_SUCH_FIELD: &str = "the type has no such field";

/// The name that `key` is a likely misspelling of.
fn nearest(key: &str, fields: &[&'static str]) -> Option<&'static str> {
    schema_runtime::did_you_mean(key, fields.iter().copied().filter(|field| *field != key))
}

struct Walk<'n> {
    path: Path,
    notes: &'n mut Notes,
    /// Whether serde copied a mapping to read it later, out of our sight.
    buffered: bool,
}

impl Walk<'_> {
    /// Steps down to `node`, and returns what [`leave`](Self::leave) needs to step back.
    fn enter(&mut self, step: Step, node: &Node) -> Option<Path> {
        let outer = node.origin.as_deref().cloned();
        let outer = outer.map(|origin| std::mem::replace(&mut self.path, origin));
        if outer.is_none() {
            self.path.0.push(step);
        }
        if let Some(doubt) = node.doubt {
            self.notes.doubt(&self.path, node, doubt.message());
        }
        outer
    }

    fn leave(&mut self, outer: Option<Path>) {
        match outer {
            Some(outer) => self.path = outer,
            None => drop(self.path.0.pop()),
        }
    }

    fn descend<'de, S: DeserializeSeed<'de>>(
        &mut self,
        step: Step,
        node: &Node,
        siblings: &'static [&'static str],
        seed: S,
    ) -> Result<S::Value, Error> {
        let outer = self.enter(step, node);
        let walk = &mut *self;
        match seed.deserialize(Reader {
            node,
            walk,
            siblings,
        }) {
            Ok(value) => {
                self.leave(outer);
                Ok(value)
            }
            Err(error) => Err(error.place(&self.path, node).into()),
        }
    }
}
