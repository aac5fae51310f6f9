//! What differs for custom resources.
//!
//! Nothing is known of what their controllers write. So a resource answers for the values that its
//! plan holds, and for no others.

mod calls;
#[cfg(feature = "command")]
mod command;
mod guide;
mod merge;
mod operator;
mod provider;

pub(crate) use calls::{create, replace_unless_outdated};
pub(crate) use merge::{changed, hide_additions};
pub use provider::CustomProvider;
