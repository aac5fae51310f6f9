//! kops manifests: an object's metadata, and its `spec` in one of the API versions.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::cluster::CLUSTER_LABEL;
use super::deserializer::{deserialize, serialize};
use super::format::{Api, Format};
use super::node::{Content, Node};
use super::notes::Notes;
use super::path::Path;
use super::version::{self, Rule, table};
use super::{KopsVersion, Problem, ProblemKind, attributes};
use crate::kops::{Cluster, ClusterSpec, InstanceGroup, InstanceGroupSpec};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Envelope {
    metadata: StoredMetadata,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredMetadata {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    labels: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    annotations: BTreeMap<String, String>,
}

/// A resource that kops stores as a manifest.
trait Stored {
    type Spec: Schema + Serialize + DeserializeOwned;

    fn rules(version: KopsVersion) -> &'static [Rule];
    fn fill_defaults(_spec: &mut Node, _notes: &mut Notes) {}
    fn from_parts(metadata: StoredMetadata, spec: Self::Spec) -> Self;
    fn to_parts(&self) -> Result<(StoredMetadata, &Self::Spec), Problem>;
}

impl Stored for Cluster {
    type Spec = ClusterSpec;

    fn rules(version: KopsVersion) -> &'static [Rule] {
        table::cluster(version)
    }

    fn fill_defaults(spec: &mut Node, notes: &mut Notes) {
        version::fill_cluster_defaults(spec, notes);
    }

    fn from_parts(metadata: StoredMetadata, spec: ClusterSpec) -> Self {
        Self {
            spec,
            name: metadata.name,
            labels: metadata.labels,
            annotations: metadata.annotations,
            ..Self::default()
        }
    }

    fn to_parts(&self) -> Result<(StoredMetadata, &ClusterSpec), Problem> {
        let metadata = StoredMetadata {
            name: self.name.clone(),
            labels: self.labels.clone(),
            annotations: self.annotations.clone(),
        };
        Ok((metadata, &self.spec))
    }
}

impl Stored for InstanceGroup {
    type Spec = InstanceGroupSpec;

    fn rules(version: KopsVersion) -> &'static [Rule] {
        table::instance_group(version)
    }

    fn from_parts(mut metadata: StoredMetadata, spec: InstanceGroupSpec) -> Self {
        Self {
            spec,
            name: metadata.name,
            cluster_name: metadata.labels.remove(CLUSTER_LABEL).unwrap_or_default(),
            labels: metadata.labels,
            annotations: metadata.annotations,
            ..Self::default()
        }
    }

    fn to_parts(&self) -> Result<(StoredMetadata, &InstanceGroupSpec), Problem> {
        let mut labels = self.labels.clone();
        if !self.cluster_name.is_empty()
            && let Some(other) = labels.insert(CLUSTER_LABEL.into(), self.cluster_name.clone())
            && other != self.cluster_name
        {
            let message = format!(
                "the label {CLUSTER_LABEL} names another cluster than `cluster_name`; remove it"
            );
            return Err(Problem::new(ProblemKind::Unwritable, message).at("metadata.labels"));
        }
        let metadata = StoredMetadata {
            name: self.name.clone(),
            labels,
            annotations: self.annotations.clone(),
        };
        Ok((metadata, &self.spec))
    }
}

impl Format for Cluster {
    const API: Api = Api::Kops {
        kind: "Cluster",
        resource_type: "kops_cluster",
    };

    fn read(body: Node, version: KopsVersion, notes: &mut Notes) -> Result<Self, Problem> {
        read(body, version, notes)
    }

    fn write(&self, version: KopsVersion) -> Result<Node, Problem> {
        write(self, version)
    }

    fn owner_and_name(&self) -> (Option<&str>, &str) {
        (None, &self.name)
    }

    fn outside_manifests() -> Vec<&'static str> {
        vec!["admin_ssh_key", "delete", "secrets"]
    }
}

impl Format for InstanceGroup {
    const API: Api = Api::Kops {
        kind: "InstanceGroup",
        resource_type: "kops_instance_group",
    };

    fn read(body: Node, version: KopsVersion, notes: &mut Notes) -> Result<Self, Problem> {
        read(body, version, notes)
    }

    fn write(&self, version: KopsVersion) -> Result<Node, Problem> {
        write(self, version)
    }

    fn owner_and_name(&self) -> (Option<&str>, &str) {
        (Some(&self.cluster_name), &self.name)
    }

    fn outside_manifests() -> Vec<&'static str> {
        Vec::new()
    }
}

fn read<T: Stored>(mut body: Node, version: KopsVersion, notes: &mut Notes) -> Result<T, Problem> {
    let spec = body.take("spec");
    let spec = spec.unwrap_or_else(|| Node::new(Content::Null, body.line));
    let Envelope { metadata } = deserialize(&body, &Path::default(), notes)?;
    let spec = to_internal::<T>(spec, version, notes)?;
    let spec = attributes::read(&spec, &spec_path(), notes)?;
    Ok(T::from_parts(metadata, spec))
}

fn write<T: Stored>(object: &T, version: KopsVersion) -> Result<Node, Problem> {
    let (metadata, spec) = object.to_parts()?;
    let mut internal = serialize(spec)?;
    version::drop_empty_gatherings(&mut internal, T::rules(version));
    let mut versioned = internal.clone();
    version::to_versioned(&mut versioned, T::rules(version));

    // Reading the result back finds whatever the version cannot hold, by whichever rule.
    let notes = &mut Notes::default();
    let read_back = to_internal::<T>(versioned.clone(), version, notes)?;
    let read_back: T::Spec = deserialize(&read_back, &spec_path(), notes)?;
    let lost = internal.lost_in(&serialize(&read_back)?, &spec_path());
    if let Some(((first, _), others)) = lost.split_first() {
        let others = others.iter().map(|(path, _)| format!(", nor {path}"));
        let message = format!(
            "{version} cannot hold this value{}; change it, or write another version",
            others.collect::<String>()
        );
        return Err(Problem::new(ProblemKind::Unwritable, message).at(first));
    }

    let mut body = serialize(&Envelope { metadata })?;
    body.put("spec", versioned);
    Ok(body)
}

fn to_internal<T: Stored>(
    mut spec: Node,
    version: KopsVersion,
    notes: &mut Notes,
) -> Result<Node, Problem> {
    notes.rules = T::rules(version);
    version::to_internal(&mut spec, &spec_path(), T::rules(version), version, notes)?;
    T::fill_defaults(&mut spec, notes);
    Ok(spec)
}

fn spec_path() -> Path {
    Path::default().join("spec")
}
