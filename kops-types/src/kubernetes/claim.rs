//! `PersistentVolumeClaim`.

use std::collections::BTreeMap;

use schema_runtime::{Quantity, Schema};
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{CreateTimeout, Metadata, unset};
use crate::go_json::is_zero;

/// A request for storage that outlives the pods which use it.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PersistentVolumeClaim {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The volume that is asked for.
    #[schema(required)]
    pub spec: ClaimSpec,
    /// Whether creating the claim waits until it has a volume.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_until_bound: bool,
    /// How long to wait for the volume: 5 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<CreateTimeout>,
}

impl Default for PersistentVolumeClaim {
    fn default() -> Self {
        Self {
            id: None,
            metadata: Metadata::default(),
            spec: ClaimSpec::default(),
            wait_until_bound: true,
            timeouts: None,
        }
    }
}

/// The volume that a claim asks for.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ClaimSpec {
    /// The ways in which it must be mountable.
    #[schema(required, set, force_new)]
    pub access_modes: Vec<AccessMode>,
    /// How large it must be.
    #[schema(required)]
    pub resources: ClaimResources,
    /// The labels that an existing volume must have.
    #[schema(force_new)]
    pub selector: Option<ClaimSelector>,
    /// Its storage class: the cluster's default unless set. To Kubernetes an empty name means no
    /// class at all, but the `hashicorp/kubernetes` provider does not send one.
    #[schema(computed, force_new)]
    pub storage_class_name: Option<String>,
    /// Whether pods see a file system or a raw device.
    #[schema(computed, force_new)]
    pub volume_mode: Option<VolumeMode>,
    /// The volume that is bound. Set it to ask for that one alone.
    #[schema(computed, force_new, zero_is_unset)]
    #[serde(deserialize_with = "unset::if_zero")]
    pub volume_name: Option<String>,
}

/// The bounds on a volume's size, under the key `storage`.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ClaimResources {
    /// The least that will do. A volume can grow in place, but shrinking replaces the claim.
    #[schema(force_new_if = storage_shrinks)]
    pub requests: BTreeMap<String, Quantity>,
    /// The most that is wanted.
    #[schema(force_new)]
    pub limits: BTreeMap<String, Quantity>,
}

fn storage_shrinks(old: &BTreeMap<String, Quantity>, new: &BTreeMap<String, Quantity>) -> bool {
    matches!((old.get("storage"), new.get("storage")), (Some(old), Some(new)) if new < old)
}

/// Conditions on a volume's labels, which must all hold.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ClaimSelector {
    /// Labels that must have exactly these values.
    #[schema(force_new)]
    pub match_labels: BTreeMap<String, String>,
    /// Conditions with an operator.
    #[schema(force_new)]
    pub match_expressions: Vec<ClaimSelectorRequirement>,
}

/// One condition on a volume's label.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ClaimSelectorRequirement {
    /// The label to look at.
    #[schema(force_new, zero_is_unset)]
    #[serde(deserialize_with = "unset::if_zero")]
    pub key: Option<String>,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    #[schema(force_new, zero_is_unset)]
    #[serde(deserialize_with = "unset::if_zero")]
    pub operator: Option<String>,
    /// What `In` and `NotIn` compare with.
    #[schema(set, force_new)]
    pub values: Vec<String>,
}

/// A way in which a volume can be mounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[non_exhaustive]
pub enum AccessMode {
    /// For writing, on one node.
    ReadWriteOnce,
    /// For reading, on many nodes.
    ReadOnlyMany,
    /// For writing, on many nodes.
    ReadWriteMany,
    /// For writing, in one pod.
    ReadWriteOncePod,
}

/// What pods see of a volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[non_exhaustive]
pub enum VolumeMode {
    /// A raw device.
    Block,
    /// A mounted folder.
    Filesystem,
}
