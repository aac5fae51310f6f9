//! Nine kinds of Kubernetes object, with the schemas of the `hashicorp/kubernetes` provider.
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

mod address;
mod binding;
mod claim;
mod config_map;
mod metadata;
mod namespace;
mod object;
mod secret;
pub(crate) mod server_owned;
mod service;
mod service_account;
mod storage_class;
mod timeouts;
mod unset;

pub use binding::*;
pub use claim::*;
pub use config_map::*;
pub use metadata::*;
pub use namespace::*;
pub use object::*;
pub use secret::*;
pub use service::*;
pub use service_account::*;
pub use storage_class::*;
pub use timeouts::*;
