//! Terraform schemas, expand and flatten from one derive.
//!
//! ```
//! use schema_runtime::Schema;
//! use serde_json::json;
//!
//! #[derive(Schema)]
//! struct Bucket {
//!     #[schema(required, force_new, length = 3..=63)]
//!     name: String,
//!     versioning: Option<bool>,
//! }
//!
//! let state = json!({ "name": "logs", "versioning": false });
//! let bucket = Bucket::expand(&state)?;
//! assert_eq!(bucket.versioning, Some(false));
//! assert_eq!(bucket.flatten(), state);
//! # Ok::<(), schema_runtime::ExpandError>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Describe a struct | [The derive](macro@Schema), for every type and attribute |
//! | Convert attribute values | [The trait](trait@Schema), for the calls and their rules |
//! | Read a schema | [`table`] |
//! | Write resource blocks, variables and modules | [`hcl`] |
//! | Write reference pages | [`docs`] |
//! | Check round trips in `cargo test` | `testing`, behind the feature of that name |
//! | Serve a provider | The crate `schema-provider` |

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
mod suggest;
pub mod table;
#[cfg(feature = "testing")]
pub mod testing;

pub use expand::{ExpandError, Problem, ProblemKind};
pub use flatten::FlattenError;
pub use options::Options;
pub use path::{Path, Step};
pub use scalar::{
    Bytes, Duration, DurationRangeError, Dynamic, IntOrString, ParseBytesError, ParseDurationError,
    ParseQuantityError, Quantity,
};
pub use schema::Schema;
/// Derives [`Schema`](trait@Schema) for a struct, or makes an enum or a newtype usable as a field.
///
#[doc = include_str!("../docs/attributes.md")]
pub use schema_runtime_derive::Schema;
pub use serde_json::{Map, Value};
pub use suggest::did_you_mean;
pub use table::{Scope, Table};
