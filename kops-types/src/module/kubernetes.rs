//! The module for the Kubernetes provider.

use schema_runtime::Scope;
use schema_runtime::hcl::{Module, ModuleResource};
use serde_json::json;

use super::Resource;
use crate::kubernetes::LAST_APPLIED;
use crate::kubernetes::{self, Object};

pub(super) fn module(resources: &[Resource]) -> Module {
    let mut module = Module::new("hashicorp/kubernetes");
    for resource in resources {
        let scoped = if is_namespaced(resource) {
            resource
                .after(&["namespace"], resources)
                .absent_if("metadata.namespace", "")
        } else {
            // The server drops it too.
            resource
                .after(&[], resources)
                .ignore_key("metadata.namespace")
        };
        let common = scoped
            .ignore_key("apiVersion")
            .ignore_key("status")
            .ignore_key("metadata.creationTimestamp")
            .ignore_key("metadata.managedFields")
            .ignore_key("metadata.selfLink");
        module = module.resource(compensated(resource.name, common));
    }
    if resources.iter().any(is_namespaced) {
        module = module.override_variable("namespace", "metadata.namespace");
    }
    module
}

fn is_namespaced(resource: &Resource) -> bool {
    let metadata = resource.table.block(Scope::Resource).attribute("metadata");
    let metadata = metadata.and_then(|metadata| metadata.ty().block());
    metadata.is_some_and(|metadata| metadata.attribute("namespace").is_some())
}

/// Keeps the meaning of a manifest where the provider would give it another.
fn compensated(name: &str, resource: ModuleResource) -> ModuleResource {
    let binding = |resource: ModuleResource| {
        resource
            .when_absent("roleRef.apiGroup", "rbac.authorization.k8s.io")
            .when_absent("subjects.namespace", "")
            .absent_if("subjects.apiGroup", "")
    };
    let (kind, resource) = match name {
        "cluster_role_binding" => (kubernetes::ClusterRoleBinding::KIND, binding(resource)),
        "role_binding" => (kubernetes::RoleBinding::KIND, binding(resource)),
        "config_map" => (
            kubernetes::ConfigMap::KIND,
            resource
                .null_elements("data", "")
                .null_elements("binaryData", ""),
        ),
        // `namespace` is the variable that overrides every object's own.
        "namespace" => (
            kubernetes::Namespace::KIND,
            resource
                .variable("namespaces")
                .expect_key("spec.finalizers", json!(["kubernetes"])),
        ),
        "persistent_volume_claim" => (
            kubernetes::PersistentVolumeClaim::KIND,
            resource.refuse("spec.storageClassName", "", NO_STORAGE_CLASS),
        ),
        "secret" => (
            kubernetes::Secret::KIND,
            resource
                .null_elements("stringData", "")
                .null_elements("data", "")
                .yields_to("data", "stringData")
                .drop_entry("metadata.annotations", LAST_APPLIED),
        ),
        "service" => (
            kubernetes::Service::KIND,
            resource
                .absent_if("spec.clusterIP", "")
                .absent_if("spec.loadBalancerIP", "")
                .absent_if("spec.ports.nodePort", 0),
        ),
        "service_account" => (kubernetes::ServiceAccount::KIND, resource),
        "storage_class" => (
            kubernetes::StorageClass::KIND,
            resource.when_absent("allowVolumeExpansion", false),
        ),
        _ => return resource.ignore_key("kind"),
    };
    resource.expect_key("kind", kind)
}

const NO_STORAGE_CLASS: &str = "The provider does not send an empty storageClassName, so the \
    claim would get the cluster's default class. Name a class, or create these claims another way:";
