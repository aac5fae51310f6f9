//! YAML and JSON text, to and from trees, as Go's YAML 1.1 library reads it.

pub(super) mod compose;
mod depth;
pub(super) mod emit;
mod json;
pub(super) mod scalar;
pub(super) mod split;
mod syntax;
