//! Serves Kubernetes kinds as Terraform and OpenTofu resources.

mod api;
mod body;
mod internal_keys;
mod objects;
mod patch;
mod quirks;
mod settings;
mod transport;
mod wait;

pub use api::{Api, FIELD_MANAGER};
pub use objects::Objects;
pub use quirks::{Plain, Quirks};
