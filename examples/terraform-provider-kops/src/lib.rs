//! A provider that keeps kops clusters and instance groups in a state store on S3 or in a folder.

mod checks;
mod conflict;
mod empty_text;
mod key;
mod kinds;
mod objects;
mod resource;
mod spelling;
mod store;
mod unserved;
mod update;

use kops_types::kops::{Cluster, InstanceGroup};
use schema_provider::Server;

pub use key::Key;
pub use kinds::Kind;
pub use resource::Specs;
pub use store::Store;

/// The provider with all that it serves.
pub fn server() -> Server<Store> {
    Server::new("registry.terraform.io/example/kops")
        .resource::<Specs<Cluster>>("kops_cluster")
        .resource::<Specs<InstanceGroup>>("kops_instance_group")
        .data_source::<Specs<Cluster>>("kops_cluster")
        .data_source::<Specs<InstanceGroup>>("kops_instance_group")
        .resource::<unserved::Updater>("kops_cluster_updater")
        .data_source::<unserved::Status>("kops_cluster_status")
        .data_source::<unserved::Credentials>("kops_kube_config")
}

/// Runs the example in the guide to migrating from the Go provider.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/migrating-from-go.md")]
struct MigratingFromGo;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/manifests.md")]
struct Manifests;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/kubernetes.md")]
struct KubernetesKinds;
