//! What the Kubernetes provider needs beyond a manifest's own values.

use schema_runtime::Value;
use schema_runtime::hcl::Error;

use super::draft::Draft;
use super::identity::{Directory, Identity};
use super::{Options, WarningKind};
use crate::kubernetes::{Description, Namespace, Object, Prerequisite};

pub(super) fn adapt(
    draft: &mut Draft,
    kind: &Description,
    identity: &Identity,
    directory: &Directory<'_>,
    options: Options,
) -> Result<(), Error> {
    let attributes = draft.attributes();
    if options.import {
        spell_as_imported(draft, kind)?;
    }
    let namespace = identity.owner().map(|namespace| {
        Prerequisite::new("", Namespace::KIND, namespace).at("metadata.namespace")
    });
    for prerequisite in namespace
        .into_iter()
        .chain((kind.prerequisites)(&attributes))
    {
        link(draft, &prerequisite, identity, directory)?;
    }
    settle_name(draft)?;
    for wait in kind.waits() {
        if options.no_wait && wait.is_on(&attributes) {
            draft.resource.set(wait.switch(), wait.off())?;
        }
    }
    draft.visit(&mut |draft, setting| {
        let mut unsent = kind.unsent_zeros.iter();
        match unsent.find(|(path, _)| *path == setting.api_path && setting.is_zero()) {
            Some((_, reason)) => draft.flag(WarningKind::Inexpressible, setting.path, reason),
            // The server takes no required value at its zero either.
            None if setting.is_missing() || setting.is_required_and_empty() => {
                draft.flag_missing(setting.path)
            }
            None => Ok(()),
        }
    })
}

/// Orders the resource after one that must exist first, if that is among the manifests.
fn link(
    draft: &mut Draft,
    prerequisite: &Prerequisite,
    identity: &Identity,
    directory: &Directory<'_>,
) -> Result<(), Error> {
    let Prerequisite {
        group, kind, name, ..
    } = prerequisite;
    let namespace = prerequisite.namespace.as_deref().or(identity.owner());
    let find = |owner| directory.find(&Identity::new(group, kind, owner, name));
    match (
        find(namespace).or_else(|| find(None)),
        &prerequisite.attribute,
    ) {
        (Some(address), Some(path)) => {
            _ = draft.resource.refer(path, address, "metadata[0].name")?
        }
        (Some(address), None) => _ = draft.resource.depends_on(address),
        (None, _) => {}
    }
    Ok(())
}

/// The provider takes a name or a prefix. A stored object has its name beside the prefix that it
/// came from.
fn settle_name(draft: &mut Draft) -> Result<(), Error> {
    let attributes = draft.attributes();
    let (metadata, name) = match attributes["metadata"].get(0) {
        Some(block) => (block, "metadata[0].name"),
        None => (&attributes["metadata"], "metadata.name"),
    };
    match (&metadata["name"], &metadata["generate_name"]) {
        (Value::Null, Value::Null) => draft.flag_missing(name)?,
        (Value::String(_), Value::String(_)) => {
            draft.resource.set("metadata.generate_name", Value::Null)?;
        }
        _ => {}
    }
    Ok(())
}

fn spell_as_imported(draft: &mut Draft, kind: &Description) -> Result<(), Error> {
    let given = draft.attributes();
    let mut imported = Value::clone(&given);
    (kind.spell_as_imported)(&mut imported);
    for (name, value) in imported.as_object().into_iter().flatten() {
        if given[name] != *value {
            draft.resource.set(name, value.clone())?;
        }
    }
    Ok(())
}
