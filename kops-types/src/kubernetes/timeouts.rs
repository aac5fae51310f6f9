//! How long the provider waits. Kubernetes knows nothing of these.

use schema_runtime::Duration;

use crate::mirror;

macro_rules! timeouts {
    ($($(#[$doc:meta])* $name:ident { $($operation:ident),* })*) => {$(
        $(#[$doc])*
        #[mirror]
        pub struct $name {$(
            /// The longest wait in this operation, such as `90s`.
            pub $operation: Option<Duration>,
        )*}
    )*};
}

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

timeouts! {
    /// How long to wait for an object to come and to go.
    CreateDeleteTimeouts { create, delete }
    /// How long to wait for a new or changed object.
    CreateUpdateTimeouts { create, update }
    /// How long to wait in each operation that changes an object.
    WriteTimeouts { create, update, delete }
    /// How long to wait in each operation.
    Timeouts { create, read, update, delete }
}
