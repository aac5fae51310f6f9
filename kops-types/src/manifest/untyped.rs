//! An object for which there is no struct to read it by.

use serde_json::Value;

use super::node::{Content, Doubt, Node};
use super::notes::{Notes, mismatch};
use super::path::{Path, Step};
use super::yaml::scalar;
use super::{Problem, template};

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
    template::note_in_metadata(root, notes);
    Ok(())
}

fn note_doubts(node: &Node, path: &mut Path, notes: &mut Notes) {
    // A custom resource may well hold a template, as an alerting rule does.
    let is_in_spec = || path.0.first() != Some(&Step::Key("metadata".into()));
    let is_meant = |doubt: &Doubt| matches!(doubt, Doubt::Template) && is_in_spec();
    if let Some(doubt) = node.doubt.filter(|doubt| !is_meant(doubt)) {
        notes.doubt(path, node, doubt.message());
    }
    for (step, inner) in node.children() {
        path.0.push(step);
        note_doubts(inner, path, notes);
        path.0.pop();
    }
}
