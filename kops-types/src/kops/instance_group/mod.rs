//! The instance group resource.

mod capacity;
mod volumes;

pub use capacity::*;
pub use volumes::*;

use std::collections::BTreeMap;

use schema_runtime::{Duration, IntOrString, Schema};
use serde::{Deserialize, Serialize};

use crate::kops::embedded::deserialize_around_spec;
use crate::kops::{ContainerdConfig, FileAssetSpec, HookSpec, KubeletConfigSpec, UserData};
use crate::mirror;

/// The `kops_instance_group` resource and data source: a set of like machines in a cluster.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize)]
#[schema(version = 4, sdk_v2_until = 3)]
#[serde(rename_all = "PascalCase")]
pub struct InstanceGroup {
    /// `CLUSTER/NAME`, as Terraform's identifier.
    #[schema(computed_only, output)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The cluster that the group belongs to.
    #[schema(required, force_new, lookup, output)]
    pub cluster_name: String,
    /// The group's name, unique in its cluster.
    #[schema(required, force_new, lookup, output)]
    pub name: String,
    /// Labels on the group object itself. For labels on nodes, see `node_labels`.
    pub labels: BTreeMap<String, String>,
    /// Annotations on the group object itself.
    pub annotations: BTreeMap<String, String>,
    /// What kops builds the group from.
    #[schema(inline)]
    #[serde(flatten)]
    pub spec: InstanceGroupSpec,
    /// Goes up by one with every change, so that other resources can react to it.
    #[schema(computed_only, volatile, output)]
    pub revision: i64,
}

deserialize_around_spec!(InstanceGroup {
    "ClusterName" => cluster_name,
    "Name" => name,
    "Labels" => labels,
    "Annotations" => annotations,
    "Revision" => revision,
});

/// The machines of one group: what they are, how many, and where.
#[mirror]
pub struct InstanceGroupSpec {
    /// What launches the instances: the cloud's own scaling group, or Karpenter.
    #[schema(computed)]
    pub manager: InstanceManager,
    /// The part that the instances play in the cluster.
    #[schema(required)]
    pub role: InstanceGroupRole,
    /// The machine image to boot. The release channel supplies one when unset.
    #[schema(computed)]
    pub image: String,
    /// The fewest instances that the group may have.
    #[schema(required)]
    pub min_size: Option<i32>,
    /// The most instances that the group may have.
    #[schema(required)]
    pub max_size: Option<i32>,
    /// Whether the cluster autoscaler may resize this group.
    pub autoscale: Option<bool>,
    /// The group's rank with the autoscaler's priority expander; higher wins.
    pub autoscale_priority: i16,
    /// The cloud's instance type, such as `t3.medium`.
    #[schema(required)]
    pub machine_type: String,
    /// The disk that the instances boot from.
    pub root_volume: Option<InstanceRootVolumeSpec>,
    /// Further disks to attach to each instance.
    pub volumes: Vec<VolumeSpec>,
    /// How those disks are formatted and where they are mounted.
    pub volume_mounts: Vec<VolumeMountSpec>,
    /// Names of the cluster's subnets that the instances are spread over.
    #[schema(required)]
    pub subnets: Vec<String>,
    /// The zones to use, on clouds whose subnets span a region.
    pub zones: Vec<String>,
    /// systemd units or containers to run at boot, beside the cluster's.
    pub hooks: Vec<HookSpec>,
    /// The highest hourly bid. Setting it makes the instances spot instances.
    pub max_price: Option<String>,
    /// How long a spot instance is reserved, in multiples of 60.
    pub spot_duration_in_minutes: Option<i64>,
    /// The credit mode of burstable instances: `standard` or `unlimited`.
    pub cpu_credits: Option<String>,
    /// Whether instances in a public subnet get a public address.
    #[serde(rename = "associatePublicIP")]
    pub associate_public_ip: Option<bool>,
    /// IDs of security groups to attach beside the one from kops.
    pub additional_security_groups: Vec<String>,
    /// Tags for the group's cloud resources.
    pub cloud_labels: BTreeMap<String, String>,
    /// Kubernetes labels for the group's nodes.
    pub node_labels: BTreeMap<String, String>,
    /// Files to place on the instances, beside the cluster's.
    pub file_assets: Vec<FileAssetSpec>,
    /// Whether hardware is shared on AWS: `default`, `dedicated` or `host`.
    pub tenancy: String,
    /// Kubelet settings that override the cluster's.
    #[schema(computed)]
    pub kubelet: Option<KubeletConfigSpec>,
    /// Taints for the group's nodes, each as `key=value:Effect`.
    pub taints: Vec<String>,
    /// Mixes instance types, and spot with on-demand capacity, on AWS.
    pub mixed_instances_policy: Option<MixedInstancesPolicySpec>,
    /// Replaces spot instances ahead of time when AWS expects to reclaim them.
    pub capacity_rebalance: Option<bool>,
    /// Further parts for cloud-init.
    pub additional_user_data: Vec<UserData>,
    /// Auto Scaling processes to turn off, such as `AZRebalance`.
    pub suspend_processes: Vec<String>,
    /// Load balancers made elsewhere that the instances register with.
    pub external_load_balancers: Vec<LoadBalancerSpec>,
    /// Has CloudWatch sample every minute instead of every five.
    pub detailed_instance_monitoring: Option<bool>,
    /// An existing instance profile to use in place of the one from kops.
    pub iam: Option<IAMProfileSpec>,
    /// An existing security group to use in place of the one from kops.
    pub security_group_override: Option<String>,
    /// Keeps new instances from being terminated when the group scales in.
    pub instance_protection: Option<bool>,
    /// Kernel settings for these instances, each as `name=value`.
    pub sysctl_parameters: Vec<String>,
    /// The pace at which this group is replaced, over the cluster's default.
    pub rolling_update: Option<RollingUpdate>,
    /// What becomes of a reclaimed spot instance: `terminate`, `stop` or `hibernate`.
    pub instance_interruption_behavior: Option<String>,
    /// Compresses parts of the user data, to stay under the cloud's size limit.
    pub compress_user_data: Option<bool>,
    /// Access to the EC2 metadata service.
    pub instance_metadata: Option<InstanceMetadataOptions>,
    /// Who installs operating system updates: `automatic` or `external`. Overrides the cluster's.
    pub update_policy: Option<String>,
    /// Prepared, stopped instances that let the group grow faster.
    pub warm_pool: Option<WarmPoolSpec>,
    /// Container runtime settings that override the cluster's.
    pub containerd: Option<ContainerdConfig>,
    /// Further operating system packages to install.
    pub packages: Vec<String>,
    /// GPUs to attach on Google Cloud.
    pub guest_accelerators: Vec<AcceleratorConfig>,
    /// The age at which AWS replaces an instance.
    pub max_instance_lifetime: Option<Duration>,
    /// `STANDARD` or `SPOT`, on Google Cloud.
    pub gcp_provisioning_model: Option<String>,
}

