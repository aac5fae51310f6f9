//! What each type that a manifest can hold must tell.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use schema_runtime::{Options, Schema, Table, Value};

use super::node::Node;
use super::notes::Notes;
use super::{KopsVersion, Problem};
use crate::kubernetes::Description;

/// The API that a kind belongs to, and its names there and in Terraform.
#[derive(Clone, Copy)]
pub(super) enum Api {
    Kops {
        kind: &'static str,
        resource_type: &'static str,
    },
    Kubernetes(&'static Description),
}

impl Api {
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Kops { kind, .. } => kind,
            Self::Kubernetes(description) => description.collection().kind(),
        }
    }

    pub(super) fn resource_type(self) -> &'static str {
        match self {
            Self::Kops { resource_type, .. } => resource_type,
            Self::Kubernetes(description) => description.short_name(),
        }
    }
}

/// A type, and its way from and to the body of a manifest: all but `apiVersion` and `kind`.
pub(super) trait Format:
    Schema + Debug + PartialEq + Send + Sync + RefUnwindSafe + 'static
{
    const API: Api;

    fn read(body: Node, version: KopsVersion, notes: &mut Notes) -> Result<Self, Problem>;
    fn write(&self, version: KopsVersion) -> Result<Node, Problem>;
    /// The arguments that have content, and for which a manifest has no place.
    fn outside_manifests() -> Vec<&'static str>;
    /// The namespace or the cluster, if the kind has one, and the name. A missing one is empty.
    fn owner_and_name(&self) -> (Option<&str>, &str);
}

/// A value of any [`Format`].
pub(super) trait AnyFormat: Any + Debug + Send + Sync + RefUnwindSafe {
    fn api(&self) -> Api;
    fn table(&self) -> &'static Table;
    fn attributes(&self, options: Options) -> Value;
    fn body(&self, version: KopsVersion) -> Result<Node, Problem>;
    fn outside_arguments(&self) -> Vec<&'static str>;
    fn full_name(&self) -> (Option<&str>, &str);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Format> AnyFormat for T {
    fn api(&self) -> Api {
        T::API
    }

    fn table(&self) -> &'static Table {
        T::schema()
    }

    fn attributes(&self, options: Options) -> Value {
        self.flatten_with(options)
    }

    fn body(&self, version: KopsVersion) -> Result<Node, Problem> {
        self.write(version)
    }

    fn outside_arguments(&self) -> Vec<&'static str> {
        T::outside_manifests()
    }

    fn full_name(&self) -> (Option<&str>, &str) {
        self.owner_and_name()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
