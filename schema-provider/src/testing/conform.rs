//! Values in the one form in which Terraform holds them.

#![allow(missing_docs, reason = "only this workspace's tests see these")]

use schema_runtime::table::{Attribute, Block, Type};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

/// Stands for an unknown value, in a configuration that is only planned and in its plan.
pub const UNKNOWN: &str = "<unknown>";

/// The value as Terraform holds it: every attribute present, text in NFC, sets sorted, and one
/// form for each number. Two such values are equal to Terraform when they are equal here.
pub fn conform(block: Block, value: &Value) -> Value {
    conform_to(Type::Object(block), value)
}

fn conform_to(ty: Type, value: &Value) -> Value {
    match (ty, value) {
        _ if value.is_null() || value == UNKNOWN => value.clone(),
        (Type::Number(_), Value::String(digits)) => match digits.parse() {
            Ok(number) => conform_to(ty, &Value::Number(number)),
            Err(_) => value.clone(),
        },
        (Type::Number(_), Value::Number(number)) if number.is_f64() => {
            let digits = number.as_f64().map(|float| (float + 0.0).to_string());
            digits
                .and_then(|digits| digits.parse().ok())
                .unwrap_or_else(|| value.clone())
        }
        (Type::List(element), Value::Object(_)) if element.is_only() => {
            Value::Array(vec![conform_to(element.ty(), value)])
        }
        (Type::String(_), Value::String(text)) => text.nfc().collect::<String>().into(),
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            let mut items: Vec<_> = items
                .iter()
                .map(|item| conform_to(element.ty(), item))
                .collect();
            if matches!(ty, Type::Set(_)) {
                items.sort_by_cached_key(Value::to_string);
                items.dedup_by(|left, right| left == right && !holds_unknown(left));
            }
            items.into()
        }
        (Type::Map(_, element), Value::Object(entries)) => entries
            .iter()
            .map(|(key, item)| {
                (
                    key.nfc().collect::<String>(),
                    conform_to(element.ty(), item),
                )
            })
            .collect(),
        (Type::Object(block), Value::Object(members)) => {
            if let Some(stray) = members.keys().find(|name| block.attribute(name).is_none()) {
                let names: Vec<_> = block.attributes().map(Attribute::name).collect();
                panic!(
                    "the schema has no attribute `{stray}` here, but {}",
                    names.join(", ")
                );
            }
            let member = |attribute: Attribute| match &value[attribute.name()] {
                Value::Null if attribute.is_block() => (attribute.name(), attribute.unset_value()),
                member => (attribute.name(), conform_to(attribute.ty(), member)),
            };
            block.attributes().map(member).collect()
        }
        _ => value.clone(),
    }
}

pub fn children(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(members) => members.values().collect(),
        _ => Vec::new(),
    }
}

pub fn holds_unknown(value: &Value) -> bool {
    value == UNKNOWN || children(value).into_iter().any(holds_unknown)
}

/// A value for a failure's message: without what is unset, and without its secrets.
pub(super) fn shown(ty: Type, value: &Value) -> Value {
    match (ty, value) {
        (Type::Object(block), Value::Object(_)) => block
            .attributes()
            .map(|attribute| (attribute, &value[attribute.name()]))
            .filter(|(attribute, value)| !is_unset(*attribute, value))
            .map(|(attribute, value)| (attribute.name(), shown_attribute(attribute, value)))
            .collect(),
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            items.iter().map(|item| shown(element.ty(), item)).collect()
        }
        (Type::Map(_, element), Value::Object(entries)) => entries
            .iter()
            .map(|(key, item)| (key.clone(), shown(element.ty(), item)))
            .collect(),
        _ => value.clone(),
    }
}

pub(super) fn shown_attribute(attribute: Attribute, value: &Value) -> Value {
    if is_secret(attribute) && !value.is_null() {
        "(sensitive value)".into()
    } else {
        shown(attribute.ty(), value)
    }
}

pub(super) fn is_secret(attribute: Attribute) -> bool {
    attribute.is_sensitive() || attribute.is_write_only()
}

pub(super) fn is_unset(attribute: Attribute, value: &Value) -> bool {
    value.is_null() || (attribute.is_block() && *value == attribute.unset_value())
}
