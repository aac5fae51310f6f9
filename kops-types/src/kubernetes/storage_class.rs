//! `StorageClass`.

use std::collections::BTreeMap;

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{ClusterMetadata, unset};
use crate::go_json::is_zero;

/// A sort of volume that claims can ask for by name.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StorageClass {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// The driver that makes the volumes, such as `ebs.csi.aws.com`.
    #[schema(rename = "storage_provisioner", required, force_new)]
    pub provisioner: String,
    /// Settings that only the driver understands.
    #[schema(force_new)]
    pub parameters: BTreeMap<String, String>,
    /// What becomes of a volume when its claim is deleted.
    #[schema(default = Some(ReclaimPolicy::Delete))]
    pub reclaim_policy: Option<ReclaimPolicy>,
    /// When a claim gets its volume.
    #[schema(default = Some(VolumeBindingMode::Immediate), force_new)]
    pub volume_binding_mode: Option<VolumeBindingMode>,
    /// Whether a claim may grow. A manifest that does not say means `false`.
    #[schema(default = true)]
    #[serde_with(skip_apply)]
    pub allow_volume_expansion: bool,
    /// Options with which the volumes are mounted.
    #[schema(set, force_new)]
    pub mount_options: Vec<String>,
    /// Where volumes may be made. Kubernetes takes several terms, and the provider one.
    #[schema(force_new, length = ..=1)]
    pub allowed_topologies: Vec<TopologyTerm>,
}

/// A part of the cluster, given by the labels of its nodes.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TopologyTerm {
    /// Conditions that must all hold.
    pub match_label_expressions: Vec<TopologyRequirement>,
}

/// One condition on a node's label.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TopologyRequirement {
    /// The label, such as `topology.kubernetes.io/zone`.
    #[schema(zero_is_unset)]
    #[serde(deserialize_with = "unset::if_zero")]
    pub key: Option<String>,
    /// The values that it may have.
    #[schema(set)]
    pub values: Vec<String>,
}

/// What becomes of a volume when its claim is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ReclaimPolicy {
    /// It is wiped and offered again. The server refuses this for a storage class.
    Recycle,
    /// It is deleted.
    Delete,
    /// It is kept, with its data.
    Retain,
}

/// When a claim gets its volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
#[non_exhaustive]
pub enum VolumeBindingMode {
    /// As soon as the claim exists.
    Immediate,
    /// Once a pod uses the claim, so that the volume is made where the pod runs.
    WaitForFirstConsumer,
}
