//! `PersistentVolumeClaim`.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use super::{ClaimSelector, Collection, CreateTimeout, Description, Kind, Metadata, Wait};
use crate::mirror;

/// A request for storage that outlives the pods which use it.
#[mirror(object)]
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

impl Kind for PersistentVolumeClaim {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "PersistentVolumeClaim", "persistentvolumeclaims"),
        &[
            "kubernetes_persistent_volume_claim_v1",
            "kubernetes_persistent_volume_claim",
        ],
    )
    .with_data_source()
    .with_waits(&[BOUND])
    .with_unsent_zeros(&[("spec.storageClassName", NO_CLASS)])
    .with_deletion_wait(20)
    .with_example(
        "
metadata: {name: uploads}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}",
    );
}

const BOUND: Wait = Wait::new("wait_until_bound", "get a volume", 5, |claim| {
    claim["status"]["phase"] == "Bound"
})
.failing_if(|claim| claim["status"]["phase"] == "Lost");

const NO_CLASS: &str = "the provider does not send an empty storageClassName, so a new claim gets \
                        the cluster's default class; name a class, or create it with kubectl";

/// The volume that a claim asks for.
#[mirror]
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
    pub volume_name: Option<String>,
}

/// The bounds on a volume's size, under the key `storage`.
#[mirror]
pub struct ClaimResources {
    /// The least that will do. A volume can grow in place, but shrinking replaces the claim.
    #[schema(force_new_if = storage_shrinks, skip_nulls)]
    pub requests: BTreeMap<String, Quantity>,
    /// The most that is wanted.
    #[schema(force_new, skip_nulls)]
    pub limits: BTreeMap<String, Quantity>,
}

fn storage_shrinks(old: &BTreeMap<String, Quantity>, new: &BTreeMap<String, Quantity>) -> bool {
    matches!((old.get("storage"), new.get("storage")), (Some(old), Some(new)) if new < old)
}

/// A way in which a volume can be mounted.
#[mirror]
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
#[mirror]
pub enum VolumeMode {
    /// A raw device.
    Block,
    /// A mounted folder.
    Filesystem,
}
