//! Serves Kubernetes kinds as Terraform and OpenTofu resources.
//!
//! [`Api`] is the provider, with the settings of `hashicorp/kubernetes`. Any
//! [`Kind`](kops_types::kubernetes::Kind) can be added to it, and its description says the rest:
//!
//! ```no_run
//! use kops_types::kubernetes::{ConfigMap, Role};
//! use schema_kube::{Lookup, Plain, add_resource};
//! use schema_provider::Server;
//!
//! fn main() -> std::process::ExitCode {
//!     let server = Server::new("example.com/demo/kubernetes");
//!     add_resource::<Plain<Role>>(server)
//!         .data_source::<Lookup<Plain<ConfigMap>>>("kubernetes_config_map_v1")
//!         .serve()
//! }
//! ```
//!
//! A kind with rules that span attributes implements [`Quirks`]. For custom resources, a
//! [`CustomProvider`] is the whole `main`.

mod api;
mod body;
mod certificates;
mod connection;
mod custom;
mod default_account;
mod identity;
mod internal_keys;
mod lookup;
mod manifest;
#[cfg(doctest)]
#[doc = include_str!("../../docs/serving-kubernetes.md")]
mod manual {}
#[cfg(doctest)]
#[doc = include_str!("../../docs/custom-resources.md")]
mod manual_of_custom_resources {}
mod objects;
mod ownership;
mod patch;
mod proxy;
mod quirks;
mod reasons;
mod served;
mod settings;
mod state;
mod transport;
mod untyped;
mod wait;

pub use api::Api;
pub use certificates::Certificates;
pub use custom::CustomProvider;
pub use default_account::DefaultAccount;
pub use lookup::Lookup;
pub use manifest::Manifest;
pub use objects::add_resource;
pub use ownership::Owners;
pub use quirks::{Plain, Quirks};
pub use untyped::{AnyObject, AnyObjects, FieldOwner, ObjectId, ParseObjectIdError};
