//! serde's complaints, without the values that its own wording quotes.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

use crate::manifest::Problem;
use crate::manifest::node::Node;
use crate::manifest::notes;
use crate::manifest::path::Path;

#[derive(Debug)]
pub(super) enum Error {
    /// Raised by a visitor, which does not know where it is.
    Unplaced(String),
    Placed(Box<Problem>),
}

impl Error {
    /// The innermost value that an error passes is the one that it is about.
    pub(super) fn place(self, path: &Path, node: &Node) -> Problem {
        match self {
            Self::Unplaced(message) => notes::invalid(path, node, message),
            Self::Placed(problem) => *problem,
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Placed(Box::new(problem))
    }
}

impl de::Error for Error {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Unplaced(message.to_string())
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(_) => "a boolean",
            Unexpected::Unsigned(_) | Unexpected::Signed(_) => "a number",
            Unexpected::Float(_) => "a number with a fraction or too many digits",
            Unexpected::Str(_) | Unexpected::Char(_) => "text",
            Unexpected::Unit | Unexpected::Option => "null",
            Unexpected::Seq => "a list",
            Unexpected::Map => "a mapping",
            _ => "something else",
        };
        Self::Unplaced(format!("expected {}, found {found}", describe(expected)))
    }

    /// No enum is a secret, so this one does quote the value.
    fn unknown_variant(found: &str, allowed: &'static [&'static str]) -> Self {
        let names: Vec<_> = allowed.iter().map(|name| format!("{name:?}")).collect();
        let hint = nearest(found, allowed).map(|name| format!("; did you mean {name:?}?"));
        Self::Unplaced(format!(
            "{found:?} is not one of {}{}",
            names.join(", "),
            hint.unwrap_or_default()
        ))
    }

    fn invalid_value(_: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::Unplaced(format!("expected {}", describe(expected)))
    }
}

/// serde names numbers by their Rust types, which mean little to the author of a manifest.
fn describe(expected: &dyn Expected) -> String {
    let name = expected.to_string();
    let (least, most): (i64, u64) = match name.as_str() {
        "i32" => (i32::MIN.into(), i32::MAX.unsigned_abs().into()),
        "i64" => (i64::MIN, i64::MAX.unsigned_abs()),
        "u8" => (0, u8::MAX.into()),
        "u16" => (0, u16::MAX.into()),
        "u32" => (0, u32::MAX.into()),
        "u64" => (0, u64::MAX),
        _ => return name,
    };
    format!("a whole number from {least} to {most}")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unplaced(message) => f.write_str(message),
            Self::Placed(problem) => problem.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

/// The name that `key` is a likely misspelling of.
pub(super) fn nearest(key: &str, fields: &[&'static str]) -> Option<&'static str> {
    schema_runtime::did_you_mean(key, fields.iter().copied().filter(|field| *field != key))
}
