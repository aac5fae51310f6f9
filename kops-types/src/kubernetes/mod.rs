//! Kubernetes objects, with the schemas of the `hashicorp/kubernetes` provider.
//!
//! Through serde each is the Kubernetes object, less the `apiVersion` and `kind` that [`Object`]
//! gives. `Default` and an absent key mean what they mean to Kubernetes, also where the provider's
//! default is another:
//!
//! ```
//! use kops_types::kubernetes::StorageClass;
//! use schema_runtime::Schema;
//! use serde_json::json;
//!
//! let object = json!({"metadata": {"name": "fast"}, "provisioner": "ebs.csi.aws.com"});
//! let attributes = serde_json::from_value::<StorageClass>(object)?.flatten();
//! assert_eq!(attributes["storage_provisioner"], "ebs.csi.aws.com");
//! // Left unset, the provider would turn this on.
//! assert_eq!(attributes["allow_volume_expansion"], false);
//! # Ok::<(), serde_json::Error>(())
//! ```

// What a kind is made of.
mod address;
mod binding;
mod collection;
mod decimal;
mod description;
mod embedded;
mod kind;
mod metadata;
mod object;
mod pod_spec;
mod port;
mod prerequisite;
mod selector;
pub mod server_owned;
mod timeouts;
mod volume_source;
mod wait;

// The kinds.
mod claim;
mod cluster_role;
mod cluster_role_binding;
mod config_map;
mod namespace;
mod role;
mod role_binding;
mod secret;
mod service;
mod service_account;
mod storage_class;
mod workloads;

pub use binding::*;
pub use claim::*;
pub use cluster_role::*;
pub use cluster_role_binding::*;
pub use collection::Collection;
pub use config_map::*;
pub use description::Description;
pub use embedded::*;
pub use kind::{Kind, KindVisitor};
pub use metadata::*;
pub use namespace::*;
pub use object::Object;
pub use pod_spec::*;
pub use prerequisite::Prerequisite;
pub use role::*;
pub use role_binding::*;
pub use secret::*;
pub use selector::*;
pub use service::*;
pub use service_account::*;
pub use storage_class::*;
pub use timeouts::*;
pub use volume_source::*;
pub use wait::Wait;
pub use workloads::*;

/// The one list of kinds, which it hands to another macro.
macro_rules! with_kinds {
    ($then:ident) => {
        $then! {
            cluster_role::ClusterRole,
            cluster_role_binding::ClusterRoleBinding,
            config_map::ConfigMap,
            namespace::Namespace,
            claim::PersistentVolumeClaim,
            role::Role,
            role_binding::RoleBinding,
            secret::Secret,
            service::Service,
            service_account::ServiceAccount,
            storage_class::StorageClass,
            workloads::CronJob,
            workloads::DaemonSet,
            workloads::Deployment,
            workloads::Job,
            workloads::Pod,
            workloads::ReplicationController,
            workloads::StatefulSet,
        }
    };
}

pub(crate) use with_kinds;

macro_rules! visit {
    ($($file:ident::$kind:ident,)*) => {
        /// Visits every kind that this crate mirrors, as a provider does to serve them.
        pub fn visit_kinds(visitor: &mut impl KindVisitor) {
            $(visitor.visit::<$file::$kind>();)*
        }
    };
}

with_kinds!(visit);
