//! Secrets, whose four maps of entries are a single one on the server.

use std::collections::BTreeSet;
use std::mem;

use kops_types::kubernetes::Secret;
use kops_types::kubernetes::server_owned::LAST_APPLIED;
use schema_kube::{Owners, Quirks};
use schema_provider::{Diagnostic, Plan, Result};
use serde_json::{Map, Value, json};

pub(crate) struct Secrets;

impl Quirks for Secrets {
    type Kind = Secret;

    fn validate(secret: &Secret) -> Result<()> {
        for (name, is_empty, revision) in [
            (
                "data_wo",
                secret.data_wo.is_empty(),
                secret.data_wo_revision,
            ),
            (
                "binary_data_wo",
                secret.binary_data_wo.is_empty(),
                secret.binary_data_wo_revision,
            ),
        ] {
            if !is_empty && revision.is_none() {
                return Err(Diagnostic::new(format!("`{name}` needs a revision"))
                    .detail(format!(
                        "Set `{name}_revision = 1`, and raise it with each change."
                    ))
                    .at(name));
            }
        }
        let text: BTreeSet<_> = secret.data.keys().chain(secret.data_wo.keys()).collect();
        let mut binary = secret
            .binary_data
            .keys()
            .chain(secret.binary_data_wo.keys());
        if binary.any(|key| text.contains(key)) {
            return Err(
                Diagnostic::new("An entry is given both as text and in base64")
                    .detail("The server holds one value for each key. Remove one of the two."),
            );
        }
        Ok(())
    }

    fn plan_update(plan: &mut Plan<'_, Secret>, prior: &Secret, mut planned: Option<Secret>) {
        let is_frozen = prior.immutable == Some(true);
        // Left unset, `data` still holds the entries that have moved to another map.
        match &mut planned {
            // The keys of a write-only map are not known until apply.
            Some(planned) if revisions(planned) != revisions(prior) => plan.set_unknown("data"),
            Some(planned) => {
                let count = planned.data.len();
                planned
                    .data
                    .retain(|key, _| !planned.binary_data.contains_key(key));
                if planned.data.len() < count {
                    plan.set("data", json!(planned.data));
                }
            }
            None if is_frozen => {}
            None => plan.set_unknown("data"),
        }

        let entries = |secret: &Secret| (secret.merged_data(), revisions(secret));
        if is_frozen && planned.as_ref().map(entries) != Some(entries(prior)) {
            for name in [
                "data",
                "binary_data",
                "data_wo_revision",
                "binary_data_wo_revision",
            ] {
                plan.require_replacement(name);
            }
        }
    }

    fn amend_body(body: &mut Value, secret: &Secret) {
        body["data"] = json!(secret.merged_data());
        if let Some(fields) = body.as_object_mut() {
            fields.retain(|key, value| key != "stringData" && *value != false);
        }
    }

    fn amend_patch(patch: &mut Value, prior: &Secret, planned: &Secret, live: &Value) {
        let mut entries = changed_entries(prior, planned);
        entries.extend(removed_keys(prior, planned, live).map(|key| (key.clone(), Value::Null)));
        if !entries.is_empty() {
            patch["data"] = entries.into();
        } else if let Some(patch) = patch.as_object_mut() {
            patch.remove("data");
        }
    }

    fn amend_state(found: &mut Secret, known: &Secret) {
        if !known.metadata.annotations.contains_key(LAST_APPLIED) {
            found.metadata.annotations.remove(LAST_APPLIED);
        }
        // A key that the state does not know may be write-only, and so must stay out of it.
        let may_be_write_only = revisions(known) != [None, None];
        for (key, bytes) in mem::take(&mut found.binary_data) {
            let is_binary = known.binary_data.contains_key(&key);
            if may_be_write_only && !is_binary && !known.data.contains_key(&key) {
                continue;
            }
            match str::from_utf8(&bytes) {
                Ok(text) if !is_binary => drop(found.data.insert(key, text.to_owned())),
                _ => drop(found.binary_data.insert(key, bytes)),
            }
        }
    }
}

/// The entries to send. Those of a write-only map wait for its revision to change.
fn changed_entries(prior: &Secret, planned: &Secret) -> Map<String, Value> {
    let mut due = planned.clone();
    if due.data_wo_revision == prior.data_wo_revision {
        due.data_wo.clear();
    }
    if due.binary_data_wo_revision == prior.binary_data_wo_revision {
        due.binary_data_wo.clear();
    }
    let (old, new) = (prior.merged_data(), due.merged_data().into_iter());
    new.filter(|(key, bytes)| old.get(key) != Some(bytes))
        .map(|(key, bytes)| (key, json!(bytes)))
        .collect()
}

/// The keys that the plan shows leaving, and at a new revision those that this provider wrote and
/// the configuration no longer has. State cannot name these, so the server's record does.
fn removed_keys<'a>(
    prior: &'a Secret,
    planned: &Secret,
    live: &'a Value,
) -> impl Iterator<Item = &'a String> + use<'a> {
    let wanted = planned.merged_data();
    let is_revised = revisions(prior) != revisions(planned);
    let data_was_unknown = is_revised && planned.data.is_empty();
    let owners = Owners::of(live).field("data");
    let keys = live["data"].as_object().into_iter().flat_map(Map::keys);
    keys.filter(move |key| {
        let is_shown = prior.binary_data.contains_key(*key)
            || prior.data.contains_key(*key) && !data_was_unknown;
        !wanted.contains_key(*key) && (is_shown || is_revised && !owners.field(key).are_others())
    })
}

fn revisions(secret: &Secret) -> [Option<i64>; 2] {
    [secret.data_wo_revision, secret.binary_data_wo_revision]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copy_that_kubectl_keeps_stays_out_of_state() {
        let annotations = json!({LAST_APPLIED: "password: hunter2", "owner": "shop"});
        let object = json!({"metadata": {"annotations": annotations}});
        let mut state: Secret = serde_json::from_value(object).unwrap();
        Secrets::amend_state(&mut state, &Secret::default());
        assert_eq!(json!(state.metadata.annotations), json!({"owner": "shop"}));
    }
}
