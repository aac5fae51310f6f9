//! What generated code and `schema-provider` use. Both pin this crate exactly, so nothing here is
//! public API.

pub use std::default::Default;
pub use std::marker::PhantomData;
pub use std::ops::FnMut;
pub use std::option::Option::{self, None, Some};
pub use std::result::Result::{self, Ok};

#[cfg(feature = "testing")]
pub use schema_runtime_derive::round_trip_tests;

pub use crate::Schema;
pub use crate::compile_checks::{
    Need, OnType, Root, Within, check_found, check_inline, check_not_demanded, check_open,
    check_root, check_shape, check_type, find_row, holds_struct, require,
};
pub use crate::expand::object::read_object;
pub use crate::expand::scalar::{Selected, read_enum};
pub use crate::expand::sdk_zero::is_sdk_zero;
pub use crate::expand::{
    Context, Entries, EntryStream, Input, ItemStream, Items, Missed, Number, Place, Reader, Slot,
    State, Taker,
};
pub use crate::field_type::conversion::{
    Checked, Conversion, Converted, Innermost, Otherwise, as_text, converted_shape, mirrored,
    reach, via, with,
};
pub use crate::field_type::{
    FieldType, HasDefault, OptionalField, Present, PresentValue, Record, Staged, StagedField,
    TextField, answer, from_input, from_input_if_known, unset_field, verdict,
};
pub use crate::flatten::{
    Lend, SKIPPED_VARIANT, View, describe_loss, field_to_value, lend_variant, reason_of_loss,
};
pub use crate::meaning::Pairing;
pub use crate::options::unchecked;
pub use crate::scalar::DynamicType;
pub use crate::table::api_form::ApiForm;
pub use crate::table::enumeration::{EnumerationBuilder, variant};
pub use crate::table::field::{Extras, Field, Flags, Literal, Preset};
pub use crate::table::format::text_type;
pub use crate::table::index::Names;
pub use crate::table::layout::Nesting;
pub use crate::table::matcher::PatternCache;
pub use crate::table::refined::{FoundRow, Original, Refined, Refinement};
pub use crate::table::row::Row;
pub use crate::table::rule::check_rule;
pub use crate::table::shape::Shape;
pub use crate::table::validator::{Checks, build as validator};
pub use crate::table::wire::WireType;
pub use crate::table::{Enumeration, FAILED, Format, Rule, Table, TableBuilder};
