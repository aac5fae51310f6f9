//! Turns attribute values into the body of a block.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Note;
use super::path::{child, item};
use crate::hcl::input::value_when_unset;
use crate::hcl::syntax::{Body, Expr};
use crate::table::{Attribute, Block, BlockKind, Type};

pub(super) struct Writer<'a> {
    notes: &'a BTreeMap<String, Note>,
    pub(super) sensitive_paths: Vec<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(notes: &'a BTreeMap<String, Note>) -> Self {
        Self {
            notes,
            sensitive_paths: Vec::new(),
        }
    }

    /// Attributes first, then blocks, each in the order of their declaration.
    pub(super) fn body(&mut self, block: Block, object: &Value, path: &str) -> Body {
        let mut body = Body::new();
        let settable = block.attributes().filter(|a| !a.is_computed_only());
        let (blocks, attributes): (Vec<_>, Vec<_>) = settable.partition(|a| a.is_block());
        for attribute in attributes.into_iter().chain(blocks) {
            let path = child(path, attribute.name());
            let value = &object[attribute.name()];
            let written = self.is_wanted(&path)
                || block.kind() != BlockKind::Struct
                || !goes_without_saying(attribute, value);
            let value = if written { value } else { &Value::Null };
            if attribute.is_block() {
                self.blocks(&mut body, attribute, value, &path);
            } else {
                self.attribute(&mut body, attribute, value, &path);
            }
        }
        body
    }

    /// Whether the caller set this path, or said anything about what is inside it.
    fn is_wanted(&self, path: &str) -> bool {
        let inside = |step| {
            let prefix = format!("{path}{step}");
            let mut later = self.notes.range(prefix.clone()..);
            later
                .next()
                .is_some_and(|(noted, _)| noted.starts_with(&prefix))
        };
        self.notes.get(path).is_some_and(|note| note.always_written) || inside('.') || inside('[')
    }

    fn comments(&self, body: &mut Body, path: &str) {
        for text in self.notes.get(path).iter().flat_map(|note| &note.comments) {
            body.comment(text);
        }
    }

    fn attribute(&mut self, body: &mut Body, attribute: Attribute, value: &Value, path: &str) {
        self.comments(body, path);
        if let Some(reference) = self.notes.get(path).and_then(|note| note.reference.clone()) {
            body.attribute(attribute.name(), reference);
        } else if !value.is_null() {
            let expression = if attribute.is_nested_attribute() {
                self.nested(attribute.ty(), value, path)
            } else {
                if attribute.holds_secret() {
                    self.sensitive_paths.push(path.to_owned());
                }
                Expr::literal(value)
            };
            body.attribute(attribute.name(), expression);
        }
    }

    fn blocks(&mut self, body: &mut Body, attribute: Attribute, value: &Value, path: &str) {
        let Some(block) = attribute.ty().block() else {
            return;
        };
        let objects: Vec<_> = match value {
            Value::Null => Vec::new(),
            Value::Array(items) => (0..).map(|index| item(path, index)).zip(items).collect(),
            object => vec![(path.to_owned(), object)],
        };
        let mut written = Body::new();
        self.comments(&mut written, path);
        for (object_path, object) in objects {
            if object_path != path {
                self.comments(&mut written, &object_path);
            }
            let inner = self.body(block, object, &object_path);
            written.block(attribute.name(), &[], inner).gap();
        }
        if !written.is_empty() {
            body.gap().append(written).gap();
        }
    }

    /// The value of a nested attribute, in whose objects unset attributes may be left out.
    fn nested(&mut self, ty: Type, value: &Value, path: &str) -> Expr {
        match (ty, value) {
            (Type::Object(block), Value::Object(_)) => Expr::Object(self.body(block, value, path)),
            (Type::List(element) | Type::Set(element), Value::Array(items)) => {
                Expr::tuple(items.iter().enumerate().map(|(index, value)| {
                    let path = item(path, index);
                    let mut comments = Body::new();
                    self.comments(&mut comments, &path);
                    match self.nested(element.ty(), value, &path) {
                        Expr::Object(body) => {
                            comments.append(body);
                            Expr::Object(comments)
                        }
                        other => other,
                    }
                }))
            }
            (Type::Map(_, element), Value::Object(entries)) => {
                let sorted: BTreeMap<_, _> = entries.iter().collect();
                let path = format!("{path}[*]");
                let entries = sorted.into_iter();
                Expr::object(
                    entries.map(|(k, v)| (k.as_str(), self.nested(element.ty(), v, &path))),
                )
            }
            _ => Expr::literal(value),
        }
    }
}

/// Whether the value tells no more than leaving it out. An `Option` tells that it was set.
fn goes_without_saying(attribute: Attribute, value: &Value) -> bool {
    attribute.is_optional()
        && !attribute.is_option()
        && value_when_unset(attribute).as_ref() == Some(value)
}
