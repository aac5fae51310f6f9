//! Kubernetes manifests, which are the serde form of their mirror structs.

use std::collections::{BTreeMap, HashSet};

use schema_runtime::Scope;
use schema_runtime::table::Block;

use super::format::{Api, Format};
use super::node::Node;
use super::notes::Notes;
use super::path::{Path, Step};
use super::{KopsVersion, Problem, attributes, deserializer};
use crate::kubernetes::Kind;
use crate::kubernetes::server_owned::{
    self, FINALIZERS, IN_TEMPLATES, JOB_LABELS, finalizer_lists,
};

impl<K: Kind> Format for K {
    const API: Api = Api::Kubernetes(&K::DESCRIPTION);

    fn read(mut body: Node, _: KopsVersion, notes: &mut Notes) -> Result<Self, Problem> {
        remove_the_servers(K::KIND, &mut body, notes);
        // A namespace has no other spec than the server's finalizers.
        if body
            .get("spec")
            .and_then(Node::entries)
            .is_some_and(BTreeMap::is_empty)
        {
            body.take("spec");
        }
        if (K::DESCRIPTION.collection().api_version(), K::KIND) == ("batch/v1", "Job") {
            remove_generated_selector(&mut body, notes);
        }
        if !K::NAMESPACED {
            // The server drops it too.
            body.take("metadata.namespace");
        }
        if let Some(spec) = body.get_mut("spec") {
            tidy_templates(spec, "spec", K::schema().block(Scope::Resource));
        }
        let object = attributes::read(&body, &Path::default(), notes)?;
        // To Go an empty list is no list, so nothing is lost with it.
        let is_empty = |path: &&Path| {
            let items = body.find(path).and_then(Node::items);
            items.is_some_and(<[Node]>::is_empty)
        };
        let empty = notes.left_out.iter().filter(is_empty);
        let empty: HashSet<_> = empty.map(ToString::to_string).collect();
        notes.warnings.retain(|it| !empty.contains(it.path()));
        Ok(object)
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

/// Takes from the templates under `node`, which is the value of `key`, what says nothing.
fn tidy_templates(node: &mut Node, key: &str, kind: Block) {
    for item in node.items_mut() {
        tidy_templates(item, key, kind);
    }
    for (_, idle) in IN_TEMPLATES.iter().filter(|(holder, _)| *holder == key) {
        for key in *idle {
            node.take(key);
        }
    }
    // The old name of `serviceAccountName`, which the server copies either way.
    if node.get("containers").is_some()
        && node.get("serviceAccount").is_some()
        && !has_key(kind, "serviceAccount")
        && let Some(account) = node.take("serviceAccount")
        && node.get("serviceAccountName").is_none_or(Node::is_zero)
    {
        node.put("serviceAccountName", account);
    }
    for (key, inner) in node.entries_mut().into_iter().flatten() {
        tidy_templates(inner, key, kind);
    }
}

fn has_key(block: Block, key: &str) -> bool {
    block.attributes().any(|attribute| {
        let inner = attribute.ty().block();
        attribute.api_name() == key || inner.is_some_and(|inner| has_key(inner, key))
    })
}

/// A stored job selects its pods by its own UID, which no other job may have.
fn remove_generated_selector(job: &mut Node, notes: &mut Notes) {
    let is_set = |keys| job.get(keys).is_some_and(|node| !node.is_zero());
    if is_set("spec.manualSelector") {
        return;
    }
    let selector = job.get("spec.selector").and_then(Node::entries);
    let is_stored = selector.is_some_and(|parts| !parts.values().all(Node::is_zero));
    if is_stored {
        leave_out(job, "metadata.labels", JOB_LABELS, notes);
    }
    for map in ["spec.selector.matchLabels", "spec.template.metadata.labels"] {
        leave_out(job, map, JOB_LABELS, notes);
    }
    let selector = job.get("spec.selector").and_then(Node::entries);
    if selector.is_some_and(|parts| parts.values().all(Node::is_zero)) {
        job.take("spec.selector");
    }
}

/// Takes these keys out of the map at a dotted path, and notes each that was there.
fn leave_out(
    body: &mut Node,
    map: &str,
    keys: impl IntoIterator<Item = &'static str>,
    notes: &mut Notes,
) {
    for key in keys {
        // Changing a map copies it, so look first.
        if (body.get(map).and_then(Node::entries)).is_some_and(|it| it.contains_key(key))
            && let Some(entries) = body.get_mut(map).and_then(Node::entries_mut)
        {
            entries.remove(key);
            let path = Path::default().join(map).with(Step::Key(key.into()));
            notes.left_out.push(path);
        }
    }
}

/// Takes out what the server owns by its value, and not by its key.
pub(super) fn remove_the_servers(kind: &str, body: &mut Node, notes: &mut Notes) {
    let annotations = server_owned::annotations(kind);
    leave_out(body, "metadata.annotations", annotations, notes);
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
}
