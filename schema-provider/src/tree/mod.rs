//! Values as Terraform sees them: typed by a schema, and possibly unknown.

pub(crate) mod decode;
pub(crate) mod encode;
pub(crate) mod input;
pub(crate) mod json;
mod node;
mod path;
mod shape;

pub(crate) use node::Node;
pub(crate) use path::{Path, Step};
pub(crate) use shape::{Field, Kind, Shape};
