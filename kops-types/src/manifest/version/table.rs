//! How each API version's `spec` differs from kops's internal one.
//!
//! Reading applies the rules from first to last, and writing from last to first. The insides of a
//! value are converted before the value moves, so every first name is spelt as in the manifest.

use super::KopsVersion;
use super::rule::OtherClouds::{Ignored, Refused};
use super::rule::Rule::{
    self, CloudName, CommaSeparated, Disables, Gathers, Inverted, Lacks, Moved, OnCloud, Pairs,
    RenamedKey, Respelled, Retired, Within, Wrapped,
};

pub(in crate::manifest) fn cluster(version: KopsVersion) -> &'static [Rule] {
    match version {
        KopsVersion::V1Alpha2 => V1ALPHA2_CLUSTER,
        KopsVersion::V1Alpha3 => V1ALPHA3_CLUSTER,
    }
}

pub(in crate::manifest) fn instance_group(version: KopsVersion) -> &'static [Rule] {
    match version {
        KopsVersion::V1Alpha2 => V1ALPHA2_INSTANCE_GROUP,
        KopsVersion::V1Alpha3 => V1ALPHA3_INSTANCE_GROUP,
    }
}

/// Each cloud's name in v1alpha2, and its key under the internal `cloudProvider`.
pub(super) const CLOUDS: [(&str, &str); 8] = [
    ("aws", "aws"),
    ("azure", "azure"),
    ("digitalocean", "do"),
    ("gce", "gce"),
    ("hetzner", "hetzner"),
    ("linode", "linode"),
    ("openstack", "openstack"),
    ("scaleway", "scaleway"),
];

