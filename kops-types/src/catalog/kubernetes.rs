//! The Kubernetes kinds and the structs inside them.

use super::Entry;
use crate::kubernetes;

pub(super) static ENTRIES: &[Entry] = &[
    Entry::of::<kubernetes::ClusterRoleBinding>("kubernetes.ClusterRoleBinding")
        .resource("kubernetes_cluster_role_binding_v1"),
    Entry::of::<kubernetes::ConfigMap>("kubernetes.ConfigMap")
        .resource("kubernetes_config_map_v1")
        .data_source("kubernetes_config_map_v1"),
    Entry::of::<kubernetes::Namespace>("kubernetes.Namespace")
        .resource("kubernetes_namespace_v1")
        .data_source("kubernetes_namespace_v1"),
    Entry::of::<kubernetes::PersistentVolumeClaim>("kubernetes.PersistentVolumeClaim")
        .resource("kubernetes_persistent_volume_claim_v1")
        .data_source("kubernetes_persistent_volume_claim_v1"),
    Entry::of::<kubernetes::RoleBinding>("kubernetes.RoleBinding")
        .resource("kubernetes_role_binding_v1"),
    Entry::of::<kubernetes::Secret>("kubernetes.Secret")
        .resource("kubernetes_secret_v1")
        .data_source("kubernetes_secret_v1"),
    Entry::of::<kubernetes::Service>("kubernetes.Service")
        .resource("kubernetes_service_v1")
        .data_source("kubernetes_service_v1"),
    Entry::of::<kubernetes::ServiceAccount>("kubernetes.ServiceAccount")
        .resource("kubernetes_service_account_v1")
        .data_source("kubernetes_service_account_v1"),
    Entry::of::<kubernetes::StorageClass>("kubernetes.StorageClass")
        .resource("kubernetes_storage_class_v1")
        .data_source("kubernetes_storage_class_v1"),
    Entry::of::<kubernetes::BindingMetadata>("kubernetes.BindingMetadata"),
    Entry::of::<kubernetes::ClaimResources>("kubernetes.ClaimResources"),
    Entry::of::<kubernetes::ClaimSelector>("kubernetes.ClaimSelector"),
    Entry::of::<kubernetes::ClaimSelectorRequirement>("kubernetes.ClaimSelectorRequirement"),
    Entry::of::<kubernetes::ClaimSpec>("kubernetes.ClaimSpec"),
    Entry::of::<kubernetes::ClientIpConfig>("kubernetes.ClientIpConfig"),
    Entry::of::<kubernetes::ClusterBindingMetadata>("kubernetes.ClusterBindingMetadata"),
    Entry::of::<kubernetes::ClusterMetadata>("kubernetes.ClusterMetadata"),
    Entry::of::<kubernetes::CreateTimeout>("kubernetes.CreateTimeout"),
    Entry::of::<kubernetes::DeleteTimeout>("kubernetes.DeleteTimeout"),
    Entry::of::<kubernetes::LoadBalancerIngress>("kubernetes.LoadBalancerIngress"),
    Entry::of::<kubernetes::LoadBalancerStatus>("kubernetes.LoadBalancerStatus"),
    Entry::of::<kubernetes::Metadata>("kubernetes.Metadata"),
    Entry::of::<kubernetes::RoleRef>("kubernetes.RoleRef"),
    Entry::of::<kubernetes::SecretReference>("kubernetes.SecretReference"),
    Entry::of::<kubernetes::ServicePort>("kubernetes.ServicePort"),
    Entry::of::<kubernetes::ServiceSpec>("kubernetes.ServiceSpec"),
    Entry::of::<kubernetes::ServiceStatus>("kubernetes.ServiceStatus"),
    Entry::of::<kubernetes::SessionAffinityConfig>("kubernetes.SessionAffinityConfig"),
    Entry::of::<kubernetes::Subject>("kubernetes.Subject"),
    Entry::of::<kubernetes::TopologyRequirement>("kubernetes.TopologyRequirement"),
    Entry::of::<kubernetes::TopologyTerm>("kubernetes.TopologyTerm"),
];
