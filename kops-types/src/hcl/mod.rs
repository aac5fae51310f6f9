//! Turns manifests into Terraform configuration: one `resource` block each.
//!
//! ```
//! use kops_types::hcl::{self, Options};
//! use kops_types::manifest::Document;
//!
//! let yaml = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}";
//! let manifest = Document::parse(yaml.as_bytes())?.manifest()?.value;
//!
//! let configuration = hcl::convert(&[manifest], Options::new().import(true))?;
//! assert!(configuration.warnings().is_empty());
//! assert_eq!(
//!     configuration.to_string(),
//!     r#"resource "kubernetes_namespace_v1" "shop" {
//!   metadata {
//!     name = "shop"
//!   }
//! }
//!
//! import {
//!   to = kubernetes_namespace_v1.shop
//!   id = "shop"
//! }
//! "#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod draft;
mod identity;
mod kops;
mod kubernetes;
mod options;
mod warning;

use std::fmt;

use schema_runtime::hcl::{Error, Resource};

use self::draft::Draft;
use self::identity::{Directory, Identity};
pub use self::options::Options;
pub use self::warning::{Warning, WarningKind};
use crate::kubernetes::Description;
use crate::manifest::{Assumption, Decoded, Manifest};

/// The resources for a set of manifests, in their order. `Display` prints them as HCL.
#[derive(Clone, Debug)]
pub struct Configuration {
    resources: Vec<Resource>,
    warnings: Vec<Warning>,
}

impl Configuration {
    /// What a person should look at before applying.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

impl fmt::Display for Configuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for resource in &self.resources {
            write!(f, "{separator}{resource}")?;
            separator = "\n";
        }
        Ok(())
    }
}

/// Writes a resource for each manifest.
///
/// A resource refers to its cluster or its namespace where that is among the manifests. Where the
/// kops provider requires a value that a manifest leaves out, it gets kops's own default.
///
/// # Errors
///
/// Only if a mirror struct has lost an attribute that this module names; no manifest causes one.
pub fn convert(manifests: &[Manifest], options: Options) -> Result<Configuration, Error> {
    let plain = manifests.iter().map(|manifest| (manifest, &[][..]));
    convert_all(&plain.collect::<Vec<_>>(), options)
}

/// As [`convert`], for manifests that still know what their documents left out. Where that may
/// have meant something else than what was filled in, there is a warning and a comment.
///
/// # Errors
///
/// As [`convert`].
pub fn convert_decoded(
    manifests: &[Decoded<Manifest>],
    options: Options,
) -> Result<Configuration, Error> {
    let manifests = manifests.iter();
    let noted = manifests.map(|decoded| (&decoded.value, &decoded.assumptions[..]));
    convert_all(&noted.collect::<Vec<_>>(), options)
}

fn convert_all(
    manifests: &[(&Manifest, &[Assumption])],
    options: Options,
) -> Result<Configuration, Error> {
    let identities: Vec<_> = manifests
        .iter()
        .map(|(manifest, _)| Identity::of(manifest))
        .collect();
    let types = manifests.iter().map(|(manifest, _)| {
        let description = manifest.description();
        description.map_or(manifest.resource_type(), Description::resource_name)
    });
    let directory = Directory::new(&identities, types);
    let mut resources = Vec::with_capacity(manifests.len());
    let mut warnings = Vec::new();
    for (index, (&(manifest, assumptions), identity)) in
        manifests.iter().zip(&identities).enumerate()
    {
        let mut draft = Draft::new(index, directory.address(index).clone(), manifest)?;
        match manifest.description() {
            None => kops::adapt(&mut draft, manifest, &directory)?,
            Some(kind) => kubernetes::adapt(&mut draft, kind, identity, &directory, options)?,
        }
        for assumption in assumptions {
            draft.flag(
                WarningKind::Assumed,
                assumption.attribute,
                assumption.message,
            )?;
        }
        let first = directory
            .find(identity)
            .filter(|first| *first != directory.address(index));
        if let Some(first) = first {
            let message = format!("{first} is the same object; keep one of the two");
            draft.warn(WarningKind::Duplicate, "", message);
        }
        match identity.import_id() {
            _ if !options.import => {}
            Some(id) => _ = draft.resource.import(&id),
            None => {
                let message = "cannot be imported without its full name; add an `import` block";
                draft.warn(WarningKind::Missing, "", message);
            }
        }
        resources.push(draft.finish(&mut warnings)?);
    }
    Ok(Configuration {
        resources,
        warnings,
    })
}
