//! The cluster resource and the top of its spec.

use std::collections::BTreeMap;

use schema_runtime::{Duration, Schema};
use serde::{Deserialize, Serialize};

use crate::kops::embedded::deserialize_around_spec;
use crate::kops::redact::debug_only;
use crate::kops::{
    APISpec, AddonSpec, AuthenticationSpec, AuthorizationSpec, CertManagerConfig,
    CloudConfiguration, CloudControllerManagerConfig, CloudProviderSpec, ClusterAutoscalerConfig,
    ContainerdConfig, DNSControllerGossipConfig, DockerConfig, EtcdClusterSpec, ExternalDNSConfig,
    FileAssetSpec, GossipConfig, HookSpec, IAMSpec, KarpenterConfig, KubeAPIServerConfig,
    KubeControllerManagerConfig, KubeDNSConfig, KubeProxyConfig, KubeSchedulerConfig,
    KubeletConfigSpec, MetricsServerConfig, NTPConfig, NetworkingSpec, NodeAuthorizationSpec,
    NodeProblemDetectorConfig, RollingUpdate, ServiceAccountIssuerDiscoveryConfig,
    SnapshotControllerConfig,
};
use crate::mirror;

/// The `kops_cluster` resource and data source: a cluster's spec in the state store.
#[derive(Clone, Default, PartialEq, Schema, Serialize)]
#[schema(version = 7, sdk_v2_until = 6)]
#[serde(rename_all = "PascalCase")]
pub struct Cluster {
    /// The cluster's name, as Terraform's identifier.
    #[schema(computed_only, output)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The cluster's fully qualified DNS name, such as `prod.example.com`.
    #[schema(required, force_new, lookup, output)]
    pub name: String,
    /// Labels on the cluster object itself. They reach neither nodes nor cloud resources.
    pub labels: BTreeMap<String, String>,
    /// Annotations on the cluster object itself.
    pub annotations: BTreeMap<String, String>,
    /// What kops builds the cluster from.
    #[schema(inline)]
    #[serde(flatten)]
    pub spec: ClusterSpec,
    /// The public SSH key that may log in to every instance.
    #[schema(sensitive)]
    pub admin_ssh_key: String,
    /// Credentials that kops keeps beside the spec.
    pub secrets: Option<ClusterSecrets>,
    /// Goes up by one with every change, so that other resources can react to it.
    #[schema(computed_only, volatile, output)]
    pub revision: i64,
    /// How patiently the cloud resources are removed when the cluster is destroyed.
    pub delete: DeleteOptions,
}

deserialize_around_spec!(Cluster {
    "Name" => name,
    "Labels" => labels,
    "Annotations" => annotations,
    "AdminSshKey" => admin_ssh_key,
    "Secrets" => secrets,
    "Revision" => revision,
    "Delete" => delete,
});

debug_only!(Cluster: id, spec, labels, annotations, name, secrets, revision, delete);

/// Credentials that kops keeps in its secret and key stores.
#[derive(Clone, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct ClusterSecrets {
    /// A Docker `config.json` with the registry logins that nodes pull images with.
    #[schema(sensitive)]
    pub docker_config: String,
    /// The certificate of the cluster's authority, in PEM. kops makes one when unset.
    #[schema(computed, sensitive)]
    pub cluster_ca_cert: String,
    /// The private key of that certificate, in PEM.
    #[schema(computed, sensitive)]
    pub cluster_ca_key: String,
}

debug_only!(ClusterSecrets);

/// Limits on the retries that remove a cluster's cloud resources.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct DeleteOptions {
    /// The pause between two attempts.
    pub interval: Option<Duration>,
    /// How long to keep trying in all.
    pub wait: Option<Duration>,
    /// How many attempts in a row may make no progress.
    pub count: Option<i64>,
}

