//! The module for the Kubernetes provider.

use schema_runtime::Scope;
use schema_runtime::hcl::{Module, ModuleResource, Reference};

use super::Resource;
use crate::kubernetes::{self, Object, server_owned};

pub(super) fn module(resources: &[Resource]) -> Module {
    let mut module = Module::new("hashicorp/kubernetes");
    for resource in resources {
        let scoped = if is_namespaced(resource) {
            resource
                .after(&["namespace"], resources)
                .absent_if("metadata.namespace", "")
        } else {
            resource
                .after(&[], resources)
                // The server drops it too.
                .ignore_key("metadata.namespace")
                // A stored object has its name beside the prefix, and the provider refuses both.
                .yields_to("metadata.generateName", "name")
        };
        let scoped = scoped.ignore_key("apiVersion");
        module = module.resource(compensated(resource.name, scoped, resources));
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
fn compensated(name: &str, resource: ModuleResource, all: &[Resource]) -> ModuleResource {
    let binding = |resource: ModuleResource| {
        let resource = resource
            .when_absent("roleRef.apiGroup", "rbac.authorization.k8s.io")
            .when_absent("subjects.namespace", "")
            .absent_if("subjects.apiGroup", "");
        if all.iter().any(|other| other.name == ACCOUNTS) {
            following_accounts(resource)
        } else {
            resource
        }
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
        "namespace" => (kubernetes::Namespace::KIND, resource.variable("namespaces")),
        "persistent_volume_claim" => (
            kubernetes::PersistentVolumeClaim::KIND,
            resource.refuse("spec.storageClassName", "", NO_STORAGE_CLASS),
        ),
        "secret" => (
            kubernetes::Secret::KIND,
            resource
                .null_elements("stringData", "")
                .null_elements("data", "")
                .yields_to("data", "stringData"),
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
    without_what_the_server_owns(kind, resource.expect_key("kind", kind))
}

fn without_what_the_server_owns(kind: &str, resource: ModuleResource) -> ModuleResource {
    let keys = server_owned::KEYS.into_iter();
    let mut resource = keys.fold(resource, ModuleResource::ignore_key);
    for list in server_owned::finalizer_lists(kind) {
        resource = resource.expect_elements(list, server_owned::FINALIZERS);
    }
    resource.drop_entry("metadata.annotations", server_owned::LAST_APPLIED)
}

/// A subject names an account as such, or as the user that the account authenticates as.
fn following_accounts(binding: ModuleResource) -> ModuleResource {
    let account = Reference::to(ACCOUNTS)
        .key("kind", kubernetes::ServiceAccount::KIND)
        .key("name", "{metadata.name}")
        .key("namespace", "{metadata.namespace}");
    let user = Reference::to(ACCOUNTS).key("kind", "User").key(
        "name",
        "system:serviceaccount:{metadata.namespace}:{metadata.name}",
    );
    binding
        .reference("subjects", account)
        .reference("subjects", user)
}

const ACCOUNTS: &str = "service_account";

const NO_STORAGE_CLASS: &str = "The provider does not send an empty storageClassName, so the \
    claim would get the cluster's default class. Name a class, or create these claims another way:";
