//! Terraform schemas, expand and flatten from one derive.

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
mod scalar;
pub mod table;

pub use scalar::{
    Bytes, Duration, DurationRangeError, IntOrString, ParseBytesError, ParseDurationError,
    ParseQuantityError, Quantity,
};
pub use serde_json::{Map, Value};
pub use table::{Scope, Table};
