//! Between the tree of a dynamic value and its JSON.
//!
//! Such a tree has lists for tuples and maps for objects. Its type tells them apart on the wire.

use schema_runtime::__private::DynamicType;
use schema_runtime::{Dynamic, Step};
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

/// The part of a dynamic value that the steps lead to. All inside an unknown is unknown.
pub(crate) fn part<'a>(value: &Node<'a>, steps: &[Step]) -> Node<'a> {
    let Node::Dynamic(typed) = value else {
        return value.clone();
    };
    let (mut ty, mut node) = (&typed.0, &typed.1);
    for step in steps {
        let inner = match (step, node) {
            (_, Node::Unknown) => return Node::Unknown,
            (Step::Index(index), Node::List(items)) => ty.item(*index).zip(items.get(*index)),
            (Step::Attribute(key) | Step::Key(key), _) => member(ty, node, key),
            _ => None,
        };
        let Some(inner) = inner else {
            return Node::Null;
        };
        (ty, node) = inner;
    }
    Node::Dynamic(Box::new((ty.clone(), node.clone())))
}

fn member<'n, 'a>(
    ty: &'n DynamicType,
    node: &'n Node<'a>,
    key: &str,
) -> Option<(&'n DynamicType, &'n Node<'a>)> {
    Some((
        ty.member(key)?,
        &node.children()[node.position_of_key(key)?],
    ))
}

/// Makes a member of an object unknown, type and all. Terraform holds a result to the planned
/// members and lengths, so where the path enters anything else, that becomes unknown as a whole.
pub(crate) fn forget(value: &mut Node<'_>, steps: &[Step]) {
    let Node::Dynamic(typed) = value else {
        return *value = Node::Unknown;
    };
    forget_member(&mut typed.0, &mut typed.1, steps);
    if typed.0 == DynamicType::Open {
        *value = Node::Unknown;
    }
}

fn forget_member(ty: &mut DynamicType, node: &mut Node<'_>, steps: &[Step]) {
    if let [Step::Attribute(key) | Step::Key(key), rest @ ..] = steps
        && let DynamicType::Object(types) = ty
        && let Some((ty, position)) = types.get_mut(key).zip(node.position_of_key(key))
    {
        forget_member(ty, &mut node.children_mut()[position], rest);
    } else {
        (*ty, *node) = (DynamicType::Open, Node::Unknown);
    }
}

/// Replaces each unknown in `planned` by what `remote` has in its place.
pub(crate) fn fill<'a>(planned: &mut (DynamicType, Node<'a>), remote: &(DynamicType, Node<'a>)) {
    fill_member(&mut planned.0, &mut planned.1, (&remote.0, &remote.1));
}

fn fill_member<'a>(ty: &mut DynamicType, node: &mut Node<'a>, remote: (&DynamicType, &Node<'a>)) {
    if let (DynamicType::Object(types), Node::Map(keys, values)) = (&mut *ty, &mut *node) {
        for (key, value) in keys.iter().zip(values) {
            if let Some(ty) = types.get_mut(&**key) {
                let found = member(remote.0, remote.1, key);
                fill_member(
                    ty,
                    value,
                    found.unwrap_or((&DynamicType::Open, &Node::Null)),
                );
            }
        }
    } else if node.holds_unknown() {
        (*ty, *node) = (remote.0.clone(), remote.1.clone());
    }
}
