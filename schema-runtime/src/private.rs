//! What generated code and `schema-provider` use. Both pin this crate exactly, so nothing here is
//! public API.

pub use crate::table::TableBuilder;
pub use crate::table::field::{Extras, Field, Flags, Literal, Preset};
pub use crate::table::index::Index;
pub use crate::table::layout::Nesting;
pub use crate::table::rule::check_rule;
pub use crate::table::shape::{Shape, enumeration, text_type, variant};
pub use crate::table::validator::build::{length, one_of, pattern, range};
pub use crate::table::validator::{Checks, PatternCache};
