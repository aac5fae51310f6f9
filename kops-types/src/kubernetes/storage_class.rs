//! `StorageClass`.

use std::collections::BTreeMap;

use super::{ClusterMetadata, Collection, Description, Kind};
use crate::mirror;

/// A sort of volume that claims can ask for by name.
#[mirror(object)]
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
    #[schema(force_new, skip_nulls, lookup(optional))]
    pub parameters: BTreeMap<String, String>,
    /// What becomes of a volume when its claim is deleted.
    #[schema(default = Some(ReclaimPolicy::Delete), lookup(optional))]
    pub reclaim_policy: Option<ReclaimPolicy>,
    /// When a claim gets its volume.
    #[schema(default = Some(VolumeBindingMode::Immediate), force_new)]
    #[schema(lookup(optional))]
    pub volume_binding_mode: Option<VolumeBindingMode>,
    /// Whether a claim may grow. A manifest that does not say means `false`.
    #[schema(default = true, lookup(optional))]
    #[mirror(absent = false, always)]
    pub allow_volume_expansion: bool,
    /// Options with which the volumes are mounted.
    #[schema(set, force_new, lookup(optional))]
    pub mount_options: Vec<String>,
    /// Where volumes may be made. Kubernetes takes several terms, and the provider one.
    #[schema(force_new, length = ..=1)]
    pub allowed_topologies: Vec<TopologyTerm>,
}

impl Kind for StorageClass {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("storage.k8s.io/v1", "StorageClass", "storageclasses"),
        &["kubernetes_storage_class_v1", "kubernetes_storage_class"],
    )
    .with_data_source()
    .with_deletion_wait(20)
    .with_example(
        "
metadata: {name: fast}
provisioner: example.com/disks",
    );
}

/// A part of the cluster, given by the labels of its nodes.
#[mirror]
pub struct TopologyTerm {
    /// Conditions that must all hold.
    pub match_label_expressions: Vec<TopologyRequirement>,
}

/// One condition on a node's label.
#[mirror]
pub struct TopologyRequirement {
    /// The label, such as `topology.kubernetes.io/zone`.
    #[schema(zero_is_unset)]
    pub key: Option<String>,
    /// The values that it may have.
    #[schema(set)]
    pub values: Vec<String>,
}

/// What becomes of a volume when its claim is deleted.
#[mirror]
pub enum ReclaimPolicy {
    /// It is wiped and offered again. The server refuses this for a storage class.
    Recycle,
    /// It is deleted.
    Delete,
    /// It is kept, with its data.
    Retain,
}

/// When a claim gets its volume.
#[mirror]
pub enum VolumeBindingMode {
    /// As soon as the claim exists.
    Immediate,
    /// Once a pod uses the claim, so that the volume is made where the pod runs.
    WaitForFirstConsumer,
}
