//! Bools, numbers and strings that pass their validators, spelled as flatten spells them.

use proptest::num;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::pattern::write_match;
use super::random::Random;
use crate::table::field::Literal;
use crate::table::format::Syntax;
use crate::table::validator::Subject;
use crate::table::{Format, NumberKind, TextType, Type, Validator};
use crate::{Bytes, Dynamic};

const ATTEMPTS: usize = 200;

const WORDS: &[&str] = &[
    "a",
    "b",
    "Zz",
    "web-1",
    "1",
    "42",
    "true",
    "null",
    "example.com",
    " padded ",
    "two\nlines",
    "\"quoted\\\"",
    "${x}%{y}",
    "\0\t\u{1b}",
    "caf\u{e9}",
    "\u{65e5}\u{672c}",
    "\u{1f980}",
];
const QUANTITY_UNITS: &[&str] = &[
    "", "m", "k", "M", "Ki", "Mi", "Gi", "e3", ".5", ".50Gi", "000m",
];
const DURATION_UNITS: &[&str] = &["ns", "us", "ms", "s", "m", "h", ".5h", "m90s", "h0m0s"];

/// The zero of a scalar type.
pub(super) fn zero(ty: Type) -> Option<Value> {
    Some(match ty {
        Type::Bool => false.into(),
        Type::Number(
            NumberKind::Integer { min: 1.., .. }
            | NumberKind::Integer {
                skips_zero: true, ..
            },
        ) => return None,
        Type::Number(_) => 0.into(),
        Type::String(Format::Quantity | Format::IntOrString) => "0".into(),
        Type::String(Format::Duration) => "0s".into(),
        Type::String(Format::Json) => "null".into(),
        Type::String(Format::JsonObject) => "{}".into(),
        Type::String(Format::Text(TextType {
            syntax: Some(syntax),
            ..
        })) => syntax.zero?.into(),
        Type::String(Format::Enum(listed)) if !listed.is_open() || listed.default.is_some() => {
            listed
                .variants()
                .get(listed.default.unwrap_or(0))?
                .value()
                .into()
        }
        Type::String(_) => "".into(),
        _ => return None,
    })
}

/// The plainest value other than zero, which makes for the plainest report.
pub(super) fn one(ty: Type) -> Option<Value> {
    Some(match ty {
        Type::Bool => true.into(),
        Type::Number(_) => 1.into(),
        Type::String(Format::Plain) => "a".into(),
        _ => return None,
    })
}

/// Any value that passes `validators` and `is_wanted`, if one can be found.
pub(super) fn any(
    ty: Type,
    validators: &[Validator],
    random: &mut Random,
    is_wanted: impl Fn(&Value) -> bool,
) -> Option<Value> {
    (0..ATTEMPTS).find_map(|_| {
        candidate(ty, validators, random)
            .filter(|value| passes(validators, value) && is_wanted(value))
    })
}

pub(super) fn passes(validators: &[Validator], value: &Value) -> bool {
    let subject = match value {
        Value::String(text) => Some(Subject::Text(text)),
        Value::Array(items) => Some(Subject::Items(items.len())),
        Value::Object(members) => Some(Subject::Items(members.len())),
        _ => literal(value).map(Subject::Number),
    };
    subject.is_none_or(|subject| validators.iter().all(|validator| validator.admits(subject)))
}

/// Equality under which `1` is `1.0`.
pub(super) fn same_literal(a: &Value, b: &Value) -> bool {
    match (literal(a), literal(b)) {
        (Some(a), Some(b)) => {
            crate::table::validator::compare(a, b).is_some_and(std::cmp::Ordering::is_eq)
        }
        _ => a == b,
    }
}

fn literal(value: &Value) -> Option<Literal> {
    let number = value.as_number()?;
    (number.as_i128().map(Literal::Int)).or_else(|| number.as_f64().map(Literal::Float))
}

fn candidate(ty: Type, validators: &[Validator], random: &mut Random) -> Option<Value> {
    for validator in validators {
        if let Validator::OneOf(allowed) = validator {
            return random.pick(&allowed.values().collect::<Vec<_>>()).cloned();
        }
    }
    let (low, high) = (validators.iter())
        .find_map(|validator| match validator {
            Validator::Range(range) => Some((range.min, range.max)),
            _ => None,
        })
        .unwrap_or_default();
    match ty {
        Type::Bool => Some(random.chance(0.5).into()),
        Type::Number(NumberKind::Integer {
            min,
            max,
            skips_zero,
        }) => {
            let low = low.map_or(i128::MIN, whole).max(min.into());
            let high = high.map_or(i128::MAX, whole).min(max.into());
            let drawn = (low <= high).then(|| integer(low, high, random))?;
            (drawn != 0 || !skips_zero).then(|| Literal::Int(drawn).to_value())
        }
        Type::Number(kind) => {
            let number = float(low.map(fraction), high.map(fraction), random);
            match kind {
                NumberKind::F32 => narrowed(number, validators),
                _ => Some(number),
            }
            .filter(|number| number.is_finite())
            .map(Value::from)
        }
        Type::String(format) => string(format, validators, random).map(Value::from),
        Type::Dynamic => Some(Dynamic::new(document(random, 0)?).to_attribute()),
        _ => None,
    }
}

#[allow(
    clippy::cast_possible_truncation,
    reason = "`passes` has the last word"
)]
fn whole(limit: Literal) -> i128 {
    match limit {
        Literal::Int(limit) => limit,
        other => fraction(other) as i128,
    }
}

fn fraction(limit: Literal) -> f64 {
    limit.to_value().as_f64().unwrap_or_default()
}

