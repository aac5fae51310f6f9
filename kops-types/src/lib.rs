//! The objects of kops and Kubernetes as Rust structs with Terraform schemas.
//!
//! | To | Use |
//! |---|---|
//! | Hold a cluster or an instance group | [`kops`] |
//! | Hold a service, a secret or another Kubernetes object | [`kubernetes`] |
//! | Read and write YAML and JSON manifests | [`manifest`] |
//! | Turn manifests into `resource` blocks | [`hcl`] |
//! | Generate a Terraform module that takes manifests | [`module`] |
//! | Mirror a type of your own | [`#[mirror]`](macro@mirror) |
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

// For the paths that `#[mirror]` writes.
extern crate self as kops_types;

pub mod catalog;
#[cfg(feature = "command")]
pub mod command;
#[cfg(feature = "cli")]
mod generator;
mod go_json;
pub mod hcl;
mod import_id;
pub mod kops;
pub mod kubernetes;
pub mod manifest;
pub mod mirror;
pub mod module;

pub use import_id::ImportId;
/// Makes a struct or an enum the mirror of a Go type: a Terraform schema, and through serde Go's JSON.
///
/// A struct gets `Schema`, `Serialize`, `Deserialize`, `Clone`, `PartialEq`, `Default`, [`Mirror`],
/// and a `Debug` that leaves out sensitive and write-only fields. Its keys are in camel case, each
/// may be missing, and a zero is not written. `#[mirror(object)]` adds [`Object`] to a [`Kind`].
/// `#[mirror(custom)]` is for a custom resource: its structs are nested attributes, and a `required`
/// field is written also at its zero.
///
/// An enum gets the derives of a plain `Copy` enum, and is non-exhaustive. The crate that uses it
/// depends on `serde` and `schema-runtime` too, whose attributes keep their meaning.
///
/// | On a field | Meaning |
/// |---|---|
/// | `#[schema(default = …)]` | Unless the field is an `Option`, also what a missing key means. A zero is then written |
/// | `#[schema(zero_is_unset)]` | Also in JSON, a zero is read as `None`, unless the field is converted `with` a module |
/// | `#[mirror(absent = EXPR)]` | What a missing key means, where that is not Terraform's default |
/// | `#[mirror(zero_is_absent)]`, or `= false` | Whether a zero in JSON is read as `None`, where Terraform's rule is the other |
/// | `#[mirror(always)]` | A zero is written too |
///
/// ```
/// use kops_types::mirror;
/// use serde_json::json;
///
/// #[mirror]
/// struct Probe {
///     #[schema(default = 10)]
///     period_seconds: i32,
///     #[schema(zero_is_unset)]
///     host: Option<String>,
///     #[schema(sensitive)]
///     token: String,
/// }
///
/// let probe: Probe = serde_json::from_value(json!({"host": "", "token": "hunter2"}))?;
/// assert_eq!(format!("{probe:?}"), "Probe { period_seconds: 10, host: None, .. }");
///
/// let never = Probe { period_seconds: 0, ..Probe::default() };
/// assert_eq!(json!(never), json!({"periodSeconds": 0}));
/// # Ok::<(), serde_json::Error>(())
/// ```
///
/// [`Mirror`]: mirror::Mirror
/// [`Object`]: kubernetes::Object
/// [`Kind`]: kubernetes::Kind
pub use kops_types_macro::mirror;