/// Everything that describes a cluster, apart from its instance groups.
#[mirror]
pub struct ClusterSpec {
    /// The release channel that recommends images and versions: `stable`, `alpha` or a URL.
    pub channel: String,
    /// Add-on channels to install beside those that kops manages.
    pub addons: Vec<AddonSpec>,
    /// Where nodes find their configuration, keys and secrets.
    #[mirror(always)]
    pub config_store: ConfigStoreSpec,
    /// The cloud that hosts the cluster, with its own settings.
    #[schema(required)]
    pub cloud_provider: CloudProviderSpec,
    /// How protokube spreads addresses in a cluster without a DNS zone.
    pub gossip_config: Option<GossipConfig>,
    /// The runtime that starts containers. Current kops supports only `containerd`.
    pub container_runtime: String,
    /// The release to run, such as `1.33.2`, or the URL of a build.
    pub kubernetes_version: String,
    /// The name or ID of the hosted zone that holds the cluster's records.
    pub dns_zone: String,
    /// How dns-controller takes part in gossip.
    pub dns_controller_gossip_config: Option<DNSControllerGossipConfig>,
    /// The suffix of service names inside the cluster, usually `cluster.local`.
    #[serde(rename = "clusterDNSDomain")]
    pub cluster_dns_domain: String,
    /// The CIDR ranges that may reach instances over SSH.
    pub ssh_access: Vec<String>,
    /// The CIDR ranges that may reach node ports.
    pub node_port_access: Vec<String>,
    /// A key pair that already exists in the cloud, used in place of an uploaded key.
    pub ssh_key_name: Option<String>,
    /// Who installs operating system updates: `automatic`, or `external` to leave it to you.
    pub update_policy: Option<String>,
    /// ARNs of managed IAM policies to attach, by instance role.
    #[schema(entries)]
    pub external_policies: BTreeMap<String, Vec<String>>,
    /// Further IAM statements as JSON, by instance role.
    pub additional_policies: BTreeMap<String, String>,
    /// Files to place on the instances of every group.
    pub file_assets: Vec<FileAssetSpec>,
    /// The etcd clusters, normally `main` and `events`.
    #[schema(rename = "etcd_cluster", required)]
    pub etcd_clusters: Vec<EtcdClusterSpec>,
    /// Settings of the Docker daemon, which only old clusters have.
    pub docker: Option<DockerConfig>,
    /// Settings of the container runtime on every instance.
    pub containerd: Option<ContainerdConfig>,
    /// Name resolution inside the cluster.
    #[serde(rename = "kubeDNS")]
    pub kube_dns: Option<KubeDNSConfig>,
    /// Flags and resources of the API server.
    #[serde(rename = "kubeAPIServer")]
    pub kube_api_server: Option<KubeAPIServerConfig>,
    /// Flags and resources of the controller manager.
    pub kube_controller_manager: Option<KubeControllerManagerConfig>,
    /// Flags of the controller that talks to the cloud's API.
    #[serde(rename = "cloudControllerManager")]
    pub external_cloud_controller_manager: Option<CloudControllerManagerConfig>,
    /// Flags and resources of the scheduler.
    pub kube_scheduler: Option<KubeSchedulerConfig>,
    /// Flags and resources of the service proxy on each node.
    pub kube_proxy: Option<KubeProxyConfig>,
    /// Kubelet settings for all nodes. An instance group can override them.
    pub kubelet: Option<KubeletConfigSpec>,
    /// Kubelet settings for control-plane nodes alone.
    pub control_plane_kubelet: Option<KubeletConfigSpec>,
    /// Cloud settings that are the same for every provider.
    pub cloud_config: Option<CloudConfiguration>,
    /// The controller that publishes DNS records for the cluster.
    #[serde(rename = "externalDNS")]
    pub external_dns: Option<ExternalDNSConfig>,
    /// Time synchronisation on the instances.
    pub ntp: Option<NTPConfig>,
    /// Further operating system packages to install on every instance.
    pub packages: Vec<String>,
    /// The add-on that reports faults of a node as conditions and events.
    pub node_problem_detector: Option<NodeProblemDetectorConfig>,
    /// The add-on that serves resource usage to autoscalers and `kubectl top`.
    pub metrics_server: Option<MetricsServerConfig>,
    /// The add-on that issues certificates, which several other add-ons need.
    pub cert_manager: Option<CertManagerConfig>,
    /// Address ranges, subnets, topology and the pod network.
    #[schema(required)]
    pub networking: NetworkingSpec,
    /// How the Kubernetes API is exposed, and to whom.
    pub api: APISpec,
    /// How users prove who they are, beyond client certificates.
    pub authentication: Option<AuthenticationSpec>,
    /// How the API server decides what a user may do.
    pub authorization: Option<AuthorizationSpec>,
    /// The retired service that admitted new nodes.
    pub node_authorization: Option<NodeAuthorizationSpec>,
    /// Tags for every cloud resource that kops makes.
    pub cloud_labels: BTreeMap<String, String>,
    /// systemd units or containers to run on instances as they boot.
    pub hooks: Vec<HookSpec>,
    /// Mirrors for images and files, for clusters that cannot reach the public ones.
    pub assets: Option<AssetsSpec>,
    /// The cloud permissions of instances and service accounts.
    #[schema(computed)]
    pub iam: Option<IAMSpec>,
    /// Encrypts secrets in etcd, with the `encryptionconfig` secret of the state store.
    pub encryption_config: Option<bool>,
    /// Mounts the host's `/etc/ssl/certs` into the system containers that need it.
    pub use_host_certificates: Option<bool>,
    /// Kernel settings for every instance, each as `name=value`.
    pub sysctl_parameters: Vec<String>,
    /// The default pace at which instance groups are replaced.
    pub rolling_update: Option<RollingUpdate>,
    /// The add-on that resizes instance groups to fit the pods.
    pub cluster_autoscaler: Option<ClusterAutoscalerConfig>,
    /// Publishes the keys that let others verify service account tokens.
    pub service_account_issuer_discovery: Option<ServiceAccountIssuerDiscoveryConfig>,
    /// The add-on that takes snapshots of CSI volumes.
    pub snapshot_controller: Option<SnapshotControllerConfig>,
    /// The add-on that launches instances directly for pending pods.
    pub karpenter: Option<KarpenterConfig>,
}

/// The storage locations that nodes read as they boot.
#[mirror]
pub struct ConfigStoreSpec {
    /// The root of the cluster's files, such as `s3://bucket/prod.example.com`.
    #[schema(computed)]
    pub base: String,
    /// Where certificates and private keys live, if not under the base.
    pub keypairs: String,
    /// Where secrets live, if not under the base.
    pub secrets: String,
}

/// Names one field of a cluster's spec. No resource holds it.
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct ClusterField {
    /// The field's dotted path, such as `spec.networking.podCIDR`.
    pub path: String,
}

/// Private mirrors of what a cluster downloads.
#[mirror]
pub struct AssetsSpec {
    /// A registry that holds copies of all images.
    pub container_registry: Option<String>,
    /// A URL under which copies of all binaries lie.
    pub file_repository: Option<String>,
    /// A pull-through cache in front of the public registries.
    pub container_proxy: Option<String>,
}
