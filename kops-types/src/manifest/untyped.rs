//! An object for which there is no struct to read it by.

use serde_json::Value;

use super::Problem;
use super::node::{Content, Doubt, Node};
use super::notes::{Notes, mismatch};
use super::path::{Path, Step};
use super::yaml::scalar;

/// What to make of an unquoted boolean or number.
#[derive(Clone, Copy)]
pub(crate) enum Reading {
    /// Only text can stand there.
    AsWritten,
    /// Any JSON can, and no schema will convert it.
    AsKubectl,
    /// `1.30` stays text, which a schema that wants a number converts.
    Lossless,
}

impl Reading {
    pub(super) fn of(self, text: &str) -> Value {
        match (self, scalar::number(text)) {
            (Self::AsWritten, _) => text.into(),
            (Self::AsKubectl, Some(scalar::Number::Float(number))) => number.into(),
            _ => scalar::value(text),
        }
    }
}

pub(super) fn check(root: &Node, notes: &mut Notes) -> Result<(), Problem> {
    for keys in ["metadata.name", "metadata.namespace"] {
        if let Some(node) = root.get(keys)
            && !matches!(node.content, Content::Text(_))
        {
            let path = Path::default().join(keys);
            return Err(mismatch(&path, node, "text, in quotes"));
        }
    }
    note_doubts(root, &mut Path::default(), notes);
    Ok(())
}

fn note_doubts(node: &Node, path: &mut Path, notes: &mut Notes) {
    // A custom resource may well hold a template, as an alerting rule does.
    let is_in_spec = || path.0.first() != Some(&Step::Key("metadata".into()));
    let is_meant = |doubt: &Doubt| matches!(doubt, Doubt::Template) && is_in_spec();
    if let Some(doubt) = node.doubt.filter(|doubt| !is_meant(doubt)) {
        notes.doubt(path, node, doubt.message());
    }
    let items = node.items().into_iter().flatten().enumerate();
    let items = items.map(|(index, item)| (Step::Index(index), item));
    let entries = node.entries().into_iter().flatten();
    for (step, inner) in items.chain(entries.map(|(key, it)| (Step::Key(key.clone()), it))) {
        path.0.push(step);
        note_doubts(inner, path, notes);
        path.0.pop();
    }
}
