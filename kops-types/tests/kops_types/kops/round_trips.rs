//! Both laws, and that every attribute matters, for each struct.

#[allow(clippy::wildcard_imports, reason = "the test names every struct")]
use kops_types::kops::*;

use super::kops_entries;

/// One test a struct, and one that fails when the catalog has a struct that is not listed.
macro_rules! cover {
    ($($($segment:ident)::+),* $(,)?) => {
        schema_runtime::round_trip_tests!($($($segment)::+),*);

        #[test]
        fn every_struct_is_covered() {
            let listed = [$(<$($segment)::+ as schema_runtime::Schema>::schema().description()),*];
            for entry in kops_entries() {
                assert!(listed.contains(&entry.table().description()), "list {}", entry.name());
            }
        }
    };
}

cover! {
    APISpec, AWSAuthenticationIdentityMappingSpec, AWSAuthenticationSpec, AWSPermission, AWSSpec,
    AcceleratorConfig, AccessLogSpec, AddonSpec, AlwaysAllowAuthorizationSpec,
    AmazonVPCNetworkingSpec, ApplyOptions, AssetsSpec, AuthenticationSpec, AuthorizationSpec,
    AzureSpec, BastionLoadBalancerSpec, BastionSpec, CNINetworkingSpec, CalicoNetworkingSpec,
    CanalNetworkingSpec, CertManagerConfig, CiliumGatewayAPISpec, CiliumIngressSpec,
    CiliumNetworkingSpec, ClassicNetworkingSpec, CloudConfiguration, CloudControllerManagerConfig,
    CloudProviderSpec, Cluster, ClusterAutoscalerConfig, ClusterField, ClusterSecrets, ClusterSpec,
    ClusterStatus, ClusterSubnetSpec, ClusterUpdater, ConfigStoreSpec, ContainerdConfig,
    DCGMExporterConfig, DNSAccessSpec, DNSControllerGossipConfig,
    DNSControllerGossipConfigSecondary, DOSpec, DeleteOptions, DiscoveryServiceOptions,
    DockerConfig, EBSCSIDriverSpec, EgressProxySpec, EnvVar, EtcdBackupSpec, EtcdClusterSpec,
    EtcdManagerSpec, EtcdMemberSpec, ExecContainerAction, ExternalDNSConfig, ExternalNetworkingSpec,
    FileAssetSpec, FlannelNetworkingSpec, GCESpec, GCPNetworkingSpec, GVisorConfig, GossipConfig,
    GossipConfigSecondary, HTTPProxy, HetznerSpec, HookSpec, HubbleSpec, IAMProfileSpec, IAMSpec,
    InstanceGroup, InstanceGroupSpec, InstanceMetadataOptions, InstanceRequirementsSpec,
    InstanceRootVolumeSpec, KarpenterConfig, KindnetMasqueradeSpec, KindnetNetworkingSpec,
    KopeioAuthenticationSpec, KopeioNetworkingSpec, KubeAPIServerConfig, KubeConfig,
    KubeControllerManagerConfig, KubeCredentials, KubeDNSConfig, KubeProxyConfig,
    KubeSchedulerConfig, KubeletConfigSpec, KubenetNetworkingSpec, KuberouterNetworkingSpec,
    LeaderElectionConfiguration, LinodeSpec, LoadBalancerAccessSpec, LoadBalancerControllerSpec,
    LoadBalancerSpec, LoadBalancerSubnetSpec, LyftVPCNetworkingSpec, MetricsServerConfig,
    MinMaxSpec, MixedInstancesPolicySpec, NRIConfig, NTPConfig, NetworkingSpec,
    NodeAuthorizationSpec, NodeAuthorizerSpec, NodeLocalDNSConfig, NodeProblemDetectorConfig,
    NodeTerminationHandlerSpec, NvidiaGPUConfig, OIDCAuthenticationSpec,
    OpenstackBlockStorageConfig, OpenstackLoadbalancerConfig, OpenstackMetadata, OpenstackMonitor,
    OpenstackNetwork, OpenstackRouter, OpenstackSpec, PDCSIDriver, PackagesConfig,
    PodIdentityWebhookSpec, RBACAuthorizationSpec, RollingUpdate, RollingUpdateOptions,
    RollingUpdateSettings, RomanaNetworkingSpec, RouteSpec, Runc, ScalewaySpec,
    ServiceAccountExternalPermission, ServiceAccountIssuerDiscoveryConfig, SnapshotControllerConfig,
    TopologySpec, UserData, ValidateOptions, ValidateSettings, VolumeMountSpec, VolumeSpec,
    WarmPoolSpec, WeaveNetworkingSpec, k8s::Affinity, k8s::ConfigMapKeySelector, k8s::EnvVar,
    k8s::EnvVarSource, k8s::FileKeySelector, k8s::LabelSelector, k8s::LabelSelectorRequirement,
    k8s::LocalObjectReference, k8s::NodeAffinity, k8s::NodeSelector, k8s::NodeSelectorRequirement,
    k8s::NodeSelectorTerm, k8s::ObjectFieldSelector, k8s::PodAffinity, k8s::PodAffinityTerm,
    k8s::PodAntiAffinity, k8s::PreferredSchedulingTerm, k8s::ResourceFieldSelector,
    k8s::SecretKeySelector, k8s::Toleration, k8s::WeightedPodAffinityTerm, provider::Aws,
    provider::AwsAssumeRole, provider::Klog, provider::Openstack, provider::Provider,
}