/// The part that an instance plays in a cluster.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum InstanceGroupRole {
    /// Runs etcd and the Kubernetes control plane.
    ControlPlane,
    /// Runs workloads.
    Node,
    /// Lets SSH into a private network.
    Bastion,
    /// Runs only a further API server.
    APIServer,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for InstanceGroupRole {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// What launches the instances of a group.
#[derive(Clone, Debug, PartialEq, Eq, Schema, Serialize, Deserialize)]
#[serde(expecting = "expected a string")]
#[non_exhaustive]
pub enum InstanceManager {
    /// The cloud's own scaling group.
    CloudGroup,
    /// The Karpenter add-on.
    Karpenter,
    /// Any other text. Empty means unset.
    #[schema(other)]
    #[serde(untagged)]
    Other(String),
}

impl Default for InstanceManager {
    fn default() -> Self {
        Self::Other(String::new())
    }
}

/// How many instances a rolling update replaces at a time.
#[mirror]
pub struct RollingUpdate {
    /// Whether outdated instances are replaced at all. When false they are only tainted.
    pub drain_and_terminate: Option<bool>,
    /// How many nodes may be out of service at once, as a count or a percentage.
    pub max_unavailable: Option<IntOrString>,
    /// How many extra nodes may be started first, as a count or a percentage.
    pub max_surge: Option<IntOrString>,
}

/// An instance profile that is managed outside kops.
#[mirror]
pub struct IAMProfileSpec {
    /// The profile's ARN.
    #[schema(required)]
    pub profile: Option<String>,
}

/// Access to the EC2 instance metadata service.
#[mirror]
pub struct InstanceMetadataOptions {
    /// How many network hops a token may travel. At 1, pods off the host network get none.
    pub http_put_response_hop_limit: Option<i64>,
    /// `required` to allow only version 2 of the service, else `optional`.
    pub http_tokens: Option<String>,
}

/// A load balancer made outside kops. Set one of the two fields.
#[mirror]
pub struct LoadBalancerSpec {
    /// The name of a classic load balancer.
    pub load_balancer_name: Option<String>,
    /// The target group of a network or application load balancer.
    #[serde(rename = "targetGroupARN")]
    pub target_group_arn: Option<String>,
}
