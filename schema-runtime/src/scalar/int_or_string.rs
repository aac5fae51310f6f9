//! Kubernetes' `intstr.IntOrString`.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::literal::{self, Literal};

/// A number or a text, such as a port's number or its name, or a count or a percentage.
///
/// Terraform holds both as a string, so text that spells a 32-bit integer parses as
/// [`Int`](Self::Int), as in Go. In serde the two stay apart, as a number and a string.
///
/// ```
/// use schema_runtime::IntOrString;
///
/// assert_eq!("8080".parse(), Ok(IntOrString::Int(8080)));
/// assert_eq!("25%".parse(), Ok(IntOrString::String("25%".into())));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum IntOrString {
    /// A number.
    Int(i32),
    /// Anything else.
    String(String),
}

impl Default for IntOrString {
    fn default() -> Self {
        Self::Int(0)
    }
}

impl From<i32> for IntOrString {
    fn from(number: i32) -> Self {
        Self::Int(number)
    }
}

impl FromStr for IntOrString {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text
            .parse()
            .map_or_else(|_| Self::String(text.to_owned()), Self::Int))
    }
}

impl fmt::Display for IntOrString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => number.fmt(f),
            Self::String(text) => text.fmt(f),
        }
    }
}

impl Serialize for IntOrString {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Int(number) => serializer.serialize_i32(*number),
            Self::String(text) => serializer.serialize_str(text),
        }
    }
}

impl<'de> Deserialize<'de> for IntOrString {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        literal::deserialize(
            deserializer,
            "an integer or a string",
            |literal| match literal {
                Literal::Text(text) => Ok(Self::String(text.to_owned())),
                Literal::Number(number) => number.parse().map(Self::Int).map_err(
                    |_| "a number here must be whole and fit 32 bits; quote it to give text",
                ),
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_32_bit_integer_parses_as_a_number() {
        assert_eq!("+08".parse(), Ok(IntOrString::Int(8)));
        for text in ["", "http", "1.0", " 1", "2147483648"] {
            assert_eq!(text.parse(), Ok(IntOrString::String(text.into())));
        }
    }

    #[test]
    fn serde_keeps_numbers_and_strings_apart() {
        let read: Vec<IntOrString> = serde_json::from_str(r#"[80,"80"]"#).unwrap();
        assert_eq!(read, [80.into(), IntOrString::String("80".into())]);
        assert_eq!(serde_json::to_string(&read).unwrap(), r#"[80,"80"]"#);
    }

    #[test]
    fn bare_number_that_does_not_fit_is_refused() {
        for json in ["1.5", "2147483648"] {
            assert!(serde_json::from_str::<IntOrString>(json).is_err());
        }
    }
}
