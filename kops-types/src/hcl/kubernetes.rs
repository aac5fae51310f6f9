//! What a typed resource of the Kubernetes provider needs beyond a manifest's own values.

use schema_runtime::Value;

use super::directory::Directory;
use super::draft::{Draft, MISSING, Setting};
use super::references::Mention;
use super::{Options, WarningKind, equivalents, filled_in, gaps};
use crate::kubernetes::{Description, Namespace, Object, Prerequisite};

pub(super) fn adapt(
    draft: &mut Draft,
    kind: &Description,
    directory: &Directory<'_>,
    options: Options,
) {
    let attributes = draft.attributes();
    if options.import {
        spell_as_imported(draft, kind);
    }
    place(draft, directory);
    (draft.prerequisites).extend((kind.prerequisites)(&attributes));
    draft.visit(&mut |draft, setting| {
        note_mention(draft, setting);
        spell(draft, setting);
        if options.import && gaps::is_replaced_on_import(setting) {
            draft.edits.ignore_changes(setting.path);
        }
        filled_in::keep(draft, setting, options);
        equivalents::write(draft, setting, directory);
        fit_setting(draft, setting, kind, options);
    });
    for wait in kind.waits() {
        if let Some(switch) = wait.switch()
            && options.no_wait
            && wait.is_on(&attributes)
        {
            draft.edits.set(switch, wait.off());
        }
    }
}

/// Settles the namespace and the name.
pub(super) fn place(draft: &mut Draft, directory: &Directory<'_>) {
    if let Some(namespace) = directory.identity(draft.index).owner() {
        let path = "metadata.namespace";
        if directory.sources[draft.index].default_namespace.is_some() {
            draft.edits.set(path, namespace.into());
        }
        let namespace = Prerequisite::new("", Namespace::KIND, namespace);
        draft.prerequisites.push(namespace.at(path));
    }
    settle_name(draft);
}

/// Notes the object that the setting names, if any.
pub(super) fn note_mention(draft: &mut Draft, setting: &Setting<'_>) {
    let mention = setting.value.as_str().map(|name| Mention {
        path: setting.path,
        api_path: setting.api_path,
        name,
        holder: setting.holder,
    });
    draft.named.extend(mention.and_then(|it| it.target()));
}

/// Flags each place where the resource would not give the manifest's object.
pub(super) fn fit(draft: &mut Draft, kind: &Description, options: Options) {
    draft.visit(&mut |draft, setting| fit_setting(draft, setting, kind, options));
}

fn fit_setting(draft: &mut Draft, setting: &Setting<'_>, kind: &Description, options: Options) {
    let unsent = setting
        .is_zero()
        .then(|| kind.unsent_zero(setting.api_path));
    let gap = || gaps::find(setting, options).filter(|_| !draft.is_foreign);
    match unsent.flatten().or_else(gap) {
        Some(reason) => draft.fall_short(WarningKind::Inexpressible, setting, reason),
        // The server takes no other required value at its zero either.
        None if (setting.is_missing() || setting.is_required_and_empty())
            && !gaps::may_be_empty(setting) =>
        {
            draft.lacks_blocks |= setting.is_repeated_block();
            draft.fall_short(WarningKind::Missing, setting, MISSING);
        }
        None => {}
    }
}

/// Writes a value wherever the provider needs it, and as the manifest does.
fn spell(draft: &mut Draft, setting: &Setting<'_>) {
    let (value, stated) = (setting.value, setting.stated);
    if value.is_null() || value.is_object() || value.as_array().is_some_and(Vec::is_empty) {
        return;
    }
    let is_always_written = setting.attribute.is_required() || setting.attribute.is_option();
    let spelling = match (value, setting.attribute.default_value()) {
        _ if setting.attribute.is_block() && stated.is_null() => return,
        _ if setting.attribute.is_required() && value.is_array() => return,
        _ if setting.api_path.starts_with("metadata.") => return,
        (_, Some(default)) if default == *value && stated.is_null() => &Value::Null,
        // Terraform makes text of a number by itself.
        (Value::String(text), _) if stated.as_i64().is_some_and(|it| it.to_string() == *text) => {
            stated
        }
        _ if is_always_written && !stated.is_null() => return,
        // The writer takes what the struct makes of a missing key for the provider's default.
        (_, None)
            if !setting.is_zero()
                && (stated.is_null()
                    || setting.attribute.implied_value().as_ref() == Some(value)) =>
        {
            value
        }
        _ => return,
    };
    draft.edits.set(setting.path, spelling.clone());
}

/// The provider takes a name or a prefix. A stored object has its name beside the prefix that it
/// came from.
fn settle_name(draft: &mut Draft) {
    let attributes = draft.attributes();
    let (metadata, name) = match attributes["metadata"].get(0) {
        Some(block) => (block, "metadata[0].name"),
        None => (&attributes["metadata"], "metadata.name"),
    };
    match (&metadata["name"], &metadata["generate_name"]) {
        (Value::Null, Value::Null) => draft.flag_missing(name),
        (Value::String(_), Value::String(_)) => {
            draft.edits.set("metadata.generate_name", Value::Null);
        }
        _ => {}
    }
}

fn spell_as_imported(draft: &mut Draft, kind: &Description) {
    let Some(respell) = kind.spell_as_imported else {
        return;
    };
    let given = draft.attributes();
    let mut imported = Value::clone(&given);
    respell(&mut imported);
    for (name, value) in imported.as_object().into_iter().flatten() {
        if given[name] != *value {
            draft.edits.set(name, value.clone());
        }
    }
}
