//! Where the API keeps the objects of a kind.

/// A kind's `apiVersion`, `kind`, plural and scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collection {
    api_version: &'static str,
    kind: &'static str,
    plural: &'static str,
    is_namespaced: bool,
}

impl Collection {
    /// Objects that live in a namespace.
    pub const fn namespaced(
        api_version: &'static str,
        kind: &'static str,
        plural: &'static str,
    ) -> Self {
        Self {
            is_namespaced: true,
            ..Self::cluster_wide(api_version, kind, plural)
        }
    }

    /// Objects that belong to the whole cluster.
    pub const fn cluster_wide(
        api_version: &'static str,
        kind: &'static str,
        plural: &'static str,
    ) -> Self {
        Self {
            api_version,
            kind,
            plural,
            is_namespaced: false,
        }
    }

    /// The `apiVersion` of a manifest.
    pub const fn api_version(self) -> &'static str {
        self.api_version
    }

    /// The API group, which is empty for the core one.
    pub fn group(self) -> &'static str {
        self.api_version.split_once('/').unwrap_or_default().0
    }

    /// The `kind` of a manifest.
    pub const fn kind(self) -> &'static str {
        self.kind
    }

    /// The name of the collection in the API's paths.
    pub const fn plural(self) -> &'static str {
        self.plural
    }

    /// Whether its objects live in a namespace.
    pub const fn is_namespaced(self) -> bool {
        self.is_namespaced
    }
}
