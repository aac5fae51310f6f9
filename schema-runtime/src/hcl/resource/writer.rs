//! Turns attribute values into the body of a block.

use std::collections::BTreeMap;
use std::ops::Bound;

use serde_json::{Map, Value};

use super::dynamic;
use super::path::{child, item, member};
use crate::flatten::{describe_loss, reason_of_loss};
use crate::hcl::attributes::{in_written_order, value_when_unset};
use crate::hcl::syntax::{Body, Expr, call};
use crate::scalar::DynamicType;
use crate::table::{Attribute, Block, BlockKind, Format, Type};

/// What the caller has asked for at one path.
#[derive(Clone, Default)]
pub(super) struct Note {
    pub(super) comments: Vec<String>,
    pub(super) reference: Option<Expr>,
    pub(super) always_written: bool,
    pub(super) leads: bool,
}

pub(super) struct ValueWriter<'a> {
    notes: &'a BTreeMap<String, Note>,
    pub(super) sensitive_paths: Vec<String>,
}

impl<'a> ValueWriter<'a> {
    pub(super) fn new(notes: &'a BTreeMap<String, Note>) -> Self {
        Self {
            notes,
            sensitive_paths: Vec::new(),
        }
    }

    pub(super) fn body(&mut self, block: Block, object: &Value, path: &str) -> Body {
        let mut body = Body::new();
        let noted = self.notes_from(path);
        let noted: Vec<_> = noted
            .map(|(it, _)| it[path.len()..].trim_start_matches('.'))
            .collect();
        let leads = |attribute: &Attribute| {
            path.is_empty() && (self.notes.get(attribute.name())).is_some_and(|note| note.leads)
        };
        let is_present = |(attribute, value): &(Attribute, &Value)| {
            let is_absent = value.is_null()
                || (value.as_array().is_some_and(Vec::is_empty) && attribute.is_block());
            !is_absent || noted.iter().any(|it| it.starts_with(attribute.name()))
        };
        let values = in_written_order(block).map(|it| (it, &object[it.name()]));
        let present = values.filter(is_present);
        let (first, rest): (Vec<_>, Vec<_>) = present.partition(|(it, _)| leads(it));
        for (attribute, value) in first.into_iter().chain(rest) {
            let path = child(path, attribute.name());
            let written = self.is_wanted(&path)
                || block.kind() != BlockKind::Struct
                || !goes_without_saying(attribute, value);
            let value = if written { value } else { &Value::Null };
            if attribute.is_block() && !holds_lost_block(value) {
                self.blocks(&mut body, attribute, value, &path);
            } else {
                self.attribute(&mut body, attribute, value, &path);
            }
        }
        body
    }

    /// Whether the caller set this path, or gave a value or a reference inside it.
    fn is_wanted(&self, path: &str) -> bool {
        let writes = |note: &Note| note.always_written || note.reference.is_some();
        self.notes.get(path).is_some_and(|note| note.always_written)
            || self.notes_inside(path).any(|(_, note)| writes(note))
    }

    /// The notes whose paths start with this text.
    fn notes_from(&self, path: &str) -> impl Iterator<Item = (&'a String, &'a Note)> {
        let later = (self.notes).range::<str, _>((Bound::Included(path), Bound::Unbounded));
        later.take_while(move |(noted, _)| noted.starts_with(path))
    }

    fn notes_inside(&self, path: &str) -> impl Iterator<Item = (&'a String, &'a Note)> {
        (self.notes_from(path)).filter(|(noted, _)| noted[path.len()..].starts_with(['.', '[']))
    }

    /// The comments on the inside of something that is absent, which stand in its place.
    fn stranded_comments(&self, body: &mut Body, path: &str) {
        for text in self.notes_inside(path).flat_map(|(_, note)| &note.comments) {
            body.comment(text);
        }
    }

    fn comments(&self, body: &mut Body, path: &str) {
        for text in self.notes.get(path).iter().flat_map(|note| &note.comments) {
            body.comment(text);
        }
    }

    fn reference(&self, path: &str) -> Option<Expr> {
        self.notes.get(path)?.reference.clone()
    }

