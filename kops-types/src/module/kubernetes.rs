//! The module for the Kubernetes provider.

use schema_runtime::Scope;
use schema_runtime::hcl::{Module, ModuleResource};

use super::meaning;
use super::resource::Resource;
use crate::kubernetes::{Description, server_owned};

pub(super) fn module(resources: &[Resource<'_>]) -> Module {
    let names: Vec<_> = resources.iter().map(|resource| resource.name).collect();
    let mut module = Module::new("hashicorp/kubernetes");
    let mut has_namespaces = false;
    for resource in resources {
        let Some(kind) = resource.entry.kind() else {
            continue;
        };
        let scoped = if kind.collection().is_namespaced() {
            has_namespaces = true;
            resource.after(&["namespace"], resources)
        } else {
            let metadata = resource
                .entry
                .table()
                .block(Scope::Resource)
                .attribute("metadata");
            let has = |name| {
                metadata
                    .and_then(|it| it.ty().block()?.attribute(name))
                    .is_some()
            };
            let mut unscoped = resource.after(&[], resources);
            if !has("namespace") {
                // The server drops it too.
                unscoped = unscoped.ignore_key("metadata.namespace");
            }
            if has("generate_name") {
                // A stored object has its name beside the prefix, and the provider refuses both.
                unscoped = unscoped.yields_to("metadata.generateName", "name");
            }
            unscoped
        };
        let object = meaning::keep(resource.entry, taking_manifests(kind, scoped));
        module = module.resource((kind.adjust_module)(object, &names));
    }
    if has_namespaces {
        module = module.override_variable("namespace", "metadata.namespace");
    }
    module
}

fn taking_manifests(kind: &Description, resource: ModuleResource) -> ModuleResource {
    let name = kind.collection().kind();
    let mut resource = resource.ignore_key("apiVersion").expect_key("kind", name);
    for key in server_owned::annotations(name) {
        resource = resource.drop_entry("metadata.annotations", key);
    }
    for key in server_owned::KEYS {
        resource = resource.ignore_key(key);
    }
    for list in server_owned::finalizer_lists(name) {
        resource = resource.expect_elements(list, server_owned::FINALIZERS);
    }
    resource
}
