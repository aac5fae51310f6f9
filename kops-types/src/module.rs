//! Terraform modules for the resources of the [catalog](crate::catalog).
//!
//! A Kubernetes module takes manifests as they are, and makes up for the places where the
//! provider would give one another meaning. A kops module takes kops's internal spec.
//!
//! ```
//! use kops_types::{catalog, module};
//!
//! let files = module::of([catalog::find("kubernetes_config_map")?])?.files()?;
//! assert!(files["variables.tf"].contains(r#"variable "config_map""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::{error, fmt};

use schema_runtime::hcl::{Module, ModuleResource};
use schema_runtime::{Scope, Table};
use serde_json::json;

use crate::catalog::Entry;
use crate::kubernetes::{self, Object};

/// The module for these resources, all of kops or all of Kubernetes.
///
/// # Errors
///
/// If there are none, one is no resource, or they belong to different providers.
pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Result<Module, ModuleError> {
    let mut resources: Vec<Resource> = Vec::new();
    for entry in entries {
        let resource = Resource::of(entry).ok_or(ModuleError::NoResource(entry.name()))?;
        if let Some(other) = resources
            .iter()
            .find(|other| other.provider != resource.provider)
        {
            return Err(ModuleError::TwoProviders(
                other.type_name,
                resource.type_name,
            ));
        }
        if !resources.iter().any(|other| other.name == resource.name) {
            resources.push(resource);
        }
    }
    match resources.first().map(|resource| resource.provider) {
        None => Err(ModuleError::Empty),
        Some("kops") => Ok(kops_module(&resources)),
        Some(_) => Ok(kubernetes_module(&resources)),
    }
}

/// Why there is no module for some entries.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModuleError {
    /// There are no entries.
    Empty,
    /// This struct is no resource.
    NoResource(&'static str),
    /// These two resources belong to different providers.
    TwoProviders(&'static str, &'static str),
}

impl fmt::Display for ModuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("a module needs a resource; name one"),
            Self::NoResource(name) => {
                write!(f, "{name} is no resource; name one, such as kops_cluster")
            }
            Self::TwoProviders(a, b) => {
                write!(
                    f,
                    "{a} and {b} belong to different providers; make a module for each"
                )
            }
        }
    }
}

impl error::Error for ModuleError {}

struct Resource {
    type_name: &'static str,
    provider: &'static str,
    /// The type's name without the provider and the version: `config_map`.
    name: &'static str,
    table: &'static Table,
}

impl Resource {
    fn of(entry: &Entry) -> Option<Self> {
        let type_name = entry.resource_name().filter(|_| entry.is_resource())?;
        let (provider, name) = type_name.trim_end_matches("_v1").split_once('_')?;
        Some(Self {
            type_name,
            provider,
            name,
            table: entry.table(),
        })
    }

    /// The resource, waiting for those of `earlier` that are among `all`.
    fn after(&self, earlier: &[&str], all: &[Self]) -> ModuleResource {
        let resource = ModuleResource::new(self.name, self.type_name, self.table);
        let present = all.iter().filter(|other| earlier.contains(&other.name));
        present.fold(resource, |resource, other| resource.depends_on(other.name))
    }

    fn is_namespaced(&self) -> bool {
        let metadata = self.table.block(Scope::Resource).attribute("metadata");
        let metadata = metadata.and_then(|metadata| metadata.ty().block());
        metadata.is_some_and(|metadata| metadata.attribute("namespace").is_some())
    }
}

fn kops_module(resources: &[Resource]) -> Module {
    let in_order = |resource: &Resource| match resource.name {
        // serde writes this key, for which the provider has no attribute.
        "cluster" => resource
            .after(&[], resources)
            .expect_key("kubeAPIServer.env.valueFrom.resourceFieldRef.divisor", "0"),
        "instance_group" => resource.after(&["cluster"], resources),
        "cluster_updater" => resource.after(&["cluster", "instance_group"], resources),
        _ => resource.after(&[], resources),
    };
    resources
        .iter()
        .map(in_order)
        .fold(Module::new("terraform-kops/kops"), Module::resource)
}

fn kubernetes_module(resources: &[Resource]) -> Module {
    let mut module = Module::new("hashicorp/kubernetes");
    for resource in resources {
        let scoped = if resource.is_namespaced() {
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
    if resources.iter().any(Resource::is_namespaced) {
        module = module.override_variable("namespace", "metadata.namespace");
    }
    module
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
    resource.expect_key("kind", kind)
}

const NO_STORAGE_CLASS: &str = "The provider does not send an empty storageClassName, so the \
    claim would get the cluster's default class. Name a class, or create these claims another way:";
