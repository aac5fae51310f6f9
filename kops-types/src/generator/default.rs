//! Whether a default is a value of its field, as expand will judge it.

use regex_lite::Regex;
use schema_runtime::{Bytes, IntOrString, Quantity};
use serde::Deserialize;
use serde_json::{Map, Number, Value};

use super::model::{Checks, Limits, Presence, Struct, Type, Use};
use crate::kubernetes::custom::Time;

/// The default with those of the fields inside it, or `None` if the field would not take it.
pub(super) fn settle(
    value: &Value,
    ty: &Type,
    checks: &Checks,
    structs: &[(Struct, Vec<Use>)],
) -> Option<Value> {
    let none = Checks::default();
    let element = |value, ty| settle(value, ty, checks.each.as_deref().unwrap_or(&none), structs);
    let settled = match (ty, value) {
        (Type::Nullable(_), Value::Null) => return Some(Value::Null),
        (Type::Nullable(ty), _) => return settle(value, ty, checks, structs),
        (Type::List(ty), Value::Array(items)) => {
            (items.iter().map(|item| element(item, ty))).collect::<Option<_>>()?
        }
        (Type::Map(ty), Value::Object(entries)) => {
            let entries = entries.iter();
            (entries.map(|(key, item)| Some((key, element(item, ty)?)))).collect::<Option<_>>()?
        }
        (Type::Struct(id), Value::Object(entries)) => object(entries, &structs[*id].0, structs)?,
        _ => is_scalar_of(ty, value).then(|| value.clone())?,
    };
    passes(&settled, ty, checks).then_some(settled)
}

fn object(
    entries: &Map<String, Value>,
    declared: &Struct,
    structs: &[(Struct, Vec<Use>)],
) -> Option<Value> {
    let mut settled = Map::new();
    // The server drops the keys that no field has.
    for field in &declared.fields {
        let given = entries.get(&field.key).filter(|value| !value.is_null());
        let value = match (given, &field.presence) {
            (Some(value), _) => settle(value, &field.ty, &field.checks, structs)?,
            (None, Presence::Default(value)) => value.clone(),
            (None, Presence::Required) => return None,
            (None, _) => continue,
        };
        settled.insert(field.key.clone(), value);
    }
    let are_chosen = declared.choices.iter().all(|choice| {
        let count = choice.keys.iter().filter(|it| settled.contains_key(*it));
        matches!((count.count(), choice.allows_several), (1, _) | (2.., true))
    });
    are_chosen.then_some(settled.into())
}

fn is_scalar_of(ty: &Type, value: &Value) -> bool {
    match ty {
        Type::Bool => value.is_boolean(),
        Type::Integer => value.is_i64(),
        Type::Float => value.is_number(),
        Type::Text => value.is_string(),
        Type::Time => Time::deserialize(value).is_ok(),
        Type::Bytes => value.is_string() && Bytes::deserialize(value).is_ok(),
        Type::Quantity => Quantity::deserialize(value).is_ok(),
        // Terraform cannot tell "80" from 80, and "" is unset.
        Type::IntOrString => IntOrString::deserialize(value)
            .is_ok_and(|it| value != "" && it.to_string().parse() == Ok(it)),
        Type::Json => true,
        Type::JsonObject => value.is_object(),
        _ => false,
    }
}

fn passes(value: &Value, ty: &Type, checks: &Checks) -> bool {
    let text = match value {
        Value::String(text) => Some(text.clone()),
        _ => (*ty == Type::IntOrString).then(|| value.to_string()),
    };
    let length = match value {
        Value::Array(items) => items.len(),
        Value::Object(entries) => entries.len(),
        _ => text.as_ref().map_or(0, |text| text.chars().count()),
    };
    let is_it = |listed: &Value| match &text {
        Some(text) => listed == text,
        None => listed.as_f64() == value.as_f64(),
    };
    let range = Limits {
        least: checks.range.least.as_ref().and_then(Number::as_f64),
        most: checks.range.most.as_ref().and_then(Number::as_f64),
    };
    let matches = |pattern: &String| {
        Regex::new(pattern).is_ok_and(|it| text.as_ref().is_some_and(|text| it.is_match(text)))
    };
    (checks.one_of.is_empty() || checks.one_of.iter().any(is_it))
        && value.as_f64().is_none_or(|number| range.admit(&number))
        && checks.length.admit(&(length as u64))
        && checks.patterns.iter().all(matches)
}
