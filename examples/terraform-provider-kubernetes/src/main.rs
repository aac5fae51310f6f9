//! A provider for nine kinds of Kubernetes object, with one implementation for all of them.

mod api;
mod internal_keys;
mod kind;
mod objects;
mod patch;
mod secret;
mod service;
mod settings;
mod transport;
mod wait;

use std::process::ExitCode;

use kops_types::kubernetes::{
    ClusterRoleBinding, ConfigMap, Namespace, PersistentVolumeClaim, RoleBinding, Secret, Service,
    ServiceAccount, StorageClass,
};
use schema_provider::Server;

use crate::api::Api;
use crate::objects::Objects;

fn main() -> ExitCode {
    let mut server = Server::<Api>::new("registry.terraform.io/example/kubernetes");
    server = serve::<ClusterRoleBinding>(server, "kubernetes_cluster_role_binding");
    server = serve::<ConfigMap>(server, "kubernetes_config_map");
    server = serve::<Namespace>(server, "kubernetes_namespace");
    server = serve::<PersistentVolumeClaim>(server, "kubernetes_persistent_volume_claim");
    server = serve::<RoleBinding>(server, "kubernetes_role_binding");
    server = serve::<Secret>(server, "kubernetes_secret");
    server = serve::<Service>(server, "kubernetes_service");
    server = serve::<ServiceAccount>(server, "kubernetes_service_account");
    server = serve::<StorageClass>(server, "kubernetes_storage_class");
    server.serve()
}

/// Adds a kind as a resource and as a data source, each with and without `_v1`.
fn serve<K: kind::Kind>(server: Server<Api>, name: &str) -> Server<Api> {
    [name, &format!("{name}_v1")]
        .into_iter()
        .fold(server, |server, name| {
            server
                .resource::<Objects<K>>(name)
                .data_source::<Objects<K>>(name)
        })
}
