//! What only the compiler can check, since it depends on how a field's type resolves.
//!
//! The macro calls each in a constant of its own, at the span of the attribute in question.

mod names;
mod rows;
mod text;
mod types;

pub(crate) use names::RESERVED_IN_RESOURCES;
pub use names::{Root, check_inline, check_root};
pub use rows::{OnType, check_found, check_not_demanded, check_open, find_row, holds_struct};
pub use types::{Need, Within, check_shape, check_type, require};
