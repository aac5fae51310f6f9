//! Between the tree of a dynamic value and its JSON.
//!
//! Such a tree has lists for tuples and maps for objects. Its type tells them apart on the wire.

use schema_runtime::__private::DynamicType;
use schema_runtime::Dynamic;
use serde_json::{Value, json};

use super::Node;

/// The attribute value, as state has it: with its type beside it.
pub(super) fn write(ty: &DynamicType, inside: &Node<'_>) -> Value {
    json!({ "type": ty.to_json(), "value": plain(inside) })
}

fn plain(node: &Node<'_>) -> Value {
    match node {
        Node::List(items) => items.iter().map(plain).collect(),
        Node::Map(keys, values) => {
            let keys = keys.iter().map(AsRef::as_ref);
            keys.zip(values.iter().map(plain)).collect()
        }
        // As text it does not fit its type, so expand refuses what a float would round.
        Node::Decimal(digits) if !digits.contains(['.', 'e', 'E']) => digits.as_ref().into(),
        scalar => scalar.scalar_value(),
    }
}

/// `None` if the value is not of the type that stands beside it.
pub(super) fn read(attribute: Value) -> Option<Node<'static>> {
    let (ty, value) = Dynamic::from_attribute(attribute)?.into_parts();
    Some(Node::Dynamic(Box::new((ty, tree(value)?))))
}

fn tree(value: Value) -> Option<Node<'static>> {
    Some(match value {
        Value::Null => Node::Null,
        Value::Bool(value) => Node::Bool(value),
        Value::Number(number) => Node::number(number.to_string().into())?,
        Value::String(text) => Node::Text(text.into()),
        Value::Array(items) => Node::List(items.into_iter().map(tree).collect::<Option<_>>()?),
        Value::Object(members) => {
            let entry = |(key, value): (String, _)| Some((key.into(), tree(value)?));
            Node::map(members.into_iter().map(entry).collect::<Option<_>>()?)
        }
    })
}
