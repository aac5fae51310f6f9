//! Whether a value came back.
//!
//! The runtime's own "means the same" would not do: it asks the very conversions that are on trial,
//! so to it a `with` that loses `false` only shows that `false` means unset.

use serde_json::Value;

use super::scalar;
use super::structure::{declared, is_opaque, is_plain, is_unordered, is_unset, lone_struct};
use crate::table::{Attribute, Block, Format, NumberKind, Type};
use crate::{Duration, Dynamic, IntOrString, Quantity, Step};

/// The first place where two values part.
#[derive(Debug)]
pub(super) struct Difference {
    pub(super) steps: Vec<Step>,
    pub(super) expected: Value,
    pub(super) found: Value,
}

pub(super) type Comparison = Result<(), Box<Difference>>;

fn verdict(agree: bool, expected: &Value, found: &Value) -> Comparison {
    if agree {
        return Ok(());
    }
    Err(Box::new(Difference {
        steps: Vec::new(),
        expected: expected.clone(),
        found: found.clone(),
    }))
}

fn at(comparison: Comparison, step: impl FnOnce() -> Step) -> Comparison {
    comparison.map_err(|mut difference| {
        difference.steps.insert(0, step());
        difference
    })
}

/// Compares exactly, except that `1` is `1.0`.
pub(super) fn identical(ty: Type, expected: &Value, found: &Value) -> Comparison {
    match (ty, expected, found) {
        _ if expected == found => Ok(()),
        (Type::Object(block), Value::Object(a), Value::Object(b)) if a.len() == b.len() => {
            block.attributes().try_for_each(|attribute| {
                let name = attribute.name();
                at(
                    identical(attribute.ty(), &expected[name], &found[name]),
                    || Step::Attribute(name.to_owned()),
                )
            })
        }
        _ => elements(ty, expected, found, identical)
            .unwrap_or_else(|| verdict(scalar::same_literal(expected, found), expected, found)),
    }
}

/// Compares two collections of the same size or keys, element by element.
fn elements(
    ty: Type,
    expected: &Value,
    found: &Value,
    compare: fn(Type, &Value, &Value) -> Comparison,
) -> Option<Comparison> {
    match (ty, expected, found) {
        (Type::List(element) | Type::Set(element), Value::Array(a), Value::Array(b))
            if a.len() == b.len() =>
        {
            let mut pairs = a.iter().zip(b).enumerate();
            Some(pairs.try_for_each(|(index, (a, b))| {
                at(compare(element.ty(), a, b), || Step::Index(index))
            }))
        }
        (Type::Map(_, element), Value::Object(a), Value::Object(b))
            if a.len() == b.len() && a.keys().all(|key| b.contains_key(key)) =>
        {
            Some(a.iter().try_for_each(|(key, a)| {
                at(compare(element.ty(), a, &b[key]), || Step::Key(key.clone()))
            }))
        }
        _ => None,
    }
}

/// Whether `found`, which flatten wrote, holds all that `given` set and nothing that it did not.
pub(super) fn came_back(ty: Type, given: &Value, found: &Value) -> Comparison {
    match (ty, given, found) {
        (Type::Object(block), Value::Object(_), Value::Object(_)) => {
            declared(block).attributes().try_for_each(|attribute| {
                let name = attribute.name();
                at(
                    attribute_came_back(attribute, &given[name], &found[name]),
                    || Step::Attribute(name.to_owned()),
                )
            })
        }
        (Type::List(element) | Type::Set(element), Value::Array(a), Value::Array(b))
            if is_unordered(ty) && a.len() == b.len() && a.len() > 1 =>
        {
            a.iter().enumerate().try_for_each(|(index, given)| {
                // Of all the elements that it might have become, the likeliest agrees the furthest.
                let attempts = b.iter().map(|found| came_back(element.ty(), given, found));
                let best = attempts.max_by_key(|attempt| {
                    attempt.as_ref().err().map_or(usize::MAX, |d| d.steps.len())
                });
                at(best.unwrap_or(Ok(())), || Step::Index(index))
            })
        }
        _ => elements(ty, given, found, came_back)
            .unwrap_or_else(|| verdict(same_scalar(ty, given, found), given, found)),
    }
}

