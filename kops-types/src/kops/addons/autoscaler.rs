//! The add-ons that add and remove nodes.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::mirror;

/// The cluster autoscaler, which resizes instance groups to fit the pods.
#[mirror]
pub struct ClusterAutoscalerConfig {
    /// Installs the autoscaler.
    pub enabled: Option<bool>,
    /// How the group to grow is picked: `least-waste`, `random`, `most-pods`, `price` or
    /// `priority`.
    pub expander: String,
    /// Keeps groups of like machines at like sizes.
    pub balance_similar_node_groups: Option<bool>,
    /// Reports sizes and limits for each group.
    pub emit_per_nodegroup_metrics: Option<bool>,
    /// Uses the built-in list of EC2 types instead of asking AWS.
    pub aws_use_static_instance_list: Option<bool>,
    /// Leaves daemon set pods out when judging how busy a node is.
    pub ignore_daemon_sets_utilization: Option<bool>,
    /// The share of a node's capacity, such as `0.5`, under which it may be removed.
    pub scale_down_utilization_threshold: Option<String>,
    /// Never removes a node with pods that a custom controller owns.
    #[schema(nullable)]
    pub skip_nodes_with_custom_controller_pods: Option<bool>,
    /// Never removes a node with `kube-system` pods other than those of daemon sets.
    #[schema(required)]
    pub skip_nodes_with_system_pods: Option<bool>,
    /// Never removes a node whose pods keep data on it.
    #[schema(required)]
    pub skip_nodes_with_local_storage: Option<bool>,
    /// How old a pending pod must be before it causes a scale-up.
    pub new_pod_scale_up_delay: Option<String>,
    /// How long after a scale-up no node is removed.
    pub scale_down_delay_after_add: Option<String>,
    /// How long a node must be unneeded before it is removed.
    pub scale_down_unneeded_time: Option<String>,
    /// The same for a node that is not ready.
    pub scale_down_unready_time: Option<String>,
    /// Marks a node unschedulable before removing it.
    pub cordon_node_before_terminating: Option<bool>,
    /// An image to run in place of the default for the autoscaler.
    pub image: Option<String>,
    /// Memory reserved for the autoscaler.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the autoscaler.
    pub cpu_request: Option<Quantity>,
    /// How long a new node may take to join.
    pub max_node_provision_time: String,
    /// Annotations for the pods of the autoscaler.
    pub pod_annotations: BTreeMap<String, String>,
    /// Whether kops writes the config map of the `priority` expander.
    #[schema(rename = "create_priority_expender_config", nullable)]
    pub create_priority_expander_config: Option<bool>,
    /// Patterns of group names by priority, in place of the groups' own priorities.
    #[schema(entries)]
    pub custom_priority_expander_config: BTreeMap<String, Vec<String>>,
}

/// Karpenter, which launches instances directly for pending pods.
#[mirror]
pub struct KarpenterConfig {
    /// Installs Karpenter.
    pub enabled: bool,
    /// `json` or `console`.
    #[serde(rename = "logFormat")]
    pub log_encoding: String,
    /// The least severe messages to log, such as `info`.
    pub log_level: String,
    /// An image to run in place of the default for Karpenter.
    pub image: String,
    /// Features to turn on or off, as `Name=true` separated by commas.
    pub feature_gates: String,
    /// The most memory that Karpenter may use.
    pub memory_limit: Option<Quantity>,
    /// Memory reserved for Karpenter.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for Karpenter.
    pub cpu_request: Option<Quantity>,
}
