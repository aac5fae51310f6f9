//! What names an object, as `hashicorp/kubernetes` stores it.

use kops_types::kubernetes::Collection;
use schema_provider::{Diagnostic, Result};
use schema_runtime::Schema;

/// The identity of an object in the whole cluster.
#[derive(Schema, Debug)]
#[schema(version = 1)]
pub(crate) struct ClusterIdentity {
    /// The object's `apiVersion`.
    #[schema(required)]
    api_version: String,
    /// The object's `kind`.
    #[schema(required)]
    kind: String,
    /// The object's name.
    #[schema(required, length = 1..)]
    name: String,
}

/// The identity of an object in a namespace.
#[derive(Schema, Debug)]
#[schema(version = 1)]
pub(crate) struct NamespacedIdentity {
    #[schema(inline)]
    object: ClusterIdentity,
    /// The object's namespace, which is `default` unless set.
    #[schema(zero_is_unset)]
    namespace: Option<String>,
}

/// One of the two.
pub(crate) trait Identity: Schema + 'static {
    fn new(collection: Collection, namespace: Option<&str>, name: &str) -> Self;

    /// The namespace and the name, if it is of an object in this collection.
    fn place(&self, collection: Collection) -> Result<(Option<&str>, &str)>;
}

impl Identity for ClusterIdentity {
    fn new(collection: Collection, _: Option<&str>, name: &str) -> Self {
        Self {
            api_version: collection.api_version().to_owned(),
            kind: collection.kind().to_owned(),
            name: name.to_owned(),
        }
    }

    fn place(&self, collection: Collection) -> Result<(Option<&str>, &str)> {
        if self.kind != collection.kind() {
            return Err(Diagnostic::new(format!("Cannot import a {}", self.kind)).detail(format!(
                "This resource is a {}. Mend the identity's `kind`, or import into another resource.",
                collection.kind()
            )));
        }
        Ok((None, &self.name))
    }
}

impl Identity for NamespacedIdentity {
    fn new(collection: Collection, namespace: Option<&str>, name: &str) -> Self {
        Self {
            object: ClusterIdentity::new(collection, None, name),
            namespace: namespace.map(str::to_owned),
        }
    }

    fn place(&self, collection: Collection) -> Result<(Option<&str>, &str)> {
        let (_, name) = self.object.place(collection)?;
        Ok((self.namespace.as_deref().or(Some("default")), name))
    }
}
