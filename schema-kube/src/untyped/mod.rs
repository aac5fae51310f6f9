//! Objects of any kind that the cluster serves, as plain JSON.

mod calls;
mod catalog;
mod lookups;
mod object_id;
mod openapi;
mod shape;

pub use calls::FieldOwner;
pub(crate) use calls::Sending;
pub(crate) use catalog::{Catalog, ServedKind};
pub use lookups::{AnyObject, AnyObjects};
pub use object_id::{ObjectId, ParseObjectIdError};
pub(crate) use shape::Shape;
