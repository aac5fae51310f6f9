//! Serves Kubernetes kinds as Terraform and OpenTofu resources.

mod api;
mod body;
mod connection;
mod internal_keys;
mod manifest;
mod objects;
mod patch;
mod proxy;
mod quirks;
mod settings;
mod transport;
mod untyped;
mod wait;

pub use api::{Api, FIELD_MANAGER};
pub use manifest::Manifest;
pub use objects::Objects;
pub use quirks::{Plain, Quirks};
pub use untyped::{AnyObject, AnyObjects, FieldOwner, ObjectId};
