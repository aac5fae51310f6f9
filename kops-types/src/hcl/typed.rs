//! A manifest as its typed resource has it.

use std::sync::Arc;

use schema_runtime::table::Block;
use schema_runtime::{Options, Table, Value};

use super::custom::CustomKind;
use super::identity::Identity;
use crate::kubernetes::Description;
use crate::manifest::{Assumption, Manifest};

#[derive(Clone)]
pub(super) struct Typed {
    pub(super) provider: Provider,
    pub(super) identity: Identity,
    pub(super) table: &'static Table,
    pub(super) attributes: Arc<Value>,
    pub(super) assumptions: Vec<Assumption>,
    /// Whether its kind is another crate's, and so belongs to another provider.
    pub(super) is_foreign: bool,
}

#[derive(Clone)]
pub(super) enum Provider {
    Kops(Manifest),
    /// The object itself is not kept, since it would be one more copy.
    Kubernetes(&'static Description),
    Custom(Box<CustomKind>),
}

impl Typed {
    pub(super) fn new(manifest: Manifest, assumptions: Vec<Assumption>) -> Self {
        Self {
            identity: Identity::of(&manifest),
            table: manifest.schema(),
            attributes: Arc::new(manifest.flatten_with(Options::new())),
            assumptions,
            is_foreign: matches!(manifest, Manifest::Foreign(_)),
            provider: (manifest.description())
                .map_or(Provider::Kops(manifest), Provider::Kubernetes),
        }
    }

    pub(super) fn resource_name(&self) -> &str {
        match &self.provider {
            Provider::Kops(manifest) => manifest.resource_type(),
            Provider::Kubernetes(kind) => kind.resource_name(),
            Provider::Custom(kind) => &kind.resource_name,
        }
    }
}

/// Whether a required block is absent, at any depth.
pub(super) fn lacks_a_block(block: Block, object: &Value) -> bool {
    let mut blocks = block.attributes().filter(|attribute| attribute.is_block());
    blocks.any(|attribute| {
        let lacks_inside =
            |it| (attribute.ty().block()).is_some_and(|inner| lacks_a_block(inner, it));
        match &object[attribute.name()] {
            Value::Array(items) if !items.is_empty() => items.iter().any(lacks_inside),
            only @ Value::Object(_) => lacks_inside(only),
            _ => attribute.is_required(),
        }
    })
}
