//! What decides a pod's node.

use crate::kubernetes::{LabelSelector, decimal};
use crate::mirror;

/// The nodes and pods that a pod seeks or avoids.
#[mirror]
pub struct Affinity {
    /// The nodes to run on.
    #[mirror(zero_is_absent)]
    pub node_affinity: Option<NodeAffinity>,
    /// The pods to be near.
    #[mirror(zero_is_absent)]
    pub pod_affinity: Option<PodAffinity>,
    /// The pods to keep away from.
    #[mirror(zero_is_absent)]
    pub pod_anti_affinity: Option<PodAffinity>,
}

/// The nodes that a pod seeks.
#[mirror]
pub struct NodeAffinity {
    /// What its node must be.
    pub required_during_scheduling_ignored_during_execution: Option<NodeSelector>,
    /// What makes one node better than another.
    pub preferred_during_scheduling_ignored_during_execution: Vec<PreferredSchedulingTerm>,
}

/// A choice of nodes.
#[mirror]
pub struct NodeSelector {
    /// Terms of which one must hold.
    #[schema(rename = "node_selector_term")]
    pub node_selector_terms: Vec<NodeSelectorTerm>,
}

/// Something that speaks for a node.
#[mirror]
pub struct PreferredSchedulingTerm {
    /// How much, from 1 to 100.
    #[schema(required)]
    pub weight: i32,
    /// The nodes that it speaks for.
    #[schema(required)]
    pub preference: NodeSelectorTerm,
}

/// Conditions on a node, which must all hold.
#[mirror]
pub struct NodeSelectorTerm {
    /// Those on its labels.
    #[schema(within("operator", one_of = ["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]))]
    pub match_expressions: Vec<NodeSelectorRequirement>,
    /// Those on its fields.
    #[schema(force_new(deep), within("key", "operator", required))]
    pub match_fields: Vec<NodeSelectorRequirement>,
}

/// One condition on a node.
#[mirror]
pub struct NodeSelectorRequirement {
    /// The label or field to look at.
    #[mirror(zero_is_absent)]
    pub key: Option<String>,
    /// `In`, `NotIn`, `Exists`, `DoesNotExist`, `Gt` or `Lt`.
    #[mirror(zero_is_absent)]
    pub operator: Option<String>,
    /// What the operator compares with.
    #[schema(set)]
    pub values: Vec<String>,
}

/// The pods that a pod seeks or avoids.
#[mirror]
pub struct PodAffinity {
    /// Terms that must all hold.
    pub required_during_scheduling_ignored_during_execution: Vec<PodAffinityTerm>,
    /// Terms that make one node better than another.
    pub preferred_during_scheduling_ignored_during_execution: Vec<WeightedPodAffinityTerm>,
}

/// A term that need not hold.
#[mirror]
pub struct WeightedPodAffinityTerm {
    /// How much it counts, from 1 to 100.
    #[schema(required)]
    pub weight: i32,
    /// The term.
    #[schema(required)]
    pub pod_affinity_term: PodAffinityTerm,
}

/// Some pods, and what counts as near them.
#[mirror]
pub struct PodAffinityTerm {
    /// The label that nodes near each other share.
    #[schema(required)]
    pub topology_key: String,
    /// The pods.
    pub label_selector: Option<LabelSelector>,
    /// Their namespaces. The pod's own, unless this or the selector is set.
    #[schema(set)]
    pub namespaces: Vec<String>,
    /// Further namespaces, by their labels.
    pub namespace_selector: Option<LabelSelector>,
}

/// How evenly some pods are spread over zones, nodes or other domains.
#[mirror]
pub struct TopologySpreadConstraint {
    /// The label that the nodes of one domain share.
    pub topology_key: String,
    /// The pods that are counted.
    pub label_selector: Option<LabelSelector>,
    /// Labels in which those must equal this pod.
    #[schema(set, force_new)]
    pub match_label_keys: Vec<String>,
    /// By how many pods two domains may differ.
    #[schema(default = 1, range = 1..)]
    pub max_skew: i32,
    /// How many domains there should be at least.
    #[schema(force_new, zero_is_unset, range = 1..)]
    pub min_domains: Option<i32>,
    /// What happens if no node fits.
    #[schema(default = "DoNotSchedule", one_of = ["DoNotSchedule", "ScheduleAnyway"])]
    pub when_unsatisfiable: Option<String>,
    /// Whether nodes that the pod does not seek are left out.
    #[schema(force_new)]
    #[mirror(zero_is_absent)]
    pub node_affinity_policy: Option<NodeInclusionPolicy>,
    /// Whether nodes with taints that it does not tolerate are left out.
    #[schema(force_new)]
    #[mirror(zero_is_absent)]
    pub node_taints_policy: Option<NodeInclusionPolicy>,
}

/// The taints that a pod puts up with. It holds all of the API's type.
#[mirror]
pub struct Toleration {
    /// The taint's key. Without one, every taint.
    pub key: Option<String>,
    /// `Equal` to compare the value, or `Exists` for any.
    #[schema(zero_is_unset)]
    pub operator: Option<String>,
    /// The taint's value.
    pub value: Option<String>,
    /// The taint's effect. Without one, every effect.
    #[schema(zero_is_unset)]
    pub effect: Option<String>,
    /// How long the pod stays after a `NoExecute` taint comes. For ever unless set.
    #[schema(zero_is_unset, with = decimal::int64, example = "300")]
    pub toleration_seconds: Option<i64>,
}

/// Whether a rule of the pod narrows the nodes that are counted.
#[mirror]
pub enum NodeInclusionPolicy {
    /// It does.
    Honor,
    /// It does not.
    Ignore,
}
