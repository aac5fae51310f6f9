//! Every struct obeys the laws, and no table changes unnoticed.

#[allow(clippy::wildcard_imports, reason = "the test names every struct")]
use kops_types::kubernetes::*;

schema_runtime::round_trip_tests!(
    BindingMetadata,
    ClaimResources,
    ClaimSelector,
    ClaimSelectorRequirement,
    ClaimSpec,
    ClientIpConfig,
    ClusterBindingMetadata,
    ClusterMetadata,
    ClusterRoleBinding,
    ConfigMap,
    CreateTimeout,
    DeleteTimeout,
    LoadBalancerIngress,
    LoadBalancerStatus,
    Metadata,
    Namespace,
    PersistentVolumeClaim,
    RoleBinding,
    RoleRef,
    Secret,
    SecretReference,
    Service,
    ServiceAccount,
    ServicePort,
    ServiceSpec,
    ServiceStatus,
    SessionAffinityConfig,
    StorageClass,
    Subject,
    TopologyRequirement,
    TopologyTerm,
);

#[test]
fn tables_are_unchanged() {
    fn printed<K: Object>(resource: &str) -> String {
        format!("# {resource}\n{}", K::schema())
    }
    insta::assert_snapshot!("tables", for_each_kind!(printed).join("\n"));
}
