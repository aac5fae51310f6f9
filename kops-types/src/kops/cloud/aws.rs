//! Amazon Web Services and its add-ons.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::kops::WarmPoolSpec;
use crate::mirror;

/// Settings for Amazon Web Services.
#[mirror]
pub struct AWSSpec {
    /// The driver for EBS volumes.
    #[serde(rename = "ebsCSIDriver")]
    pub ebs_csi_driver: Option<EBSCSIDriverSpec>,
    /// Drains nodes before EC2 takes them away.
    pub node_termination_handler: Option<NodeTerminationHandlerSpec>,
    /// Makes load balancers for ingresses and services.
    pub load_balancer_controller: Option<LoadBalancerControllerSpec>,
    /// Hands IAM roles to pods.
    pub pod_identity_webhook: Option<PodIdentityWebhookSpec>,
    /// The default warm pool of instance groups.
    pub warm_pool: Option<WarmPoolSpec>,
    /// The address families that nodes report, in order: `ipv4`, `ipv6`.
    #[serde(rename = "nodeIPFamilies")]
    pub node_ip_families: Vec<String>,
    /// Keeps the cloud controller from opening the nodes' security group to load balancers.
    pub disable_security_group_ingress: Option<bool>,
    /// One existing security group for all classic load balancers of services.
    pub elb_security_group: Option<String>,
    /// `Managed` has the cloud controller give network load balancers a security group.
    pub nlb_security_group_mode: Option<String>,
    /// The product that Spot launches, such as `Linux/UNIX`.
    pub spotinst_product: Option<String>,
    /// What Spot favours, such as `cost` or `availability`.
    pub spotinst_orientation: Option<String>,
    /// Where to download the cloud provider's binaries from.
    pub binaries_location: Option<String>,
}

/// The CSI driver for EBS volumes.
#[mirror]
pub struct EBSCSIDriverSpec {
    /// Whether the cluster uses the driver. Current kops always does.
    #[schema(required)]
    pub enabled: Option<bool>,
    /// When false, you install the driver yourself.
    #[schema(required)]
    pub managed: Option<bool>,
    /// The image tag to run.
    pub version: Option<String>,
    /// Requests per second that it may send to the API.
    #[serde(rename = "kubeAPIQPS")]
    pub kube_api_qps: Option<Quantity>,
    /// How many requests may briefly exceed that rate.
    #[serde(rename = "kubeAPIBurst")]
    pub kube_api_burst: Option<i32>,
    /// Runs its controller on the host's network.
    pub host_network: bool,
    /// How many volumes a node may have, where the driver should not work it out.
    pub volume_attach_limit: Option<i64>,
    /// Annotations for the pods of the driver.
    pub pod_annotations: BTreeMap<String, String>,
}

/// The add-on that drains a node before EC2 takes it away.
#[mirror]
pub struct NodeTerminationHandlerSpec {
    /// Discards notices about instances that are no nodes of this cluster.
    #[serde(rename = "deleteSQSMsgIfNodeNotFound")]
    pub delete_sqs_msg_if_node_not_found: Option<bool>,
    /// Installs the handler.
    #[schema(required)]
    pub enabled: Option<bool>,
    /// Drains a spot instance that is about to be reclaimed.
    #[schema(required)]
    pub enable_spot_interruption_draining: Option<bool>,
    /// Drains an instance before planned maintenance.
    #[schema(nullable)]
    pub enable_scheduled_event_draining: Option<bool>,
    /// Cordons a spot instance that is likely to be reclaimed.
    pub enable_rebalance_monitoring: Option<bool>,
    /// Drains such an instance too.
    pub enable_rebalance_draining: Option<bool>,
    /// Taints a drained node as out of service, which frees its volumes.
    pub enable_out_of_service_taint: Option<bool>,
    /// Serves the handler's metrics.
    #[serde(rename = "prometheusEnable")]
    pub enable_prometheus_metrics: Option<bool>,
    /// Reads notices from a queue instead of from each instance's metadata.
    #[schema(nullable)]
    #[serde(rename = "enableSQSTerminationDraining")]
    pub enable_sqs_termination_draining: Option<bool>,
    /// Takes a node out of load balancers before cordoning it.
    #[schema(nullable)]
    pub exclude_from_load_balancers: Option<bool>,
    /// The tag that marks the instances to look after.
    #[serde(rename = "managedASGTag")]
    pub managed_asg_tag: Option<String>,
    /// The seconds that each pod gets to stop. Negative leaves it to the pod.
    pub pod_termination_grace_period: Option<i32>,
    /// Taints a node when a notice about it arrives.
    pub taint_node: Option<bool>,
    /// The most memory that the handler may use.
    pub memory_limit: Option<Quantity>,
    /// Memory reserved for the handler.
    pub memory_request: Option<Quantity>,
    /// CPU reserved for the handler.
    pub cpu_request: Option<Quantity>,
    /// The image tag to run.
    pub version: Option<String>,
    /// The body of the message sent about each notice.
    pub webhook_template: Option<String>,
    /// Where that message is posted.
    #[serde(rename = "webhookURL")]
    pub webhook_url: Option<String>,
}

/// The AWS Load Balancer Controller.
#[mirror]
pub struct LoadBalancerControllerSpec {
    /// Installs the controller.
    pub enabled: Option<bool>,
    /// The image tag to run.
    pub version: Option<String>,
    /// Lets it attach classic web application firewalls.
    #[serde(rename = "enableWAF")]
    pub enable_waf: bool,
    /// Lets it attach version 2 web application firewalls.
    #[schema(rename = "enable_wa_fv2")]
    #[serde(rename = "enableWAFv2")]
    pub enable_wafv2: bool,
    /// Lets it turn on AWS Shield Advanced.
    pub enable_shield: bool,
    /// CPU reserved for the controller.
    pub cpu_request: Option<Quantity>,
    /// The most CPU that the controller may use.
    pub cpu_limit: Option<Quantity>,
    /// Memory reserved for the controller.
    pub memory_request: Option<Quantity>,
    /// The most memory that the controller may use.
    pub memory_limit: Option<Quantity>,
}

/// The webhook that gives pods the IAM role of their service account.
#[mirror]
pub struct PodIdentityWebhookSpec {
    /// Installs the webhook.
    pub enabled: bool,
    /// How many of its pods run.
    pub replicas: i64,
}
