//! `ClusterRole`.

use super::{ClusterMetadata, Collection, Description, Kind, LabelSelector};
use crate::mirror;

/// Permissions for any namespace, or for what belongs to none.
#[mirror(object)]
pub struct ClusterRole {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    #[schema(within(
        "name",
        "generate_name",
        pattern = r"^(\.?[^./%]|\.\.[^/%])[^/%]*$",
        message = "it holds no `/` or `%`, and is not `.` or `..`"
    ))]
    pub metadata: ClusterMetadata,
    /// What is allowed. Rules only add to each other.
    #[schema(rename = "rule", computed)]
    pub rules: Vec<PolicyRule>,
    /// Has the cluster gather the rules from other roles.
    pub aggregation_rule: Option<AggregationRule>,
}

impl Kind for ClusterRole {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("rbac.authorization.k8s.io/v1", "ClusterRole", "clusterroles"),
        &["kubernetes_cluster_role_v1", "kubernetes_cluster_role"],
    )
    .with_example(
        "
metadata: {name: 'shop:monitor'}
rules: [{apiGroups: [''], resources: [nodes], verbs: [get]}, {nonResourceURLs: [/metrics], verbs: [get]}]",
    );
}

/// Some actions on some resources or paths.
#[mirror]
pub struct PolicyRule {
    /// The API groups of the resources: `""` for the core one, and `*` for all.
    pub api_groups: Vec<String>,
    /// The resources by their plurals, such as `pods` or `pods/log`.
    pub resources: Vec<String>,
    /// The objects that the rule is limited to. Without any, it covers all.
    pub resource_names: Vec<String>,
    /// Paths that are no resources, such as `/healthz`.
    #[serde(rename = "nonResourceURLs")]
    pub non_resource_urls: Vec<String>,
    /// The actions, such as `get` or `list`.
    #[schema(required)]
    pub verbs: Vec<String>,
}

/// The roles whose rules a cluster role gathers.
#[mirror]
pub struct AggregationRule {
    /// A role that matches any of these counts.
    pub cluster_role_selectors: Vec<LabelSelector>,
}