    fn attribute(&mut self, body: &mut Body, attribute: Attribute, value: &Value, path: &str) {
        self.comments(body, path);
        if let Some(reference) = self.reference(path) {
            body.attribute(attribute.name(), reference);
        } else if value.is_null() {
            self.stranded_comments(body, path);
        } else {
            let expression = if let Some(failure) = failure(value, attribute) {
                failure
            } else if attribute.is_nested_attribute() {
                self.nested(attribute, attribute.ty(), value, path)
            } else {
                if attribute.holds_secret() && !is_blank(value) {
                    self.sensitive_paths.push(path.to_owned());
                }
                if matches!(attribute.ty(), Type::Dynamic) {
                    let (ty, value) = dynamic::stated_parts(value);
                    self.dynamic(&ty, value, path, body)
                } else {
                    plain(value, attribute.ty(), attribute)
                }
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
        if objects.is_empty() {
            self.stranded_comments(&mut written, path);
        }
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
    fn nested(&mut self, owner: Attribute, ty: Type, value: &Value, path: &str) -> Expr {
        if let Some(failure) = failure(value, owner) {
            return failure;
        }
        match (ty, value) {
            (Type::Object(block), Value::Object(_)) => Expr::Object(self.body(block, value, path)),
            (Type::List(element) | Type::Set(element), Value::Array(items)) => {
                Expr::tuple(items.iter().enumerate().map(|(index, value)| {
                    let path = item(path, index);
                    let mut comments = Body::new();
                    self.comments(&mut comments, &path);
                    match self.nested(owner, element.ty(), value, &path) {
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
                    entries.map(|(k, v)| (k.as_str(), self.nested(owner, element.ty(), v, &path))),
                )
            }
            (
                Type::Bool
                | Type::Dynamic
                | Type::Number(_)
                | Type::String(_)
                | Type::List(_)
                | Type::Set(_)
                | Type::Map(..)
                | Type::Object(_),
                _,
            ) => literal(value, owner),
        }
    }

    /// A dynamic value. Comments that have no line of their own inside it go `above`.
    fn dynamic(&self, ty: &DynamicType, value: &Value, path: &str, above: &mut Body) -> Expr {
        if *ty == DynamicType::Open && self.notes_from(path).next().is_none() {
            return Expr::literal(value);
        }
        if let Some(reference) = self.reference(path) {
            self.stranded_comments(above, path);
            return reference;
        }
        let written = match value {
            Value::Array(items) => Expr::tuple(items.iter().enumerate().map(|(index, value)| {
                let (path, ty) = (item(path, index), ty.item(index));
                let mut comments = Body::new();
                self.comments(&mut comments, &path);
                match self.dynamic(
                    ty.unwrap_or(&DynamicType::Open),
                    value,
                    &path,
                    &mut comments,
                ) {
                    Expr::Object(body) => {
                        comments.append(body);
                        Expr::Object(comments)
                    }
                    other => {
                        above.append(comments);
                        other
                    }
                }
            })),
            Value::Object(members) => Expr::Object(self.members(ty, members, path)),
            scalar => {
                self.stranded_comments(above, path);
                Expr::literal(scalar)
            }
        };
        let conversion = match (ty, value) {
            (DynamicType::List(_), _) => "tolist",
            (DynamicType::Set(_), _) => "toset",
            (DynamicType::Map(_), _) => "tomap",
            (DynamicType::String, Value::Null) => "tostring",
            (DynamicType::Number, Value::Null) => "tonumber",
            (DynamicType::Bool, Value::Null) => "tobool",
            _ => return written,
        };
        call(conversion, [written])
    }

    fn members(&self, ty: &DynamicType, members: &Map<String, Value>, path: &str) -> Body {
        let mut body = Body::new();
        let mut present = Vec::new();
        for (key, value) in BTreeMap::from_iter(members) {
            let (path, ty) = (member(path, key), ty.member(key));
            self.comments(&mut body, &path);
            let value = self.dynamic(ty.unwrap_or(&DynamicType::Open), value, &path, &mut body);
            body.attribute(key, value);
            present.push(path);
        }
        for (noted, note) in self.notes_inside(path) {
            if !present.iter().any(|path| noted.starts_with(path)) {
                for text in &note.comments {
                    body.comment(text);
                }
            }
        }
        body
    }
}

/// For a value that has no form in Terraform, an expression that fails and tells why.
fn failure(value: &Value, owner: Attribute) -> Option<Expr> {
    let message = describe_loss(reason_of_loss(value)?, owner.holds_secret());
    Some(call("tobool", [Expr::text(message)]))
}

/// Whether a block, or one of a list, has no form. A block cannot fail, so it is written as an
/// attribute.
fn holds_lost_block(value: &Value) -> bool {
    let blocks = value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice);
    blocks.iter().any(|block| reason_of_loss(block).is_some())
}

/// Whether there is nothing in it to give away.
fn is_blank(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(is_blank),
        Value::Object(entries) => entries.values().all(is_blank),
        scalar => scalar.is_null() || scalar == "",
    }
}

/// A value in which every attribute is written. JSON text is written as what it encodes.
fn plain(value: &Value, ty: Type, owner: Attribute) -> Expr {
    match (ty, value) {
        _ if reason_of_loss(value).is_some() => literal(value, owner),
        (Type::String(Format::Json | Format::JsonObject), Value::String(text)) => {
            match serde_json::from_str(text) {
                Ok(document @ (Value::Array(_) | Value::Object(_))) if is_encodable(&document) => {
                    call("jsonencode", [Expr::literal(&document)])
                }
                _ => Expr::literal(value),
            }
        }
        (Type::List(item) | Type::Set(item), Value::Array(items)) => {
            Expr::tuple(items.iter().map(|value| plain(value, item.ty(), owner)))
        }
        (Type::Map(_, item), Value::Object(entries)) => {
            let sorted = BTreeMap::from_iter(entries).into_iter();
            Expr::object(sorted.map(|(key, value)| (key.as_str(), plain(value, item.ty(), owner))))
        }
        _ => literal(value, owner),
    }
}

/// `jsonencode` writes a number in full digits, which expand takes only up to 64 bits.
fn is_encodable(document: &Value) -> bool {
    match document {
        Value::Array(items) => items.iter().all(is_encodable),
        Value::Object(entries) => entries.values().all(is_encodable),
        Value::Number(number) => number.as_f64().is_some_and(|it| it.abs() < 1e15),
        _ => true,
    }
}

fn literal(value: &Value, owner: Attribute) -> Expr {
    failure(value, owner).unwrap_or_else(|| match value {
        Value::Array(items) => Expr::tuple(items.iter().map(|item| literal(item, owner))),
        Value::Object(entries) => {
            let sorted = BTreeMap::from_iter(entries).into_iter();
            Expr::object(sorted.map(|(key, item)| (key.as_str(), literal(item, owner))))
        }
        scalar => Expr::literal(scalar),
    })
}

/// Whether the value tells no more than leaving it out. An `Option` tells that it was set, and a
/// `default` that is a call may give another value where the provider runs.
fn goes_without_saying(attribute: Attribute, value: &Value) -> bool {
    attribute.is_optional()
        && !attribute.is_option()
        && value_when_unset(attribute).as_ref() == Some(value)
        && !attribute.has_computed_default()
}
