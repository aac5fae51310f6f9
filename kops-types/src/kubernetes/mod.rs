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
mod description;
mod kind;
mod metadata;
mod object;
mod prerequisite;
mod selector;
pub mod server_owned;
mod timeouts;
mod wait;

// The kinds.
mod claim;
mod cluster_role_binding;
mod config_map;
mod namespace;
mod role;
mod role_binding;
mod secret;
mod service;
mod service_account;
mod storage_class;

pub use binding::*;
pub use collection::Collection;
pub use description::Description;
pub use kind::{Kind, KindVisitor};
pub use metadata::{ClusterMetadata, Metadata, ObjectMetadata};
pub use object::Object;
pub use prerequisite::Prerequisite;
pub use selector::*;
pub use timeouts::*;
pub use wait::Wait;

/// The one list of kinds, which it hands to another macro.
macro_rules! with_kinds {
    ($then:ident) => {
        $then! {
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
        }
    };
}

pub(crate) use with_kinds;

macro_rules! export {
    ($($file:ident::$kind:ident,)*) => {
        $(pub use $file::*;)*

        /// Visits every kind that this crate mirrors, as a provider does to serve them.
        pub fn visit_kinds(visitor: &mut impl KindVisitor) {
            $(visitor.visit::<$kind>();)*
        }
    };
}

with_kinds!(export);

/// The metadata of a role binding. The binding itself states its laxer rule for names.
pub type BindingMetadata = Metadata;
/// The metadata of a cluster role binding. The binding itself states its laxer rule for names.
pub type ClusterBindingMetadata = ClusterMetadata;
/// The selector of a claim.
pub type ClaimSelector = LabelSelector;
/// One condition in the selector of a claim.
pub type ClaimSelectorRequirement = LabelSelectorRequirement;
