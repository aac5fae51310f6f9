//! Terraform schemas, expand and flatten from one derive.

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
mod compile_checks;
pub mod docs;
mod expand;
mod field_type;
mod flatten;
pub mod hcl;
mod meaning;
mod options;
mod path;
mod scalar;
mod schema;
pub mod table;
#[cfg(feature = "testing")]
pub mod testing;

pub use expand::{ExpandError, Problem, ProblemKind};
pub use options::Options;
pub use path::{Path, Step};
pub use scalar::{
    Bytes, Duration, DurationRangeError, IntOrString, ParseBytesError, ParseDurationError,
    ParseQuantityError, Quantity,
};
pub use schema::Schema;
/// Derives [`Schema`](trait@Schema) for a struct, or makes an enum or a newtype usable as a field.
///
#[doc = include_str!("../docs/attributes.md")]
pub use schema_runtime_derive::Schema;
pub use serde_json::{Map, Value};
pub use table::{Scope, Table};
