//! Between a tree and the `Value` that expand and flatten use.

use std::mem;

use schema_runtime::__private::{describe_loss, reason_of_loss};
use schema_runtime::{Path, Step};
use serde_json::Value;

use super::addressing::in_words;
use super::{Node, WireField, WireShape, WireType, dynamic};
use crate::{Diagnostic, Result};

/// The most misfits that one diagnostic lists.
const LISTED: usize = 20;

pub(crate) fn parse(text: &[u8]) -> Result<Value> {
    serde_json::from_slice(text).map_err(|error| {
        Diagnostic::new("Malformed JSON from Terraform").detail(format!(
            "Expected JSON that nests at most 127 levels: {error}"
        ))
    })
}

/// The value of a resource, with null for each unknown.
pub(crate) fn write_object(shape: &WireShape, node: &Node<'_>) -> Value {
    let Node::Object(values) = node else {
        return Value::Null;
    };
    let members = shape.fields.iter().zip(values);
    members
        .map(|(field, value)| (field.name, write(&field.ty, value)))
        .collect()
}

pub(crate) fn write(ty: &WireType, node: &Node<'_>) -> Value {
    let item = |node| ty.item().map_or(Value::Null, |item| write(item, node));
    match node {
        Node::Null
        | Node::Unknown
        | Node::Bool(_)
        | Node::Integer(_)
        | Node::Float(_)
        | Node::Decimal(_)
        | Node::Text(_) => node.scalar_value(),
        Node::Dynamic(typed) => dynamic::write(&typed.0, &typed.1),
        Node::List(items) => items.iter().map(item).collect(),
        Node::Map(keys, values) => keys
            .iter()
            .map(AsRef::as_ref)
            .zip(values.iter().map(item))
            .collect(),
        Node::Object(_) => ty
            .object()
            .map_or(Value::Null, |shape| write_object(shape, node)),
    }
}

/// The tree of a resource. Missing attributes are unset, and others are dropped.
pub(crate) fn read(shape: &WireShape, value: Value) -> Result<Node<'static>> {
    let (node, misfits) = read_what_fits(shape, value);
    misfits.map_or(Ok(node), Err)
}

/// Like [`read`], but a value that does not fit only becomes unset.
pub(crate) fn read_what_fits(
    shape: &WireShape,
    value: Value,
) -> (Node<'static>, Option<Diagnostic>) {
    let mut converter = Converter::default();
    let node = match value {
        Value::Null => Node::Null,
        other => converter.object(shape, other),
    };
    (node, converter.finish())
}

pub(crate) fn read_field(field: &WireField, value: Value) -> Result<Node<'static>> {
    let mut converter = Converter::default();
    let node = converter.field(field, value);
    converter.finish().map_or(Ok(node), Err)
}

#[derive(Default)]
struct Converter {
    /// Each place, and what is wrong there.
    misfits: Vec<(Path, String)>,
    /// Whether the innermost field is or holds a secret.
    is_secret: bool,
}

impl Converter {
    fn finish(self) -> Option<Diagnostic> {
        (!self.misfits.is_empty()).then(|| {
            let line = |(path, cause): &(Path, String)| format!("{}: {cause}", in_words(path));
            let lines: Vec<_> = self.misfits.iter().map(line).collect();
            Diagnostic::new("A value does not fit the schema").detail(lines.join("\n"))
        })
    }

    fn object(&mut self, shape: &WireShape, value: Value) -> Node<'static> {
        let Value::Object(mut members) = value else {
            return self.misfit("an object", description(&value));
        };
        let values = shape.fields.iter().map(|field| {
            let member = members.get_mut(field.name).map(Value::take);
            self.field(field, member.unwrap_or_default())
        });
        Node::Object(values.collect())
    }

    fn field(&mut self, field: &WireField, value: Value) -> Node<'static> {
        let outer = mem::replace(&mut self.is_secret, field.holds_secret);
        let mut node = self.under(|| field.step(), &field.ty, value);
        self.is_secret = outer;
        if let Some(shape) = field.shape().filter(|_| field.is_block) {
            for block in node
                .elements_mut()
                .iter_mut()
                .filter(|block| block.is_null())
            {
                *block = shape.unset();
            }
        }
        match node {
            Node::Null => field.unset(),
            node => node,
        }
    }

    fn under(&mut self, step: impl Fn() -> Step, ty: &WireType, value: Value) -> Node<'static> {
        let earlier = self.misfits.len();
        let node = self.value(ty, value);
        for (path, _) in &mut self.misfits[earlier..] {
            path.prepend(step());
        }
        node
    }

    /// Converts between primitives as Terraform's own JSON reader does.
    fn value(&mut self, ty: &WireType, value: Value) -> Node<'static> {
        if let Some(reason) = reason_of_loss(&value) {
            return self.refuse(describe_loss(reason, self.is_secret));
        }
        let found = description(&value);
        let node = match (ty, value) {
            (_, Value::Null) => Some(Node::Null),
            (WireType::Bool, Value::Bool(value)) => Some(Node::Bool(value)),
            (WireType::Bool, Value::String(text)) => text.parse().ok().map(Node::Bool),
            (WireType::Number, Value::Number(number)) => match number.as_i64() {
                Some(integer) => Some(Node::Integer(integer.into())),
                None => Node::number(number.to_string().into()),
            },
            (WireType::Number, Value::String(text)) => Node::number(text.into()),
            (WireType::Text, Value::String(text)) => Some(Node::Text(text.into())),
            (WireType::Text, other @ (Value::Bool(_) | Value::Number(_))) => {
                Some(Node::Text(other.to_string().into()))
            }
            (WireType::List(item) | WireType::Set(item), Value::Array(items)) => {
                let items = items.into_iter().enumerate();
                let items =
                    items.map(|(index, value)| self.under(|| Step::Index(index), item, value));
                Some(Node::List(items.collect()))
            }
            // A key is left off the path, since it may be sensitive.
            (WireType::Map(item), Value::Object(members)) => {
                let entries = members.into_iter();
                let entries = entries.map(|(key, value)| (key.into(), self.value(item, value)));
                Some(Node::map(entries.collect()))
            }
            (WireType::Dynamic, value) => dynamic::read(value),
            (WireType::Object(shape), value) => Some(self.object(shape, value)),
            (
                WireType::Bool
                | WireType::Number
                | WireType::Text
                | WireType::List(_)
                | WireType::Set(_)
                | WireType::Map(_),
                _,
            ) => None,
        };
        node.unwrap_or_else(|| self.misfit(ty.description(), found))
    }

    fn misfit(&mut self, expected: &str, found: &str) -> Node<'static> {
        self.refuse(format!("expected {expected}, found {found}"))
    }

    fn refuse(&mut self, cause: String) -> Node<'static> {
        if self.misfits.len() < LISTED {
            self.misfits.push((Path::default(), cause));
        }
        Node::Null
    }
}

fn description(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "a bool",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "a list",
        Value::Object(_) => "an object",
    }
}
