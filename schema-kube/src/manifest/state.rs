//! The attributes of a manifest.

use std::collections::BTreeMap;
use std::fmt;

use regex_lite::Regex;
use schema_runtime::{Duration, Dynamic, Schema};

use super::field_path;
use crate::{FieldOwner, ObjectId};

/// An object of any kind, written by server-side apply.
#[derive(Default, Schema)]
#[schema(version = 1)]
#[expect(clippy::struct_field_names, reason = "they are the names in Terraform")]
pub struct Manifest {
    /// The object as a YAML manifest would give it, without a status.
    #[schema(required)]
    pub(super) manifest: Dynamic,
    /// The object as the server holds it, without its status.
    #[schema(computed)]
    pub(super) object: Option<Dynamic>,
    /// The paths of fields that others may change, which is then no drift. Unless set,
    /// `metadata.annotations` and `metadata.labels`.
    #[schema(validate = are_paths)]
    pub(super) computed_fields: Option<Vec<String>>,
    /// Who owns the fields.
    pub(super) field_manager: Option<FieldManager>,
    /// What must come true before a create or an update is over.
    pub(super) wait: Option<Wait>,
    /// The older form of `wait`.
    #[schema(nesting = "attribute", deprecated = "use the `wait` block")]
    pub(super) wait_for: Option<FieldWait>,
    /// How long each operation may take: 10 minutes unless set.
    pub(super) timeouts: Option<Timeouts>,
}

#[derive(Default, Schema)]
pub(super) struct FieldManager {
    /// The manager's name: `Terraform` unless set.
    name: String,
    /// Whether to take fields that other managers own.
    force_conflicts: bool,
}

#[derive(Schema)]
pub(super) struct Wait {
    /// Whether to wait until a deployment, a daemon set or a stateful set has rolled out.
    #[schema(conflicts_with(fields, conditions))]
    pub(super) rollout: bool,
    /// Paths of fields, each with a regular expression that its value must match, or `*`.
    #[schema(validate = are_matchers, skip_nulls, conflicts_with(conditions))]
    pub(super) fields: BTreeMap<String, String>,
    /// Conditions that the status must have.
    #[schema(rename = "condition")]
    pub(super) conditions: Vec<Condition>,
}

#[derive(Schema)]
pub(super) struct FieldWait {
    /// As in `wait`.
    #[schema(validate = are_matchers, skip_nulls)]
    pub(super) fields: BTreeMap<String, String>,
}

#[derive(Schema)]
pub(super) struct Condition {
    /// Its type, such as `Ready`.
    pub(super) r#type: String,
    /// Its status, such as `True`.
    pub(super) status: String,
}

#[derive(Schema)]
pub(super) struct Timeouts {
    /// The limit on creating the object, waits included.
    create: Option<Duration>,
    /// The limit on changing it, waits included.
    update: Option<Duration>,
    /// The limit on deleting it.
    delete: Option<Duration>,
}

impl Manifest {
    /// After an import, only `object` names it.
    pub(super) fn id(&self) -> ObjectId {
        let is_imported = self.manifest.value().is_null();
        let object = self.object.as_ref().filter(|_| is_imported);
        ObjectId::of(object.unwrap_or(&self.manifest).value())
    }

    pub(super) fn owner(&self) -> FieldOwner<'_> {
        let given = self.field_manager.as_ref();
        let (name, force) = given.map_or(("", false), |it| (&it.name, it.force_conflicts));
        FieldOwner::new(name).forced_by("field_manager.force_conflicts", force)
    }

    /// The computed fields, as JSON pointers.
    pub(super) fn computed(&self) -> Vec<String> {
        match &self.computed_fields {
            Some(paths) => paths
                .iter()
                .flat_map(|it| field_path::pointer(it))
                .collect(),
            None => vec!["/metadata/annotations".into(), "/metadata/labels".into()],
        }
    }
}

/// The manifest may be that of a secret.
impl fmt::Debug for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Manifest").field("id", &self.id())).finish_non_exhaustive()
    }
}

/// The JSON pointer of a field, and what its text must match.
pub(super) fn matcher(path: &str, pattern: &str) -> Result<(String, Regex), String> {
    let regex = Regex::new(if pattern == "*" { "" } else { pattern })
        .map_err(|error| format!("{pattern:?} is no regular expression: {error}"))?;
    Ok((field_path::pointer(path)?, regex))
}

fn are_matchers(fields: &BTreeMap<String, String>) -> Result<(), String> {
    (fields.iter()).try_for_each(|(path, pattern)| matcher(path, pattern).map(drop))
}

fn are_paths(paths: &[String]) -> Result<(), String> {
    (paths.iter()).try_for_each(|path| field_path::pointer(path).map(drop))
}
