//! From custom resource definitions to Rust.
//!
//! `definition` reads what is around a schema, `lower` makes the `model` of the schema, `names`
//! settles what each part is called, and `emit` writes it.

mod checks;
mod comment;
mod default;
mod definition;
mod emit;
mod lower;
mod model;
mod names;
mod package;
mod pattern;
mod place;
mod print;
mod schema;
mod unchecked;

pub(crate) use self::definition::Definition;
pub(crate) use self::package::{Dependency, Package};
