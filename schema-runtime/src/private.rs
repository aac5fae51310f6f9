//! What generated code and `schema-provider` use. Both pin this crate exactly, so nothing here is
//! public API.

pub use crate::table::TableBuilder;
pub use crate::table::field::{
    Comparison, Evaluate, Extras, Field, Flags, Literal, Normalize, Preset, Unset,
};
pub use crate::table::index::{Index, Names};
pub use crate::table::layout::Nesting;
pub use crate::table::rule::check_rule;
pub use crate::table::shape::{Shape, enumeration, text_type, variant};
pub use crate::table::validator::build::{length, one_of, pattern, range};
pub use crate::table::validator::{Checks, PatternCache};
pub use crate::table::wire::WireType;

pub use std::marker::PhantomData;
pub use std::ops::FnMut;
pub use std::option::Option::{self, None, Some};
pub use std::result::Result::{self, Ok};

pub use crate::Schema;
pub use crate::compile_checks::{
    FAILED, Need, Root, Within, check_inline, check_root, check_shape, check_type, require,
};
pub use crate::expand::object::{read_struct, store};
pub use crate::expand::scalar::{Selected, canonical_text, read_enum, read_text_type};
pub use crate::expand::sdk_zero::is_sdk_zero;
pub use crate::expand::{
    Context, Converted, Entries, EntryStream, Input, ItemStream, Items, Missed, Number, Place,
    Reader, Slot, Staged, State, Taker, from_input, from_input_if_known,
};
pub use crate::field_type::{
    FieldType, OptionalField, Present, PresentValue, Record, StagedField, converted_shape,
    read_value,
};
pub use crate::flatten::{Lend, View, field_to_value, lend_variant};
pub use crate::meaning::Pairing;
pub use crate::options::unchecked;
pub use crate::table::{Enumeration, Format, Rule, Table};
pub use std::default::Default;

#[cfg(feature = "testing")]
pub use schema_runtime_derive::round_trip_tests;
