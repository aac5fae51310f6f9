//! From structs to attribute values.
//!
//! Generated code lends each field as a [`View`]. One walk, in [`walk`], decides how a view is
//! laid out, and the two outputs only differ in how they write the pieces.

mod json;
mod loss;
mod value;
mod view;
mod walk;

pub(crate) use json::to_json;
pub use loss::{FlattenError, describe_loss, reason_of_loss};
pub use value::field_to_value;
pub(crate) use value::{to_map, to_whole_value};
pub use view::{Lend, SKIPPED_VARIANT, View, lend_variant};
pub(crate) use view::{ListView, MapView, Printable};
