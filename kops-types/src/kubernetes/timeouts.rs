//! How long the provider waits. Kubernetes knows nothing of these.

use schema_runtime::{Duration, Schema};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

/// How long to wait for a new object.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct CreateTimeout {
    /// The longest wait for the object to become ready, such as `90s`.
    pub create: Option<Duration>,
}

/// How long to wait for an object to go.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
pub struct DeleteTimeout {
    /// The longest wait for the object to disappear, such as `90s`.
    pub delete: Option<Duration>,
}
