//! Where a pod is placed.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};

use crate::go_json::null_as_empty;
use crate::kops::k8s::LabelSelector;
use crate::mirror;

/// Rules that draw a pod to some nodes and away from others.
#[mirror]
pub struct Affinity {
    /// Rules about the nodes themselves.
    pub node_affinity: Option<NodeAffinity>,
    /// Pods to be placed near.
    pub pod_affinity: Option<PodAffinity>,
    /// Pods to be placed away from.
    pub pod_anti_affinity: Option<PodAntiAffinity>,
}

/// The nodes that a pod needs or prefers.
#[mirror]
pub struct NodeAffinity {
    /// What a node must match to get the pod.
    pub required_during_scheduling_ignored_during_execution: Option<NodeSelector>,
    /// What raises a node's score.
    pub preferred_during_scheduling_ignored_during_execution: Vec<PreferredSchedulingTerm>,
}

/// A choice of nodes.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NodeSelector {
    /// Alternatives, of which a node must match one.
    #[serde(deserialize_with = "null_as_empty")]
    pub node_selector_terms: Vec<NodeSelectorTerm>,
}

/// Conditions that a node must all meet.
#[mirror]
pub struct NodeSelectorTerm {
    /// Conditions on its labels.
    pub match_expressions: Vec<NodeSelectorRequirement>,
    /// Conditions on its fields, such as `metadata.name`.
    pub match_fields: Vec<NodeSelectorRequirement>,
}

/// One condition on a node.
#[mirror]
pub struct NodeSelectorRequirement {
    /// The label or field to look at.
    #[mirror(always)]
    pub key: String,
    /// How it is compared with the values.
    #[mirror(always)]
    pub operator: NodeSelectorOperator,
    /// What it is compared with. Empty for a test of existence.
    pub values: Vec<String>,
}

/// How a node's label is compared.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum NodeSelectorOperator {
    /// It has one of the values.
    In,
    /// It has none of the values.
    NotIn,
    /// It is present.
    Exists,
    /// It is absent.
    DoesNotExist,
    /// As an integer, it is above the value.
    Gt,
    /// As an integer, it is below the value.
    Lt,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for NodeSelectorOperator {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// A preference for some nodes.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PreferredSchedulingTerm {
    /// What a match adds to a node's score, from 1 to 100.
    pub weight: i32,
    /// What the node must match.
    pub preference: NodeSelectorTerm,
}

/// The pods that a pod must or should be near.
#[mirror]
pub struct PodAffinity {
    /// Terms that must all hold.
    pub required_during_scheduling_ignored_during_execution: Vec<PodAffinityTerm>,
    /// Terms that raise a node's score.
    pub preferred_during_scheduling_ignored_during_execution: Vec<WeightedPodAffinityTerm>,
}

/// The pods that a pod must or should keep away from.
#[mirror]
pub struct PodAntiAffinity {
    /// Terms that rule a node out.
    pub required_during_scheduling_ignored_during_execution: Vec<PodAffinityTerm>,
    /// Terms that lower a node's score.
    pub preferred_during_scheduling_ignored_during_execution: Vec<WeightedPodAffinityTerm>,
}

/// A set of pods, and what counts as near them.
#[mirror]
pub struct PodAffinityTerm {
    /// Which pods are meant.
    pub label_selector: Option<LabelSelector>,
    /// Where to look for them, by default in the pod's own namespace.
    pub namespaces: Vec<String>,
    /// The node label whose equal values make two nodes near.
    #[mirror(always)]
    pub topology_key: String,
    /// Further namespaces to look in, by their labels.
    pub namespace_selector: Option<LabelSelector>,
    /// Labels that those pods must share with this one.
    pub match_label_keys: Vec<String>,
    /// Labels in which those pods must differ from this one.
    pub mismatch_label_keys: Vec<String>,
}

/// A preference about other pods.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct WeightedPodAffinityTerm {
    /// How much a match counts, from 1 to 100.
    pub weight: i32,
    /// Which pods, and what counts as near.
    pub pod_affinity_term: PodAffinityTerm,
}

/// Lets a pod run on nodes with a matching taint.
#[mirror]
pub struct Toleration {
    /// The taint's key. Empty matches every taint.
    pub key: String,
    /// How the taint's value is compared.
    pub operator: TolerationOperator,
    /// What it is compared with.
    pub value: String,
    /// The effect to tolerate. Empty matches all.
    pub effect: TaintEffect,
    /// How long the pod may stay after a `NoExecute` taint appears. Unset is forever.
    pub toleration_seconds: Option<i64>,
}

/// How a taint's value is compared.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum TolerationOperator {
    /// Any value matches.
    Exists,
    /// The same value matches.
    Equal,
    /// A smaller integer matches.
    Lt,
    /// A larger integer matches.
    Gt,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for TolerationOperator {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// What a taint does to pods that do not tolerate it.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum TaintEffect {
    /// New pods are kept off.
    NoSchedule,
    /// New pods are kept off where possible.
    PreferNoSchedule,
    /// Running pods are evicted too.
    NoExecute,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for TaintEffect {
    fn default() -> Self {
        Self::Other(String::new())
    }
}
