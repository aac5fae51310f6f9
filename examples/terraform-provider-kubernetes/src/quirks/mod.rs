//! The few kinds that need more than their description says.

mod replacement;
mod secret;
mod service;

pub(crate) use replacement::{ConfigMaps, StorageClasses};
pub(crate) use secret::Secrets;
pub(crate) use service::Services;
