//! The objects of kops and Kubernetes as Rust structs with Terraform schemas.
//!
//! | To | Use |
//! |---|---|
//! | Hold a cluster or an instance group | [`kops`] |
//! | Hold a service, a secret or another of nine kinds | [`kubernetes`] |
//! | Read and write YAML and JSON manifests | [`manifest`] |
//! | Turn manifests into `resource` blocks | [`hcl`] |
//! | Generate a Terraform module that takes manifests | [`module`] |
//! | Find a type by its name | [`catalog`] |
//!
//! ```
//! use kops_types::manifest::{Document, Manifest};
//! use schema_runtime::Schema;
//!
//! let yaml = "
//! apiVersion: kops.k8s.io/v1alpha2
//! kind: InstanceGroup
//! metadata: {name: nodes}
//! spec: {role: Node, minSize: 0}
//! ";
//! let Manifest::InstanceGroup(group) = Document::parse(yaml.as_bytes())?.manifest()?.value else {
//!     panic!("another kind");
//! };
//! assert_eq!(group.spec.min_size, Some(0));
//! assert_eq!(group.flatten()["min_size"], 0);
//! # Ok::<(), kops_types::manifest::Problem>(())
//! ```
//!
//! The feature `cli`, which is on by default, builds the `kops-types` command. A library needs
//! none of it: depend on this crate with `default-features = false`.

pub mod catalog;
mod go_json;
pub mod hcl;
pub mod kops;
pub mod kubernetes;
pub mod manifest;
pub mod module;
