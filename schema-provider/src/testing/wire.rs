//! Between a test's JSON values, in which a marker stands for an unknown, and the protocol.

use schema_runtime::table::{Block, Type};
use schema_runtime::{Path, Step};
use serde_json::Value;

use super::conform::{UNKNOWN, children, conform, holds_unknown, is_unset};
use crate::protocol::{self, AttributePath, DynamicValue, Selector};
use crate::tree::{Node, WireShape, WireType, decode, encode, json};
use crate::{Diagnostic, Result};

pub(super) fn to_node(shape: &WireShape, value: &Value) -> Result<Node<'static>> {
    let value = conform(shape.block, value);
    let mut node = json::read(shape, without_unknowns(&value))?;
    mark_unknowns(None, Some(shape), &mut node, &value);
    Ok(node)
}

pub(super) fn send(shape: &WireShape, value: &Value) -> Result<DynamicValue> {
    Ok(encode::msgpack(shape, &to_node(shape, value)?).into())
}

pub(super) fn receive(shape: &WireShape, value: Option<&DynamicValue>) -> Result<Value> {
    let node = value.map_or(Ok(Node::Null), |value| decode::dynamic(shape, value))?;
    Ok(from_node(shape, &node))
}

pub(super) fn from_node(shape: &WireShape, node: &Node<'_>) -> Value {
    let mut value = json::write_object(shape, node);
    show_unknowns(None, Some(shape), node, &mut value);
    conform(shape.block, &value)
}

/// A configuration as Terraform would pass it on.
///
/// # Panics
///
/// If the test has written what is no configuration of this schema.
#[track_caller]
pub(super) fn configuration(shape: &WireShape, value: &Value) -> Value {
    assert!(value.is_object(), "a configuration must be a JSON object");
    let config = match to_node(shape, value) {
        Ok(node) => from_node(shape, &node),
        Err(misfits) => panic!(
            "Terraform would refuse the configuration: {}",
            misfits.detail
        ),
    };
    if let Some(name) = read_only_attribute(shape.block, &config) {
        panic!("Terraform would refuse the configuration: `{name}` is read-only");
    }
    config
}

fn read_only_attribute(block: Block, object: &Value) -> Option<&'static str> {
    block.attributes().find_map(|attribute| {
        let value = Some(&object[attribute.name()]).filter(|value| !is_unset(attribute, value))?;
        match attribute.ty() {
            _ if attribute.is_computed_only() => Some(attribute.name()),
            Type::Object(inner) => read_only_attribute(inner, value),
            ty => children(value)
                .into_iter()
                .find_map(|item| read_only_attribute(ty.block()?, item)),
        }
    })
}

fn without_unknowns(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_unknowns).collect(),
        Value::Object(members) => members
            .iter()
            .map(|(key, member)| (key.clone(), without_unknowns(member)))
            .collect(),
        _ if value == UNKNOWN => Value::Null,
        _ => value.clone(),
    }
}

/// The key, if it has one, and the type of each child of a node.
fn layout<'s>(
    ty: Option<&'s WireType>,
    shape: Option<&'s WireShape>,
    node: &Node<'_>,
) -> Vec<(Option<String>, Option<&'s WireType>)> {
    let key = |index: usize| node.keys().get(index).map(ToString::to_string);
    match (node, shape.or_else(|| ty?.object())) {
        (Node::Object(_), Some(shape)) => {
            let fields = shape.fields.iter();
            fields
                .map(|field| (Some(field.name.to_owned()), Some(&field.ty)))
                .collect()
        }
        _ => (0..node.children().len())
            .map(|index| (key(index), ty.and_then(WireType::item)))
            .collect(),
    }
}

fn mark_unknowns(
    ty: Option<&WireType>,
    shape: Option<&WireShape>,
    node: &mut Node<'_>,
    value: &Value,
) {
    if !holds_unknown(value) {
        return;
    }
    // A dynamic value's type is not known while a part of it is not.
    if value == UNKNOWN || matches!(ty, Some(WireType::Dynamic)) {
        *node = Node::Unknown;
    }
    for (index, (key, ty)) in layout(ty, shape, node).into_iter().enumerate() {
        let value = key.map_or(&value[index], |key| &value[key]);
        mark_unknowns(ty, None, &mut node.children_mut()[index], value);
    }
}

fn show_unknowns(
    ty: Option<&WireType>,
    shape: Option<&WireShape>,
    node: &Node<'_>,
    value: &mut Value,
) {
    if node.is_unknown() || (matches!(node, Node::Dynamic(_)) && node.holds_unknown()) {
        *value = UNKNOWN.into();
    } else if node.holds_unknown() {
        for (index, (key, ty)) in layout(ty, shape, node).into_iter().enumerate() {
            let child = match key {
                Some(key) => value.get_mut(key),
                None => value.get_mut(index),
            };
            if let Some(child) = child {
                show_unknowns(ty, None, &node.children()[index], child);
            }
        }
    }
}

pub(super) fn path(path: &AttributePath) -> Path {
    let steps = path
        .steps
        .iter()
        .map_while(|step| match step.selector.as_ref()? {
            Selector::Attribute(name) => Some(Step::Attribute(name.clone())),
            Selector::Key(key) => Some(Step::Key(key.clone())),
            Selector::Index(index) => (*index).try_into().ok().map(Step::Index),
        });
    steps.collect()
}

/// Those of one severity, each once.
pub(super) fn diagnostics(all: &[protocol::Diagnostic], severity: i32) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for sent in all.iter().filter(|sent| sent.severity == severity) {
        let diagnostic = Diagnostic::new(&sent.summary)
            .detail(&sent.detail)
            .at_path(sent.attribute.as_ref().map(path).unwrap_or_default());
        if !found.contains(&diagnostic) {
            found.push(diagnostic);
        }
    }
    found
}
