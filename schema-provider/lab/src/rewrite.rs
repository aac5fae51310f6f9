//! What an API does to an object without changing what it means.

use schema_runtime::table::{Attribute, Block, BlockKind, Format, Type};
use schema_runtime::{Duration, Quantity};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

/// Respells, reorders and drops empty collections. With `fill`, it also makes up the computed
/// values that are missing, different ones for each number.
pub(super) fn object(block: Block, object: &mut Value, fill: Option<u8>) {
    for attribute in block.attributes() {
        let Some(value) = object.get_mut(attribute.name()) else {
            continue;
        };
        let is_open = attribute.is_computed() && attribute.default_value().is_none();
        let is_missing = *value == attribute.unset_value()
            || ((attribute.is_computed_only() || attribute.zero_is_unset())
                && attribute.same(value, &Value::Null));
        let may_drop = attribute.is_optional()
            && !attribute.is_computed()
            && block.kind() == BlockKind::Struct;
        match fill {
            Some(number) if is_open && (is_missing || attribute.is_volatile()) => {
                *value = sample(attribute, number);
            }
            _ if may_drop
                && attribute.ty().block().is_none()
                && (*value == json!([]) || *value == json!({})) =>
            {
                *value = Value::Null;
            }
            _ if attribute.is_write_only() && !attribute.is_block() => *value = Value::Null,
            _ => respell(
                attribute.ty(),
                value,
                fill.filter(|_| !attribute.is_computed_only()),
            ),
        }
        if let Some(items) = value
            .as_array_mut()
            .filter(|_| attribute.key().next().is_some())
        {
            items.reverse();
        }
    }
}

fn respell(ty: Type, value: &mut Value, fill: Option<u8>) {
    match (ty, value) {
        (Type::String(format), Value::String(text)) => {
            let respelled = match format {
                Format::Quantity => text.parse::<Quantity>().ok().map(|size| size.canonical()),
                Format::Duration => text.parse::<Duration>().ok().map(|time| time.canonical()),
                Format::Json => text
                    .parse::<Value>()
                    .ok()
                    .map(|document| format!("{document:#}")),
                Format::Plain if !text.is_ascii() => Some(text.nfd().collect()),
                _ => None,
            };
            *text = respelled.unwrap_or(std::mem::take(text));
        }
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            for item in items.iter_mut() {
                respell(element.ty(), item, fill);
            }
            if matches!(ty, Type::Set(_)) {
                items.reverse();
            }
        }
        (Type::Map(_, element), Value::Object(entries)) => {
            for item in entries.values_mut() {
                respell(element.ty(), item, fill);
            }
        }
        (Type::Object(block), value) => object(block, value, fill),
        _ => {}
    }
}

fn sample(attribute: Attribute, number: u8) -> Value {
    let example = attribute.examples().into_iter().next();
    let is_scalar = matches!(
        attribute.ty(),
        Type::Bool | Type::Number(_) | Type::String(_)
    );
    example
        .filter(|_| is_scalar)
        .unwrap_or_else(|| sample_of(attribute.ty(), number))
}

fn sample_of(ty: Type, number: u8) -> Value {
    match ty {
        Type::Bool => json!(true),
        Type::Number(_) => json!(number % 100 + 1),
        Type::String(Format::Enum(values)) => json!(values.variants()[0].value()),
        Type::String(Format::Duration) => json!(format!("{number}m0s")),
        Type::String(Format::Bytes) => json!("ZmlsbGVk"),
        Type::String(_) => json!((u16::from(number) + 1).to_string()),
        Type::List(element) | Type::Set(element) => json!([sample_of(element.ty(), number)]),
        Type::Map(_, element) => json!({ "filled": sample_of(element.ty(), number) }),
        Type::Object(block) => {
            let count = if block.kind() == BlockKind::Choice {
                1
            } else {
                usize::MAX
            };
            let attributes = block.attributes().take(count);
            attributes
                .map(|attribute| (attribute.name(), sample(attribute, number)))
                .collect()
        }
        _ => Value::Null,
    }
}
