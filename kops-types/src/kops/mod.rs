//! The types of kops 1.36.2, as its Terraform provider shows them.
//!
//! | Terraform | Type |
//! |---|---|
//! | `kops_cluster`, resource and data source | [`Cluster`] |
//! | `kops_instance_group`, resource and data source | [`InstanceGroup`] |
//! | `kops_cluster_updater`, resource | [`ClusterUpdater`] |
//! | `kops_cluster_status`, data source | [`ClusterStatus`] |
//! | `kops_kube_config`, data source | [`KubeConfig`] |
//! | `provider "kops"` | [`provider::Provider`] |
//!
//! Structs keep their Go names, and a Go pointer is an `Option`. With serde they read and write
//! the JSON of kops's internal types, which is not quite that of a versioned manifest.
//!
//! The structs gain fields when kops does, so end a literal with `..Default::default()`.
//!
//! ```
//! use kops_types::kops::{InstanceGroupRole, InstanceGroupSpec};
//! use schema_runtime::Schema;
//!
//! let spec = InstanceGroupSpec {
//!     role: InstanceGroupRole::Node,
//!     associate_public_ip: Some(false),
//!     ..Default::default()
//! };
//! assert_eq!(spec.flatten()["associate_public_ip"], false);
//! assert_eq!(serde_json::to_string(&spec)?, r#"{"role":"Node","associatePublicIP":false}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```
#![allow(clippy::struct_excessive_bools, reason = "the fields are kops's")]

mod access;
mod addons;
mod checks;
mod cloud;
mod cluster;
mod control_plane;
mod embedded;
mod instance_group;
pub mod k8s;
mod networking;
mod node;
pub mod provider;
mod redact;
mod status;
mod updater;

pub use access::*;
pub use addons::*;
pub use checks::Violation;
pub use cloud::*;
pub use cluster::*;
pub use control_plane::*;
pub use instance_group::*;
pub use networking::*;
pub use node::*;
pub use status::*;
pub use updater::*;
