//! The `timeouts` block.

use schema_runtime::{Duration, Schema};

/// How long each operation may take.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Schema)]
#[non_exhaustive]
pub struct Timeouts {
    /// The limit on creating the object.
    pub create: Option<Duration>,
    /// The limit on reading it.
    pub read: Option<Duration>,
    /// The limit on changing it.
    pub update: Option<Duration>,
    /// The limit on deleting it.
    pub delete: Option<Duration>,
}
