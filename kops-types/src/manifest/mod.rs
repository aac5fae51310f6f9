//! Reads and writes manifests: kops clusters and instance groups, and Kubernetes objects.
//!
//! A [`Reader`] cuts YAML or JSON into [`Document`]s, and [`Document::manifest`] makes a typed
//! [`Manifest`] of one. Whatever the types cannot hold comes back as a warning that names it.
//!
//! ```
//! use kops_types::manifest::{Document, KopsVersion, Manifest};
//!
//! let yaml = "
//! apiVersion: kops.k8s.io/v1alpha2
//! kind: InstanceGroup
//! metadata: {name: nodes}
//! spec: {rootVolumeSize: 64, minSze: 2}
//! ";
//! let decoded = Document::parse(yaml.as_bytes())?.manifest()?;
//! assert_eq!(
//!     decoded.warnings[0].to_string(),
//!     "line 5: spec.minSze: left out: the type has no such field; did you mean `minSize`?"
//! );
//!
//! let Manifest::InstanceGroup(group) = &decoded.value else { panic!() };
//! assert_eq!(group.name, "nodes");
//!
//! let newer = decoded.value.to_yaml(KopsVersion::V1Alpha3)?;
//! assert!(newer.contains("  rootVolume:\n    size: 64\n"));
//! # Ok::<(), kops_types::manifest::Problem>(())
//! ```

mod attributes;
mod cluster;
mod custom;
mod deserializer;
mod differences;
mod document;
mod errors;
mod format;
mod header;
mod kinds;
mod kops;
mod kubernetes;
mod node;
mod notes;
mod path;
mod problem;
mod reader;
mod rewrite;
mod template;
mod untyped;
mod version;
mod yaml;

pub(crate) use self::cluster::SshCredential;
pub use self::document::{Decoded, Document};
pub use self::kinds::{ForeignObject, Manifest};
pub(crate) use self::notes::Assumption;
pub use self::problem::{Problem, ProblemKind};
pub use self::reader::Reader;
pub(crate) use self::untyped::Reading;
pub use self::version::KopsVersion;

/// Prints JSON as one YAML document, in which text stays text for YAML 1.1 and 1.2 alike.
///
/// ```
/// let value = serde_json::json!({"enabled": "on", "version": "1.30"});
/// assert_eq!(kops_types::manifest::to_yaml(&value), "enabled: \"on\"\nversion: \"1.30\"\n");
/// ```
pub fn to_yaml(value: &serde_json::Value) -> String {
    yaml::emit::Yaml(&value.into()).to_string()
}
