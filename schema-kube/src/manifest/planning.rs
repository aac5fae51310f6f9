//! All that can be told of a manifest without a cluster.

use schema_provider::{Diagnostic, Partial, Plan, Reading, Result};
use schema_runtime::Dynamic;
use serde_json::{Value, json};

use super::drift::text;
use super::{Manifest, field_path};

/// The fields that name an object, as JSON pointers.
const NAMING: [&str; 4] = [
    "/apiVersion",
    "/kind",
    "/metadata/name",
    "/metadata/namespace",
];

pub(super) fn validate(config: Partial<'_>) -> Result<()> {
    let get = |path: &str| config.get::<Dynamic>(path);
    for key in ["apiVersion", "kind", "metadata.name"] {
        let is_named = match get(&format!("manifest.{key}"))? {
            Reading::Set(value) => text(value.value()).is_some_and(|text| !text.is_empty()),
            Reading::Unset => false,
            Reading::Unknown => true,
        };
        if !is_named {
            return Err(Diagnostic::new(format!("The manifest has no `{key}`"))
                .detail("It must be an object with `apiVersion`, `kind` and `metadata.name`.")
                .at("manifest"));
        }
    }
    if get("manifest.status")?.value().is_some() {
        return Err(Diagnostic::new("The manifest has a `status`")
            .detail("Only controllers write that. Remove it.")
            .at("manifest"));
    }
    if get("object")?.value().is_some() {
        return Err(Diagnostic::new("`object` is what the server holds")
            .detail("Set `manifest` alone.")
            .at("object"));
    }
    Ok(())
}

pub(super) fn adjust(plan: &mut Plan<'_, Manifest>) -> Result<()> {
    if !plan.has_changes() {
        return Ok(());
    }
    let Some(prior) = plan.prior()? else {
        return Ok(());
    };
    if names_another(plan, &prior)? {
        plan.require_replacement("manifest");
    }
    let mut computed = prior.computed();
    match plan.get::<Vec<String>>("computed_fields")? {
        Reading::Set(paths) => computed.extend(paths.iter().flat_map(|it| field_path::pointer(it))),
        Reading::Unset => computed.extend(Manifest::default().computed()),
        Reading::Unknown => computed.push(String::new()),
    }
    let object = prior.object.unwrap_or_default();
    let place = Place {
        path: String::new(),
        pointer: String::new(),
        written: prior.manifest.value(),
        held: object.value(),
    };
    leave_open(plan, &place, &computed)
}

fn names_another(plan: &Plan<'_, Manifest>, prior: &Manifest) -> Result<bool> {
    let id = prior.id();
    let paths = NAMING.map(|pointer| format!("manifest{}", pointer.replace('/', ".")));
    // Of a manifest that is wholly unknown, most likely the content changes. If the name does after
    // all, Terraform refuses to go on, which is better than an object destroyed for nothing.
    if plan.get::<Dynamic>("manifest.kind")? == Reading::Unknown {
        return Ok(false);
    }
    for (path, before) in paths
        .iter()
        .zip([id.api_version, id.kind, id.name, id.namespace])
    {
        let is_same = match plan.get::<Dynamic>(path)? {
            Reading::Set(value) => text(value.value()) == Some(before),
            Reading::Unset => before.is_empty(),
            Reading::Unknown => false,
        };
        if !is_same {
            return Ok(true);
        }
    }
    Ok(false)
}

/// One field, in the prior `manifest` and the prior `object`.
struct Place<'a> {
    path: String,
    pointer: String,
    written: &'a Value,
    held: &'a Value,
}

/// Makes unknown all of `object` but its name and the scalars that the manifest sets as before, so
/// that an update replaces nothing that refers to those.
fn leave_open(plan: &mut Plan<'_, Manifest>, place: &Place<'_>, computed: &[String]) -> Result<()> {
    let Place {
        path,
        pointer,
        written,
        held,
    } = place;
    if NAMING.contains(&pointer.as_str()) {
        return Ok(());
    }
    let is_above_name = pointer.is_empty() || pointer == "/metadata";
    let is_inside = |outer: &String| format!("{pointer}/").starts_with(&format!("{outer}/"));
    let planned = if written.is_null() || computed.iter().any(is_inside) {
        None
    } else {
        plan.get::<Dynamic>(&format!("manifest{path}"))?.value()
    };
    let planned = planned.as_ref().map(Dynamic::value);
    let keeps_members = planned.map_or(is_above_name, |planned| adds_no_member(planned, held));
    match (held, planned) {
        (Value::Object(members), _) if keeps_members => {
            for (key, held) in members {
                let inner = Place {
                    path: format!("{path}[{}]", json!(key)),
                    pointer: field_path::join(pointer, key),
                    written: &written[key],
                    held,
                };
                leave_open(plan, &inner, computed)?;
            }
        }
        (_, Some(planned)) if planned == *written && text(held).is_some() => {}
        _ => plan.set_unknown(format!("object{path}")),
    }
    Ok(())
}

/// Terraform holds the result to the members that the plan has.
fn adds_no_member(planned: &Value, held: &Value) -> bool {
    let members = planned.as_object();
    members.is_some_and(|members| {
        members
            .iter()
            .all(|(key, it)| it.is_null() || held.get(key).is_some())
    })
}
