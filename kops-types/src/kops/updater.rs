//! The resource that applies a spec to the cloud and rolls the instances.

use std::collections::BTreeMap;

use schema_runtime::{Duration, Schema};
use serde::{Deserialize, Serialize};

use crate::go_json::null_as_empty;

/// The `kops_cluster_updater` resource: applies a cluster, validates it and rolls its instances.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[schema(version = 1, sdk_v2_until = 0)]
#[serde(default, rename_all = "PascalCase")]
pub struct ClusterUpdater {
    /// The cluster's name, as Terraform's identifier.
    #[schema(computed_only, output)]
    #[serde(skip)]
    pub id: Option<String>,
    /// Goes up by one each time the updater runs.
    #[schema(computed_only, volatile, output)]
    pub revision: i64,
    /// The release of the provider that ran last.
    #[schema(computed_only, volatile)]
    pub provider_version: String,
    /// The cluster to bring up to date.
    #[schema(required, output)]
    pub cluster_name: String,
    /// Any values whose change should start an update, usually other resources' revisions.
    #[serde(deserialize_with = "null_as_empty")]
    pub keepers: BTreeMap<String, String>,
    /// The step that creates and changes cloud resources.
    pub apply: ApplyOptions,
    /// The step that replaces outdated instances.
    pub rolling_update: RollingUpdateOptions,
    /// The step that waits for the cluster to be healthy.
    pub validate: ValidateOptions,
    /// How long the administrator's certificate made for these steps is valid.
    pub admin_lifetime: Option<Duration>,
}

/// Settings of the step that matches `kops update cluster`.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct ApplyOptions {
    /// Leaves the cloud resources as they are.
    pub skip: bool,
    /// Proceeds even though a newer kops last updated the cluster.
    pub allow_kops_downgrade: bool,
    /// How far kops manages each kind of task, such as `IAMRole = "ExistsAndWarnIfChanges"`.
    #[serde(deserialize_with = "null_as_empty")]
    pub lifecycle_overrides: BTreeMap<String, String>,
}

/// Settings of the step that matches `kops rolling-update cluster`.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct RollingUpdateOptions {
    /// Leaves outdated instances running.
    pub skip: bool,
    /// Names of groups whose instances are not replaced.
    #[serde(deserialize_with = "null_as_empty")]
    pub exclude_instance_groups: Vec<String>,
    /// The pace and the strictness of the update.
    #[schema(inline)]
    #[serde(flatten)]
    pub settings: RollingUpdateSettings,
}

/// The pace and the strictness of a rolling update.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct RollingUpdateSettings {
    /// The pause after replacing a control-plane instance.
    pub master_interval: Option<Duration>,
    /// The pause after replacing a worker.
    pub node_interval: Option<Duration>,
    /// The pause after replacing a bastion.
    pub bastion_interval: Option<Duration>,
    /// Stops when a node cannot be drained.
    pub fail_on_drain_error: bool,
    /// Stops when the cluster does not become healthy again.
    pub fail_on_validate: bool,
    /// The pause between draining a node and terminating it.
    pub post_drain_delay: Option<Duration>,
    /// How long the cluster has to become healthy after each instance.
    pub validation_timeout: Option<Duration>,
    /// How many health checks in a row must pass.
    pub validate_count: Option<i64>,
    /// Replaces instances without draining or asking Kubernetes.
    pub cloud_only: bool,
    /// Replaces instances that are up to date too.
    pub force: bool,
    /// How long one node may take to drain.
    pub drain_timeout: Option<Duration>,
}

/// Settings of the step that matches `kops validate cluster`.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct ValidateOptions {
    /// Does not wait for the cluster to be healthy.
    pub skip: bool,
    /// How long and how often to check.
    #[schema(inline)]
    #[serde(flatten)]
    pub settings: ValidateSettings,
}

/// The timing of a cluster's health check.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct ValidateSettings {
    /// How long to wait before giving up.
    pub timeout: Option<Duration>,
    /// The pause between two checks.
    pub poll_interval: Option<Duration>,
}
