//! How long the provider waits. Kubernetes knows nothing of these.

use schema_runtime::Duration;

use crate::mirror;

/// How long to wait for a new object.
#[mirror]
pub struct CreateTimeout {
    /// The longest wait for the object to become ready, such as `90s`.
    pub create: Option<Duration>,
}

/// How long to wait for an object to go.
#[mirror]
pub struct DeleteTimeout {
    /// The longest wait for the object to disappear, such as `90s`.
    pub delete: Option<Duration>,
}
