//! A drawn value in the shape that Terraform gives it.

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::structure::{is_opaque, is_plain, is_unordered, is_unset};
use crate::table::{Attribute, Format, Type};
use crate::{Duration, Quantity};

/// Calls `visit` on every attribute of every object, outermost first, adding null for a missing key.
/// Goes inside the attribute if `visit` says so.
pub(super) fn each_attribute(
    ty: Type,
    value: &mut Value,
    visit: &mut dyn FnMut(Attribute, &mut Value) -> bool,
) {
    match (ty, value) {
        (Type::Object(block), Value::Object(members)) => {
            for attribute in block.attributes() {
                let value = members.entry(attribute.name()).or_insert(Value::Null);
                if visit(attribute, value) && !value.is_null() {
                    each_attribute(attribute.ty(), value, visit);
                }
            }
        }
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            for item in items {
                each_attribute(element.ty(), item, visit);
            }
        }
        (Type::Map(_, element), Value::Object(members)) => {
            for member in members.values_mut() {
                each_attribute(element.ty(), member, visit);
            }
        }
        _ => {}
    }
}

/// With every attribute present.
pub(super) fn as_configuration(root: Type, mut value: Value) -> Value {
    each_attribute(root, &mut value, &mut |attribute, value| {
        if value.is_null() {
            *value = attribute.unset_value();
        }
        true
    });
    value
}

/// With every attribute present and defaults filled, or `None` if a computed value is missing.
pub(super) fn as_state(root: Type, mut value: Value) -> Option<Value> {
    let mut is_filled = true;
    each_attribute(root, &mut value, &mut |attribute, value| {
        if is_unset(attribute, value) {
            let has_rust_default =
                attribute.declared_default().is_none() && attribute.implied_value().is_some();
            let is_always_written =
                attribute.is_computed() && (is_plain(attribute) || has_rust_default);
            is_filled &= !(is_always_written && value.is_null());
            *value = attribute
                .declared_default()
                .unwrap_or_else(|| attribute.unset_value());
        }
        true
    });
    is_filled.then_some(value)
}

/// A state that means the same and is spelled otherwise wherever it can be.
pub(super) fn respelled(root: Type, mut state: Value) -> Value {
    each_attribute(root, &mut state, &mut |attribute, value| {
        // Validators and the user's own code see the spelling.
        if is_opaque(attribute) {
            return false;
        }
        if value.is_null() {
            *value = other_unset(attribute);
        } else if attribute.validators().is_empty() || value.is_array() {
            respell(attribute.ty(), value);
        }
        true
    });
    state
}

fn other_unset(attribute: Attribute) -> Value {
    match attribute.ty() {
        _ if attribute.is_computed() || attribute.field().is_none() => Value::Null,
        Type::String(Format::Quantity | Format::Duration) => json!(""),
        Type::String(Format::Plain) if attribute.zero_is_unset() => json!(""),
        Type::Number(_) if attribute.zero_is_unset() => json!(0),
        Type::Bool if attribute.zero_is_unset() => json!(false),
        _ => Value::Null,
    }
}

/// Leaves objects to [`each_attribute`].
fn respell(ty: Type, value: &mut Value) {
    match (ty, value) {
        (Type::String(format), Value::String(text)) => {
            if let Some(other) = other_spelling(format, text) {
                *text = other;
            }
        }
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            if is_unordered(ty) {
                items.reverse();
            }
            if element.validators().is_empty() {
                for item in items {
                    respell(element.ty(), item);
                }
            }
        }
        (Type::Map(_, element), Value::Object(members)) if element.validators().is_empty() => {
            for member in members.values_mut() {
                respell(element.ty(), member);
            }
        }
        _ => {}
    }
}

fn other_spelling(format: Format, text: &str) -> Option<String> {
    match format {
        Format::Plain => Some(text.nfd().collect()),
        Format::Quantity => Some(text.parse::<Quantity>().ok()?.canonical()),
        Format::Duration => Some(text.parse::<Duration>().ok()?.canonical()),
        Format::IntOrString => Some(format!("{:+04}", text.parse::<i32>().ok()?)),
        Format::Text(ty) => (ty.syntax?.samples.iter())
            .find(|sample| (ty.canonical)(sample).as_deref() == Some(text))
            .map(|sample| (*sample).to_owned()),
        Format::Json | Format::JsonObject => Some(format!("{:#}\n", text.parse::<Value>().ok()?)),
        _ => None,
    }
}