fn integer(low: i128, high: i128, random: &mut Random) -> i128 {
    let nearest_zero = 0.clamp(low, high);
    match random.draw(0..8) {
        0 => low,
        1 => high,
        2 => random.draw(low..=high),
        3 => (nearest_zero + random.draw(-10..=1000_i128)).clamp(low, high),
        _ => (nearest_zero + random.draw(-2..=10_i128)).clamp(low, high),
    }
}

fn float(low: Option<f64>, high: Option<f64>, random: &mut Random) -> f64 {
    let share = random.draw(0.0..1.0_f64);
    match (random.draw(0..4), low, high) {
        (0, ..) => random.draw(num::f64::NORMAL | num::f64::SUBNORMAL),
        (1, ..) => f64::from(random.draw(-10..=100)) / 10.0,
        (2, Some(limit), _) | (2, _, Some(limit)) if share < 0.5 => limit,
        (_, Some(low), Some(high)) => low * (1.0 - share) + high * share,
        (_, Some(low), None) => low + share * low.abs().max(100.0),
        (_, None, Some(high)) => high - share * high.abs().max(100.0),
        (_, None, None) => random.draw(num::f32::NORMAL).into(),
    }
}

/// The shortest decimal of the nearest `f32`, unless rounding carries it over a limit.
#[allow(clippy::cast_possible_truncation)]
fn narrowed(number: f64, validators: &[Validator]) -> Option<f64> {
    let narrow = number as f32;
    passes(validators, &f64::from(narrow).into()).then(|| narrow.to_string().parse().ok())?
}

fn string(format: Format, validators: &[Validator], random: &mut Random) -> Option<String> {
    let is_shaped =
        (validators.iter()).any(|v| matches!(v, Validator::Pattern(_) | Validator::Length(_)));
    let shaped = (is_shaped && random.chance(0.5))
        .then(|| text(validators, random))
        .flatten();
    let amount = integer(-9999, 9999, random);
    match (format, shaped) {
        (Format::Enum(listed), _) if !listed.is_open() || random.chance(0.7) => {
            Some(random.pick(listed.variants())?.value().to_owned())
        }
        (Format::Quantity, Some(text)) => text.parse::<crate::Quantity>().is_ok().then_some(text),
        (Format::Quantity, None) => Some(format!("{amount}{}", random.pick(QUANTITY_UNITS)?)),
        (Format::Duration, Some(text)) => text.parse::<crate::Duration>().is_ok().then_some(text),
        (Format::Duration, None) => Some(format!("{amount}{}", random.pick(DURATION_UNITS)?)),
        (Format::IntOrString, None) if random.chance(0.5) => Some(amount.to_string()),
        (Format::IntOrString, _) => {
            // Empty text would mean unset.
            let text = text(validators, random).filter(|text| !text.is_empty())?;
            Some(text.parse::<crate::IntOrString>().ok()?.to_string())
        }
        (Format::Bytes, Some(text)) => Some(text.parse::<Bytes>().ok()?.to_string()),
        (Format::Bytes, None) => {
            let bytes = random.draw(proptest::collection::vec(num::u8::ANY, 0..8));
            Some(Bytes::from(bytes).to_string())
        }
        (Format::Json, _) => Some(document(random, 0)?.to_string()),
        (Format::JsonObject, _) => Some(document(random, 2)?.to_string()),
        (
            Format::Text(TextType {
                syntax: Some(syntax),
                canonical,
                ..
            }),
            None,
        ) => canonical(&in_syntax(syntax, random)?),
        (Format::Text(parsed), _) => (parsed.canonical)(&text(validators, random)?),
        _ => text(validators, random),
    }
}

/// Any JSON but null. From `first` 2 on, it is an object.
fn document(random: &mut Random, first: usize) -> Option<Value> {
    let (amount, word) = (
        Literal::Int(integer(-9999, 9999, random)).to_value(),
        random.pick(WORDS)?,
    );
    let documents = [
        json!(amount),
        json!(word),
        json!({}),
        json!({ "a": [amount, null, 0.5], "b": word }),
    ];
    random.pick(&documents[first..]).cloned()
}

/// One of the samples, or text that is likely to parse.
fn in_syntax(syntax: &Syntax, random: &mut Random) -> Option<String> {
    match syntax.pattern {
        _ if random.chance(0.5) => random.pick(syntax.samples).map(|text| (*text).to_owned()),
        Some(pattern) => {
            let mut text = String::new();
            write_match(&regex_syntax::parse(pattern).ok()?, 3, random, &mut text);
            Some(text.nfc().collect())
        }
        None => text(&[], random),
    }
}

/// Text in NFC, which is all that Terraform ever sends.
fn text(validators: &[Validator], random: &mut Random) -> Option<String> {
    let (mut least, mut most, mut patterns) = (0, usize::MAX, Vec::new());
    for validator in validators {
        match validator {
            Validator::Length(length) => {
                (least, most) = (length.min(), length.max().unwrap_or(most));
            }
            Validator::Pattern(pattern) => patterns.push(pattern.portable()),
            _ => {}
        }
    }
    let mut text = String::new();
    if let Some(pattern) = random.pick(&patterns) {
        let stretch = random.draw(
            0..=u32::try_from(least)
                .ok()?
                .saturating_add(3)
                .saturating_mul(2),
        );
        write_match(
            &regex_syntax::parse(pattern).ok()?,
            stretch,
            random,
            &mut text,
        );
    } else if random.chance(0.2) {
        text.extend(random.draw(proptest::collection::vec(proptest::char::any(), 0..6)));
    } else {
        text.push_str(random.pick(WORDS)?);
    }
    let filler = text.chars().last().unwrap_or('a');
    let missing = least.saturating_sub(text.chars().count());
    Some(
        text.chars()
            .chain(std::iter::repeat_n(filler, missing))
            .nfc()
            .take(most)
            .collect(),
    )
}