#[rustfmt::skip]
const V1ALPHA2_CLUSTER: &[Rule] = &[
    Retired(&["configStore", "masterInternalName"]),
    Moved("configBase", "configStore.base"),
    Moved("keyStore", "configStore.keypairs"),
    Moved("secretStore", "configStore.secrets"),

    CloudName,
    Within("cloudConfig", &[
        Retired(&[
            "vSphereCoreDNSServer", "vSphereDatacenter", "vSphereDatastore", "vSpherePassword",
            "vSphereResourcePool", "vSphereServer", "vSphereUsername",
        ]),
        Within("azure", &[Moved("subscriptionId", "subscriptionID"), Moved("tenantId", "tenantID")]),
    ]),
    OnCloud("cloudConfig.disableSecurityGroupIngress", "aws.disableSecurityGroupIngress", Refused),
    OnCloud("cloudConfig.awsEBSCSIDriver", "aws.ebsCSIDriver", Refused),
    OnCloud("cloudConfig.elbSecurityGroup", "aws.elbSecurityGroup", Refused),
    OnCloud("awsLoadBalancerController", "aws.loadBalancerController", Refused),
    OnCloud("cloudConfig.nlbSecurityGroupMode", "aws.nlbSecurityGroupMode", Refused),
    OnCloud("cloudConfig.nodeIPFamilies", "aws.nodeIPFamilies", Refused),
    OnCloud("nodeTerminationHandler", "aws.nodeTerminationHandler", Refused),
    OnCloud("podIdentityWebhook", "aws.podIdentityWebhook", Refused),
    OnCloud("cloudConfig.spotinstOrientation", "aws.spotinstOrientation", Refused),
    OnCloud("cloudConfig.spotinstProduct", "aws.spotinstProduct", Refused),
    OnCloud("warmPool", "aws.warmPool", Refused),
    OnCloud("cloudConfig.azure", "azure", Ignored),
    OnCloud("cloudConfig.multizone", "gce.multizone", Refused),
    OnCloud("cloudConfig.nodeInstancePrefix", "gce.nodeInstancePrefix", Refused),
    OnCloud("cloudConfig.nodeTags", "gce.nodeTags", Refused),
    OnCloud("cloudConfig.gcpPDCSIDriver", "gce.pdCSIDriver", Refused),
    OnCloud("project", "gce.project", Ignored),
    OnCloud("cloudConfig.gceServiceAccount", "gce.serviceAccount", Refused),
    OnCloud("cloudConfig.gceUseStartupScript", "gce.useStartupScript", Refused),
    OnCloud("cloudConfig.openstack", "openstack", Ignored),

    Within("api.loadBalancer", &[
        Moved("useForInternalApi", "useForInternalAPI"),
        Within("subnets", &[Moved("allocationId", "allocationID")]),
    ]),
    Moved("additionalSans", "api.additionalSANs"),
    Moved("kubernetesApiAccess", "api.access"),
    Moved("masterPublicName", "api.publicName"),

    Within("networking", V1ALPHA2_NETWORKING),
    Within("topology", &[
        Retired(&["masters", "nodes"]),
        Within("bastion", &[Moved("bastionPublicName", "publicName"), Retired(&["idleTimeoutSeconds"])]),
        Wrapped("dns", "type"),
    ]),
    Inverted("DisableSubnetTags", "networking.tagSubnets"),
    Moved("additionalNetworkCIDRs", "networking.additionalNetworkCIDRs"),
    Moved("egressProxy", "networking.egressProxy"),
    Moved("isolateMasters", "networking.isolateControlPlane"),
    Moved("networkCIDR", "networking.networkCIDR"),
    Moved("networkID", "networking.networkID"),
    Moved("nonMasqueradeCIDR", "networking.nonMasqueradeCIDR"),
    Moved("podCIDR", "networking.podCIDR"),
    Moved("serviceClusterIPRange", "networking.serviceClusterIPRange"),
    Moved("subnets", "networking.subnets"),
    Moved("topology", "networking.topology"),

    Gathers("authentication.oidc"),
    Within("kubeAPIServer", &[
        Moved("authorizationRbacSuperUser", "authorizationRBACSuperUser"),
        Moved("authorizationWebhookCacheAuthorizedTtl", "authorizationWebhookCacheAuthorizedTTL"),
        Moved("authorizationWebhookCacheUnauthorizedTtl", "authorizationWebhookCacheUnauthorizedTTL"),
        Moved("etcdCaFile", "etcdCAFile"),
        CommaSeparated("oidcGroupsClaim"),
        Pairs("oidcRequiredClaim"),
    ]),
    Moved("kubeAPIServer.oidcClientID", "authentication.oidc.clientID"),
    Moved("kubeAPIServer.oidcGroupsClaim", "authentication.oidc.groupsClaims"),
    Moved("kubeAPIServer.oidcGroupsPrefix", "authentication.oidc.groupsPrefix"),
    Moved("kubeAPIServer.oidcIssuerURL", "authentication.oidc.issuerURL"),
    Moved("kubeAPIServer.oidcRequiredClaim", "authentication.oidc.requiredClaims"),
    Moved("kubeAPIServer.oidcUsernameClaim", "authentication.oidc.usernameClaim"),
    Moved("kubeAPIServer.oidcUsernamePrefix", "authentication.oidc.usernamePrefix"),

    Within("additionalPolicies", &[RenamedKey("master", "control-plane")]),
    Within("externalPolicies", &[RenamedKey("master", "control-plane")]),
    Within("etcdClusters", &[
        Retired(&["enableEtcdTLS", "enableTLSAuth"]),
        Within("etcdMembers", &[Moved("kmsKeyId", "kmsKeyID"), Moved("volumeIops", "volumeIOPS")]),
    ]),
    Within("externalDns", &[Disables("disable", "provider")]),
    Moved("externalDns", "externalDNS"),
    Within("hooks", &[Inverted("disabled", "enabled"), Respelled("roles", "Master", "ControlPlane")]),
    Within("karpenter", KARPENTER),
    Within("kubeControllerManager", &[Moved("concurrentRcSyncs", "concurrentRCSyncs")]),
    Within("kubeDNS", &[Retired(&["image", "replicas"])]),
    Within("kubeProxy", &[Moved("ipvsExcludeCidrs", "ipvsExcludeCIDRs")]),
    Within("kubelet", V1ALPHA2_KUBELET),
    Within("masterKubelet", V1ALPHA2_KUBELET),
    Moved("masterKubelet", "controlPlaneKubelet"),
];

#[rustfmt::skip]
const V1ALPHA2_NETWORKING: &[Rule] = &[
    Within("amazonvpc", &[Moved("imageName", "image"), Moved("initImageName", "initImage")]),
    Moved("amazonvpc", "amazonVPC"),
    Moved("gce", "gcp"),
    Moved("kuberouter", "kubeRouter"),
    Retired(&["calico.majorVersion", "flannel.disableTxChecksumOffloading"]),
    Within("canal", &[
        Inverted("disableFlannelForwardRules", "flanneldIptablesForwardRules"),
        Retired(&["disableTxChecksumOffloading"]),
    ]),
    Within("cilium", &[
        Inverted("IPTablesRulesNoinstall", "installIptablesRules"),
        Inverted("disableMasquerade", "masquerade"),
        Moved("toFqdnsDnsRejectResponseCode", "toFQDNsDNSRejectResponseCode"),
        Moved("toFqdnsEnablePoller", "toFQDNsEnablePoller"),
        Retired(&[
            "accessLog", "agentLabels", "allowLocalhost", "autoIpv6NodeRoutes", "bpfRoot",
            "cniBinPath", "containerRuntime", "containerRuntimeEndpoint", "containerRuntimeLabels",
            "debugVerbose", "device", "disableConntrack", "disableIpv4", "disableK8sServices",
            "enableTracing", "enableipv4", "enableipv6", "envoyLog", "ipv4ClusterCidrMaskSize",
            "ipv4Node", "ipv4Range", "ipv4ServiceRange", "ipv6ClusterAllocCidr", "ipv6Node",
            "ipv6Range", "ipv6ServiceRange", "k8sApiServer", "k8sKubeconfigPath",
            "keepBpfTemplates", "keepConfig", "labelPrefixFile", "labels", "lb", "libDir",
            "logDriver", "logOpt", "logstash", "logstashAgent", "logstashProbeTimer", "nat46Range",
            "nodeInitBootstrapFile", "pprof", "prefilterDevice", "prometheusServeAddr",
            "reconfigureKubelet", "removeCbrBridge", "restartPods", "restore", "singleClusterRoute",
            "socketPath", "stateDir", "tracePayloadlen",
        ]),
    ]),
];

