//! What unquoted text means to the YAML library of kubectl and kops.

use serde_json::Value;

pub(in crate::manifest) enum Number {
    Signed(i64),
    Unsigned(u64),
    Float(f64),
}

pub(super) fn is_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

pub(in crate::manifest) fn boolean(text: &str) -> Option<bool> {
    match text {
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            Some(true)
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            Some(false)
        }
        _ => None,
    }
}

/// The number that `text` spells. JSON has no `.inf` or `.nan`, so those stay text.
pub(in crate::manifest) fn number(text: &str) -> Option<Number> {
    let digits = match text.as_bytes() {
        [b'0'..=b'9' | b'+' | b'-', ..] | [b'.', b'0'..=b'9', ..] => text.replace('_', ""),
        _ => return None,
    };
    integer(&digits).or_else(|| float(&digits))
}

/// The boolean or number that `text` spells, else the text.
pub(in crate::manifest) fn value(text: &str) -> Value {
    match (boolean(text), number(text)) {
        (Some(flag), _) => flag.into(),
        (_, Some(Number::Signed(number))) => number.into(),
        (_, Some(Number::Unsigned(number))) => number.into(),
        (_, Some(Number::Float(_))) if has_trailing_zero(text) => text.into(),
        (_, Some(Number::Float(number))) => number.into(),
        (None, None) => text.into(),
    }
}

/// `1.30` may be a version, and `1.3` is another.
fn has_trailing_zero(text: &str) -> bool {
    text.split_once('.').is_some_and(|(_, fraction)| {
        fraction.len() > 1
            && fraction.ends_with('0')
            && fraction.bytes().all(|byte| byte.is_ascii_digit())
    })
}

fn integer(text: &str) -> Option<Number> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', ..] => (8, unsigned),
        _ => (10, unsigned),
    };
    if digits.starts_with('+') {
        return None;
    }
    let magnitude = u64::from_str_radix(digits, radix).ok()?;
    if text.starts_with('-') {
        0_i64.checked_sub_unsigned(magnitude).map(Number::Signed)
    } else {
        Some(Number::Unsigned(magnitude))
    }
}

fn float(text: &str) -> Option<Number> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.map(Number::Float)
}
