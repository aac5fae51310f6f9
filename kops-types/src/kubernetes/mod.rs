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
mod base64_text;
mod binding;
mod collection;
pub mod custom;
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
pub(crate) mod unsent;
mod volume_source;
mod wait;

// The kinds.
mod admission;
mod api_service;
mod autoscaling;
mod claim;
mod cluster_role;
mod cluster_role_binding;
mod config_map;
mod namespace;
mod networking;
mod policy;
mod role;
mod role_binding;
mod secret;
mod service;
mod service_account;
mod signing_request;
mod storage;
mod storage_class;
mod workloads;

pub use admission::*;
pub use api_service::*;
pub use autoscaling::*;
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
pub use networking::*;
pub use object::Object;
pub use pod_spec::*;
pub use policy::*;
pub(crate) use prerequisite::Prerequisite;
pub use role::*;
pub use role_binding::*;
pub use secret::*;
pub use selector::*;
pub use service::*;
pub use service_account::*;
pub use signing_request::*;
pub use storage::*;
pub use storage_class::*;
pub use timeouts::*;
pub use volume_source::*;
pub use wait::Wait;
pub use workloads::*;

/// The one list of kinds, which it hands to another macro.
macro_rules! with_kinds {
    ($then:ident) => {
        $then! {
            api_service::ApiService,
            signing_request::CertificateSigningRequest,
            cluster_role::ClusterRole,
            cluster_role_binding::ClusterRoleBinding,
            config_map::ConfigMap,
            workloads::CronJob,
            storage::CsiDriver,
            workloads::DaemonSet,
            workloads::Deployment,
            networking::EndpointSlice,
            networking::Endpoints,
            autoscaling::HorizontalPodAutoscaler,
            autoscaling::HorizontalPodAutoscalerV1,
            networking::Ingress,
            networking::IngressClass,
            workloads::Job,
            policy::LimitRange,
            admission::MutatingWebhookConfiguration,
            namespace::Namespace,
            networking::NetworkPolicy,
            storage::PersistentVolume,
            claim::PersistentVolumeClaim,
            workloads::Pod,
            policy::PodDisruptionBudget,
            policy::PriorityClass,
            workloads::ReplicationController,
            policy::ResourceQuota,
            role::Role,
            role_binding::RoleBinding,
            policy::RuntimeClass,
            secret::Secret,
            service::Service,
            service_account::ServiceAccount,
            workloads::StatefulSet,
            storage_class::StorageClass,
            admission::ValidatingAdmissionPolicy,
            admission::ValidatingWebhookConfiguration,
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
