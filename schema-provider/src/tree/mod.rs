//! Values as Terraform sees them: typed by a schema, and possibly unknown.

mod addressing;
pub(crate) mod decode;
pub(crate) mod dynamic;
pub(crate) mod encode;
mod from_table;
pub(crate) mod input;
pub(crate) mod json;
mod meaning;
mod node;
mod shape;

pub(crate) use node::Node;
pub(crate) use shape::{WireField, WireShape, WireType};
