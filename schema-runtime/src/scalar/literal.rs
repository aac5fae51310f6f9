//! What the scalars share in reading a literal.

use std::fmt::{self, Display};

use serde::de::{self, Deserialize, Deserializer, MapAccess, value::MapAccessDeserializer};

/// A string or a bare number in a document.
#[derive(Clone, Copy)]
pub(super) enum Literal<'a> {
    Text(&'a str),
    Number(&'a str),
}

/// Reads a string or a number. Unlike serde's own errors, these never repeat the value.
pub(super) fn deserialize<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    expecting: &'static str,
    read: fn(Literal<'_>) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_any(Visitor { expecting, read })
}

/// Splits off a leading sign, and says whether it was a minus.
pub(super) fn split_sign(text: &str) -> (bool, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Splits `012.50s` into `12`, `50` and `s`. `None` if no digit comes first or after the point.
pub(super) fn split_number(text: &str) -> Option<(&str, &str, &str)> {
    let (whole, rest) = split_digits(text);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let has_digits = !whole.is_empty() || !fraction.is_empty();
    has_digits.then(|| (whole.trim_start_matches('0'), fraction, rest))
}

/// The number that `digits` spell, zero for none; `None` if it is too large.
pub(super) fn digits_value(digits: &str) -> Option<u64> {
    digits.bytes().try_fold(0, append_digit)
}

pub(super) fn append_digit(number: u64, digit: u8) -> Option<u64> {
    number.checked_mul(10)?.checked_add(u64::from(digit - b'0'))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

struct Visitor<T, E> {
    expecting: &'static str,
    read: fn(Literal<'_>) -> Result<T, E>,
}

impl<T, E: Display> Visitor<T, E> {
    fn number<Error: de::Error>(&self, number: impl Display) -> Result<T, Error> {
        (self.read)(Literal::Number(&number.to_string())).map_err(Error::custom)
    }
}

impl<'de, T, E: Display> de::Visitor<'de> for Visitor<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
        (self.read)(Literal::Text(text)).map_err(Error::custom)
    }

    fn visit_i64<Error: de::Error>(self, number: i64) -> Result<T, Error> {
        self.number(number)
    }

    fn visit_u64<Error: de::Error>(self, number: u64) -> Result<T, Error> {
        self.number(number)
    }

    fn visit_i128<Error: de::Error>(self, number: i128) -> Result<T, Error> {
        self.number(number)
    }

    fn visit_u128<Error: de::Error>(self, number: u128) -> Result<T, Error> {
        self.number(number)
    }

    fn visit_f64<Error: de::Error>(self, number: f64) -> Result<T, Error> {
        self.number(number)
    }

    // Under serde_json's `arbitrary_precision` a number arrives as a map.
    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        match serde_json::Number::deserialize(MapAccessDeserializer::new(map)) {
            Ok(number) => self.number(number),
            Err(_) => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        }
    }
}