#[rustfmt::skip]
const V1ALPHA2_INSTANCE_GROUP: &[Rule] = &[
    Moved("associatePublicIp", "associatePublicIP"),
    Respelled("role", "Master", "ControlPlane"),
    Within("externalLoadBalancers", &[Moved("targetGroupArn", "targetGroupARN")]),
    // kops inverts this flag for a cluster's hooks, but not for a group's.
    Within("hooks", &[Moved("disabled", "enabled"), Respelled("roles", "Master", "ControlPlane")]),
    Within("kubelet", V1ALPHA2_KUBELET),

    Gathers("rootVolume"),
    Retired(&["rootVolumeDeleteOnTermination"]),
    Moved("rootVolumeEncryption", "rootVolume.encryption"),
    Moved("rootVolumeEncryptionKey", "rootVolume.encryptionKey"),
    Moved("rootVolumeIops", "rootVolume.iops"),
    Moved("rootVolumeOptimization", "rootVolume.optimization"),
    Moved("rootVolumeSize", "rootVolume.size"),
    Moved("rootVolumeThroughput", "rootVolume.throughput"),
    Moved("rootVolumeType", "rootVolume.type"),
];

#[rustfmt::skip]
const V1ALPHA2_KUBELET: &[Rule] = &[
    Moved("authenticationTokenWebhookCacheTtl", "authenticationTokenWebhookCacheTTL"),
    Moved("clientCaFile", "clientCAFile"),
];

const KARPENTER: &[Rule] = &[Moved("logEncoding", "logFormat")];

#[rustfmt::skip]
const V1ALPHA3_CLUSTER: &[Rule] = &[
    Lacks(&[
        "cloudProvider.aws.ebsCSIDriver.enabled", "containerRuntime", "docker", "iam.legacy",
        "nodeAuthorization",
    ]),
    Within("controlPlaneKubelet", V1ALPHA3_KUBELET),
    Within("etcdClusters", &[Lacks(&["heartbeatInterval", "leaderElectionTimeout", "provider"])]),
    Within("karpenter", KARPENTER),
    Within("kubeAPIServer", &[Lacks(&[
        "allowPrivileged", "authorizationRBACSuperUser", "basicAuthFile", "etcdCAFile",
        "etcdCertFile", "etcdKeyFile", "etcdQuorumRead", "experimentalEncryptionProviderConfig",
        "kubeletClientCertificate", "kubeletClientKey", "proxyClientCertFile", "proxyClientKeyFile",
        "requestheaderClientCAFile", "tlsCertFile", "tlsPrivateKeyFile",
    ])]),
    Within("kubeAPIServer", &[Lacks(&[
        "oidcClientID", "oidcGroupsClaim", "oidcGroupsPrefix", "oidcIssuerURL", "oidcRequiredClaim",
        "oidcUsernameClaim", "oidcUsernamePrefix",
    ])]),
    Within("kubeControllerManager", &[Lacks(&["rootCAFile", "serviceAccountPrivateKeyFile"])]),
    Within("kubeProxy", &[Lacks(&["bindAddress", "hostnameOverride"])]),
    Within("kubelet", V1ALPHA3_KUBELET),
    Within("networking", &[Lacks(&["calico.crossSubnet", "classic", "lyftvpc", "romana"])]),
];

const V1ALPHA3_INSTANCE_GROUP: &[Rule] = &[Within("kubelet", V1ALPHA3_KUBELET)];

#[rustfmt::skip]
const V1ALPHA3_KUBELET: &[Rule] = &[Lacks(&[
    "allowPrivileged", "apiServers", "babysitDaemons", "clientCAFile", "configureCbr0",
    "dockerDisableSharedPID", "enableCustomMetrics", "experimentalAllowedUnsafeSysctls",
    "hostnameOverride", "nodeLabels", "nvidiaGPUs", "reconcileCIDR", "registerSchedulable",
    "requireKubeconfig",
])];
