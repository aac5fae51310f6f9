//! The `kubernetes_manifest` resource, which takes any object as it is.

mod definition;
mod stored_form;

use schema_runtime::{Dynamic, Schema, Value};

pub(super) use self::definition::without_schemas;
use super::directory::Directory;
use super::draft::Draft;
use super::identity::Identity;
use super::references::Mention;
use super::{Options, Source, WarningKind, api};
use crate::kubernetes::{Namespace, Object, Prerequisite};

pub(super) const RESOURCE_TYPE: &str = "kubernetes_manifest";

const NAMESPACE: &str = "manifest.metadata.namespace";

/// The arguments of the resource that a conversion writes.
#[derive(Schema)]
struct Arguments {
    #[schema(required)]
    manifest: Dynamic,
    /// The paths at which the server's answer may differ from what was sent.
    computed_fields: Vec<String>,
    field_manager: Option<FieldManager>,
}

#[derive(Schema)]
struct FieldManager {
    /// Whether to take over the fields that another client has set.
    force_conflicts: bool,
}

pub(super) fn draft(
    index: usize,
    mut object: Value,
    prerequisites: &[Prerequisite],
    directory: &Directory<'_>,
    options: Options,
) -> Draft {
    let (source, identity) = (&directory.sources[index], directory.identity(index));
    let computed_fields = stored_form::settle(&mut object, identity.owner());
    let arguments = Arguments {
        manifest: Dynamic::default(),
        computed_fields,
        // The fields of an imported object belong to whoever made it.
        field_manager: options.import.then_some(FieldManager {
            force_conflicts: true,
        }),
    };
    let address = directory.address(index).clone();
    let mut named = Vec::new();
    if identity.kind != api::DEFINITION_KIND {
        find_names(&object, ("manifest", ""), &mut named);
    }
    let (shows_a_secret, has_null_item) = (shows_a_secret(&object), has_null_item(&object));
    let mut attributes = arguments.flatten();
    // Bare, since flatten would add its type, which is as large.
    attributes["manifest"] = object;
    let mut draft = Draft::new(index, address, Arguments::schema(), attributes);
    draft.named = named;

    if let Some(namespace) = identity.owner() {
        let namespace = Prerequisite::new("", Namespace::KIND, namespace);
        draft.prerequisites.push(namespace.at(NAMESPACE));
    }
    // Their attributes are those of the typed resource.
    let needed = prerequisites.iter().cloned();
    (draft.prerequisites).extend(needed.map(Prerequisite::without_attribute));
    if let Some(definition) = directory.definition_of(source) {
        let name = &directory.identity(definition).name;
        let definition = Prerequisite::new(api::DEFINITION_GROUP, api::DEFINITION_KIND, name);
        draft.prerequisites.push(definition);
        (draft.edits).heading("The provider can plan this only once its definition is applied.");
    }
    warn(&mut draft, &source.object, directory);
    for suspect in &source.suspects {
        let message = format!("kept as written, but it may be a slip: {}", suspect.cause());
        let path = format!("manifest.{}", suspect.path());
        draft.warn(WarningKind::Assumed, &path, message);
    }
    if shows_a_secret {
        let message = "a sensitive value is in the output, and plans will show it; move it to a \
                       variable before you commit the file";
        draft.warn(WarningKind::Sensitive, "manifest.data", message);
    }
    if has_null_item {
        let message = "the provider drops a null that is an item of a list; use kubectl for this";
        draft.flag(WarningKind::Inexpressible, "manifest", message);
    }
    draft
}

pub(super) fn import_id(object: &Value, identity: &Identity) -> Option<String> {
    let (version, Identity { kind, name, .. }) = (object["apiVersion"].as_str()?, identity);
    let namespace = identity.owner().map(|name| format!(",namespace={name}"));
    let namespace = namespace.unwrap_or_default();
    (!name.is_empty()).then(|| format!("apiVersion={version},kind={kind}{namespace},name={name}"))
}

fn warn(draft: &mut Draft, object: &Value, directory: &Directory<'_>) {
    let identity = directory.identity(draft.index);
    if let Some(removal) = api::removal(object).or_else(|| api::misnaming(object)) {
        draft.edits.heading(&removal);
        draft.warn(WarningKind::Removed, "", removal);
    }
    if identity.name.is_empty() {
        let message = "a kubernetes_manifest needs a name, and cannot have one generated; set it";
        draft.flag(WarningKind::Missing, "manifest.metadata.name", message);
    }
    if (directory.is_namespaced(&directory.sources[draft.index])).is_none() {
        let message = match identity.owner() {
            Some(_) => {
                "the kind's definition is not in the input; remove this if it is cluster-wide"
            }
            None => "the kind's definition is not in the input; set this unless it is cluster-wide",
        };
        draft.flag(WarningKind::Assumed, NAMESPACE, message);
    }
    if has_own_status(&directory.sources[draft.index], directory) {
        let message = "`status` is left out, since the provider refuses it; use kubectl for this";
        draft.flag(WarningKind::Inexpressible, "manifest", message);
    }
}

/// Where a definition has no `status` subresource, the server stores that key like any other.
fn has_own_status(source: &Source, directory: &Directory<'_>) -> bool {
    let object = &source.object;
    let (Some(definition), Some(status)) = (
        directory.definition_of(source),
        object["status"].as_object(),
    ) else {
        return false;
    };
    let name = object["apiVersion"]
        .as_str()
        .and_then(|it| it.rsplit('/').next());
    let versions = directory.sources[definition].object["spec"]["versions"].as_array();
    let version = versions
        .into_iter()
        .flatten()
        .find(|it| it["name"].as_str() == name);
    !status.is_empty() && version.is_some_and(|it| it["subresources"]["status"].is_null())
}

fn shows_a_secret(object: &Value) -> bool {
    let mut entries = object["data"].as_object().into_iter().flatten();
    api::group_and_kind(object) == ("", "Secret") && entries.any(|(_, value)| value != "")
}

fn has_null_item(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(|it| it.is_null() || has_null_item(it)),
        Value::Object(entries) => entries.values().any(has_null_item),
        _ => false,
    }
}

fn find_names(holder: &Value, (path, api_path): (&str, &str), named: &mut Vec<Prerequisite>) {
    for (index, item) in holder.as_array().into_iter().flatten().enumerate() {
        find_names(item, (&format!("{path}[{index}]"), api_path), named);
    }
    let entries = holder.as_object().into_iter().flatten();
    for (key, value) in entries.filter(|(key, _)| is_field_name(key)) {
        let (path, api_path) = (&format!("{path}.{key}"), &format!("{api_path}.{key}"));
        match value.as_str() {
            Some(name) => {
                let mention = Mention {
                    path,
                    api_path,
                    name,
                    holder,
                };
                named.extend(mention.target());
            }
            None => find_names(value, (path, api_path), named),
        }
    }
}

/// Whether a key may be the name of a field, which a path can have after a dot.
fn is_field_name(key: &str) -> bool {
    key.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
