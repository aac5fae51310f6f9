//! Parses `#[schema(…)]`, and the doc comments and serde attributes beside it.

mod argument;
mod choices;
mod container;
mod doc;
mod field;
mod literal;
mod misplaced;
mod options;
mod pattern;
mod serde;
mod validator;
mod variant;
mod within;

pub(crate) use argument::{AnyOption, Given};
pub(crate) use choices::{Lookup, Nesting, Replacement};
pub(crate) use container::{ContainerOptions, Rule};
pub(crate) use doc::Doc;
pub(crate) use field::FieldOptions;
pub(crate) use literal::{Literal, Preset};
pub(crate) use options::{Options, Parsed};
pub(crate) use serde::{SerdeDefault, SerdeOptions};
pub(crate) use validator::Checks;
pub(crate) use variant::ValueOptions;
pub(crate) use within::WithinOptions;
