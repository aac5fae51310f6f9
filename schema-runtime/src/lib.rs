//! Terraform schemas, expand and flatten from one derive.

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
pub mod table;

pub use serde_json::{Map, Value};
pub use table::{Scope, Table};
