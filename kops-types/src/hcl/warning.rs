//! What a person should know about a converted manifest.

use std::fmt;

use schema_runtime::hcl::Address;

/// Something in one resource that needs attention. It prints as `ADDRESS: PATH: MESSAGE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) kind: WarningKind,
    pub(super) manifest: usize,
    pub(super) address: Address,
    pub(super) path: String,
    pub(super) message: String,
}

/// The sort of a [`Warning`], for programs to match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// The provider needs a value that neither the manifest nor a default gives.
    Missing,
    /// The configuration shows a secret.
    Sensitive,
    /// Applying the configuration would not keep what the manifest means.
    Inexpressible,
    /// An earlier manifest describes the same object.
    Duplicate,
    /// The manifest leaves open a value that matters, and the likeliest was written. Or it has one
    /// that may be a slip, and that was kept.
    Assumed,
    /// Kubernetes does not serve the manifest's API version, or no longer does.
    Removed,
    /// kops would refuse the spec, and so may a plan.
    Refused,
}

impl Warning {
    /// The sort of warning.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The position of the manifest among those given to [`convert`](super::convert).
    pub fn manifest_index(&self) -> usize {
        self.manifest
    }

    /// The resource that the manifest became.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// The attribute's path, such as `spec[0].storage_class_name`; empty for the whole resource.
    pub fn path(&self) -> &str {
        &self.path
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.address)?;
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}
