//! Kubernetes manifests, which are the serde form of their mirror structs.

use super::kinds::Api;
use super::node::Node;
use super::notes::Notes;
use super::path::{Path, Step};
use super::{KopsVersion, Problem, attributes, deserializer};
use crate::kubernetes::Object;
use crate::kubernetes::server_owned::{FINALIZERS, LAST_APPLIED, finalizer_lists};

pub(super) const fn api<T: Object>() -> Api {
    Api::Kubernetes(T::API_VERSION)
}

pub(super) fn read<T: Object>(
    mut body: Node,
    _: KopsVersion,
    notes: &mut Notes,
) -> Result<T, Problem> {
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
    for keys in finalizer_lists(T::KIND) {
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
        .is_some_and(std::collections::BTreeMap::is_empty)
    {
        body.take("spec");
    }
    attributes::read(&body, &Path::default(), notes)
}

pub(super) fn write(object: &impl Object, _: KopsVersion) -> Result<Node, Problem> {
    deserializer::serialize(object)
}
