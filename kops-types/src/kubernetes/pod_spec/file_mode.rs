//! The permissions of a file.

use std::fmt;
use std::str::FromStr;

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

/// Permission bits: a number to the API, and octal text such as `"0644"` to Terraform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[schema(text, example = "0440")]
pub struct FileMode(pub u32);

impl FromStr for FileMode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match u32::from_str_radix(text, 8) {
            Ok(bits @ ..=0o777) if text.starts_with('0') => Ok(Self(bits)),
            _ => Err("write octal digits after a 0, in quotes, up to \"0777\""),
        }
    }
}

impl fmt::Display for FileMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0{:o}", self.0)
    }
}
