//! Kubernetes manifests, which are the serde form of their mirror structs.

use std::collections::BTreeMap;

use schema_runtime::Scope;

use super::format::{Api, Format};
use super::node::Node;
use super::notes::Notes;
use super::path::{Path, Step};
use super::{KopsVersion, Problem, attributes, deserializer};
use crate::kubernetes::Kind;
use crate::kubernetes::server_owned::{FINALIZERS, LAST_APPLIED, finalizer_lists};

impl<K: Kind> Format for K {
    const API: Api = Api::Kubernetes(&K::DESCRIPTION);

    fn read(mut body: Node, _: KopsVersion, notes: &mut Notes) -> Result<Self, Problem> {
        remove_the_servers(K::KIND, &mut body, notes);
        attributes::read(&body, &Path::default(), notes)
    }

    fn write(&self, _: KopsVersion) -> Result<Node, Problem> {
        deserializer::serialize(self)
    }

    fn owner_and_name(&self) -> (Option<&str>, &str) {
        let namespace = self
            .namespace()
            .map(|name| if name.is_empty() { "default" } else { name });
        (namespace, self.name().unwrap_or_default())
    }

    fn outside_manifests() -> Vec<&'static str> {
        let attributes = K::schema().block(Scope::Resource).attributes();
        let mut names: Vec<_> = attributes
            .filter(|attribute| K::TERRAFORM_ONLY.contains(&attribute.rust_name()))
            .filter(|attribute| attribute.is_block() || attribute.is_write_only())
            .map(schema_runtime::table::Attribute::name)
            .collect();
        names.sort_unstable();
        names
    }
}

/// Takes out what the server owns by its value, and not by its key.
fn remove_the_servers(kind: &str, body: &mut Node, notes: &mut Notes) {
    if let Some(annotations) = body
        .get_mut("metadata.annotations")
        .and_then(Node::entries_mut)
        && annotations.remove(LAST_APPLIED).is_some()
    {
        let annotations = Path::default().join("metadata.annotations");
        notes
            .left_out
            .push(annotations.with(Step::Key(LAST_APPLIED.into())));
    }
    for keys in finalizer_lists(kind) {
        let is_the_servers = |item: &Node| {
            item.as_text()
                .is_some_and(|name| FINALIZERS.contains(&name))
        };
        if body
            .get(keys)
            .and_then(Node::items)
            .is_some_and(|items| items.iter().all(is_the_servers))
        {
            body.take(keys);
            notes.left_out.push(Path::default().join(keys));
        }
    }
    // A namespace has no other spec than those finalizers.
    if body
        .get("spec")
        .and_then(Node::entries)
        .is_some_and(BTreeMap::is_empty)
    {
        body.take("spec");
    }
}
