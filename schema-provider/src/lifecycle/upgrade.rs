//! From stored state of any age to the shape of today's schema.

use schema_runtime::__private::is_sdk_zero;
use schema_runtime::table::{BlockKind, Format, Type, Variant};
use serde_json::{Map, Value, json};

use crate::Result;
use crate::tree::{Node, WireField, WireShape, WireType, json};

/// Who wrote the state.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StoredBy {
    /// The Go SDK, which stores an unset attribute as zero.
    SdkV2,
    Exact,
}

pub(crate) fn upgrade(
    shape: &WireShape,
    mut stored: Value,
    stored_by: StoredBy,
) -> Result<Node<'static>> {
    reshape_object(shape, &mut stored, stored_by);
    json::read(shape, stored)
}

/// Whatever cannot be converted is left as it is, for the reader to report with its path.
fn reshape_object(shape: &WireShape, object: &mut Value, stored_by: StoredBy) {
    let Value::Object(stored) = object else {
        return;
    };
    let mut current = Map::new();
    for field in shape.fields.iter().filter(|field| !field.is_write_only) {
        // An earlier name that another field has since taken is that field's.
        let earlier = field
            .attribute
            .renamed_from()
            .iter()
            .chain(field.attribute.aliases())
            .filter(|name| shape.position(name).is_none());
        let mut names = [&field.name].into_iter().chain(earlier);
        if let Some(value) =
            names.find_map(|name| stored.remove(*name).filter(|value| !value.is_null()))
        {
            let is_stand_in = stored_by == StoredBy::SdkV2 && is_sdk_zero(field.attribute, &value);
            if !is_stand_in && !is_no_variant(field, &value) {
                current.insert(field.name.to_owned(), reshape(&field.ty, value, stored_by));
            }
        }
    }
    *stored = current;
}

/// Whether it is the Go SDK's empty text for an unset enum, which no version of ours can hold.
fn is_no_variant(field: &WireField, stored: &Value) -> bool {
    let Type::String(Format::Enum(listed)) = field.attribute.ty() else {
        return false;
    };
    let mut values = listed.variants().iter().map(Variant::value);
    stored == "" && !listed.is_open() && !values.any(str::is_empty)
}

fn reshape(ty: &WireType, value: Value, stored_by: StoredBy) -> Value {
    // State has such a value with its type. One of an attribute that had a fixed type is bare.
    if matches!(ty, WireType::Dynamic) {
        return value;
    }
    let mut value = renest(ty, value);
    match (ty, &mut value) {
        (WireType::Object(shape), object) => reshape_object(shape, object, stored_by),
        (WireType::List(item) | WireType::Set(item), Value::Array(items)) => {
            for value in items {
                *value = reshape(item, value.take(), stored_by);
            }
        }
        (WireType::Map(item), Value::Object(members)) => {
            for value in members.values_mut() {
                *value = reshape(item, value.take(), stored_by);
            }
        }
        (
            WireType::Bool
            | WireType::Number
            | WireType::Text
            | WireType::List(_)
            | WireType::Set(_)
            | WireType::Map(_)
            | WireType::Dynamic,
            _,
        ) => {}
    }
    value
}

/// Converts between the ways to write one value: bare or in a `nullable` wrapper, an object or a
/// list of one, a map or its entries.
fn renest(ty: &WireType, mut value: Value) -> Value {
    let block = ty.object().map(|shape| shape.block.kind());
    let is_list = matches!(ty, WireType::List(_) | WireType::Set(_));
    let is_wrapped =
        matches!(value.as_array().map(Vec::as_slice), Some([only]) if has_keys(only, &["value"]));
    // Only these can be `nullable`. In any other type, `[{ value = … }]` is the user's own.
    if is_wrapped && matches!(ty, WireType::Bool | WireType::Number | WireType::Text) {
        return renest(ty, value[0]["value"].take());
    }
    match value {
        Value::Null => Value::Null,
        Value::Array(items) if items.is_empty() && !is_list => Value::Null,
        bare if is_list && block == Some(BlockKind::Nullable) => {
            let is_wrapper =
                is_wrapped || bare == json!([]) || bare == json!([null]) || bare == json!([{}]);
            if is_wrapper {
                bare
            } else {
                json!([{ "value": bare }])
            }
        }
        Value::Object(members) if is_list && block == Some(BlockKind::Entry) => {
            let mut entries: Vec<_> = members.into_iter().collect();
            entries.sort_by(|(left, _), (right, _)| left.cmp(right));
            entries
                .into_iter()
                .map(|(key, value)| json!({ "key": key, "value": value }))
                .collect()
        }
        object @ Value::Object(_) if is_list && block.is_some() => Value::Array(vec![object]),
        Value::Array(mut items) if items.len() == 1 && matches!(ty, WireType::Object(_)) => {
            match items.remove(0) {
                Value::Null => Map::new().into(),
                only => only,
            }
        }
        Value::Array(items) if matches!(ty, WireType::Map(_)) => {
            entries_as_map(&items).unwrap_or(items.into())
        }
        other => other,
    }
}

fn entries_as_map(entries: &[Value]) -> Option<Value> {
    let members = entries.iter().map(|entry| {
        let key = entry["key"]
            .as_str()
            .filter(|_| has_keys(entry, &["key", "value"]))?;
        Some((key.to_owned(), entry["value"].clone()))
    });
    let members: Map<_, _> = members.collect::<Option<_>>()?;
    (members.len() == entries.len()).then_some(members.into())
}

fn has_keys(value: &Value, keys: &[&str]) -> bool {
    value.as_object().is_some_and(|members| {
        members.len() == keys.len() && keys.iter().all(|key| members.contains_key(*key))
    })
}
