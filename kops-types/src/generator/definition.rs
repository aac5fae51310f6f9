//! A `CustomResourceDefinition`, in one of its versions.

use std::cmp::Reverse;

use serde_json::Value;

use super::lower;
use super::model::Model;
use super::place::{Fault, Place};
use super::schema::Schema;
use super::unchecked::Unchecked;
use crate::manifest::{Document, Reading};

const KIND: &str = "CustomResourceDefinition";
const API_VERSION: &str = "apiextensions.k8s.io/v1";

pub(crate) struct Definition {
    /// `FILE:LINE`
    pub(super) place: String,
    pub(super) group: String,
    pub(super) version: String,
    pub(super) kind: String,
    pub(super) plural: String,
    pub(super) is_namespaced: bool,
    pub(super) deprecation: Option<String>,
    /// The other served versions whose schema differs in descriptions at most.
    pub(super) alike_versions: Vec<String>,
    pub(super) model: Model,
    /// The schema, by which a repeated definition is told from a rival.
    pub(super) source: Value,
    pub(crate) has_wanted_version: bool,
    pub(crate) warnings: Vec<String>,
}

impl Definition {
    /// `None` for a document of another kind. Without the `wanted` version, such as `v1` or
    /// `example.com/v1`, it is read in the one that kubectl prefers.
    pub(crate) fn read(document: &Document, wanted: Option<&str>) -> Result<Option<Self>, Fault> {
        let value = document.to_value_by(|_| Reading::AsKubectl);
        if value["kind"] != KIND {
            return Ok(None);
        }
        let root = Place::root(document, &value);
        let stated = root.demand("apiVersion")?;
        if stated.text()? != API_VERSION {
            let message = "no cluster since 1.22 serves this version; get the definition as";
            return Err(stated.fault(format_args!("{message} {API_VERSION}")));
        }
        let spec = root.demand("spec")?;
        let (group, names) = (name(&spec, "group")?, spec.demand("names")?);
        let kind = name(&names, "kind")?;
        let scope = spec.demand("scope")?;
        if !matches!(scope.text()?, "Namespaced" | "Cluster") {
            return Err(scope.fault("expected `Namespaced` or `Cluster`"));
        }

        let mut versions = served_versions(&spec)?;
        let is_wanted =
            |name: &str| wanted.is_none_or(|it| it == name || it == format!("{group}/{name}"));
        let position = versions.iter().position(|(name, _)| is_wanted(name));
        let (version, entry) = versions.remove(position.unwrap_or(0));
        let schema = entry.demand("schema")?.demand("openAPIV3Schema")?;
        let mut unchecked = Unchecked::default();
        let model = lower::model(&Schema::new(schema.clone())?, &mut unchecked)?;
        let mut warnings = unchecked.warnings(kind);
        if let (Some(wanted), None) = (wanted, position) {
            warnings.push(format!(
                "{root}: {kind}: {wanted} is not served, so {version} is used"
            ));
        }
        if schema.value["properties"]["status"].is_object()
            && entry.value["subresources"]["status"].is_null()
        {
            warnings.push(format!(
                "{entry}: {kind}: `status` is no subresource, so a manifest can set it; the resource only reads it"
            ));
        }
        let is_alike = |other: &Place<'_>| {
            differ_in_words_alone(schema.value, &other.value["schema"]["openAPIV3Schema"])
        };
        versions.retain(|(_, other)| is_alike(other));
        let warning = entry.value["deprecationWarning"].as_str();
        Ok(Some(Self {
            place: root.to_string(),
            group: group.to_owned(),
            version: version.to_owned(),
            kind: kind.to_owned(),
            plural: name(&names, "plural")?.to_owned(),
            is_namespaced: scope.value == "Namespaced",
            deprecation: entry.flag("deprecated")?.then(|| {
                warning.map_or_else(|| format!("{group}/{version} is deprecated"), str::to_owned)
            }),
            alike_versions: versions.iter().map(|it| it.0.to_owned()).collect(),
            model,
            source: schema.value.clone(),
            has_wanted_version: position.is_some(),
            warnings,
        }))
    }

    pub(super) fn api_version(&self) -> String {
        format!("{}/{}", self.group, self.version)
    }
}

/// A name that may stand in a path, and that has a letter to start an identifier with.
fn name<'a>(holder: &Place<'a>, key: &str) -> Result<&'a str, Fault> {
    let place = holder.demand(key)?;
    let (name, is_group) = (place.text()?, key == "group");
    let is_first = |it: char| it.is_ascii_alphabetic() || (is_group && it.is_ascii_digit());
    let is_part = |it: char| it.is_ascii_alphanumeric() || it == '-' || (is_group && it == '.');
    if name.starts_with(is_first) && name.chars().all(is_part) {
        return Ok(name);
    }
    Err(place.fault(format_args!(
        "Kubernetes refuses the name {name:?}; write letters, digits and `-`, and start with a letter"
    )))
}

/// At least one, and the one that kubectl prefers first.
fn served_versions<'a>(spec: &Place<'a>) -> Result<Vec<(&'a str, Place<'a>)>, Fault> {
    let mut served = Vec::new();
    for entry in spec.items("versions")? {
        let name = name(&entry, "name")?;
        // A file that was cut short lacks it, and must not fall back on an older version.
        entry.demand("served")?;
        if entry.flag("served")? {
            served.push((name, entry));
        }
    }
    if served.is_empty() {
        let versions = spec.demand("versions")?;
        return Err(versions.fault("no version is served; give one `served: true`"));
    }
    served.sort_by_key(|(name, _)| (Reverse(rank(name)), *name));
    Ok(served)
}

/// Stable before beta before alpha, and within each the newest. Any other name comes last.
fn rank(version: &str) -> Option<(u8, u32, u32)> {
    let numbers = version.strip_prefix('v')?;
    let staged = |stage, word| Some((stage, numbers.split_once(word)?));
    let (stage, (major, minor)) =
        (staged(0, "alpha").or(staged(1, "beta"))).unwrap_or((2, (numbers, "0")));
    Some((stage, major.parse().ok()?, minor.parse().ok()?))
}

fn differ_in_words_alone(a: &Value, b: &Value) -> bool {
    let (Value::Object(ours), Value::Object(theirs)) = (a, b) else {
        return a == b;
    };
    // A property of that name has a schema, and no text.
    let is_words = |key: &str| key == "description" && (a[key].is_string() || b[key].is_string());
    (ours
        .keys()
        .chain(theirs.keys())
        .filter(|key| !is_words(key)))
    .collect::<std::collections::BTreeSet<_>>()
    .into_iter()
    .all(|key| differ_in_words_alone(&a[key], &b[key]))
}
