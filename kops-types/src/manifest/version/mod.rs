//! The API versions of kops, and the way between them and its internal types.

mod defaults;
mod name;
mod read;
mod rule;
mod spelling;
pub(super) mod table;
mod write;

pub(super) use self::defaults::fill_cluster_defaults;
pub use self::name::KopsVersion;
pub(super) use self::read::to_internal;
pub(super) use self::rule::Rule;
pub(super) use self::spelling::fields_beside;
pub(super) use self::write::{drop_empty_gatherings, to_versioned};
