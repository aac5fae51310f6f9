//! The permissions of a file.

use std::fmt;
use std::str::FromStr;

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

/// Permission bits: a number to the API, and octal text such as `"0644"` to Terraform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[schema(text, example = "0440")]
pub struct FileMode(pub u32);

/// Why a text is no [`FileMode`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseFileModeError;

impl fmt::Display for ParseFileModeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("write octal digits after a 0, in quotes, up to \"0777\"")
    }
}

impl std::error::Error for ParseFileModeError {}

impl FromStr for FileMode {
    type Err = ParseFileModeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match u32::from_str_radix(text, 8) {
            Ok(bits @ ..=0o777) if text.starts_with('0') => Ok(Self(bits)),
            _ => Err(ParseFileModeError),
        }
    }
}

impl fmt::Display for FileMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0{:o}", self.0)
    }
}