fn attribute_came_back(attribute: Attribute, given: &Value, found: &Value) -> Comparison {
    if !attribute.reads_as_unset(given) {
        let is_absent =
            is_blank(attribute, given) && (is_unset(attribute, found) || sets_nothing(given));
        return if is_absent && lone_struct(attribute.ty()).is_some() {
            Ok(())
        } else {
            came_back(attribute.ty(), given, found)
        };
    }
    match attribute.default_value() {
        Some(_) if is_opaque(attribute) => Ok(()),
        Some(default) => came_back(attribute.ty(), &default, found),
        // What an unset field holds may be up to a `Default`, of its type or of its struct.
        None => verdict(
            is_unset(attribute, found)
                || !attribute.is_option()
                || attribute.has_custom_check()
                || attribute.implied_value().is_some(),
            given,
            found,
        ),
    }
}

/// Whether the field cannot tell this value from none.
fn is_blank(attribute: Attribute, value: &Value) -> bool {
    let all_blank = |block: Block| {
        let object = value.get(0).unwrap_or(value);
        (declared(block).attributes()).all(|inner| is_blank(inner, &object[inner.name()]))
    };
    let ty = attribute.ty();
    is_unset(attribute, value)
        || (!attribute.is_option()
            && lone_struct(ty).map_or_else(
                || is_zero(ty, value),
                |block| is_plain(attribute) && all_blank(block),
            ))
}

fn sets_nothing(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(sets_nothing),
        Value::Object(members) => members.values().all(sets_nothing),
        _ => value.is_null(),
    }
}

pub(super) fn is_zero(ty: Type, value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        _ => scalar::zero(ty).is_some_and(|zero| same_scalar(ty, &zero, value)),
    }
}

fn same_scalar(ty: Type, a: &Value, b: &Value) -> bool {
    fn parse_alike<T: std::str::FromStr + PartialEq>(a: &str, b: &str) -> bool {
        matches!((a.parse::<T>(), b.parse::<T>()), (Ok(a), Ok(b)) if a == b)
    }
    #[allow(clippy::cast_possible_truncation)]
    let narrow = |number: &Value| number.as_f64().map(|number| number as f32);
    scalar::same_literal(a, b)
        || match (ty, a.as_str().zip(b.as_str())) {
            (Type::Dynamic, _) => {
                Dynamic::from_attribute(a.clone()) == Dynamic::from_attribute(b.clone())
            }
            (Type::Number(NumberKind::F32), _) => narrow(a).is_some() && narrow(a) == narrow(b),
            (Type::String(Format::Quantity), Some((a, b))) => parse_alike::<Quantity>(a, b),
            (Type::String(Format::Duration), Some((a, b))) => parse_alike::<Duration>(a, b),
            (Type::String(Format::IntOrString), Some((a, b))) => parse_alike::<IntOrString>(a, b),
            (Type::String(Format::Enum(listed)), Some((a, b))) => listed
                .select(a)
                .is_some_and(|a| Some(a) == listed.select(b)),
            (Type::String(Format::Text(text)), Some((a, b))) if text.syntax.is_some() => {
                (text.canonical)(a).is_some_and(|a| Some(a) == (text.canonical)(b))
            }
            (Type::String(Format::Json | Format::JsonObject), Some((a, b))) => {
                parse_alike::<Value>(a, b)
            }
            _ => false,
        }
}

/// Whether two values are sure to expand to different ones, whatever an unset attribute becomes.
pub(super) fn clearly_differ(ty: Type, a: &Value, b: &Value) -> bool {
    match (ty, a, b) {
        (_, Value::Null, _) | (_, _, Value::Null) => false,
        (Type::Object(block), ..) => block.attributes().any(|attribute| {
            let (a, b) = (&a[attribute.name()], &b[attribute.name()]);
            !is_unset(attribute, a)
                && !is_unset(attribute, b)
                && clearly_differ(attribute.ty(), a, b)
        }),
        (Type::List(element) | Type::Set(element), Value::Array(a), Value::Array(b)) => {
            let is_paired = !is_unordered(ty) || a.len() == 1;
            a.len() != b.len()
                || (is_paired
                    && a.iter()
                        .zip(b)
                        .any(|(a, b)| clearly_differ(element.ty(), a, b)))
        }
        (Type::Map(..), Value::Object(a), Value::Object(b)) => a.len() != b.len(),
        _ => !same_scalar(ty, a, b),
    }
}
