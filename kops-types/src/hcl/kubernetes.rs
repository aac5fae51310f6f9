//! What the Kubernetes provider needs beyond a manifest's own values.

use schema_runtime::hcl::Error;
use schema_runtime::{Bytes, Map, Value};

use super::draft::Draft;
use super::identity::{Directory, Identity};
use super::{Options, WarningKind};

const WAITS: [&str; 3] = [
    "wait_for_load_balancer",
    "wait_for_service_account_token",
    "wait_until_bound",
];

/// Names the service account that a token is for.
const ACCOUNT_ANNOTATION: &str = "kubernetes.io/service-account.name";

pub(super) fn adapt(
    draft: &mut Draft,
    identity: &Identity,
    directory: &Directory<'_>,
    options: Options,
) -> Result<(), Error> {
    link(draft, identity, directory)?;
    settle_name(draft)?;
    if options.import && draft.resource.address().resource_type() == "kubernetes_secret_v1" {
        spell_secret_as_imported(draft)?;
    }
    draft.visit(&mut |draft, place| match place.path {
        wait if options.no_wait && WAITS.contains(&wait) => {
            draft.resource.set(wait, false.into()).map(drop)
        }
        "spec[0].storage_class_name" if place.value == "" => {
            let message = "the provider does not send an empty storageClassName, so a new claim \
                           gets the cluster's default class; name a class, or create it with kubectl";
            draft.flag(WarningKind::Inexpressible, place.path, message)
        }
        // The server takes no required value at its zero either.
        path if place.is_missing() || place.is_required_and_empty() => draft.flag_missing(path),
        _ => Ok(()),
    })
}

/// Orders the resource after those that must exist first.
fn link(draft: &mut Draft, identity: &Identity, directory: &Directory<'_>) -> Result<(), Error> {
    let Some(namespace) = identity.owner() else {
        return Ok(());
    };
    if let Some(address) = directory.find(&Identity::new("kubernetes_namespace", None, namespace)) {
        draft
            .resource
            .refer("metadata.namespace", address, "metadata[0].name")?;
    }
    // Kubernetes deletes a token whose account does not exist.
    let attributes = draft.attributes();
    if let Some(account) = attributes["metadata"][0]["annotations"][ACCOUNT_ANNOTATION].as_str()
        && attributes["type"] == "kubernetes.io/service-account-token"
        && let Some(address) = directory.find(&Identity::new(
            "kubernetes_service_account",
            Some(namespace),
            account,
        ))
    {
        draft.resource.depends_on(address);
    }
    Ok(())
}

/// The provider takes a name or a prefix. A stored object has its name beside the prefix that it
/// came from.
fn settle_name(draft: &mut Draft) -> Result<(), Error> {
    let metadata = &draft.attributes()["metadata"][0];
    if metadata["name"].is_string() {
        draft.resource.set("metadata.generate_name", Value::Null)?;
    } else if metadata["generate_name"].is_null() {
        draft.flag_missing("metadata[0].name")?;
    }
    Ok(())
}

/// The provider imports every key as `data`. Left in `binary_data`, a key would count as changed,
/// and that replaces an immutable secret.
fn spell_secret_as_imported(draft: &mut Draft) -> Result<(), Error> {
    let attributes = draft.attributes();
    let entries = |name: &str| attributes[name].as_object().cloned().unwrap_or_default();
    let (mut text, mut binary) = (entries("data"), Map::new());
    for (key, encoded) in entries("binary_data") {
        match as_text(&encoded) {
            Some(decoded) => _ = text.entry(key).or_insert(decoded.into()),
            None => _ = binary.insert(key, encoded),
        }
    }
    for (name, entries) in [("data", text), ("binary_data", binary)] {
        let value = if entries.is_empty() {
            Value::Null
        } else {
            entries.into()
        };
        draft.resource.set(name, value)?;
    }
    Ok(())
}

/// The bytes as text, where Terraform would leave that text as it is.
fn as_text(base64: &Value) -> Option<String> {
    let bytes: Bytes = base64.as_str()?.parse().ok()?;
    String::from_utf8(bytes.into())
        .ok()
        .filter(|text| unicode_normalization::is_nfc(text))
}
