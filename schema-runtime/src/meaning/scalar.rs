//! A string or a number without its spelling.

use std::borrow::Cow;

use serde_json::Value;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::table::{Element, Format, NumberKind, Type};
use crate::{Bytes, Duration, IntOrString, Quantity};

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Meaning<'a> {
    Text(Cow<'a, str>),
    Integer(i128),
    /// The bits of a float that is not whole.
    Float(u64),
    Quantity(Quantity),
    Duration(Duration),
    Bytes(Bytes),
    Bool(Option<bool>),
    List(Vec<Meaning<'static>>),
    /// Sorted by key.
    Object(Vec<(String, Meaning<'static>)>),
}

/// Text that does not parse in its format means itself.
pub(super) fn text(format: Format, text: &str) -> Meaning<'_> {
    let parsed = match format {
        Format::Plain => None,
        Format::Enum(listed) => (listed.select(&nfc(text)))
            .map(|position| Meaning::Text(listed.variants()[position].value().into())),
        Format::Bytes => text.parse().ok().map(Meaning::Bytes),
        Format::Quantity => text.parse().ok().map(Meaning::Quantity),
        Format::Duration => text.parse().ok().map(Meaning::Duration),
        Format::IntOrString => match text.parse() {
            Ok(IntOrString::Int(number)) => Some(Meaning::Integer(number.into())),
            _ => None,
        },
        Format::Json | Format::JsonObject => serde_json::from_str(text)
            .ok()
            .map(|document| Meaning::List(vec![json(document)])),
        // Parsed as expand parses it, since a URL escapes the very bytes that NFC changes.
        Format::Text(ty) => {
            (ty.canonical)(text).map(|it| Meaning::Text(nfc(&it).into_owned().into()))
        }
    };
    parsed.unwrap_or_else(|| Meaning::Text(nfc(text)))
}

pub(super) fn key(key: Element, name: &str) -> Meaning<'_> {
    match key.ty() {
        Type::String(format) => text(format, name),
        _ => text(Format::Plain, name),
    }
}

/// Terraform normalises every string, so no other form can come back from it.
fn nfc(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

#[allow(clippy::cast_possible_truncation, reason = "an `f32` holds no more")]
pub(super) fn number(kind: NumberKind, value: &Value) -> Option<Meaning<'static>> {
    let value = match (kind, value) {
        (NumberKind::Integer { .. }, Value::Number(number)) => return Some(exact(number)),
        (_, Value::Number(number)) => number.as_f64()?,
        (_, Value::String(text)) => text.parse().ok().filter(|value: &f64| !value.is_finite())?,
        _ => return None,
    };
    Some(float(if kind == NumberKind::F32 {
        (value as f32).into()
    } else {
        value
    }))
}

fn exact(number: &serde_json::Number) -> Meaning<'static> {
    match (number.as_i128(), number.as_f64()) {
        (Some(value), _) => Meaning::Integer(value),
        (_, Some(value)) => float(value),
        _ => Meaning::Text(number.to_string().into()),
    }
}

#[allow(
    clippy::cast_possible_truncation,
    reason = "the value is whole and in range"
)]
fn float(value: f64) -> Meaning<'static> {
    match value {
        _ if value.is_nan() => Meaning::Float(f64::NAN.to_bits()),
        _ if value.fract() == 0.0 && value.abs() < 1e38 => Meaning::Integer(value as i128),
        _ => Meaning::Float(value.to_bits()),
    }
}

pub(super) fn json(document: Value) -> Meaning<'static> {
    match document {
        Value::Null => Meaning::Bool(None),
        Value::Bool(value) => Meaning::Bool(Some(value)),
        Value::Number(number) => exact(&number),
        Value::String(text) => Meaning::Text(nfc(&text).into_owned().into()),
        Value::Array(items) => Meaning::List(items.into_iter().map(json).collect()),
        Value::Object(entries) => {
            let mut entries: Vec<_> = entries
                .into_iter()
                .map(|(key, value)| (nfc(&key).into_owned(), json(value)))
                .collect();
            entries.sort_unstable_by(|a, b| a.0.cmp(&b.0));
            Meaning::Object(entries)
        }
    }
}
